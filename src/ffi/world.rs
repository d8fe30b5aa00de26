//! Worlds: making, saving and destroying them, and lending them to the other calls.

use super::args::{Buffer, Out, array, c_text};
use super::declared::*;
use super::def::{self};
use super::error::{Outcome, guard, refuse};
use super::pad::Pad;
use super::registry::Registry;
use super::types::{WORLD_KIND, bp_point, bp_tile, bp_world};
use crate::formats::read_map;
use crate::{AgentId, BeliefsId, ClassId, GateId, ObjectId, ProfileId};
use crate::{Moves, Partition, Terrain, World, WorldDef};
use std::ffi::c_char;

pub(super) static WORLDS: Registry<World> = Registry::new("world", WORLD_KIND);

/// Runs a C call that only reads its world.
#[inline]
pub(super) fn read(world: bp_world, body: impl FnOnce(&World) -> Outcome) -> bp_result {
    guard(|| WORLDS.read(world, body))
}

/// Runs a C call that changes its world.
#[inline]
pub(super) fn write(world: bp_world, body: impl FnOnce(&mut World) -> Outcome) -> bp_result {
    guard(|| WORLDS.write(world, body))
}

pub(super) fn to_partition(
    partition: bp_partition,
    seed: u64,
    labels: &[u32],
) -> Outcome<Partition> {
    Ok(match partition {
        BP_PARTITION_SECTORS => Partition::Sectors,
        BP_PARTITION_FLOOD_FILL => Partition::FloodFill,
        BP_PARTITION_BETWEENNESS => Partition::Betweenness { seed },
        BP_PARTITION_LABELS => Partition::Labels(labels.to_vec()),
        other => refuse!(BP_ERROR_INVALID, "def.partition is {other}, none of BP_PARTITION_*"),
    })
}

impl bp_world_def {
    /// # Safety
    /// Its pointers keep the rules, and so do those of its doors.
    pub(super) unsafe fn convert(&self) -> Outcome<WorldDef> {
        // SAFETY: the caller vouches for the pointers.
        let (labels, doors, links) = unsafe {
            let doors = def::read_all("def.doors", self.doors, self.door_count)?;
            let links = def::read_all("def.links", self.links, self.link_count)?;
            (
                array("def.labels", self.labels, self.label_count)?,
                doors.iter().map(|door| door.convert()).collect::<Outcome<_>>()?,
                links.iter().map(|link| link.convert()).collect::<Outcome<_>>()?,
            )
        };
        let moves = match self.moves {
            4 => Moves::Four,
            8 => Moves::Eight,
            other => refuse!(BP_ERROR_INVALID, "def.moves must be 4 or 8, but it is {other}"),
        };
        let partition = to_partition(self.partition, self.seed, labels)?;
        let mut def = WorldDef { moves, partition, doors, links, ..WorldDef::default() };
        // SAFETY: the caller vouches for the pointers.
        unsafe { self.copy_to(&mut def) }.map(|()| def)
    }
}

/// # Safety
/// `def` and `world` keep the rules for pointers.
unsafe fn create(terrain: Terrain, def: *const bp_world_def, world: *mut bp_world) -> Outcome {
    // SAFETY: the caller vouches for the pointers.
    let (def, world) =
        unsafe { (def::read_or_default("def", def)?.convert()?, Out::new("world", world)?) };
    world.set(WORLDS.insert(World::with(terrain, &def)?)?)
}

/// Builds a world. `def` may be null, for the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_create(
    terrain: *const bp_terrain_def,
    def: *const bp_world_def,
    world: *mut bp_world,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    guard(|| unsafe { create(def::read("terrain", terrain)?.build()?, def, world) })
}

/// Builds a world from a text that ends in a zero byte: a Moving AI map, or plain rows in which
/// `#` is a wall and `.` is floor. `def` may be null, for the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_from_text(
    text: *const c_char,
    def: *const bp_world_def,
    world: *mut bp_world,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    guard(|| unsafe { create(read_map(c_text("text", text)?)?, def, world) })
}

/// Makes a separate world in the same state, in which the same handles are valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_clone(world: bp_world, clone: *mut bp_world) -> bp_result {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let clone = unsafe { Out::new("clone", clone) }?;
        clone.set(WORLDS.insert(WORLDS.read(world, |world| Ok(world.clone()))?)?)
    })
}

