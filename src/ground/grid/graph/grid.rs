//! The map as one class sees it, cell by cell: where its footprint fits, what it pays, and which
//! steps need a closer look. It is made from common knowledge alone.

use super::Tiles;
use super::planes::Planes;
use crate::base::cost::Price;
use crate::ground::grid::terrain::{Cell, Class, Dir, Rect, Terrain, barred_steps};
use crate::rules::{Bounds, Moves};
use std::collections::BTreeMap;

/// The footprint fits.
pub(crate) const OPEN: u8 = 1;
/// The price is not 1.
pub(crate) const PRICED: u8 = 2;
/// The footprint covers a door of the level, or a cell beside one that lies on edges.
pub(crate) const DOOR: u8 = 4;
/// A link ends here, or a key lies here.
pub(crate) const HUB: u8 = 8;
/// The step east crosses a closable border.
pub(crate) const BORDER_EAST: u8 = 16;
/// The step south crosses a closable border.
pub(crate) const BORDER_SOUTH: u8 = 32;
/// Something within one step is more than plain floor or wall, so no jump passes here.
pub(crate) const ROUGH: u8 = 64;
/// A fence stands on one of its sides. A large class needs no such flag: every side that its steps
/// cross lies inside a footprint, which a fence closes.
pub(crate) const FENCED: u8 = 128;
pub(crate) const BORDER: u8 = BORDER_EAST | BORDER_SOUTH;
const FEATURES: u8 = PRICED | DOOR | HUB | BORDER;

/// The steps from a cell to the 3 × 3 cells around it, numbered row by row.
#[derive(Default)]
pub(crate) struct Steps {
    /// A bit for each that can be taken.
    pub open: u32,
    pub costs: [u64; 9],
}

impl Steps {
    /// The number of the step in each direction.
    pub const BY_DIR: [usize; 8] = [5, 8, 7, 6, 3, 0, 1, 2];

