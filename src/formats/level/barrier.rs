//! What a shape that stops characters comes to: walls, fences, or some of each.
//!
//! The middle third of a tile, both ways, is its core. A shape that keeps out of all cores lies
//! along the edges, and is a fence on each step between two tiles' centres that it crosses. Whatever
//! its form, no step leads through it.

use super::shape::{Figure, Frame, Outline, Point, Shape, centres, trace};
use crate::{Bounds, Tile};

/// How far a core reaches from its tile's centre.
const CORE: f64 = 1.0 / 6.0;
/// What is shorter than this, in tiles, is no fence.
const SHORTEST: f64 = 0.5;

/// Two tiles side by side, the left or upper one first.
pub(super) type Pair = [Tile; 2];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Piece {
    Tile(Tile),
    Fence(Pair),
    /// A step through a shape that also fills tiles. It needs a fence only if both ends stay floor.
    Gap(Pair),
}

impl Piece {
    /// The piece, moved from the tile (0, 0) to `to`, unless that is off the map.
    pub fn moved(self, to: Tile, bounds: Bounds) -> Option<Self> {
        let moved = |tile: Tile| {
            let tile = Tile::new(tile.x.checked_add(to.x)?, tile.y.checked_add(to.y)?);
            bounds.contains(tile).then_some(tile)
        };
        Some(match self {
            Self::Tile(tile) => Self::Tile(moved(tile)?),
            Self::Fence([a, b]) => Self::Fence([moved(a)?, moved(b)?]),
            Self::Gap([a, b]) => Self::Gap([moved(a)?, moved(b)?]),
        })
    }
}

/// An outline on tiles, as something that stops characters.
pub(super) struct Barrier {
    pub figure: Figure,
    /// What an object fills. A collision shape has none, and fills the tiles whose cores it enters.
    footprint: Option<Figure>,
    /// Whether it may have thin arms.
    is_free_form: bool,
}

impl Barrier {
    pub fn new(outline: &Outline, view: Frame, footprint: Option<Figure>) -> Self {
        let is_free_form = matches!(outline.shape, Shape::Polygon(_));
        Self { figure: outline.figure(view), footprint, is_free_form }
    }

    /// Calls `visit` for each of its pieces inside `bounds`, perhaps more than once.
    pub fn visit(&self, bounds: Bounds, visit: &mut dyn FnMut(Piece)) {
        let figure = &self.figure;
        if !figure.closed {
            for line in figure.edges() {
                let is_wall = cores(line, bounds, &mut |tile| visit(Piece::Tile(tile)));
                if is_wall {
                    trace(line, bounds, &mut |tile| visit(Piece::Tile(tile)));
                }
                let piece = if is_wall { Piece::Gap } else { Piece::Fence };
                steps(line, bounds, &mut |pair| visit(piece(pair)));
            }
        } else if self.enters(bounds, &mut |_| ()) {
            let mut is_filled = false;
            if let Some(footprint) = &self.footprint {
                footprint.fill(bounds, &mut |tile| {
                    is_filled = true;
                    visit(Piece::Tile(tile));
                });
            }
            if !is_filled {
                self.enters(bounds, &mut |tile| visit(Piece::Tile(tile)));
            }
            if self.is_free_form {
                self.crosses(bounds, &mut |pair| visit(Piece::Gap(pair)));
            }
        } else {
            let ([short, long], crosses) = (self.sides(), self.crosses(bounds, &mut |_| ()));
            // A post in a corner stops no straight step. A point marks its tile.
            let is_post = !crosses && short < SHORTEST && long > 0.0;
            if long >= SHORTEST && crosses {
                self.crosses(bounds, &mut |pair| visit(Piece::Fence(pair)));
            } else if !is_post && bounds.contains(figure.middle()) && self.is_small() {
                visit(Piece::Tile(figure.middle()));
            }
        }
    }

    /// Whether it lies on the very edge between two tiles, and not just beside it.
    pub fn straddles(&self, [a, b]: Pair) -> bool {
        let (axis, line) = if a.y == b.y { (0, f64::from(b.x)) } else { (1, f64::from(b.y)) };
        let [low, high] = self.figure.extent();
        !self.figure.closed || low[axis] == high[axis] || (low[axis] < line && line < high[axis])
    }

    /// Whether it covers the middle of the edge between two tiles, and reaches well into both. A
    /// box that is drawn freehand spills a little over its sides.
    pub fn lies_across(&self, [a, b]: Pair) -> bool {
        let along = |a: i32, b: i32, share: f64| f64::from(a) + 0.5 + f64::from(b - a) * share;
        let point = |share| [along(a.x, b.x, share), along(a.y, b.y, share)];
        [0.5 - CORE, 0.5 + CORE].into_iter().all(|share| self.figure.holds(point(share)))
    }

    /// Whether it is small enough to count as lying on the tile in its middle. A frame round the
    /// whole map is not.
    fn is_small(&self) -> bool {
        self.sides()[1] <= 1.0 && self.figure.edges().next().is_some()
    }

    /// The shorter and the longer side of the box around it.
    fn sides(&self) -> Point {
        let [low, high] = self.figure.extent();
        let [x, y] = [0, 1].map(|i| high[i] - low[i]);
        [x.min(y), x.max(y)]
    }

    /// Visits the tiles whose cores a closed figure enters, and returns whether there are any.
    fn enters(&self, bounds: Bounds, visit: &mut dyn FnMut(Tile)) -> bool {
        let mut any = false;
        self.figure.fill(bounds, &mut |tile| {
            any = true;
            visit(tile);
        });
        self.figure.edges().fold(any, |any, line| cores(line, bounds, visit) | any)
    }

    /// Visits the steps that it crosses, and returns whether there are any.
    fn crosses(&self, bounds: Bounds, visit: &mut dyn FnMut(Pair)) -> bool {
        let mut any = false;
        for line in self.figure.edges() {
            steps(line, bounds, &mut |pair| {
                any = true;
                visit(pair);
            });
        }
        any
    }
}

/// Visits the tiles whose cores a line enters, and returns whether there are any.
fn cores([from, to]: [Point; 2], bounds: Bounds, visit: &mut dyn FnMut(Tile)) -> bool {
    let near = |a: f64, b: f64, axis| centres(a.min(b) - CORE, a.max(b) + CORE, axis, bounds);
    let mut any = false;
    for x in near(from[0], to[0], 0) {
        let height = |side: f64| {
            let share = (f64::from(x) + 0.5 + side - from[0]) / (to[0] - from[0]);
            from[1] + (to[1] - from[1]) * share.clamp(0.0, 1.0)
        };
        let [a, b] = if from[0] == to[0] { [from[1], to[1]] } else { [-CORE, CORE].map(height) };
        for y in near(a, b, 1) {
            any = true;
            visit(Tile::new(x, y));
        }
    }
    any
}

/// Visits the straight steps, from centre to centre, that a line crosses.
fn steps([from, to]: [Point; 2], bounds: Bounds, visit: &mut dyn FnMut(Pair)) {
    for (along, across) in [(0, 1), (1, 0)] {
        let [low, high] = [from[along].min(to[along]), from[along].max(to[along])];
        for step in centres(low, high, along, bounds) {
            let share = (f64::from(step) + 0.5 - from[along]) / (to[along] - from[along]);
            let first = (from[across] + (to[across] - from[across]) * share - 0.5).floor() as i32;
            let pair = [first, first.saturating_add(1)].map(|place| {
                let mut tile = [step; 2];
                tile[across] = place;
                Tile::from(tile)
            });
            if pair.iter().all(|&tile| bounds.contains(tile)) {
                visit(pair);
            }
        }
    }
}
