//! The act of moving. It is tried against the truth, so this is where an agent bumps into a gate,
//! opens a door, and picks up a key.

use super::{Aim, Need};
use crate::base::cost::ONE;
use crate::base::handle::{AgentId, GateId};
use crate::graph::insert_sorted;
use crate::rules::{Disposition, Drive, EventKind, GateState, PlanStatus, Status, Topic};
use crate::search::{Blocked, Leg, Outlook, View, ViewMemory};
use crate::terrain::{Cell, Dir, Rect};
use crate::world::World;
use crate::world::crowd::warm::GROUP;

impl World {
    /// Lets every stepped agent take at most one step or link. Solid ones wait for their turn.
    pub(in crate::world) fn move_agents(&mut self, view_memory: &mut ViewMemory) {
        for slot in 0..self.agents.span() {
            if slot % GROUP == 0 {
                let group = (slot..slot + GROUP).filter_map(|slot| self.agents.at(slot));
                group.for_each(|(_, agent)| agent.warm_front());
            }
            let Some((id, _)) = self.agents.at(slot) else { continue };
            let agent = &mut self.agents[id];
            let ready = u64::from(agent.progress) >= ONE && agent.traits.pace > 0;
            let (from, stepped, pace) =
                (agent.course.cursor(), agent.traits.drive == Drive::Stepped, agent.traits.pace);
            // A finished step's surplus counts towards the next, if that follows at once.
            let surplus = if ready { agent.progress - ONE as u32 } else { 0 };
            agent.progress = if ready { ONE as u32 } else { agent.progress + pace };
            if agent.is_crowded() {
                self.enlist(id, ready.then_some(surplus));
                continue;
            }
            if let Some(leg) = agent.course.next_move().filter(|_| ready)
                && let Some(cost) = self.approach(id, from, leg, view_memory)
                && stepped
            {
                self.agents[id].begin_step(surplus);
                self.follow(id, leg, cost);
            }
        }
    }

