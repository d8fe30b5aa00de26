//! `info` and `bake`: what a map holds, and the same map as a file that games load.

use crate::map::{Map, MapOptions};
use crate::output::{Output, Table, count, pair};
use crate::picture::{Colour, Format, Picture, overlay};
use crate::screen::Screen;
use crate::{files, screen};
use anyhow::Result;
use beliefpath::{GateState, Tile};
use serde::Serialize;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A Moving AI map, rows of text, a Tiled or LDtk level, a PNG or a baked world
    map: PathBuf,
    /// Draw its regions, gates and doors into a .png or .svg file
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    #[command(flatten)]
    options: MapOptions,
}

#[derive(clap::Args)]
pub struct BakeArgs {
    /// Where to write the world
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    info: Args,
}

#[derive(Serialize)]
struct Info {
    width: u32,
    height: u32,
    origin: [i32; 2],
    free_tiles: usize,
    fences: usize,
    regions: usize,
    gates: usize,
    doors: usize,
    /// A baked world holds no names: this says which of its doors is which.
    door_list: Vec<Door>,
}

#[derive(Serialize)]
struct Door {
    name: String,
    tiles: Vec<[i32; 2]>,
    /// Then `tiles` has the two of each edge in turn.
    on_edges: bool,
    open: bool,
    key: Option<String>,
    key_number: Option<u32>,
}

pub fn run(args: &Args, out: Output) -> Result<()> {
    describe(&load(args)?, out)
}

pub fn bake(args: &BakeArgs, out: Output) -> Result<()> {
    files::refuse_same(&args.info.map, &args.out)?;
    let map = load(&args.info)?;
    let bytes = map.world.save();
    files::write(&args.out, &bytes)?;
    describe(&map, out)?;
    out.text(&format!("Wrote {} ({}).", args.out.display(), count(bytes.len(), "byte")))
}

fn load(args: &Args) -> Result<Map> {
    Format::check(args.picture.as_deref(), &args.map)?;
    let map = args.options.load(&args.map)?;
    if let Some(path) = &args.picture {
        let mut picture = Picture::new(map.world.terrain());
        overlay::regions(&mut picture, &map.world)?;
        overlay::gates(&mut picture, &map.world)?;
        picture.title.clone_from(&map.name);
        picture.corner = Info::of(&map).parts();
        picture.save(path)?;
    }
    Ok(map)
}

impl Info {
    fn of(Map { world, door_names, key_names, .. }: &Map) -> Self {
        let doors = world.doors().filter_map(|door| world.gate(door).ok());
        let door_list = doors.zip(door_names).map(|(door, name)| Door {
            name: name.clone(),
            tiles: door.tiles.into_iter().map(pair).collect(),
            on_edges: door.on_edges,
            open: door.state == GateState::Open,
            key: door.key.and_then(|key| key_names.get(key.0 as usize).cloned()),
            key_number: door.key.map(|key| key.0),
        });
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
            door_list: door_list.collect(),
        }
    }

    fn door_table(&self) -> Table {
        let mut table = Table::new(["door", "name", "at", "tiles", "state", "key"]);
        for (index, door) in self.door_list.iter().enumerate() {
            let key = door.key_number.map(|number| match &door.key {
                Some(name) => format!("{number} ({name})"),
                None => number.to_string(),
            });
            table.row([
                index.to_string(),
                door.name.clone(),
                Tile::from(door.tiles[0]).to_string(),
                if door.on_edges {
                    count(door.tiles.len() / 2, "edge")
                } else {
                    door.tiles.len().to_string()
                },
                if door.open { "open" } else { "closed" }.into(),
                key.unwrap_or_default(),
            ]);
        }
        table
    }

    fn parts(&self) -> String {
        let parts = [(self.regions, "region"), (self.gates, "gate"), (self.doors, "door")];
        let fences = Some((self.fences, "fence")).filter(|_| self.fences > 0);
        let parts = parts.into_iter().chain(fences).map(|(number, noun)| count(number, noun));
        parts.collect::<Vec<_>>().join(", ")
    }
}

fn describe(map: &Map, out: Output) -> Result<()> {
    let (info, world) = (Info::of(map), &map.world);
    out.answer(&info, || {
        let drawn = Screen::fitting(world.terrain()).map(|mut screen| {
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
            info.width,
            info.height,
            world.terrain().bounds().origin(),
            info.free_tiles,
            info.parts(),
            if info.doors > 0 { info.door_table().to_string() } else { String::new() }
        )
    })
}
