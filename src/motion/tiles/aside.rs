//! Trying out how a unit gets out of another's lane. It makes for the nearest room, and whoever is
//! on its way there gets out of that in turn. Units may be of any sizes.

use super::Traffic;
use super::floor::{Occupant, cells};
use super::script::Step;
use crate::base::cost::ONE;
use crate::base::handle::Handle;
use crate::base::rng::{Lookup, mix};
use crate::ground::grid::graph::Tiles;
use crate::ground::grid::search::{Leg, Quest, Scratch, Sighted};
use crate::ground::grid::terrain::{Cell, Dir, Rect};
use crate::motion::{UnitId, Walkers};
use crate::rules::Status;
use crate::search::legs;
use std::cell::OnceCell;

/// The longest chain of units that wait for each other.
const DEPTH: usize = 48;
/// How many ways a unit tries, each time avoiding whoever could not make room.
const WAYS: usize = 3;
/// What it counts for that a unit must make room for a step, and that the owner must back out.
const BOTHER: u64 = 2 * ONE;
const BACKING: u64 = 4 * ONE;

/// Cells, each with how often it was added.
#[derive(Clone, Default)]
pub(super) struct Cells(Lookup<u32, i32>);

impl Cells {
    pub fn add(&mut self, rect: Rect, count: i32) {
        cells(rect).for_each(|cell| *self.0.entry(cell.key()).or_default() += count);
    }

    pub fn meets(&self, rect: Rect) -> bool {
        cells(rect).any(|cell| self.0.get(&cell.key()).is_some_and(|&count| count > 0))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// The moves that are being tried out. The floor shows them, and the units do not.
#[derive(Clone)]
pub(super) struct Sketch {
    /// The unit for whose sake they are made, and whether it may back out.
    pub owner: UnitId,
    backs: bool,
    pub luck: u64,
    /// The expansions and moves that may still be spent.
    pub work: u32,
    /// The owner's way, from its end back to where the owner is, and the cells that it sweeps.
    pub stretch: Vec<Cell>,
    pub lane: Cells,
    /// Whether the owner will stay at the end of the stretch.
    pub ends_path: bool,
    pub steps: Vec<Step>,
    /// By slot: where the units that have moved are.
    places: Lookup<u32, Cell>,
    /// The units that cannot be asked to make room: they wait for it, or have just failed to.
    busy: Vec<UnitId>,
    /// Those that wait for room, each for the one after it.
    waiting: Vec<Aside>,
    /// The ways of those that wait, one after another, and the cells that they sweep.
    ways: Vec<Cell>,
    pub claims: Cells,
    pub script: Vec<Step>,
}

impl Default for Sketch {
    fn default() -> Self {
        Self {
            owner: UnitId::from_bits(0),
            backs: false,
            luck: 0,
            work: 0,
            stretch: Vec::new(),
            lane: Cells::default(),
            ends_path: false,
            steps: Vec::new(),
            places: Lookup::default(),
            busy: Vec::new(),
            waiting: Vec::new(),
            ways: Vec::new(),
            claims: Cells::default(),
            script: Vec::new(),
        }
    }
}

impl Sketch {
    pub fn begin(&mut self, owner: UnitId, luck: u64, backs: bool) {
        (self.owner, self.luck, self.backs) = (owner, luck, backs);
        self.stretch.clear();
        self.places.clear();
        self.lane.clear();
        self.claims.clear();
    }

    /// Asks `mover` to make room. It is busy until it has answered.
    fn ask(&mut self, mover: UnitId) -> Aside {
        let busy = self.busy.len();
        self.busy.push(mover);
        Aside {
            mover,
            tries: if busy < DEPTH { WAYS } else { 0 },
            next: 0,
            way: self.ways.len(),
            busy,
            steps: self.steps.len(),
            stretch: self.stretch.len(),
        }
    }

    /// Whether `mover` would be in someone's way on `rect`.
    fn hinders(&self, mover: UnitId, rect: Rect) -> bool {
        self.claims.meets(rect) || (mover != self.owner && self.lane.meets(rect))
    }
}

/// A unit that has been asked to make room.
#[derive(Clone, Copy)]
struct Aside {
    mover: UnitId,
    /// How many more ways it may try.
    tries: usize,
    /// Where in the sketch's ways its own begins, and where the cell of its next step is.
    way: usize,
    next: usize,
    /// How long these lists of the sketch were when it was asked.
    busy: usize,
    steps: usize,
    stretch: usize,
}

/// How far a unit has got in making room.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Done,
    WaitsFor(UnitId),
    Stuck,
}

/// The places round the end of the stretch that are joined to the lane while the owner is there.
/// In a passage, the others are on its far side.
struct NearSide {
    window: Rect,
    rows: [u32; 32],
}

impl NearSide {
    fn has(&self, cell: Cell) -> bool {
        let Cell { x, y } = self.window.min;
        self.window.contains(cell) && self.rows[(cell.y - y) as usize] >> (cell.x - x) & 1 != 0
    }
}

/// The search for room.
struct Room<'a, W> {
    traffic: &'a Traffic<'a, W>,
    sketch: &'a Sketch,
    mover: UnitId,
    size: i32,
    /// The places at which the unit would meet the owner at the end of the stretch.
    end: Rect,
    near: OnceCell<NearSide>,
    /// Whether it must be on the near side of that end, if it matters.
    wants_near: Option<bool>,
    is_ousted: bool,
}

