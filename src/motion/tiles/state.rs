//! What the crowd keeps of each unit.

use super::Unit;
use super::goal_watch::GoalWatch;
use super::unrest::Unrest;
use crate::base::codec::persist;
use crate::base::limits;
use crate::ground::grid::terrain::Cell;
use crate::motion::{Aim, Standing};
use crate::rules::Status;

/// For so many steps a unit keeps the rank of its last order. That lets it out of a full room, past
/// those who wait to come in.
const GRACE: u8 = 8;

/// A solid unit's dealings with others during its current order.
#[derive(Clone, Debug, Default)]
pub(crate) struct CrowdState {
    /// The tick of its order, or of its last giving way or getting back. The earlier goes first.
    pub(super) since: u64,
    /// The tick of its last order, whatever it has done since.
    ordered: Option<u64>,
    /// For how many more steps `since` is the tick of the order before that.
    grace: u8,
    /// The held cell that it makes a long detour round, or that it has settled short of.
    pub(super) awaits: Option<Cell>,
    /// For how many more ticks it waits for the slower unit that draws it out.
    pub(super) drawn: u32,
    /// How far the order sends it, in half octaves from 1. Of equally old orders, the longer goes
    /// first: it has the least time to lose.
    pub(super) length: u8,
    /// While it gives way and goes back: the status in which it was resting.
    pub(super) resting: Option<Status>,
    /// Whether it is backing out of a dead end, to let out the unit in front.
    pub(super) backing: bool,
    /// Whether it was sent again to where it had settled, and has yet to see if it should stay.
    pub(super) stays: bool,
    /// Its turns since it last got further than ever.
    pub(super) held: u32,
    /// The values that it has learned while it waits for a plan.
    pub(super) learned: Vec<(Cell, u64)>,
    /// Its turns in a row behind a unit that is going nowhere.
    pub(super) stalled: u32,
    /// What the rest of its path will cost when it next picks a lane.
    pub(super) lane: u64,
    /// The ground that it has lost and not yet made up.
    pub(super) setback: u64,
    /// The ground that it has lost since it last thought of a new plan.
    pub(super) strayed: u64,
    /// How often it has lost enough to think of that.
    pub(super) strays: u32,
    /// For how many more moves its path leads round units that stand their ground.
    pub(super) detour: u32,
    /// How many times in a row it has lost its place to one that was only going back to its own.
    pub(super) bouts: u32,
    /// While it is blocked: its vain attempts since it last stood.
    pub(super) fidgets: u32,
    /// While it is blocked: for how many more turns it only takes a step that is free.
    pub(super) stands: u32,
    /// How often it has looked for a script since it last got further than ever.
    pub(super) looks: u32,
    /// How many of those looks have found one.
    pub(super) scripts: u8,
    /// How often it has set off for somewhere else, with no place free near it.
    pub(super) approaches: u8,
    pub(super) goal_watch: GoalWatch,
    pub(super) unrest: Unrest,
}
persist!(struct CrowdState {
    since, length, resting, held, stalled, setback, strayed, detour, backing, drawn, bouts, fidgets, stands,
    awaits, learned, lane, strays,
} since 2 { stays, looks, scripts, approaches, unrest, goal_watch, ordered, grace } where |it| {
    let costs = it.learned.iter().map(|entry| entry.1).chain([it.setback, it.strayed]);
    costs.max() < Some(1 << 60) && !matches!(it.resting, Some(Status::Moving | Status::Blocked))
});

impl CrowdState {
    /// Whether it may stay where it had settled, stand, or begin a script.
    #[inline]
    pub(super) fn has_rare_turn(&self) -> bool {
        self.stays || self.unrest.stands() || self.is_tangled()
    }
}

impl Standing for CrowdState {
    #[inline]
    fn resting(&self) -> Option<Status> {
        self.resting
    }

    fn give_way(&mut self, status: Status) {
        self.resting = Some(status);
    }

    fn take_resting(&mut self) -> Option<Status> {
        self.resting.take()
    }

    fn restart(&mut self, tick: u64) {
        let mut learned = std::mem::take(&mut self.learned);
        learned.clear();
        let (ordered, unrest) = (self.ordered, self.unrest.calmed());
        *self = Self { since: tick, ordered, learned, unrest, ..Self::default() };
    }

    fn note_order(&mut self, tick: u64) {
        if let Some(last) = self.ordered.replace(tick) {
            (self.since, self.grace) = (last, GRACE);
        }
    }

    fn keep_place(&mut self) {
        self.stays = true;
    }

    fn change_path(&mut self, legs: usize) {
        self.learned.clear();
        self.stays &= legs > 0;
        (self.lane, self.detour, self.backing, self.awaits) = (u64::MAX, 0, false, None);
    }
}

impl Unit {
    /// Whether it is so close to a fixed goal that it may have arrived.
    #[inline]
    pub(super) fn may_be_there(&self) -> bool {
        let is_close = |&goal| self.at.gaps(goal).0 < self.wish.arrival.within + limits::CLASS_SIZE;
        match &self.wish.aim {
            Aim::Place(goal) => is_close(goal),
            Aim::AnyOf(goals) => goals.iter().any(is_close),
            _ => false,
        }
    }

    /// Its place in the order of turns. Once its grace is over, that must not change during an order.
    #[inline]
    pub(super) fn rank(&mut self) -> u64 {
        let CrowdState { since, ordered, grace, held, .. } = &mut self.standing;
        if *grace > 0 && *held == 0 {
            *grace -= 1;
            *since = ordered.filter(|_| *grace == 0).unwrap_or(*since);
        }
        if self.standing.length == 0 {
            let gap = self.fixed_goal().map_or(0, |goal| self.at.square_distance(goal));
            self.standing.length = 1 + (gap | 1).ilog2() as u8;
        }
        self.standing.since << 6 | u64::from(!self.standing.length & 63)
    }
}
