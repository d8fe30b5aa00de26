//! The ways on from one node of a route.
//!
//! Pricing a walk past doors or over uneven ground takes far longer than queueing it, and most walks
//! lead nowhere. So such a walk waits in the frontier at the least that it can cost, as an offer, and
//! is priced only if its turn comes.

use super::arrival::end_towards;
use super::extras::Use;
use super::web::{BY_LINK, Here, Offer, Walk, Web};
use super::{Scope, View};
use crate::base::handle::Handle;
use crate::ground::mesh::graph::{Hop, Met, Node, Role, Side};
use crate::ground::mesh::point::{Extent, Offset};
use crate::rules::Disposition;
use crate::search::frontier::{Block, Frontier, GOAL, NONE, Space, Way};

/// With more things near than this, a walk is not held against each of their boxes.
const FEW: usize = 12;

pub(super) struct Step<'s, 'a> {
    pub web: &'s mut Web,
    pub view: &'s mut View<'a>,
}

impl Space<()> for Step<'_, '_> {
    #[inline(always)]
    fn expand(&mut self, frontier: &mut Frontier<()>, node: u32) -> bool {
        if node == GOAL {
            return true;
        } else if let Some(offer) = self.web.offer_at(frontier, node) {
            self.take_up(frontier, offer);
            return false;
        }
        let ((id, keys), slot) = (self.web.name(frontier, node), frontier.slot(node));
        let graph = self.view.outlook.graph;
        let mut here = Here { node, site: self.web.site(graph, id), cost: slot.cost, keys };
        self.web.note_visit(id, here);
        self.view.memory.key_state.fetched = keys;
        if id >= self.web.posts {
            self.leave_own(frontier, here, id);
            return false;
        }
        if graph.posts[id as usize].role == Role::Hub {
            here.keys = self.view.keys_after(here.site, keys);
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
            0 => Offset::default(),
            _ => here.site.at - self.web.site(graph, self.web.name(frontier, slot.parent).0).at,
        };
        let is_personal = self.view.heeds_anything();
        let (mut block, _) = self.web.place(frontier, id, here.keys);
        for &hop in hops {
            let to = &graph.nodes[hop.to as usize];
            if came.cross(to.at - here.site.at) * turn < 0 {
                break;
            }
            let (zone, place) = self.web.split(hop.to);
            if zone != block.zone {
                block = self.web.place(frontier, hop.to, here.keys).0;
            }
            let way = Way { cost: here.cost + hop.cost, parent: node, via: hop.arrives_by() };
            if is_personal || !matches!(hop.doors(), Met::None) || to.door != NONE {
                self.take_own_hop(frontier, here, hop, (&block, place));
            } else if frontier.improves(&block, place, way.cost) {
                self.push(frontier, (&block, place), way, self.web.estimate.of(to.at, &to.marks));
            }
        }
        if self.web.extras.ties.of(id).next().is_some() {
            let ties = std::mem::take(&mut self.web.extras.ties);
            ties.of(id).for_each(|nth| self.reach(frontier, here, nth as usize, true));
            self.web.extras.ties = ties;
        }
        if self.web.manner.arrival.within > 0 {
            self.reach_aims(frontier, here);
        }
        false
    }
}

impl View<'_> {
    /// Whether a search must go by the door in this slot, or by a post that is no door's corner.
    #[inline]
    fn minds_door(&self, slot: u32) -> bool {
        let outlook = &self.outlook;
        slot == NONE
            || outlook.disposition != Disposition::Optimist
            || outlook.level.doors.at(slot as usize).is_some_and(|it| outlook.is_shut(it.0, it.1))
    }
}

impl Step<'_, '_> {
    #[inline(always)]
    fn push(&self, frontier: &mut Frontier<()>, to: (&Block<()>, usize), way: Way, to_go: u64) {
        if way.cost + to_go < self.web.manner.limit {
            frontier.push(to.0, to.1, way, to_go);
        }
    }

