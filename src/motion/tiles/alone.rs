//! A unit on tiles that minds no others. It walks in whole steps, each of which takes as many ticks
//! as its pace asks.

use super::{Crowd, CrowdState};
use crate::base::cost::ONE;
use crate::ground::Position;
use crate::ground::grid::frame::Point;
use crate::ground::grid::graph::Tiles;
use crate::ground::grid::search::{Leg, ViewMemory};
use crate::ground::grid::terrain::Rect;
use crate::motion::{Motion, Put, Unit, UnitGround, UnitId, Walkers};
use crate::search::legs;

impl UnitGround for Tiles {
    type Standing = CrowdState;
    type Trail = ();

    #[inline]
    fn rate(unit: &Unit<Self>) -> u32 {
        unit.body.pace
    }

    #[inline]
    fn position(&self, unit: &Unit<Self>, progress: u64) -> Point {
        Point::of(unit.previous).towards(Point::of(unit.at), progress, ONE)
    }
}

impl Motion for Tiles {
    type Crowd = Crowd;

    #[inline]
    fn walk(units: &mut impl Walkers<Self>, id: UnitId, surplus: u32, memory: &mut ViewMemory) {
        let course = &units[id].course;
        if let (from, Some(leg)) = (course.cursor(), course.next_move())
            && let Some(cost) = units.approach(id, from, leg, memory)
        {
            units[id].begin_step(surplus);
            units.follow(id, leg, cost);
        }
    }

    fn move_made(&self, Unit { course, at, .. }: &Unit<Self>, put: Put<Self>) -> Option<Leg> {
        let next = course.next_move()?;
        let is_corner = course.leg().is_some_and(|leg| leg.to == next.to);
        let is_made = if put.position.distance(Point::of(next.to)) <= put.arrival_radius {
            true
        } else if next.link().is_some() || (is_corner && course.rest().len() == 1) {
            next.link().is_some() && *at == next.to && course.rest().len() > 1
        } else {
            // A corner must be passed, and any other cell half reached.
            let (halves, aside) = put.position.along(course.cursor(), next.to);
            halves > is_corner.into() && aside <= put.stray_distance
        };
        is_made.then_some(next)
    }

    /// The corners of a diagonal first step count too.
    fn is_on_leg(&self, Unit { course, at, .. }: &Unit<Self>, _: Put<Self>) -> bool {
        let from = course.cursor();
        course.leg().is_some_and(|leg| {
            Rect::at(from).joined(Rect::at(leg.first_move(from).to)).contains(*at)
                || legs::places(from, &[leg]).any(|it| it == *at)
        })
    }
}
