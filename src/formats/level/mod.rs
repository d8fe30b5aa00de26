//! Levels as designers save them: Tiled, LDtk and PNG.
//!
//! An editor's file is first read into a [`Drawing`], which is the same for
//! all editors. The options then pick layers and values from it (`pick`), or their names do (`guess`), and
//! those are painted onto a terrain (`paint`) or become doors and keys (`doors`).

mod advice;
mod barrier;
mod budget;
mod canvas;
mod cells;
mod doors;
mod doorway;
mod drawing;
mod files;
mod guess;
mod image;
mod ldtk;
mod locks;
mod options;
mod paint;
mod pick;
mod property;
mod shape;
mod stamp;
mod tiled;
mod words;
mod world;

pub use options::LevelOptions;

use super::{Legend, bad, decode, map};
use crate::base::error::ensure;
use crate::{Edge, Result, Terrain, Tile, World};
use drawing::Drawing;
use files::Files;
use options::misfit;
use serde::de::{DeserializeOwned, IgnoredAny};
use std::collections::BTreeMap;
use std::io;
use std::path::Path;

/// What a map file holds: the ground, and whatever the designer put on it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Level {
    /// The ground, with its fences. Every tile of a door is floor.
    pub terrain: Terrain,
    /// The doors, in the file's order. No two share a name, a tile or an edge.
    pub doors: Vec<LevelDoor>,
    /// The keys that lie in the level.
    pub keys: Vec<LevelKey>,
    /// The designer's region for each tile, row by row, counted from 1. Tiles that the designer
    /// left out have 0.
    pub regions: Option<Vec<u32>>,
    /// What the reader assumed or passed over, in sentences for the designer.
    pub notes: Vec<String>,
}

/// A door that was drawn in a level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LevelDoor {
    /// The designer's name for it. Without a name of its own, its first tile is added to its
    /// name or type, as in `Door_10_7`.
    pub name: String,
    /// The tiles that it covers, row by row. None, if it lies on edges.
    pub tiles: Vec<Tile>,
    /// The edges that it lies on, if it was drawn along them.
    pub between: Vec<Edge>,
    /// Whether it starts open.
    pub open: bool,
    /// The name of the key that opens it.
    pub key: Option<String>,
    /// What opening it costs, if a character can.
    pub open_cost: Option<f32>,
    /// Whether it shuts again after a character who opened it.
    pub closes_behind: bool,
    /// Whether characters assume that it is closed until they see it, like a secret passage.
    pub secret: bool,
    /// Whether sight passes through it while it is closed.
    pub transparent: bool,
    /// The designer's own number for it, by which a game can find it in a baked world.
    pub user_data: u64,
}

/// A key that lies in a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelKey {
    /// The name by which doors ask for it.
    pub name: String,
    /// Where it lies.
    pub at: Tile,
}

impl From<Terrain> for Level {
    fn from(terrain: Terrain) -> Self {
        Self { terrain, doors: Vec::new(), keys: Vec::new(), regions: None, notes: Vec::new() }
    }
}

impl Level {
    /// Reads the map at `path`: rows of text, a Moving AI map, a Tiled map, an LDtk project or
    /// level, or a PNG. The content decides which, not the name. Errors begin with the path.
    pub fn open(path: impl AsRef<Path>, options: &LevelOptions) -> Result<Self> {
        let path = path.as_ref();
        on_disk(path, |bytes, files| Self::parse(bytes, options, files))
            .map_err(|error| error.within(path.display()))
    }

    /// For a map that [`open`](Self::open) refuses: options close to these under which it is read,
    /// if there are any. They mend slips in names and guess what is missing, so show them to the
    /// designer, and do not use them unasked.
    pub fn suggest(path: impl AsRef<Path>, options: &LevelOptions) -> Option<LevelOptions> {
        on_disk(path.as_ref(), |bytes, files| Ok(advice::options(bytes, options, files))).ok()?
    }

