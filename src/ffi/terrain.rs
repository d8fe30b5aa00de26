//! Terrain, from arrays or text.

use super::args::{array, bytes};
use super::declared::*;
use super::error::{Outcome, refuse};
use crate::formats::{Legend, read_map_with};
use crate::{Bounds, Edit, Kind, Terrain, Tile};

impl bp_terrain_def {
    /// # Safety
    /// Its pointers keep the rules.
    pub(super) unsafe fn build(&self) -> Outcome<Terrain> {
        // SAFETY: the caller vouches for the pointers.
        let terrain = unsafe {
            if self.text.is_null() { self.build_from_arrays() } else { self.build_from_text() }
        }?;
        let mut terrain = terrain.with_origin(self.origin)?;
        // SAFETY: the same.
        for fence in unsafe { array("terrain.fences", self.fences, self.fence_count) }? {
            terrain.edit(Edit::Fence(fence.convert()?))?;
        }
        Ok(terrain)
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

pub(super) fn kind_of(tile: Tile, number: u32) -> crate::Result<Kind> {
    Kind::new(number).map_err(|error| error.within(format_args!("tile {tile}")))
}