    /// The truth about gates, at the prices of the objects that an agent knows.
    fn true_outlook(&self, id: AgentId) -> Outlook<'_> {
        Outlook {
            gates: &self.truth,
            obstacles: Some(&self.truth.things.obstacles),
            disposition: Disposition::Optimist,
            ..self.agent_outlook(&self.agents[id])
        }
    }

    /// What one move truly costs an agent.
    fn try_move(
        &self,
        id: AgentId,
        from: Cell,
        leg: Leg,
        view_memory: &mut ViewMemory,
    ) -> Result<u64, Blocked> {
        View::new(self.true_outlook(id), view_memory).leg(from, leg)
    }

    /// Gets an agent ready for one move: it bumps, waits, or opens the doors in the way. Returns
    /// the cost of the move if it may now make it.
    pub(in crate::world) fn approach(
        &mut self,
        id: AgentId,
        from: Cell,
        leg: Leg,
        view_memory: &mut ViewMemory,
    ) -> Option<u64> {
        let cost = match self.try_move(id, from, leg, view_memory) {
            Ok(cost) => cost,
            Err(_) if self.is_tunnelling(id, from, leg, view_memory) => {
                return self.tunnel(id, from, leg, view_memory);
            }
            Err(gate) => {
                match gate {
                    Some(gate) => self.notice(id, gate),
                    None => self.request_plan(id, Need::Path),
                }
                self.feel_about(id, from, leg);
                return None;
            }
        };
        if self.size_of(&self.agents[id]) > 1 {
            self.feel_squeeze(id, leg.to);
        }
        let agent = &self.agents[id];
        let link = leg.link().and_then(|slot| Some(self.level().links.at(slot)?.0));
        let gate = link.or_else(|| self.door_to_open(id, from, leg.to));
        if gate.is_none() {
            self.agents[id].waiting_at = None;
            return Some(cost);
        }
        if agent.traits.waits_at_gates && !agent.resumed {
            if std::mem::replace(&mut self.agents[id].waiting_at, gate) != gate {
                self.emit(id, EventKind::Waiting, gate, None);
            }
            return None;
        }
        while let Some(door) = self.door_to_open(id, from, leg.to) {
            self.swing(id, door, GateState::Open);
            self.emit(id, EventKind::Opened, Some(door), None);
        }
        let rest = self.try_move(id, from, leg, view_memory).unwrap_or(cost).min(cost);
        self.pay(id, cost - rest);
        Some(rest)
    }

    /// Whether an agent takes a step to be part of its way out of a wall or an obstacle.
    fn is_tunnelling(
        &self,
        id: AgentId,
        from: Cell,
        leg: Leg,
        view_memory: &mut ViewMemory,
    ) -> bool {
        let outlook = self.agent_outlook(&self.agents[id]);
        !outlook.can_stand(from)
            && !outlook.can_stand(leg.to)
            && View::new(outlook, view_memory).leg(from, leg).is_ok()
    }

    /// Which way out is shortest goes by what an agent knows. So it feels all that it is in and
    /// would be in, and takes the step if that changes nothing.
    #[cold]
    fn tunnel(
        &mut self,
        id: AgentId,
        from: Cell,
        leg: Leg,
        view_memory: &mut ViewMemory,
    ) -> Option<u64> {
        let (size, changes) =
            (self.size_of(&self.agents[id]), self.noted_now(&self.agents[id]).changes);
        let felt = [from, leg.to].into_iter().flat_map(|cell| self.doors_under(cell, size));
        let felt: Vec<GateId> =
            felt.map(|(gate, _)| gate).chain(self.gates_of_move(from, leg, size)).collect();
        felt.into_iter().for_each(|gate| self.notice(id, gate));
        let agent = &self.agents[id];
        let outlook = Outlook { disposition: Disposition::Optimist, ..self.agent_outlook(agent) };
        View::new(outlook, view_memory)
            .leg(from, leg)
            .ok()
            .filter(|_| self.noted_now(agent).changes == changes)
    }

    /// A large agent that bumps notices every shut gate that the step would cover or cross. While
    /// it squeezes, the first of them need not be the one that stopped it.
    #[cold]
    fn feel_about(&mut self, id: AgentId, from: Cell, leg: Leg) {
        let size = self.size_of(&self.agents[id]);
        if size > 1 && leg.link().is_none() && !Dir::between(from, leg.to).is_diagonal() {
            let doors = self.doors_under(leg.to, size).map(|(gate, _)| gate);
            let shut = self.shut_among(doors.chain(self.gates_of_move(from, leg, size)));
            shut.into_iter().for_each(|gate| self.notice(id, gate));
        }
    }

    /// A large agent notices the shut doors that it squeezes out of, since they change its cost.
    fn feel_squeeze(&mut self, id: AgentId, to: Cell) {
        let doors = self.doors_under(to, self.size_of(&self.agents[id]));
        let solid = doors.filter(|(_, door)| door.open_cost.is_none()).map(|(gate, _)| gate);
        self.shut_among(solid).into_iter().for_each(|gate| self.notice(id, gate));
    }

    fn shut_among(&self, gates: impl Iterator<Item = GateId>) -> Vec<GateId> {
        gates.filter(|&gate| self.truth.facts(gate).state == GateState::Closed).collect()
    }

    /// Makes the next move of an agent's path, which [`Self::approach`] has allowed.
    pub(super) fn follow(&mut self, id: AgentId, leg: Leg, cost: u64) {
        let course = &mut self.agents[id].course;
        let from = course.cursor();
        course.advance(leg.to);
        let ended = course.rest().is_empty();
        self.enter(id, from, leg, cost);
        if ended {
            self.reach_end(id);
        }
    }

    /// Makes one move that [`Self::approach`] has allowed, on an agent's path or off it.
    #[inline]
    pub(in crate::world) fn enter(&mut self, id: AgentId, from: Cell, leg: Leg, cost: u64) {
        self.pay(id, cost);
        let agent = &mut self.agents[id];
        agent.resumed = false;
        if agent.traits.drive == Drive::Stepped {
            (agent.previous, agent.at) = (from, leg.to);
            agent.face(from, leg);
        }
        while let Some(door) = self.door_to_close(id, from, leg.to) {
            self.swing(id, door, GateState::Closed);
        }
        if self.agents[id].errand.takes_any_exit && self.true_outlook(id).can_stand(leg.to) {
            self.agents[id].errand.takes_any_exit = false;
        }
        self.pick_up_keys(id, leg.to);
    }

    /// Before an agent that the host moves takes another path, finishes the step that it was half
    /// way through: it pays for that, and doors close behind it.
    pub(super) fn catch_up(&mut self, id: AgentId) {
        let (from, to) = (self.agents[id].course.cursor(), self.agents[id].at);
        if self.agents[id].traits.drive == Drive::Host && from.gaps(to).0 == 1 {
            let leg = Leg::walk(to);
            let cost = self.scratch.with(|it| self.try_move(id, from, leg, &mut it.view_memory));
            cost.into_iter().for_each(|cost| self.enter(id, from, leg, cost));
        }
    }

    /// Stops an agent at the end of its path.
    pub(in crate::world) fn reach_end(&mut self, id: AgentId) {
        let agent = &self.agents[id];
        let short = agent.course.status() == PlanStatus::Partial;
        match agent.errand.aim {
            Aim::Flee(_) => self.end_flight(id),
            _ if agent.errand.halfway => self.end_fetch(id),
            _ if short && agent.presses_on() => self.end_approach(id),
            _ if short => self.stop_in(id, Status::Partial),
            // The quarry may yet move in this tick.
            Aim::Chase(_) => {}
            _ => self.arrive(id),
        }
    }

    /// Lets an agent that has come for a key take those under it, and plan the rest of its way.
    fn end_fetch(&mut self, id: AgentId) {
        let agent = &self.agents[id];
        let square = Rect::square(agent.course.end(), self.size_of(agent));
        square.cells().for_each(|cell| self.pick_up_keys(id, cell));
        self.request_plan(id, Need::Path);
    }

    /// An agent that takes its goal to be in sight looks, in case a door between the two is shut.
    fn arrive(&mut self, id: AgentId) {
        while let Some(door) = self.unnoticed_door_in_range(&self.agents[id]) {
            self.notice(id, door);
            if self.ends_short(&self.agents[id]) {
                return self.request_plan(id, Need::Path);
            }
        }
        self.stop_in(id, Status::Arrived);
    }

    #[inline]
    pub(super) fn pick_up_keys(&mut self, id: AgentId, cell: Cell) {
        while !self.level().keys.is_empty()
            && let Some(&key) =
                self.level().keys_at(cell).iter().find(|it| !self.agents[id].keys.contains(it))
        {
            insert_sorted(&mut self.agents[id].keys, key);
            self.emit(id, EventKind::PickedUp, None, Some(key));
        }
    }

    #[inline]
    fn door_to_open(&self, id: AgentId, from: Cell, to: Cell) -> Option<GateId> {
        let door = self.door_passed(id, to, from, |_, state| state == GateState::Closed)?;
        // One that tunnels through a shut door does not open it.
        self.true_outlook(id).can_stand(to).then_some(door)
    }

    #[inline]
    fn door_to_close(&self, id: AgentId, from: Cell, to: Cell) -> Option<GateId> {
        self.door_passed(id, from, to, |closes_behind, state| {
            closes_behind && state == GateState::Open
        })
    }

    /// A door that an agent covers at `inside` and not at `outside`, and that `is_it` picks by
    /// whether it closes behind and by its state.
    #[inline]
    fn door_passed(
        &self,
        id: AgentId,
        inside: Cell,
        outside: Cell,
        is_it: impl Fn(bool, GateState) -> bool,
    ) -> Option<GateId> {
        if self.level().doors.len() + self.truth.obstacles.len() == 0 {
            return None;
        }
        let size = self.size_of(&self.agents[id]);
        self.doors_under(inside, size).find_map(|(gate, door)| {
            let facts = self.truth.facts(gate);
            let passed = !facts.removed && !door.meets(Rect::square(outside, size));
            (passed && is_it(door.closes_behind, facts.state)).then_some(gate)
        })
    }

    /// An agent opens or closes a door, and so knows its state.
    fn swing(&mut self, id: AgentId, door: GateId, state: GateState) {
        self.truth.set(door, state, self.common.level.sectors);
        self.notice(id, door);
    }

    fn notice(&mut self, id: AgentId, gate: GateId) {
        self.take_in(self.percept(id, &self.agents[id], Topic::Gate(gate)));
    }

    #[inline]
    fn pay(&mut self, id: AgentId, cost: u64) {
        let agent = &mut self.agents[id];
        agent.walked = agent.walked.saturating_add(cost);
        agent.course.pay(cost);
    }
}
