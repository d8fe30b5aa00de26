//! Perception: the one way, besides bumping, in which truth becomes belief. It only reads.

use super::agents::{Agent, Agents, IN_VIEW};
use super::reality::Reality;
use crate::base::cone::Cone;
use crate::base::cost::ONE;
use crate::base::handle::{AgentId, GateId};
use crate::base::place::Place;
use crate::ground::{Area, Atlas, AuraShape, DoorShape, Eye, Looker, doors_in};
use crate::mind::{BeliefSet, Guise, LastSeen, Minds};
use crate::motion::{Motion, Unit};
use crate::rules::{GateState, Source, Status, Topic};
use std::ops::Range;

/// Something that an agent has perceived, not yet turned into belief.
pub(crate) struct Percept {
    pub by: AgentId,
    pub topic: Topic,
    /// Whether it is a gate that the agent had taken to be open, and is shut.
    pub is_shock: bool,
}

/// What came of one agent's perceiving.
pub(crate) struct Look<G: Motion> {
    pub by: AgentId,
    /// If it has looked anew: how it stood.
    pub anew: Option<Looker<G::Place>>,
    /// What it could perceive then.
    pub area: Option<G::Area>,
    /// The place in the task's list of what it now has in view, if that has changed.
    pub view: Option<Range<usize>>,
    /// How many of the task's percepts are its own.
    pub percepts: usize,
    /// The place in the task's list of the ground that is news to it.
    pub ground: Range<usize>,
}

/// What some agents have perceived, in their order.
pub(crate) struct Looks<G: Motion> {
    pub looks: Vec<Look<G>>,
    pub topics: Vec<Topic>,
    pub percepts: Vec<Percept>,
    pub ground: Vec<G::Place>,
    memory: G::EyeMemory,
}

impl<G: Motion> Default for Looks<G> {
    fn default() -> Self {
        let (looks, topics, percepts, ground, memory) = Default::default();
        Self { looks, topics, percepts, ground, memory }
    }
}

pub(super) fn looker<G: Motion>(unit: &Unit<G>, agent: &Agent<G>) -> Looker<G::Place> {
    let Agent { traits, stature, gaze, .. } = agent;
    Looker {
        at: unit.at,
        eye_height: stature.eye,
        size: unit.body.size,
        perception: traits.perception,
        square_range: traits.sight,
        cone: Cone { facing: gaze.unwrap_or(unit.facing), cosine: traits.view_cosine }.simplified(),
        square_near: u64::from(traits.near_sight).pow(2) / G::Place::UNIT.pow(2),
    }
}

fn eye<'a, G: Motion>(
    reality: &'a Reality<G>,
    unit: &Unit<G>,
    agent: &Agent<G>,
    memory: &'a mut G::EyeMemory,
) -> Option<G::Eye<'a>> {
    reality.level().eye(looker(unit, agent), &reality.truth, &reality.truth.scenery, memory)
}

/// How an agent stands, and what it perceives from there.
pub(crate) fn eye_of<'a, G: Motion>(
    reality: &'a Reality<G>,
    (unit, agent): (&Unit<G>, &Agent<G>),
    memory: &'a mut G::EyeMemory,
) -> (Looker<G::Place>, Option<G::Eye<'a>>) {
    (looker(unit, agent), eye(reality, unit, agent, memory))
}

/// What `looker` has of its eyes for a character in this guise.
#[inline]
pub(super) fn eye_for<'a, G: Motion>(
    reality: &'a Reality<G>,
    looker: Looker<G::Place>,
    guise: Guise<G::Place>,
    memory: &'a mut G::EyeMemory,
) -> Option<G::Eye<'a>> {
    let (truth, share) = (&reality.truth, ONE - u64::from(guise.dimness));
    reality
        .level()
        .eye(looker.shortened(share), truth, &truth.scenery, memory)
        .filter(|_| share > 0)
}

/// Whether `looker` would perceive a character in this guise at `place`.
#[inline]
pub(super) fn makes_out<G: Motion>(
    reality: &Reality<G>,
    looker: Looker<G::Place>,
    (place, guise): (G::Place, Guise<G::Place>),
    memory: &mut G::EyeMemory,
) -> bool {
    eye_for(reality, looker, guise, memory).is_some_and(|eye| eye.sees_figure(place, guise.height))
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
        || reality.atlas.is_in_use()
        || reality.truth.obstacles.len() > 0
        || !reality.truth.things.objects.is_empty()
        || minds.believed_objects().len() > 0
        || !agents.watched.is_empty()
}

impl<G: Motion> Looks<G> {
    /// Adds what an agent perceives that is news to it. Unless it `must_look`, has moved or has
    /// turned, it only goes over what it had in view.
    pub(super) fn add(
        &mut self,
        reality: &Reality<G>,
        minds: &Minds<G>,
        agents: &Agents<G>,
        id: AgentId,
        must_look: bool,
    ) {
        let ((unit, agent), first, first_percept) =
            (agents.both(id), self.topics.len(), self.percepts.len());
        let (set, looker) = (&minds[agent.beliefs].set, looker(unit, agent));
        let seeks =
            || set.objects().any(|(id, it)| it.aura.is_some() && reality.objects.is_removed(*id));
        let ground = self.ground.len()..self.ground.len();
        let mut look = Look { by: id, anew: None, area: None, view: None, percepts: 0, ground };
        if must_look || agent.looked != Some(looker) || seeks() {
            (look.anew, look.area) = (Some(looker), Some(self.look(reality, set, agents, id)));
            look.ground.end = self.ground.len();
            if self.topics[first..] == agent.view {
                self.topics.truncate(first);
            } else {
                look.view = Some(first..self.topics.len());
            }
        }
        let view = look.view.clone().map_or(&agent.view[..], |range| &self.topics[range]);
        let news = view.iter().filter(|&&topic| is_news(reality, set, agents, id, topic));
        self.percepts.extend(news.map(|&topic| percept(reality, set, id, topic)));
        look.percepts = self.percepts.len() - first_percept;
        if look.anew.is_some() || look.percepts > 0 {
            self.looks.push(look);
        }
    }

