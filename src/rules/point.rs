//! Points and volumes, in a mesh's own units. y is up.

use std::fmt;

/// A position on or near a mesh.
///
/// Two numbers make a point on flat ground: `(3.0, 4.0)` is x = 3 and z = 4, at height 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Point3 {
    /// The first coordinate along the ground.
    pub x: f32,
    /// The height.
    pub y: f32,
    /// The second coordinate along the ground.
    pub z: f32,
}

impl Point3 {
    /// The point with these coordinates.
    pub const fn new(x: f32, y: f32, z: f32) -> Self {
        Self { x, y, z }
    }

    /// Its x and z: the point seen from above.
    pub const fn flat(self) -> [f32; 2] {
        [self.x, self.z]
    }

    /// Its coordinates for messages, to three decimals.
    pub(crate) fn shown(self) -> [f32; 3] {
        [self.x, self.y, self.z].map(|it| ((f64::from(it) * 1e3).round() / 1e3) as f32 + 0.0)
    }
}

impl fmt::Display for Point3 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y, z] = self.shown();
        write!(f, "({x}, {y}, {z})")
    }
}

impl From<[f32; 3]> for Point3 {
    fn from([x, y, z]: [f32; 3]) -> Self {
        Self { x, y, z }
    }
}

impl From<(f32, f32, f32)> for Point3 {
    fn from((x, y, z): (f32, f32, f32)) -> Self {
        Self { x, y, z }
    }
}

impl From<[f32; 2]> for Point3 {
    fn from([x, z]: [f32; 2]) -> Self {
        Self { x, y: 0.0, z }
    }
}

impl From<(f32, f32)> for Point3 {
    fn from((x, z): (f32, f32)) -> Self {
        Self { x, y: 0.0, z }
    }
}

impl From<&Point3> for Point3 {
    fn from(point: &Point3) -> Self {
        *point
    }
}

impl From<Point3> for [f32; 3] {
    fn from(Point3 { x, y, z }: Point3) -> Self {
        [x, y, z]
    }
}

/// An upright prism: the space of a door, an obstacle or an area. The call that takes it checks it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Volume {
    /// The x and z of its corners, in either winding.
    pub outline: Vec<[f32; 2]>,
    /// Its lowest and its highest y. Without them, it reaches through every floor.
    pub heights: Option<[f32; 2]>,
}

impl Volume {
    /// The prism over an outline.
    pub fn shape(corners: impl IntoIterator<Item = impl Into<[f32; 2]>>) -> Self {
        Self { outline: corners.into_iter().map(Into::into).collect(), heights: None }
    }

    /// The prism over a rectangle with these opposite corners.
    pub fn rect(a: impl Into<[f32; 2]>, b: impl Into<[f32; 2]>) -> Self {
        let (a, b) = (a.into(), b.into());
        Self::shape([a, [b[0], a[1]], b, [a[0], b[1]]])
    }

    /// The box with these opposite corners.
    pub fn cuboid(a: impl Into<Point3>, b: impl Into<Point3>) -> Self {
        let (a, b) = (a.into(), b.into());
        // Not `min` and `max`, which would hide a NaN from the checks.
        let (low, high) = if a.y <= b.y { (a.y, b.y) } else { (b.y, a.y) };
        Self::rect(a.flat(), b.flat()).heights(low, high)
    }

    /// The same, from the height `low` up to `high`.
    #[must_use]
    pub fn heights(mut self, low: f32, high: f32) -> Self {
        self.heights = Some([low, high]);
        self
    }
}
