//! `.queries` files: one start, goal and reference length a line.

use super::kind::text_of;
use super::words::{number, without_comment};
use crate::base::error::ensure;
use crate::formats::{bad, lines};
use crate::{Point3, Result};

/// One line of a `.queries` file.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MeshTrip {
    /// Where it starts.
    pub from: Point3,
    /// Where it ends.
    pub to: Point3,
    /// The length of a reference path, seen from above.
    pub length: f64,
    /// Its line in the file, counted from 1.
    pub line: usize,
}

/// The trips in a file whose lines are all `x1 y1 x2 y2 length` or all `x1 y1 z1 x2 y2 z2 length`.
///
/// ```
/// let trips = beliefpath::formats::mesh::read_queries(b"1 1 4 5 5\n")?;
/// assert_eq!((trips[0].to.z, trips[0].length), (5.0, 5.0));
/// # Ok::<(), beliefpath::Error>(())
/// ```
pub fn read_queries(bytes: &[u8]) -> Result<Vec<MeshTrip>> {
    let text = text_of(bytes)?;
    let (mut trips, mut first) = (Vec::new(), None);
    for line in lines(&text) {
        let words: Vec<_> = without_comment(line.text).split_whitespace().collect();
        if !words.is_empty() {
            let read = trip(line.number, &words, *first.get_or_insert(words.len()));
            trips.push(read.map_err(|it| it.within(format_args!("line {}", line.number)))?);
        }
    }
    ensure!(!trips.is_empty(), Format, "the file holds no query");
    Ok(trips)
}

fn trip(line: usize, words: &[&str], wanted: usize) -> Result<MeshTrip> {
    let found = words.len();
    ensure!(
        found == wanted,
        Format,
        "the first query has {wanted} numbers, but this has {found}; is the file cut short?"
    );
    let (ends, length) = words.split_at(found - 1);
    let point = |words: &[&str]| -> Result<Point3> {
        let along = |nth: usize| number("a coordinate", words[nth]).map(|it| it as f32);
        Ok(match words.len() {
            2 => [along(0)?, along(1)?].into(),
            _ => [along(0)?, along(1)?, along(2)?].into(),
        })
    };
    if found != 5 && found != 7 {
        return Err(bad(format!(
            "a query is 5 numbers with spaces between them (x1 y1 x2 y2 length), or 7 in 3D, but \
             this line has {found}"
        )));
    }
    let (from, to) = ends.split_at(found / 2);
    let (from, to, length) = (point(from)?, point(to)?, number("the length", length[0])?);
    ensure!(length >= 0.0, Format, "the length must not be negative, but it is {length}");
    Ok(MeshTrip { from, to, length, line })
}
