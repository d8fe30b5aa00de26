//! Looser rules, for an agent that the strict ones leave with no way.
//!
//! One that is inside a wall may leave by any exit within reach, since the nearest can lie on the
//! wrong side. A large one may count its range from its square, since its position is a corner.

use super::Planner;
use crate::ground::{Outlook, Pricing};
use crate::motion::Motion;
use crate::search::Arrival;

impl<G: Motion> Planner<'_, G> {
    /// Follows a search that found no way. Returns whether the verdict now has one.
    pub(super) fn plan_fallback(&mut self, outlook: Outlook<'_, G>) -> bool {
        let (unit, arrival) = (self.of.unit, self.of.near_enough());
        let by_body = unit.body.size > 1 && arrival.body == 0 && unit.other().is_none();
        let takes_any_exit = outlook.view(&mut self.scratch.view_memory).must_tunnel(unit.at);
        if self.verdict.unfinished || !(by_body || takes_any_exit) {
            return false;
        }
        let failed = self.attempt();
        let arrival = Arrival { body: arrival.body.max(by_body.into()), ..arrival };
        self.search(Outlook { takes_any_exit, ..outlook }, unit.at, arrival);
        if self.verdict.is_complete() {
            (self.verdict.by_body, self.verdict.takes_any_exit) = (by_body, takes_any_exit);
            return true;
        }
        self.fall_back_on(failed);
        false
    }
}
