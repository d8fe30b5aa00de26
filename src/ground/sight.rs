//! Perception's side of the seam.

use crate::base::cone::Cone;
use crate::base::handle::GateId;
use crate::base::place::Place;
use crate::mind::Layout;
use crate::rules::Perception;

/// Who is looking, and how.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Looker<P: Place> {
    pub at: P,
    pub eye_height: P::Height,
    pub size: i32,
    pub perception: Perception,
    /// The square of its range of sight, in whole units.
    pub square_range: u64,
    pub cone: Cone,
}

/// What a character can perceive from where it stands, on a ground whose areas are `A`.
pub(crate) trait Eye<G: Layout, A> {
    /// Holds all that it can perceive, and all that bears on that.
    fn area(&self) -> A;

    /// Whether it perceives a thing that lies at `place`.
    fn sees(&self, place: G::Place) -> bool;

    /// The same for a character who stands there, and is seen at `height`.
    fn sees_figure(&self, place: G::Place, height: <G::Place as Place>::Height) -> bool;

    fn sees_door(&self, door: &G::Door) -> bool;

    /// Offers each gate that it perceives, obstacles included, some more than once.
    fn gates(&self, offer: impl FnMut(GateId));
}
