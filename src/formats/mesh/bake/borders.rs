//! The borders of the sheets, as chains of the squares' sides. A border between two sheets is listed
//! once, so both get the same edges.

use super::floor::{Floor, NONE};
use super::sheets::Sheets;

/// A border from one junction to the next, or a whole loop.
pub(super) struct Chain {
    pub corners: Vec<u32>,
    /// The sheet to its left, and that to its right or `NONE`.
    pub sheets: [u32; 2],
}

pub(super) struct Borders {
    pub chains: Vec<Chain>,
    /// How many sides of borders meet at each corner.
    meeting: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Side {
    from: u32,
    to: u32,
    sheets: [u32; 2],
}

impl Borders {
    pub fn new(floor: &Floor, sheets: &Sheets) -> Self {
        let sides = sides(floor, sheets);
        let mut meeting = vec![0; floor.corners.len()];
        sides.iter().flat_map(|it| [it.from, it.to]).for_each(|it| meeting[it as usize] += 1);
        let next = |side: &Side| {
            let nth = sides.binary_search_by_key(&side.to, |it| it.from).ok()?;
            (meeting[side.to as usize] == 2 && sides[nth].sheets == side.sheets).then_some(nth)
        };
        let mut follows = vec![false; sides.len()];
        sides.iter().filter_map(next).for_each(|it| follows[it] = true);
        // Corners are numbered row by row, so a loop begins at one where it turns.
        let starts = (0..sides.len()).filter(|&it| !follows[it]).chain(0..sides.len());
        let (mut chains, mut is_used) = (Vec::new(), vec![false; sides.len()]);
        for start in starts {
            let walk = std::iter::successors(Some(start), |&it| next(&sides[it]));
            let unused = walk.take_while(|&it| !std::mem::replace(&mut is_used[it], true));
            let mut corners: Vec<_> = unused.map(|it| sides[it].to).collect();
            if !corners.is_empty() {
                corners.insert(0, sides[start].from);
                chains.push(Chain { corners, sheets: sides[start].sheets });
            }
        }
        Self { chains, meeting }
    }

    pub fn pass(&self, corner: u32) -> bool {
        self.meeting[corner as usize] > 0
    }
}

/// Sorted.
fn sides(floor: &Floor, sheets: &Sheets) -> Vec<Side> {
    let mut sides = Vec::new();
    for (number, square) in (0..).zip(&floor.squares).filter(|it| sheets.of(it.0) != NONE) {
        let own = sheets.of(number);
        for side in 0..4 {
            let (from, to) = (square.corners[(side + 1) % 4], square.corners[side]);
            let beside = floor.corner(to).squares[(side + 3) % 4];
            let other = sheets.of(square.neighbours[side]);
            if own < other && sheets.of(beside) != own {
                sides.push(Side { from, to, sheets: [own, other] });
            }
        }
    }
    sides.sort_unstable();
    sides
}
