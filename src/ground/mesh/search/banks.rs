//! Posts for one search, on the borders between prices that pass close by its two ends.
//!
//! From dear ground, a cheapest path may make for the bank and run along that. The graph's samples
//! on a long border lie too far apart to show this to a short trip.

use super::View;
use super::extras::{Extras, Use};
use crate::ground::mesh::graph::{Post, Role};
use crate::ground::mesh::point::{Extent, Flat, Site};
use crate::ground::mesh::prism::{CLEARANCE, Margin, sides};
use crate::search::Depth;

/// So many of the nearest borders are tried for each end.
const BORDERS: usize = 6;
/// In exact mode a border counts as long if the trip is at most so many times as long.
const EXACT: i64 = 8;

impl View<'_> {
    /// Adds those of `start`, and of the goal among the extras that is nearest to it.
    #[inline(never)]
    pub(super) fn add_banks(&mut self, extras: &mut Extras, start: Site, depth: Depth) {
        let goals = extras.all.iter().filter_map(|it| self.outlook.settle(it.post.site));
        let Some(goal) = goals.min_by_key(|it| (it.at - start.at).span()) else { return };
        let trip = (goal.at - start.at).span();
        let shortest = if depth == Depth::Exact { trip / EXACT } else { trip };
        for (end, other) in [(start, goal), (goal, start)] {
            for border in self.borders_near(end, trip, shortest) {
                if let Some(site) = self.bank(end, other.at, border) {
                    extras.add(self, Post::free(site, Role::Sample(u32::MAX)), Use::Bend, true);
                }
            }
        }
    }

    /// Adds the nearest points to a goal on the cheaper side of the borders that its range may lie
    /// just beyond. A path into range crosses dear ground by the shortest way, from there.
    #[inline(never)]
    pub(super) fn add_feet(&mut self, extras: &mut Extras, goal: Site, within: u32) {
        let (level, footing) = (self.outlook.level, self.outlook.footing());
        let (surface, tariff) = (level.surface(), &self.outlook.graph.tariff);
        let (extent, mut feet) = (Extent::at(goal.at).grown(2 * i64::from(within)), Vec::new());
        for polygon in tariff.is_patchy.then(|| surface.meeting(extent)).into_iter().flatten() {
            let price = |polygon| tariff.polygon_price(surface, polygon);
            let is_bank = |&edge: &u32| {
                footing.across(edge).is_some() && price(surface.neighbour(edge)) > price(polygon)
            };
            for (a, b) in surface.edges_of(polygon).filter(is_bank).map(|it| surface.ends(it)) {
                feet.push(surface.nearest_in(
                    polygon,
                    goal.at.nearest_on(a, b).pushed((b - a).left(), CLEARANCE),
                ));
            }
        }
        for (_, area) in level.areas_meeting(extent) {
            let points = sides(area.prism.ring(Margin::Rim)).map(|(a, b)| goal.at.nearest_on(a, b));
            feet.extend(points.flat_map(|at| area.prism.sites_at(surface, at)));
        }
        feet.retain(|it| footing.is_open(it.polygon) && (it.at - goal.at).span() > within.into());
        feet.sort_unstable_by_key(|it| ((it.at - goal.at).length(), *it, it.polygon));
        for site in feet.into_iter().take(BORDERS) {
            extras.add(self, Post::free(site, Role::Sample(u32::MAX)), Use::Bend, true);
        }
    }

    /// The nearest borders within `reach` of a site that are longer than `shortest`, if any ground
    /// is cheaper than its own.
    fn borders_near(&self, site: Site, reach: i64, shortest: i64) -> Vec<(Flat, Flat)> {
        let (level, footing) = (self.outlook.level, self.outlook.footing());
        let (surface, tariff) = (level.surface(), &self.outlook.graph.tariff);
        if tariff.price_at(level, site, Margin::Search).is_none_or(|it| it == tariff.lowest) {
            return Vec::new();
        }
        let price = |edge: u32| tariff.polygon_price(surface, surface.edge(edge).polygon);
        let edges = surface.edges_of(site.polygon);
        let edges =
            edges.filter(|&it| footing.across(it).is_some_and(|twin| price(twin) < price(it)));
        let areas = level.areas_meeting(Extent::at(site.at).grown(reach));
        let outlines = areas.flat_map(|(_, area)| sides(&area.prism.outline));
        let gap = |&(a, b): &(Flat, Flat)| (site.at.nearest_on(a, b) - site.at).span();
        let all = edges.map(|it| surface.ends(it)).chain(outlines);
        let mut all: Vec<_> =
            all.filter(|it| (it.1 - it.0).span() > shortest && gap(it) < reach).collect();
        all.sort_unstable_by_key(|it| (gap(it), *it));
        all.truncate(BORDERS);
        all
    }

    /// Where a path from `end` that runs along a border towards `other` best reaches its cheaper side.
    fn bank(&self, end: Site, other: Flat, (a, b): (Flat, Flat)) -> Option<Site> {
        let (level, tariff) = (self.outlook.level, &self.outlook.graph.tariff);
        let price = |site| tariff.price_at(level, site, Margin::Search).map(|it| i64::from(it.0));
        let (dear, foot) = (price(end)?, end.at.nearest_on(a, b));
        [CLEARANCE, -CLEARANCE].into_iter().find_map(|aside| {
            let beside = |at: Flat| self.walked_to(end, at.pushed((b - a).left(), aside));
            let square = beside(foot)?;
            let cheap = price(square).filter(|&it| it < dear)?;
            // That is at the critical angle of Snell's law.
            let most = (foot - end.at).span() * cheap / (dear.pow(2) - cheap.pow(2)).isqrt();
            let onward = ((b - a).dot(other - foot) / (b - a).span().max(1) / 2).clamp(-most, most);
            beside(foot.pushed(b - a, onward).nearest_on(a, b)).or(Some(square))
        })
    }
}
