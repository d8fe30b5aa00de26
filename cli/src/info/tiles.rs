//! What `info` says of a map of tiles.

use super::{Door, Info, door_list, door_table};
use crate::map::Map;
use crate::output::{count, pair};
use crate::picture::{Colour, Picture, overlay};
use crate::screen::{self, Board, Screen};
use anyhow::Result;
use beliefpath::{Tile, World};
use serde::Serialize;

#[derive(Serialize)]
pub struct Tiles {
    width: u32,
    height: u32,
    origin: [i32; 2],
    free_tiles: usize,
    fences: usize,
    regions: usize,
    gates: usize,
    doors: usize,
    door_list: Vec<Door<Shape>>,
}

#[derive(Serialize)]
struct Shape {
    tiles: Vec<[i32; 2]>,
    /// Then `tiles` has the two of each edge in turn.
    on_edges: bool,
}

impl Tiles {
    fn parts(&self) -> String {
        let parts = [(self.regions, "region"), (self.gates, "gate"), (self.doors, "door")];
        let fences = Some((self.fences, "fence")).filter(|_| self.fences > 0);
        let parts = parts.into_iter().chain(fences).map(|(number, noun)| count(number, noun));
        parts.collect::<Vec<_>>().join(", ")
    }
}

impl Info<World> for Tiles {
    fn of(map @ Map { world, .. }: &Map) -> Self {
        let bounds = world.terrain().bounds();
        Self {
            width: bounds.width(),
            height: bounds.height(),
            origin: pair(bounds.origin()),
            free_tiles: world.terrain().free_tiles(),
            fences: world.terrain().fence_count(),
            regions: world.region_count(),
            gates: world.gates().count(),
            doors: world.doors().count(),
            door_list: door_list(map, |door| Shape {
                tiles: door.tiles.iter().copied().map(pair).collect(),
                on_edges: door.on_edges,
            }),
        }
    }

    fn picture(&self, map: &Map) -> Result<Picture> {
        let mut picture = Picture::new(map.world.terrain());
        overlay::regions(&mut picture, &map.world)?;
        overlay::gates(&mut picture, &map.world)?;
        picture.corner = self.parts();
        Ok(picture)
    }

    fn text(&self, map @ Map { world, .. }: &Map) -> String {
        let drawn = Screen::fitting(world).map(|mut screen| {
            for tile in world.terrain().bounds().tiles() {
                if let Some(region) = world.region_of(tile) {
                    screen.tint(tile, Colour::region(region.0 as usize).faded(0.7));
                }
            }
            screen.gates(world);
            screen.text()
        });
        format!(
            "{}{}: {} × {} tiles from {}, {} of them free\n{}\n{}",
            drawn.unwrap_or_else(|| screen::TOO_LARGE.into()),
            map.name,
            self.width,
            self.height,
            world.terrain().bounds().origin(),
            self.free_tiles,
            self.parts(),
            door_table(&self.door_list, "tiles", |Shape { tiles, on_edges }| {
                let size = if *on_edges {
                    count(tiles.len() / 2, "edge")
                } else {
                    tiles.len().to_string()
                };
                [Tile::from(tiles[0]).to_string(), size]
            })
        )
    }
}
