//! What the host says about an agent, and what it can read back.

use crate::codec::persist;
use crate::cost::Cost;
use crate::graph::Key;
use crate::handle::{AgentId, BeliefsId, ClassId, GateId, ProfileId};
use crate::search::Disposition;
use crate::setters::setters;
use crate::terrain::Tile;
use crate::world::Mode;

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

/// Who moves an agent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Drive {
    /// [`World::step`](crate::World::step), a tile at a time.
    #[default]
    Stepped,
    /// The host, with [`World::set_position`](crate::World::set_position) or
    /// [`World::advance`](crate::World::advance).
    Host,
}
persist!(enum Drive { 0 => Stepped, 1 => Host });

/// An agent, for [`World::add_agent`](crate::World::add_agent).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AgentDef {
    /// Its tile: the top left one, if it is large.
    pub at: Tile,
    /// Who moves it. Default the library.
    pub drive: Drive,
    /// How it perceives. Default sight to 8 tiles.
    pub perception: Perception,
    /// The width of its cone of sight, in degrees. Default 360.
    pub view_angle: f32,
    /// Where it looks, with y growing downwards. Moving turns it, unless the host reports its
    /// position. Default east.
    pub facing: [f32; 2],
    /// The belief set that it shares with its team. By default it gets one of its own.
    pub beliefs: Option<BeliefsId>,
    /// How long it trusts that a gate is shut. When a plan fails, older beliefs are dropped, and
    /// with no way left it waits this long before it goes to look again. If set, it is by the
    /// world's clock, and [`Self::UNLIMITED`] never forgets. By default it is
    /// [`Self::DEFAULT_MEMORY`] ticks, whatever the clock.
    pub memory: Option<u64>,
    /// If plans still fail, the window shrinks down to this. By default it stays at `memory`.
    pub min_memory: Option<u64>,
    /// Whether old beliefs are dropped before every plan, not only after one fails.
    pub forgets_early: bool,
    /// If above 0, it gives up for good rather than make more plans than this for one order,
    /// counting the first and those that a gate forced. By default it is 0: the agent gives up
    /// once gates that had stopped it before have done so 30 times, and tries again later.
    pub max_plans: u32,
    /// Fast or exact plans. Default fast.
    pub mode: Mode,
    /// How it moves.
    pub class: Option<ClassId>,
    /// Its tastes.
    pub profile: Option<ProfileId>,
    /// How it feels about gates that it knows nothing of.
    pub disposition: Disposition,
    /// What the disposition adds for a gate, in tiles. Default 10.
    pub surcharge: f32,
    /// The keys that it holds.
    pub keys: Vec<Key>,
    /// Whether others remember where they saw it. Being chased or fled from sets this.
    pub watched: bool,
    /// Whether it waits for [`World::resume`](crate::World::resume) before it opens a door or
    /// takes a link, so that the host can play an animation.
    pub waits_at_gates: bool,
    /// For a stepped agent: steps a tick, from 0, which holds it still, to 1. Default 1.
    pub pace: f32,
    /// For [`World::advance`](crate::World::advance): tiles for each unit of time. Default 4.
    pub speed: f32,
    /// For an agent that the host moves: how near it must come to a waypoint, in tiles. Default 0.25.
    pub arrival_radius: f32,
    /// For an agent that the host moves: how far off its path it plans again, in tiles. Default 2.
    pub stray_distance: f32,
    /// Whether it takes up its tiles, so that other solid agents must go round or wait.
    pub solid: bool,
    /// For a solid agent: whether it stands its ground while idle, rather than giving way.
    pub holds: bool,
    /// For a solid agent: for how many ticks others may hold it up before it says so. Default 100.
    pub patience: u32,
    /// The host's own 64 bits, which events return and saves keep.
    pub user_data: u64,
}

setters!(AgentDef {
    drive: Drive, perception: Perception, view_angle: f32, facing: [f32; 2], forgets_early: bool,
    max_plans: u32, mode: Mode, disposition: Disposition, surcharge: f32, keys: Vec<Key>,
    watched: bool, waits_at_gates: bool, pace: f32, speed: f32, arrival_radius: f32,
    stray_distance: f32, solid: bool, holds: bool, patience: u32, user_data: u64,
} some { beliefs: BeliefsId, memory: u64, min_memory: u64, class: ClassId, profile: ProfileId });

impl AgentDef {
    /// The ticks that an agent's [`memory`](field@Self::memory) lasts unless it is set.
    pub const DEFAULT_MEMORY: u64 = 600;
    /// The [`memory`](field@Self::memory) of an agent that never forgets.
    pub const UNLIMITED: u64 = u64::MAX;

