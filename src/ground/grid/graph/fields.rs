//! Distance fields: for each port of a piece, the way to it from every cell of the piece.
//!
//! Eight ports are solved at once, by sweeping the piece forwards and backwards until nothing
//! changes. The lanes are plain arrays, which the compiler turns into vector instructions where it
//! can, with the same integer results where it cannot.
//!
//! What is kept is one byte for each cell and port: the direction to go, and for how many steps.

use super::cell_at;
use super::ports::{Cut, Port, TABLE_SHIFT};
use super::window::{CELLS, WIDTH, Window, by_place, window_place};
use crate::base::cost::Price;
use crate::ground::grid::terrain::{Cell, Dir, Rect};
use crate::rules::Moves;

const LANES: usize = 8;
type Lanes = [i32; LANES];
/// Above any distance in a sector, and small enough to be added to itself.
const FAR: i32 = (1 << 30) - 1;

/// A field's entry: `len` steps in `dir` lead towards the port. At the port, `len` is 0.
#[inline]
pub(crate) fn unpack(hop: u8) -> (Dir, i32) {
    (Dir(hop & 7), i32::from(hop >> 3))
}

#[inline]
fn beside(place: usize, dir: Dir) -> usize {
    const ROW: isize = WIDTH as isize;
    place.wrapping_add_signed([1, ROW + 1, ROW, ROW - 1, -1, -ROW - 1, -ROW, 1 - ROW][dir.index()])
}

/// A cell of the piece, with the cost of each step from it that stays in the piece.
struct Spot {
    place: usize,
    steps: [i32; 8],
}

/// Working memory for one sector.
pub(crate) struct Solver {
    spots: Vec<Spot>,
    distance: Box<[Lanes; CELLS]>,
    hops: Box<[[u8; LANES]; CELLS]>,
}

impl Solver {
    pub fn new() -> Self {
        Self { spots: Vec::new(), distance: by_place([FAR; LANES]), hops: by_place([0; LANES]) }
    }

    /// Makes `piece`, which lies within `rect` of the sector, the one to solve.
    pub fn load(&mut self, window: &Window, cut: &Cut, moves: Moves, piece: u16, rect: Rect) {
        self.spots.clear();
        let inside = |place: usize| cut.piece_of[place] == piece;
        let places = rect.cells().map(|cell| window_place(Cell::new(0, 0), cell));
        self.spots.extend(places.filter(|&place| inside(place)).map(|place| {
            let mut steps = [FAR; 8];
            let cost = |dir: Dir| {
                let price = Price(window.prices[beside(place, dir)]);
                (price.step(dir.is_diagonal()) >> TABLE_SHIFT) as i32
            };
            let free = |dir: Dir| inside(beside(place, dir));
            for dir in Dir::STRAIGHT.into_iter().filter(|&dir| free(dir)) {
                steps[dir.index()] = cost(dir);
                if moves == Moves::Eight && free(dir.turned(1)) && free(dir.turned(2)) {
                    steps[dir.turned(1).index()] = cost(dir.turned(1));
                }
            }
            Spot { place, steps }
        }));
    }

