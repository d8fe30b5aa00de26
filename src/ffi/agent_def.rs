//! What an agent is: its def, and the calls that add, change and remove one.

use super::args::{Buffer, Out, array, choice};
use super::def::{self, Def};
use super::error::{Outcome, bp_result};
use super::queries::{
    bp_disposition, bp_mode, from_disposition, from_mode, to_disposition, to_mode,
};
use super::types::{
    BP_DEFAULT_MEMORY, BP_UNLIMITED, bp_point, bp_tile, bp_world, limited, nullable,
};
use super::types::{bp_agent, bp_beliefs, bp_class, bp_key, bp_profile};
use super::world::{read, write};
use crate::{AgentDef, AgentId, BeliefsId, ClassId, Drive, Key, Perception, ProfileId};
use std::mem::offset_of;
use std::ptr;

/// Who moves an agent: one of `BP_DRIVE_*`.
pub type bp_drive = u32;
/// `bp_world_step`, a tile at a time.
pub const BP_DRIVE_STEPPED: bp_drive = 0;
/// The host, with `bp_agent_set_position` or `bp_agent_advance`.
pub const BP_DRIVE_HOST: bp_drive = 1;

/// How an agent turns truth into belief: one of `BP_PERCEPTION_*`. It always notices a gate that
/// it bumps into.
pub type bp_perception = u32;
/// All that is in line of sight within `sight` tiles.
pub const BP_PERCEPTION_SIGHT: bp_perception = 0;
/// All within `radius` regions, through open borders.
pub const BP_PERCEPTION_REGIONS: bp_perception = 1;
/// Only what the host shows it with `bp_agent_perceive`.
pub const BP_PERCEPTION_HOST: bp_perception = 2;
/// Everything, always: it plans under the truth, like any other pathfinder's agent.
pub const BP_PERCEPTION_OMNISCIENT: bp_perception = 3;

/// An agent.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_agent_def {
    /// Set by `bp_agent_def_init`.
    pub struct_size: u32,
    /// Its tile: the top left one, if it is large.
    pub at: bp_tile,
    /// One of `BP_DRIVE_*`. Default stepped.
    pub drive: bp_drive,
    /// One of `BP_PERCEPTION_*`. Default sight.
    pub perception: bp_perception,
    /// How far it sees, in tiles: Euclidean and inclusive. Default 8.
    pub sight: f32,
    /// How far it perceives by regions. Default 1: its own region.
    pub radius: u32,
    /// The width of its cone of sight, in degrees. Default 360.
    pub view_angle: f32,
    /// Where it looks, with y growing downwards. Moving turns it, unless the host reports its
    /// position. Default (1, 0).
    pub facing: bp_point,
    /// The belief set that it shares with its team. Default null: it gets one of its own.
    pub beliefs: bp_beliefs,
    /// How it moves. Default null: size 1, paying every tile's own price.
    pub class_id: bp_class,
    /// Its tastes. Default null: it has none.
    pub profile: bp_profile,
    /// How long it trusts that a gate is shut. When a plan fails, older beliefs are dropped, and
    /// with no way left it waits this long before it goes to look again. It is by the world's
    /// clock, and `BP_UNLIMITED` never forgets. Default `BP_DEFAULT_MEMORY`: 600 ticks, whatever
    /// the clock.
    pub memory: u64,
    /// If plans still fail, the window shrinks down to this. Default `BP_UNLIMITED`: it stays at
    /// `memory`.
    pub min_memory: u64,
    /// The host's own 64 bits, which events return and saves keep.
    pub user_data: u64,
    /// Whether old beliefs are dropped before every plan, not only after one fails. Default no.
    pub forgets_early: u32,
    /// If above 0, it gives up for good rather than make more plans than this for one order,
    /// counting the first and those that a gate forced. Default 0: it gives up once gates that had
    /// stopped it before have done so 30 times, and tries again later.
    pub max_plans: u32,
    /// One of `BP_MODE_*`. Default fast.
    pub mode: bp_mode,
    /// One of `BP_DISPOSITION_*`. Default optimist.
    pub disposition: bp_disposition,
    /// What the disposition adds for a gate, in tiles. Default 10.
    pub surcharge: f32,
    /// Whether others remember where they saw it. Being chased or fled from sets this. Default no.
    pub watched: u32,
    /// Whether it waits for `bp_agent_resume` before it opens a door or takes a link, so that the
    /// host can play an animation. Default no.
    pub waits_at_gates: u32,
    /// For a stepped agent: steps a tick, from 0 to 1. Default 1.
    pub pace: f32,
    /// For `bp_agent_advance`: tiles for each unit of time. Default 4.
    pub speed: f32,
    /// For an agent that the host moves: how near it must come to a waypoint, in tiles.
    /// Default 0.25.
    pub arrival_radius: f32,
    /// For an agent that the host moves: how far off its path it plans again, in tiles. Default 2.
    pub stray_distance: f32,
    /// Whether it takes up its tiles, so that other solid agents must go round or wait. Default no.
    pub solid: u32,
    /// For a solid agent: whether it stands its ground while idle, rather than giving way.
    /// Default no.
    pub holds: u32,
    /// For a solid agent: for how many ticks others may hold it up before it says so. Default 100.
    pub patience: u32,
    /// The number of `keys`.
    pub key_count: u32,
    /// Leave it 0.
    pub reserved: u32,
    /// The keys that it holds.
    pub keys: *const bp_key,
}

