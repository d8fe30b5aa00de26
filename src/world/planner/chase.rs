//! A chaser's plans: up to what bars its way, and on after a quarry that has moved.

use super::{Planner, Verdict};
use crate::rules::{Mode, PlanStatus, Reason};
use crate::search::{Ask, Outlook, Scratch, View, legs};

impl Planner<'_> {
    /// Plans for a chaser that knows no way: up to the gate that bars it, or else as near as the
    /// terrain allows. The reason is `GoalBlocked` if nobody of its kind could get nearer to a
    /// place on which it cannot stand, such as a wall that a stone has hit.
    pub(super) fn plan_approach(
        &self,
        outlook: Outlook<'_>,
        Scratch { view_memory, engine }: &mut Scratch,
        verdict: &mut Verdict,
    ) {
        let (Some(quarry), Some(Reason::GoalBlocked | Reason::NoWay)) =
            (self.other_at, verdict.reason)
        else {
            return;
        };
        let agent = self.agent;
        let ask = Ask { from: agent.at, depth: agent.traits.mode.depth(), ..Ask::default() };
        let barrier = engine.barrier((outlook, view_memory), ask, &[], |engine, view, ask| {
            verdict.run(engine, view, ask, self.allowance)
        });
        let Some(barrier) = barrier else { return };
        engine.targets.clear();
        engine.targets.push(barrier.before);
        if verdict.run(engine, &mut View::new(outlook, view_memory), ask, self.allowance)
            && verdict.status == PlanStatus::Complete
        {
            let covers = |gate| outlook.doors(quarry).any(|it| it.0 == gate);
            let is_beside = !outlook.can_stand(quarry) && barrier.gate.is_none_or(covers);
            verdict.status = PlanStatus::Partial;
            verdict.reason = Some(if is_beside { Reason::GoalBlocked } else { Reason::NoWay });
        }
    }

    /// Follows a quarry that has moved a little, by adding to the end of the path and pulling it
    /// taut. Once the additions come to a quarter of the path, it is planned whole again.
    pub(super) fn extend_chase(&self, scratch: &mut Scratch, verdict: &mut Verdict) -> bool {
        let (agent, outlook) = (self.agent, self.outlook);
        let (course, errand) = (&agent.course, &agent.errand);
        let (Some(last), Some(old), Some(new)) =
            (course.rest().last(), errand.other_at, self.other_at)
        else {
            return false;
        };
        let room = (legs::moves(course.cursor(), course.rest()) / 4).saturating_sub(errand.drift);
        let simple = course.status() == PlanStatus::Complete
            && course.cursor() == agent.at
            && errand.tolls.is_empty();
        if !simple || agent.traits.mode == Mode::Exact || outlook.level.moves.steps(old, new) > room
        {
            return false;
        }
        self.search(outlook, last.to, scratch, verdict);
        let added = legs::moves(last.to, &scratch.engine.legs).max(1);
        if verdict.unfinished || verdict.status != PlanStatus::Complete || added > room {
            return false;
        }
        let outlook = Outlook { disposition: Default::default(), ..outlook };
        let mut view = View::new(outlook, &mut scratch.view_memory);
        let Ok(cost) = scratch.engine.prepend(&mut view, course.cursor(), course.rest()) else {
            return false;
        };
        (verdict.cost, verdict.drift) = (cost, Some(errand.drift.saturating_add(added)));
        true
    }
}
