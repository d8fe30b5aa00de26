//! A unit's moves in order of merit: real-time search one step deep, with its own path in place of
//! a table of distances.
//!
//! A neighbouring cell is worth the cheapest way from it back to the path: at most two straight
//! runs to one of the next few corners. That way becomes the path if the unit goes there, so it
//! always has one that it can walk, and keeps to its new lane until it must turn.

use super::floor::Occupant;
use super::moves::{Choice, Choices, Rejoin};
use super::push::Push;
use super::{Course, Phase, Traffic, Unit};
use crate::base::cost::ONE;
use crate::base::handle::Handle;
use crate::base::rng::mix;
use crate::ground::grid::graph::Tiles;
use crate::ground::grid::search::{Leg, View, ViewMemory, two_runs};
use crate::ground::grid::terrain::{Cell, Dir};
use crate::motion::{Need, UnitId, Walkers};
use crate::rules::Moves;

/// How many corners ahead a unit may rejoin its path.
const CORNERS: usize = 4;
/// How far along a longer leg it may rejoin too.
const MERGE: i32 = 6;
/// How many values a unit learns while it has no plan. Then it waits.
const LEARNED: usize = 12;

/// The places at which a unit may rejoin its path, nearest first: each with how many legs lead
/// there, and what they cost.
struct Joints {
    list: [(Leg, u8, u64); CORNERS + 2],
    count: usize,
}

impl Joints {
    #[inline]
    fn new(view: &mut View<'_>, course: &Course) -> Self {
        let mut joints = Self { list: [(Leg::walk(course.cursor()), 0, 0); CORNERS + 2], count: 1 };
        let mut add = |joint| {
            joints.list[joints.count] = joint;
            joints.count += 1;
        };
        let (mut from, mut cost) = (course.cursor(), 0);
        let walks = course.rest().iter().take(CORNERS).take_while(|leg| leg.link().is_none());
        for (nth, &leg) in walks.enumerate() {
            let (dir, len) = (Dir::between(from, leg.to), leg.moves(from) as i32);
            let mut price = |len: i32| match view.plain {
                true => Some(dir.length() * len as u64),
                false => view.run(from, dir, len),
            };
            if let Some(part) = (nth == 0 && len > MERGE).then(|| price(MERGE)).flatten() {
                add((Leg::walk(from.run(dir, MERGE)), 0, part));
            }
            let Some(whole) = price(len) else { break };
            (from, cost) = (leg.to, cost + whole);
            add((leg, nth as u8 + 1, cost));
            if leg.is_pinned() {
                break;
            }
        }
        joints
    }
}

