//! Doors, obstacles, links and keys, and the truth about them.

use super::args::{Buffer, Out, array, choice};
use super::def::{self, Def};
use super::error::{Outcome, bp_result, refuse};
use super::types::{BP_NONE, bp_gate, bp_key, bp_tile, bp_world, key_or_none, to_tiles};
use super::world::{read, write};
use crate::{DoorDef, GateId, GateShape, GateState, Key, Kind, LinkDef};
use std::mem::offset_of;
use std::ptr;

/// Whether a gate can be passed: one of `BP_STATE_*`.
pub type bp_state = u32;
/// Anyone can pass.
pub const BP_STATE_OPEN: bp_state = 0;
/// Nobody can pass, except by opening a door under its rules.
pub const BP_STATE_CLOSED: bp_state = 1;
/// Only in results: the belief set knows nothing of the gate.
pub const BP_STATE_UNKNOWN: bp_state = 2;

pub(super) fn to_state(name: &str, state: bp_state) -> Outcome<GateState> {
    if state == BP_STATE_UNKNOWN {
        refuse!(BP_ERROR_INVALID, "{name} must be BP_STATE_OPEN or BP_STATE_CLOSED");
    }
    choice(name, state, "BP_STATE", &[GateState::Open, GateState::Closed])
}

pub(super) fn from_state(state: GateState) -> bp_state {
    match state {
        GateState::Open => BP_STATE_OPEN,
        GateState::Closed => BP_STATE_CLOSED,
    }
}

/// A door or an obstacle. A closed one stops everyone, unless it has an `open_cost`, a `key` or
/// `opens_from`. Then a character opens it by stepping in.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_door_def {
    /// Set by `bp_door_def_init`.
    pub struct_size: u32,
    /// The truth at first. Default open.
    pub state: bp_state,
    /// The tiles that it covers: at least one, anywhere on the map.
    pub tiles: *const bp_tile,
    /// The only tiles from which it opens. Default none, which means any.
    pub opens_from: *const bp_tile,
    /// The number of `tiles`.
    pub tile_count: u32,
    /// The number of tiles in `opens_from`.
    pub opens_from_count: u32,
    /// What those who have not seen it assume. Closed makes a secret passage. Default open.
    pub assumed: bp_state,
    /// What opening it costs, in tiles. Default -1: it has no such cost.
    pub open_cost: f32,
    /// The key without which it does not open. Default `BP_NONE`.
    pub key: bp_key,
    /// Whether it closes when a character has passed through. Default no.
    pub closes_behind: u32,
    /// Whether sight passes through it while it is closed, as through a portcullis. Default no.
    pub transparent: u32,
    /// Leave it 0.
    pub reserved: u32,
    /// The host's own 64 bits, which events return and saves keep.
    pub user_data: u64,
}

const NO_OPEN_COST: f32 = -1.0;

impl Default for bp_door_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            state: BP_STATE_OPEN,
            tiles: ptr::null(),
            opens_from: ptr::null(),
            tile_count: 0,
            opens_from_count: 0,
            assumed: BP_STATE_OPEN,
            open_cost: NO_OPEN_COST,
            key: BP_NONE,
            closes_behind: 0,
            transparent: 0,
            reserved: 0,
            user_data: 0,
        }
    }
}

// SAFETY: it has only numbers and the pointers listed here.
unsafe impl Def for bp_door_def {
    const NAME: &str = "bp_door_def";
    const POINTERS: &[usize] = &[offset_of!(Self, tiles), offset_of!(Self, opens_from)];
}

impl bp_door_def {
    /// # Safety
    /// Its pointers keep the rules.
    pub(super) unsafe fn convert(&self) -> Outcome<DoorDef> {
        // SAFETY: the caller vouches for the pointers.
        let (tiles, opens_from) = unsafe {
            (
                array("a door's tiles", self.tiles, self.tile_count)?,
                array("a door's opens_from", self.opens_from, self.opens_from_count)?,
            )
        };
        Ok(DoorDef {
            tiles: to_tiles(tiles).collect(),
            state: to_state("a door's state", self.state)?,
            assumed: to_state("a door's assumed", self.assumed)?,
            open_cost: (self.open_cost != NO_OPEN_COST).then_some(self.open_cost),
            key: (self.key != BP_NONE).then_some(Key(self.key)),
            opens_from: to_tiles(opens_from).collect(),
            closes_behind: self.closes_behind != 0,
            transparent: self.transparent != 0,
            user_data: self.user_data,
        })
    }
}

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_door_def_init(def: *mut bp_door_def, struct_size: u32) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe { def::init(def, struct_size) }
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

