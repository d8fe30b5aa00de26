//! What a round pen covers along a line. On a stretched or isometric map its tip is an ellipse.

pub type Point = [f64; 2];

/// An ellipse round the origin, by the symmetric matrix whose quadratic form is the square of its
/// reach in each direction.
pub struct Pen {
    xx: f64,
    xy: f64,
    yy: f64,
}

impl Pen {
    /// A disc of the engine's. A dot product with each of `gradients` gives a coordinate of the map.
    pub fn new(gradients: [[f32; 3]; 2], radius: f32) -> Self {
        let [x, y] = gradients.map(|it| it.map(|part| f64::from(part) * f64::from(radius)));
        let dot = |a: [f64; 3], b: [f64; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
        Self { xx: dot(x, x), xy: dot(x, y), yy: dot(y, y) }
    }

    /// The least and the greatest y of a stroke.
    pub fn rows(&self, [from, to]: [Point; 2]) -> [f64; 2] {
        [from[1].min(to[1]) - self.yy.sqrt(), from[1].max(to[1]) + self.yy.sqrt()]
    }

    /// The least and the greatest x of a stroke within a band of y. They lie on its ends or sides.
    pub fn columns(&self, line @ [from, to]: [Point; 2], band: [f64; 2]) -> Option<[f64; 2]> {
        let [x, y] = self.furthest([from[1] - to[1], to[0] - from[0]]);
        let side = |sign: f64| clip(line.map(|end| [end[0] + sign * x, end[1] + sign * y]), band);
        let xs = [side(1.0), side(-1.0), self.dab(from, band), self.dab(to, band)];
        let xs = xs.into_iter().flatten().flatten();
        Some([xs.clone().reduce(f64::min)?, xs.reduce(f64::max)?])
    }

    /// The point of the tip that lies furthest in a direction.
    fn furthest(&self, [x, y]: Point) -> Point {
        let towards = [self.xx * x + self.xy * y, self.xy * x + self.yy * y];
        let reach = (towards[0] * x + towards[1] * y).sqrt();
        if reach > 0.0 { towards.map(|part| part / reach) } else { [0.0; 2] }
    }

    /// The least and the greatest x of the tip at `centre`, within a band of y.
    fn dab(&self, centre: Point, band: [f64; 2]) -> Option<[f64; 2]> {
        let reach = self.yy.sqrt();
        let (low, high) = ((band[0] - centre[1]).max(-reach), (band[1] - centre[1]).min(reach));
        let edge = |sign: f64| {
            let y = self.furthest([sign, 0.0])[1].clamp(low, high);
            let square = (self.xx - self.xy * self.xy / self.yy) * (1.0 - y * y / self.yy);
            centre[0] + self.xy / self.yy * y + sign * square.max(0.0).sqrt()
        };
        (low < high).then(|| [edge(-1.0), edge(1.0)])
    }
}

/// The x of each end of the piece of a line that lies within a band of y.
fn clip([from, to]: [Point; 2], [low, high]: [f64; 2]) -> Option<[f64; 2]> {
    let x_of = |[x, y]: Point| match y.clamp(low, high) {
        inside if inside == y => x,
        edge => from[0] + (to[0] - from[0]) * (edge - from[1]) / (to[1] - from[1]),
    };
    (from[1].min(to[1]) <= high && from[1].max(to[1]) >= low).then(|| [x_of(from), x_of(to)])
}
