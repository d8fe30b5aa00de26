//! Slipping past a slower hunter, when there is nowhere safe to run to.
//!
//! It looks a few steps ahead, and pictures the hunter making straight for the fleer all the while.
//! It takes the walk on which the hunter comes least near, counting the wait at its end. So it
//! leaves a corner while there is still time, and circles on open ground.

use super::{Leg, View};
use crate::base::cost::{ONE, SQRT_2};
use crate::base::rng::Lookup;
use crate::ground::grid::terrain::Cell;
use crate::rules::Moves;
use crate::search::legs;

/// How many of its own steps a fleer looks ahead.
const HORIZON: i64 = 14;
/// Nearer than this, the hunter is beside the fleer. It is under two steps, since the pictured
/// hunter glides where the real one steps.
const REACH: i64 = 3 * ONE as i64 / 2;

/// A cell, with the best of the walks there that take the fewest steps.
#[derive(Clone, Copy)]
struct Stop {
    at: Cell,
    parent: usize,
    steps: i64,
    /// Where the hunter is by then, with 16 fractional bits.
    hunter: [i64; 2],
    /// How many steps off the hunter is then, and at its nearest on the way.
    gap: i64,
    least: i64,
}

pub(super) struct Hunter<F> {
    pub at: Cell,
    /// The steps that it takes for one of the fleer's, with 16 fractional bits.
    pub rate: u64,
    /// The cost of its walk to a cell.
    pub walk: F,
}

pub(super) struct Dodge {
    /// Empty if it is best to stay.
    pub path: Vec<Leg>,
    pub expansions: usize,
}

impl<F: Fn(Cell) -> u64> Hunter<F> {
    /// Where a hunter at `from` is after closing in on `prey` for one of the fleer's steps.
    fn close_in(&self, moves: Moves, from: [i64; 2], prey: Cell) -> [i64; 2] {
        let ([dx, dy], rate) = (offset(from, prey), self.rate as i64);
        let share = |part: i64| match moves {
            Moves::Eight => part.clamp(-rate, rate),
            Moves::Four => part * rate / (dx.abs() + dy.abs()).max(rate),
        };
        [from[0] + share(dx), from[1] + share(dy)]
    }

    /// The picture of the hunter goes through walls, but none can be nearer than its walk allows.
    fn gap(&self, moves: Moves, hunter: [i64; 2], prey: Cell, steps: i64) -> i64 {
        let ([dx, dy], walk) = (offset(hunter, prey).map(i64::abs), (self.walk)(prey));
        let (straight, walk) = match moves {
            Moves::Eight => (dx.max(dy), walk * ONE / SQRT_2),
            Moves::Four => (dx + dy, walk),
        };
        straight.max(walk as i64 - steps * self.rate as i64)
    }
}

fn offset(from: [i64; 2], to: Cell) -> [i64; 2] {
    [(i64::from(to.x) << 16) - from[0], (i64::from(to.y) << 16) - from[1]]
}

/// The best few steps for a fleer at `from`. They never lead into the hunter's reach, and from
/// within it never over the hunter.
pub(super) fn dodge(
    view: &mut View<'_>,
    from: Cell,
    threat: &Hunter<impl Fn(Cell) -> u64>,
) -> Dodge {
    let (moves, hunter) = (view.outlook.level.moves, offset([0; 2], threat.at));
    let gap = threat.gap(moves, hunter, from, 0);
    let mut stops = vec![Stop { at: from, parent: 0, steps: 0, hunter, gap, least: gap }];
    let mut places = Lookup::from_iter([(from.key(), 0)]);
    let (mut parent, is_caught) = (0, gap <= ONE as i64);
    while let Some(&last) = stops.get(parent).filter(|stop| stop.steps < HORIZON) {
        let open = view.steps(last.at);
        for dir in moves.dirs().iter().filter(|dir| open[dir.index()].is_some()) {
            let (at, steps) = (last.at.step(*dir), last.steps + 1);
            let hunter = threat.close_in(moves, last.hunter, at);
            let gap = threat.gap(moves, hunter, at, steps);
            let stop = Stop { at, parent, steps, hunter, gap, least: last.least.min(gap) };
            let is_barred = if is_caught { at == threat.at } else { gap < REACH.min(last.gap) };
            if is_barred {
                continue;
            }
            let place = *places.entry(at.key()).or_insert(stops.len());
            match stops.get_mut(place) {
                None => stops.push(stop),
                Some(old) if old.steps == steps && (old.least, old.gap) < (stop.least, gap) => {
                    *old = stop
                }
                Some(_) => {}
            }
        }
        parent += 1;
    }
    let worth = |&place: &usize| {
        let Stop { steps, gap, least, .. } = stops[place];
        let at_last = gap - (HORIZON - steps) * threat.rate as i64;
        (least.min(at_last), at_last)
    };
    let best = (0..stops.len()).rev().max_by_key(worth).unwrap_or(0);
    let back = std::iter::successors(Some(best), |&place| Some(stops[place].parent));
    let cells: Vec<Cell> = back.take_while(|&place| place != 0).map(|it| stops[it].at).collect();
    let mut path = Vec::new();
    cells.iter().rev().for_each(|&cell| legs::extend(&mut path, from, cell));
    Dodge { path, expansions: parent }
}
