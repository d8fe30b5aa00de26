//! Joining triangles into convex polygons, across the longest edges first (Hertel and Mehlhorn).

use super::floor::Floor;
use super::triangles::normal;
use std::array::from_fn;
use std::cmp::Reverse;
use std::collections::HashMap;

const MOST_CORNERS: usize = 12;

/// Polygons that cover the `triangles`, each with its corners within `bend` of one plane.
pub(super) fn convex(floor: &Floor, triangles: &[[u32; 3]], bend: f64) -> Vec<Vec<u32>> {
    let mut polygons: Vec<_> = triangles.iter().map(|it| it.to_vec()).collect();
    let all =
        || polygons.iter().enumerate().flat_map(|(nth, it)| edges(it).map(move |it| (it, nth)));
    let mut owners: HashMap<_, _> = all().collect();
    let mut shared: Vec<_> =
        all().map(|it| it.0).filter(|&[a, b]| a < b && owners.contains_key(&[b, a])).collect();
    shared.sort_by_cached_key(|edge| {
        let [a, b] = edge.map(|it| floor.corner(it).at.map(i64::from));
        Reverse((a[0] - b[0]).pow(2) + (a[1] - b[1]).pow(2))
    });
    for [a, b] in shared {
        let (one, other) = (owners[&[a, b]], owners[&[b, a]]);
        if one == other {
            continue;
        }
        let joined: Vec<_> =
            all_but_last(&polygons[one], b).chain(all_but_last(&polygons[other], a)).collect();
        if joined.len() <= MOST_CORNERS && is_sound(floor, &joined, bend) {
            owners.extend(edges(&joined).map(|it| (it, one)));
            (polygons[one], polygons[other]) = (joined, Vec::new());
        }
    }
    polygons.retain(|it| !it.is_empty());
    polygons
}

fn edges(polygon: &[u32]) -> impl Iterator<Item = [u32; 2]> {
    (0..polygon.len()).map(|it| [polygon[it], polygon[(it + 1) % polygon.len()]])
}

/// A polygon's corners from `first` on, without the one before that.
fn all_but_last(polygon: &[u32], first: u32) -> impl Iterator<Item = u32> {
    let start = polygon.iter().position(|&it| it == first).unwrap_or(0);
    polygon.iter().copied().cycle().skip(start).take(polygon.len().saturating_sub(1))
}

/// No corner may be straight, since rounding could bend it inwards.
fn is_sound(floor: &Floor, polygon: &[u32], bend: f64) -> bool {
    let at = |nth: usize| floor.corner(polygon[nth % polygon.len()]).place();
    let corners = 0..polygon.len();
    // What is counter-clockwise in x and z looks down.
    if corners.clone().any(|it| normal([at(it), at(it + 1), at(it + 2)])[1] >= 0.0) {
        return false;
    }
    let fan = corners.clone().map(|it| normal([at(0), at(it), at(it + 1)]));
    let [x, y, z] = fan.fold([0.0; 3], |sum, it| from_fn(|axis| sum[axis] + it[axis]));
    let offsets = corners.map(at).map(|it| it[1] + (it[0] * x + it[2] * z) / y);
    let (low, high) =
        offsets.fold((f64::MAX, f64::MIN), |(low, high), it| (it.min(low), it.max(high)));
    high - low <= bend
}
