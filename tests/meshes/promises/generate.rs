//! Random meshes and what stands on them, as the oracle's plain data.
//!
//! A mesh is a grid of plots with uneven rows and columns, on up to three floors. Plots are left out,
//! cut or merged at random, which gives pinches, slivers and walls in one line. Then all is turned,
//! scaled and moved.

use super::oracle::{Convex, Face, Level, Prism, Spot, Xy};
use crate::dice::Dice;
use std::f64::consts::TAU;

pub const KEYS: usize = 3;
pub const KINDS: usize = 3;
/// The height of a floor, in the level's units.
pub const STOREY: f64 = 3.0;

/// How to make other parts for a level.
#[derive(Clone)]
pub struct Estate {
    /// The vertices round each plot that can be replaced.
    pub plots: Vec<Vec<usize>>,
    /// Whether only triangles are planar.
    pub is_rough: bool,
    pub is_priced: bool,
}

pub fn between(dice: &mut Dice, low: f64, high: f64) -> f64 {
    low + (high - low) * (dice.bits() >> 11) as f64 / (1u64 << 53) as f64
}

pub fn price(dice: &mut Dice) -> f64 {
    dice.pick(&[2.0, 2.0, 3.0, 5.0, 0.5, 1.25, 40.0])
}

/// The places of the lines between `count` rows.
fn lines(dice: &mut Dice, count: usize) -> Vec<f64> {
    let widths: &[f64] = if dice.one_in(2) { &[4.0] } else { &[4.0, 4.0, 3.0, 1.0, 0.25, 12.0] };
    let mut lines = vec![0.0];
    (0..count).for_each(|nth| lines.push(lines[nth] + dice.pick(widths)));
    lines
}

