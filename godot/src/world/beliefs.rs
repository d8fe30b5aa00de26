//! Belief sets: reading, planting, forgetting and telling.

use beliefpath::{Belief, GateState, Sighting, Source, Topic};
use godot::prelude::*;

use super::BeliefWorld;
use crate::convert::{Handle, attempt, cell, command, gate_state, id, numbers, tile, whole};

#[godot_api(secondary)]
impl BeliefWorld {
    /// Adds a belief set that knows nothing yet, for queries or for a team, and gives its handle.
    #[func]
    fn add_beliefs(&mut self) -> i64 {
        attempt("BeliefWorld.add_beliefs", || self.world.add_beliefs().map(Handle::number))
    }

    /// Removes a belief set that no agent uses.
    #[func]
    fn remove_beliefs(&mut self, beliefs: i64) -> bool {
        command("BeliefWorld.remove_beliefs", || self.world.remove_beliefs(id(beliefs)))
    }

    /// What a set believes about a gate: `open`, the `time` of the sighting, its `source` ("seen",
    /// "told" or "planted") and the `teller`. It is empty if the set knows nothing of the gate.
    #[func]
    fn get_belief(&self, beliefs: i64, gate: i64) -> VarDictionary {
        attempt("BeliefWorld.get_belief", || {
            Ok(self.world.belief(id(beliefs), id(gate))?.map(describe).unwrap_or_default())
        })
    }

    /// The gates of which a set knows something.
    #[func]
    fn get_known_gates(&self, beliefs: i64) -> PackedInt64Array {
        attempt("BeliefWorld.get_known_gates", || {
            Ok(numbers(self.world.beliefs(id(beliefs))?.map(|(gate, _)| gate)))
        })
    }

    /// The `cell` and `time` at which a set last saw a watched agent or a hidden object, the `source`
    /// and `teller` as in [method get_belief], and whether a chaser has since found it `gone`. It is
    /// empty if the set has no such sighting.
    #[func]
    fn get_last_seen(&self, beliefs: i64, subject: i64) -> VarDictionary {
        attempt("BeliefWorld.get_last_seen", || {
            let sighting = self.world.last_seen(id(beliefs), topic(subject))?;
            Ok(sighting.map(describe_sighting).unwrap_or_default())
        })
    }

    /// The memory that a belief set takes, in bytes.
    #[func]
    fn get_belief_bytes(&self, beliefs: i64) -> i64 {
        attempt("BeliefWorld.get_belief_bytes", || Ok(self.world.belief_bytes(id(beliefs))? as i64))
    }

    /// Lets a set perceive the truth about a gate, a hidden object or an agent now.
    #[func]
    fn observe(&mut self, beliefs: i64, subject: i64) -> bool {
        command("BeliefWorld.observe", || self.world.observe(id(beliefs), topic(subject)))
    }

    /// Plants a belief about a gate, true or false, as of `time` or else now.
    #[func]
    fn believe(
        &mut self,
        beliefs: i64,
        gate: i64,
        open: bool,
        #[opt(default = -1)] time: i64,
    ) -> bool {
        let (beliefs, gate, state) = (id(beliefs), id(gate), gate_state(open));
        command("BeliefWorld.believe", || match time {
            -1 => self.world.believe(beliefs, gate, state),
            _ => self.world.believe_as_of(beliefs, gate, state, whole("time", time)?),
        })
    }

    /// Plants the belief, true or false, that an agent or a hidden object is at `cell`.
    #[func]
    fn believe_at(&mut self, beliefs: i64, subject: i64, cell: Vector2i) -> bool {
        command("BeliefWorld.believe_at", || {
            self.world.believe_at(id(beliefs), topic(subject), tile(cell))
        })
    }

    /// Drops the belief about a gate, a hidden object or an agent.
    #[func]
    fn forget(&mut self, beliefs: i64, subject: i64) -> bool {
        command("BeliefWorld.forget", || self.world.forget(id(beliefs), topic(subject)))
    }

