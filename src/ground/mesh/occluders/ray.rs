//! The exact test of a line against a triangle. A line that passes between two triangles with a common
//! edge touches both, so none slips through.

use super::Triangle;
use crate::ground::mesh::point::Vertex;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Contact {
    /// Also for a line that lies in the triangle's plane.
    None,
    /// It meets an edge or a corner, or it ends on the triangle.
    Touches,
    Pierces,
}

/// x, y seen from above, and the height.
pub(super) fn numbers(vertex: Vertex) -> [i32; 3] {
    [vertex.at.x, vertex.at.y, vertex.height]
}

#[inline(always)]
fn way(from: Vertex, to: Vertex) -> [i64; 3] {
    [to.at.x - from.at.x, to.at.y - from.at.y, to.height - from.height].map(i64::from)
}

#[inline(always)]
fn cross(a: [i64; 3], b: [i64; 3]) -> [i64; 3] {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

/// The sign of a dot product.
#[inline(always)]
fn side(a: [i64; 3], b: [i64; 3]) -> i32 {
    let term = |axis: usize| i128::from(a[axis]) * i128::from(b[axis]);
    (term(0) + term(1) + term(2)).signum() as i32
}

/// The line from one point to another.
pub(crate) struct Ray {
    from: Vertex,
    to: Vertex,
    /// The share of it that one unit is, along each axis.
    shares: [f64; 3],
}

impl Ray {
    #[inline]
    pub fn new(from: Vertex, to: Vertex) -> Self {
        let shares = way(from, to).map(|it| if it == 0 { 4.0 } else { 1.0 / it as f64 });
        Self { from, to, shares }
    }

    /// False only if it passes well clear of a box. So these floats decide nothing.
    #[inline(always)]
    pub(super) fn nears(&self, min: [i32; 3], max: [i32; 3]) -> bool {
        let (from, mut enter, mut leave) = (numbers(self.from), 0.0, 1.0);
        for axis in 0..3 {
            let low = f64::from(min[axis] - from[axis] - 1) * self.shares[axis];
            let high = f64::from(max[axis] - from[axis] + 1) * self.shares[axis];
            let (near, far) = if low < high { (low, high) } else { (high, low) };
            enter = if near > enter { near } else { enter };
            leave = if far < leave { far } else { leave };
        }
        enter <= leave
    }

    #[inline]
    pub fn contact(&self, &[a, b, c]: &Triangle) -> Contact {
        let normal = cross(way(a, b), way(a, c));
        let (before, after) = (side(normal, way(a, self.from)), side(normal, way(a, self.to)));
        if before == after {
            return Contact::None;
        }
        let (line, [a, b, c]) = (way(self.from, self.to), [a, b, c].map(|it| way(self.from, it)));
        let by_a = cross(line, a);
        let turns = [side(by_a, b), side(cross(line, b), c), -side(by_a, c)];
        if turns.contains(&1) && turns.contains(&-1) {
            Contact::None
        } else if turns.contains(&0) || before == 0 || after == 0 {
            Contact::Touches
        } else {
            Contact::Pierces
        }
    }
}
