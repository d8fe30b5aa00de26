//! What a search is asked, and what it answers.

use super::Leg;
use crate::base::handle::GateId;
use crate::base::squares::Shift;
use crate::rules::{Mode, PlanStatus, Reason};

/// What stops a move: a gate, or with `None` a wall.
pub(crate) type Blocked = Option<GateId>;

/// How near its goal a character must come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Arrival {
    pub within: u32,
    pub through_walls: bool,
    /// If above 0, the range counts from the character's square to one of this side at the goal.
    /// Otherwise it counts from its position to the goal.
    pub body: u8,
    /// Where in the first goal's place a body is to end.
    pub shift: Shift,
}

impl std::fmt::Display for Reason {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::GoalBlocked => "the goal is blocked",
            Self::NoWay => "no way leads to the goal",
            Self::WalledIn => "the character is walled in",
            Self::StartOffMesh => "the start is off the mesh",
            Self::GoalOffMesh => "the goal is off the mesh",
        })
    }
}

/// How much of an answer is wanted.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    /// Only whether there is a way.
    Reach,
    /// The gates that it passes.
    Route,
    #[default]
    Fast,
    Exact,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Ask<P> {
    pub from: P,
    /// Where in that place a body is.
    pub shift: Shift,
    pub arrival: Arrival,
    pub partial: bool,
    pub depth: Depth,
}

impl From<Mode> for Depth {
    fn from(mode: Mode) -> Self {
        if mode == Mode::Exact { Self::Exact } else { Self::Fast }
    }
}

/// What a search says of its path.
#[derive(Clone, Copy, Default)]
pub(crate) struct Found {
    pub status: PlanStatus,
    pub reason: Option<Reason>,
    pub cost: u64,
}

/// How a search has gone, its path aside.
#[derive(Clone, Copy)]
pub(crate) struct Answer {
    pub found: Found,
    /// What a budget counts: the expansions, and all else that it has taken.
    pub work: u64,
    pub expansions: u64,
    /// How many of them were nodes of the gate graph.
    pub gate_expansions: u64,
    pub peak_open: usize,
}

/// A place that a spreading cost has reached.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reached<P> {
    /// The move that ends on it.
    pub leg: Leg<P>,
    pub cost: u64,
    /// The index in the list of the entry before it on the way.
    pub parent: Option<u32>,
}
