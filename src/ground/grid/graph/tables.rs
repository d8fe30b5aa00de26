//! One sector's share of a class's graph: its pieces, ports, edges and fields.
//!
//! Nothing here names a port of another sector by number, so a sector's tables can be replaced,
//! after an edit or for one character, without touching the rest.

use super::fields::{Outline, Solver, unpack};
use super::ports::{Cut, Exit, NO_PIECE, Port, TABLE_SHIFT};
use super::sectors::AREA;
use super::window::{WIDTH, Window, window_place};
use super::{SIDE, Tiles, cell_at, local};
use crate::base::cost::Price;
use crate::ground::grid::terrain::{Cell, Dir, Rect};
use crate::rules::Moves;
use std::ops::Range;

/// So many of a sector's cells make much of it.
const MUCH: u32 = AREA as u32 / 8;
/// How many fields are walked at once.
const BATCH: usize = 4;

/// How much a sector's prices matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Relief {
    /// Nearly all of it is plain floor.
    #[default]
    Plain,
    /// Much of it is not, so that a search over tiles cannot jump.
    Priced,
    /// Prices change over much of it, so that smoothing cannot make a route good.
    Uneven,
}

impl Relief {
    fn of(window: &Window) -> Self {
        let (prices, [mut open, mut priced, mut uneven]) = (&window.prices, [0; 3]);
        for y in 0..SIDE {
            let first = window_place(Cell::new(0, 0), Cell::new(0, y));
            let row = |by: i32| &prices[first + by as usize..][..SIDE as usize];
            for ((&price, &east), &south) in row(0).iter().zip(row(1)).zip(row(WIDTH)) {
                let differs = |other: u32| (other != 0) & (other != price);
                open += u32::from(price != 0);
                priced += u32::from((price != 0) & (Price(price) != Price::PLAIN));
                uneven += u32::from((price != 0) & (differs(east) | differs(south)));
            }
        }
        // In a sector that is mostly wall, fewer cells make much of it.
        let much = MUCH.min(open.div_ceil(4));
        if uneven >= much {
            Self::Uneven
        } else if priced >= much {
            Self::Priced
        } else {
            Self::Plain
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Piece {
    first_port: u16,
    port_count: u16,
    /// The top left corner and the width of the box around it.
    left: u8,
    top: u8,
    width: u8,
    fields: u32,
    edges: u32,
}

impl Piece {
    /// Where the entries of a cell of the piece begin among the fields.
    #[inline]
    fn row(&self, cell: Cell) -> i32 {
        let x = (cell.x & (SIDE - 1)) - i32::from(self.left);
        let y = (cell.y & (SIDE - 1)) - i32::from(self.top);
        self.fields as i32 + (y * i32::from(self.width) + x) * i32::from(self.port_count)
    }

    #[inline]
    pub fn ports(&self) -> Range<usize> {
        usize::from(self.first_port)..usize::from(self.first_port + self.port_count)
    }
}

/// Which way a field is walked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Toward {
    Port,
    Cell,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tables {
    pub ports: Box<[Port]>,
    pub pieces: Box<[Piece]>,
    edges: Box<[u32]>,
    /// The lists of ports on the four sides, one after the other.
    sides: Box<[u16]>,
    side_starts: [u16; 4],
    /// Empty if the sector is all one piece, or has none.
    piece_of: Box<[u16]>,
    fields: Box<[u8]>,
    /// Empty if every price is 1.
    prices: Box<[Price]>,
    pub relief: Relief,
}

/// A walk down a field to its port, as runs.
///
/// Each run is read from memory that is seldom at hand. So several walks should take turns at
/// [`Self::step`], which lets their waits overlap.
pub(crate) struct Descent<'a> {
    fields: &'a [u8],
    entry: i32,
    /// How far apart the entries of neighbouring cells lie.
    across: i32,
    down: i32,
}

impl<'a> Descent<'a> {
    #[inline]
    fn new(tables: &'a Tables, piece: &Piece, nth: usize, cell: Cell) -> Self {
        let (fields, across) = (&tables.fields, i32::from(piece.port_count));
        Self {
            fields,
            entry: piece.row(cell) + nth as i32,
            across,
            down: across * i32::from(piece.width),
        }
    }

    /// Takes the next run. At the port it has no length.
    #[inline(always)]
    fn step(&mut self) -> (Dir, i32) {
        let (dir, len) = unpack(self.fields[self.entry as usize]);
        self.entry += (dir.dx() * self.across + dir.dy() * self.down) * len;
        (dir, len)
    }
}

impl Iterator for Descent<'_> {
    type Item = (Dir, i32);

    #[inline]
    fn next(&mut self) -> Option<(Dir, i32)> {
        Some(self.step()).filter(|run| run.1 > 0)
    }
}

impl Tables {
    pub fn new(level: &Tiles, window: &Window, solver: &mut Solver) -> Self {
        if window.prices.iter().all(|&price| price == 0) {
            return Self::default();
        }
        let cut = Cut::new(level, window);
        let origin = Cell::new(0, 0);
        let place = |local: usize| window_place(origin, cell_at(origin, local));
        let piece_of: Box<[u16]> = (0..AREA).map(|local| cut.piece_of[place(local)]).collect();
        let mut rects: Vec<Option<Rect>> = vec![None; cut.pieces];
        for (local, &piece) in piece_of.iter().enumerate().filter(|(_, of)| **of != NO_PIECE) {
            let (rect, cell) = (&mut rects[usize::from(piece)], Rect::at(cell_at(origin, local)));
            *rect = Some(rect.map_or(cell, |rect| rect.joined(cell)));
        }

        let (mut fields, mut edges, mut pieces) = (Vec::new(), Vec::new(), Vec::new());
        let mut first = 0;
        for (rect, number) in rects.into_iter().flatten().zip(0..) {
            let count = cut.ports[first..].partition_point(|port| port.piece == number);
            let (width, height) = (rect.max.x - rect.min.x + 1, rect.max.y - rect.min.y + 1);
            let (field, edge) = (fields.len(), edges.len());
            pieces.push(Piece {
                first_port: first as u16,
                port_count: count as u16,
                left: rect.min.x as u8,
                top: rect.min.y as u8,
                width: width as u8,
                fields: field as u32,
                edges: edge as u32,
            });
            fields.resize(field + (width * height) as usize * count, 0);
            edges.resize(edge + count * count, 0);
            let (moves, ports) = (level.moves, &cut.ports[first..][..count]);
            let outline = Outline { window, cut: &cut, moves, piece: number, rect, ports };
            solver.solve(outline, &mut fields[field..], &mut edges[edge..]);
            first += count;
        }

        let price = |local: usize| Price(window.prices[place(local)]);
        let plain = (0..AREA).all(|local| matches!(price(local), Price(0) | Price::PLAIN));
        let starts = |side: usize| cut.sides[..side].iter().map(Vec::len).sum::<usize>() as u16;
        Self {
            relief: if plain { Relief::Plain } else { Relief::of(window) },
            edges: edges.into(),
            sides: cut.sides.concat().into(),
            side_starts: std::array::from_fn(starts),
            piece_of: if pieces.len() > 1 { piece_of } else { Box::default() },
            pieces: pieces.into(),
            fields: fields.into(),
            prices: if plain { Box::default() } else { (0..AREA).map(price).collect() },
            ports: cut.ports.into(),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + size_of_val(&*self.ports)
            + size_of_val(&*self.pieces)
            + size_of_val(&*self.edges)
            + size_of_val(&*self.sides)
            + size_of_val(&*self.piece_of)
            + size_of_val(&*self.fields)
            + size_of_val(&*self.prices)
    }

    /// The number of the piece that holds an open cell.
    #[inline]
    pub fn piece_at(&self, cell: Cell) -> u16 {
        self.piece_of.get(local(cell)).copied().unwrap_or(0)
    }

    /// One port of the piece that holds an open cell, if it has any.
    #[inline]
    pub fn port_near(&self, cell: Cell) -> Option<usize> {
        self.piece(self.piece_at(cell)).ports().next()
    }

    #[inline]
    pub fn piece(&self, number: u16) -> &Piece {
        &self.pieces[usize::from(number)]
    }

    /// The table costs from `port` to each port of its piece.
    #[inline]
    pub fn edges(&self, piece: &Piece, port: usize) -> &[u32] {
        let count = usize::from(piece.port_count);
        &self.edges[piece.edges as usize + (port - usize::from(piece.first_port)) * count..]
            [..count]
    }

    /// The port at which a step in `dir` out of the last sector's `nth` port on that side arrives.
    #[inline]
    pub fn entry(&self, dir: Dir, nth: u16) -> usize {
        self.sides[usize::from(self.side_starts[dir.opposite().index() / 2] + nth)].into()
    }

    /// The hub on an open cell.
    pub fn hub_at(&self, cell: Cell) -> Option<usize> {
        let is_it = |port: &Port| port.exit == Exit::Hub && usize::from(port.at) == local(cell);
        self.piece(self.piece_at(cell)).ports().rev().find(|&port| is_it(&self.ports[port]))
    }

    /// The runs that lead from `cell` to a `port` of its piece.
    #[inline]
    pub fn walk(&self, port: usize, cell: Cell) -> Descent<'_> {
        let piece = self.piece(self.ports[port].piece);
        Descent::new(self, piece, port - usize::from(piece.first_port), cell)
    }

