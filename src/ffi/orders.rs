//! Telling agents what to do.

use super::args::array;
use super::def::{self, Def};
use super::error::{Outcome, bp_result, refuse};
use super::types::{BP_NONE, bp_agent, bp_tile, bp_world, to_tiles};
use super::world::write;
use crate::{AgentId, Order, Target};
use std::mem::offset_of;
use std::ptr;

/// What an order is about: one of `BP_TARGET_*`.
pub type bp_target = u32;
/// Go to the tile `to`.
pub const BP_TARGET_TILE: bp_target = 0;
/// Go to whichever of `tiles` is cheapest to reach.
pub const BP_TARGET_ANY_OF: bp_target = 1;
/// Go to where `other` was last seen, and again whenever it is seen elsewhere.
pub const BP_TARGET_CHASE: bp_target = 2;
/// Get away from where `other` was last seen.
pub const BP_TARGET_FLEE: bp_target = 3;

/// What an agent is told to do.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_order_def {
    /// Set by `bp_order_def_init`.
    pub struct_size: u32,
    /// One of `BP_TARGET_*`. Default a tile.
    pub target: bp_target,
    /// The goal.
    pub to: bp_tile,
    /// The quarry or the hunter.
    pub other: bp_agent,
    /// Any tile within this many steps of the goal or the quarry will do, if that is in line of
    /// sight from there. For fleeing, how far the hunter must have to walk for the agent to be
    /// safe. Default `BP_NONE`: 0, or 24 for fleeing.
    pub within: u32,
    /// With no way to the goal, whether to go as near as there is one. Default no.
    pub partial: u32,
    /// The number of `tiles`.
    pub tile_count: u32,
    /// Leave it 0.
    pub reserved: u32,
    /// The goals to choose from.
    pub tiles: *const bp_tile,
    /// Whether `within` ignores walls and shut doors. A chaser must still perceive its quarry.
    /// Default no.
    pub through_walls: u32,
    /// Leave it 0.
    pub reserved_2: u32,
}

impl Default for bp_order_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            target: BP_TARGET_TILE,
            to: bp_tile::default(),
            other: 0,
            within: BP_NONE,
            partial: 0,
            tile_count: 0,
            reserved: 0,
            tiles: ptr::null(),
            through_walls: 0,
            reserved_2: 0,
        }
    }
}

// SAFETY: it has only numbers and the pointer listed here.
unsafe impl Def for bp_order_def {
    const NAME: &str = "bp_order_def";
    const POINTERS: &[usize] = &[offset_of!(Self, tiles)];
}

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
        let order = Order::new(match self.target {
            BP_TARGET_TILE => Target::Tile(self.to.into()),
            BP_TARGET_ANY_OF => Target::AnyOf(to_tiles(tiles).collect()),
            BP_TARGET_CHASE => Target::Chase(AgentId::from_bits(self.other)),
            BP_TARGET_FLEE => Target::Flee(AgentId::from_bits(self.other)),
            other => {
                refuse!(BP_ERROR_INVALID, "order.target is {other}, which is none of BP_TARGET_*")
            }
        });
        let within = if self.within == BP_NONE { order.within } else { self.within };
        Ok(order.within(within).through_walls(self.through_walls != 0).partial(self.partial != 0))
    }
}

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_order_def_init(def: *mut bp_order_def, struct_size: u32) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe { def::init(def, struct_size) }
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
