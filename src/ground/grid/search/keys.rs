//! Finding out which of many keys a way needs.
//!
//! Each key can double the work of a search that finds no way, and it has only eight bits for them.
//! So where more than a few are lacking, a tour takes over. It pretends to collect the nearest key
//! that a door asks for, until the goal is in reach, and then works out which of them the way needs.
//! If eight will do, the search runs again with those. Otherwise the path goes from each to the
//! nearest of the rest, which finds a way whenever every way can be walked back.

use super::engine::{KeyTour, Phase};
use super::{Ask, Engine, Leg, View};
use crate::base::limits::KEYS_PER_PLAN;
use crate::ground::grid::terrain::Cell;
use crate::rules::{Key, PlanStatus};
use crate::search::{Arrival, Depth};

/// A search that lacks no more keys than this tries them all.
pub(super) const FEW_KEYS: usize = 2;

impl KeyTour {
    fn seek_goal(&mut self, view: &mut View<'_>, phase: Phase, targets: &[Cell], ask: Ask) {
        self.phase = phase;
        self.search.is_thorough = matches!(phase, Phase::TryGoal) && self.is_partial;
        self.search.targets.clear();
        self.search.targets.extend(targets);
        self.search.start(view, ask);
    }

    fn seek_key(&mut self, view: &mut View<'_>, phase: Phase, ask: Ask) {
        let outlook = view.outlook;
        let cells = self.sought.iter().flat_map(|key| &outlook.level.keys[key]).copied();
        let cells: Vec<Cell> = cells.filter(|&cell| outlook.fits(cell)).collect();
        self.seek_goal(view, phase, &cells, Ask { arrival: Arrival::default(), ..ask });
    }

    /// The collected keys that the path just found uses.
    fn used(&self, view: &mut View<'_>) -> Vec<Key> {
        view.view_memory.key_state.used.clear();
        _ = view.walk(self.search.ask.from, &self.search.legs);
        view.view_memory.key_state.used.clone()
    }

    /// Those keys, and the ones that the ways to them use in turn.
    fn needed(&self, view: &mut View<'_>) -> Vec<Key> {
        let (mut used, mut needed) = (self.used(view), Vec::new());
        for (key, before) in self.collected.iter().rev() {
            if used.contains(key) {
                used.extend(before);
                needed.push(*key);
            }
        }
        needed
    }
}

impl Engine {
    pub(super) fn begin_tour(&mut self, view: &mut View<'_>) {
        let tour = self.tour.get_or_insert_default();
        (self.toured, tour.search.fetches_nothing) = (true, true);
        tour.at_start = view.view_memory.key_state.found.len();
        tour.is_partial = self.ask.partial;
        tour.collected.clear();
        let keys = &mut view.view_memory.key_state;
        tour.lacking.clear();
        tour.lacking.extend(keys.wanted.drain(..).chain(keys.missed.iter().copied()));
        let ask = Ask { partial: false, depth: Depth::Fast, ..self.ask };
        tour.seek_goal(view, Phase::TryGoal, &self.targets, ask);
    }

    /// Runs the tour's search, and begins the next if it ends within `budget`.
    pub(super) fn advance_tour(&mut self, view: &mut View<'_>, budget: &mut u64) {
        let Some(mut tour) = self.tour.take() else { return };
        let done = tour.search.advance(view, *budget);
        let [ports, tiles] = std::mem::take(&mut tour.search.expansions);
        self.expansions = [self.expansions[0] + ports, self.expansions[1] + tiles];
        self.frontier.peak_open = self.peak_open().max(tour.search.peak_open());
        *budget -= ports + tiles;
        if done {
            self.next_phase(&mut tour, view);
        }
        self.tour = Some(tour);
    }

    fn next_phase(&mut self, tour: &mut KeyTour, view: &mut View<'_>) {
        let found = tour.search.status != PlanStatus::Unreachable;
        let trial = Ask { partial: false, depth: Depth::Fast, ..self.ask };
        let lying = view.outlook.level.keys_at(tour.search.end);
        match (tour.phase, found) {
            (Phase::TryGoal, false) => {
                tour.sought = std::mem::take(&mut view.view_memory.key_state.missed);
                tour.lacking.extend(&tour.sought);
                tour.seek_key(view, Phase::TryKey, trial);
            }
            (Phase::TryKey, true) => {
                let used = tour.used(view);
                for &key in lying.iter().filter(|key| tour.sought.contains(key)) {
                    tour.collected.push((key, used.clone()));
                    view.view_memory.key_state.found.push(key);
                }
                tour.seek_goal(view, Phase::TryGoal, &self.targets, trial);
            }
            (Phase::TryKey, false) if self.ask.partial => {
                tour.seek_goal(
                    view,
                    Phase::TryNearest,
                    &self.targets,
                    Ask { partial: true, ..trial },
                );
            }
            (Phase::TryGoal | Phase::TryNearest, true) => {
                tour.sought = tour.needed(view);
                view.view_memory.key_state.found.truncate(tour.at_start);
                if tour.sought.len() <= KEYS_PER_PLAN {
                    view.view_memory.key_state.wanted.clone_from(&tour.sought);
                    return match tour.search.reason {
                        Some(reason) => self.guess_at(view, &tour.search.targets, reason),
                        None => self.begin(view),
                    };
                }
                self.legs.clear();
                tour.seek_key(view, Phase::WalkToKey, self.onward());
            }
            (Phase::WalkToKey, true) => {
                self.legs.extend(&tour.search.legs);
                self.legs.last_mut().into_iter().for_each(Leg::pin);
                tour.sought.retain(|key| !lying.contains(key));
                tour.seek_key(view, Phase::WalkToKey, self.onward());
            }
            (Phase::WalkToKey, false) => {
                let ask = Ask { partial: self.ask.partial, ..self.onward() };
                tour.seek_goal(view, Phase::WalkToGoal, &self.targets, ask);
            }
            (Phase::WalkToGoal, true) => {
                self.legs.extend(&tour.search.legs);
                self.hops.clear();
                view.view_memory.key_state.found.truncate(tour.at_start);
                self.cost = view.cost(self.ask.from, &self.legs);
                self.reason = self.reason.or(tour.search.reason);
                self.succeed(view);
            }
            (Phase::TryKey | Phase::TryNearest | Phase::WalkToGoal, false) => {
                // Those that it could not get are left as missed.
                let keys = &mut view.view_memory.key_state;
                tour.lacking.retain(|key| !keys.found.contains(key));
                tour.lacking.sort_unstable();
                tour.lacking.dedup();
                keys.missed.clone_from(&tour.lacking);
                keys.found.truncate(tour.at_start);
                self.legs.clear();
                self.fail(view);
            }
        }
    }

    /// The question for the next stretch of the path.
    fn onward(&self) -> Ask {
        let from = self.legs.last().map_or(self.ask.from, |leg| leg.to);
        Ask { from, partial: false, depth: self.ask.depth.max(Depth::Fast), ..self.ask }
    }
}
