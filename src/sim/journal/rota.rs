//! Who is due for each stage of a tick, by slot.
//!
//! It is not state. A stage does nothing to an agent that was not due, so it is always safe to make
//! everyone due, and a loaded world begins so. A debug build checks that in every tick.

use crate::base::boxes::Boxes;
use crate::base::handle::{AgentId, BeliefsId};
use crate::base::place::Place;
use crate::base::slots::Slots;
use crate::mind::{Clock, Guise};
use std::collections::{BTreeMap, BTreeSet};

/// What an alarm goes by.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Alarm {
    Tick,
    Clock,
}

impl Alarm {
    pub const ALL: [Self; 2] = [Self::Tick, Self::Clock];

    pub fn now(self, clock: &Clock) -> u64 {
        if self == Self::Tick { clock.tick } else { clock.now() }
    }
}

/// A watched agent, as far as it matters to those who see it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Figure<P: Place> {
    pub id: AgentId,
    pub at: P,
    pub guise: Guise<P>,
    pub team: BeliefsId,
    pub side: u32,
}

#[derive(Clone, Default)]
pub(crate) struct Rota<P: Place> {
    /// Those near whom something has changed.
    pub looks: Slots,
    /// Those who have changed themselves. They look only if they have moved or turned.
    pub checks: Slots,
    /// Whether an object that somebody believes in has been removed. Whoever sees its place must look.
    pub has_lost_objects: bool,
    pub reviews: Slots,
    pub moves: Slots,
    /// Those who are due to move only while anything happens.
    pub watchers: Slots,
    /// What each could perceive when it last looked.
    pub eyes: Boxes,
    /// Where the watched agents stand.
    pub figures: Boxes,
    filed: BTreeMap<usize, Figure<P>>,
    /// When each is next due for a review, and the same by time.
    alarms: BTreeMap<(usize, Alarm), u64>,
    by_time: BTreeSet<(Alarm, u64, usize)>,
}

impl<P: Place> Rota<P> {
    /// Notes that what can be seen in the box with these corners has changed.
    pub fn note_sight(&mut self, corners: [P; 2]) {
        self.eyes.meeting(corners, |slot| self.looks.insert(slot));
    }

    pub fn has_figures(&self) -> bool {
        !self.filed.is_empty()
    }

    /// Files a watched agent, or with `None` clears its slot.
    pub fn file_figure(&mut self, slot: usize, new: Option<Figure<P>>) {
        let old = match new {
            Some(new) => self.filed.insert(slot, new),
            None => self.filed.remove(&slot),
        };
        if old != new {
            self.figures.set(slot, new.map(|it| [it.at; 2]));
            old.into_iter().chain(new).for_each(|it| self.note_sight([it.at; 2]));
        }
    }

    /// Sets when a slot is next due for a review, in place of its last such alarm.
    pub fn set_alarm(&mut self, slot: usize, kind: Alarm, time: Option<u64>) {
        let old = match time {
            Some(time) => self.alarms.insert((slot, kind), time),
            None => self.alarms.remove(&(slot, kind)),
        };
        if old != time {
            old.inspect(|&old| _ = self.by_time.remove(&(kind, old, slot)));
            self.by_time.extend(time.map(|time| (kind, time, slot)));
        }
    }

    /// Makes those due whose alarms of this kind have come by `now`.
    pub fn ring(&mut self, kind: Alarm, now: u64) {
        while let Some(&(.., slot)) =
            self.by_time.range((kind, 0, 0)..=(kind, now, usize::MAX)).next()
        {
            self.set_alarm(slot, kind, None);
            self.reviews.insert(slot);
        }
    }
}
