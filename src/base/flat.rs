//! The lattice on which meshes lie and bodies move, seen from above, and exact geometry on it.
//!
//! No coordinate is past [`REACH`], so the cross product of two differences fits 64 bits.

use crate::base::codec::persist;
use crate::base::limits;
use std::ops::{Neg, Sub};

/// The fractional bits of a coordinate. Lengths that are costs have 16.
pub(crate) const FRACTION: u32 = 14;
/// A tile, or one of a mesh's units, in the lattice's.
pub(crate) const UNIT: i32 = 1 << FRACTION;
/// A little more than the host may use, which leaves room for margins.
pub(crate) const REACH: i32 = (limits::MESH_REACH as i32 + 100) * UNIT;
/// The whole of a line, as a share of it.
pub(crate) const WHOLE: u64 = 1 << 40;

/// A point seen from above: on a mesh the host's x and z.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Flat {
    pub x: i32,
    pub y: i32,
}
persist!(struct Flat { x, y } where |it| is_in_reach(it.x) && is_in_reach(it.y));

pub(crate) fn is_in_reach(along: i32) -> bool {
    (-REACH..=REACH).contains(&along)
}

/// The way from one point to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Offset {
    pub x: i32,
    pub y: i32,
}

impl Sub for Flat {
    type Output = Offset;
    #[inline(always)]
    fn sub(self, other: Self) -> Offset {
        Offset { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Neg for Offset {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self { x: -self.x, y: -self.y }
    }
}

impl Offset {
    /// Positive if `other` points to its left, which is counter-clockwise.
    #[inline(always)]
    pub fn cross(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.y) - i64::from(self.y) * i64::from(other.x)
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    /// With 16 fractional bits, rounded down.
    #[inline(always)]
    pub fn length(self) -> u64 {
        root(self.dot(self))
    }

    /// In the lattice's units, rounded down.
    #[inline]
    pub fn span(self) -> i64 {
        (self.length() >> (16 - FRACTION)) as i64
    }

    /// Turned a quarter to the left.
    pub fn left(self) -> Self {
        Self { x: -self.y, y: self.x }
    }
}

/// The length, with 16 fractional bits, whose square in the lattice's units this is. IEEE 754 fixes
/// every bit of a conversion and of a root, so this is the same on every platform.
#[inline(always)]
pub(crate) fn root(square: i64) -> u64 {
    ((square as f64).sqrt() * f64::from(1 << (16 - FRACTION))) as i64 as u64
}

/// `part / whole` as a share of [`WHOLE`], held between none and all.
#[inline]
pub(crate) fn share(part: i64, whole: i64) -> u64 {
    match (part, whole) {
        (..=0, _) => 0,
        _ if part >= whole => WHOLE,
        _ => ((part as u128 * u128::from(WHOLE)) / whole as u128) as u64,
    }
}

/// That share of `amount`, rounded.
#[inline]
pub(crate) fn part_of(amount: i64, share: u64) -> i64 {
    ((i128::from(amount) * i128::from(share) + i128::from(WHOLE / 2)) >> WHOLE.ilog2()) as i64
}

impl Flat {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Moved, but never out of reach.
    #[inline]
    pub fn moved(self, x: i64, y: i64) -> Self {
        let add = |at: i32, by: i64| {
            i64::from(at).saturating_add(by).clamp((-REACH).into(), REACH.into()) as i32
        };
        Self::new(add(self.x, x), add(self.y, y))
    }

    /// Moved `distance` lattice units along `direction`.
    pub fn pushed(self, direction: Offset, distance: i64) -> Self {
        let length = i128::from(direction.length().max(1));
        let scaled = |part: i32| {
            let twice = (i128::from(part) * i128::from(distance)) << (17 - FRACTION);
            (twice + length).div_euclid(2 * length) as i64
        };
        self.moved(scaled(direction.x), scaled(direction.y))
    }

    /// The point at this share of the way to `to`.
    #[inline]
    pub fn towards(self, to: Self, share: u64) -> Self {
        let way = to - self;
        self.moved(part_of(way.x.into(), share), part_of(way.y.into(), share))
    }

    /// The point of the line from `a` to `b` that is nearest to this one.
    #[inline]
    pub fn nearest_on(self, a: Self, b: Self) -> Self {
        a.towards(b, share((self - a).dot(b - a), (b - a).dot(b - a)))
    }

    /// Its place on a curve that keeps most neighbours close: its coordinates' bits in turn.
    pub fn curve(self) -> u64 {
        let spread = |along: i32| {
            (0..32).fold(0, |bits, nth| {
                bits | u64::from(along.wrapping_add(REACH) as u32 >> nth & 1) << (2 * nth)
            })
        };
        spread(self.x) | spread(self.y) << 1
    }

    /// Whether it lies within about `margin` of the line from `a` to `b`.
    pub fn is_near_line(self, a: Self, b: Self, margin: i64) -> bool {
        (self.nearest_on(a, b) - self).span() <= margin
    }
}
