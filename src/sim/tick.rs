//! A tick: every agent perceives, reviews its path, plans if it must, and moves.
//!
//! Each of the first three is a stage of tasks that only read, and whose results are then committed
//! in the order of the agents. So any number of threads gives the same state.

use super::budget::{Budget, Turn};
use super::cast::Cast;
use super::journal::Revisions;
use super::reality::Reality;
use super::senses::{self, Percept, Watched};
use super::think::{Planner, Review, Verdict, may_need_review};
use super::walk::Walk;
use crate::base::handle::AgentId;
use crate::ground::Scratch;
use crate::motion::Motion;
use crate::search::Leg;
use parking_lot::Mutex;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Perceive,
    Review,
    Plan,
}

/// One task's results and working memory, kept from tick to tick.
struct Task<G: Motion> {
    done: bool,
    percepts: Vec<Percept>,
    reviews: Vec<(AgentId, Review)>,
    verdicts: Vec<(AgentId, Verdict)>,
    paths: Vec<Leg<G::Place>>,
    eye_memory: G::EyeMemory,
}

impl<G: Motion> Default for Task<G> {
    fn default() -> Self {
        let (done, percepts, reviews, verdicts, paths, eye_memory) = Default::default();
        Self { done, percepts, reviews, verdicts, paths, eye_memory }
    }
}

/// A tick that is under way. It is not state: a copy of a world begins the tick anew.
pub(super) struct Tick<G: Motion> {
    stage: Option<Stage>,
    /// How many tasks the host wants, and how many this stage has.
    wanted: usize,
    count: usize,
    tasks: Vec<Mutex<Task<G>>>,
    turns: Vec<Turn>,
    watched: Watched,
}

impl<G: Motion> Default for Tick<G> {
    fn default() -> Self {
        let (stage, wanted, count, tasks, turns, watched) = Default::default();
        Self { stage, wanted, count, tasks, turns, watched }
    }
}

impl<G: Motion> Clone for Tick<G> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl<G: Motion> Tick<G> {
    /// How many tasks the stage has, if one is under way.
    pub fn tasks(&self) -> Option<usize> {
        self.stage.map(|_| self.count)
    }

    /// Begins a tick whose stages have at most `tasks` tasks.
    pub fn begin(&mut self, reality: &mut Reality<G>, cast: &mut Cast<G>, tasks: usize) {
        self.wanted = tasks;
        reality.carry_objects(|agent| cast.agents.pose(agent));
        cast.minds.expire(reality.level(), cast.clock.now());
        reality.free_forgotten(&mut cast.minds);
        if senses::has_secrets(reality, &cast.minds, &cast.agents) {
            self.watched.refile(reality.level(), &cast.agents);
            self.open(Stage::Perceive, cast.agents.units.span());
        } else {
            self.open_review(reality, cast);
        }
    }

    fn open(&mut self, stage: Stage, items: usize) {
        (self.stage, self.count) = (Some(stage), self.wanted.min(items).max(1));
        self.tasks.resize_with(self.count.max(self.tasks.len()), Default::default);
        self.tasks[..self.count].iter_mut().for_each(|task| task.get_mut().done = false);
    }

    fn open_review(&mut self, reality: &mut Reality<G>, cast: &mut Cast<G>) {
        let (minds, profiles) = (cast.minds.revision(), reality.profiles.revision());
        let revisions = Revisions { truth: reality.truth.changes, minds, profiles };
        reality.journal.gather(revisions, &mut cast.agents.changed);
        self.open(Stage::Review, cast.agents.units.span());
    }

    /// Runs one task of the stage, unless it has been run.
    pub fn perform(
        &self,
        reality: &Reality<G>,
        cast: &Cast<G>,
        number: usize,
        scratch: &mut Scratch<G>,
    ) {
        let task = &mut *self.tasks[number].lock();
        if std::mem::replace(&mut task.done, true) {
            return;
        }
        let share = |items: usize| items * number / self.count..items * (number + 1) / self.count;
        let (Cast { minds, agents, .. }, slots) = (cast, share(cast.agents.units.span()));
        match self.stage {
            Some(Stage::Perceive) => {
                let Task { eye_memory, percepts, .. } = task;
                for (id, _) in slots.filter_map(|slot| agents.units.at(slot)) {
                    senses::look(reality, minds, agents, &self.watched, id, eye_memory, percepts);
                }
            }
            Some(Stage::Review) => review(reality, cast, slots, scratch, &mut task.reviews),
            _ => {
                for &Turn { agent, allowance } in &self.turns[share(self.turns.len())] {
                    let planner = Planner::new(cast.viewpoint(reality, agent), allowance, scratch);
                    task.verdicts.push((agent, planner.deliberate(&mut task.paths)));
                }
            }
        }
    }

