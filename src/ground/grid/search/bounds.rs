//! Whether a way through some cells can be cheap, by a lower bound that follows the links.
//!
//! Everyone asks that of the same few changes, so the work on the links is kept for a while. What is
//! kept changes no answer.

use super::Outlook;
use crate::base::cost::ONE;
use crate::ground::grid::graph::{Relays, walking_rate};
use crate::ground::grid::terrain::{Cell, Rect};
use parking_lot::Mutex;
use std::collections::VecDeque;

const KEPT: usize = 32;

/// The level's revision, a class and a rectangle.
type Question = (u64, usize, Rect);

/// The relays to the last rectangles that were asked about.
#[derive(Default)]
pub(super) struct Bounds(Mutex<VecDeque<(Question, Relays)>>);

impl Outlook<'_> {
    /// Whether the ways from all of `ends` to `rect` may together cost less than `limit`.
    pub fn may_cost_less(&self, rect: Rect, ends: &[Cell], limit: u64) -> bool {
        let Self { level, graph, .. } = *self;
        let distance = |cell| level.moves.distance(cell, rect.nearest(cell));
        let whole: u64 = ends.iter().map(|&end| distance(end)).sum();
        if (whole * self.walking_rate()) >> 16 < limit {
            return true;
        } else if (whole * self.distance_rate()) >> 16 >= limit {
            return false;
        }
        let (mut kept, key) = (self.cache.bounds.0.lock(), (self.level_revision, self.class, rect));
        let place = kept.iter().position(|it| it.0 == key).unwrap_or_else(|| {
            kept.truncate(KEPT - 1);
            let room = KEPT - kept.len();
            kept.reserve_exact(room);
            kept.push_front((key, graph.relays(level)));
            0
        });
        // Attraction lowers no common cost by a greater share than it does the lowest price.
        let share = (self.walking_rate() << 16) / walking_rate(graph.grid.lowest_price());
        let (relays, far) = (&mut kept[place].1, (limit / share.max(1) + 1).saturating_mul(ONE));
        relays.find(&graph.shortcuts, far, distance);
        (ends.iter().map(|&end| relays.bound(end, distance(end))).sum::<u64>() * share) >> 16
            < limit
    }
}
