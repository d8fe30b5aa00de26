//! All that a search may know. It is the only way in: nothing in `search` can name the truth,
//! which is what keeps characters from cheating.

use super::PatchCache;
use crate::base::cost::{ONE, Price};
use crate::base::handle::{GateId, ObjectId};
use crate::belief::BeliefSet;
use crate::graph::grid::DOOR;
use crate::graph::{Buckets, Door, Graph, Level};
use crate::influence::{Aura, Profile};
use crate::rules::{Disposition, GateShape, GateState, Key};
use crate::terrain::{Cell, Rect};
use std::sync::Arc;

/// Which of the level's gates somebody takes to be open or closed.
pub(crate) trait Gates: Sync {
    fn state(&self, gate: GateId) -> Option<GateState>;
}

impl Gates for BeliefSet {
    fn state(&self, gate: GateId) -> Option<GateState> {
        BeliefSet::state(self, gate)
    }
}

/// A profile, with the objects that everyone knows and the hidden ones that its holder does.
#[derive(Clone, Copy)]
pub(crate) struct Taste<'a> {
    pub profile: &'a Profile,
    pub public: &'a Buckets<ObjectId, Arc<Aura>>,
    pub hidden: Option<&'a Buckets<ObjectId, Arc<Aura>>>,
    /// No price is lowered by more than this.
    pub attraction: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Outlook<'a> {
    pub level: &'a Level,
    /// Counts changes to the level.
    pub level_revision: u64,
    pub class: usize,
    pub graph: &'a Graph,
    pub gates: &'a dyn Gates,
    /// The obstacles that are taken to be shut.
    pub obstacles: Option<&'a Buckets<GateId, Arc<Door>>>,
    pub taste: Option<Taste<'a>>,
    pub disposition: Disposition,
    pub surcharge: u64,
    pub keys: &'a [Key],
    /// Whether a character inside a wall may leave by other ways than the shortest.
    pub takes_any_exit: bool,
    pub cache: &'a PatchCache,
}

impl<'a> Outlook<'a> {
    /// Whether any sector may have a patch.
    #[inline]
    pub fn is_personal(&self) -> bool {
        self.taste.is_some() || self.obstacles.is_some_and(|all| !all.is_empty())
    }

    /// Whether the character could be at `cell`: it fits, and no door there is shut for good.
    #[inline]
    pub fn can_stand(&self, cell: Cell) -> bool {
        self.graph.grid.is_open(cell)
            && (!self.may_have_door(cell)
                || self.doors(cell).all(|(_, door, shut)| !shut || door.open_cost.is_some()))
    }

    /// A quick test that most cells fail.
    #[inline]
    pub fn may_have_door(&self, cell: Cell) -> bool {
        self.graph.grid.flags(cell) & DOOR != 0 || self.obstacles.is_some_and(|it| !it.is_empty())
    }

    /// The doors under the footprint at `cell`, and whether each is taken to be shut.
    pub fn doors(&self, cell: Cell) -> impl Iterator<Item = (GateId, &'a Door, bool)> + use<'a> {
        let Self { level, graph, gates, obstacles, .. } = *self;
        let (sector, footprint) = (level.sectors.of(cell), Rect::square(cell, graph.class.size));
        let obstacles = obstacles.map_or(&[][..], |all| all.of(sector));
        let all = level.doors_by_sector.of(sector).iter().chain(obstacles);
        all.filter(move |(_, door)| door.meets(footprint)).map(move |(gate, door)| {
            let shut = gate.shape() == GateShape::Obstacle
                || gates.state(*gate).unwrap_or(door.assumed) == GateState::Closed;
            (*gate, &**door, shut)
        })
    }

    /// The objects that count near `sector`, with their weights.
    pub fn objects(
        &self,
        sector: u32,
    ) -> impl Iterator<Item = (ObjectId, &'a Aura, i64)> + use<'a> {
        self.taste.into_iter().flat_map(move |taste| {
            let hidden = taste.hidden.map_or(&[][..], |hidden| hidden.of(sector));
            let all = taste.public.of(sector).iter().chain(hidden);
            all.filter_map(move |(id, aura)| Some((*id, &**aura, taste.profile.weight(*id)?)))
        })
    }

    /// No tile costs this character less than this for each unit of length, in 16 fractional bits.
    #[inline]
    pub fn lowest_price(&self) -> u64 {
        let lowest = u64::from(self.graph.grid.lowest_price().0);
        let pull = self.taste.map_or(0, |taste| taste.attraction);
        lowest.saturating_sub(pull).max(Price::MIN.0.into())
    }

    /// The factor that keeps the distance over open floor a lower bound, links included.
    #[inline]
    pub fn distance_rate(&self) -> u64 {
        // One less covers the rounding of a diagonal step's cost.
        let price = self.lowest_price();
        (price - u64::from(price != ONE)).min(self.graph.link_rate())
    }

    /// The factor that keeps a common cost a lower bound under attraction.
    #[inline]
    pub fn landmark_rate(&self) -> u64 {
        let Some(Taste { attraction: pull @ 1.., .. }) = self.taste else { return ONE };
        let floor = u64::from(Price::MIN.0);
        let share = |price: u64| (price.saturating_sub(pull).max(floor) << 16) / price;
        let grid = &self.graph.grid;
        // The share is least at the price that attraction just brings down to the floor.
        share((pull + floor).clamp(grid.lowest_price().0.into(), grid.highest_price().0.into()))
    }
}
