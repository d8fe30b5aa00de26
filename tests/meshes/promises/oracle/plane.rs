//! Points and convex shapes, seen from above.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Xy(pub f64, pub f64);

impl Add for Xy {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Xy {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Xy {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl Xy {
    pub fn heading(angle: f64) -> Self {
        Self(angle.cos(), angle.sin())
    }

    pub fn dot(self, other: Self) -> f64 {
        self.0 * other.0 + self.1 * other.1
    }

    pub fn cross(self, other: Self) -> f64 {
        self.0 * other.1 - self.1 * other.0
    }

    pub fn left(self) -> Self {
        Self(-self.1, self.0)
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.dot(self).sqrt())
    }

    pub fn distance(self, other: Self) -> f64 {
        (self - other).dot(self - other).sqrt()
    }

    pub fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    /// The point of a segment that is nearest to this one.
    pub fn onto(self, [a, b]: [Self; 2]) -> Self {
        let share = (self - a).dot(b - a) / (b - a).dot(b - a);
        if share > 0.0 { a.towards(b, share.min(1.0)) } else { a }
    }

    pub fn gap(self, segment: [Self; 2]) -> f64 {
        self.distance(self.onto(segment))
    }
}

/// Whether two segments come within `slack` of each other.
pub fn touch([a, b]: [Xy; 2], [c, d]: [Xy; 2], slack: f64) -> bool {
    let (first, second) = ((b - a).cross(c - a), (b - a).cross(d - a));
    let reach = slack * slack * (b - a).dot(b - a);
    if first * second > 0.0 && first * first > reach && second * second > reach {
        return false;
    }
    let is_across = first * first > reach * 1e-4 || second * second > reach * 1e-4;
    let crosses = first * second < 0.0 && (d - c).cross(a - c) * (d - c).cross(b - c) < 0.0;
    (crosses && is_across)
        || a.gap([c, d]).min(b.gap([c, d])).min(c.gap([a, b])).min(d.gap([a, b])) <= slack
}

/// Counter-clockwise.
#[derive(Clone, Debug)]
pub struct Convex {
    pub corners: Vec<Xy>,
    /// For the edge that starts at each corner.
    outwards: Vec<Xy>,
}

impl Convex {
    pub fn new(corners: Vec<Xy>) -> Self {
        let mut shape = Self { corners, outwards: Vec::new() };
        shape.outwards = shape.edges().map(|[a, b]| (a - b).left().unit()).collect();
        shape
    }

    /// A rectangle, from half of its two sides.
    pub fn rectangle(centre: Xy, along: Xy, half_width: f64) -> Self {
        let across = along.left().unit() * half_width;
        let signs = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        Self::new(signs.map(|(on, off)| centre + along * on + across * off).to_vec())
    }

    pub fn edge(&self, nth: usize) -> [Xy; 2] {
        [self.corners[nth], self.corners[(nth + 1) % self.corners.len()]]
    }

    pub fn edges(&self) -> impl Iterator<Item = [Xy; 2]> {
        (0..self.corners.len()).map(|nth| self.edge(nth))
    }

    pub fn area(&self) -> f64 {
        self.edges().map(|[a, b]| (a - self.corners[0]).cross(b - a)).sum::<f64>() / 2.0
    }

    /// How far the shape must grow to hold `point`. It is negative inside.
    pub fn depth(&self, point: Xy) -> f64 {
        let depths = self.corners.iter().zip(&self.outwards).map(|(&a, &out)| out.dot(point - a));
        depths.fold(f64::MIN, f64::max)
    }

    pub fn nearest(&self, point: Xy) -> Xy {
        if self.depth(point) <= 0.0 {
            return point;
        }
        let feet = self.edges().map(|edge| point.onto(edge));
        feet.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point))).unwrap()
    }

    /// The corners, once every edge has moved outwards by `by`.
    pub fn grown(&self, by: f64) -> impl Iterator<Item = Xy> {
        (0..self.corners.len()).map(move |nth| {
            let before = self.outwards[(nth + self.corners.len() - 1) % self.corners.len()];
            let after = self.outwards[nth];
            self.corners[nth] + (before + after) * (by / (1.0 + before.dot(after)))
        })
    }

    /// The shares of a segment between which it lies in the shape, grown by `by`.
    pub fn clip(&self, [a, b]: [Xy; 2], by: f64) -> Option<[f64; 2]> {
        let (mut first, mut last) = (0.0, 1.0);
        for (&corner, &out) in self.corners.iter().zip(&self.outwards) {
            let (start, end) = (out.dot(a - corner) - by, out.dot(b - corner) - by);
            match (start > 0.0, end > 0.0) {
                (true, true) => return None,
                (true, false) => first = f64::max(first, start / (start - end)),
                (false, true) => last = f64::min(last, start / (start - end)),
                (false, false) => {}
            }
        }
        (first <= last).then_some([first, last])
    }

    /// Points whose hull is the part of this shape that lies in `other`, grown by `by`.
    pub fn overlap(&self, other: &Self, by: f64) -> Vec<Xy> {
        let cut = |[a, b]: [Xy; 2]| Some(other.clip([a, b], by)?.map(|it| a.towards(b, it)));
        let inner = other.grown(by).filter(|&it| self.depth(it) <= 0.0);
        self.edges().filter_map(cut).flatten().chain(inner).collect()
    }
}
