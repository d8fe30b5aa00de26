//! A fleer's plans: to a safe place, round a loop, or past a slower hunter.

use super::{Planner, Viewpoint};
use crate::base::place::Place;
use crate::ground::{Escape, Outlook, Pricing, Scratch, Searcher, Threat};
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
        let plain = Outlook { taste: None, ..own };
        let mut flee = |engine: &mut G::Engine, outlook: Outlook<'_, G>, threat| {
            let escape = engine.flee(outlook, view_memory, unit.at, threat);
            verdict.effort.searches += 2;
            verdict.effort.expansions += escape.expansions;
            verdict.work += escape.work;
            let mut price = |it: Outlook<'_, G>| {
                it.view(view_memory).walk_from(unit.here(), engine.path()).unwrap_or(escape.cost)
            };
            let cost = price(own);
            (escape, cost, own.taste.is_some() && cost > price(plain) + threat.step)
        };
        // The race is one of time, so tastes count only if they leave about as good a way.
        let (mut escape, mut cost, is_feared) = flee(engine, plain, threat);
        if is_feared && !escape.is_dodge {
            let quickest = engine.path().to_vec();
            let (wary, wary_cost, _) = flee(engine, own, Threat { rate: None, ..threat });
            let is_safe = escape.distance >= threat.safe;
            let enough = if is_safe { threat.safe } else { escape.distance / 4 * 3 };
            if wary.distance >= enough && wary.is_open >= escape.is_open {
                (escape, cost) = (Escape { is_open: escape.is_open, ..wary }, wary_cost);
            } else {
                *engine.path_mut() = quickest;
            }
        }
        verdict.halfway = escape.is_dodge;
        verdict.found = Found {
            status: if escape.is_open { PlanStatus::Complete } else { PlanStatus::Partial },
            reason: (!escape.is_open).then_some(Reason::NoWay),
            cost,
        };
    }
}
