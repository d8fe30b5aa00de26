//! Fences and doors on the edges between tiles.

use beliefpath::*;

fn fenced(width: u32, height: u32, fences: impl IntoIterator<Item = Fence>) -> Terrain {
    let mut terrain = Terrain::new(width, height).unwrap();
    fences.into_iter().for_each(|fence| terrain.edit(Edit::Fence(fence)).unwrap());
    terrain
}

/// Fences to the east of column `x`.
fn down(x: i32, rows: impl IntoIterator<Item = i32>, state: FenceState) -> Vec<Fence> {
    rows.into_iter().map(|y| Fence::new((x, y), (x + 1, y), state)).collect()
}

fn cost(world: &World, query: &Query) -> Option<f64> {
    world.plan(query).unwrap().cost().map(|cost| (cost.to_f64() * 100.0).round() / 100.0)
}

fn walk(world: &mut World, agent: AgentId, order: &Order) -> AgentInfo {
    world.order(agent, order).unwrap();
    (0..60).for_each(|_| world.step());
    world.validate().unwrap();
    world.agent(agent).unwrap()
}

#[test]
fn a_fence_stops_the_step_across_it_and_the_diagonals_past_its_ends() {
    let world = World::new(fenced(2, 3, down(0, [1], FenceState::Transparent)));
    assert_eq!(cost(&world, &Query::new((0, 1), (1, 1))), Some(3.0));
    for (from, to) in [((0, 1), (1, 0)), ((0, 1), (1, 2)), ((0, 0), (1, 1)), ((1, 1), (0, 2))] {
        assert_eq!(cost(&world, &Query::new(from, to)), Some(2.0), "{from:?} to {to:?}");
    }
}

#[test]
fn a_large_character_needs_a_gap_as_wide_as_itself_and_may_stand_beside_a_fence() {
    let mut world = World::new(fenced(4, 4, down(1, [0, 1, 3], FenceState::Opaque)));
    let cart = world.add_class(&ClassDef::default().size(2)).unwrap();
    let across = Query::new((0, 0), (2, 0)).class(cart);
    assert_eq!(cost(&world, &across), None);
    world.set_fences(&down(1, [3], FenceState::Absent)).unwrap();
    assert_eq!(cost(&world, &across), Some(6.0));
}

#[test]
fn a_large_character_steps_off_a_fence_that_is_built_through_it() {
    let mut world = World::new(Terrain::new(6, 2).unwrap());
    let cart = world.add_class(&ClassDef::default().size(2)).unwrap();
    let agent = world.add_agent(&AgentDef::new((2, 0)).class(cart)).unwrap();
    world.set_fences(&down(2, 0..2, FenceState::Opaque)).unwrap();
    assert_eq!(walk(&mut world, agent, &Order::go_to((4, 0))).status, Status::Arrived);
    assert_eq!(walk(&mut world, agent, &Order::go_to((0, 0))).status, Status::Unreachable);
}

#[test]
fn only_an_opaque_fence_stops_sight_and_the_reach_of_within() {
    for (state, is_seen, walk) in
        [(FenceState::Opaque, false, 7.0), (FenceState::Transparent, true, 0.0)]
    {
        let terrain = fenced(2, 5, down(0, 0..4, state));
        let world = World::with(terrain, &WorldDef::default().moves(Moves::Four)).unwrap();
        assert_eq!(world.line_of_sight((0, 0), (1, 0), Knowledge::Truth), Ok(is_seen));
        let near = Query::new((0, 0), (1, 0)).within(1);
        assert_eq!(cost(&world, &near), Some(walk + f64::from(!is_seen)));
        assert_eq!(cost(&world, &near.through_walls(true)), Some(0.0));
    }
}

#[test]
fn no_sight_slips_between_a_fence_and_the_wall_that_goes_on_from_it() {
    let mut terrain = fenced(9, 9, down(3, 4..9, FenceState::Opaque));
    (0..4).for_each(|y| terrain.edit(Edit::Wall(Tile::new(4, y))).unwrap());
    let world = World::new(terrain);
    let floor = || world.terrain().bounds().tiles().filter(|&it| !world.terrain().is_wall(it));
    for (a, b) in
        floor().flat_map(|a| floor().map(move |b| (a, b))).filter(|(a, b)| a.x < 4 && b.x >= 4)
    {
        assert_eq!(world.line_of_sight(a, b, Knowledge::Truth), Ok(false), "{a} sees {b}");
    }
}

