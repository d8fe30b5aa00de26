//! A tree of boxes, which finds those along a line. It counts its work, so that a heap of edges in
//! one place is refused long before it would take quadratic time.

use crate::base::error::{Result, ensure};
use crate::ground::mesh::point::{Extent, Flat, Offset};

const LEAF: usize = 8;
/// The boxes that may be looked at: so many, and so many more with each search.
const WORK: u64 = 1 << 24;
const WORK_EACH: u64 = 512;

/// A box in space.
#[derive(Clone, Copy, Default)]
pub(super) struct Block {
    pub extent: Extent,
    pub heights: [i32; 2],
}

impl Block {
    pub fn flat(extent: Extent) -> Self {
        Self { extent, heights: [0; 2] }
    }

    pub fn joined(self, other: Self) -> Self {
        let ([low, high], [bottom, top]) = (self.heights, other.heights);
        Self { extent: self.extent.joined(other.extent), heights: [low.min(bottom), high.max(top)] }
    }

    fn along(self, axis: usize) -> [i64; 2] {
        let Extent { min, max } = self.extent;
        [[min.x, max.x], [min.y, max.y], self.heights][axis].map(i64::from)
    }
}

/// A line with a margin round it, and a range of heights.
pub(super) struct Strip {
    from: Flat,
    way: Offset,
    /// The margin as a cross product with `way`.
    reach: u64,
    block: Block,
}

impl Strip {
    pub fn new([from, to]: [Flat; 2], margin: i64, heights: [i32; 2]) -> Self {
        let (way, extent) = (to - from, Extent::between(from, to).grown(margin));
        let girth = u64::from(way.x.unsigned_abs()) + u64::from(way.y.unsigned_abs());
        Self { from, way, reach: girth * (margin as u64 + 1), block: Block { extent, heights } }
    }

    #[inline(always)]
    fn may_meet(&self, Block { extent, heights: [low, high] }: Block) -> bool {
        let [bottom, top] = self.block.heights;
        extent.meets(self.block.extent) & (low <= top) & (bottom <= high) && {
            let (way, size) = (self.way, extent.max - extent.min);
            let half = |way: i32, size: i32| u64::from(way.unsigned_abs()) * (size as u64 / 2);
            let reach = self.reach + half(way.x, size.y) + half(way.y, size.x);
            way.cross(extent.middle() - self.from).unsigned_abs() <= reach
        }
    }
}

pub(super) struct Nearby {
    items: Vec<(Block, u32)>,
    /// Node `n` has the two halves of its items in nodes `2 n` and `2 n + 1`.
    nodes: Vec<Block>,
    work_left: u64,
}

impl Nearby {
    /// The boxes are numbered as they come.
    pub fn new(blocks: impl Iterator<Item = Block>) -> Self {
        let mut items: Vec<_> = blocks.zip(0..).collect();
        let mut nodes = vec![Block::default(); 2 * items.len().div_ceil(LEAF).next_power_of_two()];
        file(&mut items, &mut nodes, 1);
        Self { work_left: WORK, items, nodes }
    }

    /// Fills `found` with at least the boxes that meet a strip, in order.
    pub fn find(&mut self, strip: &Strip, found: &mut Vec<u32>) -> Result<()> {
        found.clear();
        let work = self.visit(1, &self.items, strip, found);
        found.sort_unstable();
        self.work_left += WORK_EACH;
        self.spend(work as usize + 4 * found.len())
    }

    /// Counts what the caller does with the boxes that were found.
    pub fn spend(&mut self, work: usize) -> Result<()> {
        self.work_left = self.work_left.saturating_sub(work as u64);
        ensure!(self.work_left > 0, Limit, "too many edges lie on top of each other");
        Ok(())
    }

    fn visit(&self, node: usize, items: &[(Block, u32)], strip: &Strip, out: &mut Vec<u32>) -> u64 {
        if items.len() <= LEAF {
            out.extend(items.iter().filter(|it| strip.may_meet(it.0)).map(|it| it.1));
            return items.len() as u64;
        }
        let ((first, second), mut work) = (items.split_at(items.len() / 2), 2);
        for (node, half) in [(2 * node, first), (2 * node + 1, second)] {
            if strip.may_meet(self.nodes[node]) {
                work += self.visit(node, half, strip, out);
            }
        }
        work
    }
}

fn file(items: &mut [(Block, u32)], nodes: &mut [Block], node: usize) {
    let all = items.iter().map(|it| it.0).reduce(Block::joined).unwrap_or_default();
    nodes[node] = all;
    if items.len() > LEAF {
        let axis = (0..3).max_by_key(|&it| all.along(it)[1] - all.along(it)[0]).unwrap_or(0);
        let half = items.len() / 2;
        items.select_nth_unstable_by_key(half, |it| (it.0.along(axis).iter().sum::<i64>(), it.1));
        let (first, second) = items.split_at_mut(half);
        file(first, nodes, 2 * node);
        file(second, nodes, 2 * node + 1);
    }
}
