//! Counter-based betweenness, after Goldenberg, Felner, Sturtevant and Schaeffer, *Portal-Based
//! True-Distance Heuristics for Path Finding* (2010): sampled shortest paths count the portals that
//! they cross, and borders go where the counts are highest, which is at doorways and bridges.
//!
//! They cut the busiest edge and route again, which is far from linear. Here the floor is tiled
//! with small rectangles, paths are counted once, and rectangles are joined across the quietest
//! borders first, so that the busiest are left. Rectangles also keep the borders straight.

use crate::base::rng::Rng;
use crate::ground::grid::terrain::{Cell, Dir, Side, Terrain};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::from_fn;

/// A larger map is partitioned in squares of this side, which bounds the working memory.
const WINDOW: usize = 512;
/// Rectangles stay inside a grid of this pitch, so that open floor has many ways to be cut.
const PITCH: usize = 8;
/// Two pieces are joined only if they have at most this many tiles together.
const REGION_TILES: u32 = 768;
/// But a piece smaller than this is a nook, and may bring its neighbour to twice that size.
const NOOK_TILES: u32 = 24;
/// The paths from one sampled source reach this many tiles: far enough to leave a region.
const SAMPLE_TILES: u32 = 4 * REGION_TILES;
/// How often sampling visits the average rectangle.
const COVERAGE: usize = 16;

const NONE: u32 = u32::MAX;

/// One label a tile, row by row. A label means nothing on a wall.
pub(crate) fn betweenness(terrain: &Terrain, seed: u64) -> Vec<u32> {
    let bounds = terrain.bounds();
    let (width, height) = (bounds.width() as usize, bounds.height() as usize);
    let mut labels = vec![NONE; bounds.area()];
    let mut rng = Rng::new(seed);
    let mut first_label = 0;
    for top in (0..height).step_by(WINDOW) {
        for left in (0..width).step_by(WINDOW) {
            let (columns, rows) = (WINDOW.min(width - left), WINDOW.min(height - top));
            let cell = |x: usize, y: usize| Cell::new((left + x) as i32, (top + y) as i32);
            let is_fenced = |x, y, dir| terrain.is_fenced(Side::crossed(cell(x, y), dir));
            let is_floor = |x, y| terrain.floor(cell(x, y)).is_some();
            let tiling = Tiling::new(columns, rows, is_floor, is_fenced);
            let mut borders = tiling.borders(is_fenced);
            count_paths(&tiling.rectangles, &mut borders, &mut rng);
            let mut pieces = join(&tiling.rectangles, borders);
            for (index, &owner) in tiling.owners.iter().enumerate().filter(|(_, o)| **o != NONE) {
                let tile = (top + index / columns) * width + left + index % columns;
                labels[tile] = first_label + pieces.root(owner);
            }
            first_label += tiling.rectangles.len() as u32;
        }
    }
    labels
}

struct Rectangle {
    /// In half tiles.
    centre: [u32; 2],
    tiles: u32,
}

/// All the portals between two rectangles, or later between two pieces.
#[derive(Clone, Copy)]
struct Border {
    sides: [u32; 2],
    portals: u32,
    paths: u64,
}

/// The floor of one window, covered with rectangles that no fence runs through.
struct Tiling {
    columns: usize,
    /// Each tile's rectangle.
    owners: Vec<u32>,
    rectangles: Vec<Rectangle>,
}

