//! Doors, obstacles, links and keys, and the truth about them.

use super::args::{Buffer, Out};
use super::declared::*;
use super::def::{self};
use super::error::{Outcome, refuse};
use super::types::{BP_NONE, bp_key, bp_tile, bp_world};
use super::world::{read, write};
use crate::{DoorDef, GateId, Key, LinkDef};

impl bp_door_def {
    /// # Safety
    /// Its pointers keep the rules.
    pub(super) unsafe fn convert(&self) -> Outcome<DoorDef> {
        let mut def = DoorDef::default();
        // SAFETY: the caller vouches for the pointers.
        unsafe { self.copy_to(&mut def) }.map(|()| def)
    }
}

/// Adds a door that is part of the level. Everyone knows at once that it is there and what its
/// rules are, but not whether it is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_door_add(
    world: bp_world,
    def: *const bp_door_def,
    gate: *mut bp_gate,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let (def, gate) = unsafe { (def::read("def", def)?.convert()?, Out::new("gate", gate)?) };
        gate.set(world.add_door(&def)?.to_bits())
    })
}

/// Adds a door during play. For a dropped crate, set `def->state` to `BP_STATE_CLOSED`. For a
/// character that has not seen it, it changes nothing at all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_obstacle_add(
    world: bp_world,
    def: *const bp_door_def,
    gate: *mut bp_gate,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let (def, gate) = unsafe { (def::read("def", def)?.convert()?, Out::new("gate", gate)?) };
        gate.set(world.add_obstacle(&def)?.to_bits())
    })
}

impl bp_link_def {
    /// # Safety
    /// Its pointers keep the rules.
    pub(super) unsafe fn convert(&self) -> Outcome<LinkDef> {
        let mut def = LinkDef::new(self.from, self.to);
        // SAFETY: the caller vouches for the pointers.
        unsafe { self.copy_to(&mut def) }.map(|()| def)
    }
}

/// Adds a link. Everyone knows at once that it is there, but not whether it is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_link_add(
    world: bp_world,
    def: *const bp_link_def,
    gate: *mut bp_gate,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let (def, gate) = unsafe { (def::read("def", def)?.convert()?, Out::new("gate", gate)?) };
        gate.set(world.add_link(&def)?.to_bits())
    })
}

/// Removes a door, an obstacle or a link. Everyone knows at once that a link is gone. A door or an
/// obstacle is believed in until its place is seen.
#[unsafe(no_mangle)]
pub extern "C" fn bp_gate_remove(world: bp_world, gate: bp_gate) -> bp_result {
    write(world, |world| Ok(world.remove_gate(GateId::from_bits(gate))?))
}

/// Opens a gate. Only those who perceive it find out.
#[unsafe(no_mangle)]
pub extern "C" fn bp_gate_open(world: bp_world, gate: bp_gate) -> bp_result {
    write(world, |world| Ok(world.open(GateId::from_bits(gate))?))
}

/// Closes a gate. Only those who perceive it find out.
#[unsafe(no_mangle)]
pub extern "C" fn bp_gate_close(world: bp_world, gate: bp_gate) -> bp_result {
    write(world, |world| Ok(world.close(GateId::from_bits(gate))?))
}

/// Sets a gate's `user_data`.
#[unsafe(no_mangle)]
pub extern "C" fn bp_gate_set_data(world: bp_world, gate: bp_gate, user_data: u64) -> bp_result {
    write(world, |world| Ok(world.set_gate_data(GateId::from_bits(gate), user_data)?))
}

/// Reads the truth about a gate.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_gate_get(
    world: bp_world,
    gate: bp_gate,
    info: *mut bp_gate_info,
) -> bp_result {
    read(world, |world| {
        let gate = world.gate(GateId::from_bits(gate))?;
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { Out::new("info", info) }?.set(bp_gate_info {
            regions: gate.regions.map_or([BP_NONE; 2], |(one, other)| [one.0, other.0]),
            tile_count: gate.tiles.len() as u32,
            ..(&gate).into()
        })
    })
}

/// A door's tiles, a link's two ends, or the two tiles of each of a border's portals in turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_gate_get_tiles(
    world: bp_world,
    gate: bp_gate,
    tiles: *mut bp_tile,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    read(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let tiles = unsafe { Buffer::new("tiles", tiles, capacity, count) }?;
        tiles.fill(world.gate(GateId::from_bits(gate))?.tiles)
    })
}

/// Lays a key on a tile, where everyone knows it to be. A character picks it up by entering the
/// tile or planning on it, and it stays there for others. One key may lie on several tiles.
#[unsafe(no_mangle)]
pub extern "C" fn bp_key_place(world: bp_world, key: bp_key, x: i32, y: i32) -> bp_result {
    write(world, |world| {
        if key == BP_NONE {
            refuse!(BP_ERROR_INVALID, "key is BP_NONE, which stands for no key");
        }
        Ok(world.place_key(Key(key), (x, y))?)
    })
}

/// Takes a key off every tile on which it lies. Those who hold it keep it.
#[unsafe(no_mangle)]
pub extern "C" fn bp_key_remove(world: bp_world, key: bp_key) -> bp_result {
    write(world, |world| Ok(world.remove_key(Key(key))?))
}

/// Lists the keys that lie somewhere.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_get_keys(
    world: bp_world,
    keys: *mut bp_placed_key,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    read(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let keys = unsafe { Buffer::new("keys", keys, capacity, count) }?;
        keys.fill(world.keys().map(|(key, at)| bp_placed_key { key: key.0, at: at.into() }))
    })
}
