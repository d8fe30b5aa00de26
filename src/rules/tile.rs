//! Places as the host names them: signed tiles, with y growing downwards.

use crate::base::codec::persist;
use crate::base::error::{Result, ensure};
use crate::base::limits;
use std::fmt;

/// A place on the map. `y` grows downwards.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C)]
pub struct Tile {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}
persist!(struct Tile { x, y });

impl Tile {
    /// The tile at column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl From<(i32, i32)> for Tile {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<[i32; 2]> for Tile {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The rectangle of tiles that a terrain covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    origin: Tile,
    width: u32,
    height: u32,
}

impl Bounds {
    /// The `width` × `height` tiles whose top left one is `origin`, if the limits allow them.
    pub fn new(origin: impl Into<Tile>, width: u32, height: u32) -> Result<Self> {
        let origin = origin.into();
        ensure!(width > 0 && height > 0, Invalid, "a map of {width} × {height} has no tiles");
        ensure!(
            width.max(height) <= limits::SIDE
                && u64::from(width) * u64::from(height) <= limits::TILES,
            Limit,
            "a map of {width} × {height} tiles is past the limit of {} tiles, and {} on a side",
            limits::TILES,
            limits::SIDE
        );
        let near = -limits::ORIGIN..=limits::ORIGIN;
        ensure!(
            near.contains(&origin.x) && near.contains(&origin.y),
            Limit,
            "the origin {origin} is past the limit of ±{}",
            limits::ORIGIN
        );
        Ok(Self { origin, width, height })
    }

    /// The top left tile.
    pub fn origin(self) -> Tile {
        self.origin
    }

    /// The bottom right tile.
    pub fn last(self) -> Tile {
        Tile::new(self.origin.x + self.width as i32 - 1, self.origin.y + self.height as i32 - 1)
    }

    /// The number of columns.
    pub fn width(self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> u32 {
        self.height
    }

    /// The number of tiles.
    pub fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether `tile` lies inside.
    pub fn contains(self, tile: impl Into<Tile>) -> bool {
        self.index_of(tile).is_some()
    }

    /// Where `tile` comes in row-by-row order, if it lies inside.
    pub fn index_of(self, tile: impl Into<Tile>) -> Option<usize> {
        let tile = tile.into();
        let x = tile.x.wrapping_sub(self.origin.x) as u32;
        let y = tile.y.wrapping_sub(self.origin.y) as u32;
        (x < self.width && y < self.height).then(|| y as usize * self.width as usize + x as usize)
    }

    /// Every tile, row by row.
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        let (first, last) = (self.origin, self.last());
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Tile::new(x, y)))
    }

    /// Refuses a tile that lies outside, calling it `name`.
    pub(crate) fn check(self, name: &str, tile: Tile) -> Result<()> {
        ensure!(
            self.contains(tile),
            OffMap,
            "{name} {tile} is off the map, which runs from {} to {}",
            self.origin,
            self.last()
        );
        Ok(())
    }
}

/// The neighbours that a step can reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Moves {
    /// Up, down, left and right.
    Four,
    /// Diagonals too. A diagonal step cuts no corner of a wall or a closed gate.
    #[default]
    Eight,
}

/// One of 32 sorts of tile or link, such as water or ladder. Classes price or ban each sort.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(pub(crate) u8);

impl Kind {
    /// The kind of every tile and link that was given no other: number 0.
    pub const PLAIN: Self = Self(0);

    /// The kind with this number, from 0 to 31.
    pub fn new(number: u32) -> Result<Self> {
        ensure!(
            (number as usize) < limits::KINDS,
            Limit,
            "kind {number} is past the limit: kinds run from 0 to {}",
            limits::KINDS - 1
        );
        Ok(Self(number as u8))
    }

    /// Its number, from 0 to 31.
    pub fn number(self) -> u32 {
        self.0.into()
    }
}
