//! All that can be reached from a site in a straight line, by spreading beams from polygon to polygon.
//!
//! It is most of a short query's time, and which way a beam goes cannot be predicted. So the loop over
//! a polygon's edges has no branch: it writes each result, and then decides whether to keep it.
//!
//! Each vertex in open ground parts a beam. Left apart, they would far outnumber the polygons. So two
//! that touch are joined when they pass the same edge, and in a long look the one ahead waits for that.

use super::{Footing, NO_EDGE};
use crate::base::limits::POLYGON_CORNERS;
use crate::ground::mesh::point::{Offset, Site};
use std::hint::select_unpredictable;

/// Up to so many beams, waiting costs more than it saves.
const HASTY: usize = 4096;

/// The directions from `right` to `left`, both included, that pass one edge. It is narrower than a
/// half turn, and has some width.
#[derive(Clone, Copy, Default)]
pub(crate) struct Beam {
    pub right: Offset,
    pub left: Offset,
    /// As the polygon behind it has it.
    pub edge: u32,
    /// The caller's own. The beams that come of this one begin with it.
    pub count: u32,
}

impl Beam {
    #[inline]
    pub fn holds(&self, way: Offset) -> bool {
        self.right.cross(way) >= 0 && way.cross(self.left) >= 0
    }

    /// Whether `next` goes on to its left.
    #[inline]
    fn touches(&self, next: &Self) -> bool {
        self.left == next.right && self.count == next.count
    }

    #[inline]
    fn goes_with(&self, next: &Self) -> bool {
        self.edge == next.edge && self.touches(next)
    }
}

/// What a look has found. Both lists have spare entries at their ends.
#[derive(Default)]
pub(crate) struct Look {
    beams: Vec<Beam>,
    corners: Vec<u32>,
    corner_count: usize,
}

impl Look {
    /// The corners in view, some more than once.
    #[inline]
    pub fn corners(&self) -> &[u32] {
        &self.corners[..self.corner_count]
    }

    /// Makes room for what one more polygon can add to so many beams and corners.
    #[inline(always)]
    fn make_room(&mut self, count: usize) {
        if count + POLYGON_CORNERS >= self.beams.len() {
            self.grow(2 * (count + POLYGON_CORNERS));
        }
    }

    #[cold]
    fn grow(&mut self, len: usize) {
        self.beams.resize(len, Beam::default());
        self.corners.resize(len, 0);
    }
}

impl Footing<'_> {
    /// Looks round from a site. It asks whether it `enters` each polygon of which a beam shows a part,
    /// or with `None` all. A line that only just passes between two corners shows nothing behind them,
    /// but those corners do.
    #[inline]
    pub fn look(
        self,
        from: Site,
        look: &mut Look,
        mut enters: impl FnMut(u32, Option<&mut Beam>) -> bool,
    ) {
        let (surface, mut beams, mut corners) = (self.surface, 0, 0);
        let is_open = |twin: u32| {
            (twin != NO_EDGE)
                & (self.barred == 0 || twin == NO_EDGE || self.is_open(surface.edge(twin).polygon))
        };
        self.around(from, |polygon| {
            enters(polygon, None);
            look.make_room(beams.max(corners));
            for edge in surface.edges_of(polygon) {
                let ((a, b), twin) = (surface.ends(edge), surface.edge(edge).twin);
                let (right, left) = (a - from.at, b - from.at);
                look.corners[corners] = edge;
                corners += usize::from(a != from.at);
                look.beams[beams] = Beam { right, left, edge: twin, count: 0 };
                beams += usize::from(is_open(twin) & (right.cross(left) > 0));
            }
        });
        let (edges, mut done, mut waits) = (&surface.edges[..], 0, 0);
        while done < beams {
            let mut beam = look.beams[done];
            done += 1;
            while let Some(rest) = look.beams[done..beams].first().filter(|it| beam.goes_with(it)) {
                (beam.left, done) = (rest.left, done + 1);
            }
            // All round a pinwheel of polygons, each beam might wait for the next.
            if done > HASTY
                && waits < beams - done
                && self.is_ahead(from, &beam, [&look.beams[beams - 1], &look.beams[done]])
            {
                look.make_room(beams);
                (look.beams[beams], beams, waits) = (beam, beams + 1, waits + 1);
                continue;
            }
            waits = 0;
            let entry = &edges[beam.edge as usize];
            if !enters(entry.polygon, Some(&mut beam)) {
                continue;
            }
            look.make_room(beams.max(corners));
            let (queue, found) = (&mut look.beams[..], &mut look.corners[..]);
            let (mut edge, mut right, mut goes_on) =
                (&edges[entry.next as usize], beam.right, true);
            loop {
                let (next, is_last) = (&edges[edge.next as usize], edge.next == beam.edge);
                let way = next.at - from.at;
                let (past_right, short_of_left) = (beam.right.cross(way), way.cross(beam.left));
                let left = select_unpredictable(short_of_left > 0, way, beam.left);
                queue[beams] = Beam { right, left, edge: edge.twin, count: beam.count };
                beams += usize::from(goes_on & (past_right > 0) & is_open(edge.twin));
                if is_last {
                    break;
                }
                found[corners] = edge.next;
                corners += usize::from((past_right | short_of_left) >= 0);
                right = select_unpredictable(past_right > 0, way, beam.right);
                (edge, goes_on) = (next, short_of_left > 0);
            }
        }
        look.corner_count = corners;
    }

    /// Whether a beam should wait for one of those on its right and on its left.
    #[inline(never)]
    fn is_ahead(self, from: Site, beam: &Beam, [right, left]: [&Beam; 2]) -> bool {
        let leads = |other: &Beam, way: Offset| {
            // How far along the way it is, as a fraction.
            let [(a, b), (c, d)] = [beam, other].map(|it| {
                let (start, end) = self.surface.ends(it.edge);
                let across = |it: Offset| u128::from(it.cross(end - start).unsigned_abs());
                (across(start - from.at), across(way))
            });
            a * d > c * b
        };
        right.goes_with(beam)
            || (right.touches(beam) && leads(right, beam.right))
            || (beam.touches(left) && leads(left, beam.left))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Mesh, Rng};
    use std::collections::BTreeSet;

    #[test]
    fn a_look_over_open_ground_enters_each_polygon_about_once() {
        let (side, mut rng) = (100, Rng::new(1));
        let points = (0..side * side).map(|nth| ((nth % side) as f32, (nth / side) as f32));
        let squares = (0..side * (side - 1)).filter(|nth| nth % side < side - 1);
        let halves = |a: u32| match (a + 1, a + side + 1, a + side, rng.below(2)) {
            (b, c, d, 0) => [[a, b, c], [a, c, d]],
            (b, c, d, _) => [[a, b, d], [b, c, d]],
        };
        let triangles: Vec<_> = squares.flat_map(halves).collect();
        let mesh = Mesh::from_polygons(&points.collect::<Vec<_>>(), &triangles).unwrap();
        let surface = &mesh.surface;
        for corner in [0, 10_001, 29_000] {
            let (mut look, mut entries, mut entered) = (Look::default(), 0, BTreeSet::new());
            surface.whole().look(surface.corner(corner), &mut look, |polygon, _| {
                entries += 1;
                entered.insert(polygon);
                true
            });
            assert_eq!(entered.len(), triangles.len());
            assert!(entries < 2 * triangles.len(), "{entries}");
        }
    }
}
