//! The constrained Delaunay triangulation of what lies within a rim, through `spade`.

use spade::handles::{FixedDirectedEdgeHandle, FixedFaceHandle, InnerTag};
use spade::{ConstrainedDelaunayTriangulation, HasPosition, Point2, Triangulation};

pub(super) type Face = FixedFaceHandle<InnerTag>;

struct Numbered {
    at: Point2<f64>,
    number: u32,
}

impl HasPosition for Numbered {
    type Scalar = f64;
    fn position(&self) -> Point2<f64> {
        self.at
    }
}

pub(super) struct Patch {
    all: ConstrainedDelaunayTriangulation<Numbered>,
    rim: Vec<FixedDirectedEdgeHandle>,
}

impl Patch {
    /// The ground to the left of the edges of `rim`, whose corners lie `at` these points. There is
    /// none if two edges cross.
    pub fn new(rim: &[[u32; 2]], at: impl Fn(u32) -> [f64; 2]) -> Option<Self> {
        let mut patch = Self { all: Triangulation::new(), rim: Vec::new() };
        let mut insert = |number| patch.all.insert(Numbered { at: at(number).into(), number }).ok();
        let ends: Option<Vec<_>> =
            rim.iter().map(|&[a, b]| Some((insert(a)?, insert(b)?))).collect();
        for (from, to) in ends?.into_iter().filter(|it| it.0 != it.1) {
            let edges = patch.all.try_add_constraint(from, to);
            if edges.is_empty() {
                return None;
            }
            patch.rim.extend(edges);
        }
        Some(patch)
    }

    /// Adds a corner that lies inside, and not on the rim.
    pub fn add(&mut self, number: u32, at: [f64; 2], near: Face) {
        let hint = self.all.face(near).vertices()[0].fix();
        _ = self.all.insert_with_hint(Numbered { at: at.into(), number }, hint);
    }

    /// The faces within the rim.
    pub fn faces(&self) -> Vec<Face> {
        let mut is_met = vec![false; self.all.num_all_faces()];
        let (mut faces, mut entries) = (Vec::new(), self.rim.clone());
        while let Some(edge) = entries.pop() {
            if let Some(face) = self.all.directed_edge(edge).face().as_inner()
                && !std::mem::replace(&mut is_met[face.fix().index()], true)
            {
                faces.push(face.fix());
                let open = face.adjacent_edges().into_iter().filter(|it| !it.is_constraint_edge());
                entries.extend(open.map(|it| it.rev().fix()));
            }
        }
        faces
    }

    /// Counter-clockwise, from the lowest number.
    pub fn corners(&self, face: Face) -> [u32; 3] {
        let mut corners = self.all.face(face).vertices().map(|it| it.data().number);
        let lowest = (0..3).min_by_key(|&it| corners[it]).unwrap_or(0);
        corners.rotate_left(lowest);
        corners
    }

    /// Whether a point lies within `margin` of an edge of `face` that is part of the rim.
    pub fn is_by_rim(&self, face: Face, at: [f64; 2], margin: f64) -> bool {
        let mut edges = self.all.face(face).adjacent_edges().into_iter();
        edges.any(|it| {
            it.is_constraint_edge() && it.as_undirected().distance_2(at.into()) < margin * margin
        })
    }

    pub fn triangles(&self) -> Vec<[u32; 3]> {
        self.faces().into_iter().map(|it| self.corners(it)).collect()
    }
}
