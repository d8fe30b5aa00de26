//! Agents that the host moves, in its own coordinates.

use super::agents::read_each;
use super::args::{Out, array};
use super::declared::*;
use super::error::Outcome;
use super::pad::Pad;
use super::types::{bp_point, bp_tile, bp_world};
use super::world::{read, write};
use crate::{AgentId, World};

/// Reports where the centre of an agent that the host moves is. Its waypoint advances, and if it
/// has strayed from its path it plans again in the next step.
#[unsafe(no_mangle)]
pub extern "C" fn bp_agent_set_position(
    world: bp_world,
    agent: bp_agent,
    x: f32,
    y: f32,
) -> bp_result {
    write(world, |world| Ok(world.set_position(AgentId::from_bits(agent), [x, y])?))
}

/// Reports the positions of `count` agents. If one is refused, none is taken.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agents_set_positions(
    world: bp_world,
    agents: *const bp_agent,
    count: u32,
    positions: *const bp_point,
) -> bp_result {
    write(world, |world| {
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

fn waypoint_of(world: &World, agent: AgentId) -> Outcome<bp_waypoint> {
    Ok(match world.next_waypoint(agent)? {
        Some(position) => {
            bp_waypoint { position: position.into(), moving: 1, reserved: Default::default() }
        }
        None => bp_waypoint {
            position: world.agent(agent)?.position.into(),
            moving: 0,
            reserved: Default::default(),
        },
    })
}

/// Where an agent should head now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_next_waypoint(
    world: bp_world,
    agent: bp_agent,
    waypoint: *mut bp_waypoint,
) -> bp_result {
    let agent = AgentId::from_bits(agent);
    // SAFETY: the caller keeps the rules for pointers.
    read(world, |world| unsafe { Out::new("waypoint", waypoint) }?.set(waypoint_of(world, agent)?))
}

/// Where each of `count` agents should head now, into as many `waypoints`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agents_next_waypoints(
    world: bp_world,
    agents: *const bp_agent,
    count: u32,
    waypoints: *mut bp_waypoint,
) -> bp_result {
    read(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { read_each(agents, count, "waypoints", waypoints, |it| waypoint_of(world, it)) }
    })
}

/// Carries an agent that the host moves along its path for `dt` at its speed, and gives its
/// position, which may be null. It stops short of a gate that turns out shut, and takes a link at
/// once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_advance(
    world: bp_world,
    agent: bp_agent,
    dt: f32,
    position: *mut bp_point,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let position = unsafe { Out::optional("position", position) }?;
        position.set(world.advance(AgentId::from_bits(agent), dt)?)
    })
}

/// Carries an agent that the host moves over one step or link of its path, and gives its `tile`,
/// which may be null: a turn, in a game that has them. It opens a door that it can, and stays where
/// it is if the way turns out shut or it has no path. `bp_world_step` lets it perceive and plan.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_step(
    world: bp_world,
    agent: bp_agent,
    tile: *mut bp_tile,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let tile = unsafe { Out::optional("tile", tile) }?;
        tile.set(world.step_agent(AgentId::from_bits(agent))?)
    })
}

/// Lets an agent that waits at a gate go through.
#[unsafe(no_mangle)]
pub extern "C" fn bp_agent_resume(world: bp_world, agent: bp_agent) -> bp_result {
    write(world, |world| Ok(world.resume(AgentId::from_bits(agent))?))
}