impl Tiling {
    fn new(
        columns: usize,
        rows: usize,
        is_floor: impl Fn(usize, usize) -> bool,
        is_fenced: impl Fn(usize, usize, Dir) -> bool,
    ) -> Self {
        let mut owners = vec![NONE; columns * rows];
        let mut rectangles = Vec::new();
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let is_bare = |x: usize, y: usize| owners[y * columns + x] == NONE && is_floor(x, y);
            if !is_bare(x, y) {
                continue;
            }
            let grid_line = |at: usize, end: usize| end.min((at / PITCH + 1) * PITCH);
            let joins = |column: usize, row: usize| {
                is_bare(column, row)
                    && (column == x || !is_fenced(column, row, Dir::WEST))
                    && (row == y || !is_fenced(column, row, Dir::NORTH))
            };
            let width = (x..grid_line(x, columns)).take_while(|&x| joins(x, y)).count();
            let height = (y..grid_line(y, rows))
                .take_while(|&y| (x..x + width).all(|x| joins(x, y)))
                .count();
            for row in y..y + height {
                owners[row * columns + x..][..width].fill(rectangles.len() as u32);
            }
            let centre = [(2 * x + width) as u32, (2 * y + height) as u32];
            rectangles.push(Rectangle { centre, tiles: (width * height) as u32 });
        }
        Self { columns, owners, rectangles }
    }

    fn borders(&self, is_fenced: impl Fn(usize, usize, Dir) -> bool) -> Vec<Border> {
        let mut borders = Vec::new();
        for (dir, offset) in [(Dir::EAST, 1), (Dir::SOUTH, self.columns)] {
            let pairs = self.owners.iter().zip(&self.owners[offset..]).enumerate();
            for (index, (&a, &b)) in pairs.filter(|&(_, (&a, &b))| a != b && a.max(b) != NONE) {
                let (x, y) = (index % self.columns, index / self.columns);
                if (dir == Dir::SOUTH || x + 1 < self.columns) && !is_fenced(x, y, dir) {
                    borders.push(Border { sides: [a.min(b), a.max(b)], portals: 1, paths: 0 });
                }
            }
        }
        combine(&mut borders);
        borders
    }
}

/// Leaves one border for each pair of sides, with the sum of their portals and paths.
fn combine(borders: &mut Vec<Border>) {
    borders.sort_unstable_by_key(|border| border.sides);
    borders.dedup_by(|next, kept| {
        let same = next.sides == kept.sides;
        if same {
            kept.portals += next.portals;
            kept.paths += next.paths;
        }
        same
    });
}

/// Grows trees of shortest paths from random rectangles. Each border of a tree counts one path for
/// every pair of a tile in the source and a tile beyond the border.
fn count_paths(rectangles: &[Rectangle], borders: &mut [Border], rng: &mut Rng) {
    let mut neighbours = vec![Vec::new(); rectangles.len()];
    for (border, &Border { sides: [a, b], .. }) in borders.iter().enumerate() {
        neighbours[a as usize].push((b as usize, border));
        neighbours[b as usize].push((a as usize, border));
    }
    let mut distances = vec![u32::MAX; rectangles.len()];
    let mut parents = vec![(0, 0); rectangles.len()];
    let mut tiles_beyond = vec![0; rectangles.len()];
    let (mut tree, mut open) = (Vec::new(), BinaryHeap::new());
    let mut visits = 0;
    while visits < COVERAGE * rectangles.len() {
        let source = rng.below(rectangles.len());
        distances[source] = 0;
        open.push(Reverse((0, source)));
        let mut tiles = 0;
        while tiles < SAMPLE_TILES
            && let Some(Reverse((distance, here))) = open.pop()
        {
            if distance > distances[here] {
                continue;
            }
            tree.push(here);
            tiles += rectangles[here].tiles;
            tiles_beyond[here] = u64::from(rectangles[here].tiles);
            for &(next, border) in &neighbours[here] {
                // Without noise, ties would send every path along the same side of a room.
                let noise = rng.below(16) as u32;
                let distance = distance + octile(&rectangles[here], &rectangles[next]) + noise;
                if distance < distances[next] {
                    (distances[next], parents[next]) = (distance, (here, border));
                    open.push(Reverse((distance, next)));
                }
            }
        }
        for &here in tree[1..].iter().rev() {
            let (parent, border) = parents[here];
            borders[border].paths += tiles_beyond[here] * u64::from(rectangles[source].tiles);
            tiles_beyond[parent] += tiles_beyond[here];
        }
        visits += tree.len();
        for here in tree.drain(..).chain(open.drain().map(|Reverse((_, here))| here)) {
            distances[here] = u32::MAX;
        }
    }
}

/// The distance between two centres, in 24ths of a tile.
fn octile(a: &Rectangle, b: &Rectangle) -> u32 {
    let [dx, dy] = [0, 1].map(|axis| a.centre[axis].abs_diff(b.centre[axis]));
    12 * dx.max(dy) + 5 * dx.min(dy)
}

