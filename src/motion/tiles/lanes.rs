//! Lanes in heavy traffic.
//!
//! Shortest paths all touch the same corners, from both directions, and a crowd that kept to them
//! would jam there with open ground all round. So a unit looks a stretch ahead. If many are under
//! way there, it takes a band across its path that is wide enough for them, as far as walls allow,
//! and heads for a place of its own in it: in the right half, if some come the other way.

use super::{Traffic, Unit};
use crate::base::cost::ONE;
use crate::base::handle::Handle;
use crate::base::rng::mix;
use crate::ground::grid::graph::Tiles;
use crate::ground::grid::graph::grid::{BORDER, DOOR};
use crate::ground::grid::search::{Leg, View, ViewMemory};
use crate::ground::grid::terrain::{Cell, Dir};
use crate::motion::{UnitId, Walkers};
use crate::rules::Moves;
use crate::search::legs;

/// How many moves ahead a unit picks its place. It is back on its path after as many more.
const STRETCH: u32 = 32;
/// A band is one cell wider for every so many taken cells round it. That leaves three cells in four free.
const PER_CELL: u32 = 10;
/// Traffic that needs no wider a band than this sorts itself out.
const NARROWEST: i32 = 10;
const WIDEST: i32 = 96;
/// The furthest that it moves aside in one stretch.
const ASIDE: i32 = 40;
/// How many of the units round a place are looked at.
const SAMPLES: u32 = 8;

/// The cell that a path reaches after `moves` steps, and how many legs are then behind it. `None`
/// if the path ends first, or has a place that it must touch.
fn ahead(start: Cell, path: &[Leg], mut moves: u32) -> Option<(Cell, usize)> {
    let spans = legs::spans(start, path).take_while(|(_, leg)| !leg.is_pinned());
    for (nth, (from, leg)) in spans.enumerate() {
        match moves.checked_sub(leg.moves(from)) {
            Some(rest) => moves = rest,
            None => return Some((from.run(Dir::between(from, leg.to), moves as i32), nth)),
        }
    }
    None
}

/// The direction of a step that is nearest to that from `from` to `to`.
fn bearing(moves: Moves, from: Cell, to: Cell) -> Dir {
    let (dx, dy, (long, short)) = (to.x - from.x, to.y - from.y, from.gaps(to));
    match dx.abs() >= dy.abs() {
        _ if moves == Moves::Eight && 5 * short > 2 * long => Dir::of(dx, dy),
        true => Dir::of(dx, 0),
        false => Dir::of(0, dy),
    }
}

/// Whether any of `cells` has a door of the level or a closable border. Which of those a unit uses
/// is for its plan to say.
fn meets_gate(view: &View<'_>, mut cells: impl Iterator<Item = Cell>) -> bool {
    !view.plain && cells.any(|cell| view.outlook.graph.grid.flags(cell) & (DOOR | BORDER) != 0)
}

/// The legs of a way aside and back, in place of those of a path.
struct Bypass {
    legs: [Leg; 4],
    count: usize,
    /// What it costs to get to its place in the band, and from there back to the path.
    costs: [u64; 2],
}

