//! Worlds: making and destroying them, and taking their lists and events.

use super::args::{Buffer, Out, array, c_text};
use super::declared::*;
use super::def;
use super::error::{Outcome, guard, refuse};
use super::ground::{AnyWorld, WORLDS, either, read_any, write};
use super::types::bp_world;
use super::{mesh, pad};
use crate::formats::read_map;
use crate::{AgentId, AreaId, BeliefsId, ClassId, GateId, MeshWorld, ObjectId, ProfileId};
use crate::{Terrain, World};
use std::ffi::c_char;

/// # Safety
/// `def` and `world` keep the rules for pointers.
unsafe fn create(terrain: Terrain, def: *const bp_world_def, world: *mut bp_world) -> Outcome {
    // SAFETY: the caller vouches for the pointers.
    let (def, world) =
        unsafe { (def::read_or_default("def", def)?.convert()?, Out::new("world", world)?) };
    world.set(WORLDS.insert(AnyWorld::Tiles(World::with(terrain, &def)?))?)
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
            pad::Pad::free_all();
            mesh::free_pads();
        }
        Ok(())
    })
}

/// Makes a world from a save or a baked level, on either ground: `bp_world_get` says which. Every
/// handle in it is as it was when saved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_load(
    bytes: *const u8,
    size: u64,
    world: *mut bp_world,
) -> bp_result {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let (bytes, world) = unsafe { (array("bytes", bytes, size)?, Out::new("world", world)?) };
        let loaded = match MeshWorld::is_save(bytes) {
            true => AnyWorld::Mesh(MeshWorld::load(bytes)?),
            false => AnyWorld::Tiles(World::load(bytes)?),
        };
        world.set(WORLDS.insert(loaded)?)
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
    read_any(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let handles = unsafe { Buffer::new("handles", handles, capacity, count) }?;
        if let (BP_LIST_AREAS, AnyWorld::Mesh(world)) = (list, world) {
            return handles.fill(world.areas().map(AreaId::to_bits));
        }
        either!(world => match list {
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
            BP_LIST_AREAS => handles.finish(0),
            _ => refuse!(BP_ERROR_INVALID, "list is {list}, which is none of BP_LIST_*"),
        })
    })
}

/// All that a set believes about gates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_beliefs_get_all(
    world: bp_world,
    beliefs: bp_beliefs,
    all: *mut bp_belief,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    read_any(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let all = unsafe { Buffer::new("all", all, capacity, count) }?;
        let to_c = |(gate, belief)| bp_belief::new(gate, Some(belief));
        either!(world => all.fill(world.beliefs(BeliefsId::from_bits(beliefs))?.map(to_c)))
    })
}

// <twin events>
/// Takes the events that wait, oldest first. A small buffer is no error here: it is filled, and the
/// rest wait for the next call. Only a capacity of 0 is too small, and gives how many wait.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_poll_events(
    world: bp_world,
    events: *mut bp_event,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    write::<World>("bp_world_poll_events", world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let events = unsafe { Buffer::new("events", events, capacity, count) }?;
        match events.capacity() {
            0 => events.finish(world.event_count()),
            room => events.fill(world.drain_events().take(room)),
        }
    })
}
// </twin>
