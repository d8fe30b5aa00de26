//! The defs of a scene's gates, and the way back from a gate in a saved world to its name.

use super::def;
use super::def::Keys;
use super::ground::on_map;
use super::names::{Named, user_data};
use super::source::{Place, suggestion};
use anyhow::Result;
use beliefpath::{DoorDef, GateState, Key, Tile, World};
use std::collections::{BTreeSet, HashMap};

/// The def of a `[[door]]` or a `block`, which is in the state `usual` unless it says otherwise.
pub fn door_def(
    door: &def::Door,
    usual: GateState,
    world: &World,
    keys: &Named<Key>,
    place: Place,
) -> Result<DoorDef> {
    let has_one = door.tiles.is_empty() != door.between.is_empty();
    place
        .ensure(has_one, "it needs either `tiles` or `between`, with at least one tile or edge")?;
    on_map(world, &def::beside(&door.between), place.key("between"))?;
    let mut def = DoorDef::new(on_map(world, &door.tiles, place.key("tiles"))?)
        .between(door.between.iter().map(|edge| edge.0))
        .state(state(door.open, door.state, place)?.unwrap_or(usual))
        .opens_from(on_map(world, &door.opens_from, place.key("opens_from"))?)
        .user_data(user_data(door.user_data, &door.name));
    door.copy_to(&mut def);
    if let Some(name) = &door.key {
        let cause = || {
            let nearest = suggestion(name, keys.names());
            format!("the key {name:?} lies nowhere, and nobody carries it{nearest}")
        };
        def.key = Some(place.key("key").blame(keys.find(name).ok_or_else(cause))?);
    }
    Ok(def)
}

/// What the keys `open` and `state` say.
pub fn state(
    open: Option<bool>,
    state: Option<def::GateState>,
    place: Place,
) -> Result<Option<GateState>> {
    let open = open.map(|open| if open { GateState::Open } else { GateState::Closed });
    place.agreed("state", state.map(Into::into), "open", open)
}

/// The name of every gate that a scene ever has. A save holds no names, so a gate is known by its
/// `user_data`, and where the scene gives several the same, by its tiles too.
#[derive(Clone, Default)]
pub struct GateNames(HashMap<u64, Vec<(BTreeSet<Tile>, String)>>);

impl GateNames {
    pub fn add(&mut self, name: &str, data: u64, tiles: &[Tile], place: Place) -> Result<()> {
        let (alike, tiles) = (self.0.entry(data).or_default(), tiles.iter().copied().collect());
        if let Some((_, twin)) = alike.iter().find(|it| it.0 == tiles && it.1 != name) {
            let cause = format!("{twin:?} has the same tiles, so it needs another `user_data`");
            return Err(place.error(cause));
        }
        alike.push((tiles, name.to_owned()));
        Ok(())
    }

    pub fn find(&self, data: u64, tiles: &[Tile]) -> Option<&str> {
        let alike = self.0.get(&data)?;
        let tiles: BTreeSet<Tile> = tiles.iter().copied().collect();
        alike.iter().find(|it| it.0 == tiles).or(alike.first()).map(|it| it.1.as_str())
    }
}
