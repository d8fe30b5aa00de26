//! The execution loop of BGCA*: an agent walks on until its way is seen shut, or a gate that it
//! believed shut is seen open. Only an agent whose own knowledge has changed looks at its path.

use super::{Agent, Aim, Need, Noted, Status};
use crate::handle::{AgentId, GateId};
use crate::search::{Disposition, Lens, Outlook, View, legs};
use crate::terrain::Rect;
use crate::world::{EventKind, World};

/// What an agent makes of its path, once it has perceived.
#[derive(Clone, Copy, Default)]
pub(in crate::world) struct Review {
    noted: Noted,
    need: Option<Need>,
    /// Whether a gate has shut its way.
    forced: bool,
    /// The gate on its way that it has itself found shut.
    surprise: Option<GateId>,
    remaining: Option<u64>,
    /// For a chase or a flight: the status in which it has nothing to do.
    rests: Option<Status>,
}

impl World {
    pub(super) fn noted_now(&self, agent: &Agent) -> Noted {
        let marks =
            if agent.is_omniscient() { self.truth.marks } else { self.minds[agent.beliefs].marks };
        let profile = agent.walker.profile.map_or(0, |profile| self.profiles[profile].revision);
        Noted { marks: crate::world::minds::Marks { any: 0, ..marks }, profile, changed: false }
    }

    /// An agent's review, unless there is nothing to note.
    #[inline]
    pub(in crate::world) fn review(&self, agent: &Agent, lens: &mut Lens) -> Option<Review> {
        let moving = agent.order_status() == Status::Moving;
        let waits_for_a_way = matches!(agent.status, Status::Unreachable | Status::Partial);
        let pursues = agent.other().is_some() && agent.status != Status::GaveUp;
        if !moving && !waits_for_a_way && !pursues {
            return (!agent.shocks.is_empty()).then(Review::default);
        }
        let mut review = Review { noted: self.noted_now(agent), ..Review::default() };
        let quiet =
            review.noted == agent.noted && self.schedule.news.is_empty() && !agent.errand.tempted;
        if !quiet && agent.need != Some(Need::Path) {
            if moving {
                self.check_path(agent, lens, &mut review);
            } else {
                let edited = !self.schedule.news.edits.is_empty();
                let opened = review.noted.marks.opened != agent.noted.marks.opened;
                let stuck = waits_for_a_way || agent.status == Status::Cornered;
                review.need =
                    (stuck && (edited || opened || agent.noted.changed)).then_some(Need::Path);
            }
        }
        if pursues {
            match self.pursuit_need(agent) {
                Ok(need) => review.need = review.need.max(need),
                Err(status) => review.rests = Some(status),
            }
        }
        (!quiet || pursues || !agent.shocks.is_empty()).then_some(review)
    }

    fn check_path(&self, agent: &Agent, lens: &mut Lens, review: &mut Review) {
        let (old, new, course) = (agent.noted, review.noted, &agent.course);
        let outlook = Outlook { disposition: Disposition::Optimist, ..self.agent_outlook(agent) };
        let (news, mut swayed) = (&self.schedule.news, agent.errand.tempted);
        let end = course.rest().last().map_or(course.cursor, |leg| leg.to);
        // Only a change near enough to lie on a way as cheap as this one can matter.
        let matters = |rect: Rect| {
            let (rect, moves) = (rect.grown(outlook.graph.class.size), outlook.level.moves);
            let gap = |cell| moves.distance(cell, rect.nearest(cell));
            let one_goal = !matches!(agent.errand.aim, Aim::AnyOf(_)) && agent.errand.within == 0;
            let least = gap(course.cursor) + if one_goal { gap(end) } else { 0 };
            (least * outlook.distance_rate()) >> 16 <= course.remaining || course.reason.is_some()
        };
        let edited = news.edits.iter().any(|&rect| matters(rect));
        if let Some(taste) = outlook.taste.filter(|_| !swayed) {
            let mut moved = news.objects.iter();
            swayed = moved.any(|(&id, &rect)| taste.profile.weight(id).is_some() && matters(rect));
        }
        swayed |= outlook.taste.is_some() && old.marks.objects != new.marks.objects;
        let discovered = outlook.taste.is_some() && old.marks.discoveries != new.marks.discoveries;
        let hopeful = edited || discovered || old.changed || old.profile != new.profile;
        let gates = old.marks.gates != new.marks.gates;
        if !(gates || hopeful || swayed) {
            return;
        }
        let shock = |gate: &GateId| agent.shocks.contains(gate);
        match View::new(outlook, lens).walk(course.cursor, course.rest()) {
            Err(gate) => {
                (review.need, review.forced) = (Some(Need::Path), gates && gate.is_some());
                review.surprise =
                    gate.filter(shock).or_else(|| self.gates_ahead(agent).find(shock));
            }
            Ok(cost) => {
                review.remaining = Some(cost);
                review.need = if gates && cost > course.remaining && !swayed && !hopeful {
                    review.surprise = self.gates_ahead(agent).find(shock);
                    Some(Need::Toll)
                } else if hopeful || old.marks.opened != new.marks.opened {
                    Some(Need::Hope)
                } else {
                    swayed.then_some(Need::Taste)
                };
            }
        }
    }

    fn gates_ahead(&self, agent: &Agent) -> impl Iterator<Item = GateId> {
        let (course, size) = (&agent.course, self.size_of(agent));
        let ahead = if agent.shocks.is_empty() { &[] } else { course.rest() };
        legs::steps(course.cursor, ahead)
            .flat_map(move |(from, leg)| self.gates_of_move(from, leg, size))
    }

    pub(in crate::world) fn act_on(&mut self, id: AgentId, review: Review) {
        self.stepping.stir();
        let agent = &mut self.agents[id];
        agent.noted = review.noted;
        agent.shocks.clear();
        agent.course.remaining = review.remaining.unwrap_or(agent.course.remaining);
        agent.errand.forced = agent.errand.forced.saturating_add(review.forced.into());
        let out_of_plans =
            review.forced && (1..=agent.errand.forced).contains(&agent.traits.max_plans);
        if review.surprise.is_some() {
            self.emit(id, EventKind::Surprised, review.surprise, None);
        }
        if let Some(status) = review.rests.or(out_of_plans.then_some(Status::GaveUp)) {
            let errand = &mut self.agents[id].errand;
            if status != Status::GaveUp {
                (errand.other_at, errand.forced) = (None, 0);
            }
            self.stop_in(id, status);
        } else if let Some(need) = review.need {
            self.request_plan(id, need);
        }
    }
}
