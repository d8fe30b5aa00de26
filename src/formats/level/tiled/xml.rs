//! Tiled's XML: maps (`.tmx`), tile sets (`.tsx`) and templates (`.tx`).

use super::file::{Chunk, Ids, Layer, Map, Object, Points, Properties, Template, TileDef, Tileset};
use super::file::{Grid, Xy, property};
use crate::base::error::ensure;
use crate::formats::bad;
use crate::formats::level::property::Property;
use crate::formats::text::quote;
use crate::{Error, Result};
use roxmltree::{Document, Node, ParsingOptions};
use serde::de::IgnoredAny;
use std::fmt::Write;
use std::str::FromStr;

/// How deep groups may lie in groups, and properties in properties. The JSON parser stops at about the same depth.
const DEPTH: usize = 60;

/// Reads a file whose root is the element `root`.
pub(super) fn parse<T>(text: &str, root: &str, read: fn(Node) -> Result<T>) -> Result<T> {
    // Old files name a DTD, which is harmless. Entities can expand without bound.
    ensure!(!text.contains("<!ENTITY"), Format, "XML entities are no part of Tiled's format");
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::UnexpectedEndOfStream | roxmltree::Error::UnclosedRootNode => {
            bad(format!("line {}: the XML is truncated", text.trim_end().lines().count()))
        }
        _ => bad(format!("line {}: bad XML: {error}", error.pos().row)),
    })?;
    let found = document.root_element().tag_name().name();
    ensure!(found == root, Format, "this XML holds a {}, not a Tiled {root}", quote(found));
    read(document.root_element())
}

pub(super) fn map(node: Node) -> Result<Map> {
    Ok(Map {
        orientation: node.attribute("orientation").map(str::to_owned),
        width: required(node, "width")?,
        height: required(node, "height")?,
        tilewidth: required(node, "tilewidth")?,
        tileheight: required(node, "tileheight")?,
        infinite: matches!(node.attribute("infinite"), Some("1" | "true")),
        skewx: or_zero(node, "skewx")?,
        skewy: or_zero(node, "skewy")?,
        tilesets: children(node, "tileset").map(tileset).collect::<Result<_>>()?,
        layers: layers(node, 0)?,
    })
}

pub(super) fn tileset(node: Node) -> Result<Tileset> {
    let grid = |node| {
        let (width, height) = (or_zero(node, "width")?, or_zero(node, "height")?);
        Ok::<_, Error>(Grid { orientation: text(node, "orientation"), width, height })
    };
    let offset = |node| Ok::<_, Error>(Xy { x: or_zero(node, "x")?, y: or_zero(node, "y")? });
    Ok(Tileset {
        firstgid: or_zero(node, "firstgid")?,
        source: node.attribute("source").map(str::to_owned),
        tilewidth: or_zero(node, "tilewidth")?,
        tileheight: or_zero(node, "tileheight")?,
        objectalignment: text(node, "objectalignment"),
        tileoffset: child(node, "tileoffset").map(offset).transpose()?.unwrap_or_default(),
        tilerendersize: text(node, "tilerendersize"),
        fillmode: text(node, "fillmode"),
        grid: child(node, "grid").map(grid).transpose()?.unwrap_or_default(),
        tiles: children(node, "tile").map(tile).collect::<Result<_>>()?,
        ..Tileset::default()
    })
}

fn tile(node: Node) -> Result<TileDef> {
    let of_image = |name| child(node, "image").map_or(Ok(None), |image| number(image, name));
    Ok(TileDef {
        id: required(node, "id")?,
        sort: text(node, "type"),
        class: text(node, "class"),
        properties: properties(node)?,
        imagewidth: of_image("width")?,
        imageheight: of_image("height")?,
        width: number(node, "width")?,
        height: number(node, "height")?,
        objectgroup: child(node, "objectgroup").map(object_layer).transpose()?,
    })
}

pub(super) fn template(node: Node) -> Result<Template> {
    Ok(Template {
        tileset: child(node, "tileset").map(tileset).transpose()?,
        object: object(child(node, "object").ok_or_else(|| at(node, "it has no <object>"))?)?,
    })
}

fn layers(parent: Node, depth: usize) -> Result<Vec<Layer>> {
    let mut found = Vec::new();
    for node in parent.children() {
        let mut layer = match node.tag_name().name() {
            "layer" => tile_layer(node)?,
            "objectgroup" => object_layer(node)?,
            "group" if depth == DEPTH => {
                return Err(at(node, format!("groups lie more than {DEPTH} deep")));
            }
            "group" => {
                Layer { sort: "group".into(), layers: layers(node, depth + 1)?, ..Layer::default() }
            }
            _ => continue,
        };
        layer.name = text(node, "name");
        layer.class = text(node, "class");
        layer.properties = properties(node)?;
        layer.offsetx = or_zero(node, "offsetx")?;
        layer.offsety = or_zero(node, "offsety")?;
        found.push(layer);
    }
    Ok(found)
}

fn object_layer(node: Node) -> Result<Layer> {
    let objects = children(node, "object").map(object).collect::<Result<_>>()?;
    Ok(Layer { sort: "objectgroup".into(), objects, ..Layer::default() })
}

