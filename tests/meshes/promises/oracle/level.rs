//! A mesh as plain data, and straight walks along it.

use super::plane::{Convex, Xy, touch};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub at: Xy,
    pub height: f64,
}

/// A point of the mesh, with all the faces that it lies in.
#[derive(Clone, Debug)]
pub struct Place {
    pub at: Xy,
    pub faces: Vec<usize>,
}

/// A planar, convex polygon.
#[derive(Clone, Debug)]
pub struct Face {
    pub vertices: Vec<usize>,
    pub shape: Convex,
    /// The face beyond each edge.
    pub across: Vec<Option<usize>>,
    pub price: f64,
    pub kind: usize,
    /// The part of the level that it is replaced with.
    pub plot: Option<usize>,
}

/// A volume, whose outline is the union of its parts.
#[derive(Clone, Debug)]
pub struct Prism {
    pub outline: Vec<Xy>,
    pub parts: Vec<Convex>,
    pub heights: Option<[f64; 2]>,
}

#[derive(Clone, Debug)]
pub struct Level {
    pub vertices: Vec<Spot>,
    pub faces: Vec<Face>,
    /// The scale: a corridor is about four of these wide.
    pub unit: f64,
    /// How far rounding can move a point.
    pub noise: f64,
    pub is_flat: bool,
}

impl Prism {
    pub fn new(shape: Convex) -> Self {
        Self { outline: shape.corners.clone(), parts: vec![shape], heights: None }
    }

    pub fn depth(&self, point: Xy) -> f64 {
        self.parts.iter().map(|part| part.depth(point)).fold(f64::MAX, f64::min)
    }
}

impl Level {
    /// The slack of the strict reading, for the oracle's own arithmetic.
    pub const HAIR: f64 = 1e-7;

    /// More than the library's rounding and its clearance together.
    pub fn margin(&self) -> f64 {
        0.001 + 2.0 * self.noise
    }

    /// Finds each face's neighbours.
    pub fn join(&mut self) {
        let edges = |face: &Face| -> Vec<(usize, usize)> {
            face.vertices
                .iter()
                .copied()
                .zip(face.vertices.iter().copied().cycle().skip(1))
                .collect()
        };
        let mut owners = BTreeMap::new();
        for (nth, face) in self.faces.iter().enumerate() {
            owners.extend(edges(face).into_iter().map(|edge| (edge, nth)));
        }
        for face in &mut self.faces {
            face.across = edges(face).iter().map(|&(a, b)| owners.get(&(b, a)).copied()).collect();
        }
    }

    pub fn height(&self, face: usize, at: Xy) -> f64 {
        let corners = &self.faces[face].vertices;
        let vertex = |nth: usize| self.vertices[corners[nth]];
        let (a, b) = (vertex(0), vertex(1));
        let span = |c: &Spot| (b.at - a.at).cross(c.at - a.at);
        let c = (2..corners.len()).map(vertex).max_by(|c, d| span(c).total_cmp(&span(d))).unwrap();
        let (to_b, to_c) = ((at - a.at).cross(c.at - a.at), (b.at - a.at).cross(at - a.at));
        a.height + ((b.height - a.height) * to_b + (c.height - a.height) * to_c) / span(&c)
    }

    /// Whether a face holds a spot, rounding aside.
    pub fn holds(&self, face: usize, spot: Spot) -> bool {
        let shape = &self.faces[face].shape;
        shape.depth(spot.at) <= self.margin() && {
            let at = shape.nearest(spot.at);
            at.distance(spot.at) <= self.margin()
                && (self.height(face, at) - spot.height).abs()
                    <= 0.02 * self.unit + 8.0 * self.margin()
        }
    }

    pub fn faces_at(&self, spot: Spot) -> Vec<usize> {
        (0..self.faces.len()).filter(|&face| self.holds(face, spot)).collect()
    }

    /// Where a spot is, unless it is off the mesh, or so near a pinch that it may be on either side.
    pub fn place(&self, spot: Spot) -> Option<Place> {
        let faces = self.faces_at(spot);
        let mut corners = self.faces[*faces.first()?].shape.corners.iter().copied();
        let corner = corners.find(|it| it.distance(spot.at) <= self.margin());
        let feet = faces.iter().map(|&face| (face, self.faces[face].shape.nearest(spot.at)));
        let foot = feet.min_by(|a, b| a.1.distance(spot.at).total_cmp(&b.1.distance(spot.at)))?;
        let (face, at) = corner.map_or(foot, |corner| (faces[0], corner));
        let joined = self.trace(&[face], [at, at], 3.0 * self.margin(), |_| true);
        let place = Place { at, faces: self.trace(&[face], [at, at], Self::HAIR, |_| true) };
        faces.iter().all(|face| joined.contains(face)).then_some(place)
    }

    /// The faces that a straight walk from `faces` comes through: those that it can get to over
    /// edges that it touches. So none passes a pinch, or changes floors.
    pub fn trace(
        &self,
        faces: &[usize],
        leg: [Xy; 2],
        slack: f64,
        may_enter: impl Fn(usize) -> bool,
    ) -> Vec<usize> {
        let span = |face: usize| self.faces[face].shape.clip(leg, 2.0 * slack);
        // Each with the least share of the leg at which it is entered. Going back could change floors.
        let mut visits: Vec<(usize, f64)> = faces.iter().map(|&face| (face, 0.0)).collect();
        let (mut found, mut done) = (faces.to_vec(), 0);
        while let Some(&(face, entered)) = visits.get(done) {
            let face = &self.faces[face];
            for (nth, &next) in face.across.iter().enumerate() {
                let is_new =
                    |next: usize, share: f64| visits.iter().all(|it| it.0 != next || it.1 > share);
                let next = next.filter(|&it| is_new(it, entered) && may_enter(it));
                let Some(next) = next.filter(|_| touch(leg, face.shape.edge(nth), slack)) else {
                    continue;
                };
                let Some([first, last]) = span(next) else { continue };
                if entered <= last && is_new(next, entered.max(first)) {
                    visits.push((next, entered.max(first)));
                    found.extend((!found.contains(&next)).then_some(next));
                }
            }
            done += 1;
        }
        found
    }

    /// Whether a prism's heights take in all of the face that lies in its outline, and whether any.
    pub fn cover(&self, prism: &Prism, face: usize) -> [bool; 2] {
        let Some([low, high]) = prism.heights else { return [true; 2] };
        let (shape, slack) = (&self.faces[face].shape, 8.0 * self.margin());
        let points = prism.parts.iter().flat_map(|part| shape.overlap(part, 3.0 * self.margin()));
        let heights = points.map(|at| self.height(face, at));
        let (least, most) =
            heights.fold((f64::MAX, f64::MIN), |all, it| (it.min(all.0), it.max(all.1)));
        let any = most >= low - slack && least <= high + slack;
        [any && least >= low + slack && most <= high - slack, any]
    }
}
