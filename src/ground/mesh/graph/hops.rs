//! Finding the hops of one post.

use super::gauge::Gauge;
use super::posts::{Post, Role, Side, Wedge};
use super::{Finder, Graph, Hop};
use crate::base::handle::Handle;
use crate::ground::mesh::level::Navmesh;
use crate::ground::mesh::point::{Extent, Offset, Site};
use crate::ground::mesh::prism::Margin;
use crate::ground::mesh::surface::{Beam, Surface, Watcher};

/// What a post sees.
#[derive(Clone, Default)]
pub(super) struct Prospect {
    pub hops: Box<[Hop]>,
    pub firsts: u32,
    /// The posts at which a taut path from it can end but not go on, with what that costs.
    pub ends: Box<[(u32, u64)]>,
    pub view: Extent,
}

/// The working memory of that.
#[derive(Default)]
pub(super) struct Scout {
    beams: Vec<Beam>,
    gauge: Gauge,
    seen: Vec<(u32, Offset)>,
    hops: Vec<(Side, Offset, Hop)>,
    ends: Vec<(u32, u64)>,
}

/// Looks only where a taut path can leave a corner, and notes how far it sees.
struct Tangents<'a, W> {
    inner: W,
    surface: &'a Surface,
    post: Post,
    view: Extent,
}

impl<W: Watcher> Watcher for Tangents<'_, W> {
    #[inline]
    fn corner(&mut self, corner: u32, way: Offset) {
        self.inner.corner(corner, way);
    }

    #[inline]
    fn polygon(&mut self, polygon: u32, beam: Option<&mut Beam>) -> bool {
        let Some(beam) = beam else { return self.inner.polygon(polygon, None) };
        let is_wanted = beam.edges().iter().any(|&it| self.post.side(it).is_some());
        let goes_on = is_wanted && self.inner.polygon(polygon, Some(beam));
        if is_wanted && !goes_on {
            self.wall(self.surface.edge(beam.edge).twin, Some(beam));
        }
        goes_on
    }

    #[inline]
    fn wall(&mut self, edge: u32, beam: Option<&Beam>) {
        let ((a, b), from) = (self.surface.ends(edge), self.post.site.at);
        let ends = beam.map_or([a, b], |beam| beam.edges().map(|way| from.ray_to(way, a, b)));
        self.view = self.view.with(ends[0]).with(ends[1]);
    }
}

impl Scout {
    pub fn survey(&mut self, graph: &Graph, level: &Navmesh, id: u32) -> Prospect {
        let (post, Self { beams, gauge, seen, hops, ends }) = (graph.posts[id as usize], self);
        (seen.clear(), hops.clear(), ends.clear());
        let offer = |to, way| seen.extend((to != id).then_some((to, way)));
        let (surface, view) = (level.surface(), Extent::at(post.site.at));
        let inner = Finder { graph, surface, from: post.site.at, offer };
        let mut watcher = Tangents { inner, surface, post, view };
        graph.tariff.footing(level).look(post.site, beams, &mut watcher);
        let mut view = watcher.view;
        seen.retain(|it| post.side(it.1).is_some());
        seen.sort_unstable_by_key(|it| it.0);
        seen.dedup_by_key(|it| it.0);
        for &(to, way) in seen.iter() {
            let other = &graph.posts[to as usize];
            view = view.with(other.site.at);
            if let (Role::Sample(a), Role::Sample(b)) = (post.role, other.role)
                && way.span() > a.max(b).into()
            {
                continue;
            }
            let sites = [post.site, other.site];
            let Some(cost) = graph.tariff.cost(level, sites, Margin::Search, &[], gauge) else {
                continue;
            };
            match post.side(way).zip(other.side(-way)) {
                Some((side, arrives)) => {
                    let tag = doors_met(level, sites) << 2 | arrives as u32;
                    hops.push((side, way, Hop { cost, to, tag }));
                }
                None => ends.push((to, cost)),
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
            view: view.grown(2),
        }
    }

    /// Every post in sight of a site, whichever way it faces, with what the walk there costs.
    pub fn all_in_sight(&mut self, graph: &Graph, level: &Navmesh, site: Site) -> Vec<(u32, u64)> {
        let mut all = Vec::new();
        graph.look(level, site, &mut self.beams, |post, _| all.push(post));
        let cost = |post: u32| {
            let sites = [site, graph.posts[post as usize].site];
            Some((post, graph.tariff.cost(level, sites, Margin::Search, &[], &mut self.gauge)?))
        };
        all.into_iter().filter_map(cost).collect()
    }
}

fn doors_met(level: &Navmesh, [from, to]: [Site; 2]) -> u32 {
    let near = level.among(&level.doors_by_zone, Extent::between(from.at, to.at));
    let mut met =
        near.filter(|it| it.1.prism.met(level.surface(), from, to.at, Margin::Search).is_some());
    match (met.next(), met.next()) {
        (None, _) => 0,
        (Some((gate, _)), None) => gate.slot() as u32 + 1,
        _ => Hop::SEVERAL,
    }
}
