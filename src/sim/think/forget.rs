//! Planning again without old beliefs, when they leave an agent no way.

use super::{Planner, Viewpoint};
use crate::base::rng::mix;
use crate::ground::{Outlook, Searcher};
use crate::mind::{Forgetting, Memory};
use crate::motion::Motion;
use crate::rules::{AgentDef, PlanStatus};
use crate::search::{Leg, legs};

impl<G: Motion> Planner<'_, G> {
    /// Follows a plan that has failed. It shrinks the window from `memory` to `min_memory`, or to
    /// nothing on a retry, and plans again whenever a shut gate drops out.
    pub(super) fn forget_and_plan(&mut self) {
        let Viewpoint { agent, mind, clock, outlook, .. } = self.of;
        let (traits, errand) = (&agent.traits, &agent.errand);
        let never_forgets = traits.memory == Some(AgentDef::UNLIMITED)
            && traits.min_memory.is_none_or(|least| least == AgentDef::UNLIMITED);
        if agent.is_omniscient() || never_forgets {
            return;
        }
        let (first, retries) = (clock.stale_before(traits.memory), errand.retry.is_on());
        let shortest = if retries { Some(0) } else { traits.min_memory };
        let most = Forgetting {
            before: shortest.map_or(first, |it| first.max(clock.stale_before(Some(it)))),
            wholesale: traits.memory.is_some() && !retries,
            heeds_team: errand.effort.plans > 0 && !retries,
        };
        let (mut rest, mut failed) = (None, None);
        while self.may_do_better() {
            let known = rest.as_ref().unwrap_or(&mind.set).gates(outlook.level);
            let known = known.map(|(gate, it)| mind.recall(Memory::of_gate(gate, it), clock));
            let shut = known.filter(|&it| it.holds && most.takes(mind, &errand.found_shut, it));
            let Some(oldest) = shut.map(|it| it.time).min() else {
                if most.wholesale {
                    self.verdict.forgot = Some(most);
                }
                break;
            };
            failed.get_or_insert_with(|| self.attempt());
            let some = Forgetting { before: first.max(oldest + 1), ..most };
            let set = rest.get_or_insert_with(|| mind.set.clone());
            set.forget(outlook.level, |memory| {
                some.takes(mind, &errand.found_shut, mind.recall(memory, clock))
            });
            self.verdict.forgot = Some(some);
            let kept = set.gates(outlook.level).map(|(gate, _)| gate.to_bits());
            self.searches.knowledge =
                kept.fold(self.searches.knowledge, |all, gate| mix(all ^ gate));
            let obstacles = set.things().map(|things| &things.obstacles);
            self.plan_under(Outlook { gates: set, obstacles, ..outlook });
        }
        if let Some(failed) = failed.filter(|_| !most.wholesale && self.may_do_better())
            && !(self.verdict.found.status == PlanStatus::Partial
                && self.gap_after(self.scratch.engine.path()) < self.gap_after(&failed.path))
        {
            self.fall_back_on(failed);
        }
    }

    /// How far from its nearest goal `path` would leave the agent.
    fn gap_after(&self, path: &[Leg<G::Place>]) -> Option<u64> {
        let end = legs::end(self.of.unit.at, path);
        self.of.goals().map(|goal| self.of.outlook.level.distance(end, goal)).min()
    }
}
