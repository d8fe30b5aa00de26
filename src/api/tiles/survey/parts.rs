//! The plane of a survey, cut wherever a body's side may lie, and which parts a collider touches.

use super::stroke::{Pen, Point};
use crate::rules::{Bounds, Tile};
use bitvec::vec::BitVec;
use std::ops::Range;

/// A collider that reaches no further than this into a body, in tiles, only grazes it.
const GRAZE: f64 = 1.0 / 256.0;

/// Some columns and rows of parts.
pub type Block = [Range<usize>; 2];

#[derive(Clone, Debug)]
pub struct Parts {
    axes: [Axis; 2],
    touched: BitVec,
}

#[derive(Clone, Debug)]
struct Axis {
    first_tile: i32,
    /// Where the parts begin and end, on the map.
    cuts: Vec<f64>,
    /// For each tile, the parts under a body in its middle, pushed back, and pushed forward.
    stances: Vec<[Range<usize>; 3]>,
}

impl Axis {
    fn new(first_tile: i32, tiles: u32, body: f64, slack: f64) -> Self {
        let half = body / 2.0 - GRAZE;
        let sides = (0..tiles).map(|nth| {
            let middle = f64::from(first_tile) + f64::from(nth) + 0.5;
            [0.0, -1.0, 1.0]
                .map(|way| middle + way * slack.min(half))
                .map(|at| [at - half, at + half])
        });
        let mut cuts: Vec<f64> = sides.clone().flatten().flatten().collect();
        cuts.sort_unstable_by(f64::total_cmp);
        cuts.dedup();
        let cut = |at: f64| cuts.partition_point(|&cut| cut < at);
        let stances = sides.map(|it| it.map(|[low, high]| cut(low)..cut(high))).collect();
        Self { first_tile, cuts, stances }
    }

    fn count(&self) -> usize {
        self.cuts.len() - 1
    }

    /// The parts that meet the span from `low` to `high`.
    fn meeting(&self, [low, high]: [f64; 2]) -> Range<usize> {
        let passed = |at: f64| self.cuts.partition_point(|&cut| cut < at);
        passed(low).saturating_sub(1)..passed(high).min(self.count())
    }

    /// The choices of parts that a body needs to stand on a tile, or to step to the next.
    fn needs(&self, from: i32, to: i32) -> impl Iterator<Item = Range<usize>> + Clone {
        let [here, next] = [from, to].map(|tile| &self.stances[(tile - self.first_tile) as usize]);
        let step = (from != to).then(|| here[2].start..next[1].end);
        here.iter().filter(move |_| from == to).cloned().chain(step)
    }
}

impl Parts {
    pub fn new(bounds: Bounds, body: f64, slack: f64) -> Self {
        let axes = [(bounds.origin().x, bounds.width()), (bounds.origin().y, bounds.height())]
            .map(|(first, tiles)| Axis::new(first, tiles, body, slack));
        Self { touched: BitVec::repeat(false, axes[0].count() * axes[1].count()), axes }
    }

    pub fn whole(&self) -> Block {
        self.axes.each_ref().map(|axis| 0..axis.count())
    }

    /// Where a block begins and ends on the map, along each axis.
    pub fn extent(&self, block: &Block) -> [[f64; 2]; 2] {
        [0, 1].map(|axis| [block[axis].start, block[axis].end].map(|at| self.axes[axis].cuts[at]))
    }

    /// Whether a body has room between two tiles of the bounds. `to` is `from` itself, or its
    /// neighbour to the right, below, or both.
    pub fn has_room(&self, from: Tile, to: Tile) -> bool {
        let [across, down] = &self.axes;
        let is_clear = |columns: &Range<usize>, rows: Range<usize>| {
            let mut firsts = rows.map(|y| y * across.count());
            firsts.all(|first| self.touched[first + columns.start..first + columns.end].not_any())
        };
        let rows = down.needs(from.y, to.y);
        across.needs(from.x, to.x).any(|columns| rows.clone().any(|rows| is_clear(&columns, rows)))
    }

    pub fn touch_tile(&mut self, tile: Tile) {
        let inside = |at: i32| [f64::from(at) + GRAZE, f64::from(at) + 1.0 - GRAZE];
        self.touch([self.axes[0].meeting(inside(tile.x)), self.axes[1].meeting(inside(tile.y))]);
    }

    pub fn touch(&mut self, [columns, rows]: Block) {
        for first in rows.map(|y| y * self.axes[0].count()) {
            self.touched[first + columns.start..first + columns.end].fill(true);
        }
    }

    /// Marks all that a pen touches along a line.
    pub fn draw(&mut self, pen: &Pen, line: [Point; 2]) {
        for y in self.axes[1].meeting(pen.rows(line)) {
            if let Some(span) = pen.columns(line, [y, y + 1].map(|at| self.axes[1].cuts[at])) {
                self.touch([self.axes[0].meeting(span), y..y + 1]);
            }
        }
    }

    /// Marks all that an odd number of the rings of `lines` encloses.
    pub fn fill(&mut self, lines: &[[Point; 2]]) {
        let (down, mut crossings) = (&self.axes[1], Vec::new());
        for &[[x0, y0], [x1, y1]] in lines {
            for y in down.meeting([y0.min(y1), y0.max(y1)]) {
                let at = (down.cuts[y] + down.cuts[y + 1]) / 2.0;
                if (y0 < at) != (y1 < at) {
                    crossings.push((y, x0 + (x1 - x0) * (at - y0) / (y1 - y0)));
                }
            }
        }
        crossings.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        for pair in crossings.chunk_by(|a, b| a.0 == b.0).flat_map(|row| row.chunks_exact(2)) {
            let y = pair[0].0;
            self.touch([self.axes[0].meeting([pair[0].1, pair[1].1]), y..y + 1]);
        }
    }
}

/// A block cut across its longer side, unless it is one part.
pub fn halves(block: &Block) -> Option<[Block; 2]> {
    let axis = usize::from(block[1].len() > block[0].len());
    let cut = block[axis].start + block[axis].len() / 2;
    let mut halves = [block.clone(), block.clone()];
    (halves[0][axis].end, halves[1][axis].start) = (cut, cut);
    (block[axis].len() > 1).then_some(halves)
}
