//! Scenes: a level, its characters and what happens to them, in one text file.
//!
//! A scene is checked as a whole when it is built, so a run never stops half way at a misspelled
//! name. All of a run's state is in its world: a save is an ordinary saved world.

mod action;
mod agent;
mod bodies;
mod cast;
mod def;
mod fog;
mod gates;
mod host;
mod hunts;
mod names;
mod orders;
mod resume;
mod scenery;
mod script;
mod setting;
mod source;

pub use def::Scene;
pub use setting::{MeshEdit, Setting, TileEdit, map_file};
pub use source::{Source, suggestion};

use crate::ground::{Coords, Notation, Position, Spot};
use crate::map::{Map, MapFile};
use action::Action;
use anyhow::Result;
use beliefpath::{
    AgentId, AreaId, ClassId, EventOn, GateId, Key, Kind, LikelyPlaceOn, Location, ObjectId, Topic,
};
use gates::GateNames;
use host::Host;
use hunts::Hunt;
use names::Named;
use orders::Errand;
use script::Cue;
use source::Place;
use std::collections::BTreeSet;
use std::path::Path;

const UNNAMED: &str = "an unnamed gate";

/// The likely places of each quarry, which is named by its place in the scene.
type Suspicions<P> = Vec<(usize, Vec<LikelyPlaceOn<P>>)>;

/// A scene being played.
#[derive(Clone)]
pub struct Stage<'a, W: Setting> {
    pub scene: &'a Scene,
    pub world: W,
    pub notation: Notation,
    /// Where the scene's files are.
    folder: &'a Path,
    /// In the scene's order.
    pub agents: Vec<AgentId>,
    /// Each agent's place in that order.
    roles: Named<usize>,
    gates: Named<GateId>,
    keys: Named<Key>,
    kinds: Named<Kind>,
    classes: Named<ClassId>,
    objects: Named<ObjectId>,
    areas: Named<AreaId>,
    gate_names: GateNames,
    /// In the scene's order.
    first_errands: Vec<Option<Errand<W::Spot>>>,
    host: Host,
    hunts: Vec<Hunt<W>>,
    /// Those whom anyone ever searches for.
    quarries: BTreeSet<usize>,
    cues: Vec<Cue<'a, W>>,
}

impl<'a, W: Setting> Stage<'a, W> {
    /// `folder` is where the scene's files are, and `file` is its map's, if it names one.
    pub fn build(
        scene: &'a Scene,
        source: &'a Source,
        folder: &'a Path,
        file: Option<MapFile>,
    ) -> Result<Self> {
        let (top, mut kinds) = (source.top(), Named::new(W::KINDS));
        let Map { world, notation, door_names, key_names, .. } =
            W::map(scene, top, folder, file, &mut kinds)?;
        let mut stage = Self {
            scene,
            world,
            notation: scene.agent.first().map_or(notation, |agent| notation.like(agent.at)),
            folder,
            agents: Vec::new(),
            roles: Named::new("agent"),
            gates: Named::new("door or link"),
            keys: Named::new("key"),
            kinds,
            classes: Named::new("class"),
            objects: Named::new("object"),
            areas: Named::new("area"),
            gate_names: GateNames::default(),
            first_errands: Vec::new(),
            host: Host::default(),
            hunts: Vec::new(),
            quarries: BTreeSet::new(),
            cues: Vec::new(),
        };
        stage.furnish(&door_names, &key_names, top)?;
        stage.cast(top)?;
        stage.cues = script::read(&stage, top)?;
        stage.host = Host::new(&stage, top)?;
        stage.read_hunts(top)?;

        for Cue { action, place, .. } in &stage.cues {
            if let Action::Block { name, def, .. } = action {
                stage.gate_names.add(name, def.user_data, W::footprint_of(def), *place)?;
            }
        }
        Ok(stage)
    }

    /// The farthest that an agent is carried in a tick.
    pub fn stride(&self, role: usize) -> f32 {
        self.world
            .agent_def(self.agents[role])
            .map_or(0.0, |def| def.pace.max(def.speed * self.host.dt))
    }

    /// Whether there is more to play before the tick `end`.
    pub fn goes_on(&self, end: u64) -> bool {
        let is_under_way = |&id| self.world.agent(id).is_ok_and(|it| it.status.is_under_way());
        let tick = self.world.tick();
        let cued = self.cues.last().is_some_and(|cue| cue.tick >= tick);
        tick < end
            && (cued
                || self.agents.iter().any(is_under_way)
                || self.bodies_go_on()
                || self.fog_goes_on()
                || self.hunts_go_on())
    }

    /// Plays one tick: its events, then the agents' turn. It returns what happened to them, for
    /// [`Self::react`].
    pub fn step(&mut self) -> Result<Vec<EventOn<W::Spot>>> {
        self.before_events()?;
        for cue in self.cues_at(self.world.tick()).to_vec() {
            cue.action.play(self, cue.place)?;
        }
        self.home_in()?;
        self.before_step()?;
        self.world.step();
        self.after_step()?;
        Ok(std::iter::from_fn(|| self.world.poll_event()).collect())
    }

