//! The points of the voxels' grid that lie under a triangle.

use super::triangles::normal;

/// How much a triangle rises for one cell in x, and in z. One that stands upright has no slopes.
pub(super) fn slopes(triangle: [[f64; 3]; 3]) -> Option<[f64; 2]> {
    let [x, y, z] = normal(triangle);
    (y.abs() > 1e-9).then(|| [-x / y, -z / y])
}

/// Offers each whole x and z within a triangle or on its edges, with the triangle's height there.
pub(super) fn scan(triangle: [[f64; 3]; 3], mut offer: impl FnMut([i32; 2], f64)) {
    const SLACK: f64 = 1e-6;
    let Some([along_x, along_z]) = slopes(triangle) else { return };
    let [a, b, c] = triangle;
    let range =
        |axis: usize| (a[axis].min(b[axis]).min(c[axis]), a[axis].max(b[axis]).max(c[axis]));
    let whole =
        |least: f64, most: f64| (least - SLACK).ceil() as i32..=(most + SLACK).floor() as i32;
    let ((lowest, highest), (first, last)) = (range(1), range(2));
    for row in whole(first, last) {
        let z = f64::from(row).clamp(first, last);
        let (mut left, mut right) = (f64::INFINITY, f64::NEG_INFINITY);
        for (from, to) in [(a, b), (b, c), (c, a)] {
            let share = (z - from[2]) / (to[2] - from[2]);
            if (0.0..=1.0).contains(&share) {
                let x = from[0] + (to[0] - from[0]) * share;
                (left, right) = (left.min(x), right.max(x));
            }
        }
        for x in whole(left, right) {
            let height = a[1] + (f64::from(x) - a[0]) * along_x + (z - a[2]) * along_z;
            offer([x, row], height.clamp(lowest, highest));
        }
    }
}
