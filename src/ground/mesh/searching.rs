//! The searches on a mesh as the seam sees them.

use super::level::Navmesh;
use super::point::Site;
use super::search::{Ask, Engine, Leg, Outlook, View, ViewMemory};
use crate::ground::{Escape, Pricing, Searcher, Threat};
use crate::search::{Answer, Blocked, KeyState};

impl<'a> Pricing<'a, Navmesh> for View<'a> {
    #[inline]
    fn new(outlook: Outlook<'a>, memory: &'a mut ViewMemory) -> Self {
        Self::new(outlook, memory)
    }

    #[inline]
    fn resume(outlook: Outlook<'a>, memory: &'a mut ViewMemory) -> Self {
        Self { outlook, memory }
    }

    #[inline]
    fn leg(&mut self, from: Site, leg: Leg) -> Result<u64, Blocked> {
        self.leg(from, leg)
    }

    #[inline]
    fn next_move(&mut self, origin: Site, from: Site, leg: Leg, length: u64) -> Leg {
        self.next_move(origin, from, leg, length)
    }

    fn walk(&mut self, start: Site, path: &[Leg]) -> Result<u64, Blocked> {
        self.walk(start, path)
    }

    fn line_tolls(&mut self, from: Site, to: Site) -> Option<u64> {
        self.line_tolls(from, to)
    }

    fn must_tunnel(&mut self, from: Site) -> bool {
        self.must_tunnel(from)
    }
}

impl Searcher<Navmesh> for Engine {
    #[inline]
    fn targets(&mut self) -> &mut Vec<Site> {
        self.targets()
    }

    #[inline]
    fn start(&mut self, view: &mut View<'_>, ask: Ask) {
        self.start(view, ask);
    }

    #[inline]
    fn work_until(&mut self, view: &mut View<'_>, limit: u64) -> (Answer, bool) {
        self.work_until(view, limit)
    }

    #[inline]
    fn path(&self) -> &[Leg] {
        self.path()
    }

    fn path_mut(&mut self) -> &mut Vec<Leg> {
        self.path_mut()
    }

    fn prepend(&mut self, view: &mut View<'_>, start: Site, front: &[Leg]) -> Result<u64, Blocked> {
        self.prepend(view, start, front)
    }

    fn flee(
        &mut self,
        outlook: Outlook<'_>,
        memory: &mut ViewMemory,
        from: Site,
        threat: Threat<Site>,
    ) -> Escape {
        self.flee(outlook, memory, from, threat)
    }

    fn key_state(memory: &ViewMemory) -> &KeyState {
        &memory.key_state
    }
}
