//! A* over the graph's posts and a search's own.

use super::arrival::end_towards;
use super::extras::{Extras, Lists, Use};
use super::{Leg, Scope, View};
use crate::base::cost::{ONE, Price};
use crate::base::handle::Handle;
use crate::ground::mesh::graph::{Graph, Hop, MARKS, Marks, Met, Node, Post, Role, Side};
use crate::ground::mesh::point::{Extent, FRACTION, Flat, Site};
use crate::rules::Disposition;
use crate::search::Arrival;
use crate::search::frontier::{Block, Frontier, GOAL, NONE, Outcome, Space, Way};

/// A node's `via` is a side, or this plus the slot of the link by which it was reached.
const BY_LINK: u32 = 4;
/// With keys, nodes come in blocks of 2 to the power of this.
const BLOCK: u32 = 8;

/// The lower bound on what is left to go.
#[derive(Default)]
struct Estimate {
    /// No way to a goal from a post whose mark lies outside these costs less than the difference.
    lows: Marks,
    highs: Marks,
    /// Holds the ends of all paths, once it is grown by `slack`.
    goals: Extent,
    slack: u64,
    /// The factors on the landmarks' and on the straight distance, with 16 fractional bits.
    of_marks: u64,
    of_distance: u64,
}

impl Estimate {
    #[inline(always)]
    fn straight(&self, at: Flat) -> u64 {
        ((self.goals.nearest(at) - at).length().saturating_sub(self.slack) * self.of_distance) >> 16
    }

    #[inline(always)]
    fn of(&self, node: &Node) -> u64 {
        let gap = |it: usize| {
            self.lows[it]
                .saturating_sub(node.marks[it])
                .max(node.marks[it].saturating_sub(self.highs[it]))
        };
        let most = (0..MARKS).map(gap).fold(0, i16::max);
        ((most as u64 * self.of_marks) >> 16).max(self.straight(node.at))
    }
}

/// How a route is searched for.
#[derive(Clone, Copy, Default)]
pub(super) struct Manner {
    pub arrival: Arrival,
    /// The factor on estimates, with 16 fractional bits. With none, it spreads evenly, to no goal.
    pub weight: u64,
    /// It takes no way that costs this much.
    pub limit: u64,
}

#[derive(Default)]
pub(super) struct Route {
    pub frontier: Frontier<()>,
    pub web: Web,
}

/// All of a search but its frontier. The graph's posts are numbered first, then the seeds, and then
/// the extras.
#[derive(Default)]
pub(super) struct Web {
    pub seeds: Vec<(Site, u64)>,
    pub extras: Extras,
    pub manner: Manner,
    /// Where the cheapest path so far ends.
    pub end: Site,
    /// By post: the nodes that have been expanded, if it spreads evenly.
    pub visits: Lists,
    pub own_visits: Vec<(Site, u32)>,
    estimate: Estimate,
    /// The parts of the graph from which a goal can be reached, unless any may do.
    parts: Vec<u32>,
    is_any_part: bool,
    /// Whether any post of the graph has been expanded.
    has_left: bool,
    /// Whether every cheapest path is taut, as it is without prices.
    is_taut: bool,
    posts: u32,
    shift: u32,
    chain: Vec<u32>,
    doors: Vec<Extent>,
}

impl Route {
    /// Begins anew, from the seeds and with the extras that it has.
    #[inline]
    pub fn start(&mut self, view: &mut View<'_>, manner: Manner) {
        let (graph, web) = (view.outlook.graph, &mut self.web);
        (web.manner, web.posts) = (manner, graph.posts.len() as u32);
        web.shift = if view.memory.key_state.wanted.is_empty() { 31 } else { BLOCK };
        web.is_taut = graph.tariff.even.is_some() && view.memory.pulls.is_empty();
        web.has_left = false;
        web.aim(view);
        self.frontier.reset((web.count() >> web.shift) + 1);
        if manner.weight == 0 {
            web.visits.clear(graph.posts.len());
            web.own_visits.clear();
        }
        for (id, &(_, cost)) in (web.posts..).zip(&web.seeds) {
            let (block, place) = web.place(&mut self.frontier, id, 0);
            self.frontier.push(&block, place, Way { cost, parent: NONE, via: 0 }, 0);
        }
    }

    #[inline]
    pub fn run(&mut self, view: &mut View<'_>, budget: &mut u64) -> Outcome {
        self.frontier.run(&mut Step { web: &mut self.web, view }, budget)
    }

