//! From the oracle's plain data to the library's defs, and back.

use super::oracle::{Face, Level, Prism, Spot, Xy};
use crate::dice::Dice;
use beliefpath::{Kind, Mesh, MeshDef, Point3, Volume};

pub fn point(spot: Spot) -> Point3 {
    [spot.at.0, spot.height, spot.at.1].map(|it| it as f32).into()
}

pub fn spot(point: Point3) -> Spot {
    Spot { at: Xy(point.x.into(), point.z.into()), height: point.y.into() }
}

pub fn spots(points: &[Point3]) -> Vec<Spot> {
    points.iter().copied().map(spot).collect()
}

pub fn kind(number: usize) -> Kind {
    Kind::new(number as u32).unwrap()
}

/// The height of the character that every mesh is made for, in the level's units.
const BODY: f64 = 1.2;

/// A prism's heights are those of the floors that it bars. A volume also bars a floor that is less
/// than three quarters of a body below it.
pub fn volume(level: &Level, prism: &Prism) -> Volume {
    let mut volume = Volume::shape(prism.outline.iter().map(|it| [it.0 as f32, it.1 as f32]));
    volume.heights =
        prism.heights.map(|[low, high]| [low + 0.75 * BODY * level.unit, high].map(|it| it as f32));
    volume
}

/// The faces as some baker might give them: in any order and either winding, with vertices that
/// repeat, and without their straight corners, which leaves T-junctions.
pub fn mesh(dice: &mut Dice, level: &Level, mut faces: Vec<&Face>) -> Mesh {
    let [repeats, is_reversed, has_junctions] = [3, 2, 3].map(|odds| dice.one_in(odds));
    let mut def = MeshDef::default().height((BODY * level.unit) as f32);
    def.vertices.extend(level.vertices.iter().filter(|_| !repeats).map(|&it| point(it)));
    dice.shuffle(&mut faces);
    for face in faces {
        let mut vertices = face.vertices.clone();
        if has_junctions {
            let half = vertices.len() / 2;
            if half > 2 {
                vertices = [0, half - 1, half, 2 * half - 1].map(|nth| vertices[nth]).to_vec();
            }
        }
        vertices.rotate_left(dice.below(3));
        if is_reversed {
            vertices.reverse();
        }
        for &vertex in &vertices {
            def.corners.push(if repeats { def.vertices.len() } else { vertex } as u32);
            def.vertices.extend(repeats.then(|| point(level.vertices[vertex])));
        }
        def.counts.push(vertices.len() as u32);
        def.prices.push(face.price as f32);
        def.kinds.push(kind(face.kind));
    }
    Mesh::new(&def).unwrap()
}

/// Triangles for the floors, and for a wall on two of every three open edges.
pub fn occluders(level: &Level) -> Vec<Point3> {
    let mut corners = Vec::new();
    for face in &level.faces {
        let at = |nth: usize, up: f64| {
            let spot = level.vertices[face.vertices[nth % face.vertices.len()]];
            point(Spot { height: spot.height + up * level.unit, ..spot })
        };
        for nth in 0..face.vertices.len() {
            corners.extend([at(0, -0.1), at(nth, -0.1), at(nth + 1, -0.1)]);
            if face.across[nth].is_none() && face.vertices[nth] % 3 > 0 {
                corners.extend([at(nth, 0.0), at(nth + 1, 0.0), at(nth + 1, 2.8)]);
                corners.extend([at(nth, 0.0), at(nth + 1, 2.8), at(nth, 2.8)]);
            }
        }
    }
    corners
}
