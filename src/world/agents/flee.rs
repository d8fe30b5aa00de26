//! Fleeing. A fleer judges its hunter's pace by watching it, since it cannot know it.

use super::{Agent, Need};
use crate::base::codec::persist;
use crate::base::cost::ONE;
use crate::base::handle::AgentId;
use crate::rules::{Drive, Moves, PlanStatus, Status};
use crate::terrain::{Cell, visible};
use crate::world::World;

/// No step is taken to last longer than this many ticks.
const SLOWEST: u64 = 1 << 20;
/// A pace is judged by about this many of the last steps.
const STEPS_WEIGHED: u64 = 6;

/// How fast somebody has been seen to move.
#[derive(Clone, Copy, Debug, Default)]
struct Gait {
    at: Option<Cell>,
    /// For how many ticks it has been seen there.
    rested: u64,
    /// The ticks that a step takes, with 16 fractional bits. 0 until it is known.
    step: u64,
    /// How many steps that rests on, up to [`STEPS_WEIGHED`].
    steps: u64,
}
persist!(struct Gait { at, rested, step, steps }
    where |it| it.rested <= SLOWEST && it.step <= SLOWEST * ONE && it.steps <= STEPS_WEIGHED);

impl Gait {
    /// Notes where it is in this tick. No step counts as more than twice as slow as was thought, so
    /// a pause is not taken for slowness. The first was seen only in part, and the second, which
    /// may be far slower, replaces it.
    fn note(&mut self, at: Cell, moves: Moves) {
        self.rested = (self.rested + 1).min(SLOWEST);
        let steps = self.at.replace(at).map(|old| moves.steps(old, at));
        if steps == Some(0) {
            return;
        }
        let ticks = std::mem::take(&mut self.rested);
        if let Some(steps) = steps {
            let took = (ticks * ONE / u64::from(steps)).max(1);
            let slowest = self.step * if self.steps == 1 { 16 } else { 2 };
            let took = if self.step == 0 { took } else { took.min(slowest) };
            self.step = match self.steps {
                0 => self.step.max(took),
                steps => ((steps - 1) * self.step + took) / steps,
            };
            self.steps = (self.steps + 1).min(STEPS_WEIGHED);
        }
    }

    fn is_under_way(&self) -> bool {
        self.step > 0 && self.rested * ONE <= 2 * self.step
    }
}

/// What a fleer keeps in mind.
#[derive(Clone, Debug, Default)]
pub(in crate::world) struct Flight {
    hunter: Gait,
    own: Gait,
}
persist!(struct Flight { hunter, own });

impl Agent {
    /// The steps that its hunter takes for one of its own, if the hunter is slower, and is
    /// coming or has come.
    /// It errs a little on the fast side.
    pub fn hunter_rate(&self) -> Option<u64> {
        let Flight { hunter, own, .. } = &self.errand.flight;
        let rate = (own.step * ONE).checked_div(hunter.step)?;
        let has_come = hunter.at.is_some_and(|at| at.gaps(self.at).0 <= 1);
        ((hunter.is_under_way() || has_come) && (1..ONE - ONE / 8).contains(&rate))
            .then_some(rate + rate / 16)
    }
}

impl World {
    /// Lets a fleer note, once in each tick, how it and its hunter have moved.
    pub(super) fn watch_paces(&mut self, id: AgentId) {
        let (moves, hunter) = (self.moves(), self.other_at(&self.agents[id]));
        let agent = &mut self.agents[id];
        let flight = &mut agent.errand.flight;
        match agent.traits.drive {
            // Standing with nowhere to go says nothing of its own pace.
            Drive::Host if agent.course.rest().is_empty() => flight.own.rested = 0,
            Drive::Host => flight.own.note(agent.at, moves),
            Drive::Stepped => flight.own.step = ONE * ONE / u64::from(agent.traits.pace.max(1)),
        }
        if flight.hunter.step == 0 {
            flight.hunter.step = flight.own.step;
        }
        hunter.into_iter().for_each(|at| flight.hunter.note(at, moves));
    }

    /// Whether a fleer perceives its hunter, or is in line with it however far off.
    fn is_exposed(&self, agent: &Agent) -> bool {
        let in_line = |hunter| visible(agent.at, hunter, |cell| self.terrain().blocks_sight(cell));
        self.has_other_in_view(agent) || self.other_at(agent).is_some_and(in_line)
    }

    /// What [`Self::pursuit_need`] says of a fleer that takes its hunter to be at `hunter`.
    pub(super) fn flight_need(&self, agent: &Agent, hunter: Cell) -> Result<Option<Need>, Status> {
        let moved = agent.errand.other_at != Some(hunter);
        let calmed = agent.status == Status::Cornered && !self.is_exposed(agent);
        Ok((moved || calmed).then_some(Need::Path))
    }

    /// Stops a fleer at the end of its path, unless that only led past the hunter.
    pub(super) fn end_flight(&mut self, id: AgentId) {
        let agent = &self.agents[id];
        if agent.errand.halfway {
            return self.request_plan(id, Need::Path);
        }
        let cornered = agent.course.status() == PlanStatus::Partial && self.is_exposed(agent);
        self.stop_in(id, if cornered { Status::Cornered } else { Status::Arrived });
    }
}
