//! A mesh's searcher: one finder, and a tour for when that lacks many keys.
//!
//! Each key can double the work of a search that finds no way, and it has only eight bits for them.
//! The tour pretends to collect the nearest key that a door asks for, until the goal is in reach, and
//! then works out which of them the way needs. If eight will do, the search runs again with those.
//! Otherwise the path goes from each to the nearest of the rest.

use super::finder::{Fetching, Finder};
use super::flee::Flight;
use super::{Ask, Leg, Outlook, View, ViewMemory};
use crate::base::limits::KEYS_PER_PLAN;
use crate::ground::mesh::point::Site;
use crate::ground::{Escape, Threat};
use crate::rules::{Key, PlanStatus, Reason};
use crate::search::{Answer, Arrival, Blocked, Depth, Found, legs};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Phase {
    /// The search itself.
    Plain,
    TryGoal,
    TryKey,
    /// With all keys that can be had, as near to the goal as there is a way.
    TryNearest,
    WalkToKey,
    WalkToGoal,
    #[default]
    Done,
}

#[derive(Default)]
pub(crate) struct Engine {
    finder: Finder,
    phase: Phase,
    ask: Ask,
    tour: Tour,
    flight: Option<Box<Flight>>,
}

#[derive(Default)]
struct Tour {
    /// The search's own targets.
    targets: Vec<Site>,
    /// Where it ends, if that is short of them, and why.
    short: Option<(Site, Option<Reason>)>,
    /// How many keys lie at the start.
    at_start: usize,
    /// Each key that it pretends to have, and those that the way to it used.
    collected: Vec<(Key, Vec<Key>)>,
    sought: Vec<Key>,
    legs: Vec<Leg>,
}

impl Engine {
    #[inline]
    pub fn targets(&mut self) -> &mut Vec<Site> {
        &mut self.finder.targets
    }

    #[inline]
    pub fn path(&self) -> &[Leg] {
        &self.finder.legs
    }

    pub fn path_mut(&mut self) -> &mut Vec<Leg> {
        &mut self.finder.legs
    }

    #[inline]
    pub fn start(&mut self, view: &mut View<'_>, ask: Ask) {
        (self.ask, self.phase, self.tour.short) = (ask, Phase::Plain, None);
        (self.finder.expansions, self.finder.route.frontier.peak_open) = (0, 0);
        self.tour.targets.clear();
        view.memory.key_state.found.extend(view.outlook.level.keys_at(ask.from));
        self.finder.start(view, ask, Fetching::Few);
    }

    /// Searches until its work reaches `limit`. Returns how it has gone, and whether it has ended.
    #[inline]
    pub fn work_until(&mut self, view: &mut View<'_>, limit: u64) -> (Answer, bool) {
        while self.phase != Phase::Done {
            // Any expansion may take more than itself.
            let is_spent = self.finder.expansions + view.memory.work >= limit;
            let mut budget = if limit == u64::MAX { limit } else { u64::from(!is_spent) };
            match self.finder.advance(view, &mut budget) {
                true if self.phase == Phase::Plain && !self.finder.lacks_keys => self.finish(),
                _ if is_spent => break,
                true => self.go_on_tour(view),
                false => {}
            }
        }
        let (Finder { found, expansions, .. }, peak_open) =
            (&self.finder, self.finder.route.frontier.peak_open);
        let (found, expansions, work) = (*found, *expansions, expansions + view.memory.work);
        (
            Answer { found, work, expansions, gate_expansions: expansions, peak_open },
            self.phase == Phase::Done,
        )
    }

    #[inline]
    fn finish(&mut self) {
        self.phase = Phase::Done;
        if !self.tour.targets.is_empty() {
            self.finder.targets.clone_from(&self.tour.targets);
        }
        if let Some((_, reason)) =
            self.tour.short.filter(|_| self.finder.found.status != PlanStatus::Unreachable)
        {
            (self.finder.found.status, self.finder.found.reason) = (PlanStatus::Partial, reason);
        }
    }

    fn seek_goal(&mut self, view: &mut View<'_>, phase: Phase, ask: Ask) {
        self.finder.targets.clone_from(&self.tour.targets);
        let mut ask = ask;
        if let Some((end, _)) = self.tour.short {
            (self.finder.targets, ask.arrival) = (vec![end], Arrival::default());
        }
        self.phase = phase;
        self.finder.start(
            view,
            ask,
            if phase == Phase::Plain { Fetching::Many } else { Fetching::Nothing },
        );
    }

    fn seek_key(&mut self, view: &mut View<'_>, phase: Phase, ask: Ask) {
        let keys = &view.outlook.level.keys;
        self.finder.targets =
            self.tour.sought.iter().filter_map(|key| keys.get(key)).flatten().copied().collect();
        self.phase = phase;
        self.finder.start(
            view,
            Ask { arrival: Arrival::default(), partial: false, ..ask },
            Fetching::Nothing,
        );
    }

