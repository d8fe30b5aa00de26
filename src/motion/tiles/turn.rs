//! One unit's turn, after PIBT: Okumura, Machida, Défago and Tamura, *Priority Inheritance with
//! Backtracking for Iterative Multi-unit Path Finding*.
//!
//! A unit tries its moves in order. Whoever is in the way inherits its priority, and takes a turn
//! at once in which it must move. If that fails, the unit backtracks to its next choice.

use super::choices::{Choice, Choices};
use super::corridor::Passing;
use super::floor::{Spot, cells};
use super::{Phase, Traffic, Unit, diagonal};
use crate::base::cost::ONE;
use crate::base::handle::Handle;
use crate::ground::grid::graph::Tiles;
use crate::ground::grid::search::{Leg, Scratch, View, ViewMemory};
use crate::ground::grid::terrain::{Cell, Dir, Rect};
use crate::motion::{Aim, Need, Report, UnitId, Walkers};
use crate::rules::Status;

/// The longest chain of pushes. It bounds the stack, and so does keeping all else that a turn
/// calls out of line.
const DEPTH: u32 = 224;

/// What a unit is told by the one that wants its place.
#[derive(Clone, Copy)]
pub(super) struct Push {
    pub dir: Dir,
    /// What the pusher will cover after its next move, and in this one if either is large.
    lane: Rect,
    /// What it costs the pushed unit to stay in that lane.
    weight: i64,
    /// The pusher's goal.
    pub goal: Option<Cell>,
    /// The quarry of the unit whose turn it is, which is never pushed.
    quarry: Option<UnitId>,
    depth: u32,
}

impl Push {
    /// This push, for a turn that takes the stack of two.
    pub fn deeper(&self) -> Self {
        Self { depth: self.depth + 1, ..*self }
    }

    /// Whether `unit` may take the next step of its path, without weighing the others.
    #[inline]
    fn lets_walk_on(&self, unit: &Unit, leg: Leg) -> bool {
        let away = self.dir.turn_to(Dir::between(unit.at, leg.to)).abs() < 2;
        self.weight == NUDGE || (self.weight == SHOVE && away && unit.standing.resting.is_none())
    }

    /// How much a unit of size 1 would still be in the way at `cell`, unless the pusher is large.
    #[inline]
    pub fn small_hindrance(&self, cell: Cell) -> Option<i64> {
        (self.lane.min == self.lane.max).then(|| self.weight * i64::from(cell == self.lane.min))
    }

    /// How much a unit of `size` would still be in the way at `cell`.
    #[inline]
    pub fn hindrance(&self, view: &mut View<'_>, cell: Cell, size: i32) -> i64 {
        let meets = |cell| Rect::square(cell, size).meets(self.lane);
        if !meets(cell) {
            return 0;
        }
        // The steps that take it out of the lane, unless a wall comes first.
        let mut way_out = |dir: Dir| {
            let cells = (0..).map(|nth| cell.run(dir, nth)).take_while(|&at| meets(at));
            cells.map(|at| view.step(at, dir).ok().map(|_| 1)).sum::<Option<i64>>()
        };
        let sides = if self.dir.is_diagonal() { [-1, 1] } else { [-2, 2] };
        let aside = sides.into_iter().filter_map(|turn| way_out(self.dir.turned(turn))).min();
        let ahead = (0..).take_while(|&nth| meets(cell.run(self.dir, nth))).count() as i64;
        self.weight * aside.unwrap_or(CORNERED + ahead)
    }
}

/// What came of a turn, or of an attempt to clear some cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Done,
    /// Others are in the way for now.
    Held,
    /// Only walls and the pushers are in the way, so pushing will never help.
    DeadEnd,
}

impl Outcome {
    /// What it means if each of `choices` meets a dead end.
    pub fn of_no_move(choices: &Choices) -> Self {
        if choices.crowded { Self::Held } else { Self::DeadEnd }
    }
}

