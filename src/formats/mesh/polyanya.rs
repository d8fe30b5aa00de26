//! Polyanya's `.mesh` files, versions 2 and 3: words between white space, which list vertices and
//! convex polygons with their neighbours.

use super::kind::{MeshFormat, text_of};
use super::words::{number, whole};
use crate::base::error::ensure;
use crate::formats::{bad, lines, quote};
use crate::{Mesh, MeshDef, Result};
use std::ops::RangeInclusive;

/// The mesh in a Polyanya file. The file's (x, y) is the point (x, 0, y).
///
/// ```
/// let file = b"mesh 3  3 1  0 0  4 0  0 3  1 3 1 2 3 0 0 0";
/// assert_eq!(beliefpath::formats::mesh::read_polyanya(file)?.area(), 6.0);
/// # Ok::<(), beliefpath::Error>(())
/// ```
pub fn read_polyanya(bytes: &[u8]) -> Result<Mesh> {
    let text = text_of(bytes)?;
    let mut words =
        lines(&text).flat_map(|line| line.text.split_whitespace().map(move |it| (line.number, it)));
    if !words.next().is_some_and(|it| it.1.eq_ignore_ascii_case("mesh")) {
        let reason = "this is no Polyanya mesh: it must begin with the word `mesh`";
        return Err(MeshFormat::Polyanya.mismatch(&text, reason));
    }
    let mut reader = Reader { words, line: 1, def: MeshDef::default(), walls: Vec::new() };
    reader.file().map_err(|it| it.within(format_args!("line {}", reader.line)))?;
    ensure!(!reader.def.counts.is_empty(), Format, "the mesh has no walkable polygon");
    // The file says exactly what is joined.
    Mesh::with_walls(&MeshDef { weld: Some(0.0), ..reader.def }, &reader.walls)
}

struct Reader<W> {
    words: W,
    /// That of the last word.
    line: usize,
    def: MeshDef,
    /// For each corner, whether the edge that begins there has no neighbour to enter.
    walls: Vec<bool>,
}

impl<'a, W: Iterator<Item = (usize, &'a str)>> Reader<W> {
    fn word(&mut self, name: &str) -> Result<&'a str> {
        let ended = || bad(format!("the file ends before {name}; is it cut short?"));
        let (line, word) = self.words.next().ok_or_else(ended)?;
        self.line = line;
        Ok(word)
    }

    fn whole(&mut self, name: &str, range: RangeInclusive<i64>) -> Result<i64> {
        let (found, (least, most)) = (whole(name, self.word(name)?)?, range.into_inner());
        ensure!(
            (least..=most).contains(&found),
            Format,
            "{name} must be from {least} to {most}, but it is {found}"
        );
        Ok(found)
    }

    fn coordinate(&mut self) -> Result<f32> {
        Ok(number("a coordinate", self.word("a coordinate")?)? as f32)
    }

    /// Nothing is reserved for the counts, so a false one costs no more than the file's length.
    fn file(&mut self) -> Result<()> {
        const MOST: i64 = i32::MAX as i64;
        let is_old = self.whole("the version", 2..=3)? == 2;
        let vertices = self.whole("the count of vertices", 3..=MOST)?;
        let polygons = self.whole("the count of polygons", 1..=MOST)?;
        let first = i64::from(!is_old);
        for nth in 0..vertices {
            let place = format_args!("vertex {} of {vertices}", nth + 1);
            self.vertex(is_old.then_some(polygons)).map_err(|it| it.within(place))?;
        }
        for nth in 0..polygons {
            let place = format_args!("polygon {} of {polygons}", nth + 1);
            self.polygon(first, vertices, polygons).map_err(|it| it.within(place))?;
        }
        match self.word("more") {
            Ok(word) => Err(bad(format!(
                "{} follows the last of the {polygons} polygons that the file's head counts",
                quote(word)
            ))),
            Err(_) => Ok(()),
        }
    }

    /// In version 2, a vertex lists some of the `polygons`.
    fn vertex(&mut self, polygons: Option<i64>) -> Result<()> {
        let point = [self.coordinate()?, self.coordinate()?];
        self.def.vertices.push(point.into());
        if let Some(polygons) = polygons {
            for _ in 0..self.whole("the count of its polygons", 0..=2 * polygons + 1)? {
                self.whole("a polygon's number", -1..=polygons - 1)?;
            }
        }
        Ok(())
    }

    /// Version 3 counts from a `first` of 1, and version 2 from 0.
    fn polygon(&mut self, first: i64, vertices: i64, polygons: i64) -> Result<()> {
        let is_walkable = first == 0 || self.whole("the mark for walkable", 0..=1)? == 1;
        let count = self.whole("the count of its corners", 3..=vertices)?;
        let start = self.walls.len();
        for _ in 0..count {
            let corner = self.whole("a corner", first..=vertices - 1 + first)? - first;
            self.def.corners.push(corner as u32);
        }
        for _ in 0..count {
            let numbers = if first == 0 { -1..=polygons - 1 } else { -polygons..=polygons };
            let neighbour = self.whole("a neighbour", numbers)?;
            self.walls.push(neighbour < first);
        }
        if is_walkable {
            // The file gives each corner the edge that ends there.
            self.walls[start..].rotate_left(1);
            self.def.counts.push(count as u32);
        } else {
            self.def.corners.truncate(start);
            self.walls.truncate(start);
        }
        Ok(())
    }
}
