//! The world of tiles: the calls that take or give them.

mod agents;
mod beliefs;
mod build;
mod draw;
mod edits;
mod explain;
#[cfg(test)]
mod faults;
mod gates;
mod hosted;
mod learn;
mod objects;
mod orders;
mod plan;
mod query;
mod questions;
mod sliced;
mod survey;
#[cfg(test)]
mod wraps;

pub use build::Build;
pub use plan::{Plan, Range};
pub use sliced::Search;
pub use survey::{Probe, Survey};

use super::WorldOn;
use crate::base::error::Result;
use crate::ground::Ground;
use crate::ground::grid::graph::Tiles;
use crate::ground::grid::terrain::{Cell, Terrain};
use crate::rules::{Event, Moves, RegionId, Tile};
use crate::sim::Happening;

/// A map of tiles with its gates, characters and beliefs.
///
/// Calls that take `&self` change nothing, and may run on many threads at once. A clone is a
/// separate world in which the same handles are valid.
pub type World = WorldOn<Tiles>;

impl World {
    /// The terrain, with every edit so far.
    pub fn terrain(&self) -> &Terrain {
        &self.level().terrain
    }

    /// The neighbours that a step can reach.
    pub fn moves(&self) -> Moves {
        self.level().moves
    }

    /// How many regions there are.
    pub fn region_count(&self) -> usize {
        self.level().regions.count()
    }

    /// The region of `tile`, unless it is a wall or off the map.
    pub fn region_of(&self, tile: impl Into<Tile>) -> Option<RegionId> {
        self.level().regions.at(self.cell("", tile.into()).ok()?).map(RegionId)
    }

    /// The tile that holds a position in the host's coordinates.
    pub fn tile_at(&self, position: [f32; 2]) -> Result<Tile> {
        let tile = self.reality().frame.corner_at(position, 1)?;
        self.cell("the position's tile", tile).map(|_| tile)
    }

    /// The centre of `tile` in the host's coordinates.
    pub fn position_of(&self, tile: impl Into<Tile>) -> [f32; 2] {
        let tile = tile.into();
        self.reality().frame.in_host([tile.x, tile.y].map(|along| f64::from(along) + 0.5))
    }

    /// Takes the oldest event that waits.
    pub fn poll_event(&mut self) -> Option<Event> {
        let Happening { kind, tick, agent, agent_data, at, gate, gate_data, key, other } =
            self.sim.poll_event()?;
        Some(Event {
            kind,
            tick,
            agent,
            agent_data,
            at: self.tile(at),
            gate,
            gate_data,
            key,
            other,
        })
    }

    /// Takes the waiting events, oldest first. Those that the iterator does not reach stay.
    /// It borrows the world, so a loop that gives orders uses [`Self::poll_event`].
    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        std::iter::from_fn(|| self.poll_event())
    }

    #[inline]
    fn cell(&self, name: &str, tile: Tile) -> Result<Cell> {
        self.level().place(name, tile)
    }

    #[inline]
    fn tile(&self, cell: Cell) -> Tile {
        self.level().spot(cell)
    }
}

impl std::fmt::Debug for World {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("World")
            .field("bounds", &self.terrain().bounds())
            .field("tick", &self.tick())
            .field("agents", &self.cast().agents.units.len())
            .finish_non_exhaustive()
    }
}
