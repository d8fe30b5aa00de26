//! A unit's last plan, and how far along it the unit is.
//!
//! Every leg is a link or a straight run from the end of the one before, both from the start and
//! from the cursor. The fields are private, so that only these methods have to keep that true.

use crate::base::codec::{Persist, Reader, Writer};
use crate::base::error::Result;
use crate::base::place::Place;
use crate::ground::Ahead;
use crate::rules::{PlanStatus, Reason};
use crate::search::{Found, Leg, legs};

#[derive(Clone, Debug, Default)]
pub(crate) struct Course<P> {
    status: PlanStatus,
    reason: Option<Reason>,
    cost: u64,
    start: P,
    legs: Vec<Leg<P>>,
    /// The leg that it is on. Past the last if it has arrived, or dropped the plan.
    next: usize,
    /// A copy of that leg, so that most moves need not fetch the path from memory.
    leg: Option<Leg<P>>,
    cursor: P,
    remaining: u64,
}

impl<P: Place> Persist for Course<P> {
    fn put(&self, out: &mut Writer) {
        ((self.status, self.reason), (self.cost, self.start)).put(out);
        self.legs.put(out);
        (self.next, (self.cursor, self.remaining)).put(out);
    }

    fn get(input: &mut Reader<'_>) -> Result<Self> {
        let (((status, reason), (cost, start)), legs) = Persist::get(input)?;
        let (next, (cursor, remaining)) = Persist::get(input)?;
        let mut it = Self { status, reason, cost, start, legs, next, leg: None, cursor, remaining };
        it.go_on_with(next);
        let is_straight = |(from, leg): (P, Leg<P>)| {
            leg.link().is_some() || leg.is_exact() || from.is_in_line_with(leg.to)
        };
        let is_sound = next <= it.legs.len()
            && remaining < 1 << 62
            && legs::spans(start, &it.legs).chain(legs::spans(cursor, it.rest())).all(is_straight);
        input.check(is_sound, "an impossible Course").map(|()| it)
    }
}

impl<P: Place> Course<P> {
    /// That of a unit at `at` that has never planned.
    pub fn new(at: P) -> Self {
        Self { start: at, cursor: at, ..Self::default() }
    }

    #[inline]
    pub fn status(&self) -> PlanStatus {
        self.status
    }

    #[inline]
    pub fn reason(&self) -> Option<Reason> {
        self.reason
    }

    /// What the whole path was expected to cost.
    #[inline]
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// What the rest is expected to cost.
    #[inline]
    pub fn remaining(&self) -> u64 {
        self.remaining
    }

    pub fn start(&self) -> P {
        self.start
    }

    /// All the legs from the start.
    pub fn legs(&self) -> &[Leg<P>] {
        &self.legs
    }

    /// The place of the path that the unit has reached.
    #[inline]
    pub fn cursor(&self) -> P {
        self.cursor
    }

    /// The legs from the cursor on.
    #[inline]
    pub fn rest(&self) -> &[Leg<P>] {
        &self.legs[self.next..]
    }

    /// The same, to be gone over move by move.
    pub fn ahead(&self) -> Ahead<'_, P> {
        let origin = legs::end(self.start, &self.legs[..self.next]);
        Ahead { origin, from: self.cursor, legs: self.rest() }
    }

    /// The leg before them.
    pub fn last_passed(&self) -> Option<Leg<P>> {
        self.legs[..self.next].last().copied()
    }

    /// The first of those.
    #[inline]
    pub fn leg(&self) -> Option<Leg<P>> {
        self.leg
    }

    #[inline]
    pub fn next_move(&self) -> Option<Leg<P>> {
        self.leg.map(|leg| leg.first_move(self.cursor))
    }

    /// Where the rest of it ends.
    #[inline]
    pub fn end(&self) -> P {
        self.rest().last().map_or(self.cursor, |leg| leg.to)
    }

    /// Takes on a path that leads from `start`, and what its search said of it.
    pub fn begin(&mut self, start: P, path: &[Leg<P>], found: Found) {
        (self.status, self.reason) = (found.status, found.reason);
        (self.start, self.cursor) = (start, start);
        (self.cost, self.remaining) = (found.cost, found.cost);
        self.legs.clear();
        self.legs.extend(path);
        self.go_on_with(0);
    }

    /// Makes sure that a path of `legs` legs needs no more memory.
    pub fn make_room(&mut self, legs: usize) {
        self.legs.reserve(legs.saturating_sub(self.legs.len()));
    }

    /// Moves the cursor to the place of the next move, or with no path left to any place.
    #[inline]
    pub fn advance(&mut self, to: P) {
        if self.leg.is_some_and(|leg| leg.to == to) {
            self.go_on_with(self.next + 1);
        }
        self.cursor = to;
    }

    /// Moves the cursor to where a body is, which may be beside its leg.
    #[inline]
    pub fn put_beside(&mut self, place: P) {
        self.cursor = place;
    }

    /// Goes on with the next leg, from wherever a body is.
    pub fn drop_leg(&mut self) {
        self.go_on_with((self.next + 1).min(self.legs.len()));
    }

    #[inline]
    pub fn pay(&mut self, cost: u64) {
        self.remaining = self.remaining.saturating_sub(cost);
    }

    pub fn reprice(&mut self, remaining: u64) {
        self.remaining = remaining;
    }

    /// Puts `front` in place of all that was walked and the next `count` legs. The rest then costs
    /// `loss` more.
    pub fn replace(&mut self, front: &[Leg<P>], count: usize, loss: i64) {
        let (gone, len) = (self.next + count, self.legs.len());
        if front.len() != gone {
            self.legs.extend(&front[gone.min(front.len())..]);
            self.legs.copy_within(gone..len, front.len());
            self.legs.truncate(len - gone + front.len());
        }
        self.legs[..front.len()].copy_from_slice(front);
        self.remaining = self.remaining.saturating_add_signed(loss);
        (self.start, self.cost) = (self.cursor, self.remaining);
        self.go_on_with(0);
    }

    /// Drops the rest of the path.
    pub fn abandon(&mut self) {
        self.remaining = 0;
        self.go_on_with(self.legs.len());
    }

    /// Drops the rest of the path, since the unit is now at `place`.
    pub fn leave_for(&mut self, place: P) {
        self.cursor = place;
        self.go_on_with(self.legs.len());
    }

    /// Becomes an empty and complete path, since the cursor is at a goal.
    pub fn finish_here(&mut self) {
        self.legs.clear();
        (self.status, self.reason) = (PlanStatus::Complete, None);
        (self.start, self.cost, self.remaining) = (self.cursor, 0, 0);
        self.go_on_with(0);
    }

    #[inline]
    fn go_on_with(&mut self, next: usize) {
        (self.next, self.leg) = (next, self.legs.get(next).copied());
    }
}