    /// A hop that may cost this character other than it costs its class.
    #[inline(never)]
    fn take_own_hop(
        &mut self,
        frontier: &mut Frontier<()>,
        here: Here,
        hop: Hop,
        to: (&Block<()>, usize),
    ) {
        let (view, graph) = (&*self.view, self.view.outlook.graph);
        let (node, memory) = (&graph.nodes[hop.to as usize], &*view.memory);
        let least = match view.least_price() == graph.tariff.lowest {
            true => hop.cost,
            false => view.least_price().times((node.at - here.site.at).length()),
        };
        if !(frontier.improves(to.0, to.1, here.cost + least) && view.minds_door(node.door)) {
            return;
        }
        let is_met = |extent: Extent| extent.meets_line(here.site.at, node.at);
        let is_swayed = memory.pulls.iter().any(|it| is_met(it.0.extent));
        let has_tolls = match hop.doors() {
            Met::None => false,
            Met::One(slot) => view.minds_door(slot as u32),
            Met::Several => true,
        } || memory.obstacles.len() > FEW
            || memory.obstacles.iter().any(|it| is_met(it.1.prism.extent));
        let (to_go, via) = (self.web.estimate.of(node.at, &node.marks), hop.arrives_by());
        if is_swayed || has_tolls {
            let walk = if is_swayed { Walk::Seen } else { Walk::Priced(hop.cost) };
            let least = if is_swayed { least } else { hop.cost };
            self.offer(frontier, Offer { here, to: hop.to, via, least, to_go, walk });
        } else if frontier.improves(to.0, to.1, here.cost + hop.cost) {
            self.push(
                frontier,
                to,
                Way { cost: here.cost + hop.cost, parent: here.node, via },
                to_go,
            );
        }
    }

    #[inline(never)]
    fn take_links(&mut self, frontier: &mut Frontier<()>, here: Here) {
        let (level, graph) = (self.view.outlook.level, self.view.outlook.graph);
        for (gate, link) in level.links_at(here.site) {
            let Some(to) = graph.hub(level, link.other(here.site)) else { continue };
            let Ok(cost) = self.view.link(gate, link, here.site) else { continue };
            let (node, (block, place)) =
                (&graph.nodes[to as usize], self.web.place(frontier, to, here.keys));
            let way = Way {
                cost: here.cost + cost,
                parent: here.node,
                via: BY_LINK + gate.slot() as u32,
            };
            if frontier.improves(&block, place, way.cost) {
                self.push(
                    frontier,
                    (&block, place),
                    way,
                    self.web.estimate.of(node.at, &node.marks),
                );
            }
        }
    }

    /// Whether an offer could yet be of use.
    #[inline]
    fn is_open(
        &self,
        frontier: &mut Frontier<()>,
        Offer { here, to, least, to_go, .. }: &Offer,
    ) -> bool {
        here.cost + least + to_go < self.web.manner.limit
            && (self.web.extra(*to).is_some_and(|it| it.usage != Use::Bend) || {
                let (block, place) = self.web.place(frontier, *to, here.keys);
                frontier.improves(&block, place, here.cost + least)
            })
    }

    #[inline]
    fn offer(&mut self, frontier: &mut Frontier<()>, offer: Offer) {
        if self.is_open(frontier, &offer) && !self.web.put_off(frontier, offer) {
            self.take_up(frontier, offer);
        }
    }

    /// Prices an offer, and goes on by it if that is better.
    #[inline(never)]
    fn take_up(&mut self, frontier: &mut Frontier<()>, offer: Offer) {
        let Offer { here, to, via, to_go, mut walk, .. } = offer;
        if !self.is_open(frontier, &offer) {
            return;
        }
        let usage = self.web.extra(to).map_or(Use::Bend, |it| it.usage);
        let (mut end, view) = (self.web.site(self.view.outlook.graph, to), &mut *self.view);
        view.memory.key_state.fetched = here.keys;
        if usage == Use::Aim {
            let Some(near) = end_towards(&view.outlook, self.web.manner.arrival, here.site, end)
            else {
                return;
            };
            (end, walk) = (near, Walk::Seen);
        }
        let cost = match walk {
            Walk::Unsure => view.clear_line(here.site, end, Scope::Heeded),
            Walk::Seen => view.line(here.site, end, Scope::Heeded).ok(),
            Walk::Priced(cost) => {
                view.tolls(here.site, end, Scope::Heeded).ok().map(|it| it + cost)
            }
        };
        let Some(way) = cost.map(|it| Way { cost: here.cost + it, parent: here.node, via }) else {
            return;
        };
        if usage == Use::Bend {
            let (block, place) = self.web.place(frontier, to, here.keys);
            if frontier.improves(&block, place, way.cost) {
                self.push(frontier, (&block, place), way, to_go);
            }
        } else if way.cost < self.web.manner.limit {
            (self.web.manner.limit, self.web.end) = (way.cost, end);
            frontier.push(&Block::default(), 0, way, 0);
        }
    }

