//! Cutting polygons at a plane, and merging many of them into a few outlines.

use super::Xyz;
use crate::picture::sheet::Pixel;
use std::collections::HashMap;

/// Outlines keep this many places to a pixel.
const FINENESS: f32 = 10.0;

/// Where an edge meets the plane at which `axis` is `at`. It is the same from either end, so the
/// pieces of two neighbours still share their edge.
fn meeting(a: Xyz, b: Xyz, axis: usize, at: f64) -> Option<Xyz> {
    let (a, b) = if a[axis] < b[axis] { (a, b) } else { (b, a) };
    let share = (at - a[axis]) / (b[axis] - a[axis]);
    (a[axis] < at && at <= b[axis]).then(|| [0, 1, 2].map(|it| a[it] + (b[it] - a[it]) * share))
}

fn edges<T: Copy>(corners: &[T]) -> impl Iterator<Item = (T, T)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// The line in which a convex polygon meets a plane.
pub fn crossing(corners: &[Xyz], axis: usize, at: f64) -> Option<[Xyz; 2]> {
    let mut ends = edges(corners).filter_map(|(a, b)| meeting(a, b, axis, at));
    Some([ends.next()?, ends.next()?])
}

/// The part of a polygon in which `axis` is at least `low`, and less than `high`.
pub fn between(corners: &[Xyz], axis: usize, [low, high]: [f64; 2]) -> Vec<Xyz> {
    let side = |corners: &[Xyz], at: f64, below: bool| -> Vec<Xyz> {
        let kept = |(a, b): (Xyz, Xyz)| {
            Some(a).filter(|a| (a[axis] < at) == below).into_iter().chain(meeting(a, b, axis, at))
        };
        edges(corners).flat_map(kept).collect()
    };
    side(&side(corners, low, false), high, true)
}

/// Polygons that all turn the same way. An edge that two of them share is dropped.
#[derive(Default)]
pub struct Union(HashMap<[[i32; 2]; 2], u32>);

impl Union {
    pub fn add(&mut self, corners: impl Iterator<Item = Pixel>) {
        let corners: Vec<_> =
            corners.map(|at| at.map(|it| (it * FINENESS).round() as i32)).collect();
        for (a, b) in edges(&corners).filter(|(a, b)| a != b) {
            match self.0.get_mut(&[b, a]) {
                Some(1) => _ = self.0.remove(&[b, a]),
                Some(times) => *times -= 1,
                None => *self.0.entry([a, b]).or_default() += 1,
            }
        }
    }

    pub fn outlines(self) -> Vec<Vec<Pixel>> {
        let each = |(edge, times)| std::iter::repeat_n(edge, times as usize);
        let mut edges: Vec<_> = self.0.into_iter().flat_map(each).collect();
        edges.sort_unstable();
        let (mut used, mut outlines) = (vec![false; edges.len()], Vec::new());
        for first in 0..edges.len() {
            let (mut next, mut outline) = (Some(first).filter(|&it| !used[it]), Vec::new());
            while let Some(edge) = next {
                let [from, to] = edges[edge];
                used[edge] = true;
                outline.push(from.map(|it| it as f32 / FINENESS));
                let onward = edges.partition_point(|it| it[0] < to)..edges.len();
                next = onward.take_while(|&it| edges[it][0] == to).find(|&it| !used[it]);
            }
            outlines.extend((outline.len() > 2).then_some(outline));
        }
        outlines
    }
}
