//! The testbed's own maps, grown from fixed seeds: two open ones and two like mazes, as the
//! paper's groups A and B are. Each has a rim of walls and one connected floor.

use crate::base::rng::Rng;
use crate::ground::grid::terrain::Terrain;

const WIDTH: i32 = 121;
const HEIGHT: i32 = 81;

/// Winding caves, by a cellular automaton.
pub(super) fn caves() -> Terrain {
    let mut rng = Rng::new(7);
    let mut sketch = Sketch::solid();
    sketch.paint(|_, _, _| rng.below(100) >= 44);
    for round in 0..7 {
        sketch.paint(|old, x, y| {
            // Early rounds seed rock in wide clearings, which would otherwise make one great hall.
            old.walls_near(x, y, 1) < 5 && (round >= 3 || old.walls_near(x, y, 2) > 2)
        });
    }
    sketch.finish()
}

/// A walled town: a round market with a fountain, and streets between blocks of houses.
pub(super) fn town() -> Terrain {
    let mut rng = Rng::new(3);
    let mut sketch = Sketch::solid();
    sketch.paint(|_, x, y| x.min(WIDTH - 1 - x) + y.min(HEIGHT - 1 - y) > 9);
    for (column, row) in cells(7, 5) {
        let (x, y) = (5 + 17 * column, 5 + 15 * row);
        let (width, height) = (9 + roll(&mut rng, 4), 8 + roll(&mut rng, 4));
        sketch.fill(x, y, width, height, false);
        let (yard_x, yard_y) = (roll(&mut rng, 2) * (width - 4), roll(&mut rng, 2) * (height - 4));
        sketch.fill(x + yard_x, y + yard_y, 4, 4, rng.below(2) == 0);
    }
    sketch.paint(|old, x, y| match (x - WIDTH / 2).pow(2) + (y - HEIGHT / 2).pow(2) {
        0..12 => false,
        12..330 => true,
        _ => old.is_floor(x, y),
    });
    sketch.finish()
}

/// Rooms, some with pillars, joined by corridors that make a few loops.
pub(super) fn rooms() -> Terrain {
    let mut rng = Rng::new(11);
    let mut sketch = Sketch::solid();
    let centre = |(column, row)| (10 + 20 * column, 10 + 20 * row);
    for (from, to) in passages(6, 4, 70, &mut rng) {
        let ((x, y), (far_x, far_y)) = (centre(from), centre(to));
        let aside = roll(&mut rng, 5) - 3;
        if y == far_y {
            sketch.fill(x, y + aside, far_x - x, 3, true);
        } else {
            sketch.fill(x + aside, y, 3, far_y - y, true);
        }
    }
    for (x, y) in cells(6, 4).map(centre) {
        let (across, down) = (4 + roll(&mut rng, 5), 4 + roll(&mut rng, 5));
        sketch.fill(x - across, y - down, 2 * across + 1, 2 * down + 1, true);
        if across.min(down) >= 6 {
            for (right, below) in cells(2, 2) {
                sketch.fill(x - 4 + 7 * right, y - 4 + 7 * below, 2, 2, false);
            }
        }
    }
    sketch.finish()
}

/// A maze of wide corridors, with enough loops that a closed gate often leaves another way.
pub(super) fn maze() -> Terrain {
    let mut sketch = Sketch::solid();
    for ((column, row), (far_column, far_row)) in passages(15, 10, 30, &mut Rng::new(5)) {
        let (width, height) = (5 + 8 * (far_column - column), 5 + 8 * (far_row - row));
        sketch.fill(2 + 8 * column, 2 + 8 * row, width, height, true);
    }
    sketch.finish()
}

type Cell = (i32, i32);

fn cells(columns: i32, rows: i32) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (column, row)))
}

fn roll(rng: &mut Rng, bound: i32) -> i32 {
    rng.below(bound as usize) as i32
}

/// A random spanning tree over a grid of cells, and `loops` percent of the other passages.
fn passages(columns: i32, rows: i32, loops: usize, rng: &mut Rng) -> Vec<(Cell, Cell)> {
    let mut passages: Vec<_> = cells(columns, rows)
        .flat_map(|(x, y)| [((x, y), (x + 1, y)), ((x, y), (x, y + 1))])
        .filter(|&(_, (x, y))| x < columns && y < rows)
        .collect();
    rng.shuffle(&mut passages);
    let mut trees: Vec<_> = (0..columns * rows).collect();
    passages.retain(|&(from, to)| {
        let [a, b] = [from, to].map(|(x, y)| trees[(y * columns + x) as usize]);
        trees.iter_mut().filter(|tree| **tree == b).for_each(|tree| *tree = a);
        a != b || rng.below(100) < loops
    });
    passages
}

/// Which tiles are floor, row by row.
struct Sketch(Vec<bool>);

impl Sketch {
    fn solid() -> Self {
        Self(vec![false; (WIDTH * HEIGHT) as usize])
    }

    fn is_floor(&self, x: i32, y: i32) -> bool {
        (1..WIDTH - 1).contains(&x) && (1..HEIGHT - 1).contains(&y) && self.0[index((x, y))]
    }

    fn walls_near(&self, x: i32, y: i32, reach: i32) -> usize {
        let square = cells(2 * reach + 1, 2 * reach + 1);
        square.filter(|&(dx, dy)| !self.is_floor(x + dx - reach, y + dy - reach)).count()
    }

    fn paint(&mut self, mut is_floor: impl FnMut(&Self, i32, i32) -> bool) {
        self.0 = cells(WIDTH, HEIGHT).map(|(x, y)| is_floor(self, x, y)).collect();
    }

    fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, floor: bool) {
        for (dx, dy) in cells(width.min(WIDTH - x), height.min(HEIGHT - y)) {
            self.0[index((x + dx, y + dy))] = floor;
        }
    }

    /// The largest connected piece of floor, as a terrain.
    fn finish(mut self) -> Terrain {
        let pieces = cells(WIDTH, HEIGHT).map(|start| self.take_piece(start));
        let mut walls = vec![1; (WIDTH * HEIGHT) as usize];
        for tile in pieces.max_by_key(Vec::len).unwrap_or_default() {
            walls[index(tile)] = 0;
        }
        Terrain::from_walls(WIDTH as u32, HEIGHT as u32, &walls).expect("the sizes agree")
    }

    /// Removes the floor that is connected to `start`, and returns it.
    fn take_piece(&mut self, start: Cell) -> Vec<Cell> {
        let (mut piece, mut open) = (Vec::new(), vec![start]);
        while let Some((x, y)) = open.pop() {
            if self.is_floor(x, y) {
                self.0[index((x, y))] = false;
                piece.push((x, y));
                open.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
            }
        }
        piece
    }
}

fn index((x, y): Cell) -> usize {
    (y * WIDTH + x) as usize
}
