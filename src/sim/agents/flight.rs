//! What a fleer keeps in mind. It judges its hunter's pace by watching it, since it cannot know it.

use crate::base::codec::persist;
use crate::base::cost::ONE;
use crate::base::place::Place;
use crate::ground::Ground;
use crate::motion::{Motion, Unit};
use crate::rules::Drive;

/// No step is taken to last longer than this many ticks.
const SLOWEST: u64 = 1 << 20;
/// A rest is counted for as long as this many steps take.
const LONGEST_REST: u64 = 256;
/// A pace is judged by about this many of the last steps.
const STEPS_WEIGHED: u64 = 6;

/// How fast somebody has been seen to move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Gait<P> {
    at: Option<P>,
    /// For how many ticks it has been seen there.
    rested: u64,
    /// The ticks that a step takes, with 16 fractional bits. 0 until it is known.
    step: u64,
    /// How many steps that rests on, up to [`STEPS_WEIGHED`].
    steps: u64,
}
persist!(struct Gait<P: Place> { at, rested, step, steps }
    where |it| it.rested <= SLOWEST && it.step <= SLOWEST * ONE && it.steps <= STEPS_WEIGHED);

impl<P: Place> Gait<P> {
    /// Notes where it is in this tick, if a step is `length` long. No step counts as more than
    /// twice as slow as was thought, so a pause is not taken for slowness. The first was seen only
    /// in part, and the second, which may be far slower, replaces it.
    fn note(&mut self, at: P, level: &impl Ground<Place = P>, length: u64) {
        let longest = (LONGEST_REST * self.step.max(ONE) / ONE).min(SLOWEST);
        self.rested = (self.rested + 1).min(longest);
        let steps = self.at.replace(at).map(|old| level.steps(old, at));
        if steps == Some(0) {
            return;
        }
        let ticks = std::mem::take(&mut self.rested);
        if let Some(steps) = steps {
            let took = ((ticks * length).saturating_mul(ONE / P::UNIT) / u64::from(steps))
                .clamp(1, SLOWEST * ONE);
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

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Flight<P> {
    hunter: Gait<P>,
    own: Gait<P>,
}
persist!(struct Flight<P: Place> { hunter, own });

impl<P: Place> Flight<P> {
    /// The steps that the hunter takes for one of a fleer's at `at`, if the hunter is slower, and is
    /// coming or has come. It errs a little on the fast side.
    pub fn hunter_rate(&self, at: P, step: u64) -> Option<u64> {
        let rate = (self.own.step * ONE).checked_div(self.hunter.step)?;
        let has_come =
            self.hunter.at.is_some_and(|hunter| u64::from(hunter.length_to(at)) * P::UNIT <= step);
        ((self.hunter.is_under_way() || has_come) && (1..ONE - ONE / 8).contains(&rate))
            .then_some(rate + rate / 16)
    }

    /// Notes, once in each tick, how the fleer and its hunter have moved.
    pub fn watch<G: Motion<Place = P>>(
        &mut self,
        level: &G,
        fleer: &Unit<G>,
        hunter: Option<P>,
        step: u64,
    ) {
        match fleer.body.drive {
            // Standing with nowhere to go says nothing of its own pace.
            Drive::Host if fleer.course.rest().is_empty() => self.own.rested = 0,
            Drive::Host => self.own.note(fleer.at, level, step),
            Drive::Stepped => {
                self.own.step = (step * ONE / u64::from(fleer.body.pace.max(1))).min(SLOWEST * ONE)
            }
        }
        if self.hunter.step == 0 {
            self.hunter.step = self.own.step;
        }
        hunter.into_iter().for_each(|at| self.hunter.note(at, level, step));
    }
}
