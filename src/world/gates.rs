//! Adding, removing, opening and looking at gates and keys.

use super::World;
use super::truth::Truth;
use crate::base::error::{Result, ensure};
use crate::base::handle::GateId;
use crate::graph::{Door, Level, Link, joins};
use crate::rules::{
    DoorDef, GateInfo, GateShape, GateState, Key, LinkDef, RegionId, Tile, WorldDef,
};
use crate::search::Leg;
use crate::terrain::{Cell, Dir, Rect};

/// Adds the doors and links of `def` to a level that has no graph yet.
pub(super) fn furnish(level: &mut Level, truth: &mut Truth, def: &WorldDef) -> Result<()> {
    let bounds = level.terrain.bounds();
    level.doors.check_room(def.doors.len())?;
    level.links.check_room(def.links.len())?;
    for (nth, door) in def.doors.iter().enumerate() {
        let made = Door::new(door, bounds).map_err(|it| it.within(format_args!("door {nth}")))?;
        truth.begin(level.add_door(made), door.state, door.user_data, level.sectors);
    }
    for (nth, link) in def.links.iter().enumerate() {
        let made = Link::new(link, bounds).map_err(|it| it.within(format_args!("link {nth}")))?;
        truth.begin(level.add_link(made), link.state, link.user_data, level.sectors);
    }
    Ok(())
}

impl World {
    /// Adds a door that is part of the level. Everyone knows at once that it is there and what its
    /// rules are, but not whether it is open. For something dropped during play, see
    /// [`Self::add_obstacle`].
    pub fn add_door(&mut self, def: &DoorDef) -> Result<GateId> {
        self.check_idle()?;
        let door = Door::new(def, self.terrain().bounds())?;
        self.level().doors.check_room(1)?;
        let changed: Vec<Rect> = door.cells.iter().map(|&cell| Rect::at(cell)).collect();
        let gate = self.common_mut().level.add_door(door);
        self.truth.begin(gate, def.state, def.user_data, self.common.level.sectors);
        self.repair(&changed);
        Ok(gate)
    }

    /// Adds a door during play, such as a dropped crate: see [`DoorDef::closed`]. For a character
    /// that has not seen it, it changes nothing at all.
    pub fn add_obstacle(&mut self, def: &DoorDef) -> Result<GateId> {
        self.check_idle()?;
        let (door, map) = (Door::new(def, self.terrain().bounds())?, self.level().sectors);
        ensure!(
            def.assumed == GateState::Open,
            Invalid,
            "an obstacle cannot be assumed closed, since those who have not seen it know nothing of it"
        );
        self.truth.obstacles.check_room(1)?;
        let gate = self.truth.add_obstacle(door, map);
        self.truth.begin(gate, def.state, def.user_data, map);
        Ok(gate)
    }

    /// Adds a link. Everyone knows at once that it is there, but not whether it is open. It can be
    /// taken while both of its ends are floor.
    pub fn add_link(&mut self, def: &LinkDef) -> Result<GateId> {
        self.check_idle()?;
        let link = Link::new(def, self.terrain().bounds())?;
        self.level().links.check_room(1)?;
        let gate = self.common_mut().level.add_link(link.clone());
        self.truth.begin(gate, def.state, def.user_data, self.common.level.sectors);
        self.repair_link(&link, 1);
        Ok(gate)
    }

    /// Removes a door, an obstacle or a link. Everyone knows at once that a link is gone. A door or
    /// an obstacle is believed in until its place is seen.
    pub fn remove_gate(&mut self, gate: GateId) -> Result<()> {
        self.check_present(gate)?;
        let map = self.level().sectors;
        match gate.shape() {
            GateShape::Link => {
                let link = self.level().links[gate].clone();
                self.common_mut().level.remove_link(gate);
                self.purge(&[gate]);
                self.repair_link(&link, -1);
            }
            shape => {
                ensure!(shape != GateShape::Border, Invalid, "a border goes only with its tiles");
                self.truth.set(gate, GateState::Open, map);
                self.truth.facts_mut(gate).removed = true;
                self.truth.hold(gate, 0, map);
            }
        }
        Ok(())
    }

