//! What any part of the library may use, and that knows nothing of games.

pub(crate) mod codec;
pub(crate) mod cost;
pub(crate) mod error;
pub(crate) mod handle;
pub mod limits;
pub(crate) mod pool;
pub(crate) mod rng;
