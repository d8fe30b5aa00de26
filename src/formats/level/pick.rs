//! From the names in the options to layers, and to values on them.

use super::budget::Budget;
use super::drawing::{Content, Drawing, Layer, Palette, list};
use super::options::misfit;
use super::words::alike;
use crate::Result;
use crate::formats::text::quote;
use std::collections::BTreeSet;
use std::rc::Rc;

/// The value that stands for the collision shapes inside tiles.
pub(super) const SHAPES: &str = "shapes";

/// All of one layer, or some of its values.
#[derive(Clone)]
pub(super) struct Pick {
    pub layer: usize,
    /// Cells' values, or objects' places in their layer.
    pub values: Option<Rc<BTreeSet<u32>>>,
    /// Whether it means only their collision shapes.
    pub shapes: bool,
}

impl Pick {
    pub fn whole(layer: usize) -> Self {
        Self { layer, values: None, shapes: false }
    }

    pub fn of(layer: usize, values: impl Into<Rc<BTreeSet<u32>>>) -> Self {
        Self { values: Some(values.into()), ..Self::whole(layer) }
    }

    pub fn holds(&self, value: u32) -> bool {
        self.values.as_ref().is_none_or(|values| values.contains(&value))
    }
}

impl Drawing {
    /// What `LAYER`, `LAYER:VALUE` or `VALUE` stands for. It is never nothing.
    pub fn pick(&self, what: &str) -> Result<Vec<Pick>> {
        let layers = self.layers_named(what)?;
        if !layers.is_empty() {
            return Ok(layers.into_iter().map(Pick::whole).collect());
        }
        if let Some((name, value)) = what.rsplit_once(':') {
            let layers = self.layers_named(name)?;
            if !layers.is_empty() {
                return self.values_named(&layers, value)?.ok_or_else(|| {
                    let values = list(layers.iter().flat_map(|&it| self.layers[it].values()));
                    misfit(format!("{} has no such value; its values are {values}", quote(name)))
                });
            }
        }
        // An IntGrid's number must not also pick the tile that has it in some tile set.
        let logical = |it: &usize| self.layers[*it].is_logical();
        let mut layers: Vec<_> = (0..self.layers.len()).collect();
        if what.parse::<u32>().is_ok() && layers.iter().any(logical) {
            layers.retain(logical);
        }
        self.values_named(&layers, what)?
            .ok_or_else(|| misfit(format!("there is no such layer or value. {}", self.contents())))
    }

    /// The layers of this name, or in a group of this name.
    pub fn layers_named(&self, name: &str) -> Result<Vec<usize>> {
        // The closest reading wins: the exact name before a like one, a whole path before its end.
        let readings = [str::eq as fn(&str, &str) -> bool, alike];
        for (same, whole) in readings.into_iter().flat_map(|same| [(same, true), (same, false)]) {
            let depth =
                |(index, layer): (usize, &Layer)| Some((index, layer.depth_of(name, same, whole)?));
            let found: Vec<_> = self.layers.iter().enumerate().filter_map(depth).collect();
            let path = |&(index, depth): &(usize, usize)| &self.layers[index].path[..depth];
            let Some(first) = found.first() else { continue };
            if found.iter().any(|other| path(other) != path(first)) {
                let paths = list(found.iter().map(|it| path(it).join("/")));
                return Err(misfit(format!("several layers have this name; give one of {paths}")));
            }
            // A group's objects are doors, lights and the like, unless it holds nothing else.
            let has_cells = |index: usize| self.layers[index].cells().is_some();
            let is_mixed = found.iter().any(|it| has_cells(it.0));
            let counts = |&(index, depth): &(usize, usize)| {
                !is_mixed || has_cells(index) || depth == self.layers[index].path.len()
            };
            return Ok(found.into_iter().filter(counts).map(|(index, _)| index).collect());
        }
        Ok(Vec::new())
    }

