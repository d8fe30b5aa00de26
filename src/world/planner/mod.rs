//! The planning procedure of BGCA*: search under the beliefs, and if that fails, forget the old
//! ones and search again.
//!
//! A [`Planner`] holds what one agent knows and nothing else, so no plan can depend on the truth.
//! It changes nothing either: the world acts on its [`Verdict`].

mod chase;
mod fallback;
mod fetch;
mod flee;
mod forget;

pub(super) use forget::Forgetting;

use super::agents::{Agent, Aim, Need};
use super::clock::Clock;
use super::minds::Mind;
use crate::rules::{Effort, PlanStatus, Reason};
use crate::search::{Arrival, Ask, Engine, Leg, Outlook, Scratch, View, legs};
use crate::terrain::Cell;
use std::ops::Range;

/// A path must be this many moves shorter than the last that an object made the agent change to.
const SWERVE_PROGRESS: u32 = 4;

/// All that one agent's planning may read.
#[derive(Clone, Copy)]
pub(super) struct Planner<'a> {
    pub agent: &'a Agent,
    pub outlook: Outlook<'a>,
    pub mind: &'a Mind,
    pub clock: Clock<'a>,
    /// Where it takes its quarry or its hunter to be.
    pub other_at: Option<Cell>,
    /// How near its goal it must come.
    pub arrival: Arrival,
    /// The most expansions that it may spend.
    pub allowance: u64,
}

/// What came of an agent's planning.
#[derive(Clone, Default)]
pub(super) struct Verdict {
    pub status: PlanStatus,
    pub reason: Option<Reason>,
    pub cost: u64,
    /// Its legs' place in the task's list.
    pub legs: Range<usize>,
    /// The beliefs that were dropped to find it.
    pub forgot: Option<Forgetting>,
    /// Whether the path that it has is better.
    pub keeps_path: bool,
    /// Whether it keeps it only because it changed course too lately.
    pub tempted: bool,
    /// Whether its allowance ran out first.
    pub unfinished: bool,
    /// How many moves were added to the old path, if it was not planned whole.
    pub drift: Option<u32>,
    /// Whether it only leads to a key or past a hunter.
    pub halfway: bool,
    /// Whether it ends with a large agent's square in range of the goal, and not its position.
    pub by_body: bool,
    /// Whether it leaves a wall by a longer way than the shortest.
    pub takes_any_exit: bool,
    pub effort: Effort,
}

impl Verdict {
    /// Whether no open gate could give a better outcome.
    pub fn will_do(&self, agent: &Agent) -> bool {
        let is_beside = self.reason == Some(Reason::GoalBlocked) && agent.presses_on();
        let fetches = self.halfway && !matches!(agent.errand.aim, Aim::Flee(_));
        self.status == PlanStatus::Complete || is_beside || fetches
    }

    /// Carries out one search within what is left of `allowance`. Returns whether it finished.
    pub fn run(
        &mut self,
        engine: &mut Engine,
        view: &mut View<'_>,
        ask: Ask,
        allowance: u64,
    ) -> bool {
        let effort = &mut self.effort;
        engine.start(view, ask);
        self.unfinished = !engine.advance(view, allowance.saturating_sub(effort.expansions));
        (self.status, self.reason, self.cost) = (engine.status, engine.reason, engine.cost);
        effort.searches += 1;
        effort.expansions += engine.expansions[0] + engine.expansions[1];
        effort.gate_expansions += engine.expansions[0];
        effort.peak_open = effort.peak_open.max(engine.peak_open() as u64);
        !self.unfinished
    }
}

