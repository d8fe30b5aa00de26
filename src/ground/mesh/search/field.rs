//! What it costs to get from one site to any other, up to a limit.

use super::route::Route;
use super::view::is_clear;
use super::web::Manner;
use super::{Leg, Scope, View};
use crate::base::cost::Price;
use crate::ground::mesh::point::{Extent, FRACTION, Site};
use crate::search::frontier::Outcome;

/// The cheapest ways to every post in range. Any other site is one straight walk from one of those.
#[derive(Default)]
pub(crate) struct Field {
    route: Route,
    from: Site,
    pub expansions: u64,
}

impl Route {
    /// After an even spread: the cost of the cheapest way to a clear site, and its last node.
    pub(super) fn way_to(&mut self, view: &mut View<'_>, site: Site) -> Option<(u64, u32)> {
        let (Self { frontier, web, .. }, graph) = (self, view.outlook.graph);
        let lowest = view.least_price();
        let least = |from: Site, node: u32| {
            frontier.slot(node).cost + lowest.times((site.at - from.at).length())
        };
        let mut lasts: Vec<_> =
            web.own_visits.iter().map(|&(from, node)| (least(from, node), node, false)).collect();
        graph.look(view.outlook.level, site, &mut web.extras.sight);
        view.memory.work += web.extras.sight.work();
        for &id in &web.extras.sight.posts {
            let from = graph.posts[id as usize].site;
            lasts.extend(web.visits.of(id).map(|node| (least(from, node), node, true)));
        }
        lasts.sort_unstable_by_key(|it| (it.0, web.name(frontier, it.1)));
        let mut best = (web.manner.limit, None);
        for (least, node, is_seen) in lasts {
            if least >= best.0 {
                break;
            }
            let (id, keys) = web.name(frontier, node);
            let from = web.site(graph, id);
            view.memory.key_state.fetched = view.keys_after(from, keys);
            let cost = match is_seen {
                true => view.line(from, site, Scope::Heeded).ok(),
                false => view.clear_line(from, site, Scope::Heeded),
            };
            let cost = cost.map(|it| frontier.slot(node).cost + it).filter(|&it| it < best.0);
            best = cost.map_or(best, |cost| (cost, Some(node)));
        }
        best.1.map(|node| (best.0, node))
    }
}

impl Field {
    /// Finds the ways from `from` that cost at most `limit`. The other calls need the same view, or
    /// one that is resumed on its memory.
    pub fn spread(&mut self, view: &mut View<'_>, from: Site, limit: u64) {
        let (graph, web) = (view.outlook.graph, &mut self.route.web);
        (self.from, self.expansions) = (from, 0);
        view.heed_nothing();
        view.memory.key_state.found.extend(view.outlook.level.keys_at(from));
        view.seeds(from, &mut web.seeds);
        web.extras.clear(graph);
        let attracts = view.outlook.taste.is_some_and(|it| it.attraction > 0);
        let rate = graph.tariff.rate.min(if attracts { Price::MIN.0.into() } else { u64::MAX });
        let reach = (limit.min(1 << 46) << FRACTION).checked_div(rate).unwrap_or(1 << 46);
        view.heed_all(&mut web.extras, Extent::at(from.at).grown(reach as i64));
        loop {
            let mut budget = u64::MAX;
            self.route.start(view, Manner { limit: limit.saturating_add(1), ..Manner::default() });
            let outcome = self.route.run(view, &mut budget);
            debug_assert!(matches!(outcome, Outcome::Exhausted));
            self.expansions += u64::MAX - budget;
            if !view.memory.key_state.want_missed() {
                break;
            }
        }
    }

    /// What it costs to reach a site, if that is in range.
    pub fn cost(&mut self, view: &mut View<'_>, site: Site) -> Option<u64> {
        self.way(view, site).map(|it| it.0)
    }

    /// The same, filling `legs` with the way.
    pub fn path(&mut self, view: &mut View<'_>, site: Site, legs: &mut Vec<Leg>) -> Option<u64> {
        let (cost, node) = self.way(view, site)?;
        self.route.trace(view, self.from, node, view.outlook.level.settle(site)?, legs);
        Some(cost)
    }

    fn way(&mut self, view: &mut View<'_>, site: Site) -> Option<(u64, u32)> {
        let site = view.outlook.level.settle(site).filter(|&it| is_clear(&view.outlook, it))?;
        self.route.way_to(view, site)
    }

    /// Each site at which a way in range begins or may bend, with the cost of getting there.
    pub fn posts(&self, view: &View<'_>) -> Vec<(Site, u64)> {
        let (Route { frontier, web, .. }, graph) = (&self.route, view.outlook.graph);
        let of_graph = graph
            .ids()
            .filter_map(|id| Some((graph.posts[id as usize].site, web.visits.of(id).last()?)));
        web.own_visits
            .iter()
            .copied()
            .chain(of_graph)
            .map(|(site, node)| (site, frontier.slot(node).cost))
            .collect()
    }
}
