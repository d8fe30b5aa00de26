//! Readers for navigation meshes and 3D levels: Polyanya's `.mesh`, OBJ and glTF.
//!
//! A Polyanya file is a finished mesh. OBJ and glTF give [`Faces`], which are either a finished mesh
//! or a level to bake one from. Baking needs the cargo feature `bake`.

#[cfg(feature = "bake")]
mod bake;
mod faces;
mod gltf;
mod kind;
mod obj;
mod polyanya;
mod queries;
mod words;

pub use faces::Faces;
pub use gltf::read_gltf;
pub use kind::MeshFormat;
pub use obj::read_obj;
pub use polyanya::read_polyanya;
pub use queries::{MeshTrip, read_queries};
