//! The calls that add, change and remove an agent.

use super::args::{Buffer, Out, array, choice};
use super::declared::*;
use super::def::{self};
use super::error::Outcome;
use super::types::bp_key;
use super::types::{bp_tile, bp_world};
use super::world::{read, write};
use crate::{AgentDef, AgentId, Perception};

impl bp_agent_def {
    /// `def` in C, whose keys have been copied to `keys`.
    fn new(def: &AgentDef, keys: *const bp_key) -> Self {
        let plain = Self { keys, ..def.into() };
        match def.perception {
            Perception::Sight(sight) => Self { sight, ..plain },
            Perception::Regions(radius) => Self { radius, ..plain },
            Perception::Host | Perception::Omniscient => plain,
        }
    }

    /// # Safety
    /// Its pointers keep the rules.
    unsafe fn convert(&self) -> Outcome<AgentDef> {
        let perceptions = [
            Perception::Sight(self.sight),
            Perception::Regions(self.radius),
            Perception::Host,
            Perception::Omniscient,
        ];
        let perception = choice("def.perception", self.perception, "BP_PERCEPTION", &perceptions)?;
        let mut def = AgentDef::new(self.at).perception(perception);
        // SAFETY: the caller vouches for the pointers.
        unsafe { self.copy_to(&mut def) }.map(|()| def)
    }
}

/// Adds an agent, with no order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_add(
    world: bp_world,
    def: *const bp_agent_def,
    agent: *mut bp_agent,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let (def, agent) =
            unsafe { (def::read("def", def)?.convert()?, Out::new("agent", agent)?) };
        agent.set(world.add_agent(&def)?.to_bits())
    })
}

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
    read(world, |world| {
        let now = world.agent_def(AgentId::from_bits(agent))?;
        // SAFETY: the caller keeps the rules for pointers.
        unsafe {
            Buffer::new("keys", keys, capacity, count)?.fill(now.keys.iter().map(|key| key.0))?;
            def::store(bp_agent_def::new(&now, keys), def, struct_size)
        }
    })
}

/// Changes an agent to match `def`, keeping its order. Start from `bp_agent_get_def`. Another tile
/// warps it, and another belief set, or null, is as `bp_agent_set_beliefs`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_set(
    world: bp_world,
    agent: bp_agent,
    def: *const bp_agent_def,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let def = unsafe { def::read("def", def)?.convert() }?;
        Ok(world.set_agent(AgentId::from_bits(agent), &def)?)
    })
}

/// Removes an agent, and its belief set if that was made for it and nobody else uses it. Those who
/// chase it go on to where they last saw it.
#[unsafe(no_mangle)]
pub extern "C" fn bp_agent_remove(world: bp_world, agent: bp_agent) -> bp_result {
    write(world, |world| Ok(world.remove_agent(AgentId::from_bits(agent))?))
}

/// Adds an agent like `def` on each of `count` tiles, and writes their handles to `agents`. If one
/// is refused, none is added.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agents_add(
    world: bp_world,
    def: *const bp_agent_def,
    tiles: *const bp_tile,
    count: u32,
    agents: *mut bp_agent,
) -> bp_result {
    write(world, |world| {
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
