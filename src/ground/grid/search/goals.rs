//! The cells at which a search may end, and lower bounds on the way to them.

use super::View;
use crate::ground::grid::graph::{LANDMARKS, Row};
use crate::ground::grid::terrain::{Cell, FieldOfView, Rect};
use crate::rules::Moves;
use crate::search::Arrival;

/// Up to this many goals are each measured to. More are stood for by the rectangle round them.
const FEW: usize = 6;

#[derive(Default)]
pub(crate) struct Goals {
    /// Sorted, each with its sector.
    cells: Vec<(u32, Cell)>,
    pub rect: Rect,
    /// The landmark values between which the goals lie.
    low: Row,
    high: Row,
    shift: u32,
    landmark_rate: u64,
    distance_rate: u64,
    moves: Moves,
    field: FieldOfView,
}

impl Goals {
    /// Sets the goals to the cells at which a path can first arrive at any of `targets`.
    pub fn set(&mut self, view: &View<'_>, targets: &[Cell], arrival: Arrival) {
        let (outlook, level) = (&view.outlook, view.outlook.level);
        self.cells.clear();
        for &target in targets {
            arrival.entries(outlook, target, &mut self.field, |cell| {
                if level.terrain.bounds().holds(cell) && outlook.can_stand(cell) {
                    self.cells.push((level.sectors.of(cell), cell));
                }
            });
        }
        self.moves = level.moves;
        self.add(view, std::iter::empty());
    }

    /// Adds goals on which the character can stand.
    #[inline]
    pub fn add(&mut self, view: &View<'_>, cells: impl Iterator<Item = Cell>) {
        self.cells.extend(cells.map(|cell| (view.outlook.level.sectors.of(cell), cell)));
        self.cells.sort_unstable();
        self.cells.dedup();
        self.enclose();
        self.distance_rate = if self.is_empty() { 0 } else { view.outlook.distance_rate() };
    }

    /// Keeps only the goals to which there may be a way from `from` for less than `bound`.
    pub fn narrow(&mut self, from: Cell, bound: u64) {
        let (moves, rate) = (self.moves, self.distance_rate);
        self.cells.retain(|&(_, goal)| (moves.distance(from, goal) * rate) >> 16 < bound);
        self.enclose();
    }

    fn enclose(&mut self) {
        let rects = self.cells.iter().map(|&(_, cell)| Rect::at(cell));
        self.rect = rects.reduce(Rect::joined).unwrap_or_default();
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// The goal, if there is just one.
    #[inline]
    pub fn only(&self) -> Option<Cell> {
        if let [(_, cell)] = self.cells[..] { Some(cell) } else { None }
    }

    #[inline]
    pub fn in_sector(&self, sector: u32) -> impl Iterator<Item = Cell> {
        let first = self.cells.partition_point(|goal| goal.0 < sector);
        self.cells[first..].iter().take_while(move |goal| goal.0 == sector).map(|goal| goal.1)
    }

    /// The goals of each sector that has any.
    pub fn by_sector(&self) -> impl Iterator<Item = &[(u32, Cell)]> {
        self.cells.chunk_by(|a, b| a.0 == b.0)
    }

    #[inline]
    pub fn contains(&self, sector: u32, cell: Cell) -> bool {
        self.rect.contains(cell) && self.cells.binary_search(&(sector, cell)).is_ok()
    }

    /// Reads the goals' landmarks. Returns false if none lies in a component with one of `labels`,
    /// which proves that no port leads to them.
    pub fn aim(&mut self, view: &View<'_>, labels: impl Fn(u32) -> bool) -> bool {
        let graph = view.outlook.graph;
        (self.low, self.high) = ([i16::MAX; LANDMARKS], [0; LANDMARKS]);
        self.shift = graph.landmarks.shift;
        let (mut last, mut any) = (None, false);
        for &(sector, cell) in &self.cells {
            let (tables, own) =
                (&graph.tables[sector as usize], &graph.landmarks.by_sector[sector as usize]);
            let piece = tables.piece_at(cell);
            if last.replace((sector, piece)) == Some((sector, piece)) {
                continue;
            }
            for port in tables.piece(piece).ports().filter(|&port| labels(own.labels[port])) {
                // Among many goals, the way from the port would have to be the least of all.
                let cost = self.only().map_or(0, |_| tables.at_least(port, cell, self.moves));
                let inside = (cost >> self.shift).min(i16::MAX as u64) as i16;
                for (lane, &value) in own.rows[port].iter().enumerate() {
                    self.low[lane] = self.low[lane].min(value.saturating_add(inside));
                    self.high[lane] = self.high[lane].max(value - inside);
                }
                any = true;
            }
        }
        self.landmark_rate = if any { view.outlook.landmark_rate() } else { 0 };
        any
    }

    /// The way to the goals from `cell` costs at least this, whatever the walls.
    #[inline]
    pub fn by_distance(&self, cell: Cell) -> u64 {
        let to = |goal: Cell| self.moves.distance(cell, goal);
        let distance = match self.cells.len() {
            2..=FEW => self.cells.iter().fold(u64::MAX, |least, goal| least.min(to(goal.1))),
            _ => to(self.rect.nearest(cell)),
        };
        (distance * self.distance_rate) >> 16
    }

    /// The way through ports from one whose landmarks are `row` costs at least this, once `slack`
    /// is allowed for.
    #[inline]
    pub fn by_landmarks(&self, row: &Row, slack: u64) -> u64 {
        let mut widest = 0;
        for ((&value, &low), &high) in row.iter().zip(&self.low).zip(&self.high) {
            widest = widest.max((low - value).max(value - high));
        }
        ((((widest as u64) << self.shift).saturating_sub(slack) >> 8) * self.landmark_rate) >> 8
    }
}
