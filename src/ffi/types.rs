//! Tiles, points and the handles that `schema/` does not declare, and what stands for "none" in C.

use crate::{Cost, Tile, Topic};
use std::ffi::c_char;

/// A map with its gates, characters and beliefs.
pub type bp_world = u64;
/// What a belief is about: a `bp_gate`, a hidden `bp_object` or a `bp_agent`.
pub type bp_topic = u64;
/// A key, under a number of the host's choosing.
pub type bp_key = u32;

/// In place of a key, a region or a place in a list: there is none.
pub const BP_NONE: u32 = 0xffff_ffff;
/// In place of a budget, a window or a lifetime: there is no limit.
pub const BP_UNLIMITED: u64 = 0xffff_ffff_ffff_ffff;
/// In place of an agent's `memory`: it is not set, and so lasts 600 ticks.
pub const BP_DEFAULT_MEMORY: u64 = 0xffff_ffff_ffff_fffe;

/// The kinds of handle that live outside worlds. Those inside count up from 1.
pub(super) const WORLD_KIND: u64 = 15;
pub(super) const SEARCH_KIND: u64 = 14;
pub(super) const TESTBED_KIND: u64 = 13;
pub(super) const BUILD_KIND: u64 = 12;
pub(super) const SURVEY_KIND: u64 = 11;

/// A place on the map.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_tile {
    /// The column.
    pub x: i32,
    /// The row. It grows downwards.
    pub y: i32,
}

/// A position, a size or a direction in floats.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct bp_point {
    /// Along the rows.
    pub x: f32,
    /// Along the columns.
    pub y: f32,
}

/// A map for the experiment.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_testbed_map {
    /// What results call it. It ends in a zero byte.
    pub name: *const c_char,
    /// A Moving AI map, or plain rows.
    pub text: *const c_char,
    /// The number of bytes in `text`.
    pub text_size: u64,
}

impl From<Tile> for bp_tile {
    fn from(Tile { x, y }: Tile) -> Self {
        Self { x, y }
    }
}

impl From<bp_tile> for Tile {
    fn from(bp_tile { x, y }: bp_tile) -> Self {
        Self { x, y }
    }
}

impl From<[f32; 2]> for bp_point {
    fn from([x, y]: [f32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<bp_point> for [f32; 2] {
    fn from(point: bp_point) -> Self {
        [point.x, point.y]
    }
}

pub(super) fn to_tiles(tiles: &[bp_tile]) -> impl Iterator<Item = Tile> {
    tiles.iter().map(|&tile| tile.into())
}

/// The handle that `wrap` makes of `bits`, unless they are null.
pub(super) fn nullable<H>(bits: u64, wrap: fn(u64) -> H) -> Option<H> {
    (bits != 0).then(|| wrap(bits))
}

pub(super) fn limited(limit: u64) -> Option<u64> {
    (limit != BP_UNLIMITED).then_some(limit)
}

pub(super) fn cost_or_infinity(cost: Option<Cost>) -> f64 {
    cost.map_or(f64::INFINITY, Cost::to_f64)
}

pub(super) fn from_topic(topic: Topic) -> bp_topic {
    match topic {
        Topic::Gate(gate) => gate.to_bits(),
        Topic::Object(object) => object.to_bits(),
        Topic::Agent(agent) => agent.to_bits(),
    }
}
