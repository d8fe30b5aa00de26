//! Replacing the part of a surface that lies in a volume.
//!
//! The polygons near the volume, their neighbours and the new ones go through the same mending as a
//! whole mesh does. Only then is the surface touched, and only where a polygon came out different.

use super::Mesh;
use super::carve::ROUNDING;
use super::clip::{Cutter, Keep};
use super::draft::{Corner, Draft, Piece, Side};
use super::mend::check_count;
use crate::base::error::{Result, ensure};
use crate::base::limits;
use crate::ground::mesh::point::{Extent, Flat, NO_POLYGON, Origin, REACH, Vertex};
use crate::ground::mesh::prism::Prism;
use crate::ground::mesh::surface::{Polygon, Surface};
use std::collections::{BTreeMap, BTreeSet};

impl Mesh {
    /// Takes out what lies in a prism, and puts in what `other` has there. Returns the box round all
    /// that went or came, if anything did.
    pub(crate) fn replace(&mut self, prism: &Prism, other: &Self) -> Result<Option<Extent>> {
        let (mut draft, surface) = (Draft::new(other.tolerance), &mut self.surface);
        // Crossings are rounded, whatever the meshes were made with.
        draft.tolerance.weld = other.tolerance.weld.max(self.tolerance.weld).max(4 * ROUNDING);
        draft.tolerance.climb = other.tolerance.climb.max(self.tolerance.climb);
        let old = draft.take_old(surface, prism);
        draft.take_new(other, self.origin, prism)?;
        let polygons = draft.mend()?;
        let count = surface.len() - old.len() + polygons.len();
        ensure!(count > 0, Invalid, "the replacement would leave no walkable polygon");
        check_count(count)?;
        let changed = exchange(surface, old, &draft.pieces, &polygons);
        let hidden = self.replace_occluders(prism, other).then_some(prism.extent);
        Ok(changed.into_iter().chain(hidden).reduce(Extent::joined))
    }
}

impl Draft {
    /// Takes in what stays of the polygons that may change, and returns their numbers.
    fn take_old(&mut self, surface: &Surface, prism: &Prism) -> BTreeSet<u32> {
        let near = surface.meeting(prism.extent.grown(2 * self.tolerance.weld));
        let beside =
            near.iter().flat_map(|&id| surface.edges_of(id)).map(|it| surface.neighbour(it));
        let old: BTreeSet<u32> =
            beside.filter(|&it| it != NO_POLYGON).chain(near.clone()).collect();
        let side = |neighbour| match neighbour {
            NO_POLYGON => Side::Rim,
            _ if old.contains(&neighbour) => Side::Open,
            _ => Side::Kept,
        };
        let pieces = old.iter().map(|&id| (id, self.piece(surface, id, surface.corners(id), side)));
        let pieces: BTreeMap<u32, Piece> = pieces.collect();
        let mut cuts = BTreeMap::new();
        for id in near {
            cuts.extend(
                Cutter(prism).cut(&pieces[&id], Keep::Outside, &mut self.joints).map(|it| (id, it)),
            );
        }
        let gone: BTreeSet<u32> =
            cuts.iter().filter(|it| it.1.is_empty()).map(|it| *it.0).collect();
        for (id, mut piece) in pieces {
            let parts = cuts.remove(&id).unwrap_or_else(|| {
                let is_cut = surface.edges_of(id).map(|it| gone.contains(&surface.neighbour(it)));
                straighten(&mut piece, &is_cut.collect::<Vec<_>>());
                vec![piece]
            });
            self.pieces.extend(parts.into_iter().map(|it| Piece { source: Some(id), ..it }));
        }
        old
    }

    fn take_new(&mut self, mesh: &Mesh, origin: Origin, prism: &Prism) -> Result<()> {
        let ([x, height, y], extent) = mesh.shift_to(origin, prism.extent);
        let moved = |it: Vertex| {
            let along = |at: i32, by: i64| {
                i32::try_from(i64::from(at) + by).ok().filter(|it| (-REACH..=REACH).contains(it))
            };
            let at = Flat::new(along(it.at.x, x)?, along(it.at.y, y)?);
            Some(Vertex { at, height: along(it.height, height)? })
        };
        let side = |neighbour| if neighbour == NO_POLYGON { Side::Rim } else { Side::Open };
        for id in mesh.surface.meeting(extent) {
            let corners: Vec<Vertex> = mesh.surface.corners(id).map_while(moved).collect();
            ensure!(
                corners.len() == mesh.surface.corners(id).len(),
                Limit,
                "the replacement is past the limit of {} units from the mesh's middle",
                limits::MESH_REACH
            );
            let piece = self.piece(&mesh.surface, id, corners.into_iter(), side);
            let parts = Cutter(prism).cut(&piece, Keep::Inside, &mut self.joints);
            self.pieces.extend(parts.unwrap_or_else(|| vec![piece]));
        }
        Ok(())
    }

