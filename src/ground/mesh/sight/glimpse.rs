//! Whether an eye sees any part of a door or an obstacle.
//!
//! It looks at points along the sides, at a few heights, the nearest first. What hid one point usually
//! hides the next, so that is tried before the whole level is. This only saves time: the answer is
//! whether any of the points is seen.

use super::MeshEye;
use crate::ground::mesh::level::Viewpoint;
use crate::ground::mesh::occluders::{Contact, Ray, Triangle};
use crate::ground::mesh::point::{Flat, NO_POLYGON, Offset, Site, WHOLE, share};
use crate::ground::mesh::prism::{CLEARANCE, Margin, Prism, crossing, encloses};

/// Points along a side lie a sixteenth of a character's height apart, but there are so many gaps at
/// least and at most.
const GAPS: (i64, i64) = (4, 32);

/// A height at which a volume is looked at.
#[derive(Clone, Copy)]
struct Row {
    height: i32,
    /// The square of how far the eye sees there, seen from above.
    square_reach: i64,
    /// Whether the eye looks down on it, so that the far sides show too.
    is_top: bool,
}

/// One side of a volume's outline.
#[derive(Clone, Copy)]
struct Side {
    ends: [Flat; 2],
    /// A little within. The eye must reach this, or it would see a door through the wall that the door
    /// is flush with.
    inner: [Flat; 2],
    /// A little without. Other volumes count up to this, so that two which are flush hide neither.
    outer: [Flat; 2],
}

impl Side {
    fn new(prism: &Prism, nth: usize) -> Self {
        let both = [nth, (nth + 1) % prism.outline.len()];
        let (ends, outer) =
            (both.map(|it| prism.outline[it]), both.map(|it| prism.ring(Margin::Search)[it]));
        let inner = [0, 1].map(|it| {
            let inwards = ends[it] - outer[it];
            ends[it].moved(inwards.x.into(), inwards.y.into())
        });
        Self { ends, inner, outer }
    }
}

fn along([a, b]: [Flat; 2], share: u64) -> Flat {
    a.towards(b, share)
}

fn aloft(at: Flat, height: i32) -> Viewpoint {
    Viewpoint::above(Site { at, height, polygon: NO_POLYGON }, 0)
}

pub(super) struct Glimpse<'a> {
    eye: &'a MeshEye<'a>,
    /// What has last been in the way.
    triangles: [Option<&'a Triangle>; 2],
    screen: Option<&'a Prism>,
}

impl<'a> Glimpse<'a> {
    pub fn new(eye: &'a MeshEye<'a>) -> Self {
        Self { eye, triangles: [None; 2], screen: None }
    }

    pub fn catches(&mut self, prism: &Prism) -> bool {
        let (level, from) = (self.eye.level, self.eye.from);
        let (body, feet) = (level.body_height(), from.foot.height);
        let gap = prism.extent.nearest(from.foot.at) - from.foot.at;
        if gap.dot(gap) as u64 > self.eye.looker.square_range {
            return false;
        }
        let Some((low, high)) = prism.heights else {
            // It stands on every floor.
            let floors = level.surface().under(prism.extent.middle());
            let mut others = floors.filter(|it| it.height.abs_diff(feet) > body as u32 / 4);
            return self.catches_at(prism, from.height, 0, false)
                || level.sees_past_its_border()
                    && others.any(|it| {
                        self.catches_at(prism, level.head(it, None).height, it.height - feet, false)
                    });
        };
        let inset = (CLEARANCE as i32).min((high - low) / 2);
        let (top, rise) = (high - inset, feet.clamp(low, high) - feet);
        let (nearest, foot) =
            (from.height.clamp(low + inset, top), low.saturating_add(body / 4).min(top));
        let is_above = from.height > high;
        // With no occluders, or only walls, its foot shows only if what is above that does.
        let has_ceilings = level.sees_past_its_border() && !level.mesh.occluders.has_endless();
        self.catches_at(prism, nearest, rise, is_above)
            || top != nearest && self.catches_at(prism, top, rise, false)
            || has_ceilings
                && foot != nearest
                && foot != top
                && self.catches_at(prism, foot, rise, false)
    }

