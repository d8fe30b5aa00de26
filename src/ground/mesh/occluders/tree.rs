//! A tree of boxes over triangles. Triangles can be taken out, but none added.

use super::Triangle;
use super::ray::{Contact, Ray, numbers};
use crate::ground::mesh::point::{Extent, Flat};
use std::array::from_fn;
use std::ops::{ControlFlow, Range};

/// The most triangles in a leaf.
const LEAF: usize = 4;
/// Below this depth each node is halved by count, so no triangles make a tree very deep.
const DEEP: usize = 32;

#[derive(Clone, Copy)]
struct Bounds {
    min: [i32; 3],
    max: [i32; 3],
}

impl Bounds {
    const NONE: Self = Self { min: [i32::MAX; 3], max: [i32::MIN; 3] };

    fn of(triangle: &Triangle) -> Self {
        triangle.iter().fold(Self::NONE, |all, &it| all.with(numbers(it)))
    }

    fn with(self, point: [i32; 3]) -> Self {
        Self {
            min: from_fn(|it| self.min[it].min(point[it])),
            max: from_fn(|it| self.max[it].max(point[it])),
        }
    }

    fn middle(self) -> [i32; 3] {
        from_fn(|it| self.min[it].midpoint(self.max[it]))
    }

    fn side(self, axis: usize) -> i32 {
        self.max[axis] - self.min[axis]
    }

    /// Its longer side, seen from above.
    fn width(self) -> i32 {
        self.side(0).max(self.side(1))
    }

    fn meets(self, extent: Extent) -> bool {
        let [min, max] = [self.min, self.max].map(|[x, y, _]| Flat::new(x, y));
        extent.meets(Extent { min, max })
    }
}

/// Its children follow it.
#[derive(Clone, Copy)]
struct Node {
    bounds: Bounds,
    /// The first node that is not below it.
    after: u32,
    /// Where a leaf's triangles are. Other nodes have none.
    first: u32,
    count: u32,
}

impl Node {
    fn triangles(&self) -> Range<usize> {
        self.first as usize..(self.first + self.count) as usize
    }
}

#[derive(Clone)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    /// With those that have been taken out, which no leaf lists.
    triangles: Vec<Triangle>,
    len: usize,
}

impl Tree {
    /// There must be some `triangles`.
    pub fn new(triangles: Vec<Triangle>) -> Self {
        let mut boxes: Vec<_> = triangles.iter().map(Bounds::of).zip(0_u32..).collect();
        let mut nodes = Vec::new();
        grow(&mut nodes, &mut boxes, 0, 0);
        let triangles = boxes.iter().map(|it| triangles[it.1 as usize]).collect();
        Self { nodes, triangles, len: boxes.len() }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn iter(&self) -> impl Iterator<Item = &Triangle> {
        self.nodes.iter().flat_map(|node| &self.triangles[node.triangles()])
    }

    /// Visits each node that it `enters`, of those below the nodes that it has entered.
    #[inline(always)]
    fn walk<T>(
        &self,
        enters: impl Fn(Bounds) -> bool,
        mut visit: impl FnMut(usize, &Node) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let mut nth = 0;
        while let Some(node) = self.nodes.get(nth) {
            if enters(node.bounds) {
                visit(nth, node)?;
                nth += 1;
            } else {
                nth = node.after as usize;
            }
        }
        ControlFlow::Continue(())
    }

    fn leaves_meeting(&self, extent: Extent) -> Vec<usize> {
        let mut leaves = Vec::new();
        let note = |nth, node: &Node| {
            leaves.extend((node.count > 0).then_some(nth));
            ControlFlow::<()>::Continue(())
        };
        _ = self.walk(|it| it.meets(extent), note);
        leaves
    }

    pub fn meeting(&self, extent: Extent, offer: impl FnMut(&Triangle)) {
        let leaves = self.leaves_meeting(extent).into_iter();
        let near = leaves.flat_map(|it| &self.triangles[self.nodes[it].triangles()]);
        near.filter(|it| Bounds::of(it).meets(extent)).for_each(offer);
    }

    pub fn retain_meeting(&mut self, extent: Extent, mut keep: impl FnMut(&Triangle) -> bool) {
        for leaf in self.leaves_meeting(extent) {
            let node = &mut self.nodes[leaf];
            for nth in node.triangles().rev() {
                if Bounds::of(&self.triangles[nth]).meets(extent) && !keep(&self.triangles[nth]) {
                    (node.count, self.len) = (node.count - 1, self.len - 1);
                    self.triangles.swap(nth, node.triangles().end);
                }
            }
        }
        if (1..self.triangles.len() / 2).contains(&self.len) {
            *self = Self::new(self.iter().copied().collect());
        }
    }

    /// A triangle that a ray pierces, or else whether it touches any.
    pub fn cast(&self, ray: &Ray) -> Result<Contact, &Triangle> {
        let mut most = Contact::None;
        let test = |_, node: &Node| {
            for triangle in &self.triangles[node.triangles()] {
                most = most.max(ray.contact(triangle));
                if most == Contact::Pierces {
                    return ControlFlow::Break(triangle);
                }
            }
            ControlFlow::Continue(())
        };
        self.walk(|it| ray.nears(it.min, it.max), test).break_value().map_or(Ok(most), Err)
    }
}

/// Appends a node for `boxes`, which begin at `first` among all, and then the nodes below it.
fn grow(nodes: &mut Vec<Node>, boxes: &mut [(Bounds, u32)], first: usize, depth: usize) {
    let bounds = boxes.iter().fold(Bounds::NONE, |all, it| all.with(it.0.min).with(it.0.max));
    let (nth, count) = (nodes.len(), if boxes.len() <= LEAF { boxes.len() as u32 } else { 0 });
    nodes.push(Node { bounds, after: 0, first: first as u32, count });
    if count == 0 {
        let cut = divide(boxes, bounds, depth);
        let (low, high) = boxes.split_at_mut(cut);
        grow(nodes, low, first, depth + 1);
        grow(nodes, high, first + cut, depth + 1);
    }
    nodes[nth].after = nodes.len() as u32;
}

/// Sorts boxes into two groups, neither empty, and returns the size of the first.
fn divide(boxes: &mut [(Bounds, u32)], all: Bounds, depth: usize) -> usize {
    let middles = boxes.iter().fold(Bounds::NONE, |middles, it| middles.with(it.0.middle()));
    let axis = (0..3).max_by_key(|&it| middles.side(it)).unwrap_or(0);
    let count = boxes.len();
    if depth < DEEP {
        // A few wide floors and walls would swell every box above them.
        let wide = put_first(boxes, |it| it.width() > all.width() / 2);
        if (1..=count / 4).contains(&wide) {
            return wide;
        }
        let low = put_first(boxes, |it| it.middle()[axis] <= middles.middle()[axis]);
        if low < count {
            return low;
        }
    }
    boxes.select_nth_unstable_by_key(count / 2, |it| it.0.middle()[axis]);
    count / 2
}

/// Returns how many are `wanted`.
fn put_first(boxes: &mut [(Bounds, u32)], wanted: impl Fn(Bounds) -> bool) -> usize {
    let mut count = 0;
    for nth in 0..boxes.len() {
        if wanted(boxes[nth].0) {
            boxes.swap(count, nth);
            count += 1;
        }
    }
    count
}
