//! Lines of sight and cones of view, in integers.
//!
//! Sight is symmetric: where a line passes exactly between two tiles, either side will do, so the
//! answer is the same from both ends.

use super::{Cell, Dir, Rect};
use crate::base::codec::persist;
use crate::base::cost::{ONE, fixed};
use crate::base::error::{Result, ensure};
use bitvec::vec::BitVec;

/// Whether no `opaque` cell lies strictly between `a` and `b`. Sight does not slip diagonally
/// between two opaque cells that touch at a corner.
pub(crate) fn visible(a: Cell, b: Cell, opaque: impl Fn(Cell) -> bool) -> bool {
    let (dx, dy) = (b.x - a.x, b.y - a.y);
    let (long, short) = a.gaps(b);
    let (long, short) = (long as i32, short as i32);
    let (straight, diagonal) = match dx.abs() >= dy.abs() {
        true => ((dx.signum(), 0), (dx.signum(), dy.signum())),
        false => ((0, dy.signum()), (dx.signum(), dy.signum())),
    };
    let clear = |bias: i32| {
        let (mut at, mut error) = (a, long - bias);
        (1..=long).all(|step| {
            error += 2 * short;
            let from = at;
            if error >= 2 * long {
                error -= 2 * long;
                at = Cell::new(at.x + diagonal.0, at.y + diagonal.1);
                if opaque(Cell::new(at.x, from.y)) && opaque(Cell::new(from.x, at.y)) {
                    return false;
                }
            } else {
                at = Cell::new(at.x + straight.0, at.y + straight.1);
            }
            step == long || !opaque(at)
        })
    };
    // Only a line of even length can pass exactly between two tiles.
    clear(0) || (long % 2 == 0 && clear(1))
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
    pub fn cast(&mut self, from: Cell, rect: Rect, opaque: impl Fn(Cell) -> bool) {
        self.rect = rect;
        self.seen.clear();
        self.seen.resize(self.index(rect.max) + 1, false);
        self.mark(from);
        for ahead in Dir::STRAIGHT {
            for aside in [ahead.turned(2), ahead.turned(-2)] {
                let cell = |column, row| from.run(ahead, column).run(aside, row);
                self.cast_eighth(cell, &opaque, Slope::is_below);
                self.cast_eighth(cell, &opaque, |a, b| !b.is_below(a));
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
                    let sealed =
                        row > 0 && opaque(cell(column, row - 1)) && opaque(cell(column - 1, row));
                    let low = low.max(Slope(edge, 2 * (length - i64::from(sealed))));
                    let high = high.min(Slope(edge + 2, 2 * length));
                    let centre = Slope(row.into(), length);
                    if !before(centre, low) && before(centre, high) {
                        self.mark(here);
                    }
                    if low.is_below(high) && !opaque(here) {
                        match onward.last_mut() {
                            Some(last) if !last.1.is_below(low) => last.1 = high,
                            _ => onward.push((low, high)),
                        }
                    }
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

/// The directions within some angle of a facing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cone {
    /// The facing, with its longer component scaled to ±1 in 16 fractional bits.
    pub facing: (i32, i32),
    /// The cosine of half the angle, in 16 fractional bits.
    pub cosine: i32,
}
persist!(struct Cone { facing, cosine } where |it| {
    [it.facing.0, it.facing.1, it.cosine].iter().all(|part| part.unsigned_abs() <= 1 << 17)
});

impl Cone {
    /// The cone `degrees` wide around `facing`.
    pub fn new(facing: [f32; 2], degrees: f32) -> Result<Self> {
        let half = fixed("the angle", degrees, 0.0, 360.0)? / 2;
        // A hair wider, so that rounding never loses a tile that lies exactly on the edge.
        Ok(Self { facing: Self::facing(facing)?, cosine: cosine(half) - 2 })
    }

    pub fn facing([x, y]: [f32; 2]) -> Result<(i32, i32)> {
        let long = f64::from(x.abs().max(y.abs()));
        ensure!(
            x.is_finite() && y.is_finite() && long > 0.0,
            Invalid,
            "the facing must be a finite direction other than (0, 0), but it is ({x}, {y})"
        );
        let scaled = |part: f32| (f64::from(part) / long * ONE as f64).round() as i32;
        Ok((scaled(x), scaled(y)))
    }

    /// Whether the cone with its tip at `from` holds `to`.
    #[inline]
    pub fn holds(self, from: Cell, to: Cell) -> bool {
        if self.cosine <= -(ONE as i32) {
            return true;
        }
        let (fx, fy) = (i128::from(self.facing.0), i128::from(self.facing.1));
        let (dx, dy) = (i128::from(to.x - from.x), i128::from(to.y - from.y));
        let (dot, cosine) = ((fx * dx + fy * dy) << 16, i128::from(self.cosine));
        // Both sides are squared with their signs kept, to avoid a root.
        dot * dot.abs() >= cosine * cosine.abs() * (fx * fx + fy * fy) * (dx * dx + dy * dy)
    }
}

/// The cosine of 0 to 180 degrees, both in 16 fractional bits. A series, since the platforms'
/// own cosines differ in their last bits.
fn cosine(degrees: i64) -> i32 {
    const SHIFT: u32 = 40;
    const PI: i128 = 3_454_217_652_358;
    let angle = i128::from(degrees) * PI / (180 << 16);
    let square = (angle * angle) >> SHIFT;
    let (mut term, mut sum) = (1_i128 << SHIFT, 1_i128 << SHIFT);
    for n in 1..=12 {
        term = -((term * square) >> SHIFT) / (2 * n * (2 * n - 1));
        sum += term;
    }
    ((sum + (1 << (SHIFT - 17))) >> (SHIFT - 16)) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_of_view_holds_just_the_visible_cells() {
        let (rect, mut field) = (Rect::square(Cell::new(2, 1), 25), FieldOfView::default());
        for seed in 0..400 {
            let luck = |cell: Cell| crate::base::rng::mix(seed << 32 | u64::from(cell.key()));
            let opaque = |cell| luck(cell).is_multiple_of(3 + seed % 20);
            let from = rect.cells().max_by_key(|&cell| luck(cell)).unwrap();
            field.cast(from, rect, opaque);
            for cell in rect.cells() {
                assert_eq!(field.holds(cell), visible(cell, from, opaque), "{seed}: {cell:?}");
            }
        }
    }

    #[test]
    fn the_series_agrees_with_the_cosine() {
        for degrees in 0..=180 {
            let wanted = f64::from(degrees).to_radians().cos() * 65536.0;
            assert!((f64::from(cosine(i64::from(degrees) << 16)) - wanted).abs() < 0.51);
        }
    }
}