/// Frees a world and all that is in it, once calls on other threads have left it. Null is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn bp_world_destroy(world: bp_world) -> bp_result {
    guard(|| {
        WORLDS.remove(world)?;
        if WORLDS.is_empty() {
            Pad::free_all();
        }
        Ok(())
    })
}

/// Writes the whole world as bytes that are the same on every platform.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_save(
    world: bp_world,
    bytes: *mut u8,
    capacity: u64,
    count: *mut u64,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    read(world, |world| unsafe { Buffer::new("bytes", bytes, capacity, count) }?.fill(world.save()))
}

/// Makes a world from a save or a baked level. Every handle in it is as it was when saved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_load(
    bytes: *const u8,
    size: u64,
    world: *mut bp_world,
) -> bp_result {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let (bytes, world) = unsafe { (array("bytes", bytes, size)?, Out::new("world", world)?) };
        world.set(WORLDS.insert(World::load(bytes)?)?)
    })
}

/// A hash of the whole state. The same calls give the same hash on every platform, with any number
/// of threads, and across save and load.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_state_hash(world: bp_world, hash: *mut u64) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    read(world, |world| unsafe { Out::new("hash", hash) }?.set(world.state_hash()))
}

/// Reads a world's size, its time and its counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_get(world: bp_world, info: *mut bp_world_info) -> bp_result {
    read(world, |world| {
        let bounds = world.terrain().bounds();
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { Out::new("info", info) }?.set(bp_world_info {
            origin: bounds.origin().into(),
            width: bounds.width(),
            height: bounds.height(),
            moves: if world.moves() == Moves::Four { 4 } else { 8 },
            regions: world.region_count() as u32,
            tick: world.tick(),
            clock: world.clock(),
            events: world.event_count() as u32,
            learned: world.learned_count() as u32,
            reserved: Default::default(),
        })
    })
}

/// Lists the handles of one sort, such as the doors of a baked level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_list(
    world: bp_world,
    list: bp_list,
    handles: *mut u64,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    read(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let handles = unsafe { Buffer::new("handles", handles, capacity, count) }?;
        match list {
            BP_LIST_GATES => handles.fill(world.gates().map(GateId::to_bits)),
            BP_LIST_BORDERS => handles.fill(world.borders().map(GateId::to_bits)),
            BP_LIST_DOORS => handles.fill(world.doors().map(GateId::to_bits)),
            BP_LIST_OBSTACLES => handles.fill(world.obstacles().map(GateId::to_bits)),
            BP_LIST_LINKS => handles.fill(world.links().map(GateId::to_bits)),
            BP_LIST_AGENTS => handles.fill(world.agents().map(AgentId::to_bits)),
            BP_LIST_BELIEFS => handles.fill(world.belief_sets().map(BeliefsId::to_bits)),
            BP_LIST_CLASSES => handles.fill(world.classes().map(ClassId::to_bits)),
            BP_LIST_OBJECTS => handles.fill(world.objects().map(ObjectId::to_bits)),
            BP_LIST_PROFILES => handles.fill(world.profiles().map(ProfileId::to_bits)),
            _ => refuse!(BP_ERROR_INVALID, "list is {list}, which is none of BP_LIST_*"),
        }
    })
}

/// The tile that holds a position in the host's coordinates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_tile_at(
    world: bp_world,
    x: f32,
    y: f32,
    tile: *mut bp_tile,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    read(world, |world| unsafe { Out::new("tile", tile) }?.set(world.tile_at([x, y])?))
}

/// The centre of a tile in the host's coordinates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_position_of(
    world: bp_world,
    x: i32,
    y: i32,
    position: *mut bp_point,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    read(world, |world| unsafe { Out::new("position", position) }?.set(world.position_of((x, y))))
}

/// Sets how many threads steps, batches and repairs may use. With 1 the library has none of its
/// own. No result depends on it.
#[unsafe(no_mangle)]
pub extern "C" fn bp_world_set_threads(world: bp_world, threads: u32) -> bp_result {
    write(world, |world| Ok(world.set_threads(threads)?))
}

/// Sets the most memory that personal tables may take. No result depends on it.
#[unsafe(no_mangle)]
pub extern "C" fn bp_world_set_cache_bytes(world: bp_world, bytes: u64) -> bp_result {
    write(world, |world| {
        world.set_cache_bytes(bytes.try_into().unwrap_or(usize::MAX));
        Ok(())
    })
}
