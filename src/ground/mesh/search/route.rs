//! A* over the graph's posts and a search's own.

use super::expand::Step;
use super::web::{BY_LINK, Manner, Web};
use super::{Leg, View};
use crate::ground::mesh::point::Site;
use crate::search::frontier::{Frontier, NONE, Outcome, Way};

#[derive(Default)]
pub(super) struct Route {
    pub frontier: Frontier<()>,
    pub web: Web,
    chain: Vec<u32>,
}

impl Route {
    /// Begins anew, from the seeds and with the extras that it has.
    #[inline]
    pub fn start(&mut self, view: &View<'_>, manner: Manner) {
        let Self { frontier, web, .. } = self;
        web.begin(view, manner, frontier);
        for (id, &(_, cost)) in (web.posts..).zip(&web.seeds) {
            let (block, place) = web.place(frontier, id, 0);
            frontier.push(&block, place, Way { cost, parent: NONE, via: 0 }, 0);
        }
    }

    #[inline]
    pub fn run(&mut self, view: &mut View<'_>, budget: &mut u64) -> Outcome {
        self.frontier.run(&mut Step { web: &mut self.web, view }, budget)
    }

    /// Whether a way with no keys fetched has been found to a post.
    pub fn has_reached(&self, id: u32) -> bool {
        let (zone, place) = self.web.split(id);
        self.frontier.has_reached(zone, place..place + 1)
    }

    /// Fills `legs` with the way from `from` through a node to `end`.
    pub fn trace(
        &mut self,
        view: &View<'_>,
        from: Site,
        node: u32,
        end: Site,
        legs: &mut Vec<Leg>,
    ) {
        let (Self { frontier, web, chain }, mut at) = (self, from);
        let has_keys = !view.memory.key_state.wanted.is_empty();
        frontier.trace(node, NONE, chain);
        legs.clear();
        for &node in chain.iter() {
            let ((id, keys), slot) = (web.name(frontier, node), frontier.slot(node));
            let site = web.site(view.outlook.graph, id);
            if let Some(link) = slot.via.checked_sub(BY_LINK) {
                legs.last_mut().into_iter().for_each(Leg::pin);
                legs.push(Leg::by_link(site, link as usize));
            } else if site != at {
                legs.push(Leg::walk(site));
            }
            if slot.parent == NONE || (has_keys && view.keys_after(site, keys) != keys) {
                legs.last_mut().into_iter().for_each(Leg::pin);
            }
            at = site;
        }
        if end != at {
            legs.push(Leg::walk(end));
        }
    }
}
