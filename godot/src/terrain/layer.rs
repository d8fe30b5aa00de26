//! Where a `TileMapLayer`'s tiles lie, and what they collide with.

use std::collections::BTreeMap;

use beliefpath::Result;
use godot::prelude::*;

use super::shapes::{Piece, lift};
use crate::convert::{call, invalid, require_class};

/// `TileSet.TileShape`, in Godot's order.
const SHAPES: [&str; 4] = ["Square", "Isometric", "Half-Offset Square", "Hexagon"];
/// `TileSet.TileLayout`'s two diamonds begin here.
const DIAMOND: u32 = 4;
/// The bits of an alternative's number that turn the tile.
const FLIP_H: u16 = 1 << 12;
const FLIP_V: u16 = 1 << 13;
const TRANSPOSE: u16 = 1 << 14;

pub struct Layer {
    pub node: Gd<Object>,
    pub set: Gd<Object>,
}

/// One tile of the set, turned one way, and all the places where it is painted.
pub struct Stamp {
    /// A scene tile has none.
    pub data: Option<Gd<Object>>,
    pub scene: Option<Gd<Object>>,
    /// Its width and height in the atlas, in tiles.
    pub span: Vector2,
    pub turn: Transform2D,
    /// In the layer's own space.
    pub middles: Vec<Vector2>,
}

impl Layer {
    pub fn new(node: &Gd<Object>) -> Result<Self> {
        require_class(node, "TileMapLayer")?;
        let set: Option<Gd<Object>> = call(node, "get_tile_set", &[])?;
        let set = set.ok_or_else(|| invalid("the TileMapLayer has no tile set; give it one"))?;
        Ok(Self { node: node.clone(), set })
    }

    fn middle(&self, x: i32, y: i32) -> Result<Vector2> {
        call(&self.node, "map_to_local", vslice![Vector2i::new(x, y)])
    }

