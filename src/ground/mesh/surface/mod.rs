//! The polygons of a mesh, and how they adjoin.
//!
//! Each is convex and counter-clockwise, and two neighbours share a whole edge exactly. The number of
//! a polygon is state. The number of an edge is not, and no result may depend on it.

mod cells;
mod footing;
mod forks;
mod locate;
mod look;
mod trace;

pub(crate) use footing::Footing;
pub(crate) use look::{Beam, Look};
pub(crate) use trace::Passage;

use super::point::{Extent, Flat, NO_POLYGON, Site, Vertex};
use crate::base::codec::{Persist, Reader, Writer, digest, persist};
use crate::base::cost::Price;
use crate::base::error::Result;
use crate::base::limits;
use crate::base::rng::mix;
use crate::rules::Kind;
use cells::Cells;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// The twin of an edge that is a wall.
pub(crate) const NO_EDGE: u32 = u32::MAX;

/// A polygon on its way into or out of a surface.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Polygon {
    pub corners: Vec<Vertex>,
    /// What lies across the edge from each corner to the next, or [`NO_POLYGON`].
    pub neighbours: Vec<u32>,
    pub price: Price,
    pub kind: Kind,
}
persist!(struct Polygon { corners, neighbours, price, kind } where |it| {
    it.neighbours.len() == it.corners.len() && is_convex(it.corners.iter().map(|it| it.at))
});

/// Whether these corners go once round an area, and never turn right.
pub(crate) fn is_convex(corners: impl ExactSizeIterator<Item = Flat> + Clone) -> bool {
    let (count, ring) = (corners.len(), corners.cycle());
    let ways = ring.clone().zip(ring.skip(1)).map(|(a, b)| b - a);
    let mut turns = ways.clone().zip(ways.skip(1)).take(count);
    let rounds = turns.clone().filter(|(a, b)| a.y < 0 && b.y >= 0).count();
    rounds == 1 && turns.all(|(a, b)| a.cross(b) > 0 || (a.cross(b) == 0 && a.dot(b) > 0))
}

/// An edge of one polygon, which also stands for the corner at which it begins.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Edge {
    pub at: Flat,
    /// The same edge, as the neighbour has it.
    pub twin: u32,
    pub next: u32,
    pub polygon: u32,
    pub height: i32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    first: u32,
    /// None in a free slot.
    count: u32,
    pub price: Price,
    pub kind: Kind,
    /// Whether all its corners are at one height.
    is_level: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Surface {
    edges: Vec<Edge>,
    faces: Vec<Face>,
    free_faces: BTreeSet<u32>,
    /// Unused runs of edges, by their length.
    free_edges: BTreeMap<u32, Vec<u32>>,
    cells: Cells,
    /// How many polygons there are of each price and kind.
    census: BTreeMap<(Price, Kind), u32>,
    /// The sum of the polygons' digests.
    sum: u64,
}

impl Surface {
    /// Numbers the polygons as they are listed.
    pub fn new(polygons: Vec<Polygon>) -> Self {
        Self::of_slots(&polygons.into_iter().map(Some).collect::<Vec<_>>())
    }

    fn of_slots(slots: &[Option<Polygon>]) -> Self {
        let mut surface = Self::default();
        for (id, polygon) in (0..).zip(slots) {
            let (price, kind) = (Price::PLAIN, Kind::default());
            surface.faces.push(Face { first: 0, count: 0, price, kind, is_level: true });
            match polygon {
                Some(polygon) => surface.lay(id, polygon),
                None => _ = surface.free_faces.insert(id),
            }
        }
        for (id, polygon) in (0..).zip(slots) {
            polygon.iter().for_each(|polygon| surface.join_all(id, &polygon.neighbours));
        }
        surface.cells = Cells::new(&surface);
        surface
    }

