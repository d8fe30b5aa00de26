//! Landmarks: for each post, its distance from a few far-apart ones, with every gate open and every
//! link two-way. Along a hop or a link no mark changes by more than that costs, so the difference of
//! two posts' marks is a lower bound on any way between them. An edit only lowers marks.

use super::hops::Scout;
use super::{Graph, Role};
use crate::ground::mesh::level::Navmesh;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(crate) const MARKS: usize = 16;
pub(crate) type Marks = [i16; MARKS];

/// What the longest way is scaled to, at most.
const RANGE: u64 = 30_000;

/// The ways out of each post, side by side.
struct Web {
    firsts: Vec<u32>,
    ways: Vec<(u32, u64)>,
}

/// Dijkstra's algorithm, in which only what is lowered goes on.
#[derive(Default)]
struct Flood {
    open: BinaryHeap<Reverse<u64>>,
    lowered: Vec<u32>,
}

impl Flood {
    #[inline]
    fn lower(&mut self, values: &mut [u32], post: u32, value: u64) {
        if value < values[post as usize].into() {
            values[post as usize] = value as u32;
            self.open.push(Reverse(value << 32 | u64::from(post)));
        }
    }

    fn run(&mut self, web: &Web, shift: u32, values: &mut [u32]) {
        self.lowered.clear();
        while let Some(Reverse(key)) = self.open.pop() {
            let (value, post) = (key >> 32, key as u32 as usize);
            if value == u64::from(values[post]) {
                self.lowered.push(post as u32);
                for &(to, cost) in
                    &web.ways[web.firsts[post] as usize..web.firsts[post + 1] as usize]
                {
                    self.lower(values, to, value + (cost >> shift));
                }
            }
        }
    }
}

impl Graph {
    /// A cost in the marks' units, rounded down.
    #[inline]
    pub fn units(&self, cost: u64) -> i16 {
        units(cost, self.shift)
    }

    /// The hops and the links of a post, with their costs.
    fn ways(&self, level: &Navmesh, id: u32) -> impl Iterator<Item = (u32, u64)> {
        let post = &self.posts[id as usize];
        let links =
            (post.role == Role::Hub).then(|| level.links_at(post.site)).into_iter().flatten();
        let links = links.filter_map(move |(_, link)| {
            self.hub(level, link.other(post.site))
                .zip(self.tariff.class.scale(link.kind, link.cost))
        });
        self.nodes[id as usize].hops.iter().map(|hop| (hop.to, hop.cost)).chain(links)
    }

    /// Measures all anew. With `ends`, by post, the marks are true distances: hops alone would miss
    /// the corners that no taut path passes.
    pub(super) fn measure(&mut self, level: &Navmesh, ends: Vec<Box<[(u32, u64)]>>) {
        let mut web = Web { firsts: vec![0], ways: Vec::new() };
        for (id, ends) in (0..).zip(ends) {
            web.ways.extend(self.ways(level, id).chain(ends));
            web.firsts.push(web.ways.len() as u32);
        }
        let (mut flood, mut scout, count) = (Flood::default(), Scout::default(), self.nodes.len());
        let mut spread = |graph: &Self, from: u32, shift: u32, values: &mut [u32]| {
            flood.lower(values, from, 0);
            for (to, cost) in scout.all_in_sight(graph, level, graph.posts[from as usize].site) {
                flood.lower(values, to, cost >> shift);
            }
            flood.run(&web, shift, values);
            flood.lowered.clone()
        };
        // A first round finds the parts of the mesh, and how long a way can be.
        let rough = web.ways.iter().map(|it| it.1).max().unwrap_or(0).saturating_mul(count as u64);
        let rough = (rough >> 31).checked_ilog2().map_or(0, |it| it + 1);
        let (mut nearest, mut parts, mut longest) = (vec![u32::MAX; count], Vec::new(), 0);
        for id in self.ids() {
            if nearest[id as usize] == u32::MAX {
                let members = spread(self, id, rough, &mut nearest);
                longest = longest.max(members.last().map_or(0, |&it| nearest[it as usize]));
                parts.push(members);
            }
        }
        let most = (2 * u64::from(longest)).saturating_mul(1 << rough) / RANGE;
        self.shift = most.checked_ilog2().map_or(0, |it| it + 1);
        for mark in 0..MARKS {
            let mut values = vec![u32::MAX; count];
            for members in &parts {
                // Each lies as far as it can from those before.
                let farthest = members.iter().copied().max_by_key(|&it| nearest[it as usize]);
                farthest.into_iter().for_each(|it| _ = spread(self, it, self.shift, &mut values));
            }
            for ((node, nearest), value) in self.nodes.iter_mut().zip(&mut nearest).zip(values) {
                node.marks[mark] = value.min(i16::MAX as u32) as i16;
                *nearest = if mark == 0 { value } else { value.min(*nearest) };
            }
        }
        self.parts = (0..count as u32).collect();
        self.join_parts(level, &self.ids().collect::<Vec<_>>());
    }

