//! The unit squares of the lattice, which are tiles: where in one a body is, and which ones a line
//! passes.

use crate::base::codec::{Persist, Reader, Writer};
use crate::base::error::Result;
use crate::base::flat::{FRACTION, Flat, UNIT};

/// How far a body's centre lies from the middle of its place. It is zero on a mesh, whose places are
/// points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shift(u32);

impl Shift {
    pub const BITS: u32 = 2 * FRACTION;
    const HALF: i32 = UNIT / 2;

    /// That of a point within its own square.
    #[inline]
    pub fn of(point: Flat) -> Self {
        let [x, y] = [point.x, point.y].map(|it| ((it & (UNIT - 1)) ^ Self::HALF) as u32);
        Self(x | y << FRACTION)
    }

    /// The point that it stands for in the square (x, y).
    #[inline]
    pub fn within(self, x: i32, y: i32) -> Flat {
        let along = |square: i32, bits: u32| square << FRACTION | (bits as i32 ^ Self::HALF);
        Flat::new(along(x, self.0 & (UNIT as u32 - 1)), along(y, self.0 >> FRACTION))
    }

    #[inline]
    pub fn to_bits(self) -> u32 {
        self.0
    }

    /// Takes the lowest [`Self::BITS`].
    #[inline]
    pub fn from_bits(bits: u32) -> Self {
        Self(bits & ((1 << Self::BITS) - 1))
    }
}

impl Persist for Shift {
    fn put(&self, out: &mut Writer) {
        self.0.put(out);
    }

    fn get(input: &mut Reader<'_>) -> Result<Self> {
        let bits = u32::get(input)?;
        input.check(bits >> Self::BITS == 0, "a point outside its tile").map(|()| Self(bits))
    }
}

/// How many squares side by side a disc of `radius` needs.
#[inline]
pub(crate) fn span(radius: i32) -> i32 {
    (2 * radius + UNIT - 1) >> FRACTION
}

/// Where a line enters the square (x, y), from one that shares a side with it.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub x: i32,
    pub y: i32,
    /// The share of the line that lies before it.
    part: i32,
    whole: i32,
}

impl Entry {
    /// That share of `amount`.
    #[inline]
    pub fn share_of(self, amount: i64) -> i64 {
        amount * i64::from(self.part) / i64::from(self.whole)
    }

    /// The first point of the line in its square.
    pub fn point(self, from: Flat, to: Flat) -> Flat {
        let along = |from: i32, to: i32, square: i32| {
            let first = square << FRACTION;
            (from + self.share_of((to - from).into()) as i32).clamp(first, first + UNIT - 1)
        };
        Flat::new(along(from.x, to.x, self.x), along(from.y, to.y, self.y))
    }
}

/// Each square that a line enters after that of `from`. Through a corner it goes across first.
#[inline]
pub(crate) fn entries(from: Flat, to: Flat) -> impl Iterator<Item = Entry> + Clone {
    let (way, last) = (to - from, (to.x >> FRACTION, to.y >> FRACTION));
    let (mut x, mut y) = (from.x >> FRACTION, from.y >> FRACTION);
    let gap = |at: i32, by: i32| if by > 0 { UNIT - (at & (UNIT - 1)) } else { at & (UNIT - 1) };
    let (mut across, mut down) = (gap(from.x, way.x), gap(from.y, way.y));
    let (width, height) = (way.x.abs(), way.y.abs());
    std::iter::from_fn(move || {
        let is_sooner = i64::from(across) * i64::from(height) <= i64::from(down) * i64::from(width);
        if x != last.0 && (y == last.1 || is_sooner) {
            (x, across) = (x + way.x.signum(), across + UNIT);
            Some(Entry { x, y, part: across - UNIT, whole: width })
        } else if y != last.1 {
            (y, down) = (y + way.y.signum(), down + UNIT);
            Some(Entry { x, y, part: down - UNIT, whole: height })
        } else {
            None
        }
    })
}