impl<W: Walkers<Tiles>> Traffic<'_, W> {
    /// The moves that a unit would rather make than wait, or all that it can make if it is pushed.
    /// Waiting counts as `extra` dearer than it is.
    #[inline(never)]
    pub(super) fn choices(
        &mut self,
        id: UnitId,
        push: Option<&Push>,
        extra: u64,
        view_memory: &mut ViewMemory,
        choices: &mut Choices,
    ) {
        let unit = &self.units[id];
        let most = if push.is_some() { u64::MAX >> 2 } else { extra };
        let planless = unit.need == Some(Need::Path) && unit.course.rest().is_empty();
        if planless && unit.standing.resting.is_none() && !unit.is_at_rest() {
            self.roam(id, most, view_memory, choices);
        } else if let Some(push) = push.filter(|push| push.gathers(unit)) {
            self.make_room(unit, push, view_memory, |leg, loss| {
                choices.add(Choice { loss, ..Choice::plain(leg) })
            });
        } else {
            self.sidesteps(id, push, most, view_memory, choices);
        }
        let size = self.unit_size(id);
        let luck = mix(self.tick << 24 ^ id.slot() as u64);
        for (nth, choice) in choices.list[..choices.count].iter_mut().enumerate() {
            let to = choice.leg.to;
            let hindrance = push.map_or(0, |push| {
                push.small_hindrance(to).filter(|_| size == 1).unwrap_or_else(|| {
                    push.hindrance(&mut self.unit_view(&self.units[id], view_memory), to, size)
                })
            });
            let taken = i64::from(!self.crowd.floor.is_free(to));
            choice.rank = (choice.loss.min(1 << 48) + hindrance) << 8
                | taken << 7
                | (luck >> (7 * nth) & 127) as i64;
        }
        choices.sort();
    }

    /// Lists the next move of a unit's path, and the steps off it that lose less than waiting and
    /// `extra` do. Those that are worse than a free step would never be tried, and are left out.
    fn sidesteps(
        &self,
        id: UnitId,
        push: Option<&Push>,
        extra: u64,
        view_memory: &mut ViewMemory,
        choices: &mut Choices,
    ) {
        let unit = &self.units[id];
        let (view, course, moves) =
            (&mut self.unit_view(unit, view_memory), &unit.course, self.level.moves);
        let (at, next, rate) = (unit.at, course.next_move(), view.outlook.distance_rate());
        let (map, joints) = (self.map(), Joints::new(view, course));
        let (heading, small) = (next.map(|leg| Dir::between(at, leg.to)), self.unit_size(id) == 1);
        let mut limit = (extra + if view.plain { ONE } else { view.price(at).step(false) }) as i64;
        next.into_iter().for_each(|leg| choices.add(Choice::plain(leg)));
        for turn in [0, 1, -1, 2, -2, 3, -3, 4] {
            let dir = heading.unwrap_or_default().turned(turn);
            let to = at.step(dir);
            if (dir.is_diagonal() && moves == Moves::Four) || !map.contains(to) {
                continue;
            }
            if next == Some(Leg::walk(to)) {
                continue;
            }
            // In a jam most cells are taken, and valuing them would be most of the work.
            if let Occupant::Unit(slot) = self.crowd.floor.at(to)
                && let phase @ (Phase::Moved | Phase::Stayed | Phase::Pushing) =
                    self.crowd.turns[slot].phase
                && small
            {
                choices.crowded |= phase != Phase::Pushing;
                continue;
            }
            let (mut best, mut step) =
                (Choice { loss: limit, ..Choice::plain(Leg::walk(to)) }, None);
            for &(joint, replaces, cost) in joints.list[..joints.count].iter().rev() {
                let least = ((dir.length() + moves.distance(to, joint.to)) * rate) >> 16;
                let bound = least as i64 - cost as i64;
                // A line to a later corner that would beat the path nearly always meets the wall
                // that the path bends round, or cuts out its lane.
                if bound >= best.loss || (view.plain && replaces > 1 && bound < 0) {
                    continue;
                }
                let Ok(step) = *step.get_or_insert_with(|| view.leg(at, Leg::walk(to))) else {
                    break;
                };
                if let Some((corner, line)) = self.line(view, unit, to, joint.to, heading) {
                    let loss = (step + line) as i64 - cost as i64;
                    if loss < best.loss {
                        (best.loss, best.rejoin) = (loss, Some(Rejoin { corner, joint, replaces }));
                    }
                }
            }
            if best.rejoin.is_some() {
                choices.add(best);
                let hindrance = push.map_or((extra == 0).then_some(0), |it| it.small_hindrance(to));
                if let Some(hindrance) = hindrance.filter(|_| small && self.is_clear(id, best.leg))
                {
                    limit = limit.min(best.loss + hindrance + 1);
                }
            }
        }
    }

    /// The corner and the cost of a way of at most two runs, starting along `heading` if it can.
    #[inline(always)]
    pub(super) fn line(
        &self,
        view: &mut View<'_>,
        unit: &Unit,
        from: Cell,
        to: Cell,
        heading: Option<Dir>,
    ) -> Option<(Cell, u64)> {
        let mut runs = two_runs(self.level.moves, from, to);
        if Some(runs[1].0) == heading {
            runs.swap(0, 1);
        }
        let orders = if runs[0].1 == 0 || runs[1].1 == 0 { 1 } else { 2 };
        (0..orders).find_map(|first| {
            let [(dir, len), (then, rest)] = [runs[first], runs[1 - first]];
            let corner = from.run(dir, len);
            let cost = view.run(from, dir, len)? + view.run(corner, then, rest)?;
            let near = (1..=len).map(|nth| from.run(dir, nth));
            let mut cells = near.chain((1..=rest).map(|nth| corner.run(then, nth)));
            let held = unit.standing.detour > 0 && cells.any(|cell| self.is_held(unit, cell));
            (!held).then_some((corner, cost))
        })
    }

    /// Lists the moves of a unit that waits for its plan, by LRTA* from the distance to its goal.
    fn roam(
        &mut self,
        id: UnitId,
        extra: u64,
        view_memory: &mut ViewMemory,
        choices: &mut Choices,
    ) {
        let (unit, moves) = (&self.units[id], self.level.moves);
        let (at, learned, view) =
            (unit.at, &unit.standing.learned, &mut self.unit_view(unit, view_memory));
        let goal = self.goals_of(unit).min_by_key(|&goal| moves.distance(at, goal));
        let is_there = unit.standing.stays || (unit.may_be_there() && self.is_near_goal(unit, at));
        let goal = goal.filter(|_| learned.len() < LEARNED && !is_there);
        if goal.is_none() && extra == 0 {
            return;
        }
        let known = |cell: Cell| learned.iter().position(|entry| entry.0 == cell);
        let value = |cell: Cell| match (known(cell), goal) {
            (Some(nth), Some(_)) => learned[nth].1,
            (_, goal) => goal.map_or(0, |goal| moves.distance(cell, goal)),
        };
        let steps = view.steps(at);
        for &dir in moves.dirs() {
            if let Some(step) = steps[dir.index()] {
                let loss = (step + value(at.step(dir))) as i64;
                choices.add(Choice { loss, ..Choice::plain(Leg::walk(at.step(dir))) });
            }
        }
        let Some(least) = choices.all().iter().map(|choice| choice.loss).min() else { return };
        for nth in 0..std::mem::take(&mut choices.count) {
            let choice = Choice { loss: choices.list[nth].loss - least, ..choices.list[nth] };
            if (choice.loss as u64) < ONE + extra {
                choices.add(choice);
            }
        }
        if goal.is_some() && least as u64 > value(at) {
            let (place, learned) = (known(at), &mut self.units[id].standing.learned);
            learned.reserve_exact(LEARNED.saturating_sub(learned.len()));
            match place {
                Some(nth) => learned[nth].1 = least as u64,
                None => learned.push((at, least as u64)),
            }
        }
    }
}
