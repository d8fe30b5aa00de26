//! The lower bound on what is left to go.

use super::View;
use super::extras::{Extras, Use};
use crate::base::cost::ONE;
use crate::ground::mesh::graph::{MARKS, Marks};
use crate::ground::mesh::point::{Extent, FRACTION, Flat};

#[derive(Default)]
pub(super) struct Estimate {
    /// No way to a goal from a post whose mark lies outside these costs less than the difference.
    lows: Marks,
    highs: Marks,
    /// Holds the ends of all paths, once it is grown by `slack`.
    goals: Extent,
    pub slack: u64,
    /// The factors on the landmarks' and on the straight distance, with 16 fractional bits.
    of_marks: u64,
    of_distance: u64,
}

impl Estimate {
    /// The one for paths that end `within` so much of these goals, counted for `weight`. It goes by
    /// the posts that the goals see.
    #[inline]
    pub fn new(view: &View<'_>, extras: &Extras, within: u32, weight: u64) -> Self {
        let graph = view.outlook.graph;
        let (slack, lowest) = (u64::from(within) << (16 - FRACTION), graph.tariff.lowest);
        let (mut lows, mut highs, mut goals) = ([i16::MAX; MARKS], [i16::MIN; MARKS], None);
        for extra in extras.all.iter().filter(|it| it.usage != Use::Bend) {
            let at = extra.post.site.at;
            goals = Some(goals.unwrap_or(Extent::at(at)).with(at));
            for node in extras.seen[extra.seen.clone()].iter().map(|&id| &graph.nodes[id as usize])
            {
                let cost = graph.units(lowest.times((at - node.at).length().saturating_sub(slack)));
                lows = std::array::from_fn(|it| lows[it].min(node.marks[it].saturating_add(cost)));
                highs = std::array::from_fn(|it| highs[it].max(node.marks[it] - cost));
            }
        }
        // A path round an obstacle may take hops that the graph lacks. The landmarks are then only a
        // good guess, which will not do where a path is promised to be the very cheapest.
        let is_strict = weight <= ONE && extras.has_bends;
        let least = u64::from(view.least_price().0);
        let of_marks = match highs[0] == i16::MIN || is_strict || graph.is_bare {
            true => 0,
            false => (weight * least / u64::from(lowest.0)) << graph.shift,
        };
        let of_distance = (weight * least.min(graph.tariff.rate)) >> 16;
        Self { lows, highs, goals: goals.unwrap_or_default(), slack, of_marks, of_distance }
    }

    #[inline(always)]
    pub fn straight(&self, at: Flat) -> u64 {
        ((self.goals.nearest(at) - at).length().saturating_sub(self.slack) * self.of_distance) >> 16
    }

    #[inline(always)]
    pub fn of(&self, at: Flat, marks: &Marks) -> u64 {
        let gap = |it: usize| {
            self.lows[it].saturating_sub(marks[it]).max(marks[it].saturating_sub(self.highs[it]))
        };
        let most = (0..MARKS).map(gap).fold(0, i16::max);
        ((most as u64).saturating_mul(self.of_marks) >> 16).max(self.straight(at))
    }
}