impl<'a, W: Walkers<Tiles>> Room<'a, W> {
    fn new(traffic: &'a Traffic<'a, W>, sketch: &'a Sketch, mover: UnitId) -> Self {
        let (unit, size) = (&traffic.units[mover], traffic.unit_size(mover));
        let end = Rect::square(sketch.stretch[0], traffic.unit_size(sketch.owner)).anchors(size);
        let is_ousted = traffic.is_ousted(sketch, mover);
        let mut room = Self {
            traffic,
            sketch,
            mover,
            size,
            end,
            near: OnceCell::new(),
            wants_near: None,
            is_ousted,
        };
        if mover != sketch.owner && !end.contains(unit.place()) {
            let path = legs::steps(unit.at, unit.course.rest()).take(sketch.stretch.len() + 64);
            let exit = path.filter(|&(from, leg)| end.contains(from) && !end.contains(leg.to));
            let near = exit.last().is_none_or(|(_, leg)| room.is_near(leg.to));
            room.wants_near = Some(near).filter(|_| near || sketch.ends_path);
        }
        room
    }

    fn is_near(&self, cell: Cell) -> bool {
        self.near.get_or_init(|| self.flood_near_side()).has(cell)
    }

    fn flood_near_side(&self) -> NearSide {
        let Self { traffic, sketch, size, end, .. } = *self;
        let window = end.grown(2).clipped(traffic.map());
        let grid = traffic.grid(&traffic.units[self.mover]);
        let owner = traffic.sketched_at(sketch, sketch.owner);
        let owner = Rect::square(owner, traffic.unit_size(sketch.owner));
        let mut side = NearSide { window, rows: [0; 32] };
        let mut grows = true;
        while std::mem::take(&mut grows) {
            for cell in cells(window).filter(|&cell| grid.is_open(cell) && !end.contains(cell)) {
                let body = Rect::square(cell, size);
                let joins = || {
                    Dir::STRAIGHT
                        .into_iter()
                        .any(|dir| side.has(cell.step(dir)) && !grid.is_barred(cell, dir))
                };
                if !side.has(cell) && (joins() || body.meets(owner) || sketch.lane.meets(body)) {
                    side.rows[(cell.y - window.min.y) as usize] |= 1 << (cell.x - window.min.x);
                    grows = true;
                }
            }
        }
        side
    }

    /// Whether a step would leave the unit on the wrong side of the owner.
    fn strands(&self, from: Cell, to: Cell) -> bool {
        let on_lane = |cell| self.sketch.lane.meets(Rect::square(cell, self.size));
        match self.wants_near {
            Some(near) if self.end.contains(from) => {
                !self.end.contains(to) && self.is_near(to) != near
            }
            Some(false) => on_lane(from) && !on_lane(to),
            _ => false,
        }
    }
}

