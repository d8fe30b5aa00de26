//! Scenario files of the Moving AI benchmarks: one start, goal and optimal length a line.
//!
//! The older format parts its fields with spaces and the newer with tabs. A map's name may hold
//! spaces in both, so the seven numbers after it are counted from the end of the line.

use super::text::{Line, lines, quote};
use super::{bad, decode};
use crate::base::error::ensure;
use crate::{Bounds, Result, Tile};

/// One line of a scenario file.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trip {
    /// Where it starts.
    pub from: Tile,
    /// Where it ends.
    pub to: Tile,
    /// The published length of a shortest path. `None` means that there is no path, which a file
    /// says with a length of 0 between two different tiles.
    pub length: Option<f64>,
    /// The group of trips of about the same length that it belongs to.
    pub bucket: u32,
    /// The width and the height of the map that it was made for.
    pub map_size: (u32, u32),
    /// Its line in the file, counted from 1.
    pub line: usize,
}

impl Trip {
    /// Refuses a trip whose start or goal lies outside `bounds`, and names its line.
    pub fn check(&self, bounds: Bounds) -> Result<()> {
        let ends = bounds.check("the start", self.from).and(bounds.check("the goal", self.to));
        ends.map_err(|error| error.within(format_args!("line {}", self.line)))
    }
}

/// The trips in a scenario file, in the file's order. The maps' names are ignored.
///
/// ```
/// let file = b"version 1\n0\tcrypt.map\t5\t3\t0\t0\t4\t0\t4\n";
/// let trips = beliefpath::formats::read_scenario(file)?;
/// assert_eq!((trips[0].to.x, trips[0].length), (4, Some(4.0)));
/// # Ok::<(), beliefpath::Error>(())
/// ```
pub fn read_scenario(bytes: &[u8]) -> Result<Vec<Trip>> {
    let text = decode(bytes)?;
    ensure!(lines(&text).next().is_some(), Format, "the scenario file is empty");
    let mut trips = Vec::new();
    for line in lines(&text) {
        let fields: Vec<_> = line.text.split_whitespace().collect();
        let read = match fields[..] {
            // It may come again where files were joined.
            [word, number] if word.eq_ignore_ascii_case("version") => version(number),
            [word, _] if word.eq_ignore_ascii_case("type") => {
                Err(bad("this is a map, not a scenario file"))
            }
            _ => trip(line, &fields).map(|trip| trips.push(trip)),
        };
        read.map_err(|error| error.within(format_args!("line {}", line.number)))?;
    }
    Ok(trips)
}

fn version(number: &str) -> Result<()> {
    ensure!(number.parse() == Ok(1.0), Format, "only version 1 is known, not {}", quote(number));
    Ok(())
}

fn trip(line: Line, fields: &[&str]) -> Result<Trip> {
    let [bucket, name @ .., width, height, from_x, from_y, to_x, to_y, length] = fields else {
        return Err(wrong_fields(fields.len()));
    };
    // A lost or an added column would shift every number by one. Tabs show that for certain;
    // without them, so does a name that ends in a number.
    let columns = line.text.split('\t').map(|column| column.split_whitespace().count());
    let words: Vec<_> = columns.filter(|&words| words > 0).collect();
    let tabbed = matches!(&words[..], [1, _, rest @ ..] if !rest.is_empty() && rest.iter().all(|&it| it == 1));
    if tabbed && words.len() != FIELDS {
        return Err(wrong_fields(words.len()));
    }
    let shifted = |end: &&str| !tabbed && name.len() > 1 && end.parse::<f64>().is_ok();
    if name.last().is_none_or(shifted) {
        return Err(wrong_fields(fields.len()));
    }
    let bucket = whole("bucket", bucket)?;
    let map_size = (whole("map's width", width)?, whole("map's height", height)?);
    let from = Tile::new(whole("start's x", from_x)?, whole("start's y", from_y)?);
    let to = Tile::new(whole("goal's x", to_x)?, whole("goal's y", to_y)?);
    let length = match length.parse::<f64>() {
        Ok(number) if number.is_finite() && number >= 0.0 => number,
        _ => {
            let found = quote(length);
            return Err(bad(format!(
                "the length must be a number such as 12.5, but it is {found}"
            )));
        }
    };
    let length = (length > 0.0 || from == to).then_some(length);
    Ok(Trip { from, to, length, bucket, map_size, line: line.number })
}

const FIELDS: usize = 9;

fn wrong_fields(found: usize) -> crate::Error {
    bad(format!(
        "a trip has {FIELDS} fields, with tabs or spaces between them (bucket, map, width, height, \
         start x, start y, goal x, goal y, length), but this line has {found}"
    ))
}

fn whole<T: std::str::FromStr>(name: &str, field: &str) -> Result<T> {
    let found = || bad(format!("the {name} must be a whole number, but it is {}", quote(field)));
    field.parse().map_err(|_| found())
}