impl Planner<'_> {
    /// Plans for the agent, and appends the path to `paths`.
    pub fn deliberate(&self, scratch: &mut Scratch, paths: &mut Vec<Leg>) -> Verdict {
        let agent = self.agent;
        let mut verdict = Verdict::default();
        if !(agent.need == Some(Need::Follow) && self.extend_chase(scratch, &mut verdict)) {
            self.plan_under(self.outlook, scratch, &mut verdict);
            if !verdict.will_do(agent) && !verdict.unfinished {
                self.forget_and_plan(scratch, &mut verdict);
            }
            verdict.keeps_path =
                !verdict.unfinished && self.prefers_old_path(scratch, &mut verdict);
        }
        verdict.legs = paths.len()..paths.len() + scratch.engine.legs.len();
        paths.extend(&scratch.engine.legs);
        verdict
    }

    /// Plans for an agent's order, taking things to be as `outlook` has them.
    fn plan_under(&self, outlook: Outlook<'_>, scratch: &mut Scratch, verdict: &mut Verdict) {
        let agent = self.agent;
        (verdict.halfway, verdict.by_body, verdict.takes_any_exit) = Default::default();
        if let Aim::Flee(_) = agent.errand.aim {
            return self.plan_flight(outlook, scratch, verdict);
        }
        self.search(outlook, agent.at, scratch, verdict);
        verdict.takes_any_exit = outlook.takes_any_exit;
        let is_settled = verdict.status == PlanStatus::Complete || verdict.unfinished;
        if is_settled
            || self.plan_fetch(outlook, scratch, verdict)
            || self.plan_fallback(outlook, scratch, verdict)
        {
            return;
        }
        if verdict.status == PlanStatus::Unreachable && !verdict.unfinished && agent.presses_on() {
            self.plan_approach(outlook, scratch, verdict);
        }
    }

    /// Searches from `from` to the agent's goals.
    fn search(
        &self,
        outlook: Outlook<'_>,
        from: Cell,
        Scratch { view_memory, engine }: &mut Scratch,
        verdict: &mut Verdict,
    ) {
        let agent = self.agent;
        engine.targets.clear();
        let is_free = |goal: &Cell| agent.errand.taken.binary_search(goal).is_err();
        engine.targets.extend(self.goals().filter(is_free));
        let ask = Ask {
            from,
            arrival: self.arrival,
            partial: agent.errand.partial,
            depth: agent.traits.mode.depth(),
        };
        verdict.run(engine, &mut View::new(outlook, view_memory), ask, self.allowance);
    }

    /// Whether an agent that could walk on should, rather than take the path just found.
    fn prefers_old_path(&self, scratch: &mut Scratch, verdict: &mut Verdict) -> bool {
        let agent = self.agent;
        let (course, new) = (&agent.course, &scratch.engine.legs);
        let is_vain = verdict.forgot.is_none() && !verdict.will_do(agent);
        if agent.errand.retry.is_on() && agent.need == Some(Need::Hope) && is_vain {
            return true;
        }
        let elsewhere = course.end() != new.last().map_or(agent.at, |leg| leg.to);
        let is_over =
            course.rest().is_empty() || (course.status() == PlanStatus::Partial && elsewhere);
        if agent.need >= Some(Need::Follow) || is_over || matches!(agent.errand.aim, Aim::Flee(_)) {
            return false;
        }
        if verdict.status != course.status() {
            return course.status() == PlanStatus::Complete;
        }
        let mut view = View::new(self.outlook, &mut scratch.view_memory);
        let Ok(old) = view.walk(course.cursor(), course.rest()) else { return false };
        // An agent that the host moves may be half way through a step that it has yet to pay for.
        let begun = course.next_move().filter(|leg| leg.to == agent.at);
        let old = old - begun.map_or(0, |leg| view.leg(course.cursor(), leg).unwrap_or(0).min(old));
        let cost = view.walk(agent.at, new).unwrap_or(verdict.cost);
        if agent.need != Some(Need::Taste) {
            return cost >= old;
        }
        let progress = |last: u32| legs::moves(agent.at, new) + SWERVE_PROGRESS <= last;
        let gains = cost < old - old / 16;
        verdict.tempted = gains && !agent.errand.swerve.is_none_or(progress);
        !gains || verdict.tempted
    }

    fn goals(&self) -> impl Iterator<Item = Cell> {
        self.agent.goals(self.other_at)
    }
}
