//! The polygons of a 3D file, before anyone has said what they mean.

use crate::base::error::ensure;
use crate::{Mesh, MeshDef, Point3, Result, limits};

/// The faces of a 3D model, with y up. Each runs counter-clockwise seen from its front.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Faces {
    /// The points that the faces share.
    pub vertices: Vec<Point3>,
    /// The corners of one face after another, as indices of `vertices`.
    pub corners: Vec<u32>,
    /// How many corners each face has. If it is empty, all are triangles.
    pub counts: Vec<u32>,
}

impl Faces {
    /// Faces that a program has made. They are checked where they are used.
    pub fn new(vertices: Vec<Point3>, corners: Vec<u32>, counts: Vec<u32>) -> Self {
        Self { vertices, corners, counts }
    }

    /// How many faces there are.
    pub fn count(&self) -> usize {
        if self.counts.is_empty() { self.corners.len() / 3 } else { self.counts.len() }
    }

    /// Takes the faces as a finished navigation mesh.
    pub fn walkable(&self) -> Result<Mesh> {
        Mesh::new(&self.clone().into())
    }
}

/// For a finished mesh that needs more than its faces, such as the height that it was baked for.
impl From<Faces> for MeshDef {
    fn from(Faces { vertices, corners, counts }: Faces) -> Self {
        Self { vertices, corners, counts, ..Self::default() }
    }
}

/// Refuses a level with more triangles, or more vertices, than can be read.
pub(super) fn check_size(triangles: u64, vertices: u64) -> Result<()> {
    let most = limits::LEVEL_TRIANGLES as u64;
    ensure!(triangles <= most, Limit, "the level has more than the limit of {most} triangles");
    ensure!(
        vertices <= 3 * most,
        Limit,
        "the level has more than the limit of {} vertices",
        3 * most
    );
    Ok(())
}
