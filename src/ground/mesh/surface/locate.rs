//! Finding the place on the surface that a point in space stands for.

use super::{Edge, Surface};
use crate::ground::mesh::point::{Extent, Flat, Site, Vertex};

/// The points of the lattice round one, nearest first.
const AROUND: [(i64, i64); 9] =
    [(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

/// How far `point` is from standing on `site`. A floor below it counts as near, and one above as
/// fairly near, since a mesh follows the ground only roughly.
#[inline]
fn gap(point: Vertex, site: Site) -> i64 {
    let drop = i64::from(point.height) - i64::from(site.height);
    (site.at - point.at).span() + if drop > 0 { drop / 4 } else { -drop / 2 }
}

impl Surface {
    /// Whether there is such a polygon, and it holds `point`, seen from above. Its border counts.
    #[inline]
    pub fn holds(&self, id: u32, point: Flat) -> bool {
        let ring = self.ring(id);
        let Some(mut last) = ring.last().map(|it| it.at - point) else { return false };
        let mut signs = 0;
        for edge in ring {
            signs |= last.cross(edge.at - point);
            last = edge.at - point;
        }
        signs >= 0
    }

    /// The site of a polygon at a point that it holds. Heights go by a fan from its first corner.
    #[inline]
    pub fn site_in(&self, polygon: u32, at: Flat) -> Site {
        let ring = self.ring(polygon);
        let height = if self.face(polygon).is_level { ring[0].height } else { slope(ring, at) };
        Site { at, height, polygon }
    }

    /// Whether a site's polygon still holds it.
    #[inline]
    pub fn bears(&self, site: Site) -> bool {
        self.holds(site.polygon, site.at) && self.site_in(site.polygon, site.at) == site
    }

    /// A site of the polygon at `point` or right beside it, if there is one.
    pub fn site_beside(&self, polygon: u32, point: Flat) -> Option<Site> {
        let is_near = |edge| {
            let (a, b) = self.ends(edge);
            let side = b - a;
            side.cross(point - a) >= -(i64::from(side.x.abs()) + i64::from(side.y.abs()))
        };
        self.edges_of(polygon).all(is_near).then_some(())?;
        let mut near = AROUND.iter().map(|&(x, y)| point.moved(x, y));
        near.find(|&it| self.holds(polygon, it)).map(|it| self.site_in(polygon, it))
    }

    /// The site of a polygon that is nearest to `point`, seen from above.
    pub fn nearest_in(&self, polygon: u32, point: Flat) -> Site {
        if self.holds(polygon, point) {
            return self.site_in(polygon, point);
        }
        let square = |it: Flat| (it - point).dot(it - point);
        let facing = self.edges_of(polygon).map(|edge| self.ends(edge));
        let feet = facing.filter(|&(a, b)| (b - a).cross(point - a) < 0);
        let foot = feet.map(|(a, b)| point.nearest_on(a, b)).min_by_key(|&it| square(it));
        foot.and_then(|foot| self.site_beside(polygon, foot)).unwrap_or_else(|| {
            let corner = self.edges_of(polygon).min_by_key(|&it| square(self.edge(it).at));
            corner.map(|it| self.corner(it)).unwrap_or_default()
        })
    }

    /// The point `distance` from a site towards the middle of its polygon.
    pub fn inward(&self, site: Site, distance: i64) -> Flat {
        let ring = self.ring(site.polygon);
        let ways = ring.iter().map(|it| it.at - site.at);
        let (x, y) = ways.fold((0, 0), |(x, y), it| (x + i64::from(it.x), y + i64::from(it.y)));
        let count = ring.len().max(1) as i64;
        site.at.pushed(site.at.moved(x / count, y / count) - site.at, distance)
    }

    /// The site on each polygon that holds `point`, on every floor.
    pub fn under(&self, point: Flat) -> impl Iterator<Item = Site> {
        let holders = self.cells.at(point).iter().filter(move |&&id| self.holds(id, point));
        holders.map(move |&id| self.site_in(id, point))
    }

    /// The polygons whose boxes meet `extent` and which may themselves, in order.
    pub fn meeting(&self, extent: Extent) -> Vec<u32> {
        let mut all: Vec<u32> = self.cells.meeting(extent).collect();
        all.sort_unstable();
        all.dedup();
        all.retain(|&id| self.extent_of(id).meets(extent) && !self.faces_away(id, extent));
        all
    }

    /// Whether all of a box lies outside one edge of a polygon.
    fn faces_away(&self, id: u32, Extent { min, max }: Extent) -> bool {
        let corners = [min, Flat::new(min.x, max.y), max, Flat::new(max.x, min.y)];
        let mut edges = self.edges_of(id).map(|edge| self.ends(edge));
        edges.any(|(a, b)| corners.iter().all(|&it| (b - a).cross(it - a) < 0))
    }

    /// The site that `point` is nearest to standing on, within `reach`, of those that it `accepts`.
    #[inline]
    pub fn nearest(
        &self,
        point: Vertex,
        reach: i64,
        accepts: impl Fn(Site) -> bool,
    ) -> Option<Site> {
        let mut best = (reach.saturating_add(1), None);
        for site in self.under(point.at) {
            let gap = gap(point, site);
            if gap < best.0 && accepts(site) {
                best = (gap, Some(site));
                if gap <= 2 {
                    return Some(site);
                }
            }
        }
        self.nearer(point, best, &accepts)
    }

    /// Looks for a site with a smaller gap than `best`, in ever larger boxes.
    #[inline(never)]
    fn nearer(
        &self,
        point: Vertex,
        (limit, under): (i64, Option<Site>),
        accepts: &dyn Fn(Site) -> bool,
    ) -> Option<Site> {
        let (mut best, mut radius) = ((limit, 0, under), self.cells.side() / 4 + 1);
        loop {
            radius = (4 * radius).min(best.0);
            for id in self.cells.meeting(Extent::at(point.at).grown(radius)) {
                if (self.extent_of(id).nearest(point.at) - point.at).span() <= best.0 {
                    let site = self.nearest_in(id, point.at);
                    if (gap(point, site), id) < (best.0, best.1) && accepts(site) {
                        best = (gap(point, site), id, Some(site));
                    }
                }
            }
            if radius >= best.0 || radius >> 32 > 0 {
                return best.2;
            }
        }
    }
}

/// The height at a point of a polygon that is not level.
fn slope(ring: &[Edge], at: Flat) -> i32 {
    let (root, way) = (ring[0], at - ring[0].at);
    for pair in ring[1..].windows(2) {
        let (a, b) = (pair[0].at - root.at, pair[1].at - root.at);
        let (area, of_a, of_b) = (a.cross(b), way.cross(b), a.cross(way));
        if area > 0 && of_a >= 0 && of_b >= 0 && of_a <= area - of_b {
            // A straight corner on the fan's first or last side keeps its own height.
            if let Some(corner) = ring.iter().find(|it| it.at == at) {
                return corner.height;
            }
            let shift = area.ilog2().saturating_sub(29);
            let rise =
                |it: Edge, weight: i64| i64::from(it.height - root.height) * (weight >> shift);
            let sum = rise(pair[0], of_a) + rise(pair[1], of_b);
            return root.height + (sum / (area >> shift)) as i32;
        }
    }
    root.height
}