#[test]
fn a_lone_fence_stops_just_the_lines_that_cross_it() {
    let world = World::new(fenced(11, 11, down(5, [5], FenceState::Opaque)));
    let tiles = || world.terrain().bounds().tiles();
    for (a, b) in tiles().flat_map(|a| tiles().map(move |b| (a, b))) {
        // How far the line is from the fence's middle at x = 5.5, in parts of 2 * dx.
        let (dx, dy) = (b.x - a.x, b.y - a.y);
        let miss = 2 * dx * (a.y - 5) + dy * (11 - 2 * a.x);
        let crosses = (a.x <= 5) != (b.x <= 5) && miss.abs() < dx.abs();
        assert_eq!(world.line_of_sight(a, b, Knowledge::Truth), Ok(!crosses), "{a} to {b}");
    }
}

#[test]
fn a_cupboard_against_a_fence_is_not_reached_from_behind() {
    let mut terrain = fenced(4, 5, down(1, 0..4, FenceState::Opaque));
    terrain.edit(Edit::Wall(Tile::new(2, 0))).unwrap();
    let (world, near) = (World::new(terrain), Query::new((0, 0), (2, 0)).within(1));
    assert_eq!(world.plan(&near).unwrap().tiles().last(), Some(&Tile::new(2, 1)));
    assert_eq!(cost(&world, &near.through_walls(true)), Some(1.0));
}

#[test]
fn a_door_takes_down_the_fence_on_its_edge_and_an_obstacle_does_not() {
    let terrain = fenced(2, 1, down(0, [0], FenceState::Opaque));
    let (door, across) = (DoorDef::on_edges([((1, 0), (0, 0))]), Query::new((0, 0), (1, 0)));
    let built =
        World::with(terrain.clone(), &WorldDef::default().doors(vec![door.clone()])).unwrap();
    assert_eq!(cost(&built, &across), Some(1.0));

    let mut world = World::new(terrain);
    world.add_obstacle(&door).unwrap();
    assert!(world.add_door(&door.clone().open_cost(-1.0)).is_err());
    assert_eq!(cost(&world, &across), None);
    world.add_door(&door).unwrap();
    assert_eq!(cost(&world, &across), Some(1.0));
    world.set_fences(&down(0, [0], FenceState::Opaque)).unwrap();
    assert_eq!(cost(&world, &across), None);
}

#[test]
fn an_agent_turns_back_at_once_from_a_new_fence_and_sets_off_when_it_goes() {
    let mut world = World::new(Terrain::new(40, 2).unwrap());
    let agent = world.add_agent(&AgentDef::new((0, 0)).sight(0.0)).unwrap();
    world.order(agent, &Order::go_to((39, 0))).unwrap();
    world.step();
    world.set_fences(&down(31, 0..2, FenceState::Opaque)).unwrap();
    (0..3).for_each(|_| world.step());
    assert_eq!(world.agent(agent).unwrap().status, Status::Unreachable);
    world.set_fences(&down(31, [1], FenceState::Absent)).unwrap();
    (0..60).for_each(|_| world.step());
    assert_eq!(world.agent(agent).unwrap().status, Status::Arrived);
}

#[test]
fn a_door_on_an_edge_opens_from_its_side_and_closes_behind() {
    let mut world = World::new(fenced(4, 3, down(1, [0, 2], FenceState::Opaque)));
    let def = DoorDef::on_edges([((2, 1), (1, 1))]).state(GateState::Closed).open_cost(5.0);
    let door = world.add_door(&def.opens_from([(1, 1)]).closes_behind(true)).unwrap();
    let info = world.gate(door).unwrap();
    assert_eq!((info.on_edges, info.tiles), (true, vec![Tile::new(1, 1), Tile::new(2, 1)]));
    assert_eq!(world.line_of_sight((0, 1), (3, 1), Knowledge::Truth), Ok(false));
    let route = world.route(&Query::new((0, 1), (3, 1))).unwrap();
    assert_eq!(route.crossings.iter().map(|it| it.gate).collect::<Vec<_>>(), [door]);

    let agent = world.add_agent(&AgentDef::new((0, 1))).unwrap();
    assert_eq!(walk(&mut world, agent, &Order::go_to((3, 1))).walked.to_f64(), 8.0);
    assert!(world.drain_events().any(|event| event.kind == EventKind::Opened));
    assert_eq!(world.gate_state(door), Ok(GateState::Closed));
    assert_eq!(walk(&mut world, agent, &Order::go_to((0, 1))).status, Status::Unreachable);
}

