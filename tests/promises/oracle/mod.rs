//! The rules of the game, tile by tile, and Dijkstra's algorithm over them. It is slow and plain,
//! and names nothing from the library.

mod board;
mod influence;
mod level;

pub use board::{Board, Walker};
pub use influence::{Object, Shape, sees};
pub use level::{At, Class, Door, Edge, Gate, Ground, Level, Link, ONE, edge, swept};
