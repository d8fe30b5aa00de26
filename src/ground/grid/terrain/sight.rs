//! Lines of sight, in integers.
//!
//! Sight is symmetric: where a line passes exactly between two tiles, or through a corner, either
//! side will do, so the answer is the same from both ends.

use super::{Cell, Dir, OPAQUE, Rect, Side, Terrain};
use bitvec::vec::BitVec;

/// Whether no `opaque` cell lies strictly between `a` and `b`, and the line between their centres
/// crosses no `screened` side. A slanted step of the line needs one clear way round it, so sight does
/// not slip between two things that touch at a corner. `screened` is `None` where no side can be,
/// which spares the line those tests.
#[inline]
pub(crate) fn visible(
    a: Cell,
    b: Cell,
    opaque: impl Fn(Cell) -> bool,
    screened: Option<impl Fn(Side) -> bool>,
) -> bool {
    match screened {
        None => is_clear(a, b, opaque, |_| false),
        Some(screened) => is_clear(a, b, opaque, screened),
    }
}

/// Whether neither way round a slanted step is clear.
#[inline(always)]
fn is_pinched(
    from: Cell,
    to: Cell,
    opaque: impl Fn(Cell) -> bool,
    screened: impl Fn(Side) -> bool,
) -> bool {
    let is_shut = |corner: Cell| opaque(corner) || is_screened([from, corner, to], &screened);
    is_shut(Cell::new(to.x, from.y)) && is_shut(Cell::new(from.x, to.y))
}

/// Whether one way round a slanted step crosses a `screened` side.
#[inline(always)]
fn is_screened([from, corner, to]: [Cell; 3], screened: impl Fn(Side) -> bool) -> bool {
    screened(Side::between(from, corner)) || screened(Side::between(corner, to))
}

