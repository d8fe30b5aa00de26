//! A tick: every agent perceives, reviews its path, plans if it must, and moves.
//!
//! Each of the first three is a stage of tasks that only read the world, and whose results are then
//! committed in the order of the agents. So any number of threads gives the same state.

use super::World;
use super::agents::perceive::Percept;
use super::agents::review::Review;
use super::agents::{Agent, Aim};
use super::clock::{Clock, ClockHistory};
use super::minds::ChangeCounts;
use super::news::News;
use super::planner::Verdict;
use crate::base::codec::persist;
use crate::base::error::{Result, ensure};
use crate::base::handle::{AgentId, BeliefsId, Handle};
use crate::rules::Status;
use crate::search::Leg;

use parking_lot::Mutex;
use std::collections::{BTreeSet, VecDeque};

/// The most tasks that a stage is split into.
const TASKS: usize = 1024;

/// The state that carries over from tick to tick, agents aside.
#[derive(Clone, Default)]
pub(super) struct Schedule {
    pub tick: u64,
    /// The host's clock, if it has set one.
    pub clock: Option<u64>,
    pub clock_history: ClockHistory,
    pub budget: Option<u64>,
    /// Expansions that were spent beyond earlier ticks' budgets.
    pub debt: u64,
    /// The agents that need a plan, longest waiting first.
    pub queue: VecDeque<AgentId>,
    pub news: News,
    pub any_pursuit: bool,
    /// The agents that others remember seeing, and the belief sets that have a lifetime.
    pub watched: BTreeSet<AgentId>,
    pub expiring: BTreeSet<BeliefsId>,
    pub scripts: super::crowd::Scripts,
}
persist!(struct Schedule {
    tick, clock, budget, debt, queue, news, any_pursuit, watched, expiring,
} since 2 { clock_history, scripts } migrate 2 => super::migrate::schedule_from_1,);

impl Schedule {
    pub fn new(budget: Option<u64>) -> Result<Self> {
        ensure!(budget != Some(0), Invalid, "the planning budget must be at least 1");
        Ok(Self { budget, ..Self::default() })
    }

    pub fn clock(&self) -> Clock<'_> {
        Clock {
            tick: self.tick,
            now: self.clock.unwrap_or(self.tick),
            history: &self.clock_history,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Perceive,
    Review,
    Plan,
}

/// One task's results and working memory, kept from tick to tick.
#[derive(Default)]
struct Task {
    done: bool,
    percepts: Vec<Percept>,
    reviews: Vec<(AgentId, Review)>,
    verdicts: Vec<(AgentId, Verdict)>,
    paths: Vec<Leg>,
    regions: Vec<u32>,
}

/// A step that is under way.
#[derive(Default)]
pub(super) struct Stepping {
    stage: Option<Stage>,
    /// How many tasks the host wants, and how many this stage has.
    wanted: usize,
    count: usize,
    tasks: Vec<Mutex<Task>>,
    /// This tick's planners, each with its allowance.
    planners: Vec<(AgentId, u64)>,
    /// The watched agents, each as its sector above its slot. Sorted.
    watched: Vec<u64>,
    /// The truth's counts, if the last review found nothing and none has been requested since.
    calm: Option<ChangeCounts>,
}

impl Clone for Stepping {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Stepping {
    /// Notes that some agent may now have something to review.
    #[inline]
    pub fn request_review(&mut self) {
        self.calm = None;
    }
}

impl World {
    /// Runs one tick. If one was begun with [`Self::begin_step`], it finishes that one.
    pub fn step(&mut self) {
        let threads = self.pool.threads();
        let mut tasks = match self.stepping.stage {
            Some(_) => self.stepping.count,
            None => self.open_step(if threads == 1 { 1 } else { 4 * threads }),
        };
        while tasks > 0 {
            self.pool.run(tasks, &|task| self.perform(task));
            tasks = self.commit_stage();
        }
    }

    /// Begins a tick whose work the host's own job system runs, split into at most `tasks` tasks
    /// at a time. Returns how many there are now.
    ///
    /// Run each with [`Self::run_task`], in any order and on any threads, then call
    /// [`Self::continue_step`], and repeat until that returns 0. Meanwhile the world answers
    /// queries, and refuses changes.
    pub fn begin_step(&mut self, tasks: usize) -> Result<usize> {
        self.check_idle()?;
        ensure!(tasks > 0, Invalid, "a step needs at least 1 task");
        Ok(self.open_step(tasks.min(TASKS)))
    }