    /// Whether a way with no keys fetched has been found to a post.
    pub fn has_reached(&self, id: u32) -> bool {
        let place = (id & ((1 << self.web.shift) - 1)) as usize;
        self.frontier.has_reached(id >> self.web.shift, place..place + 1)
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
        let (graph, mut chain) = (view.outlook.graph, std::mem::take(&mut self.web.chain));
        self.frontier.trace(node, NONE, &mut chain);
        legs.clear();
        let (mut at, mut keys) = (from, 0);
        let places = chain.iter().map(|&node| {
            let (id, fetched) = self.web.name(&self.frontier, node);
            (self.web.site(graph, id), fetched, self.frontier.slot(node))
        });
        let last = self.frontier.slot(node);
        for (site, fetched, slot) in
            places.chain([(end, 0, crate::search::frontier::Slot::default())])
        {
            let link = slot.via.checked_sub(BY_LINK);
            if fetched & !keys != 0 || link.is_some() {
                legs.last_mut().into_iter().for_each(Leg::pin);
            }
            match link {
                Some(slot) => legs.push(Leg::by_link(site, slot as usize)),
                None if site != at => legs.push(Leg::walk(site)),
                None => {}
            }
            if slot.parent == NONE {
                legs.last_mut().into_iter().for_each(Leg::pin);
            }
            (at, keys) = (site, fetched);
        }
        // The last walk may need a key that lies where it begins.
        let (id, _) = self.web.name(&self.frontier, node);
        let site = self.web.site(graph, id);
        if last.parent != NONE && id < self.web.posts && graph.posts[id as usize].role == Role::Hub
        {
            legs.iter_mut().rev().take(2).filter(|it| it.to == site).for_each(Leg::pin);
        }
        self.web.chain = chain;
    }
}

impl Web {
    #[inline]
    fn count(&self) -> u32 {
        self.first_extra() + self.extras.all.len() as u32
    }

    #[inline]
    pub fn first_extra(&self) -> u32 {
        self.posts + self.seeds.len() as u32
    }

