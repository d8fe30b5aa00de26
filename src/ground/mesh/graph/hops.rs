//! Finding the hops of one post.

use super::gauge::Gauge;
use super::posts::{Role, Side, Wedge};
use super::{Graph, Hop, Sight};
use crate::base::handle::Handle;
use crate::ground::mesh::level::Navmesh;
use crate::ground::mesh::point::{Extent, Offset, Site};
use crate::ground::mesh::prism::Margin;

/// The posts at which a taut path from one can end but not go on, with what that costs.
pub(super) type Ends = Box<[(u32, u64)]>;

/// What a post sees.
#[derive(Clone, Default)]
pub(super) struct Prospect {
    pub hops: Box<[Hop]>,
    pub firsts: u32,
    pub ends: Ends,
    pub beams: u32,
    pub work: u32,
}

/// The working memory of that.
#[derive(Default)]
pub(super) struct Scout {
    sight: Sight,
    gauge: Gauge,
    hops: Vec<(Side, Offset, Hop)>,
    ends: Vec<(u32, u64)>,
}

impl Scout {
    /// Finds the posts that one sees. Returns how many beams that took, and the work of its survey.
    #[inline]
    pub fn look(&mut self, graph: &Graph, level: &Navmesh, id: u32) -> (u32, u32) {
        let (sight, mut beams) = (&mut self.sight, 0);
        graph.look_from(level, id, sight, |_, _| beams += 1);
        sight.posts.sort_unstable();
        sight.posts.dedup();
        (beams, sight.posts.len() as u32 + beams / 8)
    }

    pub fn survey(&mut self, graph: &Graph, level: &Navmesh, id: u32) -> Prospect {
        let (beams, work) = self.look(graph, level, id);
        let (post, Self { sight, gauge, hops, ends }) = (graph.posts[id as usize], self);
        let from = post.site.at;
        hops.clear();
        ends.clear();
        for &to in sight.posts.iter().filter(|&&to| to != id) {
            let other = &graph.posts[to as usize];
            let way = other.site.at - from;
            if let (Role::Sample(a), Role::Sample(b)) = (post.role, other.role)
                && way.span() > a.max(b).into()
            {
                continue;
            }
            let sites = [post.site, other.site];
            let Some(cost) = graph.tariff.cost(level, sites, Margin::Search, &[], gauge) else {
                continue;
            };
            if other.is_taut(-way) {
                let tag = doors_met(level, sites) << 2 | other.side(-way) as u32;
                hops.push((post.side(way), way, Hop { cost, to, tag }));
            } else {
                ends.push((to, cost));
            }
        }
        let is_sided = post.role == Role::Corner && post.wedge != Wedge::default();
        if is_sided {
            // A hop of no length can follow any other, so both sides have it.
            for (_, way, hop) in hops.clone().into_iter().filter(|it| it.0 == Side::Any) {
                hops.extend([(Side::First, way, hop), (Side::Last, way, hop)]);
            }
            hops.retain(|it| it.0 != Side::Any);
            hops.sort_by(|a, b| {
                let rank = |it: &(Side, Offset, Hop)| (it.0 as u8, it.1 != Offset::default());
                let turn = if a.0 == Side::First { b.1.cross(a.1) } else { a.1.cross(b.1) };
                rank(a).cmp(&rank(b)).then(turn.cmp(&0))
            });
        }
        Prospect {
            firsts: hops.iter().filter(|it| it.0 == Side::First).count() as u32,
            hops: hops.iter().map(|it| it.2).collect(),
            ends: ends[..].into(),
            beams,
            work,
        }
    }

    /// Every post in sight of a site, whichever way it faces, with what the walk there costs.
    pub fn all_in_sight(&mut self, graph: &Graph, level: &Navmesh, site: Site) -> Vec<(u32, u64)> {
        graph.look_with(level, site, &mut self.sight, |_| true, |_, _| {}, |_| true);
        let cost = |post: u32| {
            let sites = [site, graph.posts[post as usize].site];
            Some((post, graph.tariff.cost(level, sites, Margin::Search, &[], &mut self.gauge)?))
        };
        self.sight.posts.iter().copied().filter_map(cost).collect()
    }
}

#[inline]
fn doors_met(level: &Navmesh, [from, to]: [Site; 2]) -> u32 {
    if level.doors_by_zone.is_empty() {
        return 0;
    }
    let near = level.among(&level.doors_by_zone, Extent::between(from.at, to.at));
    let mut met =
        near.filter(|it| it.1.prism.met(level.surface(), from, to, Margin::Search).is_some());
    match (met.next(), met.next()) {
        (None, _) => 0,
        (Some((gate, _)), None) => gate.slot() as u32 + 1,
        _ => Hop::SEVERAL,
    }
}
