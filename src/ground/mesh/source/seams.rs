//! Closing the seams between polygons that lie side by side but share no edge.
//!
//! A seam is a stretch, longer than the weld, along which two loose edges run against each other. At
//! each of its ends two corners are welded, or one edge gets a corner of the other. Nothing else
//! moves: so corners that only touch stay a pinch, and floors above each other stay apart.

use super::draft::{Corner, Draft, EdgeOf};
use super::nearby::{Block, Nearby, Strip};
use crate::base::error::Result;
use crate::ground::mesh::point::{Extent, Flat};
use std::collections::BTreeMap;

/// An edge without a neighbour.
#[derive(Clone, Copy)]
struct Loose {
    edge: EdgeOf,
    from: Corner,
    to: Corner,
    length: i64,
    slack: i64,
}

impl Loose {
    /// How far along it a point is, times its length.
    fn along(&self, point: Flat) -> i64 {
        (point - self.from.at).dot(self.to.at - self.from.at)
    }

    fn passes(&self, point: Flat, weld: i64) -> bool {
        (self.to.at - self.from.at).cross(point - self.from.at).abs() <= weld * self.length
    }

    fn height_at(&self, point: Flat) -> i32 {
        self.from.height_towards(self.to, point)
    }
}

/// What closes a seam where one edge begins and the other ends.
#[derive(Clone, Copy)]
enum Stitch {
    Weld(Corner, Corner),
    /// This edge gets a corner like this one.
    Split(EdgeOf, Corner),
}

impl Stitch {
    /// Also gives the difference in height there.
    fn new(begins: &Loose, ends: &Loose, weld: i64) -> Option<(Self, u32)> {
        let (first, last) = (begins.from, ends.to);
        if (last.at - first.at).span() <= weld {
            return Some((Self::Weld(first, last), first.height.abs_diff(last.height)));
        }
        let (edge, corner) = if begins.along(last.at) > 0 { (begins, last) } else { (ends, first) };
        edge.passes(corner.at, weld).then(|| {
            let height = edge.height_at(corner.at);
            let split = Self::Split(edge.edge, Corner { height, side: edge.from.side, ..corner });
            (split, height.abs_diff(corner.height))
        })
    }

    fn at(self) -> Flat {
        let (Self::Weld(corner, _) | Self::Split(_, corner)) = self;
        corner.at
    }
}

struct Seam {
    /// The greater difference in height at its ends.
    step: u32,
    edges: [u32; 2],
    stitches: [Stitch; 2],
}

impl Draft {
    /// Closes the seams between these edges, which have no neighbours. Returns whether there were any.
    pub fn close_seams(&mut self, edges: &[EdgeOf]) -> Result<bool> {
        let (weld, mut loose, mut gaps) = (self.tolerance.weld, Vec::new(), Vec::new());
        for &edge in edges {
            let (from, to) = self.ends(edge);
            let slack = self.joints.of(from).slack.max(self.joints.of(to).slack);
            match (to.at - from.at).span() {
                length if length > weld => loose.push(Loose { edge, from, to, length, slack }),
                _ => gaps.push((from, to)),
            }
        }
        let seams = self.find_seams(&loose)?;
        let mut splits = Vec::new();
        for stitch in self.choose(&seams, &loose).into_iter().flat_map(|it| it.stitches) {
            match stitch {
                Stitch::Weld(one, other) => self.joints.weld(one, other),
                Stitch::Split(edge, corner) => splits.push((edge, corner)),
            }
            let (Stitch::Weld(corner, _) | Stitch::Split(_, corner)) = stitch;
            self.joints.of(corner).is_mended = true;
        }
        // An edge that is too short to be a seam closes with the seams beside it.
        gaps.retain(|&(from, to)| self.joints.of(from).is_mended || self.joints.of(to).is_mended);
        gaps.iter().for_each(|&(from, to)| self.joints.weld(from, to));
        self.split_edges(splits);
        Ok(!seams.is_empty() || !gaps.is_empty())
    }

