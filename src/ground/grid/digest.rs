//! What a level of tiles adds to the state's hash.

use super::graph::{Graph, Tiles};
use crate::base::codec::{Writer, digest};

pub(super) fn of_level(level: &Tiles) -> u64 {
    let mut out = Writer::new();
    level.put(&mut out);
    digest(&out)
}

pub(super) fn of_graph(graph: &Graph) -> u64 {
    let mut out = Writer::new();
    graph.put(&mut out);
    digest(&out)
}
