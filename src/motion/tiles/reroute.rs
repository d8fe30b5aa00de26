//! Another stretch to the same end, for when those on a unit's own path cannot get off it.

use super::Traffic;
use super::aside::Sketch;
use crate::base::cost::ONE;
use crate::base::handle::Handle;
use crate::base::rng::mix;
use crate::ground::grid::graph::Tiles;
use crate::ground::grid::search::{Leg, Quest, Scratch, Sighted};
use crate::ground::grid::terrain::Cell;
use crate::motion::Walkers;
use crate::search::legs;

/// What a step counts for, at most, for each tile of width of a unit that it meets.
const BOTHER: u64 = 8 * ONE;

struct Reroute<'a, W> {
    traffic: &'a Traffic<'a, W>,
    sketch: &'a Sketch,
    rate: u64,
}

impl<W: Walkers<Tiles>> Quest for Reroute<'_, W> {
    fn is_goal(&self, cell: Cell) -> bool {
        cell == self.sketch.stretch[0]
    }

    fn estimate(&self, cell: Cell) -> u64 {
        self.traffic.level.moves.distance(cell, self.sketch.stretch[0]) * self.rate / ONE
    }

    fn toll(&self, from: Cell, leg: Leg) -> Option<u64> {
        let (traffic, Sketch { owner, luck, .. }) = (self.traffic, self.sketch);
        let swept = traffic.sweep(from, leg.to, traffic.unit_size(*owner));
        if leg.link().is_some() || traffic.crowd.floor.is_reserved(swept) {
            return None;
        }
        traffic.others_in(*owner, swept).try_fold(0, |toll, occupant| {
            let other = traffic.movable(*owner, occupant)?;
            let bother = mix(luck ^ other.slot() as u64) % BOTHER;
            Some(toll + bother * traffic.unit_size(other) as u64)
        })
    }
}

impl<W: Walkers<Tiles>> Traffic<'_, W> {
    /// Leads the stretch round those on it, as far as that is cheap. Returns whether it could.
    pub(super) fn reroute(&self, sketch: &mut Sketch, scratch: &mut Scratch) -> bool {
        let (Scratch { view_memory, engine }, unit) = (scratch, &self.units[sketch.owner]);
        let view = &mut self.unit_view(unit, view_memory);
        let quest = Reroute { traffic: self, sketch, rate: view.outlook.distance_rate() };
        let sighted = engine.look_ahead(view, &quest, unit.at, sketch.work / 2);
        sketch.work = sketch.work.saturating_sub(engine.lookahead.expansions() + 1);
        sketch.stretch.clear();
        sketch.stretch.push(unit.at);
        sketch.stretch.extend(legs::places(unit.at, &engine.legs));
        sketch.stretch.reverse();
        sighted == Sighted::Goal
    }
}
