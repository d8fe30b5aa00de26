//! Smart objects' areas, checked and rounded.

use super::{Area, Falloff, Location, ObjectDefOn};
use crate::base::codec::persist;
use crate::base::cone::Cone;
use crate::base::cost::fixed;
use crate::base::error::{Result, ensure};
use crate::base::limits;
use crate::base::place::Facing;
use std::sync::Arc;

impl<P: Location> ObjectDefOn<P> {
    /// An object at `at` that covers all within `radius`.
    pub fn disc(at: impl Into<P>, radius: f32) -> Self {
        Self::new(at, Area::Disc { radius })
    }
}

/// Lengths have 16 fractional bits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outline {
    Disc(u32, Option<Cone>),
    Rectangle(u32, u32),
    /// The width, and the covers.
    Weights(u32, Arc<Vec<u32>>),
}
persist!(enum Outline { 0 => Disc(radius, cone), 1 => Rectangle(x, y), 2 => Weights(width, covers) });

/// An area, wherever it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Form {
    pub outline: Outline,
    pub falloff: Falloff,
    pub walled: bool,
}
persist!(struct Form { outline, falloff, walled } where |it| {
    let most = limits::RANGE << 16;
    match &it.outline {
        Outline::Disc(radius, _) => *radius <= most,
        Outline::Rectangle(x, y) => *x.max(y) <= most,
        Outline::Weights(width, covers) => {
            (1..=WIDEST).contains(width)
                && covers.len() % *width as usize == 0
                && (1..=WIDEST as usize).contains(&(covers.len() / *width as usize))
                && covers.iter().all(|&cover| cover <= 1024 << 16)
        }
    }
});

const WIDEST: u32 = 2 * limits::AREA_REACH + 1;

impl Form {
    pub fn new<P: Location>(def: &ObjectDefOn<P>) -> Result<Self> {
        let length = |name, value: f32| -> Result<u32> {
            let (most, unit) = if P::IS_MESH {
                (limits::RANGE as f32, "")
            } else {
                (limits::AREA_REACH as f32, " tiles")
            };
            let past = value.is_finite() && value > most;
            ensure!(!past, Limit, "{name} of {value} is past the limit of {most}{unit}");
            fixed(name, value, 0.0, most).map(|bits| bits as u32)
        };
        let outline = match &def.area {
            Area::Disc { radius } => Outline::Disc(length("the radius", *radius)?, None),
            Area::Cone { radius, facing, angle } => {
                Outline::Disc(length("the radius", *radius)?, Some(Cone::new(*facing, *angle)?))
            }
            Area::Rectangle { half_width, half_height } => Outline::Rectangle(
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
                Outline::Weights(
                    *width,
                    Arc::new(weights.iter().map(cover).collect::<Result<_>>()?),
                )
            }
        };
        Ok(Self { outline, falloff: def.falloff, walled: def.stopped_by_walls })
    }

    /// Whether it reaches no farther than one on tiles may.
    pub fn fits_tiles(&self) -> bool {
        let most = limits::AREA_REACH << 16;
        match self.outline {
            Outline::Disc(radius, _) => radius <= most,
            Outline::Rectangle(x, y) => x.max(y) <= most,
            Outline::Weights(..) => true,
        }
    }

    /// The same form, turned to `facing` if it is a cone.
    pub fn facing(&self, facing: Facing) -> Self {
        let mut turned = self.clone();
        if let Outline::Disc(_, Some(cone)) = &mut turned.outline {
            cone.facing = facing;
        }
        turned
    }
}