impl<W: Walkers<Tiles>> Traffic<'_, W> {
    /// Bends the next two stretches of a unit's path through its lane, if the traffic calls for it.
    #[inline(never)]
    pub(super) fn pick_lane(&mut self, id: UnitId, view_memory: &mut ViewMemory) {
        let mut next = u64::from(STRETCH) * ONE;
        if let Some((bypass, replaces, old)) = self.find_lane(id, view_memory) {
            let loss = (bypass.costs[0] + bypass.costs[1]) as i64 - old as i64;
            self.units[id].course.replace(&bypass.legs[..bypass.count], replaces, loss);
            next = bypass.costs[0];
        }
        let unit = &mut self.units[id];
        unit.standing.lane = unit.course.remaining().saturating_sub(next);
    }

    /// A unit's way through its lane, with how many legs it replaces and what those cost.
    fn find_lane(&self, id: UnitId, view_memory: &mut ViewMemory) -> Option<(Bypass, usize, u64)> {
        let (unit, moves) = (&self.units[id], self.level.moves);
        let (at, rest) = (unit.at, unit.course.rest());
        // A pursuer's path changes too often for it ever to reach a lane.
        let free = unit.standing.detour == 0 && unit.other().is_none();
        let (near, _) = ahead(at, rest, STRETCH).filter(|_| free)?;
        let count = self.crowd.floor.count_round(near);
        if count < PER_CELL * NARROWEST as u32 {
            return None;
        }
        let (middle, _) = ahead(at, rest, STRETCH * 3 / 2)?;
        let (far, replaces) = ahead(at, rest, STRETCH * 2)?;
        let headings = [bearing(moves, near, middle), bearing(moves, middle, far)];
        let (width, two_way) = self.traffic(near, count, headings[0])?;

        let view = &mut self.unit_view(unit, view_memory);
        let grid = &view.outlook.graph.grid;
        let [right, left] = [2, -2].map(|turn| {
            let room = |cell, heading: Dir| grid.room(cell, heading.turned(turn), width);
            room(near, headings[0]).min(room(middle, headings[1]))
        });
        let stretches = legs::places(at, rest).take(2 * STRETCH as usize);
        if (!two_way && right.min(left) > width / 2) || meets_gate(view, stretches) {
            return None;
        }
        let joint = rest[..replaces].last().map_or(at, |leg| leg.to);
        let old = view.walk(at, &rest[..replaces]).ok()? + view.leg(joint, Leg::walk(far)).ok()?;
        let length = |legs| legs::spans(at, legs).map(|(from, leg)| moves.distance(from, leg.to));
        let price =
            old * 256 / (length(&rest[..replaces]).sum::<u64>() + moves.distance(joint, far));
        let share = (mix(id.slot() as u64) & 255) as i32 * if two_way { 1 } else { 2 };
        // What seems room on either side may be a nook behind a corner.
        let inner = near.run(headings[0].turned(-2), left.min(width / 4));
        let left = self.bypass(view, unit, [inner, far], headings[0]).map_or(0, |_| left);
        [right, 0].into_iter().find_map(|right| {
            let width = width.min(left + right);
            let aside = (width / 2).min(right).max(width - left) - width * share / 512;
            let place = near.run(headings[0].turned(2), aside.clamp(-ASIDE, ASIDE));
            let bypass = self.bypass(view, unit, [place, far], headings[0])?;
            let [there, back] = bypass.costs;
            let length = moves.distance(at, place) + moves.distance(place, far);
            // It must gain ground, so that it never circles, and keep off dearer tiles.
            let sound = back + ONE < old
                && (there + back) * 256 <= length * (price + 1)
                && !meets_gate(view, legs::places(at, &bypass.legs[..bypass.count]));
            sound.then_some((bypass, replaces, old))
        })
    }

    /// The width of the band that the `count` units round `cell` need, and whether any of them
    /// goes against `heading`. `None` if too few are under way.
    fn traffic(&self, cell: Cell, count: u32, heading: Dir) -> Option<(i32, bool)> {
        let (mut asked, mut moving, mut two_way) = (0, 0, false);
        for slot in self.crowd.floor.sample_round(cell, count.div_ceil(SAMPLES)) {
            // Its last step is there for all to see. Its path would give away what it knows.
            let unit @ Unit { at, previous, .. } = &self.units[self.id_at(slot)];
            let along = (at.x - previous.x) * heading.dx() + (at.y - previous.y) * heading.dy();
            (asked, moving) = (asked + 1, moving + u32::from(!unit.is_at_rest()));
            two_way |= !unit.is_at_rest() & (along < 0);
        }
        let width = WIDEST.min((count * moving / asked.max(1) / PER_CELL) as i32);
        let steps = if heading.is_diagonal() { width * 3 / 4 } else { width };
        (width >= NARROWEST).then_some((if two_way { steps } else { steps / 2 }, two_way))
    }

    /// The way from where a unit is through both `stops`, by two runs to each.
    fn bypass(
        &self,
        view: &mut View<'_>,
        unit: &Unit,
        stops: [Cell; 2],
        heading: Dir,
    ) -> Option<Bypass> {
        let mut bypass = Bypass { legs: [Leg::walk(unit.at); 4], count: 0, costs: [0; 2] };
        let mut from = unit.at;
        let first = unit.course.next_move().map(|leg| Dir::between(from, leg.to));
        for (nth, heading) in [first, Some(heading)].into_iter().enumerate() {
            let (corner, cost) = self.line(view, unit, from, stops[nth], heading)?;
            bypass.costs[nth] = cost;
            for cell in [corner, stops[nth]] {
                if std::mem::replace(&mut from, cell) != cell {
                    bypass.legs[bypass.count] = Leg::walk(cell);
                    bypass.count += 1;
                }
            }
        }
        Some(bypass)
    }
}
