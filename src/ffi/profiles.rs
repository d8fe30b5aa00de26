//! Profiles: a character's tastes, as weighted layers of smart objects.

use super::args::{Buffer, Out, array};
use super::declared::*;
use super::def::{self};
use super::error::{Outcome, refuse};
use super::types::bp_world;
use super::world::{read, write};
use crate::{Layer, ObjectId, ProfileDef, ProfileId};

impl bp_profile_def {
    /// # Safety
    /// Its pointers keep the rules.
    unsafe fn convert(&self) -> Outcome<ProfileDef> {
        // SAFETY: the caller vouches for the pointers.
        let (weights, members) = unsafe {
            (
                array("def.weights", self.weights, self.layer_count)?,
                array("def.members", self.members, self.member_count)?,
            )
        };
        let mut layers: Vec<Layer> = weights.iter().map(|&weight| Layer::new(weight)).collect();
        for &bp_member { object, layer, beta } in members {
            let Some(Layer { members, .. }) = layers.get_mut(layer as usize) else {
                let count = self.layer_count;
                refuse!(BP_ERROR_INVALID, "def.members names layer {layer}, but there are {count}");
            };
            members.push((ObjectId::from_bits(object), beta));
        }
        let mut def = ProfileDef::default().layers(layers);
        // SAFETY: the caller vouches for the pointers.
        unsafe { self.copy_to(&mut def) }.map(|()| def)
    }
}

/// Adds a profile. Any number of characters can share it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_profile_add(
    world: bp_world,
    def: *const bp_profile_def,
    profile: *mut bp_profile,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let (def, profile) =
            unsafe { (def::read("def", def)?.convert()?, Out::new("profile", profile)?) };
        profile.set(world.add_profile(&def)?.to_bits())
    })
}

/// Replaces a profile's alpha and all of its layers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_profile_set(
    world: bp_world,
    profile: bp_profile,
    def: *const bp_profile_def,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let def = unsafe { def::read("def", def)?.convert() }?;
        Ok(world.set_profile(ProfileId::from_bits(profile), &def)?)
    })
}

/// Removes a profile. The agents that had it go on without one.
#[unsafe(no_mangle)]
pub extern "C" fn bp_profile_remove(world: bp_world, profile: bp_profile) -> bp_result {
    write(world, |world| Ok(world.remove_profile(ProfileId::from_bits(profile))?))
}

/// Sets how much influence counts against distance.
#[unsafe(no_mangle)]
pub extern "C" fn bp_profile_set_alpha(
    world: bp_world,
    profile: bp_profile,
    alpha: f32,
) -> bp_result {
    write(world, |world| Ok(world.set_alpha(ProfileId::from_bits(profile), alpha)?))
}

/// Adds an empty layer, and gives its place in the list. `layer` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_profile_add_layer(
    world: bp_world,
    profile: bp_profile,
    weight: f32,
    layer: *mut u32,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let layer = unsafe { Out::optional("layer", layer) }?;
        layer.set(world.add_layer(ProfileId::from_bits(profile), weight)? as u32)
    })
}

/// Sets a layer's weight.
#[unsafe(no_mangle)]
pub extern "C" fn bp_profile_set_layer_weight(
    world: bp_world,
    profile: bp_profile,
    layer: u32,
    weight: f32,
) -> bp_result {
    let profile = ProfileId::from_bits(profile);
    write(world, |world| Ok(world.set_layer_weight(profile, layer as usize, weight)?))
}

/// Puts an object into a layer with this beta. A beta of 0 takes it out.
#[unsafe(no_mangle)]
pub extern "C" fn bp_profile_set_beta(
    world: bp_world,
    profile: bp_profile,
    layer: u32,
    object: bp_object,
    beta: f32,
) -> bp_result {
    let (profile, object) = (ProfileId::from_bits(profile), ObjectId::from_bits(object));
    write(world, |world| Ok(world.set_beta(profile, layer as usize, object, beta)?))
}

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
    read(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let (alpha, weights) = unsafe {
            (Out::optional("alpha", alpha)?, Buffer::new("weights", weights, capacity, count)?)
        };
        let def = world.profile_def(ProfileId::from_bits(profile))?;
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
    read(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let members = unsafe { Buffer::new("members", members, capacity, count) }?;
        let layers = world.profile_def(ProfileId::from_bits(profile))?.layers;
        members.fill((0..).zip(layers).flat_map(|(layer, Layer { members, .. })| {
            let members = members.into_iter();
            members.map(move |(object, beta)| bp_member { object: object.to_bits(), layer, beta })
        }))
    })
}
