//! Builds a scene's `[map]`, and what stands on it: keys, gates and classes.

use super::def::Keys;
use super::def::{self, Scene, tiles};
use super::gates::{GateNames, door_def, state};
use super::names::{Named, stamp, user_data};
use super::source::Place;
use crate::map::{Map, MapOptions};
use crate::output;
use anyhow::{Context, Result};
use beliefpath::formats::Level;
use beliefpath::{
    ClassDef, ClassId, Fence, FenceState, GateId, GateState, Key, Kind, LinkDef, Tile, World,
    WorldDef,
};
use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

pub struct Ground {
    pub world: World,
    pub gates: Named<GateId>,
    pub gate_names: GateNames,
    pub keys: Named<Key>,
    pub classes: Named<ClassId>,
    pub kinds: Named<Kind>,
}

impl Ground {
    /// `folder` is where the scene's files are.
    pub fn build(scene: &Scene, top: Place, folder: &Path) -> Result<Self> {
        let mut kinds = Named::new("kind of tile or link");
        let Map { mut world, door_names, key_names, .. } = map(scene, top, folder, &mut kinds)?;
        tune(&mut world, scene, top)?;
        let mut ground = Self {
            world,
            gates: Named::new("door or link"),
            gate_names: GateNames::default(),
            keys: Named::new("key"),
            classes: Named::new("class"),
            kinds,
        };
        for (door, name) in ground.world.doors().collect::<Vec<_>>().into_iter().zip(&door_names) {
            ground.world.set_gate_data(door, stamp(name))?;
            ground.name_gate(name, door, top.key("map"))?;
        }
        for (number, name) in key_names.iter().enumerate() {
            ground.keys.add(name, Key(number as u32), top.key("map"))?;
        }
        ground.add_keys(scene, top)?;
        top.each("door", &scene.door).try_for_each(|(door, at)| ground.add_door(door, at))?;
        top.each("link", &scene.link).try_for_each(|(link, at)| ground.add_link(link, at))?;
        top.each("border", &scene.border).try_for_each(|(it, at)| ground.name_border(it, at))?;
        top.each("class", &scene.class).try_for_each(|(class, at)| ground.add_class(class, at))?;
        Ok(ground)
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
            place.key("at").blame(self.world.place_key(number, key.at.0))?;
        }
        for name in scene.agent.iter().flat_map(|agent| &agent.keys) {
            self.keys.mention(name, &mut fresh)?;
        }
        Ok(())
    }

    fn add_door(&mut self, door: &def::Door, place: Place) -> Result<()> {
        let def = door_def(door, GateState::Open, &self.world, &self.keys, place)?;
        let gate = place.blame(self.world.add_door(&def))?;
        self.name_gate(&door.name, gate, place)
    }

    fn add_link(&mut self, link: &def::Link, place: Place) -> Result<()> {
        on_map(&self.world, &[link.from], place.key("from"))?;
        on_map(&self.world, &[link.to], place.key("to"))?;
        let unnamed = || format!("the link from {} to {}", link.from.0, link.to.0);
        let name = link.name.clone().unwrap_or_else(unnamed);
        let mut def = LinkDef::new(link.from.0, link.to.0)
            .state(state(link.open, link.state, place)?.unwrap_or(GateState::Open))
            .user_data(user_data(link.user_data, &name));
        link.copy_to(&mut def);
        if let Some(name) = &link.kind {
            def.kind = kind(&mut self.kinds, name, place.key("kind"))?;
        }
        let gate = place.blame(self.world.add_link(&def))?;
        self.name_gate(&name, gate, place)
    }

    fn name_border(&mut self, border: &def::Border, place: Place) -> Result<()> {
        let (from, to) = (border.from.0, border.to.0);
        let crossed = |&gate: &GateId| {
            let tiles = self.world.gate(gate).map(|it| it.tiles).unwrap_or_default();
            tiles.chunks(2).any(|portal| portal == [from, to] || portal == [to, from])
        };
        let cause = || format!("the step from {from} to {to} crosses no border between regions");
        let gate = place.blame(self.world.borders().find(crossed).ok_or_else(cause))?;
        if let Some(name) = self.gates.name_of(gate) {
            return Err(place.error(format_args!("this border is already named {name:?}")));
        }
        self.world.set_gate_data(gate, stamp(&border.name))?;
        if let Some(state) = state(border.open, border.state, place)? {
            place.blame(self.world.set_gate_state(gate, state))?;
        }
        self.name_gate(&border.name, gate, place)
    }

    fn name_gate(&mut self, name: &str, gate: GateId, place: Place) -> Result<()> {
        self.gates.add(name, gate, place.key("name"))?;
        let info = self.world.gate(gate)?;
        self.gate_names.add(name, info.user_data, &info.tiles, place)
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
        let id = place.blame(self.world.add_class(&def))?;
        self.classes.add(&class.name, id, place.key("name"))
    }
}

