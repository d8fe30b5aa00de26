//! Replacing the occluders that lie in a volume. Those that straddle it are cut.
//!
//! A triangle that lies in a side of the volume belongs to whatever is behind it: the faces of a crate
//! that fills the volume go with it, and the floor beneath it stays.

use super::Mesh;
use super::carve::ROUNDING;
use super::regions::Region;
use crate::ground::mesh::occluders::is_endless;
use crate::ground::mesh::point::{Flat, REACH, Vertex};
use crate::ground::mesh::prism::{Prism, sides};

/// The host's x, y and z on the lattice. It may be out of reach.
type Point = [i128; 3];

fn minus(a: Point, b: Point) -> Point {
    [0, 1, 2].map(|it| a[it] - b[it])
}

fn dot(a: Point, b: Point) -> i128 {
    (0..3).map(|it| a[it] * b[it]).sum()
}

#[derive(Clone, Copy)]
struct Plane {
    point: Point,
    outwards: Point,
    /// [`ROUNDING`], times the length of `outwards`.
    thickness: i128,
}

impl Plane {
    fn upright((from, to): (Flat, Flat)) -> Self {
        let way = to - from;
        let [point, outwards] =
            [[from.x, 0, from.y], [way.y, 0, -way.x]].map(|it| it.map(i128::from));
        Self { point, outwards, thickness: (ROUNDING * way.span()).into() }
    }

    fn level(height: i32, outwards: i128) -> Self {
        Self {
            point: [0, height.into(), 0],
            outwards: [0, outwards, 0],
            thickness: ROUNDING.into(),
        }
    }

    /// The parts of a convex face that lie inside and outside.
    fn split(self, face: &[Point], front: Point) -> [Vec<Point>; 2] {
        let gap = |it| Some(dot(minus(it, self.point), self.outwards));
        let gap = |it| gap(it).filter(|gap| gap.abs() > self.thickness).unwrap_or(0);
        let mut parts = [Vec::new(), Vec::new()];
        match [-1, 1].map(|sign| face.iter().any(|&it| gap(it).signum() == sign)) {
            [false, false] => parts[usize::from(dot(front, self.outwards) <= 0)] = face.to_vec(),
            [true, false] => parts[0] = face.to_vec(),
            [false, true] => parts[1] = face.to_vec(),
            [true, true] => {
                for (from, to) in sides(face) {
                    parts[0].extend((gap(from) <= 0).then_some(from));
                    parts[1].extend((gap(from) >= 0).then_some(from));
                    if gap(from).signum() * gap(to).signum() < 0 {
                        // In one order, so that the next triangle rounds it alike.
                        let (a, b) = (from.min(to), from.max(to));
                        let along =
                            |it: usize| a[it] + (b[it] - a[it]) * gap(a) / (gap(a) - gap(b));
                        parts.iter_mut().for_each(|part| part.push([0, 1, 2].map(along)));
                    }
                }
            }
        }
        parts
    }
}

/// A volume as convex parts, each of which lies inside all of its planes.
struct Space(Vec<Vec<Plane>>);

impl Space {
    fn new(outline: &[Flat], heights: Option<(i32, i32)>) -> Self {
        let lids = heights.map(|(low, high)| [Plane::level(low, -1), Plane::level(high, 1)]);
        let planes = |ring: &Vec<Flat>| {
            lids.into_iter().flatten().chain(sides(ring).map(Plane::upright)).collect()
        };
        Self(Region::within(&outline.to_vec()).convex_parts().iter().map(planes).collect())
    }

    /// The convex parts of a triangle that lie inside and outside.
    fn split(&self, triangle: [Point; 3]) -> [Vec<Vec<Point>>; 2] {
        let (a, b) = (minus(triangle[1], triangle[0]), minus(triangle[2], triangle[0]));
        let front = [(1, 2), (2, 0), (0, 1)].map(|(m, n)| a[m] * b[n] - a[n] * b[m]);
        let (mut inside, mut outside) = (Vec::new(), vec![triangle.to_vec()]);
        for planes in &self.0 {
            for face in std::mem::take(&mut outside) {
                let (mut rest, mut offcuts) = (face.clone(), Vec::new());
                for plane in planes {
                    let [within, beyond] = plane.split(&rest, front);
                    offcuts.extend((!beyond.is_empty()).then_some(beyond));
                    rest = within;
                }
                if rest.is_empty() {
                    outside.push(face);
                } else {
                    inside.push(rest);
                    outside.append(&mut offcuts);
                }
            }
        }
        [inside, outside]
    }
}

fn points(triangle: [Vertex; 3], shift: [i64; 3]) -> [Point; 3] {
    triangle.map(|Vertex { at, height }| {
        [0, 1, 2].map(|it| i128::from([at.x, height, at.y][it]) + i128::from(shift[it]))
    })
}

fn triangles(faces: &[Vec<Point>]) -> impl Iterator<Item = [Vertex; 3]> {
    let vertex = |point: Point| {
        let [x, height, y] = point.map(|it| it.clamp((-REACH).into(), REACH.into()) as i32);
        Vertex { at: Flat::new(x, y), height }
    };
    faces.iter().flat_map(move |face| {
        face[1..].windows(2).map(move |pair| [face[0], pair[0], pair[1]].map(vertex))
    })
}

impl Mesh {
    /// Returns whether any triangle went or came.
    ///
    /// It does nothing unless both meshes have occluders. If this one has none, its sight follows the
    /// surface, and a few triangles would make all else clear. If the other has none, it does not say.
    pub(super) fn replace_occluders(&mut self, prism: &Prism, other: &Self) -> bool {
        if self.occluders.is_empty() || other.occluders.is_empty() {
            return false;
        }
        // The walls of outlines have no top or bottom, and get none from a volume.
        let spaces = [prism.heights, None].map(|heights| Space::new(&prism.outline, heights));
        let (mut added, mut has_gone, has_endless) =
            (Vec::new(), false, self.occluders.has_endless());
        self.occluders.retain_meeting(prism.extent, |triangle| {
            let space = &spaces[usize::from(is_endless(triangle))];
            let [inside, outside] = space.split(points(*triangle, [0; 3]));
            if !inside.is_empty() {
                has_gone = true;
                added.extend(triangles(&outside));
            }
            inside.is_empty()
        });
        let (shift, extent) = other.shift_to(self.origin, prism.extent);
        other.occluders.meeting(extent, |triangle| {
            let space = &spaces[usize::from(has_endless && is_endless(triangle))];
            added.extend(triangles(&space.split(points(*triangle, shift))[0]));
        });
        let has_changed = has_gone || !added.is_empty();
        self.occluders.add(added);
        has_changed
    }
}
