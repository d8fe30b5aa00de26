//! How agents are now, singly and in bulk, and the small changes that a host makes to one.

use super::args::{Buffer, Out, array};
use super::error::{Outcome, bp_result};
use super::pad::Pad;
use super::plans::{Form, bp_form, bp_plan};
use super::questions::{bp_crossing, bp_route};
use super::types::{
    bp_agent, bp_beliefs, bp_gate, bp_point, bp_tile, bp_topic, bp_world, nullable,
};
use super::world::{read, write};
use crate::{AgentId, AgentInfo, BeliefsId, GateId, Status, Topic, World};

/// How an agent's order stands: one of `BP_STATUS_*`.
pub type bp_status = u32;
/// It has no order, or nobody to flee from yet.
pub const BP_STATUS_IDLE: bp_status = 0;
/// It is under way, or about to plan.
pub const BP_STATUS_MOVING: bp_status = 1;
/// It has reached its goal, its quarry, or safety.
pub const BP_STATUS_ARRIVED: bp_status = 2;
/// It has stopped as near as it could get.
pub const BP_STATUS_PARTIAL: bp_status = 3;
/// It knows no way. It sets off again when it learns that a gate is open, and goes to look after a
/// wait as long as its memory, which doubles each time.
pub const BP_STATUS_UNREACHABLE: bp_status = 4;
/// The same gates keep stopping it, and it tries again after a wait. Or it has used up its
/// `max_plans`, which is final.
pub const BP_STATUS_GAVE_UP: bp_status = 5;
/// Other units have held it up past its patience. It keeps trying, and may be moving again later.
pub const BP_STATUS_BLOCKED: bp_status = 6;
/// It is fleeing, and has no way out.
pub const BP_STATUS_CORNERED: bp_status = 7;
/// It is chasing, and the quarry is not where it was last seen.
pub const BP_STATUS_LOST: bp_status = 8;

pub(super) fn from_status(status: Status) -> bp_status {
    match status {
        Status::Idle => BP_STATUS_IDLE,
        Status::Moving => BP_STATUS_MOVING,
        Status::Arrived => BP_STATUS_ARRIVED,
        Status::Partial => BP_STATUS_PARTIAL,
        Status::Unreachable => BP_STATUS_UNREACHABLE,
        Status::GaveUp => BP_STATUS_GAVE_UP,
        Status::Blocked => BP_STATUS_BLOCKED,
        Status::Cornered => BP_STATUS_CORNERED,
        Status::Lost => BP_STATUS_LOST,
    }
}

/// The planning that an agent has done for its current order.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_effort {
    /// How often it planned, whether or not it found a way or changed its path.
    pub plans: u64,
    /// How many searches that took. Forgetting adds to them.
    pub searches: u64,
    /// Nodes expanded in all.
    pub expansions: u64,
    /// Nodes expanded in the gate graph: the paper's measure.
    pub gate_expansions: u64,
    /// The longest that an open list grew.
    pub peak_open: u64,
}

/// How an agent is now.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_agent_info {
    /// Its tile.
    pub at: bp_tile,
    /// Its centre in the host's coordinates. For a slow stepped agent it lies between two tiles.
    pub position: bp_point,
    /// The tile that it last stepped from.
    pub previous: bp_tile,
    /// How far it has come from `previous` to `at`, from 0 to 1, for the host to animate.
    pub progress: f32,
    /// Where it looks, with y growing downwards.
    pub facing: bp_point,
    /// One of `BP_STATUS_*`.
    pub status: bp_status,
    /// All that it has walked, at its own prices.
    pub walked: f64,
    /// What the rest of its path costs, as far as it knows.
    pub remaining: f64,
    /// Its belief set.
    pub beliefs: bp_beliefs,
    /// The gate at which it waits for `bp_agent_resume`, or null.
    pub waiting_at: bp_gate,
    /// The host's own 64 bits.
    pub user_data: u64,
    /// The planning done for its current order.
    pub effort: bp_effort,
    /// 0 in this version.
    pub reserved: [u32; 12],
}

impl From<AgentInfo> for bp_agent_info {
    fn from(agent: AgentInfo) -> Self {
        Self {
            at: agent.at.into(),
            position: agent.position.into(),
            previous: agent.previous.into(),
            progress: agent.progress,
            facing: agent.facing.into(),
            status: from_status(agent.status),
            walked: agent.walked.to_f64(),
            remaining: agent.remaining.to_f64(),
            beliefs: agent.beliefs.to_bits(),
            waiting_at: agent.waiting_at.map_or(0, GateId::to_bits),
            user_data: agent.user_data,
            effort: bp_effort {
                plans: agent.effort.plans,
                searches: agent.effort.searches,
                expansions: agent.effort.expansions,
                gate_expansions: agent.effort.gate_expansions,
                peak_open: agent.effort.peak_open,
            },
            reserved: Default::default(),
        }
    }
}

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

/// Runs a C call that gives one result for each of `count` agents.
///
/// # Safety
/// The pointers keep the rules.
pub(super) unsafe fn read_each<T>(
    world: bp_world,
    (agents, count): (*const bp_agent, u32),
    (name, results): (&'static str, *mut T),
    result: impl Fn(&World, AgentId) -> Outcome<T>,
) -> bp_result {
    read(world, |world| {
        // SAFETY: the caller vouches for the pointers.
        let (agents, results) =
            unsafe { (array("agents", agents, count)?, Buffer::exactly(name, results, count)?) };
        results.try_fill(agents.iter().map(|&agent| result(world, AgentId::from_bits(agent))))
    })
}

/// Reads `count` agents into as many `infos`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agents_get(
    world: bp_world,
    agents: *const bp_agent,
    count: u32,
    infos: *mut bp_agent_info,
) -> bp_result {
    let info = |world: &World, agent| Ok(world.agent(agent)?.into());
    // SAFETY: the caller keeps the rules for pointers.
    unsafe { read_each(world, (agents, count), ("infos", infos), info) }
}

/// Reads the centres of `count` agents, in the host's coordinates, into as many `positions`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agents_get_positions(
    world: bp_world,
    agents: *const bp_agent,
    count: u32,
    positions: *mut bp_point,
) -> bp_result {
    let position = |world: &World, agent| Ok(world.agent(agent)?.position.into());
    // SAFETY: the caller keeps the rules for pointers.
    unsafe { read_each(world, (agents, count), ("positions", positions), position) }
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
