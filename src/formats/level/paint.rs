//! From a drawing and the options to a level: what is painted, and in which order.

use super::budget::Budget;
use super::canvas::{Canvas, Stroke};
use super::drawing::{Drawing, Palette};
use super::guess::{Guess, Guesser};
use super::options::{Role, misfit};
use super::pick::Pick;
use super::{Level, LevelOptions, doors};
use crate::Result;
use crate::base::cost::Price;
use crate::formats::bad;
use crate::formats::legend::Meaning;
use crate::formats::text::quote;
use std::collections::BTreeMap;
use std::rc::Rc;

pub(super) fn level(drawing: &Drawing, options: &LevelOptions) -> Result<Level> {
    let mut notes = Vec::new();
    let mut budget = Budget::default();
    let (mut strokes, regions) = strokes(drawing, options, &mut budget, &mut notes)?;
    if let Err(fault) = &drawing.classes {
        notes.push(format!("{fault}; the defaults of classes are left out"));
    }
    // An upper layer covers a lower one, and a value is more particular than its layer.
    strokes.sort_by_key(|stroke| (stroke.pick.layer, stroke.pick.values.is_some()));
    let prices = property_prices(drawing, options, &mut budget, &mut notes)?;

    let used = strokes.iter().map(|it| &it.pick).chain(regions.iter().flatten());
    let used = used.map(|pick| pick.layer).chain(prices.keys().copied()).collect();
    let mut canvas = Canvas::new(drawing, &strokes, &used, budget, &mut notes)?;
    let doors = doors::chosen(drawing, "--doors", &options.doors)?;
    let mut terrain = canvas.footing(&strokes, &doors)?;
    for index in used {
        if let Some(prices) = prices.get(&index) {
            let price = |value| Meaning { price: prices.get(&value).copied(), ..Meaning::FLOOR };
            canvas.paint(&mut terrain, &Pick::whole(index), price)?;
        }
        for stroke in strokes.iter().filter(|it| it.pick.layer == index && it.is_ground()) {
            canvas.paint(&mut terrain, &stroke.pick, |_| stroke.meaning)?;
        }
    }
    for stroke in strokes.iter().filter(|stroke| !stroke.role.sets_footing()) {
        canvas.paint(&mut terrain, &stroke.pick, |_| stroke.meaning)?;
        if stroke.role == Role::Transparent {
            canvas.clear_fences(&mut terrain, &stroke.pick)?;
        }
    }
    let regions = regions.map(|picks| canvas.regions(&picks)).transpose()?;
    let mut level = Level { regions, notes, ..terrain.into() };
    doors::add(&mut level, &mut canvas, &doors, options)?;
    Ok(level)
}

/// What the options make of each layer, with a guess at walls and floor if they name neither, and
/// what marks the regions.
pub(super) fn strokes(
    drawing: &Drawing,
    options: &LevelOptions,
    budget: &mut Budget,
    notes: &mut Vec<String>,
) -> Result<(Vec<Stroke>, Option<Vec<Pick>>)> {
    let regions = match &options.regions {
        Some(what) => Some(picked(drawing, "--regions", what)?),
        None => None,
    };
    let mut strokes = Vec::new();
    for (role, what, meaning) in options.meanings() {
        let picks = picked(drawing, role, what)?;
        strokes.extend(picks.into_iter().map(|pick| Stroke { role, pick, meaning }));
    }
    if options.walls.is_empty() && options.floor.is_empty() {
        let taken = strokes.iter().filter(|it| it.role.sets_footing()).map(|it| &it.pick);
        let taken: Vec<_> = taken.chain(regions.iter().flatten()).collect();
        let guesses = Guesser::new(drawing, &taken, budget).reading(notes)?;
        strokes.extend(guesses.iter().flat_map(Guess::strokes));
    }
    Ok((strokes, regions))
}

fn picked(drawing: &Drawing, option: impl std::fmt::Display, what: &str) -> Result<Vec<Pick>> {
    drawing.pick(what).map_err(|error| error.within(format_args!("{option} {}", quote(what))))
}

type Prices = Rc<BTreeMap<u32, f32>>;

/// For each layer whose tiles have a price as a property, the price of each value.
fn property_prices(
    drawing: &Drawing,
    options: &LevelOptions,
    budget: &mut Budget,
    notes: &mut Vec<String>,
) -> Result<BTreeMap<usize, Prices>> {
    let name = options.price_property.as_deref().unwrap_or("price");
    let mut by_layer = BTreeMap::new();
    if name.is_empty() {
        return Ok(by_layer);
    }
    let mut last: Option<(&Rc<Palette>, Prices)> = None;
    for (index, layer) in drawing.layers.iter().enumerate() {
        let Some(palette) = layer.cells().map(|cells| &cells.palette) else { continue };
        if options.price_property.is_some() {
            budget.require_sets(layer)?;
        }
        if last.as_ref().is_none_or(|last| !Rc::ptr_eq(last.0, palette)) {
            let note = |fault| format!("{fault}; its tiles' sizes and prices are left out");
            notes.extend(palette.faults().map(note));
            last = Some((palette, Rc::new(prices_in(palette, name)?)));
        }
        let prices = last.iter().map(|last| &last.1).filter(|prices| !prices.is_empty());
        by_layer.extend(prices.map(|prices| (index, prices.clone())));
    }
    match (by_layer.is_empty(), &options.price_property) {
        (true, Some(_)) => {
            return Err(misfit(format!(
                "--price-property: no tile has one called {}",
                quote(name)
            )));
        }
        (false, None) => notes.push(format!("read as --price-property {name}")),
        _ => {}
    }
    Ok(by_layer)
}

fn prices_in(palette: &Palette, name: &str) -> Result<BTreeMap<u32, f32>> {
    let mut prices = BTreeMap::new();
    for (value, entry) in palette.entries() {
        let Some(text) = entry.property(name).map(|it| it.value.trim()) else { continue };
        let price = text.parse().map_err(|_| bad(format!("{} is not a number", quote(text))));
        let price = price.and_then(|price| Price::new("a price", price).map(|_| price));
        let price = price.map_err(|error| {
            bad(format!(
                "the property {} of tile {value}: {error}. If it is not the price of a step, \
                 name the right one with --price-property, or \"\" for none",
                quote(name)
            ))
        })?;
        prices.insert(value, price);
    }
    Ok(prices)
}
