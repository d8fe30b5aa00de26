//! Cuts a sector into pieces, and finds the ports between them.
//!
//! A piece is a connected set of cells in one sector and one region, under the same doors. So no
//! step inside a piece passes a gate, and its tables hold for every character. A port stands for
//! a run of portals out of a piece that all need the same gates and cost about the same. A door on
//! edges has a port for each, which may lead back into the same piece.

use super::window::{CELLS, WIDTH, Window, window_place};
use super::{SIDE, Tiles, cell_at, local, sectors::AREA};
use crate::ground::grid::terrain::{Cell, Dir, Rect};

/// The most portals that one port stands for: a third of a side. With half a side, routes pass
/// the wrong side of an obstacle often enough to show.
const SPAN: i32 = 11;
/// The same under strong influence, where every step of a detour to the port is dear.
const STEEP_SPAN: i32 = 3;
/// The same where prices change too often to give each level of them a port.
const NOISY_SPAN: i32 = 4;
/// A piece with more ports than this is cut into blocks, since its tables grow with the square.
const CROWDED: usize = 64;
const BLOCK: i32 = 8;
pub(crate) const NO_PIECE: u16 = u16::MAX;
/// Tables hold costs with this many of the 16 fractional bits dropped.
pub(crate) const TABLE_SHIFT: u32 = 6;

/// Where a port leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    /// One step, to this port of the same sector.
    Inner(Dir, u16),
    /// One step, to the next sector's port that is this far down the shared side's list.
    Outer(Dir, u16),
    /// Nowhere by itself: links end here, or keys lie here.
    Hub,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Port {
    /// Its cell's place in the sector.
    pub at: u16,
    pub piece: u16,
    pub exit: Exit,
    /// Whether the step crosses a closable border, and whether it crosses a door or ends under one.
    pub border: bool,
    pub door: bool,
    /// The table cost of the step, gates aside.
    pub step: u32,
}

pub(crate) struct Cut {
    /// For each place of the window. The ring has none.
    pub piece_of: [u16; CELLS],
    pub pieces: usize,
    /// Sorted by piece.
    pub ports: Vec<Port>,
    /// The ports on the east, south, west and north sides, each in order along its side.
    pub sides: [Vec<u16>; 4],
}

impl Cut {
    pub fn new(level: &Tiles, window: &Window) -> Self {
        let whole = Self::in_blocks(level, window, SIDE);
        let mut pieces = whole.ports.chunk_by(|a, b| a.piece == b.piece);
        let crowded = pieces.any(|ports| ports.len() > CROWDED);
        if crowded { Self::in_blocks(level, window, BLOCK) } else { whole }
    }

    fn in_blocks(level: &Tiles, window: &Window, block: i32) -> Self {
        let (piece_of, pieces) = match window.barred.is_empty() {
            true => flood(window, block, |_, _| true),
            false => flood(window, block, |place, dir| !window.is_barred(place, dir)),
        };
        let mut cut = Self { piece_of, pieces, ports: Vec::new(), sides: Default::default() };
        for across in [Dir::EAST, Dir::SOUTH] {
            for line in -1..SIDE {
                cut.scan(level, window, across, line);
            }
        }
        for cell in level.hubs_of(level.sectors.of(window.corner)) {
            let piece = piece_of[window_place(window.corner, cell)];
            if piece != NO_PIECE {
                let at = local(cell) as u16;
                cut.ports.push(Port {
                    at,
                    piece,
                    exit: Exit::Hub,
                    border: false,
                    door: false,
                    step: 0,
                });
            }
        }
        cut.sort();
        cut
    }

    /// Finds the ports between row or column `line` and the next.
    fn scan(&mut self, level: &Tiles, window: &Window, across: Dir, line: i32) {
        let along = if across == Dir::EAST { Dir::SOUTH } else { Dir::EAST };
        let near = |nth: i32| window.corner.run(across, line).run(along, nth);
        let offset = |dir: Dir| (dir.dx() + dir.dy() * WIDTH) as usize;
        let first = window_place(window.corner, near(0));
        let places = |nth: i32| {
            let place = first + nth as usize * offset(along);
            [place, place + offset(across)]
        };
        let outer = line == -1 || line == SIDE - 1;
        let has_edges = !window.barred.is_empty();
        let parts = |[a, b]: [u16; 2]| (a != b) & (a.max(b) != NO_PIECE);
        if !(outer
            || has_edges
            || (0..SIDE).any(|nth| parts(places(nth).map(|it| self.piece_of[it]))))
        {
            return;
        }
        let piece_of = self.piece_of;
        let is_portal = |nth: i32| {
            let [a, b] = places(nth);
            (outer || piece_of[a] != piece_of[b] || has_edges && window.is_gated(a, across))
                && window.prices[a] != 0
                && window.prices[b] != 0
                && (!window.is_barred(a, across) || window.is_gated(a, across))
        };
        let price = |nth: i32| places(nth).iter().map(|&place| window.prices[place]).sum::<u32>();
        let border = |nth: i32| level.borders.crossed(near(nth), across);
        let mut start = 0;
        while start < SIDE {
            if !is_portal(start) {
                start += 1;
                continue;
            }
            let gate = border(start);
            // The next sector cannot know this one's pieces, so only the window decides a side.
            let continues = |nth: i32| {
                let pairs = places(start).into_iter().zip(places(nth));
                is_portal(nth)
                    && pairs.into_iter().all(|(old, new)| {
                        window.alike(old, new)
                            && !window.one_sided[old]
                            && (outer || piece_of[old] == piece_of[new])
                    })
                    && border(nth) == gate
                    && !places(nth).iter().any(|&it| window.is_barred(it, along.opposite()))
                    && ![start, nth].iter().any(|&it| window.is_gated(places(it)[0], across))
            };
            let end = (start + 1..SIDE).find(|&nth| !continues(nth)).unwrap_or(SIDE);
            let level_end = |first: i32| {
                let differs = |&nth: &i32| {
                    let (low, high) = (price(first).min(price(nth)), price(first).max(price(nth)));
                    high > low + low / 2
                };
                (first + 1..end).find(differs).unwrap_or(end)
            };
            let firsts =
                std::iter::successors(Some(start), |&it| (it < end).then(|| level_end(it)));
            let is_noisy = firsts.count() as i32 - 1 > 2 + (end - start) / NOISY_SPAN;
            while start < end {
                let len = if is_noisy { end } else { level_end(start) } - start;
                let span = match places(start).iter().all(|&place| window.steep[place]) {
                    true => STEEP_SPAN,
                    false if is_noisy => NOISY_SPAN,
                    false => SPAN,
                };
                let parts = (len + span - 1) / span;
                for part in 0..parts {
                    let run = start + len * part / parts..start + len * (part + 1) / parts;
                    let centre = run.start + (run.end - run.start) / 2;
                    let best = run.min_by_key(|&nth| (price(nth), nth.abs_diff(centre)));
                    let closable = level.closable_borders && gate.is_some();
                    self.add(window, near(best.unwrap_or(centre)), across, closable);
                }
                start += len;
            }
        }
    }

