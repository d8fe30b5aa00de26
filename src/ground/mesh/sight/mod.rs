//! What a character on a mesh perceives.

use super::level::{Door, Navmesh};
use super::point::{Extent, Site};
use crate::base::handle::GateId;
use crate::ground::{Eye, Looker};

/// The doors and obstacles as they truly are.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Scenery;

pub(crate) struct MeshEye<'a> {
    pub level: &'a Navmesh,
    pub looker: Looker<Site>,
}

impl Eye<Navmesh, Extent> for MeshEye<'_> {
    fn area(&self) -> Extent {
        Extent::at(self.looker.at.at).grown(self.looker.square_range.isqrt() as i64 + 1)
    }

    fn sees(&self, site: Site) -> bool {
        let Looker { at, square_range, cone, .. } = self.looker;
        at.vertex().square_distance(site.vertex()) <= square_range
            && cone.holds(at, site)
            && self.level.is_in_sight(at, site)
    }

    fn sees_figure(&self, site: Site, _: Option<i32>) -> bool {
        self.sees(site)
    }

    fn sees_door(&self, door: &Door) -> bool {
        let (from, surface) = (self.looker.at.at, self.level.surface());
        let feet = super::prism::sides(&door.prism.outline).map(|(a, b)| from.nearest_on(a, b));
        feet.flat_map(|at| door.prism.sites_at(surface, at)).any(|site| self.sees(site))
    }

    fn gates(&self, mut offer: impl FnMut(GateId)) {
        let near = self.level.doors_meeting(None, self.area());
        near.filter(|it| self.sees_door(it.1)).for_each(|it| offer(it.0));
    }
}
