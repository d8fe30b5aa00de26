//! Smart objects' cover, in floating point, and lines of sight.

use super::{At, Edge, Level, edge};

#[derive(Clone, Debug)]
pub enum Shape {
    Disc(f64),
    /// Half the width, and half the height.
    Rectangle(f64, f64),
    /// The radius, the facing, and the whole angle in degrees.
    Cone(f64, At, f64),
    /// The width, and the covers row by row.
    Weights(i32, Vec<f64>),
}

#[derive(Clone, Debug)]
pub struct Object {
    pub at: At,
    pub shape: Shape,
    pub fades: bool,
    pub stopped_by_walls: bool,
}

impl Object {
    pub fn cover(&self, level: &Level, tile: At) -> f64 {
        let (dx, dy) = (tile.0 - self.at.0, tile.1 - self.at.1);
        let (x, y) = (f64::from(dx), f64::from(dy));
        let distance = (x * x + y * y).sqrt();
        let share = |part: f64, whole: f64| if part == 0.0 { 0.0 } else { part / whole };
        let fade = |share: f64| match share {
            share if share > 1.0 => 0.0,
            share if self.fades => 1.0 - share,
            _ => 1.0,
        };
        let cover = match &self.shape {
            Shape::Disc(radius) => fade(share(distance, *radius)),
            Shape::Rectangle(wide, high) => fade(share(x.abs(), *wide).max(share(y.abs(), *high))),
            Shape::Cone(radius, _, _) if distance > *radius => 0.0,
            Shape::Cone(radius, facing, angle) => {
                let (fx, fy) = (f64::from(facing.0), f64::from(facing.1));
                let off = (fx * y - fy * x).atan2(fx * x + fy * y).abs().to_degrees();
                let inside = distance == 0.0 || off <= angle / 2.0 + 1e-9;
                if inside { fade(share(distance, *radius)) } else { 0.0 }
            }
            Shape::Weights(width, covers) => {
                let height = covers.len() as i32 / width;
                let (column, row) = (dx + width / 2, dy + height / 2);
                let inside = (0..*width).contains(&column) && (0..height).contains(&row);
                if inside { covers[(row * width + column) as usize] } else { 0.0 }
            }
        };
        let lit =
            || sees(self.at, tile, |between| level.at(between).opaque, |it| level.screens(it));
        if cover == 0.0 || !self.stopped_by_walls || lit() { cover } else { 0.0 }
    }
}

/// Whether the tiles nearest to the line between two tiles are clear. Where the line runs midway
/// between tiles, it may keep to either side. The line itself crosses no screened edge, and where
/// it slants it needs a clear way round one of the corners.
pub fn sees(a: At, b: At, opaque: impl Fn(At) -> bool, screened: impl Fn(Edge) -> bool) -> bool {
    let steps = (a.0 - b.0).abs().max((a.1 - b.1).abs());
    [1e-7, -1e-7].into_iter().any(|lean| {
        let point = |nth: f64| {
            let along = |gap: i32| (f64::from(gap) * nth / f64::from(steps) + lean).round() as i32;
            (a.0 + along(b.0 - a.0), a.1 + along(b.1 - a.1))
        };
        (1..=steps).all(|nth| {
            let [from, (x, y), to] = [1.0, 0.5, 0.0].map(|back| point(f64::from(nth) - back));
            let way = match (a.0 - b.0).abs() == steps {
                true => [from, (from.0, y), (to.0, y), to],
                false => [from, (x, from.1), (x, to.1), to],
            };
            let slanted = from.0 != to.0 && from.1 != to.1;
            let by = |corner| {
                !(opaque(corner) || screened(edge(from, corner)) || screened(edge(corner, to)))
            };
            let passes = (!slanted || by((from.0, to.1)) || by((to.0, from.1)))
                && !way.windows(2).any(|pair| screened(edge(pair[0], pair[1])));
            passes && (nth == steps || !opaque(to))
        })
    })
}
