//! The execution loop of BGCA*: an agent walks on until its way is seen shut, or a gate that it
//! believed shut is seen open. Only an agent whose own knowledge has changed looks at its path.

use super::{Agent, Aim, Need, Noted};
use crate::base::handle::{AgentId, GateId};
use crate::rules::{Disposition, EventKind, PlanStatus, Status};
use crate::search::{Outlook, View, ViewMemory, legs};
use crate::terrain::Rect;
use crate::world::World;

/// What an agent makes of its path, once it has perceived.
#[derive(Clone, Copy, Default)]
pub(in crate::world) struct Review {
    noted: Noted,
    need: Option<Need>,
    /// The gate that has shut its way.
    stopped_by: Option<GateId>,
    /// The gate on its way that it has itself found shut.
    surprise: Option<GateId>,
    /// Whether gates have made its path dearer.
    tolled: bool,
    remaining: Option<u64>,
    /// For a chase or a flight: the status in which it has nothing to do.
    rests: Option<Status>,
    retries: bool,
}

impl World {
    pub(super) fn noted_now(&self, agent: &Agent) -> Noted {
        let changes = if agent.is_omniscient() {
            self.truth.changes
        } else {
            self.minds[agent.beliefs].changes
        };
        let profile = agent.walker.profile.map_or(0, |profile| self.profiles[profile].revision);
        Noted {
            changes: crate::world::minds::ChangeCounts { any: 0, ..changes },
            profile,
            changed: false,
        }
    }

    /// An agent's review, unless there is nothing to note.
    #[inline]
    pub(in crate::world) fn review(
        &self,
        agent: &Agent,
        view_memory: &mut ViewMemory,
    ) -> Option<Review> {
        let moving = agent.order_status() == Status::Moving;
        let is_short = |it: &Agent| it.course.status() != PlanStatus::Complete;
        let waits_for_a_way = matches!(agent.status, Status::Unreachable | Status::Partial);
        let pursues = agent.other().is_some() && agent.status != Status::GaveUp;
        if !moving && !waits_for_a_way && !pursues {
            let review = || Review { retries: self.retry_is_due(agent), ..Review::default() };
            return (agent.has_paused() || !agent.shocks.is_empty()).then(review);
        }
        let retries = self.retry_is_due(agent);
        let mut review = Review { noted: self.noted_now(agent), retries, ..Review::default() };
        let quiet =
            review.noted == agent.noted && self.schedule.news.is_empty() && !agent.errand.tempted;
        if !quiet && agent.need != Some(Need::Path) {
            if moving {
                self.check_path(agent, view_memory, &mut review);
            } else if waits_for_a_way || agent.status == Status::Cornered {
                let (old, new) = (agent.noted.changes, review.noted.changes);
                let news = !self.schedule.news.edits.is_empty()
                    || (old.opened, old.doubted) != (new.opened, new.doubted);
                review.need =
                    (agent.noted.changed || (news && is_short(agent))).then_some(Need::Path);
            }
        }
        if pursues {
            match self.pursuit_need(agent) {
                Ok(need) => review.need = review.need.max(need),
                Err(status) => review.rests = Some(status),
            }
        }
        (!quiet || pursues || retries || !agent.shocks.is_empty()).then_some(review)
    }

    fn check_path(&self, agent: &Agent, view_memory: &mut ViewMemory, review: &mut Review) {
        let (old, new, course) = (agent.noted, review.noted, &agent.course);
        let outlook = Outlook { disposition: Disposition::Optimist, ..self.agent_outlook(agent) };
        let (news, mut swayed) = (&self.schedule.news, agent.errand.tempted);
        let (end, size) = (course.end(), outlook.graph.class.size);
        // Only a change near enough to lie on a way as cheap as this one can matter.
        let matters = |rect: Rect| {
            let (rect, moves) =
                (rect.grown(size + agent.errand.within as i32), outlook.level.moves);
            let gap = |cell| moves.distance(cell, rect.nearest(cell));
            let one_goal = !matches!(agent.errand.aim, Aim::AnyOf(_)) && agent.errand.within == 0;
            let least = gap(course.cursor()) + if one_goal { gap(end) } else { 0 };
            (least * outlook.distance_rate()) >> 16 <= course.remaining()
                || course.reason().is_some()
        };
        let edited = news.edits.iter().any(|&rect| matters(rect));
        if let Some(taste) = outlook.taste.filter(|_| !swayed) {
            let mut moved = news.objects.iter();
            swayed = moved.any(|(&id, &rect)| taste.profile.weight(id).is_some() && matters(rect));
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
        match View::new(outlook, view_memory).walk(course.cursor(), course.rest()) {
            Err(gate) => {
                (review.need, review.stopped_by) = (Some(Need::Path), gate.filter(|_| gates));
                review.surprise = gate.filter(shock).or_else(|| self.shocks_ahead(agent).next());
            }
            Ok(_) if self.ends_short(agent) => review.need = Some(Need::Path),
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

    /// Whether the end of a path to a fixed goal will no longer do, as when a door has shut
    /// between the two.
    pub(super) fn ends_short(&self, agent: &Agent) -> bool {
        let may_change = agent.errand.within > 0 || self.size_of(agent) > 1;
        may_change
            && agent.other().is_none()
            && agent.course.status() == PlanStatus::Complete
            && !self.is_near_goal(agent, agent.course.end())
    }

    /// The gates on an agent's path that it has just found shut.
    fn shocks_ahead(&self, agent: &Agent) -> impl Iterator<Item = GateId> {
        let (course, size) = (&agent.course, self.size_of(agent));
        let ahead = if agent.shocks.is_empty() { &[] } else { course.rest() };
        legs::steps(course.cursor(), ahead)
            .flat_map(move |(from, leg)| self.gates_of_move(from, leg, size))
            .filter(|gate| agent.shocks.contains(gate))
    }

    pub(in crate::world) fn act_on(&mut self, id: AgentId, review: Review) {
        self.stepping.request_review();
        if review.tolled {
            let tolls: Vec<GateId> = self.shocks_ahead(&self.agents[id]).collect();
            self.agents[id].errand.tolls.extend(tolls);
        }
        let agent = &mut self.agents[id];
        agent.noted = review.noted;
        agent.shocks.clear();
        review.remaining.into_iter().for_each(|cost| agent.course.reprice(cost));
        if let Aim::Flee(_) = agent.errand.aim {
            self.watch_paces(id);
        }
        let gives_up = review.stopped_by.is_some() && self.count_stop(id, review.stopped_by);
        if review.surprise.is_some() {
            self.emit(id, EventKind::Surprised, review.surprise, None);
        }
        if let Some(status) = review.rests {
            return self.rest_from_pursuit(id, status);
        }
        if gives_up {
            return self.stop_in(id, Status::GaveUp);
        }
        if review.retries {
            self.begin_retry(id);
        }
        review.need.into_iter().for_each(|need| self.request_plan(id, need));
    }
}
