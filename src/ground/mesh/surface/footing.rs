//! The surface as one class of character has it, and the polygons round a point of it.

use super::{NO_EDGE, Surface};
use crate::ground::mesh::point::Site;

/// The surface without the polygons of some kinds.
#[derive(Clone, Copy)]
pub(crate) struct Footing<'a> {
    pub surface: &'a Surface,
    /// One bit for each kind that is left out.
    pub barred: u32,
}

impl Surface {
    /// With every polygon.
    #[inline]
    pub fn whole(&self) -> Footing<'_> {
        Footing { surface: self, barred: 0 }
    }
}

impl<'a> Footing<'a> {
    #[inline(always)]
    pub fn is_open(self, polygon: u32) -> bool {
        self.barred == 0 || self.barred >> (self.surface.face(polygon).kind.0 % 32) & 1 == 0
    }

    /// The same site on an open polygon, if it lies on the border of one.
    #[inline(always)]
    pub fn adopt(self, site: Site) -> Site {
        if self.is_open(site.polygon) { site } else { self.open_beside(site) }
    }

    #[cold]
    fn open_beside(self, site: Site) -> Site {
        let mut open = None;
        self.surface.whole().around(site, |it| open = open.or(self.is_open(it).then_some(it)));
        Site { polygon: open.unwrap_or(site.polygon), ..site }
    }

    /// The twin of an edge, unless that is a wall.
    #[inline(always)]
    pub fn across(self, edge: u32) -> Option<u32> {
        let twin = self.surface.edge(edge).twin;
        let is_open = || self.barred == 0 || self.is_open(self.surface.edge(twin).polygon);
        (twin != NO_EDGE && is_open()).then_some(twin)
    }

    /// The same corner in the next polygon round it, clockwise.
    #[inline]
    pub fn clockwise(self, corner: u32) -> Option<u32> {
        self.across(corner).map(|twin| self.surface.edge(twin).next)
    }

    #[inline]
    pub fn counter_clockwise(self, corner: u32) -> Option<u32> {
        self.across(self.surface.previous(corner))
    }

    /// The same corner in each polygon that is joined round it, itself first. Where two obstacles
    /// touch, those of the other side are not among them.
    pub fn fan(self, corner: u32) -> impl Iterator<Item = u32> + use<'a> {
        let (mut next, mut is_back) = (Some(corner), false);
        std::iter::from_fn(move || {
            let this = next?;
            next = if is_back { self.clockwise(this) } else { self.counter_clockwise(this) };
            if next.is_none() && !is_back {
                (next, is_back) = (self.clockwise(corner), true);
            }
            next = next.filter(|&it| it != corner);
            Some(this)
        })
    }

    /// A site's polygon, and those that it also lies on, by an edge or a corner.
    #[inline]
    pub fn around(self, site: Site, mut offer: impl FnMut(u32)) {
        let surface = self.surface;
        let is_on = |&edge: &u32| {
            let (a, b) = surface.ends(edge);
            let (a, b) = (a - site.at, b - site.at);
            a.cross(b) == 0 && a.dot(b) <= 0 && b != Default::default()
        };
        match surface.edges_of(site.polygon).find(is_on) {
            Some(edge) if surface.edge(edge).at == site.at => {
                self.fan(edge).for_each(|it| offer(surface.edge(it).polygon));
            }
            edge => {
                offer(site.polygon);
                let twin = edge.and_then(|edge| self.across(edge));
                twin.into_iter().for_each(|twin| offer(surface.edge(twin).polygon));
            }
        }
    }

    /// Whether a site lies on `polygon` too.
    #[inline]
    pub fn shares(self, site: Site, polygon: u32) -> bool {
        let mut is_shared = site.polygon == polygon;
        if !is_shared {
            self.around(site, |it| is_shared |= it == polygon);
        }
        is_shared
    }
}
