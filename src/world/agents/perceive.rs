//! Perception: the one way, besides bumping, in which truth becomes belief.

use super::Agent;
use crate::base::error::Result;
use crate::base::handle::{AgentId, GateId};
use crate::graph::{Door, insert_sorted, joins};
use crate::rules::{EventKind, GateState, Perception, Status, Tile, Topic};
use crate::terrain::{Cell, Cone, Dir, Rect, visible};
use crate::world::World;

/// Something that an agent has perceived, and whether it is a gate that it had taken to be open
/// and is shut.
pub(in crate::world) type Percept = (AgentId, Topic, bool);

/// What an agent can perceive from where it stands.
struct Eye<'a> {
    world: &'a World,
    agent: &'a Agent,
    at: Cell,
    /// Holds all that it can perceive.
    rect: Rect,
    /// The regions that it perceives, if it goes by regions. Sorted.
    regions: Option<&'a [u32]>,
    /// Whether any door near it is shut.
    doors_shut: bool,
}

impl Eye<'_> {
    fn sees(&self, cell: Cell) -> bool {
        let (level, traits) = (self.world.level(), &self.agent.traits);
        if let Some(regions) = self.regions {
            return level.regions.at(cell).is_some_and(|it| regions.binary_search(&it).is_ok());
        }
        let opaque = |cell| {
            level.terrain.blocks_sight(cell) || (self.doors_shut && self.world.is_screened(cell))
        };
        self.at.square_distance(cell) <= traits.sight
            && Cone { facing: self.agent.facing, cosine: traits.view_cosine }.holds(self.at, cell)
            && visible(self.at, cell, opaque)
    }

    /// Any tile of a door shows the door. By regions, so does any tile beside it.
    fn sees_door(&self, door: &Door) -> bool {
        let beside = |cell: Cell| Dir::STRAIGHT.iter().any(|&dir| self.sees(cell.step(dir)));
        door.cells_within(self.rect)
            .any(|cell| self.sees(cell) || (self.regions.is_some() && beside(cell)))
    }
}

impl World {
    /// Lets an agent perceive the truth about one thing now, wherever it is: for a host with
    /// senses of its own. It reacts in the next [`Self::step`].
    pub fn perceive(&mut self, agent: AgentId, topic: impl Into<Topic>) -> Result<()> {
        let topic = topic.into();
        self.check_idle()?;
        self.check_topic(topic)?;
        let percept = self.percept(agent, self.agents.get(agent)?, topic);
        self.take_in(percept);
        Ok(())
    }

    /// Whether an agent perceives `tile` from where it stands now: within its range and its cone,
    /// with no wall or shut door in between.
    pub fn sees(&self, agent: AgentId, tile: impl Into<Tile>) -> Result<bool> {
        let (agent, cell) = (self.agents.get(agent)?, self.cell("the tile", tile.into())?);
        Ok(self.perceives(agent, cell))
    }

    pub(super) fn perceives(&self, agent: &Agent, cell: Cell) -> bool {
        let sees = |eye| Eye { doors_shut: true, ..eye }.sees(cell);
        agent.is_omniscient() || self.eye(agent, &mut Vec::new()).is_some_and(sees)
    }

    /// A shut door that an agent sees within its order's range, and still takes to be open.
    pub(super) fn unnoticed_door_in_range(&self, agent: &Agent) -> Option<GateId> {
        let (level, within, mut regions) = (self.level(), agent.errand.within, Vec::new());
        if within == 0 || agent.errand.through_walls {
            return None;
        }
        let range = Rect::square(agent.at, self.size_of(agent)).grown(within as i32);
        let doors = |sector| {
            level.doors_by_sector.of(sector).iter().chain(self.truth.obstacles_by_sector.of(sector))
        };
        let set = &self.minds[agent.beliefs].set;
        let mut unnoticed = level.sectors.meeting(range).flat_map(doors).filter(|(gate, door)| {
            door.meets(range)
                && self.truth.facts(*gate).state == GateState::Closed
                && self.believed(set, *gate) == GateState::Open
        });
        let first = unnoticed.next()?;
        let eye = Eye { doors_shut: true, ..self.eye(agent, &mut regions)? };
        [first].into_iter().chain(unnoticed).find(|it| eye.sees_door(&it.1)).map(|it| it.0)
    }

