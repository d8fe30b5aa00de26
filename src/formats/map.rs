//! Maps in text: plain rows, and the Moving AI format, which puts a header above them.
//!
//! The rows are measured before the terrain is allocated, so memory follows the size of the text
//! and never a header's claim.

use super::text::{Line, lines, quote};
use super::{Legend, bad, decode};
use crate::base::error::ensure;
use crate::{Bounds, Error, ErrorKind, Result, Terrain, Tile};

/// The terrain in a text file: a Moving AI map or plain rows, whichever it holds.
pub fn read_map(bytes: &[u8]) -> Result<Terrain> {
    read_map_with(bytes, &Legend::new())
}

/// As [`read_map`], with more letters.
pub fn read_map_with(bytes: &[u8], legend: &Legend) -> Result<Terrain> {
    from_text(&decode(bytes)?, legend)
}

pub(super) fn from_text(text: &str, legend: &Legend) -> Result<Terrain> {
    match lines(text).next().map(|line| header_entry(line.text)) {
        Some((word, _)) if HEADER_WORDS.contains(&word.as_str()) => moving_ai(text, legend),
        Some((word, _)) if word == "version" => Err(bad("this is a scenario file, not a map")),
        _ => Terrain::from_rows_with(text, legend),
    }
}

impl Terrain {
    /// A terrain from rows of text, with its top left tile at (0, 0).
    ///
    /// `#`, `@`, `O`, `T` and `W` are walls, and `.`, `G` and `S` are floor. Blank lines, trailing
    /// white space and an indentation that all rows share are ignored.
    ///
    /// ```
    /// let terrain = beliefpath::Terrain::from_rows(
    ///     "
    ///     .....
    ///     .###.
    ///     .....",
    /// )?;
    /// assert!(terrain.is_wall((2, 1)));
    /// # Ok::<(), beliefpath::Error>(())
    /// ```
    pub fn from_rows(rows: &str) -> Result<Self> {
        Self::from_rows_with(rows, &Legend::new())
    }

    /// As [`from_rows`](Self::from_rows), with more letters.
    pub fn from_rows_with(rows: &str, legend: &Legend) -> Result<Self> {
        let rows = Rows::new(lines(rows), legend);
        let first = rows.lines.clone().next().ok_or_else(|| bad("the map has no rows"))?;
        let width = rows.width_of(first)?;
        let mut height = 0;
        for line in rows.lines.clone() {
            let found = rows.width_of(line)?;
            ensure!(
                found == width,
                Format,
                "line {}: the rows are ragged: this one has {found} tiles, and the first has {width}",
                line.number
            );
            height += 1;
        }
        let side = |tiles: usize| u32::try_from(tiles).unwrap_or(u32::MAX);
        rows.paint(side(width), side(height))
    }

    /// A terrain from the text of a map in the format of the Moving AI benchmarks.
    ///
    /// For a file's bytes, in any encoding, use [`read_map`](crate::formats::read_map).
    pub fn from_moving_ai(text: &str) -> Result<Self> {
        moving_ai(text, &Legend::new())
    }
}

fn moving_ai(text: &str, legend: &Legend) -> Result<Terrain> {
    let mut lines = lines(text);
    let Header { width, height, mut end } = Header::read(&mut lines)?;
    let rows = Rows::new(lines, legend);
    let mut rest = rows.lines.clone().peekable();
    for row in 0..height {
        let Some(line) = rest.next() else {
            return Err(bad(format!(
                "line {end}: the map is truncated: it ends after {row} rows, \
                 and the header says height {height}"
            )));
        };
        end = line.number;
        let found = rows.width_of(line)?;
        if found != width as usize {
            let cut = found < width as usize && rest.peek().is_none();
            let cause = if cut { "the map is truncated" } else { "the rows are ragged" };
            return Err(bad(format!(
                "line {end}: {cause}: row {} of {height} has {found} tiles, \
                 and the header says width {width}",
                row + 1
            )));
        }
    }
    if let Some(Line { number, .. }) = rest.next() {
        return Err(bad(format!("line {number}: there are more rows than the height, {height}")));
    }
    rows.paint(width, height)
}

