//! The world: the level, the truth, and everyone's beliefs about it.
//!
//! Only perception and the act of moving read the truth. A search is handed an outlook, and an
//! agent's planning a planner. Each holds one character's knowledge and nothing else.

mod agents;
mod beliefs;
mod build;
mod clock;
mod crowd;
mod draw;
mod edits;
mod events;
mod explain;
#[cfg(test)]
mod forged;
mod frame;
mod gates;
mod learn;
mod migrate;
mod minds;
mod news;
mod objects;
mod plan;
mod planner;
mod query;
mod questions;
mod referrers;
mod save;
mod sliced;
mod step;
mod truth;
mod validate;
#[cfg(test)]
mod wraps;

pub use build::Build;
pub use plan::{Plan, Range};
pub use sliced::Search;

use crate::base::error::Result;
use crate::base::handle::{AgentId, Arena, BeliefsId, ClassId, ProfileId};
use crate::base::pool::Pool;
use crate::graph::{Graph, Level};
use crate::influence::Profile;
use crate::rules::{Moves, RegionId, Tile};
use crate::search::{PatchCache, ScratchPool};
use crate::terrain::{Cell, Terrain};
use std::sync::{Arc, OnceLock};

/// Common knowledge. Copies of a world share it until one of them changes it.
#[derive(Clone)]
struct Common {
    level: Level,
    graphs: Arena<ClassId, Graph>,
    /// Counts changes.
    revision: u64,
    /// The digest of its saved form, kept because [`World::state_hash`] may be asked every tick.
    digest: OnceLock<u64>,
    /// What [`World::validate`] found of the graphs, kept for the same reason.
    fresh_graphs: OnceLock<bool>,
}

impl Common {
    fn new(level: Level, graphs: Arena<ClassId, Graph>) -> Arc<Self> {
        let (digest, fresh_graphs) = Default::default();
        Arc::new(Self { level, graphs, revision: 0, digest, fresh_graphs })
    }
}

/// A map with its gates, characters and beliefs.
///
/// Calls that take `&self` change nothing, and may run on many threads at once. A clone is a
/// separate world in which the same handles are valid.
#[derive(Clone)]
pub struct World {
    tag: u16,
    common: Arc<Common>,
    frame: frame::Frame,
    truth: truth::Truth,
    objects: objects::Objects,
    profiles: Arena<ProfileId, Profile>,
    minds: Arena<BeliefsId, minds::Mind>,
    agents: Arena<AgentId, agents::Agent>,
    schedule: step::Schedule,
    learning: learn::Learning,
    events: events::Events,

    // The rest is not state: none of it is saved, and none of it changes a result.
    crowd: crowd::Crowd,
    referrers: referrers::Referrers,
    cache: PatchCache,
    scratch: ScratchPool,
    pool: Pool,
    stepping: step::Stepping,
    instance: sliced::Instance,
}

impl World {
    /// The terrain, with every edit so far.
    pub fn terrain(&self) -> &Terrain {
        &self.level().terrain
    }

    /// The neighbours that a step can reach.
    pub fn moves(&self) -> Moves {
        self.level().moves
    }

    /// The number that sets this world's handles apart from those of others. Saves keep it.
    pub fn tag(&self) -> u16 {
        self.tag
    }

    /// How many regions there are.
    pub fn region_count(&self) -> usize {
        self.level().regions.count()
    }

    /// The region of `tile`, unless it is a wall or off the map.
    pub fn region_of(&self, tile: impl Into<Tile>) -> Option<RegionId> {
        self.level().regions.at(self.cell("", tile.into()).ok()?).map(RegionId)
    }

    /// Sets how many threads steps, batches and repairs may use. With 1, the default, the library
    /// starts none. More need the cargo feature `threads`. No result depends on it.
    pub fn set_threads(&mut self, threads: u32) -> Result<()> {
        self.pool = Pool::new(threads)?;
        Ok(())
    }

    /// Sets the most memory that personal tables may take. No result depends on it.
    pub fn set_cache_bytes(&mut self, bytes: usize) {
        self.cache = PatchCache::new(bytes);
    }

    #[inline]
    fn level(&self) -> &Level {
        &self.common.level
    }

    /// Common knowledge, about to be changed.
    fn common_mut(&mut self) -> &mut Common {
        self.learning.clear();
        let common = Arc::make_mut(&mut self.common);
        common.revision += 1;
        (common.digest, common.fresh_graphs) = Default::default();
        common
    }

    #[inline]
    fn cell(&self, name: &str, tile: Tile) -> Result<Cell> {
        self.terrain().bounds().cell(name, tile)
    }

    #[inline]
    fn tile(&self, cell: Cell) -> Tile {
        self.terrain().bounds().tile(cell)
    }
}

impl std::fmt::Debug for World {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("World")
            .field("bounds", &self.terrain().bounds())
            .field("tick", &self.tick())
            .field("agents", &self.agents.len())
            .finish_non_exhaustive()
    }
}
