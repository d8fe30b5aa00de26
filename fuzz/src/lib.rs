//! What the fuzz targets share. `scripts/fuzz` runs them, and `docs/hardening.md` lists them.
//!
//! Any panic ends the process, also one that the C boundary would catch.

mod calls;
mod defs;
mod memory;
mod mesh_calls;
mod mesh_defs;
mod player;
mod wild;

pub use player::Player;

use beliefpath::{DrawOptions, Query, Result, World};

/// The value, if there is one. A refusal must say why.
pub fn accepted<T>(result: Result<T>) -> Option<T> {
    result.inspect_err(|error| assert!(!error.to_string().is_empty())).ok()
}

/// Uses a world that a reader has made, and checks that it survives a save.
pub fn try_out(world: &World) {
    let bounds = world.terrain().bounds();
    let query = Query::new(bounds.origin(), bounds.last()).partial(true);
    world.plan(&query).expect("both corners lie on the map");
    world.draw(&DrawOptions::default(), &mut Vec::new()).expect("the defaults suit every world");
    let loaded = World::load(&world.save()).expect("a world loads its own save");
    assert_eq!(loaded.state_hash(), world.state_hash());
}

/// The parts of `bytes` before and from the first `mark`.
pub fn split<'a>(bytes: &'a [u8], mark: &[u8]) -> (&'a [u8], &'a [u8]) {
    bytes.split_at(bytes.windows(mark.len()).position(|it| it == mark).unwrap_or(bytes.len()))
}
