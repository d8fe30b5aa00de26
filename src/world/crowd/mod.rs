//! Crowds of solid agents. Each keeps its own belief-driven path, values its neighbouring cells by
//! that path (`choices`), and settles conflicts by priority inheritance (`turn`). Where that is not
//! enough, a unit works out a script (`untangle`), and in the end it stands (`patience`, `unrest`).
//!
//! A move is only ever made onto cells that are empty at that moment, so no two units share a tile
//! or swap places, whatever else goes wrong.

mod aside;
mod bulk;
mod choices;
mod corridor;
mod detour;
mod floor;
mod gather;
mod lanes;
mod order;
mod patience;
mod places;
mod reroute;
mod script;
mod turn;
mod unrest;
mod untangle;
mod vigil;
pub(super) mod warm;

pub(super) use script::Scripts;

use super::World;
use super::agents::{Agent, Aim};
use crate::base::codec::persist;
use crate::base::handle::{AgentId, Handle};
use crate::base::limits;
use crate::base::rng::Lookup;
use crate::rules::{Drive, PlanStatus, Status};
use crate::search::Scratch;
use crate::terrain::{Cell, Dir};

/// Room in a path for the legs that stepping aside adds, so that a steady tick allocates nothing.
const SPARE_LEGS: usize = 8;

/// A solid agent's dealings with others during its current order.
#[derive(Clone, Debug, Default)]
#[repr(C)] // What `enlist` reads comes first: see `Agent`.
pub(super) struct CrowdState {
    /// The tick of its order, or of its last giving way or getting back. The earlier goes first.
    since: u64,
    /// The held cell that it makes a long detour round, or that it has settled short of.
    awaits: Option<Cell>,
    /// For how many more ticks it waits for the slower unit that draws it out.
    drawn: u32,
    /// How far the order sends it, in half octaves from 1. Of equally old orders, the longer goes
    /// first: it has the least time to lose.
    length: u8,
    /// While it gives way and goes back: the status in which it was resting.
    resting: Option<Status>,
    /// Whether it is backing out of a dead end, to let out the unit in front.
    backing: bool,
    /// Whether it was sent again to where it had settled, and has yet to see if it should stay.
    stays: bool,
    /// Its turns since it last got further than ever.
    held: u32,
    /// The values that it has learned while it waits for a plan.
    learned: Vec<(Cell, u64)>,
    /// Its turns in a row behind a unit that is going nowhere.
    stalled: u32,
    /// What the rest of its path will cost when it next picks a lane.
    lane: u64,
    /// The ground that it has lost and not yet made up.
    setback: u64,
    /// The ground that it has lost since it last thought of a new plan.
    strayed: u64,
    /// How often it has lost enough to think of that.
    strays: u32,
    /// For how many more moves its path leads round units that stand their ground.
    detour: u32,
    /// How many times in a row it has lost its place to one that was only going back to its own.
    bouts: u32,
    /// While it is blocked: its vain attempts since it last stood.
    fidgets: u32,
    /// While it is blocked: for how many more turns it only takes a step that is free.
    stands: u32,
    /// How often it has looked for a script since it last got further than ever.
    looks: u32,
    /// How many of those looks have found one.
    scripts: u8,
    /// How often it has set off for somewhere else, with no place free near it.
    approaches: u8,
    vigil: vigil::Vigil,
    unrest: unrest::Unrest,
}
persist!(struct CrowdState {
    since, length, resting, held, stalled, setback, strayed, detour, backing, drawn, bouts, fidgets, stands,
    awaits, learned, lane, strays,
} since 2 { stays, looks, scripts, approaches, unrest, vigil } where |it| {
    let costs = it.learned.iter().map(|entry| entry.1).chain([it.setback, it.strayed]);
    costs.max() < Some(1 << 60) && !matches!(it.resting, Some(Status::Moving | Status::Blocked))
});

/// How a unit stands in this tick.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Phase {
    /// It has not had its turn, and can be pushed.
    #[default]
    Ready,
    /// It stands its ground.
    Holding,
    /// It is in its turn, waiting for those that it pushes.
    Pushing,
    /// It has stepped, or is still on its way from its previous tile.
    Moved,
    Stayed,
}

impl Phase {
    /// Whether a script may still move the unit in this tick.
    #[inline]
    fn can_step(self) -> bool {
        matches!(self, Self::Ready | Self::Holding)
    }
}

/// What others need to know of a unit in this tick. It is small, so that they seldom wait for it.
#[derive(Clone, Copy, Default)]
struct Turn {
    phase: Phase,
    /// The diagonal step that it is making, if it has moved.
    diagonal: Option<Dir>,
    /// What its last step left over of its pace.
    surplus: u16,
    size: u8,
    /// Whether its memory has been fetched. No result depends on it.
    warm: bool,
    /// The bits of its handle.
    id: u64,
}

