//! Crowds of solid agents, and real-time search.

mod benchmarks;
mod cases;
mod chasers;
mod fences;
mod learning;
mod passages;
mod places;
mod rest;
mod safety;
mod tangles;
mod traffic;
mod vigil;

use beliefpath::*;
use std::collections::{BTreeMap, BTreeSet};

/// A world of solid units whose every step is checked for collisions.
struct Yard {
    world: World,
    units: Vec<AgentId>,
    sizes: Vec<i32>,
    classes: BTreeMap<u32, ClassId>,
    events: Vec<Event>,
}

impl Yard {
    fn new(rows: &str, moves: Moves) -> Self {
        Self::on(Terrain::from_rows(rows).unwrap(), &WorldDef::default().moves(moves))
    }

    fn on(terrain: Terrain, def: &WorldDef) -> Self {
        let world = World::with(terrain, def).unwrap();
        Self {
            world,
            units: Vec::new(),
            sizes: Vec::new(),
            classes: BTreeMap::new(),
            events: Vec::new(),
        }
    }

    fn open(width: usize, height: usize, moves: Moves) -> Self {
        Self::new(&(".".repeat(width) + "\n").repeat(height), moves)
    }

    fn try_add(&mut self, def: AgentDef, size: i32) -> Result<AgentId> {
        let unit = self.world.add_agent(&def.solid(true))?;
        self.units.push(unit);
        self.sizes.push(size);
        Ok(unit)
    }

    fn add(&mut self, def: AgentDef) -> AgentId {
        self.try_add(def, 1).unwrap()
    }

    fn send(&mut self, from: impl Into<Tile>, to: impl Into<Tile>) -> AgentId {
        let unit = self.add(AgentDef::new(from));
        self.world.order(unit, &Order::go_to(to)).unwrap();
        unit
    }

    fn info(&self, unit: AgentId) -> AgentInfo {
        self.world.agent(unit).unwrap()
    }

    fn state(&self, unit: AgentId) -> ((i32, i32), Status) {
        let AgentInfo { at, status, .. } = self.info(unit);
        ((at.x, at.y), status)
    }

    fn tiles(&self) -> Vec<Tile> {
        self.units.iter().map(|&unit| self.info(unit).at).collect()
    }

    fn step(&mut self) {
        let before = self.tiles();
        self.world.step();
        self.events.extend(self.world.drain_events());
        let (after, tick) = (self.tiles(), self.world.tick());
        let mut taken = BTreeMap::new();
        for ((at, &size), &unit) in after.iter().zip(&self.sizes).zip(&self.units) {
            for tile in (0..size * size).map(|n| Tile::new(at.x + n % size, at.y + n / size)) {
                assert_eq!(taken.insert(tile, unit), None, "two on {tile} in tick {tick}");
            }
        }
        // A swap and a crossing are both two moves with one midpoint.
        let mut midpoints = BTreeSet::new();
        for ((from, to), size) in before.iter().zip(&after).zip(&self.sizes) {
            let stepped = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) == 1;
            let middle = (from.x + to.x + size, from.y + to.y + size);
            assert!(!stepped || midpoints.insert(middle), "{from} to {to} crosses in tick {tick}");
        }
    }

    fn send_as(&mut self, def: AgentDef, size: u32, to: Option<(i32, i32)>) -> AgentId {
        let add = || self.world.add_class(&ClassDef::default().size(size)).unwrap();
        let class = *self.classes.entry(size).or_insert_with(add);
        let unit = self.try_add(def.class(class), size as i32).unwrap();
        to.into_iter().for_each(|to| self.world.order(unit, &Order::go_to(to)).unwrap());
        unit
    }

    /// How many moves are made in the next `ticks`.
    fn moves_in(&mut self, ticks: u32) -> usize {
        let tick = |_| {
            let before = self.tiles();
            self.step();
            before.iter().zip(self.tiles()).filter(|(a, b)| *a != b).count()
        };
        (0..ticks).map(tick).sum()
    }

    fn is_busy(&self) -> bool {
        let busy = |&unit| matches!(self.info(unit).status, Status::Moving | Status::Blocked);
        self.units.iter().any(busy)
    }

    /// Steps until all rest, which must be within `ticks`.
    #[track_caller]
    fn finish(&mut self, ticks: u64) {
        for _ in 0..ticks {
            if self.is_busy() {
                self.step();
            }
        }
        assert!(!self.is_busy(), "still busy after {ticks} ticks:\n{}", self.picture());
    }

    fn count(&self, kind: EventKind) -> usize {
        self.events.iter().filter(|event| event.kind == kind).count()
    }

    fn picture(&self) -> String {
        let bounds = self.world.terrain().bounds();
        let letter = |tile: Tile| match self.world.occupant(tile).unwrap() {
            Some(unit) => self.info(unit).status.name().chars().next().unwrap(),
            None if self.world.terrain().is_wall(tile) => '#',
            None => '.',
        };
        let letters: Vec<char> = bounds.tiles().map(letter).collect();
        let rows = letters.chunks(bounds.width() as usize).map(String::from_iter);
        rows.collect::<Vec<_>>().join("\n")
    }
}

const BOTH: [Moves; 2] = [Moves::Four, Moves::Eight];

/// Rows in which one tile in `walls` is a wall, and as many are mud at a price of 3 if `mud`.
fn random_terrain(
    rng: &mut Rng,
    (width, height): (usize, usize),
    walls: usize,
    mud: bool,
) -> Terrain {
    let mut letter = |_| match rng.below(walls) {
        0 => '#',
        1 if mud => ',',
        _ => '.',
    };
    let rows: Vec<String> = (0..height).map(|_| (0..width).map(&mut letter).collect()).collect();
    let mut legend = formats::Legend::new();
    legend.price(',', 3.0).unwrap();
    Terrain::from_rows_with(&rows.join("\n"), &legend).unwrap()
}

fn floor_tiles(terrain: &Terrain) -> Vec<Tile> {
    terrain.bounds().tiles().filter(|&tile| !terrain.is_wall(tile)).collect()
}
