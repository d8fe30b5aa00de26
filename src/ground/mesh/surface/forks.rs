//! Corners from which one direction leads onto several floors.
//!
//! The foot of a ramp is one, for a walk along its side. So are the end of a thin wall and the post
//! of a spiral stair. A walk takes the branch that ends on the floor of its goal.

use super::{Footing, Passage};
use crate::ground::mesh::point::{Offset, Site};

impl Footing<'_> {
    /// As [`Self::walk`], and at a fork it takes a branch that leads to `to`, if there is one.
    pub fn walk_to(
        self,
        from: Site,
        to: Site,
        visit: impl FnMut(Passage) -> bool,
    ) -> Result<u32, u32> {
        let surface = self.surface;
        let at_fork = |corner: u32, way: Offset| {
            self.branches(corner, way).nth(1)?;
            self.branches(corner, way).find(|&it| self.leads_to(it, to))
        };
        let corner = surface.edges_of(from.polygon).find(|&it| surface.edge(it).at == from.at);
        let branch = corner.and_then(|it| at_fork(it, to.at - from.at));
        self.walk_by(branch.map_or(from, |it| surface.corner(it)), to.at, visit, |corner, way| {
            at_fork(corner, way).or_else(|| self.onward(corner, way))
        })
    }

    /// The same corner in one polygon of each floor onto which `way` leads from it.
    fn branches(self, corner: u32, way: Offset) -> impl Iterator<Item = u32> {
        self.fan(corner).filter(move |&it| {
            // Both polygons of an edge are open to a way along it.
            let (at, next) = self.surface.ends(it);
            let is_along = (next - at).cross(way) == 0 && (next - at).dot(way) >= 0;
            self.opens_to(it, way) && !(is_along && self.across(it).is_some())
        })
    }

    /// Whether a straight walk by this branch reaches `to`, by any branches of later forks.
    #[cold]
    fn leads_to(self, branch: u32, to: Site) -> bool {
        let (mut all, mut tried) = (vec![branch], 0);
        while let Some(&branch) = all.get(tried) {
            let choose = |corner: u32, way: Offset| {
                for other in self.branches(corner, way).skip(1) {
                    if !all.contains(&other) {
                        all.push(other);
                    }
                }
                self.branches(corner, way).next()
            };
            let end = self.walk_by(self.surface.corner(branch), to.at, |_| true, choose);
            if end.is_ok_and(|end| self.shares(to, end)) {
                return true;
            }
            tried += 1;
        }
        false
    }
}
