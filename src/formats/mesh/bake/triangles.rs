//! Cutting a level's faces into triangles.

use super::patch::Patch;
use crate::base::error::ensure;
use crate::formats::mesh::faces::{Faces, check_size};
use crate::{Point3, Result};
use std::array::from_fn;

/// Checks the faces, and gives triangles that cover them.
pub(super) fn of(faces: &Faces) -> Result<Vec<[u32; 3]>> {
    let Faces { vertices, corners, counts } = faces;
    let (count, found) = (vertices.len(), corners.len() as u64);
    ensure!(found > 0, Invalid, "the level has no faces");
    for (nth, &Point3 { x, y, z }) in vertices.iter().enumerate() {
        let is_finite = [x, y, z].iter().all(|it| it.is_finite());
        ensure!(is_finite, Invalid, "vertex {nth} must be finite, but it is ({x}, {y}, {z})");
    }
    for &it in corners {
        ensure!((it as usize) < count, Invalid, "a face names vertex {it}, but there are {count}");
    }
    if counts.is_empty() {
        ensure!(found % 3 == 0, Invalid, "{found} corners are no whole number of triangles");
        check_size(found / 3, count as u64)?;
        return Ok(corners.as_chunks().0.to_vec());
    }
    let wanted: u64 = counts.iter().map(|&it| u64::from(it)).sum();
    ensure!(
        wanted == found,
        Invalid,
        "the counts add up to {wanted}, but there are {found} corners"
    );
    ensure!(counts.iter().all(|&it| it >= 3), Invalid, "a face needs 3 corners or more");
    check_size(found - 2 * counts.len() as u64, count as u64)?;
    let (mut triangles, mut rest) = (Vec::new(), &corners[..]);
    for &count in counts {
        let face;
        (face, rest) = rest.split_at(count as usize);
        match concave(vertices, face) {
            Some(pieces) => triangles.extend(pieces),
            None => triangles.extend(fan(face)),
        }
    }
    Ok(triangles)
}

fn fan(face: &[u32]) -> impl Iterator<Item = [u32; 3]> {
    face[1..].windows(2).map(|it| [face[0], it[0], it[1]])
}

pub(super) fn place(point: Point3) -> [f64; 3] {
    [point.x, point.y, point.z].map(f64::from)
}

/// Its length is twice the triangle's area.
pub(super) fn normal([a, b, c]: [[f64; 3]; 3]) -> [f64; 3] {
    let [u, v]: [[f64; 3]; 2] = [b, c].map(|it| from_fn(|axis| it[axis] - a[axis]));
    from_fn(|axis| u[(axis + 1) % 3] * v[(axis + 2) % 3] - u[(axis + 2) % 3] * v[(axis + 1) % 3])
}

/// The triangles of a face whose fan would fold over, unless its edges cross.
fn concave(vertices: &[Point3], face: &[u32]) -> Option<Vec<[u32; 3]>> {
    let at = |corner: u32| place(vertices[corner as usize]);
    let normals = || fan(face).map(|it| normal(it.map(at)));
    let whole = normals().fold([0.0; 3], |sum, it| from_fn(|axis| sum[axis] + it[axis]));
    let axis = (0..3).max_by(|&a, &b| whole[a].abs().total_cmp(&whole[b].abs()))?;
    if normals().all(|it| it[axis] * whole[axis] >= 0.0) {
        return None;
    }
    // Seen from its front, so that it runs counter-clockwise.
    let seen = |it| [at(it)[(axis + 1) % 3] * whole[axis].signum(), at(it)[(axis + 2) % 3]];
    let rim: Vec<_> = (0..face.len()).map(|it| [face[it], face[(it + 1) % face.len()]]).collect();
    Some(Patch::new(&rim, seen)?.triangles())
}
