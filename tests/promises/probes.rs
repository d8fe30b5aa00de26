//! The calls that differ by ground, for the properties that `tests/meshes` shares.

use beliefpath::{Edit, Query, Tile, World};

/// The answer to every question that can be asked under beliefs.
pub fn answers(world: &World, query: &Query) -> impl PartialEq + std::fmt::Debug + use<> {
    let plan = world.plan(query).unwrap();
    (
        (world.route(query), world.can_reach(query), world.any_angle(query, &plan)),
        world.range(query, 7.0).unwrap().tiles().collect::<Vec<_>>(),
        world.nearest_walkable(query, query.to, 5),
        world.line_of_sight(query.from, query.to, query.knowledge),
        (world.price(query, query.to), world.split_cost(query, &plan)),
        plan,
    )
}

pub fn corners(world: &World) -> [Tile; 2] {
    [world.terrain().bounds().origin(), world.terrain().bounds().last()]
}

/// Changes much of the ground, unless that is refused.
pub fn rebuild(world: &mut World) {
    let walls: Vec<Edit> = world.terrain().bounds().tiles().step_by(7).map(Edit::Wall).collect();
    _ = world.edit_all(&walls);
}
