//! Making a step among walls and other bodies.
//!
//! Those in its way that a body outranks step aside first, and with its rank, so they may ask the
//! same of others: priority inheritance, as among units on tiles. Nobody steps twice in a round.

use super::bounds::Bound;
use super::disc::BEAT;
use super::vector::{Vector, WHOLE};
use super::{Cause, Floor, Near, Spot, Throng, Wall};
use crate::base::rng::mix;

/// The most bodies in one chain of pushes.
const CHAIN: u32 = 128;

/// A step that a body would like to make.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub wish: Vector,
    pub longest: i64,
    pub cause: Cause,
    /// The direction in which its path leads.
    pub way: Vector,
}

/// What is asked of a body that is in another's way.
#[derive(Clone, Copy)]
struct Push {
    /// Its step should keep to this.
    bound: Bound,
    /// Those of the body that began the chain.
    rank: (u32, u64),
    way: Vector,
    depth: u32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Outcome {
    pub step: Vector,
    /// Whether other bodies changed it.
    pub was_cut: bool,
    pub has_pushed: bool,
}

impl Near {
    /// Keeps a step from leading into it.
    #[inline(always)]
    fn bound(&self) -> Bound {
        Bound { normal: -self.direction, least: -(self.gap() - 2).max(0) }
    }

    /// Whether the two overlap by more than rounding accounts for.
    #[inline(always)]
    fn overlaps(&self) -> bool {
        self.gap() < -self.touch / 16
    }
}

impl<F: Floor> Throng<'_, F> {
    /// Makes as much of a body's own step as it can. Those near it have been listed.
    #[inline]
    pub(super) fn press(&mut self, slot: usize, wanted: Move) -> Outcome {
        let near = &mut self.bodies.memory.near;
        near.truncate(near.partition_point(|it| it.gap() <= wanted.longest + 2));
        self.bodies.memory.bounds.clear();
        self.bodies.discs[slot].stride.round = self.bodies.rounds;
        self.step(slot, wanted, 0, None)
    }

    /// Those that it could touch are listed from `first` on.
    fn step(&mut self, slot: usize, wanted: Move, first: usize, push: Option<Push>) -> Outcome {
        let Move { wish, longest, cause, way } = wanted;
        let is_clear = self.bodies.memory.near[first..].iter().all(|it| it.bound().allows(wish));
        if is_clear
            && push.is_none()
            && let Some(step) = self.commit(slot, wish, way, cause, first)
        {
            return Outcome { step, ..Outcome::default() };
        } else if is_clear && cause == Cause::Path {
            return Outcome::default();
        }
        let walls = self.bodies.memory.bounds.len();
        let cause = if cause == Cause::Path { Cause::Will } else { cause };
        self.bound_by_walls(slot, longest, cause);
        let rank = push.map_or(self.disc(slot).rank(), |it| it.rank);
        let depth = push.map_or(0, |it| it.depth + 1);
        let is_soft = |this: &Self, near: &Near| {
            let (own, other) = (&this.bodies.discs[slot], &this.bodies.discs[near.slot]);
            let may = if push.is_some() { rank <= other.rank() } else { own.may_push(other, near) };
            may && depth < CHAIN && this.can_be_pushed(near.slot, slot)
        };
        let (mut step, mut has_pushed) = (self.choose(wanted, first, walls, push, is_soft), false);
        for nth in first..self.bodies.memory.near.len() {
            let near = self.bodies.memory.near[nth];
            if !near.bound().allows(step) && is_soft(self, &near) {
                let least = step.along(near.direction) - near.gap().max(0) + 4;
                let (bound, way) =
                    (Bound { normal: near.direction, least }, push.map_or(way, |it| it.way));
                self.make_room(near.slot, Push { bound, rank, way, depth });
                has_pushed = true;
            }
        }
        if has_pushed {
            let (discs, at) = (&self.bodies.discs, self.bodies.discs[slot].spot.at);
            for near in &mut self.bodies.memory.near[first..] {
                (near.direction, near.distance) =
                    Vector::between(at, discs[near.slot].spot.at).split();
            }
            step = self.choose(Move { wish: step, ..wanted }, first, walls, push, |_, _| false);
        }
        self.bodies.memory.bounds.truncate(walls);
        // One that is hemmed in stands, rather than tremble.
        let is_idle = push.is_none() && !has_pushed && 64 * step.square() < wish.square();
        let step =
            if is_idle { None } else { self.commit(slot, step.capped(longest), way, cause, first) };
        Outcome { step: step.unwrap_or_default(), was_cut: !is_clear, has_pushed }
    }

