//! Trying out how a unit gets out of another's lane. It makes for the nearest room, and whoever is
//! on its way there gets out of that in turn. Units may be of any sizes.

use super::floor::{Spot, cells};
use super::script::Step;
use crate::base::cost::ONE;
use crate::base::handle::{AgentId, Handle};
use crate::base::rng::{Lookup, mix};
use crate::rules::Status;
use crate::search::{Leg, Quest, Scratch, Sighted, legs};
use crate::terrain::{Cell, Dir, Rect};
use crate::world::World;
use std::cell::OnceCell;

/// The longest chain of units that wait for each other. It bounds the stack.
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

/// The moves that are being tried out. The floor shows them, and the agents do not.
#[derive(Clone)]
pub(super) struct Sketch {
    /// The unit for whose sake they are made, and whether it may back out.
    pub owner: AgentId,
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
    busy: Vec<AgentId>,
    /// The ways of those that wait, one after another, and the cells that they sweep.
    ways: Vec<Cell>,
    pub claims: Cells,
    pub script: Vec<Step>,
}

impl Default for Sketch {
    fn default() -> Self {
        Self {
            owner: AgentId::from_bits(0),
            backs: false,
            luck: 0,
            work: 0,
            stretch: Vec::new(),
            lane: Cells::default(),
            ends_path: false,
            steps: Vec::new(),
            places: Lookup::default(),
            busy: Vec::new(),
            ways: Vec::new(),
            claims: Cells::default(),
            script: Vec::new(),
        }
    }
}

impl Sketch {
    pub fn begin(&mut self, owner: AgentId, luck: u64, backs: bool) {
        (self.owner, self.luck, self.backs) = (owner, luck, backs);
        self.stretch.clear();
        self.places.clear();
        self.lane.clear();
        self.claims.clear();
    }

    /// Whether `unit` would be in someone's way on `rect`.
    fn hinders(&self, unit: AgentId, rect: Rect) -> bool {
        self.claims.meets(rect) || (unit != self.owner && self.lane.meets(rect))
    }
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
struct Room<'a> {
    world: &'a World,
    sketch: &'a Sketch,
    unit: AgentId,
    size: i32,
    /// The places at which the unit would meet the owner at the end of the stretch.
    end: Rect,
    near: OnceCell<NearSide>,
    /// Whether it must be on the near side of that end, if it matters.
    wants_near: Option<bool>,
    is_ousted: bool,
}