impl Estate {
    /// A level of at most `most` plots on a side.
    pub fn new(dice: &mut Dice, most: usize, is_priced: bool) -> (Self, Level) {
        let floors = dice.pick(&[1, 1, 1, 2, 2, 3]);
        let most = (most as i32 + 1 - floors as i32).max(3);
        let [columns, rows] =
            [2, 1].map(|least| dice.among(least..=most).max(dice.among(least..=most)) as usize);
        let (xs, ys) = (lines(dice, columns), lines(dice, rows));
        let (is_crooked, is_rough) = (dice.one_in(2), dice.one_in(6));
        let (unit, offset) = dice.pick(&[
            (1.0, 0.0),
            (1.0, 0.0),
            (1.0, -17.3),
            (1.0, 5000.0),
            (0.25, 0.0),
            (30.0, -900.0),
        ]);
        let turn = if dice.one_in(2) { Xy(1.0, 0.0) } else { Xy::heading(between(dice, 0.0, TAU)) };

        let mut points = Vec::new();
        for (row, column) in
            (0..=rows).flat_map(|row| (0..=columns).map(move |column| (row, column)))
        {
            let mut shift = |lines: &[f64], nth: usize| {
                let near = lines[nth.max(1) - 1..lines.len().min(nth + 2)].windows(2);
                let room = near.map(|it| it[1] - it[0]).fold(4.0, f64::min) / 5.0;
                lines[nth] + if is_crooked { between(dice, -room, room) } else { 0.0 }
            };
            let (x, y) = (shift(&xs, column), shift(&ys, row));
            let swell = if is_rough { 0.3 * (x / 3.0).sin() * (y / 2.0).cos() } else { 0.0 };
            points.push((Xy(offset, offset / 2.0) + (turn * x + turn.left() * y) * unit, swell));
        }
        let on_floor = |floor: usize| {
            let spot = move |&(at, swell): &(Xy, f64)| Spot {
                at,
                height: (STOREY * floor as f64 + swell) * unit,
            };
            points.iter().map(spot)
        };
        let mut level = Level {
            vertices: (0..floors).flat_map(on_floor).collect(),
            faces: Vec::new(),
            unit,
            noise: 1e-4 + 1.2e-7 * (offset.abs() + 60.0 * unit),
            is_flat: floors == 1 && !is_rough,
        };
        let mut estate = Self { plots: Vec::new(), is_rough, is_priced };

        let vertex = |floor: usize, row: usize, column: usize| {
            (floor * (rows + 1) + row) * (columns + 1) + column
        };
        let mut ramps = Vec::new();
        for floor in (1..floors).flat_map(|floor| [floor; 3]) {
            let (row, column) = (dice.below(rows), dice.below(columns));
            let is_apart =
                |it: &(usize, usize, usize)| it.1.abs_diff(row) + it.2.abs_diff(column) > 1;
            if xs[column + 1] - xs[column] >= 3.0 && ramps.iter().all(is_apart) {
                let [west, east] = dice.pick(&[[floor - 1, floor], [floor, floor - 1]]);
                let ring = [(west, 0, 0), (east, 0, 1), (east, 1, 1), (west, 1, 0)];
                let ring = ring.map(|it| vertex(it.0, row + it.1, column + it.2));
                let is_planar = !is_crooked && !is_rough;
                let faces = if is_planar { vec![ring.to_vec()] } else { halves(dice, &ring) };
                faces.into_iter().for_each(|face| estate.add_face(dice, &mut level, face, None));
                ramps.push((floor, row, column));
            }
        }
        let (odds, merges) =
            (dice.pick(&[3, 4, 6, 12]), !is_crooked && !is_rough && dice.one_in(2));
        for (floor, row) in (0..floors).flat_map(|floor| (0..rows).map(move |row| (floor, row))) {
            let is_ramp = |column| {
                ramps.contains(&(floor, row, column)) || ramps.contains(&(floor + 1, row, column))
            };
            let mut column = 0;
            while column < columns {
                let longest = if merges { dice.among(1..=3) as usize } else { 1 };
                let count = (column..columns).take(longest).take_while(|&it| !is_ramp(it)).count();
                if count > 0 {
                    let south = (column..=column + count).map(|it| vertex(floor, row, it));
                    let north =
                        (column..=column + count).rev().map(|it| vertex(floor, row + 1, it));
                    estate.plots.push(south.chain(north).collect());
                    if level.faces.is_empty() || !dice.one_in(odds) {
                        estate.fill(dice, &mut level, estate.plots.len() - 1);
                    }
                }
                column += count.max(1);
            }
        }
        level.join();
        (estate, level)
    }

    /// Gives a plot its faces.
    pub fn fill(&self, dice: &mut Dice, level: &mut Level, plot: usize) {
        let ring = self.plots[plot].clone();
        let is_whole = ring.len() > 4 || (!self.is_rough && dice.one_in(2));
        let mut faces = if is_whole { vec![ring] } else { halves(dice, &ring) };
        if faces.len() > 1 && dice.one_in(6) {
            faces.swap_remove(dice.below(2));
        }
        faces.into_iter().for_each(|face| self.add_face(dice, level, face, Some(plot)));
    }

    fn add_face(
        &self,
        dice: &mut Dice,
        level: &mut Level,
        vertices: Vec<usize>,
        plot: Option<usize>,
    ) {
        let shape = Convex::new(vertices.iter().map(|&it| level.vertices[it].at).collect());
        let price = if self.is_priced && dice.one_in(5) { price(dice) } else { 1.0 };
        let kind = if dice.one_in(8) { dice.below(KINDS) } else { 0 };
        level.faces.push(Face { vertices, shape, across: Vec::new(), price, kind, plot });
    }
}

fn halves(dice: &mut Dice, ring: &[usize]) -> Vec<Vec<usize>> {
    let first = dice.below(2);
    [first, first + 2].map(|from| (from..from + 3).map(|nth| ring[nth % 4]).collect()).to_vec()
}

