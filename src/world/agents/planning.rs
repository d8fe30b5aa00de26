//! The planning procedure of BGCA*: search under the beliefs, and if that fails, forget the old
//! ones and search again. Planning only reads the world; [`World::adopt`] acts on its verdict.

use super::forget::Forgetting;
use super::{Agent, Aim, Course, Effort, Need, Status};
use crate::handle::{AgentId, GateId};
use crate::search::{Ask, Engine, Leg, Outlook, PlanStatus, Reason, Scratch, View, legs};
use crate::terrain::{Cell, Dir};
use crate::world::{EventKind, World};
use std::ops::Range;

/// A path must be this many moves shorter than the last that an object made the agent change to.
const SWERVE_PROGRESS: u32 = 4;

/// How many moves from its goal an agent is held to be as it changes to `path` for an object's
/// sake. One that turns back must first make up the ground that it loses.
fn swerve_mark(old: &Course, at: Cell, path: &[Leg]) -> u32 {
    let heading = |from, legs: &[Leg]| legs.first().map(|leg| Dir::between(from, leg.to));
    let turns_back = heading(old.cursor, old.rest())
        .zip(heading(at, path))
        .is_some_and(|(a, b)| a.dx() * b.dx() + a.dy() * b.dy() < 0);
    let moves = legs::moves(at, path);
    if turns_back { moves.min(legs::moves(old.cursor, old.rest())) } else { moves }
}

/// What came of an agent's planning.
#[derive(Clone, Default)]
pub(in crate::world) struct Verdict {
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

impl World {
    /// Plans for one agent within `allowance` expansions, and appends the path to `paths`.
    pub(in crate::world) fn deliberate(
        &self,
        agent: &Agent,
        allowance: u64,
        scratch: &mut Scratch,
        paths: &mut Vec<Leg>,
    ) -> Verdict {
        let mut verdict = Verdict::default();
        if !(agent.need == Some(Need::Follow)
            && self.extend_chase(agent, allowance, scratch, &mut verdict))
        {
            self.plan_under(agent, self.agent_outlook(agent), allowance, scratch, &mut verdict);
            if !verdict.will_do(agent) && !verdict.unfinished {
                self.forget_and_plan(agent, allowance, scratch, &mut verdict);
            }
            verdict.keeps_path =
                !verdict.unfinished && self.prefers_old_path(agent, scratch, &mut verdict);
        }
        verdict.legs = paths.len()..paths.len() + scratch.engine.legs.len();
        paths.extend(&scratch.engine.legs);
        verdict
    }

