//! Ticks, whole or as tasks for the host's job system, and the events that they leave.

use super::args::{Buffer, Out};
use super::declared::*;
use super::types::{bp_world, limited};
use super::world::{read, write};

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
