//! Layered social influence, after Chen and McCoy, *Augmenting Character Path Planning with
//! Layered Social Influences*. For a character, a tile's price rises by
//!
//! ```text
//! alpha × Σ over layers (weight × Σ over the layer's objects (beta × cover(object, tile)))
//! ```
//!
//! This module holds the objects' areas and the profiles. Searches turn them into prices.

mod area;
mod profile;

pub(crate) use area::{Aura, Form};
pub(crate) use profile::{Profile, influence};
