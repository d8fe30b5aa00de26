//! When a character has reached its goal, and how it gets out from where it cannot stand.

use crate::maps::{Map, cost, field, play, state, tiles};
use beliefpath::{
    AgentDef, ClassDef, DoorDef, Drive, Edit, EventKind, GateState, Moves, Order, PlanStatus,
    Query, Reason, Status, Tile, World,
};

/// How an agent ends that is sent to within so many tiles of the goal. A query must agree.
fn within(map: &mut Map, range: u32, through_walls: bool) -> (Status, f64) {
    let agent = map.idler(map.start, |def| def);
    let order = Order::go_to(map.goal).within(range).through_walls(through_walls);
    map.world.order(agent, &order).unwrap();
    let run = map.run(agent);
    let plan = map.plan(&map.query().within(range).through_walls(through_walls));
    assert_eq!(cost(&plan), (run.status == Status::Arrived).then_some(run.walked));
    (run.status, run.walked)
}

#[test]
fn a_goal_in_range_must_be_in_sight() {
    for (moves, way) in [(Moves::Four, 4.0), (Moves::Eight, 3.0)] {
        let map = |rows| Map::with(rows, moves, |door| door);
        assert_eq!(within(&mut map("..S../.###./..G.."), 2, false), (Status::Arrived, way));
        assert_eq!(within(&mut map("..S../.###./..G.."), 2, true), (Status::Arrived, 0.0));
        assert_eq!(within(&mut map("S#./#G./..."), 2, false), (Status::Unreachable, 0.0));
        assert_eq!(within(&mut map("S#./#G./..."), 1, false), (Status::Unreachable, 0.0));
        assert_eq!(within(&mut map("S#./#G./..."), 2, true), (Status::Arrived, 0.0));
    }
}

#[test]
fn a_goal_is_in_sight_across_a_chasm_and_through_bars_but_not_through_a_shut_door() {
    let mut chasm = Map::new("S.#.G");
    chasm.world.edit(Edit::Transparent(Tile::new(2, 0))).unwrap();
    assert_eq!(within(&mut chasm, 3, false), (Status::Arrived, 1.0));
    let mut bars = Map::with_doors("S.D.G", |door| door.transparent(true));
    assert_eq!(within(&mut bars, 3, false), (Status::Arrived, 1.0));
    assert_eq!(within(&mut Map::new("S.D.G"), 3, false), (Status::Unreachable, 1.0));
}

#[test]
fn a_goal_that_is_a_wall_needs_no_sight() {
    let mut map = Map::new("S..##");
    map.goal = Tile::new(4, 0);
    assert_eq!(within(&mut map, 2, false), (Status::Arrived, 2.0));
}

#[test]
fn a_large_character_arrives_with_its_square_over_a_goal_that_cannot_be_its_position() {
    for (size, solid) in [(2, false), (2, true), (3, false), (4, true)] {
        for goal in [(7, 4), (4, 7), (7, 7), (3, 3)] {
            let mut world = field(8, 8, Moves::Eight);
            let class = world.add_class(&ClassDef::default().size(size)).unwrap();
            let agent = world.add_agent(&AgentDef::new((0, 0)).class(class).solid(solid)).unwrap();
            world.order(agent, &Order::go_to(goal)).unwrap();
            play(&mut world, 20, agent);
            let (status, (x, y)) = state(&world, agent);
            let covers = [goal.0 - x, goal.1 - y].iter().all(|it| (0..size as i32).contains(it));
            assert!(status == Status::Arrived && covers, "{status:?} at ({x}, {y}) for {goal:?}");
            assert!(goal != (3, 3) || (x, y) == goal, "it fits there");
        }
    }
}

/// A field with a square of walls, or one obstacle, built round (20, 20).
fn buried(reach: i32, in_walls: bool) -> World {
    let mut world = field(41, 41, Moves::Eight);
    let row = |y| (20 - reach..=20 + reach).map(move |x| Tile::new(x, y));
    let square = (20 - reach..=20 + reach).flat_map(row);
    match in_walls {
        true => world.edit_all(&square.map(Edit::Wall).collect::<Vec<_>>()).unwrap(),
        false => _ = world.add_obstacle(&DoorDef::closed(square)).unwrap(),
    }
    world
}

#[test]
fn one_that_is_built_over_leaves_through_up_to_eight_tiles() {
    for in_walls in [true, false] {
        for (reach, solid) in [(1, false), (1, true), (4, true), (8, false), (9, false)] {
            let mut world = buried(reach, in_walls);
            let agent = world.add_agent(&AgentDef::new((20, 20)).solid(solid)).unwrap();
            world.order(agent, &Order::go_to((40, 20))).unwrap();
            play(&mut world, 60, agent);
            if reach <= 8 {
                assert_eq!(state(&world, agent), (Status::Arrived, (40, 20)));
                assert_eq!(world.agent(agent).unwrap().walked.to_f64(), 20.0);
            } else {
                assert_eq!(state(&world, agent), (Status::Unreachable, (20, 20)));
                assert_eq!(world.last_plan(agent).unwrap().reason(), Some(Reason::WalledIn));
            }
        }
    }
}

