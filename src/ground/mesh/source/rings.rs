//! Checking outlines for crossings, and making them touch exactly where they touch but for rounding.

use super::nearby::{Block, Nearby, Strip};
use super::regions::{Region, Ring, double_area};
use crate::base::error::{Result, ensure};
use crate::base::limits;
use crate::ground::mesh::point::{Extent, Flat};
use crate::ground::mesh::prism::sides;

/// Why a ring is no outline.
pub(super) enum Fault {
    /// The edges that begin at these two corners cross.
    Crossing(usize, usize),
    /// It crosses itself at a corner, or goes round twice.
    Winding,
    NoArea,
}

#[derive(Clone, Copy)]
struct Edge {
    ring: usize,
    nth: usize,
    ends: [Flat; 2],
}

impl Edge {
    fn crosses(self, other: Self) -> bool {
        let parts = |[a, b]: [Flat; 2], ends: [Flat; 2]| {
            ends.iter().map(|&it| (b - a).cross(it - a).signum()).product::<i64>() < 0
        };
        parts(self.ends, other.ends) && parts(other.ends, self.ends)
    }
}

fn edges_of(rings: &[Ring]) -> (Vec<Edge>, Nearby) {
    let mut edges = Vec::new();
    for (ring, corners) in rings.iter().enumerate() {
        edges.extend(sides(corners).zip(0..).map(|((a, b), nth)| Edge { ring, nth, ends: [a, b] }));
    }
    let blocks = edges.iter().map(|it| Block::flat(Extent::between(it.ends[0], it.ends[1])));
    let nearby = Nearby::new(blocks);
    (edges, nearby)
}

/// The first ring that is no outline. One may touch itself, and cross others up to a limit.
pub(super) fn first_fault(rings: &[Ring]) -> Result<Option<(usize, Fault)>> {
    let ((edges, mut nearby), mut found) = (edges_of(rings), Vec::new());
    let (mut points, most) = (edges.len(), limits::OUTLINE_POINTS);
    for (nth, &edge) in (0..).zip(&edges) {
        nearby.find(&Strip::new(edge.ends, 0, [0; 2]), &mut found)?;
        for other in found.iter().filter(|&&it| it > nth).map(|&it| edges[it as usize]) {
            if edge.crosses(other) {
                if other.ring == edge.ring {
                    return Ok(Some((edge.ring, Fault::Crossing(edge.nth, other.nth))));
                }
                points += 1;
            }
        }
        ensure!(
            points <= most,
            Limit,
            "the outlines' points and crossings are past the limit of {most}"
        );
    }
    let fault = |ring: &Ring| {
        // No point is rounded here, since no two edges cross.
        let (area, filled) = (double_area(ring.iter().copied()).abs(), Region::within(ring));
        if filled.double_area() != area || Region::oddly_within(ring).double_area() != area {
            return Some(Fault::Winding);
        }
        (area == 0).then_some(Fault::NoArea)
    };
    Ok(rings.iter().enumerate().find_map(|(nth, ring)| Some((nth, fault(ring)?))))
}

/// Makes corners within `noise` of each other one, and leads an edge through the corners that are so
/// near to it. Otherwise two holes that touch would leave a way between them, and two outlines a wall.
pub(super) fn close_gaps(rings: &mut [Ring], noise: i64) -> Result<()> {
    let corners: Vec<Flat> = rings.iter().flatten().copied().collect();
    let mut nearby = Nearby::new(corners.iter().map(|&it| Block::flat(Extent::at(it))));
    let (mut welded, mut found) = (Vec::<Flat>::new(), Vec::new());
    for corner in rings.iter_mut().flatten() {
        nearby.find(&Strip::new([*corner; 2], noise, [0; 2]), &mut found)?;
        let mut earlier = found.iter().filter_map(|&it| welded.get(it as usize).copied());
        *corner = earlier.find(|&it| (it - *corner).span() <= noise).unwrap_or(*corner);
        welded.push(*corner);
    }
    for ring in rings {
        for (from, to) in sides(&std::mem::take(ring)).filter(|(from, to)| from != to) {
            nearby.find(&Strip::new([from, to], 2 * noise, [0; 2]), &mut found)?;
            let along = |it: Flat| (it - from).dot(to - from);
            let is_on = |&it: &Flat| {
                (1..along(to)).contains(&along(it)) && it.is_near_line(from, to, noise)
            };
            let mut between: Ring =
                found.iter().map(|&it| welded[it as usize]).filter(is_on).collect();
            between.sort_unstable_by_key(|&it| (along(it), it));
            between.dedup();
            ring.push(from);
            ring.append(&mut between);
        }
    }
    Ok(())
}
