//! Carrying out an agent's forgetting, and keeping the list of the gates that it spares.

use crate::base::handle::{AgentId, GateId};
use crate::rules::EventKind;
use crate::world::World;
use crate::world::planner::Forgetting;

impl World {
    /// Drops an agent's old beliefs before it plans.
    pub(in crate::world) fn forget_early(&mut self, id: AgentId) {
        let before = self.schedule.clock().stale_before(self.agents[id].traits.memory);
        self.forget_gates(id, Forgetting::early(before));
    }

    pub(super) fn forget_gates(&mut self, id: AgentId, which: Forgetting) {
        let found_shut = std::mem::take(&mut self.agents[id].errand.found_shut);
        let dropped =
            self.forget_where(self.agents[id].beliefs, false, |mind, topic, shut, time| {
                which.takes(mind, &found_shut, topic, shut, time)
            });
        self.agents[id].errand.found_shut = found_shut;
        if dropped {
            self.emit(id, EventKind::Forgot, None, None);
        }
    }

    pub(super) fn note_found_shut(&mut self, id: AgentId, gate: GateId) {
        let agent = &mut self.agents[id];
        if let Err(place) = agent.errand.found_shut.binary_search(&gate) {
            agent.errand.found_shut.insert(place, gate);
            *self.minds[agent.beliefs].spared.entry(gate).or_default() += 1;
        }
    }

    pub(super) fn clear_found_shut(&mut self, id: AgentId) {
        self.spare(id, -1);
        self.agents[id].errand.found_shut.clear();
    }

    /// Counts the gates that an agent has found shut into (1) or out of (-1) its set's spared ones.
    pub(in crate::world) fn spare(&mut self, id: AgentId, change: i32) {
        let agent = &self.agents[id];
        let spared = &mut self.minds[agent.beliefs].spared;
        for &gate in &agent.errand.found_shut {
            match spared.get(&gate).copied().unwrap_or(0).saturating_add_signed(change) {
                0 => spared.remove(&gate),
                count => spared.insert(gate, count),
            };
        }
    }
}
