//! Dodging others in good time, by reciprocal velocity obstacles (van den Berg, Guy, Lin and Manocha,
//! "Reciprocal n-body collision avoidance", 2011).
//!
//! The relative velocities at which two bodies would meet form a cone with a blunt tip. Each keeps to
//! one of its three sides: passing on the right, on the left, or staying behind. Two that meet head on
//! never stay behind, and pass on the right unless they are clearly set to pass on the left.

use super::bounds::Bound;
use super::disc::Disc;
use super::follow::Aim;
use super::round::COMPANY;
use super::vector::{Vector, WHOLE, other_side};
use super::{Cause, Floor, Near, Throng};

/// A body slows for one ahead that it would touch within this many radii of its walk.
const HORIZON: i64 = 3;

/// The bound on the velocity of `own` that keeps it clear of `other`, if it takes `share` halves of
/// the effort.
#[inline]
fn bound(own: &Disc, other: &Disc, near: &Near, share: i64) -> Bound {
    let (towards, relative) = (near.direction, own.velocity - other.velocity);
    let room = near.touch + own.radius().min(other.radius()) / 4;
    let closing = (near.distance - room).max(0) * own.stride.pace / (HORIZON * own.radius());
    let behind = Bound { normal: -towards, least: -closing };
    // Both choose by the same mean of what they do and what they want, so they agree.
    let mean = (relative + own.intent - other.intent).scaled(1, 2);
    let is_head_on = own.intent.dot(towards) > 0 && other.intent.dot(towards) < 0;
    let is_behind = !is_head_on && behind.allows(mean);
    let side = if is_behind || near.distance <= room {
        behind
    } else {
        let sine = (room << 16) / near.distance;
        let (cosine, speed) = (other_side(WHOLE, sine), mean.along(towards));
        let bias = if is_head_on { (speed * sine) >> 18 } else { 0 };
        let sign = if mean.beside(towards) + bias.max(0) >= 0 { 1 } else { -1 };
        let normal = towards.right().times(sign * cosine) - towards.times(sine);
        let is_better = is_head_on || mean.along(normal) > mean.along(behind.normal) + closing;
        if is_better { Bound { normal, least: 0 } } else { behind }
    };
    let slack = relative.along(side.normal) - side.least;
    Bound { least: own.velocity.along(side.normal) - slack * share / 2, ..side }
}

impl<F: Floor> Throng<'_, F> {
    /// The velocity nearest to `wish` that leads into nobody soon.
    pub(super) fn dodge(&mut self, slot: usize, aim: &Aim, wish: Vector) -> Vector {
        let (discs, memory) = (&self.bodies.discs, &mut self.bodies.memory);
        let own = &discs[slot];
        memory.bounds.clear();
        let mut is_free = true;
        let reach = if aim.is_exact() { aim.distance } else { i64::MAX };
        for near in memory.near.iter().filter(|it| it.gap() < reach) {
            let other = &discs[near.slot];
            if other.stands() || own.may_push(other, near) {
                continue;
            }
            let is_alone = !other.minds(own) || !other.yields() || other.rank().0 < own.rank().0;
            let bound = bound(own, other, near, 1 + i64::from(is_alone));
            is_free &= bound.allows(wish);
            memory.bounds.push(bound);
            if memory.bounds.len() == COMPANY {
                break;
            }
        }
        if is_free {
            return wish;
        }
        let (count, stride) = (memory.bounds.len(), own.stride);
        // It keeps off the walls for two steps.
        self.bound_by_walls(slot, 2 * stride.length, Cause::Will);
        let memory = &mut self.bodies.memory;
        memory.choice.begin(wish, stride.pace);
        for &wall in &memory.bounds[count..] {
            memory.choice.require(Bound { least: wall.least * stride.steps / 2, ..wall });
        }
        for &bound in &memory.bounds[..count] {
            _ = memory.choice.add(bound)
                || memory.choice.add(Bound { least: bound.least.min(0), ..bound });
        }
        memory.choice.best()
    }
}
