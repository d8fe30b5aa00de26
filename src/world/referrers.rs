//! Who refers to what, so that removing a thing visits only those that refer to it. It follows from
//! the agents, the belief sets and the profiles, so it is not saved.

use super::World;
use crate::base::handle::{AgentId, BeliefsId, Handle, ObjectId, ProfileId};
use std::collections::BTreeSet;

/// Pairs of a thing and one that refers to it.
#[derive(Clone, PartialEq)]
pub(super) struct Pairs<A, B>(BTreeSet<(A, B)>);

impl<A, B> Default for Pairs<A, B> {
    fn default() -> Self {
        Self(BTreeSet::new())
    }
}

impl<A: Handle + Ord, B: Handle + Ord> Pairs<A, B> {
    /// Notes whether `by` refers to `thing`.
    pub fn set(&mut self, thing: A, by: B, refers: bool) {
        _ = if refers { self.0.insert((thing, by)) } else { self.0.remove(&(thing, by)) };
    }

    pub fn first(&self, thing: A) -> Option<B> {
        self.0.range((thing, B::wrap(0))..).next().filter(|it| it.0 == thing).map(|it| it.1)
    }

    /// Takes out one of those that refer to `thing`.
    pub fn pop(&mut self, thing: A) -> Option<B> {
        self.first(thing).inspect(|&by| self.set(thing, by, false))
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Referrers {
    /// Those who chase an agent or flee from it.
    pub pursuers: Pairs<AgentId, AgentId>,
    /// The sets that hold a sighting of an agent.
    pub witnesses: Pairs<AgentId, BeliefsId>,
    /// The agents that have a profile.
    pub users: Pairs<ProfileId, AgentId>,
    /// The profiles that list an object.
    pub listers: Pairs<ObjectId, ProfileId>,
}

impl World {
    /// Enters what an agent refers to, or takes it out before the agent is changed.
    pub(super) fn index_agent(&mut self, id: AgentId, entered: bool) {
        let (agent, referrers) = (&self.agents[id], &mut self.referrers);
        let other = agent.other().filter(|&other| self.agents.find(other).is_some());
        other.inspect(|&other| referrers.pursuers.set(other, id, entered));
        agent.walker.profile.inspect(|&profile| referrers.users.set(profile, id, entered));
    }

    /// The same for a profile.
    pub(super) fn index_profile(&mut self, id: ProfileId, entered: bool) {
        self.profiles[id]
            .members()
            .for_each(|object| self.referrers.listers.set(object, id, entered));
    }
}
