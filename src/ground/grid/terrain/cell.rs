//! Places as the library names them: cells counted from the map's top left corner, the eight
//! directions, and rectangles. Tiles become cells once, at the edge of the API.

use crate::base::codec::{Persist, Reader, Writer, persist};
use crate::base::cost::{ONE, SQRT_2};
use crate::base::error::Result;
use crate::base::place::{Facing, Place};
use crate::rules::{Bounds, Moves, Tile};

/// Cells sort row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell {
    pub y: i32,
    pub x: i32,
}

impl Cell {
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    #[inline]
    pub fn step(self, dir: Dir) -> Self {
        self.run(dir, 1)
    }

    #[inline]
    pub fn run(self, dir: Dir, len: i32) -> Self {
        Self::new(self.x + dir.dx() * len, self.y + dir.dy() * len)
    }

    /// A number that no other cell of a map has.
    #[inline]
    pub fn key(self) -> u32 {
        (self.y as u32) << 16 | self.x as u32
    }

    /// The longer and the shorter of the distances along the two axes.
    #[inline]
    pub fn gaps(self, other: Self) -> (u32, u32) {
        let (dx, dy) = (self.x.abs_diff(other.x), self.y.abs_diff(other.y));
        (dx.max(dy), dx.min(dy))
    }

    /// The square of the Euclidean distance.
    #[inline]
    pub fn square_distance(self, other: Self) -> u64 {
        let (long, short) = self.gaps(other);
        u64::from(long).pow(2) + u64::from(short).pow(2)
    }
}

impl Place for Cell {
    type Height = ();
    const UNIT: u64 = crate::base::cost::ONE;
    const IS_CONTINUOUS: bool = false;

    #[inline]
    fn offset_to(self, other: Self) -> (i32, i32) {
        (other.x - self.x, other.y - self.y)
    }

    fn is_in_line_with(self, to: Self) -> bool {
        self != to && self.run(Dir::between(self, to), self.moves_to(to) as i32) == to
    }

    #[inline]
    fn heading(self, to: Self) -> Facing {
        let dir = Dir::between(self, to);
        (dir.dx() << 16, dir.dy() << 16)
    }

    #[inline]
    fn step_towards(self, to: Self) -> Self {
        self.step(Dir::between(self, to))
    }

    #[inline]
    fn stepped(self, across: i32, down: i32) -> Self {
        Self::new(self.x + across, self.y + down)
    }

    #[inline]
    fn moves_to(self, to: Self) -> u32 {
        self.gaps(to).0
    }

    #[inline]
    fn length_to(self, to: Self) -> u32 {
        self.moves_to(to)
    }
}

impl Persist for Cell {
    fn put(&self, out: &mut Writer) {
        (self.x as u32, self.y as u32).put(out);
    }

    fn get(input: &mut Reader<'_>) -> Result<Self> {
        let (x, y) = <(u16, u16)>::get(input)?;
        let cell = Self::new(x.into(), y.into());
        input.check(cell.x < input.size.0 && cell.y < input.size.1, "a tile off the map")?;
        Ok(cell)
    }
}

/// A direction, clockwise from east. The odd ones are diagonal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dir(pub u8);

impl Dir {
    pub const EAST: Self = Self(0);
    pub const SOUTH: Self = Self(2);
    pub const WEST: Self = Self(4);
    pub const NORTH: Self = Self(6);
    pub const STRAIGHT: [Self; 4] = [Self::EAST, Self::SOUTH, Self::WEST, Self::NORTH];
    pub const ALL: [Self; 8] =
        [Self(0), Self(2), Self(4), Self(6), Self(1), Self(3), Self(5), Self(7)];

    /// The direction with the signs of `dx` and `dy`.
    #[inline]
    pub fn of(dx: i32, dy: i32) -> Self {
        Self([5, 6, 7, 4, 0, 0, 3, 2, 1][(dy.signum() * 3 + dx.signum() + 4) as usize])
    }

    #[inline]
    pub fn between(from: Cell, to: Cell) -> Self {
        Self::of(to.x - from.x, to.y - from.y)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 & 7)
    }

    #[inline]
    pub fn dx(self) -> i32 {
        [1, 1, 0, -1, -1, -1, 0, 1][self.index()]
    }

    #[inline]
    pub fn dy(self) -> i32 {
        [0, 1, 1, 1, 0, -1, -1, -1][self.index()]
    }

    #[inline]
    pub fn is_diagonal(self) -> bool {
        self.0 & 1 == 1
    }

    /// This direction turned clockwise by `eighths` of a circle.
    #[inline]
    pub fn turned(self, eighths: i32) -> Self {
        Self(((i32::from(self.0) + eighths) & 7) as u8)
    }

    #[inline]
    pub fn opposite(self) -> Self {
        self.turned(4)
    }

    /// The turn from this direction to `next`, in eighths from -4 to 3.
    #[inline]
    pub fn turn_to(self, next: Self) -> i32 {
        ((i32::from(next.0) - i32::from(self.0) + 4) & 7) - 4
    }

    /// The cost of one step on plain floor.
    #[inline]
    pub fn length(self) -> u64 {
        if self.is_diagonal() { SQRT_2 } else { ONE }
    }
}

