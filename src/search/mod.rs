//! What the searches of all grounds share: the one loop, paths, goals, keys and working memory.

mod ask;
pub(crate) mod frontier;
mod keys;
pub(crate) mod legs;
mod open;
mod pool;

pub(crate) use ask::{Answer, Arrival, Ask, Blocked, Depth, Found, Reached};
pub(crate) use keys::KeyState;
pub(crate) use legs::Leg;
pub(crate) use pool::ScratchPool;
