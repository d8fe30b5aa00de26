//! Pulls a body's path taut.
//!
//! Each corner is dropped if its neighbours see each other, or else gives way to the points round
//! whatever stands between them. Those lie on a polygon of twelve sides about each corner of a wall,
//! so a body turns by about 30° at a time. Over uneven prices a corner may also slide, or be cut off.
//! A change is made only if it can be walked and lowers the cost, so no path gets dearer or unsound.

use super::sweep::{Hit, Passage};
use super::{Care, Part, Sweep};
use crate::base::cost::ONE;
use crate::base::flat::{Flat, UNIT};
use crate::ground::grid::terrain::{Cell, Dir, Rect};

/// How far a path keeps from the corner of a tile that is only too dear.
const MARGIN: i32 = UNIT / 64;
/// The least gains for which a path goes round something, and for which a corner is moved freely.
const GAINS: [u64; 2] = [ONE / 1024, ONE / 64];
/// How far a corner is moved freely.
const CUTS: [i64; 2] = [2 * UNIT as i64, UNIT as i64 / 2];
/// The most walks that are tried for one way round.
const TRIES: usize = 128;
/// The most changes that are made, for each corner that a path had.
const CHANGES: usize = 48;

/// A corner, with the walk that leads to it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub at: Flat,
    /// The corner of a tile that it goes round.
    pivot: Option<Flat>,
    passage: Passage,
}

#[derive(Default)]
pub(super) struct Tightener {
    taut: Vec<Node>,
    /// What is still to be pulled taut. While that goes on, it is listed last first.
    slack: Vec<Node>,
    /// What takes the place of a corner and the next.
    chain: Vec<Node>,
    /// About how many cells it has looked at.
    pub work: u64,
}

impl Tightener {
    /// Adds a walk to the path.
    pub fn push(&mut self, at: Flat, passage: Passage) {
        self.slack.push(Node { at, pivot: None, passage });
    }

    /// Gives the corners of the path so far, which leads from `start`, pulled taut. It begins anew.
    pub fn finish(&mut self, sweep: Sweep<'_, '_>, start: Flat) -> impl Iterator<Item = Flat> {
        self.taut.clear();
        while self.thin_out(sweep, start) {}
        self.slack.reverse();
        let mut changes = CHANGES * self.slack.len();
        while let Some(next) = self.slack.pop() {
            let before = self.taut.len().checked_sub(2).map_or(start, |nth| self.taut[nth].at);
            self.chain.clear();
            match self.taut.last().copied() {
                Some(corner) if changes > 0 && self.improve(sweep, before, corner, next) => {
                    changes -= 1;
                    self.taut.pop();
                    self.slack.extend(self.chain.drain(..).rev());
                }
                _ => self.taut.push(next),
            }
        }
        self.taut.iter().map(|node| node.at)
    }

    #[inline]
    fn line(
        &mut self,
        sweep: Sweep<'_, '_>,
        from: Flat,
        to: Flat,
        care: Care,
    ) -> Result<Passage, Hit> {
        let walk = sweep.line(from, to, care);
        let way = walk.map_or_else(|hit| hit.part.min, |_| to) - from;
        self.work += 8 + (way.x.abs() + way.y.abs()) as u64 / UNIT as u64;
        walk
    }

    /// Drops every other corner that is not needed, and returns whether that was many. To drop them
    /// one by one would look along an ever longer line for each.
    fn thin_out(&mut self, sweep: Sweep<'_, '_>, mut from: Flat) -> bool {
        let (count, mut kept, mut nth) = (self.slack.len(), 0, 0);
        while nth < count {
            let mut node = self.slack[nth];
            if let Some(&next) = self.slack.get(nth + 1)
                && let Ok(passage) = self.line(sweep, from, next.at, Care::Plan)
                && will_do_for(passage, node, next)
            {
                (node, nth) = (Node { passage, ..next }, nth + 1);
            }
            (self.slack[kept], from) = (node, node.at);
            (kept, nth) = (kept + 1, nth + 1);
        }
        self.slack.truncate(kept);
        kept > 2 && 4 * kept <= 3 * count
    }

    /// Fills the chain with a better way from `from` to `next` than by `corner`, if it finds one.
    fn improve(&mut self, sweep: Sweep<'_, '_>, from: Flat, corner: Node, next: Node) -> bool {
        let (inward, onward) = (corner.at - from, next.at - corner.at);
        let turn = inward.cross(onward).signum();
        let holds = |pivot: Flat| {
            turn != 0
                && [inward, onward].iter().all(|it| it.cross(pivot - corner.at).signum() == turn)
        };
        if corner.pivot.is_some_and(holds) {
            return false;
        }
        let direct = self.line(sweep, from, next.at, Care::Plan);
        if let Some(passage) = direct.ok().filter(|&it| will_do_for(it, corner, next)) {
            self.chain.push(Node { passage, ..next });
            return true;
        }
        turn != 0
            && (self.wrap(sweep, from, corner, next, direct.err())
                || self.cut(sweep, from, corner, next))
    }

