//! Bodies: discs that walk at any angle and keep out of each other's way.
//!
//! A tick has rounds, so that no step is long beside a body's radius. In its turn a body picks a point
//! of its path to head for (`follow`), goes round those who stand (`skirt`), dodges those who walk
//! (`dodge`), keeps to its limits (`gait`), and steps (`press`). One that is held up waits behind those who
//! are ahead of it (`queue`), gains the right to push others aside (`temper`), or stops beside those who
//! have taken its goal (`rest`), unless its order lists another (`places`). `sides` says what enemies may
//! ask of each other, and `blocker` who is in a body's way.
//!
//! Bodies step one after another, and each step is cut short against where the others are at that
//! moment. So no two come to overlap, whatever the rest decides.

mod blocker;
mod bounds;
mod disc;
mod dodge;
mod floor;
mod follow;
mod gait;
mod ground;
mod jump;
mod nearby;
mod places;
mod press;
mod queue;
mod rest;
mod round;
mod sides;
mod skirt;
mod temper;
mod vector;
mod walls;

pub(crate) use disc::{Build, Disc, FASTEST, Spot};
pub(crate) use floor::{Cause, Claim, Corner, Floor, News, Wall};
pub(crate) use ground::{BodyGround, Step};
pub(crate) use vector::Vector;

use crate::base::codec::{Persist, Reader, Writer};
use crate::base::error::Result;
use crate::base::flat::Flat;
use crate::base::rng::Lookup;
use disc::Temper;

/// Another body, as the one whose turn it is finds it.
#[derive(Clone, Copy, Default)]
struct Near {
    slot: usize,
    direction: Vector,
    distance: i64,
    /// The distance at which the two touch.
    touch: i64,
    stands: bool,
    /// Whether it is of another side, and so makes no room. See `sides`.
    is_foe: bool,
}

impl Near {
    #[inline(always)]
    fn gap(&self) -> i64 {
        self.distance - self.touch
    }
}

/// The working memory of a tick.
#[derive(Clone, Default)]
struct Memory {
    order: Vec<(disc::Rank, u32)>,
    /// Each body in a chain of pushes has a part of these two.
    near: Vec<Near>,
    bounds: Vec<bounds::Bound>,
    walls: Vec<Wall>,
    choice: bounds::Choice,
    /// The sum of the squares of the radii round each taken goal, if it has been made in this tick.
    heaps: Lookup<Flat, i64>,
}

/// The bodies of a world.
#[derive(Clone, Default)]
pub(crate) struct Bodies {
    /// By slot.
    discs: Vec<Disc>,
    /// Those that take a turn in the next tick, in no order, and whether each slot is among them.
    /// One that is removed stays until that tick.
    awake: Vec<u32>,
    is_awake: Vec<bool>,
    nearby: nearby::Nearby,
    /// Counts the ticks and the rounds. Neither is state.
    ticks: u64,
    rounds: u64,
    memory: Memory,
}

/// The bodies in the course of a tick.
struct Throng<'a, F> {
    bodies: &'a mut Bodies,
    floor: &'a mut F,
    tick: u64,
    headroom: i64,
    /// Whether the pushes of the turn under way have come up against one that goes first.
    is_outranked: bool,
}

impl Bodies {
    #[inline]
    pub fn get(&self, slot: usize) -> Option<&Disc> {
        self.discs.get(slot).filter(|it| it.build.radius > 0)
    }

    /// Those that take a turn in the next tick.
    pub fn awake(&self) -> impl ExactSizeIterator<Item = usize> {
        self.awake.iter().map(|&slot| slot as usize)
    }

    /// Enters a body, or changes one.
    pub fn set(&mut self, slot: usize, build: Build, spot: Spot, facing: (i32, i32)) {
        self.discs.resize_with(self.discs.len().max(slot + 1), Disc::default);
        self.is_awake.resize(self.discs.len(), false);
        self.memory.order.reserve(self.discs.len().saturating_sub(self.memory.order.len()));
        self.awake.reserve(self.discs.len().saturating_sub(self.awake.len()));
        self.memory.near.reserve(256);
        self.memory.bounds.reserve(256);
        self.memory.walls.reserve(64);
        self.memory.heaps.reserve(8);
        self.memory.choice.begin(Vector::ZERO, 0);
        let disc = &mut self.discs[slot];
        let is_same = disc.build.radius > 0 && disc.build.is_hosted == build.is_hosted;
        if !is_same || (disc.spot != spot && !build.is_hosted) {
            let wish = disc.wish.filter(|_| is_same);
            *disc = Disc { spot, before: spot, origin: spot.at, wish, ..Disc::default() };
        }
        if !(is_same && build.is_hosted) {
            disc.heading = Vector::new(facing.0.into(), facing.1.into()).split().0;
        }
        (disc.build, disc.spot) = (build, spot);
        self.file(slot);
        self.wake(slot);
    }

