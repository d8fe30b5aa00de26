//! A world's belief sets. Every change to one goes through here, so its agents can tell what kind of
//! change it was, and a removed thing can be freed once nobody believes in it.

use super::{BeliefSet, ChangeCounts, Glimpse, LastSeen, Layout, Memory};
use crate::base::codec::{Persist, Reader, Writer};
use crate::base::error::{Result, ensure};
use crate::base::filing::Pairs;
use crate::base::handle::{AgentId, Arena, BeliefsId, GateId, HandleKind, ObjectId};
use crate::rules::{Belief, GateShape, GateState, Topic};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(crate) struct Mind<G: Layout> {
    pub set: BeliefSet<G>,
    pub changes: ChangeCounts,
    /// Beliefs older than this expire.
    lifetime: Option<u64>,
    /// Whether it was made for one agent, and so goes with its last user.
    pub automatic: bool,
    /// How many agents use it.
    pub users: u32,
    /// How many of them found each gate shut during their current orders. Forgetting spares those.
    pub spared: BTreeMap<GateId, u32>,
}

impl<G: Layout> Mind<G> {
    pub fn new(set: BeliefSet<G>) -> Self {
        let (changes, lifetime, automatic, users, spared) = Default::default();
        Self { set, changes, lifetime, automatic, users, spared }
    }
}

/// Adds `change` to a count that is listed only while it is above 0. Returns whether it is.
fn count<K: Ord + Copy>(counts: &mut BTreeMap<K, u32>, key: K, change: i32) -> bool {
    let count = counts.get(&key).copied().unwrap_or(0).saturating_add_signed(change);
    _ = if count == 0 { counts.remove(&key) } else { counts.insert(key, count) };
    count > 0
}

/// Who believes in what. It follows from the sets, so it is not saved.
#[derive(Clone, Default, PartialEq)]
struct Believers {
    /// How many sets hold each obstacle shut, and each hidden object present.
    obstacles: BTreeMap<GateId, u32>,
    objects: BTreeMap<ObjectId, u32>,
    /// The sets that hold a sighting of an agent.
    witnesses: Pairs<AgentId, BeliefsId>,
    /// What has lost its last believer since [`Minds::pop_released`] last ran dry.
    released: Vec<Topic>,
}

impl Believers {
    fn hold(&mut self, topic: Topic, change: i32) {
        let is_held = match topic {
            Topic::Gate(gate) => count(&mut self.obstacles, gate, change),
            Topic::Object(object) => count(&mut self.objects, object, change),
            Topic::Agent(_) => true,
        };
        self.released.extend((!is_held && change < 0).then_some(topic));
    }
}

#[derive(Clone)]
pub(crate) struct Minds<G: Layout> {
    list: Arena<BeliefsId, Mind<G>>,
    /// The sets that have a lifetime.
    expiring: BTreeSet<BeliefsId>,
    believers: Believers,
    /// Counts the changes that can call for a new plan.
    revision: u64,
}

impl<G: Layout> std::ops::Deref for Minds<G> {
    type Target = Arena<BeliefsId, Mind<G>>;
    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.list
    }
}