#[test]
fn a_diagonal_between_two_doors_side_by_side_passes_both() {
    let mut world = World::new(Terrain::new(4, 2).unwrap());
    let leaf = |y| DoorDef::on_edges([((1, y), (2, y))]).closes_behind(true);
    let doors = [0, 1].map(|y| world.add_door(&leaf(y)).unwrap());
    let agent = world.add_agent(&AgentDef::new((1, 0))).unwrap();
    assert!(walk(&mut world, agent, &Order::go_to((2, 1))).walked.to_f64() < 1.5);
    assert_eq!(doors.map(|door| world.gate_state(door).unwrap()), [GateState::Closed; 2]);
}

#[test]
fn a_link_over_a_shut_door_neither_needs_nor_opens_it() {
    let mut world = World::new(Terrain::new(2, 1).unwrap());
    let def = DoorDef::on_edges([((0, 0), (1, 0))]).state(GateState::Closed).open_cost(9.0);
    let door = world.add_door(&def).unwrap();
    world.add_link(&LinkDef::new((0, 0), (1, 0)).cost(2.0)).unwrap();
    let agent = world.add_agent(&AgentDef::new((0, 0))).unwrap();
    assert_eq!(walk(&mut world, agent, &Order::go_to((1, 0))).walked.to_f64(), 2.0);
    assert_eq!(world.gate_state(door), Ok(GateState::Closed));
}

#[test]
fn an_agent_that_the_host_shoves_over_a_fence_plans_again() {
    let fences = (0..8).map(|x| Fence::opaque((x, 0), (x, 1)));
    let mut world = World::new(fenced(9, 2, fences));
    let agent = world.add_agent(&AgentDef::new((0, 0)).drive(Drive::Host)).unwrap();
    world.order(agent, &Order::go_to((5, 0))).unwrap();
    world.step();
    world.set_position(agent, [1.5, 1.2]).unwrap();
    world.step();
    assert_eq!(world.next_waypoint(agent), Ok(Some([8.5, 1.5])));
}

#[test]
fn a_door_stays_open_for_a_body_whose_arrival_radius_reaches_through_it() {
    let mut world = World::new(Terrain::new(8, 1).unwrap());
    let def = DoorDef::on_edges([((3, 0), (4, 0))]).state(GateState::Closed).open_cost(1.0);
    let door = world.add_door(&def.closes_behind(true)).unwrap();
    let def = AgentDef::new((0, 0)).drive(Drive::Host).arrival_radius(1.2);
    let agent = world.add_agent(&def).unwrap();
    world.order(agent, &Order::go_to((7, 0))).unwrap();
    for tenths in 5..75_u8 {
        world.step();
        world.set_position(agent, [f32::from(tenths) / 10.0, 0.5]).unwrap();
        if (33..44).contains(&tenths) {
            assert_eq!(world.gate_state(door), Ok(GateState::Open), "at {tenths} tenths");
        }
    }
    assert_eq!(world.gate_state(door), Ok(GateState::Closed));
}

#[test]
fn a_chaser_with_no_place_left_waits_on_its_quarrys_side_of_a_fence() {
    let mut world = World::new(fenced(12, 9, down(5, 0..8, FenceState::Opaque)));
    let thief = world.add_agent(&AgentDef::new((6, 0)).solid(true)).unwrap();
    let guards = [0, 1, 2, 3].map(|y| {
        let def = AgentDef::new((0, y)).solid(true).perception(Perception::Omniscient);
        let guard = world.add_agent(&def).unwrap();
        world.order(guard, &Order::chase(thief).within(1)).unwrap();
        guard
    });
    (0..100).for_each(|_| world.step());
    for guard in guards.map(|it| world.agent(it).unwrap()) {
        assert!(guard.at.x > 5 && guard.walked.to_f64() < 25.0, "{guard:?}");
    }
}

#[test]
fn every_partition_finds_rooms_of_fences() {
    // Four rooms of 30 × 20, with a doorway in each inner wall.
    let upright = down(29, (0..40).filter(|y| y % 20 != 9), FenceState::Opaque);
    let level = (0..60).filter(|x| x % 30 != 14).map(|x| Fence::opaque((x, 19), (x, 20)));
    let terrain = fenced(60, 40, level.chain(upright));
    for partition in [Partition::FloodFill, Partition::Betweenness { seed: 1 }] {
        let def = WorldDef::default().partition(partition);
        let world = World::with(terrain.clone(), &def).unwrap();
        assert_eq!((world.region_count(), world.borders().count()), (4, 4), "{def:?}");
    }
}