/// The tiles, if all of them lie on the map.
pub fn on_map(world: &World, list: &[def::At], place: Place) -> Result<Vec<Tile>> {
    let bounds = world.terrain().bounds();
    match list.iter().find(|at| !bounds.contains(at.0)) {
        None => Ok(tiles(list)),
        Some(def::At(tile)) => Err(place.error(format_args!(
            "{tile} is off the map, which runs from {} to {}",
            bounds.origin(),
            bounds.last()
        ))),
    }
}

/// The settings that a world takes once it is built, so a baked one takes them too.
fn tune(world: &mut World, scene: &Scene, top: Place) -> Result<()> {
    if let Some(budget) = scene.plan_budget {
        top.key("plan_budget").blame(world.set_plan_budget(budget.number()))?;
    }
    scene.cache_bytes.inspect(|&bytes| world.set_cache_bytes(bytes));
    top.key("threads").blame(world.set_threads(scene.threads.unwrap_or(1)))
}

fn world_def(scene: &Scene, top: Place) -> Result<WorldDef> {
    let mut def = WorldDef::default();
    scene.copy_to(&mut def);
    top.key("origin").ensure(def.origin.iter().all(|it| it.is_finite()), "it must be finite")?;
    let sound = def.cell_size.iter().all(|it| it.is_normal());
    top.key("cell_size").ensure(sound, "it must be finite, and not 0")?;
    Ok(def)
}

fn map(scene: &Scene, top: Place, folder: &Path, kinds: &mut Named<Kind>) -> Result<Map> {
    let (map, place, def) = (&scene.map, top.key("map"), world_def(scene, top)?);
    let [outer, inner] = [&scene.partition, &map.partition].map(|it| it.clone().map(Into::into));
    let (outer_size, inner_size) = (scene.max_gate_size, map.max_gate_size);
    let named = |(what, name): (&String, &String)| {
        Ok((what.clone(), kind(kinds, name, place.key("kinds"))?))
    };
    let options = MapOptions {
        moves: scene.moves,
        partition: None,
        scene_partition: top.agreed("partition", outer, "map.partition", inner)?,
        max_gate_size: top.agreed("max_gate_size", outer_size, "map.max_gate_size", inner_size)?,
        walls: map.walls.list(),
        floor: map.floor.list(),
        level: map.level.clone(),
        doors: map.doors.list(),
        keys: map.keys.list(),
        regions: map.regions.clone(),
        prices: map.prices.clone().into_iter().collect(),
        transparent: map.transparent.list(),
        opaque: map.opaque.list(),
        price_property: map.price_property.clone(),
        key_property: map.key_property.clone(),
        project: map
            .project
            .as_ref()
            .map(|it| if it.is_empty() { it.into() } else { folder.join(it) }),
        kinds: map.kinds.iter().map(named).collect::<Result<_>>()?,
        origin: map.origin.map(|at| at.0),
        fences: fences(scene),
    };
    match (&map.rows, &map.file) {
        (None, Some(file)) => {
            let path = place.key("file").blame(regular(folder.join(file)))?;
            place.key("file").blame(options.load_with(&path, def))
        }
        (Some(rows), None) => {
            // Blank lines in front make the reader count lines as the scene's file does.
            let rows = "\n".repeat(place.key("rows").first_line() - 1) + rows;
            let beside = |name: &str| std::fs::read(regular(folder.join(name))?);
            let level =
                place.blame_file(Level::read(rows.as_bytes(), &options.level_options(), beside))?;
            place.blame(options.build(level, def))
        }
        _ => Err(place.error("it needs exactly one of `rows` and `file`")),
    }
}

/// The scene's own fences.
fn fences(scene: &Scene) -> Vec<Fence> {
    let opaque = def::fences(&scene.map.fences, FenceState::Opaque);
    let transparent = def::fences(&scene.map.transparent_fences, FenceState::Transparent);
    opaque.chain(transparent).collect()
}

/// Refuses a device or a pipe, which might never end.
fn regular(path: PathBuf) -> io::Result<PathBuf> {
    match path.metadata() {
        Ok(file) if !file.is_file() => {
            Err(io::Error::other(format!("{}: it is not a regular file", path.display())))
        }
        _ => Ok(path),
    }
}

fn kind(kinds: &mut Named<Kind>, name: &str, place: Place) -> Result<Kind> {
    kinds.mention(name, |named| place.blame(Kind::new(named as u32 + 1)))
}
