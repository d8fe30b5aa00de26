//! Moves that several units have agreed on, and that are made before anyone else's.
//!
//! A script is a list of single steps that can be made one after another. A step is made as soon as
//! no earlier one is left that shares its unit or a cell, so units of any paces move together. The
//! cells of the steps that are left are reserved: only the host can upset a script, which is then
//! dropped.

use super::Phase;
use super::choices::{Choice, Mend};
use super::turn::Outcome;
use crate::base::codec::persist;
use crate::base::handle::{AgentId, Handle};
use crate::rules::Status;
use crate::search::{Leg, ViewMemory, legs};
use crate::terrain::{Cell, Dir, Rect};
use crate::world::World;

/// How many legs ahead a unit looks for the cell that it steps to.
const LEGS: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub unit: AgentId,
    pub from: Cell,
    pub to: Cell,
    /// Whether a resting unit takes `to` for its place, and does not give way.
    pub shifts: bool,
}
persist!(struct Step { unit, from, to, shifts } where |it| it.from.gaps(it.to).0 == 1);

/// The scripts that are under way.
#[derive(Clone, Default)]
pub(in crate::world) struct Scripts {
    /// Each step with the unit whose script it is in. Those of one script lie together.
    steps: Vec<(AgentId, Step)>,
    /// The work that was spent on finding scripts, and is not yet paid off.
    pub(super) debt: u32,
}
persist!(struct Scripts { steps, debt });

impl Scripts {
    /// Drops each script in which `unit` has a step left.
    pub(in crate::world) fn release(&mut self, unit: AgentId) {
        while let Some(&(owner, _)) = self.steps.iter().find(|it| it.1.unit == unit) {
            self.steps.retain(|it| it.0 != owner);
        }
    }
}

impl World {
    /// Begins a script for the sake of `owner`, on cells that are not reserved.
    pub(super) fn begin_script(
        &mut self,
        owner: AgentId,
        steps: &[Step],
        view_memory: &mut ViewMemory,
    ) {
        let first = self.schedule.scripts.steps.len();
        self.schedule.scripts.steps.extend(steps.iter().map(|&step| (owner, step)));
        self.run_scripts(first, view_memory);
    }

    /// Makes each step from the `first` on that can be made now, and reserves the cells of the rest.
    pub(super) fn run_scripts(&mut self, first: usize, view_memory: &mut ViewMemory) {
        let mut steps = std::mem::take(&mut self.schedule.scripts.steps);
        let (mut kept, mut upset) = (first, None);
        for nth in first..steps.len() {
            let (owner, step) = steps[nth];
            if upset == Some(owner) {
                continue;
            }
            self.crowd.meetings =
                self.agents.find(owner).map_or(0, |it| it.crowd_state.unrest.meetings);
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
        self.schedule.scripts.steps = steps;
    }

    /// Makes a step, or reserves its cells. It is a dead end if it can no longer be made.
    fn try_step(&mut self, step: Step, view_memory: &mut ViewMemory) -> Outcome {
        let Step { unit, from, to, .. } = step;
        let Some(agent) = self.agents.find(unit).filter(|it| it.is_crowded() && it.traits.pace > 0)
        else {
            return Outcome::DeadEnd;
        };
        let (size, at) = (self.unit_size(unit), agent.at);
        let ends = [from, to].map(|cell| self.footprint(cell, size));
        let cells = if size == 1 { ends } else { [ends[0].joined(ends[1]); 2] };
        let is_reserved = |rect: &Rect| self.crowd.floor.is_reserved(*rect);
        let is_ready = self.crowd.turns[unit.slot()].phase.can_step();
        if is_ready && !cells.iter().any(is_reserved) {
            if at != from || self.others_in(unit, cells[1]).next().is_some() {
                return Outcome::DeadEnd;
            }
            // Another's diagonal step may yet cross this one.
            if self.is_clear(unit, Leg::walk(to)) {
                return if self.make_step(step, view_memory) {
                    Outcome::Done
                } else {
                    Outcome::DeadEnd
                };
            }
        }
        if is_ready {
            self.crowd.turns[unit.slot()].phase = Phase::Stayed;
        }
        cells.into_iter().for_each(|rect| self.crowd.floor.reserve(rect));
        Outcome::Held
    }

    fn make_step(
        &mut self,
        Step { unit, to, shifts, .. }: Step,
        view_memory: &mut ViewMemory,
    ) -> bool {
        if shifts && self.agents[unit].order_status() != Status::Arrived {
            self.agents[unit].stay_here();
        }
        let agent = &self.agents[unit];
        let has_place = agent.is_at_rest() && !shifts;
        let choice = match has_place || !agent.course.rest().is_empty() {
            true => self.keep_path(unit, to, view_memory),
            false => Some(Choice::plain(Leg::walk(to))),
        };
        // Going back as agreed tries nobody's patience.
        let held = std::mem::take(&mut self.agents[unit].crowd_state.held);
        self.crowd.quarrelling = true;
        let made = choice.is_some_and(|it| self.make_move(unit, it, view_memory) == Outcome::Done);
        let crowd_state = &mut self.agents[unit].crowd_state;
        if crowd_state.held > 0 || !made {
            crowd_state.held = held;
        }
        made
    }

    /// A step to `to` after which a unit still has its path: it goes on from there if the path
    /// passes there, and otherwise comes back first.
    fn keep_path(&self, id: AgentId, to: Cell, view_memory: &mut ViewMemory) -> Option<Choice> {
        let (agent, leg) = (&self.agents[id], Leg::walk(to));
        if agent.course.next_move() == Some(leg) {
            return Some(Choice::plain(leg));
        }
        let (view, at, rest) =
            (&mut self.unit_view(agent, view_memory), agent.at, agent.course.rest());
        let (step, mut skipped) = (view.leg(at, leg).ok()? as i64, 0);
        let walks = legs::spans(at, rest).take(LEGS).take_while(|it| it.1.link().is_none());
        for (nth, (from, joint)) in walks.enumerate() {
            let len = from.gaps(to).0;
            let passes = (1..=joint.moves(from)).contains(&len)
                && from.run(Dir::between(from, joint.to), len as i32) == to;
            let Ok(cost) = view.leg(from, if passes { leg } else { joint }) else { break };
            skipped += cost as i64;
            if passes {
                return Some(Choice::mended(
                    to,
                    step - skipped,
                    Mend::straight(to, joint, nth + 1),
                ));
            }
            if joint.is_pinned() {
                break;
            }
        }
        let loss = step + view.leg(to, Leg::walk(at)).ok()? as i64;
        let in_line =
            |it: &&Leg| it.link().is_none() && Dir::between(at, it.to) == Dir::between(to, at);
        let mend = match rest.first().filter(in_line) {
            Some(&joint) => Mend::straight(to, joint, 1),
            None => Mend::straight(to, Leg::walk(at), 0),
        };
        Some(Choice::mended(to, loss, mend))
    }
}