    /// Along a seam, an end of one edge lies on the other.
    fn find_seams(&self, loose: &[Loose]) -> Result<Vec<Seam>> {
        let (weld, climb) = (self.tolerance.weld, self.tolerance.rise());
        let heights = |one: i32, other: i32, by: i64| {
            let by = i32::try_from(by).unwrap_or(i32::MAX);
            [one.min(other).saturating_sub(by), one.max(other).saturating_add(by)]
        };
        let both = |(edge, nth): (&Loose, u32)| [(edge.from.joint, nth), (edge.to.joint, nth)];
        let mut ends: Vec<(u32, u32)> = loose.iter().zip(0..).flat_map(both).collect();
        ends.sort_unstable();
        let joints: Vec<_> = ends.chunk_by(|one, other| one.0 == other.0).collect();
        let block = |&(joint, nth): &(u32, u32)| {
            let Loose { from, to, slack, .. } = loose[nth as usize];
            let Corner { at, height, .. } = if from.joint == joint { from } else { to };
            Block { extent: Extent::at(at), heights: heights(height, height, slack) }
        };
        let blocks = joints.iter().filter_map(|ends| ends.iter().map(block).reduce(Block::joined));
        let (mut nearby, mut seams, mut found) = (Nearby::new(blocks), Vec::new(), Vec::new());
        for (nth, Loose { from, to, slack, .. }) in (0..).zip(loose) {
            let heights = heights(from.height, to.height, climb + slack);
            nearby.find(&Strip::new([from.at, to.at], weld, heights), &mut found)?;
            for ends in found.iter().map(|&it| joints[it as usize]) {
                nearby.spend(8 * ends.len())?;
                let pairs = ends.iter().map(|&(_, other)| [nth.min(other), nth.max(other)]);
                seams.extend(pairs.filter_map(|edges| self.seam(edges, loose)));
            }
        }
        seams.sort_unstable_by_key(|it| (it.step, it.edges));
        seams.dedup_by_key(|it| it.edges);
        Ok(seams)
    }

    fn seam(&self, edges: [u32; 2], loose: &[Loose]) -> Option<Seam> {
        let ([one, other], weld) = (edges.map(|it| &loose[it as usize]), self.tolerance.weld);
        if one.along(other.to.at) >= one.along(other.from.at) {
            return None;
        }
        let (start, end) = (Stitch::new(one, other, weld)?, Stitch::new(other, one, weld)?);
        let (stitches, step) = ([start.0, end.0], start.1.max(end.1));
        let is_seam = (end.0.at() - start.0.at()).dot(one.to.at - one.from.at) > weld * one.length
            && i64::from(step) <= self.tolerance.rise() + one.slack.max(other.slack)
            && self.may_join(one.edge, other.edge);
        is_seam.then_some(Seam { step, edges, stitches })
    }

    /// Gives each stretch of an edge to the first seam that asks for it: the one with the least step.
    fn choose<'a>(&self, seams: &'a [Seam], loose: &[Loose]) -> Vec<&'a Seam> {
        let mut taken: BTreeMap<(u32, i64), i64> = BTreeMap::new();
        let take = |seam: &&Seam| {
            let stretches = seam.edges.map(|nth| {
                let edge = &loose[nth as usize];
                let [a, b] = seam.stitches.map(|it| edge.along(it.at()) / edge.length);
                ((nth, a.min(b)), a.max(b))
            });
            let is_free = stretches.iter().all(|&((nth, start), end)| {
                let mut before = taken.range((nth, i64::MIN)..(nth, end - self.tolerance.weld));
                before.next_back().is_none_or(|(_, &its)| its <= start + self.tolerance.weld)
            });
            taken.extend(stretches.into_iter().filter(|_| is_free));
            is_free
        };
        seams.iter().filter(take).collect()
    }

    fn split_edges(&mut self, mut splits: Vec<(EdgeOf, Corner)>) {
        splits.sort_by_cached_key(|&(edge, corner)| {
            let (from, to) = self.ends(edge);
            (edge, (self.joints.of(corner).vertex.at - from.at).dot(to.at - from.at))
        });
        for splits in splits.chunk_by(|one, other| one.0.piece == other.0.piece) {
            let piece = &mut self.pieces[splits[0].0.piece as usize];
            let mut splits = splits.iter().peekable();
            for (nth, corner) in (0..).zip(std::mem::take(&mut piece.corners)) {
                piece.corners.push(corner);
                while let Some(&(_, corner)) = splits.next_if(|it| it.0.nth == nth) {
                    piece.corners.push(corner);
                }
            }
        }
    }
}
