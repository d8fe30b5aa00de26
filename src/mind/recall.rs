//! What stays in view stays fresh without work.
//!
//! A first-hand belief about a thing in view is as recent as the last perception, whatever its stamp
//! says, and is stamped when the last of the set's agents loses sight of it. So the time of a belief
//! is read here, and not from the set.

use super::{BeliefSet, Clock, Glimpse, LastSeen, Layout, Memory, Mind};
use crate::base::handle::{AgentId, GateId, ObjectId};
use crate::rules::Belief;

impl<G: Layout> Mind<G> {
    /// `memory` with its true time.
    pub fn recall(&self, memory: Memory, clock: &Clock) -> Memory {
        let is_fresh = memory.is_first_hand
            && memory.time < clock.perceived_at
            && self.in_view.has(memory.topic);
        if is_fresh { Memory { time: clock.perceived_at, ..memory } } else { memory }
    }

    pub fn belief(&self, gate: GateId, clock: &Clock) -> Option<Belief> {
        let belief = self.set.belief(gate)?;
        Some(Belief { time: self.recall(Memory::of_gate(gate, belief), clock).time, ..belief })
    }

    pub fn glimpse(&self, object: ObjectId, clock: &Clock) -> Option<Glimpse<G>> {
        let glimpse = self.set.object(object)?;
        Some(Glimpse {
            time: self.recall(Memory::of_object(object, glimpse), clock).time,
            ..glimpse.clone()
        })
    }

    pub fn sighting(&self, agent: AgentId, clock: &Clock) -> Option<LastSeen<G::Place>> {
        let seen = self.set.sighting(agent)?;
        Some(LastSeen { time: self.recall(Memory::of_agent(agent, &seen), clock).time, ..seen })
    }

    /// A copy of the set whose stamps are all true.
    pub fn stamped(&self, level: &G, clock: &Clock) -> BeliefSet<G> {
        let mut set = self.set.clone();
        self.in_view.restamp(level, &mut set, clock);
        set
    }
}
