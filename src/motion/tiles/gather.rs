//! Units that are sent to one tile settle round it.
//!
//! The first takes the tile. A later one presses on until it is inside the disc that all of them
//! would fill, and those that it pushes stay where they end up. So the group comes out round from
//! whichever side it arrives, and nobody goes back for a place.

use super::floor::Occupant;
use super::push::Push;
use super::{Crowd, Traffic, Unit};
use crate::base::cost::ONE;
use crate::ground::grid::graph::Tiles;
use crate::ground::grid::search::{Leg, ViewMemory};
use crate::ground::grid::terrain::{Cell, Dir, Rect};
use crate::motion::{Aim, UnitId, Walkers};
use crate::rules::{PlanStatus, Status};
use crate::search::legs;

/// After this many turns in a row behind a unit that has settled, another settles too. So does one
/// that meets it after four times as many in which it has got no further.
const PRESS: u32 = 6;
/// The widest opening that a group passes through before it settles.
const GAP: i32 = 4;

impl Crowd {
    /// Counts a unit that has settled.
    pub(super) fn count_in(&mut self, unit: &Unit) {
        if let Some(goal) = unit.fixed_goal() {
            *self.gathered.entry(goal.key()).or_default() += 1;
        }
    }

    /// The square of the radius of the disc that those round `goal` fill, with one ring to spare.
    fn disc(&self, goal: Cell, size: i32) -> u64 {
        let count = u64::from(self.gathered.get(&goal.key()).copied().unwrap_or(0));
        (count / 3 + count.isqrt() + 2) * (size * size) as u64
    }
}

impl Unit {
    #[inline]
    pub(super) fn fixed_goal(&self) -> Option<Cell> {
        if let Aim::Place(goal) = self.wish.aim { Some(goal) } else { None }
    }

    #[inline]
    pub(super) fn has_settled(&self) -> bool {
        matches!(self.status, Status::Arrived | Status::Partial)
    }

    /// Whether `other` has settled at the goal of this unit.
    #[inline]
    pub(super) fn is_fellow(&self, other: &Self) -> bool {
        other.has_settled() && self.fixed_goal().is_some_and(|it| other.fixed_goal() == Some(it))
    }
}

impl Push {
    /// Whether `unit` has settled at the pusher's own goal.
    #[inline]
    pub(super) fn gathers(&self, unit: &Unit) -> bool {
        unit.has_settled() && self.goal.is_some() && self.goal == unit.fixed_goal()
    }

    /// Whether `unit` lets itself be pushed.
    #[inline]
    pub(super) fn budges(&self, unit: &Unit) -> bool {
        match self.gathers(unit) {
            _ if unit.body.pace == 0 => false,
            true => self.goal != Some(unit.at),
            false => !(unit.body.holds && unit.is_at_rest()),
        }
    }
}

