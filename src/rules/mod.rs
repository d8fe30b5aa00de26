//! What a gate, a class, a profile and an order are, as hosts describe them. It has no state.
//!
//! `scripts/generate` writes the defs, the infos and the plain enums from `schema/`.

mod agents;
mod defs;
mod enums;
mod fence;
mod form;
mod infos;
mod location;
mod minds;
mod point;
mod query;
mod sentence;
mod space;
mod things;
mod tile;

pub use defs::*;
pub use enums::*;
pub(crate) use form::{Form, Outline};
pub use infos::*;
pub use location::Location;
pub(crate) use location::{Aim, Slip};
pub use minds::{Knowledge, MeshMistake, MeshTarget, Mistake, Perception, Source, Target, Topic};
pub use point::{Point3, Volume};
pub(crate) use query::{Walker, check_range};
pub use space::Space;
pub use things::{Area, Key, Layer, Partition, RegionId};
pub use tile::{Bounds, Kind, Moves, Tile};
