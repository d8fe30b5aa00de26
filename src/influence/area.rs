//! Smart objects' areas, and how strongly each covers a tile.

use crate::base::codec::{Persist, Reader, Writer, digest, persist};
use crate::base::cost::{ONE, fixed};
use crate::base::error::{Result, ensure};
use crate::base::limits;
use crate::base::rng::mix;
use crate::graph::Sectors;
use crate::rules::{Area, Falloff, ObjectDef, Tile};
use crate::terrain::{Cell, Cone, Rect, Terrain, visible};
use std::sync::Arc;

impl ObjectDef {
    /// An object at `at` that covers all within `radius` tiles.
    pub fn disc(at: impl Into<Tile>, radius: f32) -> Self {
        Self::new(at, Area::Disc { radius })
    }
}

/// Lengths have 16 fractional bits.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Shape {
    Disc(u32, Option<Cone>),
    Rectangle(u32, u32),
    /// The width, and the covers.
    Weights(u32, Arc<Vec<u32>>),
}
persist!(enum Shape { 0 => Disc(radius, cone), 1 => Rectangle(x, y), 2 => Weights(width, covers) });

/// An area, wherever it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Form {
    shape: Shape,
    falloff: Falloff,
    pub walled: bool,
}
persist!(struct Form { shape, falloff, walled } where |it| {
    let most = limits::AREA_REACH << 16;
    match &it.shape {
        Shape::Disc(radius, _) => *radius <= most,
        Shape::Rectangle(x, y) => *x.max(y) <= most,
        Shape::Weights(width, covers) => {
            (1..=WIDEST).contains(width)
                && covers.len() % *width as usize == 0
                && (1..=WIDEST as usize).contains(&(covers.len() / *width as usize))
                && covers.iter().all(|&cover| cover <= 1024 << 16)
        }
    }
});

const WIDEST: u32 = 2 * limits::AREA_REACH + 1;

impl Form {
    pub fn new(def: &ObjectDef) -> Result<Self> {
        let length = |name, value: f32| -> Result<u32> {
            let most = limits::AREA_REACH as f32;
            let past = value.is_finite() && value > most;
            ensure!(!past, Limit, "{name} of {value} is past the limit of {most} tiles");
            fixed(name, value, 0.0, most).map(|bits| bits as u32)
        };
        let shape = match &def.area {
            Area::Disc { radius } => Shape::Disc(length("the radius", *radius)?, None),
            Area::Cone { radius, facing, angle } => {
                Shape::Disc(length("the radius", *radius)?, Some(Cone::new(*facing, *angle)?))
            }
            Area::Rectangle { half_width, half_height } => Shape::Rectangle(
                length("half_width", *half_width)?,
                length("half_height", *half_height)?,
            ),
            Area::Weights { width, height, weights } => {
                ensure!(
                    *width.max(height) <= WIDEST,
                    Limit,
                    "weights of {width} × {height} are past the limit of {WIDEST} on a side"
                );
                ensure!(
                    !weights.is_empty() && weights.len() == (width * height) as usize,
                    Invalid,
                    "there are {} weights, but an area of {width} × {height} needs one a tile",
                    weights.len()
                );
                let cover =
                    |&weight| fixed("a weight", weight, 0.0, 1024.0).map(|bits| bits as u32);
                Shape::Weights(*width, Arc::new(weights.iter().map(cover).collect::<Result<_>>()?))
            }
        };
        Ok(Self { shape, falloff: def.falloff, walled: def.stopped_by_walls })
    }

    /// The same form, turned to `facing` if it is a cone.
    pub fn facing(&self, facing: (i32, i32)) -> Self {
        let mut turned = self.clone();
        if let Shape::Disc(_, Some(cone)) = &mut turned.shape {
            cone.facing = facing;
        }
        turned
    }
}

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
        let (rect, peak) = match &form.shape {
            Shape::Disc(radius, _) => (around(*radius, *radius), ONE as u32),
            Shape::Rectangle(x, y) => (around(*x, *y), ONE as u32),
            Shape::Weights(width, covers) => {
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

    /// The sectors whose windows it meets.
    pub fn sectors(&self, map: Sectors) -> impl Iterator<Item = u32> {
        map.meeting(self.rect.grown(1))
    }

    /// How strongly it covers `cell`, with 16 fractional bits.
    #[inline]
    pub fn cover(&self, terrain: &Terrain, cell: Cell) -> u64 {
        if !self.rect.contains(cell) {
            return 0;
        }
        let linear = self.form.falloff == Falloff::Linear;
        let share = |part: u64, whole: u32| (part << 16) / u64::from(whole.max(1));
        let cover = match &self.form.shape {
            Shape::Disc(radius, cone) => {
                let square = self.at.square_distance(cell) << 32;
                let inside = square <= u64::from(*radius).pow(2)
                    && cone.is_none_or(|cone| cone.holds(self.at, cell));
                match (inside, linear) {
                    (false, _) => 0,
                    (true, false) => ONE,
                    (true, true) => ONE - share(square.isqrt(), *radius),
                }
            }
            Shape::Rectangle(x, y) if linear => {
                let gap = |a: i32, b: i32| u64::from(a.abs_diff(b)) << 16;
                ONE - share(gap(cell.x, self.at.x), *x).max(share(gap(cell.y, self.at.y), *y))
            }
            Shape::Rectangle(..) => ONE,
            Shape::Weights(width, covers) => {
                let (x, y) = (cell.x - self.rect.min.x, cell.y - self.rect.min.y);
                covers[(y * *width as i32 + x) as usize].into()
            }
        };
        let shaded = || !visible(self.at, cell, |between| terrain.blocks_sight(between));
        if cover > 0 && self.form.walled && shaded() { 0 } else { cover }
    }
}

impl Persist for Aura {
    fn put(&self, out: &mut Writer) {
        self.at.put(out);
        self.form.put(out);
    }

    fn get(input: &mut Reader<'_>) -> Result<Self> {
        Ok(Self::new(Cell::get(input)?, Form::get(input)?))
    }
}
