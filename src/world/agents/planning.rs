//! The planning procedure of BGCA*: search under the beliefs, and if that fails, forget the old
//! ones and search again. Planning only reads the world; [`World::adopt`] acts on its verdict.

use super::{Agent, Aim, Course, Effort, Need, Status};
use crate::belief::Topic;
use crate::graph::GateState;
use crate::handle::AgentId;
use crate::search::{Ask, Leg, Outlook, PlanStatus, Reason, Scratch, View, legs};
use crate::terrain::{Cell, Dir};
use crate::world::query::Mindset;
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
    /// Beliefs from before this time were dropped to find it.
    pub forgot_before: Option<u64>,
    /// Whether the path that it has is better.
    pub keeps_path: bool,
    /// Whether it keeps it only because it changed course too lately.
    pub tempted: bool,
    /// Whether its allowance ran out first.
    pub unfinished: bool,
    /// How many moves were added to the old path, if it was not planned whole.
    pub drift: Option<u32>,
    pub effort: Effort,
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
        let outlook = self.agent_outlook(agent);
        if let Aim::Flee(_) = agent.errand.aim {
            self.plan_flight(agent, scratch, &mut verdict);
        } else if !(agent.need == Some(Need::Follow)
            && self.extend_chase(agent, allowance, scratch, &mut verdict))
        {
            self.search(agent, outlook, agent.at, allowance, scratch, &mut verdict);
            if verdict.status != PlanStatus::Complete && !verdict.unfinished {
                self.forget_and_retry(agent, allowance, scratch, &mut verdict);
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
        self.goals_of(agent).any(|goal| self.moves().steps(cell, goal) <= agent.errand.within)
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
        engine.targets.extend(self.goals_of(agent));
        let (errand, effort) = (&agent.errand, &mut verdict.effort);
        let ask = Ask {
            from,
            within: self.near_enough(agent),
            partial: errand.partial,
            depth: agent.traits.mode.depth(),
        };
        let mut view = View::new(outlook, lens);
        engine.start(&mut view, ask);
        verdict.unfinished =
            !engine.advance(&mut view, allowance.saturating_sub(effort.expansions));
        (verdict.status, verdict.reason, verdict.cost) =
            (engine.status, engine.reason, engine.cost);
        effort.searches += 1;
        effort.expansions += engine.expansions[0] + engine.expansions[1];
        effort.gate_expansions += engine.expansions[0];
        effort.peak_open = effort.peak_open.max(engine.peak_open() as u64);
    }

    /// Shrinks the window from `memory` to `min_memory`, searching whenever a shut gate drops out.
    fn forget_and_retry(
        &self,
        agent: &Agent,
        allowance: u64,
        scratch: &mut Scratch,
        verdict: &mut Verdict,
    ) {
        let Some(memory) = agent.traits.memory.filter(|_| !agent.is_omniscient()) else { return };
        let (mind, level) = (&self.minds[agent.beliefs], self.level());
        let first = self.clock().saturating_sub(memory);
        let last = self.clock().saturating_sub(agent.traits.min_memory.unwrap_or(memory));
        let stale = |topic, shut, time, cutoff| {
            matches!(topic, Topic::Gate(_)) && mind.is_stale(topic, shut, time, cutoff)
        };
        let mut rest = None;
        while verdict.status != PlanStatus::Complete && !verdict.unfinished {
            let known = rest.as_ref().unwrap_or(&mind.set).gates(level);
            let shut = known.filter(|(gate, it)| {
                it.state == GateState::Closed && stale(Topic::Gate(*gate), true, it.time, last)
            });
            let Some(oldest) = shut.map(|(_, belief)| belief.time).min() else {
                verdict.forgot_before = Some(last);
                return;
            };
            let (cutoff, set) =
                (first.max(oldest + 1), rest.get_or_insert_with(|| mind.set.clone()));
            set.forget(level, |topic, shut, time| stale(topic, shut, time, cutoff));
            verdict.forgot_before = Some(cutoff);
            let outlook = self.outlook(Mindset::Beliefs(set), &agent.walker, &agent.keys);
            self.search(agent, outlook, agent.at, allowance, scratch, verdict);
        }
    }

    /// Whether an agent that could walk on should, rather than take the path just found.
    fn prefers_old_path(
        &self,
        agent: &Agent,
        scratch: &mut Scratch,
        verdict: &mut Verdict,
    ) -> bool {
        let (course, new) = (&agent.course, &scratch.engine.legs);
        let end = |legs: &[Leg], start| legs.last().map_or(start, |leg: &Leg| leg.to);
        let elsewhere = end(course.rest(), course.cursor) != end(new, agent.at);
        if agent.need >= Some(Need::Follow) || (course.status == PlanStatus::Partial && elsewhere) {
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

    /// Drops an agent's beliefs about gates from before `cutoff`.
    pub(in crate::world) fn forget_gates_before(&mut self, id: AgentId, cutoff: u64) {
        let dropped =
            self.forget_where(self.agents[id].beliefs, false, |mind, topic, shut, time| {
                matches!(topic, Topic::Gate(_)) && mind.is_stale(topic, shut, time, cutoff)
            });
        if dropped {
            self.emit(id, EventKind::Forgot, None, None);
        }
    }

    /// Acts on a finished verdict, whose path is `path`.
    pub(in crate::world) fn adopt(&mut self, id: AgentId, verdict: &Verdict, path: &[Leg]) {
        verdict.forgot_before.into_iter().for_each(|cutoff| self.forget_gates_before(id, cutoff));
        let other_at = self.other_at(&self.agents[id]);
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
        if verdict.keeps_path {
            return;
        }
        errand.other_at = other_at;
        errand.drift = verdict.drift.unwrap_or(0);
        match need {
            Some(Need::Taste) => errand.swerve = Some(swerve_mark(&agent.course, agent.at, path)),
            Some(Need::Toll) => errand.forced = errand.forced.saturating_add(1),
            _ => {}
        }
        if need == Some(Need::Toll) && (1..=errand.forced).contains(&agent.traits.max_plans) {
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
