//! Cutting convex rings, seen from above, for drawing and for sampling.

use crate::ground::mesh::point::{Extent, Flat, share};
use crate::ground::mesh::prism::sides;
use crate::ground::mesh::surface::Surface;

pub(super) type Ring = Vec<Flat>;

pub(super) fn ring_of(surface: &Surface, polygon: u32) -> Ring {
    surface.corners(polygon).map(|it| it.at).collect()
}

/// The part of a convex ring, or of a line, where `depth` is not negative. That must be linear.
pub(super) fn clipped(ring: &[Flat], depth: impl Fn(Flat) -> i64) -> Ring {
    let mut part = Ring::new();
    for (a, b) in sides(ring) {
        let (here, there) = (depth(a), depth(b));
        part.extend((here >= 0).then_some(a));
        if here.signum() * there.signum() < 0 {
            let (here, there) = (here.abs(), there.abs());
            part.push(a.towards(b, share(here, here.saturating_add(there))));
        }
    }
    part
}

/// The part that lies within a convex, counter-clockwise ring.
pub(super) fn within_ring(ring: &[Flat], other: &[Flat]) -> Ring {
    sides(other).fold(ring.to_vec(), |part, (a, b)| clipped(&part, |it| (b - a).cross(it - a)))
}

pub(super) fn within_extent(ring: &[Flat], Extent { min, max }: Extent) -> Ring {
    let ring = clipped(&clipped(ring, |it| (it.x - min.x).into()), |it| (max.x - it.x).into());
    clipped(&clipped(&ring, |it| (it.y - min.y).into()), |it| (max.y - it.y).into())
}

pub(super) fn double_area([a, b, c]: [Flat; 3]) -> i64 {
    (b - a).cross(c - a)
}

/// The triangles of a convex ring that have some area.
pub(super) fn fan(ring: &[Flat]) -> impl Iterator<Item = [Flat; 3]> {
    let all = ring.windows(2).map(|pair| [ring[0], pair[0], pair[1]]);
    all.filter(|&it| double_area(it) > 0)
}

/// The triangles of a counter-clockwise outline that need not be convex, by cutting off its ears.
pub(super) fn ears(outline: &[Flat]) -> Vec<[Flat; 3]> {
    let (mut ring, mut triangles) = (outline.to_vec(), Vec::new());
    while ring.len() >= 3 {
        let ear = |nth: usize| [ring.len() - 1, 0, 1].map(|it| ring[(nth + it) % ring.len()]);
        let is_clear = |ear: [Flat; 3]| {
            let holds = |&it: &Flat| sides(&ear).all(|(a, b)| (b - a).cross(it - a) >= 0);
            double_area(ear) == 0
                || (double_area(ear) > 0 && !ring.iter().filter(|it| !ear.contains(it)).any(holds))
        };
        let Some(nth) = (0..ring.len()).find(|&nth| is_clear(ear(nth))) else { break };
        triangles.extend(fan(&ear(nth)));
        ring.remove(nth);
    }
    triangles
}
