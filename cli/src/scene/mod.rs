//! Scenes: a level, its characters and what happens to them, in one text file.
//!
//! A scene is checked as a whole when it is built, so a run never stops half way at a misspelled
//! name. All of a run's state is in its world: a save is an ordinary saved world.

mod action;
mod agent;
mod cast;
mod def;
mod gates;
mod ground;
mod host;
mod names;
mod orders;
mod resume;
mod script;
mod source;

pub use def::Scene;
pub use source::{Source, suggestion};

use action::Action;
use anyhow::Result;
use beliefpath::{AgentId, Event, GateId, Key, Kind, ObjectId, Status, Topic, World};
use gates::GateNames;
use ground::Ground;
use host::Host;
use names::Named;
use script::Cue;
use std::path::Path;

const UNNAMED: &str = "an unnamed gate";

/// A scene being played.
#[derive(Clone)]
pub struct Stage<'a> {
    pub scene: &'a Scene,
    pub world: World,
    /// In the scene's order.
    pub agents: Vec<AgentId>,
    /// Each agent's place in that order.
    roles: Named<usize>,
    gates: Named<GateId>,
    keys: Named<Key>,
    kinds: Named<Kind>,
    objects: Named<ObjectId>,
    gate_names: GateNames,
    host: Host,
    cues: Vec<Cue<'a>>,
}

impl<'a> Stage<'a> {
    /// `folder` is where the scene's files are.
    pub fn build(scene: &'a Scene, source: &'a Source, folder: &Path) -> Result<Self> {
        let top = source.top();
        let Ground { world, gates, gate_names, keys, classes, kinds } =
            Ground::build(scene, top, folder)?;
        let mut stage = Self {
            scene,
            world,
            agents: Vec::new(),
            roles: Named::new("agent"),
            gates,
            keys,
            kinds,
            objects: Named::new("object"),
            gate_names,
            host: Host::default(),
            cues: Vec::new(),
        };
        stage.cast(&classes, top)?;
        stage.cues = script::read(&stage, top)?;
        stage.host = Host::new(&stage, top)?;

        for Cue { action, place, .. } in &stage.cues {
            if let Action::Block(name, def) = action {
                stage.gate_names.add(name, def.user_data, &def.tiles, *place)?;
            }
        }
        Ok(stage)
    }

    /// Whether there is more to play before the tick `end`.
    pub fn goes_on(&self, end: u64) -> bool {
        let moving = |&agent| self.world.agent(agent).is_ok_and(|it| it.status == Status::Moving);
        let tick = self.world.tick();
        let cued = self.cues.last().is_some_and(|cue| cue.tick >= tick);
        tick < end && (cued || self.agents.iter().any(moving))
    }

    /// Plays one tick: its events, then the agents' turn.
    pub fn step(&mut self) -> Result<()> {
        self.before_events()?;
        for cue in self.cues_at(self.world.tick()).to_vec() {
            cue.action.play(self, cue.place)?;
        }
        self.world.step();
        self.after_step()
    }

    /// What the scene's own events do in a tick, in words.
    pub fn happenings(&self, tick: u64) -> impl Iterator<Item = String> {
        self.cues_at(tick).iter().map(|cue| cue.action.words(&self.scene.agent))
    }

    fn cues_at(&self, tick: u64) -> &[Cue<'a>] {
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
                .and_then(|it| self.gate_names.find(it.user_data, &it.tiles)),
            Topic::Object(object) => self.objects.name_of(object),
            Topic::Agent(agent) => self.role_of(agent).map(|it| self.scene.agent[it].name.as_str()),
            _ => None,
        };
        name.unwrap_or(UNNAMED)
    }

    /// The name of the gate that a fresh event is about.
    pub fn gate_of(&self, event: &Event) -> Option<&str> {
        let tiles = self.world.gate(event.gate?).map(|it| it.tiles).unwrap_or_default();
        Some(self.gate_names.find(event.gate_data, &tiles).unwrap_or(UNNAMED))
    }

    pub fn key_name(&self, key: Key) -> String {
        self.keys.name_of(key).map_or_else(|| format!("key {}", key.0), str::to_owned)
    }
}
