//! The ground that a disc covers on a straight walk, and the exact test of what that meets.

use crate::base::flat::{FRACTION, Flat, UNIT};
use crate::ground::grid::graph::Door;
use crate::ground::grid::terrain::{Cell, Rect, Side};

/// Some tiles, or an edge between two, as a box on the lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Part {
    pub min: Flat,
    pub max: Flat,
}

impl Part {
    #[inline]
    pub fn of(Rect { min, max }: Rect) -> Self {
        let corner = |x: i32, y: i32| Flat::new(x * UNIT, y * UNIT);
        Self { min: corner(min.x, min.y), max: corner(max.x + 1, max.y + 1) }
    }

    #[inline]
    pub fn of_side(side: Side) -> Self {
        Self { min: Self::of(Rect::at(side.far())).min, max: Self::of(Rect::at(side.near)).max }
    }

    /// Those of a door that lie on the cells of `rect`, or on their east and south sides.
    pub fn of_door(door: &Door, rect: Rect) -> impl Iterator<Item = Self> {
        door.cells_within(rect).flat_map(move |near| {
            let sides = [false, true].map(|southward| Side { near, southward });
            let edges = sides.into_iter().filter(|&side| door.lies_on(side)).map(Self::of_side);
            edges.chain((!door.is_on_edges()).then(|| Self::of(Rect::at(near))))
        })
    }

    /// Smaller by `margin` on each side, which it has room for.
    pub fn shrunk(self, margin: i32) -> Self {
        let Self { min, max } = self;
        let min = Flat::new(min.x + margin, min.y + margin);
        Self { min, max: Flat::new(max.x - margin, max.y - margin) }
    }

    #[inline]
    pub fn nearest(self, to: Flat) -> Flat {
        Flat::new(to.x.max(self.min.x).min(self.max.x), to.y.max(self.min.y).min(self.max.y))
    }

    /// The square of its distance from a point.
    #[inline]
    pub fn square_to(self, point: Flat) -> i64 {
        let way = self.nearest(point) - point;
        way.dot(way)
    }

    /// Top left, top right, bottom left and bottom right.
    #[inline]
    pub fn corners(self) -> [Flat; 4] {
        let Self { min, max } = self;
        [min, Flat::new(max.x, min.y), Flat::new(min.x, max.y), max]
    }
}

/// All that is nearer to a line than some distance.
#[derive(Clone, Copy)]
pub(crate) struct Capsule {
    pub from: Flat,
    pub to: Flat,
    /// The square of that distance.
    square: i64,
    /// At least that distance.
    reach: i32,
    /// The box round the line.
    ends: Part,
}

impl Capsule {
    #[inline]
    pub fn new(from: Flat, to: Flat, radius: i32) -> Self {
        let min = Flat::new(from.x.min(to.x), from.y.min(to.y));
        let max = Flat::new(from.x.max(to.x), from.y.max(to.y));
        Self { from, to, square: i64::from(radius).pow(2), reach: radius, ends: Part { min, max } }
    }

    /// The same, with no more than this for the square of its radius.
    #[inline]
    pub fn narrowed(self, square: i64) -> Self {
        Self { square: self.square.min(square), ..self }
    }

    /// The cells of the box round it.
    #[inline]
    pub fn rect(&self) -> Rect {
        let (Part { min, max }, reach) = (self.ends, self.reach);
        let min = Cell::under(Flat::new(min.x - reach, min.y - reach));
        Rect { min, max: Cell::under(Flat::new(max.x + reach, max.y + reach)) }
    }

    #[inline]
    pub fn meets(&self, part: Part) -> bool {
        let (from, ends) = (self.from, self.ends);
        let across = (part.min.x - ends.max.x).max(ends.min.x - part.max.x);
        let gap = across.max((part.min.y - ends.max.y).max(ends.min.y - part.max.y));
        if gap >= self.reach {
            return false;
        } else if part.square_to(from).min(part.square_to(self.to)) < self.square {
            return true;
        }
        let (way, mut sides) = (self.to - from, [false; 2]);
        let length = way.dot(way);
        for corner in part.corners() {
            let aside = way.cross(corner - from);
            sides = [sides[0] || aside >= 0, sides[1] || aside <= 0];
            if (0..=length).contains(&way.dot(corner - from))
                && i128::from(aside) * i128::from(aside)
                    < i128::from(self.square) * i128::from(length)
            {
                return true;
            }
        }
        gap <= 0 && sides[0] && sides[1]
    }

    /// Hands `visit` each row of cells within `bounds` that it may meet, as its y and its first and
    /// last x, from its start on, until that gives something.
    #[inline]
    pub fn find_in_rows<T>(
        &self,
        bounds: Rect,
        mut visit: impl FnMut(i32, i32, i32) -> Option<T>,
    ) -> Option<T> {
        let (Rect { min, max }, way) = (self.rect().clipped(bounds), self.to - self.from);
        let is_slanted = way.x.abs().min(way.y.abs()) > UNIT;
        let slope = if is_slanted { (i64::from(way.x) << 30) / i64::from(way.y) } else { 0 };
        let x_at = |y: i32| {
            let down = y.max(self.ends.min.y).min(self.ends.max.y) - self.from.y;
            self.from.x + ((i64::from(down) * slope) >> 30) as i32
        };
        // Rounding takes less than two of the lattice's units.
        let reach = self.reach + 2;
        for nth in 0..=max.y - min.y {
            let y = if way.y < 0 { max.y - nth } else { min.y + nth };
            let (mut first, mut last) = (min.x, max.x);
            if is_slanted {
                let (top, bottom) = (x_at(y * UNIT - reach), x_at((y + 1) * UNIT + reach));
                first = first.max((top.min(bottom) - reach) >> FRACTION);
                last = last.min((top.max(bottom) + reach) >> FRACTION);
            }
            if first <= last
                && let found @ Some(_) = visit(y, first, last)
            {
                return found;
            }
        }
        None
    }

    /// The parts of a door that it meets.
    pub fn parts_of(self, door: &Door) -> impl Iterator<Item = Part> {
        Part::of_door(door, self.rect()).filter(move |&part| self.meets(part))
    }
}
