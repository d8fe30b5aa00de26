//! A path as its corners. That is about as small as its route of gates, and every move follows.

use crate::base::codec::persist;
use crate::base::place::Place;
use crate::base::squares::{Shift, entries};

const WALK: u32 = u32::MAX;
const PINNED: u32 = u32::MAX - 1;
/// A leg that ends on an exact point holds its shift, under one of these. A link's index is below all.
const EXACT: u32 = 1 << Shift::BITS;
const EXACT_PINNED: u32 = 2 * EXACT;
const WAY_OUT: u32 = 3 * EXACT;
const TAG: u32 = !(EXACT - 1);

/// A run, or a link, that ends at `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leg<P> {
    pub to: P,
    via: u32,
}
persist!(struct Leg<P: Place> { to, via } where |it| {
    it.via < EXACT || it.via >= PINNED || (it.is_exact() && !P::IS_CONTINUOUS)
});

/// A path's start is given as the leg that would end there.
impl<P: Place> From<P> for Leg<P> {
    #[inline]
    fn from(place: P) -> Self {
        Self::walk(place)
    }
}

impl<P: Place> Leg<P> {
    #[inline]
    pub fn walk(to: P) -> Self {
        Self { to, via: WALK }
    }

    /// The straight walk of a body to a point within a place.
    #[inline]
    pub fn exact(to: P, shift: Shift) -> Self {
        Self { to, via: EXACT | shift.to_bits() }
    }

    /// Where a character of this radius is, as the start of a path.
    #[inline]
    pub fn start(at: P, shift: Shift, radius: i32) -> Self {
        if radius > 0 && !P::IS_CONTINUOUS { Self::exact(at, shift) } else { Self::walk(at) }
    }

    #[inline]
    pub fn is_exact(self) -> bool {
        (EXACT..WAY_OUT + EXACT).contains(&self.via)
    }

    #[inline]
    pub fn shift(self) -> Shift {
        if self.is_exact() { Shift::from_bits(self.via) } else { Shift::default() }
    }

    /// The same walk of a body, as a part of its way out of what it is stuck in.
    pub fn way_out(self) -> Self {
        Self { via: WAY_OUT | self.shift().to_bits(), ..self }
    }

    #[inline]
    pub fn is_way_out(self) -> bool {
        self.via & TAG == WAY_OUT
    }

    pub fn by_link(to: P, slot: usize) -> Self {
        Self { to, via: slot as u32 }
    }

    /// The index of the link that it takes.
    #[inline]
    pub fn link(self) -> Option<usize> {
        (self.via < EXACT).then_some(self.via as usize)
    }

    /// Whether the path must touch its end: a key lies there, or a link or a step off a wall ends.
    #[inline]
    pub fn is_pinned(self) -> bool {
        self.via != WALK && self.via & TAG != EXACT
    }

    pub fn pin(&mut self) {
        let is_exact = self.via & TAG == EXACT;
        self.via = if is_exact { self.via - EXACT + EXACT_PINNED } else { self.via.min(PINNED) };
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

/// Every single move, with the place at which it begins. A body's moves end where it enters a place.
pub(crate) fn steps<P: Place>(
    start: impl Into<Leg<P>>,
    legs: &[Leg<P>],
) -> impl Iterator<Item = (P, Leg<P>)> {
    let spans =
        legs.iter().scan(start.into(), |from, &leg| Some((std::mem::replace(from, leg), leg)));
    spans.flat_map(|(from, leg)| {
        let whole =
            (0..if leg.is_exact() { 0 } else { leg.moves(from.to) }).scan(from.to, move |at, _| {
                let step = leg.first_move(*at);
                Some((std::mem::replace(at, step.to), step))
            });
        whole.chain(leg.is_exact().then(|| exact_steps(from, leg)).into_iter().flatten())
    })
}

fn exact_steps<P: Place>(from: Leg<P>, leg: Leg<P>) -> impl Iterator<Item = (P, Leg<P>)> {
    let (across, down) = from.to.offset_to(leg.to);
    let (start, end) = (from.shift().within(0, 0), leg.shift().within(across, down));
    let steps = entries(start, end).map(move |entry| {
        let via = leg.via & TAG | Shift::of(entry.point(start, end)).to_bits();
        Leg { to: from.to.stepped(entry.x, entry.y), via }
    });
    steps.chain([leg]).scan(from.to, |at, step| Some((std::mem::replace(at, step.to), step)))
}

/// Every place after the start.
pub(crate) fn places<P: Place>(
    start: impl Into<Leg<P>>,
    legs: &[Leg<P>],
) -> impl Iterator<Item = P> {
    steps(start, legs)
        .filter(|(from, leg)| !leg.is_exact() || *from != leg.to)
        .map(|(_, leg)| leg.to)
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
