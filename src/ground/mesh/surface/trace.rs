//! Following a straight line over the surface, from polygon to polygon.

use super::{Footing, NO_EDGE, Surface};
use crate::ground::mesh::point::{FRACTION, Flat, Offset, Site, WHOLE, share};

/// By how many lattice units a walk may cut a corner. A point on a line lies beside it once rounded.
const SLACK: i64 = 3;

/// The part of a line that lies on one polygon.
#[derive(Clone, Copy)]
pub(crate) struct Passage {
    pub polygon: u32,
    /// The edge by which it leaves, or [`NO_EDGE`] if it ends there.
    pub exit: u32,
}

impl Surface {
    /// The share of the line from `from` to `to` that lies before the edge by which it leaves.
    pub fn share_before(&self, exit: u32, from: Flat, to: Flat) -> u64 {
        if exit == NO_EDGE {
            return WHOLE;
        }
        let (a, b) = self.ends(exit);
        share((b - a).cross(from - a), (b - a).cross(from - to))
    }

    /// [`Footing::along`] with every polygon.
    pub fn along(&self, from: Site, to: Site, distance: u64) -> Option<Site> {
        self.whole().along(from, to, distance)
    }
}

impl Footing<'_> {
    /// Follows the line from `from` to `to` for as long as `visit` wishes. Returns the polygon on
    /// which it ends, or the wall that stops it. It may touch walls and their corners.
    #[inline]
    pub fn trace(
        self,
        from: Site,
        to: Flat,
        visit: impl FnMut(Passage) -> bool,
    ) -> Result<u32, u32> {
        self.trace_by(from, to, visit, |corner, way| self.onward(corner, way))
    }

    /// The same, and at a corner it goes on in the polygon whose corner `choose` gives.
    #[inline(always)]
    fn trace_by(
        self,
        from: Site,
        to: Flat,
        mut visit: impl FnMut(Passage) -> bool,
        mut choose: impl FnMut(u32, Offset) -> Option<u32>,
    ) -> Result<u32, u32> {
        let (surface, way, mut polygon) = (self.surface, to - from.at, from.polygon);
        loop {
            let (exit, corner) = self.exit(polygon, from.at, to);
            if !visit(Passage { polygon, exit }) || exit == NO_EDGE {
                return Ok(polygon);
            }
            let next = if corner == NO_EDGE { self.across(exit) } else { choose(corner, way) };
            polygon = surface.edge(next.ok_or(exit)?).polygon;
        }
    }

    /// The edge by which a line leaves a polygon, and the corner if it does so through one.
    #[inline(always)]
    fn exit(self, polygon: u32, from: Flat, to: Flat) -> (u32, u32) {
        let (edges, ring, way) =
            (self.surface.edges_of(polygon), self.surface.ring(polygon), to - from);
        let Some(mut last) = ring.last().map(|it| it.at) else { return (NO_EDGE, NO_EDGE) };
        let (mut edge, mut right) = (edges.end - 1, way.cross(last - from));
        for (next, corner) in edges.zip(ring) {
            let left = way.cross(corner.at - from);
            if right <= 0 && left >= 0 && (corner.at - last).cross(to - last) < 0 {
                return match (right, left) {
                    (0, _) => (edge, edge),
                    (_, 0) => (edge, next),
                    _ => (edge, NO_EDGE),
                };
            }
            (edge, right, last) = (next, left, corner.at);
        }
        (NO_EDGE, NO_EDGE)
    }

    /// The same corner in the polygon into which `way` leads from it.
    pub(super) fn onward(self, corner: u32, way: Offset) -> Option<u32> {
        self.fan(corner).find(|&it| self.opens_to(it, way))
    }

    pub(super) fn opens_to(self, corner: u32, way: Offset) -> bool {
        let ((at, next), last) = (self.surface.ends(corner), self.surface.previous(corner));
        (next - at).cross(way) >= 0 && way.cross(self.surface.edge(last).at - at) >= 0
    }

    /// As [`Self::trace`], but it goes round a corner that the line cuts by no more than [`SLACK`].
    pub fn walk(
        self,
        from: Site,
        to: Flat,
        visit: impl FnMut(Passage) -> bool,
    ) -> Result<u32, u32> {
        self.walk_by(from, to, visit, |corner, way| self.onward(corner, way))
    }

    pub(super) fn walk_by(
        self,
        from: Site,
        to: Flat,
        mut visit: impl FnMut(Passage) -> bool,
        mut choose: impl FnMut(u32, Offset) -> Option<u32>,
    ) -> Result<u32, u32> {
        let (mut at, left) = (from, |at: Flat| (to - at).dot(to - at));
        loop {
            let wall = match self.trace_by(at, to, &mut visit, &mut choose) {
                Ok(polygon) => return Ok(polygon),
                Err(wall) => wall,
            };
            let corners = [wall, self.surface.edge(wall).next].map(|it| self.surface.corner(it));
            let cut = corners.into_iter().filter(|it| it.at.is_near_line(from.at, to, SLACK));
            let ahead = cut.filter(|it| left(it.at) < left(at.at)).min_by_key(|it| left(it.at));
            at = ahead.ok_or(wall)?;
        }
    }

    /// Whether the straight line from one site to another stays on the surface.
    #[inline]
    pub fn joins(self, from: Site, to: Site) -> bool {
        self.trace(from, to.at, |_| true).is_ok_and(|end| self.shares(to, end))
    }

    /// The site `distance` along the straight walk from `from` to `to`, with 16 fractional bits. It
    /// lies within 2 lattice units of the line. `None` if the walk leaves the surface before that.
    pub fn along(self, from: Site, to: Site, distance: u64) -> Option<Site> {
        let length = (to.at - from.at).length();
        // A sliver may hold no point of the lattice, so it may take a little more.
        for more in (16 - FRACTION..40).map(|it| (1 << it) - (1 << (16 - FRACTION))) {
            if distance.saturating_add(more) >= length {
                break;
            }
            let point = from.at.towards(to.at, share((distance + more) as i64, length as i64));
            let mut found = None;
            let end = self.walk_to(from, to, |Passage { polygon, .. }| {
                found = self.surface.site_beside(polygon, point);
                found.is_none()
            });
            if found.is_some() || end.is_err() {
                return found;
            }
        }
        Some(to)
    }
}
