//! The host's calls on belief sets: making and sharing them, reading, planting and telling.

use super::World;
use super::minds::Mind;
use crate::base::error::{Error, ErrorKind, Result, ensure};
use crate::base::handle::{AgentId, BeliefsId, GateId};
use crate::belief::LastSeen;
use crate::influence::Aura;
use crate::rules::{Belief, GateState, Sighting, Source, Tile, Topic};
use std::sync::Arc;

const NO_PLACE: &str = "topic is the handle of neither an agent nor an object";

impl World {
    /// Adds a belief set that knows nothing yet: for queries, or for a team to share.
    pub fn add_beliefs(&mut self) -> Result<BeliefsId> {
        self.check_idle()?;
        self.minds.check_room(1)?;
        Ok(self.minds.insert(Mind::default()))
    }

    /// Removes a belief set that no agent uses.
    pub fn remove_beliefs(&mut self, beliefs: BeliefsId) -> Result<()> {
        self.check_idle()?;
        let users = self.minds.get(beliefs)?.users;
        ensure!(users == 0, State, "the belief set is still used by {users} agents");
        self.drop_mind(beliefs);
        Ok(())
    }

    /// Every belief set, agents' own included.
    pub fn belief_sets(&self) -> impl Iterator<Item = BeliefsId> {
        self.minds.iter().map(|(beliefs, _)| beliefs)
    }

    /// What a set believes about a gate, if it knows anything.
    pub fn belief(&self, beliefs: BeliefsId, gate: GateId) -> Result<Option<Belief>> {
        self.check_gate(gate)?;
        Ok(self.minds.get(beliefs)?.set.belief(gate))
    }

    /// All that a set believes about gates.
    pub fn beliefs(&self, beliefs: BeliefsId) -> Result<impl Iterator<Item = (GateId, Belief)>> {
        let all = self.minds.get(beliefs)?.set.gates(self.level());
        Ok(all.filter(|&(gate, _)| self.check_gate(gate).is_ok()))
    }

    /// Where and when a set last saw a watched agent, or a hidden object that it still believes in.
    pub fn last_seen(
        &self,
        beliefs: BeliefsId,
        topic: impl Into<Topic>,
    ) -> Result<Option<Sighting>> {
        let (set, topic) = (&self.minds.get(beliefs)?.set, topic.into());
        self.check_topic(topic)?;
        let seen = match topic {
            Topic::Agent(agent) => set.sighting(agent),
            Topic::Object(object) => set.object(object).and_then(|(aura, (time, source))| {
                Some(LastSeen::new(aura.as_ref()?.at, *time, *source))
            }),
            Topic::Gate(_) => return Err(Error::new(ErrorKind::Handle, NO_PLACE)),
        };
        Ok(seen.map(|LastSeen { at, time, source, gone }| Sighting {
            at: self.tile(at),
            time,
            source,
            gone: gone.is_some(),
        }))
    }

    /// The memory that a belief set takes, times included, in bytes.
    pub fn belief_bytes(&self, beliefs: BeliefsId) -> Result<usize> {
        self.minds.get(beliefs).map(|mind| mind.set.bytes())
    }

    /// Lets a set perceive the truth about one thing now: for a host with senses of its own. For
    /// an agent, [`Self::perceive`] also lets it be surprised.
    pub fn observe(&mut self, beliefs: BeliefsId, topic: impl Into<Topic>) -> Result<()> {
        let topic = topic.into();
        self.check_idle()?;
        self.minds.get(beliefs)?;
        self.check_topic(topic)?;
        self.witness(beliefs, topic);
        Ok(())
    }

    /// Plants a belief about a gate, true or false, as of now.
    pub fn believe(&mut self, beliefs: BeliefsId, gate: GateId, state: GateState) -> Result<()> {
        self.believe_as_of(beliefs, gate, state, self.clock())
    }

    /// Plants a belief about a gate as of `time`, in place of whatever the set believed.
    pub fn believe_as_of(
        &mut self,
        beliefs: BeliefsId,
        gate: GateId,
        state: GateState,
        time: u64,
    ) -> Result<()> {
        self.check_idle()?;
        self.minds.get(beliefs)?;
        self.check_gate(gate)?;
        self.check_closable(gate, state)?;
        self.learn(beliefs, gate, Belief { state, time, source: Source::Planted });
        Ok(())
    }

