//! From a draft to polygons that are convex, and share whole edges with their neighbours.

use super::draft::{Corner, Draft, EdgeOf, Joints, Piece, Side};
use super::regions::Region;
use super::slivers::Girth;
use crate::base::error::{Result, ensure};
use crate::base::limits;
use crate::ground::mesh::point::NO_POLYGON;
use crate::ground::mesh::surface::{Polygon, is_convex};
use std::cmp::Reverse;

/// Closing a seam may flatten a thin piece, which opens another. That dies down at once.
const ROUNDS: usize = 4;

impl Draft {
    /// Returns a polygon for each piece that is then in the draft. Its neighbours are places among them.
    pub fn mend(&mut self) -> Result<Vec<Polygon>> {
        self.drop_repeats();
        self.drop_slivers();
        self.pieces.iter_mut().filter(|it| it.double_area() < 0).for_each(Piece::reverse);
        let mut round = 0;
        loop {
            self.follow_joints();
            self.make_convex();
            check_count(self.pieces.len())?;
            let (pairs, loose) = self.pair_edges();
            round += 1;
            if round > ROUNDS || !self.close_seams(&loose)? {
                return Ok(self.polygons(&pairs));
            }
        }
    }

    /// Moves each corner to its joint, and takes out the edges that have no length then.
    fn follow_joints(&mut self) {
        let (joints, weld) = (&mut self.joints, self.tolerance.weld);
        // The second pass is for the joints that the first one welds.
        for _ in 0..2 {
            let mut has_welded = false;
            for Piece { corners, .. } in &mut self.pieces {
                corners.iter_mut().for_each(|corner| joints.follow(corner, weld));
                let mut is_same = |next: &mut Corner, kept: &mut Corner| {
                    if next.at == kept.at {
                        has_welded |= next.joint != kept.joint;
                        joints.weld(*next, *kept);
                        kept.side = next.side;
                    }
                    next.at == kept.at
                };
                corners.dedup_by(&mut is_same);
                if let [first, .., last] = &mut corners[..]
                    && is_same(first, last)
                {
                    corners.pop();
                }
            }
            if !has_welded {
                break;
            }
        }
    }

    /// Splits the pieces that are concave or too large, and drops those that welding has turned over.
    fn make_convex(&mut self) {
        for piece in std::mem::take(&mut self.pieces) {
            if piece.corners.len() <= limits::POLYGON_CORNERS && is_convex(piece.flats()) {
                self.pieces.push(piece);
            } else if piece.double_area() > 0 {
                piece.carve(&Region::within(&piece.ring()), &mut self.joints, &mut self.pieces);
            }
        }
    }

    /// The edges that adjoin, and those that might but do not.
    fn pair_edges(&self) -> (Vec<[EdgeOf; 2]>, Vec<EdgeOf>) {
        let entry = |edge: EdgeOf| {
            let (Corner { joint: from, side, .. }, Corner { joint: to, .. }) = self.ends(edge);
            let joints = u64::from(from.min(to)) << 32 | u64::from(from.max(to));
            matches!(side, Side::Open | Side::Rim)
                .then_some((joints << 1 | u64::from(from < to), edge))
        };
        let mut edges: Vec<(u64, EdgeOf)> = self.edges().filter_map(entry).collect();
        edges.sort_unstable_by_key(|it| it.0);
        let (mut pairs, mut loose) = (Vec::new(), Vec::new());
        for same in edges.chunk_by_mut(|one, other| one.0 >> 1 == other.0 >> 1) {
            if same.len() > 2 {
                // Where a ramp leaves a floor that goes on beneath it, the way is up the ramp.
                same.sort_by_cached_key(|&(way, edge)| (way, Reverse(self.level_of(edge)), edge));
            }
            let (back, forth) = same.split_at(same.partition_point(|it| it.0 & 1 == 0));
            for nth in 0..back.len().max(forth.len()) {
                match [back, forth].map(|it| it.get(nth).map(|it| it.1)) {
                    [Some(one), Some(other)] if self.may_join(one, other) => {
                        pairs.push([one, other])
                    }
                    edges => loose.extend(edges.into_iter().flatten()),
                }
            }
        }
        (pairs, loose)
    }

    /// The mean height of an edge's piece.
    fn level_of(&self, edge: EdgeOf) -> i64 {
        let corners = &self.pieces[edge.piece as usize].corners;
        corners.iter().map(|it| i64::from(it.height)).sum::<i64>() / corners.len() as i64
    }

    fn polygons(&mut self, pairs: &[[EdgeOf; 2]]) -> Vec<Polygon> {
        let mut stays = vec![false; self.pieces.len()];
        pairs.iter().flatten().for_each(|it| stays[it.piece as usize] = true);
        let (mut polygons, mut numbers) = (Vec::new(), Vec::new());
        for (piece, stays) in self.pieces.iter().zip(&mut stays) {
            *stays = *stays || !is_scrap(piece, &mut self.joints, self.tolerance.weld);
            numbers.push(polygons.len());
            polygons.extend(stays.then(|| Polygon {
                corners: piece.corners.iter().map(|it| it.vertex()).collect(),
                neighbours: vec![NO_POLYGON; piece.corners.len()],
                price: piece.price,
                kind: piece.kind,
            }));
        }
        let mut stays = stays.into_iter();
        self.pieces.retain(|_| stays.next() == Some(true));
        for (edge, twin) in pairs.iter().flat_map(|&[one, other]| [(one, other), (other, one)]) {
            polygons[numbers[edge.piece as usize]].neighbours[edge.nth as usize] =
                numbers[twin.piece as usize] as u32;
        }
        polygons
    }
}

/// Whether a piece that is joined to no other is a speck, or so thin that a seam has closed over it.
fn is_scrap(piece: &Piece, joints: &mut Joints, weld: i64) -> bool {
    let Girth { length, width, .. } = Girth::of(piece);
    let is_mended = piece.corners.iter().any(|&it| joints.of(it).is_mended);
    piece.corners.iter().all(|it| it.side != Side::Kept)
        && ((length <= weld && !piece.is_finished) || (width <= weld && is_mended))
}

pub(super) fn check_count(count: usize) -> Result<()> {
    let most = limits::MESH_POLYGONS;
    ensure!(count <= most, Limit, "{count} polygons are past the limit of {most} for a mesh");
    Ok(())
}
