//! Another stretch to the same end, for when those on a unit's own path cannot get off it.

use super::aside::Sketch;
use crate::base::cost::ONE;
use crate::base::handle::Handle;
use crate::base::rng::mix;
use crate::search::{Leg, Quest, Scratch, Sighted, legs};
use crate::terrain::Cell;
use crate::world::World;

/// What a step counts for, at most, for each tile of width of a unit that it meets.
const BOTHER: u64 = 8 * ONE;

struct Reroute<'a> {
    world: &'a World,
    sketch: &'a Sketch,
    rate: u64,
}

impl Quest for Reroute<'_> {
    fn is_goal(&self, cell: Cell) -> bool {
        cell == self.sketch.stretch[0]
    }

    fn estimate(&self, cell: Cell) -> u64 {
        self.world.moves().distance(cell, self.sketch.stretch[0]) * self.rate / ONE
    }

    fn toll(&self, from: Cell, leg: Leg) -> Option<u64> {
        let (world, Sketch { owner, luck, .. }) = (self.world, self.sketch);
        let swept = world.sweep(from, leg.to, world.unit_size(*owner));
        if leg.link().is_some() || world.crowd.floor.is_reserved(swept) {
            return None;
        }
        world.others_in(*owner, swept).try_fold(0, |toll, spot| {
            let other = world.movable(*owner, spot)?;
            let bother = mix(luck ^ other.slot() as u64) % BOTHER;
            Some(toll + bother * world.unit_size(other) as u64)
        })
    }
}

impl World {
    /// Leads the stretch round those on it, as far as that is cheap. Returns whether it could.
    pub(super) fn reroute(&self, sketch: &mut Sketch, scratch: &mut Scratch) -> bool {
        let (Scratch { view_memory, engine }, agent) = (scratch, &self.agents[sketch.owner]);
        let view = &mut self.unit_view(agent, view_memory);
        let quest = Reroute { world: self, sketch, rate: view.outlook.distance_rate() };
        let sighted = engine.look_ahead(view, &quest, (agent.at, sketch.work / 2));
        sketch.work = sketch.work.saturating_sub(engine.lookahead.expansions() + 1);
        sketch.stretch.clear();
        sketch.stretch.push(agent.at);
        sketch.stretch.extend(legs::cells(agent.at, &engine.legs));
        sketch.stretch.reverse();
        sighted == Sighted::Goal
    }
}
