//! The tiles that an object covers.
//!
//! An area covers the tiles whose centres lie inside it, so a sprite that spills a few pixels over
//! its tile takes no more than that tile. Nothing covers less than a line of tiles: a door that is
//! drawn three pixels thick still shuts its doorway.

use crate::{Bounds, Tile};
use std::cell::Cell;
use std::f64::consts::FRAC_PI_2;
use std::rc::Rc;

pub(super) type Point = [f64; 2];

/// A way to move, turn, stretch and shear points.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// Where (0, 0) goes.
    pub anchor: Point,
    /// Where the unit steps along x and y lead.
    pub axes: [Point; 2],
}

impl Frame {
    pub fn along(axes: [Point; 2]) -> Self {
        Self { anchor: [0.0; 2], axes }
    }

    pub fn scaled([x, y]: Point) -> Self {
        Self::along([[x, 0.0], [0.0, y]])
    }

    pub fn at(anchor: Point) -> Self {
        Self { anchor, ..Self::scaled([1.0; 2]) }
    }

    /// Clockwise, with y down.
    pub fn turned(degrees: f64) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        Self::along([[cos, sin], [-sin, cos]])
    }

    pub fn place(self, [x, y]: Point) -> Point {
        [0, 1].map(|i| self.anchor[i] + x * self.axes[0][i] + y * self.axes[1][i])
    }

    /// This, and `outer` after it.
    pub fn then(self, outer: Self) -> Self {
        let axes = self.axes.map(|axis| Self::along(outer.axes).place(axis));
        Self { anchor: outer.place(self.anchor), axes }
    }
}

/// A shape, and its place in the drawing.
pub(super) struct Outline {
    pub frame: Frame,
    pub shape: Shape,
}

pub(super) enum Shape {
    Rectangle {
        corner: Point,
        size: Point,
    },
    /// A rectangle from (0, 0) with round corners: an ellipse or a capsule.
    Round {
        size: Point,
        radii: Point,
    },
    Polygon(Rc<[Point]>),
    Polyline(Rc<[Point]>),
}

/// An outline's corners, in tiles.
pub(super) struct Figure {
    corners: Vec<Point>,
    pub closed: bool,
}

impl Outline {
    /// The outline just as it is drawn, on the tiles that `view` leads to.
    pub fn figure(&self, view: Frame) -> Figure {
        self.widened(view, 0.0)
    }

    /// The same, but a box or a round shape is at least `least` wide and high.
    pub fn widened(&self, view: Frame, least: f64) -> Figure {
        const STEPS: u32 = 16;
        let rectangle = |corner: Point, size: Point| {
            let [x, y] = [0, 1].map(|i| corner[i] + size[i] / 2.0);
            let [dx, dy] = size.map(|side| side.abs().max(least) / 2.0);
            vec![[x - dx, y - dy], [x + dx, y - dy], [x + dx, y + dy], [x - dx, y + dy]]
        };
        let corners = match self.shape {
            Shape::Rectangle { corner, size } => rectangle(corner, size),
            Shape::Round { size, .. } if size[0].min(size[1]) <= least => rectangle([0.0; 2], size),
            Shape::Round { size, radii: [rx, ry] } => {
                let [right, bottom] = [size[0] - rx, size[1] - ry];
                let hubs = (0..).zip([[right, bottom], [rx, bottom], [rx, ry], [right, ry]]);
                let arc = |(quarter, [x, y]): (u32, Point)| {
                    (quarter * STEPS..=(quarter + 1) * STEPS)
                        .map(|step| (FRAC_PI_2 * f64::from(step) / f64::from(STEPS)).sin_cos())
                        .map(move |(sin, cos)| [x + rx * cos, y + ry * sin])
                };
                hubs.flat_map(arc).collect()
            }
            Shape::Polygon(ref points) | Shape::Polyline(ref points) => points.to_vec(),
        };
        let frame = self.frame.then(view);
        let corners = corners.into_iter().map(|corner| frame.place(corner).map(snap)).collect();
        Figure { corners, closed: !matches!(self.shape, Shape::Polyline(_)) }
    }
}

/// Rounds away the last digits, in which sines differ between platforms, and Tiled's XML from its
/// JSON. It also keeps every later sum finite.
fn snap(tiles: f64) -> f64 {
    const STEPS: f64 = 1024.0;
    const FAR: f64 = 2e9;
    if tiles.is_nan() { FAR } else { (tiles.clamp(-FAR, FAR) * STEPS).round() / STEPS }
}

