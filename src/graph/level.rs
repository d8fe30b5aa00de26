//! The level: all that is common knowledge, whatever a character's class.
//!
//! It holds no truth and no obstacle, so nothing that is built from it can give one away.

use super::borders::{Borders, Recut};
use super::sectors::AREA;
use super::{Buckets, Door, Link, Regions, Sectors, cell_at, local};
use crate::base::codec::{Persist, Reader, Writer};
use crate::base::error::Result;
use crate::base::handle::{Arena, GateId, HandleKind, split_bit};
use crate::rules::{GateShape, GateState, Key, Moves, Partition};
use crate::terrain::{Cell, Edit, Terrain};
use std::collections::BTreeMap;
use std::sync::Arc;

/// What is found on one cell. Both lists are sorted.
#[derive(Clone, Debug, Default)]
struct Hub {
    links: Vec<GateId>,
    keys: Vec<Key>,
}

#[derive(Clone, Debug)]
pub(crate) struct Level {
    pub terrain: Terrain,
    pub moves: Moves,
    pub closable_borders: bool,
    pub sectors: Sectors,
    pub regions: Regions,
    pub borders: Borders,
    pub doors: Arena<GateId, Arc<Door>>,
    pub doors_by_sector: Buckets<GateId, Arc<Door>>,
    pub links: Arena<GateId, Link>,
    /// By sector, then place in the sector.
    hubs: BTreeMap<u32, Hub>,
    /// The cells on which each key lies, sorted.
    pub keys: BTreeMap<Key, Vec<Cell>>,
}

impl Level {
    pub fn new(
        terrain: Terrain,
        moves: Moves,
        partition: &Partition,
        max_gate_size: u32,
        closable_borders: bool,
        tag: u16,
    ) -> Result<Self> {
        let regions = Regions::new(&terrain, partition)?;
        let borders = Borders::new(terrain.bounds(), &regions, max_gate_size, tag)?;
        Ok(Self::bare(terrain, (moves, closable_borders), regions, borders, tag))
    }

    fn bare(
        terrain: Terrain,
        (moves, closable_borders): (Moves, bool),
        regions: Regions,
        borders: Borders,
        tag: u16,
    ) -> Self {
        Self {
            sectors: Sectors::new(terrain.bounds()),
            terrain,
            moves,
            closable_borders,
            regions,
            borders,
            doors: Arena::new(HandleKind::Door, tag),
            doors_by_sector: Buckets::default(),
            links: Arena::new(HandleKind::Link, tag),
            hubs: BTreeMap::new(),
            keys: BTreeMap::new(),
        }
    }

    /// Makes an edit that [`Terrain::check`] has passed.
    pub fn edit(&mut self, edit: Edit, cell: Cell, recut: &mut Recut) {
        let was_floor = self.terrain.floor(cell).is_some();
        _ = self.terrain.edit(edit);
        match (was_floor, self.terrain.floor(cell).is_some()) {
            (false, true) => self.regions.add(cell),
            (true, false) => self.regions.remove(cell),
            _ => return,
        }
        self.borders.repair(&self.regions, cell, recut);
    }

    pub fn add_door(&mut self, door: Door) -> GateId {
        let gate = self.doors.insert(Arc::new(door));
        self.index_door(gate);
        gate
    }

    fn index_door(&mut self, gate: GateId) {
        let door = &self.doors[gate];
        self.doors_by_sector.insert(door.sectors(self.sectors), gate, door);
    }

    pub fn add_link(&mut self, link: Link) -> GateId {
        let gate = self.links.insert(link);
        self.index_link(gate);
        gate
    }

    fn index_link(&mut self, gate: GateId) {
        for end in [self.links[gate].from, self.links[gate].to] {
            self.change_hub(end, |hub| insert_sorted(&mut hub.links, gate));
        }
    }

    pub fn remove_link(&mut self, gate: GateId) {
        for end in self.links.remove(gate).iter().flat_map(|link| [link.from, link.to]) {
            self.change_hub(end, |hub| hub.links.retain(|&link| link != gate));
        }
    }

    pub fn place_key(&mut self, key: Key, cell: Cell) {
        insert_sorted(self.keys.entry(key).or_default(), cell);
        self.change_hub(cell, |hub| insert_sorted(&mut hub.keys, key));
    }

