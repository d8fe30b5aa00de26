//! Waypoints for characters that move freely: the path pulled straight at any angle.

use super::{Leg, View};
use crate::ground::grid::terrain::{Cell, Dir};
use crate::rules::Moves;
use crate::search::legs;

/// Fills `points` with the start and the corners of a line of straight stretches that follows the
/// path. No stretch touches a wall or a shut gate, or costs more than the part that it replaces.
pub(crate) fn any_angle(view: &mut View<'_>, start: Cell, path: &[Leg], points: &mut Vec<Cell>) {
    points.push(start);
    // The last point, the farthest cell since that can be reached straight, and the path's cost.
    let (mut anchor, mut reach, mut cost) = (start, start, 0);
    for (from, leg) in legs::spans(start, path) {
        let dir = Dir::between(from, leg.to);
        for nth in 0..if leg.link().is_some() { 0 } else { leg.moves(from) as i32 } {
            let (at, next) = (from.run(dir, nth), from.run(dir, nth + 1));
            let step = view.step(at, dir).unwrap_or(0);
            let straight_on = anchor == at || (nth > 0 && is_along(anchor, at, dir));
            if !straight_on && line_cost(view, anchor, next).is_none_or(|line| line > cost + step) {
                points.push(reach);
                (anchor, cost) = (reach, 0);
            }
            (reach, cost) = (next, cost + step);
        }
        if leg.is_pinned() {
            points.extend((leg.link().is_some() && anchor != from).then_some(from));
            points.push(leg.to);
            view.view_memory.key_state.found.extend(view.outlook.level.keys_at(leg.to));
            (anchor, reach, cost) = (leg.to, leg.to, 0);
        }
    }
    points.extend((reach != anchor).then_some(reach));
}

fn is_along(anchor: Cell, at: Cell, dir: Dir) -> bool {
    anchor.run(dir, anchor.gaps(at).0 as i32) == at
}

/// At least the cost of the straight line between two cells' centres: its length at the highest
/// price of any cell that it touches, plus tolls.
fn line_cost(view: &mut View<'_>, from: Cell, to: Cell) -> Option<u64> {
    let (dearest, tolls) = follow_line(view, from, to)?;
    let length = (from.square_distance(to) << 32).isqrt().min(Moves::Eight.distance(from, to));
    Some(((length * dearest) >> 16) + tolls)
}

/// What the gates cost on the straight line between two cells' centres, if that can be walked.
pub(crate) fn line_tolls(view: &mut View<'_>, from: Cell, to: Cell) -> Option<u64> {
    follow_line(view, from, to).map(|(_, tolls)| tolls)
}

/// The highest price on a line, and its tolls. A line that would have to squeeze has none.
fn follow_line(view: &mut View<'_>, from: Cell, to: Cell) -> Option<(u64, u64)> {
    let (across, down) = (Dir::of(to.x - from.x, 0), Dir::of(0, to.y - from.y));
    let (dx, dy) = (i64::from(from.x.abs_diff(to.x)), i64::from(from.y.abs_diff(to.y)));
    let (mut at, mut lead, mut dearest, mut tolls) = (from, dx - dy, 0, 0);
    while at != to {
        // Positive if the line meets the next column before the next row, and 0 at a corner.
        let dir = match lead.signum() {
            1 => across,
            -1 => down,
            _ => Dir::of(across.dx(), down.dy()),
        };
        lead += 2 * (dx * i64::from(dir.dy().abs()) - dy * i64::from(dir.dx().abs()));
        let step = view.clear_step(at, dir).ok()?;
        at = at.step(dir);
        let price = view.price(at);
        dearest = dearest.max(u64::from(price.0));
        tolls += step - price.step(dir.is_diagonal());
    }
    Some((dearest, tolls))
}
