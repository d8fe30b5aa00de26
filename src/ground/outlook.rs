//! What follows from an outlook on any ground.

use super::{Area, DoorShape, Ground, Outlook, Pricing};
use crate::base::handle::GateId;
use crate::mind::Doors;
use crate::rules::{Disposition, GateShape, GateState};

impl<'a, G: Ground> Outlook<'a, G> {
    #[inline]
    pub fn view(self, memory: &'a mut G::ViewMemory) -> G::View<'a> {
        Pricing::new(self, memory)
    }

    /// The same without the surcharges, which steer plans and are never paid.
    #[inline]
    pub fn at_face_value(self) -> Self {
        Self { disposition: Disposition::Optimist, ..self }
    }

    #[inline]
    pub fn size(&self) -> i32 {
        G::size(self.graph)
    }

    /// Whether the character could be at `place`: it fits, and no door there is shut for good.
    #[inline]
    pub fn can_stand(&self, place: G::Place) -> bool {
        G::can_stand(self, place)
    }

    /// The doors under the footprint at `place`, and whether each is taken to be shut.
    pub fn doors(
        &self,
        place: G::Place,
    ) -> impl Iterator<Item = (GateId, &'a G::Door, bool)> + use<'a, G> {
        let Self { level, gates, obstacles, .. } = *self;
        doors_under(level, obstacles, place, self.size()).map(move |(gate, door)| {
            let shut = gate.shape() == GateShape::Obstacle
                || gates.state(gate).unwrap_or(door.rule().assumed) == GateState::Closed;
            (gate, door, shut)
        })
    }
}

/// The level's doors and those of `obstacles` that are filed under `zone`.
#[inline]
pub(crate) fn doors_in<'a, G: Ground>(
    level: &'a G,
    obstacles: Option<&'a Doors<G>>,
    zone: u32,
) -> impl Iterator<Item = (GateId, &'a G::Door)> {
    let obstacles = obstacles.map_or(&[][..], |all| all.of(zone));
    level.doors_by_zone().of(zone).iter().chain(obstacles).map(|(gate, door)| (*gate, &**door))
}

/// Those of them that lie under a character of `size` at `place`.
#[inline]
pub(crate) fn doors_under<'a, G: Ground>(
    level: &'a G,
    obstacles: Option<&'a Doors<G>>,
    place: G::Place,
    size: i32,
) -> impl Iterator<Item = (GateId, &'a G::Door)> {
    let footprint = G::Area::footprint(place, size);
    doors_in(level, obstacles, level.zone_of(place)).filter(move |(_, door)| door.meets(footprint))
}