    /// Whether any price is not 1.
    #[inline]
    pub fn is_priced(&self) -> bool {
        !self.prices.is_empty()
    }

    /// The distance between a `port` and a `cell` of the sector, whatever the walls and prices.
    #[inline]
    pub fn over_open_floor(&self, port: usize, cell: Cell, moves: Moves) -> u64 {
        let place = |local: usize| cell_at(Cell::new(0, 0), local);
        moves.distance(place(self.ports[port].at.into()), place(local(cell)))
    }

    /// Each port of the piece that holds an open cell, with the cost of the way between them.
    #[inline]
    pub fn distances(&self, cell: Cell, toward: Toward) -> impl Iterator<Item = (usize, u64)> {
        let (piece, mut batch) = (self.piece(self.piece_at(cell)), [0; BATCH]);
        piece.ports().enumerate().map(move |(nth, port)| {
            if nth % BATCH == 0 {
                batch = match self.is_priced() {
                    true => self.walk_together(piece, nth, cell, toward),
                    false => self.lengths(piece, nth, cell),
                };
            }
            (port, batch[nth % BATCH])
        })
    }

    /// The lengths of the ways to a batch of a piece's ports, from its `first` on.
    fn lengths(&self, piece: &Piece, first: usize, cell: Cell) -> [u64; BATCH] {
        let (last, mut lengths) = (usize::from(piece.port_count) - 1, [0; BATCH]);
        let mut walks: [_; BATCH] =
            std::array::from_fn(|nth| Descent::new(self, piece, last.min(first + nth), cell));
        loop {
            let mut walked = 0;
            for (walk, length) in walks.iter_mut().zip(&mut lengths) {
                let (dir, len) = walk.step();
                (*length, walked) = (*length + dir.length() * len as u64, walked | len);
            }
            if walked == 0 {
                return lengths;
            }
        }
    }

