//! Building a world on a mesh.

use super::MeshWorld;
use super::points::lattice;
use crate::api::next_tag;
use crate::base::error::{Result, ensure};
use crate::base::handle::{Arena, HandleKind};
use crate::base::pool::Pool;
use crate::ground::class::Class;
use crate::ground::mesh::graph::Graph;
use crate::ground::mesh::level::Navmesh;
use crate::ground::mesh::source::Mesh;
use crate::rules::{ClassDef, MeshWorldDef};
use crate::sim::{Budget, Cast, Common, Reality, Sim};

/// In the lattice's units. Rounding must not put a point of the mesh off it.
const LEAST_SNAP: i32 = 64;

impl MeshWorld {
    /// A world on `mesh`, with every default.
    pub fn new(mesh: Mesh) -> Self {
        Self::with(mesh, &MeshWorldDef::default()).expect("the defaults suit every mesh")
    }

    /// A world on `mesh`, built as `def` says.
    pub fn with(mut mesh: Mesh, def: &MeshWorldDef) -> Result<Self> {
        let (tag, mut budget) = (next_tag(), Budget::default());
        budget.set_limit(def.plan_budget)?;
        let pool = Pool::new(def.threads)?;
        if let Some(snap) = def.snap {
            mesh.snap = (lattice("the snap distance", snap)? as i32).max(LEAST_SNAP);
        }
        let common = Common::new(Navmesh::new(mesh, tag), Arena::new(HandleKind::Class, tag));
        let mut reality = Reality::new(common, (), 0, tag);
        Self::furnish(&mut reality, &def.doors, &def.links)?;
        reality.level().areas.check_room(def.areas.len())?;
        for (nth, area) in def.areas.iter().enumerate() {
            let area =
                reality.level().area(area).map_err(|it| it.within(format_args!("area {nth}")))?;
            reality.common_mut().level.add_area(area);
        }
        let graph = Graph::new(reality.level(), Class::PLAIN, &pool);
        reality.common_mut().graphs.insert(graph);
        let mut sim = Sim::new(tag, reality, Cast::new(tag), budget);
        sim.pool = pool;
        Ok(Self::of(sim))
    }

    pub(super) fn check_class(def: &ClassDef) -> Result<Class> {
        let text = "a mesh is made for one radius, so a larger character needs a world of its own";
        ensure!(def.size == 1, Invalid, "a class's size must be 1, but it is {}: {text}", def.size);
        Class::new(def)
    }
}
