//! The public defs, infos and plain enums, which `scripts/generate` writes from `schema/`.
//!
//! They are data alone. An enum whose values carry data is written by hand, beside its use.

mod defs;
mod enums;
mod infos;

pub use defs::*;
pub use enums::*;
pub use infos::*;
