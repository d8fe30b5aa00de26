//! The end of every dance. Units can go round in circles in more ways than patience sees, since
//! each may seem to get on: by a detour, a new plan, or going back to its place. So a unit also
//! counts how often it has moved and met another in one neighbourhood. Past a limit it stands
//! blocked, and for twice as long each time.
//!
//! When a unit is disturbed, its count falls to the disturber's at once, or rises towards it. So it
//! grows all round a circle, and not from passing traffic or a quarry that is going somewhere.

use super::patience::PAUSE;
use super::{Traffic, Unit};
use crate::base::codec::persist;
use crate::ground::grid::graph::Tiles;
use crate::ground::grid::terrain::Cell;
use crate::motion::{UnitId, Units, Walkers};
use crate::rules::Status;
use crate::search::legs;

/// How far a neighbourhood reaches.
const RADIUS: u32 = 8;
/// The meetings before a unit first stands, beyond its patience, and those of a later attempt.
const LIMIT: u32 = 32;
const ATTEMPT: u32 = 8;
/// How many moves ahead must be free for a unit to stop standing.
const CLEAR: usize = 8;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Unrest {
    /// The middle of its neighbourhood.
    centre: Cell,
    pub meetings: u32,
    /// The low bits of how far it had walked at its last meeting.
    walked: u16,
    /// The low bits of where the one that it chases or flees from was at its last plan.
    other_at: u16,
    /// For how many more turns it stands, and how often it has stood.
    stands: u32,
    pauses: u8,
}
persist!(struct Unrest { centre, meetings, walked, other_at, stands, pauses });

impl Unrest {
    #[inline]
    pub fn stands(&self) -> bool {
        self.stands > 0
    }

    /// With nothing counted.
    pub fn calmed(self) -> Self {
        Self { other_at: self.other_at, ..Self::default() }
    }

    /// How many turns its next pause takes.
    pub fn next_pause(&mut self) -> u32 {
        self.pauses = self.pauses.saturating_add(1);
        PAUSE << (self.pauses - 1).min(24)
    }

    /// Notes that one with a count of `meetings` has disturbed it.
    pub fn disturb(&mut self, meetings: u32) {
        self.meetings = self.meetings.saturating_add(2).min(meetings);
        if meetings < LIMIT {
            (self.stands, self.pauses) = (0, 0);
        }
    }
}

impl Unit {
    /// The count at which it stands.
    fn most_meetings(&self) -> u32 {
        self.body.patience.saturating_add(LIMIT)
    }
}

impl<W: Walkers<Tiles>> Traffic<'_, W> {
    /// Counts a unit's meeting another in its own turn. Returns whether it now stands.
    #[inline]
    pub(super) fn note_meeting(&mut self, id: UnitId) -> bool {
        let unit = &mut self.units[id];
        let (most, unrest) = (unit.most_meetings(), &mut unit.standing.unrest);
        if unrest.centre.gaps(unit.at).0 > RADIUS {
            *unrest = Unrest { centre: unit.at, ..unrest.calmed() };
        }
        let walked = (unit.walked >> 8) as u16;
        let has_moved = std::mem::replace(&mut unrest.walked, walked) != walked;
        unrest.meetings = unrest.meetings.saturating_add(has_moved.into());
        let stands = unrest.meetings > most;
        if stands {
            (unrest.meetings, unrest.stands) = (most - ATTEMPT, unrest.next_pause());
            unit.standing.held = unit.standing.held.max(unit.body.patience);
        }
        stands
    }

    /// The turn of a unit that stands. Returns whether it goes on with that.
    #[inline(never)]
    pub(super) fn stand(&mut self, id: UnitId) -> bool {
        let (unit, size) = (&self.units[id], self.unit_size(id));
        let is_free = |cell| self.others_in(id, self.footprint(cell, size)).next().is_none();
        let stays = unit.status != Status::Blocked
            || !legs::places(unit.at, unit.course.rest()).take(CLEAR).all(is_free);
        self.units[id].standing.unrest.stands -= 1;
        stays
    }
}

/// Notes that a unit has planned for its quarry or its hunter to be at `other_at`. If that has
/// moved, it is disturbed, and has no place to keep.
pub(super) fn note_pursuit(units: &mut Units<Tiles>, id: UnitId, other_at: Cell) {
    let (unit, place) = (&mut units[id], u16::from_le_bytes([other_at.x as u8, other_at.y as u8]));
    if let Some(other) = unit.other()
        && unit.is_crowded()
        && std::mem::replace(&mut unit.standing.unrest.other_at, place) != place
    {
        let other = units.find(other).filter(|it| it.is_crowded());
        let meetings = other.map_or(0, |it| it.standing.unrest.meetings);
        units[id].standing.unrest.disturb(meetings);
        units[id].standing.stays = false;
    }
}
