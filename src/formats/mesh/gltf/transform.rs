//! Where a node puts its mesh.

use gltf_json::Node;
use std::array::from_fn;

/// Where the three axes and the origin go.
#[derive(Clone, Copy)]
pub(super) struct Transform([[f64; 3]; 4]);

impl Transform {
    pub const NONE: Self = Self([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0], [0.0; 3]]);

    pub fn of(node: &Node) -> Self {
        match node.matrix {
            Some(matrix) => Self(from_fn(|column| from_fn(|row| matrix[4 * column + row].into()))),
            None => Self::from_parts(
                node.translation.map(|it| it.map(f64::from)),
                node.rotation.map(|it| it.0.map(f64::from)),
                node.scale.map(|it| it.map(f64::from)),
            ),
        }
    }

    /// Scales, then turns by a quaternion, then moves.
    pub fn from_parts(
        shift: Option<[f64; 3]>,
        turn: Option<[f64; 4]>,
        scale: Option<[f64; 3]>,
    ) -> Self {
        let [x, y, z, w] = turn.filter(|&it| it != [0.0; 4]).unwrap_or([0.0, 0.0, 0.0, 1.0]);
        // A file's quaternion is rounded, and would scale a little.
        let two = 2.0 / (x * x + y * y + z * z + w * w);
        let axes = [
            [1.0 - two * (y * y + z * z), two * (x * y + z * w), two * (x * z - y * w)],
            [two * (x * y - z * w), 1.0 - two * (x * x + z * z), two * (y * z + x * w)],
            [two * (x * z + y * w), two * (y * z - x * w), 1.0 - two * (x * x + y * y)],
        ];
        let scale = scale.unwrap_or([1.0; 3]);
        let [a, b, c] = from_fn(|nth| axes[nth].map(|it| it * scale[nth]));
        Self([a, b, c, shift.unwrap_or_default()])
    }

    /// `inner`, and then this.
    pub fn after(self, inner: Self) -> Self {
        let [a, b, c, origin] = inner.0;
        Self([self.direction(a), self.direction(b), self.direction(c), self.point(origin)])
    }

    fn direction(self, [x, y, z]: [f64; 3]) -> [f64; 3] {
        from_fn(|row| self.0[0][row] * x + self.0[1][row] * y + self.0[2][row] * z)
    }

    pub fn point(self, point: [f64; 3]) -> [f64; 3] {
        let turned = self.direction(point);
        from_fn(|row| turned[row] + self.0[3][row])
    }

    /// Whether it turns faces inside out.
    pub fn mirrors(self) -> bool {
        let [a, b, c, _] = self.0;
        let term = |i: usize, j: usize, k: usize| a[i] * (b[j] * c[k] - b[k] * c[j]);
        term(0, 1, 2) + term(1, 2, 0) + term(2, 0, 1) < 0.0
    }
}