    /// Adds a polygon in the lowest free slot, and joins it to those of its neighbours that are here.
    pub fn insert(&mut self, polygon: &Polygon) -> u32 {
        let id = self.free_faces.pop_first().unwrap_or(self.faces.len() as u32);
        self.lay(id, polygon);
        self.join_all(id, &polygon.neighbours);
        let mut cells = std::mem::take(&mut self.cells);
        cells.insert(self, id);
        self.cells = cells;
        id
    }

    /// Takes a polygon out. Its neighbours get walls there.
    pub fn remove(&mut self, id: u32) {
        let mut cells = std::mem::take(&mut self.cells);
        cells.remove(self, id);
        self.cells = cells;
        for edge in self.edges_of(id) {
            let twin = self.edge(edge).twin;
            if twin != NO_EDGE {
                self.sum = self.sum.wrapping_sub(self.digest_of_joint(edge));
                self.edges[twin as usize].twin = NO_EDGE;
            }
        }
        self.sum = self.sum.wrapping_sub(self.digest_of(id));
        let face = &mut self.faces[id as usize];
        self.free_edges.entry(std::mem::take(&mut face.count)).or_default().push(face.first);
        self.free_faces.insert(id);
        let class = (face.price, face.kind);
        self.census.entry(class).and_modify(|count| *count -= 1);
        self.census.retain(|_, count| *count > 0);
    }

    fn lay(&mut self, id: u32, Polygon { corners, price, kind, .. }: &Polygon) {
        let count = corners.len() as u32;
        let first = self.free_edges.get_mut(&count).and_then(Vec::pop).unwrap_or_else(|| {
            self.edges.resize(self.edges.len() + corners.len(), Edge::default());
            self.edges.len() as u32 - count
        });
        for (nth, &Vertex { at, height }) in (0..).zip(corners) {
            let next = first + (nth + 1) % count;
            self.edges[(first + nth) as usize] =
                Edge { at, twin: NO_EDGE, next, polygon: id, height };
        }
        let is_level = corners.iter().all(|it| it.height == corners[0].height);
        let face = Face { first, count, price: *price, kind: *kind, is_level };
        self.faces.resize(self.faces.len().max(id as usize + 1), face);
        self.faces[id as usize] = face;
        *self.census.entry((*price, *kind)).or_default() += 1;
        self.sum = self.sum.wrapping_add(self.digest_of(id));
    }

    fn join_all(&mut self, id: u32, neighbours: &[u32]) {
        self.edges_of(id).zip(neighbours).for_each(|(edge, &other)| _ = self.join(edge, other));
    }

    /// Joins an edge to the same edge of `other`, if both are walls so far.
    pub fn join(&mut self, edge: u32, other: u32) -> bool {
        let (a, b) = self.ends(edge);
        let is_twin = |&it: &u32| self.edge(it).twin == NO_EDGE && self.ends(it) == (b, a);
        let twin = self.edges_of(other).find(is_twin).filter(|_| self.edge(edge).twin == NO_EDGE);
        let Some(twin) = twin else { return false };
        (self.edges[edge as usize].twin, self.edges[twin as usize].twin) = (twin, edge);
        self.sum = self.sum.wrapping_add(self.digest_of_joint(edge));
        true
    }

    /// How many polygons there are.
    pub fn len(&self) -> usize {
        self.faces.len() - self.free_faces.len()
    }

    /// More than the number of any polygon.
    pub fn polygon_span(&self) -> usize {
        self.faces.len()
    }

