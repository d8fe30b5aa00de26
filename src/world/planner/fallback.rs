//! Looser rules, for an agent that the strict ones leave with no way.
//!
//! One that is inside a wall may leave by any exit within reach, since the nearest can lie on the
//! wrong side. A large one may count its range from its square, since its position is a corner.

use super::{Planner, Verdict};
use crate::rules::PlanStatus;
use crate::search::{Arrival, Outlook, Scratch, View};

impl Planner<'_> {
    /// Follows a search that found no way. Returns whether the verdict now has one.
    pub(super) fn plan_fallback(
        &self,
        outlook: Outlook<'_>,
        scratch: &mut Scratch,
        verdict: &mut Verdict,
    ) -> bool {
        let agent = self.agent;
        let by_body =
            outlook.graph.class.size > 1 && self.arrival.body == 0 && agent.other().is_none();
        let takes_any_exit = View::new(outlook, &mut scratch.view_memory).must_tunnel(agent.at);
        if verdict.unfinished || !(by_body || takes_any_exit) {
            return false;
        }
        let (failed, path) = (verdict.clone(), scratch.engine.legs.clone());
        let arrival = Arrival { body: self.arrival.body.max(by_body.into()), ..self.arrival };
        let outlook = Outlook { takes_any_exit, ..outlook };
        Self { arrival, ..*self }.search(outlook, agent.at, scratch, verdict);
        if verdict.status == PlanStatus::Complete && !verdict.unfinished {
            (verdict.by_body, verdict.takes_any_exit) = (by_body, takes_any_exit);
            return true;
        }
        *verdict = Verdict { effort: verdict.effort, unfinished: verdict.unfinished, ..failed };
        scratch.engine.legs.clone_from(&path);
        false
    }
}
