//! The map's division into 32 × 32 sectors, and lists of things by the sectors that they touch.

use crate::base::rng::Lookup;
use crate::rules::Bounds;
use crate::terrain::{Cell, Dir, Rect};

pub(crate) const SIDE: i32 = 32;
pub(crate) const AREA: usize = (SIDE * SIDE) as usize;
const SHIFT: u32 = SIDE.trailing_zeros();

/// A cell's place in its sector, row by row.
#[inline]
pub(crate) fn local(cell: Cell) -> usize {
    (((cell.y & (SIDE - 1)) << SHIFT) | (cell.x & (SIDE - 1))) as usize
}

/// The cell at place `local` of the sector whose top left cell is `corner`.
#[inline]
pub(crate) fn cell_at(corner: Cell, local: usize) -> Cell {
    Cell::new(corner.x + (local as i32 & (SIDE - 1)), corner.y + (local as i32 >> SHIFT))
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Sectors {
    across: u32,
    down: u32,
    map: Rect,
}

impl Sectors {
    pub fn new(bounds: Bounds) -> Self {
        let count = |tiles: u32| tiles.div_ceil(SIDE as u32);
        Self { across: count(bounds.width()), down: count(bounds.height()), map: bounds.rect() }
    }

    pub fn count(self) -> u32 {
        self.across * self.down
    }

    #[inline]
    pub fn of(self, cell: Cell) -> u32 {
        (cell.y as u32 >> SHIFT) * self.across + (cell.x as u32 >> SHIFT)
    }

    #[inline]
    pub fn corner(self, sector: u32) -> Cell {
        Cell::new((sector % self.across) as i32 * SIDE, (sector / self.across) as i32 * SIDE)
    }

    /// The sector's cells that lie on the map.
    pub fn rect(self, sector: u32) -> Rect {
        Rect::square(self.corner(sector), SIDE).clipped(self.map)
    }

    /// The next sector in a straight direction, which must exist.
    #[inline]
    pub fn beside(self, sector: u32, dir: Dir) -> u32 {
        sector.wrapping_add_signed(dir.dx() + dir.dy() * self.across as i32)
    }

    /// The sectors that `rect` meets, in order.
    #[inline]
    pub fn meeting(self, rect: Rect) -> impl Iterator<Item = u32> {
        let Rect { min, max } = rect.clipped(self.map);
        let rows = if rect.meets(self.map) { min.y >> SHIFT..(max.y >> SHIFT) + 1 } else { 0..0 };
        rows.flat_map(move |y| {
            (min.x >> SHIFT..(max.x >> SHIFT) + 1).map(move |x| y as u32 * self.across + x as u32)
        })
    }
}

/// Things by sector. Each list is sorted by key, so its order does not depend on history.
#[derive(Clone, Debug)]
pub(crate) struct Buckets<K, T = ()>(Lookup<u32, Vec<(K, T)>>);

impl<K, T> Default for Buckets<K, T> {
    fn default() -> Self {
        Self(Lookup::default())
    }
}

impl<K: Ord + Copy, T: Clone> Buckets<K, T> {
    /// Whether the same things are filed under the same sectors.
    pub fn is_filed_as(&self, other: &Self) -> bool {
        let is_same = |(&sector, ours): (&u32, &Vec<(K, T)>)| {
            ours.iter().map(|it| it.0).eq(other.of(sector).iter().map(|it| it.0))
        };
        self.0.len() == other.0.len() && self.0.iter().all(is_same)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub fn of(&self, sector: u32) -> &[(K, T)] {
        self.0.get(&sector).map_or(&[], Vec::as_slice)
    }

    pub fn insert(&mut self, sectors: impl IntoIterator<Item = u32>, key: K, value: &T) {
        for sector in sectors {
            let list = self.0.entry(sector).or_default();
            match list.binary_search_by_key(&key, |entry| entry.0) {
                Ok(place) => list[place].1 = value.clone(),
                Err(place) => list.insert(place, (key, value.clone())),
            }
        }
    }

    pub fn retain(&mut self, keep: impl Fn(K) -> bool) {
        self.0.retain(|_, list| {
            list.retain(|entry| keep(entry.0));
            !list.is_empty()
        });
    }

    pub fn remove(&mut self, sectors: impl IntoIterator<Item = u32>, key: K) {
        for sector in sectors {
            let Some(list) = self.0.get_mut(&sector) else { continue };
            if let Ok(place) = list.binary_search_by_key(&key, |entry| entry.0) {
                list.remove(place);
            }
            if list.is_empty() {
                self.0.remove(&sector);
            }
        }
    }
}
