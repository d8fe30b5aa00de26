//! Readers for maps, scenarios and level editors' files.
//!
//! Every reader takes files as people save them (see [`decode`]) and refuses what it cannot be
//! sure of, with a message that names the place and the cause. The readers for Tiled, LDtk and PNG
//! (`Level`) need the cargo feature `levels`, and those for meshes (`mesh`) the feature `meshes`.

mod legend;
#[cfg(feature = "levels")]
mod level;
mod map;
#[cfg(feature = "meshes")]
pub mod mesh;
mod scenario;
mod text;

pub use legend::Legend;
#[cfg(feature = "levels")]
pub use level::{Level, LevelDoor, LevelKey, LevelOptions};
pub use map::{read_map, read_map_with};
pub use scenario::{Trip, read_scenario};
pub use text::decode;
pub(crate) use text::{Line, lines, quote};

use crate::{Error, ErrorKind};

/// An error for a file that cannot be read.
fn bad(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Format, message)
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/maps.md")]
struct MapsManual;

#[cfg(all(doctest, feature = "levels"))]
#[doc = include_str!("../../docs/levels.md")]
struct LevelsManual;