    /// Offers the straight walk to an extra, or to the end of a path there.
    fn reach(&mut self, frontier: &mut Frontier<()>, here: Here, nth: usize, is_seen: bool) {
        let (extra, estimate) = (&self.web.extras.all[nth], &self.web.estimate);
        let (at, is_bend) = (extra.post.site.at, extra.usage == Use::Bend);
        if !extra.post.is_taut(here.site.at - at) || (!is_bend && self.web.manner.weight == 0) {
            return;
        }
        let length =
            (at - here.site.at).length().saturating_sub(if is_bend { 0 } else { estimate.slack });
        let to_go = match &extra.marks {
            _ if !is_bend => 0,
            Some(marks) => estimate.of(at, marks),
            None => estimate.straight(at),
        };
        let (to, least) =
            (self.web.first_extra() + nth as u32, self.view.least_price().times(length));
        let walk = if is_seen { Walk::Seen } else { Walk::Unsure };
        let offer = Offer { here, to, via: Side::Any as u32, least, to_go, walk };
        match is_bend || self.web.extras.all.len() > FEW {
            true => self.offer(frontier, offer),
            false => self.take_up(frontier, offer),
        }
    }

    /// A site near a goal may be in a straight line though the goal is not, as across a pit.
    #[inline(never)]
    fn reach_aims(&mut self, frontier: &mut Frontier<()>, here: Here) {
        for nth in 0..self.web.extras.all.partition_point(|it| it.usage == Use::Aim) {
            let gap = (self.web.extras.all[nth].post.site.at - here.site.at).length();
            if gap <= 8 * self.web.estimate.slack {
                self.reach(frontier, here, nth, false);
            }
        }
    }

    /// Expands a seed or an extra.
    #[inline(never)]
    fn leave_own(&mut self, frontier: &mut Frontier<()>, here: Here, id: u32) {
        let own = id.checked_sub(self.web.first_extra()).map(|it| it as usize);
        let (outlook, extras) = (&self.view.outlook, &mut self.web.extras);
        let mut mates = std::mem::take(&mut self.web.mates);
        mates.clear();
        if let Some(nth) = own {
            let extra = &extras.all[nth];
            let is_taut =
                |&it: &u32| extra.post.is_taut(extras.all[it as usize].post.site.at - here.site.at);
            mates.extend(extras.mates.of(nth as u32).filter(is_taut));
            extras.sight.posts.clear();
            extras.sight.posts.extend(&extras.seen[extra.seen.clone()]);
        } else {
            extras.look(outlook, here.site, |_, nth| mates.push(nth));
        }
        self.view.memory.work += extras.sight.work();
        let posts = std::mem::take(&mut extras.sight.posts);
        let goals = extras.all.partition_point(|it| it.usage != Use::Bend);
        for nth in mates.iter().map(|&it| it as usize).filter(|&it| own.is_some() || it >= goals) {
            self.reach(frontier, here, nth, true);
        }
        match own {
            Some(_) => self.reach_aims(frontier, here),
            None => (0..goals).for_each(|nth| self.reach(frontier, here, nth, false)),
        }
        self.web.mates = mates;
        self.walk_to_posts(frontier, here, &posts);
        self.web.extras.sight.posts = posts;
    }

    /// Goes on by the straight walks to some of the graph's posts, which are in sight.
    fn walk_to_posts(&mut self, frontier: &mut Frontier<()>, here: Here, posts: &[u32]) {
        let (outlook, graph) = (self.view.outlook, self.view.outlook.graph);
        // Only the walks that meet these boxes can meet a door that matters.
        self.web.doors.clear();
        if !outlook.has_no_doors() && self.view.is_even() {
            let points = posts.iter().map(|&id| graph.nodes[id as usize].at);
            let extent = points.fold(Extent::at(here.site.at), Extent::with);
            let doors = outlook.level.doors_meeting(None, extent);
            let doors = doors.filter(|it| self.view.minds_door(it.0.slot() as u32)).map(|it| it.1);
            let all = doors.chain(self.view.memory.obstacles.iter().map(|it| &it.1));
            let near = all.map(|it| it.prism.extent).filter(|it| it.meets(extent));
            self.web.doors.extend(near.take(FEW + 1));
        }
        let (is_even, price) =
            (self.view.is_even() && self.web.doors.len() <= FEW, self.view.least_price());
        for &id in posts {
            let (node, post) = (&graph.nodes[id as usize], &graph.posts[id as usize]);
            if !(self.web.may_lead_on(graph.parts[id as usize]) && self.view.minds_door(node.door))
            {
                continue;
            }
            let (way, to_go) = (node.at - here.site.at, self.web.estimate.of(node.at, &node.marks));
            let (least, via) = (price.times(way.length()), post.side(-way) as u32);
            if !is_even || self.web.doors.iter().any(|it| it.meets_line(here.site.at, node.at)) {
                self.offer(frontier, Offer { here, to: id, via, least, to_go, walk: Walk::Seen });
                continue;
            }
            let (block, place) = self.web.place(frontier, id, here.keys);
            if frontier.improves(&block, place, here.cost + least) {
                let way = Way { cost: here.cost + least, parent: here.node, via };
                self.push(frontier, (&block, place), way, to_go);
            }
        }
    }
}
