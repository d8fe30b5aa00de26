//! A level as plain data.

use std::collections::{BTreeMap, BTreeSet};

/// A tile.
pub type At = (i32, i32);

/// The side that two tiles share, with the lesser first.
pub type Edge = (At, At);

pub fn edge(a: At, b: At) -> Edge {
    (a.min(b), a.max(b))
}

/// The edges inside the box that a character of `size` sweeps between two tiles.
pub fn swept(from: At, to: At, size: i32) -> impl Iterator<Item = Edge> {
    let (right, bottom) = (from.0.max(to.0) + size - 1, from.1.max(to.1) + size - 1);
    let row = move |y| (from.0.min(to.0)..=right).map(move |x| (x, y));
    let tiles = (from.1.min(to.1)..=bottom).flat_map(row);
    let edges = tiles.flat_map(|(x, y)| [((x, y), (x + 1, y)), ((x, y), (x, y + 1))]);
    edges.filter(move |(_, far)| far.0 <= right && far.1 <= bottom)
}

/// A straight step on plain floor. Costs and prices have 16 fractional bits.
pub const ONE: u64 = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ground {
    pub wall: bool,
    pub opaque: bool,
    pub price: u64,
    pub kind: u32,
}

impl Ground {
    pub const FLOOR: Self = Self { wall: false, opaque: false, price: ONE, kind: 0 };
    pub const WALL: Self = Self { wall: true, opaque: true, ..Self::FLOOR };
}

#[derive(Clone, Debug, Default)]
pub struct Door {
    pub tiles: BTreeSet<At>,
    /// In place of tiles.
    pub edges: BTreeSet<Edge>,
    pub open_cost: Option<u64>,
    pub key: Option<u32>,
    pub opens_from: BTreeSet<At>,
    pub transparent: bool,
    /// Whether it is an obstacle, and no part of the level.
    pub dropped: bool,
}

impl Door {
    pub fn can_be_opened(&self) -> bool {
        self.open_cost.is_some() || self.key.is_some() || !self.opens_from.is_empty()
    }
}

#[derive(Clone, Debug)]
pub struct Link {
    pub from: At,
    pub to: At,
    pub cost: u64,
    pub one_way: bool,
    pub kind: u32,
}

#[derive(Clone, Debug)]
pub enum Gate {
    Door(Door),
    Link(Link),
    /// Pairs of neighbouring tiles.
    Border(Vec<(At, At)>),
}

#[derive(Clone, Debug)]
pub struct Class {
    pub size: i32,
    /// By kind. `None` is a ban.
    pub factors: [Option<u64>; 32],
}

impl Class {
    pub const PLAIN: Self = Self { size: 1, factors: [Some(ONE); 32] };

    pub fn scale(&self, kind: u32, cost: u64) -> Option<u64> {
        Some((cost * self.factors[kind as usize]? + ONE / 2) / ONE)
    }

    pub fn footprint(&self, (x, y): At) -> impl Iterator<Item = At> + use<> {
        let size = self.size;
        (0..size * size).map(move |nth| (x + nth % size, y + nth / size))
    }
}

#[derive(Clone, Debug)]
pub struct Level {
    pub origin: At,
    pub width: i32,
    pub height: i32,
    pub diagonals: bool,
    /// Row by row.
    pub ground: Vec<Ground>,
    /// Each with whether it is opaque.
    pub fences: BTreeMap<Edge, bool>,
    /// Where keys lie. They are numbered below 32.
    pub keys: Vec<(u32, At)>,
}

impl Level {
    pub fn index(&self, (x, y): At) -> Option<usize> {
        let (x, y) = (x - self.origin.0, y - self.origin.1);
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        inside.then(|| (y * self.width + x) as usize)
    }

    pub fn tile(&self, index: usize) -> At {
        (self.origin.0 + index as i32 % self.width, self.origin.1 + index as i32 / self.width)
    }

    pub fn tiles(&self) -> impl Iterator<Item = At> {
        (0..self.ground.len()).map(|index| self.tile(index))
    }

    pub fn at(&self, tile: At) -> Ground {
        self.index(tile).map_or(Ground::WALL, |index| self.ground[index])
    }

    pub fn is_fenced(&self, mut edges: impl Iterator<Item = Edge>) -> bool {
        !self.fences.is_empty() && edges.any(|edge| self.fences.contains_key(&edge))
    }

    pub fn screens(&self, edge: Edge) -> bool {
        self.fences.get(&edge) == Some(&true)
    }

    /// The tile of the map that is nearest to `tile`.
    pub fn clamp(&self, (x, y): At) -> At {
        let (left, top) = self.origin;
        (x.clamp(left, left + self.width - 1), y.clamp(top, top + self.height - 1))
    }

    /// The number of steps between two tiles, walls aside: the measure of `within`.
    pub fn steps(&self, a: At, b: At) -> u32 {
        let (dx, dy) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
        if self.diagonals { dx.max(dy) } else { dx + dy }
    }

    /// The length of the way between two tiles, walls aside: the measure of `partial`.
    pub fn distance(&self, a: At, b: At) -> u64 {
        let (dx, dy) = (u64::from(a.0.abs_diff(b.0)), u64::from(a.1.abs_diff(b.1)));
        if self.diagonals { dx.abs_diff(dy) * ONE + dx.min(dy) * 92_682 } else { (dx + dy) * ONE }
    }
}
