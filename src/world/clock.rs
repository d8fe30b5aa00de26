//! The clock that stamps beliefs: the tick, or whatever the host says.
//!
//! The default memory is in ticks, whatever the clock. So the clock keeps its settings for as many
//! ticks as that memory lasts, and can tell which stamps are older.

use super::World;
use crate::base::codec::persist;
use crate::base::error::Result;
use crate::rules::AgentDef;
use std::collections::VecDeque;

/// The host's settings of the clock, each with the first tick in which it held. It is empty if
/// the clock has always been the tick, and begins anew when the time is set back.
#[derive(Clone, Default)]
pub(super) struct ClockHistory(VecDeque<(u64, Option<u64>)>);
persist!(struct ClockHistory { 0 } where |it| it.0.iter().is_sorted_by_key(|entry| entry.0));

impl ClockHistory {
    /// Drops all that came before this setting.
    pub fn restart(&mut self, tick: u64, setting: Option<u64>) {
        self.0.clear();
        self.0.push_back((tick, setting));
    }

    fn record(&mut self, tick: u64, setting: Option<u64>) {
        if self.0.is_empty() {
            self.0.push_back((0, None));
        }
        if self.0.back().is_some_and(|last| last.0 == tick) {
            self.0.pop_back();
        }
        self.0.push_back((tick, setting));
        let first_needed = tick.saturating_sub(AgentDef::DEFAULT_MEMORY + 1);
        while self.0.get(1).is_some_and(|next| next.0 <= first_needed) {
            self.0.pop_front();
        }
    }

    /// The latest stamp that a belief can have got in `tick` or before, if that is known.
    fn stamp_at(&self, tick: u64) -> Option<u64> {
        let later = self.0.partition_point(|entry| entry.0 <= tick);
        let setting = if self.0.is_empty() { None } else { self.0[later.checked_sub(1)?].1 };
        Some(setting.unwrap_or(tick))
    }
}

/// A reading of the clock.
#[derive(Clone, Copy)]
pub(super) struct Clock<'a> {
    pub tick: u64,
    pub now: u64,
    pub history: &'a ClockHistory,
}

impl Clock<'_> {
    /// Beliefs with a stamp before this are older than `memory`, or than the default memory.
    pub fn stale_before(self, memory: Option<u64>) -> u64 {
        let Some(memory) = memory else {
            let tick = self.tick.checked_sub(AgentDef::DEFAULT_MEMORY + 1);
            let stamp = tick.and_then(|tick| self.history.stamp_at(tick));
            return stamp.map_or(0, |stamp| stamp.saturating_add(1));
        };
        self.now.saturating_sub(memory)
    }
}

impl World {
    /// The time that beliefs are stamped with: the tick, unless the host has set a clock.
    pub fn clock(&self) -> u64 {
        self.schedule.clock().now
    }

    /// Sets the clock that stamps beliefs, in the host's own unit: turns, or milliseconds. With
    /// `None` it is the tick again. If that sets the time back, as when the host's clock wraps,
    /// beliefs from later are stamped with the new time, so that they still age.
    pub fn set_clock(&mut self, time: Option<u64>) -> Result<()> {
        self.check_idle()?;
        let (before, tick) = (self.clock(), self.tick());
        if std::mem::replace(&mut self.schedule.clock, time) != time {
            self.schedule.clock_history.record(tick, time);
        }
        let now = self.clock();
        if now < before {
            self.schedule.clock_history.restart(tick, time);
            self.minds.values_mut().for_each(|mind| mind.set.rewind(now));
            self.agents.values_mut().for_each(|agent| agent.errand.retry.rewind(now));
        }
        Ok(())
    }
}
