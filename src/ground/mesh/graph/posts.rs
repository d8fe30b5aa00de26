//! The sites at which a cheapest path may bend.

use super::gauge::Tariff;
use super::samples;
use crate::base::handle::Handle;
use crate::ground::mesh::level::{Door, Navmesh};
use crate::ground::mesh::point::{Extent, Flat, Offset, Site};
use crate::ground::mesh::prism::{Margin, bends};
use crate::ground::mesh::surface::{Footing, Surface};

/// The directions round a corner that are not the obstacle's: from `first`, counter-clockwise and
/// by more than half a turn, to `last`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wedge {
    pub first: Offset,
    pub last: Offset,
}

impl Wedge {
    /// A corner of a counter-clockwise ring with its wedge, if it juts out.
    pub fn of_jutting((at, first, last): (Flat, Offset, Offset)) -> Option<(Flat, Self)> {
        (last.cross(first) > 0).then_some((at, Self { first, last }))
    }
}

/// Which of a corner's two walls a line that touches the corner lies next to. A taut path comes by
/// one and leaves by the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Any,
    First,
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// A corner of the mesh that juts into it.
    Corner,
    /// The corner of an area, or of something that one search heeds.
    Bend,
    /// The corner of the door in this slot.
    Door(u32),
    /// Links end there, or keys lie there.
    Hub,
    /// On a border between prices. It is joined to other samples only within this distance.
    Sample(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Post {
    pub site: Site,
    /// It has no directions if a path may bend there in any way.
    pub wedge: Wedge,
    pub role: Role,
}

impl Post {
    pub fn free(site: Site, role: Role) -> Self {
        Self { site, wedge: Wedge::default(), role }
    }

    /// Whether a cheapest path that bends there can come or go along `way`.
    #[inline(always)]
    pub fn is_taut(&self, way: Offset) -> bool {
        (self.wedge.first.cross(way) <= 0) | (self.wedge.last.cross(way) >= 0)
    }

    /// The side on which such a way leaves it.
    #[inline(always)]
    pub fn side(&self, way: Offset) -> Side {
        let (first, last) = (self.wedge.first.cross(way), self.wedge.last.cross(way));
        let side = usize::from((first > 0) | (last > 0)) + 2 * usize::from((first | last) < 0);
        [Side::Any, Side::First, Side::Last, Side::Any]
            [side * usize::from(self.role == Role::Corner)]
    }

    /// What puts the posts of a level in one order.
    pub fn rank(&self) -> impl Ord + use<> {
        let Wedge { first, last } = self.wedge;
        (self.site, self.site.polygon, self.role, [first.x, first.y, last.x, last.y])
    }

    /// Those round a door or an obstacle.
    pub fn round_door(surface: &Surface, door: &Door, role: Role) -> impl Iterator<Item = Self> {
        let sites = |at| door.prism.sites_at(surface, at).collect();
        // The way into one that opens from one side may turn back round its corner.
        let loosen =
            move |it: Self| if door.opens_from.is_empty() { it } else { Self::free(it.site, role) };
        Self::round(door.prism.ring(Margin::Rim), sites, role).map(loosen)
    }

    /// Those at the corners that jut out of a ring round something in the way.
    pub fn round(
        ring: &[Flat],
        sites: impl Fn(Flat) -> Vec<Site>,
        role: Role,
    ) -> impl Iterator<Item = Self> {
        bends(ring).filter_map(Wedge::of_jutting).flat_map(move |(at, wedge)| {
            sites(at).into_iter().map(move |site| Self { site, wedge, role })
        })
    }
}

/// The post at a corner of a polygon, if the mesh has a wall there that juts out. Of the polygons
/// round it, only the first gives it.
fn corner(footing: Footing<'_>, edge: u32) -> Option<Post> {
    let surface = footing.surface;
    footing.clockwise(edge).is_none().then_some(())?;
    let (at, next) = surface.ends(edge);
    let (first, mut last, mut halves) = (next - at, Offset::default(), 0);
    for corner in footing.fan(edge) {
        last = surface.edge(surface.previous(corner)).at - at;
        let is_far = first.cross(last) < 0 || (first.cross(last) == 0 && first.dot(last) < 0);
        halves += u32::from(is_far != (halves % 2 == 1));
    }
    // The end of a thin wall, and the post of a spiral stair, have a whole turn or more.
    let wedge = if halves > 1 { Wedge::default() } else { Wedge { first, last } };
    let post = Post { site: surface.corner(edge), wedge, role: Role::Corner };
    (halves > 1 || first.cross(last) < 0).then_some(post)
}

/// All that lie in `extent`, in order.
pub(super) fn within(level: &Navmesh, tariff: &Tariff, extent: Extent) -> Vec<Post> {
    let (footing, surface, mut posts) = (tariff.footing(level), level.surface(), Vec::new());
    for polygon in surface.meeting(extent).into_iter().filter(|&it| footing.is_open(it)) {
        for edge in surface.edges_of(polygon) {
            posts.extend(corner(footing, edge));
            if tariff.is_patchy {
                samples::add_of_edge(level, tariff, edge, &mut posts);
            }
        }
    }
    for (gate, door) in level.doors_meeting(None, extent) {
        posts.extend(Post::round_door(surface, door, Role::Door(gate.slot() as u32)));
    }
    posts.extend(samples::of_areas(level, tariff, extent));
    let hubs = level.hubs_within(extent).filter_map(|it| level.site_of_hub(it));
    posts.extend(hubs.map(|site| Post::free(footing.adopt(site), Role::Hub)));
    posts.retain(|it| extent.holds(it.site.at) && footing.is_open(it.site.polygon));
    posts.sort_by_key(Post::rank);
    posts.dedup_by_key(|it| it.rank());
    posts
}
