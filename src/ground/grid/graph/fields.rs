//! Distance fields: for each port of a piece, the way to it from every cell of the piece.
//!
//! Eight or sixteen ports are solved at once, by sweeping the piece forwards and backwards until nothing
//! changes. The lanes are plain arrays, which the compiler turns into vector instructions where it
//! can, with the same integer results where it cannot. Distances have 16 bits, which is four times
//! as fast, unless the piece's ways are too long or its prices too far apart for that.
//!
//! What is kept is one byte for each cell and port: the direction to go, and for how many steps.

use super::cell_at;
use super::ports::{Cut, Port, TABLE_SHIFT};
use super::window::{CELLS, WIDTH, Window, window_place};
use crate::base::cost::Price;
use crate::ground::grid::terrain::{Cell, Dir, Rect};
use crate::rules::Moves;

/// So many bytes fill a vector, and fewer would not be worked on as one.
const MOST_LANES: usize = 16;
/// In 16 bits, a straight step onto a piece's cheapest cell costs this. A diagonal one then costs
/// 99, which is right to one part in 20,000.
const NARROW_STEP: u64 = 70;
/// Then a step onto a cell that is this many times as dear still fits.
const NARROW_RANGE: u64 = 256;
/// How many places of a window lie between a cell and its farthest neighbour.
const REACH: usize = WIDTH as usize + 1;

/// A field's entry: `len` steps in `dir` lead towards the port. At the port, `len` is 0.
#[inline]
pub(crate) fn unpack(hop: u8) -> (Dir, i32) {
    (Dir(hop & 7), i32::from(hop >> 3))
}

/// The values around a place, which is in the middle of them.
#[inline(always)]
fn around<T>(values: &mut [T], place: u16) -> &mut [T] {
    &mut values[usize::from(place) - REACH..][..2 * REACH + 1]
}

/// Where the neighbour in direction `dir` lies among the values [`around`] a place.
#[inline(always)]
const fn beside(dir: usize) -> usize {
    const ROW: isize = WIDTH as isize;
    REACH.wrapping_add_signed([1, ROW + 1, ROW, ROW - 1, -1, -ROW - 1, -ROW, 1 - ROW][dir])
}

/// A cost, in the units of one piece.
trait Distance: Copy + Ord + From<i16> + Into<i32> + TryFrom<u64> {
    /// The cost of a step that cannot be taken, and the distance to what has not been reached.
    const FAR: Self;

    fn plus(self, other: Self) -> Self;
}

impl Distance for i16 {
    const FAR: Self = Self::MAX;

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.saturating_add(other)
    }
}

impl Distance for i32 {
    /// Above any distance in a sector, and small enough to be added to itself.
    const FAR: Self = (1 << 30) - 1;

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }
}

/// A piece, as its fields are made from it.
#[derive(Clone, Copy)]
pub(crate) struct Outline<'a> {
    pub window: &'a Window,
    pub cut: &'a Cut,
    pub moves: Moves,
    pub piece: u16,
    /// The box around it, counted from its sector's corner.
    pub rect: Rect,
    pub ports: &'a [Port],
}

impl Outline<'_> {
    /// Calls `visit` with the place in the window of each of its cells, row by row.
    #[inline]
    fn each_place(&self, mut visit: impl FnMut(usize)) {
        let Rect { min, max } = self.rect;
        for y in min.y..max.y + 1 {
            let first = window_place(Cell::new(0, 0), Cell::new(min.x, y));
            for place in first..first + (max.x - min.x + 1) as usize {
                if self.cut.piece_of[place] == self.piece {
                    visit(place);
                }
            }
        }
    }
}

/// Working memory for one sector.
#[derive(Default)]
pub(crate) struct Solver {
    few: Sweeper<i16, 8>,
    narrow: Sweeper<i16, MOST_LANES>,
    wide: Sweeper<i32, MOST_LANES>,
}

