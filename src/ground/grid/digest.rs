//! What a level of tiles and its graphs add to the state's hash.
//!
//! Each digest covers all that is saved, and nothing else. The level keeps its own up as it changes.
//! An edit can lower landmarks anywhere, so their rows are read again.

use super::graph::{Graph, Row, Tiles};
use super::terrain::DigestSum;
use crate::base::codec::{Persist, Writer, digest};

pub(super) fn of_level(level: &Tiles) -> u64 {
    let mut out = Writer::new();
    level.put_digests(&mut out);
    digest(&out)
}

pub(super) fn of_graph(graph: &Graph) -> u64 {
    let (mut out, mut rows) = (Writer::new(), DigestSum::default());
    let mut landmarks = graph.landmarks.clone();
    let by_sector = std::mem::take(&mut landmarks.by_sector);
    let ports = by_sector.iter().flat_map(|own| own.rows.iter().zip(&own.labels));
    for ((row, &label), port) in ports.zip(0u64..) {
        let [a, b, c, d] = words(row);
        rows.add([port << 32 | u64::from(label), a, b, c, d]);
    }
    graph.class.put(&mut out);
    rows.put(&mut out);
    // Without its rows, this is only the scale and the counts of repairs.
    landmarks.put(&mut out);
    digest(&out)
}

/// A row's values, four to a word, whatever the platform's order of bytes.
#[inline]
fn words(row: &Row) -> [u64; size_of::<Row>() / 8] {
    std::array::from_fn(|word| {
        (0..4).fold(0, |bits, nth| bits | u64::from(row[4 * word + nth] as u16) << (16 * nth))
    })
}
