//! The links of a class, ranked by how much they can shorten a way, and the lower bounds that take
//! them into account.
//!
//! A way to a goal either takes no link, or walks to the end of one and goes on from there. So a
//! lower bound is the least, over the goal and a few **relays**, of the distance to the relay and
//! the bound from it. All of this follows from the links alone, and depends on no history.

use super::{Link, Tiles};
use crate::base::cost::ONE;
use crate::ground::grid::terrain::{Cell, Class};
use crate::rules::Moves;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// At most so many of the leading links are kept out of the landmarks.
pub(super) const APART: usize = 16;
/// So many are followed by [`Relays`]. The rest scale the distance by the best rate among them.
const FOLLOWED: usize = 256;
/// The most relays to one goal.
const RELAYS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Shortcut {
    /// What it costs for each tile that it spans, with 16 fractional bits.
    rate: u64,
    span: Reverse<u64>,
    pub ends: [Cell; 2],
    pub cost: u64,
}

impl Shortcut {
    /// `None` if the class cannot take the link.
    pub fn new(level: &Tiles, class: &Class, link: &Link) -> Option<Self> {
        let (cost, ends) = (class.scale(link.kind, link.cost)?, [link.from, link.to]);
        let span = level.moves.distance(link.from, link.to);
        // Rounded down by a little more than a diagonal step can be rounded up.
        let rate = ((cost.min(1 << 47) << 16) / span).saturating_sub((cost < span).into());
        Some(Self { rate, span: Reverse(span), ends, cost })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Shortcuts {
    /// Each with the number of links that are just like it.
    counts: BTreeMap<Shortcut, u32>,
    /// The first of them: one more than are followed.
    leading: Vec<Shortcut>,
    /// How many are kept out of the landmarks.
    apart: usize,
}

impl Shortcuts {
    /// Notes links that were added (`change` 1) or removed (-1).
    pub(super) fn count(&mut self, links: impl Iterator<Item = Shortcut>, change: i32) {
        for link in links {
            let count = self.counts.entry(link).or_default();
            *count = count.wrapping_add_signed(change);
            if *count == 0 {
                self.counts.remove(&link);
            }
        }
        self.leading = self.counts.keys().take(FOLLOWED + 1).copied().collect();
        // A few of many equal stairs would slow every search, and spare the landmarks nothing.
        let rank = |link: &Shortcut| (link.rate, link.span);
        let first_in = self.leading.get(APART).map(rank);
        self.apart =
            self.leading.partition_point(|it| first_in.is_none_or(|first| rank(it) < first));
    }

    /// The links that the landmarks leave out.
    #[inline]
    pub(super) fn apart(&self) -> &[Shortcut] {
        &self.leading[..self.apart]
    }

    /// The first link that the landmarks take in. So they do with all that rank after it.
    pub(super) fn first_measured(&self) -> Option<&Shortcut> {
        self.leading.get(self.apart)
    }

    /// The links whose place among those left out the newest link may have taken.
    pub(super) fn displaced(&self) -> &[Shortcut] {
        &self.leading[self.apart..self.leading.len().min(APART + 1)]
    }

    /// The least that a link after the first `count` costs for each tile, and at most 1.
    #[inline]
    pub(super) fn rate_after(&self, count: usize) -> u64 {
        self.leading.get(count).map_or(ONE, |link| link.rate.min(ONE))
    }
}

/// Dijkstra's algorithm over the ends of links, which all count as two-way. Given a bound from each
/// end, it finds the end whose own link lowers its bound to the least. Returns the link's place in
/// the list, the end, and that bound.
#[inline]
pub(super) fn next_relay(links: &[Shortcut], to_go: &[[u64; 2]]) -> Option<(usize, usize, u64)> {
    let (mut least, mut best) = (u64::MAX, 0);
    for (nth, (link, &[a, b])) in links.iter().zip(to_go).enumerate() {
        let through = a.min(b).saturating_add(link.cost);
        if through < a.max(b).min(least) {
            (least, best) = (through, nth);
        }
    }
    (least < u64::MAX).then(|| (best, usize::from(to_go[best][0] < to_go[best][1]), least))
}

/// Lower bounds on the way to one goal, whatever the walls. They are consistent: no move lowers one
/// by more than it costs.
pub(crate) struct Relays {
    moves: Moves,
    /// What a tile of distance costs at the least: between relays, and with every link.
    rate: u64,
    least_rate: u64,
    /// The relays from which the bound is this or more are not listed.
    horizon: u64,
    /// Each with the bound from it, the least first.
    list: [(Cell, u64); RELAYS],
    len: usize,
}

impl Default for Relays {
    fn default() -> Self {
        let (moves, list) = (Moves::default(), [Default::default(); RELAYS]);
        Self { moves, rate: 0, least_rate: 0, horizon: 0, list, len: 0 }
    }
}

impl Relays {
    /// Forgets the relays, so that the bound is the distance at the best rate of any move. No step
    /// costs less than `rate` for each tile.
    #[inline]
    pub fn reset(&mut self, shortcuts: &Shortcuts, moves: Moves, rate: u64) {
        (self.moves, self.len) = (moves, 0);
        self.rate = rate.min(shortcuts.rate_after(FOLLOWED));
        self.least_rate = rate.min(shortcuts.rate_after(0));
        self.horizon = if self.least_rate == self.rate { u64::MAX } else { 0 };
    }

    /// Finds the relays that matter to ways of less than `limit`. `distance` is that to the goal
    /// over open floor.
    #[inline]
    pub fn find(&mut self, shortcuts: &Shortcuts, limit: u64, distance: impl Fn(Cell) -> u64) {
        if self.horizon < limit {
            self.search(shortcuts, limit, &distance);
        }
    }

    fn search(&mut self, shortcuts: &Shortcuts, limit: u64, distance: &impl Fn(Cell) -> u64) {
        let Self { moves, rate, .. } = *self;
        let links = &shortcuts.leading[..shortcuts.leading.partition_point(|it| it.rate < rate)];
        let mut to_go = [[0; 2]; FOLLOWED];
        for (link, to_go) in links.iter().zip(&mut to_go) {
            *to_go = link.ends.map(|end| (distance(end) * rate) >> 16);
        }
        (self.len, self.horizon) = (0, u64::MAX);
        while let Some((nth, end, onward)) = next_relay(links, &to_go) {
            if onward >= limit || self.len == RELAYS {
                self.horizon = onward;
                return;
            }
            let relay = links[nth].ends[end];
            self.list[self.len] = (relay, onward);
            self.len += 1;
            for (link, to_go) in links.iter().zip(&mut to_go) {
                for (&end, to_go) in link.ends.iter().zip(to_go) {
                    *to_go = (*to_go).min(onward + ((moves.distance(end, relay) * rate) >> 16));
                }
            }
        }
    }

    /// The bound from `cell`, whose distance to the goal over open floor is `distance`.
    #[inline]
    pub fn bound(&self, cell: Cell, distance: u64) -> u64 {
        let floor = (distance * self.least_rate) >> 16;
        if self.least_rate == self.rate { floor } else { self.relayed(cell, distance).max(floor) }
    }

    /// The cost of `distance` at the least, for a way that takes no link.
    #[inline]
    pub fn on_foot(&self, distance: u64) -> u64 {
        (distance * self.rate) >> 16
    }

    fn relayed(&self, cell: Cell, distance: u64) -> u64 {
        let mut least = self.on_foot(distance).min(self.horizon);
        for &(relay, onward) in &self.list[..self.len] {
            if onward >= least {
                break;
            }
            least = least.min(onward + self.on_foot(self.moves.distance(cell, relay)));
        }
        least
    }
}

#[cfg(test)]
mod tests {
    use crate::base::cost::ONE;
    use crate::base::rng::Rng;
    use crate::ground::grid::graph::{Graph, Link, Tiles};
    use crate::ground::grid::terrain::{Cell, Class, Rect, Terrain};
    use crate::rules::{GateState, Kind};

    #[test]
    fn a_lower_bound_is_the_cost_over_open_floor_and_never_more() {
        let rng = &mut Rng::new(1);
        for count in [0, 1, 30, 300] {
            let mut level =
                Tiles::new(Terrain::new(90, 60).unwrap(), &Default::default(), 0).unwrap();
            let mut cell = || Cell::new(rng.below(90) as i32, rng.below(60) as i32);
            let links = (0..count).map(|nth| (cell(), cell(), nth % 7 * ONE));
            let links: Vec<_> = links.filter(|link| link.0 != link.1).collect();
            for &(from, to, cost) in &links {
                let (kind, assumed) = (Kind::default(), GateState::Open);
                level.add_link(Link { from, to, cost, one_way: false, kind, assumed });
            }
            let (graph, to) = (Graph::blank(&level, Class::PLAIN), Rect::square(cell(), 3));
            let cost_from = |cell: Cell, relays: &[(Cell, u64)]| {
                let relayed = relays.iter().map(|it| level.moves.distance(cell, it.0) + it.1);
                relayed.fold(level.moves.distance(cell, to.nearest(cell)), u64::min)
            };
            let mut relays = Vec::new();
            for _ in 0..20 {
                let ways = links.iter().flat_map(|&(a, b, cost)| [(a, b, cost), (b, a, cost)]);
                relays = ways.map(|(a, b, cost)| (a, cost + cost_from(b, &relays))).collect();
            }
            for from in (0..100).map(|_| cell()) {
                let distance = |cell| level.moves.distance(cell, to.nearest(cell));
                let mut found = graph.relays(&level);
                found.find(&graph.shortcuts, distance(from), distance);
                let (bound, cost) = (found.bound(from, distance(from)), cost_from(from, &relays));
                assert!(
                    bound == cost || (bound < cost && count > 30),
                    "{count} links: {bound}, {cost}"
                );
            }
        }
    }
}
