//! Going round bodies that stand. A group of them is one obstacle, and a body keeps to the side that
//! it has chosen, so it neither zigzags nor runs into a hollow of the group.

use super::follow::{Aim, Kind};
use super::vector::{Vector, WHOLE, other_side};
use super::{Floor, Near, Throng};

/// A way past those who stand.
#[derive(Clone, Copy)]
struct Way {
    direction: Vector,
    /// How far it turns off, from 0 by way of [`WHOLE`] for a right angle.
    turn: i64,
    /// How far it leads until it is past the last of them.
    length: i64,
}

impl<F: Floor> Throng<'_, F> {
    /// The direction nearest to its aim in which a body passes all that stand.
    #[inline]
    pub(super) fn skirt(&mut self, slot: usize, aim: &Aim) -> Vector {
        if self.in_the_way(slot, aim, aim.direction).is_none() {
            self.disc(slot).temper.side = 0;
            return aim.direction;
        }
        let (side, mut best) = (i64::from(self.disc(slot).temper.side), None);
        for sign in [1, -1] {
            let Some(way) = self.way_round(slot, aim, sign) else { continue };
            let cost = match side * sign {
                1 => way.turn / 4 - WHOLE / 2,
                _ => way.turn - sign * WHOLE / 256,
            };
            let end = way.direction.times(way.length).beyond(self.disc(slot).spot.at);
            if best.is_none_or(|(least, _, _)| cost < least) && self.probe(slot, end).is_some() {
                best = Some((cost, sign, way.direction));
            }
        }
        let Some((_, sign, direction)) = best else {
            self.begin_pressing(slot);
            return aim.direction;
        };
        self.disc(slot).temper.side = sign as i32;
        direction
    }

    /// The nearest that stands in a direction, with the sine of half the angle that it takes up.
    #[inline]
    fn in_the_way(&self, slot: usize, aim: &Aim, direction: Vector) -> Option<(Near, i64)> {
        let (discs, own) = (&self.bodies.discs, &self.bodies.discs[slot]);
        self.bodies.memory.near.iter().find_map(|near| {
            let other = &discs[near.slot];
            if !other.stands() || near.direction.dot(direction) <= 0 || own.may_push(other, near) {
                return None;
            }
            let room = (near.touch + own.radius().min(other.radius()) / 4).min(near.distance);
            let aside = (near.direction.beside(direction).abs() + 64) * near.distance;
            (aside < room << 16).then_some(())?;
            if aim.is_exact() || aim.kind == Kind::Guide {
                let beyond = Vector::between(aim.point, other.spot.at);
                let is_past =
                    near.direction.along(aim.direction) * near.distance >= aim.distance << 16;
                // Nothing is gained by going round one that is at the aim itself.
                (!is_past && beyond.square() >= room * room).then_some(())?;
            } else if near.gap() > aim.distance {
                return None;
            }
            Some((*near, (room << 16) / near.distance))
        })
    }

    fn way_round(&self, slot: usize, aim: &Aim, sign: i64) -> Option<Way> {
        let mut way = Way { direction: aim.direction, turn: 0, length: 0 };
        for _ in 0..16 {
            let Some((near, sine)) = self.in_the_way(slot, aim, way.direction) else {
                return Some(way);
            };
            let cosine = other_side(WHOLE, sine);
            let direction = near.direction.turned(cosine, sign * sine);
            let length = ((near.distance * cosine) >> 16).max(near.touch / 2);
            way = Way { direction, turn: WHOLE - direction.along(aim.direction), length };
            // It turns back only for those who would not make room.
            let most =
                if self.bodies.discs[near.slot].yields() { WHOLE * 9 / 8 } else { WHOLE * 15 / 8 };
            if way.turn > most || sign * direction.beside(aim.direction) < 0 {
                return None;
            }
        }
        None
    }
}
