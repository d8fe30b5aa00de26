//! What a turn chooses from, and what comes of it.

use super::Course;
use crate::ground::grid::search::Leg;
use crate::ground::grid::terrain::{Cell, Dir};
use crate::motion::UnitId;

/// How a path goes on from a cell beside it.
#[derive(Clone, Copy)]
pub(super) struct Rejoin {
    pub corner: Cell,
    pub joint: Leg,
    /// How many legs of the old path it replaces.
    pub replaces: u8,
}

impl Rejoin {
    /// One run from `from` to the end of `joint`, in place of `replaces` legs.
    pub fn straight(from: Cell, joint: Leg, replaces: usize) -> Self {
        Self { corner: from, joint, replaces: replaces as u8 }
    }

    /// The cell that it leads to first from `from`.
    pub fn first_cell(self, from: Cell) -> Cell {
        let towards = if self.corner == from { self.joint.to } else { self.corner };
        if towards == from { from } else { from.step(Dir::between(from, towards)) }
    }
}

impl Course {
    /// Begins the path with a step to `to`, and goes on as `rejoin` says.
    pub(super) fn rejoin(
        &mut self,
        to: Cell,
        Rejoin { corner, joint, replaces }: Rejoin,
        loss: i64,
    ) {
        let (mut front, mut len) = ([joint; 3], 0);
        for (cell, needed) in [(to, to != corner && to != joint.to), (corner, corner != joint.to)] {
            if needed {
                front[len] = Leg::walk(cell);
                len += 1;
            }
        }
        self.replace(&front[..=len], replaces.into(), loss);
    }
}

#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub leg: Leg,
    /// What it adds to the cost of the unit's way.
    pub loss: i64,
    /// `None` if the move is on its path, or it has none to go back to.
    pub rejoin: Option<Rejoin>,
    /// The lowest is tried first.
    pub rank: i64,
}

impl Choice {
    #[inline]
    pub fn plain(leg: Leg) -> Self {
        Self { leg, loss: 0, rejoin: None, rank: 0 }
    }

    pub fn rejoining(to: Cell, loss: i64, rejoin: Rejoin) -> Self {
        Self { leg: Leg::walk(to), loss, rejoin: Some(rejoin), rank: 0 }
    }
}

/// A unit's moves: at most one in each direction, and a link.
#[derive(Clone)]
pub(super) struct Choices {
    pub list: [Choice; 9],
    pub count: usize,
    /// Whether a move was left out because its cell is taken for the rest of the tick.
    pub crowded: bool,
}

impl Choices {
    #[inline]
    pub fn new() -> Self {
        Self { list: [Choice::plain(Leg::walk(Cell::default())); 9], count: 0, crowded: false }
    }

    #[inline]
    pub fn clear(&mut self) {
        (self.count, self.crowded) = (0, false);
    }

    #[inline]
    pub fn add(&mut self, choice: Choice) {
        self.list[self.count] = choice;
        self.count += 1;
    }

    #[inline]
    pub fn retain(&mut self, keeps: impl Fn(&Choice) -> bool) {
        for nth in (0..self.count).rev() {
            if !keeps(&self.list[nth]) {
                self.list.copy_within(nth + 1..self.count, nth);
                self.count -= 1;
            }
        }
    }

    #[inline]
    pub fn sort(&mut self) {
        self.list[..self.count].sort_by_key(|choice| (choice.rank, choice.leg.to));
    }

    #[inline]
    pub fn all(&self) -> &[Choice] {
        &self.list[..self.count]
    }
}

/// How hard a unit pushes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Force {
    Nudge,
    /// The other must leave the pusher's path, even if that is its own too.
    Evict,
}

/// How things stand as a unit begins a step back.
#[derive(Clone, Copy)]
pub(super) struct Retreat {
    pub from: Cell,
    /// Its next cell, and the unit that is there.
    pub ahead: Cell,
    pub other: UnitId,
    /// Whether the other is at a junction, which makes this step the last.
    pub at_junction: bool,
}

/// Which moves a unit tries, pushing whoever is in their way.
#[derive(Clone, Copy)]
pub(super) enum Options {
    /// The next move of its path. If that fails, it goes on to the best ones.
    Next(Leg),
    /// All that are better than waiting, which counts as `extra` dearer than it is.
    Best { extra: u64 },
    /// Any that backs out of a passage.
    Back(Retreat),
}

/// How a turn begins.
pub(super) enum Opening {
    /// It is over, and nobody was pushed.
    Over(Outcome),
    Try(Options, Force),
}

/// What came of a turn, or of an attempt to clear some cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Done,
    /// Others are in the way for now.
    Held,
    /// Only walls and the pushers are in the way, so pushing will never help.
    DeadEnd,
}

impl Outcome {
    /// What it means if each of `choices` meets a dead end.
    pub fn of_no_move(choices: &Choices) -> Self {
        if choices.crowded { Self::Held } else { Self::DeadEnd }
    }
}
