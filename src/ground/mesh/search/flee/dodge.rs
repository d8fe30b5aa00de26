//! Slipping past a slower hunter, when there is nowhere safe to run to.
//!
//! It tries short walks of two legs, and pictures the hunter making straight for the fleer all the
//! while. It takes the walk on which the hunter comes least near, counting the wait at its end. So it
//! leaves a corner while there is still time, and circles on open ground.

use super::Race;
use super::rays::{Ray, compass, point_towards};
use crate::base::cost::ONE;
use crate::base::place::Place;
use crate::ground::mesh::point::{Flat, Site, share};
use crate::ground::mesh::search::Leg;

/// How many of its own steps a fleer looks ahead.
const HORIZON: u64 = 14;
/// After how many of them it may turn.
const TURNS: [u64; 2] = [3, 8];

/// How things stand after a walk.
#[derive(Clone, Copy)]
struct Picture {
    fleer: Flat,
    hunter: Flat,
    /// How far the fleer could yet walk before the horizon.
    time: u64,
    /// How near the hunter has been.
    least: u64,
}

impl Picture {
    fn gap(self) -> u64 {
        (self.fleer - self.hunter).length()
    }

    /// After the fleer has walked on to `to`, in steps of about `step`.
    fn after(mut self, to: Flat, step: u64, rate: u64) -> Self {
        let (from, length) = (self.fleer, (to - self.fleer).length());
        let count = length.div_ceil(step);
        for nth in 1..=count {
            self.fleer = from.towards(to, share(nth as i64, count as i64));
            let gain = share((length / count * rate / ONE) as i64, self.gap() as i64);
            self.hunter = self.hunter.towards(self.fleer, gain);
            self.least = self.least.min(self.gap());
        }
        Self { time: self.time.saturating_sub(length), ..self }
    }

    fn worth(self, rate: u64) -> (i64, i64) {
        let at_last = self.gap() as i64 - (self.time * rate / ONE) as i64;
        (at_last.min(self.least as i64), at_last)
    }
}

impl Race<'_> {
    /// Puts the best few steps in place of `path`, unless it is best to stay. Returns whether it did.
    pub(super) fn dodge(&mut self, from: Site, rate: u64, path: &mut Vec<Leg>) -> bool {
        let (outlook, step) = (self.own.1.outlook, self.threat.step);
        let Some(from) = outlook.level.settle(from) else { return false };
        // One that has to come round a corner is pictured behind that, as far off as its walk.
        let gap = self.distance(from);
        let behind = |way| from.at.pushed(way, -((gap / Site::UNIT) as i64));
        let hunter = self.approach(from).map_or(from.at, behind);
        let now = Picture { fleer: from.at, hunter, time: HORIZON * step, least: gap };
        let (view, mut best) = (&mut self.own.1, (now.worth(rate), None));
        let mut walk = |from: Site, way, length: u64| {
            let ray = Ray::cast(view, from, point_towards(from, way, length));
            (ray.length() >= step / 2 && ray.is_sound(view)).then_some(ray.end)
        };
        for (way, steps) in compass().flat_map(|way| TURNS.map(|steps| (way, steps))) {
            let Some(turn) = walk(from, way, steps * step) else { continue };
            let then = now.after(turn.at, step, rate);
            if (then.least as i64) < best.0.0 {
                continue;
            }
            for end in compass().filter_map(|way| walk(turn, way, then.time)) {
                let worth = then.after(end.at, step, rate).worth(rate);
                if worth > best.0 {
                    best = (worth, Some([turn, end]));
                }
            }
        }
        if let Some(ends) = best.1 {
            path.clear();
            path.extend(ends.map(Leg::walk));
        }
        best.1.is_some()
    }
}
