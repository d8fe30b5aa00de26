//! `BeliefTerrain`: the ground, before a world is built on it.

pub mod colliders;
pub mod grid_map;
pub mod layer;
pub mod shapes;
mod tile_map;

use std::ops::Range;

use beliefpath::{Bounds, Edit, Fence, Kind, Result, Terrain, Tile};
use godot::prelude::*;

use crate::convert::{self, attempt, command, invalid, tile};
use crate::options::{Options, Reader};
use crate::world::fence_number;

/// The height of a character's body, and of what it steps over, in metres, if the cells are no lower.
const BODY_HEIGHT: f32 = 1.8;
const STEP_HEIGHT: f32 = 0.1;

/// The walls, prices and kinds from which a [BeliefWorld] is built.
///
/// Make one with a `from_` function, which gives `null` and an error if it cannot. Once the world
/// is built, change the world and not its terrain.
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
pub struct BeliefTerrain {
    pub terrain: Terrain,
}

#[godot_api]
impl BeliefTerrain {
    /// Plain floor over `region`, which may begin at negative cells.
    #[func]
    fn from_region(region: Rect2i) -> Option<Gd<Self>> {
        Self::make("BeliefTerrain.from_region", || floor(convert::bounds(region)?))
    }

    /// One byte a cell of `region`, row by row: 0 is floor, and anything else is a wall.
    #[func]
    fn from_walls(region: Rect2i, walls: PackedByteArray) -> Option<Gd<Self>> {
        Self::make("BeliefTerrain.from_walls", || {
            let bounds = convert::bounds(region)?;
            Terrain::from_walls(bounds.width(), bounds.height(), walls.as_slice())?
                .with_origin(bounds.origin())
        })
    }

    /// One price a cell of `region`, row by row. `INF` is a wall.
    #[func]
    fn from_prices(region: Rect2i, prices: PackedFloat32Array) -> Option<Gd<Self>> {
        Self::make("BeliefTerrain.from_prices", || {
            let bounds = convert::bounds(region)?;
            Terrain::from_prices(bounds.width(), bounds.height(), prices.as_slice())?
                .with_origin(bounds.origin())
        })
    }

    /// Rows of text, in which `#` is a wall and `.` is floor, with the top left cell at `origin`.
    #[func]
    fn from_rows(
        rows: GString,
        #[opt(default = Vector2i::ZERO)] origin: Vector2i,
    ) -> Option<Gd<Self>> {
        Self::make("BeliefTerrain.from_rows", || {
            Terrain::from_rows(&rows.to_string())?.with_origin(tile(origin))
        })
    }

    /// The bytes of a map file, as [method FileAccess.get_file_as_bytes] gives them: a Moving AI
    /// map, or rows of text.
    #[func]
    fn from_map(bytes: PackedByteArray) -> Option<Gd<Self>> {
        Self::make("BeliefTerrain.from_map", || beliefpath::formats::read_map(bytes.as_slice()))
    }

    /// The cells of a square or isometric [TileMapLayer].
    ///
    /// Collision shapes make walls and fences. So does the custom data `wall`, and `price`, `kind`,
    /// `opaque` and `transparent` are read too, where they exist.
    ///
    /// Options: `extra_layers` (read in the same way, on top), `wall_layers` (whose every tile is a
    /// wall), `empty_is_wall` (default true), `region` (default the used cells), other names for the
    /// custom data (`wall_data`, `price_data`, `kind_data`, `opaque_data`, `transparent_data`), and
    /// those of [method from_colliders].
    #[func]
    fn from_tile_map_layer(
        layer: Option<Gd<Node2D>>,
        #[opt(default = Options::none())] options: Options,
    ) -> Option<Gd<Self>> {
        Self::make("BeliefTerrain.from_tile_map_layer", || {
            let layer = layer.ok_or_else(|| invalid("layer is null; pass a TileMapLayer"))?;
            tile_map::terrain(&layer.upcast(), &options)
        })
    }

    /// One level of a [GridMap]. The cell (x, level, z) becomes (x, z).
    ///
    /// Collision shapes above the floor make walls and fences. So do wall items, and items without
    /// shapes that stand above the level.
    ///
    /// Options: `level` (default 0), `headroom` (the cells above in which such items count; default
    /// 1), `wall_items` (names in the mesh library), `prices` and `kinds` (by item name),
    /// `empty_is_wall` (default true), `region` (default the used cells), and those of
    /// [method from_colliders].
    #[func]
    fn from_grid_map(
        grid_map: Option<Gd<Node3D>>,
        #[opt(default = Options::none())] options: Options,
    ) -> Option<Gd<Self>> {
        Self::make("BeliefTerrain.from_grid_map", || {
            let map = grid_map.ok_or_else(|| invalid("grid_map is null; pass a GridMap"))?;
            grid_map::terrain(&map.upcast(), &options)
        })
    }

