//! Building a graph, repairing it after an edit, and saving it.

use super::gauge::Tariff;
use super::hops::{Prospect, Scout};
use super::posts::{self, Post, Role};
use super::{Graph, Marks, Node};
use crate::base::codec::{Persist, Reader, Writer, digest};
use crate::base::error::Result;
use crate::base::filing::insert_sorted;
use crate::base::pool::Pool;
use crate::ground::class::Class;
use crate::ground::mesh::level::Navmesh;
use crate::ground::mesh::point::{Extent, Site};
use crate::ground::mesh::prism::CLEARANCE;
use crate::search::frontier::NONE;
use std::sync::OnceLock;

/// So many posts are one task.
const BATCH: usize = 128;

/// What a save holds of each number: which of the level's posts has it, its marks and its part.
type Slot = Option<(u32, (Marks, u32))>;

impl Graph {
    pub fn new(level: &Navmesh, class: Class, pool: &Pool) -> Self {
        let mut graph = Self::blank(level, class);
        let posts = posts::within(level, &graph.tariff, Extent::ALL);
        // Neighbours on the map get neighbouring numbers, since a search waits mostly for memory.
        let mut posts: Vec<_> = posts.into_iter().map(|it| (it.site.at.curve(), it)).collect();
        posts.sort_by_key(|it| it.0);
        let all: Vec<u32> = posts.into_iter().map(|it| graph.add(level, it.1)).collect();
        let ends = graph.survey(level, &all, pool);
        graph.measure(level, ends);
        graph
    }

    fn blank(level: &Navmesh, class: Class) -> Self {
        let (nodes, posts, parts, free, loose, views, sightlines) = Default::default();
        let (tariff, corners) =
            (Tariff::new(level, class), vec![NONE; level.surface().edge_span()]);
        Self { tariff, nodes, posts, parts, shift: 0, free, corners, loose, sightlines, views }
    }

    /// Gives a post the lowest free number. It has no hops yet.
    fn add(&mut self, level: &Navmesh, post: Post) -> u32 {
        let id = self.free.pop_first().unwrap_or(self.posts.len() as u32);
        self.put_at(id, post);
        self.file(level, id);
        id
    }

    fn put_at(&mut self, id: u32, post: Post) {
        let (slot, span) = (id as usize, self.posts.len().max(id as usize + 1));
        let door = if let Role::Door(slot) = post.role { slot } else { NONE };
        self.nodes.resize(span, Node::default());
        self.posts.resize(span, post);
        self.parts.resize(span, 0);
        self.nodes[slot] = Node { at: post.site.at, door, ..Node::default() };
        (self.posts[slot], self.parts[slot]) = (post, NONE - id);
    }

    /// Lets looks find a post.
    fn file(&mut self, level: &Navmesh, id: u32) {
        let (Post { site, role, .. }, surface) = (self.posts[id as usize], level.surface());
        let footing = self.tariff.footing(level);
        if role == Role::Corner {
            let corner =
                surface.edges_of(site.polygon).filter(|&it| surface.edge(it).at == site.at);
            corner.flat_map(|it| footing.fan(it)).for_each(|it| self.corners[it as usize] = id);
        } else {
            self.loose.resize(surface.polygon_span(), Vec::new());
            footing.around(site, |polygon| insert_sorted(&mut self.loose[polygon as usize], id));
        }
    }

    /// Finds the hops of these posts, and returns where else a path from each can end.
    fn survey(&mut self, level: &Navmesh, posts: &[u32], pool: &Pool) -> Vec<Box<[(u32, u64)]>> {
        let batches: Vec<OnceLock<Vec<Prospect>>> =
            vec![OnceLock::new(); posts.len().div_ceil(BATCH)];
        pool.run(batches.len(), &|task| {
            let (scout, posts) = (&mut Scout::default(), posts[task * BATCH..].iter().take(BATCH));
            batches[task].get_or_init(|| posts.map(|&id| scout.survey(self, level, id)).collect());
        });
        let prospects = batches.into_iter().filter_map(OnceLock::into_inner).flatten();
        let take = |(&id, Prospect { hops, firsts, ends, view, beams }): (&u32, _)| {
            (self.nodes[id as usize].hops, self.nodes[id as usize].firsts) = (hops, firsts);
            self.views.set(id as usize, Some(view.corners()));
            self.sightlines.count(id, beams);
            ends
        };
        let ends = posts.iter().zip(prospects).map(take).collect();
        self.mend_sightlines(level, posts);
        ends
    }

