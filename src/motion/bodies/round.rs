//! The rounds of a tick, and one body's turn in them.

use super::disc::{BEAT, Disc, FASTEST, Stride};
use super::follow::{Aim, Target};
use super::press::Move;
use super::vector::{Vector, WHOLE};
use super::{Cause, Floor, Near, Throng};

/// The most steps that a tick's walk is cut into. A body that is faster still dodges less well.
const STEPS: i64 = 32;
/// How far beyond its rim a body looks for others, in quarters of its radius.
pub(super) const SIGHT: i64 = 36;
/// Among more walkers than this it looks less far.
pub(super) const COMPANY: usize = 6;

impl<F: Floor> Throng<'_, F> {
    pub(super) fn run(&mut self) {
        self.bodies.ticks += 1;
        self.bodies.memory.heaps.clear();
        let mut rounds = 0;
        self.bodies.awake.sort_unstable();
        for nth in 0..self.bodies.awake.len() {
            rounds = rounds.max(self.begin_tick(self.bodies.awake[nth] as usize));
        }
        for round in 1..=rounds {
            self.bodies.rounds += 1;
            self.sort_turns();
            for nth in 0..self.bodies.memory.order.len() {
                self.offer_turn(self.bodies.memory.order[nth].1 as usize, round, rounds);
            }
            // Those that a push wakes are added meanwhile, and have had their turn.
            for nth in 0..self.bodies.awake.len() {
                self.offer_turn(self.bodies.awake[nth] as usize, round, rounds);
            }
        }
        let mut awake = std::mem::take(&mut self.bodies.awake);
        awake.retain(|&slot| self.end_tick(slot as usize));
        self.bodies.awake = awake;
    }

    #[inline(always)]
    pub(super) fn disc(&mut self, slot: usize) -> &mut Disc {
        &mut self.bodies.discs[slot]
    }

    /// Cuts a body's walk in this tick into steps, and returns how many.
    #[inline]
    pub(super) fn begin_tick(&mut self, slot: usize) -> i64 {
        let (tick, disc) = (self.bodies.ticks, &mut self.bodies.discs[slot]);
        if disc.stride.tick == tick {
            return disc.stride.steps;
        }
        let (mut pace, radius) = (i64::from(disc.build.pace), disc.radius());
        if disc.build.is_hosted {
            let wished = disc.wish.map_or(0, Vector::length);
            pace = pace.min(if wished > 0 { wished + 1 } else { radius / 4 + 1 });
            if disc.wish.is_none() {
                disc.velocity = Vector::between(disc.before.at, disc.spot.at).capped(2 * radius);
                disc.intent = disc.velocity;
            }
        } else if let price = self.floor.price(slot)
            && price != WHOLE
        {
            pace = ((pace << 16) / price.max(1)).clamp(pace.min(2), FASTEST);
        }
        let is_short = 3 * pace <= 2 * radius;
        let steps = if is_short { 1 } else { (3 * pace / (2 * radius) + 1).min(STEPS) };
        let length = if is_short { pace } else { pace / steps };
        let time = (length * i64::from(BEAT) / radius).clamp(1, BEAT.into()) as u32;
        disc.stride = Stride { tick, pace, steps, length, time, ..Stride::default() };
        disc.before = disc.spot;
        steps
    }

    /// Lists those who have a right to go first.
    fn sort_turns(&mut self) {
        let (discs, order) = (&self.bodies.discs, &mut self.bodies.memory.order);
        order.clear();
        for &slot in &self.bodies.awake {
            let disc = &discs[slot as usize];
            if disc.temper.since.is_some() || disc.build.priority > 0 {
                order.push((disc.rank(), slot));
            }
        }
        order.sort_unstable();
    }

    /// A slow body's steps are spread over the rounds.
    #[inline]
    fn offer_turn(&mut self, slot: usize, round: i64, rounds: i64) {
        let Stride { made, steps, round: last, .. } = self.disc(slot).stride;
        if last != self.bodies.rounds && made * rounds < round * steps {
            self.take_turn(slot);
        }
    }

    fn take_turn(&mut self, slot: usize) {
        let (round, disc) = (self.bodies.rounds, &mut self.bodies.discs[slot]);
        let is_passive = disc.build.is_hosted && disc.wish.is_none();
        if disc.transit > 0 || disc.stride.length == 0 || is_passive {
            disc.stride.round = round;
            if is_passive {
                self.wake_overlapped(slot)
            } else {
                disc.halt()
            }
            return;
        }
        let mut left = disc.stride.length;
        // What is left of a step at a corner is spent on the next leg.
        while left > 0 {
            left = self.walk(slot, left);
        }
    }

    /// Lets a body walk up to `length`. Returns what is left of that, if it has come to a corner.
    fn walk(&mut self, slot: usize, length: i64) -> i64 {
        let is_first = length == self.disc(slot).stride.length;
        let aim = match self.target(slot) {
            Target::Point(aim) => aim,
            Target::Link(end) if is_first => return self.cross(slot, end),
            Target::None if is_first => return self.stand(slot),
            _ => return 0,
        };
        self.look_round(slot);
        let disc = self.disc(slot);
        disc.intent = aim.direction.times(disc.stride.pace);
        let is_alone = self.bodies.memory.near.is_empty();
        if !is_alone && (self.comes_apart(slot) || self.settles(slot, &aim) || self.waits(slot)) {
            return 0;
        }
        let disc = self.disc(slot);
        disc.temper.waits = 0;
        let free = aim.direction.times(disc.speed_for(&aim));
        let mut velocity = free;
        if is_alone {
            disc.temper.side = 0;
        } else {
            velocity = self.skirt(slot, &aim).times(self.disc(slot).speed_for(&aim));
            velocity = self.dodge(slot, &aim, velocity);
        }
        let disc = self.disc(slot);
        let is_hindered = velocity != free;
        let velocity = if is_first { disc.within_limits(velocity, &aim) } else { velocity };
        let wish = velocity.scaled(1, disc.stride.steps).capped(length);
        let (wish, cause) = match velocity == free {
            true => aim.straight_step(disc.spot.at, wish, length),
            false => (wish, Cause::Will),
        };
        let outcome = self.press(slot, Move { wish, longest: length, cause, way: aim.direction });
        let (disc, step) = (self.disc(slot), outcome.step);
        if is_first {
            disc.finish_step(step, if step == wish { velocity } else { step * disc.stride.steps });
            disc.face_along(&aim, velocity == free && !outcome.was_cut);
            self.note_step(slot, &aim, outcome, is_hindered || outcome.was_cut);
        }
        if self.reaches(slot, &aim) && step != Vector::ZERO {
            length - step.length() - 1
        } else {
            0
        }
    }

    /// The turn of a body that has nowhere to go.
    fn stand(&mut self, slot: usize) -> i64 {
        self.look_round(slot);
        let disc = self.disc(slot);
        disc.intent = Vector::ZERO;
        disc.temper.calm(disc.home.is_some(), disc.stride.time);
        if !self.comes_apart(slot) {
            self.brake(slot);
        }
        0
    }

    /// Slows a body down as fast as it can. One that stands can still be pushed in this round.
    pub(super) fn brake(&mut self, slot: usize) {
        let disc = self.disc(slot);
        disc.velocity = disc.braked();
        if disc.velocity != Vector::ZERO {
            let (velocity, Stride { steps, length, .. }) = (disc.velocity, disc.stride);
            let (wish, way) = (velocity.scaled(1, steps).capped(length), disc.heading);
            let step =
                self.press(slot, Move { wish, longest: length, cause: Cause::Push, way }).step;
            self.disc(slot).finish_step(step, if step == wish { velocity } else { step * steps });
        }
    }

    /// Lists the others that a body minds, nearest first.
    fn look_round(&mut self, slot: usize) {
        let disc = &self.bodies.discs[slot];
        let least = 2 * disc.stride.length + disc.radius();
        let reach = (disc.radius() * (SIGHT - i64::from(disc.myopia)) / 4).max(least);
        self.bodies.memory.near.clear();
        self.find_near(slot, self.bodies.discs[slot].spot, reach);
        let (discs, near) = (&self.bodies.discs, &self.bodies.memory.near);
        let walkers = near.iter().filter(|it| !discs[it.slot].stands()).count();
        let myopia = &mut self.disc(slot).myopia;
        *myopia = match walkers {
            ..COMPANY => myopia.saturating_sub(1),
            COMPANY => *myopia,
            _ => myopia.saturating_add(2).min(SIGHT as u8 - 6),
        };
    }

    /// Appends those whose rims are within `reach` of a body's, were it at `spot`, nearest first.
    #[inline]
    pub(super) fn find_near(&mut self, slot: usize, spot: super::Spot, reach: i64) {
        let (discs, memory) = (&self.bodies.discs, &mut self.bodies.memory);
        let disc = &discs[slot];
        if disc.build.mask == 0 {
            return;
        }
        let first = memory.near.len();
        self.bodies.nearby.each(spot.at, disc.radius() + reach, |nth, _| {
            if nth == slot {
                return;
            }
            let other = &discs[nth];
            let touch = disc.radius() + other.radius();
            let rise = i64::from(spot.height.abs_diff(other.spot.height));
            if disc.minds(other) && rise <= self.headroom.max(touch) {
                let (direction, distance) = Vector::between(spot.at, other.spot.at).split();
                memory.near.push(Near { slot: nth, direction, distance, touch });
            }
        });
        memory.near[first..].sort_unstable_by_key(|it| it.gap() << 21 | it.slot as i64);
    }

    /// Returns whether the body stays awake.
    fn end_tick(&mut self, slot: usize) -> bool {
        self.note_tick(slot);
        let disc = &mut self.bodies.discs[slot];
        let is_on_link = disc.transit > 0;
        disc.transit = disc.transit.saturating_sub(1);
        if !is_on_link {
            disc.moved = Vector::between(disc.before.at, disc.spot.at);
        }
        let is_idle = disc.stands()
            && disc.moved == Vector::ZERO
            && !is_on_link
            && disc.home.is_none()
            && !disc.stride.was_hindered
            && disc.wish.is_none_or(|it| it == Vector::ZERO)
            && (disc.build.is_hosted || self.floor.corner(slot, 0).is_none());
        if disc.build.is_hosted {
            // It has only tried its steps out.
            disc.spot = disc.before;
            self.bodies.nearby.shift(slot, disc.spot.at);
        }
        self.floor.end_tick(slot, disc);
        self.bodies.is_awake[slot] = !is_idle;
        !is_idle
    }
}

impl Aim {
    /// The step of a body that nothing disturbs, and whether that keeps to its path.
    #[inline]
    fn straight_step(
        &self,
        at: crate::base::flat::Flat,
        wish: Vector,
        most: i64,
    ) -> (Vector, Cause) {
        let (whole, cause) = match self.line {
            Some(_) => (Vector::between(at, self.point), Cause::Path),
            None => (Vector::between(at, self.point), Cause::Will),
        };
        let length = (wish.length() + 2).min(most);
        match self.line {
            _ if whole.square() <= length * length => (whole, cause),
            // Each step ends on the leg itself, so rounding never adds up.
            Some((origin, along)) => {
                let leg = Vector::between(origin, self.point);
                let whole = leg.length().max(1);
                let to =
                    |by: i64| Vector::between(at, origin) + leg.nearest_share(along + by, whole);
                let mut steps = (0..4).map(|less| to(length - less));
                let step = steps.find(|it| it.square() <= most * most && it.dot(wish) > 0);
                step.map_or((wish, Cause::Will), |it| (it, cause))
            }
            None => (wish, cause),
        }
    }
}
