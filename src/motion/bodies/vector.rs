//! Displacements and velocities in the lattice's units, and directions with 16 fractional bits.
//!
//! A length is only ever multiplied by a direction or by one other length, so 64 bits hold it all.

use crate::base::codec::persist;
use crate::base::flat::{Flat, Offset};
use std::ops::{Add, Mul, Neg, Sub};

/// The length of a direction.
pub(crate) const WHOLE: i64 = 1 << 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Vector {
    pub x: i64,
    pub y: i64,
}
persist!(struct Vector { x, y } where |it| it.x.unsigned_abs().max(it.y.unsigned_abs()) <= (1 << 29) + 64);

/// Rounded down. IEEE 754 fixes every bit of it, so it is the same on every platform.
#[inline(always)]
pub(crate) fn root(square: i64) -> i64 {
    (square as f64).sqrt() as i64
}

/// The other side of a right triangle, or 0 if there is no such triangle.
#[inline(always)]
pub(super) fn other_side(long: i64, side: i64) -> i64 {
    if side.abs() < long { root((long - side) * (long + side)) } else { 0 }
}

impl Vector {
    pub const ZERO: Self = Self { x: 0, y: 0 };

    #[inline(always)]
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    #[inline(always)]
    pub fn between(from: Flat, to: Flat) -> Self {
        (to - from).into()
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> i64 {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub fn square(self) -> i64 {
        self.dot(self)
    }

    #[inline(always)]
    pub fn length(self) -> i64 {
        root(self.square())
    }

    /// Turned a quarter to the right of one who walks along it, with y growing downwards.
    #[inline(always)]
    pub fn right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// How far it leads in a direction.
    #[inline(always)]
    pub fn along(self, direction: Self) -> i64 {
        (self.dot(direction) + WHOLE / 2) >> 16
    }

    /// How far it leads to the right of a direction.
    #[inline(always)]
    pub fn beside(self, direction: Self) -> i64 {
        self.along(direction.right())
    }

    /// The vector of this length, if this is a direction.
    #[inline(always)]
    pub fn times(self, length: i64) -> Self {
        Self::new((self.x * length + WHOLE / 2) >> 16, (self.y * length + WHOLE / 2) >> 16)
    }

    /// Rounded towards zero.
    #[inline(always)]
    pub fn scaled(self, part: i64, whole: i64) -> Self {
        if part == whole { self } else { Self::new(self.x * part / whole, self.y * part / whole) }
    }

    /// Rounded to the nearest.
    #[inline(always)]
    pub fn nearest_share(self, part: i64, whole: i64) -> Self {
        let share = |it: i64| (it * part + whole / 2).div_euclid(whole);
        Self::new(share(self.x), share(self.y))
    }

    /// Its direction, which is zero if it has none, and its length.
    #[inline(always)]
    pub fn split(self) -> (Self, i64) {
        // The root has 12 more bits, or a short vector's direction would be too long.
        let fine = ((self.square() as f64).sqrt() * 4096.0) as i64;
        let inverse = (1 << 60) / fine.max(1);
        let part = |it: i64| (it * inverse + (1 << 31)) >> 32;
        (Self::new(part(self.x), part(self.y)), fine >> 12)
    }

    /// Shortened, if it is longer than `most`.
    #[inline(always)]
    pub fn capped(self, most: i64) -> Self {
        if self.square() <= most * most { self } else { self.scaled(most, self.length() + 1) }
    }

    /// Turned to the right by the angle that has this cosine and sine.
    #[inline(always)]
    pub fn turned(self, cosine: i64, sine: i64) -> Self {
        self.times(cosine) + self.right().times(sine)
    }

    /// Where it leads from a point.
    #[inline(always)]
    pub fn beyond(self, point: Flat) -> Flat {
        point.moved(self.x, self.y)
    }
}

impl From<Offset> for Vector {
    #[inline(always)]
    fn from(Offset { x, y }: Offset) -> Self {
        Self::new(x.into(), y.into())
    }
}

impl Add for Vector {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vector {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<i64> for Vector {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: i64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
