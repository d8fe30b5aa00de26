//! From a level's triangles to the voxels on which a character can stand, through `rerecast`. All
//! that would overflow that crate's small integers is refused here first.

use super::def::Settings;
use super::triangles::{normal, place};
use crate::base::error::ensure;
use crate::{Error, ErrorKind, Point3, Result, limits};
use rerecast::{Aabb3d, AreaType, CompactHeightfield, Heightfield, HeightfieldBuilder};
use std::array::from_fn;

/// Floors above each other that a column can hold.
const FLOORS: usize = 62;

/// A level on the grid of its voxels.
pub(super) struct Level<'a> {
    vertices: &'a [Point3],
    triangles: &'a [[u32; 3]],
    pub settings: &'a Settings,
    /// Its least corner.
    pub min: [f64; 3],
    /// In cells, along each axis.
    size: [f64; 3],
}

impl<'a> Level<'a> {
    pub fn new(
        vertices: &'a [Point3],
        triangles: &'a [[u32; 3]],
        settings: &'a Settings,
    ) -> Result<Self> {
        let used = || triangles.as_flattened().iter().map(|&it| place(vertices[it as usize]));
        let min = used().fold([f64::MAX; 3], |min, it| from_fn(|axis| min[axis].min(it[axis])));
        let max = used().fold([f64::MIN; 3], |max, it| from_fn(|axis| max[axis].max(it[axis])));
        let cells = [settings.cell, settings.cell_height, settings.cell];
        let size = from_fn(|axis| ((max[axis] - min[axis]) / cells[axis]).ceil().max(1.0));
        let level = Self { vertices, triangles, settings, min, size };
        level.check_size()?;
        Ok(level)
    }

    fn check_size(&self) -> Result<()> {
        const ADVICE: &str = "give larger cells, or a character that fits the level's units";
        let ([width, height, depth], cell) = (self.size, self.settings.cell as f32);
        let (side, most) = (limits::BAKE_SIDE, limits::BAKE_COLUMNS);
        ensure!(
            width.max(depth) <= side.into() && width * depth <= most as f64,
            Limit,
            "the level is {width} by {depth} cells of {cell}, past the limit of {most} in all and \
             {side} on a side; {ADVICE}"
        );
        ensure!(
            height <= side.into(),
            Limit,
            "the level is {height} cells of {} high, past the limit of {side}; {ADVICE}",
            self.settings.cell_height as f32
        );
        let covered = |it @ [a, b, c]: [[f64; 3]; 3]| {
            let across =
                |axis: usize| a[axis].max(b[axis]).max(c[axis]) - a[axis].min(b[axis]).min(c[axis]);
            normal(it)[1].abs() / 2.0 + across(0) + across(2) + 1.0
        };
        let (covered, most) = (self.on_grid().map(covered).sum::<f64>().ceil(), limits::BAKE_COVER);
        ensure!(
            covered <= most as f64,
            Limit,
            "the level's faces cover {covered} cells of {cell} between them, past the limit of \
             {most}; {ADVICE}"
        );
        Ok(())
    }

    /// The triangles, with x and z in cells from the grid's corner, and their own heights.
    pub fn on_grid(&self) -> impl Iterator<Item = [[f64; 3]; 3]> {
        let cells = |along: f64, axis: usize| (along - self.min[axis]) / self.settings.cell;
        let corner = move |it: u32| {
            let [x, y, z] = place(self.vertices[it as usize]);
            [cells(x, 0), y, cells(z, 2)]
        };
        self.triangles.iter().map(move |it| it.map(corner))
    }

    /// The level's point for one of the grid.
    pub fn point(&self, [x, y, z]: [f64; 3]) -> Point3 {
        let (min, cell) = (self.min, self.settings.cell);
        [min[0] + x * cell, y, min[2] + z * cell].map(|it| it as f32).into()
    }

    /// The voxels, of which those are walkable that leave a character its room.
    pub fn standing_room(&self) -> Result<CompactHeightfield> {
        let Settings { radius, height, climb, .. } = *self.settings;
        let mut solid = self.solid()?;
        solid.filter_low_hanging_walkable_obstacles(climb);
        solid.filter_ledge_spans(height, climb);
        solid.filter_walkable_low_height_spans(height);
        for &lowest in &solid.spans {
            let spans = std::iter::successors(lowest, |&it| solid.span(it).next);
            let floors = spans.filter(|&it| solid.span(it).area.is_walkable()).count();
            ensure!(
                floors <= FLOORS,
                Limit,
                "the level has more than {FLOORS} floors above each other"
            );
        }
        let mut room = solid.into_compact(height, climb).map_err(failed)?;
        room.erode_walkable_area(radius);
        ensure!(
            room.areas.iter().any(AreaType::is_walkable),
            Invalid,
            "no ground of the level has room for a character of this radius and height; do they fit \
             the level's units, and is y up?"
        );
        Ok(room)
    }

    /// The voxels are cubes of side 1 from the origin, so that a far level loses no precision.
    fn solid(&self) -> Result<Heightfield> {
        let Settings { cell, cell_height, climb, least_rise, .. } = *self.settings;
        let aabb = Aabb3d { min: [0.0; 3].into(), max: self.size.map(|it| it as f32).into() };
        let builder = HeightfieldBuilder { aabb, cell_size: 1.0, cell_height: 1.0 };
        let (mut solid, mut any_looks_up) = (builder.build().map_err(failed)?, false);
        for triangle in self.on_grid() {
            let [x, y, z] = normal(triangle.map(|[x, y, z]| [x * cell, y, z * cell]));
            let is_walkable = y > least_rise * (x * x + y * y + z * z).sqrt();
            any_looks_up |= is_walkable;
            let area =
                if is_walkable { AreaType::DEFAULT_WALKABLE } else { AreaType::NOT_WALKABLE };
            let corners = triangle.map(|[x, y, z]| {
                [coarse(x), (y - self.min[1]) / cell_height, coarse(z)].map(|it| it as f32).into()
            });
            solid.rasterize_triangle(corners, area, climb).map_err(failed)?;
        }
        ensure!(
            any_looks_up,
            Invalid,
            "no face of the level looks up, within the slope; y must be up, and a floor must run \
             counter-clockwise seen from above"
        );
        Ok(solid)
    }
}

/// A corner that misses a line of the grid by a rounding error can overrun `rerecast`'s buffers.
fn coarse(cells: f64) -> f64 {
    (cells * 256.0).round() / 256.0
}

fn failed(error: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Invalid, format!("the level cannot be baked: {error}"))
}
