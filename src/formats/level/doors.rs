//! Doors and keys, from the objects or entities of a named type.

use super::canvas::{Canvas, Place};
use super::doorway::{edges, fences_cut, footprint};
use super::drawing::{Drawing, Layer, Object, list};
use super::locks::Locks;
use super::options::misfit;
use super::property::Property;
use super::words::alike;
use super::{Level, LevelDoor, LevelKey, LevelOptions};
use crate::base::cost::fixed;
use crate::base::error::ensure;
use crate::formats::bad;
use crate::formats::text::quote;
use crate::{Edge, Edit, Fence, Result, Tile, limits};
use std::collections::{BTreeMap, BTreeSet};

pub(super) fn add(
    level: &mut Level,
    canvas: &mut Canvas,
    doors: &BTreeSet<Place>,
    options: &LevelOptions,
) -> Result<()> {
    let drawing = canvas.drawing;
    if options.doors.is_empty() && drawing.objects().any(|object| alike(&object.class, "door")) {
        level.notes.push("there are objects of the type Door; --doors Door reads them".into());
    }
    let locks = Locks::new(drawing, options);
    let mut taken = vec![false; if options.doors.is_empty() { 0 } else { canvas.bounds.area() }];
    let mut named = Vec::new();
    let mut taken_edges = BTreeMap::new();
    for &place @ Place { layer, index } in doors {
        let object = &drawing.layers[layer].objects()?[index as usize];
        let here =
            |error: crate::Error| drawing.layers[layer].blame(error.within(object.describe()));
        if let (Err(fault), false) = (&drawing.classes, object.class.is_empty()) {
            return Err(here(fault.clone()));
        }
        let pairs = edges(canvas, place, &level.terrain)?;
        for &pair @ [a, b] in &pairs {
            if let Some(other) = taken_edges.insert(pair, level.doors.len()) {
                let other = quote(&level.doors[other].name);
                let cause =
                    format!("the door shares the edge between {a} and {b} with another, {other}");
                return Err(here(bad(cause)));
            }
        }
        let tiles =
            if pairs.is_empty() { footprint(canvas, place).map_err(here)? } else { Vec::new() };
        claim(&tiles, &mut taken, level).map_err(here)?;
        let between = pairs.into_iter().map(|[a, b]| Edge::new(a, b)).collect();
        level.doors.push(door(object, tiles, between, &locks).map_err(here)?);
        named.push(!object.name.is_empty());
    }
    name_apart(&mut level.doors, &named);
    if let Some(name) = options.key_property.as_ref().filter(|_| !level.doors.is_empty()) {
        let known = drawing.objects().any(|object| object.property(name).is_some());
        ensure!(known, Invalid, "--key-property: no object has one called {}", quote(name));
    }
    dig(level)?;
    let bounds = canvas.bounds;
    let is_door = |tile| bounds.index_of(tile).is_some_and(|index| taken[index]);
    let mut cut = Vec::new();
    for (&place, door) in doors.iter().zip(&level.doors) {
        cut.extend(fences_cut(canvas, place, &door.tiles, &level.terrain, is_door)?);
    }
    cut.into_iter().try_for_each(|[a, b]| level.terrain.edit(Edit::Fence(Fence::absent(a, b))))?;

    let wanted: BTreeSet<_> = level.doors.iter().filter_map(|door| door.key.as_deref()).collect();
    for Place { layer, index } in chosen(drawing, "--keys", &options.keys)? {
        let object = &drawing.layers[layer].objects()?[index as usize];
        let Some(name) = locks.opened_by(object, &wanted) else { continue };
        let at = canvas.figure(Place { layer, index })?.middle();
        let here =
            |error: crate::Error| drawing.layers[layer].blame(error.within(object.describe()));
        canvas.bounds.check("the key at", at).map_err(here)?;
        if level.terrain.is_wall(at) {
            level.notes.push(format!("the key {} lies in a wall, at {at}", quote(&name)));
        }
        level.keys.push(LevelKey { name, at });
    }
    Ok(())
}

/// The objects of these types, or on these layers.
pub(super) fn chosen(drawing: &Drawing, option: &str, names: &[String]) -> Result<BTreeSet<Place>> {
    let mut chosen = BTreeSet::new();
    for name in names {
        let found = objects_called(drawing, name);
        chosen.extend(found.map_err(|error| error.within(format!("{option} {}", quote(name))))?);
    }
    Ok(chosen)
}

