//! The squares under which a mesh's doors, obstacles, areas and objects are filed.

use crate::base::codec::persist;
use crate::base::filing::Buckets;
use crate::ground::mesh::point::{Extent, Flat};
use crate::ground::mesh::surface::Surface;

/// The most along one side.
const MOST: i32 = 32;
/// About so many polygons share a zone, unless that makes too many zones.
const POLYGONS: usize = 32;

/// They are laid out once, for the first polygons. Those at the border reach outwards without end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Zones {
    corner: Flat,
    shift: u32,
}
persist!(struct Zones { corner, shift } where |it| it.shift < 31);

impl Zones {
    pub fn new(surface: &Surface) -> Self {
        let Extent { min, max } = surface.extent();
        let count = (surface.len() / POLYGONS).isqrt().clamp(4, MOST as usize) as u32;
        let side = (max - min).x.max((max - min).y) as u32 / count;
        Self { corner: min, shift: side.max(1).next_power_of_two().ilog2().min(30) }
    }

    /// The first zone's square, which tells one mesh from most others.
    pub fn corners(self) -> Extent {
        Extent { min: self.corner, max: self.corner.moved(1 << self.shift, 1 << self.shift) }
    }

    #[inline]
    fn square(self, point: Flat) -> [u32; 2] {
        let way = point - self.corner;
        [way.x, way.y].map(|along| (along >> self.shift).clamp(0, MOST - 1) as u32)
    }

    #[inline]
    pub fn of(self, point: Flat) -> u32 {
        let [x, y] = self.square(point);
        y * MOST as u32 + x
    }

    #[inline]
    pub fn meeting(self, extent: Extent) -> impl Iterator<Item = u32> + use<> {
        let ([left, top], [right, bottom]) = (self.square(extent.min), self.square(extent.max));
        (top..bottom + 1).flat_map(move |y| (left..right + 1).map(move |x| y * MOST as u32 + x))
    }

    /// The things whose boxes meet `extent`, each once.
    #[inline]
    pub fn find<K: Ord + Copy, T: Clone>(
        self,
        all: &Buckets<K, T>,
        extent: Extent,
        extent_of: fn(&T) -> Extent,
    ) -> impl Iterator<Item = (K, &T)> {
        let zones = self.meeting(extent).take_while(|_| !all.is_empty());
        zones.flat_map(move |zone| {
            let is_first =
                move |own: Extent| own.meets(extent) && self.of(own.nearest(extent.min)) == zone;
            let found = all.of(zone).iter().filter(move |it| is_first(extent_of(&it.1)));
            found.map(|it| (it.0, &it.1))
        })
    }
}