#[test]
fn the_way_out_is_the_shortest_wherever_the_goal_lies() {
    let plan = buried(3, true).plan(&Query::new((18, 20), (40, 20))).unwrap();
    assert_eq!((plan.status(), tiles(&plan)[1]), (PlanStatus::Complete, (17, 20)));
}

#[test]
fn one_whose_nearest_exit_is_on_the_wrong_side_of_a_wall_leaves_on_the_side_of_its_goal() {
    for (moves, solid) in [(Moves::Eight, false), (Moves::Four, false), (Moves::Eight, true)] {
        let mut map = Map::with("G.####..../..####..../..####....", moves, |door| door);
        let agent = map.idler((4, 1), |def| def.solid(solid));
        map.world.order(agent, &Order::go_to(map.goal)).unwrap();
        let run = map.run(agent);
        assert_eq!(run.status, Status::Arrived);
        assert!(run.trail.iter().all(|at| at.0 <= 4), "{:?}", run.trail);
    }
}

#[test]
fn one_that_leaves_a_pile_of_crates_opens_none() {
    let mut world = field(8, 1, Moves::Eight);
    let crates = [0, 1].map(|x| world.add_obstacle(&DoorDef::closed([(x, 0)])).unwrap());
    let agent = world.add_agent(&AgentDef::new((0, 0))).unwrap();
    world.order(agent, &Order::go_to((6, 0))).unwrap();
    let kinds: Vec<_> = play(&mut world, 10, agent).iter().map(|event| event.kind).collect();
    assert_eq!(kinds, [EventKind::Planned, EventKind::Arrived]);
    assert_eq!(crates.map(|it| world.gate_state(it).unwrap()), [GateState::Closed; 2]);
}

#[test]
fn a_large_agent_whose_position_cannot_come_in_range_arrives_when_its_square_does() {
    let mut map = Map::new("S......./......../#####G##/#####.##");
    let class = map.world.add_class(&ClassDef::default().size(2)).unwrap();
    let agent = map.idler(map.start, |def| def.class(class));
    map.world.order(agent, &Order::go_to(map.goal).within(1)).unwrap();
    let run = map.run(agent);
    assert_eq!((run.status, run.trail.last()), (Status::Arrived, Some(&(4, 0))));
}

#[test]
fn a_chasers_range_counts_between_the_two_bodies() {
    for (own, theirs, solid) in [(1, 3, true), (3, 1, true), (2, 2, true), (1, 3, false)] {
        for (from, step) in [(0, 1), (20, -1)] {
            let mut world = field(24, 3, Moves::Eight);
            let [chaser, quarry] = [(from, own), (10, theirs)].map(|(x, size)| {
                let class = world.add_class(&ClassDef::default().size(size)).unwrap();
                let def = AgentDef::new((x, 0)).class(class).solid(solid).sight(30.0);
                world.add_agent(&def).unwrap()
            });
            world.order(chaser, &Order::chase(quarry).within(1)).unwrap();
            play(&mut world, 20, chaser);
            let (status, (x, _)) = state(&world, chaser);
            let beside = if step == 1 { 10 - own as i32 } else { 10 + theirs as i32 };
            assert_eq!((status, x), (Status::Arrived, beside), "{own} after {theirs}");
        }
    }
}

#[test]
fn a_dropped_crate_lets_nobody_through_a_wall_or_a_locked_door() {
    for rows in ["..S#G", "..SDG"] {
        let mut map = Map::new(rows);
        map.world.add_obstacle(&DoorDef::closed([(0, 0), (1, 0), (2, 0)])).unwrap();
        assert_eq!(map.plan(&map.query()).status(), PlanStatus::Unreachable);
    }
}

#[test]
fn one_that_is_shoved_to_the_other_side_of_a_wall_plans_again() {
    for moves in [Moves::Four, Moves::Eight] {
        let mut map = Map::with("S.......G/.#######./.........", moves, |door| door);
        let agent = map.agent(|def| def.drive(Drive::Host).stray_distance(3.0));
        let world = &mut map.world;
        for _ in 0..3 {
            world.step();
            world.step_agent(agent).unwrap();
        }
        world.set_position(agent, world.position_of((3, 2))).unwrap();
        for _ in 0..100 {
            world.step();
            let Some([x, y]) = world.next_waypoint(agent).unwrap() else { continue };
            let [from_x, from_y] = world.agent(agent).unwrap().position;
            let share = (0.25 / (x - from_x).hypot(y - from_y)).min(1.0);
            let next = [from_x + (x - from_x) * share, from_y + (y - from_y) * share];
            if !world.terrain().is_wall(world.tile_at(next).unwrap()) {
                world.set_position(agent, next).unwrap();
            }
        }
        assert_eq!(state(world, agent), (Status::Arrived, (8, 0)));
    }
}
