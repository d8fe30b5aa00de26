//! Passing beliefs on. Each keeps its time, and the newer wins.

use super::{BeliefSet, Glimpse, LastSeen, Layout};
use crate::base::handle::{AgentId, GateId, ObjectId};
use crate::rules::{Belief, Source, Topic};

/// One belief on its way into a set.
pub(crate) enum Tiding<G: Layout> {
    Gate(GateId, Belief),
    Object(ObjectId, Glimpse<G>),
    Agent(AgentId, LastSeen<G::Place>),
}

impl<G: Layout> BeliefSet<G> {
    /// All that it has a belief about.
    pub fn topics(&self, level: &G) -> Vec<Topic> {
        let gates = self.gates(level).map(|(gate, _)| Topic::Gate(gate));
        let objects = self.objects().map(|(object, _)| Topic::Object(*object));
        gates.chain(objects).chain(self.sightings().map(|it| Topic::Agent(it.0))).collect()
    }

    /// What it believes about `topic`, if that is news to `hearer`. With no `source`, the belief
    /// keeps its own.
    pub fn news_for(
        &self,
        hearer: &Self,
        topic: Topic,
        source: Option<Source>,
    ) -> Option<Tiding<G>> {
        let source = |own| source.unwrap_or(own);
        match topic {
            Topic::Gate(gate) => {
                let told = self.belief(gate)?;
                let is_news = hearer.belief(gate).is_none_or(|own| own.time < told.time);
                is_news.then(|| Tiding::Gate(gate, Belief { source: source(told.source), ..told }))
            }
            Topic::Object(id) => {
                let told = self.object(id)?.clone();
                let is_news = hearer.object(id).is_none_or(|own| own.time < told.time);
                is_news.then(|| Tiding::Object(id, Glimpse { source: source(told.source), ..told }))
            }
            Topic::Agent(id) => {
                let told = self.sighting(id)?;
                let is_news = hearer.sighting(id).is_none_or(|own| told.overrules(own));
                is_news.then(|| Tiding::Agent(id, LastSeen { source: source(told.source), ..told }))
            }
        }
    }
}
