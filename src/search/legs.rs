//! A path as its corners. That is about as small as its route of gates, and every move follows.

use crate::base::codec::persist;
use crate::base::place::Place;

const WALK: u32 = u32::MAX;
const PINNED: u32 = u32::MAX - 1;

/// A run, or a link, that ends at `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leg<P> {
    pub to: P,
    via: u32,
}
persist!(struct Leg<P: Place> { to, via });

impl<P: Place> Leg<P> {
    #[inline]
    pub fn walk(to: P) -> Self {
        Self { to, via: WALK }
    }

    pub fn by_link(to: P, slot: usize) -> Self {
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

    /// The same run or link, taken back to `from`.
    #[inline]
    pub fn back_to(self, from: P) -> Self {
        Self { to: from, ..self }
    }

    /// The one move that a character at `from` on this leg makes next.
    #[inline]
    pub fn first_move(self, from: P) -> Self {
        if self.link().is_some() { self } else { Self::walk(from.step_towards(self.to)) }
    }

    /// How many moves it takes from `from`.
    #[inline]
    pub fn moves(self, from: P) -> u32 {
        if self.link().is_some() { 1 } else { from.moves_to(self.to) }
    }
}

/// Extends a path from `start` by a run to `to`, joining it to the last leg if that goes straight on.
pub(crate) fn extend<P: Place>(legs: &mut Vec<Leg<P>>, start: P, to: P) {
    let before = legs.len().checked_sub(2).map_or(start, |nth| legs[nth].to);
    match legs.last_mut() {
        Some(last) if !last.is_pinned() && before.heading(last.to) == last.to.heading(to) => {
            last.to = to;
        }
        _ => legs.push(Leg::walk(to)),
    }
}

/// Each leg with the place at which it begins.
#[inline]
pub(crate) fn spans<P: Place>(
    start: P,
    legs: &[Leg<P>],
) -> impl Iterator<Item = (P, Leg<P>)> + Clone {
    legs.iter().scan(start, |from, &leg| Some((std::mem::replace(from, leg.to), leg)))
}

/// Every single move, with the place at which it begins.
pub(crate) fn steps<P: Place>(start: P, legs: &[Leg<P>]) -> impl Iterator<Item = (P, Leg<P>)> {
    spans(start, legs).flat_map(|(from, leg)| {
        (0..leg.moves(from)).scan(from, move |at, _| {
            let step = leg.first_move(*at);
            Some((std::mem::replace(at, step.to), step))
        })
    })
}

/// Every place after the start.
pub(crate) fn places<P: Place>(start: P, legs: &[Leg<P>]) -> impl Iterator<Item = P> {
    steps(start, legs).map(|(_, leg)| leg.to)
}

/// How many whole units long the path is. A link counts as one.
#[inline]
pub(crate) fn length<P: Place>(start: P, legs: &[Leg<P>]) -> u32 {
    let length =
        |(from, leg): (P, Leg<P>)| leg.link().map_or_else(|| from.length_to(leg.to), |_| 1);
    spans(start, legs).map(length).fold(0, u32::saturating_add)
}

/// Where the path ends.
#[inline]
pub(crate) fn end<P: Place>(start: P, legs: &[Leg<P>]) -> P {
    legs.last().map_or(start, |leg| leg.to)
}
