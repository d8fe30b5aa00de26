//! What older saves meant otherwise. `tests/frozen` has a save of each version.

use super::World;
use super::agents::Agent;
use super::step::Schedule;
use crate::rules::{PlanStatus, Status};

/// Version 1 kept no history of the clock, so the default memory counts from the save.
pub(super) fn schedule_from_1(mut schedule: Schedule) -> Schedule {
    if schedule.clock.is_some() {
        schedule.clock_history.restart(schedule.tick, schedule.clock);
    }
    schedule
}

/// Version 1 had no value for "not set", so its default of 30 plans becomes that. Its default of
/// an unlimited memory is saved as a memory that is not set already.
pub(super) fn agent_from_1(mut agent: Agent) -> Agent {
    if agent.traits.max_plans == 30 {
        (agent.traits.max_plans, agent.errand.forced) = (0, 0);
    }
    // Its path may end behind a wall from its goal.
    agent.noted.changed |= agent.errand.within > 0 && agent.order_status() == Status::Moving;
    // It may have stopped where today's rules give it a way.
    let has_stopped = matches!(agent.order_status(), Status::Partial | Status::Unreachable);
    agent.noted.changed |= has_stopped && agent.course.status() != PlanStatus::Complete;
    agent
}

impl World {
    /// In version 1 nobody waited to look again, so the waits begin on loading.
    pub(super) fn begin_waits_from_1(&mut self) {
        for id in self.agents().collect::<Vec<_>>() {
            self.note_rest(id, self.agents[id].order_status());
        }
    }
}
