//! A fleer's plans: to a safe place, round a loop, or past a slower hunter.

use super::{Planner, Verdict};
use crate::base::rng::Lookup;
use crate::rules::{PlanStatus, Reason};
use crate::search::{Outlook, Scratch, Threat, View, dodge, legs};
use crate::terrain::{Cell, Dir};

impl Planner<'_> {
    /// Plans to the cell that the hunter would take longest to reach, of those that the agent can
    /// get to first. If none is safe, one on a way round beats any dead end, and with a slower
    /// hunter so does slipping past it.
    pub(super) fn plan_flight(
        &self,
        outlook: Outlook<'_>,
        scratch: &mut Scratch,
        verdict: &mut Verdict,
    ) {
        let agent = self.agent;
        let Scratch { view_memory, engine } = scratch;
        let hunter = self.other_at.unwrap_or(agent.at);
        let own = Outlook { disposition: Default::default(), ..outlook };
        let (outlook, safe) =
            (Outlook { taste: None, ..own }, u64::from(agent.errand.within) << 16);
        let mut list = Vec::new();
        engine.spread(
            &mut View::new(outlook, view_memory),
            (hunter, safe),
            |_, _, _| true,
            &mut list,
        );
        let danger: Lookup<u32, u64> =
            list.iter().rev().map(|it| (it.leg.to.key(), it.cost)).collect();
        let lead = |cell: Cell| danger.get(&cell.key()).copied();
        let mut lost = Vec::new();
        let first = |cell, cost, parent| {
            let wins = lead(cell).is_none_or(|theirs| cost < theirs || hunter == agent.at);
            lost.extend((!wins).then_some((cell, parent as usize)));
            wins
        };
        let limit = if lead(agent.at).is_some() { 2 * safe } else { 0 };
        engine.spread(&mut View::new(outlook, view_memory), (agent.at, limit), first, &mut list);
        let distance = |place: usize| lead(list[place].leg.to).unwrap_or(safe);
        let back = |last: usize| {
            std::iter::successors(Some(last), |&place| list[place].parent.map(|it| it as usize))
        };
        let farthest = (0..list.len()).rev().max_by_key(|&place| distance(place)).unwrap_or(0);
        let round = ways_round(&lost).filter(|&place| place < list.len()).flat_map(back);
        let round = round.max_by_key(|&place| (distance(place), std::cmp::Reverse(place)));
        let escape = Some(farthest).filter(|&place| distance(place) >= safe).or(round);
        let best = escape.unwrap_or(farthest);
        let way: Vec<usize> = back(best).collect();
        engine.legs.clear();
        for mut leg in way.iter().rev().skip(1).map(|&place| list[place].leg) {
            if !self.outlook.level.keys_at(leg.to).is_empty() {
                leg.pin();
            }
            if leg.is_pinned() {
                engine.legs.push(leg)
            } else {
                legs::extend(&mut engine.legs, agent.at, leg.to)
            }
        }
        let (escapes, mut expansions) = (escape.is_some(), danger.len() + list.len());
        if let Some(rate) = agent.hunter_rate().filter(|_| !escapes) {
            let threat = Threat { at: hunter, rate, walk: |cell| lead(cell).unwrap_or(safe) };
            let dodge = dodge(&mut View::new(outlook, view_memory), agent.at, &threat);
            expansions += dodge.expansions;
            if !dodge.path.is_empty() {
                engine.legs.clone_from(&dodge.path);
                verdict.halfway = true;
            }
        }
        verdict.status = if escapes { PlanStatus::Complete } else { PlanStatus::Partial };
        verdict.reason = (!escapes).then_some(Reason::NoWay);
        verdict.cost =
            View::new(own, view_memory).walk(agent.at, &engine.legs).unwrap_or(list[best].cost);
        verdict.effort.searches += 2;
        verdict.effort.expansions += expansions as u64;
    }
}

/// Takes the cells that the hunter gets to first, nearest first, each with the agent's way to it.
/// They lie in one unbroken line, unless the hunter can come from two sides. Returns the ways to
/// those that are apart from the nearest: each leads round a loop.
fn ways_round(lost: &[(Cell, usize)]) -> impl Iterator<Item = usize> {
    let mut apart = std::collections::BTreeMap::<Cell, usize>::new();
    apart.extend(lost.iter().copied());
    let mut joined: Vec<Cell> = lost.first().map(|(cell, _)| *cell).into_iter().collect();
    while let Some(cell) = joined.pop() {
        if apart.remove(&cell).is_some() {
            joined.extend(Dir::ALL.map(|dir| cell.step(dir)));
        }
    }
    apart.into_values()
}