    /// Where the `nth` step from `cell` ends.
    #[inline]
    pub fn end(cell: Cell, nth: usize) -> Cell {
        const OFFSETS: [[i8; 9]; 2] =
            [[-1, 0, 1, -1, 0, 1, -1, 0, 1], [-1, -1, -1, 0, 0, 0, 1, 1, 1]];
        Cell::new(cell.x + i32::from(OFFSETS[0][nth]), cell.y + i32::from(OFFSETS[1][nth]))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Grid {
    bounds: Bounds,
    moves: Moves,
    /// With a margin of one closed cell all round.
    flags: Vec<u8>,
    stride: usize,
    /// A bit for each direction in which a fence stops the step. Empty until there is a fence.
    barred: Vec<u8>,
    /// Empty while every price is 1.
    prices: Vec<Price>,
    /// How many open cells have each price other than 1.
    price_counts: BTreeMap<Price, u32>,
    /// How many cells have a price, a door or a closable border.
    specials: u32,
    /// The step east, south-east, south or south-west from a cell meets a wall or a fence.
    pub walled: Planes,
    /// That step may cost other than its length, or need a gate.
    pub special: Planes,
    /// A jump stops at a cell: `[0]` going east or south, `[1]` going west or north.
    stops: [Planes; 2],
}

impl Grid {
    pub fn new(level: &Tiles, class: &Class) -> Self {
        let bounds = level.terrain.bounds();
        let stride = bounds.width() as usize + 2;
        let jumps: &[Dir] = if level.moves == Moves::Eight { &Dir::STRAIGHT } else { &[] };
        let mut grid = Self {
            bounds,
            moves: level.moves,
            flags: vec![0; stride * (bounds.height() as usize + 2)],
            stride,
            barred: Vec::new(),
            prices: Vec::new(),
            price_counts: BTreeMap::new(),
            specials: 0,
            walled: Planes::new(bounds, level.moves.dirs()),
            special: Planes::new(bounds, level.moves.dirs()),
            stops: [Planes::new(bounds, jumps), Planes::new(bounds, jumps)],
        };
        let sectors = || (0..level.sectors.count()).map(|sector| level.sectors.rect(sector));
        sectors().for_each(|rect| grid.survey(level, class, rect));
        sectors().for_each(|rect| grid.derive(&level.terrain, rect));
        grid
    }

    /// Brings the cells of `rects` up to date, and all that is derived from them.
    pub fn repair(&mut self, level: &Tiles, class: &Class, rects: &[Rect]) {
        for &rect in rects {
            for sector in level.sectors.meeting(rect) {
                self.survey(level, class, rect.clipped(level.sectors.rect(sector)));
            }
        }
        rects.iter().for_each(|rect| {
            self.derive(&level.terrain, rect.grown(1).clipped(self.bounds.rect()))
        });
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        (cell.y + 1) as usize * self.stride + (cell.x + 1) as usize
    }

    /// The flags of a cell on the map, or one step off it.
    #[inline]
    pub fn flags(&self, cell: Cell) -> u8 {
        self.flags[self.index(cell)]
    }

    /// Those of `len` such cells, from `first` eastwards.
    #[inline]
    pub fn flags_from(&self, first: Cell, len: usize) -> &[u8] {
        &self.flags[self.index(first)..][..len]
    }

    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.flags(cell) & OPEN != 0
    }

    /// A bit for each direction in which a fence stops the step from a cell.
    #[inline]
    pub fn barred(&self, cell: Cell) -> u8 {
        self.barred.get(self.index(cell)).copied().unwrap_or(0)
    }

    #[inline]
    pub fn is_barred(&self, cell: Cell, dir: Dir) -> bool {
        self.barred(cell) >> dir.index() & 1 != 0
    }

    /// The price of an open cell.
    #[inline]
    pub fn price(&self, cell: Cell) -> Price {
        self.prices.get(self.index(cell)).copied().unwrap_or(Price::PLAIN)
    }

    /// The flags and the prices of `len` cells from `first` eastwards, on a map that has prices.
    #[inline]
    pub fn row(&self, first: Cell, len: usize) -> (&[u8], &[Price]) {
        let index = self.index(first);
        (&self.flags[index..][..len], &self.prices[index..][..len])
    }

    /// Fills in the steps from a cell of the map, at common prices. Returns false if it is not open,
    /// or a gate is near.
    #[inline(always)]
    pub fn steps(&self, cell: Cell, steps: &mut Steps) -> bool {
        #[inline(always)]
        fn square<T: Copy>(all: &[T], first: usize, stride: usize) -> [T; 9] {
            let (a, b, c) =
                (&all[first..][..3], &all[first + stride..][..3], &all[first + 2 * stride..][..3]);
            [a[0], a[1], a[2], b[0], b[1], b[2], c[0], c[1], c[2]]
        }
        let first = self.index(cell) - self.stride - 1;
        let [nw, n, ne, w, here, e, sw, s, se] = square(&self.flags, first, self.stride);
        let any = nw | n | ne | w | here | e | sw | s | se;
        if here & OPEN == 0 || any & (DOOR | BORDER) != 0 {
            return false;
        }
        let bit = |flags: u8, nth: u32| u32::from(flags & OPEN) << nth;
        steps.open = bit(n, 1) | bit(w, 3) | bit(e, 5) | bit(s, 7);
        if self.moves == Moves::Eight {
            steps.open |= bit(nw & n & w, 0) | bit(ne & n & e, 2);
            steps.open |= bit(sw & s & w, 6) | bit(se & s & e, 8);
        }
        if any & FENCED != 0 {
            let barred = u32::from(self.barred(cell));
            (0..8).for_each(|dir| steps.open &= !((barred >> dir & 1) << Steps::BY_DIR[dir]));
        }
        let prices = match self.prices.is_empty() {
            true => [Price::PLAIN; 9],
            false => square(&self.prices, first, self.stride),
        };
        for (nth, cost) in steps.costs.iter_mut().enumerate() {
            *cost = prices[nth].step(nth % 2 == 0);
        }
        true
    }

    /// No cell is cheaper than this.
    #[inline]
    pub fn lowest_price(&self) -> Price {
        self.price_counts.keys().next().map_or(Price::PLAIN, |&low| low.min(Price::PLAIN))
    }

    /// No cell is dearer than this.
    pub fn highest_price(&self) -> Price {
        self.price_counts.keys().next_back().map_or(Price::PLAIN, |&high| high.max(Price::PLAIN))
    }

    #[inline]
    pub fn has_prices(&self) -> bool {
        !self.price_counts.is_empty()
    }

    /// Whether every step that meets no wall costs its length.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.specials == 0
    }

