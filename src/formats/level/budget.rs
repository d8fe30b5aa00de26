//! A bound on the work of reading one level.

use super::cells::Flips;
use super::drawing::Layer;
use super::shape::Point;
use crate::base::error::ensure;
use crate::{Result, Tile, limits};
use std::collections::BTreeSet;

/// Counts the tiles that reading a level touches. A few kilobytes can hold a layer or a rectangle
/// as large as the largest map, and a file can hold thousands of those.
#[derive(Default)]
pub(super) struct Budget {
    spent: u64,
}

/// The cells of a layer that are not empty.
pub(super) struct Drawn {
    pub count: u64,
    pub extent: Option<[Point; 2]>,
}

impl Drawn {
    /// The number of cells in the box around them.
    pub fn area(&self) -> f64 {
        self.extent.map_or(0.0, |[low, high]| (high[0] - low[0]) * (high[1] - low[1]))
    }
}

impl Budget {
    const LIMIT: u64 = 32 * limits::TILES;

    pub fn spend(&mut self, tiles: u64) -> Result<()> {
        self.spent = self.spent.saturating_add(tiles);
        ensure!(
            self.spent <= Self::LIMIT,
            Limit,
            "the layers and objects in use are past the limit: reading them would touch more than \
             {} tiles",
            Self::LIMIT
        );
        Ok(())
    }

    /// Decodes a layer without keeping it.
    pub fn survey(&mut self, layer: &Layer) -> Result<Drawn> {
        self.spend(layer.stated_cells())?;
        let (mut count, mut low, mut high) = (0, [i32::MAX; 2], [i32::MIN; 2]);
        layer.visit(&mut |cell, _, _| {
            count += 1;
            low = [low[0].min(cell.x), low[1].min(cell.y)];
            high = [high[0].max(cell.x), high[1].max(cell.y)];
        })?;
        let extent = [low.map(f64::from), high.map(|last| f64::from(last) + 1.0)];
        Ok(Drawn { count, extent: (count > 0).then_some(extent) })
    }

    /// The values that a layer's cells hold.
    pub fn values(&mut self, layer: &Layer) -> Result<BTreeSet<u32>> {
        self.spend(layer.stated_cells())?;
        let (mut values, mut last) = (BTreeSet::new(), 0);
        layer.visit(&mut |_, value, _| {
            if std::mem::replace(&mut last, value) != value {
                values.insert(value);
            }
        })?;
        Ok(values)
    }

    /// Refuses a layer that shows a tile whose set could not be read.
    pub fn require_sets(&mut self, layer: &Layer) -> Result<()> {
        let Some(palette) = layer.cells().map(|cells| &cells.palette) else { return Ok(()) };
        if palette.faults().next().is_none() {
            return Ok(());
        }
        let fault = self.values(layer)?.into_iter().find_map(|it| palette.set(it)?.fault.clone());
        fault.map_or(Ok(()), Err)
    }
}

impl Layer {
    /// How many cells the file says that it has, empty ones included.
    pub fn stated_cells(&self) -> u64 {
        let blocks = self.cells().into_iter().flat_map(|cells| &cells.blocks);
        blocks.map(|block| block.bounds.area() as u64).sum()
    }

    /// Calls `visit` for each cell that is not empty.
    pub fn visit(&self, visit: &mut dyn FnMut(Tile, u32, Flips)) -> Result<()> {
        let mut blocks = self.cells().into_iter().flat_map(|cells| &cells.blocks);
        blocks.try_for_each(|block| block.visit(visit)).map_err(|error| self.blame(error))
    }
}