    /// As [`open`](Self::open), from memory. `beside` gives the bytes of a file that the map
    /// refers to, such as a tile set, by its path from the map's folder. A Tiled project is read only
    /// if the options name it.
    ///
    /// ```
    /// use beliefpath::formats::{Level, LevelOptions};
    ///
    /// let map = br#"<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
    ///   <layer name="Rocks"><data encoding="csv">0,7,0</data></layer>
    /// </map>"#;
    /// let mut options = LevelOptions::default();
    /// options.walls.push("Rocks".into());
    /// let level = Level::read(map, &options, |name| std::fs::read(name))?;
    /// assert!(level.terrain.is_wall((1, 0)));
    /// # Ok::<(), beliefpath::Error>(())
    /// ```
    pub fn read(
        bytes: &[u8],
        options: &LevelOptions,
        mut beside: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Self> {
        Self::parse(bytes, options, &mut Files::new(&mut beside, None))
    }

    fn parse(bytes: &[u8], options: &LevelOptions, files: &mut Files) -> Result<Self> {
        options.check()?;
        if World::is_save(bytes) {
            return Err(bad("this is a baked world, which `World::load` reads"));
        }
        if bytes.starts_with(image::SIGNATURE) {
            return image::read(bytes, options);
        }
        if let Some(format) = image::other_format(bytes) {
            return Err(bad(format!("this is a {format} image; save it as a PNG")));
        }
        let text = decode(bytes)?;
        // A legend may make a tile of any letter, a bracket too.
        let first = text.trim_start().chars().next().filter(|&it| !options.names_letter(it));
        match first {
            Some('<' | '{') => paint::level(&drawing_of(&text, options, files)?, options),
            _ => text_map(&text, options).map(Self::from),
        }
    }
}

/// Gives `work` the bytes at `path`, and the files beside them.
fn on_disk<T>(path: &Path, work: impl FnOnce(&[u8], &mut Files) -> Result<T>) -> Result<T> {
    let folder = path.parent().unwrap_or(Path::new(""));
    let bytes = std::fs::read(path).map_err(|error| bad(error.to_string()))?;
    work(&bytes, &mut Files::new(&mut |name| files::read_regular(&folder.join(name)), Some(folder)))
}

/// Reads an editor's XML or JSON.
fn drawing_of(text: &str, options: &LevelOptions, files: &mut Files) -> Result<Drawing> {
    if text.trim_start().starts_with('<') {
        return tiled::read(text, options, files);
    }
    let keys: BTreeMap<String, IgnoredAny> = from_json(text)?;
    let has = |names: &[&str]| names.iter().any(|&name| keys.contains_key(name));
    if has(&["levels", "worlds"]) {
        ldtk::read_project(text, options, files)
    } else if has(&["layerInstances"]) {
        ldtk::read_level(text, options)
    } else if has(&["layers", "orientation"]) {
        tiled::read(text, options, files)
    } else {
        Err(bad("this JSON is neither a Tiled map nor an LDtk project"))
    }
}

/// Reads a text map, where the options name letters.
fn text_map(text: &str, options: &LevelOptions) -> Result<Terrain> {
    ensure!(!text.trim().is_empty(), Format, "the file is empty");
    let mut legend = Legend::new();
    let mut fit = options.refuse_for_plain("a text map");
    for (option, what, meaning) in options.meanings() {
        match what.parse() {
            Ok(letter) => legend.add(letter, meaning, option.sets_footing())?,
            Err(_) => {
                fit = Err(misfit(format!("{option} {what:?}: in a text map it must be one letter")))
            }
        }
    }
    // The text's own fault comes first, since it may be a damaged level that the options did fit.
    let terrain = map::from_text(text, &legend)?;
    fit.map(|()| terrain)
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| {
        let cause = if error.is_eof() { "the JSON is truncated" } else { "bad JSON" };
        bad(format!("{cause}: {error}"))
    })
}
