//! One box for each slot of an arena, filed so that those which meet another box are found quickly.
//!
//! A box lies in one list: that of the square which holds its first corner, in the finest grid whose
//! squares are larger than the box. So moving it costs the same whatever its size.
//! Corners are rounded down to whole lengths, so boxes that nearly meet may be taken to.

use crate::base::cost::ONE;
use crate::base::place::Place;
use crate::base::rng::Lookup;

/// The finest grid has squares of 2 to the power of this.
const FINEST: u32 = 5;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq)]
struct Bounds {
    min: (i32, i32),
    max: (i32, i32),
}

impl Bounds {
    #[inline]
    fn new<P: Place>(corners: [P; 2]) -> Self {
        let shift = (ONE / P::UNIT).ilog2();
        let [min, max] = corners.map(|corner| {
            let (x, y) = P::default().offset_to(corner);
            (x >> shift, y >> shift)
        });
        Self { min, max }
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        (self.min.0 <= other.max.0)
            & (self.min.1 <= other.max.1)
            & (other.min.0 <= self.max.0)
            & (other.min.1 <= self.max.1)
    }

    fn grid(self) -> u32 {
        let side = (self.max.0 - self.min.0).max(self.max.1 - self.min.1).max(1);
        FINEST.max(side.ilog2() + 1)
    }

    fn list(self) -> u64 {
        list(self.grid(), self.min.0 >> self.grid(), self.min.1 >> self.grid())
    }
}

fn list(grid: u32, x: i32, y: i32) -> u64 {
    (u64::from(x as u32 & 0xfff_ffff) << 28 | u64::from(y as u32 & 0xfff_ffff)) << 8
        | u64::from(grid)
}

#[derive(Clone, Copy)]
struct Entry {
    bounds: Bounds,
    previous: u32,
    next: u32,
}

#[derive(Clone, Default)]
pub(crate) struct Boxes {
    entries: Vec<Option<Entry>>,
    /// The first slot of each list.
    firsts: Lookup<u64, u32>,
    /// One bit for each grid that has been used.
    grids: u32,
}

impl Boxes {
    /// Gives a slot the box with these corners, least first, or none.
    pub fn set<P: Place>(&mut self, slot: usize, corners: Option<[P; 2]>) {
        let bounds = corners.map(Bounds::new);
        if let (Some(Some(old)), Some(new)) = (self.entries.get_mut(slot), bounds)
            && old.bounds.list() == new.list()
        {
            old.bounds = new;
            return;
        }
        self.remove(slot);
        let Some(bounds) = bounds else { return };
        self.entries.resize(self.entries.len().max(slot + 1), None);
        let next = self.firsts.insert(bounds.list(), slot as u32).unwrap_or(NONE);
        self.entry(next).into_iter().for_each(|next| next.previous = slot as u32);
        self.entries[slot] = Some(Entry { bounds, previous: NONE, next });
        self.grids |= 1 << bounds.grid();
    }

    fn entry(&mut self, slot: u32) -> Option<&mut Entry> {
        self.entries.get_mut(slot as usize)?.as_mut()
    }

    fn remove(&mut self, slot: usize) {
        let Some(old) = self.entries.get_mut(slot).and_then(Option::take) else { return };
        self.entry(old.next).into_iter().for_each(|next| next.previous = old.previous);
        match self.entry(old.previous) {
            Some(previous) => previous.next = old.next,
            None if old.next == NONE => _ = self.firsts.remove(&old.bounds.list()),
            None => _ = self.firsts.insert(old.bounds.list(), old.next),
        }
    }

    /// Offers each slot whose box meets this one, in an order that depends on history.
    #[inline]
    pub fn meeting<P: Place>(&self, corners: [P; 2], mut offer: impl FnMut(usize)) {
        let asked @ Bounds { min, max } = Bounds::new(corners);
        let span = |min: i32, max: i32, grid: u32| (min >> grid) - 1..(max >> grid) + 1;
        let squares =
            span(min.0, max.0, FINEST).len().saturating_mul(span(min.1, max.1, FINEST).len());
        if squares > self.entries.len() {
            let meets = |entry: &Option<Entry>| entry.is_some_and(|it| it.bounds.meets(asked));
            return (0..self.entries.len()).filter(|&it| meets(&self.entries[it])).for_each(offer);
        }
        for grid in
            (FINEST..u32::BITS - self.grids.leading_zeros()).filter(|it| self.grids >> it & 1 != 0)
        {
            for y in span(min.1, max.1, grid) {
                for x in span(min.0, max.0, grid) {
                    let mut slot = self.firsts.get(&list(grid, x, y)).copied().unwrap_or(NONE);
                    while let Some(Some(entry)) = self.entries.get(slot as usize) {
                        if entry.bounds.meets(asked) {
                            offer(slot as usize);
                        }
                        slot = entry.next;
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::ground::grid::terrain::{Cell, Rect};

    #[test]
    fn it_finds_just_the_boxes_that_meet() {
        let (mut rng, mut boxes, mut rects) = (Rng::new(1), Boxes::default(), vec![None; 200]);
        for _ in 0..3000 {
            let [new, asked] = [(); 2].map(|()| {
                let cell = Cell::new(rng.below(400) as i32, rng.below(400) as i32);
                let most = 1 << rng.below(9);
                Rect::at(cell).grown(rng.below(most) as i32)
            });
            let (slot, mut found) = (rng.below(rects.len()), Vec::new());
            rects[slot] = (rng.below(5) > 0).then_some(new);
            boxes.set(slot, rects[slot].map(|it| [it.min, it.max]));
            boxes.meeting([asked.min, asked.max], |slot| found.push(slot));
            found.sort_unstable();
            let meets = |&slot: &usize| rects[slot].is_some_and(|it| it.meets(asked));
            assert!(found.into_iter().eq((0..rects.len()).filter(meets)));
        }
    }
}
