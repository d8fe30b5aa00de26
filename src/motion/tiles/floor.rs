//! Who stands where. It follows from the units, so it is not saved.

use super::{Traffic, Unit};
use crate::base::handle::Handle;
use crate::ground::grid::graph::Tiles;
use crate::ground::grid::terrain::{Cell, Rect};
use crate::motion::{UnitId, Walkers};
use crate::rules::Bounds;

/// What is on a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occupant {
    Free,
    /// The stepped unit in this slot.
    Unit(usize),
    Hosted,
}

/// Cells lie in blocks of 8 × 8, each of which is one word of bits. Most cells that a unit asks
/// about are free, and the bits that say so stay in the cache where the slots would not.
#[derive(Default)]
pub(super) struct Floor {
    /// The cells that stepped units cover. Empty until there is a solid unit.
    taken: Vec<u64>,
    /// During the crowd's moves: the cells that units whom the host moves cover.
    hosted: Vec<u64>,
    any_hosted: bool,
    /// During the crowd's moves: the cells that scripts will need, and the words that hold them.
    reserved: Vec<u64>,
    reserved_words: Vec<usize>,
    /// For each taken cell, the slot of the unit on it.
    slots: Vec<u32>,
    /// How many blocks there are in a row.
    across: usize,
}

impl Clone for Floor {
    /// Writes only the blocks in use, so that the system need not back the rest with memory.
    fn clone(&self) -> Self {
        let mut slots = vec![0; self.slots.len()];
        let blocks = slots.chunks_mut(64).zip(self.slots.chunks(64)).zip(&self.taken);
        blocks.filter(|(_, bits)| **bits != 0).for_each(|((new, old), _)| new.copy_from_slice(old));
        let [taken, hosted, reserved] = [&self.taken, &self.hosted, &self.reserved].map(Vec::clone);
        Self { taken, hosted, reserved, reserved_words: Vec::new(), slots, ..*self }
    }
}

#[inline]
fn has(bits: &[u64], index: usize) -> bool {
    bits.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 != 0)
}

#[inline]
fn set(bits: &mut [u64], index: usize, on: bool) {
    let word = &mut bits[index / 64];
    *word = *word & !(1 << (index % 64)) | u64::from(on) << (index % 64);
}

/// The cells of a rectangle that is not empty, with next to no work if there is only one.
#[inline]
pub(super) fn cells(Rect { min, max }: Rect) -> impl Iterator<Item = Cell> {
    std::iter::successors(Some(min), move |&Cell { x, y }| match x < max.x {
        true => Some(Cell::new(x + 1, y)),
        false => (y < max.y).then(|| Cell::new(min.x, y + 1)),
    })
}

impl Floor {
    /// Each taken place, with the slot of the unit on it.
    pub fn units(&self) -> impl Iterator<Item = (usize, u32)> {
        self.slots.iter().copied().enumerate().filter(|&(index, _)| has(&self.taken, index))
    }

    pub fn exists(&self) -> bool {
        !self.taken.is_empty()
    }

