//! Perception's side of the seam.

use crate::base::cone::Cone;
use crate::base::handle::GateId;
use crate::mind::Layout;
use crate::rules::Perception;

/// Who is looking, and how.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Looker<P> {
    pub at: P,
    pub size: i32,
    pub perception: Perception,
    /// The square of its range of sight.
    pub square_range: u64,
    pub cone: Cone,
}

/// What a character can perceive from where it stands, on a ground whose areas are `A`.
pub(crate) trait Eye<G: Layout, A> {
    /// Holds all that it can perceive, and all that bears on that.
    fn area(&self) -> A;

    fn sees(&self, place: G::Place) -> bool;

    fn sees_door(&self, door: &G::Door) -> bool;

    /// Offers each gate that it perceives, obstacles included, some more than once.
    fn gates(&self, offer: impl FnMut(GateId));
}
