//! A path as its corners. That is about as small as its route of gates, and every tile follows.

use crate::base::codec::persist;
use crate::terrain::{Cell, Dir};

const WALK: u32 = u32::MAX;
const PINNED: u32 = u32::MAX - 1;

/// A straight or diagonal run, or a link, that ends at `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leg {
    pub to: Cell,
    via: u32,
}
persist!(struct Leg { to, via });

impl Leg {
    #[inline]
    pub fn walk(to: Cell) -> Self {
        Self { to, via: WALK }
    }

    pub fn by_link(to: Cell, slot: usize) -> Self {
        Self { to, via: slot as u32 }
    }

    /// The index of the link that it takes.
    #[inline]
    pub fn link(self) -> Option<usize> {
        (self.via < PINNED).then_some(self.via as usize)
    }

    /// Whether the path must touch its end: a key lies there, or a link or a step off a wall ends.
    #[inline]
    pub fn is_pinned(self) -> bool {
        self.via != WALK
    }

    pub fn pin(&mut self) {
        self.via = self.via.min(PINNED);
    }

    /// The one move that a character at `from` on this leg makes next.
    #[inline]
    pub fn first_move(self, from: Cell) -> Self {
        if self.link().is_some() {
            self
        } else {
            Self::walk(from.step(Dir::between(from, self.to)))
        }
    }

    /// How many moves it takes from `from`.
    #[inline]
    pub fn moves(self, from: Cell) -> u32 {
        if self.link().is_some() { 1 } else { from.gaps(self.to).0 }
    }
}

/// Extends a path from `start` by a run to `to`, joining it to the last leg if that goes straight on.
pub(crate) fn extend(legs: &mut Vec<Leg>, start: Cell, to: Cell) {
    let before = legs.len().checked_sub(2).map_or(start, |place| legs[place].to);
    match legs.last_mut() {
        Some(last)
            if !last.is_pinned() && Dir::between(before, last.to) == Dir::between(last.to, to) =>
        {
            last.to = to;
        }
        _ => legs.push(Leg::walk(to)),
    }
}

/// Each leg with the cell at which it begins.
#[inline]
pub(crate) fn spans(start: Cell, legs: &[Leg]) -> impl Iterator<Item = (Cell, Leg)> + Clone {
    legs.iter().scan(start, |from, &leg| Some((std::mem::replace(from, leg.to), leg)))
}

/// Every single move, with the cell at which it begins.
pub(crate) fn steps(start: Cell, legs: &[Leg]) -> impl Iterator<Item = (Cell, Leg)> {
    spans(start, legs).flat_map(|(from, leg)| {
        (0..leg.moves(from)).scan(from, move |at, _| {
            let step = leg.first_move(*at);
            Some((std::mem::replace(at, step.to), step))
        })
    })
}

/// Every cell after the start.
pub(crate) fn cells(start: Cell, legs: &[Leg]) -> impl Iterator<Item = Cell> {
    steps(start, legs).map(|(_, leg)| leg.to)
}

/// How many moves the path takes.
#[inline]
pub(crate) fn moves(start: Cell, legs: &[Leg]) -> u32 {
    spans(start, legs).map(|(from, leg)| leg.moves(from)).sum()
}
