//! How strongly a smart object's area covers each point of a mesh.

use crate::base::codec::{Persist, Reader, Writer};
use crate::base::cost::ONE;
use crate::base::error::Result;
use crate::ground::mesh::point::{Extent, FRACTION, Flat, Offset, Site, UNIT, WHOLE, share};
use crate::ground::mesh::prism::{crossing, sides};
use crate::rules::{Falloff, Form, Outline};

/// The cosines of a twelfth of a turn and its multiples, divided by that of half as much. So these
/// give the corners of a ring round a circle of radius 1024.
const RING: [i32; 12] = [1061, 919, 531, 0, -531, -919, -1061, -919, -531, 0, 531, 919];

/// An object's area at one place. It never changes: a move makes a new one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Aura {
    pub at: Site,
    /// Holds all that it covers.
    pub extent: Extent,
    /// Its greatest cover.
    pub peak: u32,
    pub form: Form,
}

fn lattice(length: u32) -> i64 {
    (length >> (16 - FRACTION)).into()
}

impl Aura {
    pub fn new(at: Site, form: Form) -> Self {
        let around = |x: i64, y: i64| Extent { min: at.at.moved(-x, -y), max: at.at.moved(x, y) };
        let (extent, peak) = match &form.outline {
            Outline::Disc(radius, _) => (around(lattice(*radius), lattice(*radius)), ONE as u32),
            Outline::Rectangle(x, y) => (around(lattice(*x), lattice(*y)), ONE as u32),
            Outline::Weights(width, covers) => {
                let (unit, width) = (i64::from(UNIT), i64::from(*width));
                let height = covers.len() as i64 / width;
                let min =
                    at.at.moved(-(width / 2) * unit - unit / 2, -(height / 2) * unit - unit / 2);
                let max = min.moved(width * unit - 1, height * unit - 1);
                (Extent { min, max }, covers.iter().copied().max().unwrap_or(0))
            }
        };
        Self { at, extent, peak, form }
    }

    /// How strongly it covers a point seen from above, with 16 fractional bits.
    #[inline]
    pub fn cover(&self, point: Site) -> u64 {
        if !self.extent.holds(point.at) {
            return 0;
        }
        let (way, linear) = (point.at - self.at.at, self.form.falloff == Falloff::Linear);
        let left =
            |gone: u64, whole: u32| ONE.saturating_sub((gone << 16) / u64::from(whole.max(1)));
        match &self.form.outline {
            Outline::Disc(radius, cone) => {
                let is_in = way.length() <= (*radius).into()
                    && cone.is_none_or(|cone| cone.holds(self.at, point));
                match (is_in, linear) {
                    (false, _) => 0,
                    (true, false) => ONE,
                    (true, true) => left(way.length(), *radius),
                }
            }
            Outline::Rectangle(x, y) if linear => {
                let gap = |along: i32| u64::from(along.unsigned_abs()) << (16 - FRACTION);
                left(gap(way.x), *x).min(left(gap(way.y), *y))
            }
            Outline::Rectangle(..) => ONE,
            Outline::Weights(width, covers) => {
                let Offset { x, y } = point.at - self.extent.min;
                let place = (y >> FRACTION) as usize * *width as usize + (x >> FRACTION) as usize;
                covers.get(place).map_or(0, |&it| it.into())
            }
        }
    }

    /// The directions of a cone's right and left edge.
    fn cone_edges(&self) -> Option<[Offset; 2]> {
        let Outline::Disc(_, Some(cone)) = self.form.outline else { return None };
        let cosine = i64::from(cone.cosine).clamp(-1 << 16, 1 << 16);
        let (x, y) = (i64::from(cone.facing.0), i64::from(cone.facing.1));
        Some([-1, 1].map(|side| {
            let sine = side * ((1 << 32) - cosine * cosine).isqrt();
            let [x, y] = [x * cosine - y * sine, x * sine + y * cosine].map(|it| (it >> 16) as i32);
            Offset { x, y }
        }))
    }

    /// A ring that closely holds all that it covers, counter-clockwise.
    pub fn hull(&self) -> Vec<Flat> {
        let Outline::Disc(radius, cone) = self.form.outline else {
            let Extent { min, max } = self.extent;
            return vec![min, Flat::new(max.x, min.y), max, Flat::new(min.x, max.y)];
        };
        let (middle, reach) = (self.at.at, lattice(radius).max(16) * i64::from(RING[0]) / 1024 + 1);
        let ways = (0..12).map(|nth| Offset { x: RING[nth], y: RING[(nth + 9) % 12] });
        let (Some([right, left]), Some(-65_000..=65_500)) =
            (self.cone_edges(), cone.map(|it| it.cosine))
        else {
            return ways.map(|way| middle.pushed(way, reach)).collect();
        };
        // By the angle from the right edge, which may be more than half a turn.
        let is_far = |way: Offset| right.cross(way) < 0;
        let order = |a: &Offset, b: &Offset| is_far(*a).cmp(&is_far(*b)).then(0.cmp(&a.cross(*b)));
        let is_within = |way: &Offset| order(&right, way).is_lt() && order(way, &left).is_lt();
        let mut within: Vec<Offset> = ways.filter(is_within).collect();
        within.sort_by(order);
        let ways = [right].into_iter().chain(within).chain([left]);
        ways.map(|way| middle.pushed(way, reach)).chain([middle]).collect()
    }

    /// Offers shares of a line between which its cover is even, or changes smoothly and little.
    pub fn divide(&self, from: Flat, to: Flat, mut offer: impl FnMut(u64)) {
        let (way, Extent { min, max }) = (to - from, self.extent);
        let (length, middle) = (way.span().max(1), self.at.at);
        let (first, last) = if let Outline::Disc(radius, _) = self.form.outline {
            let (along, aside) =
                (way.dot(middle - from) / length, way.cross(middle - from) / length);
            let Some(half) =
                (lattice(radius).pow(2).saturating_sub(aside.saturating_pow(2))).checked_isqrt()
            else {
                return;
            };
            offer(share(along, length));
            (share(along - half, length), share(along + half, length))
        } else {
            let ring = [min, Flat::new(max.x, min.y), max, Flat::new(min.x, max.y)];
            let cuts = sides(&ring).filter_map(|(a, b)| Some(crossing(from, to, a, b)?.0));
            let ends = [(from, 0), (to, WHOLE)].into_iter().filter(|it| self.extent.holds(it.0));
            let all = cuts.chain(ends.map(|it| it.1));
            let Some(found) = all.clone().min().zip(all.max()) else { return };
            found
        };
        for edge in self.cone_edges().into_iter().flatten() {
            let end = middle.pushed(edge, (max - min).x.into());
            crossing(from, to, middle, end).into_iter().for_each(|(at, _)| offer(at));
        }
        let piece = match self.form.outline {
            Outline::Weights(..) => i64::from(UNIT / 4),
            _ if self.form.walled => i64::from((max - min).x.max((max - min).y)) / 32,
            _ if self.form.falloff == Falloff::Linear => {
                i64::from((max - min).x.min((max - min).y)) / 12
            }
            _ => i64::MAX,
        };
        let within = ((u128::from(last - first) * length as u128) / u128::from(WHOLE)) as i64;
        let count = (within / piece.max(1) + 1).min(1024) as u64;
        (0..=count).for_each(|nth| offer(first + (last - first) * nth / count));
    }
}

impl Persist for Aura {
    fn put(&self, out: &mut Writer) {
        self.at.put(out);
        self.form.put(out);
    }

    fn get(input: &mut Reader<'_>) -> Result<Self> {
        Ok(Self::new(Site::get(input)?, Form::get(input)?))
    }
}