    /// Drops the beliefs from before `time`.
    #[func]
    fn forget_before(&mut self, beliefs: i64, time: i64) -> bool {
        command("BeliefWorld.forget_before", || {
            self.world.forget_before(id(beliefs), whole("time", time)?)
        })
    }

    /// Drops every belief.
    #[func]
    fn forget_all(&mut self, beliefs: i64) -> bool {
        command("BeliefWorld.forget_all", || self.world.forget_all(id(beliefs)))
    }

    /// Makes a set's beliefs expire at this age, by the world's clock. -1 keeps them for ever.
    #[func]
    fn set_lifetime(&mut self, beliefs: i64, lifetime: i64) -> bool {
        command("BeliefWorld.set_lifetime", || {
            let lifetime = (lifetime != -1).then(|| whole("lifetime", lifetime)).transpose()?;
            self.world.set_lifetime(id(beliefs), lifetime)
        })
    }

    /// One agent tells another all that it believes. Each belief keeps its time, and the newer wins.
    /// Gives how many were taken on.
    #[func]
    fn tell(&mut self, from: i64, to: i64) -> i64 {
        attempt("BeliefWorld.tell", || Ok(self.world.tell(id(from), id(to))? as i64))
    }

    /// As [method tell], but only about `subjects`: gates, hidden objects and agents.
    #[func]
    fn tell_about(&mut self, from: i64, to: i64, subjects: PackedInt64Array) -> i64 {
        attempt("BeliefWorld.tell_about", || {
            Ok(self.world.tell_about(id(from), id(to), &topics(&subjects))? as i64)
        })
    }

    /// As [method tell], from one belief set to another.
    #[func]
    fn share(&mut self, from: i64, to: i64) -> i64 {
        attempt("BeliefWorld.share", || Ok(self.world.share(id(from), id(to))? as i64))
    }

    /// As [method share], but only about `subjects`: gates, hidden objects and agents.
    #[func]
    fn share_about(&mut self, from: i64, to: i64, subjects: PackedInt64Array) -> i64 {
        attempt("BeliefWorld.share_about", || {
            Ok(self.world.share_about(id(from), id(to), &topics(&subjects))? as i64)
        })
    }

    /// One belief set alone, as bytes.
    #[func]
    fn save_beliefs(&self, beliefs: i64) -> PackedByteArray {
        attempt("BeliefWorld.save_beliefs", || {
            self.world.save_beliefs(id(beliefs)).map(PackedByteArray::from)
        })
    }

    /// Adds the belief set that [method save_beliefs] gave on the same level, and gives its handle.
    #[func]
    fn load_beliefs(&mut self, bytes: PackedByteArray) -> i64 {
        attempt("BeliefWorld.load_beliefs", || {
            self.world.load_beliefs(bytes.as_slice()).map(Handle::number)
        })
    }
}

/// What a handle of any of the three kinds names.
pub fn topic(subject: i64) -> Topic {
    Topic::from_bits(subject as u64)
}

fn topics(subjects: &PackedInt64Array) -> Vec<Topic> {
    subjects.as_slice().iter().copied().map(topic).collect()
}

fn describe(belief: Belief) -> VarDictionary {
    let mut described = describe_source(belief.time, belief.source);
    described.set("open", belief.state == GateState::Open);
    described
}

fn describe_sighting(sighting: Sighting) -> VarDictionary {
    let mut described = describe_source(sighting.time, sighting.source);
    described.set("cell", cell(sighting.at));
    described.set("gone", sighting.gone);
    described
}

pub fn describe_source(time: u64, source: Source) -> VarDictionary {
    let (source, teller) = match source {
        Source::Seen => ("seen", 0),
        Source::Told(teller) => ("told", teller.number()),
        _ => ("planted", 0),
    };
    vdict! { "time" => time as i64, "source" => source, "teller" => teller }
}
