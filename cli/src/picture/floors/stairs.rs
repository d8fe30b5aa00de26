//! Finds where the ground passes from one floor to the next, and marks that on both plans.

use super::{Floors, Triangle, Xyz, slices};
use crate::picture::{Colour, Picture, Point};
use std::collections::BTreeMap;

/// With more stairs than these, their names and then their arrows would hide the plans.
const MOST_NAMED: usize = 8;
const MOST_MARKED: usize = 100;

/// A line along which the ground meets the height between two floors.
struct Stair {
    /// The lower floor.
    floor: usize,
    at: [f64; 2],
    /// A unit vector that points uphill.
    up: [f64; 2],
}

impl Floors {
    pub(super) fn mark_stairs(&self, picture: &mut Picture, triangles: &[Triangle]) {
        let stairs =
            self.cuts.iter().enumerate().flat_map(|(floor, &cut)| stairs(triangles, floor, cut));
        let stairs: Vec<_> = stairs.collect();
        for (nth, &Stair { floor, at, up }) in
            stairs.iter().enumerate().filter(|_| stairs.len() <= MOST_MARKED)
        {
            for (from, to, word, sign) in
                [(floor, floor + 1, "up", 1.0), (floor + 1, floor, "down", -1.0)]
            {
                let along = |far: f64| -> Point {
                    self.point_on(from, at).shifted(up[0] * sign * far, up[1] * sign * far)
                };
                picture.disc(along(0.45), 0.42, Colour::PAPER.faded(0.8));
                picture.arrow(along(0.0), along(0.5), Colour::INK);
                if stairs.len() <= MOST_NAMED {
                    let name = char::from(b'A' + nth as u8);
                    picture.keep_clear(along(-1.0));
                    picture.keep_clear(along(-2.0));
                    picture.caption(along(0.45), &format!("{name}: {word} to {}", to + 1));
                }
            }
        }
    }
}

fn stairs(triangles: &[Triangle], floor: usize, cut: f64) -> Vec<Stair> {
    let lines = triangles.iter().filter_map(|it| Some((slices::crossing(it, 1, cut)?, it)));
    let lines: Vec<_> = lines.collect();
    let key = |[x, _, z]: Xyz| [x, z].map(f64::to_bits);
    let mut ending_at = BTreeMap::<_, Vec<usize>>::new();
    for (nth, (ends, _)) in lines.iter().enumerate() {
        ends.iter().for_each(|&end| ending_at.entry(key(end)).or_default().push(nth));
    }
    let mut stairs = Vec::new();
    for (ends, _) in &lines {
        let (mut joined, mut open) = (Vec::new(), ends.to_vec());
        while let Some(end) = open.pop() {
            for nth in ending_at.remove(&key(end)).unwrap_or_default() {
                joined.push(lines[nth]);
                open.extend(lines[nth].0);
            }
        }
        stairs.extend(middle(&joined).map(|(at, up)| Stair { floor, at, up }));
    }
    stairs
}

/// The point of joined lines that is nearest to their middle, and their mean way uphill.
fn middle(lines: &[([Xyz; 2], &Triangle)]) -> Option<([f64; 2], [f64; 2])> {
    let [low, high] = super::box_of(lines.iter().flat_map(|it| it.0).map(|[x, _, z]| [x, z]));
    let centre = [0, 1].map(|it| (low[it] + high[it]) / 2.0);
    let nearest = lines.iter().filter_map(|&([a, b], triangle)| {
        let (x, z) = (b[0] - a[0], b[2] - a[2]);
        let length = Some(x.hypot(z)).filter(|&it| it > 0.0)?;
        let share = ((centre[0] - a[0]) * x + (centre[1] - a[2]) * z) / (length * length);
        let at = [a[0] + x * share.clamp(0.0, 1.0), a[2] + z * share.clamp(0.0, 1.0)];
        let top = triangle.iter().max_by(|p, q| p[1].total_cmp(&q[1]))?;
        let side = ((top[2] - a[2]) * x - (top[0] - a[0]) * z).signum();
        Some((at, [-z * side, x * side]))
    });
    let distance = |at: &[f64; 2]| (at[0] - centre[0]).hypot(at[1] - centre[1]);
    let (at, own) = nearest.clone().min_by(|a, b| distance(&a.0).total_cmp(&distance(&b.0)))?;
    let sum = nearest.fold([0.0; 2], |sum, (_, up)| [sum[0] + up[0], sum[1] + up[1]]);
    // Round a hill the ways cancel out.
    let up = if sum[0].hypot(sum[1]) > own[0].hypot(own[1]) { sum } else { own };
    Some((at, up.map(|it| it / up[0].hypot(up[1]))))
}
