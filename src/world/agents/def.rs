//! Perceptions, targets, and the shorter ways to write an agent's def or its order.

use crate::codec::persist;
use crate::handle::AgentId;
use crate::terrain::Tile;
use crate::types::{AgentDef, Effort, Order, Status};

/// How an agent turns truth into belief. It always notices a gate that it bumps into.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Perception {
    /// All that is in line of sight within this many tiles (Euclidean, inclusive).
    Sight(f32),
    /// All within this many regions, through open borders. 1 is its own region.
    Regions(u32),
    /// Only what the host shows it with [`World::perceive`](crate::World::perceive).
    Host,
    /// Everything, always: it plans under the truth, like any other pathfinder's agent.
    Omniscient,
}
persist!(enum Perception { 0 => Sight(range), 1 => Regions(radius), 2 => Host, 3 => Omniscient });

impl AgentDef {
    /// The ticks that an agent's [`memory`](field@Self::memory) lasts unless it is set.
    pub const DEFAULT_MEMORY: u64 = 600;
    /// The [`memory`](field@Self::memory) of an agent that never forgets.
    pub const UNLIMITED: u64 = u64::MAX;

    /// The same, seeing `range` tiles.
    #[must_use]
    pub fn sight(self, range: f32) -> Self {
        self.perception(Perception::Sight(range))
    }
}

/// What an order is about.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Target {
    /// Go to this tile.
    Tile(Tile),
    /// Go to whichever of these tiles is cheapest to reach.
    AnyOf(Vec<Tile>),
    /// Go to where this agent was last seen, and again whenever it is seen elsewhere.
    Chase(AgentId),
    /// Get away from where this agent was last seen.
    Flee(AgentId),
}

impl Order {
    /// How far a fleeing agent wants its hunter to have to walk, unless its order says otherwise.
    pub const SAFE_DISTANCE: u32 = 24;

    /// An order about `target`.
    pub fn new(target: Target) -> Self {
        let within = if matches!(target, Target::Flee(_)) { Self::SAFE_DISTANCE } else { 0 };
        Self::plain(target).within(within)
    }

    /// Go to a tile.
    pub fn go_to(tile: impl Into<Tile>) -> Self {
        Self::new(Target::Tile(tile.into()))
    }

    /// Go to the cheapest of several tiles.
    pub fn go_to_any(tiles: impl IntoIterator<Item = impl Into<Tile>>) -> Self {
        Self::new(Target::AnyOf(tiles.into_iter().map(Into::into).collect()))
    }

    /// Chase an agent.
    pub fn chase(quarry: AgentId) -> Self {
        Self::new(Target::Chase(quarry))
    }

    /// Flee from an agent.
    pub fn flee(hunter: AgentId) -> Self {
        Self::new(Target::Flee(hunter))
    }
}

impl Status {
    /// Whether the agent is still trying to get somewhere: it is `Moving` or `Blocked`.
    pub fn is_under_way(self) -> bool {
        matches!(self, Self::Moving | Self::Blocked)
    }

    /// The event that tells of an agent's stopping in this status.
    pub(in crate::world) fn event(self) -> Option<crate::EventKind> {
        use crate::EventKind;
        match self {
            Self::Idle | Self::Moving => None,
            Self::Arrived => Some(EventKind::Arrived),
            Self::Partial => Some(EventKind::Partial),
            Self::Unreachable => Some(EventKind::Unreachable),
            Self::GaveUp => Some(EventKind::GaveUp),
            Self::Blocked => Some(EventKind::Blocked),
            Self::Cornered => Some(EventKind::Cornered),
            Self::Lost => Some(EventKind::Lost),
        }
    }
}

persist!(struct Effort { plans, searches, expansions, gate_expansions, peak_open });
