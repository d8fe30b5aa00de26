//! A body's search: from its exact start onto the tile graph, and from the tile path that is found
//! there to a taut one that ends on its exact goal.

use super::sweep::farthest;
use super::taut::Tightener;
use super::{Care, Part, Sweep};
use crate::base::flat::Flat;
use crate::base::squares::Shift;
use crate::ground::grid::graph::Door;
use crate::ground::grid::search::{Ask, Leg, Outlook, View};
use crate::ground::grid::terrain::{Cell, Rect};
use crate::rules::{Disposition, PlanStatus};
use crate::search::{Arrival, Depth};

/// So many cells that are looked at count as one expansion in a budget.
const CELLS_PER_EXPANSION: u64 = 32;
/// How often a point is pushed off what is nearest, to find where a body fits.
const PUSHES: usize = 12;

#[derive(Default)]
pub(crate) struct BodySearch {
    /// Whether a search is under way whose path has yet to be made a body's.
    pub is_pending: bool,
    /// Whether its one goal is blocked, so that the search only has a place near that for its target.
    pub is_goal_blocked: bool,
    start: Flat,
    /// Where the search on the tile graph begins.
    anchor: Cell,
    /// Each goal as that search has it, and as it was asked for. Empty if only a range counts.
    goals: Vec<(Cell, Flat)>,
    tiles: Vec<Leg>,
    tightener: Tightener,
    /// The end of the part of the path that is taut already, and of the rest.
    fixed: Flat,
    last: Flat,
}

impl Outlook<'_> {
    /// The footprint that stands for a body on `cell`.
    #[inline]
    pub fn anchor_of(&self, cell: Cell) -> Cell {
        self.level.terrain.bounds().rect().nearest(cell.anchor(self.size()))
    }

    /// The footprints that fit and cover `cell`.
    pub fn anchors_over(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let anchors =
            Rect::at(cell).anchors(self.size()).clipped(self.level.terrain.bounds().rect());
        anchors.cells().filter(|&it| self.fits(it))
    }

    /// Whether a body on `cell` has come as near to `goal` as `arrival` asks.
    pub fn body_has_reached(&self, arrival: Arrival, cell: Cell, goal: Cell) -> bool {
        match arrival.within {
            // A wall may keep a wide one off the goal's own tile.
            0 => cell.gaps(goal).0 <= self.size() as u32 / 2,
            _ => Arrival { body: arrival.body.max(1), ..arrival }.holds(
                self,
                self.anchor_of(cell),
                goal,
            ),
        }
    }

    /// Orders footprints for a body at `point`: those in no shut door first, and then the nearest.
    fn rank(&self, anchor: Cell, point: Flat) -> (bool, i64) {
        let way = anchor.middle_of(self.size()) - point;
        (self.may_have_door(anchor) && self.doors(anchor).any(|it| it.2), way.dot(way))
    }
}

impl BodySearch {
    /// Turns a body's question and its targets into those of its footprint.
    pub fn begin(&mut self, outlook: &Outlook<'_>, mut ask: Ask, targets: &mut [Cell]) -> Ask {
        let (Ask { from, arrival, .. }, size) = (ask, outlook.size());
        self.set_out(outlook, from.point(ask.shift));
        self.is_pending = ask.depth != Depth::Reach;
        if arrival.within > 0 || arrival.body > 0 {
            ask.arrival.body = arrival.body.max((size > 1).into());
            let is_there = |&goal: &Cell| outlook.body_has_reached(arrival, from, goal);
            if arrival.within > 0 && targets.iter().any(is_there) {
                (self.anchor, self.is_pending) = (outlook.anchor_of(from), false);
            }
        } else {
            let makes_do = ask.partial && targets.len() == 1;
            for (nth, target) in targets.iter_mut().enumerate() {
                let point = target.point(if nth == 0 { arrival.shift } else { Shift::default() });
                if size > 1 {
                    let best =
                        outlook.anchors_over(*target).min_by_key(|&it| outlook.rank(it, point));
                    // A partial path ends where the footprint's middle is nearest, and not its corner.
                    self.is_goal_blocked = makes_do && best.is_none();
                    let near = outlook
                        .level
                        .terrain
                        .bounds()
                        .rect()
                        .nearest(Cell::anchor_near(point, size));
                    *target = best.unwrap_or(if makes_do { near } else { *target });
                }
                self.goals.push((*target, point));
            }
        }
        // A route would name gates that the taut path passes by.
        let depth = if ask.depth == Depth::Route { Depth::Fast } else { ask.depth };
        Ask { from: self.anchor, depth, ..ask }
    }

