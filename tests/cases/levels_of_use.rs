//! The same guard as a query, as an agent that the host moves, and as one that the library steps.

use crate::maps::{Map, cost};
use beliefpath::EventKind::{Arrived, Opened, Planned, Surprised, Waiting};
use beliefpath::{
    AgentDef, DoorDef, Drive, Edit, GateState, LinkDef, Moves, Order, Status, Terrain, Tile, Topic,
    World, WorldDef,
};

const DETOUR: &str = "S.D.G/.###./.....";

#[test]
fn a_game_with_its_own_movement_needs_only_queries() {
    let mut map = Map::new(DETOUR);
    let beliefs = map.world.add_beliefs().unwrap();
    let query = map.query().beliefs(beliefs);
    let crossings = map.world.route(&query).unwrap().crossings;
    let crossings: Vec<_> = crossings.iter().map(|it| (it.gate, it.from, it.to)).collect();
    assert_eq!(crossings, [(map.doors[0], Tile::new(1, 0), Tile::new(2, 0))]);

    map.world.observe(beliefs, Topic::Gate(map.doors[0])).unwrap();
    let plan = map.plan(&query);
    assert_eq!(cost(&plan), Some(8.0));
    assert_eq!(
        plan.corners().collect::<Vec<_>>(),
        [(0, 0), (0, 2), (4, 2), (4, 0)].map(Tile::from)
    );
}

#[test]
fn a_guard_that_the_host_advances_is_surprised_as_a_stepped_one_is() {
    let mut map = Map::new(DETOUR);
    let guard = map.agent(|def| def.drive(Drive::Host).speed(1.0));
    let run = map.run_with(guard, |world| _ = world.advance(guard, 0.25).unwrap());
    assert_eq!(run.kinds(), [Planned, Surprised, Planned, Arrived]);
    assert_eq!(map.world.agent(guard).unwrap().position, [4.5, 0.5]);
}

#[test]
fn waypoints_are_in_the_hosts_coordinates_and_advance_within_the_arrival_radius() {
    let def = WorldDef::default().moves(Moves::Four).origin([100.0, 50.0]).cell_size([16.0, -16.0]);
    let mut world = World::with(Terrain::from_rows("...\n##.\n##.").unwrap(), &def).unwrap();
    let guard = world.add_agent(&AgentDef::new((0, 0)).drive(Drive::Host)).unwrap();
    world.order(guard, &Order::go_to((2, 2))).unwrap();
    world.step();
    let (corner, goal) = ([140.0, 42.0], [140.0, 10.0]);
    for (position, waypoint) in
        [([130.0, 42.0], Some(corner)), ([137.0, 42.0], Some(goal)), ([140.0, 13.0], None)]
    {
        world.set_position(guard, position).unwrap();
        assert_eq!(world.next_waypoint(guard), Ok(waypoint));
    }
    assert_eq!(world.agent(guard).unwrap().status, Status::Arrived);
}

#[test]
fn a_guard_that_strays_or_is_warped_plans_again() {
    let mut map = Map::new("S.......G/........./........./........./.........");
    let guard = map.agent(|def| def.drive(Drive::Host));
    let mut plan_after = |change: &dyn Fn(&mut World)| {
        change(&mut map.world);
        map.world.step();
        cost(&map.world.last_plan(guard).unwrap())
    };
    assert_eq!(plan_after(&|_| {}), Some(8.0));
    assert_eq!(plan_after(&|world| world.set_position(guard, [2.5, 1.2]).unwrap()), Some(8.0));
    assert_eq!(plan_after(&|world| world.set_position(guard, [2.5, 4.5]).unwrap()), Some(10.0));
    assert_eq!(plan_after(&|world| world.warp(guard, (7, 0)).unwrap()), Some(1.0));
}

#[test]
fn a_guard_waits_at_a_door_and_at_a_ladder_until_the_host_lets_it_go_on() {
    for drive in [Drive::Stepped, Drive::Host] {
        let mut map = Map::with_doors("S.D.#.G", |door: DoorDef| door.open_cost(0.0));
        let ladder = map.world.add_link(&LinkDef::new((3, 0), (5, 0))).unwrap();
        let guard = map.agent(|def| def.drive(drive).waits_at_gates(true));
        let world = &mut map.world;
        let stops = [(); 3].map(|()| {
            for _ in 0..10 {
                world.step();
                if drive == Drive::Host {
                    world.advance(guard, 0.2).unwrap();
                }
            }
            let (info, state) =
                (world.agent(guard).unwrap(), world.gate_state(map.doors[0]).unwrap());
            world.resume(guard).unwrap();
            (info.at.x, info.waiting_at, state == GateState::Open)
        });
        assert_eq!(
            stops,
            [(1, Some(map.doors[0]), false), (3, Some(ladder), true), (6, None, true)]
        );
        let kinds = world.drain_events().map(|event| event.kind).filter(|&kind| kind != Surprised);
        assert_eq!(kinds.collect::<Vec<_>>(), [Planned, Waiting, Opened, Waiting, Arrived]);
    }
}

