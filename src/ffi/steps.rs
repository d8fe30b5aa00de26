//! Ticks, whole or as tasks for the host's job system, and the events that they leave.

use super::args::{Buffer, Out};
use super::error::bp_result;
use super::types::{bp_agent, bp_gate, bp_key, bp_tile, bp_world, key_or_none, limited};
use super::world::{read, write};
use crate::{AgentId, Event, EventKind, GateId};

/// Runs one tick: every agent perceives, plans if it must, and if it is stepped takes at most one
/// step. If a tick was begun with `bp_world_begin_step`, it finishes that one.
#[unsafe(no_mangle)]
pub extern "C" fn bp_world_step(world: bp_world) -> bp_result {
    write(world, |world| {
        world.step();
        Ok(())
    })
}

/// Begins a tick whose work the host's own job system runs, split into at most `max_tasks` tasks at
/// a time, and gives how many `tasks` there are now.
///
/// Run each with `bp_world_run_task`, in any order and on any threads, then call
/// `bp_world_continue_step`, and repeat until that gives 0. Meanwhile the world answers queries,
/// and refuses changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_begin_step(
    world: bp_world,
    max_tasks: u32,
    tasks: *mut u32,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { Out::new("tasks", tasks) }?.set(world.begin_step(max_tasks as usize)? as u32)
    })
}

/// Runs one task of the step that is under way. Tasks count from 0.
#[unsafe(no_mangle)]
pub extern "C" fn bp_world_run_task(world: bp_world, task: u32) -> bp_result {
    read(world, |world| Ok(world.run_task(task as usize)?))
}

/// Commits the tasks' results, first running any that were left out. Gives how many `tasks` come
/// next, or 0 if the tick is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_continue_step(world: bp_world, tasks: *mut u32) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    write(world, |world| unsafe { Out::new("tasks", tasks) }?.set(world.continue_step()? as u32))
}

/// Sets the clock that stamps beliefs, in the host's own unit: turns, or milliseconds. If it is set
/// back, later beliefs get the new time.
#[unsafe(no_mangle)]
pub extern "C" fn bp_world_set_clock(world: bp_world, time: u64) -> bp_result {
    write(world, |world| Ok(world.set_clock(Some(time))?))
}

/// Makes the tick the clock again.
#[unsafe(no_mangle)]
pub extern "C" fn bp_world_reset_clock(world: bp_world) -> bp_result {
    write(world, |world| Ok(world.set_clock(None)?))
}

/// Sets how many expansions agents may spend on planning in one tick, or `BP_UNLIMITED`. Those that
/// do not fit wait their turn.
#[unsafe(no_mangle)]
pub extern "C" fn bp_world_set_plan_budget(world: bp_world, expansions: u64) -> bp_result {
    write(world, |world| Ok(world.set_plan_budget(limited(expansions))?))
}

/// What an event tells: one of `BP_EVENT_*`. Later versions may add more, so pass over others.
pub type bp_event_kind = u32;
/// The agent has a new path.
pub const BP_EVENT_PLANNED: bp_event_kind = 0;
/// It perceived that `gate`, on its way, is shut.
pub const BP_EVENT_SURPRISED: bp_event_kind = 1;
/// It dropped old beliefs, since they left it no way.
pub const BP_EVENT_FORGOT: bp_event_kind = 2;
/// It has reached its goal.
pub const BP_EVENT_ARRIVED: bp_event_kind = 3;
/// It knows no way to its goal.
pub const BP_EVENT_UNREACHABLE: bp_event_kind = 4;
/// The same gates keep stopping it, or it has used up its `max_plans`.
pub const BP_EVENT_GAVE_UP: bp_event_kind = 5;
/// It has stopped as near to its goal as it could get.
pub const BP_EVENT_PARTIAL: bp_event_kind = 6;
/// Other units have held it up past its patience.
pub const BP_EVENT_BLOCKED: bp_event_kind = 7;
/// It is fleeing, and has no way out.
pub const BP_EVENT_CORNERED: bp_event_kind = 8;
/// Its quarry is not where it was last seen.
pub const BP_EVENT_LOST: bp_event_kind = 9;
/// It opened the door `gate`.
pub const BP_EVENT_OPENED: bp_event_kind = 10;
/// It waits at `gate` for `bp_agent_resume`.
pub const BP_EVENT_WAITING: bp_event_kind = 11;
/// It picked up `key`.
pub const BP_EVENT_PICKED_UP: bp_event_kind = 12;
/// The agent `other`, which is watched and no teammate, has come into its view.
pub const BP_EVENT_SPOTTED: bp_event_kind = 13;

/// Something that happened to an agent.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_event {
    /// One of `BP_EVENT_*`.
    pub kind: bp_event_kind,
    /// The key that it is about, or `BP_NONE`.
    pub key: bp_key,
    /// In which tick.
    pub tick: u64,
    /// To whom.
    pub agent: bp_agent,
    /// The agent's `user_data`.
    pub agent_data: u64,
    /// The gate that it is about, or null.
    pub gate: bp_gate,
    /// That gate's `user_data`, or 0.
    pub gate_data: u64,
    /// Where the agent was.
    pub at: bp_tile,
    /// The other agent that it is about, or null.
    pub other: bp_agent,
    /// 0 in this version.
    pub reserved: [u32; 8],
}

impl From<Event> for bp_event {
    fn from(event: Event) -> Self {
        Self {
            kind: match event.kind {
                EventKind::Planned => BP_EVENT_PLANNED,
                EventKind::Surprised => BP_EVENT_SURPRISED,
                EventKind::Forgot => BP_EVENT_FORGOT,
                EventKind::Arrived => BP_EVENT_ARRIVED,
                EventKind::Unreachable => BP_EVENT_UNREACHABLE,
                EventKind::GaveUp => BP_EVENT_GAVE_UP,
                EventKind::Partial => BP_EVENT_PARTIAL,
                EventKind::Blocked => BP_EVENT_BLOCKED,
                EventKind::Cornered => BP_EVENT_CORNERED,
                EventKind::Lost => BP_EVENT_LOST,
                EventKind::Opened => BP_EVENT_OPENED,
                EventKind::Waiting => BP_EVENT_WAITING,
                EventKind::PickedUp => BP_EVENT_PICKED_UP,
                EventKind::Spotted => BP_EVENT_SPOTTED,
            },
            key: key_or_none(event.key),
            tick: event.tick,
            agent: event.agent.to_bits(),
            agent_data: event.agent_data,
            gate: event.gate.map_or(0, GateId::to_bits),
            gate_data: event.gate_data,
            at: event.at.into(),
            other: event.other.map_or(0, AgentId::to_bits),
            reserved: Default::default(),
        }
    }
}

/// Takes the events that wait, oldest first. A small buffer is no error here: it is filled, and the
/// rest wait for the next call. Only a capacity of 0 is too small, and gives how many wait.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_poll_events(
    world: bp_world,
    events: *mut bp_event,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let events = unsafe { Buffer::new("events", events, capacity, count) }?;
        match events.capacity() {
            0 => events.finish(world.event_count()),
            room => events.fill(world.drain_events().take(room)),
        }
    })
}