impl<W: Walkers<Tiles>> Quest for Room<'_, W> {
    fn is_goal(&self, cell: Cell) -> bool {
        let (traffic, body) = (self.traffic, self.traffic.footprint(cell, self.size));
        // Smaller units find room where this one would not, but must not lose their goals for good.
        let is_smaller = |occupant| {
            let Occupant::Unit(slot) = occupant else { return false };
            let other = traffic.id_at(slot);
            traffic.unit_size(other) < self.size
                && other != self.sketch.owner
                && !(self.is_ousted && traffic.units[other].status == Status::Arrived)
        };
        !self.sketch.hinders(self.mover, body)
            && traffic.others_in(self.mover, body).all(is_smaller)
    }

    fn estimate(&self, _: Cell) -> u64 {
        0
    }

    fn toll(&self, from: Cell, leg: Leg) -> Option<u64> {
        let Self { traffic, sketch, mover, size, .. } = *self;
        let swept = traffic.sweep(from, leg.to, size);
        if leg.link().is_some()
            || traffic.crowd.floor.is_reserved(swept)
            || self.strands(from, leg.to)
        {
            return None;
        }
        let luck = mix(sketch.luck ^ u64::from(leg.to.key())) % (ONE / 4);
        traffic.others_in(mover, swept).try_fold(luck, |toll, occupant| {
            let other =
                traffic.movable(sketch.owner, occupant).filter(|it| !sketch.busy.contains(it))?;
            match other == sketch.owner {
                true => sketch.backs.then_some(toll.max(luck + BACKING)),
                false => Some(toll.max(luck + BOTHER)),
            }
        })
    }
}

