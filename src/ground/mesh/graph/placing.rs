//! Finding the posts of a level.

use super::gauge::Tariff;
use super::posts::{Post, Role, Wedge};
use super::samples;
use crate::base::handle::Handle;
use crate::ground::mesh::level::Navmesh;
use crate::ground::mesh::point::{Extent, Offset};
use crate::ground::mesh::surface::Footing;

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
pub(super) fn posts_within(level: &Navmesh, tariff: &Tariff, extent: Extent) -> Vec<Post> {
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
