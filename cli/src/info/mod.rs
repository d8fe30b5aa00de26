//! `info` and `bake`: what a map holds, and the same map as a file that games load.

mod mesh;
mod tiles;

use crate::files;
use crate::ground::Ground;
use crate::map::{AnyMap, AnyOptions, Map};
use crate::output::{Output, Table, count};
use crate::picture::{Format, Picture};
use anyhow::Result;
use beliefpath::{GateInfoOn, GateState};
use serde::Serialize;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A map of tiles (text, Tiled, LDtk, PNG), a mesh or 3D level (.mesh, OBJ, glTF) or a baked world
    map: PathBuf,
    /// Draw its regions or polygons, and its doors, into a .png or .svg file
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    #[command(flatten)]
    options: AnyOptions,
}

#[derive(clap::Args)]
pub struct BakeArgs {
    /// Where to write the world
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    info: Args,
}

/// What is reported of a map on one ground.
trait Info<W>: Serialize {
    fn of(map: &Map<W>) -> Self;
    fn picture(&self, map: &Map<W>) -> Result<Picture>;
    fn text(&self, map: &Map<W>) -> String;
}

#[derive(Serialize)]
struct Door<Shape> {
    name: String,
    #[serde(flatten)]
    shape: Shape,
    open: bool,
    key: Option<String>,
    key_number: Option<u32>,
}

pub fn run(args: &Args, out: Output) -> Result<()> {
    load(args, None, out)
}

pub fn bake(args: &BakeArgs, out: Output) -> Result<()> {
    files::refuse_same(&args.info.map, &args.out)?;
    load(&args.info, Some(&args.out), out)
}

fn load(args: &Args, baked: Option<&Path>, out: Output) -> Result<()> {
    Format::check(args.picture.as_deref(), &args.map)?;
    match args.options.load(&args.map)? {
        AnyMap::Tiles(map) => describe::<_, tiles::Tiles>(&map, args, baked, out),
        AnyMap::Mesh(map) => describe::<_, mesh::Mesh>(&map, args, baked, out),
    }
}

fn describe<W: Ground, I: Info<W>>(
    map: &Map<W>,
    args: &Args,
    baked: Option<&Path>,
    out: Output,
) -> Result<()> {
    let info = I::of(map);
    if let Some(path) = &args.picture {
        let mut picture = info.picture(map)?;
        picture.title.clone_from(&map.name);
        picture.save(path)?;
    }
    let Some(path) = baked else { return out.answer(&info, || info.text(map)) };
    let bytes = map.world.save();
    files::write(path, &bytes)?;
    out.answer(&info, || info.text(map))?;
    out.text(&format!("Wrote {} ({}).", path.display(), count(bytes.len(), "byte")))
}

/// A baked world holds no names: this says which of its doors is which.
fn door_list<W: Ground, Shape>(
    map: &Map<W>,
    shape: impl Fn(&GateInfoOn<W::Spot>) -> Shape,
) -> Vec<Door<Shape>> {
    let doors = map.world.doors().filter_map(|door| map.world.gate(door).ok());
    let doors = doors.zip(&map.door_names).map(|(door, name)| Door {
        name: name.clone(),
        shape: shape(&door),
        open: door.state == GateState::Open,
        key: door.key.and_then(|key| map.key_names.get(key.0 as usize).cloned()),
        key_number: door.key.map(|key| key.0),
    });
    doors.collect()
}

/// Nothing, if there is no door. `cells` gives a door's place, and what goes under `heading`.
fn door_table<Shape>(
    doors: &[Door<Shape>],
    heading: &str,
    cells: impl Fn(&Shape) -> [String; 2],
) -> String {
    let mut table = Table::new(["door", "name", "at", heading, "state", "key"]);
    for (index, door) in doors.iter().enumerate() {
        let key = door.key_number.map(|number| match &door.key {
            Some(name) => format!("{number} ({name})"),
            None => number.to_string(),
        });
        let ([at, size], state) = (cells(&door.shape), if door.open { "open" } else { "closed" });
        table.row([
            index.to_string(),
            door.name.clone(),
            at,
            size,
            state.into(),
            key.unwrap_or_default(),
        ]);
    }
    if doors.is_empty() { String::new() } else { table.to_string() }
}
