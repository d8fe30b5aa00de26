//! Bodies on tiles: discs that walk at any angle between exact points.
//!
//! A body's place is the cell under its centre. Its search runs on the tile graph, for the least
//! square that holds the disc (`ends`), and the path is then pulled taut (`taut`). One set of rules
//! (`sweep`) says what any straight walk costs, for planning, reviewing and moving.

mod capsule;
mod ends;
mod path;
mod sweep;
mod taut;

pub(crate) use capsule::{Capsule, Part};
pub(crate) use ends::BodySearch;
pub(crate) use sweep::{Care, Sweep, doors_touched};

use super::Leg;
use crate::base::flat::{FRACTION, Flat, UNIT};
use crate::base::squares::Shift;
use crate::ground::grid::terrain::{Cell, Rect};

/// How far within a body's rim a thing must come to count as touched, in the lattice's units.
const GRAZE: i32 = 16;

impl Cell {
    #[inline]
    pub fn under(point: Flat) -> Self {
        Self::new(point.x >> FRACTION, point.y >> FRACTION)
    }

    #[inline]
    pub fn point(self, shift: Shift) -> Flat {
        shift.within(self.x, self.y)
    }

    /// The middle of the footprint of `size` whose top left cell this is.
    #[inline]
    pub fn middle_of(self, size: i32) -> Flat {
        Flat::new(self.x * UNIT + size * (UNIT / 2), self.y * UNIT + size * (UNIT / 2))
    }

    /// The top left cell of the footprint whose middle lies on this one. It may be off the map.
    #[inline]
    pub fn anchor(self, size: i32) -> Self {
        Self::new(self.x - size / 2, self.y - size / 2)
    }

    /// The top left cell of the footprint whose middle is nearest to a point.
    #[inline]
    pub fn anchor_near(point: Flat, size: i32) -> Self {
        let back = (size - 1) * (UNIT / 2);
        Self::under(Flat::new(point.x - back, point.y - back))
    }
}

impl Rect {
    /// The cells that the square round a body reaches into.
    #[inline]
    pub fn under_body(centre: Flat, radius: i32) -> Self {
        Capsule::new(centre, centre, radius - 2 * GRAZE).rect()
    }
}

impl Leg {
    /// The leg of a body's path that ends at `point`.
    #[inline]
    pub fn to_point(point: Flat) -> Self {
        Self::exact(Cell::under(point), Shift::of(point))
    }

    /// Where it brings the centre of a body whose footprint has this size.
    #[inline]
    pub fn end(self, size: i32) -> Flat {
        match self.link() {
            Some(_) => self.to.anchor(size).middle_of(size),
            None => self.to.point(self.shift()),
        }
    }
}