fn tile_layer(node: Node) -> Result<Layer> {
    let data = child(node, "data").ok_or_else(|| at(node, "it has no <data>"))?;
    let chunk = |node| {
        let (x, y) = (required(node, "x")?, required(node, "y")?);
        let (width, height) = (required(node, "width")?, required(node, "height")?);
        Ok(Chunk { x, y, width, height, data: ids(node)? })
    };
    Ok(Layer {
        sort: "tilelayer".into(),
        x: or_zero(node, "x")?,
        y: or_zero(node, "y")?,
        width: number(node, "width")?,
        height: number(node, "height")?,
        encoding: text(data, "encoding"),
        compression: text(data, "compression"),
        data: Some(ids(data)?),
        chunks: children(data, "chunk").map(chunk).collect::<Result<_>>()?,
        ..Layer::default()
    })
}

/// The text of `<data>` or `<chunk>`. One `<tile>` for each id becomes CSV.
fn ids(node: Node) -> Result<Ids> {
    let mut ids = String::new();
    for part in node.children() {
        if part.has_tag_name("tile") {
            let _ = write!(ids, "{},", or_zero::<u32>(part, "gid")?);
        } else if part.is_text() {
            ids += part.text().filter(|text| !text.trim().is_empty()).unwrap_or_default();
        }
    }
    Ok(Ids(ids))
}

fn object(node: Node) -> Result<Object> {
    Ok(Object {
        id: or_zero(node, "id")?,
        name: node.attribute("name").map(Into::into),
        sort: node.attribute("type").map(Into::into),
        class: node.attribute("class").map(Into::into),
        template: node.attribute("template").map(Into::into),
        gid: number(node, "gid")?,
        x: or_zero(node, "x")?,
        y: or_zero(node, "y")?,
        width: number(node, "width")?,
        height: number(node, "height")?,
        rotation: number(node, "rotation")?,
        ellipse: child(node, "ellipse").is_some(),
        capsule: child(node, "capsule").is_some(),
        text: child(node, "text").map(|_| IgnoredAny),
        polygon: child(node, "polygon").map(points).transpose()?,
        polyline: child(node, "polyline").map(points).transpose()?,
        properties: properties(node)?,
    })
}

fn points(node: Node) -> Result<Points> {
    let point = |pair: &str| {
        let numbers = pair.split_once(',').and_then(|(x, y)| Some([finite(x)?, finite(y)?]));
        numbers.ok_or_else(|| at(node, format!("{} is not a point", quote(pair))))
    };
    text(node, "points").split_whitespace().map(point).collect::<Result<_>>().map(Points)
}

fn properties(node: Node) -> Result<Properties> {
    Ok(Properties(members(node, 0)?.into()))
}

fn members(node: Node, depth: usize) -> Result<Vec<Property>> {
    let all = children(node, "properties").flat_map(|list| children(list, "property"));
    all.map(|member| value(member, depth)).collect()
}

/// A property, or an item of a list.
fn value(node: Node, depth: usize) -> Result<Property> {
    let (name, sort) = (text(node, "name"), text(node, "type"));
    Ok(match sort.as_str() {
        _ if depth == DEPTH => return Err(at(node, format!("it lies more than {DEPTH} deep"))),
        "class" => Property::class(name, text(node, "propertytype"), members(node, depth + 1)?),
        "list" => {
            let items = children(node, "item").map(|item| value(item, depth + 1));
            Property::list(name, items.collect::<Result<_>>()?)
        }
        _ => {
            let value = node.attribute("value").or(node.text().map(str::trim));
            property(name, &sort, value.unwrap_or_default().into())
        }
    })
}

fn children<'a, 'x>(node: Node<'a, 'x>, tag: &'static str) -> impl Iterator<Item = Node<'a, 'x>> {
    node.children().filter(move |child| child.has_tag_name(tag))
}

fn child<'a, 'x>(node: Node<'a, 'x>, tag: &'static str) -> Option<Node<'a, 'x>> {
    children(node, tag).next()
}

fn text(node: Node, name: &str) -> String {
    node.attribute(name).unwrap_or_default().to_owned()
}

fn finite<T: FromStr>(text: &str) -> Option<T> {
    text.trim().parse().ok().filter(|_| text.trim().parse().is_ok_and(f64::is_finite))
}

fn number<T: FromStr>(node: Node, name: &str) -> Result<Option<T>> {
    let wrong = |text| at(node, format!("{name}={} is not a number that fits there", quote(text)));
    node.attribute(name).map(|text| finite(text).ok_or_else(|| wrong(text))).transpose()
}

fn or_zero<T: FromStr + Default>(node: Node, name: &str) -> Result<T> {
    number(node, name).map(Option::unwrap_or_default)
}

fn required<T: FromStr>(node: Node, name: &str) -> Result<T> {
    number(node, name)?.ok_or_else(|| at(node, format!("it has no `{name}`")))
}

fn at(node: Node, cause: impl std::fmt::Display) -> Error {
    let line = node.document().text_pos_at(node.range().start).row;
    bad(format!("line {line}: <{}>: {cause}", node.tag_name().name()))
}
