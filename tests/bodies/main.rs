//! Bodies. The tests in `shared` run on both grounds.

mod mesh;
mod pace;
mod paths;
mod tiles;
