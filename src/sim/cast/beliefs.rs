//! How beliefs come about: by perceiving, and by being told.

use super::Cast;
use crate::base::error::Result;
use crate::base::filing::insert_sorted;
use crate::base::handle::{AgentId, BeliefsId};
use crate::mind::{Glimpse, LastSeen, Tiding};
use crate::motion::Motion;
use crate::rules::{Belief, EventKind, GateShape, Source, Status, Topic};
use crate::sim::reality::Reality;
use crate::sim::senses::Percept;

impl<G: Motion> Cast<G> {
    pub fn check_topic(&self, reality: &Reality<G>, topic: Topic) -> Result<()> {
        match topic {
            Topic::Gate(gate) => reality.check_gate(gate),
            Topic::Object(object) => reality.objects.check_known(object),
            Topic::Agent(agent) => self.unit(agent).map(drop),
        }
    }

    /// Records a belief, unless it is about something that is gone for good. Returns whether it did.
    pub fn learn(&mut self, reality: &Reality<G>, beliefs: BeliefsId, tiding: Tiding<G>) -> bool {
        let (level, minds) = (reality.level(), &mut self.minds);
        match tiding {
            Tiding::Gate(gate, _) if reality.is_forgotten(gate.into(), minds) => return false,
            Tiding::Object(id, _) if reality.is_forgotten(id.into(), minds) => return false,
            Tiding::Gate(gate, belief) if gate.shape() == GateShape::Obstacle => {
                let Some(door) = reality.truth.obstacles.find(gate) else { return false };
                minds.learn_obstacle(level, beliefs, gate, door, belief);
            }
            Tiding::Gate(gate, belief) => minds.learn_gate(level, beliefs, gate, belief),
            Tiding::Object(id, glimpse) => minds.learn_object(level, beliefs, id, glimpse),
            Tiding::Agent(agent, seen) => minds.learn_sighting(beliefs, agent, seen),
        }
        true
    }

    /// Records the truth about `topic`, as seen now.
    pub fn witness(&mut self, reality: &Reality<G>, beliefs: BeliefsId, topic: Topic) {
        let (time, source) = (self.clock.now(), Source::Seen);
        let tiding = match topic {
            Topic::Gate(gate) => {
                Tiding::Gate(gate, Belief { state: reality.truth.facts(gate).state, time, source })
            }
            Topic::Object(object) => {
                let Some(aura) = reality.objects.as_seen(object) else { return };
                Tiding::Object(object, Glimpse { aura, time, source })
            }
            Topic::Agent(agent) => {
                self.agents.watch(agent);
                Tiding::Agent(agent, LastSeen::new(self.agents.units[agent].at, time, source))
            }
        };
        self.learn(reality, beliefs, tiding);
    }

    /// Turns a percept into belief.
    pub fn take_in(&mut self, reality: &Reality<G>, Percept { by, topic, is_shock }: Percept) {
        match topic {
            Topic::Gate(gate) if reality.truth.is_shut(gate) => {
                if is_shock && !self.agents[by].is_omniscient() {
                    insert_sorted(&mut self.agents[by].shocks, gate);
                }
                let status = self.agents.units[by].status;
                if !matches!(status, Status::Idle | Status::Arrived | Status::GaveUp) {
                    self.note_found_shut(by, gate);
                }
            }
            Topic::Agent(other) if other != by => self.spot(by, other),
            _ => {}
        }
        self.witness(reality, self.agents[by].beliefs, topic);
    }

    /// Notes that one agent perceives another, and says so unless it did in the last tick too, or
    /// they are teammates.
    fn spot(&mut self, id: AgentId, other: AgentId) {
        let (team, tick) = (self.agents[other].beliefs, self.clock.tick);
        let (unit, agent) = self.agents.both_mut(id);
        agent.sees_other |= unit.other() == Some(other);
        if agent.beliefs == team {
            return;
        }
        let lately = |seen: u64| seen >= tick.saturating_sub(1);
        let known = agent.in_view.binary_search_by_key(&other, |entry| entry.0).ok();
        if let Some(nth) = known.filter(|&nth| lately(agent.in_view[nth].1)) {
            agent.in_view[nth].1 = tick;
            return;
        }
        agent.in_view.retain(|entry| lately(entry.1));
        insert_sorted(&mut agent.in_view, (other, tick));
        self.emit(id, EventKind::Spotted).other = Some(other);
    }

    /// Gives `to` the beliefs of `from` that are newer than its own, and returns how many that was.
    /// With no `source` they keep theirs.
    pub fn share(
        &mut self,
        reality: &Reality<G>,
        from: BeliefsId,
        to: BeliefsId,
        topics: Option<&[Topic]>,
        source: Option<Source>,
    ) -> usize {
        let all = || self.minds[from].set.topics(reality.level());
        let (topics, mut count) = (topics.map_or_else(all, <[Topic]>::to_vec), 0);
        for topic in topics {
            if self.check_topic(reality, topic).is_ok()
                && let Some(news) =
                    self.minds[from].set.news_for(&self.minds[to].set, topic, source)
            {
                count += usize::from(self.learn(reality, to, news));
            }
        }
        count
    }

    /// Lets one agent tell another what it believes, about `topics` or about everything.
    pub fn tell(
        &mut self,
        reality: &Reality<G>,
        from: AgentId,
        to: AgentId,
        topics: Option<&[Topic]>,
    ) -> usize {
        let (teller, hearer) = (self.agents[from].beliefs, self.agents[to].beliefs);
        if self.agents[from].is_omniscient() {
            // It plans under the truth, so its beliefs are filled in only when it speaks.
            let level = reality.level();
            let borders = level.borders().take_while(|&border| level.can_close(border));
            let gates = borders.chain(reality.all_doors()).chain(level.links()).map(Topic::Gate);
            let agents = self.agents.watched.iter().map(|&agent| Topic::Agent(agent));
            let all = gates.chain(reality.objects.all().map(Topic::Object)).chain(agents);
            let known = topics.map_or_else(|| all.collect(), <[Topic]>::to_vec);
            known.into_iter().for_each(|topic| self.witness(reality, teller, topic));
        }
        self.share(reality, teller, hearer, topics, Some(Source::Told(from)))
    }
}