/// The cells from `min` to `max`, both included. It is empty if `max` comes before `min`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rect {
    pub min: Cell,
    pub max: Cell,
}
persist!(struct Rect { min, max });

impl Rect {
    #[inline]
    pub fn at(cell: Cell) -> Self {
        Self { min: cell, max: cell }
    }

    /// The footprint of a character of `size` whose top left cell is `min`.
    #[inline]
    pub fn square(min: Cell, size: i32) -> Self {
        Self { min, max: Cell::new(min.x + size - 1, min.y + size - 1) }
    }

    /// The cell of a footprint from which its character looks.
    #[inline]
    pub fn middle(self) -> Cell {
        Cell::new(self.min.x.midpoint(self.max.x), self.min.y.midpoint(self.max.y))
    }

    #[inline]
    pub fn grown(self, by: i32) -> Self {
        Self {
            min: Cell::new(self.min.x - by, self.min.y - by),
            max: Cell::new(self.max.x + by, self.max.y + by),
        }
    }

    /// The positions from which a character of `size` covers some of this rectangle.
    #[inline]
    pub fn anchors(self, size: i32) -> Self {
        Self { min: Cell::new(self.min.x - size + 1, self.min.y - size + 1), max: self.max }
    }

    #[inline]
    pub fn joined(self, other: Self) -> Self {
        Self {
            min: Cell::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Cell::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    #[inline]
    pub fn clipped(self, other: Self) -> Self {
        Self {
            min: Cell::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y)),
            max: Cell::new(self.max.x.min(other.max.x), self.max.y.min(other.max.y)),
        }
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        let both = self.clipped(other);
        both.min.x <= both.max.x && both.min.y <= both.max.y
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.meets(Self::at(cell))
    }

    /// The cell of this rectangle that is nearest to `cell`.
    #[inline]
    pub fn nearest(self, cell: Cell) -> Cell {
        Cell::new(cell.x.max(self.min.x).min(self.max.x), cell.y.max(self.min.y).min(self.max.y))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let Self { min, max } = self;
        (min.y..max.y + 1).flat_map(move |y| (min.x..max.x + 1).map(move |x| Cell::new(x, y)))
    }
}

impl Bounds {
    /// The cell of a tile that the host passed in as `name`.
    #[inline]
    pub(crate) fn cell(self, name: &str, tile: Tile) -> Result<Cell> {
        self.check(name, tile)?;
        Ok(Cell::new(tile.x - self.origin().x, tile.y - self.origin().y))
    }

    #[inline]
    pub(crate) fn tile(self, cell: Cell) -> Tile {
        Tile::new(cell.x + self.origin().x, cell.y + self.origin().y)
    }

    #[inline]
    pub(crate) fn rect(self) -> Rect {
        let max = Cell::new(self.width() as i32 - 1, self.height() as i32 - 1);
        Rect { min: Cell::new(0, 0), max }
    }

    #[inline]
    pub(crate) fn holds(self, cell: Cell) -> bool {
        (cell.x as u32) < self.width() && (cell.y as u32) < self.height()
    }

    #[inline]
    pub(crate) fn index(self, cell: Cell) -> usize {
        cell.y as usize * self.width() as usize + cell.x as usize
    }
}

impl Moves {
    #[inline]
    pub(crate) fn dirs(self) -> &'static [Dir] {
        match self {
            Self::Four => &Dir::STRAIGHT,
            Self::Eight => &Dir::ALL,
        }
    }

    /// The cost from `a` to `b` over plain floor with no walls: Manhattan or octile.
    #[inline]
    pub(crate) fn distance(self, a: Cell, b: Cell) -> u64 {
        let (long, short) = a.gaps(b);
        let extra = if self == Self::Four { ONE } else { SQRT_2 - ONE };
        u64::from(long) * ONE + u64::from(short) * extra
    }

    /// The count of steps from `a` to `b` with no walls.
    #[inline]
    pub(crate) fn steps(self, a: Cell, b: Cell) -> u32 {
        let (long, short) = a.gaps(b);
        if self == Self::Four { long + short } else { long }
    }
}
persist!(enum Moves { 4 => Four, 8 => Eight });
