//! Closing in on a quarry that has moved in this very tick.
//!
//! A chaser plans for where its quarry stood when the tick began. Where a quarry moves a little in
//! every tick, that is never where it is, so no chaser would ever catch it, however fast.

use super::Walk;
use crate::base::handle::AgentId;
use crate::base::place::Place;
use crate::ground::Pricing;
use crate::motion::{Aim, Motion};
use crate::rules::{PlanStatus, Status};
use crate::search::{Found, Leg};
use crate::sim::senses::perceives_agent;

impl<G: Motion> Walk<'_, G> {
    /// Lets a chaser that has come to its path's end with time to spare look again, and go on.
    pub(super) fn close_in(&mut self, id: AgentId, memory: &mut G::ViewMemory) {
        if G::has_time_left(&self[id]) && self.head_for_quarry(id, memory) {
            G::walk_on(self, id, memory);
        }
    }

    /// Gives such a chaser its new path, if that is straight.
    pub(super) fn head_for_quarry(&mut self, id: AgentId, memory: &mut G::ViewMemory) -> bool {
        let Some(quarry) = self.quarry_ahead(id) else { return false };
        let (at, there, arrival) = (self[id].at, self[quarry].at, self[id].wish.arrival);
        let (level, outlook) = (self.reality.level(), self.cast.outlook(self.reality, id));
        let range =
            (u64::from(arrival.within) * G::Place::UNIT).saturating_sub(G::Place::rounding(0));
        let mut view = outlook.at_face_value().view(memory);
        let leg = match level.distance(at, there).saturating_sub(range) {
            0 => None,
            gap => Some(view.next_move(at, at, Leg::walk(there), gap)),
        };
        let Ok(cost) = view.walk(at, leg.as_slice()) else { return false };
        drop(view);
        if !G::has_reached(&outlook, arrival, leg.map_or(at, |leg| leg.to), there) {
            return false;
        }
        self.notice(id, quarry);
        let (unit, agent) = self.cast.agents.both_mut(id);
        agent.errand.other_at = Some(there);
        let found = Found { status: PlanStatus::Complete, reason: None, cost };
        unit.course.begin(at, leg.as_slice(), found);
        true
    }

    /// Its quarry, if it perceives that elsewhere than it had planned for.
    fn quarry_ahead(&self, id: AgentId) -> Option<AgentId> {
        let (unit, agent) = self.cast.agents.both(id);
        let Aim::Chase(quarry) = unit.wish.aim else { return None };
        let has_come = (unit.status, unit.need) == (Status::Moving, None)
            && (unit.course.leg(), unit.course.status()) == (None, PlanStatus::Complete);
        let is_ahead = has_come
            && self.cast.other(unit).in_view.is_some()
            && agent.errand.other_at != Some(self[quarry].at)
            && perceives_agent(self.reality, &self.cast.agents, id, quarry);
        is_ahead.then_some(quarry)
    }
}
