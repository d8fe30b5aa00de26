//! How strongly a smart object's area covers each tile.

use crate::base::codec::{Persist, Reader, Writer, digest};
use crate::base::cost::ONE;
use crate::base::error::Result;
use crate::base::rng::mix;
use crate::ground::grid::terrain::{Cell, Rect, Terrain};
use crate::rules::{Falloff, Form, Outline};

/// An object's area at one place. It never changes: a move makes a new one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Aura {
    /// Equal for auras that cover the same.
    pub digest: u64,
    pub at: Cell,
    /// Holds all that it covers. It may reach off the map.
    pub rect: Rect,
    /// Its greatest cover.
    pub peak: u32,
    pub form: Form,
}

impl Aura {
    pub fn new(at: Cell, form: Form) -> Self {
        let around = |x: u32, y: u32| {
            let (x, y) = ((x >> 16) as i32, (y >> 16) as i32);
            Rect { min: Cell::new(at.x - x, at.y - y), max: Cell::new(at.x + x, at.y + y) }
        };
        let (rect, peak) = match &form.outline {
            Outline::Disc(radius, _) => (around(*radius, *radius), ONE as u32),
            Outline::Rectangle(x, y) => (around(*x, *y), ONE as u32),
            Outline::Weights(width, covers) => {
                let (width, height) = (*width as i32, covers.len() as i32 / *width as i32);
                let min = Cell::new(at.x - width / 2, at.y - height / 2);
                let max = Cell::new(min.x + width - 1, min.y + height - 1);
                (Rect { min, max }, covers.iter().copied().max().unwrap_or(0))
            }
        };
        let mut bytes = Writer::new();
        form.put(&mut bytes);
        let digest = mix(digest(&bytes) ^ ((at.y as u64) << 32 | at.x as u64));
        Self { digest, at, rect, peak, form }
    }

    /// How strongly it covers `cell`, with 16 fractional bits.
    #[inline]
    pub fn cover(&self, terrain: &Terrain, cell: Cell) -> u64 {
        if !self.rect.contains(cell) {
            return 0;
        }
        let linear = self.form.falloff == Falloff::Linear;
        let share = |part: u64, whole: u32| (part << 16) / u64::from(whole.max(1));
        let cover = match &self.form.outline {
            Outline::Disc(radius, cone) => {
                let square = self.at.square_distance(cell) << 32;
                let inside = square <= u64::from(*radius).pow(2)
                    && cone.is_none_or(|cone| cone.holds(self.at, cell));
                match (inside, linear) {
                    (false, _) => 0,
                    (true, false) => ONE,
                    (true, true) => ONE - share(square.isqrt(), *radius),
                }
            }
            Outline::Rectangle(x, y) if linear => {
                let gap = |a: i32, b: i32| u64::from(a.abs_diff(b)) << 16;
                ONE - share(gap(cell.x, self.at.x), *x).max(share(gap(cell.y, self.at.y), *y))
            }
            Outline::Rectangle(..) => ONE,
            Outline::Weights(width, covers) => {
                let (x, y) = (cell.x - self.rect.min.x, cell.y - self.rect.min.y);
                covers[(y * *width as i32 + x) as usize].into()
            }
        };
        let shaded = || !terrain.is_in_sight(self.at, cell);
        if cover > 0 && self.form.walled && shaded() { 0 } else { cover }
    }
}

impl Persist for Aura {
    fn put(&self, out: &mut Writer) {
        self.at.put(out);
        self.form.put(out);
    }

    fn get(input: &mut Reader<'_>) -> Result<Self> {
        let (at, form) = (Cell::get(input)?, Form::get(input)?);
        input.check(form.fits_tiles(), "too large an object").map(|()| Self::new(at, form))
    }
}
