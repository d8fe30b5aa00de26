//! Fetching a key that no one plan can count on.
//!
//! A plan picks up keys with the character's position, and takes each door to be shut again behind
//! it. So it misses a key that a large character can only cover, and one in a cell whose door opens
//! from outside. An agent with no other way goes for such a key first, and plans anew there.

use super::{Planner, Verdict};
use crate::base::handle::GateId;
use crate::base::limits::KEYS_PER_PLAN;
use crate::rules::{GateShape, GateState, Key, PlanStatus, Reason};
use crate::search::{Arrival, Ask, Gates, Leg, Outlook, Scratch, View, legs};

/// Gates as they will be once some doors have been opened.
struct Opened<'a> {
    before: &'a dyn Gates,
    doors: Vec<GateId>,
}

impl Gates for Opened<'_> {
    fn state(&self, gate: GateId) -> Option<GateState> {
        if self.doors.contains(&gate) { Some(GateState::Open) } else { self.before.state(gate) }
    }
}

impl Planner<'_> {
    /// Follows a search that found no way. Returns whether the verdict is now the way to a key.
    pub(super) fn plan_fetch(
        &self,
        outlook: Outlook<'_>,
        scratch: &mut Scratch,
        verdict: &mut Verdict,
    ) -> bool {
        let (level, key_state) = (outlook.level, &scratch.view_memory.key_state);
        let asked_for = key_state.wanted.iter().chain(&key_state.missed).take(KEYS_PER_PLAN);
        let lacking: Vec<Key> = asked_for.copied().collect();
        let any_one_sided = || level.doors.iter().any(|(_, door)| !door.opens_from.is_empty());
        if lacking.is_empty() || !(outlook.graph.class.size > 1 || any_one_sided()) {
            return false;
        }
        let (failed, mut path) = (verdict.clone(), scratch.engine.legs.clone());
        let mut cost = None;
        for key in lacking {
            if let Some(way) = self.way_to_key(key, outlook, scratch, verdict) {
                (path, cost) = (way.0, Some(way.1));
            }
            if cost.is_some() || verdict.unfinished {
                break;
            }
        }
        *verdict = Verdict { effort: verdict.effort, unfinished: verdict.unfinished, ..failed };
        scratch.engine.legs.clone_from(&path);
        if let Some(cost) = cost {
            (verdict.status, verdict.reason) = (PlanStatus::Partial, Some(Reason::NoWay));
            (verdict.cost, verdict.halfway) = (cost, true);
        }
        verdict.halfway
    }

    /// The path to `key` and its cost, if a plan misses it and keys would give a way on from there.
    fn way_to_key(
        &self,
        key: Key,
        outlook: Outlook<'_>,
        scratch: &mut Scratch,
        verdict: &mut Verdict,
    ) -> Option<(Vec<Leg>, u64)> {
        let agent = self.agent;
        let Scratch { view_memory, engine } = scratch;
        engine.targets.clone_from(outlook.level.keys.get(&key)?);
        let arrival = Arrival { body: 1, ..Arrival::default() };
        let ask = Ask { from: agent.at, arrival, depth: agent.traits.mode.depth(), partial: false };
        let ran = verdict.run(engine, &mut View::new(outlook, view_memory), ask, self.allowance);
        (ran && verdict.status == PlanStatus::Complete).then_some(())?;
        let (path, cost) = (engine.legs.clone(), verdict.cost);
        let end = path.last().map_or(agent.at, |leg| leg.to);
        let passed = legs::steps(agent.at, &path).flat_map(|(_, leg)| outlook.doors(leg.to));
        let stay_open = passed.filter(|(gate, door, shut)| {
            *shut
                && gate.shape() == GateShape::Door
                && !door.opens_from.is_empty()
                && !door.closes_behind
        });
        let doors: Vec<GateId> = stay_open.map(|(gate, ..)| gate).collect();
        if doors.is_empty() && outlook.level.keys_at(end).contains(&key) {
            return None;
        }
        let mut keys: Vec<Key> = outlook.level.keys.keys().chain(outlook.keys).copied().collect();
        keys.sort_unstable();
        keys.dedup();
        let then =
            Outlook { gates: &Opened { before: outlook.gates, doors }, keys: &keys, ..outlook };
        self.search(then, end, scratch, verdict);
        (!verdict.unfinished && verdict.status == PlanStatus::Complete).then_some((path, cost))
    }
}
