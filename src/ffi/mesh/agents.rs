//! The calls on a mesh's agents that take several lists, or keep their memory, and their events.

use super::pad::Pad;
use crate::ffi::agents::read_each;
use crate::ffi::args::{Buffer, array};
use crate::ffi::declared::*;
use crate::ffi::def;
use crate::ffi::error::{Outcome, refuse};
use crate::ffi::ground::{read, write};
use crate::ffi::types::{bp_key, bp_point3, bp_world};
use crate::{AgentId, MeshWorld};

// <generated mirror.of agents>
/// Reads an agent as it is now, in the form that `bp_mesh_agent_set` takes. Pass `sizeof *def` as
/// `struct_size`. The keys that it holds go to `keys`, at which `def->keys` then points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_mesh_agent_get_def(
    world: bp_world,
    agent: bp_agent,
    def: *mut bp_mesh_agent_def,
    struct_size: u32,
    keys: *mut bp_key,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    read::<MeshWorld>("bp_mesh_agent_get_def", world, |world| {
        let now = world.agent_def(AgentId::from_bits(agent))?;
        // SAFETY: the caller keeps the rules for pointers.
        unsafe {
            Buffer::new("keys", keys, capacity, count)?.fill(now.keys.iter().map(|key| key.0))?;
            def::store(bp_mesh_agent_def::new(&now, keys), def, struct_size)
        }
    })
}

/// Adds an agent like `def` at each of `count` points, and writes their handles to `agents`. If one
/// is refused, none is added.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_mesh_agents_add(
    world: bp_world,
    def: *const bp_mesh_agent_def,
    points: *const bp_point3,
    count: u32,
    agents: *mut bp_agent,
) -> bp_result {
    write::<MeshWorld>("bp_mesh_agents_add", world, |world| {
        let mut added = 0;
        // SAFETY: the caller keeps the rules for pointers, and `added` is ours.
        let (def, points, agents) = unsafe {
            let agents = Buffer::new("agents", agents, count, &raw mut added)?;
            (def::read("def", def)?.convert()?, array("points", points, count)?, agents)
        };
        let points: Vec<_> = points.iter().map(|&point| point.into()).collect();
        agents.fill(world.add_agents(&def, &points)?.into_iter().map(AgentId::to_bits))
    })
}

/// As `bp_mesh_agent_get_interpolated_position`, for `count` agents, into as many `positions`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_mesh_agents_get_interpolated_positions(
    world: bp_world,
    agents: *const bp_agent,
    count: u32,
    phase: f32,
    positions: *mut bp_point3,
) -> bp_result {
    read::<MeshWorld>("bp_mesh_agents_get_interpolated_positions", world, |world| {
        // A bad phase is refused even if there are no agents.
        world.interpolated_positions(&[], phase, &mut Vec::new())?;
        let position = |agent| Ok(world.interpolated_position(agent, phase)?.into());
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { read_each(agents, count, "positions", positions, position) }
    })
}

/// The points of an agent's path that still lie ahead of it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_mesh_agent_get_remaining_path(
    world: bp_world,
    agent: bp_agent,
    points: *mut bp_point3,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    read::<MeshWorld>("bp_mesh_agent_get_remaining_path", world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let points = unsafe { Buffer::new("points", points, capacity, count) }?;
        Pad::lend(|pad| {
            world.remaining_path(AgentId::from_bits(agent), &mut pad.points)?;
            points.fill(pad.points.iter().copied())
        })
    })
}

/// Reports the positions of `count` agents. If one is refused, none is taken.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_mesh_agents_set_positions(
    world: bp_world,
    agents: *const bp_agent,
    count: u32,
    positions: *const bp_point3,
) -> bp_result {
    write::<MeshWorld>("bp_mesh_agents_set_positions", world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let (agents, positions) =
            unsafe { (array("agents", agents, count)?, array("positions", positions, count)?) };
        let pairs = agents.iter().zip(positions);
        let pairs = pairs.map(|(&agent, &position)| (AgentId::from_bits(agent), position.into()));
        Pad::lend(|pad| {
            pad.positions.extend(pairs);
            Ok(world.set_positions(&pad.positions)?)
        })
    })
}

/// Gives orders to `count` agents: `order_count` is 1 for the same order to all, or else `count`.
/// If one is refused, none is given.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_mesh_agents_order(
    world: bp_world,
    agents: *const bp_agent,
    count: u32,
    orders: *const bp_mesh_order_def,
    order_count: u32,
) -> bp_result {
    write::<MeshWorld>("bp_mesh_agents_order", world, |world| {
        if order_count != 1 && order_count != count {
            refuse!(BP_ERROR_INVALID, "order_count is {order_count}, but must be 1 or {count}");
        }
        // SAFETY: the caller keeps the rules for pointers.
        let (agents, orders) = unsafe {
            let defs = def::read_all("orders", orders, order_count)?;
            let orders: Outcome<Vec<_>> = defs.iter().map(|order| order.convert()).collect();
            (array("agents", agents, count)?, orders?)
        };
        let agents = agents.iter().map(|&agent| AgentId::from_bits(agent));
        Ok(world.order_each(&agents.zip(orders.iter().cycle().cloned()).collect::<Vec<_>>())?)
    })
}
// </generated>

// <generated mirror.of events>
/// Takes the events that wait, oldest first. A small buffer is no error here: it is filled, and the
/// rest wait for the next call. Only a capacity of 0 is too small, and gives how many wait.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_mesh_world_poll_events(
    world: bp_world,
    events: *mut bp_mesh_event,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    write::<MeshWorld>("bp_mesh_world_poll_events", world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let events = unsafe { Buffer::new("events", events, capacity, count) }?;
        match events.capacity() {
            0 => events.finish(world.event_count()),
            room => events.fill(world.drain_events().take(room)),
        }
    })
}
// </generated>