    /// Plants the belief, true or false, that an agent or a hidden object is at a tile now: a noise,
    /// or a rumour.
    pub fn believe_at(
        &mut self,
        beliefs: BeliefsId,
        topic: impl Into<Topic>,
        at: impl Into<Tile>,
    ) -> Result<()> {
        self.check_idle()?;
        self.minds.get(beliefs)?;
        let (cell, now) = (self.cell("the sighting's tile", at.into())?, self.clock());
        match topic.into() {
            Topic::Agent(agent) => {
                self.agents.get(agent)?;
                self.learn_sighting(beliefs, agent, LastSeen::new(cell, now, Source::Planted));
                self.watch(agent);
            }
            Topic::Object(object) => {
                let real = self.objects.get(object)?;
                ensure!(
                    real.hidden,
                    Invalid,
                    "everyone knows where an object is, unless it is hidden"
                );
                let aura = Arc::new(Aura::new(cell, real.aura.form.clone()));
                self.learn_object(beliefs, object, (Some(aura), (now, Source::Planted)));
            }
            Topic::Gate(_) => return Err(Error::new(ErrorKind::Handle, NO_PLACE)),
        }
        Ok(())
    }

    /// Drops one belief.
    pub fn forget(&mut self, beliefs: BeliefsId, topic: impl Into<Topic>) -> Result<()> {
        let topic = topic.into();
        self.check_topic(topic)?;
        self.forget_on_call(beliefs, |about, _| about == topic)
    }

    /// Drops the beliefs from before `time`.
    pub fn forget_before(&mut self, beliefs: BeliefsId, time: u64) -> Result<()> {
        self.forget_on_call(beliefs, |_, seen| seen < time)
    }

    /// Drops every belief.
    pub fn forget_all(&mut self, beliefs: BeliefsId) -> Result<()> {
        self.forget_on_call(beliefs, |_, _| true)
    }

    fn forget_on_call(
        &mut self,
        beliefs: BeliefsId,
        goes: impl Fn(Topic, u64) -> bool,
    ) -> Result<()> {
        self.check_idle()?;
        self.minds.get(beliefs)?;
        self.forget_where(beliefs, true, |_, topic, _, time| goes(topic, time));
        Ok(())
    }

    /// Makes a set's beliefs expire once they are older than `lifetime`, by the world's clock.
    /// Gates that one of its agents has found shut during its current order are spared.
    pub fn set_lifetime(&mut self, beliefs: BeliefsId, lifetime: Option<u64>) -> Result<()> {
        self.check_idle()?;
        self.minds.get_mut(beliefs)?.lifetime = lifetime;
        self.schedule.expiring.remove(&beliefs);
        if lifetime.is_some() {
            self.schedule.expiring.insert(beliefs);
        }
        Ok(())
    }

    /// One agent tells another all that it believes. Each belief keeps its time, and the newer
    /// wins. Returns how many were taken on.
    pub fn tell(&mut self, from: AgentId, to: AgentId) -> Result<usize> {
        self.speak(from, to, None)
    }

    /// One agent tells another what it believes about `topics`.
    pub fn tell_about(&mut self, from: AgentId, to: AgentId, topics: &[Topic]) -> Result<usize> {
        self.speak(from, to, Some(topics))
    }

    fn speak(&mut self, from: AgentId, to: AgentId, topics: Option<&[Topic]>) -> Result<usize> {
        let sets = [self.agents.get(from)?.beliefs, self.agents.get(to)?.beliefs];
        self.check_telling(sets, topics)?;
        if self.agents[from].is_omniscient() {
            // It plans under the truth, so its beliefs are filled in only when it speaks.
            let obstacles = self.truth.obstacles.iter().map(|(gate, _)| gate);
            let doors = self.level().doors.iter().map(|(gate, _)| gate);
            let borders = self.borders().take_while(|_| self.level().closable_borders);
            let gates = borders.chain(doors).chain(obstacles).chain(self.links()).map(Topic::Gate);
            let agents = self.schedule.watched.iter().map(|&agent| Topic::Agent(agent));
            let all = gates.chain(self.objects().map(Topic::Object)).chain(agents);
            let known = topics.map_or_else(|| all.collect(), <[Topic]>::to_vec);
            known.into_iter().for_each(|topic| self.witness(sets[0], topic));
        }
        Ok(self.merge(sets[0], sets[1], topics, Some(Source::Told(from))))
    }