    /// The cells or objects on `layers` that are called `name`, unless the file knows no such.
    fn values_named(&self, layers: &[usize], name: &str) -> Result<Option<Vec<Pick>>> {
        let mut picks = Vec::new();
        let mut budget = Budget::default();
        let mut last: Option<(&Rc<Palette>, Rc<BTreeSet<u32>>)> = None;
        for &index in layers {
            let layer = &self.layers[index];
            let values = match &layer.content {
                Content::Cells(cells) => {
                    if name.parse::<u32>().is_err() {
                        budget
                            .require_sets(layer)
                            .map_err(|it| misfit(format!("{it}. {}", self.contents())))?;
                    }
                    let known = last.take().filter(|it| Rc::ptr_eq(it.0, &cells.palette));
                    let values = known.map_or_else(
                        || Rc::new(cells.palette.values_named(name, cells.logical)),
                        |known| known.1,
                    );
                    last = Some((&cells.palette, values.clone()));
                    values
                }
                Content::Objects(_) if name.parse::<u32>().is_ok() => continue,
                Content::Objects(_) => Rc::new(layer.objects_of_type(name)?),
            };
            let defined = layer.cells().is_none() && self.defines(name);
            if defined || !values.is_empty() {
                picks.push(Pick::of(index, values));
            }
        }
        if picks.is_empty() && alike(name, SHAPES) {
            picks = self.shapes(layers.iter().copied(), &mut budget)?;
        }
        Ok((!picks.is_empty()).then_some(picks))
    }

    /// The collision shapes on those of `layers` that have any.
    pub fn shapes(
        &self,
        layers: impl Iterator<Item = usize>,
        budget: &mut Budget,
    ) -> Result<Vec<Pick>> {
        let mut picks = Vec::new();
        for index in layers {
            let layer = &self.layers[index];
            let mut any = layer.objects()?.iter().any(|object| object.shapes.is_some());
            if let Some(cells) = layer.cells()
                && cells.palette.entries().any(|(_, entry)| !entry.shapes.is_empty())
            {
                let has_shapes = |it| cells.palette.get(it).is_some_and(|it| !it.shapes.is_empty());
                any = budget.values(layer)?.into_iter().any(has_shapes);
            }
            picks.extend(any.then_some(Pick { shapes: true, ..Pick::whole(index) }));
        }
        Ok(picks)
    }

    /// Whether the project has a type of object of this name.
    pub fn defines(&self, class: &str) -> bool {
        self.types.iter().any(|it| alike(it, class))
    }

    /// A sentence that lists the layers.
    pub fn contents(&self) -> String {
        let names = |cells: bool| {
            list(self.layers.iter().filter(|it| it.cells().is_some() == cells).map(Layer::name))
        };
        if self.layers.iter().all(|layer| layer.cells().is_some()) {
            return format!("The layers are {}", names(true));
        }
        format!("The tile layers are {}, and the object layers {}", names(true), names(false))
    }
}

impl Palette {
    fn values_named(&self, name: &str, logical: bool) -> BTreeSet<u32> {
        match name.parse() {
            Ok(0) => BTreeSet::new(),
            // Only an IntGrid lists all of its values, and only in its project's file.
            Ok(value) if logical && self.entries().next().is_some() => {
                self.get(value).map(|_| value).into_iter().collect()
            }
            Ok(value) => BTreeSet::from([value]),
            Err(_) => {
                let named = self.entries().filter(|it| it.1.words().any(|word| alike(word, name)));
                named.map(|(value, _)| value).collect()
            }
        }
    }

    /// The name of a value, or else its number.
    pub fn label(&self, value: u32) -> String {
        let name = self.get(value).and_then(|entry| entry.names.first());
        name.map_or_else(|| value.to_string(), ToString::to_string)
    }
}

impl Layer {
    /// How long the start of its path is that ends in `name`, or that is `name` if `whole`.
    fn depth_of(&self, name: &str, same: fn(&str, &str) -> bool, whole: bool) -> Option<usize> {
        // A layer's own name may hold a slash, so the parts of `name` cannot simply be counted.
        let most = name.matches('/').count() + 1;
        let ends_at = |end: &usize| {
            let mut starts = end.saturating_sub(most)..if whole { 1 } else { *end };
            starts.any(|start| same(&self.path[start..*end].join("/"), name))
        };
        (1..=self.path.len()).find(ends_at)
    }

    /// The places of the objects of this type.
    pub fn objects_of_type(&self, class: &str) -> Result<BTreeSet<u32>> {
        let typed = (0..).zip(self.objects()?).filter(|(_, object)| !object.class.is_empty());
        Ok(typed.filter(|(_, object)| alike(&object.class, class)).map(|it| it.0).collect())
    }

    /// The words that pick something on it.
    pub fn values(&self) -> Vec<String> {
        let Some(cells) = self.cells() else {
            let objects = self.objects().unwrap_or_default().iter();
            return objects
                .filter(|it| !it.class.is_empty())
                .map(|it| it.class.to_string())
                .collect();
        };
        let entries = cells.palette.entries();
        if cells.logical {
            return entries.map(|(value, _)| cells.palette.label(value)).collect();
        }
        entries.flat_map(|(_, entry)| entry.words()).map(str::to_owned).collect()
    }
}
