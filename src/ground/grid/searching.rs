//! The searches on tiles as the seam sees them.

use super::graph::Tiles;
use super::search::{Ask, Engine, Leg, Outlook, View, ViewMemory, line_tolls};
use super::terrain::Cell;
use crate::ground::{Escape, Pricing, Searcher, Threat};
use crate::search::{Answer, Blocked, Found, KeyState};

impl<'a> Pricing<'a, Tiles> for View<'a> {
    #[inline]
    fn new(outlook: Outlook<'a>, memory: &'a mut ViewMemory) -> Self {
        Self::new(outlook, memory)
    }

    #[inline]
    fn resume(outlook: Outlook<'a>, memory: &'a mut ViewMemory) -> Self {
        Self::resume(outlook, memory)
    }

    #[inline]
    fn leg(&mut self, from: Cell, leg: Leg) -> Result<u64, Blocked> {
        self.leg(from, leg)
    }

    #[inline]
    fn next_move(&mut self, _: Cell, from: Cell, leg: Leg, _: u64) -> Leg {
        leg.first_move(from)
    }

    fn walk(&mut self, start: Cell, path: &[Leg]) -> Result<u64, Blocked> {
        self.walk(start, path)
    }

    fn line_tolls(&mut self, from: Cell, to: Cell) -> Option<u64> {
        line_tolls(self, from, to)
    }

    fn must_tunnel(&mut self, from: Cell) -> bool {
        self.must_tunnel(from)
    }
}

impl Searcher<Tiles> for Engine {
    fn targets(&mut self) -> &mut Vec<Cell> {
        &mut self.targets
    }

    #[inline]
    fn start(&mut self, view: &mut View<'_>, ask: Ask) {
        self.start(view, ask);
    }

    #[inline]
    fn work_until(&mut self, view: &mut View<'_>, limit: u64) -> (Answer, bool) {
        let work = |engine: &Self, view: &View<'_>| {
            engine.expansions[0] + engine.expansions[1] + view.view_memory.work
        };
        let mut is_done = self.advance(view, if limit == u64::MAX { limit } else { 0 });
        while !is_done && work(self, view) < limit {
            // Any expansion may take more than itself.
            is_done = self.advance(view, 1);
        }
        let Self { status, reason, cost, expansions: [ports, tiles], .. } = *self;
        let (found, peak_open) = (Found { status, reason, cost }, self.peak_open());
        let (work, expansions) = (work(self, view), ports + tiles);
        (Answer { found, work, expansions, gate_expansions: ports, peak_open }, is_done)
    }

    fn path(&self) -> &[Leg] {
        &self.legs
    }

    fn path_mut(&mut self) -> &mut Vec<Leg> {
        &mut self.legs
    }

    fn prepend(&mut self, view: &mut View<'_>, start: Cell, front: &[Leg]) -> Result<u64, Blocked> {
        self.prepend(view, start, front)
    }

    fn flee(
        &mut self,
        outlook: Outlook<'_>,
        memory: &mut ViewMemory,
        from: Cell,
        threat: Threat<Cell>,
    ) -> Escape {
        self.flee(outlook, memory, from, threat)
    }

    fn key_state(memory: &ViewMemory) -> &KeyState {
        &memory.key_state
    }
}
