//! Setting out on a new path.

use super::Walk;
use crate::base::handle::{AgentId, GateId};
use crate::base::place::Place;
use crate::motion::{Course, Crowd, Motion, Need, Walkers};
use crate::rules::{Drive, EventKind, PlanStatus, Status};
use crate::search::{Leg, legs};
use crate::sim::think::Verdict;

/// How many moves from its goal an agent is held to be as it changes to `path` for an object's
/// sake. One that turns back must first make up the ground that it loses.
fn swerve_mark<P: Place>(old: &Course<P>, at: P, path: &[Leg<P>]) -> u32 {
    let heading = |from: P, legs: &[Leg<P>]| legs.first().map(|leg| from.heading(leg.to));
    let product = |a: i32, b: i32| i64::from(a) * i64::from(b);
    let turns_back = heading(old.cursor(), old.rest())
        .zip(heading(at, path))
        .is_some_and(|(a, b)| product(a.0, b.0) + product(a.1, b.1) < 0);
    let moves = legs::moves(at, path);
    if turns_back { moves.min(legs::moves(old.cursor(), old.rest())) } else { moves }
}

impl<G: Motion> Walk<'_, G> {
    /// Acts on a finished verdict, whose path is `path`.
    pub fn adopt(
        &mut self,
        id: AgentId,
        verdict: &Verdict,
        path: &[Leg<G::Place>],
        memory: &mut G::ViewMemory,
    ) {
        if let Some(which) = verdict.forgot {
            self.cast.forget_gates(self.reality.level(), id, which);
        }
        let (avoided, viewpoint) =
            (self.toll_avoided(id, path), self.cast.viewpoint(self.reality, id));
        let (has_way, other_at) = (viewpoint.is_content_with(verdict), viewpoint.other.at);
        other_at.inspect(|&at| G::Crowd::note_pursuit(&mut self.cast.agents.units, id, at));
        let (unit, agent) = self.cast.agents.both_mut(id);
        unit.stay_here();
        let (need, errand) = (unit.need.take(), &mut agent.errand);
        errand.effort.add_plan(verdict.effort);
        (agent.allowance, errand.tempted, errand.hope) = (0, verdict.tempted, None);
        errand.tolls.clear();
        errand.retry.note_plan(has_way);
        if verdict.keeps_path {
            return;
        }
        (errand.other_at, errand.drift) = (other_at, verdict.drift.unwrap_or(0));
        (unit.wish.halfway, unit.wish.takes_any_exit) = (verdict.halfway, verdict.takes_any_exit);
        unit.wish.arrival.body = unit.wish.arrival.body.max(verdict.by_body.into());
        if need == Some(Need::Taste) {
            errand.swerve = Some(swerve_mark(&unit.course, unit.at, path));
        }
        if let Some(gate) = avoided {
            self.cast.emit_about(&self.reality.truth, id, EventKind::Surprised, gate);
        }
        if need == Some(Need::Toll) && self.cast.count_stop(self.reality.level(), id, avoided) {
            return self.cast.stop_in(id, Status::GaveUp);
        }
        self.catch_up(id, memory);
        self.set_out(id, verdict, path);
    }

    fn set_out(&mut self, id: AgentId, verdict: &Verdict, path: &[Leg<G::Place>]) {
        // The plan counts on a key that was laid where the agent stands.
        let at = self[id].at;
        self.cast.pick_up_keys(self.reality.level(), id, at);
        let unit = &mut self[id];
        unit.change_path(path.len());
        unit.course.begin(at, path, verdict.found);
        if verdict.found.status == PlanStatus::Unreachable {
            return self.cast.stop_in(id, Status::Unreachable);
        }
        if unit.status == Status::Moving || !path.is_empty() {
            if unit.status != Status::Blocked {
                unit.status = Status::Moving;
            }
            self.cast.emit(id, EventKind::Planned);
        }
        if path.is_empty() {
            self.reach_end(id);
        }
    }

    /// The first of the doors that an agent has just found shut which `path` does not pass.
    fn toll_avoided(&self, id: AgentId, path: &[Leg<G::Place>]) -> Option<GateId> {
        let (unit, agent) = self.cast.agents.both(id);
        let passes = |gate| {
            legs::steps(unit.at, path).any(|(from, leg)| {
                self.reality.gates_of_move(from, leg, unit.body.size).any(|it| it == gate)
            })
        };
        agent.errand.tolls.iter().copied().find(|&gate| !passes(gate))
    }

    /// Before an agent that the host moves takes another path, finishes the step that it was half
    /// way through: it pays for that, and doors close behind it.
    fn catch_up(&mut self, id: AgentId, memory: &mut G::ViewMemory) {
        let (from, leg) = (self[id].course.cursor(), Leg::walk(self[id].at));
        if self[id].body.drive == Drive::Host
            && from.moves_to(leg.to) == 1
            && let Ok(cost) = self.try_move(id, from, leg, memory)
        {
            self.enter(id, from, leg, cost);
        }
    }
}
