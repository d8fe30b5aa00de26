//! The parts of a survey, and which of them a collider touches.
//!
//! Along each axis, even parts are the middles of tiles, and odd ones the gaps between those.

use super::stroke::{Pen, Point};
use crate::rules::Bounds;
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

#[derive(Clone, Copy, Debug)]
struct Axis {
    /// Where the first middle begins, on the map.
    start: f64,
    /// The width of a middle.
    body: f64,
    count: usize,
}

impl Axis {
    fn start_of(self, part: usize) -> f64 {
        self.start + (part / 2) as f64 + (part % 2) as f64 * self.body
    }

    /// The parts that meet the span from `low` to `high`.
    fn meeting(self, [low, high]: [f64; 2]) -> Range<usize> {
        let part = |at: f64| {
            let tile = (at - self.start).floor();
            2.0 * tile + f64::from(at - self.start - tile > self.body)
        };
        (part(low) as usize).min(self.count)..((part(high) + 1.0) as usize).min(self.count)
    }
}

impl Parts {
    pub fn new(bounds: Bounds, body: f64) -> Self {
        let (body, origin) = (body - 2.0 * GRAZE, bounds.origin());
        let axes =
            [(origin.x, bounds.width()), (origin.y, bounds.height())].map(|(first, tiles)| Axis {
                start: f64::from(first) + (1.0 - body) / 2.0,
                body,
                count: 2 * tiles as usize - 1,
            });
        Self { axes, touched: BitVec::repeat(false, axes[0].count * axes[1].count) }
    }

    pub fn whole(&self) -> Block {
        self.axes.map(|axis| 0..axis.count)
    }

    /// Where a block begins and ends on the map, along each axis.
    pub fn extent(&self, block: &Block) -> [[f64; 2]; 2] {
        [0, 1]
            .map(|axis| [block[axis].start, block[axis].end].map(|at| self.axes[axis].start_of(at)))
    }

    pub fn is_touched(&self, x: usize, y: usize) -> bool {
        self.touched[y * self.axes[0].count + x]
    }

    /// Whether a corner is touched, and none of the eight parts round it.
    pub fn is_post(&self, x: usize, y: usize) -> bool {
        let around = (y - 1..=y + 1).flat_map(|y| (x - 1..=x + 1).map(move |x| (x, y)));
        x < self.axes[0].count
            && self.is_touched(x, y)
            && around.filter(|&(x, y)| self.is_touched(x, y)).count() == 1
    }

    pub fn touch(&mut self, [columns, rows]: Block) {
        for first in rows.map(|y| y * self.axes[0].count) {
            self.touched[first + columns.start..first + columns.end].fill(true);
        }
    }

    /// Marks all that a pen touches along a line.
    pub fn draw(&mut self, pen: &Pen, line: [Point; 2]) {
        let [across, down] = self.axes;
        for y in down.meeting(pen.rows(line)) {
            if let Some(span) = pen.columns(line, [down.start_of(y), down.start_of(y + 1)]) {
                self.touch([across.meeting(span), y..y + 1]);
            }
        }
    }

    /// Marks all that an odd number of the rings of `lines` encloses.
    pub fn fill(&mut self, lines: &[[Point; 2]]) {
        let [across, down] = self.axes;
        let mut crossings = Vec::new();
        for &[[x0, y0], [x1, y1]] in lines {
            for y in down.meeting([y0.min(y1), y0.max(y1)]) {
                let at = (down.start_of(y) + down.start_of(y + 1)) / 2.0;
                if (y0 < at) != (y1 < at) {
                    crossings.push((y, x0 + (x1 - x0) * (at - y0) / (y1 - y0)));
                }
            }
        }
        crossings.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        for pair in crossings.chunk_by(|a, b| a.0 == b.0).flat_map(|row| row.chunks_exact(2)) {
            let y = pair[0].0;
            self.touch([across.meeting([pair[0].1, pair[1].1]), y..y + 1]);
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
