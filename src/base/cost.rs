//! Fixed-point costs and prices. Floats are rounded once, here, so that every decision is made
//! in integers and comes out the same on every platform.

use crate::base::error::{Result, ensure};
use crate::base::limits;
use std::{fmt, ops};

/// One, with 16 fractional bits.
pub(crate) const ONE: u64 = 1 << 16;
/// √2, with 16 fractional bits.
pub(crate) const SQRT_2: u64 = 92_682;

/// What a path or a step costs, in tiles: a straight step on plain floor is 1.
///
/// It is 64-bit fixed point with 16 fractional bits.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(pub(crate) u64);

impl Cost {
    /// No cost.
    pub const ZERO: Self = Self(0);
    /// A straight step on plain floor.
    pub const STRAIGHT: Self = Self(ONE);
    /// A diagonal step on plain floor.
    pub const DIAGONAL: Self = Self(SQRT_2);

    /// The cost whose fixed-point form is `bits`.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The fixed-point form: the cost in 65,536ths of a tile.
    pub const fn to_bits(self) -> u64 {
        self.0
    }

    /// The cost in tiles.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / ONE as f64
    }
}

impl ops::Add for Cost {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl ops::AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl std::iter::Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::ZERO, ops::Add::add)
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.to_f64(), f)
    }
}

impl fmt::Debug for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cost({self})")
    }
}

/// The cost of a straight step onto a tile, with 16 fractional bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Price(pub u32);

impl Price {
    pub const PLAIN: Self = Self(ONE as u32);
    pub const MIN: Self = Self((limits::MIN_PRICE * ONE as f32) as u32);
    pub const MAX: Self = Self((limits::MAX_PRICE * ONE as f32) as u32);

    pub fn new(name: &str, price: f32) -> Result<Self> {
        fixed(name, price, limits::MIN_PRICE, limits::MAX_PRICE).map(|bits| Self(bits as u32))
    }

    pub fn saturating(bits: i64) -> Self {
        Self(bits.clamp(Self::MIN.0.into(), Self::MAX.0.into()) as u32)
    }

    pub fn to_f32(self) -> f32 {
        self.0 as f32 / ONE as f32
    }

    /// [`Self::step`] by the step's length, with 16 fractional bits.
    #[inline]
    pub fn times(self, length: u64) -> u64 {
        (u64::from(self.0) * length + ONE / 2) >> 16
    }

    /// The cost of a step onto a tile of this price. It never falls as the price rises.
    #[inline]
    pub fn step(self, diagonal: bool) -> u64 {
        let bits = u64::from(self.0);
        if diagonal { (bits * SQRT_2 + ONE / 2) >> 16 } else { bits }
    }
}

/// Rounds `value` to 16 fractional bits, refusing NaN and anything outside `low..=high`.
pub(crate) fn fixed(name: &str, value: f32, low: f32, high: f32) -> Result<i64> {
    ensure!(
        (low..=high).contains(&value),
        Invalid,
        "{name} must be a number from {low} to {high}, but it is {value}"
    );
    Ok((f64::from(value) * ONE as f64).round() as i64)
}

/// The float that a number with 16 fractional bits stands for.
pub(crate) fn float(bits: i64) -> f32 {
    (bits as f64 / ONE as f64) as f32
}
