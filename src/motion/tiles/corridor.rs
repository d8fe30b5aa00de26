//! Two units that must change places in a passage one tile wide. Pushing cannot do that, so one
//! backs out to the last junction, drawing the other after it, and they pass there. The idea is the
//! swap of Okumura, *Improving LaCAM for Scalable Eventually Optimal Multi-Unit Pathfinding*.

use super::floor::Occupant;
use super::moves::{Choices, Force, Opening, Options, Outcome, Retreat};
use super::push::Push;
use super::{Phase, Traffic, Unit};
use crate::base::cost::ONE;
use crate::base::handle::Handle;
use crate::ground::grid::graph::Tiles;
use crate::ground::grid::search::{Leg, View, ViewMemory};
use crate::ground::grid::terrain::{Cell, Dir};
use crate::motion::UnitGround;
use crate::motion::{Need, UnitId, Walkers};
use crate::rules::Status;
use crate::search::legs;

/// How far a unit will back.
const REACH: u32 = 256;
/// How far into a side passage it looks to see whether that is full.
const NOOK: usize = 16;
/// More than any step back loses.
pub(super) const ANY_LOSS: u64 = 1 << 48;

/// How a unit gets past the one on its next cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Passing {
    Push(Force),
    BackOut,
    /// They can never change places, and the other has arrived.
    Never,
}

/// What a unit that is backing out does with its turn.
pub(super) enum Backing {
    Opens(Opening),
    /// It backs no further, and pushes like this instead.
    Over(Force),
}

/// Why a passage leads to no junction.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unreached {
    DeadEnd,
    TooFar,
}

/// The straight steps that lead out of `cell`, but for the one to `except`.
#[inline]
fn exits(view: &mut View<'_>, cell: Cell, except: Cell) -> ([Cell; 4], usize) {
    let (mut list, mut count) = ([cell; 4], 0);
    for dir in Dir::STRAIGHT {
        if cell.step(dir) != except && view.step(cell, dir).is_ok() {
            list[count] = cell.step(dir);
            count += 1;
        }
    }
    (list, count)
}

impl Unit {
    /// Once that has come to nothing, only a script that is sure to work makes it back out.
    #[inline]
    pub(super) fn may_back_out(&self) -> bool {
        self.status != Status::Blocked && self.standing.stands == 0
    }

    /// Where its path ends, or where it rests.
    #[inline]
    pub(super) fn place(&self) -> Cell {
        self.course.rest().last().map_or(self.at, |leg| leg.to)
    }
}