    /// Runs one task of the step that is under way.
    pub fn run_task(&self, task: usize) -> Result<()> {
        ensure!(self.stepping.stage.is_some(), State, "no step is under way: call begin_step");
        let count = self.stepping.count;
        ensure!(task < count, Invalid, "there is no task {task}: this stage has {count}");
        self.perform(task);
        Ok(())
    }

    /// Commits the tasks' results, first running any that were left out. Returns how many tasks
    /// come next, or 0 if the tick is over.
    pub fn continue_step(&mut self) -> Result<usize> {
        ensure!(self.stepping.stage.is_some(), State, "no step is under way: call begin_step");
        (0..self.stepping.count).for_each(|task| self.perform(task));
        Ok(self.commit_stage())
    }

    /// How many ticks have been run.
    pub fn tick(&self) -> u64 {
        self.schedule.tick
    }

    /// Sets how many expansions agents may spend on planning in one tick. Those that do not fit
    /// wait their turn. One plan that needs more than a whole budget runs alone, and later ticks
    /// pay it off.
    pub fn set_plan_budget(&mut self, expansions: Option<u64>) -> Result<()> {
        self.check_idle()?;
        (self.schedule.budget, self.schedule.debt) = (Schedule::new(expansions)?.budget, 0);
        Ok(())
    }

    pub(super) fn check_idle(&self) -> Result<()> {
        let text = "a step is under way: call continue_step until it returns 0";
        ensure!(self.stepping.stage.is_none(), State, "{text}");
        Ok(())
    }

    /// The watched agents in a sector, during a step.
    pub(super) fn watched_in(&self, sector: u32) -> impl Iterator<Item = AgentId> {
        let watched = &self.stepping.watched;
        let first = watched.partition_point(|key| key >> 32 < u64::from(sector));
        let keys = watched[first..].iter().take_while(move |&key| key >> 32 == u64::from(sector));
        keys.filter_map(|&key| Some(self.agents.at(key as u32 as usize)?.0))
    }

    fn open_step(&mut self, tasks: usize) -> usize {
        self.stepping.wanted = tasks;
        self.carry_objects();
        self.expire_beliefs();
        let (sectors, watched) = (self.common.level.sectors, &mut self.stepping.watched);
        watched.clear();
        let key =
            |&id: &AgentId| u64::from(sectors.of(self.agents[id].at)) << 32 | id.slot() as u64;
        watched.extend(self.schedule.watched.iter().map(key));
        watched.sort_unstable();
        if self.has_secrets() || self.profiles.len() > 0 || !self.schedule.news.is_empty() {
            self.stepping.request_review();
        }
        self.open_stage(if self.has_secrets() { Stage::Perceive } else { Stage::Review })
    }

    fn open_stage(&mut self, stage: Stage) -> usize {
        let stepping = &mut self.stepping;
        let items = if stage == Stage::Plan { stepping.planners.len() } else { self.agents.span() };
        (stepping.stage, stepping.count) = (Some(stage), stepping.wanted.min(items).max(1));
        stepping.tasks.resize_with(stepping.count.max(stepping.tasks.len()), Default::default);
        stepping.tasks[..stepping.count].iter_mut().for_each(|task| task.get_mut().done = false);
        stepping.count
    }

    fn perform(&self, number: usize) {
        let stepping = &self.stepping;
        let task = &mut *stepping.tasks[number].lock();
        if std::mem::replace(&mut task.done, true) {
            return;
        }
        let share =
            |items: usize| items * number / stepping.count..items * (number + 1) / stepping.count;
        let mut agents = share(self.agents.span()).filter_map(|slot| self.agents.at(slot));
        self.scratch.with(|scratch| match stepping.stage {
            Some(Stage::Perceive) => {
                agents.for_each(|(id, agent)| {
                    self.look(id, agent, &mut task.regions, &mut task.percepts)
                });
            }
            // With nothing to review, the agents need not be fetched from memory.
            Some(Stage::Review) if stepping.calm == Some(self.truth.changes) => {
                debug_assert!(
                    agents.all(|(_, it)| self.review(it, &mut scratch.view_memory).is_none())
                );
            }
            Some(Stage::Review) => {
                task.reviews.extend(
                    agents.filter_map(|(id, it)| {
                        Some((id, self.review(it, &mut scratch.view_memory)?))
                    }),
                );
            }
            _ => {
                for &(id, allowance) in &stepping.planners[share(stepping.planners.len())] {
                    let verdict = self
                        .planner(&self.agents[id], allowance)
                        .deliberate(scratch, &mut task.paths);
                    task.verdicts.push((id, verdict));
                }
            }
        });
    }

