//! A fleer's plans: to a safe place, round a loop, or past a slower hunter.

use super::{Planner, Viewpoint};
use crate::base::rng::Lookup;
use crate::ground::{Ground, Outlook, Pricing, Scratch, Searcher, Threat};
use crate::motion::Motion;
use crate::rules::{PlanStatus, Reason};
use crate::search::{Found, legs};
use std::collections::BTreeMap;

impl<G: Motion> Planner<'_, G> {
    /// Plans to the place that the hunter would take longest to reach, of those that the agent can
    /// get to first. If none is safe, one on a way round beats any dead end, and with a slower
    /// hunter so does slipping past it.
    pub(super) fn plan_flight(&mut self, outlook: Outlook<'_, G>) {
        let (Viewpoint { unit, agent, other, .. }, verdict) = (self.of, &mut self.verdict);
        let (Scratch { view_memory, engine }, own) = (&mut *self.scratch, outlook.at_face_value());
        let (at, hunter) = (unit.at, other.at.unwrap_or(unit.at));
        let (outlook, safe) =
            (Outlook { taste: None, ..own }, u64::from(unit.wish.arrival.within) << 16);
        let mut list = Vec::new();
        engine.spread(&mut outlook.view(view_memory), hunter, safe, |_, _, _| true, &mut list);
        let mut patch_work = G::Engine::view_work(view_memory);
        let danger: Lookup<G::Place, u64> =
            list.iter().rev().map(|it| (it.leg.to, it.cost)).collect();
        let lead = |place| danger.get(&place).copied();
        let mut lost = Vec::new();
        let first = |place, cost, parent| {
            let wins = lead(place).is_none_or(|theirs| cost < theirs || hunter == at);
            lost.extend((!wins).then_some((place, parent as usize)));
            wins
        };
        let limit = if lead(at).is_some() { 2 * safe } else { 0 };
        engine.spread(&mut outlook.view(view_memory), at, limit, first, &mut list);
        patch_work += G::Engine::view_work(view_memory);
        let distance = |nth: usize| lead(list[nth].leg.to).unwrap_or(safe);
        let back = |last: usize| {
            std::iter::successors(Some(last), |&nth| list[nth].parent.map(|it| it as usize))
        };
        let farthest = (0..list.len()).rev().max_by_key(|&nth| distance(nth)).unwrap_or(0);
        let round = ways_round(outlook.level, &lost).filter(|&nth| nth < list.len()).flat_map(back);
        let round = round.max_by_key(|&nth| (distance(nth), std::cmp::Reverse(nth)));
        let escape = Some(farthest).filter(|&nth| distance(nth) >= safe).or(round);
        let best = escape.unwrap_or(farthest);
        let (way, path): (Vec<usize>, _) = (back(best).collect(), engine.path_mut());
        path.clear();
        for mut leg in way.iter().rev().skip(1).map(|&nth| list[nth].leg) {
            if !outlook.level.keys_at(leg.to).is_empty() {
                leg.pin();
            }
            if leg.is_pinned() { path.push(leg) } else { legs::extend(path, at, leg.to) }
        }
        let (escapes, mut expansions) = (escape.is_some(), danger.len() + list.len());
        if let Some(rate) = agent.errand.flight.hunter_rate(at).filter(|_| !escapes) {
            let threat = Threat { at: hunter, rate, walk: |place| lead(place).unwrap_or(safe) };
            let dodge = G::Engine::dodge(&mut outlook.view(view_memory), at, &threat);
            expansions += dodge.expansions;
            patch_work += G::Engine::view_work(view_memory);
            if !dodge.path.is_empty() {
                path.clone_from(&dodge.path);
                verdict.halfway = true;
            }
        }
        verdict.found = Found {
            status: if escapes { PlanStatus::Complete } else { PlanStatus::Partial },
            reason: (!escapes).then_some(Reason::NoWay),
            cost: own.view(view_memory).walk(at, path).unwrap_or(list[best].cost),
        };
        verdict.effort.searches += 2;
        verdict.effort.expansions += expansions as u64;
        verdict.work += expansions as u64 + patch_work;
    }
}

/// Takes the places that the hunter gets to first, nearest first, each with the agent's way to it.
/// They lie in one unbroken line, unless the hunter can come from two sides. Returns the ways to
/// those that are apart from the nearest: each leads round a loop.
fn ways_round<G: Ground>(level: &G, lost: &[(G::Place, usize)]) -> impl Iterator<Item = usize> {
    let mut apart = BTreeMap::new();
    apart.extend(lost.iter().copied());
    let mut joined: Vec<G::Place> = lost.first().map(|it| it.0).into_iter().collect();
    while let Some(place) = joined.pop() {
        if apart.remove(&place).is_some() {
            joined.extend(level.neighbours(place));
        }
    }
    apart.into_values()
}
