//! The answer to a query on a mesh.

use crate::base::cost::Cost;
use crate::ground::mesh::level::Navmesh;
use crate::ground::mesh::point::Site;
use crate::ground::mesh::search::Leg;
use crate::rules::{PlanStatus, Point3, Reason};
use crate::search::Answer;

/// A path on a mesh, or the news that there is none. Reuse one with
/// [`MeshWorld::plan_into`](crate::MeshWorld::plan_into), and a query allocates nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MeshPlan {
    status: PlanStatus,
    reason: Option<Reason>,
    cost: u64,
    expansions: u64,
    peak_open: usize,
    pub(super) start: Site,
    pub(super) legs: Vec<Leg>,
    points: Vec<Point3>,
}

impl MeshPlan {
    /// How far it gets.
    pub fn status(&self) -> PlanStatus {
        self.status
    }

    /// Why it does not reach its goal, if it does not.
    pub fn reason(&self) -> Option<Reason> {
        self.reason
    }

    /// Its length seen from above, at the character's own prices, unless there is no path.
    pub fn cost(&self) -> Option<Cost> {
        (self.status != PlanStatus::Unreachable).then_some(Cost(self.cost))
    }

    /// The start, each corner, and the end. Empty if there is no path. Between two of them the
    /// ground may rise and fall: see [`MeshWorld::drape`](crate::MeshWorld::drape).
    pub fn points(&self) -> &[Point3] {
        &self.points
    }

    /// The index of each point from which a link leads to the next.
    pub fn links(&self) -> impl Iterator<Item = usize> {
        (0..self.legs.len()).filter(|&nth| self.legs[nth].link().is_some())
    }

    /// How many nodes the search expanded. Budgets count these.
    pub fn expansions(&self) -> u64 {
        self.expansions
    }

    /// The longest that the search's open list grew.
    pub fn peak_open(&self) -> usize {
        self.peak_open
    }

    pub(super) fn spots(&self) -> &[Point3] {
        &self.points
    }

    #[inline]
    pub(super) fn take(&mut self, level: &Navmesh, start: Site, path: &[Leg], answer: Answer) {
        let Answer { found, expansions, peak_open, .. } = answer;
        (self.status, self.reason, self.cost) = (found.status, found.reason, found.cost);
        (self.expansions, self.peak_open, self.start) = (expansions, peak_open, start);
        self.legs.clear();
        self.points.clear();
        if self.status != PlanStatus::Unreachable {
            self.legs.extend_from_slice(path);
            self.points.push(level.point(start));
            self.points.extend(path.iter().map(|leg| level.point(leg.to)));
        }
    }
}
