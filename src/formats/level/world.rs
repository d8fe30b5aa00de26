//! From a level to a world. A world has numbers where a level has names.

use super::{Level, LevelDoor};
use crate::{DoorDef, GateState, Key, Partition, Result, World, WorldDef};
use std::collections::{BTreeMap, BTreeSet};

impl Level {
    /// The names of the keys that doors ask for or that lie in the level, in sorted order. In the
    /// [built](Self::build) world, a key's number is its place here, counted from 0.
    pub fn key_names(&self) -> Vec<String> {
        let asked = self.doors.iter().filter_map(|door| door.key.as_ref());
        let names: BTreeSet<_> = asked.chain(self.keys.iter().map(|key| &key.name)).collect();
        names.into_iter().cloned().collect()
    }

    /// The world of this level, with its doors and keys. [`World::save`] then bakes it.
    ///
    /// [`World::doors`] lists the level's doors in their order, and then those of `def`. The
    /// level's regions, if it has any, take the place of `def`'s partition.
    pub fn build(self, def: &WorldDef) -> Result<World> {
        let numbers = self.key_names().into_iter().zip((0..).map(Key)).collect();
        let mut def = def.clone();
        def.doors.splice(..0, self.doors.into_iter().map(|door| door.def(&numbers)));
        if let Some(labels) = self.regions {
            def.partition = Partition::Labels(labels);
        }
        let mut world = World::with(self.terrain, &def)?;
        for key in self.keys {
            world.place_key(numbers[&key.name], key.at)?;
        }
        Ok(world)
    }
}

impl LevelDoor {
    fn def(self, keys: &BTreeMap<String, Key>) -> DoorDef {
        let state = |open| if open { GateState::Open } else { GateState::Closed };
        DoorDef {
            tiles: self.tiles,
            between: self.between,
            state: state(self.open),
            assumed: state(!self.secret),
            open_cost: self.open_cost,
            key: self.key.map(|name| keys[&name]),
            closes_behind: self.closes_behind,
            transparent: self.transparent,
            user_data: self.user_data,
            ..DoorDef::default()
        }
    }
}
