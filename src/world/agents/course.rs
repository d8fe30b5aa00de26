//! An agent's last plan, and how far along it the agent is.
//!
//! Every leg is a link or a straight run from the end of the one before, both from the start and
//! from the cursor. The fields are private, so that only these methods have to keep that true.

use crate::base::codec::persist;
use crate::rules::{PlanStatus, Reason};
use crate::search::{Leg, legs};
use crate::terrain::{Cell, Dir};
use crate::world::planner::Verdict;

#[derive(Clone, Debug, Default)]
pub(in crate::world) struct Course {
    status: PlanStatus,
    reason: Option<Reason>,
    cost: u64,
    start: Cell,
    legs: Vec<Leg>,
    /// The leg that it is on. Past the last if it has arrived, or dropped the plan.
    next: usize,
    cursor: Cell,
    remaining: u64,
}
persist!(struct Course { status, reason, cost, start, legs, next, cursor, remaining } where |it| {
    let straight = |(from, leg): (Cell, Leg)| {
        let len = from.gaps(leg.to).0 as i32;
        leg.link().is_some() || (len > 0 && from.run(Dir::between(from, leg.to), len) == leg.to)
    };
    it.next <= it.legs.len()
        && it.remaining < 1 << 62
        && legs::spans(it.start, &it.legs).chain(legs::spans(it.cursor, it.rest())).all(straight)
});

impl Course {
    /// That of an agent at `at` that has never planned.
    pub fn new(at: Cell) -> Self {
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

    pub fn start(&self) -> Cell {
        self.start
    }

    /// All the legs from the start.
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// The cell of the path that the agent has reached.
    #[inline]
    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// The legs from the cursor on.
    #[inline]
    pub fn rest(&self) -> &[Leg] {
        &self.legs[self.next..]
    }

    #[inline]
    pub fn next_move(&self) -> Option<Leg> {
        self.rest().first().map(|leg| leg.first_move(self.cursor))
    }

    /// Where the rest of it ends.
    #[inline]
    pub fn end(&self) -> Cell {
        self.rest().last().map_or(self.cursor, |leg| leg.to)
    }

    /// Takes on the path of `verdict`, which leads from `start`.
    pub fn begin(&mut self, start: Cell, path: &[Leg], verdict: &Verdict) {
        (self.status, self.reason) = (verdict.status, verdict.reason);
        (self.start, self.cursor, self.next) = (start, start, 0);
        (self.cost, self.remaining) = (verdict.cost, verdict.cost);
        self.legs.clear();
        self.legs.extend(path);
    }

    /// Makes sure that a path of `legs` legs needs no more memory.
    pub fn make_room(&mut self, legs: usize) {
        self.legs.reserve(legs.saturating_sub(self.legs.len()));
    }

    /// Moves the cursor to the cell of the next move, or with no path left to any cell.
    #[inline]
    pub fn advance(&mut self, to: Cell) {
        self.next += usize::from(self.rest().first().is_some_and(|leg| leg.to == to));
        self.cursor = to;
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
    pub fn replace(&mut self, front: &[Leg], count: usize, loss: i64) {
        let (gone, len) = (self.next + count, self.legs.len());
        if front.len() != gone {
            self.legs.extend(&front[gone.min(front.len())..]);
            self.legs.copy_within(gone..len, front.len());
            self.legs.truncate(len - gone + front.len());
        }
        self.legs[..front.len()].copy_from_slice(front);
        self.remaining = self.remaining.saturating_add_signed(loss);
        (self.start, self.next, self.cost) = (self.cursor, 0, self.remaining);
    }

    /// Drops the rest of the path.
    pub fn abandon(&mut self) {
        (self.next, self.remaining) = (self.legs.len(), 0);
    }

    /// Drops the rest of the path, since the agent is now at `cell`.
    pub fn leave_for(&mut self, cell: Cell) {
        (self.next, self.cursor) = (self.legs.len(), cell);
    }

    /// Becomes an empty and complete path, since the cursor is at a goal.
    pub fn finish_here(&mut self) {
        self.legs.clear();
        (self.status, self.reason) = (PlanStatus::Complete, None);
        (self.start, self.next, self.cost, self.remaining) = (self.cursor, 0, 0, 0);
    }
}
