//! The triangles of a sheet. Corners are added inside it until they follow the ground, the worst
//! first (Garland and Heckbert's greedy insertion).

use super::borders::Borders;
use super::floor::Floor;
use super::patch::{Face, Patch};
use super::scan::scan;
use super::sheets::Sheets;
use crate::{Error, ErrorKind, Result};
use std::collections::HashSet;

/// Each round can double the triangles, so only freak ground needs so many.
const ROUNDS: usize = 64;
/// A corner nearer to the rim than this, in cells, would make a sliver.
const RIM_MARGIN: f64 = 0.7;

/// One sheet of a floor.
pub(super) struct Ground<'a> {
    pub floor: &'a Floor,
    pub sheets: &'a Sheets,
    pub borders: &'a Borders,
    pub sheet: u32,
}

impl Ground<'_> {
    /// Triangles that fill `rim`, and lie within `allowed` of the ground's height.
    pub fn triangles(&self, rim: &[[u32; 2]], allowed: f64) -> Result<Vec<[u32; 3]>> {
        let crossed = || {
            Error::new(
                ErrorKind::Invalid,
                "the level cannot be baked: two borders cross; try other cells",
            )
        };
        let mut patch = Patch::new(rim, |it| self.floor.corner(it).flat()).ok_or_else(crossed)?;
        let mut sound = HashSet::new();
        for _ in 0..ROUNDS {
            let mut faults = Vec::new();
            for face in patch.faces() {
                let corners = patch.corners(face);
                if !sound.contains(&corners) {
                    match self.worst(&patch, face, allowed) {
                        Some((error, corner)) => faults.push((error, corner, face, corners)),
                        None => _ = sound.insert(corners),
                    }
                }
            }
            if faults.is_empty() {
                break;
            }
            faults.sort_by(|a, b| b.0.total_cmp(&a.0));
            for (_, corner, face, corners) in faults {
                // A worse fault nearby may have changed the face, and mended this one too.
                if patch.corners(face) == corners {
                    patch.add(corner, self.floor.corner(corner).flat(), face);
                }
            }
        }
        Ok(patch.triangles())
    }

    /// The corner of the ground that is farthest above or below a face, if that is too far.
    fn worst(&self, patch: &Patch, face: Face, allowed: f64) -> Option<(f64, u32)> {
        let mut worst: Option<(f64, u32)> = None;
        scan(patch.corners(face).map(|it| self.floor.corner(it).place()), |at, height| {
            for number in self.floor.corners_at(at) {
                let corner = self.floor.corner(number);
                let error = (f64::from(corner.height) - height).abs();
                if error > worst.map_or(allowed, |it| it.0)
                    && self.sheets.holds(self.sheet, corner)
                    && !self.borders.pass(number)
                    && !patch.is_by_rim(face, corner.flat(), RIM_MARGIN)
                {
                    worst = Some((error, number));
                }
            }
        });
        worst
    }
}
