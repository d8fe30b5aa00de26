//! What Tiled's files hold, named as in its JSON. The XML reader fills the same structures.

use crate::formats::level::property::{Form, Property, plain};
use crate::formats::level::shape::Point;
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Deserialize)]
pub(super) struct Map {
    pub orientation: Option<String>,
    pub width: u32,
    pub height: u32,
    pub tilewidth: u32,
    pub tileheight: u32,
    #[serde(default)]
    pub infinite: bool,
    #[serde(default)]
    pub skewx: f64,
    #[serde(default)]
    pub skewy: f64,
    #[serde(default)]
    pub tilesets: Vec<Tileset>,
    pub layers: Vec<Layer>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    pub firstgid: u32,
    pub source: Option<String>,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub objectalignment: String,
    pub tileoffset: Xy,
    pub tilerendersize: String,
    pub fillmode: String,
    pub grid: Grid,
    #[serde(deserialize_with = "tiles")]
    pub tiles: Vec<TileDef>,
    /// Where tiles' properties stood before Tiled 1.2.
    pub tileproperties: BTreeMap<u32, Properties>,
}

/// What a set's collision shapes are drawn on.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Grid {
    pub orientation: String,
    pub width: f64,
    pub height: f64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct TileDef {
    pub id: u32,
    #[serde(rename = "type")]
    pub sort: String,
    /// Tiled 1.9 alone says `class` for `type`.
    pub class: String,
    pub properties: Properties,
    /// In a collection of images: the size of its own, and of the part that it shows.
    pub imagewidth: Option<f64>,
    pub imageheight: Option<f64>,
    pub width: Option<f64>,
    pub height: Option<f64>,
    /// Its collision shapes.
    pub objectgroup: Option<Layer>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    #[serde(rename = "type")]
    pub sort: String,
    pub name: String,
    pub class: String,
    pub properties: Properties,
    pub offsetx: f64,
    pub offsety: f64,
    pub x: i32,
    pub y: i32,
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub encoding: String,
    pub compression: String,
    pub data: Option<Ids>,
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
}

#[derive(Deserialize)]
pub(super) struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: Ids,
}

/// An object or its template. What an object leaves out comes from its template.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub id: u32,
    pub name: Option<Rc<str>>,
    #[serde(rename = "type")]
    pub sort: Option<Rc<str>>,
    pub class: Option<Rc<str>>,
    pub template: Option<String>,
    pub gid: Option<u32>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub ellipse: bool,
    pub capsule: bool,
    pub text: Option<IgnoredAny>,
    pub polygon: Option<Points>,
    pub polyline: Option<Points>,
    pub properties: Properties,
}

#[derive(Deserialize)]
pub(super) struct Template {
    pub tileset: Option<Tileset>,
    pub object: Object,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub(super) struct Xy {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Deserialize)]
#[serde(from = "Vec<Xy>")]
pub(super) struct Points(pub Rc<[Point]>);

impl From<Vec<Xy>> for Points {
    fn from(points: Vec<Xy>) -> Self {
        Self(points.iter().map(|point| [point.x, point.y]).collect())
    }
}

/// Tiles' ids, still as text: a list in JSON is CSV between brackets.
pub(super) struct Ids(pub String);

impl<'de> Deserialize<'de> for Ids {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let raw = <&RawValue>::deserialize(json)?.get();
        match raw.strip_prefix('[').and_then(|list| list.strip_suffix(']')) {
            Some(list) => Ok(Self(list.into())),
            None => serde_json::from_str(raw)
                .map(Self)
                .map_err(|_| serde::de::Error::custom("`data` must be a list or a string")),
        }
    }
}

#[derive(Clone, Default, Deserialize)]
#[serde(from = "Value")]
pub(super) struct Properties(pub Rc<[Property]>);

/// A property of one of Tiled's types that hold a single value.
pub(super) fn property(name: String, sort: &str, value: String) -> Property {
    match sort {
        "object" if value == "0" => Property { name, value: String::new(), form: Form::Reference },
        "object" => Property { name, value, form: Form::Reference },
        _ => Property { name, value, form: Form::Plain },
    }
}

/// A property, a class's member or a list's item, which says what type its value has.
fn typed(json: &Value) -> Property {
    // Maps spell it one way, and projects the other.
    let class = plain(json.get("propertytype").unwrap_or(&json["propertyType"]));
    of_json(plain(&json["name"]), &plain(&json["type"]), class, &json["value"])
}

fn of_json(name: String, sort: &str, class: String, value: &Value) -> Property {
    let item = |it: &Value| if it.get("value").is_some() { typed(it) } else { bare("", it) };
    match value {
        Value::Array(items) => Property::list(name, items.iter().map(item).collect()),
        Value::Object(members) => {
            Property::class(name, class, members.iter().map(|(name, it)| bare(name, it)).collect())
        }
        Value::Null if sort == "class" => Property::class(name, class, Vec::new()),
        _ => property(name, sort, plain(value)),
    }
}

fn bare(name: &str, value: &Value) -> Property {
    of_json(name.into(), "", String::new(), value)
}

impl From<Value> for Properties {
    fn from(json: Value) -> Self {
        Self(match json {
            Value::Array(list) => list.iter().map(typed).collect(),
            // Before Tiled 1.2.
            Value::Object(map) => map.iter().map(|(name, it)| bare(name, it)).collect(),
            _ => Rc::default(),
        })
    }
}

/// A list of tiles or, before Tiled 1.2, a map from their ids.
fn tiles<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<TileDef>, D::Error> {
    let tiles = match Value::deserialize(json)? {
        map @ Value::Object(_) => serde_json::from_value::<BTreeMap<u32, TileDef>>(map)
            .map(|map| map.into_iter().map(|(id, tile)| TileDef { id, ..tile }).collect()),
        list => serde_json::from_value(list),
    };
    tiles.map_err(serde::de::Error::custom)
}
