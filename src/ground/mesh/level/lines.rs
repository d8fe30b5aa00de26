//! Lines of sight through a level: past its occluders, or along its surface if it has none.

use super::Navmesh;
use crate::ground::mesh::occluders::{Contact, Ray, Triangle};
use crate::ground::mesh::point::{Flat, NO_POLYGON, REACH, Site, Vertex, part_of};
use crate::ground::mesh::prism::{Margin, Prism, crossing, encloses, sides};

/// By how many lattice units a line that only touches the level is moved, to see if it can pass.
const NUDGE: i32 = 4;
/// Two of these lead away from any wall, and none along a usual one.
const NUDGES: [(i64, i64); 5] = [(0, 0), (4, 1), (-1, 4), (-4, -1), (1, -4)];

/// One end of a line of sight.
#[derive(Clone, Copy)]
pub(crate) struct Viewpoint {
    /// The ground that it is above.
    pub foot: Site,
    pub height: i32,
}

impl Viewpoint {
    #[inline]
    pub fn above(foot: Site, by: i32) -> Self {
        Self { foot, height: foot.height.saturating_add(by).clamp(-REACH, REACH - NUDGE) }
    }

    #[inline]
    pub fn vertex(self) -> Vertex {
        Vertex { at: self.foot.at, height: self.height }
    }

    fn is_in(self, prism: &Prism) -> bool {
        prism.heights.is_none_or(|(low, high)| (low..=high).contains(&self.height))
            && encloses(&prism.outline, self.foot.at)
    }
}

impl Navmesh {
    /// Whether sight can pass where a straight walk cannot.
    #[inline]
    pub(crate) fn sees_past_its_border(&self) -> bool {
        !self.mesh.occluders.is_empty()
    }

    /// The eye of a character at a site, or the point at which it is seen. By default that is at 0.8
    /// of its height.
    #[inline]
    pub(crate) fn head(&self, foot: Site, height: Option<i32>) -> Viewpoint {
        Viewpoint::above(
            foot,
            height.unwrap_or_else(|| self.body_height() - self.body_height() / 5),
        )
    }

    /// The point at which a thing on the ground is seen. It is clear of what the mesh smooths over.
    #[inline]
    pub(crate) fn knee(&self, foot: Site) -> Viewpoint {
        Viewpoint::above(foot, self.body_height() / 4)
    }

    /// A point in space, over the floor that is next below it. A floor may lie a little too high.
    pub(crate) fn viewpoint(&self, point: Vertex) -> Viewpoint {
        let highest = point.height.saturating_add(self.body_height() / 4);
        let below = self.surface().under(point.at).filter(|it| it.height <= highest);
        let foot = below.max_by_key(|it| (it.height, it.polygon)).unwrap_or_else(|| {
            // Sight that follows the surface must begin on it.
            if self.sees_past_its_border() { point.on(NO_POLYGON) } else { self.snap(point) }
        });
        Viewpoint { foot, height: point.height.min(REACH - NUDGE) }
    }

    /// Whether the level alone, with every door open, lets those at two sites see each other.
    pub(crate) fn is_in_sight(&self, a: Site, b: Site) -> bool {
        self.is_clear(self.head(a, None), self.head(b, None))
    }

    /// Whether nothing of the level itself is between two points.
    #[inline]
    pub(crate) fn is_clear(&self, a: Viewpoint, b: Viewpoint) -> bool {
        if self.sees_past_its_border() {
            return self.passes_occluders(a, b).unwrap_or(false);
        }
        let joins = |(a, b)| self.surface().whole().joins(a, b);
        self.settle(a.foot).zip(self.settle(b.foot)).is_some_and(joins)
    }

    /// The error is a triangle that the line pierces.
    #[inline]
    pub(crate) fn passes_occluders(&self, a: Viewpoint, b: Viewpoint) -> Result<bool, &Triangle> {
        let contact = self.mesh.occluders.cast(&Ray::new(a.vertex(), b.vertex()))?;
        Ok(contact == Contact::None || self.passes_beside(a, b))
    }

