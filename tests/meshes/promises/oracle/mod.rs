//! A plain visibility graph in 64-bit floats. It shares no code with the library.
//!
//! The library rounds its input, and keeps a little clear of what is shut. So the oracle has two
//! readings of one level: a lenient one, under which every returned path must be walkable, and a
//! strict one, under which there must be no better path.

mod board;
mod cheapest;
mod level;
mod plane;

pub use board::{Bill, Board, Disc, Jump, Role, Zone};
pub use cheapest::Goals;
pub use level::{Face, Level, Place, Prism, Spot};
pub use plane::{Convex, Xy};