    /// Their costs over prices, where a field bends at nearly every step.
    fn walk_together(
        &self,
        piece: &Piece,
        first: usize,
        cell: Cell,
        toward: Toward,
    ) -> [u64; BATCH] {
        let (count, width) = (i32::from(piece.port_count), i32::from(piece.width));
        // By direction, and then for the end of a walk: the move among fields and prices, and its length.
        let mut moves = [(0, 0, 0); 9];
        for dir in Dir::ALL {
            let (dx, dy) = (dir.dx(), dir.dy());
            moves[dir.index()] = ((dx + dy * width) * count, dx + dy * SIDE, dir.length());
        }
        let (row, mut costs) = (piece.row(cell), [0; BATCH]);
        let mut walks: [_; BATCH] = std::array::from_fn(|nth| {
            (row + ((first + nth) as i32).min(count - 1), local(cell) as i32)
        });
        let Some(prices) = self.prices.first_chunk::<AREA>() else { return costs };
        loop {
            let mut walked = 0;
            for ((entry, place), cost) in walks.iter_mut().zip(&mut costs) {
                let (dir, len) = unpack(self.fields[*entry as usize]);
                let (to_entry, to_place, length) = moves[if len > 0 { dir.index() } else { 8 }];
                let entered = if toward == Toward::Port { *place + to_place } else { *place };
                *cost += prices[entered as usize % AREA].times(length);
                (*entry, *place, walked) = (*entry + to_entry, *place + to_place, walked | len);
            }
            if walked == 0 {
                return costs;
            }
        }
    }

    /// The cost of the way between `cell` and a `port` of its piece.
    #[inline]
    pub fn distance(&self, port: usize, mut cell: Cell, toward: Toward) -> u64 {
        let runs = self.walk(port, cell);
        if self.prices.is_empty() {
            return runs.map(|(dir, len)| dir.length() * len as u64).sum();
        }
        let mut cost = 0;
        for dir in runs.flat_map(|(dir, len)| std::iter::repeat_n(dir, len as usize)) {
            let left = cell;
            cell = left.step(dir);
            let entered = if toward == Toward::Port { cell } else { left };
            cost += self.prices[local(entered)].step(dir.is_diagonal());
        }
        cost
    }
}

/// A table cost as a cost.
#[inline]
pub(crate) fn widen(cost: u32) -> u64 {
    u64::from(cost) << TABLE_SHIFT
}
