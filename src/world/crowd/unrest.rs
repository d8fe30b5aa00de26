//! The end of every dance. Units can go round in circles in more ways than patience sees, since
//! each may seem to get on: by a detour, a new plan, or going back to its place. So a unit also
//! counts how often it has moved and met another in one neighbourhood. Past a limit it stands
//! blocked, and for twice as long each time.
//!
//! When a unit is disturbed, its count falls to the disturber's at once, or rises towards it. So it
//! grows all round a circle, and not from passing traffic or a quarry that is going somewhere.

use super::patience::PAUSE;
use crate::base::codec::persist;
use crate::base::handle::AgentId;
use crate::rules::Status;
use crate::search::legs;
use crate::terrain::Cell;
use crate::world::World;
use crate::world::agents::Agent;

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

impl Agent {
    /// The count at which it stands.
    fn most_meetings(&self) -> u32 {
        self.traits.patience.saturating_add(LIMIT)
    }
}

impl World {
    /// Counts a unit's meeting another in its own turn. Returns whether it now stands.
    #[inline]
    pub(super) fn note_meeting(&mut self, id: AgentId) -> bool {
        let agent = &mut self.agents[id];
        let (most, unrest) = (agent.most_meetings(), &mut agent.crowd_state.unrest);
        if unrest.centre.gaps(agent.at).0 > RADIUS {
            *unrest = Unrest { centre: agent.at, ..unrest.calmed() };
        }
        let walked = (agent.walked >> 8) as u16;
        let has_moved = std::mem::replace(&mut unrest.walked, walked) != walked;
        unrest.meetings = unrest.meetings.saturating_add(has_moved.into());
        let stands = unrest.meetings > most;
        if stands {
            (unrest.meetings, unrest.stands) = (most - ATTEMPT, unrest.next_pause());
            agent.crowd_state.held = agent.crowd_state.held.max(agent.traits.patience);
        }
        stands
    }

    /// The turn of a unit that stands. Returns whether it goes on with that.
    #[inline(never)]
    pub(super) fn stand(&mut self, id: AgentId) -> bool {
        let (agent, size) = (&self.agents[id], self.unit_size(id));
        let is_free = |cell| self.others_in(id, self.footprint(cell, size)).next().is_none();
        let stays = agent.status != Status::Blocked
            || !legs::cells(agent.at, agent.course.rest()).take(CLEAR).all(is_free);
        self.agents[id].crowd_state.unrest.stands -= 1;
        stays
    }

    /// Notes that an agent has planned for its quarry or its hunter to be at `other_at`. If that
    /// has moved, it is disturbed, and has no place to keep.
    pub(in crate::world) fn follow_unrest(&mut self, id: AgentId, other_at: Option<Cell>) {
        let agent = &mut self.agents[id];
        let (Some(other), Some(Cell { x, y })) = (agent.other(), other_at) else { return };
        let place = u16::from_le_bytes([x as u8, y as u8]);
        if agent.is_crowded()
            && std::mem::replace(&mut agent.crowd_state.unrest.other_at, place) != place
        {
            let other = self.agents.find(other).filter(|it| it.is_crowded());
            let meetings = other.map_or(0, |it| it.crowd_state.unrest.meetings);
            let crowd_state = &mut self.agents[id].crowd_state;
            crowd_state.unrest.disturb(meetings);
            crowd_state.stays = false;
        }
    }
}
