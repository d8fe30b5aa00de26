//! Who plans in this tick, and with how many expansions.
//!
//! Waiting agents are taken in order, each with an allowance. One that runs out tries again in the
//! next tick with four times as much. So no paused search is part of the state.

use super::cast::Cast;
use super::reality::Reality;
use crate::base::codec::persist;
use crate::base::error::{Result, ensure};
use crate::base::handle::AgentId;
use crate::base::place::Place;
use crate::mind::Forgetting;
use crate::motion::{Aim, Motion, Unit};
use crate::rules::Status;

#[derive(Clone, Copy, Default)]
pub(crate) struct Budget {
    /// The expansions of one tick.
    limit: Option<u64>,
    /// Expansions that were spent beyond earlier ticks' limits.
    debt: u64,
}
persist!(struct Budget { limit, debt });

/// An agent that plans in this tick.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub agent: AgentId,
    pub allowance: u64,
}

impl Budget {
    pub fn new(limit: Option<u64>) -> Result<Self> {
        ensure!(limit != Some(0), Invalid, "the planning budget must be at least 1");
        Ok(Self { limit, debt: 0 })
    }

    pub(super) fn limit(self) -> u64 {
        self.limit.unwrap_or(u64::MAX)
    }

    /// Ends a tick in which planning has taken `spent` expansions.
    pub(super) fn pay(&mut self, spent: u64) {
        self.debt = self.debt.saturating_add(spent).saturating_sub(self.limit());
    }

    /// Chooses agents from the queue for as long as their allowances fit. They stay queued until
    /// they have planned, so that a copy made meanwhile loses none.
    pub(super) fn choose<G: Motion>(
        self,
        reality: &Reality<G>,
        cast: &mut Cast<G>,
        turns: &mut Vec<Turn>,
    ) {
        turns.clear();
        let mut left = self.limit.map(|limit| limit.saturating_sub(self.debt));
        while let Some(&id) = cast.agents.queue.front() {
            let exists = cast.agents.units.find(id).is_some();
            if exists && wants_plan(reality, cast, id) {
                let (mut allowance, (unit, agent)) = (u64::MAX, cast.agents.both(id));
                if let Some(room) = left {
                    let wish = agent.allowance.max(expected_effort(unit));
                    if wish > room && left != self.limit {
                        break;
                    }
                    allowance = if wish > room { u64::MAX } else { wish };
                    left = Some(room.saturating_sub(wish));
                }
                if agent.traits.forgets_early {
                    let before = cast.clock.stale_before(agent.traits.memory);
                    cast.forget_gates(reality.level(), id, Forgetting::early(before));
                }
                turns.push(Turn { agent: id, allowance });
            } else if exists {
                cast.agents.unit_mut(id).need = None;
            }
            cast.agents.queue.pop_front();
        }
        turns.iter().rev().for_each(|turn| cast.agents.queue.push_front(turn.agent));
    }
}

/// Whether the need with which an agent joined the queue still stands.
fn wants_plan<G: Motion>(reality: &Reality<G>, cast: &Cast<G>, id: AgentId) -> bool {
    let unit = &cast.agents.units[id];
    let seeks = || unit.other().is_some() && cast.viewpoint(reality, id).pursuit_need().is_ok();
    let goes =
        matches!(unit.order_status(), Status::Moving | Status::Partial | Status::Unreachable);
    unit.need.is_some() && unit.status != Status::GaveUp && (goes || seeks())
}

/// A guess at a plan's expansions, which most stay within.
fn expected_effort<G: Motion>(unit: &Unit<G>) -> u64 {
    let Aim::Place(goal) = unit.wish.aim else { return 256 };
    128 + u64::from(unit.at.moves_to(goal)) / 2
}
