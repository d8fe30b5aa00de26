//! How agents are now, singly and in bulk, and the small changes that a host makes to one.

use super::args::{Buffer, Out, array};
use super::declared::*;
use super::error::Outcome;
use super::pad::Pad;
use super::plans::Form;
use super::types::{bp_point, bp_tile, bp_topic, bp_world, nullable};
use super::world::{read, write};
use crate::{AgentId, BeliefsId, Topic};

/// Reads where an agent is, and how its order stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_get(
    world: bp_world,
    agent: bp_agent,
    info: *mut bp_agent_info,
) -> bp_result {
    let agent = AgentId::from_bits(agent);
    // SAFETY: the caller keeps the rules for pointers.
    read(world, |world| unsafe { Out::new("info", info) }?.set(world.agent(agent)?))
}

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

/// Reads `count` agents into as many `infos`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agents_get(
    world: bp_world,
    agents: *const bp_agent,
    count: u32,
    infos: *mut bp_agent_info,
) -> bp_result {
    read(world, |world| {
        let info = |agent| Ok(world.agent(agent)?.into());
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { read_each(agents, count, "infos", infos, info) }
    })
}

/// Reads the centres of `count` agents, in the host's coordinates, into as many `positions`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agents_get_positions(
    world: bp_world,
    agents: *const bp_agent,
    count: u32,
    positions: *mut bp_point,
) -> bp_result {
    read(world, |world| {
        let position = |agent| Ok(world.agent(agent)?.position.into());
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { read_each(agents, count, "positions", positions, position) }
    })
}

/// Where to draw an agent between two ticks, in the host's coordinates: at a `phase` of 0 where it
/// was before the last tick, and at 1 where it is. One that the host moves is always where it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_get_interpolated_position(
    world: bp_world,
    agent: bp_agent,
    phase: f32,
    position: *mut bp_point,
) -> bp_result {
    read(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let position = unsafe { Out::new("position", position) }?;
        position.set(world.interpolated_position(AgentId::from_bits(agent), phase)?)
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
    read(world, |world| {
        // A bad phase is refused even if there are no agents.
        world.interpolated_positions(&[], phase, &mut Vec::new())?;
        let position = |agent| Ok(world.interpolated_position(agent, phase)?.into());
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { read_each(agents, count, "positions", positions, position) }
    })
}

/// An agent's last plan, whole, as it was made, in one of `BP_FORM_*`. `plan` may be null, and is
/// filled even if `tiles` is too small.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_get_last_plan(
    world: bp_world,
    agent: bp_agent,
    form: bp_form,
    plan: *mut bp_plan,
    tiles: *mut bp_tile,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    read(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let (plan, tiles) = unsafe {
            (Out::optional("plan", plan)?, Buffer::new("tiles", tiles, capacity, count)?)
        };
        let (agent, mut path) = (AgentId::from_bits(agent), Vec::new());
        let query = world.query_for(agent, world.agent(agent)?.at)?;
        plan.set(Form::new("form", form)?.trace(
            world,
            &query,
            &world.last_plan(agent)?,
            &mut path,
        )?)?;
        tiles.fill(path)
    })
}

/// The tiles that an agent still means to enter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_get_remaining_path(
    world: bp_world,
    agent: bp_agent,
    tiles: *mut bp_tile,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    read(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let tiles = unsafe { Buffer::new("tiles", tiles, capacity, count) }?;
        Pad::lend(|pad| {
            world.remaining_path(AgentId::from_bits(agent), &mut pad.tiles)?;
            tiles.fill(pad.tiles.iter().copied())
        })
    })
}

/// The gates that an agent still means to pass. `route` may be null, and is filled even if
/// `crossings` is too small.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_get_remaining_route(
    world: bp_world,
    agent: bp_agent,
    route: *mut bp_route,
    crossings: *mut bp_crossing,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    read(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let (route, crossings) = unsafe {
            (Out::optional("route", route)?, Buffer::new("crossings", crossings, capacity, count)?)
        };
        let agent = AgentId::from_bits(agent);
        let rest = world.remaining_route(agent)?;
        route.set(bp_route::new(&rest, world.agent(agent)?.at))?;
        crossings.fill(rest.crossings)
    })
}

/// The solid agent that takes up a tile, or null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_get_occupant(
    world: bp_world,
    x: i32,
    y: i32,
    agent: *mut bp_agent,
) -> bp_result {
    read(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let agent = unsafe { Out::new("agent", agent) }?;
        agent.set(world.occupant((x, y))?.map_or(0, AgentId::to_bits))
    })
}

/// Puts an agent on a tile at once. It plans again from there.
#[unsafe(no_mangle)]
pub extern "C" fn bp_agent_warp(world: bp_world, agent: bp_agent, x: i32, y: i32) -> bp_result {
    write(world, |world| Ok(world.warp(AgentId::from_bits(agent), (x, y))?))
}

/// Turns an agent to face along (x, y), with y growing downwards.
#[unsafe(no_mangle)]
pub extern "C" fn bp_agent_set_facing(
    world: bp_world,
    agent: bp_agent,
    x: f32,
    y: f32,
) -> bp_result {
    write(world, |world| Ok(world.set_facing(AgentId::from_bits(agent), [x, y])?))
}

/// Makes an agent join the team that shares `beliefs`, bringing along what it knows. With null it
/// leaves its team, and keeps a copy of the team's beliefs.
#[unsafe(no_mangle)]
pub extern "C" fn bp_agent_set_beliefs(
    world: bp_world,
    agent: bp_agent,
    beliefs: bp_beliefs,
) -> bp_result {
    let beliefs = nullable(beliefs, BeliefsId::from_bits);
    write(world, |world| Ok(world.set_beliefs(AgentId::from_bits(agent), beliefs)?))
}

/// Lets an agent perceive the truth about one thing now, wherever it is: for a host with senses of
/// its own. It reacts in the next step.
#[unsafe(no_mangle)]
pub extern "C" fn bp_agent_perceive(
    world: bp_world,
    agent: bp_agent,
    topic: bp_topic,
) -> bp_result {
    write(world, |world| Ok(world.perceive(AgentId::from_bits(agent), Topic::from_bits(topic))?))
}

/// Whether an agent perceives a tile from where it stands now: within its range and its cone, with
/// no wall or shut door in between.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_sees(
    world: bp_world,
    agent: bp_agent,
    x: i32,
    y: i32,
    visible: *mut u32,
) -> bp_result {
    let agent = AgentId::from_bits(agent);
    // SAFETY: the caller keeps the rules for pointers.
    read(world, |world| unsafe { Out::new("visible", visible) }?.set(world.sees(agent, (x, y))?))
}
