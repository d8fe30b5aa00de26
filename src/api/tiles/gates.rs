//! Adding, removing and looking at gates and keys.

use super::World;
use super::edits::repair;
use crate::base::error::{Result, ensure};
use crate::base::handle::GateId;
use crate::base::pool::Pool;
use crate::ground::grid::graph::{Door, Link, Tiles, joins};
use crate::ground::grid::terrain::Rect;
use crate::mind::Layout;
use crate::rules::{DoorDef, GateInfo, GateShape, GateState, Key, LinkDef, RegionId, Tile};
use crate::sim::{Effect, Reality};

/// Brings the graphs up to date with a link that was added (`change` 1) or removed (-1).
fn repair_link(reality: &mut Reality<Tiles>, link: &Link, change: i32, pool: &Pool) {
    let common = reality.common_mut();
    common.graphs.values_mut().for_each(|graph| graph.count_link(&common.level, link, change));
    let ends = [Rect::at(link.from), Rect::at(link.to)];
    repair(reality, &ends, pool);
    reality.journal.note_edit(ends[0], if change > 0 { Effect::Eases } else { Effect::Hinders });
}

impl World {
    /// Adds a door that is part of the level. Everyone knows at once that it is there and what its
    /// rules are, but not whether it is open. For something dropped during play, see
    /// [`Self::add_obstacle`]. One on edges takes down the fences there.
    pub fn add_door(&mut self, def: &DoorDef) -> Result<GateId> {
        let (door, pool) = (Door::new(def, self.terrain().bounds())?, self.sim.pool.clone());
        self.level().doors.check_room(1)?;
        if door.sides.iter().any(|&side| self.terrain().is_fenced(side)) {
            self.edit_all(&def.gaps().collect::<Vec<_>>())?;
        }
        self.sim.change(|reality, _| {
            let changed: Vec<Rect> = door.cells.iter().map(|&cell| Rect::at(cell)).collect();
            reality.journal.note_edit(door.rect, Effect::Hinders);
            let gate = reality.common_mut().level.add_door(door);
            reality.begin_gate(gate, def.state, def.user_data);
            repair(reality, &changed, &pool);
            Ok(gate)
        })
    }

    /// Adds a door during play, such as a dropped crate: see [`DoorDef::closed`]. For a character
    /// that has not seen it, it changes nothing at all.
    pub fn add_obstacle(&mut self, def: &DoorDef) -> Result<GateId> {
        let door = Door::new(def, self.terrain().bounds())?;
        ensure!(
            def.assumed == GateState::Open,
            Invalid,
            "an obstacle cannot be assumed closed, since those who have not seen it know nothing of it"
        );
        self.sim.change(|reality, _| {
            let gate = reality.truth.add_obstacle(&reality.common.level, door)?;
            reality.begin_gate(gate, def.state, def.user_data);
            Ok(gate)
        })
    }

    /// Adds a link. Everyone knows at once that it is there, but not whether it is open. It can be
    /// taken while both of its ends are floor.
    pub fn add_link(&mut self, def: &LinkDef) -> Result<GateId> {
        let (link, pool) = (Link::new(def, self.terrain().bounds())?, self.sim.pool.clone());
        self.sim.change(|reality, _| {
            reality.level().links.check_room(1)?;
            let gate = reality.common_mut().level.add_link(link.clone());
            reality.begin_gate(gate, def.state, def.user_data);
            repair_link(reality, &link, 1, &pool);
            Ok(gate)
        })
    }

    /// Removes a door, an obstacle or a link. Everyone knows at once that a link is gone. A door or
    /// an obstacle is believed in until its place is seen.
    pub fn remove_gate(&mut self, gate: GateId) -> Result<()> {
        let pool = self.sim.pool.clone();
        self.sim.change(|reality, cast| {
            reality.check_present(gate)?;
            ensure!(
                gate.shape() != GateShape::Border,
                Invalid,
                "a border goes only with its tiles"
            );
            if let Some(link) = reality.level().links.find(gate).cloned() {
                reality.note_sight_of(gate);
                reality.common_mut().level.remove_link(gate);
                cast.minds.forget_gates(&[gate]);
                repair_link(reality, &link, -1, &pool);
            } else {
                reality.remove_door(gate, &cast.minds);
            }
            Ok(())
        })
    }

    /// All about a gate.
    pub fn gate(&self, gate: GateId) -> Result<GateInfo> {
        self.reality().check_gate(gate)?;
        let (level, facts) = (self.level(), self.reality().truth.facts(gate));
        let border = level.borders.list.find(gate);
        let regions = border.and_then(|&border| joins(&level.regions, border, 0));
        Ok(GateInfo {
            volume: (),
            points: (),
            shape: gate.shape(),
            state: facts.state,
            assumed: level.assumed(gate),
            removed: facts.removed,
            tiles: self.reality().places_of(gate).into_iter().map(|cell| self.tile(cell)).collect(),
            regions: regions.map(|(a, b)| (RegionId(a), RegionId(b))),
            key: self.reality().door(gate).and_then(|door| door.key),
            user_data: facts.user_data,
            on_edges: self.is_on_edges(gate),
        })
    }

    pub(super) fn is_on_edges(&self, gate: GateId) -> bool {
        gate.shape() == GateShape::Border
            || self.reality().door(gate).is_some_and(Door::is_on_edges)
    }

    /// Lays a key on a tile, where everyone knows it to be. A character picks it up by entering
    /// the tile or planning on it, and it stays there for others. One key may lie on several tiles.
    pub fn place_key(&mut self, key: Key, at: impl Into<Tile>) -> Result<()> {
        let (cell, pool) = (self.cell("the key's tile", at.into())?, self.sim.pool.clone());
        self.sim.change(|reality, _| {
            reality.common_mut().level.place_key(key, cell);
            repair(reality, &[Rect::at(cell)], &pool);
            reality.journal.note_edit(Rect::at(cell), Effect::Eases);
            Ok(())
        })
    }

    /// Takes a key off every tile on which it lies. Those who hold it keep it.
    pub fn remove_key(&mut self, key: Key) -> Result<()> {
        let pool = self.sim.pool.clone();
        self.sim.change(|reality, _| {
            ensure!(reality.level().keys.contains_key(&key), Invalid, "key {} lies nowhere", key.0);
            let cells = reality.common_mut().level.remove_key(key);
            let changed: Vec<Rect> = cells.into_iter().map(Rect::at).collect();
            changed.iter().for_each(|&rect| reality.journal.note_edit(rect, Effect::Hinders));
            repair(reality, &changed, &pool);
            Ok(())
        })
    }

    /// Every key that lies somewhere, with its tile.
    pub fn keys(&self) -> impl Iterator<Item = (Key, Tile)> {
        let all = self.level().keys.iter();
        all.flat_map(|(&key, cells)| cells.iter().map(move |&cell| (key, cell)))
            .map(|(key, cell)| (key, self.tile(cell)))
    }
}