#[test]
fn fast_paths_over_uneven_prices_are_as_good_among_fences() {
    let rng = &mut Rng::new(5);
    let prices: Vec<f32> = (0..96 * 96).map(|_| 1.0 + rng.below(9) as f32).collect();
    let mut world = World::new(Terrain::from_prices(96, 96, &prices).unwrap());
    let mut spot = || (rng.below(95) as i32, rng.below(95) as i32);
    let fence = |nth, (x, y)| Fence::opaque((x, y), (x + nth % 2, y + 1 - nth % 2));
    world.set_fences(&(0..1500).map(|nth| fence(nth, spot())).collect::<Vec<_>>()).unwrap();
    let queries: Vec<_> = (0..60).map(|_| Query::new(spot(), spot()).partial(true)).collect();
    let total = |mode| queries.iter().map(|it| cost(&world, &it.clone().mode(mode)).unwrap()).sum();
    let (fast, exact): (f64, f64) = (total(Mode::Fast), total(Mode::Exact));
    assert!(fast < exact * 1.01, "{fast} against {exact}");
}

#[test]
fn two_files_of_solid_units_pass_through_a_gap_in_a_fence() {
    let mut world =
        World::new(fenced(12, 7, down(5, (0..7).filter(|&y| y != 3), FenceState::Opaque)));
    let mut units = Vec::new();
    for (from, to) in (0..7).flat_map(|y| [((1, y), (11, y)), ((10, y), (0, y))]) {
        units.push(world.add_agent(&AgentDef::new(from).solid(true)).unwrap());
        world.order(units[units.len() - 1], &Order::go_to(to)).unwrap();
    }
    for _ in 0..200 {
        let before: Vec<_> = units.iter().map(|&it| world.agent(it).unwrap().at).collect();
        world.step();
        for (&unit, from) in units.iter().zip(before) {
            let to = world.agent(unit).unwrap().at;
            assert!((from.x <= 5) == (to.x <= 5) || (from.y, to.y) == (3, 3), "{from} to {to}");
        }
    }
    assert!(units.iter().all(|&it| world.agent(it).unwrap().status == Status::Arrived));
}

#[test]
fn fences_are_saved_hashed_and_drawn() {
    let mut world = World::new(Terrain::new(3, 3).unwrap().with_origin((-1, -1)).unwrap());
    let (bare, fences) =
        (world.state_hash(), [Fence::transparent((0, -1), (0, 0)), Fence::opaque((0, 0), (1, 0))]);
    world.set_fences(&fences).unwrap();
    let loaded = World::load(&world.save()).unwrap();
    assert_eq!(loaded.terrain().fences().collect::<Vec<_>>(), fences);
    assert!(loaded.state_hash() == world.state_hash() && world.state_hash() != bare);

    world.add_door(&DoorDef::on_edges([((0, 1), (1, 1))])).unwrap();
    let mut shapes = Vec::new();
    world.draw(&DrawOptions::default(), &mut shapes).unwrap();
    assert!(shapes.iter().all(|shape| shape.figure == Figure::Edge));
    let drawn: Vec<_> = shapes.iter().map(|it| (it.tag, it.to.x, it.value)).collect();
    assert_eq!(drawn, [(Tag::Fence, 0, 1.0), (Tag::Fence, 1, 0.0), (Tag::Open, 1, 1.0)]);
}

#[test]
fn what_is_no_edge_is_refused_and_changes_nothing() {
    let mut world = World::new(Terrain::new(3, 3).unwrap());
    let (hash, good) = (world.state_hash(), Fence::opaque((0, 0), (1, 0)));
    for (b, kind) in
        [((1, 1), ErrorKind::Invalid), ((0, 0), ErrorKind::Invalid), ((-1, 0), ErrorKind::OffMap)]
    {
        let error = world.set_fences(&[good, Fence::opaque((0, 0), b)]).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(&Tile::from(b).to_string()));
        assert_eq!(world.add_door(&DoorDef::on_edges([((0, 0), b)])).unwrap_err().kind(), kind);
    }
    assert!(world.add_door(&DoorDef::new([(2, 2)]).between([((0, 0), (1, 0))])).is_err());
    assert_eq!(world.state_hash(), hash);
}
