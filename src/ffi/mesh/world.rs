//! Building a world on a mesh, and changing its mesh. A world is locked before a mesh.

use super::source::{MESHES, bp_mesh, make};
use crate::ffi::args::{Out, array};
use crate::ffi::declared::*;
use crate::ffi::def;
use crate::ffi::error::guard;
use crate::ffi::ground::{AnyWorld, OneWorld, WORLDS, write};
use crate::ffi::types::{bp_volume, bp_world};
use crate::{Mesh, MeshWorld};

/// Builds a world on a copy of a mesh. `def` may be null, for the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_mesh_world_create(
    mesh: bp_mesh,
    def: *const bp_mesh_world_def,
    world: *mut bp_world,
) -> bp_result {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let (def, world) =
            unsafe { (def::read_or_default("def", def)?.convert()?, Out::new("world", world)?) };
        let mesh = MESHES.read(mesh, |mesh| Ok(mesh.clone()))?;
        world.set(WORLDS.insert(AnyWorld::Mesh(MeshWorld::with(mesh, &def)?))?)
    })
}

/// A copy of a world's mesh as it is now, for the caller to destroy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_mesh_world_get_mesh(world: bp_world, mesh: *mut bp_mesh) -> bp_result {
    let copy = |world: &_| Ok(MeshWorld::of("bp_mesh_world_get_mesh", world)?.mesh().clone());
    // SAFETY: the caller keeps the rules for pointers.
    unsafe { make(mesh, || WORLDS.read(world, copy)) }
}

/// Replaces the part of a world's mesh that lies within a volume by that part of `mesh`, which must
/// reach the volume's outline. A null `mesh` digs a hole. Everyone knows of it at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_mesh_world_replace(
    world: bp_world,
    volume: *const bp_volume,
    mesh: bp_mesh,
) -> bp_result {
    write::<MeshWorld>("bp_mesh_world_replace", world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let volume = unsafe { array("volume", volume, 1_u32)?[0].convert("volume.outline") }?;
        if mesh == 0 {
            return Ok(world.replace_mesh(&volume, &Mesh::default())?);
        }
        MESHES.read(mesh, |mesh| Ok(world.replace_mesh(&volume, mesh)?))
    })
}
