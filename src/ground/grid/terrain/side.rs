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
        Ok(Side::crossed(from, Dir::between(from, to)))
    }
}
