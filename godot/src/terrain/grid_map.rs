//! Reads one level of a `GridMap` into a terrain.

use std::collections::HashMap;

use beliefpath::{Kind, Result, Terrain, Tile};
use godot::prelude::*;

use super::colliders::{self, Colliders};
use super::shapes::{self, Piece};
use super::{Ground, body_heights, enclose, paint};
use crate::convert::{Entries, call, invalid, require_class};
use crate::options::{Options, Reader};

/// The floor is as high as the lowest fifth of the level's cells reach. So it is found in a maze
/// that is mostly wall, and a few pits do not lower it.
const FLOOR_SHARE: usize = 5;

/// An item of the mesh library.
pub struct Item {
    number: i64,
    pub pieces: Vec<Piece>,
    /// The box round its collision shapes, or else round its mesh.
    extent: Option<Aabb>,
}

impl Item {
    fn new(library: &Gd<Object>, number: i64) -> Result<Self> {
        let (listed, mut pieces) =
            (call::<VarArray>(library, "get_item_shapes", vslice![number])?, Vec::new());
        for nth in (1..listed.len()).step_by(2) {
            if let (Ok(shape), Ok(place)) = (listed.at(nth - 1).try_to(), listed.at(nth).try_to()) {
                pieces.extend(shapes::pieces(&shape)?.iter().map(|piece| piece.moved(place)));
            }
        }
        let points = pieces.iter().flat_map(Piece::points).map(|&it| Aabb::new(it, Vector3::ZERO));
        let mut extent = points.reduce(Aabb::merge);
        if let (None, Some(mesh)) = (extent, call(library, "get_item_mesh", vslice![number])?) {
            let place: Transform3D = call(library, "get_item_mesh_transform", vslice![number])?;
            extent = Some(place * call::<Aabb>(&mesh, "get_aabb", &[])?);
        }
        Ok(Self { number, pieces, extent })
    }
}

fn library(map: &Gd<Object>) -> Result<Option<Gd<Object>>> {
    call(map, "get_mesh_library", &[])
}

fn numbers(library: &Gd<Object>) -> Result<Vec<i32>> {
    Ok(call::<PackedInt32Array>(library, "get_item_list", &[])?.to_vec())
}

/// The items that are in use, each with its cells.
pub fn items(map: &Gd<Object>) -> Result<Vec<(Item, Vec<Vector3i>)>> {
    let Some(library) = library(map)? else { return Ok(Vec::new()) };
    let mut used = Vec::new();
    for number in numbers(&library)? {
        let cells: Array<Vector3i> = call(map, "get_used_cells_by_item", vslice![number])?;
        if !cells.is_empty() {
            used.push((Item::new(&library, number.into())?, cells.iter_shared().collect()));
        }
    }
    Ok(used)
}

/// Where the item of a cell lies in the map's own space.
pub fn place_of(map: &Gd<Object>, cell: Vector3i) -> Result<Transform3D> {
    let turn: Basis = call(map, "get_cell_item_basis", vslice![cell])?;
    let scale: f32 = call(map, "get_cell_scale", &[])?;
    Ok(Transform3D::new(turn * scale, call(map, "map_to_local", vslice![cell])?))
}

/// From (column, height, row) to the map's own space. A height of 1 is a cell's.
///
/// A map that does not centre its cells puts each item's origin on a corner. The item then fills
/// the cell, unless it was modelled about its origin: our cells follow what is seen.
pub fn frame(map: &Gd<Object>, level: i32) -> Result<Transform3D> {
    let size: Vector3 = call(map, "get_cell_size", &[])?;
    let origin: Vector3 = call(map, "map_to_local", vslice![Vector3i::new(0, level, 0)])?;
    let mut corner = Vector3::new(0.0, origin.y, 0.0);
    if let Some(library) = library(map)?.filter(|_| origin.x == 0.0 || origin.z == 0.0) {
        let items = numbers(&library)?.into_iter().map(|number| Item::new(&library, number.into()));
        let extents = items.collect::<Result<Vec<_>>>()?.into_iter().filter_map(|item| item.extent);
        let widest = extents.max_by(|a, b| (a.size.x * a.size.z).total_cmp(&(b.size.x * b.size.z)));
        for axis in [Vector3Axis::X, Vector3Axis::Z] {
            let is_centred = widest.is_some_and(|it| it.center()[axis] < size[axis] / 4.0);
            corner[axis] = if origin[axis] == 0.0 && is_centred { -size[axis] / 2.0 } else { 0.0 };
        }
    }
    Ok(Transform3D::new(Basis::from_scale(size), corner))
}

