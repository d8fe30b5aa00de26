//! Navigation meshes, and the calls that name a place on one. Most have a twin for tiles in the
//! file of the same name above, from which `scripts/generate` writes them.

mod adapters;
mod options;
mod pad;

// The header follows this order.
pub mod source;

pub mod files;

pub mod world;

pub mod calls;

pub mod queries;

pub mod searches;

pub mod agents;

pub mod explain;

pub(super) fn free_pads() {
    pad::Pad::free_all();
}
