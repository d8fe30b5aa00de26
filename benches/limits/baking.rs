//! The limits on a level that is read from a file, or baked.

use crate::meshes::crosses;
use crate::{HEAP, past_the_limit, root};
use beliefpath::formats::mesh::{Faces, read_obj};
use beliefpath::{BakeDef, MeshQuery, MeshWorld, Point3, Result, limits};
use std::fmt::Write;

/// Voxels of a unit across, for a body of two.
fn def() -> BakeDef {
    BakeDef::default().radius(1.0).cell(1.0).cell_height(0.25)
}

/// Floors of this size, each 3 above the last.
fn storeys(count: u32, width: u32, depth: u32) -> Faces {
    let (x, z) = (width as f32, depth as f32);
    let floor = |y| [(0.0, y, 0.0), (0.0, y, z), (x, y, z), (x, y, 0.0)].map(Point3::from);
    let vertices = (0..count).flat_map(|nth| floor(3.0 * nth as f32)).collect();
    Faces::new(vertices, (0..4 * count).collect(), vec![4; count as usize])
}

/// Rolling ground of the most triangles, read from an OBJ file and baked.
pub fn triangles(share: usize) -> Result<usize> {
    let (side, mut text) = ((limits::LEVEL_TRIANGLES / 2 / share).isqrt() + 1, String::new());
    for (x, z) in (0..side * side).map(|nth| (nth % side, nth / side)) {
        let height = 4.0 * ((x as f32 / 40.0).sin() + (z as f32 / 50.0).cos());
        writeln!(text, "v {x} {height:.2} {z}").expect("a string takes any text");
    }
    for at in (1..side * (side - 1)).filter(|at| at % side != 0) {
        writeln!(text, "f {at} {} {} {}", at + side, at + side + 1, at + 1).expect("as above");
    }
    let level = read_obj(text.as_bytes())?;
    text.push_str("f 1 2 3\n");
    past_the_limit(share, || read_obj(text.as_bytes()));
    drop(text);
    let (world, far) = (MeshWorld::new(level.bake(&def())?), side as f32 - 8.0);
    let ground = |x: f32| (x, 4.0 * ((x / 40.0).sin() + (x / 50.0).cos()), x);
    assert!(crosses(&world, &MeshQuery::new(ground(8.0), ground(far)))? > f64::from(far));
    Ok(HEAP.allocated())
}

/// One floor of the most columns, along the longest side.
pub fn columns(share: usize) -> Result<usize> {
    let (width, depth) = (limits::BAKE_SIDE, (limits::BAKE_COLUMNS >> 15) as u32);
    past_the_limit(share, || storeys(1, width + 1, 8).bake(&def()));
    past_the_limit(share, || storeys(1, width, depth + 1).bake(&def()));
    let (width, depth) = (width / root(share), depth / root(share));
    let world = MeshWorld::new(storeys(1, width, depth).bake(&def())?);
    assert!(world.area() > 0.95 * f64::from(width * depth));
    crosses(&world, &MeshQuery::new((4.0, 4.0), (width as f32 - 4.0, 4.0)))?;
    Ok(HEAP.allocated())
}

/// Floors that cover the most columns between them.
pub fn cover(share: usize) -> Result<usize> {
    past_the_limit(share, || storeys(4, 4096, 4096).bake(&def()));
    let side = 4092 / root(share);
    let world = MeshWorld::new(storeys(4, side, side).bake(&def())?);
    assert!(world.area() > 0.95 * f64::from(4 * side * side));
    Ok(HEAP.allocated())
}

/// The most floors, and the largest body.
pub fn floors(share: usize) -> Result<usize> {
    past_the_limit(share, || storeys(63, 16, 16).bake(&def()));
    past_the_limit(share, || storeys(1, 300, 300).bake(&def().radius(128.0)));
    past_the_limit(share, || storeys(1, 300, 300).bake(&def().height(64.0)));
    assert!(storeys(1, 300, 300).bake(&def().radius(127.0).height(63.75))?.area() > 0.0);
    let side = 256 / root(share);
    let world = MeshWorld::new(storeys(62, side, side).bake(&def())?);
    assert!(world.area() > 0.85 * f64::from(62 * side * side));
    Ok(HEAP.allocated())
}