    /// Appends all that an agent has in view, and a percept of each object that it finds gone.
    /// Returns what it could have perceived.
    fn look(
        &mut self,
        reality: &Reality<G>,
        set: &BeliefSet<G>,
        agents: &Agents<G>,
        id: AgentId,
    ) -> G::Area {
        let (Self { topics, percepts, ground, memory, .. }, level) = (self, reality.level());
        let ((unit, agent), first) = (agents.both(id), topics.len());
        let (eye, felt) =
            (eye(reality, unit, agent, memory), Area::footprint(unit.at, unit.body.size));
        if reality.atlas.is_in_use() && !agent.is_omniscient() {
            reality.atlas.scan(level, set.chart().map(|it| &**it), eye.as_ref(), felt, ground);
        }
        // What it feels counts from now on, since the first secret edit may come before its next look.
        let Some(eye) = eye else { return felt };
        eye.gates(|gate| topics.push(Topic::Gate(gate)));
        let hidden = &reality.truth.things.objects;
        let believed = set.things().map(|things| &things.objects).filter(|all| !all.is_empty());
        if believed.is_some() || !hidden.is_empty() {
            for zone in level.zones_meeting(eye.area()) {
                let sees = |aura: &G::Aura| level.zone_of(aura.at()) == zone && eye.sees(aura.at());
                topics.extend(
                    hidden.of(zone).iter().filter(|it| sees(&it.1)).map(|it| Topic::Object(it.0)),
                );
                let believed = believed.into_iter().flat_map(|all| all.of(zone));
                let gone = believed.filter(|it| reality.objects.is_removed(it.0) && sees(&it.1));
                percepts.extend(gone.map(|it| percept(reality, set, id, it.0.into())));
            }
        }
        reality.journal.rota.figures.meeting(eye.area().corners(), |slot| {
            let is_bright = |other: AgentId| {
                u64::from(agents[other].traits.visibility) == ONE
                    || perceives_agent(reality, agents, id, other)
            };
            let sees = |other, at| {
                other != id && eye.sees_figure(at, agents[other].stature.seen) && is_bright(other)
            };
            let other = agents.units.at(slot).filter(|&(other, it)| sees(other, it.at));
            topics.extend(other.map(|(other, _)| Topic::Agent(other)));
        });
        topics[first..].sort_unstable();
        let mut kept = first;
        for nth in first..topics.len() {
            if kept == first || topics[kept - 1] != topics[nth] {
                topics[kept] = topics[nth];
                kept += 1;
            }
        }
        topics.truncate(kept);
        eye.area().joined(felt)
    }
}

/// Whether taking in something that it has in view would change an agent or its beliefs.
#[inline]
fn is_news<G: Motion>(
    reality: &Reality<G>,
    set: &BeliefSet<G>,
    agents: &Agents<G>,
    id: AgentId,
    topic: Topic,
) -> bool {
    let (unit, agent) = agents.both(id);
    match topic {
        Topic::Gate(gate) => {
            let state = reality.truth.facts(gate).state;
            let hinders = state == GateState::Closed && is_under_order(unit);
            set.first_hand(gate) != Some(state)
                || (hinders && agent.errand.found_shut.binary_search(&gate).is_err())
        }
        Topic::Object(object) => {
            let known = set.object(object).filter(|it| it.source == Source::Seen);
            known.map(|it| it.aura.as_ref())
                != Some(reality.objects.find(object).map(|it| &it.aura))
        }
        Topic::Agent(other) => {
            let real = (agents.units[other].at, agents[other].guise());
            let is_known = |it: LastSeen<_>| {
                ((it.at, it.guise), it.source, it.gone) == (real, Source::Seen, None)
            };
            let is_spotted = agent.is_friend_of(&agents[other])
                || agent.spotted.binary_search(&(other, IN_VIEW)).is_ok();
            !(is_spotted && set.sighting(other).is_some_and(is_known))
        }
        Topic::Terrain => false,
    }
}

/// Whether a shut gate can be in the way of a unit's order.
pub(super) fn is_under_order<G: Motion>(unit: &Unit<G>) -> bool {
    !matches!(unit.order_status(), Status::Idle | Status::Arrived | Status::GaveUp)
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

/// The same for another agent.
pub(crate) fn perceives_agent<G: Motion>(
    reality: &Reality<G>,
    agents: &Agents<G>,
    id: AgentId,
    other: AgentId,
) -> bool {
    let ((unit, agent), memory) = (agents.both(id), &mut Default::default());
    let figure = (agents.units[other].at, agents[other].guise());
    agent.is_omniscient() || makes_out(reality, looker(unit, agent), figure, memory)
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
