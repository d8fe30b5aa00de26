//! Builds what stands on a scene's map: keys, gates and classes.

use super::def::{self, Keys, Scene};
use super::gates::{door_def, state};
use super::names::{Named, stamp, user_data};
use super::source::Place;
use super::{Setting, Stage};
use crate::output;
use anyhow::{Context, Result};
use beliefpath::{ClassDef, GateId, GateState, Key, Kind, LinkDefOn};
use std::collections::HashSet;

impl<W: Setting> Stage<'_, W> {
    /// The names are those that the map gave to its own doors and keys.
    pub(super) fn furnish(
        &mut self,
        door_names: &[String],
        key_names: &[String],
        top: Place,
    ) -> Result<()> {
        let scene = self.scene;
        self.tune(top)?;
        for (door, name) in self.world.doors().collect::<Vec<_>>().into_iter().zip(door_names) {
            self.world.set_gate_data(door, stamp(name))?;
            self.name_gate(name, door, top.key("map"))?;
        }
        for (number, name) in key_names.iter().enumerate() {
            self.keys.add(name, Key(number as u32), top.key("map"))?;
        }
        self.add_keys(scene, top)?;
        top.each("door", &scene.door).try_for_each(|(door, at)| self.add_door(door, at))?;
        top.each("link", &scene.link).try_for_each(|(link, at)| self.add_link(link, at))?;
        W::furnish(self, top)?;
        top.each("class", &scene.class).try_for_each(|(class, at)| self.add_class(class, at))
    }

    /// The settings that a world takes once it is built, so a baked one takes them too.
    fn tune(&mut self, top: Place) -> Result<()> {
        let (world, scene) = (&mut self.world, self.scene);
        if let Some(budget) = scene.plan_budget {
            top.key("plan_budget").blame(world.set_plan_budget(budget.number()))?;
        }
        scene.cache_bytes.inspect(|&bytes| world.set_cache_bytes(bytes));
        top.key("threads").blame(world.set_threads(scene.threads.unwrap_or(1)))
    }

    /// Numbers every key that lies somewhere or is carried. A door can ask for no other.
    fn add_keys(&mut self, scene: &Scene, top: Place) -> Result<()> {
        // A baked world's keys have numbers and no names.
        let locks = self.world.doors().filter_map(|door| self.world.gate(door).ok()?.key);
        let taken: HashSet<Key> = locks.chain(self.world.keys().map(|(key, _)| key)).collect();
        let mut unused = (0..).map(Key).filter(|key| !taken.contains(key));
        let mut fresh = |_| unused.next().context("every key's number is taken");
        for (key, place) in top.each("key", &scene.key) {
            let number = self.keys.mention(&key.name, &mut fresh)?;
            let at = self.anywhere(key.at, place.key("at"))?;
            place.key("at").blame(self.world.place_key(number, at))?;
        }
        for name in scene.agent.iter().flat_map(|agent| &agent.keys) {
            self.keys.mention(name, &mut fresh)?;
        }
        Ok(())
    }

    fn add_door(&mut self, door: &def::Door, place: Place) -> Result<()> {
        let def = door_def(self, door, GateState::Open, place)?;
        let gate = place.blame(self.world.add_door(&def))?;
        if door.locked == Some(true) {
            place.key("locked").blame(self.world.lock(gate))?;
        }
        self.name_gate(&door.name, gate, place)
    }

    fn add_link(&mut self, link: &def::Link, place: Place) -> Result<()> {
        let from = self.spot(link.from, place.key("from"))?;
        let to = self.spot(link.to, place.key("to"))?;
        let unnamed = || format!("the link from {} to {}", link.from, link.to);
        let name = link.name.clone().unwrap_or_else(unnamed);
        let mut def = LinkDefOn::<W::Spot>::new(from, to)
            .state(state(link.open, link.state, place)?.unwrap_or(GateState::Open))
            .user_data(user_data(link.user_data, &name));
        link.copy_to(&mut def);
        if let Some(name) = &link.kind {
            def.kind = kind(&mut self.kinds, name, place.key("kind"))?;
        }
        let gate = place.blame(self.world.add_link(&def))?;
        self.name_gate(&name, gate, place)
    }

    pub(super) fn name_gate(&mut self, name: &str, gate: GateId, place: Place) -> Result<()> {
        self.gates.add(name, gate, place.key("name"))?;
        let info = self.world.gate(gate)?;
        self.gate_names.add(name, info.user_data, W::footprint(&info), place)
    }

    fn add_class(&mut self, class: &def::Class, place: Place) -> Result<()> {
        let mut def = ClassDef::default();
        class.copy_to(&mut def);
        let factors = class.factors.iter().map(|(name, &factor)| ("factors", name, factor));
        let bans = class.barred.iter().map(|name| ("barred", name, f32::INFINITY));
        for (key, name, factor) in factors.chain(bans) {
            // A class may be copied among scenes, so a kind that this one lacks is no error.
            if let Err(unknown) = self.kinds.get(name, place.key(key)) {
                output::note(&unknown.to_string());
            }
            def = def.factor(kind(&mut self.kinds, name, place.key(key))?, factor);
        }
        let id = place.blame_among(&["size", "body"], self.world.add_class(&def))?;
        self.classes.add(&class.name, id, place.key("name"))
    }
}

pub fn kind(kinds: &mut Named<Kind>, name: &str, place: Place) -> Result<Kind> {
    kinds.mention(name, |named| place.blame(Kind::new(named as u32 + 1)))
}