impl<W: Walkers<Tiles>> Traffic<'_, W> {
    /// Settles a unit whose next move is onto `other`, if this is as near as it should get.
    pub(super) fn meet_settled(&mut self, id: UnitId, other: UnitId, leg: Leg) -> bool {
        let (unit, other) = (&self.units[id], &self.units[other]);
        if (!other.is_at_rest() && self.unit_size(id) == 1) || unit.other().is_some() {
            return false;
        }
        let (rest, fellow) = (unit.course.rest(), unit.is_fellow(other));
        let end = rest.last().map_or(leg.to, |last| last.to);
        let inside = |goal: Cell| {
            let centre = if unit.course.status() == PlanStatus::Complete { goal } else { end };
            let disc = self.crowd.disc(goal, unit.body.size);
            unit.at.square_distance(centre) <= disc
                && u64::from(legs::length(unit.at, rest)).pow(2) <= 4 * disc
                && !self.has_gap_ahead(unit)
        };
        // One that merely stands on the goal must give way, unless this unit has no better claim.
        let only_returns = unit.standing.resting.is_some_and(|status| status != Status::Arrived);
        let takes_end = |occupant| {
            let Occupant::Unit(slot) = occupant else { return false };
            let other = self.id_at(slot);
            let has_claim = self.units[other].has_claim_against(unit)
                || (only_returns && self.units[other].is_at_rest());
            has_claim && self.footprint_of(other).meets(Rect::square(end, unit.body.size))
        };
        let settles = match fellow {
            true => {
                unit.fixed_goal().is_some_and(inside)
                    || unit.standing.stalled >= PRESS
                    || unit.standing.held >= 4 * PRESS
            }
            false => !unit.wish.halfway && self.others_in(id, self.needed(id, leg)).any(takes_end),
        };
        if settles {
            if !self.try_other_goals(id) {
                self.settle(id);
            }
        } else if fellow {
            self.units[id].standing.stalled += 1;
        }
        settles
    }

    /// Lets a unit that was sent again to where it had settled stay, if its goal is still taken.
    #[inline(never)]
    pub(super) fn settle_again(&mut self, id: UnitId) -> bool {
        let unit = &self.units[id];
        if unit.need.is_some() {
            return false;
        }
        let is_there = |occupant| match occupant {
            Occupant::Unit(slot) => {
                let other = &self.units[self.id_at(slot)];
                other.wish.aim == unit.wish.aim && self.is_near_goal(other, other.at)
            }
            _ => false,
        };
        let end = self.footprint(unit.place(), self.unit_size(id));
        let stays = self.is_place_taken(id, unit.place())
            || self.others_in(id, end).any(is_there)
            || (unit.has_many_places() && self.free_goal(id).is_none());
        self.units[id].standing.stays = false;
        if stays {
            self.settle(id);
        }
        stays
    }

    /// A test for the openings that are at most half as wide as the space round `centre`.
    fn gaps(&self, unit: &Unit, centre: Cell) -> impl Fn(Cell) -> bool {
        let grid = self.grid(unit);
        let width = |cell: Cell| {
            let leads_on =
                |from: Cell, dir| grid.is_open(from.step(dir)) && !grid.is_barred(from, dir);
            let room =
                |dir| (0..2 * GAP - 1).take_while(|&it| leads_on(cell.run(dir, it), dir)).count();
            let [a, b, c, d] = Dir::STRAIGHT.map(room);
            (1 + (a + c).min(b + d)).min(2 * GAP as usize)
        };
        let space = width(centre);
        move |cell| 2 * width(cell) <= space
    }

    /// Whether a unit is in a gap, or has one to pass. To settle now would shut the others out.
    fn has_gap_ahead(&self, unit: &Unit) -> bool {
        let mut cells = legs::places(unit.at, unit.course.rest()).chain([unit.at]);
        cells.any(self.gaps(unit, unit.place()))
    }

    /// Stops a unit where it is, short of the end of its path.
    pub(super) fn settle(&mut self, id: UnitId) {
        let unit = &self.units[id];
        let is_blind = unit.other().is_some() && !self.has_other_in_view(unit);
        let near = !is_blind && self.is_near_goal(unit, unit.at);
        let end = self.units[id].course.rest().last().map(|leg| leg.to);
        let held = end.filter(|&end| self.is_held(&self.units[id], end));
        let unit = &mut self.units[id];
        unit.stay_here();
        if unit.is_at_rest() && unit.status != Status::Arrived {
            return;
        }
        unit.standing.awaits = held.filter(|_| !near);
        if !near {
            self.begin_goal_watch(id);
        }
        self.stop_in(id, if near { Status::Arrived } else { Status::Partial });
    }

    /// Offers each move by which a settled unit can make room, with its demerit. Best is a free
    /// cell in the disc, and next passing the push straight on towards the far side.
    pub(super) fn make_room(
        &self,
        unit: &Unit,
        push: &Push,
        view_memory: &mut ViewMemory,
        mut offer: impl FnMut(Leg, i64),
    ) {
        let (view, goal) = (&mut self.unit_view(unit, view_memory), push.goal.unwrap_or(unit.at));
        let disc = self.crowd.disc(goal, unit.body.size).max(unit.at.square_distance(goal));
        let is_gap = self.gaps(unit, goal);
        let in_gap = is_gap(unit.at);
        for &dir in self.level.moves.dirs() {
            let to = unit.at.step(dir);
            let arrived = unit.status == Status::Arrived;
            if view.step(unit.at, dir).is_err() || (arrived && !self.is_near_goal(unit, to)) {
                continue;
            }
            let (gap, turn) = (to.square_distance(goal), push.dir.turn_to(dir).unsigned_abs());
            // Back out the way that the group comes in is the last resort.
            let out = gap > unit.at.square_distance(goal) && (in_gap || is_gap(to));
            let class = match self.crowd.floor.at(to) {
                _ if out => 6,
                Occupant::Free if gap <= disc => 0,
                Occupant::Free => 3,
                _ => 1 + u64::from(turn),
            };
            offer(Leg::walk(to), ((class << 44) + gap.min(1 << 27) * ONE) as i64);
        }
    }
}
