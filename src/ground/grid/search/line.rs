//! Straight lines: the quick way out for a goal in plain view, and the check that no path is
//! dearer than a clear line to its goal.

use super::{Leg, View};
use crate::ground::grid::graph::grid::{BORDER, DOOR, FENCED, OPEN};
use crate::ground::grid::terrain::{Cell, Dir};
use crate::rules::Moves;
use crate::search::legs;

const NO_WAY: u64 = u64::MAX;

/// The directions along the longer axis from `from` to `to`, and along the other.
fn axes(from: Cell, to: Cell) -> (Dir, Dir) {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let (across, down) = (Dir::of(dx | 1, 0), Dir::of(0, dy | 1));
    if dx.abs() >= dy.abs() { (across, down) } else { (down, across) }
}

fn between(a: Dir, b: Dir) -> Dir {
    Dir::of(a.dx() + b.dx(), a.dy() + b.dy())
}

/// The two runs, in either order, that make a shortest way over open floor. One may be empty.
#[inline]
pub(crate) fn two_runs(moves: Moves, from: Cell, to: Cell) -> [(Dir, i32); 2] {
    let ((major, minor), (long, short)) = (axes(from, to), from.gaps(to));
    let (long, short) = (long as i32, short as i32);
    match moves {
        Moves::Four => [(major, long), (minor, short)],
        Moves::Eight => [(between(major, minor), short), (major, long - short)],
    }
}

/// Fills `path` with a way of at most two runs, if there is one that costs `bound`, the least
/// that any can.
#[inline]
pub(crate) fn direct(
    view: &mut View<'_>,
    from: Cell,
    to: Cell,
    bound: u64,
    path: &mut Vec<Leg>,
) -> bool {
    let runs = two_runs(view.outlook.level.moves, from, to);
    [[runs[0], runs[1]], [runs[1], runs[0]]].into_iter().any(|[(first, len), (second, rest)]| {
        let corner = from.run(first, len);
        let cost = view
            .run(from, first, len)
            .and_then(|cost| Some(cost + view.run(corner, second, rest)?));
        let best = cost.is_some_and(|cost| cost <= bound);
        if best {
            path.extend((len > 0 && rest > 0).then_some(Leg::walk(corner)));
            path.push(Leg::walk(to));
        }
        best
    })
}

/// Finds the cheapest way that keeps within one cell of a straight line. That takes in every way
/// of drawing the line on the grid.
#[derive(Default)]
pub(crate) struct Band {
    /// For each step along the longer axis, the last move into each of the three cells there.
    moves: Vec<[Dir; 3]>,
    cells: Vec<Cell>,
}

impl Band {
    /// Replaces `path`, if the line is clear and the way along it costs less than `bound`. Returns
    /// the lower of the two.
    pub fn improve(
        &mut self,
        view: &mut View<'_>,
        from: Cell,
        to: Cell,
        bound: u64,
        path: &mut Vec<Leg>,
    ) -> u64 {
        let ((major, minor), (long, short)) = (axes(from, to), from.gaps(to));
        let (long, short, grid) = (long as i32, short as i32, &view.outlook.graph.grid);
        let cell = |along: i32, aside: i32| from.run(major, along).run(minor, aside);
        let (mut aside, mut error) = (0, long);
        let clear = (1..long).all(|along| {
            error += 2 * short;
            if error >= 2 * long {
                (aside, error) = (aside + 1, error - 2 * long);
            }
            grid.is_open(cell(along, aside)) || (error == 0 && grid.is_open(cell(along, aside - 1)))
        });
        if !clear {
            return bound;
        }
        let lowest = |along: i32| (2 * along * short + long) / (2 * long) - 1;
        let (rules, rate) = (view.outlook.level.moves, view.outlook.walking_rate());
        let slanted = between(major, minor);
        let mut costs = [NO_WAY; 3];
        self.moves.clear();
        for along in 0..=long {
            let (before, mut moves) = (std::mem::replace(&mut costs, [NO_WAY; 3]), [major; 3]);
            let (first, rise) = (lowest(along), lowest(along) - lowest(along - 1));
            for lane in (0..3).filter(|lane| (0..=short).contains(&(first + lane))) {
                let here = cell(along, first + lane);
                let at = |costs: &[u64; 3], lane: i32| *costs.get(lane as usize).unwrap_or(&NO_WAY);
                let diagonal = if rules == Moves::Eight { lane + rise - 1 } else { -1 };
                let ways = [
                    (major, at(&before, lane + rise)),
                    (minor, at(&costs, lane - 1)),
                    (slanted, at(&before, diagonal)),
                ];
                let limit = bound.saturating_sub((rules.distance(here, to) * rate) >> 16);
                let (cost, dir) =
                    if here == from { (0, major) } else { cheapest(view, here, ways) };
                costs[lane as usize] = if cost < limit { cost } else { NO_WAY };
                moves[lane as usize] = dir;
            }
            if costs == [NO_WAY; 3] {
                return bound;
            }
            self.moves.push(moves);
        }
        if costs[1] != NO_WAY {
            let back = |&at: &Cell| {
                let offset = |dir: Dir| (at.x - from.x) * dir.dx() + (at.y - from.y) * dir.dy();
                let lane = (offset(minor) - lowest(offset(major))) as usize;
                Some(at.step(self.moves[offset(major) as usize][lane].opposite()))
                    .filter(|&it| it != from)
            };
            self.cells.clear();
            self.cells.extend(std::iter::successors(Some(to), back));
            path.clear();
            self.cells.iter().rev().for_each(|&cell| legs::extend(path, from, cell));
        }
        costs[1].min(bound)
    }
}

/// The cheapest of three ways into `here`: two straight ones and the diagonal between them, each
/// with the cost at its start.
#[inline(always)]
fn cheapest(view: &mut View<'_>, here: Cell, ways: [(Dir, u64); 3]) -> (u64, Dir) {
    let grid = &view.outlook.graph.grid;
    let behind = |nth: usize| grid.flags(here.step(ways[nth].0.opposite()));
    let (a, b, c) = (behind(0), behind(1), behind(2));
    let flags = grid.flags(here);
    let is_simple = flags & a & b & c & OPEN != 0
        && (flags | a | b | c) & (DOOR | BORDER | FENCED) == 0
        && !view.personal;
    let mut best = (NO_WAY, ways[0].0);
    for (dir, cost) in ways {
        let step = match is_simple {
            true => grid.price(here).step(dir.is_diagonal()),
            false if cost == NO_WAY => continue,
            false => view.step(here.step(dir.opposite()), dir).unwrap_or(NO_WAY),
        };
        let cost = cost.saturating_add(step);
        best = if cost < best.0 { (cost, dir) } else { best };
    }
    best
}