/// The direction from one cell to the other, if that is a diagonal step.
#[inline]
fn diagonal(from: Cell, to: Cell) -> Option<Dir> {
    (from.gaps(to) == (1, 1)).then(|| Dir::between(from, to))
}

/// What follows from the agents, and the working memory of a tick.
#[derive(Clone, Default)]
pub(super) struct Crowd {
    floor: floor::Floor,
    /// The solid agents that the host moves.
    hosted: std::collections::BTreeSet<AgentId>,
    /// By slot.
    turns: Vec<Turn>,
    /// Priorities and slots of those under an order, and then of those who go back to their places.
    queues: [order::Queue; 2],
    /// How many units have settled round each goal.
    gathered: Lookup<u32, u32>,
    /// The expansions that detours may still take in this tick.
    allowance: u64,
    /// The units that watch a held cell.
    awaiting: Vec<AgentId>,
    /// The units that look for a free place in this tick, and the places that they have found.
    placeless: Vec<AgentId>,
    claimed: Vec<Cell>,
    places: places::Places,
    sketch: aside::Sketch,
    /// Counts moves, to tell whether a turn made any.
    steps: u32,
    /// Whether the unit whose turn it is only wants its place back.
    quarrelling: bool,
    /// That unit's count of meetings.
    meetings: u32,
}

impl Agent {
    /// Whether the crowd moves it.
    #[inline]
    pub(super) fn is_crowded(&self) -> bool {
        self.traits.solid && self.traits.drive == Drive::Stepped
    }

    /// How its order stands. Giving way makes an agent `Moving`, and does not change this.
    #[inline]
    pub(super) fn order_status(&self) -> Status {
        match self.crowd_state.resting.unwrap_or(self.status) {
            Status::Blocked => Status::Moving,
            status => status,
        }
    }

    /// Whether it was resting, and has been pushed off its place. Nobody reviews it meanwhile.
    #[inline]
    pub(super) fn is_giving_way(&self) -> bool {
        self.crowd_state.resting.is_some()
    }

    #[inline]
    fn is_at_rest(&self) -> bool {
        !matches!(self.status, Status::Moving | Status::Blocked)
    }

    /// Whether it is so close to a fixed goal that it may have arrived.
    #[inline]
    fn may_be_there(&self) -> bool {
        let is_close = |&goal| self.at.gaps(goal).0 < self.errand.within + limits::CLASS_SIZE;
        match &self.errand.aim {
            Aim::Cell(goal) => is_close(goal),
            Aim::AnyOf(goals) => goals.iter().any(is_close),
            _ => false,
        }
    }

    /// Whether other units are all that has kept it from its goal, and it has stopped for that.
    pub(super) fn has_settled_short(&self) -> bool {
        self.is_crowded()
            && self.order_status() == Status::Partial
            && self.course.status() == PlanStatus::Complete
    }

    /// Lets it stay where it is under its new order, unless its goal has come free.
    pub(super) fn keep_place(&mut self) {
        self.crowd_state.stays = true;
    }

    /// Its place in the order of turns. That must not change during an order.
    #[inline]
    fn rank(&mut self) -> u64 {
        if self.crowd_state.length == 0 {
            let gap = self.fixed_goal().map_or(0, |goal| self.at.square_distance(goal));
            self.crowd_state.length = 1 + (gap | 1).ilog2() as u8;
        }
        self.crowd_state.since << 6 | u64::from(!self.crowd_state.length & 63)
    }

    /// If it has given way, it rests where it is.
    pub(super) fn stay_here(&mut self) {
        if let Some(status) = self.crowd_state.resting.take() {
            self.status = status;
            self.course.abandon();
        }
    }

    /// Takes it out of the statuses that only the crowd can end.
    pub(super) fn leave_crowd(&mut self) {
        self.stay_here();
        self.status = self.order_status();
    }

    /// Starts afresh, for an order given in `tick`.
    pub(super) fn reset_crowd_state(&mut self, tick: u64) {
        self.stay_here();
        let mut learned = std::mem::take(&mut self.crowd_state.learned);
        learned.clear();
        let unrest = self.crowd_state.unrest.calmed();
        self.crowd_state = CrowdState { since: tick, learned, unrest, ..CrowdState::default() };
    }

    /// Forgets what only held for its last path, and makes room for one of `legs` legs.
    pub(super) fn change_path(&mut self, legs: usize) {
        if self.is_crowded() {
            self.course.make_room(legs + SPARE_LEGS);
        }
        self.crowd_state.learned.clear();
        self.crowd_state.lane = u64::MAX;
        self.crowd_state.stays &= legs > 0;
        (self.crowd_state.detour, self.crowd_state.backing, self.crowd_state.awaits) =
            (0, false, None);
    }
}

