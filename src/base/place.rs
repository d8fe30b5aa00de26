//! What every ground's places have in common, which is all that a path needs to know of them.

use crate::base::codec::{Persist, persist};
use crate::base::cost::{fixed, float};
use crate::base::error::Result;
use crate::base::limits;
use std::fmt::Debug;
use std::hash::Hash;

/// A direction whose longer component is ±1, with 16 fractional bits.
pub(crate) type Facing = (i32, i32);

/// Somewhere that a character can be. A run is the straight way from one place to another, and is
/// walked in moves.
pub(crate) trait Place: Copy + Ord + Hash + Default + Debug + Persist + Send + Sync {
    type Height: Height;

    /// The length of a whole unit of its offsets and of ranges, with 16 fractional bits.
    const UNIT: u64;

    /// Whether a character can stop anywhere along a run. Such a run is one move until it is cut
    /// short, and the places on it are rounded.
    const IS_CONTINUOUS: bool;

    /// How far `other` lies along each axis of the map, seen from above.
    fn offset_to(self, other: Self) -> (i32, i32);

    /// Whether one run can lead to `to`.
    fn is_in_line_with(self, to: Self) -> bool;

    /// The direction of the run to `to`.
    fn heading(self, to: Self) -> Facing;

    /// Where the first move of the run to `to` ends.
    fn step_towards(self, to: Self) -> Self;

    /// The place so many whole steps away along each axis, on a ground that has such steps.
    fn stepped(self, _across: i32, _down: i32) -> Self {
        self
    }

    /// How many moves the run to `to` takes.
    fn moves_to(self, to: Self) -> u32;

    /// How many whole units long it is.
    fn length_to(self, to: Self) -> u32;

    /// The most that rounding can change a path's cost by, when it is priced from another place.
    #[inline]
    fn rounding(cost: u64) -> u64 {
        if Self::IS_CONTINUOUS { 16 * Self::UNIT + (cost >> 12) } else { 0 }
    }
}

/// A height above a place, which the host may leave to the ground.
pub(crate) trait Height: Copy + Debug + Default + PartialEq + Persist + Send + Sync {
    fn new(name: &str, height: Option<f32>) -> Result<Self>;

    fn in_host(self) -> Option<f32>;
}

/// Where there are no heights.
impl Height for () {
    fn new(_: &str, _: Option<f32>) -> Result<Self> {
        Ok(())
    }

    fn in_host(self) -> Option<f32> {
        None
    }
}

/// With 14 fractional bits, as a mesh's lattice has.
impl Height for Option<i32> {
    fn new(name: &str, height: Option<f32>) -> Result<Self> {
        let bits = height.map(|it| fixed(name, it, 0.0, limits::RANGE as f32)).transpose()?;
        Ok(bits.map(|it| ((it + 2) >> 2) as i32))
    }

    fn in_host(self) -> Option<f32> {
        self.map(|it| float(i64::from(it) << 2))
    }
}

/// How high above its place a character's eye is, and the point at which others see it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Stature<P: Place> {
    pub eye: P::Height,
    pub seen: P::Height,
}
persist!(struct Stature<P: Place> { eye, seen } where |it| {
    [it.eye, it.seen].iter().all(|height| P::Height::new("", height.in_host()).is_ok())
});
