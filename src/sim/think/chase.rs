//! A chaser's plans: up to what bars its way, and on after a quarry that has moved.

use super::{Planner, Viewpoint};
use crate::base::place::Place;
use crate::ground::{Outlook, Scratch, Searcher, find_barrier};
use crate::motion::Motion;
use crate::rules::{Drive, Mode, PlanStatus, Reason};
use crate::search::{Arrival, legs};

impl<G: Motion> Planner<'_, G> {
    /// Plans for a chaser that knows no way: up to the gate that bars it, or else as near as the
    /// level allows. The reason is `GoalBlocked` if nobody of its kind could get nearer to a
    /// place on which it cannot stand, such as a wall that a stone has hit.
    pub(super) fn plan_approach(&mut self, outlook: Outlook<'_, G>) {
        let (Some(quarry), Some(Reason::GoalBlocked | Reason::NoWay)) =
            (self.of.other.at, self.verdict.found.reason)
        else {
            return;
        };
        let ask = self.ask();
        self.scratch.aim_at([quarry]);
        let barrier = find_barrier(outlook, self.scratch, ask, &[], |outlook, scratch, ask| {
            self.searches.run(outlook, scratch, ask, &mut self.verdict)
        });
        let Some(barrier) = barrier else { return };
        self.scratch.aim_at([barrier.before]);
        if self.run(outlook, ask) {
            let covers = |gate| outlook.doors(quarry).any(|it| it.0 == gate);
            let is_beside = !outlook.can_stand(quarry) && barrier.gate.is_none_or(covers);
            let reason = if is_beside { Reason::GoalBlocked } else { Reason::NoWay };
            (self.verdict.found.status, self.verdict.found.reason) =
                (PlanStatus::Partial, Some(reason));
        }
    }

    /// How near its quarry a chaser that the host moves plans to come. It has to be in range when it
    /// next looks, though it ends a little short and the quarry has moved on.
    pub(super) fn near_enough_next(&self) -> Arrival {
        let (Viewpoint { unit, agent, outlook, other, .. }, arrival) =
            (self.of, self.of.near_enough());
        if !(G::Place::IS_CONTINUOUS && unit.chases() && unit.body.drive == Drive::Host) {
            return arrival;
        }
        let moved =
            agent.errand.other_at.zip(other.at).map_or(0, |(a, b)| outlook.level.steps(a, b));
        let lead = moved.saturating_add(agent.leeway());
        Arrival { within: arrival.within.saturating_sub(lead), ..arrival }
    }

    /// Follows a quarry that has moved a little, by adding to the end of the path and pulling it
    /// taut. Once the additions come to a quarter of the path, it is planned whole again.
    pub(super) fn extend_chase(&mut self) -> bool {
        let Viewpoint { unit, agent, outlook, other, .. } = self.of;
        let (course, errand) = (&unit.course, &agent.errand);
        let (Some(last), Some(old), Some(new)) = (course.rest().last(), errand.other_at, other.at)
        else {
            return false;
        };
        let room = (legs::length(course.cursor(), course.rest()) / 4).saturating_sub(errand.drift);
        let simple = course.status() == PlanStatus::Complete
            && (course.cursor() == unit.at || G::Place::IS_CONTINUOUS)
            && !unit.body.is_shifted::<G::Place>()
            && errand.tolls.is_empty();
        if !simple || agent.traits.mode == Mode::Exact || outlook.level.steps(old, new) > room {
            return false;
        }
        self.search(outlook, last.to, self.near_enough_next());
        let Scratch { view_memory, engine } = self.scratch;
        let added = legs::length(last.to, engine.path()).max(1);
        if !self.verdict.is_complete() || added > room {
            return false;
        }
        let view = &mut outlook.at_face_value().view(view_memory);
        let Ok(cost) = engine.prepend(view, unit.at, course.rest()) else { return false };
        self.verdict.found.cost = cost;
        self.verdict.drift = Some(errand.drift.saturating_add(added));
        true
    }
}