    /// Finds the footprint from which a body at `start` sets out, and returns it.
    pub fn set_out(&mut self, outlook: &Outlook<'_>, start: Flat) -> Cell {
        let (size, map) = (outlook.size(), outlook.level.terrain.bounds().rect());
        // A footprint that hangs over the map's edge can take no step.
        let inside = Rect { max: Cell::new(map.max.x - size + 1, map.max.y - size + 1), ..map };
        let nearest = map.nearest(inside.nearest(Cell::anchor_near(start, size)));
        self.goals.clear();
        self.is_goal_blocked = false;
        (self.start, self.anchor) = (start, nearest);
        let is_near = |it: &Cell| {
            outlook.fits(*it)
                && bend(Sweep::new(outlook), start, it.middle_of(size), Care::Path).is_some()
        };
        if size > 1 && (outlook.rank(nearest, start).0 || !is_near(&nearest)) {
            let around = Rect::at(nearest).grown(1 + size / 2).clipped(map).cells();
            let anchor = around.filter(is_near).min_by_key(|&it| outlook.rank(it, start));
            self.anchor = anchor.unwrap_or(nearest);
        }
        self.anchor
    }

    /// Turns the tile path of a search that has ended into the body's, and returns its cost. A body
    /// that is wedged so that it could get clear only through a shut door has neither.
    pub fn finish(
        &mut self,
        view: &mut View<'_>,
        status: PlanStatus,
        path: &mut Vec<Leg>,
    ) -> Option<u64> {
        self.is_pending = false;
        std::mem::swap(&mut self.tiles, path);
        path.clear();
        if status == PlanStatus::Unreachable {
            return Some(0);
        }
        let key_state = &mut view.view_memory.key_state;
        key_state.found.clear();
        (self.fixed, self.last, self.tightener.work) = (self.start, self.start, 0);
        view.take_keys(self.start);
        let (size, mut at) = (view.outlook.size(), self.anchor);
        if view.outlook.fits(at) {
            self.get_clear(view, path);
        }
        for nth in 0..self.tiles.len() {
            let leg = self.tiles[nth];
            if let Some(slot) = leg.link() {
                self.walk_to(view, at.middle_of(size), path);
                self.pin(view, path);
                (self.fixed, self.last) = (leg.to.middle_of(size), leg.to.middle_of(size));
                path.push(Leg::by_link(Cell::under(self.last), slot));
                view.take_keys(self.last);
            } else if view.outlook.fits(at) {
                self.visit(view, leg.to, leg.is_pinned(), path);
            } else {
                self.squeeze(view, at, leg.to, path);
            }
            at = leg.to;
        }
        if let Some(goal) = self.goal_at(at, status).filter(|_| view.outlook.fits(at)) {
            let end = fit(view.sweep(), goal, at);
            let via = bend(view.sweep(), self.last, end, Care::Plan);
            via.into_iter().chain([end]).for_each(|to| self.walk_to(view, to, path));
        }
        self.tighten(view, path);
        view.view_memory.work += self.tightener.work / CELLS_PER_EXPANSION;
        view.view_memory.key_state.found.clear();
        let disposition = std::mem::replace(&mut view.outlook.disposition, Disposition::Optimist);
        let cost = view.walk_body(self.start, path);
        view.outlook.disposition = disposition;
        if cost.is_err() {
            debug_assert!(path[0].is_way_out(), "a path that was found can be walked");
            path.clear();
        }
        cost.ok()
    }

    /// The point that was asked for, if the tile path ends at `end`.
    fn goal_at(&self, end: Cell, status: PlanStatus) -> Option<Flat> {
        let nearest = self.goals.iter().min_by_key(|it| it.0.square_distance(end));
        nearest
            .filter(|it| it.0 == end || status == PlanStatus::Partial || self.is_goal_blocked)
            .map(|it| it.1)
    }

    /// Leads from the start, off whatever the body overlaps there, onto the tile path.
    fn get_clear(&mut self, view: &mut View<'_>, path: &mut Vec<Leg>) {
        let (start, middle) = (self.start, self.anchor.middle_of(view.outlook.size()));
        let sweep = view.sweep();
        let overlaps = |it: Part| it.square_to(start) < i64::from(sweep.radius() - 12).pow(2);
        if nearest_block(sweep, start, self.anchor).is_some_and(overlaps) {
            let clear = fit(sweep, start, self.anchor);
            self.force(view, clear, path);
        }
        let vias = [Care::Plan, Care::Path].map(|care| bend(view.sweep(), self.last, middle, care));
        vias[0].or(vias[1]).into_iter().for_each(|via| self.walk_to(view, via, path));
        self.visit(view, self.anchor, false, path);
    }

