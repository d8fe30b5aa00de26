//! Agents: BGCA*, from Aversa and Vassos, *Belief-Driven Pathfinding Through Personalized Map
//! Abstraction*. In each tick an agent perceives (`perceive`), checks its path against what it now
//! believes (`review`), plans if it must (`planner`), and moves (`walk`, or `host`).

mod api;
mod chase;
mod course;
mod def;
mod destination;
mod flee;
mod forget;
mod host;
mod orders;
pub(super) mod perceive;
mod planning;
mod pursuit;
mod retry;
pub(super) mod review;
mod traits;
mod walk;

pub(super) use course::Course;

use super::World;
use super::frame::Point;
use super::minds::ChangeCounts;
use super::query::{Mindset, Walker};
use crate::base::codec::persist;
use crate::base::cost::ONE;
use crate::base::handle::{AgentId, BeliefsId, GateId};
use crate::rules::{Drive, Effort, Key, Mode, Perception, Status};
use crate::search::{Arrival, Leg, Outlook};
use crate::terrain::{Cell, Dir};

/// What the host chose for an agent. Lengths and rates have 16 fractional bits.
#[derive(Clone, Debug)]
#[repr(C)] // See `Agent`.
pub(super) struct Traits {
    /// The square of its range of sight, in whole tiles.
    pub sight: u64,
    pub user_data: u64,
    pub perception: Perception,
    pub view_angle: f32,
    pub view_cosine: i32,
    pub max_plans: u32,
    pub speed: u32,
    pub arrival_radius: u32,
    pub stray_distance: u32,
    pub mode: Mode,
    pub forgets_early: bool,
    pub watched: bool,
    pub waits_at_gates: bool,
    /// An arena marks an empty slot in this, so every use of an agent reads it.
    pub memory: Option<u64>,
    pub min_memory: Option<u64>,
    pub patience: u32,
    pub pace: u32,
    pub drive: Drive,
    pub solid: bool,
    pub holds: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Aim {
    #[default]
    None,
    Cell(Cell),
    AnyOf(Vec<Cell>),
    Chase(AgentId),
    Flee(AgentId),
}
persist!(enum Aim { 0 => None, 1 => Cell(cell), 2 => AnyOf(cells), 3 => Chase(it), 4 => Flee(it) });

/// Why an agent wants a plan, from the least pressing reason to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    /// An object has moved. It changes course only for a clear gain, and not to and fro.
    Taste,
    /// There may be a better way. It keeps its path if there is none.
    Hope,
    /// A door on its path turns out to cost more.
    Toll,
    /// Its quarry has moved.
    Follow,
    /// It has no path that it can walk.
    Path,
}
persist!(enum Need { 0 => Taste, 1 => Hope, 2 => Toll, 3 => Follow, 4 => Path });

/// The current order, and how it has gone.
#[derive(Clone, Debug, Default)]
#[repr(C)] // See `Agent`.
pub(super) struct Errand {
    pub aim: Aim,
    pub within: u32,
    pub through_walls: bool,
    pub partial: bool,
    /// See [`Arrival::body`].
    pub body: u8,
    /// Whether it is getting out of a wall by a longer way, since the shortest leads nowhere.
    pub takes_any_exit: bool,
    /// The plans that count towards giving up.
    pub forced: u32,
    /// The gates that it has perceived shut, or that have stopped it. Sorted.
    pub found_shut: Vec<GateId>,
    /// The doors on its path that it has just found shut and can open. They surprise it only if
    /// its next plan goes another way.
    pub tolls: Vec<GateId>,
    /// The goals of its list on which it has found other solid units. Sorted.
    pub taken: Vec<Cell>,
    pub retry: retry::Retry,
    pub flight: flee::Flight,
    /// Whether its path only leads to a key or past a hunter, so that it plans again at the end.
    pub halfway: bool,
    /// How many moves the path had that it last changed to for an object's sake.
    pub swerve: Option<u32>,
    /// Whether it would change course again, once it has come far enough.
    pub tempted: bool,
    /// Where the quarry or the hunter was thought to be when it last planned.
    pub other_at: Option<Cell>,
    /// How many moves were added to the path to follow the quarry, since it was planned whole.
    pub drift: u32,
    pub effort: Effort,
}
persist!(struct Errand {
    aim, within, partial, forced, found_shut, swerve, tempted, other_at, drift, effort,
} since 2 { through_walls, tolls, retry, flight, halfway, taken, body, takes_any_exit }
where |it| it.within <= crate::base::limits::RANGE && u32::from(it.body) <= crate::base::limits::CLASS_SIZE);

impl Errand {
    #[inline]
    pub fn arrival(&self) -> Arrival {
        Arrival { within: self.within, through_walls: self.through_walls, body: self.body }
    }
}

/// The state of things against which an agent last checked its path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Noted {
    pub changes: ChangeCounts,
    pub profile: u64,
    /// Whether the host has changed the agent itself since.
    pub changed: bool,
}
persist!(struct Noted { changes, profile, changed });

