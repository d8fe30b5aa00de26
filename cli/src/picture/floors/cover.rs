//! The heights of a mesh over a grid of samples, and the heights at which to cut it into floors.

use super::{Box2, Triangle};
use std::collections::BTreeMap;

/// Samples along the longer side.
const SAMPLES: f64 = 320.0;
/// A cut lies in the middle of one of this many equal ranges of height.
const LEVELS: usize = 128;
const MOST_FLOORS: usize = 6;
/// The share of the ground that a cut must uncover: the first, and each later one.
const WORTH_A_FLOOR: [f64; 2] = [0.001, 0.01];

#[derive(Clone)]
pub struct Cover {
    corner: [f64; 2],
    /// The distance between samples.
    pub step: f64,
    /// The row, the column and a height there, in order.
    samples: Vec<([i32; 2], f64)>,
}

impl Cover {
    pub fn new(triangles: &[Triangle], [low, high]: Box2) -> Self {
        let step = (high[0] - low[0]).max(high[1] - low[1]) / SAMPLES;
        let mut cover = Self { corner: low, step, samples: Vec::new() };
        triangles.iter().for_each(|triangle| cover.add(triangle));
        cover.samples.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        cover
    }

    fn add(&mut self, triangle: &Triangle) {
        let corners = triangle.map(|[x, y, z]| {
            [(x - self.corner[0]) / self.step - 0.5, y, (z - self.corner[1]) / self.step - 0.5]
        });
        let [top, bottom] = super::span(corners.map(|it| it[2]));
        for row in top.ceil() as i32..bottom.ceil() as i32 {
            let Some([a, b]) = super::slices::crossing(&corners, 2, row.into()) else { continue };
            for column in a[0].min(b[0]).ceil() as i32..a[0].max(b[0]).ceil() as i32 {
                let share = (f64::from(column) - a[0]) / (b[0] - a[0]);
                self.samples.push(([row, column], a[1] + (b[1] - a[1]) * share));
            }
        }
    }

    fn cell(&self, [x, z]: [f64; 2]) -> [i32; 2] {
        [z - self.corner[1], x - self.corner[0]].map(|it| (it / self.step).floor() as i32)
    }

    /// The heights of all the ground in a box that is seen from above.
    pub fn heights(&self, [low, high]: Box2) -> impl Iterator<Item = f64> {
        let ([top, left], [bottom, right]) = (self.cell(low), self.cell(high));
        (top.max(0)..=bottom.min(SAMPLES as i32)).flat_map(move |row| {
            let rest = &self.samples[self.samples.partition_point(|it| it.0 < [row, left])..];
            rest.iter().take_while(move |it| it.0 <= [row, right]).map(|it| it.1)
        })
    }

    /// The heights of the ground at a point, and just beside it.
    pub fn heights_near(&self, [x, z]: [f64; 2]) -> impl Iterator<Item = f64> {
        self.heights([[x - self.step, z - self.step], [x + self.step, z + self.step]])
    }

    /// The height that half of the ground in this range lies below.
    pub fn median(&self, [low, high]: [f64; 2]) -> Option<f64> {
        let heights = self.samples.iter().map(|it| it.1).filter(|it| (low..high).contains(it));
        let mut heights: Vec<f64> = heights.collect();
        let middle = heights.len() / 2;
        (!heights.is_empty()).then(|| *heights.select_nth_unstable_by(middle, f64::total_cmp).1)
    }

    /// A few heights, in order, between which little ground lies above other ground.
    pub fn cuts(&self) -> Vec<f64> {
        let [low, high] = super::span(self.samples.iter().map(|it| it.1));
        let thickness = (high - low).max(self.step) / LEVELS as f64;
        let level = |height: f64| (((height - low) / thickness) as usize).min(LEVELS - 1);
        let mut ground = [0.0; LEVELS];
        self.samples.iter().for_each(|it| ground[level(it.1)] += 1.0);
        let mut hidden = BTreeMap::<[usize; 2], f64>::new();
        for pair in self.samples.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
            *hidden.entry([level(pair[0].1), level(pair[1].1)]).or_default() += 1.0;
        }

        let mut cuts = Vec::new();
        while cuts.len() + 1 < MOST_FLOORS {
            // A cut should miss level ground, and is best half way between two floors.
            let mut worth = ground.map(|samples| -samples);
            for (&[below, above], samples) in &hidden {
                for (cut, worth) in worth.iter_mut().enumerate().take(above).skip(below + 1) {
                    let clearance = (cut - below).min(above - cut) as f64 / (above - below) as f64;
                    *worth += samples * (1.0 + clearance);
                }
            }
            let cut = (0..LEVELS).max_by(|&a, &b| worth[a].total_cmp(&worth[b])).unwrap_or(0);
            if worth[cut] <= WORTH_A_FLOOR[cuts.len().min(1)] * self.samples.len() as f64 {
                break;
            }
            hidden.retain(|&[below, above], _| cut <= below || above <= cut);
            cuts.push(low + (cut as f64 + 0.5) * thickness);
        }
        cuts.sort_by(f64::total_cmp);
        cuts
    }
}