impl Figure {
    /// The top left and the bottom right of the box around it.
    pub fn extent(&self) -> [Point; 2] {
        let far = |pick: fn(f64, f64) -> f64| {
            [0, 1].map(|i| self.corners.iter().map(|it| it[i]).reduce(pick).unwrap_or_default())
        };
        [far(f64::min), far(f64::max)]
    }

    /// The tile in its middle.
    pub fn middle(&self) -> Tile {
        let [low, high] = self.extent();
        [0, 1].map(|i| ((low[i] + high[i]) / 2.0).floor() as i32).into()
    }

    /// A bound on the steps that [`visit`](Self::visit) takes.
    pub fn work(&self, bounds: Bounds) -> u64 {
        let [low, high] = self.extent();
        let side = |i: usize, most: u32| ((high[i] - low[i]) as u64 + 2).min(most.into());
        let (width, height) = (side(0, bounds.width()), side(1, bounds.height()));
        width * height + (width + height) * self.corners.len() as u64
    }

    /// Calls `visit` for each tile that it covers inside `bounds`, perhaps more than once.
    pub fn visit(&self, bounds: Bounds, visit: &mut dyn FnMut(Tile)) {
        let any = Cell::new(false);
        let mut visit = |tile| {
            any.set(true);
            visit(tile);
        };
        if self.closed {
            self.fill(bounds, &mut visit);
        }
        if !self.closed || (!any.get() && bounds.contains(self.middle())) {
            self.edges().for_each(|edge| trace(edge, bounds, &mut visit));
        }
        if !any.get() && !self.corners.is_empty() && bounds.contains(self.middle()) {
            visit(self.middle());
        }
    }

    pub fn edges(&self) -> impl Iterator<Item = [Point; 2]> {
        let ends = self.corners.iter().skip(1).chain(self.corners.first().filter(|_| self.closed));
        self.corners.iter().zip(ends).map(|(&from, &to)| [from, to])
    }

    /// Whether it is closed round a point.
    pub fn holds(&self, [x, y]: Point) -> bool {
        self.closed && self.crossings(y).filter(|&it| it < x).count() % 2 == 1
    }

    /// Where its edges cross a level line.
    fn crossings(&self, level: f64) -> impl Iterator<Item = f64> {
        let edges = self.edges().filter(move |[a, b]| (a[1] < level) != (b[1] < level));
        edges.map(move |[a, b]| a[0] + (b[0] - a[0]) * (level - a[1]) / (b[1] - a[1]))
    }

    /// The even-odd rule, a row at a time.
    pub fn fill(&self, bounds: Bounds, visit: &mut dyn FnMut(Tile)) {
        let [low, high] = self.extent();
        let mut crossings = Vec::new();
        for y in centres(low[1], high[1], 1, bounds) {
            crossings.clear();
            crossings.extend(self.crossings(f64::from(y) + 0.5));
            crossings.sort_by(f64::total_cmp);
            for &[left, right] in crossings.as_chunks().0 {
                centres(left, right, 0, bounds).for_each(|x| visit(Tile::new(x, y)));
            }
        }
    }
}

/// One tile for each column or row that a line crosses, whichever are more. No step can slip
/// between them, since none cuts a corner.
pub(super) fn trace([from, to]: [Point; 2], bounds: Bounds, visit: &mut dyn FnMut(Tile)) {
    let long = usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs());
    let short = 1 - long;
    for step in centres(from[long].min(to[long]), from[long].max(to[long]), long, bounds) {
        let share = (f64::from(step) + 0.5 - from[long]) / (to[long] - from[long]);
        let mut tile = [step; 2];
        tile[short] = (from[short] + (to[short] - from[short]) * share).floor() as i32;
        if bounds.contains(tile) {
            visit(tile.into());
        }
    }
}

/// The tiles of `bounds` along an axis whose centres lie after `low`, and not after `high`.
pub(super) fn centres(low: f64, high: f64, axis: usize, bounds: Bounds) -> std::ops::Range<i32> {
    let [first, last] = [bounds.origin(), bounds.last()].map(|tile| [tile.x, tile.y][axis]);
    let next = |edge: f64| ((edge + 0.5).floor() as i32).clamp(first, last + 1);
    next(low)..next(high)
}
