//! Doors that close behind a character. Each waits until no agent's square is in it.

use super::Walk;
use crate::base::cost::ONE;
use crate::base::handle::{AgentId, GateId};
use crate::base::limits;
use crate::base::place::Place;
use crate::ground::{Area, DoorShape, Position};
use crate::motion::{Motion, Walkers};
use crate::rules::{Drive, GateState, Status};
use crate::search::Leg;

/// How far a square may reach into a door without holding it, in tiles.
const GRAZE: u64 = ONE / 32;
/// The one who passed last knows that the door has shut, if it is still this many steps near.
const EARSHOT: u64 = 2;

impl<G: Motion> Walk<'_, G> {
    pub(super) fn close_doors_behind(&mut self, id: AgentId, from: G::Place, leg: Leg<G::Place>) {
        let (truth, closing) = (&self.reality.truth, &mut self.cast.closing);
        if self.reality.level().doors().len() + truth.obstacles.len() == 0 {
            return;
        }
        let (size, mut has_passed) = (self.cast.agents.units[id].body.size, false);
        for (gate, door) in self.reality.doors_entered(leg.to, leg.back_to(from), size) {
            if door.rule().closes_behind {
                closing.retain(|&(other, _)| other != gate);
                closing.push((gate, id));
                has_passed = true;
            }
        }
        if has_passed {
            self.close_cleared_doors();
        }
    }

    pub(super) fn close_cleared_doors(&mut self) {
        let mut closing = std::mem::take(&mut self.cast.closing);
        closing.retain(|&(gate, passer)| self.keeps_open(gate, passer));
        self.cast.closing = closing;
    }

    /// Closes a door unless somebody is in it, and returns whether it must go on waiting.
    fn keeps_open(&mut self, gate: GateId, passer: AgentId) -> bool {
        let truth = &self.reality.truth;
        let is_open = |_: &_| !truth.facts(gate).removed && !truth.is_shut(gate);
        let Some(door) = self.reality.door(gate).filter(is_open) else { return false };
        let passer = self.find(passer).map(|unit| unit.id);
        let near = G::Area::from_corners(G::door_corners(door));
        let others = self.cast.agents.units.iter().filter_map(|(id, unit)| {
            let near = near.grown(limits::CLASS_SIZE as i32 + unit.body.reach::<G::Place>());
            (near.nearest(unit.at) == unit.at || unit.body.drive != Drive::Stepped).then_some(id)
        });
        let level = self.reality.level();
        let is_in = |id| door.meets(self.covered(id)) && level.shares_floor(door, self[id].at);
        if passer.into_iter().chain(others).any(is_in) {
            return true;
        }
        let earshot = |id| self.covered(id).grown(self.cast.agents[id].steps(EARSHOT) as i32);
        let witness = passer.filter(|&id| door.meets(earshot(id)));
        self.reality.set_gate(gate, GateState::Closed);
        witness.into_iter().for_each(|id| self.notice(id, gate));
        false
    }

    /// All places that an agent's square reaches into, also half way through a step.
    fn covered(&self, id: AgentId) -> G::Area {
        let (unit, agent) = self.cast.agents.both(id);
        if unit.body.is_shifted::<G::Place>() {
            return self.reality.level().area_under(unit.here(), unit.body.radius);
        }
        let (position, margin) = match (unit.body.drive, unit.status) {
            (Drive::Stepped, _) if unit.previous.moves_to(unit.at) > 1 => {
                (Position::of(unit.at), 0)
            }
            (Drive::Stepped, _) => (unit.position(self.reality.level(), ONE), GRAZE),
            // It has stopped as near to its place as it ever will.
            (_, Status::Arrived | Status::Partial) => {
                (agent.position, agent.traits.arrival_radius.into())
            }
            _ => (agent.position, GRAZE),
        };
        let rim = if G::Place::IS_CONTINUOUS { unit.body.radius } else { 0 };
        let [low, high] = position
            .places_around(margin)
            .map(|it| G::Area::footprint(it, unit.body.size).grown(rim));
        // A wide arrival radius counts the step through a door as made before the agent is there.
        let cursor = unit.course.cursor();
        let is_ahead = unit.body.drive != Drive::Stepped
            && position.distance(Position::of(cursor)) <= agent.traits.arrival_radius.into();
        low.joined(high).joined(if is_ahead {
            G::Area::footprint(cursor, unit.body.size)
        } else {
            low
        })
    }
}
