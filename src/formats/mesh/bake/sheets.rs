//! Parting the floor into sheets. Seen from above, no two corners of a sheet lie at one point, so it
//! can be triangulated as a plane figure.

use super::floor::{Corner, Floor, NONE};

/// Smaller islands, in squares, are the tops of furniture and the like. Recast's demo drops the same.
const LEAST_ISLAND: usize = 64;

pub(super) struct Sheets {
    /// The sheet of each square, or `NONE`.
    of_square: Vec<u32>,
    pub count: usize,
}

impl Sheets {
    pub fn new(floor: &Floor) -> Self {
        let mut sheets = Self { of_square: vec![NONE; floor.squares.len()], count: 0 };
        // The last sheet that had a corner at each point, and that corner.
        let mut taken = vec![(NONE, NONE); floor.point_count()];
        let mut reached = Vec::new();
        for (seed, is_kept) in kept(floor).into_iter().enumerate() {
            if !is_kept || sheets.of_square[seed] != NONE {
                continue;
            }
            let sheet = sheets.count as u32;
            sheets.count += 1;
            flood(floor, seed, &mut reached, |square| {
                if sheets.of_square[square] != NONE {
                    return false;
                }
                let points =
                    floor.squares[square].corners.map(|it| (floor.point(floor.corner(it).at), it));
                let fits = points.iter().all(|&(at, it)| taken[at].0 != sheet || taken[at].1 == it);
                if fits {
                    sheets.of_square[square] = sheet;
                    points.into_iter().for_each(|(at, it)| taken[at] = (sheet, it));
                }
                fits
            });
        }
        sheets
    }

    /// The sheet of a square. Either may be `NONE`.
    pub fn of(&self, square: u32) -> u32 {
        self.of_square.get(square as usize).copied().unwrap_or(NONE)
    }

    pub fn holds(&self, sheet: u32, corner: &Corner) -> bool {
        sheet != NONE && corner.squares.iter().any(|&it| self.of(it) == sheet)
    }
}

/// Lists the squares that can be reached from `seed` over those that `enter` takes.
fn flood(floor: &Floor, seed: usize, reached: &mut Vec<u32>, mut enter: impl FnMut(usize) -> bool) {
    reached.clear();
    reached.extend(enter(seed).then_some(seed as u32));
    let mut nth = 0;
    while let Some(&square) = reached.get(nth) {
        let neighbours = floor.squares[square as usize].neighbours;
        reached.extend(neighbours.into_iter().filter(|&it| it != NONE && enter(it as usize)));
        nth += 1;
    }
}

/// Whether each square is part of a large island. If there is none, the small ones are kept.
fn kept(floor: &Floor) -> Vec<bool> {
    let is_walkable: Vec<_> = floor.squares.iter().map(|it| it.corners[0] != NONE).collect();
    let (mut is_new, mut is_kept) = (is_walkable.clone(), vec![false; is_walkable.len()]);
    let mut island = Vec::new();
    for seed in 0..is_new.len() {
        flood(floor, seed, &mut island, |it| std::mem::take(&mut is_new[it]));
        if island.len() >= LEAST_ISLAND {
            island.iter().for_each(|&it| is_kept[it as usize] = true);
        }
    }
    if is_kept.contains(&true) { is_kept } else { is_walkable }
}
