//! The world on a navigation mesh: the calls that are its own, and what the shared ones need of it.

mod build;
mod cut;
mod draw;
mod edits;
mod exact;
mod names;
mod objects;
mod paint;
mod plan;
mod points;
mod range;
mod ray;
#[expect(clippy::duplicate_mod, reason = "it is compiled once for each ground")]
#[path = "../shared/mod.rs"]
mod shared;
mod ways;

pub use plan::MeshPlan;
pub use range::MeshRange;

use super::WorldOn;
use crate::ground::mesh::level::Navmesh;
use crate::ground::mesh::source::Mesh;

/// A navigation mesh with its gates, characters and beliefs.
///
/// It has the calls of [`World`](crate::World) that need no tiles, and takes points in their place.
/// A point near the mesh stands for the [nearest one](Self::nearest_point) on it.
///
/// ```
/// use beliefpath::{Mesh, MeshWorld};
///
/// let yard = vec![[0.0, 0.0], [20.0, 0.0], [20.0, 10.0], [0.0, 10.0]];
/// let shed = vec![[4.0, 2.0], [16.0, 2.0], [16.0, 8.0], [4.0, 8.0]];
/// let world = MeshWorld::new(Mesh::from_outlines(&[yard], &[shed], 0.0)?);
/// assert_eq!(world.path((1.0, 4.0), (19.0, 4.0))?.points().len(), 4);
/// # Ok::<(), beliefpath::Error>(())
/// ```
pub type MeshWorld = WorldOn<Navmesh>;

/// A search that is advanced by a budget at a time: see [`MeshWorld::start_search`]. It belongs to
/// the host, and is not part of the world's state. Dropping it cancels it.
pub struct MeshSearch {
    slices: shared::sliced::Slices,
}

impl MeshWorld {
    /// The mesh, with every replacement so far.
    pub fn mesh(&self) -> &Mesh {
        &self.level().mesh
    }

    /// How many polygons the mesh has.
    pub fn polygon_count(&self) -> usize {
        self.mesh().polygon_count()
    }

    /// The area of all floors, seen from above.
    pub fn area(&self) -> f64 {
        self.mesh().area()
    }
}

impl std::fmt::Debug for MeshWorld {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("MeshWorld")
            .field("polygons", &self.polygon_count())
            .field("tick", &self.tick())
            .field("agents", &self.cast().agents.units.len())
            .finish_non_exhaustive()
    }
}
