//! What chasing and fleeing share. Both go by sightings alone: nobody knows where an unseen agent is.

use super::{Agent, Aim, Need};
use crate::base::handle::AgentId;
use crate::rules::Status;
use crate::terrain::Cell;
use crate::world::World;

impl World {
    /// Where an agent takes its quarry or hunter to be.
    pub(in crate::world) fn other_at(&self, agent: &Agent) -> Option<Cell> {
        let other = agent.other()?;
        match self.agents.find(other) {
            Some(real) if agent.is_omniscient() => Some(real.at),
            Some(_) => self.minds[agent.beliefs].set.whereabouts(other),
            None => agent.errand.other_at,
        }
    }

    /// Whether it has perceived that other itself, in this very tick.
    pub(in crate::world) fn has_other_in_view(&self, agent: &Agent) -> bool {
        (agent.sees_other || agent.is_omniscient())
            && agent.other().is_some_and(|other| self.agents.find(other).is_some())
    }

    /// Whether an agent that chases or flees needs a plan, or else the status in which it rests.
    pub(in crate::world) fn pursuit_need(&self, agent: &Agent) -> Result<Option<Need>, Status> {
        match agent.errand.aim {
            Aim::Flee(_) => self.flight_need(agent, self.other_at(agent).ok_or(Status::Idle)?),
            _ => self.chase_need(agent, self.other_at(agent).ok_or(Status::Lost)?),
        }
    }

    /// Stops an agent that has nothing to do until it learns more of the other.
    pub(super) fn rest_from_pursuit(&mut self, id: AgentId, status: Status) {
        if status == Status::Lost {
            self.note_quarry_gone(id);
        }
        let errand = &mut self.agents[id].errand;
        (errand.other_at, errand.forced) = (None, 0);
        self.stop_in(id, status);
    }

    /// Clears the sightings of an agent that was removed. Those after it keep the last in mind.
    pub(super) fn forget_agent(&mut self, gone: AgentId) {
        while let Some(pursuer) = self.referrers.pursuers.pop(gone) {
            let agent = &mut self.agents[pursuer];
            let place = self.minds[agent.beliefs].set.whereabouts(gone);
            agent.errand.other_at = place.filter(|_| !agent.is_omniscient());
            agent.noted.changed = true;
        }
        while let Some(beliefs) = self.referrers.witnesses.pop(gone) {
            self.minds[beliefs].set.forget_sighting(gone);
        }
    }
}
