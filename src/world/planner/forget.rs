//! Dropping old beliefs when they leave an agent no way.
//!
//! A gate that it has found shut during its order is spared, so it cannot shuttle between two. Only
//! a new order or a retry, which comes ever more seldom, lets it doubt those again.

use super::{Planner, Verdict};
use crate::base::handle::GateId;
use crate::rules::{AgentDef, GateState, PlanStatus, Topic};
use crate::search::{Leg, Outlook, Scratch};
use crate::world::minds::Mind;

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
    /// What an agent that `forgets_early` drops before every plan.
    pub fn early(before: u64) -> Self {
        Self { before, wholesale: true, heeds_team: true }
    }

    pub fn takes(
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

impl Planner<'_> {
    /// Follows a plan that has failed. It shrinks the window from `memory` to `min_memory`, or to
    /// nothing on a retry, and plans again whenever a shut gate drops out.
    pub(super) fn forget_and_plan(&self, scratch: &mut Scratch, verdict: &mut Verdict) {
        let agent = self.agent;
        let (traits, errand) = (&agent.traits, &agent.errand);
        let never_forgets = traits.memory == Some(AgentDef::UNLIMITED)
            && traits.min_memory.is_none_or(|least| least == AgentDef::UNLIMITED);
        if agent.is_omniscient() || never_forgets {
            return;
        }
        let (mind, level, retries) = (self.mind, self.outlook.level, errand.retry.is_on());
        let first = self.clock.stale_before(traits.memory);
        let shortest = if retries { Some(0) } else { traits.min_memory };
        let most = Forgetting {
            before: shortest.map_or(first, |it| first.max(self.clock.stale_before(Some(it)))),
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
            let obstacles = set.things().map(|things| &things.obstacles);
            let outlook = Outlook { gates: set, obstacles, ..self.outlook };
            self.plan_under(outlook, scratch, verdict);
        }
        if let Some((old, path)) = failed.filter(|_| !most.wholesale && !verdict.unfinished)
            && !verdict.will_do(agent)
            && !(verdict.status == PlanStatus::Partial
                && self.ends_nearer(&scratch.engine.legs, &path))
        {
            *verdict = Verdict { effort: verdict.effort, ..old };
            scratch.engine.legs.clone_from(&path);
        }
    }

    fn ends_nearer(&self, new: &[Leg], old: &[Leg]) -> bool {
        let agent = self.agent;
        let gap = |path: &[Leg]| {
            let end = path.last().map_or(agent.at, |leg| leg.to);
            self.goals().map(|goal| self.outlook.level.moves.distance(end, goal)).min()
        };
        gap(new) < gap(old)
    }
}
