//! Paths, asked for under the truth.

use crate::maps::{Map, cost, tiles, water};
use beliefpath::{
    AgentDef, ClassDef, DoorDef, Edit, GateState, Key, LinkDef, Mode, Moves, Order, PlanStatus,
    Query, Reason, Status, Terrain, Tile, World,
};

#[test]
fn a_goal_on_a_wall_is_blocked_and_a_partial_path_stops_beside_it() {
    let mut map = Map::new("S..G");
    map.world.edit(Edit::Wall(map.goal)).unwrap();
    let plan = map.plan(&map.query());
    assert_eq!(
        (plan.status(), plan.reason()),
        (PlanStatus::Unreachable, Some(Reason::GoalBlocked))
    );
    assert_eq!((cost(&plan), tiles(&plan)), (None, vec![]));

    let plan = map.plan(&map.query().partial(true));
    assert_eq!((plan.status(), tiles(&plan)), (PlanStatus::Partial, vec![(0, 0), (1, 0), (2, 0)]));
}

#[test]
fn a_negative_origin_only_shifts_the_paths() {
    let walls: Vec<u8> = (0..80 * 80).map(|nth| u8::from(nth % 11 == 0 || nth % 37 < 4)).collect();
    let terrain = Terrain::from_walls(80, 80, &walls).unwrap();
    let shifted = World::new(terrain.clone().with_origin((-40, -40)).unwrap());
    let world = World::new(terrain);
    for mode in [Mode::Fast, Mode::Exact] {
        for (x, y) in [(78, 79), (40, 40), (5, 70)] {
            let here = world.plan(&Query::new((5, 0), (x, y)).mode(mode)).unwrap();
            let there = shifted.plan(&Query::new((-35, -40), (x - 40, y - 40)).mode(mode)).unwrap();
            assert_eq!(here.status(), PlanStatus::Complete);
            let moved: Vec<_> = tiles(&here).iter().map(|(x, y)| (x - 40, y - 40)).collect();
            assert_eq!((tiles(&there), there.cost()), (moved, here.cost()));
        }
    }
}

#[test]
fn a_character_can_step_off_a_new_wall_or_a_closing_door_but_not_on() {
    let changes: [fn(&mut World, Tile); 3] = [
        |world, tile| world.edit(Edit::Wall(tile)).unwrap(),
        |world, tile| _ = world.add_door(&DoorDef::closed([tile])).unwrap(),
        |world, tile| _ = world.add_obstacle(&DoorDef::closed([tile])).unwrap(),
    ];
    for change in changes {
        let mut map = Map::new(".S.G");
        let agent = map.agent(|def| def);
        change(&mut map.world, map.start);
        assert_eq!(cost(&map.plan(&map.query())), Some(2.0));
        assert_eq!(cost(&map.plan(&Query::new(map.goal, map.start))), None);
        assert_eq!(cost(&map.plan(&Query::new(map.goal, (0, 0)))), None);
        assert_eq!(map.run(agent).trail, [(1, 0), (2, 0), (3, 0)]);
    }
}

#[test]
fn the_start_as_the_goal_is_one_tile_at_no_cost() {
    let map = Map::new("S.G");
    for mode in [Mode::Fast, Mode::Exact] {
        let plan = map.plan(&Query::new(map.start, map.start).mode(mode));
        assert_eq!(plan.status(), PlanStatus::Complete);
        assert_eq!((cost(&plan), tiles(&plan)), (Some(0.0), vec![(0, 0)]));
    }
}

#[test]
fn a_diagonal_squeezes_past_no_wall_and_no_door_believed_closed() {
    for rows in ["S#/#G", "SD/#G", "S#/DG", "SD/DG"] {
        let mut map = Map::with(rows, Moves::Eight, |door| door);
        let beliefs = map.world.add_beliefs().unwrap();
        for &door in &map.doors {
            map.world.believe(beliefs, door, GateState::Closed).unwrap();
        }
        for mode in [Mode::Fast, Mode::Exact] {
            let plan = map.plan(&map.query().beliefs(beliefs).mode(mode));
            assert_eq!(plan.reason(), Some(Reason::NoWay), "{rows}");
        }
    }
}

