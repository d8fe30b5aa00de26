//! Profiles: a character's tastes, reduced to one weight for each object. They follow Chen and
//! McCoy, *Augmenting Character Path Planning with Layered Social Influences*. For a character, the
//! price of a place rises by
//!
//! ```text
//! alpha × Σ over layers (weight × Σ over the layer's objects (beta × cover(object, place)))
//! ```

use crate::base::codec::{Persist, Reader, Writer};
use crate::base::cost::Price;
use crate::base::error::{Result, ensure};
use crate::base::handle::ObjectId;
use crate::rules::{Layer, ProfileDef};
use std::collections::BTreeMap;

/// Alphas, weights and betas have this many fractional bits.
const FRACTION: u32 = 24;
/// They saturate here, far above the highest price.
const LARGEST: i64 = 1 << 54;

impl Layer {
    /// A layer with no objects yet.
    pub fn new(weight: f32) -> Self {
        Self { weight, members: Vec::new() }
    }

    /// The same, with one more object.
    #[must_use]
    pub fn member(mut self, object: ObjectId, beta: f32) -> Self {
        self.members.push((object, beta));
        self
    }
}

impl ProfileDef {
    /// The same, with one more layer.
    #[must_use]
    pub fn layer(mut self, layer: Layer) -> Self {
        self.layers.push(layer);
        self
    }
}

/// What an object of `weight` adds to the price of a place that it covers by `cover`, with 40
/// fractional bits.
#[inline]
pub(crate) fn influence(weight: i64, cover: u64) -> i128 {
    i128::from(weight) * i128::from(cover)
}

/// `price` with a sum of [`influence`]s added.
#[inline]
pub(crate) fn influenced(price: Price, sum: i128) -> Price {
    let added = ((sum + (1 << 23)) >> 24).clamp(-1 << 40, 1 << 40) as i64;
    Price::saturating(i64::from(price.0) + added)
}

fn round(name: &str, value: f32) -> Result<i64> {
    ensure!(value.is_finite(), Invalid, "{name} must be a finite number, but it is {value}");
    let scaled = (f64::from(value) * f64::from(1 << FRACTION)).round();
    Ok((scaled as i64).clamp(-LARGEST, LARGEST))
}

fn product(a: i64, b: i64) -> i64 {
    ((i128::from(a) * i128::from(b)) >> FRACTION).clamp((-LARGEST).into(), LARGEST.into()) as i64
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Profile {
    alpha: i64,
    /// Each layer's weight, and its members' betas.
    layers: Vec<(i64, BTreeMap<ObjectId, i64>)>,
    /// alpha × Σ weight × beta, for the objects where that is not 0.
    weights: crate::base::rng::Lookup<ObjectId, i64>,
    /// The objects whose weight is negative.
    pub attractors: BTreeMap<ObjectId, i64>,
    /// Counts changes. It wraps, and is only ever compared for equality.
    pub revision: u64,
}

impl Profile {
    pub fn new(def: &ProfileDef) -> Result<Self> {
        let mut profile = Self { alpha: round("alpha", def.alpha)?, ..Self::default() };
        for layer in &def.layers {
            let member = |&(object, beta)| Ok((object, round("a beta", beta)?));
            let members = layer.members.iter().map(member).collect::<Result<_>>()?;
            profile.layers.push((round("a layer's weight", layer.weight)?, members));
        }
        profile.weigh_all();
        Ok(profile)
    }

    /// This profile as the next revision of `old`.
    pub fn after(self, old: &Self) -> Self {
        Self { revision: old.revision.wrapping_add(1), ..self }
    }

    pub fn def(&self) -> ProfileDef {
        let float = |bits: i64| (bits as f64 / f64::from(1 << FRACTION)) as f32;
        let layers = self.layers.iter().map(|(weight, members)| Layer {
            weight: float(*weight),
            members: members.iter().map(|(&object, &beta)| (object, float(beta))).collect(),
        });
        ProfileDef { alpha: float(self.alpha), layers: layers.collect() }
    }

    /// How much `object` adds to the price of a place that it covers fully. See [`influence`].
    #[inline]
    pub fn weight(&self, object: ObjectId) -> Option<i64> {
        self.weights.get(&object).copied()
    }

    /// Each layer's part in the weight of `object`.
    pub fn parts(&self, object: ObjectId) -> impl Iterator<Item = (usize, i64)> {
        self.layers.iter().enumerate().filter_map(move |(layer, (weight, members))| {
            Some((layer, product(self.alpha, product(*weight, *members.get(&object)?))))
        })
    }

    pub fn members(&self) -> impl Iterator<Item = ObjectId> {
        self.layers.iter().flat_map(|(_, members)| members.keys().copied())
    }

    pub fn set_alpha(&mut self, alpha: f32) -> Result<()> {
        self.alpha = round("alpha", alpha)?;
        self.weigh_all();
        Ok(())
    }

    pub fn add_layer(&mut self, weight: f32) -> Result<usize> {
        self.layers.push((round("a layer's weight", weight)?, BTreeMap::new()));
        Ok(self.layers.len() - 1)
    }

    pub fn set_weight(&mut self, layer: usize, weight: f32) -> Result<()> {
        self.layer(layer)?.0 = round("a layer's weight", weight)?;
        self.weigh_all();
        Ok(())
    }

    /// Puts `object` into a layer. A beta of 0 takes it out.
    pub fn set_beta(&mut self, layer: usize, object: ObjectId, beta: f32) -> Result<()> {
        let (beta, members) = (round("a beta", beta)?, &mut self.layer(layer)?.1);
        _ = if beta == 0 { members.remove(&object) } else { members.insert(object, beta) };
        self.weigh(object);
        self.revision = self.revision.wrapping_add(1);
        Ok(())
    }

    /// Takes an object that no longer counts for anyone out of every layer.
    pub fn drop_object(&mut self, object: ObjectId) {
        self.layers.iter_mut().for_each(|(_, members)| _ = members.remove(&object));
        self.weigh(object);
    }

    fn layer(&mut self, layer: usize) -> Result<&mut (i64, BTreeMap<ObjectId, i64>)> {
        let count = self.layers.len();
        ensure!(layer < count, Invalid, "there is no layer {layer}: the profile has {count}");
        Ok(&mut self.layers[layer])
    }

    fn weigh(&mut self, object: ObjectId) {
        let weight = self.parts(object).fold(0, |sum: i64, (_, part)| sum.saturating_add(part));
        let weight = weight.clamp(-LARGEST, LARGEST);
        _ = if weight == 0 {
            self.weights.remove(&object)
        } else {
            self.weights.insert(object, weight)
        };
        _ = if weight < 0 {
            self.attractors.insert(object, weight)
        } else {
            self.attractors.remove(&object)
        };
    }

    fn weigh_all(&mut self) {
        self.members().collect::<Vec<_>>().into_iter().for_each(|object| self.weigh(object));
        self.revision = self.revision.wrapping_add(1);
    }
}

impl Persist for Profile {
    fn put(&self, out: &mut Writer) {
        (self.alpha, self.revision).put(out);
        self.layers.put(out);
    }

    fn get(input: &mut Reader<'_>) -> Result<Self> {
        let (alpha, revision) = <(i64, u64)>::get(input)?;

        let mut profile = Self { alpha, layers: Persist::get(input)?, ..Self::default() };
        profile.weigh_all();
        profile.revision = revision;
        Ok(profile)
    }
}
