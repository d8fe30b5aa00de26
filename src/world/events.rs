//! What has happened to agents since the host last asked.

use super::World;
use crate::base::codec::persist;
use crate::base::handle::{AgentId, GateId};
use crate::base::limits;
use crate::rules::{Event, EventKind, Key, Tile};
use std::collections::VecDeque;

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
