//! Telling when a unit gets nowhere, and what it does then: it says so, stands, and tries again at
//! intervals.

use super::CrowdState;
use crate::base::cost::ONE;
use crate::base::handle::AgentId;
use crate::rules::{EventKind, Status};
use crate::search::Scratch;
use crate::world::World;
use crate::world::agents::{Agent, Need};

/// A unit that others have cost this much looks for a better path from where it now is.
const STRAY: u64 = 16 * ONE;
/// In a jam that seldom helps, so it lets ever more such times pass, up to this many.
const STRAYS: u32 = 16;
/// For how many turns a blocked unit first stands between its attempts.
pub(super) const PAUSE: u32 = 32;
/// A unit that has kept its place for this many steps' time is in no quarrel over it.
const PEACE: u64 = 256;

impl Agent {
    /// Whether it is blocked, and between its attempts.
    #[inline]
    pub(super) fn stands(&self) -> bool {
        self.status == Status::Blocked && self.crowd_state.stands > 0
    }
}

impl World {
    /// The turn of a blocked unit. After a few that disturb the crowd and gain nothing, it stands.
    pub(super) fn try_again(&mut self, id: AgentId, scratch: &mut Scratch) {
        let (steps, setback) = (self.crowd.steps, self.agents[id].crowd_state.setback);
        self.take_turn(id, None, scratch);
        // A large unit needs several turns to get another out of its way.
        let most = 1 + self.size_of(&self.agents[id]) as u32;
        let agent = &mut self.agents[id];
        let crowd_state = &mut agent.crowd_state;
        if agent.status != Status::Blocked {
            (crowd_state.fidgets, crowd_state.stands) = (0, 0);
        } else if crowd_state.stands > 0 {
            crowd_state.stands -= 1;
        } else if self.crowd.steps != steps
            && crowd_state.setback >= setback
            && !crowd_state.backing
        {
            crowd_state.fidgets = crowd_state.fidgets.saturating_add(1);
            if crowd_state.fidgets >= most {
                (crowd_state.fidgets, crowd_state.stands) = (0, crowd_state.unrest.next_pause());
            }
        }
    }

    /// Sets a resting unit, which has been pushed off its place, to go back there. Units that only
    /// take turns at that would go on for ever, so in the end it gives in.
    pub(super) fn give_way(&mut self, id: AgentId) {
        self.stepping.request_review();
        let (tick, agent) = (self.schedule.tick, &mut self.agents[id]);
        let CrowdState { since, bouts, awaits, unrest, vigil, .. } = agent.crowd_state;
        let rested = tick.saturating_sub(since).saturating_mul(agent.traits.pace.into());
        let again = self.crowd.quarrelling && rested <= PEACE * ONE;
        let bouts = if again { bouts.saturating_add(1) } else { 0 };
        agent.reset_crowd_state(tick);
        let status = std::mem::replace(&mut agent.status, Status::Moving);
        let crowd_state = &mut agent.crowd_state;
        (crowd_state.resting, crowd_state.bouts, crowd_state.awaits) =
            (Some(status), bouts, awaits);
        (crowd_state.unrest, crowd_state.vigil) = (unrest, vigil);
        crowd_state.unrest.disturb(self.crowd.meetings);
        // A bout takes about four turns.
        if let Some(excess) = bouts.checked_sub(3 + agent.traits.patience / 4) {
            (crowd_state.held, crowd_state.stands) =
                (agent.traits.patience, PAUSE << (excess.min(24) + 1));
        }
    }

    /// Notes that a move added `loss` to a unit's way, and took `cost` off it.
    #[inline]
    pub(super) fn note_move(&mut self, id: AgentId, loss: u64, cost: u64) {
        let agent = &mut self.agents[id];
        let crowd_state = &mut agent.crowd_state;
        let (behind, on_detour) = (crowd_state.setback + loss, crowd_state.detour > 0);
        (crowd_state.setback, crowd_state.stalled) = (behind.saturating_sub(cost), 0);
        crowd_state.detour = crowd_state.detour.saturating_sub(u32::from(loss == 0));
        crowd_state.strayed += loss;
        if crowd_state.strayed >= STRAY {
            (crowd_state.strayed, crowd_state.strays) = (0, crowd_state.strays.wrapping_add(1));
            let due =
                crowd_state.strays.is_power_of_two() || crowd_state.strays.is_multiple_of(STRAYS);
            if due && !on_detour && crowd_state.resting.is_none() && agent.other().is_none() {
                self.request_plan(id, Need::Hope);
            }
        }
        if cost <= behind {
            // A long walk back is no delay: the walk out was.
            if loss > 0 || behind < STRAY {
                self.note_delay(id);
            }
            return;
        }
        let agent = &mut self.agents[id];
        (agent.crowd_state.held, agent.crowd_state.looks, agent.crowd_state.scripts) = (0, 0, 0);
        if agent.status == Status::Blocked {
            agent.status = Status::Moving;
        }
    }

    /// Notes a turn in which a unit got no further. Past its patience it says so, and keeps trying.
    pub(super) fn note_delay(&mut self, id: AgentId) {
        let agent = &mut self.agents[id];
        if agent.course.rest().is_empty() || agent.waiting_at.is_some() {
            return;
        }
        agent.crowd_state.held = agent.crowd_state.held.saturating_add(1);
        if agent.crowd_state.held <= agent.traits.patience || agent.status != Status::Moving {
            return;
        }
        let agent = &self.agents[id];
        let will_do = |status| status != Status::Arrived || self.is_near_goal(agent, agent.at);
        let stays = agent.crowd_state.resting.is_some_and(will_do);
        let agent = &mut self.agents[id];
        if stays {
            return agent.stay_here();
        }
        (agent.status, agent.crowd_state.resting) = (Status::Blocked, None);
        self.emit(id, EventKind::Blocked, None, None);
    }
}