pub fn terrain(node: &Gd<Node>, options: &Options) -> Result<Terrain> {
    let map = &node.clone().upcast();
    require_class(map, "GridMap")?;
    options.read(|options| {
        let level = options.get::<i64>("level")?.unwrap_or(0);
        let level =
            i32::try_from(level).map_err(|_| invalid(format!("there is no level {level}")))?;
        let headroom = i64::from(options.get::<u32>("headroom")?.unwrap_or(1));
        let empty_is_wall = options.get("empty_is_wall")?.unwrap_or(true);
        let (grounds, in_map) = (grounds(map, options)?, frame(map, level)?);
        let frame = colliders::place_of(node, Transform3D::IDENTITY)? * in_map;
        let mut colliders = Colliders::new(frame, false, vec![node.clone()], options)?;

        let (items, mut cells) = (items(map)?, Vec::new());
        for (item, places) in &items {
            let ground = grounds.get(&item.number).copied().unwrap_or_default();
            for cell in places {
                let (height, tile) =
                    (i64::from(cell.y) - i64::from(level), Tile::new(cell.x, cell.z));
                if height == 0 {
                    cells.push((tile, ground));
                } else if (1..=headroom).contains(&height)
                    && (ground.wall || item.pieces.is_empty())
                {
                    cells.push((tile, Ground { wall: true, ..Ground::default() }));
                }
            }
        }
        let mut terrain = paint(&cells, options.get("region")?, empty_is_wall)
            .map_err(|error| error.within(format_args!("level {level}")))?;
        let open = if empty_is_wall { None } else { enclose(cells.iter().map(|it| it.0)).ok() };
        let floor = floor_height(map, &items, level, open.map_or(0, |bounds| bounds.area()))?;
        let floor = floor.map_or(0.0, |height| (height - in_map.origin.y) / in_map.basis.col_b().y);
        colliders.heights = body_heights(frame, options)?(floor);
        colliders.lay(&mut terrain).map(|()| terrain)
    })
}

/// The height of a level's floor in the map's own space. If it has fewer items than `area`, the
/// rest is bare ground, on which the items stand.
fn floor_height(
    map: &Gd<Object>,
    items: &[(Item, Vec<Vector3i>)],
    level: i32,
    area: usize,
) -> Result<Option<f32>> {
    let (mut tops, mut bottom) = (Vec::new(), f32::INFINITY);
    for (item, cells) in items {
        let mut on_level = cells.iter().filter(|cell| cell.y == level);
        if let Some(&cell) = on_level.next() {
            let extent = place_of(map, cell)? * item.extent.unwrap_or_default();
            tops.resize(tops.len() + 1 + on_level.count(), extent.end().y);
            bottom = bottom.min(extent.position.y);
        }
    }
    if bottom.is_finite() {
        tops.resize(area.max(tops.len()), bottom);
    }
    tops.sort_by(f32::total_cmp);
    Ok(tops.get(tops.len() / FLOOR_SHARE).copied())
}

/// What the options say about the mesh library's items, by their numbers.
fn grounds(map: &Gd<Object>, options: &mut Reader) -> Result<HashMap<i64, Ground>> {
    let library =
        library(map)?.ok_or_else(|| invalid("the GridMap has no mesh library; give it one"))?;
    let number = |name: &str| match call(&library, "find_item_by_name", vslice![name])? {
        -1 => Err(invalid(format!("the mesh library has no item \"{name}\"; correct the name"))),
        number => Ok(number),
    };
    let mut items = HashMap::<i64, Ground>::new();
    for name in options.get::<Vec<String>>("wall_items")?.unwrap_or_default() {
        items.entry(number(&name)?).or_default().wall = true;
    }
    for (name, price) in options.get::<Entries<String, f32>>("prices")?.unwrap_or_default().0 {
        items.entry(number(&name)?).or_default().price = Some(price);
    }
    for (name, kind) in options.get::<Entries<String, Kind>>("kinds")?.unwrap_or_default().0 {
        items.entry(number(&name)?).or_default().kind = Some(kind);
    }
    Ok(items)
}