impl<W: Walkers<Tiles>> Traffic<'_, W> {
    pub(super) fn sketched_at(&self, sketch: &Sketch, id: UnitId) -> Cell {
        sketch.places.get(&(id.slot() as u32)).copied().unwrap_or(self.units[id].at)
    }

    /// Whether a unit that only rests will not come back: it has no place, or the owner takes it.
    pub(super) fn is_ousted(&self, sketch: &Sketch, id: UnitId) -> bool {
        let unit = &self.units[id];
        let end = self.footprint(sketch.stretch[0], self.unit_size(sketch.owner));
        let is_taken =
            sketch.ends_path && end.meets(self.footprint(unit.place(), self.unit_size(id)));
        !matches!(unit.order_status(), Status::Moving | Status::Arrived)
            && id != sketch.owner
            && (is_taken || unit.other().is_some())
    }

    /// Tries out a step onto cells that are free.
    pub(super) fn try_out(&mut self, sketch: &mut Sketch, mover: UnitId, to: Cell) {
        let from = self.sketched_at(sketch, mover);
        sketch.steps.push(Step { mover, from, to, shifts: self.is_ousted(sketch, mover) });
        sketch.places.insert(mover.slot() as u32, to);
        self.move_on_floor(mover, from, to);
    }

    /// Takes back all but the first `count` steps.
    pub(super) fn take_back(&mut self, sketch: &mut Sketch, count: usize) {
        while sketch.steps.len() > count
            && let Some(Step { mover, from, to, .. }) = sketch.steps.pop()
        {
            sketch.places.insert(mover.slot() as u32, from);
            self.move_on_floor(mover, to, from);
        }
    }

    /// Tries out the moves that take `mover` off the lane and off the ways of those who wait. If the
    /// owner backs out meanwhile, the lane may have come to cover it again.
    pub(super) fn step_aside(
        &mut self,
        sketch: &mut Sketch,
        mover: UnitId,
        scratch: &mut Scratch,
    ) -> bool {
        let mut aside = sketch.ask(mover);
        loop {
            let progress = self.walk_aside(sketch, &mut aside, scratch);
            if let Progress::WaitsFor(other) = progress {
                sketch.waiting.push(aside);
                aside = sketch.ask(other);
                continue;
            }
            self.leave_way(sketch, &aside, progress);
            sketch.busy.truncate(aside.busy);
            let Some(waiting) = sketch.waiting.pop() else { return progress == Progress::Done };
            if progress == Progress::Stuck {
                self.leave_way(sketch, &waiting, progress);
                sketch.busy.push(aside.mover);
            }
            aside = waiting;
        }
    }

    /// Adds to `sketch.ways` a unit's way to the nearest room, as far as it is in anyone's way.
    fn find_room(&self, sketch: &mut Sketch, mover: UnitId, scratch: &mut Scratch) -> bool {
        let (Scratch { view_memory, engine }, at) = (scratch, self.sketched_at(sketch, mover));
        let (view, size) =
            (&mut self.unit_view(&self.units[mover], view_memory), self.unit_size(mover));
        let sighted = engine.look_ahead(view, &Room::new(self, sketch, mover), at, sketch.work);
        sketch.work = sketch.work.saturating_sub(engine.lookahead.expansions() + 1);
        if sighted != Sighted::Goal || engine.legs.is_empty() {
            return false;
        }
        sketch.ways.push(at);
        for (from, leg) in legs::steps(at, &engine.legs) {
            if view.leg(leg.to, Leg::walk(from)).is_err() {
                return false;
            }
            sketch.ways.push(leg.to);
            if !sketch.hinders(mover, self.footprint(leg.to, size)) {
                break;
            }
        }
        true
    }

    /// Tries out the steps of a unit's way until another is on it. One that has no way finds one.
    fn walk_aside(
        &mut self,
        sketch: &mut Sketch,
        aside: &mut Aside,
        scratch: &mut Scratch,
    ) -> Progress {
        let (mover, size) = (aside.mover, self.unit_size(aside.mover));
        if sketch.ways.len() == aside.way {
            if aside.tries == 0 || !self.find_room(sketch, mover, scratch) {
                sketch.ways.truncate(aside.way);
                return Progress::Stuck;
            }
            (aside.tries, aside.next) = (aside.tries - 1, aside.way + 1);
            self.claim_way(sketch, aside, 1);
        }
        while let Some(&to) = sketch.ways.get(aside.next) {
            let from = sketch.ways[aside.next - 1];
            if let Some(occupant) = self.others_in(mover, self.sweep(from, to, size)).next() {
                let other =
                    self.movable(sketch.owner, occupant).filter(|it| !sketch.busy.contains(it));
                return other.map_or(Progress::Stuck, Progress::WaitsFor);
            }
            if mover == sketch.owner {
                sketch.lane.add(self.sweep(to, from, size), 1);
                sketch.stretch.push(to);
            }
            self.try_out(sketch, mover, to);
            aside.next += 1;
        }
        Progress::Done
    }

    /// Adds `count` claims to the cells that the last of the ways sweeps.
    fn claim_way(&self, sketch: &mut Sketch, aside: &Aside, count: i32) {
        for pair in sketch.ways[aside.way..].windows(2) {
            sketch.claims.add(self.sweep(pair[0], pair[1], self.unit_size(aside.mover)), count);
        }
    }

    /// Drops the last of the ways. If its unit is stuck, all that was tried for it is taken back.
    fn leave_way(&mut self, sketch: &mut Sketch, aside: &Aside, progress: Progress) {
        self.claim_way(sketch, aside, -1);
        sketch.ways.truncate(aside.way);
        if progress == Progress::Stuck {
            self.take_back(sketch, aside.steps);
            self.shorten_stretch(sketch, aside.stretch);
        }
    }

    /// Takes back the owner's backing out, until the stretch has `len` cells.
    fn shorten_stretch(&self, sketch: &mut Sketch, len: usize) {
        let size = self.unit_size(sketch.owner);
        for pair in sketch.stretch[len - 1..].windows(2) {
            sketch.lane.add(self.sweep(pair[1], pair[0], size), -1);
        }
        sketch.stretch.truncate(len);
    }
}