    /// Floor over `region`, with the walls and fences that a scene's colliders make. `frame` is a
    /// world node's grid transform, and says whether this is 2D or 3D.
    ///
    /// Options: `ground` (a terrain to take in place of plain floor), `scene` (the node below which static bodies and maps count), `collision_mask` (the
    /// physics layers that count; default all), `scene_mask` (a further mask for all but the named
    /// maps), `doorways` ([Rect2i]s in which those are left out), `body_width` (in cells; default
    /// 0.5), `slack` (how far a body slides aside, in cells), and `scene_tiles` (false reads only
    /// those that their layer has instanced). In 3D also `step_height`, `body_height` and
    /// `floor_height` (global; by default the top of what lies under most of the ground).
    #[func]
    fn from_colliders(region: Rect2i, frame: Variant, options: Options) -> Option<Gd<Self>> {
        Self::make("BeliefTerrain.from_colliders", || {
            let is_flat = frame.get_type() == VariantType::TRANSFORM2D;
            let frame = shapes::transform(&frame)
                .ok_or_else(|| invalid("frame must be a Transform2D or a Transform3D"))?;
            let bounds = convert::bounds(region)?;
            let mut terrain = floor(bounds)?;
            options.read(|options| {
                let ground = options.get::<Gd<Object>>("ground")?.map(Gd::try_cast::<Self>);
                let ground =
                    ground.transpose().map_err(|_| invalid("ground must be a BeliefTerrain"))?;
                let ground = ground.as_ref().map(Gd::bind);
                match ground.as_ref().map(|it| &it.terrain) {
                    Some(ground) if ground.bounds() == bounds => terrain = ground.clone(),
                    Some(ground) => changes(&terrain, ground, bounds)
                        .into_iter()
                        .try_for_each(|edit| terrain.edit(edit))?,
                    None => {}
                }
                let mut colliders = colliders::Colliders::new(frame, is_flat, Vec::new(), options)?;
                let heights_above = body_heights(frame, options)?;
                colliders.heights = heights_above(0.0);
                let whole = ground.as_ref().map_or(&terrain, |it| &it.terrain);
                if !is_flat && let Some(floor) = colliders.clone().find_floor(whole)? {
                    colliders.heights = heights_above(floor);
                }
                colliders.lay(&mut terrain)
            })?;
            Ok(terrain)
        })
    }

    /// The cells that it covers.
    #[func]
    fn get_region(&self) -> Rect2i {
        convert::region(self.terrain.bounds())
    }

    /// Whether `cell` is a wall. So is everything outside the region.
    #[func]
    fn is_wall(&self, cell: Vector2i) -> bool {
        self.terrain.is_wall(tile(cell))
    }

    /// Whether `cell` blocks sight.
    #[func]
    fn is_opaque(&self, cell: Vector2i) -> bool {
        self.terrain.is_opaque(tile(cell))
    }

    /// What a straight step onto `cell` costs: `INF` for a wall.
    #[func]
    fn get_price(&self, cell: Vector2i) -> f32 {
        self.terrain.price(tile(cell)).unwrap_or(f32::INFINITY)
    }

    /// The kind of `cell`, from 0 to 31.
    #[func]
    fn get_kind(&self, cell: Vector2i) -> u32 {
        self.terrain.kind(tile(cell)).number()
    }

    /// The fence between two neighbouring cells: one of [BeliefWorld]'s `FENCE_` constants.
    #[func]
    fn get_fence(&self, a: Vector2i, b: Vector2i) -> i32 {
        fence_number(self.terrain.fence(tile(a), tile(b)))
    }

    /// Sets the fence between two neighbouring cells to one of [BeliefWorld]'s `FENCE_` constants.
    #[func]
    fn set_fence(&mut self, a: Vector2i, b: Vector2i, #[opt(default = 0)] state: i64) -> bool {
        command("BeliefTerrain.set_fence", || {
            let state = convert::read("state", &state.to_variant())?;
            self.terrain.edit(Edit::Fence(Fence::new(tile(a), tile(b), state)))
        })
    }

    /// Makes `cell` a wall that blocks sight, or clear floor.
    #[func]
    fn set_wall(&mut self, cell: Vector2i, #[opt(default = true)] wall: bool) -> bool {
        command("BeliefTerrain.set_wall", || self.terrain.edit(wall_edit(tile(cell), wall)))
    }

    /// Makes `cell` block sight, like tall grass, or let it through, like a chasm.
    #[func]
    fn set_opaque(&mut self, cell: Vector2i, #[opt(default = true)] opaque: bool) -> bool {
        command("BeliefTerrain.set_opaque", || self.terrain.edit(opaque_edit(tile(cell), opaque)))
    }

    /// Sets what a straight step onto `cell` costs, from 1/16 to 1024.
    #[func]
    fn set_price(&mut self, cell: Vector2i, price: f32) -> bool {
        command("BeliefTerrain.set_price", || self.terrain.edit(Edit::Price(tile(cell), price)))
    }

    /// Sets the kind of `cell`, from 0 to 31, which a class can price or be barred from.
    #[func]
    fn set_kind(&mut self, cell: Vector2i, kind: i64) -> bool {
        command("BeliefTerrain.set_kind", || {
            self.terrain.edit(Edit::Kind(tile(cell), Kind::new(convert::whole("kind", kind)?)?))
        })
    }
}

