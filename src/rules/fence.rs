//! Making edges and fences.

use super::{Edge, Fence, FenceState, Tile};

impl Edge {
    /// The side that `a` and `b` share. The call that takes it checks that they are neighbours.
    pub fn new(a: impl Into<Tile>, b: impl Into<Tile>) -> Self {
        Self { a: a.into(), b: b.into() }
    }
}

impl<A: Into<Tile>, B: Into<Tile>> From<(A, B)> for Edge {
    fn from((a, b): (A, B)) -> Self {
        Self::new(a, b)
    }
}

impl Fence {
    /// What is to stand between `a` and `b`.
    pub fn new(a: impl Into<Tile>, b: impl Into<Tile>, state: FenceState) -> Self {
        Self { a: a.into(), b: b.into(), state }
    }

    /// A fence that stops steps and sight.
    pub fn opaque(a: impl Into<Tile>, b: impl Into<Tile>) -> Self {
        Self::new(a, b, FenceState::Opaque)
    }

    /// A fence that stops steps only.
    pub fn transparent(a: impl Into<Tile>, b: impl Into<Tile>) -> Self {
        Self::new(a, b, FenceState::Transparent)
    }

    /// No fence, to take one down.
    pub fn absent(a: impl Into<Tile>, b: impl Into<Tile>) -> Self {
        Self::new(a, b, FenceState::Absent)
    }
}
