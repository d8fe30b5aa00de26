//! Beginning an agent's order, and ending it.

use super::Cast;
use crate::base::error::{Result, ensure};
use crate::base::handle::{AgentId, GateId, Handle};
use crate::base::place::Place;
use crate::mind::Forgetting;
use crate::motion::{Aim, Body, Crowd, Motion, Need, Standing, Wish};
use crate::rules::{EventKind, Status};
use crate::search::Arrival;
use crate::sim::agents::{Errand, Rounds, SearchTerms};
use crate::sim::reality::Reality;

/// An order that has been checked. The default is none.
#[derive(Default)]
pub(crate) struct NewOrder<P> {
    aim: Aim<P>,
    arrival: Arrival,
    partial: bool,
    pub search: Option<SearchTerms>,
    /// These take the place of the aim.
    pub rounds: Option<Rounds<P>>,
}

impl<G: Motion> Cast<G> {
    /// Checks an order. The range of its `arrival` has been checked.
    pub fn check_order(
        &self,
        id: AgentId,
        aim: Aim<G::Place>,
        mut arrival: Arrival,
        partial: bool,
    ) -> Result<NewOrder<G::Place>> {
        let (unit, within) = (self.unit(id)?, arrival.within);
        let other = |other: AgentId, role: &str, verb: &str| {
            ensure!(other != id, Invalid, "an agent cannot {verb} itself");
            self.unit(other).map_err(|error| error.within(role))
        };
        match aim {
            Aim::AnyOf(ref all) => {
                ensure!(!all.is_empty(), Invalid, "an order needs at least one goal");
            }
            Aim::Chase(quarry) => {
                let quarry = other(quarry, "the quarry", "chase")?.body;
                // A solid chaser cannot stand on a solid quarry, so beside it will do.
                arrival.within = within.max((unit.is_crowded() && quarry.solid).into());
                if unit.body.solid && quarry.solid && unit.body.radius + quarry.radius > 0 {
                    // Whole steps count from the edge of the chaser's square, which holds its disc.
                    let own = if G::Place::IS_CONTINUOUS { unit.body.radius } else { 0 };
                    let touch = Body { radius: (own + quarry.radius) / 8 * 9, ..quarry };
                    arrival.within = within.max(touch.reach::<G::Place>().max(1) as u32);
                }
                arrival.body = if arrival.within > 0 { quarry.size as u8 } else { 0 };
            }
            Aim::Flee(hunter) => _ = other(hunter, "the hunter", "flee from")?,
            Aim::Explore => {
                let has_fog = !self.knows_the_level(&self.agents[id]);
                let text = "only an agent with fog can explore, and only tiles have fog";
                ensure!(has_fog, Invalid, "{text}");
                arrival = Arrival { body: 1, ..Arrival::default() };
            }
            Aim::None | Aim::Place(_) => {}
        }
        Ok(NewOrder { aim, arrival, partial, search: None, rounds: None })
    }

    /// Gives an agent an order in place of its last, unless it is carrying that out already.
    pub fn give_order(&mut self, reality: &Reality<G>, id: AgentId, order: NewOrder<G::Place>) {
        let NewOrder { aim, arrival, partial, search, rounds } = order;
        if let Some(rounds) = rounds {
            return self.begin_patrol(reality, id, rounds);
        }
        let is_new = self.begin_errand(reality, id, aim, arrival, partial);
        self.set_vigil(id, search, is_new);
    }

    /// Sets an agent's unit off after one aim. Returns whether it was not under way to that already.
    pub(super) fn begin_errand(
        &mut self,
        reality: &Reality<G>,
        id: AgentId,
        aim: Aim<G::Place>,
        arrival: Arrival,
        partial: bool,
    ) -> bool {
        let (unit, agent) = self.agents.both(id);
        let terms = |it: Arrival, partial| (it.within, it.through_walls, it.shift, partial);
        let has_same_aim = unit.wish.aim == aim;
        let is_same = has_same_aim
            && terms(unit.wish.arrival, agent.errand.partial) == terms(arrival, partial);
        if is_same && unit.status.is_under_way() && unit.order_status() == Status::Moving {
            return false;
        }
        let has_settled = unit.has_settled_short()
            || (is_same && unit.status == Status::Arrived && unit.is_crowded());
        let stays = has_same_aim && has_settled && !agent.noted.changed;
        unit.other().inspect(|&other| self.agents.pursuers.set(other, id, false));
        self.agents.crowd.release(id);
        self.agents.bodies.restart(id.slot());
        self.clear_found_shut(id);
        self.end_venture(id);
        let (unit, agent) = self.agents.both_mut(id);
        unit.restart(self.clock.tick);
        if stays {
            unit.standing.keep_place();
        }
        unit.wish = Wish { aim, arrival, ..Wish::default() };
        let found_shut = std::mem::take(&mut agent.errand.found_shut);
        agent.errand = Errand { partial, found_shut, ..Errand::default() };
        (agent.allowance, agent.sees_other) = (0, false);
        if let Aim::None = unit.wish.aim {
            self.stop_in(id, Status::Idle);
            return true;
        }
        unit.standing.note_order(self.clock.tick);
        unit.status = Status::Moving;
        if let Some(other) = unit.other() {
            self.agents.any_pursuit = true;
            self.agents.pursuers.set(other, id, true);
            self.agents.watch(other);
        }
        // Its new plan will take in all that it knows.
        self.agents[id].noted = self.noted(reality, &self.agents[id]);
        self.agents.request_plan(id, Need::Path);
        true
    }

    /// Stops an agent, and says so unless that is no news.
    pub fn stop_in(&mut self, id: AgentId, status: Status) {
        if self.agents[id].vigil.is_some() && self.carries_on(id, status) {
            return;
        }
        self.end_venture(id);
        let (unit, agent) = self.agents.both_mut(id);
        unit.course.abandon();
        unit.waiting_at = None;
        agent.note_rest(unit, status, &self.clock);
        if std::mem::replace(&mut unit.status, status) != status {
            status.event().into_iter().for_each(|kind| _ = self.emit(id, kind));
        }
        if matches!(status, Status::Arrived | Status::GaveUp) {
            self.clear_found_shut(id);
        }
    }

    #[inline]
    fn end_venture(&mut self, id: AgentId) {
        if self.agents.units[id].explores() {
            self.minds.set_venture(self.agents[id].beliefs, id, None);
        }
    }

    pub fn forget_gates(&mut self, level: &G, id: AgentId, which: Forgetting) {
        let (beliefs, found_shut) = (self.agents[id].beliefs, &self.agents[id].errand.found_shut);
        if self.minds.forget_where(level, beliefs, false, &self.clock, |mind, it| {
            which.takes(mind, found_shut, it)
        }) {
            self.emit(id, EventKind::Forgot);
        }
    }

    /// Notes that a gate is in the way of an agent's order, so that forgetting spares it.
    pub(super) fn note_found_shut(&mut self, id: AgentId, gate: GateId) {
        if let Err(nth) = self.agents[id].errand.found_shut.binary_search(&gate) {
            self.agents[id].errand.found_shut.insert(nth, gate);
            self.minds.spare(self.agents[id].beliefs, &[gate], 1);
        }
    }

    pub(super) fn clear_found_shut(&mut self, id: AgentId) {
        self.spare(id, -1);
        self.agents[id].errand.found_shut.clear();
    }

    /// Counts the gates that an agent has found shut into (1) or out of (-1) its set's spared ones.
    pub fn spare(&mut self, id: AgentId, change: i32) {
        let agent = &self.agents[id];
        self.minds.spare(agent.beliefs, &agent.errand.found_shut, change);
    }
}
