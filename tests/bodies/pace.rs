//! Units that step from tile to tile, at a pace that goes by what each step costs.

use beliefpath::{AgentDef, Order, Status, Terrain, World};

/// The ticks until a unit has come all the way to `goal`.
fn ticks(price: f32, goal: (i32, i32), def: AgentDef) -> u32 {
    let mut world = World::new(Terrain::from_prices(21, 21, &[price; 441]).unwrap());
    let agent = world.add_agent(&def).unwrap();
    world.order(agent, &Order::go_to(goal)).unwrap();
    let is_there = |tick: &u32| {
        world.step();
        if *tick == 7 {
            world.validate().unwrap();
            world = World::load(&world.save()).unwrap();
        }
        let info = world.agent(world.agents().next().unwrap()).unwrap();
        info.status == Status::Arrived && info.progress == 1.0
    };
    (1..1000).find(is_there).unwrap()
}

#[test]
fn diagonals_and_mud_take_longer_and_roads_less() {
    for solid in [false, true] {
        let even = AgentDef::new((0, 0)).solid(solid).pace(0.25);
        let by_cost = even.clone().pace_by_cost(true);
        assert_eq!(ticks(3.0, (20, 20), even), 80);
        assert_eq!(ticks(1.0, (20, 0), by_cost.clone()), 80);
        assert_eq!(ticks(1.0, (20, 20), by_cost.clone()), 114);
        assert_eq!(ticks(3.0, (20, 0), by_cost.clone()), 240);
        assert_eq!(ticks(0.5, (20, 0), by_cost.clone()), 40);
        // No road makes it take two steps in a tick.
        assert_eq!(ticks(0.5, (20, 0), by_cost.clone().pace(1.0)), 20);
        assert_eq!(ticks(1.0, (20, 20), by_cost.pace(1.0)), 29);
    }
}