    #[inline(always)]
    fn place(&self, frontier: &mut Frontier<()>, id: u32, keys: u8) -> (Block<()>, usize) {
        let len = self.count().min(1 << self.shift) as usize;
        (frontier.block(id >> self.shift, (), keys, len), (id & ((1 << self.shift) - 1)) as usize)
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

    /// Whether it is plain without a search that no post leads to a goal.
    pub fn is_cut_off(&self) -> bool {
        !self.is_any_part && !self.has_left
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

    /// The keys in hand on leaving a post that was reached with `keys`.
    #[inline]
    pub fn keys_after(view: &View<'_>, site: Site, keys: u8) -> u8 {
        let (wanted, lying) = (&view.memory.key_state.wanted, view.outlook.level.keys_at(site));
        (0..wanted.len())
            .filter(|&it| lying.contains(&wanted[it]))
            .fold(keys, |keys, it| keys | 1 << it)
    }

    /// Works out the estimates from the posts that the goals see.
    #[inline]
    fn aim(&mut self, view: &View<'_>) {
        let (graph, Manner { arrival, weight, .. }) = (view.outlook.graph, self.manner);
        let (slack, lowest) = (u64::from(arrival.within) << (16 - FRACTION), graph.tariff.lowest);
        let (mut lows, mut highs, mut goals) = ([i16::MAX; MARKS], [i16::MIN; MARKS], None);
        self.parts.clear();
        for extra in self.extras.all.iter().filter(|it| it.usage != Use::Bend) {
            let at = extra.post.site.at;
            goals = Some(goals.unwrap_or(Extent::at(at)).with(at));
            for &id in &self.extras.seen[extra.seen.clone()] {
                let (node, part) = (&graph.nodes[id as usize], graph.parts[id as usize]);
                let cost = lowest.times((at - node.at).length().saturating_sub(slack));
                let cost = (cost >> graph.shift).min(i16::MAX as u64) as i16;
                lows = std::array::from_fn(|it| lows[it].min(node.marks[it].saturating_add(cost)));
                highs = std::array::from_fn(|it| highs[it].max(node.marks[it] - cost));
                if !self.parts.contains(&part) {
                    self.parts.push(part);
                }
            }
        }
        // Attraction lowers prices. A path round an obstacle may take hops that the graph lacks, so
        // the landmarks are then only a good guess.
        let pull = view.outlook.taste.filter(|_| view.memory.pulls.iter().any(|it| it.1 < 0));
        let least = u64::from(lowest.0)
            .saturating_sub(pull.map_or(0, |it| it.attraction))
            .max(Price::MIN.0.into());
        let is_bound = !self.parts.is_empty() && (!self.extras.has_bends || weight > ONE);
        let of_marks =
            if is_bound { (weight * least / u64::from(lowest.0)) << graph.shift } else { 0 };
        let of_distance = (weight * least.min(graph.tariff.rate)) >> 16;
        self.is_any_part = weight == 0 || self.extras.has_bends || arrival.within > 0;
        self.estimate = Estimate {
            lows,
            highs,
            goals: goals.unwrap_or_default(),
            slack,
            of_marks,
            of_distance,
        };
    }
}

/// Whether a search must go by the corners of the door in this slot.
#[inline]
pub(super) fn minds_door(view: &View<'_>, slot: u32) -> bool {
    let outlook = &view.outlook;
    slot == NONE
        || outlook.disposition != Disposition::Optimist
        || outlook
            .level
            .doors
            .at(slot as usize)
            .is_some_and(|(gate, door)| outlook.is_shut(gate, door))
}

struct Step<'s, 'a> {
    web: &'s mut Web,
    view: &'s mut View<'a>,
}

/// The node that is being expanded.
#[derive(Clone, Copy)]
struct Here {
    node: u32,
    site: Site,
    cost: u64,
    keys: u8,
}

impl Space<()> for Step<'_, '_> {
    #[inline(always)]
    fn expand(&mut self, frontier: &mut Frontier<()>, node: u32) -> bool {
        if node == GOAL {
            return true;
        }
        let ((id, keys), slot, graph) =
            (self.web.name(frontier, node), frontier.slot(node), self.view.outlook.graph);
        let mut here = Here { node, site: self.web.site(graph, id), cost: slot.cost, keys };
        if self.web.manner.weight == 0 {
            match id < self.web.posts {
                true => _ = self.web.visits.push(id, node),
                false => self.web.own_visits.push((here.site, node)),
            }
        }
        self.view.memory.key_state.fetched = keys;
        if id >= self.web.posts {
            self.leave_own(frontier, here, id);
            return false;
        }
        self.web.has_left = true;
        if graph.posts[id as usize].role == Role::Hub {
            here.keys = Web::keys_after(self.view, here.site, keys);
            self.view.memory.key_state.fetched = here.keys;
            self.take_links(frontier, here);
        }
        let Node { hops, firsts, .. } = &graph.nodes[id as usize];
        let (firsts, lasts) = hops.split_at(*firsts as usize);
        let (hops, turn) = match slot.via {
            side if self.web.is_taut && side == Side::First as u32 => (lasts, 1),
            side if self.web.is_taut && side == Side::Last as u32 => (firsts, -1),
            _ => (&hops[..], 0),
        };
        let came = match turn {
            0 => Default::default(),
            _ => here.site.at - self.web.site(graph, self.web.name(frontier, slot.parent).0).at,
        };
        let is_personal =
            !(self.view.memory.obstacles.is_empty() && self.view.memory.pulls.is_empty());
        let (mut block, _) = self.web.place(frontier, id, here.keys);
        for &hop in hops {
            let to = &graph.nodes[hop.to as usize];
            if came.cross(to.at - here.site.at) * turn < 0 {
                break;
            }
            if hop.to >> self.web.shift != block.zone {
                block = self.web.place(frontier, hop.to, here.keys).0;
            }
            let (place, mut cost) =
                ((hop.to & ((1 << self.web.shift) - 1)) as usize, here.cost + hop.cost);
            if is_personal || !matches!(hop.doors(), Met::None) || to.door != NONE {
                let may_improve =
                    !self.view.memory.pulls.is_empty() || frontier.improves(&block, place, cost);
                let Some(own) = may_improve.then(|| self.price(here.site, hop)).flatten() else {
                    continue;
                };
                cost = here.cost + own;
            }
            if frontier.improves(&block, place, cost) {
                let to_go = self.web.estimate.of(to);
                if cost + to_go < self.web.manner.limit {
                    frontier.push(
                        &block,
                        place,
                        Way { cost, parent: node, via: hop.arrives_by() },
                        to_go,
                    );
                }
            }
        }
        self.reach_extras(frontier, here, id);
        false
    }
}

impl Step<'_, '_> {
    /// What a hop costs this character, which may be other than it costs its class.
    #[inline(never)]
    fn price(&mut self, from: Site, hop: Hop) -> Option<u64> {
        let (graph, view) = (self.view.outlook.graph, &mut *self.view);
        minds_door(view, graph.nodes[hop.to as usize].door).then_some(())?;
        let to = graph.posts[hop.to as usize].site;
        let extent = Extent::between(from.at, to.at);
        let has_tolls = match hop.doors() {
            Met::None => false,
            Met::One(slot) => minds_door(view, slot as u32),
            Met::Several => true,
        } || view.memory.obstacles.iter().any(|it| it.1.prism.extent.meets(extent));
        let tolls = if has_tolls { view.tolls(from, to, Scope::Heeded).ok()? } else { 0 };
        let is_swayed = view.memory.pulls.iter().any(|it| it.0.extent.meets(extent));
        Some(tolls + if is_swayed { view.ground(from, to, Scope::Heeded)? } else { hop.cost })
    }

    #[inline(never)]
    fn take_links(&mut self, frontier: &mut Frontier<()>, here: Here) {
        let (level, graph) = (self.view.outlook.level, self.view.outlook.graph);
        for (gate, link) in level.links_at(here.site) {
            let Some(to) = graph.hub(level, link.other(here.site)) else { continue };
            let Ok(cost) = self.view.link(gate, link, here.site) else { continue };
            let way = Way {
                cost: here.cost + cost,
                parent: here.node,
                via: BY_LINK + gate.slot() as u32,
            };
            let ((block, place), to_go) = (
                self.web.place(frontier, to, here.keys),
                self.web.estimate.of(&graph.nodes[to as usize]),
            );
            if frontier.improves(&block, place, way.cost)
                && way.cost + to_go < self.web.manner.limit
            {
                frontier.push(&block, place, way, to_go);
            }
        }
    }

    /// Offers the straight walk to a post, which is known to stay on the surface unless `is_unsure`.
    #[inline(always)]
    fn walk_to(
        &mut self,
        frontier: &mut Frontier<()>,
        here: Here,
        id: u32,
        post: &Post,
        to_go: u64,
        is_unsure: bool,
    ) {
        let way = post.site.at - here.site.at;
        if !post.is_taut(-way) {
            return;
        }
        let least = here.cost + self.least_price().times(way.length());
        let (block, place) = self.web.place(frontier, id, here.keys);
        if least + to_go < self.web.manner.limit && frontier.improves(&block, place, least) {
            let cost = match is_unsure {
                true => self.view.clear_line(here.site, post.site, Scope::Heeded),
                false => self.view.line(here.site, post.site, Scope::Heeded).ok(),
            };
            if let Some(cost) = cost.map(|it| here.cost + it)
                && frontier.improves(&block, place, cost)
                && cost + to_go < self.web.manner.limit
            {
                frontier.push(
                    &block,
                    place,
                    Way { cost, parent: here.node, via: post.side(-way) as u32 },
                    to_go,
                );
            }
        }
    }

    #[inline(always)]
    fn least_price(&self) -> Price {
        if self.view.memory.pulls.is_empty() {
            self.view.outlook.graph.tariff.lowest
        } else {
            Price::MIN
        }
    }

    /// Offers the straight walks to some of the graph's posts, which are in sight.
    fn walk_to_posts(&mut self, frontier: &mut Frontier<()>, here: Here, posts: &[u32]) {
        let (outlook, graph) = (self.view.outlook, self.view.outlook.graph);
        let even = graph.tariff.even.filter(|_| self.view.memory.pulls.is_empty());
        // Only the walks that meet these boxes can meet a door that matters.
        self.web.doors.clear();
        if !outlook.has_no_doors() {
            let points = posts.iter().map(|&id| graph.nodes[id as usize].at);
            let extent = points.fold(Extent::at(here.site.at), Extent::with);
            let doors = outlook.level.doors_meeting(None, extent);
            let doors = doors.filter(|it| minds_door(self.view, it.0.slot() as u32)).map(|it| it.1);
            let all = doors.chain(self.view.memory.obstacles.iter().map(|it| &it.1));
            self.web.doors.extend(all.map(|it| it.prism.extent).filter(|it| it.meets(extent)));
        }
        for &id in posts {
            let (node, post) = (&graph.nodes[id as usize], &graph.posts[id as usize]);
            let is_of_use =
                self.web.is_any_part || self.web.parts.contains(&graph.parts[id as usize]);
            if !(is_of_use && minds_door(self.view, node.door)) {
                continue;
            }
            let (way, to_go) = (node.at - here.site.at, self.web.estimate.of(node));
            let is_clear =
                !self.web.doors.iter().any(|it| it.meets(Extent::between(here.site.at, node.at)));
            let Some(price) = even.filter(|_| is_clear) else {
                self.walk_to(frontier, here, id, post, to_go, false);
                continue;
            };
            let (cost, (block, place)) =
                (here.cost + price.times(way.length()), self.web.place(frontier, id, here.keys));
            if frontier.improves(&block, place, cost) && cost + to_go < self.web.manner.limit {
                frontier.push(
                    &block,
                    place,
                    Way { cost, parent: here.node, via: post.side(-way) as u32 },
                    to_go,
                );
            }
        }
    }

    /// Offers the way to an extra, or to the end of a path there.
    fn reach(&mut self, frontier: &mut Frontier<()>, here: Here, nth: usize, mut is_unsure: bool) {
        let (post, usage) = (self.web.extras.all[nth].post, self.web.extras.all[nth].usage);
        if usage == Use::Bend {
            let (id, to_go) =
                (self.web.first_extra() + nth as u32, self.web.estimate.straight(post.site.at));
            return self.walk_to(frontier, here, id, &post, to_go, is_unsure);
        }
        let (length, mut end) = ((post.site.at - here.site.at).length(), post.site);
        let least = self.least_price().times(length.saturating_sub(self.web.estimate.slack));
        if self.web.manner.weight == 0 || here.cost + least >= self.web.manner.limit {
            return;
        }
        if usage == Use::Aim {
            let Some(near) =
                end_towards(&self.view.outlook, self.web.manner.arrival, here.site, end)
            else {
                return;
            };
            (end, is_unsure) = (near, false);
        }
        let cost = match is_unsure {
            true => self.view.clear_line(here.site, end, Scope::Heeded),
            false => self.view.line(here.site, end, Scope::Heeded).ok(),
        };
        if let Some(cost) = cost.map(|it| here.cost + it).filter(|&it| it < self.web.manner.limit) {
            (self.web.manner.limit, self.web.end) = (cost, end);
            frontier.push(&Block::default(), 0, Way::after(here.node, cost), 0);
        }
    }

    #[inline(always)]
    fn reach_extras(&mut self, frontier: &mut Frontier<()>, here: Here, id: u32) {
        if self.web.extras.ties.of(id).next().is_some() {
            let ties = std::mem::take(&mut self.web.extras.ties);
            ties.of(id).for_each(|nth| self.reach(frontier, here, nth as usize, false));
            self.web.extras.ties = ties;
        }
        if self.web.manner.arrival.within > 0 {
            self.reach_aims(frontier, here);
        }
    }

    /// A site near a goal may be in a straight line though the goal is not, as across a pit.
    #[inline(never)]
    fn reach_aims(&mut self, frontier: &mut Frontier<()>, here: Here) {
        let (aims, near) = (self.web.extras.all.len(), 8 * self.web.estimate.slack);
        for nth in 0..aims {
            let extra = &self.web.extras.all[nth];
            if extra.usage != Use::Aim {
                break;
            }
            if (extra.post.site.at - here.site.at).length() <= near {
                self.reach(frontier, here, nth, true);
            }
        }
    }

    /// Expands a seed or an extra.
    #[inline(never)]
    fn leave_own(&mut self, frontier: &mut Frontier<()>, here: Here, id: u32) {
        let own = id.checked_sub(self.web.first_extra()).map(|it| it as usize);
        let post =
            own.map_or(Post::free(here.site, Role::Bend), |nth| self.web.extras.all[nth].post);
        for nth in (0..self.web.extras.all.len()).filter(|&it| Some(it) != own) {
            if post.is_taut(self.web.extras.all[nth].post.site.at - here.site.at) {
                self.reach(frontier, here, nth, true);
            }
        }
        let (outlook, extras) = (&self.view.outlook, &mut self.web.extras);
        if let Some(nth) = own {
            extras.sight.posts.clear();
            extras.sight.posts.extend(&extras.seen[extras.all[nth].seen.clone()]);
        } else {
            outlook.graph.look(outlook.level, here.site, &mut extras.sight);
            self.view.memory.work += extras.sight.work();
        }
        let posts = std::mem::take(&mut extras.sight.posts);
        self.walk_to_posts(frontier, here, &posts);
        self.web.extras.sight.posts = posts;
    }
}