    /// Commits the results of the stage's tasks, and opens the next stage or ends the tick.
    pub fn commit(
        &mut self,
        reality: &mut Reality<G>,
        cast: &mut Cast<G>,
        budget: &mut Budget,
        scratch: &mut Scratch<G>,
    ) {
        let tasks = self.tasks[..self.count].iter_mut().map(Mutex::get_mut);
        let spent = match self.stage.take() {
            Some(Stage::Perceive) => {
                let percepts = tasks.flat_map(|task| task.percepts.drain(..));
                percepts.for_each(|percept| cast.take_in(reality, percept));
                reality.free_forgotten(&mut cast.minds);
                return self.open_review(reality, cast);
            }
            Some(Stage::Review) => {
                let reviews = tasks.flat_map(|task| task.reviews.drain(..));
                reviews.for_each(|(id, review)| cast.act_on(reality, id, review));
                close_review(reality, cast);
                budget.choose(reality, cast, &mut self.turns);
                reality.free_forgotten(&mut cast.minds);
                if !self.turns.is_empty() {
                    return self.open(Stage::Plan, self.turns.len());
                }
                0
            }
            _ => {
                cast.agents.queue.drain(..self.turns.len());
                adopt_plans(reality, cast, tasks, scratch)
            }
        };
        budget.pay(spent);
        reality.free_forgotten(&mut cast.minds);
        Walk::new(reality, cast).move_all(budget.limit(), scratch);
        cast.settle_pursuits(reality);
        reality.free_forgotten(&mut cast.minds);
        reality.carry_objects(|agent| cast.agents.pose(agent));
        cast.clock.tick = cast.clock.tick.saturating_add(1);
    }
}

/// Appends the reviews of those agents in `slots` that the journal names.
fn review<G: Motion>(
    reality: &Reality<G>,
    cast: &Cast<G>,
    slots: Range<usize>,
    scratch: &mut Scratch<G>,
    reviews: &mut Vec<(AgentId, Review)>,
) {
    let journal = &reality.journal;
    let mut review = |slot| {
        let (id, unit) = cast.agents.units.at(slot)?;
        let noted = || cast.noted(reality, &cast.agents[id]);
        may_need_review(unit, &cast.agents[id], noted, journal).then_some(())?;
        Some((id, cast.viewpoint(reality, id).review(noted(), journal, &mut scratch.view_memory)?))
    };
    debug_assert!(slots.clone().all(|slot| journal.is_due(slot) || review(slot).is_none()));
    reviews.extend(journal.due(slots).filter_map(review));
}

/// Clears the journal. Those who wait for time to pass, or who put off their review while they give
/// way, stay due.
fn close_review<G: Motion>(reality: &mut Reality<G>, Cast { agents, .. }: &mut Cast<G>) {
    for slot in reality.journal.due(0..agents.units.span()) {
        if let Some((id, unit)) = agents.units.at(slot)
            && (unit.is_giving_way() || agents[id].errand.retry.is_waiting())
        {
            agents.changed.set(slot, true);
        }
    }
    reality.journal.clear();
}

/// Lets agents take their new paths, and those that ran out go first in the next tick. Returns the
/// expansions that all of them took.
fn adopt_plans<'a, G: Motion>(
    reality: &mut Reality<G>,
    cast: &mut Cast<G>,
    tasks: impl Iterator<Item = &'a mut Task<G>>,
    scratch: &mut Scratch<G>,
) -> u64 {
    let (mut spent, mut unfinished) = (0, 0);
    for Task { verdicts, paths, .. } in tasks {
        for (id, verdict) in verdicts.drain(..) {
            spent += verdict.effort.expansions;
            if verdict.unfinished {
                cast.agents[id].allowance = verdict.effort.expansions.saturating_mul(4).max(1);
                cast.agents.queue.insert(unfinished, id);
                unfinished += 1;
            } else {
                let path = &paths[verdict.legs.clone()];
                Walk::new(reality, cast).adopt(id, &verdict, path, &mut scratch.view_memory);
            }
        }
        paths.clear();
    }
    spent
}
