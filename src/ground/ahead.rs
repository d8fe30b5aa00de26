//! Going over a path move by move, as a character would who meets the gates that a view shows.

use super::{Ground, Pricing};
use crate::base::place::Place;
use crate::search::Leg;

/// What is left of a path.
#[derive(Clone, Copy)]
pub(crate) struct Ahead<'a, P> {
    /// Where the first leg began.
    pub origin: P,
    pub from: P,
    pub legs: &'a [Leg<P>],
}

impl<'a, P: Place> Ahead<'a, P> {
    pub fn new(start: P, legs: &'a [Leg<P>]) -> Self {
        Self { origin: start, from: start, legs }
    }

    /// Takes the next move, with the place at which it begins. See [`Pricing::next_move`].
    #[inline]
    pub fn take<'v, G: Ground<Place = P>>(
        &mut self,
        view: &mut impl Pricing<'v, G>,
        length: u64,
    ) -> Option<(P, Leg<P>)> {
        let (&leg, rest) = self.legs.split_first()?;
        let step = view.next_move(self.origin, self.from, leg, length);
        if step.to == leg.to {
            (self.origin, self.legs) = (leg.to, rest);
        }
        Some((std::mem::replace(&mut self.from, step.to), step))
    }
}