impl Solver {
    /// Fills the piece's `fields` (by cell of its box, then port) and `edges` (by port, then port).
    pub fn solve(&mut self, outline: Outline<'_>, fields: &mut [u8], edges: &mut [u32]) {
        if outline.ports.is_empty() {
            return;
        }
        let (mut lowest, mut highest) = (u64::MAX, 0);
        outline.each_place(|place| {
            let price = outline.window.prices[place].into();
            (lowest, highest) = (lowest.min(price), highest.max(price));
        });
        if highest <= lowest * NARROW_RANGE {
            let scale = (NARROW_STEP << 32) / lowest;
            let scaled = |cost| (cost * scale + (1 << 31)) >> 32;
            let fits = match outline.ports.len() {
                ..=8 => self.few.solve(outline, scaled, fields, edges),
                _ => self.narrow.solve(outline, scaled, fields, edges),
            };
            if fits {
                for edge in edges {
                    *edge = ((u64::from(*edge) * lowest / NARROW_STEP) >> TABLE_SHIFT) as u32;
                }
                return;
            }
        }
        self.wide.solve(outline, |cost| cost >> TABLE_SHIFT, fields, edges);
    }
}

/// A cell of the piece, with the cost of each step from it that stays in the piece.
struct CellSteps<D> {
    steps: [D; 8],
    place: u16,
}

#[derive(Default)]
struct Sweeper<D, const LANES: usize> {
    cells: Vec<CellSteps<D>>,
    /// By place: what a straight and a diagonal step onto it cost, if it is in the piece.
    entries: Vec<[D; 2]>,
    /// By place.
    distances: Vec<[D; LANES]>,
    hops: Vec<[u8; MOST_LANES]>,
}

impl<D: Distance, const LANES: usize> Sweeper<D, LANES> {
    fn load(&mut self, outline: Outline<'_>, scaled: impl Fn(u64) -> u64) {
        self.entries.resize(CELLS, [D::FAR; 2]);
        self.distances.resize(CELLS, [D::FAR; LANES]);
        self.hops.resize(CELLS, [0; MOST_LANES]);
        self.cells.drain(..).for_each(|old| self.entries[usize::from(old.place)] = [D::FAR; 2]);
        outline.each_place(|place| {
            let price = Price(outline.window.prices[place]);
            let cost = |diagonal| D::try_from(scaled(price.step(diagonal))).unwrap_or(D::FAR);
            let diagonal = if outline.moves == Moves::Eight { cost(true) } else { D::FAR };
            self.entries[place] = [cost(false), diagonal];
            self.cells.push(CellSteps { steps: [D::FAR; 8], place: place as u16 });
        });
        for cell in &mut self.cells {
            let entries = around(&mut self.entries, cell.place);
            for dir in [0, 2, 4, 6] {
                let (left, right) = (entries[beside(dir)][0], entries[beside((dir + 2) % 8)][0]);
                let is_free = left.max(right) < D::FAR;
                cell.steps[dir] = left;
                cell.steps[dir + 1] = if is_free { entries[beside(dir + 1)][1] } else { D::FAR };
            }
        }
        if !outline.window.barred.is_empty() {
            for CellSteps { steps, place } in &mut self.cells {
                let is_barred = |&dir: &Dir| outline.window.is_barred((*place).into(), dir);
                Dir::ALL.into_iter().filter(is_barred).for_each(|dir| steps[dir.index()] = D::FAR);
            }
        }
    }

    /// Returns false if some distance is too great for `D`.
    fn solve(
        &mut self,
        outline: Outline<'_>,
        scaled: impl Fn(u64) -> u64,
        fields: &mut [u8],
        edges: &mut [u32],
    ) -> bool {
        self.load(outline, scaled);
        let (Outline { ports, rect, .. }, origin) = (outline, Cell::new(0, 0));
        let place_of = |port: &Port| window_place(origin, cell_at(origin, port.at.into()));
        let (count, width) = (ports.len(), rect.max.x - rect.min.x + 1);
        for (batch, targets) in ports.chunks(LANES).enumerate() {
            for cell in &self.cells {
                self.distances[usize::from(cell.place)] = [D::FAR; LANES];
            }
            // Spare lanes repeat the first ports, so that every lane reaches every cell.
            for (lane, port) in targets.iter().cycle().take(LANES).enumerate() {
                self.distances[place_of(port)][lane] = 0.into();
            }
            // A sweep that changes nothing confirms the one before it too.
            self.sweep::<4>();
            while self.sweep::<0>() && self.sweep::<4>() {}
            if !self.point() {
                return false;
            }
            self.stretch::<4>();
            self.stretch::<0>();

            let lanes = batch * LANES..batch * LANES + targets.len();
            for cell in &self.cells {
                let (x, y) = (i32::from(cell.place) % WIDTH - 1, i32::from(cell.place) / WIDTH - 1);
                let row = ((y - rect.min.y) * width + x - rect.min.x) as usize * count;
                let hops = &self.hops[usize::from(cell.place)];
                fields[row..][lanes.clone()].copy_from_slice(&hops[..targets.len()]);
            }
            for (from, row) in ports.iter().zip(edges.chunks_mut(count)) {
                for (edge, distance) in
                    row[lanes.clone()].iter_mut().zip(self.distances[place_of(from)])
                {
                    *edge = distance.into() as u32;
                }
            }
        }
        true
    }