/// Joins rectangles in rounds. Each round settles a fixed share of the borders, the quietest.
fn join(rectangles: &[Rectangle], mut borders: Vec<Border>) -> Pieces {
    let mut pieces = Pieces {
        parents: (0..rectangles.len() as u32).collect(),
        tiles: rectangles.iter().map(|rectangle| rectangle.tiles).collect(),
    };
    // Dividing by the portals twice also prefers to lose long borders, so regions stay compact.
    let traffic = |b: &Border| (((b.paths + 1) << 16) / u64::from(b.portals).pow(2), b.sides);
    while !borders.is_empty() {
        let mut quietest: BinaryHeap<_> = borders.iter().map(|it| Reverse(traffic(it))).collect();
        for Reverse((_, sides)) in from_fn(|| quietest.pop()).take(borders.len().div_ceil(8)) {
            pieces.join_if_small(sides);
        }
        borders.retain_mut(|border| {
            let [a, b] = border.sides.map(|side| pieces.root(side));
            border.sides = [a.min(b), a.max(b)];
            pieces.may_join(a, b)
        });
        combine(&mut borders);
    }
    pieces
}

/// Disjoint sets of rectangles.
struct Pieces {
    parents: Vec<u32>,
    /// The size of each set, at its root.
    tiles: Vec<u32>,
}

impl Pieces {
    fn root(&mut self, mut member: u32) -> u32 {
        while self.parents[member as usize] != member {
            let grandparent = self.parents[self.parents[member as usize] as usize];
            self.parents[member as usize] = grandparent;
            member = grandparent;
        }
        member
    }

    fn may_join(&self, a: u32, b: u32) -> bool {
        let (first, second) = (self.tiles[a as usize], self.tiles[b as usize]);
        let most = if first.min(second) < NOOK_TILES { 2 * REGION_TILES } else { REGION_TILES };
        a != b && first + second <= most
    }

    fn join_if_small(&mut self, members: [u32; 2]) {
        let [a, b] = members.map(|member| self.root(member));
        if self.may_join(a, b) {
            self.parents[b as usize] = a;
            self.tiles[a as usize] += self.tiles[b as usize];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn terrain(width: u32, height: u32, is_wall: impl Fn(u32, u32) -> bool) -> Terrain {
        let walls: Vec<u8> =
            (0..width * height).map(|at| u8::from(is_wall(at % width, at / width))).collect();
        Terrain::from_walls(width, height, &walls).unwrap()
    }

    #[test]
    fn the_border_between_two_rooms_is_their_doorway() {
        let rooms = terrain(43, 21, |x, y| x == 21 && !(9..11).contains(&y));
        for seed in 0..20 {
            let labels = betweenness(&rooms, seed);
            assert_ne!(labels[0], labels[42]);
            for row in labels.chunks(43) {
                assert_eq!(row[..21], [labels[0]; 21], "seed {seed}");
                assert_eq!(row[22..], [labels[42]; 21], "seed {seed}");
            }
        }
    }

    #[test]
    fn open_floor_is_cut_into_bounded_regions_across_windows() {
        let mut labels = betweenness(&terrain(WINDOW as u32 + 40, 40, |_, _| false), 1);
        labels.sort_unstable();
        let sizes: Vec<_> = labels.chunk_by(|a, b| a == b).map(<[u32]>::len).collect();
        assert!(sizes.iter().all(|&size| size <= REGION_TILES as usize), "{sizes:?}");
        assert!(sizes.len() < labels.len() / 256, "{sizes:?}");
    }

    #[test]
    fn the_seed_alone_decides() {
        let field = terrain(80, 80, |_, _| false);
        assert_eq!(betweenness(&field, 1), betweenness(&field, 1));
        assert_ne!(betweenness(&field, 1), betweenness(&field, 2));
    }

    #[test]
    fn a_map_without_floor_has_nothing_to_sample() {
        assert_eq!(betweenness(&terrain(3, 1, |_, _| true), 1), [NONE; 3]);
    }
}