    /// Adds the ports on both sides of a portal, as far as they lie in the sector.
    fn add(&mut self, window: &Window, near: Cell, across: Dir, closable: bool) {
        let twins = [self.ports.len() as u16 + 1, self.ports.len() as u16];
        let ends = [(near, across), (near.step(across), across.opposite())];
        for ((cell, dir), twin) in ends.into_iter().zip(twins) {
            let [from, to] = [cell, cell.step(dir)].map(|cell| window_place(window.corner, cell));
            if self.piece_of[from] == NO_PIECE {
                continue;
            }
            let mut exit = Exit::Inner(dir, twin);
            if self.piece_of[to] == NO_PIECE {
                let side = &mut self.sides[dir.index() / 2];
                exit = Exit::Outer(dir, side.len() as u16);
                side.push(self.ports.len() as u16);
            }
            self.ports.push(Port {
                at: local(cell) as u16,
                piece: self.piece_of[from],
                exit,
                border: closable,
                door: window.doors[to] != 0 || window.is_gated(from, dir),
                step: window.prices[to] >> TABLE_SHIFT,
            });
        }
    }

    fn sort(&mut self) {
        let keys = self.ports.iter().zip(0..).map(|(port, nth)| u32::from(port.piece) << 16 | nth);
        let mut keys: Vec<u32> = keys.collect();
        keys.sort_unstable();
        let order = keys.iter().map(|key| (key & 0xffff) as usize);
        let mut moved_to = vec![0; keys.len()];
        order.clone().zip(0..).for_each(|(old, new)| moved_to[old] = new);
        self.ports = order.map(|port| self.ports[port]).collect();
        for port in &mut self.ports {
            if let Exit::Inner(_, twin) = &mut port.exit {
                *twin = moved_to[usize::from(*twin)];
            }
        }
        self.sides.iter_mut().flatten().for_each(|port| *port = moved_to[usize::from(*port)]);
    }
}

/// Numbers the pieces, none of which leaves its `block` × `block` square. `passes` says whether
/// a piece may go on from a place in a direction.
fn flood(
    window: &Window,
    block: i32,
    passes: impl Fn(usize, Dir) -> bool,
) -> ([u16; CELLS], usize) {
    let origin = Cell::new(0, 0);
    let mut piece_of = [NO_PIECE; CELLS];
    let mut count = 0;
    let (mut stack, passes) = (Vec::new(), &passes);
    for seed in (0..AREA).map(|local| cell_at(origin, local)) {
        let first = window_place(origin, seed);
        if window.prices[first] == 0 || piece_of[first] != NO_PIECE {
            continue;
        }
        let block = Rect::square(Cell::new(seed.x & -block, seed.y & -block), block);
        let joins = |piece_of: &[u16; CELLS], place: usize| {
            piece_of[place] == NO_PIECE && window.prices[place] != 0 && window.alike(first, place)
        };
        stack.push(seed);
        // Each turn fills one run of a row, and notes where runs begin above and below it.
        while let Some(Cell { x, y }) = stack.pop() {
            let place = |x: i32, y: i32| window_place(origin, Cell::new(x, y));
            let is_open = |&x: &i32| joins(&piece_of, place(x, y));
            if !is_open(&x) {
                continue;
            }
            let leads_back = |dir| move |x: &i32| is_open(x) && passes(place(*x, y), dir);
            let right =
                (x + 1..block.max.x + 1).take_while(leads_back(Dir::WEST)).last().unwrap_or(x);
            let left = (block.min.x..x).rev().take_while(leads_back(Dir::EAST)).last().unwrap_or(x);
            piece_of[place(left, y)..=place(right, y)].fill(count);
            let rows = [(y - 1, Dir::SOUTH), (y + 1, Dir::NORTH)].into_iter();
            for (y, back) in rows.filter(|(y, _)| (block.min.y..=block.max.y).contains(y)) {
                let mut was_open = false;
                for x in left..right + 1 {
                    let is_open = joins(&piece_of, place(x, y)) && passes(place(x, y), back);
                    if is_open && !(was_open && passes(place(x, y), Dir::WEST)) {
                        stack.push(Cell::new(x, y));
                    }
                    was_open = is_open;
                }
            }
        }
        count += 1;
    }
    (piece_of, count.into())
}
