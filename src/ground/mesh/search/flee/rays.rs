//! The straight walks along which a fleer looks for somewhere to go.

use crate::ground::mesh::point::{FRACTION, Flat, Offset, Site};
use crate::ground::mesh::search::{Scope, View};
use crate::ground::mesh::surface::Footing;

/// A wall is followed over so many edges at most.
const EDGES: usize = 32;

/// Sixteen directions, evenly round.
pub(super) fn compass() -> impl Iterator<Item = Offset> {
    let quarter = [(13, 0), (12, 5), (9, 9), (5, 12)].map(|(x, y)| Offset { x, y });
    quarter
        .into_iter()
        .flat_map(|way| std::iter::successors(Some(way), |it| Some(it.left())).take(4))
}

/// The point about `length` from `from` in a direction. It is on the very line, where that has points
/// enough, so a ray along a wall keeps to it.
pub(super) fn point_towards(from: Site, way: Offset, length: u64) -> Flat {
    let times = length / way.length().max(1) + 1;
    match way.length() > 2 * length {
        true => from.at.pushed(way, (length >> (16 - FRACTION)) as i64),
        false => from.at.moved(times as i64 * i64::from(way.x), times as i64 * i64::from(way.y)),
    }
}

#[derive(Clone, Copy)]
pub(super) struct Ray {
    pub from: Site,
    pub end: Site,
    /// The edge that has stopped it.
    pub wall: Option<u32>,
}

impl Ray {
    /// It goes as far towards `to` as the character could. The polygon of `from` must hold it.
    pub fn cast(view: &mut View<'_>, from: Site, to: Flat) -> Self {
        let (footing, surface) = (view.outlook.footing(), view.outlook.level.surface());
        view.memory.work += 1;
        let (end, wall) = match footing.walk(from, to, |_| true) {
            Ok(polygon) => (surface.nearest_in(polygon, to), None),
            Err(wall) => {
                let hit = from.at.towards(to, surface.share_before(wall, from.at, to));
                (surface.nearest_in(surface.edge(wall).polygon, hit), Some(wall))
            }
        };
        match view.stop_before(from, end) {
            Some((_, end)) => Self { from, end, wall: None },
            None => Self { from, end, wall },
        }
    }

    pub fn length(self) -> u64 {
        (self.end.at - self.from.at).length()
    }

    pub fn at(self, view: &View<'_>, distance: u64) -> Site {
        view.outlook.level.surface().along(self.from, self.end, distance).unwrap_or(self.from)
    }

    /// Whether a search could have found it, so that a path may be made of it.
    pub fn is_sound(self, view: &mut View<'_>) -> bool {
        view.outlook.can_stand(self.end)
            && view.clear_line(self.from, self.end, Scope::Known).is_some()
    }
}

/// The wall that begins at the vertex of `corner`, or `backwards` the one that ends there.
fn wall_at(footing: Footing<'_>, corner: u32, backwards: bool) -> Option<u32> {
    let edges =
        footing.fan(corner).map(|it| if backwards { footing.surface.previous(it) } else { it });
    edges.into_iter().find(|&it| footing.across(it).is_none())
}

/// For a site on a vertex: each way along the wall, the next corner that juts out, or the last
/// vertex that is looked at.
pub(super) fn next_corners(footing: Footing<'_>, site: Site) -> impl Iterator<Item = Site> {
    let surface = footing.surface;
    let own = surface.edges_of(site.polygon).find(|&it| surface.edge(it).at == site.at);
    [false, true].into_iter().filter_map(move |backwards| {
        let far_end = |wall: u32| if backwards { wall } else { surface.edge(wall).next };
        let way = |wall: u32| surface.ends(wall).1 - surface.ends(wall).0;
        let mut wall = wall_at(footing, own?, backwards)?;
        for _ in 0..EDGES {
            let next = wall_at(footing, far_end(wall), backwards)?;
            let turn = way(wall).cross(way(next));
            if turn != 0 && (turn < 0) != backwards {
                break;
            }
            wall = next;
        }
        Some(surface.corner(far_end(wall)))
    })
}