impl<G: Layout> Minds<G> {
    pub fn new(tag: u16) -> Self {
        let (expiring, believers, revision) = Default::default();
        Self { list: Arena::new(HandleKind::Beliefs, tag), expiring, believers, revision }
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn expiring(&self) -> &BTreeSet<BeliefsId> {
        &self.expiring
    }

    pub fn add(&mut self, mind: Mind<G>) -> Result<BeliefsId> {
        self.list.check_room(1)?;
        let beliefs = self.list.insert(mind);
        self.index(beliefs);
        Ok(beliefs)
    }

    fn index(&mut self, beliefs: BeliefsId) {
        let (Mind { set, lifetime, .. }, believers) = (&self.list[beliefs], &mut self.believers);
        let shut = set.obstacles().filter(|(_, belief)| belief.state == GateState::Closed);
        shut.for_each(|(gate, _)| believers.hold(gate.into(), 1));
        let present = set.objects().filter(|(_, glimpse)| glimpse.aura.is_some());
        present.for_each(|&(object, _)| believers.hold(object.into(), 1));
        set.sightings().for_each(|(agent, _)| believers.witnesses.set(agent, beliefs, true));
        self.expiring.extend(lifetime.map(|_| beliefs));
    }

    /// Removes a set that no agent uses.
    pub fn remove(&mut self, level: &G, beliefs: BeliefsId) -> Result<()> {
        let users = self.list.get(beliefs)?.users;
        ensure!(users == 0, State, "the belief set is still used by {users} agents");
        self.forget_where(level, beliefs, false, |_, _| true);
        self.expiring.remove(&beliefs);
        self.list.remove(beliefs);
        Ok(())
    }

    /// Refuses what [`Self::join`] could not do.
    pub fn check_joinable(&self, beliefs: Option<BeliefsId>) -> Result<()> {
        beliefs.map_or_else(|| self.check_room(1), |it| self.get(it).map(drop))
    }

    /// Counts one more user of a set, or with `None` makes one for that user alone.
    pub fn join(&mut self, beliefs: Option<BeliefsId>) -> BeliefsId {
        let own = || Mind { automatic: true, ..Mind::new(BeliefSet::default()) };
        let beliefs = beliefs.unwrap_or_else(|| self.list.insert(own()));
        self.list[beliefs].users += 1;
        beliefs
    }

    pub fn leave(&mut self, level: &G, beliefs: BeliefsId) {
        self.list[beliefs].users -= 1;
        if self.list[beliefs].automatic {
            _ = self.remove(level, beliefs);
        }
    }

    /// Counts gates that an agent has found shut into (1) or out of (-1) its set's spared ones.
    pub fn spare(&mut self, beliefs: BeliefsId, gates: &[GateId], change: i32) {
        gates.iter().for_each(|&gate| _ = count(&mut self.list[beliefs].spared, gate, change));
    }

    /// Whether any set holds this obstacle shut, or this hidden object present.
    pub fn is_believed_in(&self, topic: Topic) -> bool {
        match topic {
            Topic::Gate(gate) => self.believers.obstacles.contains_key(&gate),
            Topic::Object(object) => self.believers.objects.contains_key(&object),
            Topic::Agent(_) => false,
        }
    }

    pub fn believed_objects(&self) -> impl ExactSizeIterator<Item = ObjectId> {
        self.believers.objects.keys().copied()
    }

    /// An obstacle or an object that has lately lost its last believer.
    pub fn pop_released(&mut self) -> Option<Topic> {
        self.believers.released.pop()
    }

    /// Records a belief about a gate of the level.
    pub fn learn_gate(&mut self, level: &G, beliefs: BeliefsId, gate: GateId, belief: Belief) {
        if level.can_close(gate) {
            let Mind { set, changes, .. } = &mut self.list[beliefs];
            let known = set.state(gate);
            set.set(gate, belief);
            if known.unwrap_or_else(|| level.assumed(gate)) != belief.state {
                changes.note(belief.state);
                self.revision += 1;
            } else if known.is_none() {
                changes.touch();
            }
        }
    }

    pub fn learn_obstacle(
        &mut self,
        level: &G,
        beliefs: BeliefsId,
        gate: GateId,
        door: &Arc<G::Door>,
        belief: Belief,
    ) {
        let Mind { set, changes, .. } = &mut self.list[beliefs];
        let known = set.believed(level, gate);
        set.set_obstacle(gate, door, belief, level);
        if known != belief.state {
            changes.note(belief.state);
            self.revision += 1;
            self.believers.hold(gate.into(), if known == GateState::Open { 1 } else { -1 });
        }
    }

    pub fn learn_object(&mut self, level: &G, beliefs: BeliefsId, id: ObjectId, new: Glimpse<G>) {
        let Mind { set, changes, .. } = &mut self.list[beliefs];
        let old = set.object(id).and_then(|old| old.aura.as_ref());
        let change = i32::from(new.aura.is_some()) - i32::from(old.is_some());
        if old != new.aura.as_ref() {
            changes.note_object(change != 0);
            self.revision += 1;
            self.believers.hold(id.into(), change);
        }
        set.set_object(id, new, level);
    }

    pub fn learn_sighting(&mut self, beliefs: BeliefsId, agent: AgentId, seen: LastSeen<G::Place>) {
        if self.list[beliefs].set.set_sighting(agent, seen) {
            self.believers.witnesses.set(agent, beliefs, true);
        }
    }

    /// Drops the beliefs for which `goes` holds, and returns whether there were any. With
    /// `hopeful`, a shut gate that is forgotten counts as news of a way, for agents that have none.
    pub fn forget_where(
        &mut self,
        level: &G,
        beliefs: BeliefsId,
        hopeful: bool,
        goes: impl Fn(&Mind<G>, Memory) -> bool,
    ) -> bool {
        let mut set = std::mem::take(&mut self.list[beliefs].set);
        let (mind, believers) = (&self.list[beliefs], &mut self.believers);
        let (mut changes, mut any) = (mind.changes, false);
        set.forget(level, |memory @ Memory { topic, holds, .. }| {
            if !goes(mind, memory) {
                return false;
            }
            any = true;
            changes.touch();
            match topic {
                Topic::Gate(gate) if holds != (level.assumed(gate) == GateState::Closed) => {
                    changes.note(if holds && hopeful {
                        GateState::Open
                    } else {
                        GateState::Closed
                    });
                    changes.doubted = changes.doubted.wrapping_add(holds.into());
                    if gate.shape() == GateShape::Obstacle {
                        believers.hold(topic, -1);
                    }
                }
                Topic::Object(_) if holds => {
                    changes.note_object(false);
                    believers.hold(topic, -1);
                }
                Topic::Agent(agent) => believers.witnesses.set(agent, beliefs, false),
                _ => {}
            }
            true
        });
        let mind = &mut self.list[beliefs];
        (mind.set, mind.changes) = (set, changes);
        self.revision += u64::from(any);
        any
    }

    /// Clears all sightings of an agent that was removed.
    pub fn forget_agent(&mut self, gone: AgentId) {
        while let Some(beliefs) = self.believers.witnesses.pop(gone) {
            self.list[beliefs].set.forget_sighting(gone);
        }
    }

    /// Clears all beliefs about gates that have left the level, before their indices are used again.
    pub fn forget_gates(&mut self, gates: &[GateId]) {
        for mind in self.list.values_mut() {
            if gates.iter().any(|&gate| mind.set.state(gate).is_some()) {
                mind.set.forget_gates(gates);
            }
        }
    }

    /// Gives the second half of a gate that a wall has cut what is believed of the first.
    pub fn inherit(&mut self, old: GateId, new: GateId) {
        for mind in self.list.values_mut() {
            mind.set.belief(old).into_iter().for_each(|belief| mind.set.set(new, belief));
        }
    }

    pub fn set_lifetime(&mut self, beliefs: BeliefsId, lifetime: Option<u64>) -> Result<()> {
        self.list.get_mut(beliefs)?.lifetime = lifetime;
        self.expiring.remove(&beliefs);
        self.expiring.extend(lifetime.map(|_| beliefs));
        Ok(())
    }

    /// Drops the beliefs that have outlived their set's lifetime, but for spared gates.
    pub fn expire(&mut self, level: &G, now: u64) {
        let expiring = std::mem::take(&mut self.expiring);
        for &beliefs in &expiring {
            let mind = &self.list[beliefs];
            let cutoff = now.saturating_sub(mind.lifetime.unwrap_or(u64::MAX));
            if mind.set.earliest().is_some_and(|time| time < cutoff) {
                self.forget_where(level, beliefs, true, |mind, Memory { topic, holds, time }| {
                    let is_spared =
                        matches!(topic, Topic::Gate(it) if mind.spared.contains_key(&it));
                    time < cutoff && !(holds && is_spared)
                });
            }
        }
        self.expiring = expiring;
    }

    /// Stamps the beliefs from after `now` with that time.
    pub fn rewind(&mut self, now: u64) {
        self.list.values_mut().for_each(|mind| mind.set.rewind(now));
    }

    pub fn put(&self, out: &mut Writer) {
        self.list.put_with(out, |mind, out| {
            (mind.changes, (mind.lifetime, mind.automatic)).put(out);
            mind.set.put(out);
        });
    }

    /// Reads the sets, each by `read_set`. They have no users yet.
    pub fn read(
        input: &mut Reader<'_>,
        read_set: impl Fn(&mut Reader<'_>) -> Result<BeliefSet<G>>,
    ) -> Result<Self> {
        let list = Arena::get_with(HandleKind::Beliefs, input, |_, input| {
            let (changes, (lifetime, automatic)) = Persist::get(input)?;
            Ok(Mind { changes, lifetime, automatic, ..Mind::new(read_set(input)?) })
        })?;
        let all: Vec<BeliefsId> = list.iter().map(|(beliefs, _)| beliefs).collect();
        let mut minds = Self { list, ..Self::new(input.tag) };
        all.into_iter().for_each(|beliefs| minds.index(beliefs));
        Ok(minds)
    }

    /// Compares all that is derived with that of the same sets, freshly loaded.
    pub fn check_against(&self, twin: &Self) -> Result<()> {
        let nothing = Default::default();
        for ((id, ours), (_, theirs)) in self.iter().zip(twin.iter()) {
            ensure!(ours.users == theirs.users, Corrupt, "{id:?} miscounts its users");
            ensure!(ours.spared == theirs.spared, Corrupt, "{id:?} spares the wrong gates");
            let [filed, refiled] = [ours, theirs].map(|it| it.set.things().unwrap_or(&nothing));
            ensure!(filed.is_filed_as(refiled), Corrupt, "{id:?} files its things wrongly");
        }
        ensure!(self.expiring == twin.expiring, Corrupt, "the wrong sets are listed as expiring");
        ensure!(self.believers == twin.believers, Corrupt, "believers are counted wrongly");
        Ok(())
    }

    #[cfg(test)]
    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Mind<G>> {
        self.list.values_mut()
    }
}
