//! The ground of convex polygons, which may lie above each other.

pub(crate) mod point;
pub(crate) mod source;
pub(crate) mod surface;
