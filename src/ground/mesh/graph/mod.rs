//! The graph that one class searches: the posts of a level, and the hops between those that see each
//! other. A hop is there only if a taut path can use it at both ends, with every gate open.
//!
//! Which number a post has is state, as are the landmarks. The hops follow from those.

mod gauge;
mod hops;
mod landmarks;
mod posts;
mod repair;

pub(crate) use gauge::{Gauge, Piece, Pull, Tariff};
pub(crate) use landmarks::{MARKS, Marks};
pub(crate) use posts::{Post, Role, Side};

use super::level::Navmesh;
use super::point::{Extent, Flat, Offset, Site};
use super::surface::{Beam, Surface, Watcher};
use crate::base::boxes::Boxes;
use crate::search::frontier::NONE;
use std::collections::BTreeSet;

/// A look ends after so many borders between polygons of different prices. Ways go on from there by
/// the posts on those borders, so the hops of a mesh of many prices grow only as it does.
const BORDERS: u32 = 2;

/// The way from one post to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hop {
    pub cost: u64,
    pub to: u32,
    /// From the top: the doors that it meets, and in two bits the side by which it arrives.
    tag: u32,
}

/// The doors that a hop meets.
pub(crate) enum Met {
    None,
    /// The one in this slot.
    One(usize),
    Several,
}

impl Hop {
    const SEVERAL: u32 = u32::MAX >> 2;

    #[inline(always)]
    pub fn arrives_by(self) -> u32 {
        self.tag & 3
    }

    #[inline(always)]
    pub fn doors(self) -> Met {
        match self.tag >> 2 {
            0 => Met::None,
            Self::SEVERAL => Met::Several,
            slot => Met::One(slot as usize - 1),
        }
    }
}

/// All that a search reads of a post for each hop to it.
#[derive(Clone, Debug, Default)]
#[repr(align(64))]
pub(crate) struct Node {
    pub marks: Marks,
    /// Those of a corner that leave by its first side come first. Each side begins next to its wall.
    pub hops: Box<[Hop]>,
    pub at: Flat,
    /// How many leave by the first side.
    pub firsts: u32,
    /// The slot of the door whose corner it is, or [`NONE`].
    pub door: u32,
}

#[derive(Clone)]
pub(crate) struct Graph {
    pub tariff: Tariff,
    pub nodes: Vec<Node>,
    /// Those in `free` mean nothing.
    pub posts: Vec<Post>,
    /// Posts that hops and links join have the same number here.
    pub parts: Vec<u32>,
    /// A landmark's unit is a cost of 2 to the power of this.
    pub shift: u32,
    free: BTreeSet<u32>,
    /// By edge: the post at its corner, or [`NONE`].
    corners: Vec<u32>,
    /// By polygon: the other posts that lie on it. It is empty until there is one.
    loose: Vec<Vec<u32>>,
    loose_count: usize,
    /// For each post, a box round all that its hops were found from.
    views: Boxes,
}

/// Hands on the posts that a look finds.
struct Finder<'a, F> {
    graph: &'a Graph,
    surface: &'a Surface,
    from: Flat,
    offer: F,
}

impl<F: FnMut(u32, Offset)> Watcher for Finder<'_, F> {
    #[inline(always)]
    fn corner(&mut self, corner: u32, way: Offset) {
        let post = self.graph.corners[corner as usize];
        if post != NONE {
            (self.offer)(post, way);
        }
    }

    #[inline(always)]
    fn polygon(&mut self, polygon: u32, mut beam: Option<&mut Beam>) -> bool {
        if self.graph.tariff.is_patchy
            && let Some(beam) = &mut beam
        {
            let price = |it| self.graph.tariff.polygon_price(self.surface, it);
            beam.count += u32::from(price(polygon) != price(self.surface.neighbour(beam.edge)));
            if beam.count > BORDERS {
                return false;
            }
        }
        for &post in self.graph.loose.get(polygon as usize).into_iter().flatten() {
            let way = self.graph.nodes[post as usize].at - self.from;
            if beam.as_ref().is_none_or(|beam| beam.holds(way)) {
                (self.offer)(post, way);
            }
        }
        true
    }
}

impl Graph {
    /// Offers each post that a straight walk from `from` reaches, and the way to it, some more than
    /// once. Returns how many beams that took.
    #[inline]
    pub fn look(
        &self,
        level: &Navmesh,
        from: Site,
        beams: &mut Vec<Beam>,
        offer: impl FnMut(u32, Offset),
    ) -> u64 {
        let finder = &mut Finder { graph: self, surface: level.surface(), from: from.at, offer };
        self.tariff.footing(level).look(from, beams, finder)
    }

    /// The post of a hub, if that is on the class's ground.
    pub fn hub(&self, level: &Navmesh, site: Site) -> Option<u32> {
        let posts = self.loose.get(level.site_of_hub(site)?.polygon as usize)?.iter().copied();
        posts.into_iter().find(|&it| {
            let post = &self.posts[it as usize];
            post.role == Role::Hub && post.site == site
        })
    }

    /// Whether any post is no corner of the mesh.
    #[inline]
    pub fn has_loose_posts(&self) -> bool {
        self.loose_count > 0
    }

    pub fn ids(&self) -> impl Iterator<Item = u32> {
        (0..self.posts.len() as u32).filter(|id| !self.free.contains(id))
    }

    /// The posts whose hops may depend on anything in `extent`, in order.
    fn seeing(&self, extent: Extent) -> Vec<u32> {
        let mut found = Vec::new();
        self.views.meeting(extent.corners(), |slot| found.push(slot as u32));
        found.sort_unstable();
        found
    }
}