impl World {
    /// Enters a solid agent for this tick's moves. `surplus` is `None` while it is between tiles.
    #[inline]
    pub(super) fn enlist(&mut self, id: AgentId, surplus: Option<u32>) {
        if self.crowd.turns.len() <= id.slot() {
            self.crowd.turns.resize(self.agents.span(), Default::default());
        }
        let size = self.size_of(&self.agents[id]) as u8;
        let (agent, crowd) = (&mut self.agents[id], &mut self.crowd);
        let phase = match surplus {
            None if agent.traits.pace == 0 => Phase::Holding,
            None => Phase::Moved,
            Some(_) if agent.traits.holds && agent.is_at_rest() => Phase::Holding,
            Some(_) => Phase::Ready,
        };
        let diagonal = diagonal(agent.previous, agent.at).filter(|_| phase == Phase::Moved);
        crowd.turns[id.slot()] = Turn {
            phase,
            diagonal,
            surplus: surplus.unwrap_or(0) as u16,
            id: id.to_bits(),
            size,
            warm: false,
        };
        if agent.is_giving_way() {
            self.stepping.request_review();
        }
        if agent.crowd_state.awaits.is_some() {
            crowd.awaiting.push(id);
        }
        if agent.status == Status::Partial {
            crowd.count_in(agent);
            if agent.looks_for_place(id.slot(), self.schedule.tick) {
                crowd.placeless.push(id);
            }
        } else if agent.crowd_state.drawn > 0 {
            agent.crowd_state.drawn -= 1;
        } else if phase == Phase::Ready && !agent.is_at_rest() {
            let queue = &mut crowd.queues[usize::from(agent.crowd_state.resting.is_some())];
            queue.push(agent.rank(), id.slot(), agent.at);
        } else if self.schedule.any_pursuit
            && agent.status == Status::Arrived
            && agent.other().is_some()
            && agent.looks_for_place(id.slot(), self.schedule.tick)
        {
            crowd.placeless.push(id);
        }
    }

    /// Gives each enlisted agent its turn, in the order that `order` describes.
    pub(super) fn move_crowd(&mut self, scratch: &mut Scratch) {
        if !self.crowd.floor.exists() {
            return;
        }
        self.crowd.allowance = self.schedule.budget.unwrap_or(u64::MAX);
        self.mark_hosted(true);
        self.pay_for_scripts();
        self.notice_freed_cells();
        self.run_scripts(0, &mut scratch.view_memory);
        self.notice_freed_places(scratch);
        let mut queues = std::mem::take(&mut self.crowd.queues);
        for queue in &mut queues {
            for slots in queue.batches(self.schedule.tick) {
                self.warm_turns(slots.clone());
                for slot in slots {
                    if self.crowd.turns[slot].phase == Phase::Ready {
                        self.lead(self.unit(slot), scratch);
                    }
                }
            }
            queue.clear();
        }
        self.crowd.queues = queues;
        self.crowd.gathered.clear();
        self.crowd.floor.clear_reserved();
        self.mark_hosted(false);
    }

    /// The turn of a unit that nobody pushes.
    #[inline]
    fn lead(&mut self, id: AgentId, scratch: &mut Scratch) {
        let crowd_state = &self.agents[id].crowd_state;
        let is_routine =
            !(crowd_state.stays || crowd_state.unrest.stands() || crowd_state.is_tangled());
        if !is_routine && self.take_rare_turn(id, scratch) {
            return;
        }
        let Agent { crowd_state, status, .. } = &self.agents[id];
        self.crowd.quarrelling = crowd_state.resting.is_some() || crowd_state.bouts > 0;
        self.crowd.meetings = crowd_state.unrest.meetings;
        if *status == Status::Blocked {
            self.try_again(id, scratch);
        } else {
            self.take_turn(id, None, scratch);
        }
    }

    /// Lets a unit stay where it had settled, stand, or begin a script. Returns whether it did.
    #[cold]
    fn take_rare_turn(&mut self, id: AgentId, scratch: &mut Scratch) -> bool {
        (self.agents[id].crowd_state.stays && self.settle_again(id))
            || (self.agents[id].crowd_state.unrest.stands() && self.stand(id))
            || (self.agents[id].crowd_state.is_tangled() && self.untangle(id, scratch))
    }

    fn mark_hosted(&mut self, covered: bool) {
        let hosted = std::mem::take(&mut self.crowd.hosted);
        for &id in &hosted {
            let cells = self.footprint_of(id).cells();
            cells.for_each(|cell| self.crowd.floor.mark_hosted(cell, covered));
        }
        self.crowd.hosted = hosted;
    }

    /// The size of a unit, during the crowd's moves.
    #[inline]
    fn unit_size(&self, id: AgentId) -> i32 {
        self.crowd.turns[id.slot()].size.into()
    }

    #[inline]
    fn unit(&self, slot: usize) -> AgentId {
        AgentId::from_bits(self.crowd.turns[slot].id)
    }
}
