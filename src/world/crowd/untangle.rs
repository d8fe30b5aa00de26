//! A unit that pushing gets no further looks for a script that takes it past those in its way.
//!
//! It tries moves out on the floor, and takes them all back. Everyone on the next stretch of its
//! path steps aside (`aside`), while it stands or else backs out before them. Then it walks the
//! stretch, and those who were resting retrace their steps. Nobody moves unless all that works, so
//! units that can never pass stand still.

use super::aside::Sketch;
use super::floor::Spot;
use super::script::Step;
use super::{Jostle, Phase};
use crate::handle::AgentId;
use crate::rng::mix;
use crate::search::{Scratch, legs};
use crate::terrain::{Cell, Rect};
use crate::world::agents::Agent;
use crate::world::{Status, World};

/// After how many turns without getting further a unit first looks. The waits then double.
const WAIT: u32 = 16;
/// The same among small units, which pushing nearly always gets past each other, and among those
/// while others get on within `AROUND` tiles.
const SMALL_WAIT: u32 = 32;
const LONGEST_WAIT: u32 = 512;
const AROUND: i32 = 6;
/// Every how many turns a unit that is due asks whether it should look.
const INTERVAL: u32 = 4;
/// How many times the wait, the stretch and the work double.
const DOUBLINGS: u32 = 4;
/// After how many bouts for its place a unit looks.
const BOUTS: u32 = 2;
/// How many moves ahead it must find a unit that is not going its way.
const AHEAD: usize = 4;
/// The moves of a first stretch.
const STRETCH: usize = 24;
/// The work of a first look, in expansions and moves.
const WORK: u32 = 2048;
/// The work that a tick pays off, so that a jam of any size costs no more.
const WAGE: u32 = 128;
/// The debt up to which a first look is allowed. Later ones wait until it is lower.
const CREDIT: u32 = 4 * WORK;
/// How many ways of breaking ties one look tries.
const DRAWS: u64 = 4;

impl Jostle {
    /// Whether it is time to look for a script.
    #[inline]
    pub(super) fn is_tangled(&self) -> bool {
        let doubled = self.looks.min(DOUBLINGS);
        let is_due = self.held >> doubled
            >= WAIT.saturating_mul((self.looks - doubled).saturating_add(1))
            && self.held >> self.scripts.min(31) >= WAIT;
        if self.bouts >= BOUTS { self.stands == 0 && (is_due || self.looks == 0) } else { is_due }
    }
}

impl World {
    pub(super) fn pay_for_scripts(&mut self) {
        let debt = &mut self.schedule.scripts.debt;
        *debt = debt.saturating_sub(WAGE);
    }

    /// Looks for a script, and begins it. Returns whether that was the unit's turn.
    #[inline(never)]
    pub(super) fn untangle(&mut self, id: AgentId, scratch: &mut Scratch) -> bool {
        let Jostle { looks, bouts, held, .. } = self.agents[id].jostle;
        let doubled = looks.max(bouts / BOUTS / 2).min(DOUBLINGS);
        let asks = held.is_multiple_of(INTERVAL) || bouts >= BOUTS;
        if !asks || self.schedule.scripts.debt > CREDIT >> doubled || self.is_queueing(id) {
            return false;
        }
        if self.note_meeting(id) {
            self.note_delay(id);
            return true;
        }
        self.agents[id].jostle.looks = looks.saturating_add(1);
        let mut sketch = std::mem::take(&mut self.crowd.sketch);
        sketch.work = WORK << doubled;
        let found = (0..2 * DRAWS).any(|draw| {
            sketch.begin(id, mix(self.schedule.tick << 8 | draw), draw > 0);
            let found = sketch.work > 0
                && self.mark_stretch(&mut sketch, STRETCH << doubled)
                && self.sketch_script(&mut sketch, scratch);
            self.take_back(&mut sketch, 0);
            found
        });
        let debt = &mut self.schedule.scripts.debt;
        *debt = debt.saturating_add((WORK << doubled) - sketch.work);
        if found {
            let jostle = &mut self.agents[id].jostle;
            (jostle.backing, jostle.scripts) = (false, jostle.scripts.saturating_add(1));
            self.begin_script(id, &sketch.script, &mut scratch.lens);
        }
        self.crowd.sketch = sketch;
        found
    }

    /// Whether a unit only waits for a script, or for traffic that pushing will sort out.
    fn is_queueing(&self, id: AgentId) -> bool {
        let (agent, size) = (&self.agents[id], self.unit_size(id));
        let Some(leg) = agent.course.next_move() else { return true };
        if self.crowd.floor.is_reserved(self.needed(id, leg)) {
            return true;
        }
        let heading = |it: &Agent| {
            let to = legs::cells(it.at, it.course.rest()).take(AHEAD).last().unwrap_or(it.at);
            (to.x - it.at.x, to.y - it.at.y)
        };
        let is_overdue = agent.jostle.held >= SMALL_WAIT || agent.jostle.bouts >= 2 * BOUTS;
        let is_rival = |other: AgentId| {
            let (other, is_large) = (&self.agents[other], self.unit_size(other).max(size) > 1);
            let crosses = || {
                let ((x, y), (dx, dy)) = (heading(agent), heading(other));
                x * dx + y * dy <= 0 || (is_large && agent.status == Status::Blocked)
            };
            let is_resting = other.order_status() != Status::Moving || agent.is_giving_way();
            (is_large || is_overdue)
                && (is_resting || (other.errand.aim != agent.errand.aim && crosses()))
                && (is_large || !self.is_in_traffic(id))
        };
        let steps = legs::steps(agent.at, agent.course.rest()).take(AHEAD);
        let cells = steps.map(|(_, leg)| self.footprint(leg.to, size));
        let spots = cells.flat_map(|rect| self.others_in(id, rect));
        !spots.filter_map(|spot| self.movable(id, spot)).any(is_rival)
    }

