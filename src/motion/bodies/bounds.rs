//! The step nearest to a wished one that keeps within some half-planes: a linear program in two
//! dimensions, solved one bound at a time (Seidel 1991).

use super::vector::{Vector, other_side};

/// Allows the steps that lead at least `least` along `normal`.
#[derive(Clone, Copy)]
pub(super) struct Bound {
    pub normal: Vector,
    pub least: i64,
}

impl Bound {
    #[inline(always)]
    pub fn allows(self, step: Vector) -> bool {
        step.along(self.normal) >= self.least
    }

    /// The best step on its border that `others` allow.
    #[inline]
    fn best(self, others: &[Self], wish: Vector, longest: i64) -> Option<Vector> {
        (self.least <= longest).then_some(())?;
        let (foot, way) = (self.normal.times(self.least), self.normal.right());
        let mut high = other_side(longest, self.least);
        let mut low = -high;
        for other in others {
            let (slope, lack) = (way.along(other.normal), other.least - foot.along(other.normal));
            match slope {
                // Rounding decides where two borders meet that are all but parallel.
                -16..=16 if lack > 2 => return None,
                -16..=16 => {}
                1.. if lack << 16 > low * slope => low = (lack << 16) / slope,
                ..0 if lack << 16 > high * slope => high = (lack << 16) / slope,
                _ => {}
            }
            if low > high + 2 {
                return None;
            }
        }
        Some(foot + way.times(wish.along(way).max(low).min(high)))
    }
}

/// A step that is being narrowed down. The bounds that come first count most.
#[derive(Clone, Default)]
pub(super) struct Choice {
    bounds: Vec<Bound>,
    wish: Vector,
    longest: i64,
    best: Vector,
}

impl Choice {
    #[inline]
    pub fn begin(&mut self, wish: Vector, longest: i64) {
        self.bounds.clear();
        self.bounds.reserve(64);
        (self.wish, self.longest, self.best) = (wish, longest, wish);
    }

    /// Adds a bound, unless it leaves no step. Returns whether it did.
    #[inline]
    pub fn add(&mut self, bound: Bound) -> bool {
        if bound.least < -self.longest {
            return true;
        } else if !bound.allows(self.best) {
            let Some(best) = bound.best(&self.bounds, self.wish, self.longest) else {
                return false;
            };
            self.best = best;
        }
        self.bounds.push(bound);
        true
    }

    /// Adds a bound that allows standing still, and so cannot be left out.
    #[inline]
    pub fn require(&mut self, bound: Bound) {
        if !self.add(bound) {
            self.bounds.push(bound);
            self.best = Vector::ZERO;
        }
    }

    /// The best step, nudged to the inside of the bounds that rounding has taken it past. Otherwise
    /// a body would creep into a wall until every step along it is refused.
    #[inline]
    pub fn safest(&self) -> Vector {
        let mut step = self.best.capped((self.longest - 3).max(self.longest * 3 / 4));
        for bound in self.bounds.iter().rev().filter(|it| it.least <= 0) {
            for _ in 0..3 {
                if step.dot(bound.normal) < bound.least << 16 {
                    step = step + bound.normal.times(1);
                }
            }
        }
        step
    }

    #[inline]
    pub fn best(&self) -> Vector {
        self.best
    }
}
