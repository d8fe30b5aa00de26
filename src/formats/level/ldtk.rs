//! LDtk projects and their separate level files, by the JSON structure of LDtk 1.5.
//!
//! Only the fields that are used are declared, so files of other versions are read too. A level's
//! top left tile is (0, 0), wherever it lies in its world.

use super::cells::{Block, Data};
use super::drawing::{self, Cells, Content, Drawing, Entries, Object, Palette, list};
use super::files::{Files, resolve};
use super::options::misfit;
use super::property::{Form, Property, find, plain};
use super::shape::{Frame, Outline, Shape};
use super::words::alike;
use super::{LevelOptions, from_json};
use crate::base::error::ensure;
use crate::formats::bad;
use crate::formats::text::quote;
use crate::{Bounds, Result, Tile};
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::rc::Rc;

pub(super) fn read_project(
    text: &str,
    options: &LevelOptions,
    files: &mut Files,
) -> Result<Drawing> {
    let (defs, mut named) = project(text)?;
    let (name, level) = named.swap_remove(choose(&named, options)?);
    let level = match (&level.layer_instances, &level.external_rel_path) {
        (None, Some(path)) => {
            let path = resolve("", path);
            let level = files.text(&path).and_then(|text| from_json(&text));
            level.map_err(|error| error.within(format_args!("level file {}", quote(&path))))?
        }
        _ => level,
    };
    drawing(level, &defs).map_err(|error| error.within(format_args!("level {}", quote(&name))))
}

/// A project's definitions, and its levels under their whole names.
fn project(text: &str) -> Result<(Definitions, Vec<(String, Level)>)> {
    let Project { defs, levels, worlds } = from_json(text)?;
    let mut named: Vec<_> = levels.into_iter().map(|it| (it.identifier.clone(), it)).collect();
    for World { identifier, levels } in worlds {
        named.extend(levels.into_iter().map(|it| (format!("{identifier}/{}", it.identifier), it)));
    }
    Ok((defs, named))
}

/// None, unless `text` is a project.
pub(super) fn level_names(text: &str) -> Vec<String> {
    project(text).into_iter().flat_map(|(_, named)| named).map(|(name, _)| name).collect()
}

/// Reads an `.ldtkl` file. Without its project, IntGrid values have numbers but no names.
pub(super) fn read_level(text: &str, options: &LevelOptions) -> Result<Drawing> {
    let level: Level = from_json(text)?;
    let named = [(level.identifier.clone(), level)];
    choose(&named, options)?;
    let [(_, level)] = named;
    drawing(level, &Definitions::default())
}

fn choose(levels: &[(String, Level)], options: &LevelOptions) -> Result<usize> {
    let names = || list(levels.iter().map(|level| &level.0));
    let Some(wanted) = &options.level else {
        ensure!(!levels.is_empty(), Format, "the project has no levels");
        ensure!(
            levels.len() == 1,
            Invalid,
            "choose a level with --level NAME. The levels are {}",
            names()
        );
        return Ok(0);
    };
    for same in [str::eq as fn(&str, &str) -> bool, alike] {
        let is_it =
            |(path, level): &(String, Level)| same(path, wanted) || same(&level.identifier, wanted);
        let found: Vec<_> = (0..levels.len()).filter(|&index| is_it(&levels[index])).collect();
        match found[..] {
            [] => {}
            [index] => return Ok(index),
            _ => {
                let paths = list(found.iter().map(|&index| &levels[index].0));
                return Err(misfit(format!(
                    "--level: several have this name; give one of {paths}"
                )));
            }
        }
    }
    Err(misfit(format!(
        "--level {}: there is no such level. The levels are {}",
        quote(wanted),
        names()
    )))
}

fn drawing(level: Level, defs: &Definitions) -> Result<Drawing> {
    let layers = level.layer_instances.ok_or_else(|| bad("it has no `layerInstances`"))?;
    let values = defs.layers.iter().map(|def| (def.uid, def.palette())).collect();
    let tiles = defs.tilesets.iter().map(|def| (def.uid, def.palette())).collect();
    // LDtk lists the top layer first.
    let layers = layers.into_iter().rev().map(|layer| {
        let name = quote(&layer.identifier);
        layer.convert(&values, &tiles).map_err(|error| error.within(format_args!("layer {name}")))
    });
    Ok(Drawing {
        size: Some([level.px_wid.into(), level.px_hei.into()]),
        layers: layers.collect::<Result<_>>()?,
        types: defs.entities.iter().map(|def| def.identifier.as_str().into()).collect(),
        classes: Ok(Rc::default()),
    })
}

#[derive(Deserialize)]
struct Project {
    #[serde(default)]
    defs: Definitions,
    #[serde(default)]
    levels: Vec<Level>,
    #[serde(default)]
    worlds: Vec<World>,
}