    /// Walks to the middle of a footprint.
    fn visit(&mut self, view: &mut View<'_>, anchor: Cell, is_pinned: bool, path: &mut Vec<Leg>) {
        let Outlook { level, keys, .. } = view.outlook;
        self.walk_to(view, anchor.middle_of(view.outlook.size()), path);
        let is_new = |key| !keys.contains(key) && !view.view_memory.key_state.found.contains(key);
        let is_end = is_pinned || anchor == self.anchor;
        if is_end && !level.keys.is_empty() && level.keys_at(anchor).iter().any(is_new) {
            self.pin(view, path);
        }
    }

    /// Goes from a footprint that does not fit to the next, by as little as it can.
    fn squeeze(&mut self, view: &mut View<'_>, from: Cell, to: Cell, path: &mut Vec<Leg>) {
        let (size, radius) = (view.outlook.size(), view.sweep().radius());
        let (from, next) = (Rect::square(from, size), Rect::square(to, size));
        for rect in [from.joined(next), next] {
            self.force(view, Part::of(rect).shrunk(radius).nearest(self.last), path);
        }
        if view.outlook.fits(to) {
            self.visit(view, to, true, path);
        }
    }

    /// Adds a walk that may be pulled taut.
    fn walk_to(&mut self, view: &mut View<'_>, to: Flat, path: &mut Vec<Leg>) {
        match view.sweep().line(self.last, to, Care::Plan) {
            _ if to == self.last => {}
            Ok(passage) => {
                self.tightener.push(to, passage);
                self.last = to;
            }
            Err(_) => self.force(view, to, path),
        }
    }

    /// Adds a walk that stays as it is, and that the rules of the tile graph allow.
    fn force(&mut self, view: &mut View<'_>, to: Flat, path: &mut Vec<Leg>) {
        if to != self.last {
            self.tighten(view, path);
            let is_clear = view.sweep().line(self.last, to, Care::Free).is_ok();
            path.push(if is_clear { Leg::to_point(to) } else { Leg::to_point(to).way_out() });
            (self.fixed, self.last) = (to, to);
        }
    }

    /// Makes the path so far end where it does, and takes the keys there.
    fn pin(&mut self, view: &mut View<'_>, path: &mut Vec<Leg>) {
        self.tighten(view, path);
        path.last_mut().into_iter().for_each(Leg::pin);
        view.take_keys(self.last);
    }

    fn tighten(&mut self, view: &View<'_>, path: &mut Vec<Leg>) {
        for corner in self.tightener.finish(view.sweep(), self.fixed) {
            if std::mem::replace(&mut self.fixed, corner) != corner {
                path.push(Leg::to_point(corner));
            }
        }
    }
}

/// The corner by which a body gets from a point to one close by, or that one if it can go straight.
/// A wall's corner may stand between a footprint's middle and a point in it.
fn bend(sweep: Sweep<'_, '_>, from: Flat, to: Flat, care: Care) -> Option<Flat> {
    let is_clear = |a, b| a == b || sweep.line(a, b, care).is_ok();
    let corners = [to, Flat::new(to.x, from.y), Flat::new(from.x, to.y)];
    corners.into_iter().find(|&via| is_clear(from, via) && is_clear(via, to))
}

/// The nearest thing that a body at `point` overlaps, but for the doors that a footprint is in.
fn nearest_block(sweep: Sweep<'_, '_>, point: Flat, anchor: Cell) -> Option<Part> {
    let (footprint, mut best) = (Rect::square(anchor, sweep.outlook.size()), None::<Part>);
    let mut offer =
        |part: Part| best = best.into_iter().chain([part]).min_by_key(|it| it.square_to(point));
    sweep.each_wall(point, sweep.radius(), &mut offer);
    sweep.each_door(point, sweep.radius(), |_, door: &Door| !door.meets(footprint), offer);
    best
}

/// The point nearest to `wanted` at which a body fits, and which it can walk to from the middle of a
/// footprint.
fn fit(sweep: Sweep<'_, '_>, wanted: Flat, anchor: Cell) -> Flat {
    let (size, radius) = (sweep.outlook.size(), i64::from(sweep.radius()));
    let (middle, wanted) =
        (anchor.middle_of(size), Part::of(Rect::square(anchor, size)).shrunk(1).nearest(wanted));
    let is_reached = |point| bend(sweep, middle, point, Care::Plan).is_some();
    let mut point = wanted;
    for _ in 0..PUSHES {
        match nearest_block(sweep, point, anchor).map(|it| it.nearest(point)) {
            None if is_reached(point) => return point,
            Some(rim) if rim != point => {
                let is_corner = rim.x != point.x && rim.y != point.y;
                point = rim.pushed(point - rim, radius + i64::from(is_corner));
            }
            _ => break,
        }
    }
    farthest(middle, wanted, |it| nearest_block(sweep, it, anchor).is_none() && is_reached(it))
}
