//! Classes: how a character moves.

use crate::base::codec::persist;
use crate::base::cost::{Price, fixed};
use crate::base::error::{Result, ensure};
use crate::base::flat::{FRACTION, UNIT};
use crate::base::limits;
use crate::rules::{ClassDef, Kind};

impl ClassDef {
    /// The same, paying `factor` times the price for tiles and links of `kind`.
    #[must_use]
    pub fn factor(mut self, kind: Kind, factor: f32) -> Self {
        self.factors[usize::from(kind.0)] = factor;
        self
    }

    /// The same, barred from tiles and links of `kind`.
    #[must_use]
    pub fn barred(self, kind: Kind) -> Self {
        self.factor(kind, f32::INFINITY)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Class {
    pub size: i32,
    /// That of its bodies, in the lattice's units, or 0.
    pub radius: i32,
    /// `None` is a ban.
    factors: [Option<Price>; limits::KINDS],
}
persist!(struct Class { size, factors } since 2 { radius } where |it| {
    (1..=limits::CLASS_SIZE as i32).contains(&it.size)
        && (0..=limits::BODY_RADIUS as i32 * UNIT).contains(&it.radius)
});

impl Class {
    pub const PLAIN: Self =
        Self { size: 1, radius: 0, factors: [Some(Price::PLAIN); limits::KINDS] };

    pub fn new(def: &ClassDef) -> Result<Self> {
        ensure!(def.size > 0, Invalid, "a class's size must be at least 1");
        ensure!(
            def.size <= limits::CLASS_SIZE,
            Limit,
            "a class's size of {} is past the limit of {}",
            def.size,
            limits::CLASS_SIZE
        );
        let radius = fixed("a body's radius", def.body, 0.0, limits::BODY_RADIUS as f32)?;
        let radius = ((radius + 2) >> (16 - FRACTION)) as i32;
        ensure!(
            def.body == 0.0 || def.body >= limits::LEAST_BODY_RADIUS,
            Limit,
            "a body's radius of {} is below the limit of {}",
            def.body,
            limits::LEAST_BODY_RADIUS
        );
        let mut factors = [None; limits::KINDS];
        for (kind, &factor) in def.factors.iter().enumerate() {
            if factor != f32::INFINITY {
                factors[kind] = Some(Price::new(&format!("the factor for kind {kind}"), factor)?);
            }
        }
        Ok(Self { size: def.size as i32, radius, factors })
    }

    /// `cost` under this class's factor for `kind`, unless it is barred.
    #[inline]
    pub fn scale(&self, kind: Kind, cost: u64) -> Option<u64> {
        let factor = self.factors[usize::from(kind.0) % limits::KINDS]?;
        Some(((cost * u64::from(factor.0) + (1 << 15)) >> 16).min((limits::MAX_TOLL as u64) << 16))
    }

    /// What ground of this kind and price costs it, unless it is barred.
    #[inline]
    pub fn price_of(&self, kind: Kind, price: Price) -> Option<Price> {
        Some(Price::saturating(self.scale(kind, price.0.into())? as i64))
    }
}
