//! Replacing a part of a level's mesh. Its doors, areas, links and keys stay where they are.

use super::Navmesh;
use crate::base::error::Result;
use crate::ground::mesh::point::Extent;
use crate::ground::mesh::source::Mesh;
use crate::rules::Volume;

impl Navmesh {
    /// Returns where each graph must be repaired. The first of those boxes holds all that has changed,
    /// and there is none if nothing has.
    pub(crate) fn replace(&mut self, volume: &Volume, mesh: &Mesh) -> Result<Vec<Extent>> {
        let Some(changed) = self.mesh.replace(&self.prism(volume)?, mesh)? else {
            return Ok(Vec::new());
        };
        // A link is of no use while one end is over a hole, which its other end must learn.
        let links = self.hubs_within(changed).flat_map(|site| self.links_at(site));
        let ends = links.flat_map(|(_, link)| [link.from.at, link.to.at]);
        let far = ends.filter(|&it| !changed.holds(it)).map(Extent::at);
        let doors = self.doors.iter().map(|it| &it.1.prism);
        let prisms = doors.chain(self.areas.iter().map(|it| &it.1.prism));
        let swayed = prisms.filter(|it| it.is_swayed_by(self.surface(), changed));
        Ok([changed].into_iter().chain(far).chain(swayed.map(|it| it.extent)).collect())
    }
}
