//! A map in an engine's 3D space. These calls need no world.

use super::args::{Buffer, Out, array};
use super::declared::*;
use super::error::{Outcome, guard};
use super::types::{bp_point3, bp_tile};
use crate::Space;

/// # Safety
/// `space` keeps the rules for pointers.
pub(super) unsafe fn read(space: *const bp_space) -> Outcome<Space> {
    // SAFETY: the caller vouches for the pointer.
    let space = unsafe { array("space", space, 1_u32) }?[0];
    Ok(Space::new(space.origin.into(), space.right.into(), space.down.into())?)
}

/// Gives the `point` of the map under the position (x, y, z). Its `z` is the height over the map,
/// in the engine's units.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_space_to_map(
    space: *const bp_space,
    x: f32,
    y: f32,
    z: f32,
    point: *mut bp_point3,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    guard(|| unsafe { Out::new("point", point)?.set(read(space)?.to_map([x, y, z])) })
}

/// Gives the `position` of the map's point (x, y), at a `height`. It undoes `bp_space_to_map`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_space_to_engine(
    space: *const bp_space,
    x: f32,
    y: f32,
    height: f32,
    position: *mut bp_point3,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    guard(|| unsafe { Out::new("position", position)?.set(read(space)?.to_engine([x, y, height])) })
}

/// The tiles under a box, row by row, for a door or an obstacle. A tile that it only grazes is left
/// out, but a box however thin covers an unbroken line of tiles, so a turned door leaves no gap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_space_footprint(
    space: *const bp_space,
    cuboid: *const bp_cuboid,
    tiles: *mut bp_tile,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    guard(|| unsafe {
        let tiles = Buffer::new("tiles", tiles, capacity, count)?;
        let bp_cuboid { centre, x, y, z } = array("cuboid", cuboid, 1_u32)?[0];
        tiles.fill(read(space)?.footprint(centre.into(), [x, y, z].map(Into::into))?)
    })
}
