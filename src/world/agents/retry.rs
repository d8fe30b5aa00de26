//! Giving up, and trying again.
//!
//! An agent that is left with no way waits for as long as its memory, and then doubts all that it
//! does not see at that moment. Each wait is twice the last, so a way that stays shut costs ever less.

use super::{Agent, Need};
use crate::base::codec::persist;
use crate::base::handle::{AgentId, GateId};
use crate::rules::{AgentDef, GateState, PlanStatus, Status};
use crate::world::World;

/// Without a `max_plans`, an agent gives up at this many stops by gates that had stopped it before.
const REPEATS: u32 = 30;

#[derive(Clone, Copy, Debug)]
struct Moment {
    tick: u64,
    clock: u64,
}
persist!(struct Moment { tick, clock });

/// How an order has been thwarted.
#[derive(Clone, Debug, Default)]
pub(in crate::world) struct Retry {
    /// When its wait began, unless it has had a way since.
    waits_since: Option<Moment>,
    /// How many waits have run out.
    count: u8,
    /// Whether its next plan is a retry.
    on: bool,
    /// The gates that have forced a plan since the last retry. Sorted.
    stopped_by: Vec<GateId>,
}
persist!(struct Retry { waits_since, count, on, stopped_by });

impl Retry {
    pub fn is_on(&self) -> bool {
        self.on
    }

    /// Notes that the agent has planned, and whether it then has a way.
    pub fn note_plan(&mut self, has_way: bool) {
        self.on = false;
        self.waits_since.take_if(|_| has_way);
    }

    /// Notes that the clock has been set back to `now`.
    pub fn rewind(&mut self, now: u64) {
        self.waits_since.iter_mut().for_each(|since| since.clock = since.clock.min(now));
    }
}

impl Agent {
    /// Whether it has given up, and will try again.
    #[inline]
    pub(super) fn has_paused(&self) -> bool {
        self.status == Status::GaveUp
            && self.traits.max_plans == 0
            && self.traits.memory != Some(AgentDef::UNLIMITED)
    }
}

impl World {
    fn now(&self) -> Moment {
        Moment { tick: self.tick(), clock: self.clock() }
    }

    /// Notes that `gate` has forced a plan, and returns whether the agent gives up.
    pub(super) fn count_stop(&mut self, id: AgentId, gate: Option<GateId>) -> bool {
        let set = &self.minds[self.agents[id].beliefs].set;
        if let Some(gate) = gate.filter(|&it| self.believed(set, it) == GateState::Closed) {
            self.note_found_shut(id, gate);
        }
        let Agent { errand, traits, .. } = &mut self.agents[id];
        let stopped_by = &mut errand.retry.stopped_by;
        let repeats = gate.is_some_and(|gate| {
            stopped_by.binary_search(&gate).map_err(|place| stopped_by.insert(place, gate)).is_ok()
        });
        let is_set = traits.max_plans > 0;
        errand.forced = errand.forced.saturating_add((is_set || repeats).into());
        errand.forced >= if is_set { traits.max_plans } else { REPEATS }
    }

    /// Begins an agent's wait if it has stopped for want of a way, and otherwise ends its retries.
    pub(in crate::world) fn note_rest(&mut self, id: AgentId, status: Status) {
        let (now, agent) = (self.now(), &mut self.agents[id]);
        let retry = &mut agent.errand.retry;
        match status {
            // Other units are all that keeps it from its goal.
            Status::Partial if agent.course.status() == PlanStatus::Complete => {}
            Status::Partial | Status::Unreachable | Status::GaveUp | Status::Cornered => {
                retry.waits_since.get_or_insert(now);
            }
            Status::Moving | Status::Blocked => {}
            Status::Idle | Status::Arrived | Status::Lost => {
                (retry.waits_since, retry.count, retry.on) = (None, 0, false);
                retry.stopped_by.clear();
            }
        }
    }

    /// Whether an agent's wait is over.
    #[inline]
    pub(super) fn retry_is_due(&self, agent: &Agent) -> bool {
        let Some(since) = agent.errand.retry.waits_since else { return false };
        let (waited, first_wait) = match agent.traits.memory {
            None => (self.tick().saturating_sub(since.tick), AgentDef::DEFAULT_MEMORY),
            Some(AgentDef::UNLIMITED) => return false,
            Some(memory) => (self.clock().saturating_sub(since.clock), memory.max(1)),
        };
        let may_help = match agent.status {
            Status::GaveUp => agent.has_paused(),
            _ => !agent.is_omniscient() && self.knows_of_gates(agent),
        };
        waited.checked_shr(agent.errand.retry.count.into()) >= Some(first_wait)
            && may_help
            && agent.need.is_none()
            && !agent.is_giving_way()
    }

    /// Whether an agent knows of any gate that it could doubt. Unseen obstacles must not count.
    fn knows_of_gates(&self, agent: &Agent) -> bool {
        let (level, believed) = (self.level(), self.minds[agent.beliefs].set.things());
        level.closable_borders
            || level.doors.len() + level.links.len() > 0
            || believed.is_some_and(|things| !things.obstacles.is_empty())
    }

    /// Lets an agent plan once more, in doubt of its old beliefs. If that gives no better way, it
    /// goes on as it was, and says nothing.
    pub(super) fn begin_retry(&mut self, id: AgentId) {
        self.clear_found_shut(id);
        let (now, agent) = (self.now(), &mut self.agents[id]);
        let retry = &mut agent.errand.retry;
        (retry.waits_since, retry.count, retry.on) =
            (Some(now), retry.count.saturating_add(1), true);
        retry.stopped_by.clear();
        if agent.traits.max_plans == 0 {
            agent.errand.forced = 0;
        }
        let gave_up = agent.status == Status::GaveUp;
        if gave_up {
            agent.status = Status::Moving;
        }
        self.request_plan(id, if gave_up { Need::Path } else { Need::Hope });
    }
}