#[derive(Deserialize)]
struct World {
    identifier: String,
    levels: Vec<Level>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Definitions {
    layers: Vec<LayerDef>,
    tilesets: Vec<TilesetDef>,
    entities: Vec<EntityDef>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct LayerDef {
    uid: i64,
    int_grid_values: Vec<ValueDef>,
    int_grid_values_groups: Vec<ValueGroup>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ValueDef {
    value: Option<u32>,
    identifier: Option<String>,
    group_uid: i64,
}

#[derive(Deserialize)]
struct ValueGroup {
    uid: i64,
    identifier: Option<String>,
}

impl LayerDef {
    fn palette(&self) -> Rc<Palette> {
        let groups = self.int_grid_values_groups.iter();
        let groups: BTreeMap<_, Rc<str>> =
            groups.filter_map(|it| Some((it.uid, it.identifier.as_deref()?.into()))).collect();
        let mut entries = Entries::new();
        for (place, def) in (1..).zip(&self.int_grid_values) {
            let value = def.value.unwrap_or(place);
            let own = def.identifier.clone().unwrap_or_else(|| value.to_string());
            let names = [own.into()].into_iter().chain(groups.get(&def.group_uid).cloned());
            entries.entry(value).or_default().names.extend(names);
        }
        Palette::of(entries)
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct TilesetDef {
    uid: i64,
    enum_tags: Vec<EnumTag>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct EnumTag {
    enum_value_id: String,
    tile_ids: Vec<u32>,
}

impl TilesetDef {
    fn palette(&self) -> Rc<Palette> {
        let mut entries = Entries::new();
        for tag in &self.enum_tags {
            let name: Rc<str> = tag.enum_value_id.as_str().into();
            for &id in &tag.tile_ids {
                entries.entry(value_of_tile(id)).or_default().names.push(name.clone());
            }
        }
        Palette::of(entries)
    }
}

/// Tiles count from 0, but a cell of 0 is empty.
fn value_of_tile(id: u32) -> u32 {
    id.saturating_add(1)
}

#[derive(Deserialize)]
struct EntityDef {
    identifier: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Level {
    identifier: String,
    px_wid: u32,
    px_hei: u32,
    external_rel_path: Option<String>,
    layer_instances: Option<Vec<Layer>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Layer {
    #[serde(rename = "__identifier")]
    identifier: String,
    #[serde(rename = "__type")]
    sort: String,
    #[serde(rename = "__cWid")]
    width: u32,
    #[serde(rename = "__cHei")]
    height: u32,
    #[serde(rename = "__gridSize")]
    grid: NonZeroU32,
    #[serde(rename = "__pxTotalOffsetX", default)]
    offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY", default)]
    offset_y: f64,
    #[serde(rename = "__tilesetDefUid")]
    tileset: Option<i64>,
    layer_def_uid: Option<i64>,
    int_grid_csv: Option<Vec<u32>>,
    #[serde(default)]
    grid_tiles: Vec<TileInstance>,
    #[serde(default)]
    auto_layer_tiles: Vec<TileInstance>,
    #[serde(default)]
    entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
struct TileInstance {
    px: [f64; 2],
    #[serde(default)]
    t: u32,
}

type Palettes = BTreeMap<i64, Rc<Palette>>;

impl Layer {
    fn convert(self, values: &Palettes, tiles: &Palettes) -> Result<drawing::Layer> {
        let cell = f64::from(self.grid.get());
        let cells = |data, palette: Option<&Rc<Palette>>, logical| -> Result<Content> {
            let blocks =
                vec![Block { bounds: Bounds::new((0, 0), self.width, self.height)?, data }];
            Ok(Content::Cells(Cells {
                blocks,
                palette: palette.cloned().unwrap_or_default(),
                logical,
            }))
        };
        let content = match self.sort.as_str() {
            "Entities" => Content::Objects(Ok(self
                .entity_instances
                .into_iter()
                .map(Entity::convert)
                .collect())),
            "IntGrid" => {
                let old = || bad("it has no `intGridCsv`; save the project with LDtk 1.0 or later");
                let data = Data::Values(self.int_grid_csv.ok_or_else(old)?);
                cells(data, self.layer_def_uid.and_then(|uid| values.get(&uid)), true)?
            }
            "Tiles" | "AutoLayer" => {
                // A rule can move a tile by a few pixels, and it still belongs to its cell.
                let place =
                    |it: &TileInstance| Tile::from(it.px.map(|px| (px / cell).round() as i32));
                let drawn = self.grid_tiles.iter().chain(&self.auto_layer_tiles);
                let drawn = drawn.map(|it| (place(it), value_of_tile(it.t))).collect();
                cells(Data::Sparse(drawn), self.tileset.and_then(|uid| tiles.get(&uid)), false)?
            }
            other => return Err(bad(format!("its type {} is unknown", quote(other)))),
        };
        let path = vec![self.identifier.into()];
        let offset = [self.offset_x, self.offset_y];
        Ok(drawing::Layer { path, tags: Vec::new(), offset, cell, content })
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entity {
    #[serde(rename = "__identifier")]
    identifier: String,
    #[serde(rename = "__pivot", default)]
    pivot: [f64; 2],
    #[serde(default)]
    iid: String,
    /// Where its pivot lies.
    px: [f64; 2],
    width: f64,
    height: f64,
    #[serde(default)]
    field_instances: Vec<Field>,
}

#[derive(Deserialize)]
struct Field {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__value", default)]
    value: Value,
}

impl Entity {
    fn convert(self) -> Object {
        let properties: Rc<[_]> =
            self.field_instances.into_iter().map(|it| property(it.name, &it.value)).collect();
        let size = [self.width, self.height];
        let corner = [0, 1].map(|i| -self.pivot[i] * size[i]);
        Object {
            id: self.iid,
            name: find(&properties, "name").map_or("", |it| &it.value).into(),
            class: self.identifier.into(),
            outline: Outline {
                frame: Frame::at(self.px),
                shape: Shape::Rectangle { corner, size },
            },
            shapes: None,
            is_label: false,
            properties: vec![properties],
        }
    }
}

fn property(name: String, value: &Value) -> Property {
    if let Value::Array(items) = value {
        return Property::list(name, items.iter().map(|it| property(String::new(), it)).collect());
    }
    match value.get("entityIid") {
        Some(target) => Property { name, value: plain(target), form: Form::Reference },
        None => Property { name, value: plain(value), form: Form::Plain },
    }
}