/// A crowd's tick mostly waits for memory, so the fields are laid out by hand. All that a move
/// needs lies together, from `traits.memory` to `errand.within`.
#[derive(Clone, Debug)]
#[repr(C)]
pub(super) struct Agent {
    pub traits: Traits,
    /// How much of its last step it has finished.
    pub progress: u32,
    pub status: Status,
    /// Set while it waits in the planning queue.
    pub need: Option<Need>,
    /// Whether the host has let it pass the next gate.
    pub resumed: bool,
    /// Whether it perceived its quarry or hunter in this tick.
    pub sees_other: bool,
    pub at: Cell,
    pub previous: Cell,
    pub crowd_state: super::crowd::CrowdState,
    pub course: Course,
    pub facing: (i32, i32),
    pub walked: u64,
    pub waiting_at: Option<GateId>,
    pub walker: Walker,
    pub errand: Errand,
    /// Exactly where it is, if the host moves it.
    pub point: Point,
    pub beliefs: BeliefsId,
    /// Sorted.
    pub keys: Vec<Key>,
    /// The expansions that its next plan may take, once one has run out.
    pub allowance: u64,
    pub noted: Noted,
    /// The gates that it has just found shut, against its beliefs.
    pub shocks: Vec<GateId>,
    /// The agents that it has perceived lately, each with the last tick in which it did. Sorted.
    pub in_view: Vec<(AgentId, u64)>,
}
persist!(struct Agent {
    at, previous, point, progress, facing, beliefs, walker, keys, traits, status, errand, course,
    need, allowance, noted, shocks, sees_other, in_view, waiting_at, resumed, walked, crowd_state,
} migrate 2 => super::migrate::agent_from_1, where |it| {
    u64::from(it.progress) < 2 * ONE
        && (it.traits.drive == Drive::Host || it.course.cursor() == it.at)
        && it.facing.0.unsigned_abs().max(it.facing.1.unsigned_abs()) <= 1 << 16
});

impl Agent {
    #[inline]
    pub fn is_omniscient(&self) -> bool {
        self.traits.perception == Perception::Omniscient
    }

    /// Begins a step, with what the last one left over of its pace.
    #[inline]
    pub fn begin_step(&mut self, surplus: u32) {
        self.progress = (surplus + self.traits.pace).min(ONE as u32 + self.traits.pace - 1);
    }

    /// Turns it along a step. A link leaves it facing as it was.
    #[inline]
    pub fn face(&mut self, from: Cell, leg: Leg) {
        if leg.link().is_none() {
            let dir = Dir::between(from, leg.to);
            self.facing = (dir.dx() << 16, dir.dy() << 16);
        }
    }

    /// The cells that its order sends it to, if it takes the other agent to be at `other_at`.
    #[inline]
    pub fn goals(&self, other_at: Option<Cell>) -> impl Iterator<Item = Cell> {
        let (fixed, quarry) = match &self.errand.aim {
            Aim::Cell(cell) => (std::slice::from_ref(cell), None),
            Aim::AnyOf(cells) => (&cells[..], None),
            Aim::Chase(_) => (&[][..], other_at),
            Aim::None | Aim::Flee(_) => (&[][..], None),
        };
        fixed.iter().copied().chain(quarry)
    }

    /// The agent that it chases or flees from.
    #[inline]
    pub fn other(&self) -> Option<AgentId> {
        if let Aim::Chase(other) | Aim::Flee(other) = self.errand.aim { Some(other) } else { None }
    }
}

impl World {
    #[inline]
    pub(super) fn mindset_of(&self, agent: &Agent) -> Mindset<'_> {
        if agent.is_omniscient() {
            Mindset::Truth
        } else {
            Mindset::Beliefs(&self.minds[agent.beliefs].set)
        }
    }

    /// All that an agent knows.
    #[inline]
    pub(super) fn agent_outlook<'a>(&'a self, agent: &'a Agent) -> Outlook<'a> {
        let outlook = self.outlook(self.mindset_of(agent), &agent.walker, &agent.keys);
        Outlook { takes_any_exit: agent.errand.takes_any_exit, ..outlook }
    }

    #[inline]
    pub(super) fn size_of(&self, agent: &Agent) -> i32 {
        self.graph(agent.walker.class).class.size
    }

    /// Puts an agent into the planning queue.
    pub(super) fn request_plan(&mut self, id: AgentId, need: Need) {
        let agent = &mut self.agents[id];
        if agent.need.is_none() {
            self.schedule.queue.push_back(id);
        }
        agent.need = agent.need.max(Some(need));
        if need == Need::Path {
            agent.course.abandon();
            (agent.waiting_at, agent.resumed) = (None, false);
        }
    }

    /// Stops an agent, and says so unless that is no news.
    pub(super) fn stop_in(&mut self, id: AgentId, status: Status) {
        let agent = &mut self.agents[id];
        agent.course.abandon();
        agent.waiting_at = None;
        if std::mem::replace(&mut agent.status, status) != status {
            status.event().into_iter().for_each(|kind| _ = self.emit(id, kind, None, None));
        }
        if matches!(status, Status::Arrived | Status::GaveUp) {
            self.clear_found_shut(id);
        }
        self.note_rest(id, status);
    }
}
