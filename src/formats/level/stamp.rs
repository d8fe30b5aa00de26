//! What a tile covers if that is not simply its cell, because it is large or has collision shapes.

use super::barrier::{Barrier, Piece};
use super::budget::Budget;
use super::cells::Flips;
use super::drawing::Palette;
use super::shape::{Figure, Frame};
use crate::base::error::ensure;
use crate::{Bounds, Result, Tile};
use std::collections::{BTreeMap, BTreeSet};

/// How far a tile may reach from its cell, in tiles.
const REACH: i32 = 512;

/// The pieces of each tile of a layer, as if it lay on (0, 0). Each is worked out once.
pub(super) struct Stamps<'a> {
    palette: &'a Palette,
    /// If only collision shapes count: what moves them with their layer.
    shapes: Option<Frame>,
    /// Whether they stop characters. A large tile's shapes then say where it stands.
    stops: bool,
    known: BTreeMap<(u32, Flips), BTreeSet<Piece>>,
}

impl<'a> Stamps<'a> {
    pub fn new(palette: &'a Palette, shapes: Option<Frame>, stops: bool) -> Self {
        Self { palette, shapes, stops, known: BTreeMap::new() }
    }

    pub fn get(
        &mut self,
        value: u32,
        flips: Flips,
        budget: &mut Budget,
    ) -> Result<&BTreeSet<Piece>> {
        if !self.known.contains_key(&(value, flips)) {
            let pieces = self.make(value, flips, budget)?;
            // They are kept, so they count for far more than a tile that is only touched.
            budget.spend(pieces.len() as u64 * 256)?;
            self.known.insert((value, flips), pieces);
        }
        let pieces = &self.known[&(value, flips)];
        budget.spend(pieces.len() as u64).map(|()| pieces)
    }

    fn make(&self, value: u32, flips: Flips, budget: &mut Budget) -> Result<BTreeSet<Piece>> {
        let bounds = Bounds::new((-REACH, -REACH), 2 * REACH as u32, 2 * REACH as u32)?;
        let mut admit = |figure: &Figure| {
            let is_near = figure.extent().as_flattened().iter().all(|it| it.abs() < REACH.into());
            ensure!(
                is_near,
                Limit,
                "tile {value} reaches past the limit of {REACH} tiles from its cell"
            );
            budget.spend(figure.work(bounds))
        };
        let art =
            self.palette.set(value).and_then(|set| Some((set.art.as_ref()?, value - set.first)));
        let ground = art.and_then(|(art, id)| art.ground(id, flips));
        let shapes = self.palette.get(value).map_or(&[][..], |entry| &entry.shapes);
        let unmoved = Frame::at([0.0; 2]);
        let mut pieces = BTreeSet::new();
        if self.shapes.is_some() || (self.stops && ground.is_some() && !shapes.is_empty()) {
            let frame = art.map_or(unmoved, |(art, id)| art.frame(id, flips));
            for shape in shapes {
                let barrier = Barrier::new(shape, frame.then(self.shapes.unwrap_or(unmoved)), None);
                admit(&barrier.figure)?;
                barrier.visit(bounds, &mut |piece| _ = pieces.insert(piece));
            }
        } else if let Some(ground) = ground {
            let figure = ground.widened(unmoved, 1.0);
            admit(&figure)?;
            figure.visit(bounds, &mut |tile| _ = pieces.insert(Piece::Tile(tile)));
        } else {
            pieces.insert(Piece::Tile(Tile::new(0, 0)));
        }
        Ok(pieces)
    }
}
