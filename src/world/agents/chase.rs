//! Chasing. A chaser has arrived only while it perceives its quarry itself. Otherwise it makes for
//! where the quarry was last seen, and if it knows no way there, for what bars the way.

use super::{Agent, Aim, Need};
use crate::base::handle::AgentId;
use crate::belief::LastSeen;
use crate::rules::{Drive, Reason, Source, Status};
use crate::search::Arrival;
use crate::terrain::{Cell, Rect};
use crate::world::World;

impl Agent {
    /// Whether it goes as far as it can with no way to its goal, though its order does not say so.
    #[inline]
    pub fn presses_on(&self) -> bool {
        matches!(self.errand.aim, Aim::Chase(_)) && !self.errand.partial
    }
}

impl World {
    /// How near its goal an agent must come. A chaser that does not see its quarry goes all the way
    /// to where that was last seen.
    pub(in crate::world) fn near_enough(&self, agent: &Agent) -> Arrival {
        let blind = matches!(agent.errand.aim, Aim::Chase(_)) && !self.has_other_in_view(agent);
        if blind { Arrival::default() } else { agent.errand.arrival() }
    }

    fn has_caught_up(&self, agent: &Agent, quarry: Cell) -> bool {
        self.near_enough(agent).holds(&self.agent_outlook(agent), agent.at, quarry)
    }

    /// What [`Self::pursuit_need`] says of a chaser that takes its quarry to be at `quarry`.
    pub(super) fn chase_need(&self, agent: &Agent, quarry: Cell) -> Result<Option<Need>, Status> {
        let (in_view, moved) =
            (self.has_other_in_view(agent), agent.errand.other_at != Some(quarry));
        if !agent.course.rest().is_empty() && self.covers_quarry(agent, agent.at) {
            return Ok(None);
        }
        if self.has_caught_up(agent, quarry) {
            return Err(if in_view { Status::Arrived } else { Status::Lost });
        }
        if !agent.course.rest().is_empty() {
            return Ok(moved.then_some(Need::Follow));
        }
        let is_over = match agent.status {
            Status::Moving | Status::Blocked | Status::Arrived => true,
            status => status == Status::Lost && in_view,
        };
        Ok((moved || is_over).then_some(Need::Path))
    }

    /// Once everyone has moved, stops the chasers whose quarries are still where their paths end,
    /// and turns those that stand.
    pub(in crate::world) fn settle_chases(&mut self) {
        for slot in 0..if self.schedule.any_pursuit { self.agents.span() } else { 0 } {
            let Some((id, agent)) = self.agents.at(slot) else { continue };
            if let Aim::Chase(quarry) = agent.errand.aim
                && (agent.status, agent.need) == (Status::Moving, None)
                && agent.course.rest().is_empty()
                && self.has_other_in_view(agent)
                && let Some(place) = agent.errand.other_at
                && self.agents[quarry].at == place
                && self.has_caught_up(agent, place)
            {
                self.stop_in(id, Status::Arrived);
            }
            self.face_quarry(id);
            self.agents[id].sees_other = false;
        }
    }

    /// Turns a stepped chaser that stands to where it takes its quarry to be. A solid one turns as
    /// soon as it is in range, or it would walk round a quarry that it has not noticed.
    fn face_quarry(&mut self, id: AgentId) {
        let agent = &self.agents[id];
        let is_chasing = matches!(agent.errand.aim, Aim::Chase(_))
            && !matches!(agent.status, Status::Lost | Status::GaveUp);
        if !is_chasing || agent.traits.drive != Drive::Stepped {
            return;
        }
        let stands = agent.course.rest().is_empty() || agent.status == Status::Blocked;
        if (stands || (agent.is_crowded() && self.is_near_goal(agent, agent.at)))
            && let Some(quarry) = self.other_at(agent)
        {
            let eye = Rect::square(agent.at, self.size_of(agent)).middle();
            let long = i64::from(eye.gaps(quarry).0);
            let scaled = |part: i32| ((i64::from(part) << 16) / long) as i32;
            if long > 0 {
                self.agents[id].facing = (scaled(quarry.x - eye.x), scaled(quarry.y - eye.y));
            }
        }
    }

    /// Stops a chaser at the end of a path that falls short of its quarry.
    pub(super) fn end_approach(&mut self, id: AgentId) {
        let agent = &self.agents[id];
        if agent.course.reason() == Some(Reason::GoalBlocked) && !self.has_other_in_view(agent) {
            self.note_quarry_gone(id);
            return self.stop_in(id, Status::Lost);
        }
        self.stop_in(id, Status::Unreachable);
    }

    /// Notes that a chaser has found the sighted place empty, unless a teammate knows better.
    pub(super) fn note_quarry_gone(&mut self, id: AgentId) {
        let (agent, now) = (&self.agents[id], self.clock());
        let Some(quarry) = agent.other() else { return };
        let Some(seen) = self.minds[agent.beliefs].set.sighting(quarry) else { return };
        let in_team_view =
            || (seen.source, seen.time) == (Source::Seen, now) && !self.perceives(agent, seen.at);
        if seen.gone.is_none() && !in_team_view() {
            self.learn_sighting(agent.beliefs, quarry, LastSeen { gone: Some(now), ..seen });
        }
    }
}
