//! A sector and the ring of cells around it, as the input from which its tables are made.
//!
//! The common tables and a character's personal ones differ only in the window that they are
//! given. Two neighbouring windows overlap, and so agree on the ports between them.

use super::{Door, Grid, SIDE, Tiles};
use crate::base::cost::Price;
use crate::base::rng::mix;
use crate::ground::grid::terrain::{Cell, Rect};

pub(crate) const WIDTH: i32 = SIDE + 2;
pub(crate) const CELLS: usize = (WIDTH * WIDTH) as usize;

/// The cells of a window, given its sector's top left cell.
#[inline]
pub(crate) fn window_rect(corner: Cell) -> Rect {
    Rect::square(corner, SIDE).grown(1)
}

/// The place of `cell` in the window of the sector at `corner`.
#[inline]
pub(crate) fn window_place(corner: Cell, cell: Cell) -> usize {
    ((cell.y - corner.y + 1) * WIDTH + cell.x - corner.x + 1) as usize
}

/// `value` for each place of a window. It is filled on the heap, since a fiber's stack is small.
fn by_place<T: Clone>(value: T) -> Box<[T; CELLS]> {
    vec![value; CELLS].try_into().unwrap_or_else(|_| unreachable!("it has that length"))
}

pub(crate) struct Window {
    pub corner: Cell,
    /// 0 where the footprint does not fit.
    pub prices: Box<[u32; CELLS]>,
    /// A digest of the doors under the footprint: 0 for none, and equal for the same doors.
    pub doors: Box<[u64; CELLS]>,
    pub regions: Box<[u32; CELLS]>,
    /// Under a one-sided door every portal has rules of its own, and so a port of its own.
    pub one_sided: Box<[bool; CELLS]>,
    /// Where influence has at least doubled the price.
    pub steep: Box<[bool; CELLS]>,
    size: i32,
    door_count: u64,
}

impl Window {
    pub fn new(level: &Tiles, grid: &Grid, size: i32, sector: u32) -> Self {
        let corner = level.sectors.corner(sector);
        let mut window = Self {
            corner,
            prices: by_place(0),
            doors: by_place(0),
            regions: by_place(0),
            one_sided: by_place(false),
            steep: by_place(false),
            size,
            door_count: 0,
        };
        for cell in window_rect(corner).clipped(level.terrain.bounds().rect()).cells() {
            if grid.is_open(cell) {
                let place = window_place(corner, cell);
                window.prices[place] = grid.price(cell).0;
                window.regions[place] = level.regions.at(cell).unwrap_or_default();
            }
        }
        level.doors_by_sector.of(sector).iter().for_each(|(_, door)| window.add_door(door));
        window
    }

    pub fn add_door(&mut self, door: &Door) {
        self.door_count += 1;
        let (rect, mark) = (window_rect(self.corner), mix(self.door_count));
        let near = door.rect.anchors(self.size).clipped(rect);
        for anchor in near.cells().filter(|&anchor| door.meets(Rect::square(anchor, self.size))) {
            let place = window_place(self.corner, anchor);
            self.doors[place] ^= mark;
            self.one_sided[place] |= !door.opens_from.is_empty();
        }
    }

    /// Replaces the price of every open cell.
    pub fn set_prices(&mut self, prices: &[Price; CELLS]) {
        for (place, old) in self.prices.iter_mut().enumerate().filter(|(_, old)| **old != 0) {
            self.steep[place] = prices[place].0 >= 2 * *old;
            *old = prices[place].0;
        }
    }

    /// Whether a step between two open places passes no gate.
    #[inline]
    pub fn alike(&self, a: usize, b: usize) -> bool {
        self.regions[a] == self.regions[b] && self.doors[a] == self.doors[b]
    }
}
