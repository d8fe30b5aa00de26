//! The execution loop of BGCA*: an agent walks on until its way is seen shut, or a gate that it
//! believed shut is seen open. Only an agent whose own knowledge has changed looks at its path.

use super::Viewpoint;
use crate::base::handle::GateId;
use crate::ground::{Area, Pricing};
use crate::motion::{Aim, Motion, Need, Unit};
use crate::rules::{PlanStatus, Status};
use crate::sim::agents::{Agent, Noted};
use crate::sim::journal::Journal;

/// What an agent makes of its path, once it has perceived.
#[derive(Clone, Copy, Default)]
pub(crate) struct Review {
    pub noted: Noted,
    pub need: Option<Need>,
    /// The gate that has shut its way.
    pub stopped_by: Option<GateId>,
    /// The gate on its way that it has itself found shut.
    pub surprise: Option<GateId>,
    /// Whether gates have made its path dearer.
    pub tolled: bool,
    pub remaining: Option<u64>,
    /// For a chase or a flight: the status in which it has nothing to do.
    pub rests: Option<Status>,
    pub retries: bool,
}

fn waits_for_a_way<G: Motion>(unit: &Unit<G>) -> bool {
    matches!(unit.status, Status::Unreachable | Status::Partial)
}

fn pursues<G: Motion>(unit: &Unit<G>) -> bool {
    unit.other().is_some() && unit.status != Status::GaveUp
}

/// Whether news could make it do anything.
fn is_alert<G: Motion>(unit: &Unit<G>) -> bool {
    unit.order_status() == Status::Moving || waits_for_a_way(unit) || pursues(unit)
}

fn has_news<G: Motion>(agent: &Agent<G>, noted: Noted, journal: &Journal<G>) -> bool {
    noted != agent.noted || journal.has_news() || agent.errand.tempted
}

/// A quick test that most agents fail, for which no viewpoint is needed. `noted` gives the state of
/// its knowledge now.
#[inline]
pub(crate) fn may_need_review<G: Motion>(
    unit: &Unit<G>,
    agent: &Agent<G>,
    noted: impl FnOnce() -> Noted,
    journal: &Journal<G>,
) -> bool {
    !agent.shocks.is_empty()
        || agent.errand.retry.is_waiting()
        || agent.has_paused(unit)
        || pursues(unit)
        || (is_alert(unit) && has_news(agent, noted(), journal))
}

impl<G: Motion> Viewpoint<'_, G> {
    /// The agent's review, unless there is nothing to note.
    pub fn review(
        &self,
        noted: Noted,
        journal: &Journal<G>,
        memory: &mut G::ViewMemory,
    ) -> Option<Review> {
        let Self { unit, agent, .. } = *self;
        let (retries, is_shocked) = (self.retry_is_due(), !agent.shocks.is_empty());
        if !is_alert(unit) {
            let review = Review { retries, ..Review::default() };
            return (agent.has_paused(unit) || is_shocked).then_some(review);
        }
        let mut review = Review { noted, retries, ..Review::default() };
        let has_news = has_news(agent, noted, journal);
        if has_news && unit.need != Some(Need::Path) {
            if unit.order_status() == Status::Moving {
                self.check_path(journal, memory, &mut review);
            } else if waits_for_a_way(unit) || unit.status == Status::Cornered {
                let (old, new) = (agent.noted.changes, noted.changes);
                let has_hope = !journal.edits.is_empty()
                    || (old.opened, old.doubted) != (new.opened, new.doubted);
                let is_short = unit.course.status() != PlanStatus::Complete;
                review.need = (agent.noted.changed || (has_hope && is_short)).then_some(Need::Path);
            }
        }
        if pursues(unit) {
            match self.pursuit_need() {
                Ok(need) => review.need = review.need.max(need),
                Err(status) => review.rests = Some(status),
            }
        }
        (has_news || pursues(unit) || retries || is_shocked).then_some(review)
    }

    fn retry_is_due(&self) -> bool {
        let Self { unit, agent, outlook, .. } = *self;
        let knows_of_gates =
            || outlook.level.has_gates() || outlook.obstacles.is_some_and(|all| !all.is_empty());
        let may_help = || match unit.status {
            Status::GaveUp => agent.has_paused(unit),
            _ => !agent.is_omniscient() && knows_of_gates(),
        };
        agent.has_waited_enough(self.clock)
            && may_help()
            && unit.need.is_none()
            && !unit.is_giving_way()
    }

    /// Whether a change in `area` is near enough to lie on a way as cheap as the agent's own.
    fn is_near_way(&self, area: G::Area) -> bool {
        let (Unit { course, wish, body, .. }, level) = (self.unit, self.outlook.level);
        let area = area.grown(body.size + wish.arrival.within as i32);
        let gap = |place| level.distance(place, area.nearest(place));
        let has_one_goal = !matches!(wish.aim, Aim::AnyOf(_)) && wish.arrival.within == 0;
        let least = gap(course.cursor()) + if has_one_goal { gap(course.end()) } else { 0 };
        (least * G::distance_rate(&self.outlook)) >> 16 <= course.remaining()
            || course.reason().is_some()
    }

    fn check_path(&self, journal: &Journal<G>, memory: &mut G::ViewMemory, review: &mut Review) {
        let (agent, course, outlook) =
            (self.agent, &self.unit.course, self.outlook.at_face_value());
        let (old, new, mut swayed) = (agent.noted, review.noted, agent.errand.tempted);
        let edited = journal.edits.iter().any(|&area| self.is_near_way(area));
        if let Some(taste) = outlook.taste.filter(|_| !swayed) {
            let mut moved =
                journal.objects.iter().filter(|it| taste.profile.weight(*it.0).is_some());
            swayed = moved.any(|(_, &area)| self.is_near_way(area));
        }
        swayed |= outlook.taste.is_some() && old.changes.objects != new.changes.objects;
        let discovered =
            outlook.taste.is_some() && old.changes.discoveries != new.changes.discoveries;
        let hopeful = edited || discovered || old.changed || old.profile != new.profile;
        let gates = old.changes.gates != new.changes.gates;
        if !(gates || hopeful || swayed) {
            return;
        }
        let shock = |gate: &GateId| agent.shocks.contains(gate);
        match outlook.view(memory).walk(course.cursor(), course.rest()) {
            Err(gate) => {
                (review.need, review.stopped_by) = (Some(Need::Path), gate.filter(|_| gates));
                review.surprise = gate.filter(shock).or_else(|| self.shocks_ahead().next());
            }
            Ok(_) if self.ends_short() => review.need = Some(Need::Path),
            Ok(cost) => {
                review.remaining = Some(cost);
                review.tolled = gates && cost > course.remaining();
                let doubted =
                    old.changes.doubted != new.changes.doubted && course.reason().is_some();
                review.need = if review.tolled && !swayed && !hopeful {
                    Some(Need::Toll)
                } else if hopeful || doubted || old.changes.opened != new.changes.opened {
                    Some(Need::Hope)
                } else {
                    swayed.then_some(Need::Taste)
                };
            }
        }
    }
}
