//! Navigation meshes: the ways in, the queries, and the promises on random meshes.
//!
//! A module that reads files needs the feature `meshes`, and one that bakes needs `bake`. A plain
//! `cargo test` has both, since the command does. Tests on the files under `BELIEFPATH_DATA` are
//! listed as ignored. `BELIEFPATH_EFFORT` and `BELIEFPATH_SEED` work as in `tests/promises`.

#[cfg(feature = "bake")]
mod baking;
mod building;
#[path = "../promises/dice.rs"]
#[allow(dead_code, reason = "the tests of tiles use the rest")]
mod dice;
#[cfg(feature = "meshes")]
mod files;
mod questions;
#[allow(dead_code, reason = "some helpers serve only modules behind a feature")]
mod support;
