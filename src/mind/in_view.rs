//! What stays in view stays fresh without work.
//!
//! A set knows what its agents have in view. A first-hand belief about such a thing is as recent as
//! the last perception, whatever its stamp says, and is stamped when the last of them loses sight of
//! it. So the time of a belief is read here, and not from the set.

use super::{BeliefSet, Clock, Glimpse, LastSeen, Layout, Memory, Mind};
use crate::base::handle::{AgentId, GateId, ObjectId};
use crate::rules::{Belief, Topic};

/// Topics, each with how many agents have it in view. Sorted.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct InView(Vec<(Topic, u32)>);

impl InView {
    fn find(&self, topic: Topic) -> Result<usize, usize> {
        self.0.binary_search_by_key(&topic, |entry| entry.0)
    }

    pub fn has(&self, topic: Topic) -> bool {
        self.find(topic).is_ok()
    }

    pub fn add(&mut self, topic: Topic) {
        match self.find(topic) {
            Ok(nth) => self.0[nth].1 += 1,
            Err(nth) => self.0.insert(nth, (topic, 1)),
        }
    }

    /// Returns whether that was the last.
    pub fn remove(&mut self, topic: Topic) -> bool {
        let Ok(nth) = self.find(topic) else { return false };
        self.0[nth].1 -= 1;
        self.0[nth].1 == 0 && self.0.remove(nth).1 == 0
    }

    /// Stamps all of it in `set`.
    pub fn restamp<G: Layout>(&self, level: &G, set: &mut BeliefSet<G>, clock: &Clock) {
        self.0.iter().for_each(|&(topic, _)| set.restamp(level, topic, clock.perceived_at));
    }
}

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
