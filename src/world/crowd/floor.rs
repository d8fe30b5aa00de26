//! Who stands where. It follows from the agents, so it is not saved.

use crate::base::error::{Error, ErrorKind, Result};
use crate::base::handle::{AgentId, Handle};
use crate::rules::{Bounds, Drive, Tile};
use crate::terrain::{Cell, Rect};
use crate::world::World;
use bitvec::{order::Lsb0, view::BitView};

/// What is on a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spot {
    Free,
    /// The stepped agent in this slot.
    Unit(usize),
    Hosted,
}

/// Cells lie in blocks of 8 × 8, each of which is one word of bits. Most cells that a unit asks
/// about are free, and the bits that say so stay in the cache where the slots would not.
#[derive(Default)]
pub(super) struct Floor {
    /// The cells that stepped agents cover. Empty until there is a solid agent.
    taken: Vec<u64>,
    /// During the crowd's moves: the cells that agents whom the host moves cover.
    hosted: Vec<u64>,
    any_hosted: bool,
    /// During the crowd's moves: the cells that scripts will need, and the words that hold them.
    reserved: Vec<u64>,
    reserved_words: Vec<usize>,
    /// For each taken cell, the slot of the agent on it.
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
    /// Each taken place, with the slot of the agent on it.
    fn units(&self) -> impl Iterator<Item = (usize, u32)> {
        self.taken.view_bits::<Lsb0>().iter_ones().map(|index| (index, self.slots[index]))
    }

    pub fn exists(&self) -> bool {
        !self.taken.is_empty()
    }

    fn lay(&mut self, bounds: Bounds) {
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
    pub fn at(&self, cell: Cell) -> Spot {
        let index = self.index(cell);
        if self.any_hosted && has(&self.hosted, index) {
            Spot::Hosted
        } else if has(&self.taken, index) {
            Spot::Unit(self.slots[index] as usize)
        } else {
            Spot::Free
        }
    }

    /// The slot that was last on a cell, whether or not it still is.
    #[inline]
    pub fn last_slot(&self, cell: Cell) -> &u32 {
        &self.slots[self.index(cell)]
    }

    /// The slots on the taken cells of the quarter of a block that holds `cell`.
    #[inline]
    pub fn in_quarter(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let block = self.index(cell) / 64;
        let mut bits = self.taken[block] & 0x0f0f_0f0f << ((cell.y & 4) * 8 + (cell.x & 4));
        std::iter::from_fn(move || {
            let nth = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(self.slots[block * 64 + nth] as usize)
        })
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
    pub fn within(&self, rect: Rect) -> impl Iterator<Item = Spot> {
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

impl World {
    /// The solid agent that takes up `tile`, if any does.
    pub fn occupant(&self, tile: impl Into<Tile>) -> Result<Option<AgentId>> {
        Ok(self.solid_within(Rect::at(self.cell("the tile", tile.into())?), None))
    }

    /// The cells of the map that a character of `size` covers from `cell`.
    #[inline]
    pub(super) fn footprint(&self, cell: Cell, size: i32) -> Rect {
        Rect::square(cell, size).clipped(self.terrain().bounds().rect())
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
    pub(super) fn move_on_floor(&mut self, id: AgentId, from: Cell, to: Cell) {
        if self.unit_size(id) == 1 {
            self.crowd.floor.put(from, None);
            self.crowd.floor.put(to, Some(id.slot()));
        } else {
            self.move_square(id, from, to);
        }
    }

    #[inline(never)]
    fn move_square(&mut self, id: AgentId, from: Cell, to: Cell) {
        for (cell, slot) in [(from, None), (to, Some(id.slot()))] {
            let cells = self.footprint(cell, self.unit_size(id)).cells();
            cells.for_each(|it| self.crowd.floor.put(it, slot));
        }
    }

    pub(super) fn footprint_of(&self, id: AgentId) -> Rect {
        self.footprint(self.agents[id].at, self.size_of(&self.agents[id]))
    }

    fn solid_within(&self, rect: Rect, except: Option<AgentId>) -> Option<AgentId> {
        let stepped = rect.cells().filter_map(|cell| match self.crowd.floor.at(cell) {
            Spot::Unit(slot) => self.agents.at(slot).map(|(id, _)| id),
            _ => None,
        });
        let hosted = self.crowd.hosted.iter().filter(|&&id| self.footprint_of(id).meets(rect));
        stepped.chain(hosted.copied()).find(|&id| Some(id) != except)
    }

    /// Refuses a place for a solid agent where another stands. The host may put the agents that it
    /// moves anywhere.
    pub(in crate::world) fn check_vacant(
        &self,
        agent: Option<AgentId>,
        (cell, size): (Cell, i32),
        (solid, drive): (bool, Drive),
    ) -> Result<()> {
        let rect = self.footprint(cell, size);
        let stays =
            agent.is_some_and(|id| self.agents[id].is_crowded() && self.footprint_of(id) == rect);
        let checked = solid && drive == Drive::Stepped && !stays;
        let Some(other) = checked.then(|| self.solid_within(rect, agent)).flatten() else {
            return Ok(());
        };
        let taken = self.tile(self.footprint_of(other).clipped(rect).min);
        let text = format!("the tile {taken} is taken: two solid agents cannot share a tile");
        Err(Error::new(ErrorKind::Invalid, text))
    }

    /// Enters an agent on the floor, or takes it off before it is changed. Does nothing unless
    /// the agent is solid.
    pub(in crate::world) fn set_down(&mut self, id: AgentId, down: bool) {
        if !self.agents[id].traits.solid {
            return;
        }
        self.crowd.floor.lay(self.terrain().bounds());
        if self.agents[id].is_crowded() {
            for cell in self.footprint_of(id).cells() {
                self.crowd.floor.put(cell, down.then_some(id.slot()));
            }
        } else if down {
            self.crowd.hosted.insert(id);
        } else {
            self.crowd.hosted.remove(&id);
        }
    }

    /// Puts the agents of a loaded world on the floor.
    pub(in crate::world) fn lay_floor(&mut self) -> Result<()> {
        for id in self.agents().collect::<Vec<_>>() {
            let (agent, mut cells) = (&self.agents[id], self.footprint_of(id).cells());

            if agent.is_crowded() && cells.any(|it| self.crowd.floor.at(it) != Spot::Free) {
                return Err(crate::base::codec::corrupt("two solid agents on one tile"));
            }
            self.set_down(id, true);
        }
        Ok(())
    }
}

impl super::Crowd {
    /// Whether the same solid agents stand in the same places.
    pub fn stands_as(&self, other: &Self) -> bool {
        self.hosted == other.hosted && self.floor.units().eq(other.floor.units())
    }
}
