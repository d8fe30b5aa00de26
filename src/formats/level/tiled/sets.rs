//! Tile sets and templates. Each file is read once.
//!
//! A file that cannot be read is kept as its error: it stops only a reading that depends on what
//! the file would have said.

use super::tiles::TileSet;
use super::view::View;
use super::{file, parse, xml};
use crate::formats::bad;
use crate::formats::level::cells::TILE_ID;
use crate::formats::level::drawing::{Palette, Set};
use crate::formats::level::files::{Files, resolve};
use crate::formats::level::property::Classes;
use crate::formats::text::quote;
use crate::{Error, Result};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The tile sets of a map or a template, each with its first id, in rising order.
pub(super) struct Sets(Vec<(u32, Result<Rc<TileSet>>)>);

impl Sets {
    pub fn palette(&self) -> Palette {
        let set = |&(first, ref set): &(u32, Result<Rc<TileSet>>)| match set {
            Ok(set) => {
                Set { first, entries: set.entries.clone(), art: Some(set.clone()), fault: None }
            }
            Err(error) => Set { first, fault: Some(error.clone()), ..Set::default() },
        };
        Palette { sets: self.0.iter().map(set).collect() }
    }

    /// The set that holds a tile, and the tile's id there.
    pub fn find(&self, gid: u32) -> Result<(&TileSet, u32)> {
        let gid = gid & TILE_ID;
        let below = &self.0[..self.0.partition_point(|set| set.0 <= gid)];
        let (first, set) =
            below.last().ok_or_else(|| bad(format!("no tile set holds tile {gid}")))?;
        Ok((set.as_ref().map_err(Error::clone)?, gid - first))
    }
}

pub(super) struct Template {
    pub object: file::Object,
    pub sets: Sets,
}

pub(super) struct Library<'a, 'b> {
    pub view: View,
    pub classes: Rc<Classes>,
    files: &'a mut Files<'b>,
    sets: BTreeMap<String, Result<Rc<TileSet>>>,
    templates: BTreeMap<String, Result<Rc<Template>>>,
}

impl<'a, 'b> Library<'a, 'b> {
    pub fn new(files: &'a mut Files<'b>, view: View, classes: Rc<Classes>) -> Self {
        Self { view, classes, files, sets: BTreeMap::new(), templates: BTreeMap::new() }
    }

    /// The sets that the file `holder` embeds or refers to.
    pub fn sets(&mut self, sets: impl IntoIterator<Item = file::Tileset>, holder: &str) -> Sets {
        let read = |set: file::Tileset| match &set.source {
            Some(source) => (set.firstgid, self.set(resolve(holder, source))),
            None => (set.firstgid, Ok(Rc::new(TileSet::new(set, self.view, &self.classes)))),
        };
        let mut sets: Vec<_> = sets.into_iter().map(read).collect();
        sets.sort_by_key(|set| set.0);
        Sets(sets)
    }

    fn set(&mut self, path: String) -> Result<Rc<TileSet>> {
        let read = |path: &String| {
            let set = self.files.text(path).and_then(|text| parse(&text, "tileset", xml::tileset));
            let set = set.map_err(|error| unread("tile set", path, &error))?;
            Ok(Rc::new(TileSet::new(set, self.view, &self.classes)))
        };
        self.sets.entry(path).or_insert_with_key(read).clone()
    }

    pub fn template(&mut self, name: &str) -> Result<Rc<Template>> {
        let path = resolve("", name);
        if let Some(known) = self.templates.get(&path) {
            return known.clone();
        }
        let read = self.files.text(&path).and_then(|text| parse(&text, "template", xml::template));
        let read = read.map_err(|error| unread("template", &path, &error)).map(|template| {
            Rc::new(Template { object: template.object, sets: self.sets(template.tileset, &path) })
        });
        self.templates.entry(path).or_insert(read).clone()
    }
}

pub(super) fn unread(what: &str, path: &str, cause: &Error) -> Error {
    bad(format!("the {what} {} cannot be read: {cause}", quote(path)))
}
