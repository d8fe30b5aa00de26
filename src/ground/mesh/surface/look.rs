//! All that can be reached from a site in a straight line, by spreading beams from polygon to polygon.

use super::Footing;
use crate::ground::mesh::point::{Offset, Site};

/// The directions from `right` to `left`, both included, that pass one edge. It is narrower than a
/// half turn, and has some width.
#[derive(Clone, Copy)]
pub(crate) struct Beam {
    /// As the polygon behind it has it.
    pub edge: u32,
    right: Offset,
    left: Offset,
    /// The watcher's own. The beams that come of this one begin with it.
    pub count: u32,
}

impl Beam {
    #[inline]
    pub fn holds(&self, way: Offset) -> bool {
        self.right.cross(way) >= 0 && way.cross(self.left) >= 0
    }

    /// Its right and its left edge.
    #[inline]
    pub fn edges(&self) -> [Offset; 2] {
        [self.right, self.left]
    }
}

/// Who is told what a look finds. A thing may be offered more than once.
pub(crate) trait Watcher {
    /// A corner in view, and the way to it.
    fn corner(&mut self, corner: u32, way: Offset);

    /// A polygon of which a beam shows a part, or with `None` all. Returns whether to look on there.
    fn polygon(&mut self, polygon: u32, beam: Option<&mut Beam>) -> bool;

    /// A wall, and the beam that it stops, or `None` if all of it is in view.
    #[inline(always)]
    fn wall(&mut self, _edge: u32, _beam: Option<&Beam>) {}
}

impl Footing<'_> {
    /// Looks round from a site, and returns how many beams that took. A line that only just passes
    /// between two corners shows nothing behind them, but those corners do.
    #[inline]
    pub fn look(self, from: Site, beams: &mut Vec<Beam>, watcher: &mut impl Watcher) -> u64 {
        let surface = self.surface;
        beams.clear();
        self.around(from, |polygon| {
            watcher.polygon(polygon, None);
            for edge in surface.edges_of(polygon) {
                let (a, b) = surface.ends(edge);
                let (right, left) = (a - from.at, b - from.at);
                if a != from.at {
                    watcher.corner(edge, right);
                }
                match self.across(edge) {
                    Some(edge) if right.cross(left) > 0 => {
                        beams.push(Beam { edge, right, left, count: 0 })
                    }
                    Some(_) => {}
                    None => watcher.wall(edge, None),
                }
            }
        });
        let mut count = 0;
        while let Some(mut beam) = beams.pop() {
            count += 1;
            let entry = surface.edge(beam.edge);
            if !watcher.polygon(entry.polygon, Some(&mut beam)) {
                continue;
            }
            let (mut edge, mut right) = (entry.next, beam.right);
            while edge != beam.edge {
                let next = surface.edge(edge).next;
                let way = surface.edge(next).at - from.at;
                let (past_right, short_of_left) = (right.cross(way), way.cross(beam.left));
                if past_right >= 0 && short_of_left >= 0 && next != beam.edge {
                    watcher.corner(next, way);
                }
                if past_right > 0 && right != beam.left {
                    let left = if short_of_left > 0 { way } else { beam.left };
                    match self.across(edge) {
                        Some(edge) => beams.push(Beam { edge, right, left, ..beam }),
                        None => watcher.wall(edge, Some(&Beam { right, left, ..beam })),
                    }
                    if short_of_left < 0 {
                        break;
                    }
                    right = left;
                }
                edge = next;
            }
        }
        count
    }
}