#[inline]
fn is_clear(
    a: Cell,
    b: Cell,
    opaque: impl Fn(Cell) -> bool,
    screened: impl Fn(Side) -> bool,
) -> bool {
    let (dx, dy) = (b.x - a.x, b.y - a.y);
    let (long, short) = a.gaps(b);
    let (long, short) = (long as i32, short as i32);
    let (straight, diagonal) = match dx.abs() >= dy.abs() {
        true => ((dx.signum(), 0), (dx.signum(), dy.signum())),
        false => ((0, dy.signum()), (dx.signum(), dy.signum())),
    };
    // Where the line passes exactly between two tiles, it is tried on each side in turn.
    'sides: for bias in 0..2 {
        let (mut at, mut error, mut has_tied) = (a, long - bias, false);
        for step in 1..long + 1 {
            error += 2 * short;
            has_tied |= error == 2 * long;
            let (from, slants) = (at, error >= 2 * long);
            let (dx, dy) = if slants { diagonal } else { straight };
            (at, error) = (Cell::new(at.x + dx, at.y + dy), error - i32::from(slants) * 2 * long);
            if (step < long && opaque(at))
                || (slants && is_pinched(from, at, &opaque, &screened))
                || (!slants && screened(Side::between(from, at)))
            {
                if has_tied { continue 'sides } else { return false }
            }
            let corner = match error < short {
                true => Cell::new(from.x + straight.0, from.y + straight.1),
                false => Cell::new(at.x - straight.0, at.y - straight.1),
            };
            if slants && is_screened([from, corner, at], &screened) {
                if has_tied || error == short { continue 'sides } else { return false }
            }
        }
        return true;
    }
    false
}

impl Terrain {
    /// Whether the terrain alone lets `a` and `b` see each other.
    #[inline]
    pub(crate) fn is_in_sight(&self, a: Cell, b: Cell) -> bool {
        let screened = (self.fence_count() > 0).then_some(|side| self.screens(side));
        visible(a, b, |cell| self.blocks_sight(cell), screened)
    }

    /// What [`visible`] says where no side is screened, for the lines that leave no doubt.
    /// `screened` has a bit for each further opaque tile, by its index.
    #[inline(never)]
    pub(crate) fn glance(&self, a: Cell, b: Cell, screened: &[u64]) -> Option<bool> {
        if !(self.bounds.holds(a) && self.bounds.holds(b)) {
            return None;
        }
        let (dx, dy, (long, short)) = (b.x - a.x, b.y - a.y, a.gaps(b));
        let along = [dx.signum() as isize, dy.signum() as isize * self.bounds.width() as isize];
        let [ahead, aside] = if dx.abs() >= dy.abs() { along } else { [along[1], along[0]] };
        // With 32 fractional bits and rounded up, so that only a tie leaves next to no fraction.
        let slope = (u64::from(short) << 32).div_ceil(long.max(1).into());
        let (start, flags) = (self.bounds.index(a) as isize, &self.flags[..]);
        let is_tie = |across: u64| (across as u32) < long;
        // Most lines end at a wall, and need nothing else.
        let (mut along, mut across) = (start, 1_u64 << 31);
        for _ in 1..long {
            (along, across) = (along + ahead, across + slope);
            let index = along + (across >> 32) as isize * aside;
            if flags[index as usize] & OPAQUE != 0 && !is_tie(across) {
                return Some(false);
            }
        }
        let is_opaque = |index: isize| {
            let (index, word) = (index as usize, screened.get(index as usize / 64));
            (flags[index] & OPAQUE != 0) | (word.unwrap_or(&0) >> (index % 64) & 1 != 0)
        };
        // Of a straight step, the first corner is its end and the second its start.
        let is_pinched = |from: isize, to: isize| is_opaque(from + ahead) && is_opaque(to - ahead);
        let (mut from, mut along, mut across) = (start, start, 1_u64 << 31);
        for _ in 1..long {
            (along, across) = (along + ahead, across + slope);
            let index = along + (across >> 32) as isize * aside;
            if is_opaque(index) {
                return (!is_tie(across)).then_some(false);
            } else if is_pinched(std::mem::replace(&mut from, index), index) {
                return None;
            }
        }
        (long == 0 || !is_pinched(from, self.bounds.index(b) as isize)).then_some(true)
    }
}

/// A slope within one eighth of the circle: so far aside for so far ahead.
#[derive(Clone, Copy)]
struct Slope(i64, i64);

impl Slope {
    #[inline]
    fn is_below(self, other: Self) -> bool {
        self.0 * other.1 < other.0 * self.1
    }

    #[inline]
    fn max(self, other: Self) -> Self {
        if self.is_below(other) { other } else { self }
    }

    #[inline]
    fn min(self, other: Self) -> Self {
        if other.is_below(self) { other } else { self }
    }
}

/// All the cells that are [`visible`] from one, found by casting shadows. That takes time in
/// proportion to what is seen, where a line to each cell would take its length again.
#[derive(Default)]
pub(crate) struct FieldOfView {
    rect: Rect,
    seen: BitVec,
    /// The ranges of slopes that reach one column, and those that go on to the next.
    beams: [Vec<(Slope, Slope)>; 2],
}

impl FieldOfView {
    /// Looks from `from` over `rect`, which holds it.
    pub fn cast(
        &mut self,
        from: Cell,
        rect: Rect,
        opaque: impl Fn(Cell) -> bool,
        screened: Option<impl Fn(Side) -> bool>,
    ) {
        match screened {
            None => self.cast_past(from, rect, opaque, |_| false),
            Some(screened) => self.cast_past(from, rect, opaque, screened),
        }
    }

    fn cast_past(
        &mut self,
        from: Cell,
        rect: Rect,
        opaque: impl Fn(Cell) -> bool,
        screened: impl Fn(Side) -> bool,
    ) {
        self.rect = rect;
        self.seen.clear();
        self.seen.resize(self.index(rect.max) + 1, false);
        self.mark(from);
        for ahead in Dir::STRAIGHT {
            for aside in [ahead.turned(2), ahead.turned(-2)] {
                let cell = |column, row| from.run(ahead, column).run(aside, row);
                self.cast_eighth(cell, &opaque, &screened, Slope::is_below);
                self.cast_eighth(cell, &opaque, &screened, |a, b| !b.is_below(a));
            }
        }
    }

    #[inline]
    pub fn holds(&self, cell: Cell) -> bool {
        self.rect.contains(cell) && self.seen[self.index(cell)]
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        let Rect { min, max } = self.rect;
        (cell.y - min.y) as usize * (max.x - min.x + 1) as usize + (cell.x - min.x) as usize
    }

    fn mark(&mut self, cell: Cell) {
        let index = self.index(cell);
        self.seen.set(index, true);
    }

    /// `before` says on which side a line passes that runs exactly between two cells.
    fn cast_eighth(
        &mut self,
        cell: impl Fn(i32, i32) -> Cell,
        opaque: impl Fn(Cell) -> bool,
        screened: impl Fn(Side) -> bool,
        before: impl Fn(Slope, Slope) -> bool,
    ) {
        let [mut beams, mut onward] = std::mem::take(&mut self.beams);
        beams.push((Slope(-1, 2), Slope(3, 2)));
        for column in 1.. {
            let length = i64::from(column);
            let row_of =
                |it: Slope| (2 * it.0 * length + it.1).div_euclid(2 * it.1).clamp(0, length);
            for (low, high) in beams.drain(..) {
                for row in row_of(low) as i32..=row_of(high) as i32 {
                    let (here, edge) = (cell(column, row), 2 * i64::from(row) - 1);
                    if !self.rect.contains(here) {
                        break;
                    }
                    // From low to high, slopes come in by `below`, by `behind`, and straight.
                    let (below, behind) = (cell(column, row - 1), cell(column - 1, row));
                    let [corner, straight] = [1, 2].map(|less| Slope(edge, 2 * length - less));
                    let slantwise = cell(column - 1, row - 1);
                    let low = low.max(match row {
                        1.. if is_pinched(slantwise, here, &opaque, &screened) => straight,
                        1.. if is_screened([slantwise, below, here], &screened) => corner,
                        _ => Slope(edge, 2 * length),
                    });
                    let high = high.min(Slope(edge + 2, 2 * length));
                    let (high, more) = match row {
                        _ if screened(Side::between(behind, here)) => (high.min(corner), None),
                        1.. if screened(Side::between(slantwise, behind)) => {
                            (high.min(corner), Some((low.max(straight), high)))
                        }
                        _ => (high, None),
                    };
                    let centre = Slope(row.into(), length);
                    let mut shine = |(low, high): (Slope, Slope)| {
                        if !before(centre, low) && before(centre, high) {
                            self.mark(here);
                        }
                        if low.is_below(high) && !opaque(here) {
                            match onward.last_mut() {
                                Some(last) if !last.1.is_below(low) => last.1 = high,
                                _ => onward.push((low, high)),
                            }
                        }
                    };
                    shine((low, high));
                    more.into_iter().for_each(shine);
                }
            }
            if onward.is_empty() {
                break;
            }
            std::mem::swap(&mut beams, &mut onward);
        }
        self.beams = [beams, onward];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glance_is_right_where_it_is_sure() {
        let is_lucky = |index: u64, odds| crate::base::rng::mix(index).is_multiple_of(odds);
        let walls: Vec<u8> = (0..400).map(|it| is_lucky(it, 9).into()).collect();
        let (terrain, mut sure) = (Terrain::from_walls(20, 20, &walls).unwrap(), [0; 2]);
        let screened = [0x0100_2000_0400_8001_u64; 6];
        let is_screened = |index: usize| index < 384 && screened[0] >> (index % 64) & 1 != 0;
        let opaque = |it| terrain.blocks_sight(it) || is_screened(terrain.bounds.index(it));
        for a in terrain.bounds.rect().cells() {
            for b in terrain.bounds.rect().cells() {
                let Some(sees) = terrain.glance(a, b, &screened) else { continue };
                assert_eq!(sees, visible(a, b, opaque, None::<fn(Side) -> bool>), "{a:?} to {b:?}");
                sure[usize::from(sees)] += 1;
            }
        }
        assert!(sure[0] > 10_000 && sure[1] > 10_000);
    }

    #[test]
    fn a_field_of_view_holds_just_the_visible_cells() {
        let (rect, mut field) = (Rect::square(Cell::new(2, 1), 25), FieldOfView::default());
        for seed in 0..400 {
            let luck = |cell: Cell| crate::base::rng::mix(seed << 32 | u64::from(cell.key()));
            let opaque = |cell| luck(cell).is_multiple_of(3 + seed % 20);
            let from = rect.cells().max_by_key(|&cell| luck(cell)).unwrap();
            let fenced = |side: Side| {
                (luck(side.near) >> (20 + 20 * u8::from(side.southward)))
                    .is_multiple_of(2 + seed % 11)
            };
            let screened = (seed % 3 > 0).then_some(fenced);
            field.cast(from, rect, opaque, screened);
            for cell in rect.cells() {
                assert_eq!(
                    field.holds(cell),
                    visible(cell, from, opaque, screened),
                    "{seed}: {cell:?}"
                );
            }
        }
    }
}