    /// The collected keys that the path just found uses.
    fn used(&self, view: &mut View<'_>) -> Vec<Key> {
        view.memory.key_state.used.clear();
        _ = view.walk(self.ask.from, &self.finder.legs);
        view.memory.key_state.used.clone()
    }

    #[cold]
    fn go_on_tour(&mut self, view: &mut View<'_>) {
        let (ask, Found { status, reason, .. }) = (self.ask, self.finder.found);
        let trial = Ask { partial: false, depth: Depth::Fast, ..ask };
        let is_walking = matches!(self.phase, Phase::WalkToKey | Phase::WalkToGoal);
        let from = if is_walking { legs::end(ask.from, &self.tour.legs) } else { ask.from };
        let end = legs::end(from, &self.finder.legs);
        let lying = view.outlook.level.keys_at(end);
        let is_untried = |key: &Key| !self.tour.sought.contains(key);
        match (self.phase, status != PlanStatus::Unreachable) {
            (Phase::Plain | Phase::Done, _) => {
                self.tour.targets.clone_from(&self.finder.targets);
                self.tour.at_start = view.memory.key_state.found.len();
                self.tour.collected.clear();
                view.memory.key_state.wanted.clear();
                self.seek_goal(view, Phase::TryGoal, trial);
            }
            (Phase::TryGoal, false) => {
                self.tour.sought = std::mem::take(&mut view.memory.key_state.missed);
                self.seek_key(view, Phase::TryKey, trial);
            }
            (Phase::TryKey, true) => {
                let used = self.used(view);
                for &key in lying.iter().filter(|key| self.tour.sought.contains(key)) {
                    self.tour.collected.push((key, used.clone()));
                    view.memory.key_state.found.push(key);
                }
                self.seek_goal(view, Phase::TryGoal, trial);
            }
            (Phase::TryKey, false) if ask.partial => {
                self.seek_goal(view, Phase::TryNearest, Ask { partial: true, ..trial });
            }
            // The search for a goal that is shut in ends before it has met every locked door.
            (Phase::TryNearest, true) if view.memory.key_state.missed.iter().any(is_untried) => {
                let missed = view.memory.key_state.missed.iter().copied();
                let more: Vec<Key> = missed.filter(is_untried).collect();
                self.tour.sought.extend(more);
                self.seek_key(view, Phase::TryKey, trial);
            }
            (Phase::TryGoal | Phase::TryNearest, true) => {
                self.tour.short = (status == PlanStatus::Partial).then_some((end, reason));
                let mut used = self.used(view);
                self.tour.sought.clear();
                for (key, before) in self.tour.collected.iter().rev() {
                    if used.contains(key) {
                        used.extend(before);
                        self.tour.sought.push(*key);
                    }
                }
                view.memory.key_state.found.truncate(self.tour.at_start);
                self.tour.legs.clear();
                if self.tour.sought.len() > KEYS_PER_PLAN {
                    return self.seek_key(view, Phase::WalkToKey, ask);
                }
                view.memory.key_state.wanted.clone_from(&self.tour.sought);
                self.seek_goal(view, Phase::Plain, ask);
            }
            (Phase::WalkToKey, true) => {
                self.tour.legs.extend(&self.finder.legs);
                self.tour.legs.last_mut().into_iter().for_each(Leg::pin);
                self.tour.sought.retain(|key| !lying.contains(key));
                view.memory.key_state.found.extend(lying);
                self.seek_key(view, Phase::WalkToKey, Ask { from: end, ..ask });
            }
            (Phase::WalkToKey, false) => {
                self.seek_goal(view, Phase::WalkToGoal, Ask { from, ..ask })
            }
            (Phase::WalkToGoal, true) => {
                view.memory.key_state.found.truncate(self.tour.at_start);
                self.finder.legs.splice(0..0, self.tour.legs.drain(..));
                self.finder.found.cost = view.face_value(ask.from, &self.finder.legs).unwrap_or(0);
                self.finish();
            }
            (Phase::TryKey | Phase::TryNearest | Phase::WalkToGoal, false) => {
                // Those that it could not get are left as missed.
                view.memory.key_state.missed.clone_from(&self.tour.sought);
                view.memory.key_state.found.truncate(self.tour.at_start);
                self.finder.found = Found { reason: Some(Reason::NoWay), ..Found::default() };
                self.finder.legs.clear();
                self.finish();
            }
        }
    }

    pub fn flee(
        &mut self,
        outlook: Outlook<'_>,
        memory: &mut ViewMemory,
        from: Site,
        threat: Threat<Site>,
    ) -> Escape {
        self.flight.get_or_insert_default().plan(
            outlook,
            memory,
            (from, threat),
            &mut self.finder.legs,
        )
    }

    /// Puts `front`, which leads from `start`, before its path and pulls the joint taut. Returns the
    /// cost of the whole.
    pub fn prepend(
        &mut self,
        view: &mut View<'_>,
        start: Site,
        front: &[Leg],
    ) -> Result<u64, Blocked> {
        self.finder.legs.splice(0..0, front.iter().copied());
        view.tighten(start, &mut self.finder.legs, true);
        view.walk(start, &self.finder.legs)
    }
}
