//! Cutting a straight walk into the moves that a character makes.
//!
//! Each ends at some distance from the walk's own beginning, so rounding never adds up.

use super::{Leg, Scope, View};
use crate::base::cost::Price;
use crate::base::place::Place;
use crate::ground::mesh::point::{Extent, Site, WHOLE, part_of, share};
use crate::ground::mesh::prism::{CLEARANCE, Margin, Prism};

/// The shortest move, and how far before a gate a character stops, with 16 fractional bits.
const NUDGE: u64 = CLEARANCE as u64 * Site::UNIT;
/// A gate that is this far past the end of a move can still be too near to stop before.
const FORESIGHT: u64 = NUDGE << 10;

fn length(from: Site, to: Site) -> u64 {
    (to.at - from.at).length()
}

impl View<'_> {
    /// The next move of a character at `from` on `leg`, which began at `origin`. It is at most about
    /// `most` long. It ends just before the first shut gate, or from there just within it.
    pub fn next_move(&mut self, origin: Site, from: Site, leg: Leg, most: u64) -> Leg {
        if leg.link().is_some() {
            return leg;
        }
        let (outlook, whole) = (self.outlook, length(from, leg.to));
        let Some(from) = outlook.settle(from) else { return Leg::walk(leg.to) };
        let origin = outlook.settle(origin).unwrap_or(from);
        let along = |distance: u64| {
            let own = || outlook.along(from, leg.to, distance);
            let site = (distance.saturating_add(Site::rounding(0)) < whole).then(|| {
                outlook.along(origin, leg.to, length(origin, from) + distance).or_else(own)
            });
            site.flatten().unwrap_or(leg.to)
        };
        let most = most.clamp(NUDGE / 2, whole.max(NUDGE));
        let Some((gap, prism)) = self.first_shut(from, leg.to, most + FORESIGHT) else {
            return Leg::walk(along(most));
        };
        // A line that comes in at a slant runs within a margin for a while.
        let margins = || (0..32).map(|it| NUDGE << it);
        let mut stops = margins().map_while(|back| gap.checked_sub(back)).filter(|&it| it >= NUDGE);
        let is_outside = |it: &u64| !prism.covers(along(*it).at, Margin::Search);
        if let Some(stop) = stops.find(is_outside) {
            return Leg::walk(along(stop.min(most)));
        }
        let is_within = |it: &Site| prism.stretch(from.at, it.at, Margin::Walk).is_some();
        Leg::walk(margins().map(|on| along(gap + on / 2)).find(is_within).unwrap_or(leg.to))
    }

    /// How far off the first shut door or obstacle is that a straight walk enters within `reach`.
    fn first_shut(&self, from: Site, to: Site, reach: u64) -> Option<(u64, &Prism)> {
        let outlook = &self.outlook;
        (!outlook.has_no_doors()).then_some(())?;
        let whole = length(from, to) as i64;
        let near = from.at.towards(to.at, share(reach as i64, whole));
        let doors = outlook.level.doors_meeting(outlook.obstacles, Extent::between(from.at, near));
        let met =
            doors.filter(|&(gate, door)| outlook.is_shut(gate, door)).filter_map(|(gate, door)| {
                let met = door.prism.met(outlook.level.surface(), from, to, Margin::Walk)?;
                met.side.map(|_| (met.enter, gate, &door.prism))
            });
        let (enter, _, prism) = met.min_by_key(|it| (it.0, it.1))?;
        Some((part_of(whole, enter) as u64, prism))
    }

    /// What the ground alone costs on a move. One that is no ordinary walk counts as plain.
    pub fn effort(&mut self, from: Site, to: Site) -> u64 {
        let ends = self.outlook.settle(from).zip(self.outlook.settle(to));
        ends.and_then(|(from, to)| self.ground(from, to, Scope::Walk)).unwrap_or(length(from, to))
    }

    /// How far so much of that takes a character on a straight walk.
    pub fn reach(&mut self, from: Site, to: Site, effort: u64) -> u64 {
        let (outlook, tariff) = (self.outlook, &self.outlook.graph.tariff);
        let at_price = |effort: u64, price: Price| (effort << 16) / u64::from(price.0);
        if let Some(price) = tariff.even {
            return at_price(effort, price);
        }
        let farthest = at_price(effort, tariff.lowest) + NUDGE;
        let to = outlook.settle(from).and_then(|it| outlook.along(it, to, farthest)).unwrap_or(to);
        let (whole, mut left, mut reach) = (length(from, to) as i64, effort, None);
        let is_walk = self.divide(from, to, |piece| {
            let [begin, end] = [piece.shares.0, piece.shares.1].map(|it| part_of(whole, it) as u64);
            let price = piece.price.unwrap_or(Price::PLAIN);
            if reach.is_none() && (price.times(end - begin) >= left || piece.shares.1 == WHOLE) {
                reach = Some(begin + at_price(left, price));
            }
            left = left.saturating_sub(price.times(end - begin));
        });
        is_walk.and(reach).unwrap_or(effort)
    }
}