fn objects_called(drawing: &Drawing, name: &str) -> Result<Vec<Place>> {
    let mut found = Vec::new();
    for (layer, drawn) in drawing.layers.iter().enumerate() {
        found.extend(drawn.objects_of_type(name)?.into_iter().map(|index| Place { layer, index }));
    }
    if !found.is_empty() || drawing.defines(name) {
        return Ok(found);
    }
    let is_objects = |layer: &Layer| layer.cells().is_none();
    let picks = drawing.pick(name).unwrap_or_default();
    if picks.is_empty() || !picks.iter().all(|pick| is_objects(&drawing.layers[pick.layer])) {
        let types = drawing.types.iter().chain(drawing.objects().map(|object| &object.class));
        return Err(misfit(format!(
            "there is no such type of object. The types are {}, and the object layers {}",
            list(types.filter(|class| !class.is_empty())),
            list(drawing.layers.iter().filter(|layer| is_objects(layer)).map(Layer::name)),
        )));
    }
    for pick in picks {
        let objects = 0..drawing.layers[pick.layer].objects()?.len() as u32;
        let held = objects.filter(|&it| pick.holds(it));
        found.extend(held.map(|index| Place { layer: pick.layer, index }));
    }
    Ok(found)
}

/// Marks a door's tiles as `taken`, and refuses one that an earlier door has.
fn claim(tiles: &[Tile], taken: &mut [bool], level: &Level) -> Result<()> {
    for &tile in tiles {
        let index = level.terrain.bounds().index_of(tile).unwrap_or_default();
        if std::mem::replace(&mut taken[index], true) {
            let other = level.doors.iter().find(|door| door.tiles.contains(&tile));
            let other = quote(other.map_or("", |door| &door.name));
            return Err(bad(format!("the door shares the tile {tile} with another, {other}")));
        }
    }
    Ok(())
}

/// A door that is drawn over a wall or a fence is a way through it.
fn dig(level: &mut Level) -> Result<()> {
    let mut cutting = Vec::new();
    for door in &level.doors {
        for edge in &door.between {
            level.terrain.edit(Edit::Fence(Fence::absent(edge.a, edge.b)))?;
        }
        if door.tiles.iter().any(|&tile| level.terrain.is_wall(tile)) {
            door.tiles.iter().try_for_each(|&tile| level.terrain.edit(Edit::Dig(tile)))?;
            cutting.push(&door.name);
        }
    }
    if !cutting.is_empty() {
        level.notes.push(format!("walls were cut for the doors {}", list(cutting)));
    }
    Ok(())
}

fn door(object: &Object, tiles: Vec<Tile>, between: Vec<Edge>, locks: &Locks) -> Result<LevelDoor> {
    let key = locks.key_of(object)?;
    let open_cost = object.stated("open_cost").map(open_cost).transpose()?;
    let secret = match object.stated("assumed") {
        Some(it) if it.value.eq_ignore_ascii_case("closed") => true,
        Some(it) if !it.value.eq_ignore_ascii_case("open") => {
            return Err(it.must_be("open or closed"));
        }
        _ => false,
    };
    // A key or a cost would mean nothing on a door that stands open.
    let is_locked = object.stated("locked").is_some_and(Property::is_true);
    let open = flag(object, "open")?.unwrap_or(key.is_none() && open_cost.is_none() && !is_locked);
    let closes_behind = flag(object, "closes_behind")?.unwrap_or(false);
    let transparent = flag(object, "transparent")?.unwrap_or(false);
    let whole =
        |it: &Property| it.value.trim().parse().map_err(|_| it.must_be("a whole number from 0"));
    let user_data = object.stated("user_data").map(whole).transpose()?.unwrap_or(0);
    let name = [&*object.name, &object.class].into_iter().find(|it| !it.is_empty());
    let name = name.unwrap_or("Door").to_owned();
    Ok(LevelDoor {
        name,
        tiles,
        between,
        open,
        key,
        open_cost,
        closes_behind,
        secret,
        transparent,
        user_data,
    })
}

/// Adds its first tile to the name of each door that has no name of its own. Unlike a running
/// number, that stays the same when the designer adds another door.
fn name_apart(doors: &mut [LevelDoor], named: &[bool]) {
    let mut uses = BTreeMap::<String, usize>::new();
    for (door, _) in doors.iter().zip(named).filter(|(_, named)| **named) {
        *uses.entry(door.name.clone()).or_default() += 1;
    }
    for (door, named) in doors.iter_mut().zip(named) {
        if !named || uses[&door.name] > 1 {
            let first = door.between.first().map_or_else(|| door.tiles[0], |edge| edge.a);
            let place = format!("_{}_{}", first.x, first.y);
            door.name += &place;
            while uses.contains_key(&door.name) {
                door.name += &place;
            }
            uses.insert(door.name.clone(), 2);
        }
    }
}

fn flag(object: &Object, name: &str) -> Result<Option<bool>> {
    let read =
        |it: &Property| it.value.to_lowercase().parse().map_err(|_| it.must_be("true or false"));
    object.stated(name).map(read).transpose()
}

fn open_cost(property: &Property) -> Result<f32> {
    let cost = property.value.trim().parse().map_err(|_| property.must_be("a number"))?;
    fixed(&property.name, cost, 0.0, limits::MAX_TOLL).map(|_| cost)
}
