//! Polygons that are being mended.
//!
//! Two edges adjoin when they run between the same two joints. A joint has one place seen from above,
//! but each polygon keeps its own height there: so a step stays a step, and a post can bear a spiral stair.

use super::regions::{self, Ring};
use super::sets::Sets;
use crate::base::cost::Price;
use crate::base::rng::Lookup;
use crate::ground::mesh::point::{Flat, Vertex, part_of, share};
use crate::rules::Kind;

/// How far apart things may be and still be joined, in lattice units.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tolerance {
    /// Seen from above.
    pub weld: i64,
    /// In height.
    pub climb: i64,
    /// An upright face that is higher than this is a wall, and joins nothing.
    pub riser: i64,
}

impl Tolerance {
    /// The climb, with what rounding may add to it.
    pub fn rise(self) -> i64 {
        self.climb + self.weld
    }
}

/// What an edge may be joined to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    /// Whatever lies beside it.
    Open,
    /// It is the border of a finished mesh: only what comes from another mesh.
    Rim,
    /// Nothing.
    Wall,
    /// It stays joined to a polygon that is not in the draft.
    Kept,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Corner {
    pub at: Flat,
    pub height: i32,
    pub joint: u32,
    /// Of the edge to the next corner.
    pub side: Side,
}

impl Corner {
    pub fn vertex(self) -> Vertex {
        Vertex { at: self.at, height: self.height }
    }

    /// The height of the edge from here to `next`, where it is nearest to `point`.
    pub fn height_towards(self, next: Self, point: Flat) -> i32 {
        let (way, rise) = (next.at - self.at, i64::from(next.height) - i64::from(self.height));
        (i64::from(self.height) + part_of(rise, share((point - self.at).dot(way), way.dot(way))))
            as i32
    }
}

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub corners: Vec<Corner>,
    pub price: Price,
    pub kind: Kind,
    /// The polygon that it comes from, if that is of the surface which is being changed.
    pub source: Option<u32>,
    /// Whether it is as a finished mesh had it. Such a piece is kept, however thin.
    pub is_finished: bool,
}

impl Piece {
    /// A piece of the same ground.
    pub fn with(&self, corners: Vec<Corner>) -> Self {
        Self { corners, is_finished: false, ..*self }
    }

    pub fn flats(&self) -> impl ExactSizeIterator<Item = Flat> + Clone {
        self.corners.iter().map(|it| it.at)
    }

    pub fn ring(&self) -> Ring {
        self.flats().collect()
    }

    pub fn double_area(&self) -> i128 {
        regions::double_area(self.flats())
    }

    pub fn ends(&self, edge: usize) -> (Corner, Corner) {
        (self.corners[edge], *self.corners.get(edge + 1).unwrap_or(&self.corners[0]))
    }

    /// Turns it over. The first corner stays the first, since heights go by a fan from there.
    pub fn reverse(&mut self) {
        let sides: Vec<Side> = self.corners.iter().rev().map(|it| it.side).collect();
        self.corners[1..].reverse();
        self.corners.iter_mut().zip(sides).for_each(|(corner, side)| corner.side = side);
    }
}

#[derive(Clone, Copy)]
pub(super) struct Joint {
    pub vertex: Vertex,
    /// By how much more than the climb its edges may differ in height, since a face there was dropped.
    pub slack: i64,
    /// Whether a polygon outside the draft has it too, so that it cannot move.
    pub is_pinned: bool,
    /// Whether a seam that was closed ends there.
    pub is_mended: bool,
}

#[derive(Default)]
pub(super) struct Joints {
    all: Vec<Joint>,
    welded: Sets,
    numbers: Lookup<Vertex, u32>,
}

impl Joints {
    /// A corner whose joint is that of every equal vertex.
    pub fn corner(&mut self, vertex: Vertex, side: Side) -> Corner {
        let joint = *self.numbers.entry(vertex).or_insert_with(|| {
            self.all.push(Joint { vertex, slack: 0, is_pinned: false, is_mended: false });
            self.welded.add()
        });
        Corner { at: vertex.at, height: vertex.height, joint, side }
    }

    /// A corner at `vertex`, which lies on the edge from `from` to `to`.
    pub fn corner_between(&mut self, from: Corner, to: Corner, vertex: Vertex) -> Corner {
        let corner = self.corner(vertex, from.side);
        let slack = self.of(from).slack.max(self.of(to).slack);
        self.loosen(corner, slack);
        corner
    }

    pub fn of(&mut self, corner: Corner) -> &mut Joint {
        &mut self.all[self.welded.find(corner.joint) as usize]
    }

    pub fn loosen(&mut self, corner: Corner, slack: i64) {
        let joint = self.of(corner);
        joint.slack = joint.slack.max(slack);
    }

    /// Makes two joints one, at the place of the older, unless a pinned one would have to move.
    pub fn weld(&mut self, one: Corner, other: Corner) {
        let [one, other] = [one, other].map(|it| self.welded.find(it.joint));
        let [older, newer] = [one.min(other), one.max(other)].map(|it| self.all[it as usize]);
        if !(older.is_pinned && newer.is_pinned) || older.vertex.at == newer.vertex.at {
            self.all[self.welded.unite(one, other) as usize] = Joint {
                vertex: if newer.is_pinned { newer.vertex } else { older.vertex },
                slack: older.slack.max(newer.slack),
                is_pinned: older.is_pinned || newer.is_pinned,
                is_mended: older.is_mended || newer.is_mended,
            };
        }
    }

    /// Moves a corner to where its joint is by now. It takes its height too, if that is within `weld`.
    pub fn follow(&mut self, corner: &mut Corner, weld: i64) {
        let joint = self.welded.find(corner.joint);
        let Joint { vertex: Vertex { at, height }, is_mended, .. } = self.all[joint as usize];
        if is_mended && i64::from(height.abs_diff(corner.height)) <= weld {
            corner.height = height;
        }
        (corner.at, corner.joint) = (at, joint);
    }
}

pub(super) struct Draft {
    pub joints: Joints,
    pub pieces: Vec<Piece>,
    pub tolerance: Tolerance,
}

impl Draft {
    pub fn new(tolerance: Tolerance) -> Self {
        Self { joints: Joints::default(), pieces: Vec::new(), tolerance }
    }

    pub fn ends(&self, edge: EdgeOf) -> (Corner, Corner) {
        self.pieces[edge.piece as usize].ends(edge.nth as usize)
    }

    pub fn edges(&self) -> impl Iterator<Item = EdgeOf> {
        let edges = |(piece, it): (u32, &Piece)| {
            (0..it.corners.len() as u32).map(move |nth| EdgeOf { piece, nth })
        };
        (0..).zip(&self.pieces).flat_map(edges)
    }

    pub fn may_join(&self, one: EdgeOf, other: EdgeOf) -> bool {
        let is_old = |edge: EdgeOf| self.pieces[edge.piece as usize].source.is_some();
        match (self.ends(one).0.side, self.ends(other).0.side) {
            (Side::Open, Side::Open) => one.piece != other.piece,
            (Side::Open | Side::Rim, Side::Open | Side::Rim) => is_old(one) != is_old(other),
            _ => false,
        }
    }
}

/// The edge that begins at a piece's `nth` corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct EdgeOf {
    pub piece: u32,
    pub nth: u32,
}
