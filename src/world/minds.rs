//! Belief sets inside a world: every change to one goes through here, so that its agents can tell
//! what kind of change it was, and removed things are freed once nobody believes in them.

use super::World;
use crate::base::codec::persist;
use crate::base::handle::{AgentId, BeliefsId, GateId, ObjectId};
use crate::belief::{BeliefSet, Glimpse, LastSeen};
use crate::rules::{Belief, GateShape, GateState, Topic};
use std::collections::BTreeMap;

/// Counts of the changes to someone's knowledge that can call for a new plan. They wrap, and are
/// only ever compared for equality.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ChangeCounts {
    /// A gate went from open to shut, or back.
    pub gates: u32,
    /// A gate went from shut to open.
    pub opened: u32,
    /// A hidden object appeared, moved or went.
    pub objects: u32,
    /// A hidden object was learned of for the first time.
    pub discoveries: u32,
    /// A gate that was taken to be shut was forgotten. That is no reason to leave a good path,
    /// but it may give a way to a teammate that had none.
    pub doubted: u32,
    /// Anything at all that a search can tell, surcharges included.
    pub any: u32,
}
persist!(struct ChangeCounts { gates, opened, objects, discoveries, any } since 2 { doubted });

impl ChangeCounts {
    /// Notes that a gate is now taken to be in `state`, and was not.
    pub fn note(&mut self, state: GateState) {
        self.gates = self.gates.wrapping_add(1);
        self.opened = self.opened.wrapping_add(u32::from(state == GateState::Open));
        self.touch();
    }

    pub fn note_object(&mut self, discovered: bool) {
        self.objects = self.objects.wrapping_add(1);
        self.discoveries = self.discoveries.wrapping_add(u32::from(discovered));
        self.touch();
    }

