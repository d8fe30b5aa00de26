//! Baking a navigation mesh from a level's triangles, in Recast's way.
//!
//! `rerecast` turns the level into columns of voxels, and finds those on which a character can
//! stand. The polygons are made here, since that crate loses the holes of a region and refuses a
//! contour that its own simplification has crossed. The floor is parted into sheets that do not
//! overlap, their borders are straightened without ever crossing, and each is triangulated.

mod borders;
mod def;
mod floor;
mod merge;
mod patch;
mod relief;
mod scan;
mod sheets;
mod straighten;
mod triangles;
mod voxels;

use super::Faces;
use crate::{BakeDef, Mesh, MeshDef, Result};

impl Faces {
    /// The ground of this level on which a character of `def` can walk. Only faces that look up are
    /// walked on. The mesh has the level as its occluders.
    ///
    /// ```
    /// use beliefpath::{BakeDef, formats::mesh::read_obj};
    /// let yard = read_obj(b"v 0 0 0\nv 0 0 20\nv 20 0 20\nv 20 0 0\nf 1 2 3 4\n")?;
    /// let mesh = yard.bake(&BakeDef::default().radius(0.5))?;
    /// assert_eq!((mesh.polygon_count(), mesh.area()), (1, 18.5 * 18.5));
    /// # Ok::<(), beliefpath::Error>(())
    /// ```
    pub fn bake(&self, def: &BakeDef) -> Result<Mesh> {
        let settings = def.settings()?;
        let triangles = triangles::of(self)?;
        let level = voxels::Level::new(&self.vertices, &triangles, &settings)?;
        let floor = floor::Floor::new(level.standing_room()?, &level);
        let sheets = sheets::Sheets::new(&floor);
        let borders = borders::Borders::new(&floor, &sheets);
        let rims = straighten::rims(&floor, &sheets, &borders, &settings);
        let mut pieces = Vec::new();
        for (sheet, rim) in (0..).zip(&rims) {
            let ground =
                relief::Ground { floor: &floor, sheets: &sheets, borders: &borders, sheet };
            pieces.extend(ground.triangles(rim, settings.height_error)?);
        }
        let polygons = merge::convex(&floor, &pieces, settings.height_error / 2.0);

        let mut baked = MeshDef {
            weld: Some(settings.cell as f32 / 64.0),
            climb: Some(def.climb.min(def.height / 2.0)),
            height: Some(def.height),
            radius: Some(def.radius),
            ..MeshDef::default()
        };
        let mut numbers = std::collections::HashMap::new();
        for polygon in polygons {
            baked.counts.push(polygon.len() as u32);
            for corner in polygon {
                baked.corners.push(*numbers.entry(corner).or_insert_with(|| {
                    baked.vertices.push(level.point(floor.corner(corner).place()));
                    baked.vertices.len() as u32 - 1
                }));
            }
        }
        let mut mesh = Mesh::new(&baked)?;
        mesh.set_occluders(&self.vertices, triangles.as_flattened())?;
        Ok(mesh)
    }
}
