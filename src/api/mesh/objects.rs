//! What smart objects add to prices on a mesh.

use super::MeshWorld;
use crate::base::cost::Cost;
use crate::base::error::Result;
use crate::base::handle::ObjectId;
use crate::ground::mesh::point::{Extent, Site, part_of};
use crate::ground::mesh::search::{Leg, Outlook, View, ViewMemory};
use crate::rules::{MeshQuery, Point3};
use crate::search::legs;
use std::collections::BTreeMap;

impl MeshWorld {
    /// What the character of `query` pays for a unit of length at `point`, with its class, its
    /// profile and the objects that it knows. `None` off the mesh, and where its class is barred.
    pub fn price(&self, query: &MeshQuery, point: impl Into<Point3>) -> Result<Option<Cost>> {
        let (site, outlook) = (self.sought("the point", point.into())?, self.outlook_of(query)?);
        Ok(outlook.price(site).map(|price| Cost(price.0.into())))
    }

    /// For each object that covers some of a path, the sum of its cover times the length under it.
    pub(super) fn exposures(
        &self,
        outlook: &Outlook<'_>,
        start: Site,
        path: &[Leg],
    ) -> BTreeMap<ObjectId, f64> {
        let (mut exposures, mut memory) = (BTreeMap::new(), ViewMemory::default());
        let mut view = View::new(*outlook, &mut memory);
        for (from, leg) in legs::spans(start, path).filter(|(_, leg)| leg.link().is_none()) {
            let length = (leg.to.at - from.at).length() as i64;
            view.divide(from, leg.to, |piece| {
                let length = Cost(part_of(length, piece.shares.1 - piece.shares.0) as u64).to_f64();
                for (object, aura, _) in outlook.objects(Extent::at(piece.middle.at)) {
                    let exposure = length * self.level().cover(aura, piece.middle) as f64;
                    if exposure > 0.0 {
                        *exposures.entry(object).or_default() += exposure;
                    }
                }
            });
        }
        exposures
    }

    /// The objects whose areas one leg passes.
    pub(super) fn objects_felt(
        &self,
        outlook: &Outlook<'_>,
        from: Site,
        leg: Leg,
    ) -> Vec<ObjectId> {
        self.exposures(outlook, from, &[leg]).into_keys().collect()
    }
}
