//! A navigation mesh as a ground of the commands.

use super::{Coords, Ground, Notation};
use crate::picture::MeshChart;
use crate::picture::floors::{Triangle, Xyz, box_of};
use crate::screen::MeshBoard;
use anyhow::{Result, ensure};
use beliefpath::{AgentId, Mesh, MeshGateInfo, MeshPlan, MeshWorld, Point3, Volume};

impl Ground for MeshWorld {
    type Chart = MeshChart;
    type Board = MeshBoard;

    const LEG: &str = "leg";

    fn places(plan: &MeshPlan) -> &[Point3] {
        plan.points()
    }

    fn corners(plan: &MeshPlan) -> Vec<Point3> {
        plan.points().to_vec()
    }

    fn set_position(&mut self, agent: AgentId, to: Coords) -> Result<()> {
        Ok(self.set_position(agent, Point3::from(to))?)
    }

    fn check(&self, point: Point3, notation: Notation) -> Result<()> {
        let is_near = self.nearest_point(point)?.is_some();
        ensure!(
            is_near,
            "{} is off the mesh, by more than the snap distance",
            notation.write(point)
        );
        Ok(())
    }

    fn place_of(&self, gate: &MeshGateInfo) -> Point3 {
        let end = gate.points.first().copied().unwrap_or_default();
        gate.volume.as_ref().map_or(end, |volume| middle(self, volume))
    }
}

/// The middle of a volume, on the ground if there is any.
pub fn middle(world: &MeshWorld, volume: &Volume) -> Point3 {
    let [low, high] = box_of(volume.outline.iter().map(|corner| corner.map(f64::from)));
    let [x, z] = [0, 1].map(|axis| ((low[axis] + high[axis]) / 2.0) as f32);
    let guess =
        Point3::new(x, volume.heights.map_or(0.0, |[low, high]| low + (high - low) / 4.0), z);
    Point3 { y: world.height_at(guess).ok().flatten().unwrap_or(guess.y), ..guess }
}

pub fn xyz(point: Point3) -> Xyz {
    [point.x, point.y, point.z].map(f64::from)
}

/// Each polygon as a fan from its first corner.
pub fn triangles(mesh: &Mesh) -> Vec<Triangle> {
    let mut triangles = Vec::new();
    for corners in mesh.polygons() {
        triangles.extend(corners[1..].windows(2).map(|it| [corners[0], it[0], it[1]].map(xyz)));
    }
    triangles
}