    /// Takes a key off every cell on which it lies, and returns those cells.
    pub fn remove_key(&mut self, key: Key) -> Vec<Cell> {
        let cells = self.keys.remove(&key).unwrap_or_default();
        cells.iter().for_each(|&cell| self.change_hub(cell, |hub| hub.keys.retain(|&k| k != key)));
        cells
    }

    #[inline]
    fn hub_key(&self, cell: Cell) -> u32 {
        self.sectors.of(cell) * AREA as u32 + local(cell) as u32
    }

    fn change_hub(&mut self, cell: Cell, change: impl FnOnce(&mut Hub)) {
        let key = self.hub_key(cell);
        let hub = self.hubs.entry(key).or_default();
        change(hub);
        if hub.links.is_empty() && hub.keys.is_empty() {
            self.hubs.remove(&key);
        }
    }

    /// The cells of a sector on which a link ends or a key lies.
    pub fn hubs_of(&self, sector: u32) -> impl Iterator<Item = Cell> {
        let first = sector * AREA as u32;
        let hubs = self.hubs.range(first..first + AREA as u32);
        hubs.map(move |(key, _)| cell_at(self.sectors.corner(sector), (key - first) as usize))
    }

    /// The links with an end on `cell`, whichever way they lead.
    pub fn links_at(&self, cell: Cell) -> impl Iterator<Item = (GateId, &Link)> {
        let links = self.hubs.get(&self.hub_key(cell)).map_or(&[][..], |hub| &hub.links);
        links.iter().map(|&gate| (gate, &self.links[gate]))
    }

    pub fn keys_at(&self, cell: Cell) -> &[Key] {
        self.hubs.get(&self.hub_key(cell)).map_or(&[], |hub| &hub.keys)
    }

    /// What a character that knows nothing of `gate` takes it to be.
    pub fn assumed(&self, gate: GateId) -> GateState {
        match gate.shape() {
            GateShape::Door => self.doors[gate].assumed,
            GateShape::Link => self.links[gate].assumed,
            _ => GateState::Open,
        }
    }

    /// The gate whose place in a belief set's bits is `bit`.
    pub fn gate_of(&self, bit: u32) -> Option<GateId> {
        match split_bit(bit) {
            (kind, slot) if kind == HandleKind::Door as u32 => Some(self.doors.at(slot)?.0),
            (kind, slot) if kind == HandleKind::Link as u32 => Some(self.links.at(slot)?.0),
            (kind, slot) if kind == HandleKind::Border as u32 => {
                Some(self.borders.list.at(slot)?.0)
            }
            _ => None,
        }
    }

    pub fn put(&self, out: &mut Writer) {
        self.terrain.put(out);
        (self.moves, self.closable_borders).put(out);
        self.regions.put(out);
        self.borders.put(out);
        self.doors.put(out);
        self.links.put(out);
        self.keys.put(out);
    }

    pub fn read(input: &mut Reader<'_>) -> Result<Self> {
        let terrain = Terrain::get(input)?;
        let rules = Persist::get(input)?;
        let regions = Regions::read(&terrain, input)?;
        let borders = Borders::read(terrain.bounds(), &regions, input)?;
        let mut level = Self::bare(terrain, rules, regions, borders, input.tag);
        level.doors = Arena::read(HandleKind::Door, input)?;
        level.links = Arena::read(HandleKind::Link, input)?;
        for slot in 0..level.doors.span().max(level.links.span()) {
            if let Some((door, _)) = level.doors.at(slot) {
                level.index_door(door);
            }
            if let Some((link, _)) = level.links.at(slot) {
                level.index_link(link);
            }
        }
        for (key, cells) in Vec::<(Key, Vec<Cell>)>::get(input)? {
            cells.into_iter().for_each(|cell| level.place_key(key, cell));
        }
        Ok(level)
    }
}

/// Adds `item` to a sorted list, unless it is there.
pub(crate) fn insert_sorted<T: Ord>(list: &mut Vec<T>, item: T) {
    if let Err(place) = list.binary_search(&item) {
        list.insert(place, item);
    }
}
