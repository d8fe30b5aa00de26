//! Real-time search: a bounded look around, an update of the values that it shows to be too low,
//! and one move.
//!
//! With a lookahead of 1 this is Korf's LRTA*, as Tous uses it in *Real Time Planning for
//! Path-finding in Computer Games*. With more it is Koenig and Sun's LSS-LRTA*. Values never
//! overestimate and stay consistent, so a trial that changes none has walked a cheapest path.

use super::engine::Lookahead;
use super::{Engine, Frontier, Leg, View, tiles};
use crate::base::codec::persist;
use crate::base::handle::Handle;
use crate::ground::grid::graph::grid::HUB;
use crate::ground::grid::graph::{AREA, corner_of, local};
use crate::ground::grid::terrain::Cell;
use crate::search::frontier::{NONE, Outcome, Space, Way};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// No value is higher, so that sums of values and costs cannot overflow.
const CEILING: u64 = 1 << 60;

/// What has been learned of the cost from each cell to one goal.
#[derive(Clone, Default)]
pub(crate) struct Values {
    /// Each is the value plus what `discount` was when it was learned.
    raised: BTreeMap<Cell, u64>,
    discount: u64,
}
persist!(struct Values { raised, discount } where |it| {
    it.discount <= CEILING && it.raised.values().all(|&value| value <= 2 * CEILING)
});

impl Values {
    pub fn len(&self) -> usize {
        self.raised.len()
    }

    /// The value of `cell`, which is `guess` unless more has been learned.
    #[inline]
    pub fn get(&self, cell: Cell, guess: u64) -> u64 {
        self.raised.get(&cell).map_or(guess, |value| value.saturating_sub(self.discount).max(guess))
    }

    pub fn set(&mut self, cell: Cell, value: u64) {
        self.raised.insert(cell, value.min(CEILING) + self.discount);
    }

    /// Lowers every value at once. Lowered by the value of another cell, they hold for that cell
    /// as the goal: see Koenig, Likhachev and Sun, *Speeding up Moving-Target Search*.
    pub fn lower(&mut self, by: u64) {
        self.discount += by.min(CEILING);
        if self.discount > CEILING {
            *self = Self::default();
        }
    }
}

/// What a bounded search is after.
pub(crate) trait Quest {
    fn is_goal(&self, cell: Cell) -> bool;
    /// A consistent lower bound on the rest of the way.
    fn estimate(&self, cell: Cell) -> u64;
    /// What a move that the view allows costs beyond its price, unless it is ruled out.
    fn toll(&self, _from: Cell, _leg: Leg) -> Option<u64> {
        Some(0)
    }
}

/// How a bounded search ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sighted {
    Goal,
    /// The bound was reached. The path leads to the most promising cell.
    Horizon,
    /// Every cell that can be reached was expanded.
    Nothing,
}

struct Around<'s, 'a, Q> {
    view: &'s mut View<'a>,
    quest: &'s Q,
    memory: &'s mut Lookahead,
    bound: usize,
}

impl<Q: Quest> Around<'_, '_, Q> {
    fn offer(&mut self, frontier: &mut Frontier, cell: Cell, way: Way) {
        let block =
            frontier.block(self.view.outlook.level.sectors.of(cell), corner_of(cell), 0, AREA);
        if frontier.improves(&block, local(cell), way.cost) {
            frontier.push(&block, local(cell), way, self.quest.estimate(cell));
        }
    }
}

impl<Q: Quest> Space<Cell> for Around<'_, '_, Q> {
    fn expand(&mut self, frontier: &mut Frontier, node: u32) -> bool {
        let (level, graph) = (self.view.outlook.level, self.view.outlook.graph);
        let (cell, cost) = (tiles::place(frontier, node).0, frontier.slot(node).cost);
        if self.quest.is_goal(cell) || self.memory.closed.len() == self.bound {
            return true;
        }
        self.memory.closed.push((cell, u64::MAX));
        let mut take = |this: &mut Self, leg: Leg| {
            if let Ok(step) = this.view.leg(cell, leg)
                && let Some(toll) = this.quest.toll(cell, leg)
            {
                // Going to and fro over a link that costs nothing would raise no value.
                let step = step.max(crate::base::cost::Price::MIN.0.into()) + toll;
                this.memory.moves.push((leg.to, cell, step));
                let via = leg.link().map_or(NONE, |slot| slot as u32);
                this.offer(frontier, leg.to, Way { cost: cost + step, parent: node, via });
            }
        };
        for &dir in level.moves.dirs().iter().filter(|&&dir| graph.grid.is_open(cell.step(dir))) {
            take(self, Leg::walk(cell.step(dir)));
        }
        if graph.grid.flags(cell) & HUB != 0 {
            for (gate, link) in level.links_at(cell) {
                take(self, Leg::by_link(link.other(cell), gate.slot()));
            }
        }
        false
    }
}

impl Engine {
    /// Searches from `from` for at most `bound` expansions, and leaves a path in `self.legs` and
    /// its cost in `self.cost`. It fetches no keys.
    pub fn look_ahead(
        &mut self,
        view: &mut View<'_>,
        quest: &impl Quest,
        from: Cell,
        bound: u32,
    ) -> Sighted {
        self.frontier.reset(view.outlook.level.sectors.count());
        self.lookahead.closed.clear();
        self.lookahead.moves.clear();
        let mut around = Around { view, quest, memory: &mut self.lookahead, bound: bound as usize };
        around.offer(&mut self.frontier, from, Way::START);
        let Outcome::Found(node) = self.frontier.run(&mut around, &mut { u64::MAX }) else {
            return Sighted::Nothing;
        };
        self.frontier.trace(node, NONE, &mut self.chain);
        tiles::trace(&self.frontier, &self.chain, &mut self.legs);
        (self.cost, self.end) =
            (self.frontier.slot(node).cost, tiles::place(&self.frontier, node).0);
        if quest.is_goal(self.end) { Sighted::Goal } else { Sighted::Horizon }
    }
}

impl Lookahead {
    /// How many cells the last search expanded.
    pub fn expansions(&self) -> u32 {
        self.closed.len() as u32
    }

    /// Gives each expanded cell the cheapest of its ways to the edge of the search plus the value
    /// there, by Dijkstra's algorithm from the edge inwards. For one cell that is LRTA*'s rule:
    /// h(i) = min over neighbours j of k(i, j) + h(j).
    pub fn learn(&mut self, quest: &impl Quest) {
        self.closed.sort_unstable();
        self.moves.sort_unstable();
        self.open.clear();
        let place = |closed: &[(Cell, u64)], cell| closed.binary_search_by_key(&cell, |it| it.0);
        for &(to, from, cost) in self.moves.iter().filter(|it| place(&self.closed, it.0).is_err()) {
            self.open.push(Reverse((cost + quest.estimate(to), from)));
        }
        while let Some(Reverse((value, cell))) = self.open.pop() {
            let Ok(nth) = place(&self.closed, cell) else { continue };
            if value < self.closed[nth].1 {
                self.closed[nth].1 = value;
                let first = self.moves.partition_point(|it| it.0 < cell);
                let inward = self.moves[first..].iter().take_while(|it| it.0 == cell);
                self.open.extend(inward.map(|&(_, from, cost)| Reverse((value + cost, from))));
            }
        }
    }

    /// The expanded cells, with the values that [`Self::learn`] gave them.
    pub fn learned(&self) -> impl Iterator<Item = (Cell, u64)> {
        self.closed.iter().map(|&(cell, value)| (cell, value.min(CEILING)))
    }
}