    fn commit_stage(&mut self) -> usize {
        let mut tasks = std::mem::take(&mut self.stepping.tasks);
        let (mut spent, mut unfinished) = (0, 0);
        match self.stepping.stage {
            Some(Stage::Review) => self.stepping.calm = Some(self.truth.changes),
            Some(Stage::Plan) => drop(self.schedule.queue.drain(..self.stepping.planners.len())),
            _ => {}
        }
        for task in tasks[..self.stepping.count].iter_mut().map(Mutex::get_mut) {
            task.percepts.drain(..).for_each(|percept| self.take_in(percept));
            task.reviews.drain(..).for_each(|(id, review)| self.act_on(id, review));
            for (id, verdict) in task.verdicts.drain(..) {
                spent += verdict.effort.expansions;
                if verdict.unfinished {
                    self.agents[id].allowance = verdict.effort.expansions.saturating_mul(4).max(1);
                    self.schedule.queue.insert(unfinished, id);
                    unfinished += 1;
                } else {
                    self.adopt(id, &verdict, &task.paths[verdict.legs.clone()]);
                }
            }
            task.paths.clear();
        }
        self.stepping.tasks = tasks;
        match self.stepping.stage {
            Some(Stage::Perceive) => return self.open_stage(Stage::Review),
            Some(Stage::Review) => {
                self.schedule.news.clear();
                self.choose_planners();
                if !self.stepping.planners.is_empty() {
                    return self.open_stage(Stage::Plan);
                }
            }
            _ => {}
        }
        self.close_step(spent);
        0
    }

    /// Chooses agents from the queue for as long as their allowances fit the budget.
    fn choose_planners(&mut self) {
        self.stepping.planners.clear();
        let budget = self.schedule.budget;
        let mut left = budget.map(|budget| budget.saturating_sub(self.schedule.debt));
        while let Some(&id) = self.schedule.queue.front() {
            let Some(agent) = self.agents.find(id).filter(|agent| self.wants_plan(agent)) else {
                self.agents.find_mut(id).into_iter().for_each(|agent| agent.need = None);
                self.schedule.queue.pop_front();
                continue;
            };
            let mut allowance = u64::MAX;
            if let Some(room) = left {
                let wish = agent.allowance.max(self.expected_effort(agent));
                if wish > room && left != budget {
                    break;
                }
                allowance = if wish > room { u64::MAX } else { wish };
                left = Some(room.saturating_sub(wish));
            }
            if agent.traits.forgets_early {
                self.forget_early(id);
            }
            self.schedule.queue.pop_front();
            self.stepping.planners.push((id, allowance));
        }
        // They stay queued until they have planned, so that a copy made meanwhile loses none.
        self.stepping.planners.iter().rev().for_each(|&(id, _)| self.schedule.queue.push_front(id));
    }

    /// Whether the need with which an agent joined the queue still stands.
    fn wants_plan(&self, agent: &Agent) -> bool {
        let sought = agent.other().is_some() && self.pursuit_need(agent).is_ok();
        let going =
            matches!(agent.order_status(), Status::Moving | Status::Partial | Status::Unreachable);
        agent.need.is_some() && agent.status != Status::GaveUp && (going || sought)
    }

    /// A guess at a plan's expansions, which most stay within.
    fn expected_effort(&self, agent: &Agent) -> u64 {
        let Aim::Cell(goal) = agent.errand.aim else { return 256 };
        128 + u64::from(agent.at.gaps(goal).0) / 2
    }

    fn close_step(&mut self, spent: u64) {
        let schedule = &mut self.schedule;
        schedule.debt =
            schedule.debt.saturating_add(spent).saturating_sub(schedule.budget.unwrap_or(u64::MAX));
        let mut scratch = self.scratch.take();
        self.move_agents(&mut scratch.view_memory);
        self.move_crowd(&mut scratch);
        self.scratch.give(scratch);
        self.settle_chases();
        self.carry_objects();
        self.schedule.tick = self.schedule.tick.saturating_add(1);
        self.stepping.stage = None;
    }
}