    /// Goes round all that is in the way of the straight line, on the side of `corner`.
    fn wrap(
        &mut self,
        sweep: Sweep<'_, '_>,
        mut from: Flat,
        corner: Node,
        next: Node,
        mut hit: Option<Hit>,
    ) -> bool {
        let (old, side) =
            ([corner.passage, next.passage], (next.at - from).cross(corner.at - from).signum());
        let gates = !(old[0].has_gates || old[1].has_gates);
        let care = Care::Shun { gates, above: old[0].dearest.max(old[1].dearest) };
        let mut left = (old[0].cost + old[1].cost).saturating_sub(GAINS[0]);
        let (mut aim, lowest) = (next, sweep.outlook.lowest_price());
        for _ in 0..TRIES {
            match hit.take().map_or_else(|| self.line(sweep, from, aim.at, care), Err) {
                Ok(passage) if passage.cost >= left => break,
                Ok(passage) => {
                    self.chain.push(Node { passage, ..aim });
                    if aim.at == next.at {
                        return true;
                    }
                    (from, aim, left) = (aim.at, next, left - passage.cost);
                }
                Err(hit) => {
                    let bearing = Bearing { from, side };
                    let Some((at, pivot)) = bearing.beyond(sweep, hit, aim.at, care) else { break };
                    if (((at - from).length() + (next.at - at).length()) * lowest) >> 16 >= left {
                        break;
                    }
                    (aim.at, aim.pivot) = (at, Some(pivot));
                }
            }
        }
        false
    }

    /// Slides a corner along one of its legs, or cuts it off.
    fn cut(&mut self, sweep: Sweep<'_, '_>, from: Flat, corner: Node, next: Node) -> bool {
        let enough = (corner.passage.cost + next.passage.cost).saturating_sub(GAINS[1]);
        for length in CUTS {
            let [back, on] = [from, next.at].map(|end| {
                ((end - corner.at).span() > length)
                    .then(|| corner.at.pushed(end - corner.at, length))
            });
            let both = back.zip(on).map(|(back, on)| (back, Some(on)));
            for (first, second) in [back, on].into_iter().flatten().map(|it| (it, None)).chain(both)
            {
                self.chain.clear();
                let (mut at, mut cost) = (from, 0);
                let is_better = [first].into_iter().chain(second).chain([next.at]).all(|to| {
                    let Ok(passage) = self.line(sweep, at, to, Care::Plan) else { return false };
                    let pivot = next.pivot.filter(|_| to == next.at);
                    self.chain.push(Node { at: to, pivot, passage });
                    (at, cost) = (to, cost + passage.cost);
                    cost < enough
                });
                if is_better {
                    return true;
                }
            }
        }
        false
    }
}

/// Whether one walk is as good as those to two corners. It opens no door that they leave alone.
fn will_do_for(
    passage: Passage,
    Node { passage: a, .. }: Node,
    Node { passage: b, .. }: Node,
) -> bool {
    let (old, rounding) = (a.cost + b.cost, 4 * u64::from(passage.dearest.0).div_ceil(ONE));
    passage.cost <= old + rounding && (!passage.has_gates || a.has_gates || b.has_gates)
}

/// Orders points by how far to one side of a walk from `from` they lie.
#[derive(Clone, Copy)]
struct Bearing {
    from: Flat,
    side: i64,
}

impl Bearing {
    /// Whether `point` lies further round than `other`, or behind it.
    #[inline]
    fn exceeds(self, point: Flat, other: Flat) -> bool {
        let (way, own) = (other - self.from, point - self.from);
        let turn = self.side * way.cross(own);
        way.dot(own) > 0 && (turn > 0 || (turn == 0 && own.dot(own) > way.dot(way)))
    }

    /// The point to make for to pass what a walk to `aim` has hit, with the corner that it goes round.
    fn beyond(self, sweep: Sweep<'_, '_>, hit: Hit, aim: Flat, care: Care) -> Option<(Flat, Flat)> {
        let radius = sweep.radius();
        // The tangents of 15° and 45°, rounded up.
        let [near, slant] =
            [17_561, 47_976].map(|part| ((i64::from(radius) * part) >> 16) as i32 + 1);
        let round = [(radius, near), (slant, slant), (near, radius)];
        let offsets = if hit.is_dear { &[(MARGIN, MARGIN)][..] } else { &round };
        let outermost = |part: Part| {
            let mut best = None::<(Flat, Flat)>;
            for (corner, (x, y)) in
                part.corners().into_iter().zip([(-1, -1), (1, -1), (-1, 1), (1, 1)])
            {
                for point in
                    offsets.iter().map(|it| Flat::new(corner.x + x * it.0, corner.y + y * it.1))
                {
                    if self.exceeds(point, best.map_or(aim, |it| it.0)) {
                        best = Some((point, corner));
                    }
                }
            }
            best
        };
        let (mut point, _) = outermost(hit.part)?;
        let (mut cell, start) = (Cell::under(hit.part.min), Cell::under(hit.part.min));
        let is_in_way = |cell| match care {
            Care::Shun { above, .. } if hit.is_dear => sweep.is_dearer(cell, above),
            _ => hit.gate.is_none() && sweep.is_wall(cell),
        };
        // It follows a wall outwards, which is quicker than to run into each tile of it.
        let is_tile = hit.part == Part::of(Rect::at(start));
        for _ in 0..if is_tile { 4 * TRIES } else { 0 } {
            let moved = |dir: Dir| Flat::new(point.x + dir.dx() * UNIT, point.y + dir.dy() * UNIT);
            let leads_on =
                |&dir: &Dir| self.exceeds(moved(dir), point) && is_in_way(cell.step(dir));
            let dirs = if hit.is_dear { &Dir::STRAIGHT[..] } else { &Dir::ALL };
            let Some(dir) = dirs.iter().copied().find(leads_on) else { break };
            (point, cell) = (moved(dir), cell.step(dir));
        }
        outermost(if cell == start { hit.part } else { Part::of(Rect::at(cell)) })
    }
}
