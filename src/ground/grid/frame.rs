//! The host's own coordinates. Floats are rounded to fixed point here, and nowhere after.

use super::terrain::{Cell, Dir};
use crate::base::codec::persist;
use crate::base::cost::ONE;
use crate::base::error::{Result, ensure};
use crate::base::flat::{FRACTION, Flat, UNIT};
use crate::base::squares::Shift;
use crate::ground::Position;
use crate::rules::{Bounds, Tile, WorldDef};

#[derive(Clone, Copy)]
pub(crate) struct Frame {
    origin: [f32; 2],
    pub cell_size: [f32; 2],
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

    pub fn in_host(&self, tiles: [f64; 2]) -> [f32; 2] {
        let along = |axis: usize| tiles[axis] * f64::from(self.cell_size[axis]);
        [0, 1].map(|axis| (f64::from(self.origin[axis]) + along(axis)) as f32)
    }

    /// The top left tile, on the map or off it, of a square of `size` whose centre is at `position`.
    pub fn corner_at(&self, position: [f32; 2], size: i32) -> Result<Tile> {
        let [x, y] = self.in_tiles(position).map(|along| along - f64::from(size - 1) / 2.0);
        ensure!(x.is_finite() && y.is_finite(), Invalid, "the position {position:?} is not finite");
        Ok(Tile::new(x.floor() as i32, y.floor() as i32))
    }

    /// The point of a character of `size` whose centre is at `position`, which is on the map.
    pub fn point_at(&self, map: Bounds, position: [f32; 2], size: i32) -> Point {
        let (tiles, first) = (self.in_tiles(position), map.origin());
        let [x, y] = [(tiles[0], first.x), (tiles[1], first.y)].map(|(along, first)| {
            ((along - f64::from(first) - f64::from(size) / 2.0) * ONE as f64).floor() as i64
        });
        Point { x, y }
    }

    /// The centre, in the host's coordinates, of a character of `size` at `point`.
    pub fn centre(&self, map: Bounds, point: Point, size: i32) -> [f32; 2] {
        let first = map.origin();
        self.in_host([(point.x, first.x), (point.y, first.y)].map(|(along, first)| {
            along as f64 / ONE as f64 + f64::from(first) + f64::from(size) / 2.0
        }))
    }
}

/// Where a character is, in cells with 16 fractional bits. It is whole when it stands squarely.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Point {
    pub x: i64,
    pub y: i64,
}
persist!(struct Point { x, y } where |it| [it.x, it.y].iter().all(|along| (-1 << 20..=1 << 30).contains(along)));

impl Position<Cell> for Point {
    fn of(cell: Cell) -> Self {
        Self { x: i64::from(cell.x) << 16, y: i64::from(cell.y) << 16 }
    }

    #[inline]
    fn shifted(cell: Cell, shift: Shift) -> Self {
        let Flat { x, y } = cell.point(shift);
        let [x, y] = [x, y].map(|along| i64::from(along - UNIT / 2) << (16 - FRACTION));
        Self { x, y }
    }

    fn shift(self) -> Shift {
        let [x, y] = [self.x, self.y].map(|along| (along >> (16 - FRACTION)) as i32 + UNIT / 2);
        Shift::of(Flat::new(x, y))
    }

    fn distance(self, other: Self) -> u64 {
        (self.x.abs_diff(other.x).pow(2) + self.y.abs_diff(other.y).pow(2)).isqrt()
    }

    fn towards(self, other: Self, part: u64, whole: u64) -> Self {
        let share = |from: i64, to: i64| from + (to - from) * part as i64 / whole.max(1) as i64;
        Self { x: share(self.x, other.x), y: share(self.y, other.y) }
    }

    fn places_around(self, margin: u64) -> [Cell; 2] {
        let margin = margin.min(ONE / 2 - 1) as i64;
        let cell = |shift: i64| {
            Cell::new(((self.x + shift) >> 16) as i32, ((self.y + shift) >> 16) as i32)
        };
        [cell(margin), cell(ONE as i64 - 1 - margin)]
    }
}

impl Point {
    /// How many halves of the step from `from` to `to` lie behind it, and how far aside it is.
    pub fn along(self, from: Cell, to: Cell) -> (i64, u64) {
        let (start, dir) = (Self::of(from), Dir::between(from, to));
        let (x, y) = (self.x - start.x, self.y - start.y);
        let (dx, dy) = (i64::from(dir.dx()), i64::from(dir.dy()));
        ((x * dx + y * dy) >> (15 + u32::from(dir.is_diagonal())), (x * dy - y * dx).unsigned_abs())
    }
}
