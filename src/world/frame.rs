//! The host's own coordinates. Floats are rounded to fixed point here, and nowhere after.

use super::World;
use crate::base::codec::persist;
use crate::base::cost::ONE;
use crate::base::error::{Result, ensure};
use crate::rules::{Tile, WorldDef};
use crate::terrain::Cell;

#[derive(Clone, Copy)]
pub(super) struct Frame {
    origin: [f32; 2],
    cell_size: [f32; 2],
}
persist!(struct Frame { origin, cell_size } where |it| it.is_sound());

impl Frame {
    pub fn new(def: &WorldDef) -> Result<Self> {
        let frame = Self { origin: def.origin, cell_size: def.cell_size };
        ensure!(
            frame.is_sound(),
            Invalid,
            "the origin {:?} must be finite, and the cell size {:?} finite and not 0",
            def.origin,
            def.cell_size
        );
        Ok(frame)
    }

    fn is_sound(&self) -> bool {
        self.origin.iter().all(|it| it.is_finite())
            && self.cell_size.iter().all(|it| it.is_normal())
    }

    /// The host's `position` in tiles.
    fn in_tiles(&self, position: [f32; 2]) -> [f64; 2] {
        let along = |axis: usize| f64::from(position[axis]) - f64::from(self.origin[axis]);
        [0, 1].map(|axis| along(axis) / f64::from(self.cell_size[axis]))
    }

    fn in_host(&self, tiles: [f64; 2]) -> [f32; 2] {
        let along = |axis: usize| tiles[axis] * f64::from(self.cell_size[axis]);
        [0, 1].map(|axis| (f64::from(self.origin[axis]) + along(axis)) as f32)
    }
}

/// Where a character is, in cells with 16 fractional bits. It is whole when it stands squarely.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Point {
    pub x: i64,
    pub y: i64,
}
persist!(struct Point { x, y } where |it| [it.x, it.y].iter().all(|along| (-1 << 20..=1 << 30).contains(along)));

impl Point {
    pub fn of(cell: Cell) -> Self {
        Self { x: i64::from(cell.x) << 16, y: i64::from(cell.y) << 16 }
    }

    pub fn distance(self, other: Self) -> u64 {
        (self.x.abs_diff(other.x).pow(2) + self.y.abs_diff(other.y).pow(2)).isqrt()
    }

    /// The point `part / whole` of the way to `other`.
    pub fn towards(self, other: Self, part: u64, whole: u64) -> Self {
        let share = |from: i64, to: i64| from + (to - from) * part as i64 / whole.max(1) as i64;
        Self { x: share(self.x, other.x), y: share(self.y, other.y) }
    }
}

impl World {
    /// The tile that holds a position in the host's coordinates.
    pub fn tile_at(&self, position: [f32; 2]) -> Result<Tile> {
        let tile = self.corner_at(position, 1)?;
        self.cell("the position's tile", tile).map(|_| tile)
    }

    /// The centre of `tile` in the host's coordinates.
    pub fn position_of(&self, tile: impl Into<Tile>) -> [f32; 2] {
        let tile = tile.into();
        self.frame.in_host([tile.x, tile.y].map(|along| f64::from(along) + 0.5))
    }

    /// The top left tile, on the map or off it, of a square of `size` whose centre is at `position`.
    pub(super) fn corner_at(&self, position: [f32; 2], size: i32) -> Result<Tile> {
        let [x, y] = self.frame.in_tiles(position).map(|along| along - f64::from(size - 1) / 2.0);
        ensure!(x.is_finite() && y.is_finite(), Invalid, "the position {position:?} is not finite");
        Ok(Tile::new(x.floor() as i32, y.floor() as i32))
    }

    /// The point of a character of `size` whose centre is at `position`, and the nearest cell.
    pub(super) fn point_at(&self, position: [f32; 2], size: i32) -> Result<(Point, Cell)> {
        self.tile_at(position)?;
        let (tiles, first) = (self.frame.in_tiles(position), self.tile(Cell::new(0, 0)));
        let [x, y] = [(tiles[0], first.x), (tiles[1], first.y)].map(|(along, first)| {
            ((along - f64::from(first) - f64::from(size) / 2.0) * ONE as f64).floor() as i64
        });
        Ok((Point { x, y }, self.cell_under(Point { x, y })))
    }

    pub(super) fn cell_under(&self, point: Point) -> Cell {
        let [x, y] = [point.x, point.y].map(|along| ((along + (1 << 15)) >> 16) as i32);
        self.terrain().bounds().rect().nearest(Cell::new(x, y))
    }

    /// The centre, in the host's coordinates, of a character of `size` at `point`.
    pub(super) fn host_position(&self, point: Point, size: i32) -> [f32; 2] {
        let first = self.tile(Cell::new(0, 0));
        self.frame.in_host([(point.x, first.x), (point.y, first.y)].map(|(along, first)| {
            along as f64 / ONE as f64 + f64::from(first) + f64::from(size) / 2.0
        }))
    }
}