    /// Passes all beliefs from one set to another, as [`Self::tell`] does.
    pub fn share(&mut self, from: BeliefsId, to: BeliefsId) -> Result<usize> {
        self.check_telling([from, to], None)?;
        Ok(self.merge(from, to, None, Some(Source::Planted)))
    }

    /// Passes the beliefs about `topics` from one set to another.
    pub fn share_about(
        &mut self,
        from: BeliefsId,
        to: BeliefsId,
        topics: &[Topic],
    ) -> Result<usize> {
        self.check_telling([from, to], Some(topics))?;
        Ok(self.merge(from, to, Some(topics), Some(Source::Planted)))
    }

    fn check_telling(&self, sets: [BeliefsId; 2], topics: Option<&[Topic]>) -> Result<()> {
        self.check_idle()?;
        sets.iter().try_for_each(|&beliefs| self.minds.get(beliefs).map(drop))?;
        topics.unwrap_or_default().iter().try_for_each(|&topic| self.check_topic(topic))
    }

    /// Gives `to` the beliefs of `from` that are newer than its own. With no `source` they keep theirs.
    pub(super) fn merge(
        &mut self,
        from: BeliefsId,
        to: BeliefsId,
        topics: Option<&[Topic]>,
        source: Option<Source>,
    ) -> usize {
        let set = &self.minds[from].set;
        let topics: Vec<Topic> = topics.map_or_else(
            || {
                let gates = set.gates(self.level()).map(|(gate, _)| Topic::Gate(gate));
                let objects = set.objects().map(|(object, _)| Topic::Object(*object));
                gates.chain(objects).chain(set.sightings().map(|it| Topic::Agent(it.0))).collect()
            },
            <[Topic]>::to_vec,
        );
        topics.into_iter().filter_map(|topic| self.hear(from, to, topic, source)).count()
    }

    fn hear(
        &mut self,
        from: BeliefsId,
        to: BeliefsId,
        topic: Topic,
        source: Option<Source>,
    ) -> Option<()> {
        self.check_topic(topic).ok()?;
        let (teller, hearer) = (&self.minds[from].set, &self.minds[to].set);
        let newer = |time: u64, own: Option<u64>| own.is_none_or(|own| own < time).then_some(());
        match topic {
            Topic::Gate(gate) => {
                let told = teller.belief(gate)?;
                newer(told.time, hearer.belief(gate).map(|own| own.time))?;
                self.learn(to, gate, Belief { source: source.unwrap_or(told.source), ..told });
            }
            Topic::Object(object) => {
                let (aura, (time, first)) = teller.object(object)?.clone();
                newer(time, hearer.object(object).map(|(_, (own, _))| *own))?;
                self.learn_object(to, object, (aura, (time, source.unwrap_or(first))));
            }
            Topic::Agent(agent) => {
                let told = teller.sighting(agent)?;
                hearer.sighting(agent).is_none_or(|own| told.overrules(own)).then_some(())?;
                let source = source.unwrap_or(told.source);
                self.learn_sighting(to, agent, LastSeen { source, ..told });
            }
        }
        Some(())
    }

    pub(super) fn check_topic(&self, topic: Topic) -> Result<()> {
        match topic {
            Topic::Gate(gate) => self.check_gate(gate),
            Topic::Object(object) => self.objects.check_known(object),
            Topic::Agent(agent) => self.agents.get(agent).map(drop),
        }
    }

    /// Records the truth about `topic`, as seen now.
    pub(super) fn witness(&mut self, beliefs: BeliefsId, topic: Topic) {
        let time = self.clock();
        match topic {
            Topic::Gate(gate) => {
                let state = self.truth.facts(gate).state;
                self.learn(beliefs, gate, Belief { state, time, source: Source::Seen });
            }
            Topic::Object(object) => {
                if let Some(aura) = self.objects.as_seen(object) {
                    self.learn_object(beliefs, object, (aura, (time, Source::Seen)));
                }
            }
            Topic::Agent(agent) => {
                let seen = LastSeen::new(self.agents[agent].at, time, Source::Seen);
                self.learn_sighting(beliefs, agent, seen);
                self.watch(agent);
            }
        }
    }
}
