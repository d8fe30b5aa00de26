//! What has happened to agents since the host last asked.

use super::World;
use crate::codec::persist;
use crate::graph::Key;
use crate::handle::{AgentId, GateId};
use crate::limits;
use crate::terrain::Tile;
use std::collections::VecDeque;

/// What an [`Event`] tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EventKind {
    /// The agent has a new path.
    Planned,
    /// It perceived that `gate`, on its way, is shut.
    Surprised,
    /// It dropped old beliefs, since they left it no way.
    Forgot,
    /// It has reached its goal.
    Arrived,
    /// It knows no way to its goal.
    Unreachable,
    /// The same gates keep stopping it, or it has used up its `max_plans`.
    GaveUp,
    /// It has stopped as near to its goal as it could get.
    Partial,
    /// Other units have held it up past its patience.
    Blocked,
    /// It is fleeing, and has no way out.
    Cornered,
    /// Its quarry is not where it was last seen.
    Lost,
    /// It opened the door `gate`.
    Opened,
    /// It waits at `gate` for [`World::resume`].
    Waiting,
    /// It picked up `key`.
    PickedUp,
    /// The agent `other`, which is watched and no teammate, has come into its view.
    Spotted,
}
persist!(enum EventKind {
    0 => Planned, 1 => Surprised, 2 => Forgot, 3 => Arrived, 4 => Unreachable, 5 => GaveUp,
    6 => Partial, 7 => Blocked, 8 => Cornered, 9 => Lost, 10 => Opened, 11 => Waiting,
    12 => PickedUp, 13 => Spotted,
});

impl EventKind {
    /// Its name in scene output, such as `gave_up`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Planned => "planned",
            Self::Surprised => "surprised",
            Self::Forgot => "forgot",
            Self::Arrived => "arrived",
            Self::Unreachable => "unreachable",
            Self::GaveUp => "gave_up",
            Self::Partial => "partial",
            Self::Blocked => "blocked",
            Self::Cornered => "cornered",
            Self::Lost => "lost",
            Self::Opened => "opened",
            Self::Waiting => "waiting",
            Self::PickedUp => "picked_up",
            Self::Spotted => "spotted",
        }
    }
}

/// Something that happened to an agent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// In which tick.
    pub tick: u64,
    /// To whom.
    pub agent: AgentId,
    /// The agent's `user_data`.
    pub agent_data: u64,
    /// Where the agent was.
    pub at: Tile,
    /// The gate that it is about, if any.
    pub gate: Option<GateId>,
    /// That gate's `user_data`, or 0.
    pub gate_data: u64,
    /// The key that it is about, if any.
    pub key: Option<Key>,
    /// The other agent that it is about, if any.
    pub other: Option<AgentId>,
}
persist!(struct Event { kind, tick, agent, agent_data, at, gate, gate_data, key, other });
persist!(struct Tile { x, y });

#[derive(Clone, Default)]
pub(super) struct Events(VecDeque<Event>);

persist!(struct Events { 0 });

impl World {
    /// Takes the oldest event that waits.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.events.0.pop_front()
    }

    /// Takes the waiting events, oldest first. Those that the iterator does not reach stay.
    /// It borrows the world, so a loop that gives orders uses [`Self::poll_event`].
    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        std::iter::from_fn(|| self.poll_event())
    }

    /// How many events wait.
    pub fn event_count(&self) -> usize {
        self.events.0.len()
    }

    pub(super) fn emit(
        &mut self,
        id: AgentId,
        kind: EventKind,
        gate: Option<GateId>,
        key: Option<Key>,
    ) -> &mut Event {
        if self.events.0.len() >= limits::EVENTS {
            self.events.0.pop_front();
        }
        let agent = &self.agents[id];
        self.events.0.push_back(Event {
            kind,
            tick: self.tick(),
            agent: id,
            agent_data: agent.traits.user_data,
            at: self.tile(agent.at),
            gate,
            gate_data: gate.map_or(0, |gate| self.truth.facts(gate).user_data),
            key,
            other: None,
        });
        self.events.0.back_mut().expect("it was just added")
    }
}
