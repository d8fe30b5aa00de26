//! Perception's side of the seam.

use super::Ground;
use crate::base::cone::Cone;
use crate::base::handle::GateId;
use crate::rules::Perception;

/// Who is looking, and how.
#[derive(Clone, Copy)]
pub(crate) struct Looker<P> {
    pub at: P,
    pub size: i32,
    pub perception: Perception,
    /// The square of its range of sight.
    pub square_range: u64,
    pub cone: Cone,
}

/// What a character can perceive from where it stands.
pub(crate) trait Eye<G: Ground> {
    /// The zones that hold all that it can perceive.
    fn zones(&self) -> impl Iterator<Item = u32>;

    fn sees(&self, place: G::Place) -> bool;

    fn sees_door(&self, door: &G::Door) -> bool;

    /// Offers each gate of `zone` that it perceives, obstacles included.
    fn gates_in(&self, zone: u32, offer: impl FnMut(GateId));
}
