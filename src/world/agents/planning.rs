//! An agent's side of planning: what its planner is told, and what it makes of the verdict.

use super::{Agent, Course, Need};
use crate::base::handle::{AgentId, GateId};
use crate::rules::{EventKind, PlanStatus, Status};
use crate::search::{Leg, legs};
use crate::terrain::{Cell, Dir};
use crate::world::World;
use crate::world::planner::{Planner, Verdict};

/// How many moves from its goal an agent is held to be as it changes to `path` for an object's
/// sake. One that turns back must first make up the ground that it loses.
fn swerve_mark(old: &Course, at: Cell, path: &[Leg]) -> u32 {
    let heading = |from, legs: &[Leg]| legs.first().map(|leg| Dir::between(from, leg.to));
    let turns_back = heading(old.cursor(), old.rest())
        .zip(heading(at, path))
        .is_some_and(|(a, b)| a.dx() * b.dx() + a.dy() * b.dy() < 0);
    let moves = legs::moves(at, path);
    if turns_back { moves.min(legs::moves(old.cursor(), old.rest())) } else { moves }
}

impl World {
    /// Hands an agent's planning what the agent knows.
    pub(in crate::world) fn planner<'a>(&'a self, agent: &'a Agent, allowance: u64) -> Planner<'a> {
        Planner {
            agent,
            outlook: self.agent_outlook(agent),
            mind: &self.minds[agent.beliefs],
            clock: self.schedule.clock(),
            other_at: self.other_at(agent),
            arrival: self.near_enough(agent),
            allowance,
        }
    }

    /// The cells that an agent's order sends it to, as far as it knows.
    pub(in crate::world) fn goals_of<'a>(
        &self,
        agent: &'a Agent,
    ) -> impl Iterator<Item = Cell> + use<'a> {
        agent.goals(self.other_at(agent))
    }

    /// Whether an agent would have reached one of its goals at `cell`.
    pub(in crate::world) fn is_near_goal(&self, agent: &Agent, cell: Cell) -> bool {
        let (outlook, arrival) = (self.agent_outlook(agent), agent.errand.arrival());
        self.goals_of(agent).any(|goal| arrival.holds(&outlook, cell, goal))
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
            self.stepping.request_review();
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
        (errand.halfway, errand.takes_any_exit) = (verdict.halfway, verdict.takes_any_exit);
        errand.body = errand.body.max(verdict.by_body.into());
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
        agent.course.begin(agent.at, path, verdict);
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
