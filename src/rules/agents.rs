//! Perceptions, targets, and the shorter ways to write an agent's def or its order.

use super::{AgentDef, Effort, EventKind, Order, Perception, Status, Target, Tile};
use crate::base::codec::persist;
use crate::base::handle::AgentId;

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
    #[inline]
    pub fn is_under_way(self) -> bool {
        matches!(self, Self::Moving | Self::Blocked)
    }

    /// The event that tells of an agent's stopping in this status.
    pub(crate) fn event(self) -> Option<EventKind> {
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

impl Effort {
    /// Adds what one more plan took.
    pub(crate) fn add_plan(&mut self, plan: Self) {
        self.plans = self.plans.wrapping_add(1);
        self.searches = self.searches.wrapping_add(plan.searches);
        self.expansions = self.expansions.wrapping_add(plan.expansions);
        self.gate_expansions = self.gate_expansions.wrapping_add(plan.gate_expansions);
        self.peak_open = self.peak_open.max(plan.peak_open);
    }
}
