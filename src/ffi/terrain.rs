//! Terrain: from arrays or text, its edits, reading it back, and the classes that move over it.

use super::args::{Buffer, Out, array, bytes};
use super::declared::*;
use super::def::{self};
use super::error::{Outcome, refuse};
use super::types::{BP_NONE, bp_world};
use super::world::{read, write};
use crate::formats::{Legend, read_map_with};
use crate::{Bounds, ClassDef, Edit, Kind, Terrain, Tile, World};

impl bp_terrain_def {
    /// # Safety
    /// Its pointers keep the rules.
    pub(super) unsafe fn build(&self) -> Outcome<Terrain> {
        // SAFETY: the caller vouches for the pointers.
        let terrain = unsafe {
            if self.text.is_null() { self.build_from_arrays() } else { self.build_from_text() }
        }?;
        Ok(terrain.with_origin(self.origin)?)
    }

    unsafe fn build_from_text(&self) -> Outcome<Terrain> {
        let arrays = [self.walls, self.prices.cast(), self.kinds, self.opaque];
        if arrays.iter().any(|array| !array.is_null()) {
            refuse!(BP_ERROR_INVALID, "terrain has both text and arrays: give one or the other");
        }
        // SAFETY: as for `build`.
        let (text, letters) = unsafe {
            (
                bytes("terrain.text", self.text, self.text_size)?,
                array("terrain.letters", self.letters, self.letter_count)?,
            )
        };
        let mut legend = Legend::new();
        for entry in letters {
            let Some(letter) = char::from_u32(entry.letter) else {
                refuse!(
                    BP_ERROR_INVALID,
                    "terrain.letters has {}, which is no letter",
                    entry.letter
                );
            };
            legend.kind(letter, Kind::new(entry.kind)?)?;
            match entry.price {
                f32::INFINITY => legend.wall(letter)?,
                price => legend.price(letter, price)?,
            };
            match entry.opaque {
                0 => legend.transparent(letter)?,
                _ => legend.opaque(letter)?,
            };
        }
        Ok(read_map_with(text, &legend)?)
    }

    unsafe fn build_from_arrays(&self) -> Outcome<Terrain> {
        let bounds = Bounds::new(self.origin, self.width, self.height)?;
        let count = |absent: bool| if absent { 0 } else { bounds.area() as u64 };
        // SAFETY: as for `build`.
        let (walls, prices, kinds, opaque) = unsafe {
            (
                array("terrain.walls", self.walls, count(self.walls.is_null()))?,
                array("terrain.prices", self.prices, count(self.prices.is_null()))?,
                array("terrain.kinds", self.kinds, count(self.kinds.is_null()))?,
                array("terrain.opaque", self.opaque, count(self.opaque.is_null()))?,
            )
        };
        let terrain = match walls {
            [] => Terrain::new(self.width, self.height)?,
            _ => Terrain::from_walls(self.width, self.height, walls)?,
        };
        let mut terrain = terrain.with_origin(self.origin)?;
        for (tile, &price) in bounds.tiles().zip(prices) {
            let wall = price == f32::INFINITY;
            terrain.edit(if wall { Edit::Wall(tile) } else { Edit::Price(tile, price) })?;
        }
        for (tile, &kind) in bounds.tiles().zip(kinds) {
            terrain.edit(Edit::Kind(tile, kind_of(tile, kind.into())?))?;
        }
        for (tile, &opaque) in bounds.tiles().zip(opaque) {
            terrain.edit(if opaque == 0 { Edit::Transparent(tile) } else { Edit::Opaque(tile) })?;
        }
        Ok(terrain)
    }
}

fn kind_of(tile: Tile, number: u32) -> crate::Result<Kind> {
    Kind::new(number).map_err(|error| error.within(format_args!("tile {tile}")))
}

impl bp_edit {
    fn convert(&self) -> Outcome<Edit> {
        let tile = self.tile.into();
        Ok(match self.action {
            BP_EDIT_DIG => Edit::Dig(tile),
            BP_EDIT_WALL => Edit::Wall(tile),
            BP_EDIT_PRICE => Edit::Price(tile, self.price),
            BP_EDIT_KIND => Edit::Kind(tile, kind_of(tile, self.kind)?),
            BP_EDIT_OPAQUE => Edit::Opaque(tile),
            BP_EDIT_TRANSPARENT => Edit::Transparent(tile),
            other => refuse!(BP_ERROR_INVALID, "an action in edits is {other}, none of BP_EDIT_*"),
        })
    }
}

/// Changes the terrain, which everyone then knows. If one edit is refused, none is made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_edit(
    world: bp_world,
    edits: *const bp_edit,
    count: u32,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let edits = unsafe { array("edits", edits, count) }?;
        let edits: Vec<Edit> = edits.iter().map(bp_edit::convert).collect::<Outcome<_>>()?;
        Ok(world.edit_all(&edits)?)
    })
}

fn tile_info(world: &World, tile: Tile) -> bp_tile_info {
    let terrain = world.terrain();
    bp_tile_info {
        price: terrain.price(tile).unwrap_or(f32::INFINITY),
        kind: terrain.kind(tile).number(),
        opaque: terrain.is_opaque(tile).into(),
        region: world.region_of(tile).map_or(BP_NONE, |region| region.0),
        reserved: Default::default(),
    }
}

/// Reads one tile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_get_tile(
    world: bp_world,
    x: i32,
    y: i32,
    info: *mut bp_tile_info,
) -> bp_result {
    read(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let info = unsafe { Out::new("info", info) }?;
        world.terrain().bounds().check("the tile", Tile::new(x, y))?;
        info.set(tile_info(world, Tile::new(x, y)))
    })
}

/// Reads every tile, row by row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_get_tiles(
    world: bp_world,
    tiles: *mut bp_tile_info,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    read(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let tiles = unsafe { Buffer::new("tiles", tiles, capacity, count) }?;
        tiles.fill(world.terrain().bounds().tiles().map(|tile| tile_info(world, tile)))
    })
}

/// Adds a way of moving. It gets a graph of its own, so it costs as much as building the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_class_add(
    world: bp_world,
    def: *const bp_class_def,
    class_id: *mut bp_class,
) -> bp_result {
    write(world, |world| {
        let mut class = ClassDef::default();
        // SAFETY: the caller keeps the rules for pointers.
        let class_id = unsafe {
            def::read("def", def)?.copy_to(&mut class)?;
            Out::new("class_id", class_id)?
        };
        class_id.set(world.add_class(&class)?.to_bits())
    })
}