    /// Lowers each cell's distances by its steps in the four directions from `FIRST` on, which lead
    /// to cells that the sweep has passed. Returns whether any fell.
    #[inline(never)]
    fn sweep<const FIRST: usize>(&mut self) -> bool {
        let (cells, distances) = (&self.cells[..], &mut self.distances[..]);
        let mut fell = false;
        for nth in 0..cells.len() {
            let cell = &cells[if FIRST == 0 { cells.len() - 1 - nth } else { nth }];
            let near = around(distances, cell.place);
            let mut least = near[REACH];
            // The cell just written comes last, to keep the chain of dependent operations short.
            lower(&mut least, &near[beside(FIRST + 3)], cell.steps[FIRST + 3]);
            lower(&mut least, &near[beside(FIRST + 2)], cell.steps[FIRST + 2]);
            lower(&mut least, &near[beside(FIRST + 1)], cell.steps[FIRST + 1]);
            lower(&mut least, &near[beside(FIRST)], cell.steps[FIRST]);
            let mut differs = false;
            for lane in 0..LANES {
                differs |= least[lane] != near[REACH][lane];
            }
            fell |= differs;
            near[REACH] = least;
        }
        fell
    }

    /// Gives every cell one step downhill. Of equal steps a diagonal wins, which keeps runs long.
    /// Returns false if some cell was not reached.
    #[inline(never)]
    fn point(&mut self) -> bool {
        let mut farthest = [D::from(0); LANES];
        for cell in &self.cells {
            let near = around(&mut self.distances, cell.place);
            let (here, mut ranks) = (near[REACH], [0_i16; LANES]);
            for dir in 0..8 {
                let (next, step) = (&near[beside(dir)], cell.steps[dir]);
                let rank = ((dir % 2) << 4 | 8 | dir) as i16;
                for lane in 0..LANES {
                    let is_downhill = next[lane].plus(step) == here[lane];
                    ranks[lane] = ranks[lane].max(rank & -i16::from(is_downhill));
                }
            }
            let hops = &mut self.hops[usize::from(cell.place)];
            for lane in 0..LANES {
                hops[lane] = (ranks[lane] & 15) as u8;
                farthest[lane] = farthest[lane].max(here[lane]);
            }
        }
        !farthest.contains(&D::FAR)
    }

    /// Joins single steps in the four directions from `FIRST` on into runs.
    #[inline(never)]
    fn stretch<const FIRST: usize>(&mut self) {
        let (cells, hops) = (&self.cells[..], &mut self.hops[..]);
        let mask = |holds: bool| u8::from(holds).wrapping_neg();
        for nth in 0..cells.len() {
            let cell = &cells[if FIRST == 0 { cells.len() - 1 - nth } else { nth }];
            let near = around(hops, cell.place);
            let (mut here, mut next) = (near[REACH], [0; MOST_LANES]);
            for dir in FIRST..FIRST + 4 {
                let there = &near[beside(dir)];
                for lane in 0..MOST_LANES {
                    next[lane] |= there[lane] & mask(here[lane] == 8 | dir as u8);
                }
            }
            for lane in 0..MOST_LANES {
                let goes_on = mask((next[lane] ^ here[lane]) & 7 == 0);
                here[lane] = here[lane].wrapping_add(next[lane] & goes_on & !7);
            }
            near[REACH] = here;
        }
    }
}

#[inline(always)]
fn lower<D: Distance, const LANES: usize>(least: &mut [D; LANES], next: &[D; LANES], step: D) {
    for lane in 0..LANES {
        least[lane] = least[lane].min(next[lane].plus(step));
    }
}
