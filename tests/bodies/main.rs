//! Bodies. The tests in `shared` run on both grounds.

mod mesh;
mod tiles;
