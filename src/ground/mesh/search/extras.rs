//! The posts that one search adds to the graph: its goals, and the corners of what it heeds.

use super::View;
use crate::ground::mesh::graph::{Graph, Post, Sight};
use crate::search::frontier::NONE;
use std::ops::Range;

/// A list of numbers for each of the graph's posts, all of which are emptied at once.
#[derive(Default)]
pub(super) struct Lists {
    /// By post: the generation, and its last entry.
    lasts: Vec<(u32, u32)>,
    /// A number, and the entry before it.
    entries: Vec<(u32, u32)>,
    generation: u32,
}

impl Lists {
    #[inline]
    pub fn clear(&mut self, posts: usize) {
        self.generation = self.generation.wrapping_add(1);
        if self.generation == 0 {
            *self = Self { generation: 1, ..Self::default() };
        }
        self.lasts.resize(posts.max(self.lasts.len()), (0, 0));
        self.entries.clear();
    }

    #[inline(always)]
    fn last(&self, post: u32) -> u32 {
        let (generation, last) = self.lasts[post as usize];
        if generation == self.generation { last } else { NONE }
    }

    /// Adds `number` to a post's list, unless it is the last there. Returns whether it did.
    #[inline(always)]
    pub fn push(&mut self, post: u32, number: u32) -> bool {
        let last = self.last(post);
        let is_new = self.entries.get(last as usize).is_none_or(|it| it.0 != number);
        if is_new {
            self.lasts[post as usize] = (self.generation, self.entries.len() as u32);
            self.entries.push((number, last));
        }
        is_new
    }

    /// Latest first.
    #[inline(always)]
    pub fn of(&self, post: u32) -> impl Iterator<Item = u32> {
        let entry = |at: u32| self.entries.get(at as usize);
        std::iter::successors(entry(self.last(post)), move |it| entry(it.1)).map(|it| it.0)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    /// A path may end there.
    Goal,
    /// A path may end near it.
    Aim,
    /// A path may bend there.
    Bend,
}

pub(super) struct Extra {
    pub post: Post,
    pub usage: Use,
    /// Its part of [`Extras::seen`].
    pub seen: Range<usize>,
}

#[derive(Default)]
pub(super) struct Extras {
    pub all: Vec<Extra>,
    /// The graph's posts that each is joined to.
    pub seen: Vec<u32>,
    /// The same the other way round.
    pub ties: Lists,
    pub has_bends: bool,
    pub sight: Sight,
}

impl Extras {
    #[inline]
    pub fn clear(&mut self, graph: &Graph) {
        self.all.clear();
        self.seen.clear();
        self.ties.clear(graph.posts.len());
        self.has_bends = false;
    }

    /// Adds a post, and joins it to those that it sees if it `is_on_ground`.
    #[inline]
    pub fn add(&mut self, view: &mut View<'_>, post: Post, usage: Use, is_on_ground: bool) {
        let Self { all, seen, ties, sight, .. } = self;
        let (graph, nth, first) = (view.outlook.graph, all.len() as u32, seen.len());
        if is_on_ground {
            graph.look(view.outlook.level, post.site, sight);
            view.memory.work += sight.work();
            let is_taut = |id: u32| post.is_taut(graph.nodes[id as usize].at - post.site.at);
            seen.extend(sight.posts.iter().filter(|&&id| is_taut(id) && ties.push(id, nth)));
        }
        all.push(Extra { post, usage, seen: first..seen.len() });
        self.has_bends |= usage == Use::Bend;
    }
}