    /// A polygon of a surface, with these corners. `side` goes by the neighbour across an edge.
    fn piece(
        &mut self,
        surface: &Surface,
        id: u32,
        corners: impl Iterator<Item = Vertex>,
        side: impl Fn(u32) -> Side,
    ) -> Piece {
        let edges = surface.edges_of(id);
        let corner = |(at, edge)| self.joints.corner(at, side(surface.neighbour(edge)));
        let corners = corners.zip(edges.clone()).map(corner).collect();
        let (price, kind) = (surface.face(id).price, surface.face(id).kind);
        let piece = Piece { corners, price, kind, source: None, is_finished: true };
        for (nth, edge) in edges.enumerate() {
            let Some(twin) = surface.whole().across(edge) else { continue };
            // Where the neighbour is a step away, the two must find each other again.
            let ((from, to), next) = (piece.ends(nth), |edge| surface.edge(edge).next);
            for (corner, ours, theirs) in [(from, edge, next(twin)), (to, next(edge), twin)] {
                let rise = surface.edge(theirs).height - surface.edge(ours).height;
                self.joints.of(corner).is_pinned |= from.side == Side::Kept;
                if rise != 0 {
                    let height = corner.height.saturating_add(rise);
                    let beside = self.joints.corner(Vertex { at: corner.at, height }, Side::Open);
                    self.joints.weld(corner, beside);
                    self.joints.loosen(corner, i64::from(rise).abs());
                }
            }
        }
        piece
    }
}

/// Drops the straight corners that a piece has only for neighbours that go, so that they do not pile
/// up where a part is replaced again and again.
fn straighten(piece: &mut Piece, is_cut: &[bool]) {
    let (count, mut kept) = (is_cut.len(), Vec::<Corner>::new());
    for nth in 0..count {
        let (corner, next) = piece.ends(nth);
        let last = *kept.last().unwrap_or(&piece.corners[count - 1]);
        let is_spare = is_cut[nth]
            && is_cut[(nth + count - 1) % count]
            && kept.len() + count - nth > 3
            && corner.at.is_near_line(last.at, next.at, 1)
            && i64::from(last.height_towards(next, corner.at).abs_diff(corner.height)) <= ROUNDING;
        kept.extend((!is_spare).then_some(corner));
    }
    piece.corners = kept;
}

/// Puts `polygons` in the place of the `old` ones. One that is as it was keeps its number.
fn exchange(
    surface: &mut Surface,
    mut old: BTreeSet<u32>,
    pieces: &[Piece],
    polygons: &[Polygon],
) -> Option<Extent> {
    let same = |(piece, polygon): (&Piece, &Polygon)| {
        let is_same = |&id: &u32| surface.corners(id).eq(polygon.corners.iter().copied());
        piece.source.filter(is_same).filter(|id| old.remove(id))
    };
    let numbers: Vec<Option<u32>> = pieces.iter().zip(polygons).map(same).collect();
    let (mut changed, mut beyond) = (Vec::new(), BTreeMap::new());
    for &id in &old {
        let across = |edge| ((id, surface.ends(edge)), surface.neighbour(edge));
        beyond.extend(surface.edges_of(id).map(across));
        changed.push(surface.extent_of(id));
    }
    old.iter().for_each(|&id| surface.remove(id));
    let insert = |(number, polygon): (&Option<u32>, &Polygon)| {
        number.unwrap_or_else(|| {
            let neighbours = vec![NO_POLYGON; polygon.corners.len()];
            let id = surface.insert(&Polygon { neighbours, ..polygon.clone() });
            changed.push(surface.extent_of(id));
            id
        })
    };
    let numbers: Vec<u32> = numbers.iter().zip(polygons).map(insert).collect();
    for ((&id, piece), polygon) in numbers.iter().zip(pieces).zip(polygons) {
        for ((edge, corner), &nth) in
            surface.edges_of(id).zip(&piece.corners).zip(&polygon.neighbours)
        {
            let other = match (corner.side, piece.source) {
                (Side::Kept, Some(source)) => beyond.get(&(source, surface.ends(edge))),
                _ => numbers.get(nth as usize),
            };
            if other.is_some_and(|&other| surface.join(edge, other)) {
                changed.push(Extent::between(surface.ends(edge).0, surface.ends(edge).1));
            }
        }
    }
    changed.into_iter().reduce(Extent::joined)
}