    fn repair_link(&mut self, link: &Link, change: i32) {
        let common = self.common_mut();
        common.graphs.values_mut().for_each(|graph| graph.count_link(&common.level, link, change));
        self.repair(&[Rect::at(link.from), Rect::at(link.to)]);
    }

    /// Opens a gate. Only those who perceive it find out.
    pub fn open(&mut self, gate: GateId) -> Result<()> {
        self.set_gate_state(gate, GateState::Open)
    }

    /// Closes a gate. Only those who perceive it find out.
    pub fn close(&mut self, gate: GateId) -> Result<()> {
        self.set_gate_state(gate, GateState::Closed)
    }

    /// Opens or closes a gate.
    pub fn set_gate_state(&mut self, gate: GateId, state: GateState) -> Result<()> {
        self.check_present(gate)?;
        self.check_closable(gate, state)?;
        self.truth.set(gate, state, self.common.level.sectors);
        Ok(())
    }

    /// The truth: whether a gate is open now.
    pub fn gate_state(&self, gate: GateId) -> Result<GateState> {
        self.check_gate(gate).map(|()| self.truth.facts(gate).state)
    }

    /// Sets a gate's `user_data`.
    pub fn set_gate_data(&mut self, gate: GateId, user_data: u64) -> Result<()> {
        self.check_present(gate)?;
        self.truth.facts_mut(gate).user_data = user_data;
        Ok(())
    }

    /// All about a gate.
    pub fn gate(&self, gate: GateId) -> Result<GateInfo> {
        self.check_gate(gate)?;
        let (level, facts) = (self.level(), self.truth.facts(gate));
        let border = level.borders.list.find(gate);
        let regions = border.and_then(|&border| joins(&level.regions, border, 0));
        Ok(GateInfo {
            shape: gate.shape(),
            state: facts.state,
            assumed: level.assumed(gate),
            removed: facts.removed,
            tiles: self.cells_of(gate).into_iter().map(|cell| self.tile(cell)).collect(),
            regions: regions.map(|(a, b)| (RegionId(a), RegionId(b))),
            key: self.door(gate).and_then(|door| door.key),
            user_data: facts.user_data,
        })
    }

    /// Every gate that has not been removed: borders, doors, obstacles, then links.
    pub fn gates(&self) -> impl Iterator<Item = GateId> {
        self.borders().chain(self.doors()).chain(self.obstacles()).chain(self.links())
    }

    /// The borders between regions.
    pub fn borders(&self) -> impl Iterator<Item = GateId> {
        self.level().borders.list.iter().map(|(gate, _)| gate)
    }

    /// The level's doors, in the order in which they were added.
    pub fn doors(&self) -> impl Iterator<Item = GateId> {
        self.level().doors.iter().map(|(gate, _)| gate).filter(|&it| !self.truth.facts(it).removed)
    }

    /// The obstacles.
    pub fn obstacles(&self) -> impl Iterator<Item = GateId> {
        let all = self.truth.obstacles.iter().map(|(gate, _)| gate);
        all.filter(|&gate| !self.truth.facts(gate).removed)
    }

    /// The links.
    pub fn links(&self) -> impl Iterator<Item = GateId> {
        self.level().links.iter().map(|(gate, _)| gate)
    }

    /// Lays a key on a tile, where everyone knows it to be. A character picks it up by entering
    /// the tile or planning on it, and it stays there for others. One key may lie on several tiles.
    pub fn place_key(&mut self, key: Key, at: impl Into<Tile>) -> Result<()> {
        self.check_idle()?;
        let cell = self.cell("the key's tile", at.into())?;
        self.common_mut().level.place_key(key, cell);
        self.repair(&[Rect::at(cell)]);
        self.schedule.news.tell(self.terrain().bounds().rect(), None);
        Ok(())
    }

