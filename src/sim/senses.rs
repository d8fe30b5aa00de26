//! Perception: the one way, besides bumping, in which truth becomes belief. It only reads.

use super::agents::{Agent, Agents};
use super::reality::Reality;
use crate::base::cone::Cone;
use crate::base::handle::{AgentId, GateId, Handle};
use crate::ground::{Area, AuraShape, DoorShape, Eye, Looker, doors_in};
use crate::mind::{BeliefSet, Minds};
use crate::motion::{Motion, Unit};
use crate::rules::{GateState, Topic};

/// Something that an agent has perceived, not yet turned into belief.
pub(crate) struct Percept {
    pub by: AgentId,
    pub topic: Topic,
    /// Whether it is a gate that the agent had taken to be open, and is shut.
    pub is_shock: bool,
}

/// The watched agents by zone, as they stood when the tick began.
#[derive(Default)]
pub(super) struct Watched(
    /// Each one's zone above its slot. Sorted.
    Vec<u64>,
);

impl Watched {
    pub fn refile<G: Motion>(&mut self, level: &G, agents: &Agents<G>) {
        let key =
            |&id: &AgentId| u64::from(level.zone_of(agents.units[id].at)) << 32 | id.slot() as u64;
        self.0.clear();
        self.0.extend(agents.watched.iter().map(key));
        self.0.sort_unstable();
    }

    fn slots_in(&self, zone: u32) -> impl Iterator<Item = usize> {
        let first = self.0.partition_point(|key| key >> 32 < u64::from(zone));
        let keys = self.0[first..].iter().take_while(move |&key| key >> 32 == u64::from(zone));
        keys.map(|&key| key as u32 as usize)
    }
}

fn eye<'a, G: Motion>(
    reality: &'a Reality<G>,
    unit: &Unit<G>,
    Agent { traits, .. }: &Agent<G>,
    memory: &'a mut G::EyeMemory,
) -> Option<G::Eye<'a>> {
    let looker = Looker {
        at: unit.at,
        size: unit.body.size,
        perception: traits.perception,
        square_range: traits.sight,
        cone: Cone { facing: unit.facing, cosine: traits.view_cosine },
    };
    reality.level().eye(looker, &reality.truth, &reality.truth.obstacles_by_zone, memory)
}

fn is_shock<G: Motion>(reality: &Reality<G>, set: &BeliefSet<G>, gate: GateId) -> bool {
    reality.truth.is_shut(gate) && set.believed(reality.level(), gate) == GateState::Open
}

/// What it means to agent `by`, who believes `set`, to perceive `topic`.
pub(crate) fn percept<G: Motion>(
    reality: &Reality<G>,
    set: &BeliefSet<G>,
    by: AgentId,
    topic: Topic,
) -> Percept {
    Percept { by, topic, is_shock: matches!(topic, Topic::Gate(it) if is_shock(reality, set, it)) }
}

/// Whether there is anything at all that an agent could be wrong about.
pub(super) fn has_secrets<G: Motion>(
    reality: &Reality<G>,
    minds: &Minds<G>,
    agents: &Agents<G>,
) -> bool {
    reality.level().has_gates()
        || reality.truth.obstacles.len() > 0
        || !reality.truth.things.objects.is_empty()
        || minds.believed_objects().len() > 0
        || !agents.watched.is_empty()
}

/// Appends all that an agent perceives.
pub(super) fn look<G: Motion>(
    reality: &Reality<G>,
    minds: &Minds<G>,
    agents: &Agents<G>,
    watched: &Watched,
    id: AgentId,
    memory: &mut G::EyeMemory,
    percepts: &mut Vec<Percept>,
) {
    let (unit, agent) = agents.both(id);
    let Some(eye) = eye(reality, unit, agent, memory) else { return };
    let set = &minds[agent.beliefs].set;
    let mut note = |topic| percepts.push(percept(reality, set, id, topic));
    for zone in eye.zones() {
        eye.gates_in(zone, |gate| note(Topic::Gate(gate)));
        let believed = set.things().into_iter().flat_map(|things| things.objects.of(zone));
        let gone = believed.filter(|(object, _)| reality.objects.is_removed(*object));
        for (object, aura) in reality.truth.things.objects.of(zone).iter().chain(gone) {
            if reality.level().zone_of(aura.at()) == zone && eye.sees(aura.at()) {
                note(Topic::Object(*object));
            }
        }
        for (other, unit) in watched.slots_in(zone).filter_map(|slot| agents.units.at(slot)) {
            if other != id && eye.sees(unit.at) {
                note(Topic::Agent(other));
            }
        }
    }
}

/// Whether an agent perceives `place` from where it stands now.
pub(crate) fn perceives<G: Motion>(
    reality: &Reality<G>,
    agents: &Agents<G>,
    id: AgentId,
    place: G::Place,
) -> bool {
    let ((unit, agent), memory) = (agents.both(id), &mut Default::default());
    agent.is_omniscient() || eye(reality, unit, agent, memory).is_some_and(|eye| eye.sees(place))
}

/// A shut door that an agent sees within its order's range, and still takes to be open.
pub(super) fn unnoticed_door_in_range<G: Motion>(
    reality: &Reality<G>,
    minds: &Minds<G>,
    agents: &Agents<G>,
    id: AgentId,
) -> Option<GateId> {
    let ((unit, agent), level) = (agents.both(id), reality.level());
    let arrival = unit.wish.arrival;
    if arrival.within == 0 || arrival.through_walls {
        return None;
    }
    let range = G::Area::footprint(unit.at, unit.body.size).grown(arrival.within as i32);
    let (set, obstacles) = (&minds[agent.beliefs].set, Some(&reality.truth.obstacles_by_zone));
    let near = level.zones_meeting(range).flat_map(|zone| doors_in(level, obstacles, zone));
    let mut unnoticed =
        near.filter(|&(gate, door)| door.meets(range) && is_shock(reality, set, gate));
    let (first, memory) = (unnoticed.next()?, &mut Default::default());
    let eye = eye(reality, unit, agent, memory)?;
    [first].into_iter().chain(unnoticed).find(|it| eye.sees_door(it.1)).map(|it| it.0)
}
