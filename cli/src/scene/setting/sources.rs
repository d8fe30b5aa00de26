//! The meshes and the volumes that a scene's tables describe.

use crate::ground::{Coords, Notation};
use crate::map::{MapFile, MeshOptions, notation_of};
use crate::scene::def::{self, Pair};
use crate::scene::source::Place;
use anyhow::Result;
use beliefpath::{Mesh, MeshDef, Point3, Volume};

/// The keys of a `[map]` that mean something only on tiles.
const FOREIGN: &str = "rows origin fences transparent_fences prices kinds partition max_gate_size \
    walls floor level doors keys regions transparent opaque price_property key_property project";
pub const FOR_TILES: &str = "it is for tiles, and this scene's map is a mesh";

/// The options of a `[map]`, if it gives exactly one mesh.
pub fn options(map: &def::Map, place: Place) -> Result<MeshOptions> {
    FOREIGN.split(' ').try_for_each(|key| place.refuse(key, FOR_TILES))?;
    let is_outline = map.outline.is_some() || map.outlines.is_some();
    let sources =
        [map.file.is_some(), is_outline, map.vertices.is_some() || map.polygons.is_some()];
    let cause = "a mesh needs exactly one of `file`, `outline` or `outlines`, and `vertices` with `polygons`";
    place.ensure(sources.into_iter().filter(|&it| it).count() == 1, cause)?;
    place.key("holes").ensure(is_outline || map.holes.is_empty(), "holes need an `outline`")?;
    let def::Map { walkable, body, height, climb, slope, cell, cell_height, weld, snap, .. } = *map;
    Ok(MeshOptions {
        walkable,
        body,
        height,
        climb,
        slope,
        cell,
        cell_height,
        weld,
        snap,
        in_scene: true,
    })
}

/// The mesh of a `[map]`, whose `file` has been read if it has one.
pub fn mesh(map: &def::Map, file: Option<&MapFile>, place: Place) -> Result<(Mesh, Notation)> {
    let options = options(map, place)?;
    if let Some(file) = file {
        return place.key("file").blame(options.mesh(file));
    }
    if map.vertices.is_none() && map.polygons.is_none() {
        place.blame(options.allow(&["body", "snap"], "an outline"))?;
        let outlines: Vec<_> =
            map.outline.iter().chain(map.outlines.iter().flatten()).map(|it| flat(it)).collect();
        let holes: Vec<_> = map.holes.iter().map(|hole| flat(hole)).collect();
        let mesh = Mesh::from_outlines(&outlines, &holes, map.body.unwrap_or(0.0));
        return Ok((place.blame(mesh)?, Notation::Two));
    }
    let both = map.vertices.as_ref().zip(map.polygons.as_ref());
    let (vertices, polygons) =
        place.blame(both.ok_or("it needs both `vertices` and `polygons`"))?;
    let is_flat = matches!(vertices.first(), Some(Coords::Two(_)));
    let is_even = vertices.iter().all(|it| matches!(it, Coords::Two(_)) == is_flat);
    place.key("vertices").ensure(is_even, "some have two numbers, and some three")?;
    let mut def = MeshDef::default();
    def.vertices = vertices.iter().map(|&it| it.into()).collect();
    def.corners = polygons.concat();
    def.counts = polygons.iter().map(|it| it.len() as u32).collect();
    let mesh = place.blame(options.finished(def))?;
    let notation = if is_flat { Notation::Two } else { notation_of(&mesh) };
    Ok((mesh, notation))
}

fn flat(corners: &[Pair]) -> Vec<[f32; 2]> {
    corners.iter().map(|corner| corner.0).collect()
}

/// What the keys `box`, `shape` and `heights` of a table say.
pub fn volume(
    corners: &Option<Vec<Coords>>,
    shape: &Option<Vec<Pair>>,
    heights: Option<Pair>,
    place: Place,
) -> Result<Volume> {
    let volume = match (corners.as_deref(), shape) {
        (None, Some(shape)) => Volume::shape(flat(shape)),
        (Some(&[a @ Coords::Two(_), b @ Coords::Two(_)]), None) => {
            Volume::rect(Point3::from(a).flat(), Point3::from(b).flat())
        }
        (Some(&[a @ Coords::Three(_), b @ Coords::Three(_)]), None) => {
            place
                .key("heights")
                .ensure(heights.is_none(), "the corners of its `box` have heights already")?;
            Volume::cuboid(a, b)
        }
        (Some(_), None) => {
            return Err(place
                .key("box")
                .error("a box is two opposite corners, both of two numbers or both of three"));
        }
        _ => return Err(place.error("it needs exactly one of `box` and `shape`")),
    };
    Ok(match heights {
        Some(Pair([low, high])) => volume.heights(low, high),
        None => volume,
    })
}
