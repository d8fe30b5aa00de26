//! A map of the experiment: a named world whose borders can close.

use super::layout::{Gate, Layout};
use super::levels;
use crate::base::error::{Result, ensure};
use crate::{GateId, Partition, Terrain, Tile, World, WorldDef};
use std::sync::Arc;

/// The paper's open maps, and its maze-like ones.
const GROUP_A: [&str; 5] = ["orz500d", "den504d", "rmtst", "arena", "den101d"];
const GROUP_B: [&str; 5] = ["lak302d", "den005d", "lak202d", "den020d", "orz601d"];

/// A map to run the experiment on. Its gates are the borders between its regions: doors and links
/// stay as the world has them.
#[derive(Clone, Debug)]
pub struct Map {
    pub(super) name: String,
    group: Option<&'static str>,
    world: World,
    gates: Arc<[GateId]>,
    layout: Arc<Layout>,
}

impl Map {
    /// The terrain as the paper divides it: see [`world_def`](Self::world_def).
    pub fn new(name: &str, terrain: Terrain) -> Result<Self> {
        Self::with(name, terrain, &Self::world_def())
    }

    /// The terrain as `def` divides it. Its borders can close, whatever `def` says.
    pub fn with(name: &str, terrain: Terrain, def: &WorldDef) -> Result<Self> {
        Self::from_world(name, World::with(terrain, &def.clone().closable_borders(true))?)
    }

    /// A world that was built with `closable_borders`. `name` may be a file's: it loses an ending
    /// of `.map`, `.txt` or both.
    pub fn from_world(name: &str, world: World) -> Result<Self> {
        let gates: Arc<[GateId]> = world.borders().collect();
        let regions = world.region_count();
        ensure!(regions > 0, Invalid, "the map has no floor");
        ensure!(
            regions > 1,
            Invalid,
            "the map is a single region, so it has no gates to close and no other region to go to: \
             add walls, or use another partition"
        );
        ensure!(!gates.is_empty(), Invalid, "no gate joins any two of the map's {regions} regions");
        world.clone().close(gates[0])?;

        let places = gates.iter().map(|&gate| Ok(place(&world.gate(gate)?.tiles)));
        let region_of = |tile| world.region_of(tile).map(|region| region.0);
        let (bounds, places) = (world.terrain().bounds(), places.collect::<Result<_>>()?);
        let layout = Arc::new(Layout::new(bounds, world.moves(), region_of, places));
        let name = name.strip_suffix(".txt").unwrap_or(name);
        let name = name.strip_suffix(".map").unwrap_or(name);
        let groups = [("A", GROUP_A), ("B", GROUP_B)];
        let group = groups.iter().find(|(_, maps)| maps.contains(&name)).map(|&(group, _)| group);
        Ok(Self { name: name.into(), group, world, gates, layout })
    }

    /// The paper's world: 8-way moves, flood fill, and closable borders of at most 5 portals.
    pub fn world_def() -> WorldDef {
        WorldDef::default().partition(Partition::FloodFill).max_gate_size(5).closable_borders(true)
    }

    /// Four maps of our own: `rooms` and `maze` in group B, and `town` and `caves` in group A.
    pub fn builtin() -> Vec<Self> {
        Self::builtin_with(&Self::world_def()).expect("flood fill divides the built-in maps")
    }

    /// The built-in maps as `def` divides them.
    pub fn builtin_with(def: &WorldDef) -> Result<Vec<Self>> {
        [
            ("rooms", "B", levels::rooms()),
            ("maze", "B", levels::maze()),
            ("town", "A", levels::town()),
            ("caves", "A", levels::caves()),
        ]
        .into_iter()
        .map(|(name, group, terrain)| {
            Ok(Self { group: Some(group), ..Self::with(name, terrain, def)? })
        })
        .collect()
    }

    /// What results call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// `A` for an open map and `B` for a maze-like one, if it is built in or one of the paper's.
    pub fn group(&self) -> Option<&'static str> {
        self.group
    }

    /// The world that each run starts from.
    pub fn world(&self) -> &World {
        &self.world
    }

    pub(super) fn gates(&self) -> &Arc<[GateId]> {
        &self.gates
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.layout
    }
}

/// A border, from the two tiles of each of its portals in turn.
fn place(tiles: &[Tile]) -> Gate {
    let portals: Vec<_> = tiles.chunks_exact(2).map(|pair| [pair[0], pair[1]]).collect();
    Gate { centre: portals[portals.len() / 2][0], portals }
}