    /// What the scene's own events do in a tick, in words.
    pub fn happenings(&self, tick: u64) -> impl Iterator<Item = String> {
        self.cues_at(tick).iter().map(|cue| cue.action.words(self))
    }

    /// Where the noises of the coming tick are.
    pub fn noises(&self) -> Result<Vec<W::Spot>> {
        let noises = self.cues_at(self.world.tick()).iter().filter_map(|cue| match &cue.action {
            Action::Noise(noise) => Some(noise.place(self)),
            _ => None,
        });
        noises.collect()
    }

    /// Where an agent's team thinks that each lost quarry may be, likeliest first.
    pub fn likely_places(&self, role: usize) -> Result<Suspicions<W::Spot>> {
        let (beliefs, mut found) = (self.world.agent(self.agents[role])?.beliefs, Vec::new());
        for &quarry in &self.quarries {
            let places = self.world.likely_places(beliefs, self.agents[quarry])?;
            found.extend((!places.is_empty()).then_some((quarry, places)));
        }
        Ok(found)
    }

    /// Every change of the ground, with its tick.
    pub fn edits(&self) -> impl Iterator<Item = (u64, &W::Edit)> {
        self.cues.iter().filter_map(|cue| match &cue.action {
            Action::Edit(edit) => Some((cue.tick, edit)),
            _ => None,
        })
    }

    /// A place as the scene writes it.
    pub fn show(&self, at: impl Into<Position>) -> Coords {
        self.notation.write(at)
    }

    /// An agent's radius, if it is a body.
    pub fn body(&self, role: usize) -> Option<f32> {
        self.scene.body_of(&self.scene.agent[role])
    }

    /// Where an agent is now.
    pub fn position(&self, role: usize) -> Result<Position> {
        Ok(self.world.position(&self.world.agent(self.agents[role])?, self.body(role).is_some()))
    }

    /// A position that an agent could have. It need not be on the map.
    fn position_for(&self, who: &def::Agent, coords: Coords, place: Place) -> Result<Position> {
        place.blame(self.notation.position::<W::Spot>(coords, self.scene.body_of(who).is_some()))
    }

    /// Refuses a position that is off the map.
    fn check(&self, at: Position, place: Place) -> Result<()> {
        place.blame(self.world.check(W::Spot::under(at), self.notation))
    }

    /// A place that need not be on the map.
    fn anywhere(&self, coords: Coords, place: Place) -> Result<W::Spot> {
        place.blame(self.notation.read(coords))
    }

    /// A place on the map.
    fn spot(&self, coords: Coords, place: Place) -> Result<W::Spot> {
        let spot = self.anywhere(coords, place)?;
        self.check(spot.into(), place).map(|()| spot)
    }

    /// A place for an event. A mesh may have changed by then, so there the rehearsal judges it.
    fn spot_in_play(&self, coords: Coords, place: Place) -> Result<W::Spot> {
        if W::Spot::IS_MESH { self.anywhere(coords, place) } else { self.spot(coords, place) }
    }

    /// A noise may be where a body is, off a tile's middle.
    fn noise_at(&self, coords: Coords, place: Place) -> Result<W::Spot> {
        let at = place.blame(self.notation.position::<W::Spot>(coords, true))?;
        if !W::Spot::IS_MESH {
            self.check(at, place)?;
        }
        Ok(W::Spot::under(at))
    }

    fn cues_at(&self, tick: u64) -> &[Cue<'a, W>] {
        let later = &self.cues[self.cues.partition_point(|cue| cue.tick < tick)..];
        &later[..later.partition_point(|cue| cue.tick == tick)]
    }

    /// The place in the scene of the agent with this name.
    pub fn role(&self, name: &str) -> Option<usize> {
        self.roles.find(name)
    }

    /// The place in the scene of this agent.
    pub fn role_of(&self, agent: AgentId) -> Option<usize> {
        // A world lists its agents in the order of their handles, and a scene removes none.
        self.agents.binary_search(&agent).ok()
    }

    pub fn name_of(&self, topic: impl Into<Topic>) -> &str {
        let name = match topic.into() {
            Topic::Gate(gate) => self
                .world
                .gate(gate)
                .ok()
                .and_then(|it| self.gate_names.find(it.user_data, &W::footprint(&it))),
            Topic::Object(object) => self.objects.name_of(object),
            Topic::Agent(agent) => self.role_of(agent).map(|it| self.scene.agent[it].name.as_str()),
            _ => None,
        };
        name.unwrap_or(UNNAMED)
    }

    /// The name of the gate that a fresh event is about.
    pub fn gate_of(&self, event: &EventOn<W::Spot>) -> Option<&str> {
        let footprint =
            self.world.gate(event.gate?).map(|it| W::footprint(&it)).unwrap_or_default();
        Some(self.gate_names.find(event.gate_data, &footprint).unwrap_or(UNNAMED))
    }

    pub fn key_name(&self, key: Key) -> String {
        self.keys.name_of(key).map_or_else(|| format!("key {}", key.0), str::to_owned)
    }
}