    /// Whether there is anything at all that an agent could be wrong about.
    pub(in crate::world) fn has_secrets(&self) -> bool {
        let level = self.level();
        level.closable_borders
            || level.doors.len() + level.links.len() + self.truth.obstacles.len() > 0
            || !self.truth.things.objects.is_empty()
            || self.objects.any_hidden_believed()
            || !self.schedule.watched.is_empty()
    }

    /// Appends all that an agent perceives. `regions` is working memory.
    pub(in crate::world) fn look(
        &self,
        id: AgentId,
        agent: &Agent,
        regions: &mut Vec<u32>,
        percepts: &mut Vec<Percept>,
    ) {
        let Some(mut eye) = self.eye(agent, regions) else { return };
        let (level, truth) = (self.level(), &self.truth);
        let doors = |sector| {
            level.doors_by_sector.of(sector).iter().chain(truth.obstacles_by_sector.of(sector))
        };
        let shut = |(gate, _): &(GateId, _)| truth.facts(*gate).state == GateState::Closed;
        eye.doors_shut = level.sectors.meeting(eye.rect).flat_map(doors).any(shut);
        let believed = self.minds[agent.beliefs].set.things();
        let mut note = |topic| percepts.push(self.percept(id, agent, topic));
        for sector in level.sectors.meeting(eye.rect) {
            for (gate, _) in doors(sector).filter(|(_, door)| eye.sees_door(door)) {
                note(Topic::Gate(*gate));
            }
            for hub in level.hubs_of(sector).filter(|&hub| eye.sees(hub)) {
                level.links_at(hub).for_each(|(gate, _)| note(Topic::Gate(gate)));
            }
            let borders =
                if level.closable_borders { level.borders.by_sector.of(sector) } else { &[] };
            for (gate, border) in borders.iter().filter(|(_, it)| it.rect().meets(eye.rect)) {
                // Every portal of a border joins the same two regions.
                let mut portals = (0..if eye.regions.is_some() { 1 } else { border.len })
                    .map(|n| border.portal(n));
                if portals.any(|(near, far)| eye.sees(near) || eye.sees(far)) {
                    note(Topic::Gate(*gate));
                }
            }
            let gone = believed.iter().flat_map(|things| things.objects.of(sector));
            let gone = gone.filter(|(object, _)| self.objects.get(*object).is_err());
            for (object, aura) in truth.things.objects.of(sector).iter().chain(gone) {
                if level.sectors.of(aura.at) == sector && eye.sees(aura.at) {
                    note(Topic::Object(*object));
                }
            }
            for other in self.watched_in(sector).filter(|&other| other != id) {
                if eye.sees(self.agents[other].at) {
                    note(Topic::Agent(other));
                }
            }
        }
    }

