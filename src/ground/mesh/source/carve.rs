//! Making convex pieces of a region that lies within a piece, with that piece's heights and sides.

use super::draft::{Corner, Joints, Piece, Side};
use super::regions::Region;
use crate::base::rng::Lookup;
use crate::ground::mesh::point::{Flat, Vertex};
use crate::ground::mesh::prism::sides;

/// How far from an edge a point of it may lie, once it is rounded.
pub(super) const ROUNDING: i64 = 3;

/// Where on a piece a corner of one of its parts lies.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Corner(usize),
    Edge(usize),
    Inside,
}

impl Piece {
    pub fn carve(&self, region: &Region, joints: &mut Joints, parts: &mut Vec<Self>) {
        let own = self.corners.iter().enumerate();
        let mut known: Lookup<Flat, (Corner, Place)> =
            own.map(|(nth, &it)| (it.at, (it, Place::Corner(nth)))).collect();
        for ring in region.convex_parts() {
            let find = |&at: &Flat| *known.entry(at).or_insert_with(|| self.corner_at(at, joints));
            let found: Vec<_> = ring.iter().map(find).collect();
            let corners = sides(&found)
                .map(|((corner, from), (_, to))| Corner { side: self.side(from, to), ..corner });
            parts.push(self.with(corners.collect()));
        }
    }

    fn side(&self, from: Place, to: Place) -> Side {
        let (Place::Corner(edge) | Place::Edge(edge)) = from else { return Side::Open };
        let is_along =
            to == Place::Edge(edge) || to == Place::Corner((edge + 1) % self.corners.len());
        if is_along { self.corners[edge].side } else { Side::Open }
    }

    fn corner_at(&self, at: Flat, joints: &mut Joints) -> (Corner, Place) {
        let gaps = sides(&self.corners).map(|(a, b)| (at.nearest_on(a.at, b.at) - at).span());
        let (gap, edge) = gaps.zip(0..).min().unwrap_or_default();
        let (from, to) = self.ends(edge);
        let height = from.height_towards(to, at);
        if gap <= ROUNDING {
            return (joints.corner_between(from, to, Vertex { at, height }), Place::Edge(edge));
        }
        let height = self.height_inside(at).unwrap_or(height);
        (joints.corner(Vertex { at, height }, Side::Open), Place::Inside)
    }

    /// By a fan from the first corner, as on a surface.
    fn height_inside(&self, at: Flat) -> Option<i32> {
        self.corners[1..].windows(2).find_map(|pair| {
            let [a, b, c] = [self.corners[0], pair[0], pair[1]];
            let weights = [(b, c), (c, a), (a, b)].map(|(p, q)| (p.at - at).cross(q.at - at));
            let [u, v, w] = weights.map(i128::from);
            let [a, b, c] = [a, b, c].map(|it| i128::from(it.height));
            let is_inside = u.min(v).min(w) >= 0 && u + v + w > 0;
            is_inside.then(|| ((u * a + v * b + w * c) / (u + v + w)) as i32)
        })
    }
}