impl<'a> Room<'a> {
    fn new(world: &'a World, sketch: &'a Sketch, unit: AgentId) -> Self {
        let (agent, size) = (&world.agents[unit], world.unit_size(unit));
        let end = Rect::square(sketch.stretch[0], world.unit_size(sketch.owner)).anchors(size);
        let is_ousted = world.is_ousted(sketch, unit);
        let mut room = Self {
            world,
            sketch,
            unit,
            size,
            end,
            near: OnceCell::new(),
            wants_near: None,
            is_ousted,
        };
        if unit != sketch.owner && !end.contains(agent.place()) {
            let path = legs::steps(agent.at, agent.course.rest()).take(sketch.stretch.len() + 64);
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
        let Self { world, sketch, size, end, .. } = *self;
        let window = end.grown(2).clipped(world.terrain().bounds().rect());
        let grid = &world.graph(world.agents[self.unit].walker.class).grid;
        let owner = world.sketched_at(sketch, sketch.owner);
        let owner = Rect::square(owner, world.unit_size(sketch.owner));
        let mut side = NearSide { window, rows: [0; 32] };
        let mut grows = true;
        while std::mem::take(&mut grows) {
            for cell in cells(window).filter(|&cell| grid.is_open(cell) && !end.contains(cell)) {
                let body = Rect::square(cell, size);
                let joins = || Dir::STRAIGHT.into_iter().any(|dir| side.has(cell.step(dir)));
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

impl Quest for Room<'_> {
    fn is_goal(&self, cell: Cell) -> bool {
        let (world, body) = (self.world, self.world.footprint(cell, self.size));
        // Smaller units find room where this one would not, but must not lose their goals for good.
        let is_smaller = |spot| {
            let Spot::Unit(slot) = spot else { return false };
            let other = world.unit(slot);
            world.unit_size(other) < self.size
                && other != self.sketch.owner
                && !(self.is_ousted && world.agents[other].status == Status::Arrived)
        };
        !self.sketch.hinders(self.unit, body) && world.others_in(self.unit, body).all(is_smaller)
    }

    fn estimate(&self, _: Cell) -> u64 {
        0
    }

    fn toll(&self, from: Cell, leg: Leg) -> Option<u64> {
        let Self { world, sketch, unit, size, .. } = *self;
        let swept = world.sweep(from, leg.to, size);
        if leg.link().is_some()
            || world.crowd.floor.is_reserved(swept)
            || self.strands(from, leg.to)
        {
            return None;
        }
        let luck = mix(sketch.luck ^ u64::from(leg.to.key())) % (ONE / 4);
        world.others_in(unit, swept).try_fold(luck, |toll, spot| {
            let other = world.movable(sketch.owner, spot).filter(|it| !sketch.busy.contains(it))?;
            match other == sketch.owner {
                true => sketch.backs.then_some(toll.max(luck + BACKING)),
                false => Some(toll.max(luck + BOTHER)),
            }
        })
    }
}

impl World {
    pub(super) fn sketched_at(&self, sketch: &Sketch, id: AgentId) -> Cell {
        sketch.places.get(&(id.slot() as u32)).copied().unwrap_or(self.agents[id].at)
    }

    /// Whether a unit that only rests will not come back: it has no place, or the owner takes it.
    pub(super) fn is_ousted(&self, sketch: &Sketch, id: AgentId) -> bool {
        let agent = &self.agents[id];
        let end = self.footprint(sketch.stretch[0], self.unit_size(sketch.owner));
        let is_taken =
            sketch.ends_path && end.meets(self.footprint(agent.place(), self.unit_size(id)));
        !matches!(agent.order_status(), Status::Moving | Status::Arrived)
            && id != sketch.owner
            && (is_taken || agent.other().is_some())
    }

    /// Tries out a step onto cells that are free.
    pub(super) fn try_out(&mut self, sketch: &mut Sketch, unit: AgentId, to: Cell) {
        let from = self.sketched_at(sketch, unit);
        sketch.steps.push(Step { unit, from, to, shifts: self.is_ousted(sketch, unit) });
        sketch.places.insert(unit.slot() as u32, to);
        self.move_on_floor(unit, from, to);
    }

    /// Takes back all but the first `count` steps.
    pub(super) fn take_back(&mut self, sketch: &mut Sketch, count: usize) {
        while sketch.steps.len() > count
            && let Some(Step { unit, from, to, .. }) = sketch.steps.pop()
        {
            sketch.places.insert(unit.slot() as u32, from);
            self.move_on_floor(unit, to, from);
        }
    }

    /// Tries out the moves that take `unit` off the lane and off the ways of those who wait. If the
    /// owner backs out meanwhile, the lane may have come to cover it again.
    pub(super) fn step_aside(
        &mut self,
        sketch: &mut Sketch,
        unit: AgentId,
        scratch: &mut Scratch,
    ) -> bool {
        let (depth, first) = (sketch.busy.len(), sketch.ways.len());
        let mut done = false;
        sketch.busy.push(unit);
        for _ in 0..if depth < DEPTH { WAYS } else { 0 } {
            let before = (sketch.steps.len(), sketch.stretch.len());
            let outcome = match self.find_room(sketch, unit, scratch) {
                true => self.walk_aside(sketch, unit, first, scratch),
                false => Err(None),
            };
            sketch.ways.truncate(first);
            done = outcome.is_ok();
            let Err(stuck) = outcome else { break };
            self.take_back(sketch, before.0);
            self.shorten_stretch(sketch, before.1);
            let Some(stuck) = stuck else { break };
            sketch.busy.push(stuck);
        }
        sketch.busy.truncate(depth);
        done
    }

    /// Adds to `sketch.ways` a unit's way to the nearest room, as far as it is in anyone's way.
    fn find_room(&self, sketch: &mut Sketch, unit: AgentId, scratch: &mut Scratch) -> bool {
        let (Scratch { view_memory, engine }, at) = (scratch, self.sketched_at(sketch, unit));
        let (view, size) =
            (&mut self.unit_view(&self.agents[unit], view_memory), self.unit_size(unit));
        let sighted = engine.look_ahead(view, &Room::new(self, sketch, unit), (at, sketch.work));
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
            if !sketch.hinders(unit, self.footprint(leg.to, size)) {
                break;
            }
        }
        true
    }

    /// Tries out the way that begins at `first` in `sketch.ways`. Fails with who could not make room.
    fn walk_aside(
        &mut self,
        sketch: &mut Sketch,
        unit: AgentId,
        first: usize,
        scratch: &mut Scratch,
    ) -> Result<(), Option<AgentId>> {
        let (size, moves) = (self.unit_size(unit), first + 1..sketch.ways.len());
        let swept =
            |world: &Self, ways: &[Cell], nth: usize| world.sweep(ways[nth - 1], ways[nth], size);
        moves.clone().for_each(|nth| sketch.claims.add(swept(self, &sketch.ways, nth), 1));
        let outcome = moves.clone().try_for_each(|nth| {
            let (cells, to) = (swept(self, &sketch.ways, nth), sketch.ways[nth]);
            loop {
                let Some(spot) = self.others_in(unit, cells).next() else { break };
                let other = self.movable(sketch.owner, spot).filter(|it| !sketch.busy.contains(it));
                if !other.is_some_and(|other| self.step_aside(sketch, other, scratch)) {
                    return Err(other);
                }
            }
            if unit == sketch.owner {
                sketch.lane.add(self.sweep(to, sketch.ways[nth - 1], size), 1);
                sketch.stretch.push(to);
            }
            self.try_out(sketch, unit, to);
            Ok(())
        });
        moves.for_each(|nth| sketch.claims.add(swept(self, &sketch.ways, nth), -1));
        outcome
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