    /// Gives new posts marks from the posts that they see, and lowers what the ways of the `changed`
    /// ones call for.
    pub(super) fn mend_marks(&mut self, level: &Navmesh, new: &[u32], changed: &[u32]) {
        let mut scout = Scout::default();
        new.iter().for_each(|&id| self.nodes[id as usize].marks = [i16::MAX; MARKS]);
        let seen = |&id: &u32| scout.all_in_sight(self, level, self.posts[id as usize].site);
        let seen: Vec<_> = new.iter().map(seen).collect();
        for _ in 0..2 {
            for (&id, &(other, cost)) in
                new.iter().zip(&seen).flat_map(|(id, all)| all.iter().map(move |it| (id, it)))
            {
                self.lower_marks(other, id, cost);
            }
        }
        let mut open = BinaryHeap::new();
        for &id in changed {
            self.lower_round(level, id, &mut open);
        }
        // One mark at a time, and nearest first, so that each post is settled once for each.
        let mut ways = Vec::new();
        while let Some(Reverse((mark, value, id))) = open.pop() {
            if self.nodes[id as usize].marks[mark] == value {
                ways.clear();
                ways.extend(self.ways(level, id));
                for &(to, cost) in &ways {
                    let (old, new) = (
                        &mut self.nodes[to as usize].marks[mark],
                        value.saturating_add(units(cost, self.shift)),
                    );
                    if new < *old {
                        *old = new;
                        open.push(Reverse((mark, new, to)));
                    }
                }
            }
        }
        self.join_parts(level, changed);
    }

    fn lower_marks(&mut self, from: u32, to: u32, cost: u64) {
        let (marks, cost) = (self.nodes[from as usize].marks, units(cost, self.shift));
        for (own, other) in self.nodes[to as usize].marks.iter_mut().zip(marks) {
            *own = other.saturating_add(cost).min(*own);
        }
    }

    /// Lowers the marks at both ends of each way of a post, and notes which it has.
    fn lower_round(
        &mut self,
        level: &Navmesh,
        id: u32,
        open: &mut BinaryHeap<Reverse<(usize, i16, u32)>>,
    ) {
        for (other, cost) in self.ways(level, id).collect::<Vec<_>>() {
            for (from, to) in [(id, other), (other, id)] {
                let old = self.nodes[to as usize].marks;
                self.lower_marks(from, to, cost);
                let new = self.nodes[to as usize].marks;
                if old != new {
                    let lowered = (0..MARKS).filter(|&mark| new[mark] < old[mark]);
                    open.extend(lowered.map(|mark| Reverse((mark, new[mark], to))));
                }
            }
        }
    }

    /// Gives all that the ways of these posts join the least of their numbers.
    fn join_parts(&mut self, level: &Navmesh, changed: &[u32]) {
        let part = |&id: &u32| Reverse((self.parts[id as usize], id));
        let (mut open, mut ways): (BinaryHeap<_>, _) =
            (changed.iter().map(part).collect(), Vec::new());
        while let Some(Reverse((part, id))) = open.pop() {
            ways.clear();
            ways.extend(
                self.ways(level, id).map(|it| it.0).take_while(|_| part == self.parts[id as usize]),
            );
            let least = ways.iter().map(|&it| self.parts[it as usize]).fold(part, u32::min);
            for post in ways.iter().copied().chain([id]) {
                if least < self.parts[post as usize] {
                    self.parts[post as usize] = least;
                    open.push(Reverse((least, post)));
                }
            }
        }
    }
}

#[inline]
fn units(cost: u64, shift: u32) -> i16 {
    (cost >> shift).min(i16::MAX as u64) as i16
}
