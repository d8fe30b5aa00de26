//! The answers to queries.

use crate::base::cost::Cost;
use crate::base::squares::Shift;
use crate::ground::grid::graph::Tiles;
use crate::ground::grid::search::Leg;
use crate::rules::{Bounds, PlanStatus, Reason, Tile};
use crate::search::{Answer, legs};

/// A path, or the news that there is none. Reuse one with
/// [`World::plan_into`](crate::World::plan_into), and a query allocates nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub(super) status: PlanStatus,
    pub(super) reason: Option<Reason>,
    pub(super) cost: u64,
    pub(super) expansions: [u64; 2],
    pub(super) peak_open: usize,
    pub(super) legs: Vec<Leg>,
    /// The tile of cell (0, 0).
    origin: Tile,
    tiles: Vec<Tile>,
    /// Where in its first tile a body starts.
    pub(super) shift: Option<Shift>,
    pub(super) points: Points,
}

/// No coordinate is NaN, so each list equals itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Points(pub Vec<[f32; 2]>);
impl Eq for Points {}

impl Plan {
    /// How far it gets.
    pub fn status(&self) -> PlanStatus {
        self.status
    }

    /// Why it does not reach its goal, if it does not.
    pub fn reason(&self) -> Option<Reason> {
        self.reason
    }

    /// The cost of its steps at the character's own prices, unless there is no path.
    pub fn cost(&self) -> Option<Cost> {
        (self.status != PlanStatus::Unreachable).then_some(Cost(self.cost))
    }

    /// Every tile from the start to the end. Empty if there is no path. For a body, those that its
    /// centre passes.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The start, every tile at which the path turns or a link or a key lies on it, and the end.
    pub fn corners(&self) -> impl Iterator<Item = Tile> {
        let tile = |leg: &Leg| Tile::new(leg.to.x + self.origin.x, leg.to.y + self.origin.y);
        self.tiles.first().copied().into_iter().chain(self.legs.iter().map(tile))
    }

    /// A body's start, corners and end, in the host's coordinates. A link's two ends follow each
    /// other. Empty if there is no path, or the class has no body.
    pub fn points(&self) -> &[[f32; 2]] {
        &self.points.0
    }

    /// How many nodes the search expanded in all. Budgets count these.
    pub fn expansions(&self) -> u64 {
        self.expansions[0] + self.expansions[1]
    }

    /// How many of them were nodes of the gate graph.
    pub fn gate_expansions(&self) -> u64 {
        self.expansions[0]
    }

    /// The longest that the search's open list grew.
    pub fn peak_open(&self) -> usize {
        self.peak_open
    }

    pub(super) fn spots(&self) -> &[Tile] {
        &self.tiles
    }

    #[inline]
    pub(super) fn take(&mut self, level: &Tiles, start: Leg, path: &[Leg], answer: Answer) {
        let Answer { found, expansions, gate_expansions, peak_open, .. } = answer;
        (self.status, self.reason, self.cost) = (found.status, found.reason, found.cost);
        self.expansions = [gate_expansions, expansions - gate_expansions];
        self.peak_open = peak_open;
        self.trace(start, path, level.terrain.bounds());
    }

    /// Fills in the path, once the status is set.
    #[inline]
    fn trace(&mut self, start: Leg, path: &[Leg], bounds: Bounds) {
        self.origin = bounds.origin();
        self.legs.clear();
        self.tiles.clear();
        self.points.0.clear();
        self.shift = start.is_exact().then(|| start.shift());
        if self.status == PlanStatus::Unreachable {
            return;
        }
        self.legs.extend(path);
        let mut at = bounds.tile(start.to);
        self.tiles.push(at);
        if start.is_exact() {
            return self.tiles.extend(legs::places(start, path).map(|cell| bounds.tile(cell)));
        }
        for leg in path {
            let end = bounds.tile(leg.to);
            let (dx, dy) = (end.x - at.x, end.y - at.y);
            if leg.link().is_some() {
                self.tiles.push(end);
            } else {
                // Whole batches, cut to length afterwards, take no branch on a short run's length.
                let len = self.tiles.len() + dx.abs().max(dy.abs()) as usize;
                let (dx, dy) = (dx.signum(), dy.signum());
                while self.tiles.len() < len {
                    let batch: [Tile; 12] = std::array::from_fn(|_| {
                        at = Tile::new(at.x.wrapping_add(dx), at.y.wrapping_add(dy));
                        at
                    });
                    self.tiles.extend_from_slice(&batch);
                }
                self.tiles.truncate(len);
            }
            at = end;
        }
    }
}

/// All tiles within some cost, with the way to each: see [`World::range`](crate::World::range).
#[derive(Clone, Debug, Default)]
pub struct Range {
    /// Cheapest first, each with the place of the entry before it on its way.
    pub(super) ways: Vec<(Tile, Cost, Option<u32>)>,
    /// The place of each tile's cheapest entry, sorted by tile.
    pub(super) best: Vec<u32>,
}

impl Range {
    /// Every tile with its cost, sorted by tile. The start is among them.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = (Tile, Cost)> {
        self.best.iter().map(|&way| (self.ways[way as usize].0, self.ways[way as usize].1))
    }

    /// The cost of reaching `tile`, if it is in range.
    pub fn cost(&self, tile: impl Into<Tile>) -> Option<Cost> {
        self.find(tile.into()).map(|way| self.ways[way as usize].1)
    }

    /// Every tile from the start to `tile`, if it is in range.
    pub fn path_to(&self, tile: impl Into<Tile>) -> Option<Vec<Tile>> {
        let back =
            std::iter::successors(Some(self.find(tile.into())?), |&way| self.ways[way as usize].2);
        let mut tiles: Vec<Tile> = back.map(|way| self.ways[way as usize].0).collect();
        tiles.reverse();
        Some(tiles)
    }

    fn find(&self, tile: Tile) -> Option<u32> {
        let place = self.best.binary_search_by_key(&tile, |&way| self.ways[way as usize].0).ok()?;
        Some(self.best[place])
    }
}
