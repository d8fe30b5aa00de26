//! The flood fill of Björnsson and Halldórsson, *Improved Heuristics for Optimal Path-finding on
//! Game Maps* (2006), which the paper's testbed uses.
//!
//! A region grows downwards, one unbroken span a row, and ends where a side that has narrowed
//! would widen again: that is a doorway. It also ends above a fence, whose gaps are doorways too. A row is tested before it is filled, and the test looks no
//! further than one tile past the row above, so the whole takes linear time.

use crate::ground::grid::terrain::{Cell, Dir, Side, Terrain};

const WALL: u32 = u32::MAX;
const UNLABELLED: u32 = u32::MAX - 1;

/// One label a tile, row by row. A label need not be connected, and means nothing on a wall.
pub(crate) fn flood_fill(terrain: &Terrain) -> Vec<u32> {
    let bounds = terrain.bounds();
    let labels = bounds.tiles().map(|tile| if terrain.is_wall(tile) { WALL } else { UNLABELLED });
    let mut fill =
        Fill { terrain, labels: Vec::with_capacity(bounds.area()), width: bounds.width() as i32 };
    fill.labels.extend(labels);
    let mut next = 0;
    for y in 0..bounds.height() as i32 {
        for x in 0..fill.width {
            if fill.is_unlabelled(x, y) {
                fill.region(x, y, next);
                next += 1;
            }
        }
    }
    fill.labels
}

struct Fill<'a> {
    terrain: &'a Terrain,
    labels: Vec<u32>,
    width: i32,
}

impl Fill<'_> {
    /// Labels the region whose top left tile is `(x, y)`.
    fn region(&mut self, x: i32, mut y: i32, label: u32) {
        let (mut left, mut right) = (x, self.extend(x, y, 1, self.width));
        let (mut left_shrank, mut right_shrank) = (false, false);
        loop {
            let row = (y * self.width) as usize;
            self.labels[row + left as usize..=row + right as usize].fill(label);
            y += 1;
            let Some(x) = (left..=right + 1).find(|&x| self.is_unlabelled(x, y)) else { return };
            if left_shrank && self.extend(x, y, -1, left - 1) < left
                || right_shrank && self.extend(x, y, 1, right + 1) > right
            {
                return;
            }
            let span = (self.extend(x, y, -1, -1), self.extend(x, y, 1, self.width));
            if (span.0.max(left)..=span.1.min(right)).any(|x| self.is_fenced(x, y, Dir::NORTH)) {
                return;
            }
            left_shrank |= span.0 > left;
            right_shrank |= span.1 < right;
            (left, right) = span;
        }
    }

    /// The last column that row `y` reaches from `x` in the direction `dx`, up to `limit`. It stops
    /// at a wall or a fence, at another region, and where the floor opens upwards.
    fn extend(&self, mut x: i32, y: i32, dx: i32, limit: i32) -> i32 {
        let opens_up = |x| self.is_unlabelled(x, y - 1) && !self.is_fenced(x, y, Dir::NORTH);
        while x != limit
            && self.is_unlabelled(x + dx, y)
            && !opens_up(x + dx)
            && !self.is_fenced(x, y, Dir::of(dx, 0))
        {
            x += dx;
        }
        x
    }

    fn is_fenced(&self, x: i32, y: i32, dir: Dir) -> bool {
        self.terrain.is_fenced(Side::crossed(Cell::new(x, y), dir))
    }

    fn is_unlabelled(&self, x: i32, y: i32) -> bool {
        (0..self.width).contains(&x)
            && y >= 0
            && self.labels.get((y * self.width + x) as usize) == Some(&UNLABELLED)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fills the floor of `rows`, and expects the digits that stand on it.
    fn assert_labels(rows: &[&str]) {
        let tiles = rows.concat().into_bytes();
        let walls: Vec<u8> = tiles.iter().map(|&tile| u8::from(tile == b'#')).collect();
        let terrain = Terrain::from_walls(rows[0].len() as u32, rows.len() as u32, &walls).unwrap();
        let letter = |&label: &u32| char::from_digit(label, 10).unwrap_or('#');
        assert_eq!(flood_fill(&terrain).iter().map(letter).collect::<String>(), rows.concat());
    }

    #[test]
    fn open_floor_is_one_region() {
        assert_labels(&["0000", "0000", "0000"]);
    }

    #[test]
    fn a_side_that_has_narrowed_does_not_widen_again() {
        assert_labels(&["0000", "00##", "1111"]);
        assert_labels(&["0000", "##00", "1111"]);
    }

    #[test]
    fn a_region_may_widen_before_it_narrows() {
        assert_labels(&["#00#", "0000", "#00#"]);
    }

    #[test]
    fn a_row_stops_where_the_floor_opens_upwards() {
        assert_labels(&["00#11", "00011", "00#11"]);
    }
}