    /// Whether a line right beside this one touches nothing. So sight grazes a corner and runs along a
    /// wall as a walk does, but passes no seam, and no wall against which someone stands.
    #[inline(never)]
    fn passes_beside(&self, a: Viewpoint, b: Viewpoint) -> bool {
        let [starts, ends] = [a, b].map(|it| self.beside(it));
        let is_free = |from, to| self.mesh.occluders.cast(&Ray::new(from, to)) == Ok(Contact::None);
        starts.iter().flatten().any(|&from| ends.iter().flatten().any(|&to| is_free(from, to)))
    }

    /// Points a little above this one, to which its foot could step.
    fn beside(&self, point: Viewpoint) -> [Option<Vertex>; NUDGES.len() + 1] {
        let (surface, foot, at) = (self.surface(), self.settle(point.foot), point.foot.at);
        let mut points = [at; NUDGES.len() + 1];
        points.iter_mut().zip(NUDGES).for_each(|(it, (x, y))| *it = at.moved(x, y));
        if let Some(foot) = foot {
            // In a sharp corner, only this one leads away from both walls.
            points[NUDGES.len()] = surface.inward(foot, (8 * NUDGE).into());
        }
        let is_reached =
            |to: Flat| foot.is_none_or(|it| surface.whole().trace(it, to, |_| true).is_ok());
        points.map(|at| is_reached(at).then_some(Vertex { at, height: point.height + NUDGE }))
    }

    /// Whether a shut door or an obstacle is between two points. It does not hide those within it.
    #[inline]
    pub(crate) fn hides(&self, prism: &Prism, a: Viewpoint, b: Viewpoint) -> bool {
        self.stops(prism, a, b) && !b.is_in(prism)
    }

    /// Whether a line from `a` to `b` enters one. Those within it can look out.
    pub(crate) fn stops(&self, prism: &Prism, a: Viewpoint, b: Viewpoint) -> bool {
        let (from, to) = (a.foot.at, b.foot.at);
        let stretch = match self.sees_past_its_border() {
            true => prism.stretch(from, to, Margin::Walk),
            false => self
                .settle(a.foot)
                .and_then(|it| prism.met(self.surface(), it, b.foot, Margin::Walk)),
        };
        let Some(stretch) = stretch else { return false };
        let (mut low, high) = prism.heights.unwrap_or((i32::MIN, i32::MAX));
        if !self.sees_past_its_border() {
            // Sight that follows the surface goes over a hill, and not under the door on top of it.
            low = i32::MIN;
        }
        let height = |share| a.height + part_of((b.height - a.height).into(), share) as i32;
        let (first, last) = (height(stretch.enter), height(stretch.leave));
        // One who stands in its margin can still look away from it.
        let only_grazes = || {
            [from, to].into_iter().all(|it| !encloses(&prism.outline, it))
                && [from, to].into_iter().any(|it| prism.covers(it, Margin::Walk))
                && sides(&prism.outline).all(|(c, d)| crossing(from, to, c, d).is_none())
        };
        first.min(last) < high && first.max(last) >= low && !a.is_in(prism) && !only_grazes()
    }

    /// The site that a point stands for. One that is too far off stays as it is, on no polygon.
    #[inline]
    pub(crate) fn snap(&self, point: Vertex) -> Site {
        match self.surface().nearest(point, self.snap_distance(), |_| true) {
            Some(site) if site.at != point.at && self.sees_past_its_border() => {
                self.on_same_side(point, site)
            }
            site => site.unwrap_or(point.on(NO_POLYGON)),
        }
    }

    /// The `nearest` site to a point, unless that is behind a wall and another in reach is not.
    #[inline(never)]
    fn on_same_side(&self, point: Vertex, nearest: Site) -> Site {
        let is_open = |site: Site| {
            let foot = Site { height: point.height.max(site.height), ..point.on(NO_POLYGON) };
            self.is_clear(self.knee(foot), self.head(site, None))
        };
        if is_open(nearest) {
            return nearest;
        }
        self.surface().nearest(point, self.snap_distance(), is_open).unwrap_or(nearest)
    }
}
