//! Turns an engine's colliders into walls and fences.
//!
//! A body that makes only the steps that a survey leaves open touches no collider, or slides off
//! it. It is arithmetic for hosts, and no world reads it.

mod parts;
mod stroke;

use crate::base::error::{Result, ensure};
use crate::rules::{Bounds, Contact, Fence, Space, Tile};
use parts::{Block, Parts};
use stroke::{Pen, Point};

type Position = [f32; 3];

/// Finds the walls and fences that stop a body where an engine's colliders do.
///
/// A tile is a wall if a collider touches a body that stands in its middle. An edge is a fence if
/// one touches the body on its way across. Hand over the colliders' shapes, or answer
/// [probes](Self::probe) with the engine's physics, or both.
///
/// ```
/// use beliefpath::{Bounds, Fence, Space, Survey};
///
/// let space = Space::new([0.0; 3], [16.0, 0.0, 0.0], [0.0, 16.0, 0.0])?;
/// let mut survey = Survey::new(space, Bounds::new((0, 0), 4, 1)?, Survey::BODY)?;
/// survey.add_polygon(&[[8.0, 8.0, 0.0]], 5.0)?; // a round pillar
/// survey.add_lines(&[[[48.0, 0.0, 0.0], [48.0, 16.0, 0.0]]], 1.0)?; // a railing
///
/// assert!(survey.is_wall((0, 0)));
/// assert!(survey.fences().eq([Fence::opaque((2, 0), (3, 0))]));
/// # Ok::<(), beliefpath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Survey {
    space: Space,
    bounds: Bounds,
    parts: Parts,
    /// What is still to be probed. The last is next.
    unasked: Vec<Block>,
}

/// A piece of the map's plane that a [`Survey`] asks about, in the engine's space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Probe {
    /// Its middle.
    pub centre: Position,
    /// Its whole side along the map's rows.
    pub right: Position,
    /// Its whole side along the map's columns.
    pub down: Position,
}

impl Survey {
    /// The usual width of a body, in tiles. A collider up to a quarter of a tile thick is then a
    /// fence.
    pub const BODY: f32 = 0.5;

    /// The usual slack of a round body, in tiles.
    pub const SLACK: f32 = 0.125;

    /// Begins to survey the tiles of `bounds`, for a square body that is `body` tiles wide.
    ///
    /// A tile's results depend on its eight neighbours. So to follow a change, survey three more
    /// tiles on each side of it, and take the results for two more.
    pub fn new(space: Space, bounds: Bounds, body: f32) -> Result<Self> {
        Self::with_slack(space, bounds, body, 0.0)
    }

    /// As [`Self::new`], for a round body, which slides: colliders may push it `slack` tiles off
    /// the middles, or half its width if that is less.
    pub fn with_slack(space: Space, bounds: Bounds, body: f32, slack: f32) -> Result<Self> {
        let text = "and must be from 0.01 to 1";
        ensure!((0.01..=1.0).contains(&body), Invalid, "the body is {body} tiles wide, {text}");
        let text = "and must be from 0 to 0.25";
        ensure!((0.0..=0.25).contains(&slack), Invalid, "the slack is {slack} tiles, {text}");
        let parts = Parts::new(bounds, body.into(), slack.into());
        Ok(Self { space, bounds, unasked: vec![parts.whole()], parts })
    }

    /// Takes a tile for a wall, whatever the colliders say.
    pub fn add_wall(&mut self, tile: impl Into<Tile>) {
        self.parts.touch_tile(tile.into());
    }

    /// Adds a solid polygon, grown by `radius` in the engine's units. One corner makes a disc, and
    /// two a capsule. Heights over the map do not count, and all that is off it is ignored.
    pub fn add_polygon(&mut self, corners: &[Position], radius: f32) -> Result<()> {
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        self.add_outlines(&sides.map(|(&from, &to)| [from, to]).collect::<Vec<_>>(), radius)
    }

    /// Adds lines that enclose nothing, each grown by `radius`.
    pub fn add_lines(&mut self, lines: &[[Position; 2]], radius: f32) -> Result<()> {
        self.draw(lines, radius).map(drop)
    }

    /// Adds a solid by lines that form closed rings, in any order. A ring inside another is a hole.
    pub fn add_outlines(&mut self, lines: &[[Position; 2]], radius: f32) -> Result<()> {
        let lines = self.draw(lines, radius)?;
        self.parts.fill(&lines);
        Ok(())
    }