    pub fn touch(&mut self) {
        self.any = self.any.wrapping_add(1);
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Mind {
    pub set: BeliefSet,
    pub changes: ChangeCounts,
    /// Beliefs older than this expire.
    pub lifetime: Option<u64>,
    /// Whether it was made for one agent, and so goes with its last user.
    pub automatic: bool,
    /// How many agents use it.
    pub users: u32,
    /// How many of them found each gate shut during their current orders. Forgetting spares those.
    pub spared: BTreeMap<GateId, u32>,
}

impl Mind {
    /// Whether forgetting what is older than `cutoff` takes this belief.
    pub fn is_stale(&self, topic: Topic, shut: bool, time: u64, cutoff: u64) -> bool {
        time < cutoff
            && !(shut && matches!(topic, Topic::Gate(it) if self.spared.contains_key(&it)))
    }
}

impl World {
    /// What a belief set takes a gate to be, whether or not it knows.
    #[inline]
    pub(super) fn believed(&self, set: &BeliefSet, gate: GateId) -> GateState {
        let known = match gate.shape() {
            GateShape::Obstacle => set.belief(gate).map(|belief| belief.state),
            _ => set.state(gate),
        };
        known.unwrap_or_else(|| self.level().assumed(gate))
    }

    pub(super) fn learn(&mut self, beliefs: BeliefsId, gate: GateId, belief: Belief) {
        let (level, mind) = (&self.common.level, &mut self.minds[beliefs]);
        let known = if gate.shape() == GateShape::Obstacle {
            let Some(obstacle) = self.truth.obstacles.find(gate) else { return };
            let known = mind.set.belief(gate).map_or(GateState::Open, |old| old.state);
            mind.set.set_obstacle(gate, &obstacle.door, belief, level.sectors);
            if known != belief.state {
                let change = if belief.state == GateState::Closed { 1 } else { -1 };
                self.truth.hold(gate, change, level.sectors);
            }
            Some(known)
        } else if gate.shape() != GateShape::Border || level.closable_borders {
            let known = mind.set.state(gate);
            mind.set.set(gate, belief);
            known
        } else {
            return;
        };
        if known.unwrap_or_else(|| level.assumed(gate)) != belief.state {
            mind.changes.note(belief.state);
            self.stepping.request_review();
        } else if known.is_none() {
            mind.changes.touch();
        }
    }

    pub(super) fn learn_object(&mut self, beliefs: BeliefsId, object: ObjectId, glimpse: Glimpse) {
        if !self.objects.exists(object) {
            return;
        }
        let mind = &mut self.minds[beliefs];
        let old = mind.set.object(object).and_then(|(aura, _)| aura.as_ref());
        let change = i32::from(glimpse.0.is_some()) - i32::from(old.is_some());
        if old != glimpse.0.as_ref() {
            mind.changes.note_object(change != 0);
            self.stepping.request_review();
        }
        mind.set.set_object(object, glimpse, self.common.level.sectors);
        self.hold_object(object, change);
    }

    pub(super) fn learn_sighting(&mut self, beliefs: BeliefsId, agent: AgentId, seen: LastSeen) {
        if self.minds[beliefs].set.set_sighting(agent, seen) {
            self.referrers.witnesses.set(agent, beliefs, true);
        }
    }

    /// Drops the beliefs for which `goes` holds, and returns whether there were any. With
    /// `hopeful`, a shut gate that is forgotten counts as news of a way, for agents that have none.
    pub(super) fn forget_where(
        &mut self,
        beliefs: BeliefsId,
        hopeful: bool,
        goes: impl Fn(&Mind, Topic, bool, u64) -> bool,
    ) -> bool {
        let mut set = std::mem::take(&mut self.minds[beliefs].set);
        let (level, mind) = (&self.common.level, &self.minds[beliefs]);
        let (mut changes, mut any, mut released) = (mind.changes, false, Vec::new());
        set.forget(level, |topic, held, time| {
            if !goes(mind, topic, held, time) {
                return false;
            }
            any = true;
            changes.touch();
            match topic {
                Topic::Gate(gate) if held != (level.assumed(gate) == GateState::Closed) => {
                    changes.note(if held && hopeful { GateState::Open } else { GateState::Closed });
                    changes.doubted = changes.doubted.wrapping_add(held.into());
                    released.extend((gate.shape() == GateShape::Obstacle).then_some(topic));
                }
                Topic::Object(_) if held => {
                    changes.note_object(false);
                    released.push(topic);
                }
                Topic::Agent(agent) => self.referrers.witnesses.set(agent, beliefs, false),
                _ => {}
            }
            true
        });
        let mind = &mut self.minds[beliefs];
        (mind.set, mind.changes) = (set, changes);
        if any {
            self.stepping.request_review();
        }
        for topic in released {
            match topic {
                Topic::Gate(gate) => self.truth.hold(gate, -1, self.common.level.sectors),
                Topic::Object(object) => self.hold_object(object, -1),
                Topic::Agent(_) => {}
            }
        }
        any
    }

    /// Clears every set's beliefs about gates that have left the level, before their indices
    /// are used again.
    pub(super) fn purge(&mut self, gates: &[GateId]) {
        for mind in self.minds.values_mut() {
            if gates.iter().any(|&gate| mind.set.state(gate).is_some()) {
                mind.set.forget_gates(gates);
            }
        }
    }

    /// Gives the second half of a border that a wall has cut what is believed of the first.
    pub(super) fn inherit_beliefs(&mut self, old: GateId, new: GateId) {
        for mind in self.minds.values_mut().filter(|_| self.common.level.closable_borders) {
            mind.set.belief(old).into_iter().for_each(|belief| mind.set.set(new, belief));
        }
    }

    pub(super) fn drop_mind(&mut self, beliefs: BeliefsId) {
        self.forget_where(beliefs, false, |_, _, _, _| true);
        self.schedule.expiring.remove(&beliefs);
        self.minds.remove(beliefs);
    }

    /// Drops the beliefs that have outlived their set's lifetime.
    pub(super) fn expire_beliefs(&mut self) {
        let expiring = std::mem::take(&mut self.schedule.expiring);
        for &beliefs in &expiring {
            let mind = &self.minds[beliefs];
            let cutoff = self.clock().saturating_sub(mind.lifetime.unwrap_or(u64::MAX));
            if mind.set.earliest().is_some_and(|time| time < cutoff) {
                self.forget_where(beliefs, true, |mind, topic, held, time| {
                    mind.is_stale(topic, held, time, cutoff)
                });
            }
        }
        self.schedule.expiring = expiring;
    }
}
