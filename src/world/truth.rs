//! The truth: which gates are open now, and which obstacles exist.

use super::minds::ChangeCounts;
use crate::base::codec::{Persist, Reader, Writer, persist};
use crate::base::error::Result;
use crate::base::handle::{Arena, GateId, Handle, HandleKind};
use crate::belief::Things;
use crate::graph::{Buckets, Door, Sectors};
use crate::rules::{GateShape, GateState};
use crate::search::Gates;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Facts {
    pub state: GateState,
    /// A removed door stays, open, for as long as anyone may believe in it.
    pub removed: bool,
    pub user_data: u64,
}
persist!(struct Facts { state, removed, user_data } where |it| {
    !it.removed || it.state == GateState::Open
});

#[derive(Clone, Debug)]
pub(super) struct Obstacle {
    pub door: Arc<Door>,
    /// How many belief sets hold it shut.
    pub holders: u32,
}

#[derive(Clone)]
pub(super) struct Truth {
    /// By shape, then index. A border that was never touched has no entry.
    facts: [Vec<Facts>; 4],
    pub obstacles: Arena<GateId, Obstacle>,
    /// Every obstacle, open and removed ones too, for perception.
    pub obstacles_by_sector: Buckets<GateId, Arc<Door>>,
    pub things: Things,
    pub changes: ChangeCounts,
}

impl Truth {
    pub fn new(tag: u16) -> Self {
        Self {
            facts: Default::default(),
            obstacles: Arena::new(HandleKind::Obstacle, tag),
            obstacles_by_sector: Buckets::default(),
            things: Things::default(),
            changes: ChangeCounts::default(),
        }
    }

    #[inline]
    pub fn facts(&self, gate: GateId) -> Facts {
        self.facts[gate.shape() as usize].get(gate.slot()).copied().unwrap_or_default()
    }

    pub fn facts_mut(&mut self, gate: GateId) -> &mut Facts {
        let facts = &mut self.facts[gate.shape() as usize];
        if facts.len() <= gate.slot() {
            facts.resize(gate.slot() + 1, Facts::default());
        }
        &mut facts[gate.slot()]
    }

    /// Records a new gate.
    pub fn begin(&mut self, gate: GateId, state: GateState, user_data: u64, map: Sectors) {
        *self.facts_mut(gate) = Facts { user_data, ..Facts::default() };
        self.set(gate, state, map);
    }

    pub fn set(&mut self, gate: GateId, state: GateState, map: Sectors) {
        if std::mem::replace(&mut self.facts_mut(gate).state, state) == state {
            return;
        }
        self.changes.note(state);
        if gate.shape() == GateShape::Obstacle {
            let (door, shut) = (&self.obstacles[gate].door, &mut self.things.obstacles);
            match state {
                GateState::Closed => shut.insert(door.sectors(map), gate, door),
                GateState::Open => shut.remove(door.sectors(map), gate),
            }
        }
    }

    pub fn add_obstacle(&mut self, door: Door, map: Sectors) -> GateId {
        let door = Arc::new(door);
        let gate = self.obstacles.insert(Obstacle { door: Arc::clone(&door), holders: 0 });
        self.obstacles_by_sector.insert(door.sectors(map), gate, &door);
        gate
    }

    /// Notes that one belief set more (1) or fewer (-1) holds an obstacle shut, and frees a removed
    /// one that none does.
    pub fn hold(&mut self, gate: GateId, change: i32, map: Sectors) {
        let removed = self.facts(gate).removed;
        let Some(obstacle) = self.obstacles.find_mut(gate) else { return };
        obstacle.holders = obstacle.holders.saturating_add_signed(change);
        if removed && obstacle.holders == 0 {
            self.obstacles_by_sector.remove(obstacle.door.sectors(map), gate);
            self.obstacles.remove(gate);
        }
    }

    pub fn is_filed_as(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|it| it.obstacles.iter().map(|(_, it)| it.holders));
        ours.eq(theirs)
            && self.obstacles_by_sector.is_filed_as(&other.obstacles_by_sector)
            && self.things.is_filed_as(&other.things)
    }

    pub fn put(&self, out: &mut Writer) {
        self.facts.iter().for_each(|facts| facts.put(out));
        self.obstacles.put_with(out, |obstacle, out| obstacle.door.put(out));
        self.changes.put(out);
    }

    /// Reads the truth. The obstacles' holders are counted as the belief sets are read.
    pub fn read(input: &mut Reader<'_>, map: Sectors) -> Result<Self> {
        let mut truth = Self::new(input.tag);
        for facts in &mut truth.facts {
            *facts = Persist::get(input)?;
        }
        truth.obstacles = Arena::get_with(HandleKind::Obstacle, input, |gate, input| {
            let door = Arc::<Door>::get(input)?;
            truth.obstacles_by_sector.insert(door.sectors(map), gate, &door);
            if truth.facts(gate).state == GateState::Closed {
                truth.things.obstacles.insert(door.sectors(map), gate, &door);
            }
            Ok(Obstacle { door, holders: 0 })
        })?;
        truth.changes = ChangeCounts::get(input)?;
        Ok(truth)
    }
}

impl Gates for Truth {
    fn state(&self, gate: GateId) -> Option<GateState> {
        Some(self.facts(gate).state)
    }
}
