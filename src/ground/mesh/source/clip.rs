//! Cutting a piece along the outline of a volume, and at its bottom and its top.

use super::carve::ROUNDING;
use super::draft::{Corner, Joints, Piece, Side};
use super::regions::{Region, Rule, Straights};
use crate::ground::mesh::point::{Flat, Vertex, share};
use crate::ground::mesh::prism::{Prism, sides};

/// The side of the cut that stays.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keep {
    Inside,
    Outside,
}

pub(super) struct Cutter<'a>(pub &'a Prism);

impl Cutter<'_> {
    /// What stays of a piece, or `None` if all of it does.
    pub fn cut(&self, piece: &Piece, keep: Keep, joints: &mut Joints) -> Option<Vec<Piece>> {
        let untouched = (keep == Keep::Inside).then(Vec::new);
        let Some((within, mut beyond)) = self.layers(piece, joints) else { return untouched };
        let (ring, outline) = ([within.ring()], std::slice::from_ref(&self.0.outline));
        let inside = Region::new(&ring, Rule::Intersect, outline, Straights::Keep);
        if inside.is_empty() {
            return untouched;
        }
        let outside = Region::new(&ring, Rule::Difference, outline, Straights::Keep);
        let mut parts = Vec::new();
        match (self.is_rounding(&inside), self.is_rounding(&outside), keep) {
            (true, false, _) | (true, true, Keep::Inside) => return untouched,
            (_, true, Keep::Inside) if beyond.is_empty() => return None,
            (_, true, Keep::Inside) => parts.push(within),
            (_, false, Keep::Inside) => within.carve(&inside, joints, &mut parts),
            (_, true, Keep::Outside) => {}
            (_, false, Keep::Outside) => within.carve(&outside, joints, &mut parts),
        }
        if keep == Keep::Outside {
            parts.append(&mut beyond);
        }
        Some(parts)
    }

    /// Whether a region is no more than what an earlier cut along the same outline was off by.
    fn is_rounding(&self, region: &Region) -> bool {
        let rings = region.rings();
        let length: i64 = rings.iter().flat_map(|it| sides(it)).map(|(a, b)| (b - a).span()).sum();
        let is_on =
            |at: &Flat| sides(&self.0.outline).any(|(a, b)| at.is_near_line(a, b, ROUNDING));
        region.double_area() <= (ROUNDING * length).into() && rings.iter().flatten().all(is_on)
    }

    /// The part of a piece that lies between the heights, and those above and below it.
    fn layers(&self, piece: &Piece, joints: &mut Joints) -> Option<(Piece, Vec<Piece>)> {
        let (low, high) = self.0.heights.unwrap_or((i32::MIN, i32::MAX));
        let is_within = |it: &Corner| (low..=high).contains(&it.height);
        // A floor at the very top is the next storey.
        if low < high && piece.corners.iter().all(|it| it.height >= high) {
            return None;
        }
        let mut ring = Vec::new();
        for (from, to) in sides(&piece.corners) {
            ring.push(from);
            let levels = if from.height < to.height { [low, high] } else { [high, low] };
            // From the lower end, so that the neighbour rounds it alike.
            let (foot, top) = if from.height < to.height { (from, to) } else { (to, from) };
            for height in levels.into_iter().filter(|&it| foot.height < it && it < top.height) {
                let rise = |to: i32| i64::from(to) - i64::from(foot.height);
                let at = foot.at.towards(top.at, share(rise(height), rise(top.height)));
                ring.push(joints.corner_between(from, to, Vertex { at, height }));
            }
        }
        let first = ring.iter().position(is_within)?;
        ring.rotate_left(first);
        let (mut within, mut beyond) = (Vec::new(), Vec::new());
        let mut runs = ring.chunk_by(|_, next| !is_within(next)).peekable();
        while let Some(run) = runs.next() {
            let chord = |corner: Corner| Corner { side: Side::Open, ..corner };
            if run.len() == 1 {
                within.push(run[0]);
            } else {
                within.push(chord(run[0]));
                let end = chord(runs.peek().map_or(ring[0], |next| next[0]));
                beyond.push(piece.with([run, &[end]].concat()));
            }
        }
        Some((piece.with(within), beyond))
    }
}
