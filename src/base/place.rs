//! What every ground's places have in common, which is all that a path needs to know of them.

use crate::base::codec::Persist;
use std::fmt::Debug;
use std::hash::Hash;

/// A direction whose longer component is ±1, with 16 fractional bits.
pub(crate) type Facing = (i32, i32);

/// Somewhere that a character can be. A run is the straight way from one place to another, and is
/// walked in moves.
pub(crate) trait Place: Copy + Ord + Hash + Default + Debug + Persist + Send + Sync {
    /// How far `other` lies along each axis of the map, seen from above.
    fn offset_to(self, other: Self) -> (i32, i32);

    /// Whether one run can lead to `to`.
    fn is_in_line_with(self, to: Self) -> bool;

    /// The direction of the run to `to`.
    fn heading(self, to: Self) -> Facing;

    /// Where the first move of the run to `to` ends.
    fn step_towards(self, to: Self) -> Self;

    /// How many moves the run to `to` takes.
    fn moves_to(self, to: Self) -> u32;
}
