//! Moves that several units have agreed on, and that are made before anyone else's.
//!
//! A script is a list of single steps that can be made one after another. A step is made as soon as
//! no earlier one is left that shares its unit or a cell, so units of any paces move together. The
//! cells of the steps that are left are reserved: only the host can upset a script, which is then
//! dropped.

use super::moves::Outcome;
use super::moves::{Choice, Rejoin};
use super::{Phase, Traffic};
use crate::base::codec::persist;
use crate::base::handle::Handle;
use crate::ground::grid::graph::Tiles;
use crate::ground::grid::search::{Leg, ViewMemory};
use crate::ground::grid::terrain::{Cell, Dir, Rect};
use crate::motion::{UnitId, Walkers};
use crate::rules::Status;
use crate::search::legs;

/// How many legs ahead a unit looks for the cell that it steps to.
const LEGS: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub mover: UnitId,
    pub from: Cell,
    pub to: Cell,
    /// Whether a resting unit takes `to` for its place, and does not give way.
    pub shifts: bool,
}
persist!(struct Step { mover, from, to, shifts } where |it| it.from.gaps(it.to).0 == 1);

/// The scripts that are under way.
#[derive(Clone, Default)]
pub(super) struct Scripts {
    /// Each step with the unit whose script it is in. Those of one script lie together.
    steps: Vec<(UnitId, Step)>,
    /// The work that was spent on finding scripts, and is not yet paid off.
    pub(super) debt: u32,
}
persist!(struct Scripts { steps, debt });

impl Scripts {
    /// Drops each script in which `mover` has a step left.
    pub(super) fn release(&mut self, mover: UnitId) {
        while let Some(&(owner, _)) = self.steps.iter().find(|it| it.1.mover == mover) {
            self.steps.retain(|it| it.0 != owner);
        }
    }
}

impl<W: Walkers<Tiles>> Traffic<'_, W> {
    /// Begins a script for the sake of `owner`, on cells that are not reserved.
    pub(super) fn begin_script(
        &mut self,
        owner: UnitId,
        steps: &[Step],
        view_memory: &mut ViewMemory,
    ) {
        let first = self.crowd.scripts.steps.len();
        self.crowd.scripts.steps.extend(steps.iter().map(|&step| (owner, step)));
        self.run_scripts(first, view_memory);
    }

    /// Makes each step from the `first` on that can be made now, and reserves the cells of the rest.
    pub(super) fn run_scripts(&mut self, first: usize, view_memory: &mut ViewMemory) {
        let mut steps = std::mem::take(&mut self.crowd.scripts.steps);
        let (mut kept, mut upset) = (first, None);
        for nth in first..steps.len() {
            let (owner, step) = steps[nth];
            if upset == Some(owner) {
                continue;
            }
            self.crowd.meetings =
                self.units.find(owner).map_or(0, |it| it.standing.unrest.meetings);
            match self.try_step(step, view_memory) {
                Outcome::Done => {}
                Outcome::Held => {
                    steps[kept] = (owner, step);
                    kept += 1;
                }
                Outcome::DeadEnd => {
                    upset = Some(owner);
                    kept -= steps[first..kept].iter().rev().take_while(|it| it.0 == owner).count();
                }
            }
        }
        steps.truncate(kept);
        self.crowd.scripts.steps = steps;
    }

    /// Makes a step, or reserves its cells. It is a dead end if it can no longer be made.
    fn try_step(&mut self, step: Step, view_memory: &mut ViewMemory) -> Outcome {
        let Step { mover, from, to, .. } = step;
        let Some(unit) = self.units.find(mover).filter(|it| it.is_crowded() && it.body.pace > 0)
        else {
            return Outcome::DeadEnd;
        };
        let (size, at) = (self.unit_size(mover), unit.at);
        let ends = [from, to].map(|cell| self.footprint(cell, size));
        let cells = if size == 1 { ends } else { [ends[0].joined(ends[1]); 2] };
        let is_reserved = |rect: &Rect| self.crowd.floor.is_reserved(*rect);
        let is_ready = self.crowd.turns[mover.slot()].phase.can_step();
        if is_ready && !cells.iter().any(is_reserved) {
            if at != from || self.others_in(mover, cells[1]).next().is_some() {
                return Outcome::DeadEnd;
            }
            // Another's diagonal step may yet cross this one.
            if self.is_clear(mover, Leg::walk(to)) {
                return if self.make_step(step, view_memory) {
                    Outcome::Done
                } else {
                    Outcome::DeadEnd
                };
            }
        }
        if is_ready {
            self.set_phase(mover, Phase::Stayed);
        }
        cells.into_iter().for_each(|rect| self.crowd.floor.reserve(rect));
        Outcome::Held
    }

    fn make_step(
        &mut self,
        Step { mover, to, shifts, .. }: Step,
        view_memory: &mut ViewMemory,
    ) -> bool {
        if shifts && self.units[mover].order_status() != Status::Arrived {
            self.units[mover].stay_here();
        }
        let unit = &self.units[mover];
        let has_place = unit.is_at_rest() && !shifts;
        let choice = match has_place || !unit.course.rest().is_empty() {
            true => self.keep_path(mover, to, view_memory),
            false => Some(Choice::plain(Leg::walk(to))),
        };
        // Going back as agreed tries nobody's patience.
        let held = std::mem::take(&mut self.units[mover].standing.held);
        self.crowd.quarrelling = true;
        let made = choice.is_some_and(|it| self.make_move(mover, it, view_memory) == Outcome::Done);
        let standing = &mut self.units[mover].standing;
        if standing.held > 0 || !made {
            standing.held = held;
        }
        made
    }

    /// A step to `to` after which a unit still has its path: it goes on from there if the path
    /// passes there, and otherwise comes back first.
    fn keep_path(&self, id: UnitId, to: Cell, view_memory: &mut ViewMemory) -> Option<Choice> {
        let (unit, leg) = (&self.units[id], Leg::walk(to));
        if unit.course.next_move() == Some(leg) {
            return Some(Choice::plain(leg));
        }
        let (view, at, rest) =
            (&mut self.unit_view(unit, view_memory), unit.at, unit.course.rest());
        let (step, mut skipped) = (view.leg(at, leg).ok()? as i64, 0);
        let walks = legs::spans(at, rest).take(LEGS).take_while(|it| it.1.link().is_none());
        for (nth, (from, joint)) in walks.enumerate() {
            let len = from.gaps(to).0;
            let passes = (1..=joint.moves(from)).contains(&len)
                && from.run(Dir::between(from, joint.to), len as i32) == to;
            let Ok(cost) = view.leg(from, if passes { leg } else { joint }) else { break };
            skipped += cost as i64;
            if passes {
                return Some(Choice::rejoining(
                    to,
                    step - skipped,
                    Rejoin::straight(to, joint, nth + 1),
                ));
            }
            if joint.is_pinned() {
                break;
            }
        }
        let loss = step + view.leg(to, Leg::walk(at)).ok()? as i64;
        let in_line =
            |it: &&Leg| it.link().is_none() && Dir::between(at, it.to) == Dir::between(to, at);
        let rejoin = match rest.first().filter(in_line) {
            Some(&joint) => Rejoin::straight(to, joint, 1),
            None => Rejoin::straight(to, Leg::walk(at), 0),
        };
        Some(Choice::rejoining(to, loss, rejoin))
    }
}
