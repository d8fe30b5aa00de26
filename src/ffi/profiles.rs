//! Reading a profile back.

use super::args::{Buffer, Out};
use super::declared::*;
use super::ground::{either, read_any};
use super::types::bp_world;
use crate::{Layer, ProfileId};

/// Reads a profile's alpha, which may be null, and the weight of each of its layers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_profile_get(
    world: bp_world,
    profile: bp_profile,
    alpha: *mut f32,
    weights: *mut f32,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    read_any(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let (alpha, weights) = unsafe {
            (Out::optional("alpha", alpha)?, Buffer::new("weights", weights, capacity, count)?)
        };
        let def = either!(world => world.profile_def(ProfileId::from_bits(profile)))?;
        alpha.set(def.alpha)?;
        weights.fill(def.layers.iter().map(|layer| layer.weight))
    })
}

/// Lists the objects in a profile's layers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_profile_get_members(
    world: bp_world,
    profile: bp_profile,
    members: *mut bp_member,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    read_any(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let members = unsafe { Buffer::new("members", members, capacity, count) }?;
        let layers = either!(world => world.profile_def(ProfileId::from_bits(profile)))?.layers;
        members.fill((0..).zip(layers).flat_map(|(layer, Layer { members, .. })| {
            let members = members.into_iter();
            members.map(move |(object, beta)| bp_member { object: object.to_bits(), layer, beta })
        }))
    })
}
