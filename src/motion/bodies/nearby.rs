//! Finding the solid bodies near a point. A body is filed anew only when it enters another cell, so
//! one that stands costs nothing.
//!
//! Bodies of about one size share a sheet of cells, which repeats across the plane. The order in which they are
//! found is not state, and no result may depend on it.

use super::vector::Vector;
use crate::base::flat::Flat;

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Entry {
    at: Flat,
    next: u32,
    /// 0 unless it is filed.
    radius: i32,
}

#[derive(Clone)]
struct Sheet {
    /// A cell's side and the sheet's are these powers of two.
    cell: u32,
    side: u32,
    /// No radius in it is greater.
    radius: i64,
    count: usize,
    heads: Vec<u32>,
}

impl Sheet {
    #[inline(always)]
    fn index(&self, x: i64, y: i64) -> usize {
        let mask = (1 << self.side) - 1;
        ((y & mask) << self.side | x & mask) as usize
    }

    #[inline(always)]
    fn index_of(&self, at: Flat) -> usize {
        self.index((at.x >> self.cell).into(), (at.y >> self.cell).into())
    }
}

/// Cells are 4 to 8 radii wide.
fn cell_for(radius: i32) -> u32 {
    (radius as u32).next_power_of_two().ilog2() + 2
}

#[derive(Clone, Default)]
pub(super) struct Nearby {
    /// By slot.
    entries: Vec<Entry>,
    sheets: Vec<Sheet>,
}

impl Nearby {
    pub fn insert(&mut self, slot: usize, at: Flat, radius: i32) {
        let (entry, cell) = (Entry { at, next: NONE, radius: 0 }, cell_for(radius));
        self.entries.resize(self.entries.len().max(slot + 1), entry);
        let nth = self.sheets.iter().position(|it| it.cell == cell).unwrap_or_else(|| {
            self.sheets.push(Sheet { cell, side: 0, radius: 0, count: 0, heads: Vec::new() });
            self.sheets.len() - 1
        });
        let sheet = &mut self.sheets[nth];
        (sheet.count, sheet.radius) = (sheet.count + 1, sheet.radius.max(radius.into()));
        self.entries[slot] = Entry { radius, ..entry };
        if 4 * sheet.count <= sheet.heads.len() {
            return self.link(nth, slot);
        }
        sheet.side += 1;
        sheet.heads = vec![NONE; 1 << (2 * sheet.side)];
        for slot in 0..self.entries.len() {
            if self.entries[slot].radius > 0 && cell_for(self.entries[slot].radius) == cell {
                self.link(nth, slot);
            }
        }
    }

    pub fn remove(&mut self, slot: usize) {
        let Some(nth) = self.sheet_of(slot) else { return };
        self.unlink(nth, slot);
        self.entries[slot].radius = 0;
        self.sheets[nth].count -= 1;
        self.sheets.retain(|it| it.count > 0);
    }

    #[inline]
    pub fn shift(&mut self, slot: usize, to: Flat) {
        let Some(nth) = self.sheet_of(slot) else { return };
        if self.sheets[nth].index_of(to) == self.sheets[nth].index_of(self.entries[slot].at) {
            self.entries[slot].at = to;
        } else {
            self.unlink(nth, slot);
            self.entries[slot].at = to;
            self.link(nth, slot);
        }
    }

    #[inline]
    fn sheet_of(&self, slot: usize) -> Option<usize> {
        let cell = cell_for(self.entries.get(slot).filter(|it| it.radius > 0)?.radius);
        self.sheets.iter().position(|it| it.cell == cell)
    }

    fn link(&mut self, nth: usize, slot: usize) {
        let (sheet, entry) = (&mut self.sheets[nth], &mut self.entries[slot]);
        let index = sheet.index_of(entry.at);
        entry.next = std::mem::replace(&mut sheet.heads[index], slot as u32);
    }

    fn unlink(&mut self, nth: usize, slot: usize) {
        let (sheet, Entry { at, next, .. }) = (&mut self.sheets[nth], self.entries[slot]);
        let index = sheet.index_of(at);
        let mut link = &mut sheet.heads[index];
        while *link as usize != slot {
            let other = *link as usize;
            link = &mut self.entries[other].next;
        }
        *link = next;
    }

    /// Offers each body whose rim is nearer to `at` than `reach`, with the way to its centre and its
    /// radius.
    #[inline(always)]
    pub fn each(&self, at: Flat, reach: i64, mut offer: impl FnMut(usize, Vector, i64)) {
        for sheet in &self.sheets {
            let cells = |middle: i32| {
                let [low, high] = [-1, 1]
                    .map(|sign| (i64::from(middle) + sign * (reach + sheet.radius)) >> sheet.cell);
                low..(high + 1).min(low + (1 << sheet.side))
            };
            let columns = cells(at.x);
            for y in cells(at.y) {
                for x in columns.clone() {
                    let mut slot = sheet.heads[sheet.index(x, y)] as usize;
                    while let Some(entry) = self.entries.get(slot) {
                        let way = Vector::between(at, entry.at);
                        if way.square() < (reach + i64::from(entry.radius)).pow(2) {
                            offer(slot, way, entry.radius.into());
                        }
                        slot = entry.next as usize;
                    }
                }
            }
        }
    }
}
