//! The searches on tiles as the seam sees them.

use super::graph::Tiles;
use super::search::{Ask, Engine, Leg, Outlook, View, ViewMemory, line_tolls};
use super::terrain::Cell;
use crate::ground::{Escape, Pricing, Searcher, Threat};
use crate::rules::{PlanStatus, Reason};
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
        match self.outlook.graph.class.radius {
            0 => self.leg(from, leg),
            _ => self.body_leg(from.middle_of(1), leg),
        }
    }

    #[inline]
    fn next_move(&mut self, _: Cell, from: Cell, leg: Leg, _: u64) -> Leg {
        leg.first_move(from)
    }

    fn walk(&mut self, start: Cell, path: &[Leg]) -> Result<u64, Blocked> {
        self.walk_from(Leg::walk(start), path)
    }

    #[inline]
    fn walk_from(&mut self, start: Leg, path: &[Leg]) -> Result<u64, Blocked> {
        match self.outlook.graph.class.radius {
            0 => self.walk(start.to, path),
            _ => self.walk_body(start.end(self.outlook.size()), path),
        }
    }

    fn line_tolls(&mut self, from: Cell, to: Cell) -> Option<u64> {
        line_tolls(self, from, to)
    }

    fn must_tunnel(&mut self, from: Cell) -> bool {
        match self.outlook.graph.class.radius {
            0 => self.must_tunnel(from),
            _ => !self.outlook.can_stand(from) && self.must_tunnel(self.outlook.anchor_of(from)),
        }
    }
}

impl Searcher<Tiles> for Engine {
    fn targets(&mut self) -> &mut Vec<Cell> {
        &mut self.targets
    }

    #[inline]
    fn start(&mut self, view: &mut View<'_>, mut ask: Ask) {
        self.body.is_pending = false;
        if view.outlook.graph.class.radius > 0 {
            ask = self.body.begin(&view.outlook, ask, &mut self.targets);
        }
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
        if is_done && self.body.is_pending {
            let cost = self.body.finish(view, self.status, &mut self.legs);
            self.cost = cost.unwrap_or(0);
            if cost.is_none() {
                (self.status, self.reason) = (PlanStatus::Unreachable, Some(Reason::WalledIn));
            } else if self.body.is_goal_blocked && self.status != PlanStatus::Unreachable {
                (self.status, self.reason) = (PlanStatus::Partial, Some(Reason::GoalBlocked));
            }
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
        if outlook.graph.class.radius == 0 {
            return self.flee(outlook, memory, from, threat);
        }
        let from = self.body.set_out(&outlook, from.point(threat.shift));
        let hunter = outlook.anchor_of(threat.at);
        let hunter = outlook
            .anchors_over(threat.at)
            .min_by_key(|it| it.square_distance(hunter))
            .unwrap_or(hunter);
        let mut escape = self.flee(outlook, memory, from, Threat { at: hunter, ..threat });
        if !self.legs.is_empty() {
            escape.cost = self
                .body
                .finish(&mut outlook.view(memory), PlanStatus::Complete, &mut self.legs)
                .unwrap_or(0);
            escape.work += memory.work;
        }
        escape
    }

    fn key_state(memory: &ViewMemory) -> &KeyState {
        &memory.key_state
    }
}
