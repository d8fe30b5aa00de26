//! Going round units that will not give way: those that hold, and those that the host moves.

use super::Phase;
use super::floor::Spot;
use crate::base::cost::ONE;
use crate::base::handle::AgentId;
use crate::rules::Status;
use crate::search::{Leg, Quest, Scratch, Sighted, legs};
use crate::terrain::Cell;
use crate::world::World;
use crate::world::agents::{Agent, Need};

/// The expansions of a first search. They grow with the wait, up to `MOST`.
const LEAST: u32 = 256;
const MOST: u32 = 16_384;
/// How far along its path a first search rejoins it.
const AHEAD: u32 = 8;
/// After this many turns it searches at this interval, rather than after ever longer waits.
const INTERVAL: u32 = 64;
/// A detour that loses more than this is given up if its cause goes away.
const LONG: i64 = 4 * ONE as i64;

struct Rejoin<'a> {
    world: &'a World,
    agent: &'a Agent,
    joint: Cell,
    rate: u64,
}

impl Quest for Rejoin<'_> {
    fn is_goal(&self, cell: Cell) -> bool {
        cell == self.joint
    }

    fn estimate(&self, cell: Cell) -> u64 {
        self.world.moves().distance(cell, self.joint) * self.rate / ONE
    }

    fn toll(&self, _: Cell, leg: Leg) -> Option<u64> {
        (!self.world.is_held(self.agent, leg.to)).then_some(0)
    }
}

impl World {
    /// Whether a unit that stands its ground keeps `agent` from standing at `cell`.
    #[inline]
    pub(super) fn is_held(&self, agent: &Agent, cell: Cell) -> bool {
        let mut spots = self.crowd.floor.within(self.footprint(cell, self.size_of(agent)));
        spots.any(|spot| match spot {
            Spot::Free => false,
            Spot::Unit(slot) => {
                self.crowd.turns[slot].phase == Phase::Holding
                    && !agent.is_fellow(&self.agents[self.unit(slot)])
            }
            Spot::Hosted => true,
        })
    }

    /// Changes a unit's path to lead round what holds its next cell, if a bounded search finds a
    /// way. If all the rest of its path is held, it settles.
    pub(super) fn go_round(&mut self, id: AgentId, Scratch { view_memory, engine }: &mut Scratch) {
        let crowd_state = &mut self.agents[id].crowd_state;
        let waited = crowd_state.stalled;
        if !waited.is_power_of_two() && !waited.is_multiple_of(INTERVAL) {
            crowd_state.stalled = waited.saturating_add(1);
            return;
        }
        if self.crowd.allowance == 0 {
            return;
        }
        crowd_state.stalled = waited.saturating_add(1);
        let agent = &self.agents[id];
        let (course, scale) = (&agent.course, waited.min(MOST / LEAST - 1) + 1);
        // The furthest free cell within reach, as the leg that it is on and the move that ends there.
        let (mut joint, mut count, mut to_the_end) = (None, 0, true);
        'legs: for (nth, (from, leg)) in legs::spans(agent.at, course.rest()).enumerate() {
            for (_, step) in legs::steps(from, &[leg]) {
                count += 1;
                if joint.is_some() && count > AHEAD * scale {
                    break 'legs;
                }
                if !self.is_held(agent, step.to) {
                    joint = Some((nth, step.to));
                }
            }
            // A key must still be fetched.
            if leg.is_pinned() && !self.level().keys_at(leg.to).is_empty() {
                to_the_end = nth + 1 == course.rest().len();
                break;
            }
        }
        let Some((nth, joint)) = joint else {
            if to_the_end && agent.other().is_none() && !self.try_other_goals(id) {
                self.settle(id);
            }
            return;
        };
        let view = &mut self.unit_view(agent, view_memory);
        let quest = Rejoin { world: self, agent, joint, rate: view.outlook.distance_rate() };
        let sighted = engine.look_ahead(view, &quest, (agent.at, LEAST * scale));
        let whole = course.rest()[nth].to == joint;
        let (replaces, moves) = (nth + usize::from(whole), legs::moves(agent.at, &engine.legs));
        if whole && course.rest()[nth].is_pinned() {
            engine.legs.last_mut().into_iter().for_each(Leg::pin);
        }
        engine.legs.extend(&course.rest()[replaces..]);
        let cost = (sighted == Sighted::Goal).then(|| view.walk(agent.at, &engine.legs).ok());
        let (replaces, spent) = (course.rest().len(), engine.lookahead.expansions());
        self.crowd.allowance = self.crowd.allowance.saturating_sub(spent.into());
        if let Some(cost) = cost.flatten() {
            let agent = &mut self.agents[id];
            let loss = cost as i64 - agent.course.remaining() as i64;
            if loss > LONG && agent.crowd_state.resting.is_none() && agent.other().is_none() {
                agent.crowd_state.awaits = agent.course.next_move().map(|leg| leg.to);
            }
            agent.course.replace(&engine.legs, replaces, loss);
            (agent.crowd_state.detour, agent.crowd_state.setback) =
                (moves.max(agent.crowd_state.detour), 0);
        }
    }

    /// Lets units plan again when the cell that they go round, or settled short of, is no longer
    /// held. Of a group that has settled round one, only the nearest does.
    pub(super) fn notice_freed_cells(&mut self) {
        let mut units = std::mem::take(&mut self.crowd.awaiting);
        units.retain(|&id| {
            let agent = &self.agents[id];
            let matters = match agent.order_status() {
                Status::Moving => agent.crowd_state.detour > 0,
                status => status == Status::Partial,
            };
            let freed = agent.crowd_state.awaits.is_some_and(|cell| !self.is_held(agent, cell));
            if !matters {
                self.agents[id].crowd_state.awaits = None;
            }
            matters && freed
        });
        units.sort_unstable_by_key(|&id| {
            let Agent { at, crowd_state, .. } = &self.agents[id];
            (crowd_state.awaits, crowd_state.awaits.map(|cell| at.square_distance(cell)), id)
        });
        let mut claimed = None;
        for id in units.drain(..) {
            let agent = &mut self.agents[id];
            let cell = agent.crowd_state.awaits.take();
            if agent.order_status() == Status::Moving {
                self.request_plan(id, Need::Hope);
            } else if std::mem::replace(&mut claimed, cell) != cell {
                agent.reset_crowd_state(self.schedule.tick);
                agent.status = Status::Moving;
                self.request_plan(id, Need::Path);
            }
        }
        self.crowd.awaiting = units;
    }
}
