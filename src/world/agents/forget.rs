//! Dropping old beliefs when they leave an agent no way.
//!
//! A gate that it has found shut during its order is spared, so it cannot shuttle between two. Only
//! a new order or a retry, which comes ever more seldom, lets it doubt those again.

use super::Agent;
use super::planning::Verdict;
use crate::belief::Topic;
use crate::graph::GateState;
use crate::handle::{AgentId, GateId};
use crate::search::{Leg, PlanStatus, Scratch};
use crate::world::minds::Mind;
use crate::world::query::Mindset;
use crate::world::{AgentDef, EventKind, World};

/// Which beliefs about gates go.
#[derive(Clone, Copy)]
pub(in crate::world) struct Forgetting {
    before: u64,
    /// The paper's rule, which a memory that the host has set follows: all old beliefs go, whether
    /// or not that helps. Otherwise only those in shut gates do, and only if it helps.
    wholesale: bool,
    /// Whether what teammates have found shut is spared too. A fresh start heeds none of that.
    heeds_team: bool,
}

impl Forgetting {
    fn takes(
        self,
        mind: &Mind,
        found_shut: &[GateId],
        topic: Topic,
        shut: bool,
        time: u64,
    ) -> bool {
        let Topic::Gate(gate) = topic else { return false };
        let spared = || match self.heeds_team {
            true => mind.spared.contains_key(&gate),
            false => found_shut.binary_search(&gate).is_ok(),
        };
        time < self.before && if shut { !spared() } else { self.wholesale }
    }
}

impl World {
    /// Follows a plan that has failed. It shrinks the window from `memory` to `min_memory`, or to
    /// nothing on a retry, and plans again whenever a shut gate drops out.
    pub(super) fn forget_and_plan(
        &self,
        agent: &Agent,
        allowance: u64,
        scratch: &mut Scratch,
        verdict: &mut Verdict,
    ) {
        let (traits, errand) = (&agent.traits, &agent.errand);
        let never_forgets = traits.memory == Some(AgentDef::UNLIMITED)
            && traits.min_memory.is_none_or(|least| least == AgentDef::UNLIMITED);
        if agent.is_omniscient() || never_forgets {
            return;
        }
        let (mind, level, retries) =
            (&self.minds[agent.beliefs], self.level(), errand.retry.is_on());
        let first = self.stale_before(traits.memory);
        let shortest = if retries { Some(0) } else { traits.min_memory };
        let most = Forgetting {
            before: shortest.map_or(first, |it| first.max(self.stale_before(Some(it)))),
            wholesale: traits.memory.is_some() && !retries,
            heeds_team: errand.effort.plans > 0 && !retries,
        };
        let (mut rest, mut failed) = (None, None);
        while !verdict.will_do(agent) && !verdict.unfinished {
            let known = rest.as_ref().unwrap_or(&mind.set).gates(level);
            let shut = known.filter(|(gate, it)| {
                it.state == GateState::Closed
                    && most.takes(mind, &errand.found_shut, Topic::Gate(*gate), true, it.time)
            });
            let Some(oldest) = shut.map(|(_, belief)| belief.time).min() else {
                if most.wholesale {
                    verdict.forgot = Some(most);
                }
                break;
            };
            failed.get_or_insert_with(|| (verdict.clone(), scratch.engine.legs.clone()));
            let some = Forgetting { before: first.max(oldest + 1), ..most };
            let set = rest.get_or_insert_with(|| mind.set.clone());
            set.forget(level, |topic, shut, time| {
                some.takes(mind, &errand.found_shut, topic, shut, time)
            });
            verdict.forgot = Some(some);
            let outlook = self.outlook(Mindset::Beliefs(set), &agent.walker, &agent.keys);
            self.plan_under(agent, outlook, allowance, scratch, verdict);
        }
        if let Some((old, path)) = failed.filter(|_| !most.wholesale && !verdict.unfinished)
            && !verdict.will_do(agent)
            && !(verdict.status == PlanStatus::Partial
                && self.ends_nearer(agent, &scratch.engine.legs, &path))
        {
            *verdict = Verdict { effort: verdict.effort, ..old };
            scratch.engine.legs.clone_from(&path);
        }
    }

    fn ends_nearer(&self, agent: &Agent, new: &[Leg], old: &[Leg]) -> bool {
        let gap = |path: &[Leg]| {
            let end = path.last().map_or(agent.at, |leg| leg.to);
            self.goals_of(agent).map(|goal| self.moves().distance(end, goal)).min()
        };
        gap(new) < gap(old)
    }

    /// Drops an agent's old beliefs before it plans.
    pub(in crate::world) fn forget_early(&mut self, id: AgentId) {
        let before = self.stale_before(self.agents[id].traits.memory);
        self.forget_gates(id, Forgetting { before, wholesale: true, heeds_team: true });
    }

    pub(super) fn forget_gates(&mut self, id: AgentId, which: Forgetting) {
        let found_shut = std::mem::take(&mut self.agents[id].errand.found_shut);
        let dropped =
            self.forget_where(self.agents[id].beliefs, false, |mind, topic, shut, time| {
                which.takes(mind, &found_shut, topic, shut, time)
            });
        self.agents[id].errand.found_shut = found_shut;
        if dropped {
            self.emit(id, EventKind::Forgot, None, None);
        }
    }

    pub(super) fn note_found_shut(&mut self, id: AgentId, gate: GateId) {
        let agent = &mut self.agents[id];
        if let Err(place) = agent.errand.found_shut.binary_search(&gate) {
            agent.errand.found_shut.insert(place, gate);
            *self.minds[agent.beliefs].spared.entry(gate).or_default() += 1;
        }
    }

    pub(super) fn clear_found_shut(&mut self, id: AgentId) {
        self.spare(id, -1);
        self.agents[id].errand.found_shut.clear();
    }

    /// Counts the gates that an agent has found shut into (1) or out of (-1) its set's spared ones.
    pub(in crate::world) fn spare(&mut self, id: AgentId, change: i32) {
        let agent = &self.agents[id];
        let spared = &mut self.minds[agent.beliefs].spared;
        for &gate in &agent.errand.found_shut {
            match spared.get(&gate).copied().unwrap_or(0).saturating_add_signed(change) {
                0 => spared.remove(&gate),
                count => spared.insert(gate, count),
            };
        }
    }
}
