//! A* over tiles: exact mode, the polish of short paths, and movement ranges.
//!
//! Over plain floor it jumps, as in Harabor and Grastien's *Online Graph Pruning for Pathfinding on
//! Grid Maps*. Near a price, a gate or a link it takes single steps, so it stays exact there too.

use super::{Block, Frontier, Goals, Leg, View};
use crate::base::handle::Handle;
use crate::ground::grid::graph::grid::{HUB, ROUGH};
use crate::ground::grid::graph::{AREA, Grid, cell_at, corner_of, local};
use crate::ground::grid::terrain::{Cell, Dir};
use crate::rules::Moves;
use crate::search::frontier::{NONE, Space, Way};
use crate::search::legs;

pub(crate) struct TileSpace<'s, 'a> {
    view: &'s mut View<'a>,
    goals: &'s Goals,
    /// Ways that cannot cost less than this are dropped.
    bound: u64,
    /// The one goal, if jumps are allowed.
    jump_to: Option<Cell>,
}

/// The cell that a node stands for, and the keys fetched on the way there.
#[inline]
pub(crate) fn place(frontier: &Frontier, node: u32) -> (Cell, u8) {
    let (block, place) = frontier.locate(node);
    (cell_at(block.corner, place), block.keys)
}

/// The goal, if a search for it can jump: it is the only one, and the common planes tell all.
pub(crate) fn jump_target(view: &View<'_>, goals: &Goals) -> Option<Cell> {
    goals.only().filter(|_| !view.personal && view.outlook.level.moves == Moves::Eight)
}

impl<'s, 'a> TileSpace<'s, 'a> {
    pub fn new(view: &'s mut View<'a>, goals: &'s Goals, bound: u64) -> Self {
        Self { jump_to: jump_target(view, goals), view, goals, bound }
    }

    pub fn start(&mut self, frontier: &mut Frontier, cell: Cell) {
        frontier.reset(self.view.outlook.level.sectors.count());
        self.view.view_memory.key_state.fetched = 0;
        self.offer(frontier, cell, Way::START);
    }

    #[inline]
    fn offer(&mut self, frontier: &mut Frontier, cell: Cell, way: Way) {
        let keys = self.view.view_memory.key_state.fetched | self.view.keys_on(cell);
        let block =
            frontier.block(self.view.outlook.level.sectors.of(cell), corner_of(cell), keys, AREA);
        self.offer_in(frontier, &block, cell, way);
    }

    #[inline(always)]
    fn offer_in(&self, frontier: &mut Frontier, block: &Block, cell: Cell, way: Way) {
        if frontier.improves(block, local(cell), way.cost) {
            let to_go = self.goals.by_distance(cell);
            if way.cost + to_go < self.bound {
                frontier.push(block, local(cell), way, to_go);
            }
        }
    }

    /// Jumps on from a cell with nothing but plain floor and walls around it.
    #[inline]
    fn jump_from(&mut self, frontier: &mut Frontier, node: u32, cell: Cell, goal: Cell) {
        let (grid, slot) = (&self.view.outlook.graph.grid, frontier.slot(node));
        let mut dirs = 0xff_u8;
        if slot.parent != NONE && grid.is_open(place(frontier, slot.parent).0) {
            let came = Dir::between(place(frontier, slot.parent).0, cell);
            let bit = |turn: i32| 1 << came.turned(turn).0;
            dirs = bit(0);
            for side in [-1, 1] {
                if came.is_diagonal() {
                    dirs |= bit(side);
                } else if !grid.is_open(cell.step(came.turned(3 * side))) {
                    dirs |= bit(side) | bit(2 * side);
                }
            }
        }
        for dir in Dir::ALL.into_iter().filter(|dir| dirs >> dir.0 & 1 != 0) {
            let len = match dir.is_diagonal() {
                false => jump(grid, cell, dir, goal),
                true => self.jump_diagonally(cell, dir, goal, slot.cost),
            };
            if let Some(len) = len {
                let cost = slot.cost + dir.length() * len as u64;
                self.offer(frontier, cell.run(dir, len), Way::after(node, cost));
            }
        }
    }

    #[inline]
    fn jump_diagonally(&self, from: Cell, dir: Dir, goal: Cell, cost: u64) -> Option<i32> {
        let grid = &self.view.outlook.graph.grid;
        let sides = [dir.turned(-1), dir.turned(1)];
        let (mut at, mut len) = (from, 0);
        while grid.is_open(at.step(dir)) && !grid.walled.any(grid.run_place(at, dir, 1), 1) {
            (at, len) = (at.step(dir), len + 1);
            if cost + dir.length() * len as u64 + self.goals.by_distance(at) >= self.bound {
                break;
            }
            let stops = at == goal || grid.flags(at) & ROUGH != 0;
            if stops || sides.iter().any(|&side| jump(grid, at, side, goal).is_some()) {
                return Some(len);
            }
        }
        None
    }
}

/// The length of a straight jump, unless it ends at a wall with nothing on the way.
#[inline]
fn jump(grid: &Grid, from: Cell, dir: Dir, goal: Cell) -> Option<i32> {
    let len = grid.jump(from, dir);
    let to_goal = (goal.x - from.x) * dir.dx() + (goal.y - from.y) * dir.dy();
    if (1..len).contains(&to_goal) && from.run(dir, to_goal) == goal {
        return Some(to_goal);
    }
    grid.is_open(from.run(dir, len)).then_some(len)
}

impl Space<Cell> for TileSpace<'_, '_> {
    #[inline]
    fn expand(&mut self, frontier: &mut Frontier, node: u32) -> bool {
        let (level, graph) = (self.view.outlook.level, self.view.outlook.graph);
        let ((cell, keys), cost) = (place(frontier, node), frontier.slot(node).cost);
        if self.goals.contains(level.sectors.of(cell), cell) {
            return true;
        }
        self.view.view_memory.key_state.fetched = keys;
        let flags = graph.grid.flags(cell);
        if let Some(goal) = self.jump_to.filter(|_| flags & ROUGH == 0 && graph.grid.is_open(cell))
        {
            self.jump_from(frontier, node, cell, goal);
            return false;
        }
        let (steps, (block, _)) = (self.view.steps(cell), frontier.locate(node));
        let keyless = self.view.view_memory.key_state.wanted.is_empty();
        for &dir in level.moves.dirs() {
            let Some(step) = steps[dir.index()] else { continue };
            let (next, way) = (cell.step(dir), Way::after(node, cost + step));
            if keyless && level.sectors.of(next) == block.zone {
                self.offer_in(frontier, &block, next, way);
            } else {
                self.offer(frontier, next, way);
            }
        }
        if flags & HUB != 0 {
            for (gate, link) in level.links_at(cell) {
                if let Ok(step) = self.view.link(gate, link, cell) {
                    self.offer(
                        frontier,
                        link.other(cell),
                        Way { cost: cost + step, parent: node, via: gate.slot() as u32 },
                    );
                }
            }
        }
        false
    }
}

/// Fills `path` with the way along the nodes of `chain`.
pub(crate) fn trace(frontier: &Frontier, chain: &[u32], path: &mut Vec<Leg>) {
    path.clear();
    let (start, mut held) = place(frontier, chain[0]);
    for &node in &chain[1..] {
        let (cell, keys) = place(frontier, node);
        match frontier.slot(node).via {
            NONE => legs::extend(path, start, cell),
            link => path.push(Leg::by_link(cell, link as usize)),
        }
        if std::mem::replace(&mut held, keys) != keys {
            path.last_mut().into_iter().for_each(Leg::pin);
        }
    }
}