impl BeliefTerrain {
    fn make(call: &str, body: impl FnOnce() -> Result<Terrain>) -> Option<Gd<Self>> {
        attempt(call, || Ok(Some(Gd::from_object(Self { terrain: body()? }))))
    }
}

pub fn wall_edit(tile: Tile, wall: bool) -> Edit {
    if wall { Edit::Wall(tile) } else { Edit::Dig(tile) }
}

pub fn opaque_edit(tile: Tile, opaque: bool) -> Edit {
    if opaque { Edit::Opaque(tile) } else { Edit::Transparent(tile) }
}

/// The edits that turn one terrain into another, within `part`.
pub fn changes(old: &Terrain, new: &Terrain, part: Bounds) -> Vec<Edit> {
    let mut edits = Vec::new();
    for tile in part.tiles() {
        let is_rebuilt = old.is_wall(tile) != new.is_wall(tile);
        edits.extend(is_rebuilt.then(|| wall_edit(tile, new.is_wall(tile))));
        if let Some(price) = new.price(tile) {
            edits.extend((old.price(tile) != Some(price)).then_some(Edit::Price(tile, price)));
            let is_other = is_rebuilt || old.kind(tile) != new.kind(tile);
            edits.extend(is_other.then(|| Edit::Kind(tile, new.kind(tile))));
        }
        let is_other = is_rebuilt || old.is_opaque(tile) != new.is_opaque(tile);
        edits.extend(is_other.then(|| opaque_edit(tile, new.is_opaque(tile))));
        for next in [Tile::new(tile.x + 1, tile.y), Tile::new(tile.x, tile.y + 1)] {
            let state = new.fence(tile, next);
            if state != old.fence(tile, next) && part.index_of(next).is_some() {
                edits.push(Edit::Fence(Fence::new(tile, next, state)));
            }
        }
    }
    edits
}

/// The heights in a map's space at which a body meets things, given the floor's in that space.
fn body_heights(
    frame: Transform3D,
    options: &mut Reader,
) -> Result<impl Fn(f32) -> Range<f32> + use<>> {
    let (unit, width) = (frame.basis.col_b().length(), frame.basis.col_a().length());
    let given = options.get::<f32>("floor_height")?.map(|it| (it - frame.origin.y) / unit);
    let body = options.get("body_height")?.unwrap_or(BODY_HEIGHT.min(0.9 * unit.max(width)));
    let step = options.get("step_height")?.unwrap_or(STEP_HEIGHT.min(body / 4.0));
    if !(given.is_none_or(f32::is_finite) && body.is_finite() && step < body) {
        return Err(invalid("the heights must be finite, and step_height below body_height"));
    }
    Ok(move |found| {
        let floor = given.unwrap_or(found);
        floor + step / unit..floor + body / unit
    })
}

fn floor(bounds: Bounds) -> Result<Terrain> {
    Terrain::new(bounds.width(), bounds.height())?.with_origin(bounds.origin())
}

/// What a tile or an item says about its cell.
#[derive(Clone, Copy, Default)]
struct Ground {
    wall: bool,
    price: Option<f32>,
    kind: Option<Kind>,
    opaque: Option<bool>,
}

/// Lays `cells` over each other in order. A wall in any layer stays a wall.
fn paint(cells: &[(Tile, Ground)], region: Option<Rect2i>, empty_is_wall: bool) -> Result<Terrain> {
    let bounds = match region {
        Some(region) => convert::bounds(region)?,
        None => enclose(cells.iter().map(|&(tile, _)| tile))?,
    };
    let mut terrain = floor(bounds)?;
    let mut painted = vec![false; bounds.area()];
    for &(tile, ground) in cells {
        let Some(index) = bounds.index_of(tile) else { continue };
        painted[index] = true;
        let edits = [
            ground.wall.then_some(Edit::Wall(tile)),
            ground.price.map(|price| Edit::Price(tile, price)),
            ground.kind.map(|kind| Edit::Kind(tile, kind)),
            ground.opaque.map(|opaque| opaque_edit(tile, opaque)),
        ];
        edits.into_iter().flatten().try_for_each(|edit| terrain.edit(edit))?;
    }
    for (tile, painted) in bounds.tiles().zip(painted) {
        if empty_is_wall && !painted {
            terrain.edit(Edit::Wall(tile))?;
        }
    }
    Ok(terrain)
}

fn enclose(tiles: impl Iterator<Item = Tile> + Clone) -> Result<Bounds> {
    let span = |axis: fn(Tile) -> i32| {
        let (low, high) = (tiles.clone().map(axis).min()?, tiles.clone().map(axis).max()?);
        Some((low, high.abs_diff(low).saturating_add(1)))
    };
    match (span(|tile| tile.x), span(|tile| tile.y)) {
        (Some((x, width)), Some((y, height))) => Bounds::new((x, y), width, height),
        _ => Err(invalid("the map has no cells; paint some first, or give a region")),
    }
}
