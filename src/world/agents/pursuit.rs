//! Chasing and fleeing. Both go by sightings alone: nobody knows where an unseen agent is.

use super::planning::Verdict;
use super::{Agent, Aim, Need, Status};
use crate::handle::AgentId;
use crate::rng::Lookup;
use crate::search::{Outlook, PlanStatus, Reason, Scratch, View, legs};
use crate::terrain::{Cell, Dir, visible};
use crate::world::{Mode, World};

impl World {
    /// Where an agent takes its quarry or hunter to be.
    pub(super) fn other_at(&self, agent: &Agent) -> Option<Cell> {
        let other = agent.other()?;
        match self.agents.find(other) {
            Some(real) if agent.is_omniscient() => Some(real.at),
            Some(_) => self.minds[agent.beliefs].set.sighting(other).map(|it| it.at),
            None => agent.errand.other_at,
        }
    }

    /// Whether that is so in this very tick, by its own eyes or those of its team.
    pub(super) fn has_other_in_view(&self, agent: &Agent) -> bool {
        let Some(other) = agent.other().filter(|&other| self.agents.find(other).is_some()) else {
            return false;
        };
        let sighting = self.minds[agent.beliefs].set.sighting(other);
        let fresh =
            self.schedule.clock.is_none() && sighting.is_some_and(|it| it.time == self.clock());
        agent.sees_other || agent.is_omniscient() || fresh
    }

    /// How near its goal an agent must come. A chaser that has lost sight of its quarry goes all
    /// the way to where it last saw it.
    pub(super) fn near_enough(&self, agent: &Agent) -> u32 {
        let blind = matches!(agent.errand.aim, Aim::Chase(_)) && !self.has_other_in_view(agent);
        if blind { 0 } else { agent.errand.within }
    }

    /// Whether a fleeing agent is in line with its hunter, however far off.
    pub(super) fn is_exposed(&self, agent: &Agent) -> bool {
        let in_line = |hunter| visible(agent.at, hunter, |cell| self.terrain().blocks_sight(cell));
        self.has_other_in_view(agent) || self.other_at(agent).is_some_and(in_line)
    }

    /// Once everyone has moved, stops the chasers whose quarries are still where their paths end.
    pub(in crate::world) fn settle_chases(&mut self) {
        for slot in 0..if self.schedule.any_pursuit { self.agents.span() } else { 0 } {
            let Some((id, agent)) = self.agents.at(slot) else { continue };
            if let Aim::Chase(quarry) = agent.errand.aim
                && (agent.status, agent.need) == (Status::Moving, None)
                && agent.course.rest().is_empty()
                && self.has_other_in_view(agent)
                && self.agents.find(quarry).map(|quarry| quarry.at) == agent.errand.other_at
            {
                self.stop_in(id, Status::Arrived);
            }
            self.agents[id].sees_other = false;
        }
    }

    /// Whether an agent that chases or flees needs a plan, or else the status in which it rests.
    pub(in crate::world) fn pursuit_need(&self, agent: &Agent) -> Result<Option<Need>, Status> {
        let (errand, in_view) = (&agent.errand, self.has_other_in_view(agent));
        let fleeing = matches!(errand.aim, Aim::Flee(_));
        let cell = self.other_at(agent).ok_or(if fleeing { Status::Idle } else { Status::Lost })?;
        let moved = errand.other_at != Some(cell);
        if fleeing {
            let calmed = agent.status == Status::Cornered && !self.is_exposed(agent);
            return Ok((moved || calmed).then_some(Need::Path));
        }
        if self.moves().steps(agent.at, cell) <= self.near_enough(agent) {
            return Err(if in_view { Status::Arrived } else { Status::Lost });
        }
        if !agent.course.rest().is_empty() {
            return Ok(moved.then_some(Need::Follow));
        }
        Ok((moved || matches!(agent.status, Status::Moving | Status::Arrived))
            .then_some(Need::Path))
    }

    /// Follows a quarry that has moved a little, by adding to the end of the path and pulling it
    /// taut. Once the additions come to a quarter of the path, it is planned whole again.
    pub(super) fn extend_chase(
        &self,
        agent: &Agent,
        allowance: u64,
        scratch: &mut Scratch,
        verdict: &mut Verdict,
    ) -> bool {
        let (course, errand) = (&agent.course, &agent.errand);
        let (Some(last), Some(old), Some(new)) =
            (course.rest().last(), errand.other_at, self.other_at(agent))
        else {
            return false;
        };
        let room = (legs::moves(course.cursor, course.rest()) / 4).saturating_sub(errand.drift);
        let simple = course.status == PlanStatus::Complete && course.cursor == agent.at;
        if !simple || agent.traits.mode == Mode::Exact || self.moves().steps(old, new) > room {
            return false;
        }
        let outlook = self.agent_outlook(agent);
        self.search(agent, outlook, last.to, allowance, scratch, verdict);
        let added = legs::moves(last.to, &scratch.engine.legs).max(1);
        if verdict.unfinished || verdict.status != PlanStatus::Complete || added > room {
            return false;
        }
        let outlook = Outlook { disposition: Default::default(), ..outlook };
        let mut view = View::new(outlook, &mut scratch.lens);
        let Ok(cost) = scratch.engine.prepend(&mut view, course.cursor, course.rest()) else {
            return false;
        };
        (verdict.cost, verdict.drift) = (cost, Some(errand.drift.saturating_add(added)));
        true
    }

    /// Plans to the cell that the hunter would take longest to reach, of those that the agent can
    /// get to first. If none is safe, one on a way round beats any dead end.
    pub(super) fn plan_flight(&self, agent: &Agent, scratch: &mut Scratch, verdict: &mut Verdict) {
        let Scratch { lens, engine } = scratch;
        let hunter = self.other_at(agent).unwrap_or(agent.at);
        let own = Outlook { disposition: Default::default(), ..self.agent_outlook(agent) };
        let (outlook, safe) =
            (Outlook { taste: None, ..own }, u64::from(agent.errand.within) << 16);
        let mut list = Vec::new();
        engine.spread(&mut View::new(outlook, lens), (hunter, safe), |_, _, _| true, &mut list);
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
        engine.spread(&mut View::new(outlook, lens), (agent.at, limit), first, &mut list);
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
            if !self.level().keys_at(leg.to).is_empty() {
                leg.pin();
            }
            if leg.is_pinned() {
                engine.legs.push(leg)
            } else {
                legs::extend(&mut engine.legs, agent.at, leg.to)
            }
        }
        let escapes = escape.is_some();
        verdict.status = if escapes { PlanStatus::Complete } else { PlanStatus::Partial };
        verdict.reason = (!escapes).then_some(Reason::NoWay);
        verdict.cost = View::new(own, lens).walk(agent.at, &engine.legs).unwrap_or(list[best].cost);
        (verdict.effort.searches, verdict.effort.expansions) =
            (2, (danger.len() + list.len()) as u64);
    }

    /// Clears the sightings of an agent that was removed. Those after it keep the last in mind.
    pub(super) fn forget_agent(&mut self, gone: AgentId) {
        while let Some(pursuer) = self.mentions.pursuers.pop(gone) {
            let agent = &mut self.agents[pursuer];
            let sighting = self.minds[agent.beliefs].set.sighting(gone);
            agent.errand.other_at = sighting.map(|it| it.at).filter(|_| !agent.is_omniscient());
            agent.noted.changed = true;
        }
        while let Some(beliefs) = self.mentions.witnesses.pop(gone) {
            self.minds[beliefs].set.forget_sighting(gone);
        }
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