impl<W: Walkers<Tiles>> Traffic<'_, W> {
    /// Whether the step from `from` to `to` leads into a dead end that is full of units.
    fn is_full_nook(&self, view: &mut View<'_>, mut from: Cell, mut to: Cell) -> bool {
        for _ in 0..NOOK {
            if self.crowd.floor.is_free(to) {
                return false;
            }
            match exits(view, to, from) {
                (_, 0) => return true,
                ([next, ..], 1) => from = std::mem::replace(&mut to, next),
                _ => return false,
            }
        }
        false
    }

    /// The first two ways on from `cell` that have room, for one who comes from `from`.
    fn ways_on(&self, view: &mut View<'_>, from: Cell, cell: Cell) -> [Option<Cell>; 2] {
        let (list, count) = exits(view, cell, from);
        let mut ways =
            list.into_iter().take(count).filter(|&to| !self.is_full_nook(view, cell, to));
        [ways.next(), ways.next()]
    }

    fn is_junction(&self, view: &mut View<'_>, from: Cell, cell: Cell) -> bool {
        self.ways_on(view, from, cell)[1].is_some()
    }

    /// How many steps it is from `cell` to a junction, going away from `from`.
    fn steps_to_junction(
        &self,
        view: &mut View<'_>,
        mut from: Cell,
        mut cell: Cell,
    ) -> Result<u32, Unreached> {
        for steps in 0..REACH {
            match self.ways_on(view, from, cell) {
                [Some(way), None] => from = std::mem::replace(&mut cell, way),
                [way, _] => return way.map(|_| steps).ok_or(Unreached::DeadEnd),
            }
        }
        Err(Unreached::TooFar)
    }

    /// Whether pushing `other` ahead would only leave it on the wrong side, because the path of
    /// `unit` ends in a passage and that of `other` does not go on beyond it.
    pub(super) fn passing(
        &self,
        unit: &Unit,
        other: &Unit,
        view_memory: &mut ViewMemory,
    ) -> Passing {
        let (plain, rest) = (Passing::Push(Force::Nudge), unit.course.rest());
        let is_placed = |it: &Unit| it.other().is_none() && it.need != Some(Need::Path);
        let is_straight = |(from, leg): (Cell, Leg)| {
            leg.link().is_none() && (from.x == leg.to.x || from.y == leg.to.y)
        };
        if unit.course.remaining() > u64::from(REACH) * ONE
            || !legs::spans(unit.at, rest).skip(1).all(is_straight)
            || unit.place() == other.place()
            || !(is_placed(unit) && is_placed(other))
            || unit.is_fellow(other)
            || unit.body.size.max(other.body.size) > 1
        {
            return plain;
        }
        let (view, mut moves, mut second) = (&mut self.unit_view(unit, view_memory), 0, None);
        for (from, leg) in legs::steps(unit.at, rest) {
            moves += 1;
            second = second.or((moves == 2).then_some(leg.to));
            if moves > 1 && (!is_straight((from, leg)) || self.is_junction(view, from, leg.to)) {
                return plain;
            }
        }
        let heading = other.course.next_move().map(|leg| leg.to);
        let onwards = heading.is_some_and(|to| second.map_or(to != unit.at, |it| it == to));
        let its_moves = legs::length(other.at, other.course.rest());
        if onwards && its_moves >= moves {
            return plain;
        }
        if unit.at.square_distance(other.at) != 1 || self.is_junction(view, unit.at, other.at) {
            return if moves > 1 { Passing::Push(Force::Evict) } else { plain };
        }
        let ahead = self.steps_to_junction(view, unit.at, other.at);
        match self.steps_to_junction(view, other.at, unit.at) {
            // One that is bound for beyond the junction will push its own way out.
            Ok(steps) if ahead.is_ok() && !onwards && its_moves > steps => plain,
            Ok(_) => Passing::BackOut,
            behind @ Err(Unreached::DeadEnd)
                if ahead == behind && other.status == Status::Arrived =>
            {
                Passing::Never
            }
            Err(_) => plain,
        }
    }

    /// Starts a unit backing out, if it is in a corridor with a junction behind it.
    #[inline(never)]
    pub(super) fn meet_dead_end(&mut self, id: UnitId, leg: Leg, view_memory: &mut ViewMemory) {
        let unit = &self.units[id];
        let is_small =
            |occupant| matches!(occupant, Occupant::Unit(it) if self.crowd.turns[it].size == 1);
        let are_small = [unit.at, leg.to].into_iter().all(|it| is_small(self.crowd.floor.at(it)));
        let backs = leg.link().is_none() && are_small && unit.may_back_out() && {
            let view = &mut self.unit_view(unit, view_memory);
            !self.is_junction(view, unit.at, leg.to)
                && self.steps_to_junction(view, leg.to, unit.at).is_ok()
        };
        self.units[id].standing.backing = backs;
    }

    /// Begins the turn of a unit that is backing out.
    pub(super) fn back_out(
        &mut self,
        id: UnitId,
        push: Option<&Push>,
        view_memory: &mut ViewMemory,
    ) -> Backing {
        self.units[id].standing.backing = false;
        let (unit, over) = (&self.units[id], Backing::Over(Force::Nudge));
        let Some(Leg { to: ahead, .. }) = unit.course.next_move() else { return over };
        let Occupant::Unit(slot) = self.crowd.floor.at(ahead) else { return over };
        let at_junction = self.is_junction(&mut self.unit_view(unit, view_memory), unit.at, ahead);
        let retreat = Retreat { from: unit.at, ahead, other: self.id_at(slot), at_junction };
        let steps_back = Backing::Opens(Opening::Try(Options::Back(retreat), Force::Nudge));
        match self.crowd.turns[slot].phase {
            Phase::Ready if at_junction => Backing::Over(Force::Evict),
            Phase::Pushing => steps_back,
            // One with a better right wants it to go on.
            _ if push.is_some() => over,
            Phase::Ready => steps_back,
            Phase::Holding => over,
            Phase::Moved | Phase::Stayed => {
                self.units[id].standing.backing = true;
                Backing::Opens(Opening::Over(Outcome::Held))
            }
        }
    }

    /// Ends the turn of a unit that has tried to step back.
    pub(super) fn end_retreat(
        &mut self,
        id: UnitId,
        Retreat { from, other, at_junction, .. }: Retreat,
        outcome: Outcome,
        view_memory: &mut ViewMemory,
    ) {
        self.units[id].standing.backing = outcome != Outcome::DeadEnd && !at_junction;
        if outcome == Outcome::Done && self.crowd.turns[other.slot()].phase == Phase::Ready {
            self.draw_after(id, other, from, view_memory);
        }
    }

    /// Moves `other` to the cell that a unit has backed out of, and keeps it there until that
    /// unit can step again.
    fn draw_after(&mut self, id: UnitId, other: UnitId, to: Cell, view_memory: &mut ViewMemory) {
        let choices = &mut Choices::new();
        self.choices(other, None, ANY_LOSS, view_memory, choices);
        let follows = choices.all().iter().find(|choice| choice.leg.to == to);
        if let Some(&choice) = follows.filter(|choice| self.is_clear(other, choice.leg))
            && self.make_move(other, choice, view_memory) == Outcome::Done
        {
            let (progress, pace) = (self.units[id].progress, Tiles::rate(&self.units[id]));
            let ticks = (ONE as u32).saturating_sub(progress).checked_next_multiple_of(pace);
            let standing = &mut self.units[other].standing;
            (standing.backing, standing.drawn) = (false, ticks.map_or(0, |it| it / pace));
        }
    }
}
