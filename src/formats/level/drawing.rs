//! A level as any editor holds it: layers of cells and of objects, with no meaning yet.
//!
//! Lengths are in the drawing's own unit, which is a tile for Tiled and a pixel for LDtk.

use super::cells::{Block, Flips};
use super::property::{Classes, Property, find};
use super::shape::{Frame, Outline};
use crate::formats::text::quote;
use crate::{Error, Result};
use std::collections::BTreeMap;
use std::rc::Rc;

pub(super) struct Drawing {
    /// Its width and height. An infinite map has none.
    pub size: Option<[f64; 2]>,
    /// From the bottom to the top.
    pub layers: Vec<Layer>,
    /// Types of object that the project defines, whether or not this level has any.
    pub types: Vec<Rc<str>>,
    /// The defaults of the project's classes. An error stops only what depends on them.
    pub classes: Result<Rc<Classes>>,
}

impl Drawing {
    /// All that could be read.
    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.layers.iter().flat_map(|layer| layer.objects().unwrap_or_default())
    }
}

pub(super) struct Layer {
    /// The names of its groups, and its own.
    pub path: Vec<Rc<str>>,
    /// Its class, and its properties that are true.
    pub tags: Vec<String>,
    /// How far the editor moves it when drawing.
    pub offset: [f64; 2],
    /// The side of a cell of its grid.
    pub cell: f64,
    pub content: Content,
}

pub(super) enum Content {
    Cells(Cells),
    /// An error stands for objects that need a file which cannot be read. It matters only to
    /// those who ask for them.
    Objects(Result<Vec<Object>>),
}

pub(super) struct Cells {
    pub blocks: Vec<Block>,
    pub palette: Rc<Palette>,
    /// Whether the values were chosen for what they mean, as in an IntGrid, and not for looks.
    pub logical: bool,
}

impl Layer {
    pub fn name(&self) -> String {
        self.path.join("/")
    }

    pub fn cells(&self) -> Option<&Cells> {
        match &self.content {
            Content::Cells(cells) => Some(cells),
            Content::Objects(_) => None,
        }
    }

    pub fn is_logical(&self) -> bool {
        self.cells().is_some_and(|cells| cells.logical)
    }

    pub fn objects(&self) -> Result<&[Object]> {
        match &self.content {
            Content::Cells(_) => Ok(&[]),
            Content::Objects(Ok(objects)) => Ok(objects),
            Content::Objects(Err(error)) => Err(self.blame(error.clone())),
        }
    }

    /// The same error, placed in this layer.
    pub fn blame(&self, error: Error) -> Error {
        error.within(format_args!("layer {}", quote(&self.name())))
    }
}

/// What the values of cells stand for.
#[derive(Default)]
pub(super) struct Palette {
    /// In rising order.
    pub sets: Vec<Set>,
}

#[derive(Default)]
pub(super) struct Set {
    /// The value of its entry 0.
    pub first: u32,
    pub entries: Rc<Entries>,
    pub art: Option<Rc<dyn Art>>,
    /// Why it is empty, if it could not be read.
    pub fault: Option<Error>,
}

/// How the tiles of a set lie on the map, measured from the cell that holds them.
pub(super) trait Art {
    /// Whether any of them is larger than a cell.
    fn has_large(&self) -> bool;
    /// The ground under a tile, if it is larger than a cell.
    fn ground(&self, id: u32, flips: Flips) -> Option<Outline>;
    /// Leads from a tile's picture, where its collision shapes are drawn, to the map.
    fn frame(&self, id: u32, flips: Flips) -> Frame;
}

pub(super) type Entries = BTreeMap<u32, Entry>;

/// What the designer said about one value.
#[derive(Default)]
pub(super) struct Entry {
    /// Its class, identifier or tags.
    pub names: Vec<Rc<str>>,
    pub properties: Rc<[Property]>,
    /// Those of its class.
    pub defaults: Rc<[Property]>,
    /// Its collision shapes.
    pub shapes: Rc<[Outline]>,
}

impl Entry {
    pub fn property(&self, name: &str) -> Option<&Property> {
        find(&self.properties, name).or_else(|| find(&self.defaults, name))
    }

    /// Its properties that are true.
    pub fn flags(&self) -> impl Iterator<Item = &str> {
        let defaults = self.defaults.iter().filter(|it| it.is_true());
        let defaults = defaults.filter(|it| find(&self.properties, &it.name).is_none());
        self.properties.iter().filter(|it| it.is_true()).chain(defaults).map(|it| it.name.as_str())
    }

    /// The words that pick it.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(|name| &**name).chain(self.flags())
    }
}

impl Palette {
    pub fn of(entries: Entries) -> Rc<Self> {
        Rc::new(Self { sets: vec![Set { entries: Rc::new(entries), ..Set::default() }] })
    }

    pub fn set(&self, value: u32) -> Option<&Set> {
        self.sets[..self.sets.partition_point(|set| set.first <= value)].last()
    }

    pub fn get(&self, value: u32) -> Option<&Entry> {
        self.set(value).and_then(|set| set.entries.get(&(value - set.first)))
    }

    pub fn faults(&self) -> impl Iterator<Item = &Error> {
        self.sets.iter().filter_map(|set| set.fault.as_ref())
    }

    pub fn has_large(&self) -> bool {
        self.sets.iter().filter_map(|set| set.art.as_ref()).any(|art| art.has_large())
    }

    /// The entries that some value reaches, each with that value.
    pub fn entries(&self) -> impl Iterator<Item = (u32, &Entry)> {
        self.sets.iter().enumerate().flat_map(|(index, Set { first, entries, .. })| {
            let end = self.sets.get(index + 1).map_or(u32::MAX, |next| next.first);
            entries.range(..end - first).map(move |(id, entry)| (first + id, entry))
        })
    }
}

/// A Tiled object or an LDtk entity.
pub(super) struct Object {
    /// What other objects call it.
    pub id: String,
    pub name: Rc<str>,
    pub class: Rc<str>,
    pub outline: Outline,
    /// The collision shapes of the tile that it shows, and what leads from them to the drawing.
    pub shapes: Option<(Rc<[Outline]>, Frame)>,
    /// Whether it is only text, which stops nobody.
    pub is_label: bool,
    /// Its own properties first, then those that it inherits.
    pub properties: Vec<Rc<[Property]>>,
}

impl Object {
    pub fn property(&self, name: &str) -> Option<&Property> {
        self.properties.iter().find_map(|list| find(list, name))
    }

    /// The property of this name, unless it is empty.
    pub fn stated(&self, name: &str) -> Option<&Property> {
        self.property(name).filter(|property| !property.value.is_empty())
    }

    /// Words by which a designer can find it.
    pub fn describe(&self) -> String {
        match &*self.name {
            "" => format!("object {}", quote(&self.id)),
            name => format!("object {}", quote(name)),
        }
    }
}

/// Names for a message, without repeats and cut short if there are very many.
pub(super) fn list<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> String {
    const SHOWN: usize = 100;
    let mut shown = Vec::new();
    for name in names.into_iter().map(|name| quote(name.as_ref())) {
        if shown.len() == SHOWN {
            return shown.join(", ") + " and more";
        }
        if !shown.contains(&name) {
            shown.push(name);
        }
    }
    if shown.is_empty() { "none".into() } else { shown.join(", ") }
}