    fn file(&mut self, slot: usize) {
        let Disc { build, spot, .. } = self.discs[slot];
        self.nearby.remove(slot);
        if build.layers != 0 {
            self.nearby.insert(slot, spot.at, build.radius);
        }
    }

    pub fn remove(&mut self, slot: usize) {
        if self.get(slot).is_some() {
            self.nearby.remove(slot);
            self.discs[slot] = Disc::default();
        }
    }

    #[inline]
    fn wake(&mut self, slot: usize) {
        if !std::mem::replace(&mut self.is_awake[slot], true) {
            self.awake.push(slot as u32);
        }
    }

    /// Wakes a body to be changed, if there is one in this slot.
    #[inline]
    fn rouse(&mut self, slot: usize) -> Option<&mut Disc> {
        self.get(slot)?;
        self.wake(slot);
        Some(&mut self.discs[slot])
    }

    /// Notes that a body has a new order.
    pub fn restart(&mut self, slot: usize) {
        if let Some(disc) = self.rouse(slot) {
            // One that is sent again and again keeps its place in a queue.
            let Temper { since, hops, lent, slowed, stuck, waits, .. } = disc.temper;
            let kept = Temper { since, hops, lent, slowed, stuck, waits, ..Temper::default() };
            disc.temper = if disc.home.take().is_some() { Temper::default() } else { kept };
            disc.bouts = 0;
        }
    }

    /// Notes that a body has a new path.
    #[inline]
    pub fn set_out(&mut self, slot: usize) {
        if let Some(disc) = self.rouse(slot) {
            (disc.origin, disc.rejoins, disc.home) = (disc.spot.at, false, None);
        }
    }

    /// Takes the host's word for where a body is.
    pub fn put_at(&mut self, slot: usize, spot: Spot) {
        if let Some(disc) = self.rouse(slot) {
            disc.spot = spot;
            self.nearby.shift(slot, spot.at);
        }
    }

    pub fn set_wish(&mut self, slot: usize, wish: Vector) {
        if let Some(disc) = self.rouse(slot) {
            disc.wish = Some(wish);
        }
    }

    /// Lets the bodies walk for a tick.
    pub fn advance(&mut self, floor: &mut impl Floor, tick: u64) {
        let Self { awake, is_awake, discs, .. } = self;
        awake.retain(|&slot| {
            is_awake[slot as usize] = discs[slot as usize].build.radius > 0;
            is_awake[slot as usize]
        });
        Throng { headroom: floor.headroom(), bodies: self, floor, tick, is_outranked: false }.run();
    }

    /// Writes the state of the body in a slot.
    pub fn put(&self, slot: usize, out: &mut Writer) {
        let it = &self.discs[slot];
        ((it.velocity, it.intent), (it.moved, it.heading)).put(out);
        ((it.temper, it.wish), (it.origin, it.rejoins)).put(out);
        ((it.myopia, it.home), (it.bouts, it.heap)).put(out);
        ((it.bend, it.corner), (it.transit, self.is_awake[slot])).put(out);
        it.build.is_hosted.then_some(it.before).put(out);
    }

    /// Reads that into a body which has just been [set](Self::set).
    pub fn read(&mut self, slot: usize, input: &mut Reader<'_>) -> Result<()> {
        let it = &mut self.discs[slot];
        ((it.velocity, it.intent), (it.moved, it.heading)) = Persist::get(input)?;
        ((it.temper, it.wish), (it.origin, it.rejoins)) = Persist::get(input)?;
        ((it.myopia, it.home), (it.bouts, it.heap)) = Persist::get(input)?;
        ((it.bend, it.corner), (it.transit, self.is_awake[slot])) = Persist::get(input)?;
        it.before = Option::get(input)?.unwrap_or(it.spot);
        if !self.is_awake[slot] {
            self.awake.pop();
        }
        input.check(it.is_sound(), "an impossible body")
    }
}
