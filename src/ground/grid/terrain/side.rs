//! The edges between cells, and which steps the fences on them stop.

use super::{Cell, Dir, Rect};
use crate::base::codec::persist;
use crate::base::error::{Result, ensure};
use crate::rules::{Bounds, Tile};

/// The east or the south side of a cell. Sides sort row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Side {
    pub near: Cell,
    pub southward: bool,
}
persist!(struct Side { near, southward });

impl Side {
    /// The side that a straight step crosses.
    #[inline]
    pub fn crossed(from: Cell, dir: Dir) -> Self {
        Self { near: if dir.0 < 4 { from } else { from.step(dir) }, southward: dir.dx() == 0 }
    }

    /// The side that two neighbouring cells share.
    #[inline]
    pub fn between(a: Cell, b: Cell) -> Self {
        Self { near: Cell::new(a.x.min(b.x), a.y.min(b.y)), southward: a.x == b.x }
    }

    #[inline]
    pub fn across(self) -> Dir {
        if self.southward { Dir::SOUTH } else { Dir::EAST }
    }

    #[inline]
    pub fn far(self) -> Cell {
        self.near.step(self.across())
    }

    /// The two cells that share it.
    #[inline]
    pub fn rect(self) -> Rect {
        Rect { min: self.near, max: self.far() }
    }

    /// The sides that lie inside `rect`, between two of its cells.
    pub fn within(rect: Rect) -> impl Iterator<Item = Self> {
        let both = |near| [false, true].map(|southward| Self { near, southward });
        rect.cells().flat_map(both).filter(move |side| rect.contains(side.far()))
    }

    /// The two ways round a diagonal step, each as the sides that it crosses.
    #[inline]
    fn round(from: Cell, dir: Dir) -> [[Self; 2]; 2] {
        let corners = [-1, 1].map(|turn| from.step(dir.turned(turn)));
        corners.map(|corner| [Self::between(from, corner), Self::between(corner, from.step(dir))])
    }
}

/// A bit for each direction in which the step from `from` crosses a `fenced` side, or passes its end.
pub(crate) fn barred_steps(from: Cell, fenced: impl Fn(Side) -> bool) -> u8 {
    let is_barred = |dir: Dir| match dir.is_diagonal() {
        true => Side::round(from, dir).into_iter().flatten().any(&fenced),
        false => fenced(Side::crossed(from, dir)),
    };
    Dir::ALL.into_iter().fold(0, |bits, dir| bits | u8::from(is_barred(dir)) << dir.0)
}

/// Whether a step goes through a line of `fenced` sides, and not only past its end.
pub(crate) fn goes_through(from: Cell, dir: Dir, fenced: impl Fn(Side) -> bool) -> bool {
    match dir.is_diagonal() {
        true => Side::round(from, dir).into_iter().all(|way| way.into_iter().any(&fenced)),
        false => fenced(Side::crossed(from, dir)),
    }
}

impl Bounds {
    /// The side between two tiles, which the host passed in as `name`.
    pub(crate) fn side(self, name: &str, a: Tile, b: Tile) -> Result<Side> {
        let cell = |tile| self.cell("its tile", tile).map_err(|error| error.within(name));
        let (from, to) = (cell(a)?, cell(b)?);
        ensure!(
            from.gaps(to) == (1, 0),
            Invalid,
            "{name} must lie between two tiles that share a side, and {a} and {b} do not"
        );
        Ok(Side::between(from, to))
    }
}