/// How hard a unit pushes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Force {
    Nudge,
    /// The other must leave the pusher's path, even if that is its own too.
    Evict,
}

const NUDGE: i64 = ONE as i64 / 2;
/// More than a step aside loses. A large unit needs several to be got clear of.
const SHOVE: i64 = 3 * ONE as i64;
const EVICT: i64 = 1 << 40;
/// More steps than any way out of a lane takes.
const CORNERED: i64 = 64;

impl<W: Walkers<Tiles>> Traffic<'_, W> {
    pub(super) fn take_turn(
        &mut self,
        id: UnitId,
        push: Option<&Push>,
        scratch: &mut Scratch,
    ) -> Outcome {
        self.crowd.turns[id.slot()].phase = Phase::Pushing;
        let outcome = self.try_moves(id, push, scratch);
        if outcome != Outcome::Done {
            self.crowd.turns[id.slot()].phase = Phase::Stayed;
            self.note_delay(id);
        }
        outcome
    }

    fn try_moves(&mut self, id: UnitId, push: Option<&Push>, scratch: &mut Scratch) -> Outcome {
        if self.units[id].standing.resting.is_some() {
            self.check_way_back(id, &mut scratch.view_memory);
        }
        if self.units[id].course.remaining() < self.units[id].standing.lane {
            self.pick_lane(id, &mut scratch.view_memory);
        }
        let (mut force, mut extra) = (Force::Nudge, 0);
        if self.units[id].standing.backing {
            match self.back_out(id, push, scratch) {
                Ok(outcome) => return outcome,
                Err(next) => force = next,
            }
        }
        if let Some(leg) = self.units[id].course.next_move()
            && push.is_none_or(|push| push.lets_walk_on(&self.units[id], leg))
        {
            if self.is_clear(id, leg) {
                return self.make_move(id, Choice::plain(leg), &mut scratch.view_memory);
            }
            if push.is_none() && self.note_meeting(id) {
                return Outcome::Held;
            }
            if self.units[id].has_many_places()
                && let Some(outcome) = self.seek_place(id, leg, scratch)
            {
                return outcome;
            }
            let leg = self.units[id].course.next_move().unwrap_or(leg);
            extra = self.meet(id, leg, scratch);
            match self.way_past(id, &mut scratch.view_memory) {
                Passing::Push(Force::Evict) => force = Force::Evict,
                Passing::Never if push.is_none() => return Outcome::Held,
                Passing::BackOut if push.is_none() && self.units[id].may_back_out() => {
                    if let Ok(outcome) = self.back_out(id, push, scratch) {
                        return outcome;
                    }
                }
                _ => {}
            }
            if extra == 0 && self.follows(id, leg) && !self.units[id].stands() {
                let choice = Choice::plain(leg);
                if self.clear_way(id, choice, push, force, scratch) == Outcome::Done {
                    return self.make_move(id, choice, &mut scratch.view_memory);
                }
            }
        }
        let unit = &self.units[id];
        if push.is_none() && (unit.is_at_rest() || unit.stands()) {
            return Outcome::Held;
        }
        let next = unit.course.next_move();
        let choices = &mut Choices::new();
        self.choices(id, push, extra, &mut scratch.view_memory, choices);
        let mut result = Outcome::of_no_move(choices);
        // A step from which the way leads straight back overtakes nobody.
        let at = self.units[id].at;
        let is_idle = |it: &Choice| it.mend.is_some_and(|mend| mend.first_cell(it.leg.to) == at);
        for &choice in choices.all().iter().filter(|it| push.is_some() || !is_idle(it)) {
            match self.clear_way(id, choice, push, force, scratch) {
                Outcome::Done => return self.make_move(id, choice, &mut scratch.view_memory),
                Outcome::Held => result = Outcome::Held,
                Outcome::DeadEnd if push.is_none() && next == Some(choice.leg) => {
                    self.meet_dead_end(id, choice.leg, &mut scratch.view_memory);
                }
                Outcome::DeadEnd => {}
            }
        }
        result
    }

    /// How a unit gets past whoever is on its next cell.
    #[inline(never)]
    fn way_past(&self, id: UnitId, view_memory: &mut ViewMemory) -> Passing {
        let unit = &self.units[id];
        match unit.course.next_move().map(|leg| self.crowd.floor.at(leg.to)) {
            Some(Spot::Unit(slot)) if self.crowd.turns[slot].phase == Phase::Ready => {
                self.passing(unit, &self.units[self.id_at(slot)], view_memory)
            }
            _ => Passing::Push(Force::Nudge),
        }
    }

    /// Whether `leg` is still a unit's next move, and the one that is there can simply walk on.
    /// Then there is no need to value the other moves.
    #[inline]
    fn follows(&self, id: UnitId, leg: Leg) -> bool {
        let Spot::Unit(slot) = self.crowd.floor.at(leg.to) else { return false };
        let is_free = |next: Leg| self.crowd.floor.is_free(next.to);
        self.crowd.turns[slot].phase == Phase::Ready
            && self.units[id].course.next_move() == Some(leg)
            && self.units[self.id_at(slot)].course.next_move().is_some_and(is_free)
    }

    /// Deals with whoever is on a unit's next cell: it may settle beside them, or change its path
    /// to go round. Returns how much more than usual it is worth to get past.
    #[inline(never)]
    fn meet(&mut self, id: UnitId, leg: Leg, scratch: &mut Scratch) -> u64 {
        let unit = &self.units[id];
        let pace = unit.body.pace;
        let other = self.others_in(id, self.needed(id, leg)).find_map(|spot| match spot {
            Spot::Unit(slot) => Some(self.id_at(slot)),
            _ => None,
        });
        if other.is_some_and(|other| self.meet_settled(id, other, leg)) {
            return 0;
        }
        if self.is_held(&self.units[id], leg.to) {
            self.go_round(id, scratch);
        }
        let slower = other.is_some_and(|other| self.units[other].body.pace < pace);
        if slower { 2 * ONE } else { 0 }
    }

    /// The cells that must be empty for a move.
    #[inline]
    pub(super) fn needed(&self, id: UnitId, leg: Leg) -> Rect {
        match self.unit_size(id) {
            1 => Rect::at(leg.to),
            size => self.swept(id, leg, size),
        }
    }

    #[inline(never)]
    fn swept(&self, id: UnitId, leg: Leg, size: i32) -> Rect {
        let from = if leg.link().is_some() { leg.to } else { self.units[id].at };
        self.sweep(from, leg.to, size)
    }

    #[inline]
    pub(super) fn others_in(&self, id: UnitId, rect: Rect) -> impl Iterator<Item = Spot> {
        let spots = self.crowd.floor.within(rect);
        spots.filter(move |&spot| spot != Spot::Free && spot != Spot::Unit(id.slot()))
    }

    /// Whether a move meets nobody, and crosses nobody's diagonal step.
    #[inline]
    pub(super) fn is_clear(&self, id: UnitId, leg: Leg) -> bool {
        let (from, to, rect) = (self.units[id].at, leg.to, self.needed(id, leg));
        if self.crowd.floor.is_reserved(rect) {
            return false;
        }
        if rect.min != rect.max {
            return self.others_in(id, rect).next().is_none();
        }
        // For a straight step, the two corners are its own two ends.
        let (a, b, floor) = (Cell::new(to.x, from.y), Cell::new(from.x, to.y), &self.crowd.floor);
        let slants = (from.x != to.x) & (from.y != to.y) & leg.link().is_none();
        let brushes = slants & !(floor.is_free(a) & floor.is_free(b));
        floor.is_free(to) && !(brushes && (self.came(a, b) || self.came(b, a)))
    }

    /// Whether the unit on `to` is making a diagonal step from `from`.
    fn came(&self, from: Cell, to: Cell) -> bool {
        let Spot::Unit(slot) = self.crowd.floor.at(to) else { return false };
        self.crowd.turns[slot].diagonal == Some(Dir::between(from, to))
    }

    /// Pushes whoever is in the way of a move.
    pub(super) fn clear_way(
        &mut self,
        id: UnitId,
        choice: Choice,
        pushed: Option<&Push>,
        force: Force,
        scratch: &mut Scratch,
    ) -> Outcome {
        let rect = self.needed(id, choice.leg);
        if self.crowd.floor.is_reserved(rect) {
            return Outcome::Held;
        }
        if self.others_in(id, rect).next().is_some() {
            let push = self.push_for(id, choice, pushed, force);
            for spot in self.others_in(id, rect) {
                let Spot::Unit(slot) = spot else { return Outcome::Held };
                match self.crowd.turns[slot].phase {
                    Phase::Pushing => return Outcome::DeadEnd,
                    Phase::Ready | Phase::Holding
                        if self.may_push(id, self.id_at(slot), &push, choice) => {}
                    _ => return Outcome::Held,
                }
            }
            for cell in cells(rect) {
                if let Spot::Unit(slot) = self.crowd.floor.at(cell)
                    && matches!(self.crowd.turns[slot].phase, Phase::Ready | Phase::Holding)
                {
                    let other = self.id_at(slot);
                    let large = rect.min != rect.max || self.unit_size(other) > 1;
                    let weight = push.weight.max(if large { SHOVE } else { NUDGE });
                    let lane = if large { push.lane.joined(rect) } else { push.lane };
                    match self.take_turn(other, Some(&Push { weight, lane, ..push }), scratch) {
                        Outcome::Done => {}
                        stuck => return stuck,
                    }
                }
            }
        }
        if self.is_clear(id, choice.leg) { Outcome::Done } else { Outcome::Held }
    }

    #[inline]
    fn may_push(&self, id: UnitId, other: UnitId, push: &Push, choice: Choice) -> bool {
        let (unit, pushed) = (&self.units[id], &self.units[other]);
        // Only a unit whose own path leads through a fellow's place may take that.
        let robs = || {
            (push.depth > 0 || choice.mend.is_some())
                && unit.fixed_goal().is_none()
                && unit.shares_places(pushed)
        };
        push.depth < DEPTH && push.budges(pushed) && push.quarry != Some(other) && !robs()
    }

    fn push_for(&self, id: UnitId, choice: Choice, pushed: Option<&Push>, force: Force) -> Push {
        let (unit, to) = (&self.units[id], choice.leg.to);
        let (course, size) = (&unit.course, self.unit_size(id));
        let after = match choice.mend {
            Some(mend) => Some(mend.first_cell(to)),
            None => course.rest().iter().find(|leg| leg.to != to).map(|leg| leg.first_move(to).to),
        };
        let after = after.filter(|after| after.gaps(to).0 == 1).unwrap_or(to);
        Push {
            dir: Dir::between(unit.at, to),
            lane: Rect::square(after, size),
            weight: if force == Force::Evict { EVICT } else { NUDGE },
            goal: unit
                .fixed_goal()
                .filter(|_| !unit.is_at_rest() || pushed.is_some_and(|it| it.gathers(unit))),
            quarry: pushed.map_or_else(|| self.quarry_in_view(unit), |push| push.quarry),
            depth: pushed.map_or(0, |push| push.depth + 1),
        }
    }

    /// Makes a move whose cells are clear, unless a gate stops it.
    #[inline]
    pub(super) fn make_move(
        &mut self,
        id: UnitId,
        choice: Choice,
        view_memory: &mut ViewMemory,
    ) -> Outcome {
        let known = std::mem::take(&mut self.crowd.turns[id.slot()].plain);
        let (unit, leg) = (&self.units[id], choice.leg);
        let (from, dir) = (unit.at, Dir::between(unit.at, leg.to));
        let is_plain = self.may_go_plainly(unit)
            && leg.link().is_none()
            && ((known.len > 0 && known.dir == dir) || self.grid(unit).is_plain_run(from, dir, 1));
        let cost = is_plain.then(|| dir.length());
        let Some(cost) = cost.or_else(|| self.units.approach(id, from, leg, view_memory)) else {
            return Outcome::Held;
        };
        self.step(id, choice, cost);
        Outcome::Done
    }

    /// Makes a move that nothing stops.
    #[inline]
    pub(super) fn step(&mut self, id: UnitId, Choice { leg, loss, mend, .. }: Choice, cost: u64) {
        let (from, tick) = (self.units[id].at, self.tick);
        self.move_on_floor(id, from, leg.to);
        self.crowd.steps = self.crowd.steps.wrapping_add(1);
        let (unit, turn) = (&mut self.units[id], &mut self.crowd.turns[id.slot()]);
        (turn.phase, turn.diagonal) = (Phase::Moved, diagonal(from, leg.to));
        unit.begin_step(turn.surplus.into());
        // A pursuer's place depends on the other, so it has none to go back to.
        let placeless = unit.course.rest().is_empty() && unit.other().is_some();
        if let Some(mend) = mend.filter(|_| !placeless) {
            if unit.is_at_rest() {
                self.give_way(id);
            }
            self.units[id].course.mend(leg.to, mend, loss);
        }
        let course = &mut self.units[id].course;
        let on_path = !course.rest().is_empty();
        course.advance(leg.to);
        let ended = course.rest().is_empty();
        self.units.enter(id, from, leg, cost);
        if on_path && ended && self.units[id].other().is_none() {
            self.units[id].standing.since = tick;
        }
        match (on_path, ended) {
            (true, false) => self.note_move(id, loss.max(0) as u64, cost),
            (true, true) if self.units[id].standing.resting.is_some() => self.units[id].stay_here(),
            (true, true) => {
                self.note_move(id, 0, u64::MAX);
                self.units.report(id, Report::ReachedEnd);
            }
            (false, _) => {}
        }
        if !(on_path && ended) && self.units[id].may_be_there() {
            self.check_arrival(id);
        }
    }

    /// Whether the level alone says what its steps cost. Most are over plain floor, with no gate or
    /// price near, and need none of the work of [`Walkers::approach`].
    #[inline]
    pub(super) fn may_go_plainly(&self, unit: &Unit) -> bool {
        !(unit.body.has_tastes | self.units.has_obstacles() | unit.waiting_at.is_some())
    }

    /// Stops a unit that has come to its goal before its plan did.
    #[inline(never)]
    fn check_arrival(&mut self, id: UnitId) {
        let unit = &self.units[id];
        // Any goal of its list will do for one that has given way.
        let is_back = unit.standing.resting == Some(Status::Arrived)
            && matches!(unit.wish.aim, Aim::AnyOf(_));
        if is_back && self.is_near_goal(unit, unit.at) {
            return self.units[id].stay_here();
        }
        let is_bound = unit.order_status() == Status::Moving || unit.has_settled_short();
        if is_bound && self.is_near_goal(unit, unit.at) {
            self.units[id].stay_here();
            self.units[id].course.finish_here();
            self.stop_in(id, Status::Arrived);
        }
    }

    /// A unit that gave way has no review of its path, so it checks each move. With the way back
    /// shut it stays, or plans again if it has left its goal.
    #[inline(never)]
    fn check_way_back(&mut self, id: UnitId, view_memory: &mut ViewMemory) {
        let unit = &self.units[id];
        let next = unit.course.next_move();
        if next.is_some_and(|leg| self.unit_view(unit, view_memory).leg(unit.at, leg).is_ok()) {
            return;
        }
        let unit = &mut self.units[id];
        unit.stay_here();
        if unit.status == Status::Arrived && !matches!(unit.wish.aim, Aim::None) {
            unit.status = Status::Moving;
            self.request_plan(id, Need::Path);
        }
    }
}
