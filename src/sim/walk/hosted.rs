//! Agents that the host moves. The library keeps a cursor on the path that follows the reported
//! position, so gates, keys and costs work as for a stepped agent.

use super::Walk;
use crate::base::cost::ONE;
use crate::base::handle::AgentId;
use crate::ground::{Position, Pricing};
use crate::motion::{Motion, Need, Unit, Walkers};
use crate::rules::{PlanStatus, Status};
use crate::search::Leg;
use crate::sim::agents::Agent;

impl<G: Motion> Agent<G> {
    /// Whether its position counts as having made the next move of its path.
    fn has_made(&self, Unit { course, at, .. }: &Unit<G>, next: Leg<G::Place>) -> bool {
        let is_corner = course.rest().first().is_some_and(|leg| leg.to == next.to);
        if self.position.distance(Position::of(next.to)) <= self.traits.arrival_radius.into() {
            return true;
        }
        if next.link().is_some() || (is_corner && course.rest().len() == 1) {
            return next.link().is_some() && *at == next.to && course.rest().len() > 1;
        }
        // A corner must be passed, and any other place half reached.
        let (halves, aside) = self.position.along(course.cursor(), next.to);
        halves > is_corner.into() && aside <= self.traits.stray_distance.into()
    }

    fn has_strayed(&self, Unit { course, .. }: &Unit<G>) -> bool {
        let limit = u64::from(self.traits.stray_distance.max(self.traits.arrival_radius)) + ONE / 2;
        // The host may carry it along a link by any way that it likes.
        let is_on_link = course.next_move().is_some_and(|leg| leg.link().is_some());
        !is_on_link && self.position.distance(Position::of(course.cursor())) > limit
    }
}

impl<G: Motion> Walk<'_, G> {
    /// Takes the host's word for where an agent is.
    pub fn put_at(&mut self, id: AgentId, position: G::Position, memory: &mut G::ViewMemory) {
        let before = self[id].at;
        self.stand_at(id, position);
        while let Some(leg) = self[id].course.next_move()
            && self.cast.agents[id].has_made(&self[id], leg)
            && !self.is_cut_off(id, memory)
            && let Some(cost) = self.approach(id, self[id].course.cursor(), leg, memory)
        {
            self.follow_host(id, leg, cost);
        }
        let (unit, at) = (&self[id], self[id].at);
        if unit.course.rest().is_empty() {
            // One that had no way from there may have one from here.
            let is_stuck =
                unit.course.status() != PlanStatus::Complete && unit.status != Status::Idle;
            if is_stuck && before != at && self.line_tolls(id, before, at, memory) != Some(0) {
                self.cast.agents[id].noted.changed = true;
            }
            self[id].course.leave_for(at);
        } else if self.cast.agents[id].has_strayed(unit)
            || self.is_cut_off(id, memory)
            || self.is_out_of_line(id, memory)
        {
            self.cast.agents.request_plan(id, Need::Path);
        }
        self.cast.pick_up_keys(self.reality.level(), id, at);
    }

    /// Carries an agent `way` far along its path, or up to a gate that turns out shut.
    pub fn carry(&mut self, id: AgentId, mut way: u64, memory: &mut G::ViewMemory) {
        while way > 0
            && self[id].status == Status::Moving
            && let Some(leg) = self[id].course.next_move()
        {
            let (from, position) = (self[id].course.cursor(), self.cast.agents[id].position);
            let Some(cost) = self.approach(id, from, leg, memory) else { break };
            let target = Position::of(leg.to);
            let gap = if leg.link().is_some() { 0 } else { position.distance(target) };
            if gap > 0 {
                self[id].face(from, leg);
            }
            self.stand_at(id, if gap <= way { target } else { position.towards(target, way, gap) });
            if gap <= way {
                self.follow_host(id, leg, cost);
            }
            way = way.saturating_sub(gap);
        }
    }

    /// Carries an agent over the next move of its path, if it can make that.
    pub fn carry_one_move(&mut self, id: AgentId, memory: &mut G::ViewMemory) {
        let from = self[id].course.cursor();
        if let Some(leg) = self[id].course.next_move()
            && let Some(cost) = self.approach(id, from, leg, memory)
        {
            self[id].face(from, leg);
            self.stand_at(id, Position::of(leg.to));
            self.follow_host(id, leg, cost);
        }
    }

    /// The host may move an agent any distance in a tick, so each move brings a plan that it has put
    /// off nearer, by the time that the move was thought to take.
    fn follow_host(&mut self, id: AgentId, leg: Leg<G::Place>, cost: u64) {
        let (unit, agent) = self.cast.agents.both_mut(id);
        if let Some(hope) = &mut agent.errand.hope {
            hope.tick = hope.tick.saturating_sub(ONE / u64::from(unit.body.pace.max(1)));
        }
        self.follow(id, leg, cost);
    }

    fn stand_at(&mut self, id: AgentId, position: G::Position) {
        let place = self.reality.level().place_under(position);
        let (unit, agent) = self.cast.agents.both_mut(id);
        if place != unit.at {
            unit.previous = unit.at;
        }
        (agent.position, unit.at) = (position, place);
    }

    /// The tolls on the straight line between two places, if an agent takes it to be walkable.
    fn line_tolls(
        &self,
        id: AgentId,
        from: G::Place,
        to: G::Place,
        memory: &mut G::ViewMemory,
    ) -> Option<u64> {
        self.cast.outlook(self.reality, id).at_face_value().view(memory).line_tolls(from, to)
    }

    /// The corner that an agent heads for, if the host has put it beside its path. One that only
    /// grazes a wall is not: the host's own physics will bring it back.
    fn missed_corner(&self, id: AgentId) -> Option<G::Place> {
        let Unit { ref course, at, .. } = self[id];
        let &leg = course.rest().first().filter(|leg| leg.link().is_none())?;
        let is_beside = !G::is_on_leg(course.cursor(), leg, at);
        (is_beside && self.cast.outlook(self.reality, id).can_stand(at)).then_some(leg.to)
    }

    /// Whether a wall or a shut door lies between an agent and the next step of its path.
    fn is_cut_off(&self, id: AgentId, memory: &mut G::ViewMemory) -> bool {
        let Unit { ref course, at, .. } = self[id];
        let mut ends = course.next_move().map(|leg| leg.to).into_iter().chain([course.cursor()]);
        self.missed_corner(id).is_some()
            && ends.all(|end| self.line_tolls(id, at, end, memory) != Some(0))
    }

    /// Whether heading straight for its waypoint would take an agent into a wall.
    fn is_out_of_line(&self, id: AgentId, memory: &mut G::ViewMemory) -> bool {
        let is_hidden = |corner| self.line_tolls(id, self[id].at, corner, memory).is_none();
        self.missed_corner(id).is_some_and(is_hidden)
    }
}
