//! Meshes from files, and by baking. Every build exports these calls, so that one header fits all,
//! and one that lacks their cargo feature refuses them.

use super::source::{bp_mesh, make};
use crate::ffi::args::{array, c_text};
use crate::ffi::declared::*;
use crate::ffi::def;
use crate::ffi::error::{Outcome, refuse};
#[cfg(feature = "meshes")]
use crate::formats::mesh::{MeshFormat, read_gltf, read_obj, read_polyanya};
use crate::{BakeDef, Mesh, MeshDef};
use std::ffi::c_char;
use std::path::Path;

/// Reads a Polyanya `.mesh`, an OBJ or a glTF file, which it tells by their content. With `bake`,
/// the faces of the last two are a level to bake, and with null they are a finished mesh. `folder`
/// is where a glTF file's buffers lie, in UTF-8, or null if it holds them all. A library that was
/// built without the cargo feature `meshes`, or `bake`, gives `BP_ERROR_STATE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_mesh_read(
    bytes: *const u8,
    size: u64,
    folder: *const c_char,
    bake: *const bp_bake_def,
    mesh: *mut bp_mesh,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe {
        make(mesh, || {
            let folder = (!folder.is_null()).then(|| c_text("folder", folder)).transpose()?;
            let Ok(folder) = folder.map(str::from_utf8).transpose() else {
                refuse!(BP_ERROR_INVALID, "folder is not UTF-8");
            };
            let bake = (!bake.is_null()).then(|| def::read("bake", bake)?.convert()).transpose()?;
            read(array("bytes", bytes, size)?, folder.map(Path::new), bake)
        })
    }
}

/// Bakes a mesh from a level's faces, which then block sight on it. Of `level`, only the vertices,
/// the corners and the counts are used. A face runs counter-clockwise seen from its front. `bake`
/// may be null, for the defaults. A library that was built without the cargo feature `bake` gives
/// `BP_ERROR_STATE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_mesh_bake(
    level: *const bp_mesh_def,
    bake: *const bp_bake_def,
    mesh: *mut bp_mesh,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe {
        make(mesh, || {
            let level = def::read("level", level)?.convert()?;
            baked(level, &def::read_or_default("bake", bake)?.convert()?)
        })
    }
}

#[cfg(feature = "meshes")]
fn read(bytes: &[u8], folder: Option<&Path>, bake: Option<BakeDef>) -> Outcome<Mesh> {
    // Where the format is not plain, the likeliest reader says best what is wrong.
    let faces = match MeshFormat::of(bytes) {
        Some(MeshFormat::Polyanya) => return Ok(read_polyanya(bytes)?),
        Some(MeshFormat::Gltf) => read_gltf(bytes, folder)?,
        None if bytes.trim_ascii_start().starts_with(b"{") => read_gltf(bytes, folder)?,
        Some(MeshFormat::Obj) | None => read_obj(bytes)?,
    };
    let Some(bake) = bake else { return Ok(faces.walkable()?) };
    baked(faces.into(), &bake)
}

#[cfg(not(feature = "meshes"))]
fn read(_: &[u8], _: Option<&Path>, _: Option<BakeDef>) -> Outcome<Mesh> {
    refuse!(BP_ERROR_STATE, "this library was built without the cargo feature `meshes`")
}

#[cfg(feature = "bake")]
fn baked(level: MeshDef, bake: &BakeDef) -> Outcome<Mesh> {
    Ok(crate::formats::mesh::Faces::new(level.vertices, level.corners, level.counts).bake(bake)?)
}

#[cfg(not(feature = "bake"))]
fn baked(_: MeshDef, _: &BakeDef) -> Outcome<Mesh> {
    refuse!(BP_ERROR_STATE, "this library was built without the cargo feature `bake`")
}