#[test]
fn smoothing_does_not_cut_across_mud() {
    let map = Map::new("S%%%G/.....");
    for mode in [Mode::Fast, Mode::Exact] {
        let plan = map.plan(&map.query().mode(mode));
        assert_eq!(cost(&plan), Some(6.0));
        assert_eq!(tiles(&plan)[1..6], [(0, 1), (1, 1), (2, 1), (3, 1), (4, 1)]);
    }
}

#[test]
fn a_chest_on_a_wall_is_reached_at_the_cheapest_tile_beside_it() {
    let map = Map::new("S.%#./.....");
    let plan = map.plan(&Query::new(map.start, (3, 0)).within(1).exact());
    assert_eq!((plan.status(), cost(&plan)), (PlanStatus::Complete, Some(4.0)));
    assert_eq!(tiles(&plan).last(), Some(&(3, 1)));
}

#[test]
fn a_ledge_is_short_down_and_long_or_impossible_up() {
    for (rows, climb) in [("S../##./G..", Some(6.0)), ("S../###/G..", None)] {
        let mut map = Map::new(rows);
        map.world.add_link(&LinkDef::new(map.start, map.goal).one_way(true)).unwrap();
        let (down, up) = (map.query(), Query::new(map.goal, map.start).exact());
        assert_eq!([&down, &up].map(|it| cost(&map.plan(it))), [Some(1.0), climb]);
        assert_eq!(
            [&down, &up].map(|it| map.world.can_reach(it).unwrap()),
            [true, climb.is_some()]
        );
    }
}

#[test]
fn a_large_character_goes_round_a_gap_that_a_small_one_takes() {
    let mut map = Map::new("S...G./..#.../..#.../....../......");
    let cart = map.world.add_class(&ClassDef::default().size(2)).unwrap();
    assert_eq!(cost(&map.plan(&map.query())), Some(4.0));
    let plan = map.plan(&map.query().class(cart));
    assert_eq!(cost(&plan), Some(10.0));
    assert!(tiles(&plan).contains(&(2, 3)));
}

#[test]
fn a_class_barred_from_water_goes_round_it() {
    let mut map = Map::new("S~G/...");
    let cat = map.world.add_class(&ClassDef::default().barred(water())).unwrap();
    assert_eq!(cost(&map.plan(&map.query())), Some(2.0));
    assert_eq!(cost(&map.plan(&map.query().class(cat))), Some(4.0));
}

#[test]
fn a_large_character_wriggles_off_a_door_or_a_wall_under_its_middle() {
    for walled in [false, true] {
        let mut world = World::new(Terrain::new(9, 3).unwrap());
        let cart = world.add_class(&ClassDef::default().size(3)).unwrap();
        match walled {
            true => world.edit(Edit::Wall(Tile::new(4, 1))).unwrap(),
            false => drop(world.add_door(&DoorDef::closed([(4, 0), (4, 1), (4, 2)])).unwrap()),
        }
        for mode in [Mode::Fast, Mode::Exact] {
            let plan = |from, to| world.plan(&Query::new(from, to).class(cart).mode(mode)).unwrap();
            assert_eq!(tiles(&plan((3, 0), (6, 0))), [(3, 0), (4, 0), (5, 0), (6, 0)]);
            assert_eq!(cost(&plan((3, 0), (0, 0))), Some(3.0));
            assert_eq!(plan((1, 0), (6, 0)).status(), PlanStatus::Unreachable);
        }
        let agent = world.add_agent(&AgentDef::new((3, 0)).class(cart).solid(true)).unwrap();
        world.order(agent, &Order::go_to((6, 0))).unwrap();
        (0..3).for_each(|_| world.step());
        assert_eq!(world.agent(agent).unwrap().status, Status::Arrived);
    }
}

#[test]
fn a_large_character_that_wriggles_into_an_unseen_crate_notices_it() {
    let mut world = World::new(Terrain::new(9, 3).unwrap());
    let cart = world.add_class(&ClassDef::default().size(3)).unwrap();
    world.edit(Edit::Wall(Tile::new(4, 1))).unwrap();
    world.add_obstacle(&DoorDef::closed([(6, 1)])).unwrap();
    let agent = world.add_agent(&AgentDef::new((3, 0)).class(cart).sight(0.0)).unwrap();
    world.order(agent, &Order::go_to((6, 0))).unwrap();
    (0..3).for_each(|_| world.step());
    assert_eq!(world.agent(agent).unwrap().status, Status::Unreachable);
}

