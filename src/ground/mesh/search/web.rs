//! All of a route's search but its frontier, and how its nodes are numbered.
//!
//! The graph's posts come first, then the seeds, and then the extras. Each is a node once for each
//! set of keys. The offers that wait have zones of their own, after those.

use super::View;
use super::estimate::Estimate;
use super::extras::{Extra, Extras, Lists, Use};
use crate::ground::mesh::graph::Graph;
use crate::ground::mesh::point::{Extent, Site};
use crate::search::Arrival;
use crate::search::frontier::{Block, Frontier, Way};

/// A node's `via` is a side, or this plus the slot of the link by which it was reached.
pub(super) const BY_LINK: u32 = 4;
/// Offers, and nodes with keys, come in blocks of 2 to the power of this.
const BLOCK: u32 = 8;
/// Past so many blocks of offers, they are priced at once.
const OFFER_BLOCKS: u32 = 1024;

/// How a route is searched for.
#[derive(Clone, Copy, Default)]
pub(super) struct Manner {
    pub arrival: Arrival,
    /// The factor on estimates, with 16 fractional bits. With none, it spreads evenly, to no goal.
    pub weight: u64,
    /// It takes no way that costs this much.
    pub limit: u64,
}

/// A node that is being expanded.
#[derive(Clone, Copy)]
pub(super) struct Here {
    pub node: u32,
    pub site: Site,
    pub cost: u64,
    pub keys: u8,
}

/// What is known of a straight walk.
#[derive(Clone, Copy)]
pub(super) enum Walk {
    Unsure,
    /// It stays on the surface.
    Seen,
    /// And its ground costs this.
    Priced(u64),
}

/// A walk that is yet to be priced.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub here: Here,
    pub to: u32,
    pub via: u32,
    pub least: u64,
    pub to_go: u64,
    pub walk: Walk,
}

#[derive(Default)]
pub(super) struct Web {
    /// Where a path may begin, and what getting there costs.
    pub seeds: Vec<(Site, u64)>,
    pub extras: Extras,
    pub manner: Manner,
    pub estimate: Estimate,
    /// Where the cheapest path so far ends.
    pub end: Site,
    /// If it spreads evenly: the nodes that have been expanded, by post, and those of its own.
    pub visits: Lists,
    pub own_visits: Vec<(Site, u32)>,
    /// Whether every cheapest path is taut, as it is without prices.
    pub is_taut: bool,
    /// Whether any post of the graph has been expanded.
    pub has_left: bool,
    /// How many numbers the graph takes.
    pub posts: u32,
    /// Working memory.
    pub doors: Vec<Extent>,
    pub mates: Vec<u32>,
    offers: Vec<Offer>,
    /// The parts of the graph from which a goal can be reached, unless any may do.
    parts: Vec<u32>,
    is_any_part: bool,
    shift: u32,
    zones: u32,
}

impl Web {
    /// Gets ready for a search with the seeds and the extras that it has.
    #[inline]
    pub fn begin(&mut self, view: &View<'_>, manner: Manner, frontier: &mut Frontier<()>) {
        let (graph, Manner { arrival, weight, .. }) = (view.outlook.graph, manner);
        (self.manner, self.posts) = (manner, graph.posts.len() as u32);
        (self.is_taut, self.has_left) = (view.is_even(), false);
        self.estimate = Estimate::new(view, &self.extras, arrival.within, weight);
        self.is_any_part = weight == 0 || self.extras.has_bends || arrival.within > 0;
        self.parts.clear();
        for extra in self.extras.all.iter().filter(|it| it.usage == Use::Goal && !self.is_any_part)
        {
            for part in
                self.extras.seen[extra.seen.clone()].iter().map(|&id| graph.parts[id as usize])
            {
                if !self.parts.contains(&part) {
                    self.parts.push(part);
                }
            }
        }
        if weight == 0 {
            self.visits.clear(graph.posts.len());
            self.own_visits.clear();
        }
        self.offers.clear();
        self.shift = if view.memory.key_state.wanted.is_empty() { 31 } else { BLOCK };
        self.zones = (self.count() >> self.shift) + 1;
        frontier.reset(self.zones + OFFER_BLOCKS);
    }