    /// The cells that an agent's order sends it to, as far as it knows.
    pub(in crate::world) fn goals_of<'a>(
        &self,
        agent: &'a Agent,
    ) -> impl Iterator<Item = Cell> + use<'a> {
        let (fixed, quarry) = match &agent.errand.aim {
            Aim::Cell(cell) => (std::slice::from_ref(cell), None),
            Aim::AnyOf(cells) => (&cells[..], None),
            Aim::Chase(_) => (&[][..], self.other_at(agent)),
            Aim::None | Aim::Flee(_) => (&[][..], None),
        };
        fixed.iter().copied().chain(quarry)
    }

    /// Whether an agent would have reached one of its goals at `cell`.
    pub(in crate::world) fn is_near_goal(&self, agent: &Agent, cell: Cell) -> bool {
        let (outlook, arrival) = (self.agent_outlook(agent), agent.errand.arrival());
        self.goals_of(agent).any(|goal| arrival.holds(&outlook, cell, goal))
    }

    /// Plans for an agent's order, taking things to be as `outlook` has them.
    pub(super) fn plan_under(
        &self,
        agent: &Agent,
        outlook: Outlook<'_>,
        allowance: u64,
        scratch: &mut Scratch,
        verdict: &mut Verdict,
    ) {
        verdict.halfway = false;
        if let Aim::Flee(_) = agent.errand.aim {
            return self.plan_flight(agent, outlook, scratch, verdict);
        }
        self.search(agent, outlook, agent.at, allowance, scratch, verdict);
        let is_settled = verdict.status == PlanStatus::Complete || verdict.unfinished;
        if is_settled || self.plan_fetch(agent, outlook, allowance, scratch, verdict) {
            return;
        }
        if verdict.status == PlanStatus::Unreachable && !verdict.unfinished && agent.presses_on() {
            self.plan_approach(agent, outlook, allowance, scratch, verdict);
        }
    }

    /// Searches from `from` to the agent's goals.
    pub(super) fn search(
        &self,
        agent: &Agent,
        outlook: Outlook<'_>,
        from: Cell,
        allowance: u64,
        Scratch { lens, engine }: &mut Scratch,
        verdict: &mut Verdict,
    ) {
        engine.targets.clear();
        let is_free = |goal: &Cell| agent.errand.taken.binary_search(goal).is_err();
        engine.targets.extend(self.goals_of(agent).filter(is_free));
        let ask = Ask {
            from,
            arrival: self.near_enough(agent),
            partial: agent.errand.partial,
            depth: agent.traits.mode.depth(),
        };
        verdict.run(engine, &mut View::new(outlook, lens), ask, allowance);
    }

    /// Whether an agent that could walk on should, rather than take the path just found.
    fn prefers_old_path(
        &self,
        agent: &Agent,
        scratch: &mut Scratch,
        verdict: &mut Verdict,
    ) -> bool {
        let (course, new) = (&agent.course, &scratch.engine.legs);
        let is_vain = verdict.forgot.is_none() && !verdict.will_do(agent);
        if agent.errand.retry.is_on() && agent.need == Some(Need::Hope) && is_vain {
            return true;
        }
        let elsewhere = course.end() != new.last().map_or(agent.at, |leg| leg.to);
        let is_over =
            course.rest().is_empty() || (course.status == PlanStatus::Partial && elsewhere);
        if agent.need >= Some(Need::Follow) || is_over || matches!(agent.errand.aim, Aim::Flee(_)) {
            return false;
        }
        if verdict.status != course.status {
            return course.status == PlanStatus::Complete;
        }
        let mut view = View::new(self.agent_outlook(agent), &mut scratch.lens);
        let Ok(old) = view.walk(course.cursor, course.rest()) else { return false };
        // An agent that the host moves may be half way through a step that it has yet to pay for.
        let begun = course.next_move().filter(|leg| leg.to == agent.at);
        let old = old - begun.map_or(0, |leg| view.leg(course.cursor, leg).unwrap_or(0).min(old));
        let cost = view.walk(agent.at, new).unwrap_or(verdict.cost);
        if agent.need != Some(Need::Taste) {
            return cost >= old;
        }
        let progress = |last: u32| legs::moves(agent.at, new) + SWERVE_PROGRESS <= last;
        let gains = cost < old - old / 16;
        verdict.tempted = gains && !agent.errand.swerve.is_none_or(progress);
        !gains || verdict.tempted
    }

    /// The first of the doors that an agent has just found shut which `path` does not pass.
    fn toll_avoided(&self, agent: &Agent, path: &[Leg]) -> Option<GateId> {
        let size = self.size_of(agent);
        let passes = |gate| {
            let mut steps = legs::steps(agent.at, path);
            steps.any(|(from, leg)| self.gates_of_move(from, leg, size).any(|it| it == gate))
        };
        agent.errand.tolls.iter().copied().find(|&gate| !passes(gate))
    }

    /// Acts on a finished verdict, whose path is `path`.
    pub(in crate::world) fn adopt(&mut self, id: AgentId, verdict: &Verdict, path: &[Leg]) {
        verdict.forgot.into_iter().for_each(|which| self.forget_gates(id, which));
        let avoided = self.toll_avoided(&self.agents[id], path);
        let has_way = verdict.will_do(&self.agents[id]);
        let other_at = self.other_at(&self.agents[id]);
        self.follow_unrest(id, other_at);
        let agent = &mut self.agents[id];
        if verdict.tempted || agent.is_giving_way() {
            self.stepping.stir();
        }
        agent.stay_here();
        let (need, errand) = (agent.need.take(), &mut agent.errand);
        let (sum, part) = (&mut errand.effort, verdict.effort);
        sum.plans = sum.plans.wrapping_add(1);
        sum.searches = sum.searches.wrapping_add(part.searches);
        sum.expansions = sum.expansions.wrapping_add(part.expansions);
        sum.gate_expansions = sum.gate_expansions.wrapping_add(part.gate_expansions);
        sum.peak_open = sum.peak_open.max(part.peak_open);
        (agent.allowance, errand.tempted) = (0, verdict.tempted);
        errand.tolls.clear();
        errand.retry.note_plan(has_way);
        if verdict.keeps_path {
            return;
        }
        errand.other_at = other_at;
        errand.drift = verdict.drift.unwrap_or(0);
        errand.halfway = verdict.halfway;
        if need == Some(Need::Taste) {
            errand.swerve = Some(swerve_mark(&agent.course, agent.at, path));
        }
        if avoided.is_some() {
            self.emit(id, EventKind::Surprised, avoided, None);
        }
        if need == Some(Need::Toll) && self.count_stop(id, avoided) {
            return self.stop_in(id, Status::GaveUp);
        }
        self.catch_up(id);
        // The plan counts on a key that was laid where the agent stands.
        self.pick_up_keys(id, self.agents[id].at);
        let agent = &mut self.agents[id];
        agent.change_path(path.len());
        let course = &mut agent.course;
        (course.status, course.reason, course.cost) =
            (verdict.status, verdict.reason, verdict.cost);
        (course.start, course.cursor, course.next, course.remaining) =
            (agent.at, agent.at, 0, verdict.cost);
        course.legs.clear();
        course.legs.extend(path);
        (agent.waiting_at, agent.resumed) = (None, false);
        if verdict.status == PlanStatus::Unreachable {
            return self.stop_in(id, Status::Unreachable);
        }
        if agent.status == Status::Moving || !path.is_empty() {
            if agent.status != Status::Blocked {
                agent.status = Status::Moving;
            }
            self.emit(id, EventKind::Planned, None, None);
        }
        if path.is_empty() {
            self.reach_end(id);
        }
    }
}
