//! Regions of the plane with holes: their sums and differences, and their convex parts.
//!
//! `i_overlay` and `i_triangle` do the work, in integers. Where two edges cross, they round the point.

use super::sets::Sets;
use crate::ground::mesh::point::Flat;
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{IntOverlayOptions, Overlay, ShapeType};
pub(super) use i_overlay::core::overlay_rule::OverlayRule as Rule;
use i_overlay::i_float::int::point::IntPoint;
use i_triangle::int::unchecked::IntUncheckedTriangulatable;
use std::cmp::Reverse;

/// Triangles are merged into polygons of at most so many corners, which are quick to cross.
const MERGED_CORNERS: u32 = 16;

/// The corners of a closed line.
pub(super) type Ring = Vec<Flat>;

/// Twice the area, which is negative if the corners run clockwise.
pub(super) fn double_area(corners: impl IntoIterator<Item = Flat>) -> i128 {
    let mut corners = corners.into_iter();
    let Some(first) = corners.next() else { return 0 };
    let add = |(sum, last): (i128, Flat), next: Flat| {
        (sum + i128::from((last - first).cross(next - first)), next)
    };
    corners.fold((0, first), add).0
}

/// What becomes of corners at which a ring runs straight on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Straights {
    Keep,
    Drop,
}

/// Each part is an outer ring and its holes, with the inside to their left. No two edges cross.
pub(super) struct Region(Vec<Vec<Vec<IntPoint<i32>>>>);

impl Region {
    /// Combines what the rings of `first` wind round with what those of `second` do.
    pub fn new(first: &[Ring], rule: Rule, second: &[Ring], straights: Straights) -> Self {
        Self::filled(first, rule, second, straights, FillRule::NonZero)
    }

    /// What a ring winds round.
    pub fn within(ring: &Ring) -> Self {
        Self::new(std::slice::from_ref(ring), Rule::Subject, &[], Straights::Keep)
    }

    /// What it winds round an odd number of times.
    pub fn oddly_within(ring: &Ring) -> Self {
        let rings = std::slice::from_ref(ring);
        Self::filled(rings, Rule::Subject, &[], Straights::Keep, FillRule::EvenOdd)
    }

    fn filled(
        one: &[Ring],
        rule: Rule,
        other: &[Ring],
        straights: Straights,
        by: FillRule,
    ) -> Self {
        let mut overlay = Overlay::new(one.iter().chain(other).map(Vec::len).sum());
        overlay.options = IntOverlayOptions::keep_all_points();
        overlay.options.preserve_output_collinear = straights == Straights::Keep;
        for (rings, role) in [(one, ShapeType::Subject), (other, ShapeType::Clip)] {
            for ring in rings {
                overlay.add_path_iter(ring.iter().map(|it| IntPoint::new(it.x, it.y)), role);
            }
        }
        Self(overlay.overlay(rule, by))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn rings(&self) -> Vec<Ring> {
        self.0.iter().flatten().map(|ring| ring.iter().map(flat).collect()).collect()
    }

    pub fn double_area(&self) -> i128 {
        self.0.iter().flatten().map(|ring| double_area(ring.iter().map(flat))).sum()
    }

    /// Convex polygons that fill it, and have its corners and no others. It must have kept its
    /// straight corners, since another ring may touch it at one.
    pub fn convex_parts(&self) -> Vec<Ring> {
        let mut corners = Vec::new();
        for part in &self.0 {
            for triangle in part.uncheck_triangulate().into_delaunay().triangles {
                let [a, b, c] = triangle.vertices.map(|it| flat(&it.point));
                corners.extend([a, b, c].into_iter().filter(|_| (b - a).cross(c - a) > 0));
            }
        }
        merge(&corners)
    }
}

fn flat(point: &IntPoint<i32>) -> Flat {
    Flat::new(point.x, point.y)
}

/// Takes out each edge between triangles that no corner needs, the longest first (after Hertel and
/// Mehlhorn). An edge has the number of the corner at which it begins.
fn merge(corners: &[Flat]) -> Vec<Ring> {
    let turned = |by: usize| (0..corners.len()).map(move |it| it - it % 3 + (it + by) % 3);
    let (mut next, mut last): (Vec<_>, Vec<_>) = (turned(1).collect(), turned(2).collect());
    let ends = |(edge, &next): (usize, &usize)| {
        (corners[edge].min(corners[next]), corners[edge].max(corners[next]), edge)
    };
    let mut edges: Vec<_> = next.iter().enumerate().map(ends).collect();
    edges.sort_unstable();
    let mut inner = Vec::new();
    for same in edges.chunk_by(|one, other| (one.0, one.1) == (other.0, other.1)) {
        if let [(a, b, one), (.., other)] = *same
            && corners[one] != corners[other]
        {
            inner.push((Reverse((b - a).dot(b - a)), one, other));
        }
    }
    inner.sort_unstable();

    let (mut polygons, mut sizes) = (Sets::new(corners.len() / 3), vec![3; corners.len() / 3]);
    let mut is_gone = vec![false; corners.len()];
    for (_, one, other) in inner {
        let stays_convex = |edge: usize, twin: usize| {
            let at = corners[edge];
            (at - corners[last[edge]]).cross(corners[next[next[twin]]] - at) >= 0
        };
        let [left, right] = [one, other].map(|it| polygons.find(it as u32 / 3));
        let size = sizes[left as usize] + sizes[right as usize] - 2;
        if size <= MERGED_CORNERS && stays_convex(one, other) && stays_convex(other, one) {
            sizes[polygons.unite(left, right) as usize] = size;
            for (edge, twin) in [(one, other), (other, one)] {
                let (before, after) = (last[edge], next[twin]);
                (next[before], last[after], is_gone[edge]) = (after, before, true);
            }
        }
    }

    let mut rings = Vec::new();
    for mut edge in 0..corners.len() {
        let mut ring = Ring::new();
        while !std::mem::replace(&mut is_gone[edge], true) {
            ring.push(corners[edge]);
            edge = next[edge];
        }
        rings.extend((!ring.is_empty()).then_some(ring));
    }
    rings
}
