//! The calls that differ by ground, for the properties that are shared with `tests/promises`.

use super::{Point, Query, World};
use crate::support::rect;
use beliefpath::{Mesh, Volume};

/// The answer to every question that can be asked under beliefs.
pub fn answers(world: &World, query: &Query) -> impl PartialEq + std::fmt::Debug + use<> {
    let (plan, range) = (world.plan(query).unwrap(), world.range(query, 7.0).unwrap());
    (
        (world.route(query), world.can_reach(query), world.raycast(query)),
        (range.cost(query.to), range.path_to(query.to), world.random_point(query, 9.0, 1)),
        world.line_of_sight(query.from, query.to, query.knowledge),
        (world.price(query, query.to), world.split_cost(query, &plan)),
        plan,
    )
}

pub fn corners(world: &World) -> [Point; 2] {
    world.mesh().bounds()
}

/// Changes much of the ground, unless that is refused.
pub fn rebuild(world: &mut World) {
    let [first, last] = corners(world);
    let (a, b) = ([first.x, first.z], [(first.x + last.x) / 2.0, last.z]);
    if let Ok(part) = Mesh::from_outlines(&[rect(a, b)], &[], 0.0) {
        _ = world.replace_mesh(&Volume::rect(a, b), &part);
    }
}
