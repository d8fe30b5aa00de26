//! Estimates of the way through ports to a search's goals, from the landmarks and the links that
//! those leave out.
//!
//! The landmarks of each component bound the ways within it. A link that is kept apart becomes a
//! relay, as in `shortcuts`, so it can come and go without changing a landmark.

use super::landmarks::{COUNT, Row};
use super::shortcuts::{APART, next_relay};
use super::{Graph, Tiles};
use crate::base::cost::ONE;
use crate::ground::grid::terrain::Cell;
use crate::rules::Moves;

/// Where a way may leave a component: at its goals, or at a relay.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    label: u32,
    /// The estimate from there on.
    onward: u64,
    /// The landmark values between which it lies.
    low: Row,
    high: Row,
    /// `None` for the goals.
    relay: Option<Cell>,
}

/// An end of a link that the landmarks leave out, with its label and landmarks if it is open.
pub(super) type End = Option<(u32, Row)>;

/// What is known of a place from which an estimate is wanted.
#[derive(Clone, Copy)]
pub(crate) struct Fix<'a> {
    pub cell: Cell,
    /// Its distance to the goals over open floor.
    pub distance: u64,
    /// The landmarks of a port that costs `slack` to reach.
    pub row: &'a Row,
    pub slack: u64,
}

/// Two lower bounds on the way to the goals. They need no label: a port of another component leads
/// to no goal, so any estimate is true of it.
pub(crate) struct Bearing {
    low: Row,
    high: Row,
    shift: u32,
    distance_rate: u64,
}

impl Bearing {
    #[inline(always)]
    pub fn by_landmarks(&self, row: &Row) -> u64 {
        u64::from(widest_gap(row, &self.low, &self.high)) << self.shift
    }

    #[inline(always)]
    pub fn by_distance(&self, distance: u64) -> u64 {
        (distance * self.distance_rate) >> 16
    }
}

#[derive(Default)]
pub(crate) struct Bearings {
    /// Sorted by label, and then by what is left to go.
    targets: Vec<Target>,
    moves: Moves,
    shift: u32,
    /// What a common cost and a tile of distance are worth at the least.
    landmark_rate: u64,
    distance_rate: u64,
}

impl Bearings {
    /// Forgets the goals. A common cost is worth at least `landmark_rate`, and no step costs less
    /// than `walking_rate` for each tile.
    #[inline]
    pub fn reset(&mut self, graph: &Graph, level: &Tiles, landmark_rate: u64, walking_rate: u64) {
        self.targets.clear();
        (self.moves, self.shift) = (level.moves, graph.landmarks.shift);
        self.landmark_rate = landmark_rate;
        self.distance_rate =
            walking_rate.min(graph.shortcuts.rate_after(graph.shortcuts.apart().len()));
    }

    /// Adds a port from which a goal costs at least `cost`.
    #[inline]
    pub fn add_goal(&mut self, label: u32, row: &Row, cost: u64) {
        let place = self.targets.partition_point(|it| it.label < label);
        if self.targets.get(place).is_none_or(|it| it.label != label) {
            let (low, high) = ([i16::MAX; COUNT], [0; COUNT]);
            self.targets.insert(place, Target { label, onward: 0, low, high, relay: None });
        }
        let (goal, inside) = (&mut self.targets[place], (cost >> self.shift).min(0x7fff) as i16);
        for (lane, &value) in row.iter().enumerate() {
            goal.low[lane] = goal.low[lane].min(value.saturating_add(inside));
            goal.high[lane] = goal.high[lane].max(value - inside);
        }
    }

    /// Adds the relays, once the goals are in. `distance` is that to the goals over open floor.
    pub fn add_relays(&mut self, graph: &Graph, distance: impl Fn(Cell) -> u64) {
        let (links, ends) = (graph.shortcuts.apart(), &graph.ends_apart);
        if links.is_empty() {
            return;
        }
        let mut to_go = [[u64::MAX; 2]; APART];
        for (nth, end) in ends.iter().enumerate() {
            let (Some((label, row)), cell) = (end, links[nth / 2].ends[nth % 2]) else { continue };
            if let Some(goal) = self.targets_of(*label).first() {
                let fix = Fix { cell, distance: distance(cell), row, slack: 0 };
                to_go[nth / 2][nth % 2] = self.through(goal, fix);
            }
        }
        while let Some((link, end, onward)) = next_relay(links, &to_go) {
            to_go[link][end] = onward;
            let Some((label, row)) = ends[2 * link + end] else { continue };
            let relay = Some(links[link].ends[end]);
            let target = Target { label, onward, low: row, high: row, relay };
            for (nth, end) in ends.iter().enumerate() {
                if let Some((_, row)) = end.as_ref().filter(|end| end.0 == label) {
                    let fix =
                        Fix { cell: links[nth / 2].ends[nth % 2], distance: 0, row, slack: 0 };
                    let to_go = &mut to_go[nth / 2][nth % 2];
                    *to_go = (*to_go).min(self.through(&target, fix));
                }
            }
            self.targets.insert(self.targets.partition_point(|it| it.label <= label), target);
        }
    }

    /// Where ways leave the component with this label. If nowhere, no port of it leads to a goal.
    #[inline]
    pub fn targets_of(&self, label: u32) -> &[Target] {
        let rest = &self.targets[self.targets.partition_point(|it| it.label < label)..];
        &rest[..rest.iter().take_while(|it| it.label == label).count()]
    }

    /// Whether all goals lie in one component, no relay leads there, and common costs count in full.
    #[inline]
    pub fn is_simple(&self) -> bool {
        self.targets.len() == 1 && self.landmark_rate == ONE
    }

    /// What [`Self::estimate`] comes to for a common port, if [`Self::is_simple`].
    #[inline]
    pub fn simple(&self) -> Bearing {
        let Target { low, high, .. } = self.targets[0];
        Bearing { low, high, shift: self.shift, distance_rate: self.distance_rate }
    }

    /// The way through ports from `fix`, whose component has `targets`, costs at least this.
    #[inline(always)]
    pub fn estimate(&self, targets: &[Target], fix: Fix<'_>) -> Option<u64> {
        let (first, rest) = targets.split_first()?;
        let mut least = self.through(first, fix);
        for target in rest {
            if target.onward >= least {
                break;
            }
            least = least.min(self.through(target, fix));
        }
        Some(least)
    }

    #[inline(always)]
    fn through(&self, target: &Target, Fix { cell, distance, row, slack }: Fix<'_>) -> u64 {
        let widest = widest_gap(row, &target.low, &target.high);
        let common = (u64::from(widest) << self.shift).saturating_sub(slack);
        let distance = target.relay.map_or(distance, |relay| self.moves.distance(cell, relay));
        let by_landmarks = ((common >> 8) * self.landmark_rate) >> 8;
        target.onward + by_landmarks.max((distance * self.distance_rate) >> 16)
    }
}

/// The most by which a value of `row` lies outside its range. It is a function of its own, and
/// works on halves, because only so does it compile to vector instructions.
#[inline(never)]
fn widest_gap(row: &Row, low: &Row, high: &Row) -> u16 {
    let gap = |lane: usize| (low[lane] - row[lane]).max(row[lane] - high[lane]);
    let mut halves = [0; COUNT / 2];
    for (lane, widest) in halves.iter_mut().enumerate() {
        *widest = gap(lane).max(gap(lane + COUNT / 2));
    }
    halves.into_iter().fold(0, i16::max) as u16
}
