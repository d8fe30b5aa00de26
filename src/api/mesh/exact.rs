//! What the shared calls ask about exact positions. On a mesh, every place is one.

use super::{MeshPlan, MeshWorld};
use crate::base::error::Result;
use crate::base::handle::ClassId;
use crate::base::squares::Shift;
use crate::ground::mesh::point::Site;
use crate::ground::mesh::search::Leg;
use crate::search::Answer;

impl MeshWorld {
    pub(super) fn locate(
        &self,
        name: &str,
        position: [f32; 2],
        _: Option<ClassId>,
    ) -> Result<(Site, Shift)> {
        Ok((self.sought(name, position.into())?, Shift::default()))
    }

    pub(super) fn exact_position(&self, _: Leg) -> Option<[f32; 2]> {
        None
    }

    #[inline]
    pub(super) fn fill_plan(
        &self,
        plan: &mut MeshPlan,
        start: Leg,
        path: &[Leg],
        _: i32,
        answer: Answer,
    ) {
        plan.take(self.level(), start.to, path, answer);
    }
}