    /// Takes a key off every tile on which it lies. Those who hold it keep it.
    pub fn remove_key(&mut self, key: Key) -> Result<()> {
        self.check_idle()?;
        ensure!(self.level().keys.contains_key(&key), Invalid, "key {} lies nowhere", key.0);
        let cells = self.common_mut().level.remove_key(key);
        self.repair(&cells.into_iter().map(Rect::at).collect::<Vec<_>>());
        Ok(())
    }

    /// Every key that lies somewhere, with its tile.
    pub fn keys(&self) -> impl Iterator<Item = (Key, Tile)> {
        let all = self.level().keys.iter();
        all.flat_map(|(&key, cells)| cells.iter().map(move |&cell| (key, cell)))
            .map(|(key, cell)| (key, self.tile(cell)))
    }

    pub(super) fn check_gate(&self, gate: GateId) -> Result<()> {
        let level = self.level();
        match gate.shape() {
            GateShape::Border => level.borders.list.get(gate).map(drop),
            GateShape::Door => level.doors.get(gate).map(drop),
            GateShape::Obstacle => self.truth.obstacles.get(gate).map(drop),
            GateShape::Link => level.links.get(gate).map(drop),
        }
    }

    fn check_present(&self, gate: GateId) -> Result<()> {
        self.check_idle()?;
        self.check_gate(gate)?;
        let text = "the gate handle is stale: what it named has been removed";
        ensure!(!self.truth.facts(gate).removed, Handle, "{text}");
        Ok(())
    }

    pub(super) fn check_closable(&self, gate: GateId, state: GateState) -> Result<()> {
        ensure!(
            state == GateState::Open
                || gate.shape() != GateShape::Border
                || self.level().closable_borders,
            Invalid,
            "a border can be closed only in a world built with closable_borders"
        );
        Ok(())
    }

    pub(super) fn door(&self, gate: GateId) -> Option<&Door> {
        let obstacle = || self.truth.obstacles.find(gate).map(|obstacle| &obstacle.door);
        self.level().doors.find(gate).or_else(obstacle).map(|door| &**door)
    }

    pub(super) fn cells_of(&self, gate: GateId) -> Vec<Cell> {
        let level = self.level();
        if let Some(border) = level.borders.list.find(gate) {
            return (0..border.len).flat_map(|nth| <[Cell; 2]>::from(border.portal(nth))).collect();
        }
        let link = level.links.find(gate).map(|link| vec![link.from, link.to]);
        link.or_else(|| self.door(gate).map(|door| door.cells.clone())).unwrap_or_default()
    }

    /// Every door and obstacle under the footprint of a character of `size` at `cell`.
    pub(super) fn doors_under(
        &self,
        cell: Cell,
        size: i32,
    ) -> impl Iterator<Item = (GateId, &Door)> {
        let (level, footprint) = (self.level(), Rect::square(cell, size));
        let sector = level.sectors.of(cell);
        let all = level
            .doors_by_sector
            .of(sector)
            .iter()
            .chain(self.truth.obstacles_by_sector.of(sector));
        all.filter(move |(_, door)| door.meets(footprint)).map(|(gate, door)| (*gate, &**door))
    }

    /// The gates that one move passes: its link or its borders, then the doors that it enters.
    pub(super) fn gates_of_move(
        &self,
        from: Cell,
        leg: Leg,
        size: i32,
    ) -> impl Iterator<Item = GateId> {
        let level = self.level();
        let link = leg.link().and_then(|slot| Some(level.links.at(slot)?.0));
        let corner = Cell::new(leg.to.x, from.y);
        let halves = [(from, corner), (corner, leg.to)].into_iter();
        let borders = halves
            .filter(move |(a, b)| a != b && leg.link().is_none())
            .filter_map(|(a, b)| level.borders.crossed(a, Dir::between(a, b)));
        let doors = self.doors_under(leg.to, size);
        let entered = doors.filter(move |(_, door)| !door.meets(Rect::square(from, size)));
        link.into_iter().chain(borders).chain(entered.map(|(gate, _)| gate))
    }
}
