//! The tiles of the doors and obstacles, filed so that a look reads only those in range, and a line
//! of sight one bit for each tile.

use super::graph::{Door, SIDE, Sectors, local};
use super::terrain::{Cell, Rect};
use crate::base::handle::GateId;
use crate::rules::GateState;
use bitvec::{order::Lsb0, view::BitView};

#[derive(Clone, Copy, PartialEq)]
struct Mark {
    cell: Cell,
    gate: GateId,
    /// Whether it is shut, and hides what lies behind.
    screens: bool,
}

#[derive(Clone, Default, PartialEq)]
struct Sector {
    /// Sorted by cell, then gate. Never empty.
    marks: Vec<Mark>,
    /// One word for each row. A line of sight reads it at every step, where `bitvec` is slower.
    screened: [u32; SIDE as usize],
}

#[derive(Clone, Default)]
pub(crate) struct Scenery(Vec<Option<Box<Sector>>>);

impl PartialEq for Scenery {
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().flatten().eq(other.0.iter().flatten())
    }
}

impl Scenery {
    pub fn show(&mut self, map: Sectors, gate: GateId, door: &Door, state: Option<GateState>) {
        self.0.resize(map.count() as usize, None);
        let screens = state == Some(GateState::Closed) && !door.transparent;
        for &cell in &door.cells {
            let entry = &mut self.0[map.of(cell) as usize];
            let Sector { marks, screened } = &mut **entry.get_or_insert_default();
            match (marks.binary_search_by_key(&(cell, gate), |it| (it.cell, it.gate)), state) {
                (Ok(nth), Some(_)) => marks[nth].screens = screens,
                (Ok(nth), None) => _ = marks.remove(nth),
                (Err(nth), Some(_)) => marks.insert(nth, Mark { cell, gate, screens }),
                (Err(_), None) => {}
            }
            let here = marks[marks.partition_point(|it| it.cell < cell)..].iter();
            screened
                .view_bits_mut::<Lsb0>()
                .set(local(cell), here.take_while(|it| it.cell == cell).any(|it| it.screens));
            entry.take_if(|sector| sector.marks.is_empty());
        }
    }

    #[inline]
    fn sector(&self, sector: u32) -> Option<&Sector> {
        self.0.get(sector as usize)?.as_deref()
    }

    /// Whether a shut door blocks sight at a cell of the map.
    #[inline]
    pub fn screens(&self, map: Sectors, cell: Cell) -> bool {
        self.sector(map.of(cell)).is_some_and(|sector| {
            sector.screened[(cell.y & (SIDE - 1)) as usize] >> (cell.x & (SIDE - 1)) & 1 != 0
        })
    }

    /// Offers each cell of a door that lies in `rect`.
    #[inline]
    pub fn within(&self, map: Sectors, rect: Rect, mut offer: impl FnMut(Cell, GateId)) {
        for Sector { marks, .. } in map.meeting(rect).filter_map(|sector| self.sector(sector)) {
            let rows = marks[marks.partition_point(|it| it.cell.y < rect.min.y)..].iter();
            for mark in rows.take_while(|it| it.cell.y <= rect.max.y) {
                if (rect.min.x..=rect.max.x).contains(&mark.cell.x) {
                    offer(mark.cell, mark.gate);
                }
            }
        }
    }
}