    /// Where the bits of a run of `len` steps begin, in `walled` and `special`.
    #[inline]
    pub fn run_place(&self, from: Cell, dir: Dir, len: i32) -> usize {
        let place = self.walled.place(from, dir);
        if dir.0 < 4 { place } else { place - len as usize }
    }

    /// Whether `len` steps meet no wall, and pass no gate or price.
    #[inline]
    pub fn is_plain_run(&self, from: Cell, dir: Dir, len: i32) -> bool {
        let place = self.run_place(from, dir, len);
        !self.walled.any(place, len) && (self.is_plain() || !self.special.any(place, len))
    }

    /// How many steps from an open cell meet no wall, up to `limit`.
    pub fn room(&self, from: Cell, dir: Dir, limit: i32) -> i32 {
        let (place, last) = (self.walled.place(from, dir), self.bounds.rect().max);
        let inside = |step: i32, at: i32, last: i32| [at, limit, last - at][(step + 1) as usize];
        let limit =
            limit.min(inside(dir.dx(), from.x, last.x)).min(inside(dir.dy(), from.y, last.y));
        let found = match dir.0 < 4 {
            true => self.walled.next_set(place - 1, limit),
            false => self.walled.previous_set(place, limit),
        };
        found.map_or(limit, |gap| gap - 1)
    }

    /// How far a straight jump goes until it meets a wall, a forced turn or rough ground.
    /// A jump that leaves the map ends one step off it.
    #[inline(always)]
    pub fn jump(&self, from: Cell, dir: Dir) -> i32 {
        let last = self.bounds.rect().max;
        let room = [last.x - from.x, last.y - from.y, from.x, from.y][dir.index() / 2];
        let stops = &self.stops[dir.index() / 4];
        let place = stops.straight_place(from, dir);
        let found =
            if dir.0 < 4 { stops.next_set(place, room) } else { stops.previous_set(place, room) };
        found.unwrap_or(room + 1)
    }

    /// Reads the level into the flags and prices of `rect`, which lies in one sector.
    fn survey(&mut self, level: &Tiles, class: &Class, rect: Rect) {
        for cell in rect.cells() {
            let index = self.index(cell);
            self.specials -= u32::from(self.flags[index] & FEATURES & !HUB != 0);
            if self.flags[index] & PRICED != 0 {
                let old = std::mem::replace(&mut self.prices[index], Price::PLAIN);
                match self.price_counts.get_mut(&old) {
                    Some(count) if *count > 1 => *count -= 1,
                    _ => drop(self.price_counts.remove(&old)),
                }
            }
            self.flags[index] = match class.price(&level.terrain, cell) {
                None => 0,
                Some(Price::PLAIN) => OPEN,
                Some(price) => {
                    self.prices.resize(self.flags.len(), Price::PLAIN);
                    self.prices[index] = price;
                    *self.price_counts.entry(price).or_default() += 1;
                    self.specials += 1;
                    OPEN | PRICED
                }
            };
        }
        if class.size == 1 && level.terrain.fence_count() > 0 {
            self.barred.resize(self.flags.len(), 0);
            for cell in rect.cells().filter(|&cell| level.terrain.is_beside_fence(cell)) {
                let index = self.index(cell);
                self.flags[index] |= FENCED;
            }
        }
        let mut mark = |cell: Cell, flag: u8| {
            if rect.contains(cell) {
                let index = self.index(cell);
                self.specials += u32::from(flag != HUB && self.flags[index] & FEATURES & !HUB == 0);
                self.flags[index] |= flag;
            }
        };
        let sector = level.sectors.of(rect.min);
        for (_, door) in level.doors_by_sector.of(sector) {
            for cell in door.cells_within(rect.grown(class.size)) {
                Rect::at(cell).anchors(class.size).cells().for_each(|anchor| mark(anchor, DOOR));
            }
        }
        level.hubs_of(sector).for_each(|cell| mark(cell, HUB));
        if level.closable_borders {
            for (_, border) in level.borders.by_sector.of(sector) {
                let flag = if border.southward { BORDER_SOUTH } else { BORDER_EAST };
                (0..border.len).for_each(|nth| mark(border.portal(nth).0, flag));
            }
        }
    }