const DEFAULT_SIGHT: f32 = 8.0;
const DEFAULT_RADIUS: u32 = 1;

impl Default for bp_agent_def {
    fn default() -> Self {
        Self::new(&AgentDef::new((0, 0)), ptr::null())
    }
}

// SAFETY: it has only numbers and the pointer listed here.
unsafe impl Def for bp_agent_def {
    const NAME: &str = "bp_agent_def";
    const POINTERS: &[usize] = &[offset_of!(Self, keys)];
}

impl bp_agent_def {
    /// `def` in C, whose keys have been copied to `keys`.
    fn new(def: &AgentDef, keys: *const bp_key) -> Self {
        let (perception, sight, radius) = match def.perception {
            Perception::Sight(sight) => (BP_PERCEPTION_SIGHT, sight, DEFAULT_RADIUS),
            Perception::Regions(radius) => (BP_PERCEPTION_REGIONS, DEFAULT_SIGHT, radius),
            Perception::Host => (BP_PERCEPTION_HOST, DEFAULT_SIGHT, DEFAULT_RADIUS),
            Perception::Omniscient => (BP_PERCEPTION_OMNISCIENT, DEFAULT_SIGHT, DEFAULT_RADIUS),
        };
        Self {
            struct_size: 0,
            at: def.at.into(),
            drive: match def.drive {
                Drive::Stepped => BP_DRIVE_STEPPED,
                Drive::Host => BP_DRIVE_HOST,
            },
            perception,
            sight,
            radius,
            view_angle: def.view_angle,
            facing: def.facing.into(),
            beliefs: def.beliefs.map_or(0, BeliefsId::to_bits),
            class_id: def.class.map_or(0, ClassId::to_bits),
            profile: def.profile.map_or(0, ProfileId::to_bits),
            memory: def.memory.unwrap_or(BP_DEFAULT_MEMORY),
            min_memory: def.min_memory.unwrap_or(BP_UNLIMITED),
            user_data: def.user_data,
            forgets_early: def.forgets_early.into(),
            max_plans: def.max_plans,
            mode: from_mode(def.mode),
            disposition: from_disposition(def.disposition),
            surcharge: def.surcharge,
            watched: def.watched.into(),
            waits_at_gates: def.waits_at_gates.into(),
            pace: def.pace,
            speed: def.speed,
            arrival_radius: def.arrival_radius,
            stray_distance: def.stray_distance,
            solid: def.solid.into(),
            holds: def.holds.into(),
            patience: def.patience,
            key_count: def.keys.len() as u32,
            reserved: 0,
            keys,
        }
    }

    /// # Safety
    /// Its pointer keeps the rules.
    unsafe fn convert(&self) -> Outcome<AgentDef> {
        // SAFETY: the caller vouches for the pointer.
        let keys = unsafe { array("def.keys", self.keys, self.key_count) }?;
        let perceptions = [
            Perception::Sight(self.sight),
            Perception::Regions(self.radius),
            Perception::Host,
            Perception::Omniscient,
        ];
        Ok(AgentDef {
            at: self.at.into(),
            drive: choice("def.drive", self.drive, "BP_DRIVE", &[Drive::Stepped, Drive::Host])?,
            perception: choice("def.perception", self.perception, "BP_PERCEPTION", &perceptions)?,
            view_angle: self.view_angle,
            facing: self.facing.into(),
            beliefs: nullable(self.beliefs, BeliefsId::from_bits),
            memory: (self.memory != BP_DEFAULT_MEMORY).then_some(self.memory),
            min_memory: limited(self.min_memory),
            forgets_early: self.forgets_early != 0,
            max_plans: self.max_plans,
            mode: to_mode("def.mode", self.mode)?,
            class: nullable(self.class_id, ClassId::from_bits),
            profile: nullable(self.profile, ProfileId::from_bits),
            disposition: to_disposition("def.disposition", self.disposition)?,
            surcharge: self.surcharge,
            keys: keys.iter().map(|&key| Key(key)).collect(),
            watched: self.watched != 0,
            waits_at_gates: self.waits_at_gates != 0,
            pace: self.pace,
            speed: self.speed,
            arrival_radius: self.arrival_radius,
            stray_distance: self.stray_distance,
            solid: self.solid != 0,
            holds: self.holds != 0,
            patience: self.patience,
            user_data: self.user_data,
        })
    }
}

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_def_init(def: *mut bp_agent_def, struct_size: u32) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe { def::init(def, struct_size) }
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