    /// Fills the piece's `fields` (by cell of `rect`, then port) and `edges` (by port, then port).
    pub fn solve(&mut self, ports: &[Port], rect: Rect, fields: &mut [u8], edges: &mut [u32]) {
        let origin = Cell::new(0, 0);
        let place_of = |port: &Port| window_place(origin, cell_at(origin, port.at.into()));
        let (count, width) = (ports.len(), rect.max.x - rect.min.x + 1);
        for (batch, targets) in ports.chunks(LANES).enumerate() {
            self.spots.iter().for_each(|spot| self.distance[spot.place] = [FAR; LANES]);
            for (lane, port) in targets.iter().enumerate() {
                self.distance[place_of(port)][lane] = 0;
            }
            sweep::<4>(self.spots.iter(), &mut self.distance);
            // A sweep that changes nothing confirms the one before it too.
            while sweep::<0>(self.spots.iter().rev(), &mut self.distance)
                | sweep::<4>(self.spots.iter(), &mut self.distance)
            {}
            self.point();
            stretch::<4>(self.spots.iter(), &mut self.hops);
            stretch::<0>(self.spots.iter().rev(), &mut self.hops);

            let lanes = batch * LANES..batch * LANES + targets.len();
            for spot in &self.spots {
                let (x, y) = (spot.place as i32 % WIDTH - 1, spot.place as i32 / WIDTH - 1);
                let row = ((y - rect.min.y) * width + x - rect.min.x) as usize * count;
                let hops = self.hops[spot.place];
                fields[row..][lanes.clone()].iter_mut().zip(hops).for_each(|(to, hop)| *to = hop);
            }
            for (from, row) in ports.iter().zip(edges.chunks_mut(count)) {
                let distances = self.distance[place_of(from)];
                row[lanes.clone()].iter_mut().zip(distances).for_each(|(to, d)| *to = d as u32);
            }
        }
    }

    /// Gives every cell one step downhill. Of equal steps a diagonal wins, which keeps runs long.
    #[inline(never)]
    fn point(&mut self) {
        for spot in &self.spots {
            let here = self.distance[spot.place];
            let mut hops = [0; LANES];
            let mut consider = |dir: Dir| {
                let next = &self.distance[beside(spot.place, dir)];
                let (step, hop) = (spot.steps[dir.index()], 8 | i32::from(dir.0));
                for lane in 0..LANES {
                    let downhill = -i32::from(next[lane] + step == here[lane]);
                    hops[lane] = hops[lane] & !downhill | hop & downhill;
                }
            };
            Dir::STRAIGHT.into_iter().for_each(&mut consider);
            Dir::STRAIGHT.into_iter().for_each(|dir| consider(dir.turned(1)));
            self.hops[spot.place] = hops.map(|hop| hop as u8);
        }
    }
}

/// Lowers each cell's distances by its steps in the four directions from `FIRST` on, which lead to
/// cells that the sweep has passed. Returns whether any fell.
#[inline]
fn sweep<'a, const FIRST: u8>(
    spots: impl Iterator<Item = &'a Spot>,
    distance: &mut [Lanes; CELLS],
) -> bool {
    let mut fell = [0; LANES];
    for spot in spots {
        let old = distance[spot.place];
        let mut new = old;
        // The cell just written comes last, to keep the chain of dependent operations short.
        for dir in [Dir(FIRST + 3), Dir(FIRST + 2), Dir(FIRST + 1), Dir(FIRST)] {
            let (next, step) = (distance[beside(spot.place, dir)], spot.steps[dir.index()]);
            new = std::array::from_fn(|lane| new[lane].min(next[lane] + step));
        }
        fell = std::array::from_fn(|lane| fell[lane] | (old[lane] ^ new[lane]));
        distance[spot.place] = new;
    }
    fell != [0; LANES]
}

/// Joins single steps in the four directions from `FIRST` on into runs. The eight lanes are the
/// bytes of one word.
#[inline]
fn stretch<'a, const FIRST: u8>(
    spots: impl Iterator<Item = &'a Spot>,
    hops: &mut [[u8; LANES]; CELLS],
) {
    const EACH: u64 = u64::from_le_bytes([1; LANES]);
    for spot in spots {
        let old = u64::from_le_bytes(hops[spot.place]);
        let mut new = old;
        for dir in [Dir(FIRST + 3), Dir(FIRST + 2), Dir(FIRST + 1), Dir(FIRST)] {
            let next = u64::from_le_bytes(hops[beside(spot.place, dir)]);
            // A lane of `differs` is 0 where this is a step in `dir`, and the next goes on so.
            let wanted = EACH * u64::from(dir.0);
            let differs =
                ((old ^ wanted ^ (EACH * 8)) & (EACH * 15)) | ((next ^ wanted) & (EACH * 7));
            let joins = !((differs + EACH * 15) >> 4) & EACH;
            new += next & (joins * 0xf8);
        }
        hops[spot.place] = new.to_le_bytes();
    }
}