#[test]
fn a_guard_that_plans_again_in_mid_step_pays_for_the_step_and_closes_the_door() {
    let mut map = Map::with_doors("SD..G", |door| door.open_cost(0.0).closes_behind(true));
    let guard = map.agent(|def| def.drive(Drive::Host).speed(1.0));
    map.world.step();
    map.world.advance(guard, 1.75).unwrap();
    map.world.order(guard, &Order::go_to((3, 0))).unwrap();
    let run = map.run_with(guard, |world| _ = world.advance(guard, 1.0).unwrap());
    assert_eq!((run.walked, map.world.gate_state(map.doors[0])), (3.0, Ok(GateState::Closed)));
}

#[test]
fn a_copy_made_in_the_middle_of_a_step_loses_no_order() {
    let mut map = Map::new(DETOUR);
    let guard = map.agent(|def| def);
    let mut tasks = map.world.begin_step(1).unwrap();
    while tasks > 0 {
        for mut copy in [map.world.clone(), World::load(&map.world.save()).unwrap()] {
            (0..20).for_each(|_| copy.step());
            assert_eq!(copy.agent(guard).unwrap().status, Status::Arrived);
        }
        tasks = map.world.continue_step().unwrap();
    }
}

#[test]
fn a_sliced_search_starts_again_on_another_copy_of_its_world() {
    let mut map = Map::new("S...G/.###./.....");
    let mut copy = map.world.clone();
    map.world.edit(Edit::Wall(Tile::new(2, 0))).unwrap();
    copy.edit(Edit::Wall(Tile::new(2, 2))).unwrap();
    let mut search = map.world.start_search(&map.query()).unwrap();
    map.world.advance_search(&mut search, 2).unwrap();
    while !copy.advance_search(&mut search, 2).unwrap() {}
    assert_eq!(search.plan().and_then(cost), Some(4.0));
}

#[test]
fn a_plan_made_at_once_takes_in_what_the_agent_sees_and_is_not_made_again() {
    for (sight, length) in [(1.0, 4.0), (8.0, 8.0)] {
        let mut map = Map::new("S.D.G/.###./.....");
        let guard = map.agent(|def| def.sight(sight));
        map.world.plan_now(guard).unwrap();
        assert_eq!(cost(&map.world.last_plan(guard).unwrap()), Some(length));
        map.world.validate().unwrap();
        map.world.step();
        assert_eq!(map.world.drain_events().map(|it| it.kind).collect::<Vec<_>>(), [Planned]);
    }
}

#[test]
fn the_free_tile_near_a_taken_one_is_on_its_side_of_the_wall() {
    let mut map = Map::new("G#S..");
    let solid = beliefpath::AgentDef::new((0, 0)).solid(true);
    let units = map.world.add_agents(&solid, &[Tile::new(2, 0), Tile::new(3, 0)]).unwrap();
    let newcomer = map.agent(|def| def);
    assert_eq!(map.world.free_tile_near(newcomer, (2, 0)), Ok(Tile::new(4, 0)));
    assert_eq!(map.world.free_tile_near(units[0], (2, 0)), Ok(Tile::new(2, 0)));
    map.world.add_agents(&solid, &[Tile::new(4, 0)]).unwrap();
    assert!(map.world.free_tile_near(newcomer, (2, 0)).unwrap_err().to_string().contains("taken"));
}

#[test]
fn a_drawing_shows_the_tiles_in_an_agents_cone() {
    let mut map = Map::new("..S.#.G");
    let mut options = beliefpath::DrawOptions::default();
    (options.agent, options.sight) = (Some(map.agent(|def| def.view_angle(90.0))), true);
    let mut shapes = Vec::new();
    map.world.draw(&options, &mut shapes).unwrap();
    let seen = shapes.iter().filter(|it| it.tag == beliefpath::Tag::Sight);
    assert_eq!(seen.map(|it| (it.from.x, it.to.x)).collect::<Vec<_>>(), [(2, 3)]);
}

#[test]
fn a_door_closes_behind_once_everybody_is_clear_of_it() {
    let mut map = Map::with_doors("SD..G", |door| door.open_cost(0.0).closes_behind(true));
    let guard = map.agent(|def| def.drive(Drive::Host));
    let idler = map.world.add_agent(&beliefpath::AgentDef::new((0, 0)).drive(Drive::Host)).unwrap();
    let mut is_open_with = |positions: [f32; 2]| {
        for (agent, x) in [guard, idler].into_iter().zip(positions) {
            map.world.set_position(agent, [x, 0.5]).unwrap();
        }
        map.world = World::load(&map.world.save()).unwrap();
        map.world.step();
        map.world.gate_state(map.doors[0]) == Ok(GateState::Open)
    };
    let walk = [[0.5, 0.5], [1.5, 0.5], [2.3, 0.5], [2.6, 0.8], [2.7, 0.5]];
    assert_eq!(walk.map(&mut is_open_with), [true, true, true, true, false]);
}

#[test]
fn a_door_closes_behind_a_slow_agent_when_its_step_has_ended() {
    let mut map = Map::with_doors("SD..G", |door| door.open_cost(0.0).closes_behind(true));
    let guard = map.agent(|def| def.pace(0.25));
    let open_ticks = (0..20).filter(|_| {
        map.world.step();
        let is_open = map.world.gate_state(map.doors[0]) == Ok(GateState::Open);
        assert_eq!(is_open, map.world.agent(guard).unwrap().position[0] < 2.5);
        is_open
    });
    assert_eq!(open_ticks.count(), 7);
}
