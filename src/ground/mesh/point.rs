//! Points of the lattice on which a mesh lies, with their heights and polygons.

use crate::base::codec::persist;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::flat::is_in_reach;
use crate::base::limits;
use crate::base::place::{Facing, Place};
use crate::rules::Point3;
use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

pub(crate) use crate::base::flat::{FRACTION, Flat, Offset, REACH, UNIT, WHOLE, part_of, share};

/// The polygon of a site that is off the mesh.
pub(crate) const NO_POLYGON: u32 = u32::MAX;

/// A point in space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Vertex {
    pub at: Flat,
    pub height: i32,
}
persist!(struct Vertex { at, height } where |it| is_in_reach(it.height));

impl Vertex {
    /// The square of the distance in space.
    #[inline]
    pub fn square_distance(self, other: Self) -> u64 {
        let (way, rise) = (other.at - self.at, u64::from(self.height.abs_diff(other.height)));
        way.dot(way) as u64 + rise * rise
    }

    pub fn on(self, polygon: u32) -> Site {
        Site { at: self.at, height: self.height, polygon }
    }
}

/// A place on a mesh. Its polygon is a hint: it tells the two sides of a thin wall apart, but it may
/// have been replaced since, so it is checked at each use and never compared.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Site {
    pub at: Flat,
    pub height: i32,
    pub polygon: u32,
}
persist!(struct Site { at, height, polygon } where |it| is_in_reach(it.height));

impl Site {
    #[inline]
    pub fn vertex(self) -> Vertex {
        Vertex { at: self.at, height: self.height }
    }
}

impl Place for Site {
    type Height = Option<i32>;
    const UNIT: u64 = 1 << (16 - FRACTION);
    const IS_CONTINUOUS: bool = true;

    #[inline]
    fn offset_to(self, other: Self) -> (i32, i32) {
        let Offset { x, y } = other.at - self.at;
        (x, y)
    }

    fn is_in_line_with(self, _: Self) -> bool {
        true
    }

    fn heading(self, to: Self) -> Facing {
        let Offset { x, y } = to.at - self.at;
        let long = i64::from(x.abs().max(y.abs()).max(1));
        (((i64::from(x) << 16) / long) as i32, ((i64::from(y) << 16) / long) as i32)
    }

    fn step_towards(self, to: Self) -> Self {
        to
    }

    fn moves_to(self, to: Self) -> u32 {
        (self != to).into()
    }

    fn length_to(self, to: Self) -> u32 {
        (to.at - self.at).span() as u32
    }
}

impl PartialEq for Site {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.vertex() == other.vertex()
    }
}

impl Eq for Site {}

impl Ord for Site {
    fn cmp(&self, other: &Self) -> Ordering {
        self.vertex().cmp(&other.vertex())
    }
}

impl PartialOrd for Site {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Site {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.vertex().hash(state);
    }
}

/// A box seen from above, with its borders. It holds every floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extent {
    pub min: Flat,
    pub max: Flat,
}
persist!(struct Extent { min, max } where |it| it.min.x <= it.max.x && it.min.y <= it.max.y);

impl Extent {
    pub const ALL: Self = Self { min: Flat::new(-REACH, -REACH), max: Flat::new(REACH, REACH) };

    #[inline]
    pub fn at(point: Flat) -> Self {
        Self { min: point, max: point }
    }

    #[inline]
    pub fn between(a: Flat, b: Flat) -> Self {
        Self::at(a).with(b)
    }

    pub fn around(points: impl IntoIterator<Item = Flat>) -> Option<Self> {
        points.into_iter().map(Self::at).reduce(Self::joined)
    }

    #[inline]
    pub fn with(self, point: Flat) -> Self {
        self.joined(Self::at(point))
    }

    #[inline]
    pub fn joined(self, other: Self) -> Self {
        Self {
            min: Flat::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Flat::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    #[inline]
    pub fn grown(self, by: i64) -> Self {
        Self { min: self.min.moved(-by, -by), max: self.max.moved(by, by) }
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        (self.min.x <= other.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.x <= self.max.x)
            & (other.min.y <= self.max.y)
    }

    /// Whether the line from `a` to `b` touches it.
    #[inline]
    pub fn meets_line(self, a: Flat, b: Flat) -> bool {
        self.meets(Self::between(a, b)) && {
            let (Self { min, max }, way) = (self, b - a);
            let [right, left] = match (way.x >= 0) == (way.y >= 0) {
                true => [Flat::new(max.x, min.y), Flat::new(min.x, max.y)],
                false => [min, max],
            };
            way.cross(right - a).signum() * way.cross(left - a).signum() <= 0
        }
    }

    #[inline]
    pub fn holds(self, point: Flat) -> bool {
        self.meets(Self::at(point))
    }

    #[inline]
    pub fn nearest(self, to: Flat) -> Flat {
        Flat::new(to.x.max(self.min.x).min(self.max.x), to.y.max(self.min.y).min(self.max.y))
    }

    pub fn middle(self) -> Flat {
        Flat::new(self.min.x.midpoint(self.max.x), self.min.y.midpoint(self.max.y))
    }

    /// Its least and its greatest corner, which lie on no polygon.
    pub fn corners(self) -> [Site; 2] {
        [self.min, self.max].map(|at| Site { at, height: 0, polygon: NO_POLYGON })
    }
}

/// The host's point, in whole units, at which the lattice has its zero. Its order is x, y, z.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    pub at: [i32; 3],
}
persist!(struct Origin { at });
persist!(struct Point3 { x, y, z });

impl Origin {
    /// One in the middle of the box with these corners.
    pub fn between(min: [f32; 3], max: [f32; 3]) -> Self {
        Self { at: [0, 1, 2].map(|it| f64::from(min[it]).midpoint(max[it].into()).round() as i32) }
    }

    /// Rounds the host's point `name` to the lattice.
    #[inline]
    pub fn vertex(self, name: &str, point: [f32; 3]) -> Result<Vertex> {
        let [x, y, z] = [0, 1, 2].map(|it| f64::from(point[it]) - f64::from(self.at[it]));
        if ![x, y, z].iter().all(|it| it.abs() <= f64::from(limits::MESH_REACH)) {
            return Err(Self::refusal(name, point));
        }
        let round = |it: f64| (it * f64::from(UNIT) + 0.5_f64.copysign(it)) as i32;
        Ok(Vertex { at: Flat::new(round(x), round(z)), height: round(y) })
    }

    #[cold]
    fn refusal(name: &str, [x, y, z]: [f32; 3]) -> Error {
        if ![x, y, z].iter().all(|it| it.is_finite()) {
            let text = format!("{name} must be finite, but it is ({x}, {y}, {z})");
            return Error::new(ErrorKind::Invalid, text);
        }
        let limit = format!("the limit of {} units from the mesh's middle", limits::MESH_REACH);
        Error::new(ErrorKind::Limit, format!("{name} at ({x}, {y}, {z}) is past {limit}"))
    }

    /// The host's x, y and z of a vertex.
    #[inline]
    pub fn point(self, Vertex { at, height }: Vertex) -> [f32; 3] {
        let along = [at.x, height, at.y];
        [0, 1, 2].map(|it| (f64::from(along[it]) / f64::from(UNIT) + f64::from(self.at[it])) as f32)
    }
}
