//! The walkable voxels as squares that share their corners, at the true height of the ground.

use super::scan::{scan, slopes};
use super::voxels::Level;
use rerecast::CompactHeightfield;

pub(super) const NONE: u32 = u32::MAX;
/// Where a square's corners lie. Side `n` joins corners `n` and `n + 1`, and is the voxels' direction `n`.
const CORNERS: [[u16; 2]; 4] = [[0, 0], [0, 1], [1, 1], [1, 0]];

#[derive(Clone, Copy)]
pub(super) struct Square {
    pub corners: [u32; 4],
    /// The square to which each side leads, and which leads back.
    pub neighbours: [u32; 4],
}

pub(super) struct Corner {
    pub at: [u16; 2],
    pub height: f32,
    /// The square whose corner `n` it is.
    pub squares: [u32; 4],
    /// Another corner at the same point seen from above.
    next: u32,
}

impl Corner {
    pub fn place(&self) -> [f64; 3] {
        [self.at[0].into(), self.height.into(), self.at[1].into()]
    }

    pub fn flat(&self) -> [f64; 2] {
        self.at.map(f64::from)
    }
}

pub(super) struct Floor {
    /// One for each voxel with headroom. Those that are not walkable have no corners.
    pub squares: Vec<Square>,
    pub corners: Vec<Corner>,
    /// The points of the grid along x and z.
    size: [usize; 2],
    /// A corner at each point of the grid.
    firsts: Vec<u32>,
}

impl Floor {
    pub fn new(room: CompactHeightfield, level: &Level) -> Self {
        let size = [room.width, room.height].map(|it| usize::from(it) + 1);
        let squares = vec![Square { corners: [NONE; 4], neighbours: [NONE; 4] }; room.spans.len()];
        let mut floor =
            Self { squares, corners: Vec::new(), size, firsts: vec![NONE; size[0] * size[1]] };
        floor.link(&room);
        for (square, [x, z]) in walkable(&room) {
            for (nth, [right, down]) in CORNERS.into_iter().enumerate() {
                if floor.squares[square].corners[nth] == NONE {
                    floor.add_corner(square as u32, nth, [x + right, z + down]);
                }
            }
        }
        floor.part_spirals();
        floor.settle(&room, level);
        floor
    }

    pub fn corner(&self, corner: u32) -> &Corner {
        &self.corners[corner as usize]
    }

    pub fn point_count(&self) -> usize {
        self.firsts.len()
    }

    /// The number of a point of the grid.
    pub fn point(&self, [x, z]: [u16; 2]) -> usize {
        usize::from(z) * self.size[0] + usize::from(x)
    }

    /// The corners of all floors at a point.
    pub fn corners_at(&self, at: [i32; 2]) -> impl Iterator<Item = u32> {
        let is_inside = (0..2).all(|axis| (at[axis] as usize) < self.size[axis]);
        let first = if is_inside { self.firsts[self.point(at.map(|it| it as u16))] } else { NONE };
        let some = |it: u32| (it != NONE).then_some(it);
        std::iter::successors(some(first), move |&it| some(self.corner(it).next))
    }

    fn link(&mut self, room: &CompactHeightfield) {
        for (square, [x, z]) in walkable(room) {
            for side in [1, 2] {
                let Some(layer) = room.spans[square].con(side) else { continue };
                let (x, z, other) = room.con_indices(x.into(), z.into(), side, layer);
                let back = (side + 2) % 4;
                let returns = |layer| room.con_indices(x, z, back, layer).2 == square;
                if room.areas[other].is_walkable()
                    && room.spans[other].con(back).is_some_and(returns)
                {
                    self.squares[square].neighbours[usize::from(side)] = other as u32;
                    self.squares[other].neighbours[usize::from(back)] = square as u32;
                }
            }
        }
    }

    /// Makes corner `nth` of a square, and walks round it both ways to those that share it.
    fn add_corner(&mut self, first: u32, first_nth: usize, at: [u16; 2]) {
        let (number, point) = (self.corners.len() as u32, self.point(at));
        let mut squares = [NONE; 4];
        squares[first_nth] = first;
        self.squares[first as usize].corners[first_nth] = number;
        for (side, turn) in [(0, 3), (3, 1)] {
            let (mut square, mut nth) = (first, first_nth);
            loop {
                square = self.squares[square as usize].neighbours[(nth + side) % 4];
                nth = (nth + turn) % 4;
                if square == NONE
                    || squares[nth] != NONE
                    || self.squares[square as usize].corners[nth] != NONE
                {
                    break;
                }
                squares[nth] = square;
                self.squares[square as usize].corners[nth] = number;
            }
        }
        let next = std::mem::replace(&mut self.firsts[point], number);
        self.corners.push(Corner { at, height: 0.0, squares, next });
    }

    /// Four steps round one corner can end on another floor. Such a spiral is cut.
    fn part_spirals(&mut self) {
        for square in 0..self.squares.len() {
            for side in 0..4 {
                let Square { corners, neighbours } = self.squares[square];
                let is_parted = |other: &Square| {
                    corners[side] != other.corners[(side + 3) % 4]
                        || corners[(side + 1) % 4] != other.corners[(side + 2) % 4]
                };
                if self.squares.get(neighbours[side] as usize).is_some_and(is_parted) {
                    self.squares[square].neighbours[side] = NONE;
                }
            }
        }
    }

    /// Puts each corner on the highest face that lies within its voxels.
    fn settle(&mut self, room: &CompactHeightfield, level: &Level) {
        let step = level.settings.cell_height;
        let tops = |corner: &Corner| {
            let tops = corner.squares.iter().filter_map(|&it| room.spans.get(it as usize));
            let (low, high) =
                tops.fold((u16::MAX, 0), |(low, high), it| (it.y.min(low), it.y.max(high)));
            [low, high].map(|it| level.min[1] + f64::from(it) * step)
        };
        let mut found = vec![f32::NEG_INFINITY; self.corners.len()];
        for triangle in level.on_grid() {
            let Some([along_x, along_z]) = slopes(triangle) else { continue };
            // A voxel's top is that of the highest point in its column, rounded up.
            let rise = (along_x.abs() + along_z.abs()).min(step * f64::from(level.settings.climb));
            scan(triangle, |at, height| {
                for corner in self.corners_at(at) {
                    let [low, high] = tops(self.corner(corner));
                    if (low - rise - 1.1 * step..=high + 0.1 * step).contains(&height) {
                        found[corner as usize] = found[corner as usize].max(height as f32);
                    }
                }
            });
        }
        for (corner, found) in self.corners.iter_mut().zip(found) {
            corner.height =
                if found.is_finite() { found } else { (tops(corner)[0] - step / 2.0) as f32 };
        }
    }
}

/// The number and the column of each walkable voxel.
fn walkable(room: &CompactHeightfield) -> impl Iterator<Item = (usize, [u16; 2])> {
    let columns = (0..room.height).flat_map(|z| (0..room.width).map(move |x| [x, z]));
    let voxels =
        columns.flat_map(|[x, z]| room.cell_at(x, z).index_range().map(move |it| (it, [x, z])));
    voxels.filter(|it| room.areas[it.0].is_walkable())
}
