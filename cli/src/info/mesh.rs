//! What `info` says of a mesh.

use super::{Door, Info, door_list, door_table};
use crate::ground::{Coords, Ground, Notation};
use crate::map::Map;
use crate::output::{count, number, rounded};
use crate::picture::{Chart, MeshChart, Picture, overlay};
use crate::screen::{self, Board, MeshBoard};
use anyhow::Result;
use beliefpath::{MeshWorld, Point3};
use serde::Serialize;

#[derive(Serialize)]
pub struct Mesh {
    polygons: usize,
    area: f64,
    bounds: [Coords; 2],
    gates: usize,
    doors: usize,
    door_list: Vec<Door<Shape>>,
}

#[derive(Serialize)]
struct Shape {
    #[serde(skip)]
    at: Coords,
    shape: Vec<Coords>,
    heights: Option<[f32; 2]>,
}

impl Mesh {
    fn size(&self) -> String {
        format!("{}, area {}", count(self.polygons, "polygon"), number(self.area))
    }
}

impl Info<MeshWorld> for Mesh {
    fn of(map @ Map { world, notation, .. }: &Map<MeshWorld>) -> Self {
        let door_list = door_list(map, |door| {
            let volume = door.volume.clone().unwrap_or_default();
            let shape =
                volume.outline.iter().map(|&corner| Notation::Two.write(Point3::from(corner)));
            Shape {
                at: notation.write(world.place_of(door)),
                shape: shape.collect(),
                heights: volume.heights,
            }
        });
        Self {
            polygons: world.polygon_count(),
            area: rounded(world.area()),
            bounds: world.mesh().bounds().map(|corner| notation.write(corner)),
            gates: world.gates().count(),
            doors: world.doors().count(),
            door_list,
        }
    }

    fn picture(&self, map: &Map<MeshWorld>) -> Result<Picture> {
        let chart = MeshChart::outlined(&map.world)?;
        let mut picture = chart.picture();
        chart.draw(&mut picture, &map.world, &overlay::nothing().gates(true))?;
        picture.corner = self.size();
        Ok(picture)
    }

    fn text(&self, map: &Map<MeshWorld>) -> String {
        let drawn = MeshBoard::fitting(&map.world).map(|mut board| {
            board.gates(&map.world);
            board.screen().text()
        });
        let doors = door_table(&self.door_list, "heights", |door| {
            let heights =
                door.heights.map(|it| it.map(|height| number(height.into())).join(" to "));
            [door.at.to_string(), heights.unwrap_or_else(|| "all".into())]
        });
        let [low, high] = self.bounds;
        format!(
            "{}{}: {}, from {low} to {high}\n{}, {}\n{doors}",
            drawn.unwrap_or_else(|| screen::TOO_LARGE.into()),
            map.name,
            self.size(),
            count(self.gates, "gate"),
            count(self.doors, "door"),
        )
    }
}
