//! glTF 2, binary or text. `gltf-json` gives the document. Its numbers are the file's own, so every
//! index and offset is checked where it is used.

mod accessors;
mod buffers;
mod document;
mod scene;
mod transform;

use super::faces::Faces;
use crate::Result;
use std::path::Path;

/// The triangles of a `.glb` or `.gltf` file's scene, each where its node puts it.
///
/// Buffers in other files are read from `folder` and those below it, and from nowhere else. Images
/// are never read. Meshes that are compressed with Draco or meshopt are refused.
pub fn read_gltf(bytes: &[u8], folder: Option<&Path>) -> Result<Faces> {
    let document = document::Document::read(bytes)?;
    let buffers = buffers::Buffers::new(&document, folder);
    scene::faces(&document, &buffers)
}
