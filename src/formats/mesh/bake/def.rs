//! Whom a level is baked for, and what that comes to in voxels.

use crate::base::error::ensure;
use crate::{BakeDef, Result};

/// A [`BakeDef`] that has been checked.
pub(super) struct Settings {
    pub cell: f64,
    pub cell_height: f64,
    /// In cells.
    pub radius: u16,
    /// In the heights of cells, as the climb is.
    pub height: u16,
    pub climb: u16,
    /// A face is walked on if its normal rises by more than this.
    pub least_rise: f64,
    /// How far the mesh may lie above or below the ground.
    pub height_error: f64,
}

/// What the rounding of a user's numbers may add to a count of cells.
const SLACK: f64 = 1e-3;

impl BakeDef {
    pub(super) fn settings(&self) -> Result<Settings> {
        for (name, it) in [("radius", self.radius), ("climb", self.climb)] {
            ensure!(
                it.is_finite() && it >= 0.0,
                Invalid,
                "the {name} must be 0 or more, but it is {it}"
            );
        }
        let sizes =
            [("height", Some(self.height)), ("cell", self.cell), ("cell height", self.cell_height)];
        for (name, it) in sizes.into_iter().filter_map(|(name, it)| Some((name, it?))) {
            ensure!(
                it.is_normal() && it > 0.0,
                Invalid,
                "the {name} must be a positive number, but it is {it}"
            );
        }
        let slope = self.slope;
        ensure!(
            (0.0..=90.0).contains(&slope),
            Invalid,
            "the slope must be from 0 to 90 degrees, but it is {slope}"
        );

        let [radius, height, climb] = [self.radius, self.height, self.climb].map(f64::from);
        let cell = self.cell.unwrap_or_else(|| suitable_cell(radius, height, climb) as f32);
        let cell_height =
            self.cell_height.unwrap_or((climb / 4.0).clamp(height / 50.0, height / 10.0) as f32);
        let across = (radius / f64::from(cell) - SLACK).ceil();
        let up = (height / f64::from(cell_height) - SLACK).ceil().max(1.0);
        // The voxels keep both in a byte.
        ensure!(
            across <= 127.0,
            Limit,
            "a radius of {} is past the limit of 127 cells of {cell}",
            self.radius
        );
        ensure!(
            up <= 255.0,
            Limit,
            "a height of {} is past the limit of 255 cells of {cell_height}",
            self.height
        );
        let [cell, cell_height] = [cell, cell_height].map(f64::from);
        // Platforms' cosines differ in their last bits, which the rounding drops.
        let cosine = f64::from(f64::from(slope).to_radians().cos() as f32);
        Ok(Settings {
            cell,
            cell_height,
            radius: across as u16,
            height: up as u16,
            climb: (climb / cell_height + SLACK) as u16,
            least_rise: (cosine + 1e-6).min(1.0 - 1e-6),
            height_error: (climb / 3.0).min(height * 0.15).max(cell_height),
        })
    }
}

/// A whole share of the radius, since the margin is rounded up to cells. A slope must rise by well
/// under the climb from one cell to the next.
fn suitable_cell(radius: f64, height: f64, climb: f64) -> f64 {
    let widest = (climb / 3.0).clamp(height / 20.0, height * 0.15);
    if radius == 0.0 {
        return widest / 2.0;
    }
    (radius / (radius / widest - SLACK).ceil().clamp(2.0, 64.0)).max(height / 40.0)
}
