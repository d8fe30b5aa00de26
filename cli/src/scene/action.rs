//! What an event does to the world, and how the story tells of it.
//!
//! An action holds no handles, since a resumed world has others: agents are named by their place
//! in the scene, and gates and objects by name.

use super::Stage;
use super::def::Agent;
use super::orders::Errand;
use super::source::Place;
use crate::output::count;
use anyhow::Result;
use beliefpath::{DoorDef, Edit, GateState, Tile, Topic};
use std::slice;

#[derive(Clone)]
pub enum Action<'a> {
    Set(&'a str, GateState),
    Block(&'a str, DoorDef),
    Remove(&'a str),
    Edit(Vec<Edit>),
    Move(&'a str, Tile),
    Clock(u64),
    Note(&'a str),
    Agent(usize, Deed<'a>),
}

/// What an event does to one agent.
#[derive(Clone)]
pub enum Deed<'a> {
    Send(Errand),
    Stop,
    Resume,
    Warp(Tile),
    SetPosition([f32; 2]),
    Face([f32; 2]),
    Tell { to: usize, about: Option<Subject<'a>> },
    BelieveAt(Subject<'a>, Tile),
    BelieveGate { gate: &'a str, state: GateState, as_of: Option<u64> },
    Perceive(Subject<'a>),
    Forget(Option<Subject<'a>>),
    Lifetime(Option<u64>),
}

/// What a belief is about.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Gate(&'a str),
    Object(&'a str),
    Agent(usize),
}

impl<'a> Subject<'a> {
    fn topic(self, stage: &Stage, place: Place) -> Result<Topic> {
        Ok(match self {
            Self::Gate(name) => stage.gates.get(name, place)?.into(),
            Self::Object(name) => stage.objects.get(name, place)?.into(),
            Self::Agent(role) => stage.agents[role].into(),
        })
    }

    fn name(self, agents: &'a [Agent]) -> &'a str {
        match self {
            Self::Gate(name) | Self::Object(name) => name,
            Self::Agent(role) => &agents[role].name,
        }
    }
}

impl Action<'_> {
    pub fn play(&self, stage: &mut Stage, place: Place) -> Result<()> {
        let world = &mut stage.world;
        let result = match *self {
            Self::Set(name, state) => world.set_gate_state(stage.gates.get(name, place)?, state),
            Self::Block(name, ref def) => {
                let gate = place.blame(world.add_obstacle(def))?;
                return stage.gates.add(name, gate, place);
            }
            Self::Remove(name) => world.remove_gate(stage.gates.remove(name, place)?),
            Self::Edit(ref edits) => world.edit_all(edits),
            Self::Move(name, to) => world.move_object(stage.objects.get(name, place)?, to),
            Self::Clock(time) => world.set_clock(Some(time)),
            Self::Note(_) => Ok(()),
            Self::Agent(role, ref deed) => return deed.play(stage, role, place),
        };
        place.blame(result)
    }

    pub fn words(&self, agents: &[Agent]) -> String {
        match self {
            Self::Set(name, GateState::Open) => format!("{name} opens"),
            Self::Set(name, _) => format!("{name} closes"),
            Self::Block(name, def) => match def.between.first() {
                Some(edge) => format!("{name} now stands between {} and {}", edge.a, edge.b),
                None => format!("{name} now blocks {}", def.tiles[0]),
            },
            Self::Remove(name) => format!("{name} is taken away"),
            Self::Edit(edits) => {
                let noun = if matches!(edits[..], [Edit::Fence(_), ..]) { "edge" } else { "tile" };
                format!("the terrain changes on {}", count(edits.len(), noun))
            }
            Self::Move(name, to) => format!("{name} moves to {to}"),
            Self::Clock(time) => format!("the clock is set to {time}"),
            Self::Note(text) => (*text).to_owned(),
            Self::Agent(role, deed) => format!("{} {}", agents[*role].name, deed.words(agents)),
        }
    }
}

impl Deed<'_> {
    fn play(&self, stage: &mut Stage, role: usize, place: Place) -> Result<()> {
        let agent = stage.agents[role];
        let beliefs = stage.world.agent(agent)?.beliefs;
        let result = match *self {
            Self::Send(ref errand) => stage.world.order(agent, &errand.order(stage)),
            Self::Stop => stage.world.stop(agent),
            Self::Resume => stage.world.resume(agent),
            Self::Warp(to) => stage.world.warp(agent, to),
            Self::SetPosition(to) => stage.world.set_position(agent, to),
            Self::Face(facing) => stage.world.set_facing(agent, facing),
            Self::Tell { to, about: None } => stage.world.tell(agent, stage.agents[to]).map(drop),
            Self::Tell { to, about: Some(about) } => {
                let topic = about.topic(stage, place)?;
                stage.world.tell_about(agent, stage.agents[to], slice::from_ref(&topic)).map(drop)
            }
            Self::BelieveAt(about, at) => {
                stage.world.believe_at(beliefs, about.topic(stage, place)?, at)
            }
            Self::BelieveGate { gate, state, as_of } => {
                let time = as_of.unwrap_or(stage.world.clock());
                stage.world.believe_as_of(beliefs, stage.gates.get(gate, place)?, state, time)
            }
            Self::Perceive(about) => stage.world.perceive(agent, about.topic(stage, place)?),
            Self::Forget(Some(about)) => stage.world.forget(beliefs, about.topic(stage, place)?),
            Self::Forget(None) => stage.world.forget_all(beliefs),
            Self::Lifetime(lifetime) => stage.world.set_lifetime(beliefs, lifetime),
        };
        place.blame(result)
    }

    /// What follows the agent's name.
    fn words(&self, agents: &[Agent]) -> String {
        match self {
            Self::Send(errand) => format!("is sent {}", errand.words(agents)),
            Self::Stop => "is told to stop".into(),
            Self::Resume => "is told to go on".into(),
            Self::Warp(to) => format!("is warped to {to}"),
            Self::SetPosition([x, y]) => format!("is put at ({x}, {y})"),
            Self::Face([x, y]) => format!("turns to face ({x}, {y})"),
            Self::Tell { to, about } => {
                let of = about.map(|it| format!(" of {}", it.name(agents))).unwrap_or_default();
                format!("tells {} what it knows{of}", agents[*to].name)
            }
            Self::BelieveAt(about, at) => {
                format!("is led to believe that {} is at {at}", about.name(agents))
            }
            Self::BelieveGate { gate, state, .. } => {
                let state = if *state == GateState::Open { "open" } else { "shut" };
                format!("is led to believe that {gate} is {state}")
            }
            Self::Perceive(about) => format!("perceives {}", about.name(agents)),
            Self::Forget(about) => {
                format!("forgets {}", about.map_or("everything", |it| it.name(agents)))
            }
            Self::Lifetime(Some(time)) => format!("now keeps a belief for {time}"),
            Self::Lifetime(None) => "now keeps its beliefs for ever".into(),
        }
    }
}