    /// An agent on tile `at`, with every default.
    pub fn new(at: impl Into<Tile>) -> Self {
        Self {
            at: at.into(),
            drive: Drive::Stepped,
            perception: Perception::Sight(8.0),
            view_angle: 360.0,
            facing: [1.0, 0.0],
            beliefs: None,
            memory: None,
            min_memory: None,
            forgets_early: false,
            max_plans: 0,
            mode: Mode::Fast,
            class: None,
            profile: None,
            disposition: Disposition::Optimist,
            surcharge: crate::world::query::SURCHARGE,
            keys: Vec::new(),
            watched: false,
            waits_at_gates: false,
            pace: 1.0,
            speed: 4.0,
            arrival_radius: 0.25,
            stray_distance: 2.0,
            solid: false,
            holds: false,
            patience: 100,
            user_data: 0,
        }
    }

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

/// What an agent is told to do, with [`World::order`](crate::World::order).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Order {
    /// Where to go.
    pub target: Target,
    /// Any tile within this many steps of the goal or the quarry will do, if that is in line of
    /// sight from there. For fleeing, how far the hunter must have to walk for the agent to be
    /// safe. Default 0, and 24 for fleeing.
    pub within: u32,
    /// Whether `within` ignores walls and shut doors. A chaser must still perceive its quarry.
    pub through_walls: bool,
    /// With no way to the goal, whether to go as near as there is one.
    pub partial: bool,
}
setters!(Order { within: u32, through_walls: bool, partial: bool });

impl Order {
    /// How far a fleeing agent wants its hunter to have to walk, unless its order says otherwise.
    pub const SAFE_DISTANCE: u32 = 24;

    /// An order about `target`.
    pub fn new(target: Target) -> Self {
        let within = if matches!(target, Target::Flee(_)) { Self::SAFE_DISTANCE } else { 0 };
        Self { target, within, through_walls: false, partial: false }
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

/// How an agent's order stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// It has no order, or nobody to flee from yet.
    #[default]
    Idle,
    /// It is under way, or about to plan.
    Moving,
    /// It has reached its goal, its quarry, or safety.
    Arrived,
    /// It has stopped as near as it could get.
    Partial,
    /// It knows no way. It sets off again when it learns that a gate is open, and goes to look
    /// after a wait as long as its memory, which doubles each time.
    Unreachable,
    /// The same gates keep stopping it, and it tries again after a wait. Or it has used up its
    /// `max_plans`, which is final.
    GaveUp,
    /// Other units have held it up past its patience. It keeps trying, and is `Moving` again
    /// once it gets further.
    Blocked,
    /// It is fleeing, and has no way out.
    Cornered,
    /// It is chasing, and the quarry is not where it was last seen.
    Lost,
}
persist!(enum Status {
    0 => Idle, 1 => Moving, 2 => Arrived, 3 => Partial, 4 => Unreachable, 5 => GaveUp,
    6 => Blocked, 7 => Cornered, 8 => Lost,
});

impl Status {
    /// Whether the agent is still trying to get somewhere: it is `Moving` or `Blocked`.
    pub fn is_under_way(self) -> bool {
        matches!(self, Self::Moving | Self::Blocked)
    }

    /// Its name in scene output, such as `gave_up`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Moving => "moving",
            _ => self.event().map_or("", crate::EventKind::name),
        }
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

/// The planning that an agent has done for its current order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// How often it planned, whether or not it found a way or changed its path.
    pub plans: u64,
    /// How many searches that took. Forgetting adds to them.
    pub searches: u64,
    /// Nodes expanded in all.
    pub expansions: u64,
    /// Nodes expanded in the gate graph: the paper's measure.
    pub gate_expansions: u64,
    /// The longest that an open list grew.
    pub peak_open: u64,
}
persist!(struct Effort { plans, searches, expansions, gate_expansions, peak_open });

/// How an agent is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct AgentInfo {
    /// Its tile.
    pub at: Tile,
    /// Its centre in the host's coordinates. For a slow stepped agent it lies between two tiles.
    pub position: [f32; 2],
    /// The tile that it last stepped from.
    pub previous: Tile,
    /// How far it has come from `previous` to `at`, from 0 to 1, for the host to animate.
    pub progress: f32,
    /// Where it looks, with y growing downwards.
    pub facing: [f32; 2],
    /// How its order stands.
    pub status: Status,
    /// All that it has walked, at its own prices.
    pub walked: Cost,
    /// What the rest of its path costs, as far as it knows.
    pub remaining: Cost,
    /// Its belief set.
    pub beliefs: BeliefsId,
    /// The gate at which it waits for [`World::resume`](crate::World::resume).
    pub waiting_at: Option<GateId>,
    /// The planning done for its current order.
    pub effort: Effort,
    /// The host's own 64 bits.
    pub user_data: u64,
}