const HEADER_WORDS: [&str; 4] = ["type", "height", "width", "map"];

struct Header {
    width: u32,
    height: u32,
    /// The number of its last line.
    end: usize,
}

impl Header {
    fn read<'a>(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<Self> {
        let (mut width, mut height, mut end) = (None, None, 1);
        for line in lines {
            end = line.number;
            let here = |error: Error| error.within(format_args!("line {end}"));
            let (word, value) = header_entry(line.text);
            match (word.as_str(), width, height) {
                ("type", ..) if value.eq_ignore_ascii_case("octile") => {}
                ("type", ..) => {
                    return Err(here(bad(format!("the type is {}, not octile", quote(value)))));
                }
                ("width", None, _) => width = Some(side("width", value).map_err(here)?),
                ("height", _, None) => height = Some(side("height", value).map_err(here)?),
                ("width" | "height", ..) => {
                    return Err(here(bad(format!("the header gives the {word} twice"))));
                }
                ("map", Some(width), Some(height)) if value.is_empty() => {
                    return Ok(Self { width, height, end });
                }
                ("map", ..) if value.is_empty() => {
                    let missing = if width.is_none() { "width" } else { "height" };
                    return Err(here(bad(format!("the header has no {missing}"))));
                }
                _ => {
                    return Err(here(bad(format!(
                        "{} is no part of a header, which has the lines \
                         `type octile`, `height N`, `width N` and then `map`",
                        quote(line.text)
                    ))));
                }
            }
            if let (Some(width), Some(height)) = (width, height) {
                Bounds::new((0, 0), width, height).map_err(here)?;
            }
        }
        Err(bad(format!("line {end}: the map is truncated: it ends before the line `map`")))
    }
}

/// A header line's first word, in lower case, and the rest.
fn header_entry(line: &str) -> (String, &str) {
    let between = |letter: char| letter.is_whitespace() || letter == ':' || letter == '=';
    let (word, value) = line.trim_start().split_once(between).unwrap_or((line.trim_start(), ""));
    (word.to_ascii_lowercase(), value.trim_start_matches(between))
}

fn side(name: &str, value: &str) -> Result<u32> {
    use std::num::{IntErrorKind, NonZeroU32};
    value.parse().map(NonZeroU32::get).map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow => Error::new(
            ErrorKind::Limit,
            format!("the {name} {} is past the limit of {}", quote(value), crate::limits::SIDE),
        ),
        _ => bad(format!("the {name} must be a whole number above 0, but it is {}", quote(value))),
    })
}

/// The lines that hold tiles.
struct Rows<'a, Lines> {
    lines: Lines,
    /// The characters of white space in front of every row. A row with more has a space for a
    /// tile, which is refused: dropping it would shift the row.
    indent: usize,
    legend: &'a Legend,
}

impl<'a, Lines: Iterator<Item = Line<'a>> + Clone> Rows<'a, Lines> {
    fn new(lines: Lines, legend: &'a Legend) -> Self {
        let indent = |line: Line| line.text.chars().take_while(|it| it.is_whitespace()).count();
        Self { indent: lines.clone().map(indent).min().unwrap_or(0), lines, legend }
    }

    /// Counts a row's tiles, and refuses an unknown letter.
    fn width_of(&self, line: Line) -> Result<usize> {
        let mut width = 0;
        for letter in line.text.chars().skip(self.indent) {
            width += 1;
            ensure!(
                self.legend.meaning(letter).is_some(),
                Format,
                "line {}, column {}: unknown tile letter {letter:?}; {}",
                line.number,
                self.indent + width,
                self.legend.describe()
            );
        }
        Ok(width)
    }

    /// The terrain of rows that have been measured.
    fn paint(self, width: u32, height: u32) -> Result<Terrain> {
        let mut terrain = Terrain::new(width, height)?;
        for (y, line) in (0..).zip(self.lines) {
            for (x, letter) in (0..).zip(line.text.chars().skip(self.indent)) {
                let meaning = self.legend.meaning(letter).unwrap_or_default();
                meaning.paint(&mut terrain, Tile::new(x, y))?;
            }
        }
        Ok(terrain)
    }
}
