//! Corners from which one direction leads onto several floors.
//!
//! The foot of a ramp is one, for a walk along its side. So are the end of a thin wall and the post
//! of a spiral stair. A walk takes the branch that ends on the floor of its goal.

use super::{Footing, Passage};
use crate::ground::mesh::point::{Offset, Site};

/// The way in which a walk goes round the corners that it touches.
#[derive(Clone, Copy)]
enum Round {
    Either,
    Clockwise,
    CounterClockwise,
}

impl Footing<'_> {
    /// As [`Self::walk`], by the branches that lead to `to` if any do. On meeting a fork it begins
    /// again, so `visit` may see a passage twice.
    pub fn walk_to(
        self,
        from: Site,
        to: Site,
        mut visit: impl FnMut(Passage) -> bool,
    ) -> Result<u32, u32> {
        let mut is_forked = false;
        let end = self.walk(from, to.at, |it| {
            is_forked = self.has_fork(it.polygon, from, to.at - from.at);
            !is_forked && visit(it)
        });
        if !is_forked {
            return end;
        }
        let (from, round) = self.branch(from, to).unwrap_or((from, Round::Either));
        self.walk_round(from, to, round, visit)
    }

    /// Fills `passages` with those of the straight walk between two sites, if there is one.
    pub fn passages(self, from: Site, to: Site, passages: &mut Vec<Passage>) -> bool {
        let mut follow = |(from, round)| {
            passages.clear();
            let end = self.walk_round(from, to, round, |it| {
                passages.push(it);
                true
            });
            end.is_ok_and(|end| self.shares(to, end))
        };
        follow((from, Round::Either)) || self.branch(from, to).is_some_and(follow)
    }

    /// Whether a polygon has a fork on the line from a site.
    fn has_fork(self, polygon: u32, from: Site, way: Offset) -> bool {
        let surface = self.surface;
        let is_branch = |&corner: &u32| {
            // Both polygons of an edge are open to a way along it.
            let (at, next) = surface.ends(corner);
            let is_along = (next - at).cross(way) == 0 && (next - at).dot(way) >= 0;
            self.opens_to(corner, way) && !(is_along && self.across(corner).is_some())
        };
        let is_on_line = |&corner: &u32| way.cross(surface.edge(corner).at - from.at) == 0;
        let mut corners = surface.edges_of(polygon).filter(is_on_line);
        corners.any(|it| self.fan(it).filter(is_branch).nth(1).is_some())
    }

    /// The polygon from which a walk reaches `to`, and how. A look keeps to one side of a line that
    /// touches corners, so this finds all that a look does.
    #[cold]
    fn branch(self, from: Site, to: Site) -> Option<(Site, Round)> {
        let reaches = |&(from, round): &(Site, Round)| {
            self.walk_round(from, to, round, |_| true).is_ok_and(|end| self.shares(to, end))
        };
        let mut found = Some((from, Round::Either)).filter(reaches);
        self.around(from, |polygon| {
            let rounds = [Round::Clockwise, Round::CounterClockwise].into_iter();
            let mut all = rounds.map(|round| (Site { polygon, ..from }, round));
            found = found.or_else(|| all.find(reaches));
        });
        found
    }

    fn walk_round(
        self,
        from: Site,
        to: Site,
        round: Round,
        visit: impl FnMut(Passage) -> bool,
    ) -> Result<u32, u32> {
        self.walk_by(from, to.at, visit, |corner, way| {
            let next = |&it: &u32| match round {
                Round::Either => None,
                Round::Clockwise => self.clockwise(it),
                Round::CounterClockwise => self.counter_clockwise(it),
            };
            let mut fan = std::iter::successors(next(&corner), next).take_while(|&it| it != corner);
            fan.find(|&it| self.opens_to(it, way)).or_else(|| self.onward(corner, way))
        })
    }
}