    pub fn shape(&self) -> Result<&'static str> {
        let index: u32 = call(&self.set, "get_tile_shape", &[])?;
        Ok(SHAPES.get(index as usize).copied().unwrap_or("unknown"))
    }

    /// From a square grid of its tiles to the layer's own space. Where the layout numbers isometric
    /// tiles in another way, the grid is that of Diamond Down.
    pub fn frame(&self) -> Result<Transform2D> {
        let (middle, layout) =
            (self.middle(0, 0)?, call::<u32>(&self.set, "get_tile_layout", &[])?);
        let (right, down) = match self.shape()? {
            "Isometric" if layout < DIAMOND => {
                let half = call::<Vector2i>(&self.set, "get_tile_size", &[])?.to_vector2() / 2.0;
                (half, half * Vector2::new(-1.0, 1.0))
            }
            "Square" | "Isometric" => (self.middle(1, 0)? - middle, self.middle(0, 1)? - middle),
            shape => {
                return Err(invalid(format!(
                    "the tile shape {shape} is no square grid; use Square or Isometric tiles"
                )));
            }
        };
        Ok(Transform2D::from_cols(right, down, middle - (right + down) / 2.0))
    }

    /// All that is painted. The engine is asked once for each stamp, and not for each cell.
    pub fn stamps(&self) -> Result<Vec<Stamp>> {
        let bytes: PackedByteArray = call(&self.node, "get_tile_map_data_as_array", &[])?;
        let corner = call::<Rect2i>(&self.node, "get_used_rect", &[])?.position;
        let mut painted = BTreeMap::<[u16; 4], Vec<Vector2i>>::new();
        // After a version, each cell has x, y, source, atlas x, atlas y and alternative, in 16 bits.
        for record in bytes.as_slice().get(2..).unwrap_or_default().chunks_exact(12) {
            let [x, y, tile @ ..] =
                [0, 2, 4, 6, 8, 10].map(|at| u16::from_le_bytes([record[at], record[at + 1]]));
            let widen = |low: u16, from: i32| from + i32::from(low.wrapping_sub(from as u16));
            if tile[0] != u16::MAX {
                painted
                    .entry(tile)
                    .or_default()
                    .push(Vector2i::new(widen(x, corner.x), widen(y, corner.y)));
            }
        }
        // Every layout repeats after two columns and two rows.
        let first =
            [self.middle(0, 0)?, self.middle(1, 0)?, self.middle(0, 1)?, self.middle(1, 1)?];
        let (across, down) = (self.middle(2, 0)? - first[0], self.middle(0, 2)? - first[0]);
        let middle = |&Vector2i { x, y }: &Vector2i| {
            first[((x & 1) + 2 * (y & 1)) as usize]
                + across * (x >> 1) as f32
                + down * (y >> 1) as f32
        };
        painted
            .into_iter()
            .map(|(tile, cells)| self.stamp(tile, cells.iter().map(middle).collect()))
            .collect()
    }

    fn stamp(&self, [source, x, y, alternative]: [u16; 4], middles: Vec<Vector2>) -> Result<Stamp> {
        let sign = |flip: u16| if alternative & flip == 0 { 1.0 } else { -1.0 };
        let flips = Vector2::new(sign(FLIP_H), sign(FLIP_V));
        let (a, b) = match alternative & TRANSPOSE {
            0 => (Vector2::RIGHT, Vector2::DOWN),
            _ => (Vector2::DOWN, Vector2::RIGHT),
        };
        let turn = Transform2D::from_cols(a * flips, b * flips, Vector2::ZERO);
        let mut stamp = Stamp { data: None, scene: None, span: Vector2::ONE, turn, middles };
        let (at, number) = (Vector2i::new(x.into(), y.into()), alternative & (FLIP_H - 1));
        if !call::<bool>(&self.set, "has_source", vslice![source])? {
            return Ok(stamp);
        }
        let source: Gd<Object> = call(&self.set, "get_source", vslice![source])?;
        if !call::<bool>(&source, "has_tile", vslice![at])?
            || !call::<bool>(&source, "has_alternative_tile", vslice![at, number])?
        {
            return Ok(stamp);
        }
        if source.is_class("TileSetAtlasSource") {
            stamp.data = call(&source, "get_tile_data", vslice![at, number])?;
            stamp.span =
                call::<Vector2i>(&source, "get_tile_size_in_atlas", vslice![at])?.to_vector2();
        } else {
            stamp.scene = call(&source, "get_scene_tile_scene", vslice![number])?;
        }
        Ok(stamp)
    }

    /// A tile's collision polygons on the physics layers of `mask`, about its middle.
    pub fn polygons(&self, data: &Gd<Object>, mask: i64) -> Result<Vec<Piece>> {
        let mut polygons = Vec::new();
        for layer in 0..call::<i64>(&self.set, "get_physics_layers_count", &[])? {
            if call::<i64>(&self.set, "get_physics_layer_collision_layer", vslice![layer])? & mask
                == 0
            {
                continue;
            }
            for nth in 0..call::<i64>(data, "get_collision_polygons_count", vslice![layer])? {
                let points: PackedVector2Array =
                    call(data, "get_collision_polygon_points", vslice![layer, nth])?;
                polygons.push(Piece::Flat(points.as_slice().iter().copied().map(lift).collect()));
            }
        }
        Ok(polygons)
    }

    pub fn data_layer(&self, name: &str) -> Option<i64> {
        let index = call(&self.set, "get_custom_data_layer_by_name", vslice![name]).ok()?;
        (index >= 0 && !name.is_empty()).then_some(index)
    }

    pub fn custom(&self, data: &Gd<Object>, name: &str) -> Result<Variant> {
        let Some(index) = self.data_layer(name) else { return Ok(Variant::nil()) };
        call(data, "get_custom_data_by_layer_id", vslice![index])
    }
}