    /// Whether others are getting on near a unit. A script would hold them all up.
    fn is_in_traffic(&self, id: AgentId) -> bool {
        let agent = &self.agents[id];
        let around = Rect::at(agent.at).grown(AROUND).clipped(self.terrain().bounds().rect());
        let gets_on = |other: &Agent| {
            other.status == Status::Moving && !other.is_giving_way() && other.jostle.held < WAIT
        };
        let mut others = self.others_in(id, around).filter_map(|spot| self.movable(id, spot));
        agent.jostle.held < LONGEST_WAIT && others.any(|other| gets_on(&self.agents[other]))
    }

    /// Chooses the stretch that the owner is to walk: at most `most` moves, to a place that is no
    /// other unit's. Returns whether there is one.
    fn mark_stretch(&self, sketch: &mut Sketch, most: usize) -> bool {
        let (id, agent) = (sketch.owner, &self.agents[sketch.owner]);
        let (size, place) = (self.unit_size(id), agent.place());
        let (mut len, stretch) = (0, &mut sketch.stretch);
        stretch.push(agent.at);
        for (from, leg) in legs::steps(agent.at, agent.course.rest()).take(most) {
            let mut others = self.others_in(id, self.sweep(from, leg.to, size));
            if leg.link().is_some() || others.any(|spot| self.movable(id, spot).is_none()) {
                break;
            }
            stretch.push(leg.to);
            let keeps = |spot| {
                let other = self.movable(id, spot).map(|other| &self.agents[other]);
                other.is_some_and(|it| match leg.to == place {
                    true => it.status == Status::Arrived,
                    false => it.is_at_rest(),
                })
            };
            if !self.others_in(id, self.footprint(leg.to, size)).any(keeps) {
                len = stretch.len();
            }
        }
        stretch.truncate(len);
        stretch.reverse();
        sketch.ends_path = stretch.first() == Some(&place);
        for nth in 1..len {
            sketch.lane.add(self.sweep(stretch[nth], stretch[nth - 1], size), 1);
        }
        len > 0
    }

    /// The unit on `spot`, if a script of `owner` may move it.
    pub(super) fn movable(&self, owner: AgentId, spot: Spot) -> Option<AgentId> {
        let Spot::Unit(slot) = spot else { return None };
        let id = self.unit(slot);
        let agent = &self.agents[id];
        // Only on the way to goals further off does a unit part its fellows.
        let is_fellow =
            self.agents[owner].shares_places(agent) && self.agents[owner].errand.taken.is_empty();
        let is_rooted = agent.traits.pace == 0
            || is_fellow
            || (agent.traits.holds && agent.is_at_rest())
            || self.crowd.turns[slot].phase == Phase::Holding
            || self.quarry_in_view(&self.agents[owner]) == Some(id);
        (!is_rooted).then_some(id)
    }

    /// Tries out the whole script, and leaves it in `sketch.script`.
    fn sketch_script(&mut self, sketch: &mut Sketch, scratch: &mut Scratch) -> bool {
        let (owner, size) = (sketch.owner, self.unit_size(sketch.owner));
        let sweeps = |world: &Self, pair: &[Cell]| world.sweep(pair[1], pair[0], size);
        loop {
            let mut lane = sketch.stretch.windows(2).rev().map(|pair| sweeps(self, pair));
            let Some(spot) = lane.find_map(|rect| self.others_in(owner, rect).next()) else {
                break;
            };
            let Some(other) = self.movable(owner, spot) else { return false };
            if !self.step_aside(sketch, other, scratch) {
                return false;
            }
        }
        let is_reserved = |pair: &[Cell]| self.crowd.floor.is_reserved(sweeps(self, pair));
        // The owner's part is over once it has left the last cell that another uses.
        for step in sketch.steps.iter().filter(|step| step.unit != owner) {
            let size = self.unit_size(step.unit);
            sketch.claims.add(self.sweep(step.from, step.to, size), 1);
            sketch.claims.add(self.footprint(step.from, size), 1);
        }
        let is_used = |pair: &[Cell]| sketch.claims.meets(sweeps(self, pair));
        let Some(last) = sketch.stretch.windows(2).position(is_used) else { return false };
        let last = last.saturating_sub(size as usize);
        if sketch.stretch[last..].windows(2).any(is_reserved) {
            return false;
        }
        let aside = sketch.steps.len();
        for nth in (last..sketch.stretch.len() - 1).rev() {
            self.try_out(sketch, owner, sketch.stretch[nth]);
        }
        for nth in (0..aside).rev() {
            let Step { unit, from, to, .. } = sketch.steps[nth];
            let (agent, cells) = (&self.agents[unit], self.sweep(to, from, self.unit_size(unit)));
            if agent.is_at_rest()
                && self.sketched_at(sketch, unit) == to
                && self.others_in(unit, cells).next().is_none()
            {
                self.try_out(sketch, unit, from);
            }
        }
        sketch.script.clone_from(&sketch.steps);
        true
    }
}