    /// Brings it up to date with a level that has changed only within `extents`. They hold every
    /// polygon that has come or gone, and every door, area, key and end of a link that has.
    pub fn repair(&mut self, level: &Navmesh, extents: &[Extent], pool: &Pool) {
        let (surface, old) = (level.surface(), self.tariff.clone());
        self.tariff = Tariff::new(level, old.class.clone());
        let extents: Vec<Extent> = extents.iter().map(|it| it.grown(4 * CLEARANCE)).collect();
        let mut changed: Vec<u32> = extents.iter().flat_map(|&it| self.seeing(it)).collect();
        changed.sort_unstable();
        changed.dedup();
        if 2 * changed.len() >= self.posts.len() - self.free.len() {
            return *self = Self::new(level, old.class, pool);
        }
        self.corners.resize(surface.edge_span(), NONE);
        let is_within = |at| extents.iter().any(|it| it.holds(at));
        for polygon in extents.iter().flat_map(|&it| surface.meeting(it)) {
            let corners = surface.edges_of(polygon).filter(|&it| is_within(surface.edge(it).at));
            corners.for_each(|it| self.corners[it as usize] = NONE);
            if let Some(list) = self.loose.get_mut(polygon as usize) {
                list.retain(|&it| {
                    let at = self.nodes[it as usize].at;
                    !is_within(at) && surface.holds(polygon, at)
                });
            }
        }
        let mut fresh: Vec<Post> =
            extents.iter().flat_map(|&it| posts::within(level, &self.tariff, it)).collect();
        fresh.sort_by_key(Post::rank);
        fresh.dedup_by_key(|it| it.rank());
        let mut is_kept = vec![false; fresh.len()];
        changed.retain(|&id| {
            let post = self.posts[id as usize];
            match fresh.binary_search_by_key(&post.rank(), Post::rank) {
                _ if !is_within(post.site.at) => return true,
                Ok(place) => (self.file(level, id), is_kept[place] = true).1,
                Err(_) => self.remove(id),
            }
            !self.free.contains(&id)
        });
        let new = fresh.into_iter().zip(is_kept).filter(|it| !it.1).map(|it| self.add(level, it.0));
        let new: Vec<u32> = new.collect();
        changed.extend(&new);
        self.survey(level, &changed, pool);
        self.mend_marks(level, &new, &changed);
    }

    fn remove(&mut self, id: u32) {
        self.free.insert(id);
        self.sightlines.count(id, 0);
        self.nodes[id as usize] = Node::default();
        self.views.set::<Site>(id as usize, None);
    }

    fn slots(&self) -> Vec<Slot> {
        let mut ids: Vec<u32> = self.ids().collect();
        let mut slots = vec![None; ids.last().map_or(0, |&last| last as usize + 1)];
        ids.sort_by_key(|&id| self.posts[id as usize].rank());
        for (nth, id) in (0..).zip(ids.into_iter().map(|id| id as usize)) {
            slots[id] = Some((nth, (self.nodes[id].marks, self.parts[id])));
        }
        slots
    }

    pub fn put(&self, out: &mut Writer) {
        self.tariff.class.put(out);
        (self.shift, self.slots()).put(out);
    }

    pub fn digest(&self) -> u64 {
        let mut out = Writer::new();
        self.put(&mut out);
        digest(&out)
    }

    pub fn read(level: &Navmesh, input: &mut Reader<'_>, pool: &Pool) -> Result<Self> {
        let (class, (shift, slots)): (Class, (u32, Vec<Slot>)) = Persist::get(input)?;
        let is_sound = class.size == 1 && shift < 48;
        let graph = Self::of_slots(level, class, shift, &slots, pool).filter(|_| is_sound);
        graph.ok_or_else(|| crate::base::codec::corrupt("landmarks of another mesh"))
    }

    fn of_slots(
        level: &Navmesh,
        class: Class,
        shift: u32,
        slots: &[Slot],
        pool: &Pool,
    ) -> Option<Self> {
        let mut graph = Self { shift, ..Self::blank(level, class) };
        let mut posts: Vec<_> =
            posts::within(level, &graph.tariff, Extent::ALL).into_iter().map(Some).collect();
        for (id, slot) in (0..).zip(slots) {
            let Some((nth, (marks, part))) = *slot else {
                graph.free.insert(id);
                continue;
            };
            graph.put_at(id, posts.get_mut(nth as usize)?.take()?);
            graph.file(level, id);
            (graph.nodes[id as usize].marks, graph.parts[id as usize]) = (marks, part);
            marks.iter().all(|&it| it >= 0).then_some(())?;
        }
        (graph.posts.len() == slots.len() && posts.iter().all(Option::is_none)).then_some(())?;
        graph.survey(level, &graph.ids().collect::<Vec<_>>(), pool);
        Some(graph)
    }

    /// Whether a fresh build gives the same posts and hops.
    pub fn is_fresh(&self, level: &Navmesh) -> bool {
        let class = self.tariff.class.clone();
        Self::of_slots(level, class, self.shift, &self.slots(), &Pool::default()).is_some_and(
            |fresh| {
                let is_same = |id: usize| {
                    self.posts[id].rank() == fresh.posts[id].rank()
                        && self.nodes[id].hops == fresh.nodes[id].hops
                };
                self.tariff == fresh.tariff && self.ids().all(|id| is_same(id as usize))
            },
        )
    }
}
