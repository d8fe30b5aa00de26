//! Covering with triangles the part of a surface where a function has a value. It goes by samples,
//! so it is for drawing only.

use super::cut::{Ring, clipped, fan, ring_of, within_extent};
use crate::base::rng::Lookup;
use crate::ground::mesh::point::{Extent, Flat, Site, WHOLE};
use crate::ground::mesh::prism::sides;
use crate::ground::mesh::surface::Surface;

/// There are at least so many samples along the longer side of what is painted.
const SAMPLES: i32 = 32;
/// How often the way between a sample within and one without is halved to find the border.
const HALVINGS: usize = 6;

struct Painter<'a, F> {
    surface: &'a Surface,
    value_at: F,
    /// The longest side of a piece that is not cut again.
    grain: i32,
    polygon: u32,
    samples: Lookup<Flat, Option<i64>>,
    pieces: Vec<(Ring, i64)>,
}

/// The triangles, with their values, on those of `polygons` that lie in `extent`.
pub(super) fn paint(
    surface: &Surface,
    polygons: &[u32],
    extent: Extent,
    value_at: impl FnMut(Site) -> Option<i64>,
) -> Vec<([Site; 3], i64)> {
    let all = polygons.iter().map(|&it| surface.extent_of(it)).reduce(Extent::joined);
    let size = all.map(|it| extent.nearest(it.max) - extent.nearest(it.min)).unwrap_or_default();
    let (grain, (polygon, samples, pieces)) =
        ((size.x.max(size.y) / SAMPLES).max(16), Default::default());
    let mut painter = Painter { surface, value_at, grain, polygon, samples, pieces };
    let mut triangles = Vec::new();
    for &polygon in polygons {
        painter.polygon = polygon;
        painter.samples.clear();
        painter.fill(within_extent(&ring_of(surface, polygon), extent));
        for (ring, value) in painter.pieces.drain(..) {
            triangles
                .extend(fan(&ring).map(|it| (it.map(|at| surface.nearest_in(polygon, at)), value)));
        }
    }
    triangles
}

impl<F: FnMut(Site) -> Option<i64>> Painter<'_, F> {
    fn sample(&mut self, at: Flat) -> Option<i64> {
        let Self { surface, value_at, polygon, samples, .. } = self;
        *samples.entry(at).or_insert_with(|| value_at(surface.nearest_in(*polygon, at)))
    }

    /// Adds the pieces of a convex ring. Returns its value if it has the same all over.
    fn fill(&mut self, ring: Ring) -> Option<i64> {
        let extent = Extent::around(ring.iter().copied())?;
        let (size, middle, first) = (extent.max - extent.min, extent.middle(), self.pieces.len());
        if size.x.max(size.y) <= self.grain {
            return self.fill_grain(ring);
        }
        let past =
            |it: Flat| i64::from(if size.x > size.y { it.x - middle.x } else { it.y - middle.y });
        let halves = [1, -1].map(|side| self.fill(clipped(&ring, |it| side * past(it))));
        let value = halves[0].filter(|_| halves[0] == halves[1])?;
        self.pieces.truncate(first);
        self.pieces.push((ring, value));
        Some(value)
    }

    fn fill_grain(&mut self, ring: Ring) -> Option<i64> {
        let (mut part, mut values) = (Ring::new(), Vec::new());
        for (a, b) in sides(&ring) {
            let (here, there) = (self.sample(a), self.sample(b));
            part.extend(here.map(|_| a));
            values.extend(here);
            match (here, there) {
                (Some(_), None) => part.push(self.border(a, b)),
                (None, Some(_)) => part.push(self.border(b, a)),
                _ => {}
            }
        }
        let value = values.iter().sum::<i64>().checked_div(values.len() as i64)?;
        self.pieces.push((part, value));
        (values.len() == ring.len()).then_some(value)
    }

    /// The last point with a value on the way from one that has one.
    fn border(&mut self, mut within: Flat, mut without: Flat) -> Flat {
        for _ in 0..HALVINGS {
            let middle = within.towards(without, WHOLE / 2);
            *if self.sample(middle).is_some() { &mut within } else { &mut without } = middle;
        }
        within
    }
}