    /// More than the number of any edge.
    pub fn edge_span(&self) -> usize {
        self.edges.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = u32> {
        (0..self.faces.len() as u32).filter(|&id| self.face(id).count > 0)
    }

    #[inline(always)]
    pub fn face(&self, id: u32) -> &Face {
        &self.faces[id as usize]
    }

    #[inline(always)]
    pub fn edge(&self, edge: u32) -> &Edge {
        &self.edges[edge as usize]
    }

    /// There are none if there is no such polygon.
    #[inline(always)]
    pub fn edges_of(&self, id: u32) -> Range<u32> {
        self.faces.get(id as usize).map_or(0..0, |face| face.first..face.first + face.count)
    }

    #[inline(always)]
    fn ring(&self, id: u32) -> &[Edge] {
        let Range { start, end } = self.edges_of(id);
        &self.edges[start as usize..end as usize]
    }

    /// The edge that ends where this one begins.
    #[inline]
    pub fn previous(&self, edge: u32) -> u32 {
        let face = self.face(self.edge(edge).polygon);
        if edge == face.first { edge + face.count - 1 } else { edge - 1 }
    }

    #[inline(always)]
    pub fn ends(&self, edge: u32) -> (Flat, Flat) {
        let edge = self.edge(edge);
        (edge.at, self.edge(edge.next).at)
    }

    /// The corner at which an edge begins.
    #[inline]
    pub fn corner(&self, edge: u32) -> Site {
        let Edge { at, height, polygon, .. } = *self.edge(edge);
        Site { at, height, polygon }
    }

    pub fn corners(&self, id: u32) -> impl ExactSizeIterator<Item = Vertex> + Clone {
        self.ring(id).iter().map(|&Edge { at, height, .. }| Vertex { at, height })
    }

    /// The polygon across an edge, or [`NO_POLYGON`].
    #[inline]
    pub fn neighbour(&self, edge: u32) -> u32 {
        self.edges.get(self.edge(edge).twin as usize).map_or(NO_POLYGON, |twin| twin.polygon)
    }

    pub fn polygon(&self, id: u32) -> Option<Polygon> {
        let Face { price, kind, .. } = *self.faces.get(id as usize).filter(|it| it.count > 0)?;
        let neighbours = self.edges_of(id).map(|edge| self.neighbour(edge)).collect();
        Some(Polygon { corners: self.corners(id).collect(), neighbours, price, kind })
    }

    pub fn extent_of(&self, id: u32) -> Extent {
        Extent::around(self.ring(id).iter().map(|it| it.at)).unwrap_or_default()
    }

    /// The box round all polygons. It visits them all.
    pub fn extent(&self) -> Extent {
        self.ids().map(|id| self.extent_of(id)).reduce(Extent::joined).unwrap_or_default()
    }

    /// Twice the area of a polygon, seen from above.
    pub fn double_area(&self, id: u32) -> u64 {
        let ring = self.ring(id);
        ring.windows(2).map(|it| (it[0].at - ring[0].at).cross(it[1].at - ring[0].at) as u64).sum()
    }

    /// Each price and kind that some polygon has.
    pub fn census(&self) -> impl Iterator<Item = (Price, Kind)> {
        self.census.keys().copied()
    }

    pub fn digest(&self) -> u64 {
        self.sum
    }

    fn digest_of(&self, id: u32) -> u64 {
        let mut out = Writer::new();
        (id, (self.face(id).price, self.face(id).kind)).put(&mut out);
        self.corners(id).for_each(|corner| corner.put(&mut out));
        digest(&out)
    }

    /// The same from either side.
    fn digest_of_joint(&self, edge: u32) -> u64 {
        let name = |edge: u32| {
            let polygon = self.edge(edge).polygon;
            mix(u64::from(polygon) << 32 | u64::from(edge - self.face(polygon).first))
        };
        mix(name(edge).wrapping_add(name(self.edge(edge).twin)))
    }
}

impl Persist for Surface {
    fn put(&self, out: &mut Writer) {
        let span = self.faces.iter().rposition(|it| it.count > 0).map_or(0, |last| last + 1);
        span.put(out);
        (0..span as u32).for_each(|id| self.polygon(id).put(out));
    }

    fn get(input: &mut Reader<'_>) -> Result<Self> {
        let slots: Vec<Option<Polygon>> = Persist::get(input)?;
        let is_sound = |it: &Polygon| it.corners.len() <= limits::POLYGON_CORNERS;
        input.check(slots.iter().flatten().all(is_sound), "too large a polygon")?;
        Ok(Self::of_slots(&slots))
    }
}