    /// The next place to try with the engine's physics, or `None` once all is known. Large places
    /// come first, so open ground needs few. The host adds the heights that its characters fill.
    pub fn probe(&self) -> Option<Probe> {
        let [[left, right], [top, bottom]] = self.parts.extent(self.unasked.last()?);
        let middle = [(left + right) / 2.0, (top + bottom) / 2.0, 0.0];
        let [across, down] = self.space.steps();
        Some(Probe {
            centre: self.space.to_engine(middle.map(|part| part as f32)),
            right: across.map(|part| part * (right - left) as f32),
            down: down.map(|part| part * (bottom - top) as f32),
        })
    }

    /// Says what is at the present [probe](Self::probe). With none left, it does nothing.
    pub fn answer(&mut self, contact: Contact) {
        let Some(block) = self.unasked.pop().filter(|_| contact != Contact::Clear) else { return };
        match parts::halves(&block).filter(|_| contact == Contact::Touched) {
            Some(halves) => self.unasked.extend(halves),
            None => self.parts.touch(block),
        }
    }

    /// Whether a tile is a wall. So is everything outside the bounds.
    pub fn is_wall(&self, tile: impl Into<Tile>) -> bool {
        let tile = tile.into();
        !self.has_room(tile, tile)
    }

    /// The walls, row by row.
    pub fn walls(&self) -> impl Iterator<Item = Tile> {
        self.bounds.tiles().filter(|&tile| self.is_wall(tile))
    }

    /// The fences, row by row. Each has floor on both sides. A transparent one only keeps diagonal
    /// steps off a post at its end.
    pub fn fences(&self) -> impl Iterator<Item = Fence> {
        let edges = |tile: Tile| {
            [[tile, Tile::new(tile.x + 1, tile.y)], [tile, Tile::new(tile.x, tile.y + 1)]]
        };
        self.bounds.tiles().flat_map(edges).filter_map(|between| self.fence(between))
    }

    fn fence(&self, [from, to]: [Tile; 2]) -> Option<Fence> {
        if !self.has_room(from, to) {
            let is_needed = !self.is_wall(from) && !self.is_wall(to);
            return is_needed.then_some(Fence::opaque(from, to));
        }
        // A post has one edge that it may take, and nothing else ends at it. So its fence is a dead
        // end, which closes no way. Posts on both ends of an edge share it.
        let serves_posts = from.x == to.x && from.x % 2 == 0;
        (serves_posts && (self.has_post(Tile::new(from.x - 1, from.y)) || self.has_post(from)))
            .then_some(Fence::transparent(from, to))
    }

    /// Whether a body can walk round the bottom right corner of a tile, but not across it.
    fn has_post(&self, tile: Tile) -> bool {
        let [east, south, far] =
            [(1, 0), (0, 1), (1, 1)].map(|(x, y)| Tile::new(tile.x + x, tile.y + y));
        let sides = [(tile, east), (tile, south), (east, far), (south, far)];
        !self.has_room(tile, far) && sides.iter().all(|&(from, to)| self.has_room(from, to))
    }

    fn has_room(&self, from: Tile, to: Tile) -> bool {
        self.bounds.contains(from) && self.bounds.contains(to) && self.parts.has_room(from, to)
    }

    /// Marks what the lines touch, and returns them on the map.
    fn draw(&mut self, lines: &[[Position; 2]], radius: f32) -> Result<Vec<[Point; 2]>> {
        let text = "and must be 0 or more";
        ensure!(radius >= 0.0 && radius.is_finite(), Invalid, "the radius is {radius}, {text}");
        let on_map = |position: Position| {
            let [x, y, _] = self.space.to_map(position);
            ensure!((x + y).is_finite(), Invalid, "the point {position:?} is not finite");
            Ok([f64::from(x), f64::from(y)])
        };
        let lines = lines.iter().map(|&[from, to]| Ok([on_map(from)?, on_map(to)?]));
        let lines = lines.collect::<Result<Vec<_>>>()?;
        let pen = Pen::new(self.space.gradients(), radius);
        lines.iter().for_each(|&line| self.parts.draw(&pen, line));
        Ok(lines)
    }
}
