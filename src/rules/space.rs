//! A map that lies in an engine's 3D space: on any plane, turned, stretched or isometric.
//!
//! It is arithmetic for hosts, and no world reads it. On the map, tile (x, y) covers the points from
//! (x, y) to (x + 1, y + 1), as in a world with the default `origin` and `cell_size`.

use super::Tile;
use crate::base::error::{Result, ensure};
use crate::base::limits;

type Vector = [f32; 3];

/// How far a box may reach into a tile, in tiles, and still not cover it.
const GRAZE: f32 = 0.05;

/// Converts between an engine's positions and the points of a map.
///
/// ```
/// use beliefpath::{Space, Tile};
///
/// // A floor with y up, whose tiles are two units wide and whose rows run towards -z.
/// let floor = Space::new([0.0; 3], [2.0, 0.0, 0.0], [0.0, 0.0, -2.0])?;
/// assert_eq!(floor.to_map([5.0, 1.5, -3.0]), [2.5, 1.5, 1.5]);
///
/// let door = [[4.0, 0.0, 0.0], [0.0, 3.0, 0.0], [0.0, 0.0, 0.1]];
/// assert_eq!(floor.footprint([4.0, 0.0, -1.0], door)?, [Tile::new(1, 0), Tile::new(2, 0)]);
/// # Ok::<(), beliefpath::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    origin: Vector,
    /// The steps of one column, one row and one unit of height.
    axes: [Vector; 3],
    /// A dot product with each gives one coordinate of the map, also when the axes are skewed.
    duals: [Vector; 3],
}

impl Space {
    /// A map whose point (0, 0) lies at `origin`. `right` is the step from one column to the next,
    /// and `down` from one row to the next. Heights run along `right` × `down`.
    pub fn new(origin: [f32; 3], right: [f32; 3], down: [f32; 3]) -> Result<Self> {
        let normal = cross(right, down);
        let square = dot(normal, normal);
        ensure!(
            square > 0.0 && (square + dot(origin, origin)).is_finite(),
            Invalid,
            "cells that span {right:?} and {down:?} from {origin:?} make no grid"
        );
        let up = normal.map(|part| part / square.sqrt());
        let dual = |a, b| cross(a, b).map(|part| part / square);
        Ok(Self {
            origin,
            axes: [right, down, up],
            duals: [dual(down, normal), dual(normal, right), up],
        })
    }

    /// The map's x and y under a position, and its height over the map in the engine's units.
    pub fn to_map(&self, position: [f32; 3]) -> [f32; 3] {
        let offset = [0, 1, 2].map(|axis| position[axis] - self.origin[axis]);
        self.duals.map(|dual| dot(offset, dual))
    }

    /// The position of a point of the map, at a height. It undoes [`Self::to_map`].
    pub fn to_engine(&self, [x, y, height]: [f32; 3]) -> [f32; 3] {
        let [right, down, up] = self.axes;
        [0, 1, 2]
            .map(|axis| self.origin[axis] + right[axis] * x + down[axis] * y + up[axis] * height)
    }

    /// The steps of one column and one row.
    pub(crate) fn steps(&self) -> [Vector; 2] {
        [self.axes[0], self.axes[1]]
    }

    /// How fast the map's x and y grow along each of the engine's axes.
    pub(crate) fn gradients(&self) -> [Vector; 2] {
        [self.duals[0], self.duals[1]]
    }

    /// The tiles under a box with these three `sides`, row by row: those under the face that looks
    /// most towards the map. A tile that it only grazes is left out, but a box however thin covers
    /// an unbroken line of tiles, so a turned door leaves no gap.
    pub fn footprint(&self, centre: [f32; 3], sides: [[f32; 3]; 3]) -> Result<Vec<Tile>> {
        let [x, y, z] = sides.map(|side| [0, 1].map(|axis| dot(side, self.duals[axis]) / 2.0));
        let middle = self.to_map(centre);
        let is_finite = [x, y, z].as_flattened().iter().chain(&middle).all(|it| it.is_finite());
        ensure!(is_finite, Invalid, "the box at {centre:?} with the sides {sides:?} is not finite");
        let shadow = |[a, b]: [[f32; 2]; 2]| (a[0] * b[1] - a[1] * b[0]).abs();
        let larger = |best, face| if shadow(face) > shadow(best) { face } else { best };
        let [a, b] = [[x, z], [y, z]].into_iter().fold([x, y], larger);

        let reach = [0, 1].map(|axis| a[axis].abs() + b[axis].abs());
        let [width, height] = reach.map(|half| 2.0 * half);
        ensure!(
            (width + 1.0) * (height + 1.0) <= limits::TILES as f32,
            Limit,
            "a box of {width} × {height} tiles is too large"
        );
        // A box that is thinner than the margin keeps the tiles that its middle line lies in.
        let [columns, rows] = [0, 1].map(|axis| {
            let inner = (reach[axis] - GRAZE).max(0.0);
            (middle[axis] - inner).floor() as i32..=(middle[axis] + inner).floor() as i32
        });
        let covers = |tile: &Tile| {
            let offset = [tile.x as f32 + 0.5 - middle[0], tile.y as f32 + 0.5 - middle[1]];
            !separates(a, b, offset) && !separates(b, a, offset)
        };
        let around = rows.flat_map(|y| columns.clone().map(move |x| Tile::new(x, y)));
        Ok(around.filter(covers).collect())
    }
}

/// Whether a line along `side` parts a box, with the half sides `side` and `other`, from the tile
/// whose middle lies at `offset` from the box's.
fn separates(side: [f32; 2], other: [f32; 2], offset: [f32; 2]) -> bool {
    let across = |vector: [f32; 2]| (vector[1] * side[0] - vector[0] * side[1]).abs();
    let length = (side[0] * side[0] + side[1] * side[1]).sqrt();
    let tile = (side[0].abs() + side[1].abs()) / 2.0;
    across(offset) > tile + (across(other) - GRAZE * length).max(0.0)
}

fn dot(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn cross(a: Vector, b: Vector) -> Vector {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}
