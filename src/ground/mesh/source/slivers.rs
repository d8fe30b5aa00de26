//! Dropping what nobody can stand on: slivers, upright faces, and faces that are listed twice.
//!
//! What is dropped is thinner than the weld, so the crack that it leaves is closed as any seam is.

use super::draft::{Corner, Draft, Piece};
use super::sets::Sets;
use crate::base::rng::{Lookup, mix};
use crate::ground::mesh::prism::sides;

/// A piece measured along and across the line between two corners that are far apart.
pub(super) struct Girth {
    ends: (Corner, Corner),
    pub length: i64,
    /// Rounded up, so that it is 0 only if all corners are in line.
    pub width: i64,
}

impl Girth {
    pub fn of(piece: &Piece) -> Self {
        let farthest = |from: Corner| {
            let square = |it: &&Corner| (it.at - from.at).dot(it.at - from.at);
            *piece.corners.iter().max_by_key(square).unwrap_or(&from)
        };
        let from = farthest(piece.corners[0]);
        let to = farthest(from);
        let (way, length) = (to.at - from.at, (to.at - from.at).span());
        let offsets = piece.flats().map(|it| way.cross(it - from.at));
        let (right, left) = offsets.fold((0, 0), |(low, high), it| (it.min(low), it.max(high)));
        let width = left.abs_diff(right).div_ceil(length.max(1) as u64) as i64;
        Self { ends: (from, to), length, width }
    }
}

impl Draft {
    pub fn drop_slivers(&mut self) {
        let weld = self.tolerance.weld;
        let is_sliver =
            |it: &Girth| it.width == 0 || (it.width <= weld / 2 && it.length > 4 * weld);
        let raw = self.pieces.iter().enumerate().filter(|it| !it.1.is_finished);
        let slivers: Vec<(usize, Girth)> =
            raw.map(|(at, piece)| (at, Girth::of(piece))).filter(|it| is_sliver(&it.1)).collect();

        // Slivers side by side are ground, such as a fine fan.
        let (mut bundles, mut owners) = (Sets::new(slivers.len()), Lookup::default());
        for (nth, &(piece, _)) in (0..).zip(&slivers) {
            for (a, b) in sides(&self.pieces[piece].corners) {
                let ends = (a.joint.min(b.joint), a.joint.max(b.joint));
                bundles.unite(nth, *owners.entry(ends).or_insert(nth));
            }
        }
        let mut widths = vec![0; slivers.len()];
        for (nth, (_, girth)) in (0..).zip(&slivers) {
            widths[bundles.find(nth) as usize] += girth.width;
        }
        for (nth, (piece, girth)) in (0..).zip(&slivers) {
            if girth.width == 0 || widths[bundles.find(nth) as usize] <= weld / 2 {
                let corners = std::mem::take(&mut self.pieces[*piece].corners);
                self.bridge(&corners, girth);
            }
        }
        self.pieces.retain(|it| !it.corners.is_empty());
    }

    /// Lets the neighbours of a dropped face meet, though it lay between them in height.
    fn bridge(&mut self, corners: &[Corner], Girth { ends: (from, to), .. }: &Girth) {
        let is_wall = |(a, b): (Corner, Corner)| {
            (b.at - a.at).span() <= self.tolerance.weld
                && i64::from(a.height.abs_diff(b.height)) > self.tolerance.riser
        };
        if !sides(corners).any(is_wall) {
            let rise = |it: &Corner| from.height_towards(*to, it.at).abs_diff(it.height);
            let slack = corners.iter().map(rise).max().unwrap_or(0);
            corners.iter().for_each(|&corner| self.joints.loosen(corner, slack.into()));
        }
    }

    /// Keeps the first of the pieces that have the same corners, as the two sides of one face do.
    pub fn drop_repeats(&mut self) {
        let joints = |piece: &Piece| {
            let mut joints: Vec<u32> = piece.corners.iter().map(|it| it.joint).collect();
            joints.sort_unstable();
            joints
        };
        let mut firsts = Lookup::with_capacity_and_hasher(self.pieces.len(), Default::default());
        for nth in 0..self.pieces.len() {
            let digests = self.pieces[nth].corners.iter().map(|it| mix(u64::from(it.joint) + 1));
            let first = *firsts.entry(digests.fold(0, u64::wrapping_add)).or_insert(nth);
            if first != nth && joints(&self.pieces[first]) == joints(&self.pieces[nth]) {
                self.pieces[nth].corners.clear();
            }
        }
        self.pieces.retain(|it| !it.corners.is_empty());
    }
}