    /// `rise` is how far the volume lies above or below the eye's feet.
    fn catches_at(&mut self, prism: &Prism, height: i32, rise: i32, is_top: bool) -> bool {
        let Some(square) = self.eye.looker.square_range.checked_sub(i64::from(rise).pow(2) as u64)
        else {
            return false;
        };
        let row = Row { height, square_reach: square.min(i64::MAX as u64) as i64, is_top };
        let at = self.eye.from.foot.at;
        let is_over = prism.extent.holds(at) && encloses(&prism.outline, at);
        if is_over && self.reaches(prism, [at; 2], height) {
            return true;
        }
        let shows = |it: &Side| {
            row.is_top || is_over || (it.ends[1] - it.ends[0]).cross(at - it.ends[0]) <= 0
        };
        let sides = (0..prism.outline.len()).map(|nth| Side::new(prism, nth)).filter(shows);
        sides.clone().any(|side| self.catches_nearest(prism, side, row))
            || sides.clone().any(|side| self.catches_along(prism, side, row))
    }

    /// Looks at the nearest point of a side, and at the one straight ahead.
    fn catches_nearest(&mut self, prism: &Prism, side: Side, row: Row) -> bool {
        let (at, [a, b], (x, y)) = (self.eye.from.foot.at, side.ends, self.eye.looker.cone.facing);
        let ahead =
            ((x, y) != (0, 0)).then(|| at.pushed(Offset { x, y }, row.square_reach.isqrt()));
        let ahead = ahead.and_then(|it| crossing(a, b, at, it)).map(|it| it.0);
        [share((at - a).dot(b - a), (b - a).dot(b - a))].into_iter().chain(ahead).any(|share| {
            let point = along(side.ends, share);
            (point - at).dot(point - at) <= row.square_reach
                && self.eye.faces(point)
                && self.reaches(
                    prism,
                    [along(side.inner, share), along(side.outer, share)],
                    row.height,
                )
        })
    }

    /// Looks along the part of a side that is in range.
    fn catches_along(&mut self, prism: &Prism, side: Side, row: Row) -> bool {
        let (from, [a, b]) = (self.eye.from, side.ends);
        let (way, length) = (b - a, (b - a).span().max(1));
        let (middle, aside) =
            (way.dot(from.foot.at - a) / length, way.cross(from.foot.at - a) / length);
        let Some(half) = row.square_reach.saturating_sub(aside.saturating_pow(2)).checked_isqrt()
        else {
            return false;
        };
        let (first, last) = (share(middle - half, length), share(middle + half, length));
        if last == 0 || first == WHOLE {
            return false;
        }
        let (start, end) = (along(side.inner, first), along(side.inner, last));
        let gaps = ((end - start).span() * 16 / i64::from(self.eye.level.body_height()).max(1))
            .clamp(GAPS.0, GAPS.1);
        // Whole steps keep the points on one line, so a triangle that hides both ends hides them all.
        let step = [(end - start).x, (end - start).y].map(|it| i64::from(it) / gaps);
        let inner = |nth: i64| start.moved(step[0] * nth, step[1] * nth);
        let ray = |nth| Ray::new(from.vertex(), aloft(inner(nth), row.height).vertex());
        let hides_all =
            |it: &&Triangle| [0, gaps].iter().all(|&nth| ray(nth).contact(it) == Contact::Pierces);
        if self.triangles.iter().flatten().any(hides_all) {
            return false;
        }
        (0..=gaps).any(|nth| {
            let share = first + (last - first) / gaps as u64 * nth as u64;
            self.eye.faces(inner(nth))
                && self.reaches(prism, [inner(nth), along(side.outer, share)], row.height)
        })
    }

    /// Whether sight gets to a point of a volume, which is given a little within it and a little without.
    fn reaches(&mut self, prism: &Prism, [inner, outer]: [Flat; 2], height: i32) -> bool {
        let (level, from, outer) = (self.eye.level, self.eye.from, aloft(outer, height));
        let hides = |it: &&Prism| level.stops(it, from, outer) && *it != prism;
        if self.screen.as_ref().is_some_and(hides)
            || !self.passes_level(prism, aloft(inner, height))
        {
            return false;
        }
        let screen = self.eye.screens_before(outer.foot.at).find(hides);
        self.screen = screen.or(self.screen);
        screen.is_none()
    }

    fn passes_level(&mut self, prism: &Prism, to: Viewpoint) -> bool {
        let (level, from) = (self.eye.level, self.eye.from);
        if !level.sees_past_its_border() {
            let surface = level.surface();
            let end = level
                .settle(from.foot)
                .and_then(|it| surface.whole().trace(it, to.foot.at, |_| true).ok());
            return end.is_some_and(|it| prism.stands_on(surface, it));
        }
        let ray = Ray::new(from.vertex(), to.vertex());
        if self.triangles.iter().flatten().any(|it| ray.contact(it) == Contact::Pierces) {
            return false;
        }
        level.passes_occluders(from, to).unwrap_or_else(|triangle| {
            self.triangles = [Some(triangle), self.triangles[0]];
            false
        })
    }
}
