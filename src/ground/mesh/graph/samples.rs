//! The posts on the borders between prices. Each lies on the cheaper side.

use super::gauge::Tariff;
use super::posts::{Post, Role, Wedge};
use crate::ground::mesh::level::Navmesh;
use crate::ground::mesh::point::{Extent, Flat, Site, WHOLE};
use crate::ground::mesh::prism::{CLEARANCE, Margin, Prism, bends, crossing, offset, sides};
use crate::ground::mesh::surface::Surface;

/// Samples lie so close that the whole border of an area has about so many.
const SAMPLES: i64 = 24;

/// A point by an area's border. It is a post on each floor that is dearer at one of `others`.
struct Candidate {
    at: Flat,
    others: Vec<Flat>,
    wedge: Wedge,
    role: Role,
}

/// Samples on the side of an edge that is cheaper than the other, if it is.
pub(super) fn add_of_edge(level: &Navmesh, tariff: &Tariff, edge: u32, posts: &mut Vec<Post>) {
    let surface = level.surface();
    let Some(twin) = tariff.footing(level).across(edge) else { return };
    let [own, other] = [edge, twin].map(|it| surface.edge(it).polygon);
    let price = |it| tariff.polygon_price(surface, it);
    if price(own) >= price(other) {
        return;
    }
    let (a, b) = surface.ends(edge);
    for share in [WHOLE / 256, WHOLE / 4, WHOLE / 2, WHOLE / 4 * 3, WHOLE - WHOLE / 256] {
        let point = a.towards(b, share).pushed((b - a).left(), CLEARANCE);
        posts.push(Post::free(surface.nearest_in(own, point), Role::Sample(u32::MAX)));
    }
}

/// The corners of areas, and the samples along their borders, that lie in `extent`.
pub(super) fn of_areas(level: &Navmesh, tariff: &Tariff, extent: Extent) -> Vec<Post> {
    let (surface, mut posts) = (level.surface(), Vec::new());
    let price = |site| tariff.price_at(level, site, Margin::Search).map_or(u32::MAX, |it| it.0);
    let is_dearer = |site: Site, at: Flat| {
        let end = surface.whole().trace(site, at, |_| true);
        end.is_ok_and(|polygon| price(Site { at, polygon, ..site }) > price(site))
    };
    for (_, area) in level.areas_meeting(extent) {
        let all =
            candidates(level, &area.prism, extent).into_iter().filter(|it| extent.holds(it.at));
        for Candidate { at, others, wedge, role } in all {
            let sites = area.prism.sites_at(surface, at);
            let sites = sites.filter(|&site| others.iter().any(|&at| is_dearer(site, at)));
            posts.extend(sites.map(|site| Post { site, wedge, role }));
        }
    }
    posts
}

/// The points outside `extent` at which an edit within it can make or unmake a post. At a sharp
/// corner, the two sides of a border lie far apart.
pub(super) fn swayed_by(level: &Navmesh, extent: Extent) -> impl Iterator<Item = Flat> {
    let all = level
        .areas_meeting(extent)
        .flat_map(move |(_, area)| candidates(level, &area.prism, extent));
    let is_swayed = move |it: &Candidate| it.others.iter().any(|&to| extent.meets_line(it.at, to));
    all.filter(move |it| !extent.holds(it.at) && is_swayed(it)).map(|it| it.at)
}

/// At least those of an area that bear on `extent`. All lie in the area's box, and so do the points
/// that they are compared with.
fn candidates(level: &Navmesh, prism: &Prism, extent: Extent) -> Vec<Candidate> {
    let (outer, inner) = (prism.ring(Margin::Rim), offset(&prism.outline, -CLEARANCE));
    let free = |at, others, role| Candidate { at, others, wedge: Wedge::default(), role };
    let reach = 2 * (prism.extent.max - prism.extent.min).span();
    let sample = Role::Sample(reach.min(u32::MAX.into()) as u32);
    let spacing = sides(outer).map(|(a, b)| (b - a).span()).sum::<i64>() / SAMPLES + 1;
    let mut all = Vec::new();
    for ((a, b), (c, d)) in sides(outer).zip(sides(&inner)) {
        let count = ((b - a).span() / spacing + 1) as u64;
        for share in (0..count).map(|nth| WHOLE * nth / count) {
            let (out, within) = (a.towards(b, share), c.towards(d, share));
            all.extend([free(out, vec![within], sample), free(within, vec![out], sample)]);
        }
    }
    for (nth, (out, (within, last, next))) in bends(outer).zip(bends(&inner)).enumerate() {
        // The inner ring of an area as thin as a line lies outside it, so the outline counts too.
        let corners = [
            (Wedge::of_jutting(out), vec![within, prism.outline[nth]]),
            (Wedge::of_jutting((within, next, last)), vec![out.0]),
        ];
        for (corner, others) in corners {
            all.extend(corner.map(|(at, wedge)| Candidate { at, others, wedge, role: Role::Bend }));
        }
    }
    let [min, max] = extent.grown(16 * CLEARANCE).corners().map(|it| prism.extent.nearest(it.at));
    for wall in walls(level.surface(), Extent { min, max }) {
        for (ring, across) in [(outer, 2 * CLEARANCE), (&inner[..], -2 * CLEARANCE)] {
            let ends = sides(ring).filter_map(|side| end_at_wall(side, wall, across));
            all.extend(ends.map(|(at, others)| free(at, others, sample)));
        }
    }
    // Where the borders of two areas cross, as at the end of a bridge, there are corners too.
    for (_, other) in level.areas_meeting(prism.extent).filter(|it| it.1.prism != *prism) {
        let (other, within) = (&other.prism, offset(&other.prism.outline, -CLEARANCE));
        for ours in sides(outer).zip(sides(&inner)) {
            for theirs in sides(other.ring(Margin::Rim)).zip(sides(&within)) {
                let pairs =
                    [ours.0, ours.1].into_iter().flat_map(|a| [(a, theirs.0), (a, theirs.1)]);
                let meet = |((a, b), (c, d)): ((Flat, Flat), _)| {
                    Some(a.towards(b, crossing(a, b, c, d)?.0)).filter(|&it| other.extent.holds(it))
                };
                let points: Vec<Flat> = pairs.filter_map(meet).collect();
                all.extend(points.iter().map(|&at| free(at, points.clone(), Role::Bend)));
            }
        }
    }
    all.retain(|it| prism.extent.holds(it.at));
    all.iter_mut().for_each(|it| it.others.retain(|&at| prism.extent.holds(at)));
    all
}

fn walls(surface: &Surface, extent: Extent) -> impl Iterator<Item = (Flat, Flat)> {
    let edges = surface.meeting(extent).into_iter().flat_map(|it| surface.edges_of(it));
    edges.filter(|&it| surface.whole().across(it).is_none()).map(|it| surface.ends(it))
}

/// The point of a side just before a wall that cuts it, and points so far `across` the side from
/// there. With these, each stretch of a border has posts, however far apart the samples lie.
fn end_at_wall(
    (a, b): (Flat, Flat),
    (c, d): (Flat, Flat),
    across: i64,
) -> Option<(Flat, Vec<Flat>)> {
    let (share, is_entering) = crossing(a, b, c, d)?;
    let inward = if is_entering { b - a } else { a - b };
    let on = |distance: i64| a.towards(b, share).pushed(inward, distance);
    let others = [2 * CLEARANCE, 12 * CLEARANCE].map(|it| on(it).pushed((b - a).left(), across));
    Some((on(2 * CLEARANCE), others.into()))
}
