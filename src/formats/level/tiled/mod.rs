//! Tiled's maps, as XML or JSON, with their tile sets, templates and project.
//!
//! The `tiled` crate is not used because it reads no JSON and decompresses without a bound.

mod file;
mod objects;
mod project;
mod sets;
mod tiles;
mod view;
mod xml;

pub(super) use project::projects_of;

use super::cells::{Block, Compression, Data};
use super::drawing::{Cells, Content, Drawing, Entry, Layer, Palette};
use super::files::Files;
use super::shape::Point;
use super::{LevelOptions, from_json};
use crate::base::error::ensure;
use crate::formats::bad;
use crate::formats::text::quote;
use crate::{Bounds, Result, limits};
use serde::de::DeserializeOwned;
use sets::{Library, Sets};
use std::rc::Rc;
use view::View;

pub(super) fn read(text: &str, options: &LevelOptions, files: &mut Files) -> Result<Drawing> {
    let map = parse(text, "map", xml::map)?;
    let (isometric, skew) = match map.orientation.as_deref().map(str::to_lowercase).as_deref() {
        None | Some("orthogonal") => (false, [0.0; 2]),
        Some("oblique") => (false, [map.skewx, map.skewy]),
        Some("isometric") => (true, [0.0; 2]),
        Some(other) => {
            return Err(bad(format!(
                "the map's layout is {}; only orthogonal, oblique and isometric maps are read, \
                 because only their tiles form a square grid",
                quote(other)
            )));
        }
    };
    ensure!(
        options.level.is_none(),
        Invalid,
        "--level is for LDtk projects, and this is a Tiled map"
    );
    ensure!(map.tilewidth.min(map.tileheight) > 0, Format, "the map's tiles have no size");
    let size = (!map.infinite).then(|| Bounds::new((0, 0), map.width, map.height)).transpose()?;
    let view = View { isometric, tile: [map.tilewidth.into(), map.tileheight.into()], skew };
    ensure!(view.area().is_normal(), Format, "the oblique map's skew leaves its tiles no area");
    let classes = project::classes(options, files);
    if let (Some(_), Err(error)) = (&options.project, &classes) {
        return Err(error.clone());
    }
    let mut library = Library::new(files, view, classes.clone().unwrap_or_default());
    let sets = library.sets(map.tilesets, "");
    let mut reader =
        Reader { size, palette: Rc::new(sets.palette()), sets, library, layers: Vec::new() };
    reader.add(map.layers, &[], [0.0; 2])?;
    let size = size.map(|size| [size.width().into(), size.height().into()]);
    Ok(Drawing { size, layers: reader.layers, types: Vec::new(), classes })
}

/// Reads XML whose root is `root`, or the same in JSON.
fn parse<T: DeserializeOwned>(
    text: &str,
    root: &str,
    xml: fn(roxmltree::Node) -> Result<T>,
) -> Result<T> {
    if text.trim_start().starts_with('<') { xml::parse(text, root, xml) } else { from_json(text) }
}

struct Reader<'a, 'b> {
    /// An infinite map has none.
    size: Option<Bounds>,
    sets: Sets,
    palette: Rc<Palette>,
    library: Library<'a, 'b>,
    layers: Vec<Layer>,
}

impl Reader<'_, '_> {
    /// Adds the layers of a group that is drawn `pixels` away from its place.
    fn add(&mut self, layers: Vec<file::Layer>, group: &[Rc<str>], pixels: Point) -> Result<()> {
        for layer in layers {
            let path = [group, &[layer.name.as_str().into()]].concat();
            let pixels = [pixels[0] + layer.offsetx, pixels[1] + layer.offsety];
            let here =
                |error: crate::Error| error.within(format!("layer {}", quote(&path.join("/"))));
            let defaults = self.library.classes.get(&layer.class).cloned().unwrap_or_default();
            let (names, properties) =
                (vec![layer.class.as_str().into()], layer.properties.0.clone());
            let said = Entry { names, properties, defaults, ..Entry::default() };
            let content = match layer.sort.as_str() {
                "tilelayer" => {
                    let blocks = self.blocks(layer).map_err(here)?;
                    Content::Cells(Cells { blocks, palette: self.palette.clone(), logical: false })
                }
                "objectgroup" => {
                    let read = |it| objects::convert(it, &self.sets, &mut self.library);
                    Content::Objects(layer.objects.into_iter().map(read).collect())
                }
                "group" => {
                    self.add(layer.layers, &path, pixels)?;
                    continue;
                }
                "imagelayer" => continue,
                other => return Err(here(bad(format!("its type {} is unknown", quote(other))))),
            };
            self.layers.push(Layer {
                path,
                tags: said.words().map(Into::into).collect(),
                offset: self.library.view.to_tiles().place(pixels),
                cell: 1.0,
                content,
            });
        }
        Ok(())
    }

    fn blocks(&self, layer: file::Layer) -> Result<Vec<Block>> {
        let compression = match layer.compression.to_lowercase().as_str() {
            "" => Compression::None,
            "zlib" => Compression::Zlib,
            "gzip" => Compression::Gzip,
            "zstd" => Compression::Zstd,
            other => return Err(bad(format!("the compression {} is unknown", quote(other)))),
        };
        let base64 = match layer.encoding.to_lowercase().as_str() {
            "" | "csv" => false,
            "base64" => true,
            other => return Err(bad(format!("the encoding {} is unknown", quote(other)))),
        };
        let block = |bounds, file::Ids(text)| Block {
            bounds,
            data: if base64 { Data::Base64(text, compression) } else { Data::Csv(text) },
        };
        let mut blocks = Vec::new();
        for chunk in layer.chunks {
            blocks.push(block(
                Bounds::new((chunk.x, chunk.y), chunk.width, chunk.height)?,
                chunk.data,
            ));
        }
        let cells: u64 = blocks.iter().map(|block| block.bounds.area() as u64).sum();
        // Chunks overhang the drawn tiles, so the largest map has some more cells than tiles.
        ensure!(
            cells <= 2 * limits::TILES,
            Limit,
            "its chunks hold {cells} tiles, which is past the limit of {}",
            limits::TILES
        );
        // An infinite map's empty layer has neither chunks nor data.
        let data = layer.data.filter(|ids| self.size.is_some() || !ids.0.is_empty());
        if blocks.is_empty() && (data.is_some() || self.size.is_some()) {
            let width = layer.width.or(self.size.map(Bounds::width)).unwrap_or_default();
            let height = layer.height.or(self.size.map(Bounds::height)).unwrap_or_default();
            let bounds = Bounds::new((layer.x, layer.y), width, height)?;
            blocks.push(block(bounds, data.ok_or_else(|| bad("it has no `data`"))?));
        }
        Ok(blocks)
    }
}