    /// Works out the barred steps, the planes and the rough flags of `rect` from the flags around each cell.
    fn derive(&mut self, terrain: &Terrain, rect: Rect) {
        for cell in rect.cells() {
            let index = self.index(cell);
            let row =
                |first: usize| [self.flags[first], self.flags[first + 1], self.flags[first + 2]];
            let [nw, n, ne] = row(index - self.stride - 1);
            let [w, here, e] = row(index - 1);
            let [sw, s, se] = row(index + self.stride - 1);
            let around = nw | n | ne | w | here | e | sw | s | se;
            let (rough, mut barred) = (around & (FEATURES | FENCED) != 0, 0);
            if let Some(kept) = self.barred.get_mut(index) {
                if around & FENCED != 0 {
                    barred = barred_steps(cell, |side| terrain.is_fenced(side));
                }
                *kept = barred;
            }
            self.flags[index] = here & !ROUGH | if rough { ROUGH } else { 0 };

            let mut edge = |dir: Dir, all: u8, any: u8| {
                let place = self.walled.place(cell, dir);
                self.walled.set(place, all & !(barred >> dir.0) & OPEN == 0);
                self.special.set(place, any & FEATURES & !HUB != 0);
            };
            let (inner, no_east, no_south) = (!BORDER, !BORDER_EAST, !BORDER_SOUTH);
            edge(Dir::EAST, here & e, here & no_south | e & inner);
            edge(Dir::SOUTH, here & s, here & no_east | s & inner);
            if self.moves == Moves::Four {
                continue;
            }
            edge(Dir(1), here & e & s & se, here | e & no_east | s & no_south | se & inner);
            edge(Dir(3), here & w & s & sw, w | here & no_east | sw & no_south | s & inner);

            let halts = rough || here & OPEN == 0;
            // A turn is forced where a side opens up that was walled one step back.
            let forced =
                [n & !nw | s & !sw, w & !nw | e & !ne, n & !ne | s & !se, w & !sw | e & !se];
            for (dir, forced) in Dir::STRAIGHT.into_iter().zip(forced) {
                let stops = &mut self.stops[dir.index() / 4];
                stops.set(stops.place(cell, dir), halts || forced & OPEN != 0);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::mix;
    use crate::ground::grid::terrain::{Class, Terrain};

    #[test]
    fn the_room_beside_a_path_ends_at_a_wall_or_at_the_edge_of_the_map() {
        let letter = |nth: u64| if mix(nth).is_multiple_of(90) { '#' } else { '.' };
        let rows = (0..70).map(|y| (0..128).map(|x| letter(y << 8 | x)).collect::<String>() + "\n");
        let terrain = Terrain::from_rows(&rows.collect::<String>()).unwrap();
        let level = Tiles::new(terrain, &Default::default(), 0).unwrap();
        let grid = Grid::new(&level, &Class::PLAIN);
        for from in level.terrain.bounds().rect().cells().filter(|&it| grid.is_open(it)) {
            for dir in Dir::ALL {
                let steps = (0..96).map(|nth| (from.run(dir, nth), from.run(dir, nth + 1)));
                let clear = steps.take_while(|&(a, b)| {
                    [b, Cell::new(a.x, b.y), Cell::new(b.x, a.y)].iter().all(|&it| grid.is_open(it))
                });
                assert_eq!(grid.room(from, dir, 96), clear.count() as i32, "{from:?} {dir:?}");
            }
        }
    }
}
