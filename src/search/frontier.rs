//! The one A* loop, and the memory that it reuses from search to search.
//!
//! Nodes come in blocks, one for each zone and set of fetched keys that the search reaches. A
//! generation stamp tells a fresh slot from a stale one, so nothing is cleared and a warm search
//! allocates nothing.

use super::open::Open;
use crate::base::rng::Lookup;
use std::ops::Range;

/// No node, or no link.
pub(crate) const NONE: u32 = u32::MAX;
/// The node that stands for having arrived.
pub(crate) const GOAL: u32 = 0;

#[derive(Clone, Copy, Default)]
pub(crate) struct Slot {
    pub cost: u64,
    pub parent: u32,
    /// The index of the link by which it was reached, or what else its space wants to keep.
    pub via: u32,
    block: u32,
    /// The generation, plus one once the node has been expanded.
    stamp: u32,
}

/// How a node is reached.
#[derive(Clone, Copy)]
pub(crate) struct Way {
    pub cost: u64,
    pub parent: u32,
    pub via: u32,
}

impl Way {
    pub const START: Self = Self::after(NONE, 0);

    /// One that takes no link.
    #[inline]
    pub const fn after(parent: u32, cost: u64) -> Self {
        Self { cost, parent, via: NONE }
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Block<P> {
    pub zone: u32,
    /// The place from which its space counts the nodes.
    pub corner: P,
    pub keys: u8,
    /// Its first node.
    pub base: u32,
    number: u32,
}

/// What a search explores.
pub(crate) trait Space<P> {
    /// Offers the successors of `node` to the frontier, or returns true if it is a goal.
    fn expand(&mut self, frontier: &mut Frontier<P>, node: u32) -> bool;
}

pub(crate) enum Outcome {
    Found(u32),
    Exhausted,
    Paused,
}

#[derive(Default)]
pub(crate) struct Frontier<P> {
    slots: Vec<Slot>,
    blocks: Vec<Block<P>>,
    /// By zone: the generation and the number of its block with no keys fetched.
    keyless: Vec<(u32, u32)>,
    keyed: Lookup<u64, u32>,
    /// The estimate, the part of it still to go, and the node, from the top bits down. So ties go
    /// to the node that has come furthest.
    open: Open,
    generation: u32,
    used: u32,
    pub peak_open: usize,
}

impl<P: Copy + Default> Frontier<P> {
    pub fn reset(&mut self, zones: u32) {
        self.generation = self.generation.wrapping_add(2);
        if self.generation == 0 {
            *self = Self { generation: 2, ..Self::default() };
        }
        self.keyless.resize(zones as usize, (0, 0));
        self.keyed.clear();
        self.blocks.clear();
        self.open.clear();
        self.used = 0;
        self.add_block(Block::default(), 1);
    }

    /// The block of `len` nodes for a zone and a set of keys.
    #[inline(always)]
    pub fn block(&mut self, zone: u32, corner: P, keys: u8, len: usize) -> Block<P> {
        let (generation, mut number) = self.keyless[zone as usize];
        if keys != 0 || generation != self.generation {
            number = self.find_block(zone, corner, keys, len);
        }
        self.blocks[number as usize]
    }

    /// The number of a block that is new or has keys.
    fn find_block(&mut self, zone: u32, corner: P, keys: u8, len: usize) -> u32 {
        let next = self.blocks.len() as u32;
        let number = if keys == 0 {
            self.keyless[zone as usize] = (self.generation, next);
            next
        } else {
            *self.keyed.entry(u64::from(zone) << 8 | u64::from(keys)).or_insert(next)
        };
        if number == next {
            self.add_block(Block { zone, corner, keys, base: self.used, number }, len);
        }
        number
    }

    #[inline]
    fn add_block(&mut self, block: Block<P>, len: usize) {
        self.blocks.push(block);
        self.used += len as u32;
        if self.slots.len() < self.used as usize {
            self.slots.resize(self.used as usize, Slot::default());
        }
    }

    #[inline]
    pub fn slot(&self, node: u32) -> Slot {
        self.slots[node as usize]
    }

    pub fn set_via(&mut self, node: u32, via: u32) {
        self.slots[node as usize].via = via;
    }

    /// The block that holds `node`, and the node's place in it.
    #[inline]
    pub fn locate(&self, node: u32) -> (Block<P>, usize) {
        let block = self.blocks[self.slots[node as usize].block as usize];
        (block, (node - block.base) as usize)
    }

    /// Whether `cost` is a better way to a node that is not yet expanded.
    #[inline]
    pub fn improves(&self, block: &Block<P>, place: usize, cost: u64) -> bool {
        let slot = &self.slots[block.base as usize + place];
        (slot.stamp < self.generation) | ((slot.stamp == self.generation) & (cost < slot.cost))
    }

    /// Whether a way with no keys fetched has been found to any of these places of a zone.
    #[inline]
    pub fn has_reached(&self, zone: u32, places: Range<usize>) -> bool {
        let (generation, number) = self.keyless[zone as usize];
        generation == self.generation && {
            let slots = &self.slots[self.blocks[number as usize].base as usize..];
            slots[places].iter().any(|slot| slot.stamp >= self.generation)
        }
    }

    /// The least estimate of a whole way, among the nodes that wait, rounded down a little.
    #[inline]
    pub fn least_estimate(&self) -> Option<u64> {
        self.open.least()
    }

    /// Drops every node that is still to be expanded.
    pub fn abandon(&mut self) {
        self.open.clear();
    }

    /// Records a way that [`Self::improves`], with at least `to_go` left.
    #[inline(always)]
    pub fn push(&mut self, block: &Block<P>, place: usize, way: Way, to_go: u64) {
        let (Way { cost, parent, via }, node) = (way, block.base + place as u32);
        self.slots[node as usize] =
            Slot { cost, parent, via, block: block.number, stamp: self.generation };
        let tie = (to_go >> 8).min(u32::MAX.into()) << 32 | u64::from(node);
        self.open.push(u128::from(cost + to_go) << 64 | u128::from(tie));
    }

    /// Expands nodes until one is a goal, none is left, or `budget` is spent.
    #[inline]
    pub fn run(&mut self, space: &mut impl Space<P>, budget: &mut u64) -> Outcome {
        while *budget > 0 {
            self.peak_open = self.peak_open.max(self.open.len());
            let Some(key) = self.open.pop() else { return Outcome::Exhausted };
            let slot = &mut self.slots[key as u32 as usize];
            if slot.stamp == self.generation {
                slot.stamp += 1;
                *budget -= 1;
                if space.expand(self, key as u32) {
                    return Outcome::Found(key as u32);
                }
            }
        }
        Outcome::Paused
    }

    /// Fills `chain` with the nodes that lead to `node`, first to last. Parents from `roots` up
    /// are no nodes.
    pub fn trace(&self, node: u32, roots: u32, chain: &mut Vec<u32>) {
        chain.clear();
        let parent = |&node: &u32| Some(self.slots[node as usize].parent).filter(|&it| it < roots);
        chain.extend(std::iter::successors(Some(node), parent));
        chain.reverse();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Has no successors and no goal.
    struct Void;

    impl Space<()> for Void {
        fn expand(&mut self, _: &mut Frontier<()>, _: u32) -> bool {
            false
        }
    }

    #[test]
    fn no_node_seems_visited_after_the_generation_wraps() {
        let mut frontier = Frontier { generation: u32::MAX - 5, ..Frontier::default() };
        for search in 0..6 {
            frontier.reset(1);
            let block = frontier.block(0, (), 0, 4);
            assert!(frontier.improves(&block, 3, 9), "search {search}");
            frontier.push(&block, 3, Way::after(NONE, 1), 0);
            frontier.run(&mut Void, &mut 9);
            assert!(!frontier.improves(&block, 3, 0), "search {search}");
        }
        assert!(frontier.generation < 10);
    }
}