    pub fn lay(&mut self, bounds: Bounds) {
        if !self.exists() {
            let [across, down] =
                [bounds.width(), bounds.height()].map(|it| it.div_ceil(8) as usize);
            [self.taken, self.hosted, self.reserved] = [(); 3].map(|()| vec![0; across * down]);
            (self.slots, self.across) = (vec![0; across * down * 64], across);
        }
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        let (x, y) = (cell.x as usize, cell.y as usize);
        ((y >> 3) * self.across + (x >> 3)) << 6 | (y & 7) << 3 | x & 7
    }

    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        let index = self.index(cell);
        !(has(&self.taken, index) || (self.any_hosted && has(&self.hosted, index)))
    }

    #[inline]
    pub fn at(&self, cell: Cell) -> Occupant {
        let index = self.index(cell);
        if self.any_hosted && has(&self.hosted, index) {
            Occupant::Hosted
        } else if has(&self.taken, index) {
            Occupant::Unit(self.slots[index] as usize)
        } else {
            Occupant::Free
        }
    }

    /// The numbers of the 5 × 5 blocks round `cell`.
    fn blocks_round(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let near = |at: i32, most: usize| {
            (at as usize / 8).saturating_sub(2)..most.min(at as usize / 8 + 3)
        };
        let rows = near(cell.y, self.taken.len() / self.across);
        rows.flat_map(move |y| near(cell.x, self.across).map(move |x| y * self.across + x))
    }

    /// How many cells are taken in the blocks round `cell`.
    pub fn count_round(&self, cell: Cell) -> u32 {
        self.blocks_round(cell).map(|block| self.taken[block].count_ones()).sum()
    }

    /// The slots of about one in `every` of the units that [`Self::count_round`] counts.
    pub fn sample_round(&self, cell: Cell, every: u32) -> impl Iterator<Item = usize> {
        let mut passed = every / 2;
        self.blocks_round(cell).filter_map(move |block| {
            let bits = self.taken[block];
            passed += bits.count_ones();
            passed = passed.checked_sub(every).filter(|_| bits != 0)?;
            Some(self.slots[block * 64 + bits.trailing_zeros() as usize] as usize)
        })
    }

    /// What is on each cell of `rect`.
    #[inline]
    pub fn within(&self, rect: Rect) -> impl Iterator<Item = Occupant> {
        cells(rect).map(|cell| self.at(cell))
    }

    #[inline]
    pub fn put(&mut self, cell: Cell, slot: Option<usize>) {
        let index = self.index(cell);
        set(&mut self.taken, index, slot.is_some());
        if let Some(slot) = slot {
            self.slots[index] = slot as u32;
        }
    }

    #[inline]
    pub fn is_reserved(&self, rect: Rect) -> bool {
        !self.reserved_words.is_empty() && self.meets_reserved(rect)
    }

    #[inline(never)]
    fn meets_reserved(&self, rect: Rect) -> bool {
        cells(rect).any(|cell| has(&self.reserved, self.index(cell)))
    }

    pub fn reserve(&mut self, rect: Rect) {
        for cell in cells(rect) {
            let index = self.index(cell);
            if self.reserved[index / 64] == 0 {
                self.reserved_words.push(index / 64);
            }
            set(&mut self.reserved, index, true);
        }
    }

    pub fn clear_reserved(&mut self) {
        self.reserved_words.drain(..).for_each(|word| self.reserved[word] = 0);
    }

    /// All are marked together, and all cleared together.
    pub fn mark_hosted(&mut self, cell: Cell, covered: bool) {
        let index = self.index(cell);
        set(&mut self.hosted, index, covered);
        self.any_hosted = covered;
    }
}

/// The cells of the map that a character of `size` covers from `cell`.
#[inline]
pub(super) fn footprint(level: &Tiles, cell: Cell, size: i32) -> Rect {
    Rect::square(cell, size).clipped(level.terrain.bounds().rect())
}

impl Unit {
    pub(super) fn footprint(&self, level: &Tiles) -> Rect {
        footprint(level, self.at, self.body.size)
    }
}

impl<W: Walkers<Tiles>> Traffic<'_, W> {
    #[inline]
    pub(super) fn footprint(&self, cell: Cell, size: i32) -> Rect {
        footprint(self.level, cell, size)
    }

    /// The cells that must be empty for a step. A large unit sweeps two more on a diagonal.
    #[inline]
    pub(super) fn sweep(&self, from: Cell, to: Cell, size: i32) -> Rect {
        if size == 1 {
            Rect::at(to)
        } else {
            self.footprint(to, size).joined(self.footprint(from, size))
        }
    }

    /// Moves a unit on the floor, during the crowd's moves.
    #[inline(always)]
    pub(super) fn move_on_floor(&mut self, id: UnitId, from: Cell, to: Cell) {
        if self.unit_size(id) == 1 {
            self.crowd.floor.put(from, None);
            self.crowd.floor.put(to, Some(id.slot()));
        } else {
            self.move_square(id, from, to);
        }
    }

    #[inline(never)]
    fn move_square(&mut self, id: UnitId, from: Cell, to: Cell) {
        for (cell, slot) in [(from, None), (to, Some(id.slot()))] {
            let cells = self.footprint(cell, self.unit_size(id)).cells();
            cells.for_each(|it| self.crowd.floor.put(it, slot));
        }
    }

    pub(super) fn footprint_of(&self, id: UnitId) -> Rect {
        self.units[id].footprint(self.level)
    }
}
