//! The sites at which a cheapest path may bend.

use super::gauge::Tariff;
use crate::base::handle::Handle;
use crate::ground::mesh::level::{Door, Navmesh};
use crate::ground::mesh::point::{Extent, Flat, Offset, Site, WHOLE};
use crate::ground::mesh::prism::{CLEARANCE, Margin, Prism, bends, crossing, offset, sides};
use crate::ground::mesh::surface::{Footing, Surface};

/// Samples lie so close that the whole border of an area has about so many.
const SAMPLES: i64 = 24;

/// The directions round a corner that are not the obstacle's: from `first`, counter-clockwise and
/// by more than half a turn, to `last`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wedge {
    pub first: Offset,
    pub last: Offset,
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
        let jutting = bends(ring).filter(|(_, last, next)| next.cross(*last) > 0);
        jutting.flat_map(move |(at, first, last)| {
            sites(at).into_iter().map(move |site| Self { site, wedge: Wedge { first, last }, role })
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
                sample_edge(level, tariff, edge, &mut posts);
            }
        }
    }
    for (gate, door) in level.doors_meeting(None, extent) {
        posts.extend(Post::round_door(surface, door, Role::Door(gate.slot() as u32)));
    }
    for (_, area) in level.areas_meeting(extent) {
        sample_area(level, tariff, &area.prism, &mut posts);
    }
    let [min, max] = extent.corners();
    let hubs =
        level.hubs.range(Site { height: i32::MIN, ..min }..=Site { height: i32::MAX, ..max });
    let hubs = hubs.filter(|it| extent.holds(it.0.at)).filter_map(|it| level.site_of_hub(*it.0));
    posts.extend(hubs.map(|site| Post::free(site, Role::Hub)));
    posts.retain(|it| extent.holds(it.site.at) && footing.is_open(it.site.polygon));
    posts.sort_by_key(Post::rank);
    posts.dedup_by_key(|it| it.rank());
    posts
}

/// Samples on the side of an edge that is cheaper than the other, if it is.
fn sample_edge(level: &Navmesh, tariff: &Tariff, edge: u32, posts: &mut Vec<Post>) {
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

/// The corners of an area and samples along its border, on whichever side is cheaper.
fn sample_area(level: &Navmesh, tariff: &Tariff, prism: &Prism, posts: &mut Vec<Post>) {
    let surface = level.surface();
    let price = |site| tariff.price_at(level, site, Margin::Search).map_or(u32::MAX, |it| it.0);
    // The sites at `point` that are cheaper than the same floor is at any of `others`.
    let cheaper = |point: Flat, others: &[Flat]| -> Vec<Site> {
        let is_dearer = |site: Site, at: Flat| {
            let end = surface.whole().trace(site, at, |_| true);
            end.is_ok_and(|polygon| price(Site { at, polygon, ..site }) > price(site))
        };
        let sites = prism.sites_at(surface, point);
        sites.filter(|&site| others.iter().any(|&at| is_dearer(site, at))).collect()
    };
    let (outer, inner) = (prism.ring(Margin::Rim), offset(&prism.outline, -CLEARANCE));
    let role = Role::Sample(
        (2 * (prism.extent.max - prism.extent.min).span()).min(u32::MAX.into()) as u32,
    );
    let spacing = sides(outer).map(|(a, b)| (b - a).span()).sum::<i64>() / SAMPLES + 1;
    for ((a, b), (c, d)) in sides(outer).zip(sides(&inner)) {
        let count = ((b - a).span() / spacing + 1) as u64;
        for share in (0..count).map(|nth| WHOLE * nth / count) {
            let (out, within) = (a.towards(b, share), c.towards(d, share));
            let sites = [cheaper(out, &[within]), cheaper(within, &[out])].concat();
            posts.extend(sites.into_iter().map(|site| Post::free(site, role)));
        }
    }
    let across = |from: &[Flat], to: &[Flat], at: Flat| {
        let twins = from.iter().zip(to).filter(|it| *it.0 == at).map(|it| *it.1);
        cheaper(at, &twins.collect::<Vec<_>>())
    };
    let reversed: Vec<Flat> = inner.iter().rev().copied().collect();
    posts.extend(Post::round(outer, |at| across(outer, &inner, at), Role::Bend));
    posts.extend(Post::round(&reversed, |at| across(&inner, outer, at), Role::Bend));
    // Where the borders of two areas cross, as at the end of a bridge, there are corners too.
    for (_, other) in level.areas_meeting(prism.extent).filter(|it| it.1.prism != *prism) {
        let (theirs, within) =
            (other.prism.ring(Margin::Rim), offset(&other.prism.outline, -CLEARANCE));
        for ours in sides(outer).zip(sides(&inner)) {
            for theirs in sides(theirs).zip(sides(&within)) {
                let pairs =
                    [ours.0, ours.1].into_iter().flat_map(|a| [(a, theirs.0), (a, theirs.1)]);
                let meet = |((a, b), (c, d)): ((Flat, Flat), _)| {
                    Some(a.towards(b, crossing(a, b, c, d)?.0))
                };
                let points: Vec<Flat> = pairs.filter_map(meet).collect();
                let sites = points.iter().flat_map(|&at| cheaper(at, &points));
                posts.extend(sites.map(|site| Post::free(site, Role::Bend)));
            }
        }
    }
}
