//! The calls on agents that take several lists, or keep their memory.

use super::args::{Buffer, array};
use super::declared::*;
use super::def;
use super::error::{Outcome, refuse};
use super::ground::{either, read, write, write_any};
use super::pad::Pad;
use super::types::{bp_key, bp_point, bp_tile, bp_world};
use crate::{AgentId, World};

/// Sets the wished velocities of `count` bodies, on either ground. If one is refused, none is taken.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agents_set_wished_velocities(
    world: bp_world,
    agents: *const bp_agent,
    count: u32,
    velocities: *const bp_point,
) -> bp_result {
    write_any(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let (agents, velocities) =
            unsafe { (array("agents", agents, count)?, array("velocities", velocities, count)?) };
        let pairs = agents.iter().zip(velocities);
        let pairs = pairs.map(|(&agent, &velocity)| (AgentId::from_bits(agent), velocity.into()));
        Pad::lend(|pad| {
            pad.positions.extend(pairs);
            either!(world => Ok(world.set_wished_velocities(&pad.positions)?))
        })
    })
}

// <twin agents>
/// Reads an agent as it is now, in the form that `bp_agent_set` takes. Pass `sizeof *def` as
/// `struct_size`. The keys that it holds go to `keys`, at which `def->keys` then points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_get_def(
    world: bp_world,
    agent: bp_agent,
    def: *mut bp_agent_def,
    struct_size: u32,
    keys: *mut bp_key,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    read::<World>("bp_agent_get_def", world, |world| {
        let now = world.agent_def(AgentId::from_bits(agent))?;
        // SAFETY: the caller keeps the rules for pointers.
        unsafe {
            Buffer::new("keys", keys, capacity, count)?.fill(now.keys.iter().map(|key| key.0))?;
            def::store(bp_agent_def::new(&now, keys), def, struct_size)
        }
    })
}

/// Adds an agent like `def` at each of `count` tiles, and writes their handles to `agents`. If one
/// is refused, none is added.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agents_add(
    world: bp_world,
    def: *const bp_agent_def,
    tiles: *const bp_tile,
    count: u32,
    agents: *mut bp_agent,
) -> bp_result {
    write::<World>("bp_agents_add", world, |world| {
        let mut added = 0;
        // SAFETY: the caller keeps the rules for pointers, and `added` is ours.
        let (def, tiles, agents) = unsafe {
            let agents = Buffer::new("agents", agents, count, &raw mut added)?;
            (def::read("def", def)?.convert()?, array("tiles", tiles, count)?, agents)
        };
        let tiles: Vec<_> = tiles.iter().map(|&tile| tile.into()).collect();
        agents.fill(world.add_agents(&def, &tiles)?.into_iter().map(AgentId::to_bits))
    })
}

/// As `bp_agent_get_interpolated_position`, for `count` agents, into as many `positions`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agents_get_interpolated_positions(
    world: bp_world,
    agents: *const bp_agent,
    count: u32,
    phase: f32,
    positions: *mut bp_point,
) -> bp_result {
    read::<World>("bp_agents_get_interpolated_positions", world, |world| {
        // A bad phase is refused even if there are no agents.
        world.interpolated_positions(&[], phase, &mut Vec::new())?;
        let position = |agent| Ok(world.interpolated_position(agent, phase)?.into());
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { read_each(agents, count, "positions", positions, position) }
    })
}

/// The tiles of an agent's path that still lie ahead of it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_get_remaining_path(
    world: bp_world,
    agent: bp_agent,
    tiles: *mut bp_tile,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    read::<World>("bp_agent_get_remaining_path", world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let tiles = unsafe { Buffer::new("tiles", tiles, capacity, count) }?;
        Pad::lend(|pad| {
            world.remaining_path(AgentId::from_bits(agent), &mut pad.tiles)?;
            tiles.fill(pad.tiles.iter().copied())
        })
    })
}

/// Reports the positions of `count` agents. If one is refused, none is taken.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agents_set_positions(
    world: bp_world,
    agents: *const bp_agent,
    count: u32,
    positions: *const bp_point,
) -> bp_result {
    write::<World>("bp_agents_set_positions", world, |world| {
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
pub unsafe extern "C" fn bp_agents_order(
    world: bp_world,
    agents: *const bp_agent,
    count: u32,
    orders: *const bp_order_def,
    order_count: u32,
) -> bp_result {
    write::<World>("bp_agents_order", world, |world| {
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
// </twin>

/// Fills `results`, which messages call `name`, with one result for each of `count` agents.
///
/// # Safety
/// The pointers keep the rules.
pub(super) unsafe fn read_each<T>(
    agents: *const bp_agent,
    count: u32,
    name: &'static str,
    results: *mut T,
    result: impl Fn(AgentId) -> Outcome<T>,
) -> Outcome {
    // SAFETY: the caller vouches for the pointers.
    let (agents, results) =
        unsafe { (array("agents", agents, count)?, Buffer::exactly(name, results, count)?) };
    results.try_fill(agents.iter().map(|&agent| result(AgentId::from_bits(agent))))
}
