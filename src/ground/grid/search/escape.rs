//! Getting off a wall, or out of a door that has shut.
//!
//! One step does it for a small character. A large one may have to squeeze first: to take straight
//! steps that leave it partly on what blocks it, and that cover no blocked tile anew. Where neither
//! leads out, a character tunnels: it takes the fewest straight steps onto blocked tiles that do.

use super::{Leg, View};
use crate::base::cost::Price;
use crate::base::handle::Handle;
use crate::base::limits::ESCAPE_DEPTH;
use crate::ground::grid::graph::Door;
use crate::ground::grid::terrain::{Cell, Dir, Rect, Side};
use crate::rules::{GateShape, Moves};
use std::collections::BTreeSet;

/// A move on the way out, and the cost of the way with it.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    pub leg: Leg,
    pub cost: u64,
    /// The place in [`Escape::squeezes`] of the move before it.
    before: usize,
}

/// The ways by which a character can set out.
#[derive(Default)]
pub(super) struct Escape {
    /// The moves that end where it can stand. If it can where it is, the only one leads there.
    pub seeds: Vec<Stride>,
    /// The start, and then the moves that end where it cannot stand yet.
    squeezes: Vec<Stride>,
}

impl Escape {
    #[inline]
    pub fn stand(&mut self, from: Cell) {
        self.seeds.clear();
        self.seeds.push(Stride { leg: Leg::walk(from), cost: 0, before: 0 });
    }

    /// Finds the ways out from a cell on which the character cannot stand.
    pub fn find(&mut self, view: &mut View<'_>, from: Cell) {
        let (level, is_unbounded) = (view.outlook.level, view.outlook.takes_any_exit);
        let farthest = ESCAPE_DEPTH + view.outlook.graph.class.size as u32 - 1;
        let is_too_far = |cell| is_unbounded && Moves::Four.steps(from, cell) > farthest;
        self.seeds.clear();
        self.squeezes.clear();
        self.squeezes.push(Stride { leg: Leg::walk(from), cost: 0, before: 0 });
        // Dijkstra's algorithm, over the few cells from which no step is an ordinary one.
        for before in 0.. {
            let waiting = before..self.squeezes.len();
            let Some(cheapest) = waiting.min_by_key(|&it| self.squeezes[it].cost) else { break };
            self.squeezes.swap(before, cheapest);
            let Stride { leg: Leg { to: at, .. }, cost, .. } = self.squeezes[before];
            for &dir in level.moves.dirs() {
                let Ok(step) = view.step(at, dir) else { continue };
                let stride = Stride { leg: Leg::walk(at.step(dir)), cost: cost + step, before };
                match self.squeezes.iter_mut().find(|it| it.leg == stride.leg) {
                    Some(known) if stride.cost < known.cost => *known = stride,
                    Some(_) => {}
                    None if view.outlook.fits(stride.leg.to) => self.seeds.push(stride),
                    None if is_too_far(stride.leg.to) => {}
                    None => self.squeezes.push(stride),
                }
            }
            for (gate, link) in level.links_at(at) {
                let Ok(step) = view.link(gate, link, at) else { continue };
                let leg = Leg::by_link(link.other(at), gate.slot());
                self.seeds.push(Stride { leg, cost: cost + step, before });
            }
        }
    }

    /// Fills the empty `legs` with the way from the start to the `nth` seed.
    pub fn trace(&self, nth: usize, legs: &mut Vec<Leg>) {
        let before = |it: &Stride| (it.before != 0).then(|| self.squeezes[it.before]);
        legs.extend(std::iter::successors(Some(self.seeds[nth]), before).map(|it| it.leg));
        legs.iter_mut().for_each(Leg::pin);
        legs.reverse();
    }
}

/// A straight step from where a character cannot stand.
#[derive(Clone, Copy)]
struct Squeeze {
    cost: u64,
    /// Whether it covers a blocked tile anew.
    tunnels: bool,
}