    #[inline]
    fn count(&self) -> u32 {
        self.first_extra() + self.extras.all.len() as u32
    }

    #[inline]
    pub fn first_extra(&self) -> u32 {
        self.posts + self.seeds.len() as u32
    }

    #[inline]
    pub fn extra(&self, id: u32) -> Option<&Extra> {
        self.extras.all.get(id.checked_sub(self.first_extra())? as usize)
    }

    /// A post's zone, and its place in a block of that.
    #[inline(always)]
    pub fn split(&self, id: u32) -> (u32, usize) {
        (id >> self.shift, (id & ((1 << self.shift) - 1)) as usize)
    }

    #[inline(always)]
    pub fn place(&self, frontier: &mut Frontier<()>, id: u32, keys: u8) -> (Block<()>, usize) {
        let ((zone, place), len) = (self.split(id), self.count().min(1 << self.shift) as usize);
        (frontier.block(zone, (), keys, len), place)
    }

    /// The post of a node, and the keys with which it is reached.
    #[inline(always)]
    pub fn name(&self, frontier: &Frontier<()>, node: u32) -> (u32, u8) {
        let (block, place) = frontier.locate(node);
        (block.zone << self.shift | place as u32, block.keys)
    }

    #[inline]
    pub fn site(&self, graph: &Graph, id: u32) -> Site {
        match id.checked_sub(self.posts).map(|it| it as usize) {
            None => graph.posts[id as usize].site,
            Some(nth) if nth < self.seeds.len() => self.seeds[nth].0,
            Some(nth) => self.extras.all[nth - self.seeds.len()].post.site,
        }
    }

    /// Lets an offer wait for its turn, if there is room.
    pub fn put_off(&mut self, frontier: &mut Frontier<()>, offer: Offer) -> bool {
        let nth = self.offers.len();
        let has_room = nth >> BLOCK < OFFER_BLOCKS as usize;
        if has_room {
            let block = frontier.block(self.zones + (nth >> BLOCK) as u32, (), 0, 1 << BLOCK);
            let way = Way::after(offer.here.node, offer.here.cost + offer.least);
            frontier.push(&block, nth % (1 << BLOCK), way, offer.to_go);
            self.offers.push(offer);
        }
        has_room
    }

    /// The offer that a node stands for, if it does.
    #[inline(always)]
    pub fn offer_at(&self, frontier: &Frontier<()>, node: u32) -> Option<Offer> {
        let (block, place) = frontier.locate(node);
        Some(self.offers[(block.zone.checked_sub(self.zones)? as usize) << BLOCK | place])
    }

    #[inline(always)]
    pub fn note_visit(&mut self, id: u32, here: Here) {
        self.has_left |= id < self.posts;
        match id < self.posts {
            _ if self.manner.weight > 0 => {}
            true => _ = self.visits.push(id, here.node),
            false => self.own_visits.push((here.site, here.node)),
        }
    }

    /// Whether a goal may be reached from this part of the graph.
    #[inline]
    pub fn may_lead_on(&self, part: u32) -> bool {
        self.is_any_part || self.parts.contains(&part)
    }

    /// The parts of the graph that a taut path from a site can enter.
    pub fn parts_in_sight(&mut self, view: &mut View<'_>, site: Site) -> Vec<u32> {
        let (graph, sight) = (view.outlook.graph, &mut self.extras.sight);
        graph.look(view.outlook.level, site, sight);
        view.memory.work += sight.work();
        let mut parts: Vec<u32> = sight.posts.iter().map(|&id| graph.parts[id as usize]).collect();
        parts.sort_unstable();
        parts.dedup();
        parts
    }
}