    /// The best step within the walls, which are listed from `walls` on, and those that are not soft.
    #[inline]
    fn choose(
        &mut self,
        wanted: Move,
        first: usize,
        walls: usize,
        push: Option<Push>,
        is_soft: impl Fn(&Self, &Near) -> bool,
    ) -> Vector {
        let mut choice = std::mem::take(&mut self.bodies.memory.choice);
        let memory = &self.bodies.memory;
        let mut narrow = |wish: Vector, last: Option<Bound>| {
            choice.begin(wish, wanted.longest);
            memory.bounds[walls..].iter().for_each(|&wall| choice.require(wall));
            for near in
                memory.near[first..].iter().filter(|it| !it.overlaps() && !is_soft(self, it))
            {
                choice.require(near.bound());
            }
            last.is_none_or(|bound| choice.add(bound)).then(|| choice.best())
        };
        let step = narrow(wanted.wish, push.map(|it| it.bound))
            .or_else(|| narrow(push?.bound.normal.times(2 * wanted.longest), None));
        self.bodies.memory.choice = choice;
        step.unwrap_or_default().capped(wanted.longest)
    }

    #[inline]
    fn can_be_pushed(&self, slot: usize, by: usize) -> bool {
        let (disc, bodies) = (&self.bodies.discs[slot], &*self.bodies);
        let stride = &disc.stride;
        let has_step = stride.tick != bodies.ticks || stride.made < stride.steps;
        stride.round != bodies.rounds && has_step && disc.yields() && disc.minds(&bodies.discs[by])
    }

    /// Lets a body step out of another's way: aside if it can, and otherwise ahead of it.
    fn make_room(&mut self, slot: usize, push: Push) {
        self.bodies.wake(slot);
        self.begin_tick(slot);
        let (round, first) = (self.bodies.rounds, self.bodies.memory.near.len());
        let disc = self.disc(slot);
        disc.stride.round = round;
        let (spot, longest, Bound { normal, least }) = (disc.spot, disc.stride.length, push.bound);
        let way = disc.intent.split().0;
        let is_on_its_way = way.along(normal) > WHOLE / 2;
        let wish = if is_on_its_way {
            way.times(least.min(longest))
        } else if push.depth == 0 {
            let side = if normal.beside(push.way) > WHOLE / 16 { 1 } else { -1 };
            push.way.right().times(side * longest * 3 / 4)
        } else {
            Vector::ZERO
        };
        self.find_near(slot, spot, longest + 2);
        let step = self
            .step(slot, Move { wish, longest, cause: Cause::Push, way }, first, Some(push))
            .step;
        self.bodies.memory.near.truncate(first);
        let disc = self.disc(slot);
        disc.finish_step(step, step * disc.stride.steps);
        disc.temper.lose(-step.along(way), disc.stride.time);
        disc.stride.was_hindered = true;
        if !is_on_its_way {
            disc.temper.waits = disc.temper.waits.max(2 * BEAT);
        }
        if step != Vector::ZERO {
            self.note_push(slot, spot.at, push.rank);
        }
    }

    /// Makes a step, unless it would lead into one of those listed from `first` on, or a wall.
    #[inline]
    fn commit(
        &mut self,
        slot: usize,
        step: Vector,
        way: Vector,
        cause: Cause,
        first: usize,
    ) -> Option<Vector> {
        let (discs, at) = (&self.bodies.discs, self.bodies.discs[slot].spot.at);
        let to = step.beyond(at);
        let keeps_clear = |near: &Near| {
            let square = |from| Vector::between(from, discs[near.slot].spot.at).square();
            let least = near.touch - near.touch / 32;
            square(to) >= (least * least).min(square(at)) || near.overlaps()
        };
        if to == at {
            return Some(Vector::ZERO);
        }
        self.bodies.memory.near[first..].iter().all(keeps_clear).then_some(())?;
        let spot = self.floor.step(slot, &self.bodies.discs[slot], to, step.along(way), cause)?;
        self.disc(slot).spot = spot;
        self.bodies.nearby.shift(slot, spot.at);
        Some(Vector::between(at, spot.at))
    }

    /// Appends a bound for each wall within `reach` of a body.
    pub(super) fn bound_by_walls(&mut self, slot: usize, reach: i64, cause: Cause) {
        let (disc, memory) = (&self.bodies.discs[slot], &mut self.bodies.memory);
        memory.walls.clear();
        self.floor.walls(slot, disc, reach + 2, cause, &mut memory.walls);
        for &Wall { ends: [a, b], clearance } in &memory.walls {
            let ((way, length), own) =
                (Vector::between(a, b).split(), Vector::between(a, disc.spot.at));
            let (normal, distance) = match own.along(way) {
                along if along < 0 => own.split(),
                along if along > length => Vector::between(b, disc.spot.at).split(),
                _ => (way.right(), (b - a).cross(disc.spot.at - a) / length.max(1)),
            };
            let room = distance - i64::from(clearance);
            if distance >= 0 && room <= reach + 2 {
                memory.bounds.push(Bound { normal, least: -(room - 2).max(0) });
            }
        }
    }

