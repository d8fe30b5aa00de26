//! What a level of tiles and its graphs add to the state's hash.
//!
//! Each digest covers all that is saved, and nothing else. The level and the landmarks keep theirs
//! up as they change.

use super::graph::{Graph, Tiles};
use crate::base::codec::{Writer, digest};

pub(super) fn of_level(level: &Tiles) -> u64 {
    let mut out = Writer::new();
    level.put_digests(&mut out);
    digest(&out)
}

pub(super) fn of_graph(graph: &Graph) -> u64 {
    let mut out = Writer::new();
    graph.put_digests(&mut out);
    digest(&out)
}