impl View<'_> {
    /// Whether a character at `from` gets out only by tunnelling.
    pub fn must_tunnel(&mut self, from: Cell) -> bool {
        !self.outlook.fits(from) && self.depth(from).is_some_and(|depth| depth > 0)
    }

    /// The cost of a step that is no ordinary one, if it squeezes, or tunnels by a shortest way.
    #[cold]
    pub(super) fn step_out(&mut self, from: Cell, dir: Dir) -> Option<u64> {
        if self.outlook.fits(from) {
            return None;
        }
        let Squeeze { cost, tunnels } = self.squeeze(from, dir)?;
        let allowed = !tunnels || self.outlook.takes_any_exit || {
            let depth = self.depth(from)?.checked_sub(1)?;
            self.depth(from.step(dir))? == depth
        };
        allowed.then_some(cost)
    }

    /// A squeeze pays for the dearest tile that it covers anew, and no less than for plain floor.
    /// It passes obstacles, but walls and fences only from within one, and of the level's doors only
    /// those that it is in. So a dropped crate lets nobody into a locked room.
    fn squeeze(&mut self, from: Cell, dir: Dir) -> Option<Squeeze> {
        let (outlook, to) = (self.outlook, from.step(dir));
        let (terrain, class) = (&outlook.level.terrain, &outlook.graph.class);
        let (left, entered) = (Rect::square(from, class.size), Rect::square(to, class.size));
        if dir.is_diagonal() || !(terrain.bounds().holds(to) && terrain.bounds().holds(entered.max))
        {
            return None;
        }
        let (swept, mut dearest, mut tunnels) = (left.joined(entered), Price::PLAIN, false);
        for cell in entered.cells().filter(|&cell| !left.contains(cell)) {
            let inward = Dir::STRAIGHT.into_iter().filter(|&dir| swept.contains(cell.step(dir)));
            let sides = || inward.clone().map(|dir| Side::crossed(cell, dir));
            let price = class.tile_price(terrain, cell);
            dearest = dearest.max(price.unwrap_or(Price::PLAIN));
            if price.is_none() || sides().any(|side| terrain.is_fenced(side)) {
                if outlook.graph.grid.is_open(from) {
                    return None;
                }
                tunnels = true;
            }
            let is_met =
                |door: &Door| door.meets(Rect::at(cell)) || sides().any(|it| door.lies_on(it));
            for (gate, door, _) in outlook.doors(to).filter(|it| it.2 && is_met(it.1)) {
                if gate.shape() == GateShape::Door && !door.meets(left) {
                    return None;
                }
                tunnels = true;
            }
        }
        let tolls = self.border_toll(from, dir).ok()? + self.edge_toll(from, dir, false).ok()?;
        let cost = dearest.step(false) + tolls;
        (!(tunnels && outlook.fits(to))).then_some(Squeeze { cost, tunnels })
    }

    /// How many steps a character must tunnel from a cell on which it cannot stand, unless that
    /// is too many.
    fn depth(&mut self, from: Cell) -> Option<u32> {
        if let Some(&known) = self.view_memory.depths.get(&from.key()) {
            return known;
        }
        let (mut ring, mut seen) = (vec![from], BTreeSet::new());
        let depth = (0..=ESCAPE_DEPTH).find(|_| {
            let mut deeper = Vec::new();
            while let Some(at) = ring.pop() {
                for &dir in if seen.insert(at) { self.outlook.level.moves.dirs() } else { &[] } {
                    if self.clear_step(at, dir).is_ok() {
                        return true;
                    }
                    match self.squeeze(at, dir) {
                        Some(Squeeze { tunnels: true, .. }) => deeper.push(at.step(dir)),
                        Some(_) if self.outlook.fits(at.step(dir)) => return true,
                        Some(_) => ring.push(at.step(dir)),
                        None => {}
                    }
                }
            }
            ring = deeper;
            false
        });
        self.view_memory.depths.insert(from.key(), depth);
        depth
    }
}