#[test]
fn a_large_character_notices_the_unseen_crate_that_it_wriggles_off() {
    let mut world = World::new(Terrain::new(9, 3).unwrap());
    let cart = world.add_class(&ClassDef::default().size(3)).unwrap();
    let def = AgentDef::new((0, 0)).class(cart).perception(beliefpath::Perception::Host);
    let agent = world.add_agent(&def).unwrap();
    let dropped = world.add_obstacle(&DoorDef::closed([(1, 1)])).unwrap();
    world.order(agent, &Order::go_to((1, 0))).unwrap();
    world.step();
    let known = world.beliefs(world.agent(agent).unwrap().beliefs).unwrap();
    assert_eq!(known.map(|(gate, _)| gate).collect::<Vec<_>>(), [dropped]);
}

#[test]
fn no_line_at_any_angle_wriggles_off_a_crate() {
    let mut world = World::new(Terrain::new(12, 4).unwrap());
    let cart = world.add_class(&ClassDef::default().size(3)).unwrap();
    world.edit(Edit::Wall(Tile::new(0, 3))).unwrap();
    let query = Query::new((0, 0), (7, 1)).class(cart);
    let plan = world.plan(&query).unwrap();
    world.edit(Edit::Price(Tile::new(1, 2), 5.0)).unwrap();
    world.add_obstacle(&DoorDef::closed([(1, 0), (1, 1), (1, 2)])).unwrap();
    assert_eq!(world.any_angle(&query, &plan).unwrap(), [(0, 0), (6, 0), (7, 1)].map(Tile::from));
}

/// An open map of 256 × 256 tiles, with a room round (200, 200) whose only way in is (198, 200).
fn field_with_a_room() -> World {
    let is_wall =
        |x: i32, y: i32| (x - 200).abs().max((y - 200).abs()) == 2 && (x, y) != (198, 200);
    let walls: Vec<u8> = (0..256 * 256).map(|nth| is_wall(nth % 256, nth / 256).into()).collect();
    World::new(Terrain::from_walls(256, 256, &walls).unwrap())
}

#[test]
fn a_goal_that_is_shut_in_is_found_out_without_searching_the_whole_map() {
    let shutters: [fn(&mut World, &DoorDef); 2] = [
        |world, def| _ = world.add_door(def).unwrap(),
        |world, def| _ = world.add_obstacle(def).unwrap(),
    ];
    for shut in shutters {
        let (mut world, query) = (field_with_a_room(), Query::new((3, 3), (200, 200)));
        shut(&mut world, &DoorDef::closed([(198, 200)]));
        world.add_link(&LinkDef::new((201, 201), (90, 40)).one_way(true)).unwrap();
        let plan = world.plan(&query).unwrap();
        assert_eq!(plan.reason(), Some(Reason::NoWay));
        let whole_map = world.plan(&query.partial(true)).unwrap().gate_expansions();
        assert!(plan.expansions() * 5 < whole_map, "{} of {whole_map}", plan.expansions());
    }
}

#[test]
fn a_goal_that_is_shut_in_is_still_reached_by_a_far_key_or_link() {
    let ways_in: [fn(&mut World); 2] = [
        |world| world.place_key(Key(1), (250, 3)).unwrap(),
        |world| {
            _ = world
                .add_link(&LinkDef::new((250, 3), (201, 201)).one_way(true).cost(900.0))
                .unwrap()
        },
    ];
    for add in ways_in {
        let (mut world, query) = (field_with_a_room(), Query::new((3, 3), (200, 200)));
        world.add_door(&DoorDef::closed([(198, 200)]).key(Key(1))).unwrap();
        assert!(!world.can_reach(&query).unwrap());
        add(&mut world);
        let plan = world.plan(&query).unwrap();
        assert_eq!(plan.status(), PlanStatus::Complete);
        assert!(tiles(&plan).contains(&(250, 3)));
    }
}