    fn eye<'a>(&'a self, agent: &'a Agent, regions: &'a mut Vec<u32>) -> Option<Eye<'a>> {
        let middle = Rect::square(agent.at, self.size_of(agent)).middle();
        let at = self.terrain().bounds().rect().nearest(middle);
        let (rect, regions) = match agent.traits.perception {
            Perception::Sight(_) => (Rect::at(at).grown(agent.traits.sight.isqrt() as i32), None),
            Perception::Regions(radius @ 1..) => {
                self.regions_around(self.level().regions.at(at)?, radius, regions);
                let rects = regions.iter().map(|&region| self.level().regions.rect(region));
                (rects.reduce(Rect::joined)?.grown(1), Some(&regions[..]))
            }
            _ => return None,
        };
        Some(Eye { world: self, agent, at, rect, regions, doors_shut: false })
    }

    /// Lists the regions within `radius` of `own`, through borders that are open and that shut
    /// doors do not cover.
    fn regions_around(&self, own: u32, radius: u32, regions: &mut Vec<u32>) {
        let level = self.level();
        regions.clear();
        regions.push(own);
        // Each ring is kept sorted. A neighbour is in the ring before, this one, or the next.
        let (mut before, mut ring) = (0..0, 0..1);
        for _ in 1..radius {
            for place in ring.clone() {
                let region = regions[place];
                let sectors = level.sectors.meeting(level.regions.rect(region));
                for &(gate, border) in sectors.flat_map(|sector| level.borders.by_sector.of(sector))
                {
                    let Some((a, b)) = joins(&level.regions, border, 0) else { continue };
                    let next = if a == region { b } else { a };
                    let clear = |(near, far)| !self.is_screened(near) && !self.is_screened(far);
                    if (a == region || b == region)
                        && regions[before.clone()].binary_search(&next).is_err()
                        && regions[ring.clone()].binary_search(&next).is_err()
                        && let Err(nth) = regions[ring.end..].binary_search(&next)
                        && self.truth.facts(gate).state == GateState::Open
                        && (0..border.len).map(|nth| border.portal(nth)).any(clear)
                    {
                        regions.insert(ring.end + nth, next);
                    }
                }
            }
            (before, ring) = (ring.clone(), ring.end..regions.len());
            if ring.is_empty() {
                break;
            }
        }
        regions.sort_unstable();
    }

    /// Whether a door that is truly shut blocks sight at `cell`.
    fn is_screened(&self, cell: Cell) -> bool {
        let mut doors = self.doors_under(cell, 1);
        doors.any(|(gate, door)| {
            !door.transparent && self.truth.facts(gate).state == GateState::Closed
        })
    }

    pub(super) fn percept(&self, id: AgentId, agent: &Agent, topic: Topic) -> Percept {
        let shock = matches!(topic, Topic::Gate(gate) if self.truth.facts(gate).state == GateState::Closed
            && self.believed(&self.minds[agent.beliefs].set, gate) == GateState::Open);
        (id, topic, shock)
    }

    /// Turns a percept into belief.
    pub(in crate::world) fn take_in(&mut self, (id, topic, shock): Percept) {
        let agent = &mut self.agents[id];
        match topic {
            Topic::Gate(gate) if self.truth.facts(gate).state == GateState::Closed => {
                if shock && !agent.is_omniscient() {
                    insert_sorted(&mut agent.shocks, gate);
                }
                if !matches!(agent.status, Status::Idle | Status::Arrived | Status::GaveUp) {
                    self.note_found_shut(id, gate);
                }
            }
            Topic::Agent(other) if other != id => self.spot(id, other),
            _ => {}
        }
        self.witness(self.agents[id].beliefs, topic);
    }

    /// Notes that one agent perceives another, and says so unless it did in the last tick too, or
    /// they are teammates.
    fn spot(&mut self, id: AgentId, other: AgentId) {
        let team = self.agents[other].beliefs;
        let (tick, agent) = (self.schedule.tick, &mut self.agents[id]);
        agent.sees_other |= agent.other() == Some(other);
        if agent.beliefs == team {
            return;
        }
        let lately = |seen: u64| seen >= tick.saturating_sub(1);
        let known = agent.in_view.binary_search_by_key(&other, |entry| entry.0).ok();
        if let Some(place) = known.filter(|&place| lately(agent.in_view[place].1)) {
            agent.in_view[place].1 = tick;
            return;
        }
        agent.in_view.retain(|entry| lately(entry.1));
        insert_sorted(&mut agent.in_view, (other, tick));
        self.emit(id, EventKind::Spotted, None, None).other = Some(other);
    }
}