/// A ladder, a teleporter or a ledge.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_link_def {
    /// Set by `bp_link_def_init`.
    pub struct_size: u32,
    /// One end.
    pub from: bp_tile,
    /// The other end.
    pub to: bp_tile,
    /// The whole cost of taking it, in tiles, before a class's factor. Default 1.
    pub cost: f32,
    /// Whether it leads only from `from` to `to`. Default no.
    pub one_way: u32,
    /// Its kind, from 0 to 31, for classes. Default 0.
    pub kind: u32,
    /// The truth at first. Default open.
    pub state: bp_state,
    /// What those who have not seen it assume. Default open.
    pub assumed: bp_state,
    /// The host's own 64 bits, which events return and saves keep.
    pub user_data: u64,
}

impl Default for bp_link_def {
    fn default() -> Self {
        let def = LinkDef::new((0, 0), (0, 0));
        Self {
            struct_size: 0,
            from: def.from.into(),
            to: def.to.into(),
            cost: def.cost,
            one_way: def.one_way.into(),
            kind: def.kind.number(),
            state: from_state(def.state),
            assumed: from_state(def.assumed),
            user_data: def.user_data,
        }
    }
}

// SAFETY: it has only numbers.
unsafe impl Def for bp_link_def {
    const NAME: &str = "bp_link_def";
}

impl bp_link_def {
    pub(super) fn convert(&self) -> Outcome<LinkDef> {
        Ok(LinkDef {
            from: self.from.into(),
            to: self.to.into(),
            cost: self.cost,
            one_way: self.one_way != 0,
            kind: Kind::new(self.kind)?,
            state: to_state("a link's state", self.state)?,
            assumed: to_state("a link's assumed", self.assumed)?,
            user_data: self.user_data,
        })
    }
}

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_link_def_init(def: *mut bp_link_def, struct_size: u32) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe { def::init(def, struct_size) }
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

/// The shape of a gate: one of `BP_GATE_*`.
pub type bp_gate_shape = u32;
/// A run of portals between two regions.
pub const BP_GATE_BORDER: bp_gate_shape = 0;
/// A door that is part of the level.
pub const BP_GATE_DOOR: bp_gate_shape = 1;
/// A door added during play, such as a crate.
pub const BP_GATE_OBSTACLE: bp_gate_shape = 2;
/// A ladder, a teleporter or a ledge.
pub const BP_GATE_LINK: bp_gate_shape = 3;

/// The truth about a gate.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_gate_info {
    /// One of `BP_GATE_*`.
    pub shape: bp_gate_shape,
    /// Whether it is open now.
    pub state: bp_state,
    /// What those who have not seen it assume.
    pub assumed: bp_state,
    /// Whether it is a door that has been removed, which somebody may still believe in.
    pub removed: u32,
    /// The regions on the two sides of a border. Otherwise `BP_NONE`.
    pub regions: [u32; 2],
    /// The key that a door needs, or `BP_NONE`.
    pub key: bp_key,
    /// How many tiles `bp_gate_get_tiles` gives.
    pub tile_count: u32,
    /// The host's own 64 bits.
    pub user_data: u64,
    /// 0 in this version.
    pub reserved: [u32; 12],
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
            shape: match gate.shape {
                GateShape::Border => BP_GATE_BORDER,
                GateShape::Door => BP_GATE_DOOR,
                GateShape::Obstacle => BP_GATE_OBSTACLE,
                GateShape::Link => BP_GATE_LINK,
            },
            state: from_state(gate.state),
            assumed: from_state(gate.assumed),
            removed: gate.removed.into(),
            regions: gate.regions.map_or([BP_NONE; 2], |(one, other)| [one.0, other.0]),
            key: key_or_none(gate.key),
            tile_count: gate.tiles.len() as u32,
            user_data: gate.user_data,
            reserved: Default::default(),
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

/// A key that lies on a tile.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_placed_key {
    /// The key.
    pub key: bp_key,
    /// The tile.
    pub at: bp_tile,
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