    /// Lets a body that has been put on top of others step away from them. Returns whether it was.
    #[inline]
    pub(super) fn comes_apart(&mut self, slot: usize) -> bool {
        let (discs, near) = (&self.bodies.discs, &self.bodies.memory.near);
        let own = &discs[slot];
        let mut overlaps = near.iter().take_while(|it| it.gap() < 0).filter(|it| it.overlaps());
        // Of two that hold their ground, both have to give.
        let must =
            |it: &Near| own.yields() || (discs[it.slot].build.holds && !discs[it.slot].yields());
        overlaps.clone().any(must) && {
            let mut away = Vector::ZERO;
            for near in &mut overlaps {
                let bits = mix((slot.min(near.slot) << 21 | slot.max(near.slot)) as u64);
                let any = Vector::new((bits as i16 | 1).into(), ((bits >> 16) as i16).into());
                let any = any.split().0 * if slot < near.slot { 1 } else { -1 };
                let direction =
                    if near.distance == 0 { any } else { near.direction + any.scaled(1, 8) };
                away = (away + direction.times(near.gap())).capped(super::FASTEST);
            }
            self.step_apart(slot, away);
            true
        }
    }

    #[cold]
    fn step_apart(&mut self, slot: usize, away: Vector) {
        self.wake_listed();
        let (round, disc) = (self.bodies.rounds, self.disc(slot));
        let longest = disc.stride.length;
        let (wish, way) = (away.capped(longest), away.split().0);
        (disc.stride.round, disc.stride.was_hindered) = (round, true);
        self.bodies.memory.bounds.clear();
        let push =
            Push { bound: Bound { normal: way, least: -longest }, rank: (0, 0), way, depth: 1 };
        let wanted = Move { wish, longest, cause: Cause::Push, way: Vector::ZERO };
        let step = self.step(slot, wanted, 0, Some(push)).step;
        let disc = self.disc(slot);
        disc.finish_step(step, Vector::ZERO);
    }

    /// Wakes those that a body which the host moves has been put on top of.
    pub(super) fn wake_overlapped(&mut self, slot: usize) {
        self.bodies.memory.near.clear();
        self.find_near(slot, self.bodies.discs[slot].spot, 0);
        self.wake_listed();
    }

    fn wake_listed(&mut self) {
        for nth in 0..self.bodies.memory.near.len() {
            let near = self.bodies.memory.near[nth];
            if near.overlaps() {
                self.bodies.wake(near.slot);
                self.begin_tick(near.slot);
            }
        }
    }

    /// The turn of a body at a link. It clears the far end first.
    pub(super) fn cross(&mut self, slot: usize, end: Spot) -> i64 {
        let (round, disc) = (self.bodies.rounds, self.disc(slot));
        let way = Vector::between(disc.spot.at, end.at).split().0;
        let way = if way == Vector::ZERO { disc.heading } else { way };
        (disc.intent, disc.velocity) = (way.times(disc.stride.pace), Vector::ZERO);
        if disc.stride.made > 0 || self.waits(slot) {
            return 0;
        }
        self.disc(slot).stride.round = round;
        self.bodies.memory.near.clear();
        self.bodies.memory.bounds.clear();
        self.find_near(slot, end, 0);
        let mut is_clear = true;
        for nth in 0..self.bodies.memory.near.len() {
            let (near, rank) = (self.bodies.memory.near[nth], self.disc(slot).rank());
            if rank <= self.disc(near.slot).rank() && self.can_be_pushed(near.slot, slot) {
                let normal = if near.distance == 0 { way } else { near.direction };
                let bound = Bound { normal, least: 4 - near.gap() };
                self.make_room(near.slot, Push { bound, rank, way, depth: 1 });
            }
            is_clear &=
                Vector::between(end.at, self.disc(near.slot).spot.at).length() >= near.touch;
        }
        if !is_clear {
            self.note_wait(slot);
        } else if let Some(ticks) = self.floor.take_link(slot) {
            let disc = self.disc(slot);
            (disc.spot, disc.origin, disc.transit) = (end, end.at, ticks + 1);
            (disc.moved, disc.stride.has_gained) = (Vector::ZERO, true);
            self.bodies.nearby.shift(slot, end.at);
        }
        0
    }
}
