//! A fleer's plans: to a safe place, round a loop, or past a slower hunter.

use super::{Planner, Viewpoint};
use crate::base::place::Place;
use crate::ground::{Outlook, Pricing, Scratch, Searcher, Threat};
use crate::motion::Motion;
use crate::rules::{PlanStatus, Reason};
use crate::search::Found;

impl<G: Motion> Planner<'_, G> {
    pub(super) fn plan_flight(&mut self, outlook: Outlook<'_, G>) {
        let (Viewpoint { unit, agent, other, .. }, verdict) = (self.of, &mut self.verdict);
        let (Scratch { view_memory, engine }, own) = (&mut *self.scratch, outlook.at_face_value());
        let threat = Threat {
            at: other.at.unwrap_or(unit.at),
            safe: u64::from(unit.wish.arrival.within) * G::Place::UNIT,
            rate: agent.errand.flight.hunter_rate(unit.at, agent.step()),
            step: agent.step(),
            refuge: unit.course.legs().last().map(|leg| leg.to),
            shift: unit.shift,
        };
        let escape = engine.flee(Outlook { taste: None, ..own }, view_memory, unit.at, threat);
        verdict.halfway = escape.is_dodge;
        verdict.found = Found {
            status: if escape.is_open { PlanStatus::Complete } else { PlanStatus::Partial },
            reason: (!escape.is_open).then_some(Reason::NoWay),
            cost: own
                .view(view_memory)
                .walk_from(unit.here(), engine.path())
                .unwrap_or(escape.cost),
        };
        verdict.effort.searches += 2;
        verdict.effort.expansions += escape.expansions;
        verdict.work += escape.work;
    }
}
