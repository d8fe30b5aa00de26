//! Telling agents what to do.

use super::args::{Out, array};
use super::declared::*;
use super::def::{self};
use super::error::{Outcome, refuse};
use super::types::bp_tile;
use super::types::{BP_NONE, bp_world, to_tiles};
use super::world::{read, write};
use crate::{AgentId, Order, Target};

impl bp_order_def {
    /// # Safety
    /// Its pointer keeps the rules.
    unsafe fn convert(&self) -> Outcome<Order> {
        // SAFETY: the caller vouches for the pointer.
        let tiles = unsafe { array("order.tiles", self.tiles, self.tile_count) }?;
        if self.other != 0 && matches!(self.target, BP_TARGET_TILE | BP_TARGET_ANY_OF) {
            refuse!(BP_ERROR_INVALID, "order.other needs BP_TARGET_CHASE or BP_TARGET_FLEE");
        }
        if !tiles.is_empty() && self.target != BP_TARGET_ANY_OF {
            refuse!(BP_ERROR_INVALID, "order.tiles needs BP_TARGET_ANY_OF");
        }
        let target = match self.target {
            BP_TARGET_TILE => Target::Tile(self.to.into()),
            BP_TARGET_ANY_OF => Target::AnyOf(to_tiles(tiles).collect()),
            BP_TARGET_CHASE => Target::Chase(AgentId::from_bits(self.other)),
            BP_TARGET_FLEE => Target::Flee(AgentId::from_bits(self.other)),
            other => {
                refuse!(BP_ERROR_INVALID, "order.target is {other}, which is none of BP_TARGET_*")
            }
        };
        let mut def = Order::new(target);
        if self.within != BP_NONE {
            def.within = self.within;
        }
        // SAFETY: the caller vouches for the pointers.
        unsafe { self.copy_to(&mut def) }.map(|()| def)
    }
}

/// Gives an agent an order, in place of its last. It plans in the next step. The order that it is
/// already carrying out changes nothing, so it can be given in every frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_order(
    world: bp_world,
    agent: bp_agent,
    order: *const bp_order_def,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let order = unsafe { def::read("order", order)?.convert() }?;
        Ok(world.order(AgentId::from_bits(agent), &order)?)
    })
}

/// Sends an agent to a tile: the plainest order.
#[unsafe(no_mangle)]
pub extern "C" fn bp_agent_go_to(world: bp_world, agent: bp_agent, x: i32, y: i32) -> bp_result {
    write(world, |world| Ok(world.order(AgentId::from_bits(agent), &Order::go_to((x, y)))?))
}

/// The `goal` that brings an agent's centre to (x, y), in the host's coordinates. Where a large
/// agent does not fit round the position, it is enough that its square covers it. The goal may lie
/// off the map.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_goal_at(
    world: bp_world,
    agent: bp_agent,
    x: f32,
    y: f32,
    goal: *mut bp_tile,
) -> bp_result {
    let agent = AgentId::from_bits(agent);
    // SAFETY: the caller keeps the rules for pointers.
    read(world, |world| unsafe { Out::new("goal", goal) }?.set(world.goal_at(agent, [x, y])?))
}

/// Whether an agent has `arrived` where an order to a tile would send it. To give that order again
/// would only make it arrive once more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_has_arrived(
    world: bp_world,
    agent: bp_agent,
    order: *const bp_order_def,
    arrived: *mut u32,
) -> bp_result {
    read(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let (order, arrived) =
            unsafe { (def::read("order", order)?.convert()?, Out::new("arrived", arrived)?) };
        arrived.set(world.has_arrived(AgentId::from_bits(agent), &order)?)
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
    write(world, |world| {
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

/// Takes an agent's order away. It is then idle.
#[unsafe(no_mangle)]
pub extern "C" fn bp_agent_stop(world: bp_world, agent: bp_agent) -> bp_result {
    write(world, |world| Ok(world.stop(AgentId::from_bits(agent))?))
}