/// A spot inside a face.
pub fn inner_spot(dice: &mut Dice, level: &Level) -> Spot {
    let face = dice.below(level.faces.len());
    let corners = &level.faces[face].shape.corners;
    let weights: Vec<f64> = corners.iter().map(|_| between(dice, 0.2, 1.0).powi(3)).collect();
    let sum =
        corners.iter().zip(&weights).fold(Xy(0.0, 0.0), |sum, (&it, &weight)| sum + it * weight);
    let at = sum * (1.0 / weights.iter().sum::<f64>());
    Spot { at, height: level.height(face, at) }
}

/// Any spot, often on an edge or a vertex.
pub fn spot(dice: &mut Dice, level: &Level) -> Spot {
    let (inner, face) = (inner_spot(dice, level), dice.below(level.faces.len()));
    let [a, b] = level.faces[face].shape.edge(dice.below(level.faces[face].vertices.len()));
    let at = a.towards(b, dice.pick(&[0.0, 0.5]));
    let outer = Spot { at, height: level.height(face, at) };
    if dice.one_in(5) && level.place(outer).is_some() { outer } else { inner }
}

/// A thin box over an edge, which reaches a little past both ends. Its edges 0 and 2 are the long ones.
pub fn doorway(dice: &mut Dice, level: &Level) -> Prism {
    let mut edge = || {
        let face = dice.below(level.faces.len());
        (face, dice.below(level.faces[face].vertices.len()))
    };
    let edges = [edge(), edge(), edge()];
    let (face, nth) =
        edges.into_iter().find(|it| level.faces[it.0].across[it.1].is_some()).unwrap_or(edges[0]);
    let [a, b] = level.faces[face].shape.edge(nth);
    let (centre, half_width) = (a.towards(b, 0.5), between(dice, 0.03, 0.2) * level.unit);
    let along = (b - a) * 0.5 + (b - a).unit() * (between(dice, 0.25, 0.5) * level.unit);
    let prism = Prism::new(Convex::rectangle(centre, along, half_width));
    with_heights(dice, level, prism, level.height(face, centre))
}

/// Any volume: a doorway, a crate, a wedge, an L, a wall through the whole level, or a face's outline.
pub fn prism(dice: &mut Dice, level: &Level) -> Prism {
    let Spot { at, height } = inner_spot(dice, level);
    let way = if dice.one_in(3) { Xy(1.0, 0.0) } else { Xy::heading(between(dice, 0.0, TAU)) };
    let [long, wide] = [(); 2].map(|()| between(dice, 0.3, 3.0) * level.unit);
    let corner = |(on, off): (f64, f64)| at + way * (on * long) + way.left() * (off * wide);
    let shape = |corners: &[(f64, f64)]| Convex::new(corners.iter().copied().map(corner).collect());
    let prism = match dice.below(10) {
        0..4 => return doorway(dice, level),
        4 => Prism::new(shape(&[(-1.0, -0.5), (1.0, -0.5), (0.2, 1.0)])),
        5 => Prism {
            outline: [(0.0, 0.0), (2.0, 0.0), (2.0, 0.5), (0.5, 0.5), (0.5, 2.0), (0.0, 2.0)]
                .map(corner)
                .to_vec(),
            parts: [(2.0, 0.5), (0.5, 2.0)]
                .map(|(x, y)| shape(&[(0.0, 0.0), (x, 0.0), (x, y), (0.0, y)]))
                .to_vec(),
            heights: None,
        },
        6 => Prism::new(Convex::rectangle(at, way * (90.0 * level.unit), wide / 8.0)),
        7 => Prism::new(level.faces[level.faces_at(Spot { at, height })[0]].shape.clone()),
        _ => Prism::new(Convex::rectangle(at, way * (long / 2.0), wide / 2.0)),
    };
    with_heights(dice, level, prism, height)
}

fn with_heights(dice: &mut Dice, level: &Level, prism: Prism, height: f64) -> Prism {
    let heights = [height - 1.1 * level.unit, height + 1.4 * level.unit];
    Prism { heights: (!dice.one_in(4)).then_some(heights), ..prism }
}

/// Any spot, as the library takes it.
pub fn floor(dice: &mut Dice, level: &Level) -> beliefpath::Point3 {
    super::defs::point(spot(dice, level))
}
