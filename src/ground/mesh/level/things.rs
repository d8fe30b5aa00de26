//! What lies on a mesh: doors, priced areas, and the sites that links and keys mark.

use crate::base::codec::persist;
use crate::base::cost::Price;
use crate::base::handle::GateId;
use crate::ground::gates::MAX_TOLL;
use crate::ground::mesh::point::Flat;
use crate::ground::mesh::prism::{CLEARANCE, Margin, Prism, Stretch, sides};
use crate::rules::{GateState, Key, Kind};

/// A door or an obstacle.
#[derive(Clone, Debug)]
pub(crate) struct Door {
    pub prism: Prism,
    pub assumed: GateState,
    /// What opening it costs, if a character can open it by walking in.
    pub open_cost: Option<u64>,
    pub key: Option<Key>,
    /// It opens from the sides of its outline that face any of these, or with none from all.
    pub opens_from: Vec<Flat>,
    pub closes_behind: bool,
    pub transparent: bool,
}
persist!(struct Door {
    prism, assumed, open_cost, key, opens_from, closes_behind, transparent,
} where |it| it.open_cost.is_none_or(|cost| cost <= MAX_TOLL));

impl Door {
    /// Whether it opens to one who enters it on this stretch of the line from `from` to `to`.
    pub fn opens_to(&self, from: Flat, to: Flat, stretch: Stretch, margin: Margin) -> bool {
        // A walk that rounds a corner may come in by the side next to the one that it is crossing.
        let slack = if margin == Margin::Walk { 2 * CLEARANCE } else { 1 };
        let is_crossing = |(a, b): (Flat, Flat)| {
            (b - a).cross(to - from) > 0
                && from.towards(to, stretch.enter).is_near_line(a, b, slack)
        };
        let mut all = sides(&self.prism.outline).zip(sides(self.prism.ring(margin))).enumerate();
        self.opens_from.is_empty()
            || all.any(|(nth, ((a, b), outer))| {
                (stretch.side == Some(nth) || is_crossing(outer))
                    && self.opens_from.iter().any(|&it| (b - a).cross(it - a) < 0)
            })
    }
}

/// A part of the ground with a price or a kind of its own.
#[derive(Clone, Debug)]
pub(crate) struct PricedArea {
    pub prism: Prism,
    pub price: Option<Price>,
    pub kind: Option<Kind>,
    /// Where areas overlap, the one with the greater number counts.
    pub number: u64,
}
persist!(struct PricedArea { prism, price, kind, number } where |it| it.number < 1 << 62);

/// A site at which links end or keys lie. Both lists are sorted.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hub {
    pub links: Vec<GateId>,
    pub keys: Vec<Key>,
}
