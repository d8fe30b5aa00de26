//! Situations on which other mesh libraries have tripped, each with the right answer.

use crate::support::{assert_near, rect};
use beliefpath::{
    AreaDef, EventKind, GateState, Key, Mesh, MeshAgentDef, MeshDoorDef, MeshLinkDef, MeshOrder,
    MeshPlan, MeshQuery, MeshWorld, Mode, PlanStatus, Point3, Reason, Status, Volume,
};

type Polygon = Vec<[f32; 3]>;

/// A mesh in which every polygon has vertices of its own.
fn soup(polygons: &[Polygon]) -> Mesh {
    let mut next = 0..;
    let faces: Vec<Vec<u32>> =
        polygons.iter().map(|it| next.by_ref().take(it.len()).collect()).collect();
    Mesh::from_polygons(&polygons.concat(), &faces).unwrap()
}

/// A rectangle that rises along x, from one height to the other.
fn slope([left, top]: [f32; 2], [right, bottom]: [f32; 2], [west, east]: [f32; 2]) -> Polygon {
    vec![[left, west, top], [right, east, top], [right, east, bottom], [left, west, bottom]]
}

fn slab(a: [f32; 2], b: [f32; 2], height: f32) -> Polygon {
    slope(a, b, [height; 2])
}

fn field(size: [f32; 2], holes: &[Vec<[f32; 2]>], radius: f32) -> MeshWorld {
    MeshWorld::new(Mesh::from_outlines(&[rect([0.0, 0.0], size)], holes, radius).unwrap())
}

fn cost(plan: &MeshPlan) -> f64 {
    plan.cost().unwrap_or_else(|| panic!("{plan:?}")).to_f64()
}

fn in_both_modes(world: &MeshWorld, query: &MeshQuery) -> [MeshPlan; 2] {
    [Mode::Fast, Mode::Exact].map(|mode| world.plan(&query.clone().mode(mode)).unwrap())
}

#[track_caller]
fn assert_straight(world: &MeshWorld, from: [f32; 2], to: [f32; 2]) {
    for plan in in_both_modes(world, &MeshQuery::new(from, to)) {
        assert_eq!(plan.points().len(), 2, "{plan:?}");
        assert_near(cost(&plan), (to[0] - from[0]).hypot(to[1] - from[1]).into(), 2e-3);
    }
}

#[test]
fn a_clear_line_over_one_huge_polygon_and_many_small_ones_has_two_points() {
    let small = (0..400).map(|nth| [100.0 + (nth % 20) as f32, (nth / 20) as f32]);
    let mut polygons: Vec<_> = small.map(|[x, z]| slab([x, z], [x + 1.0, z + 1.0], 0.0)).collect();
    polygons.push(slab([0.0, -40.0], [100.0, 60.0], 0.0));
    let world = MeshWorld::new(soup(&polygons));
    assert_straight(&world, [1.0, -30.0], [119.5, 19.5]);
    assert_straight(&world, [119.0, 3.0], [2.0, 3.0]);
}

#[test]
fn a_clear_line_over_long_thin_triangles_has_two_points() {
    let halves = |nth: i32| {
        let corners = slab([0.0, nth as f32 / 4.0], [200.0, (nth + 1) as f32 / 4.0], 0.0);
        [corners[..3].to_vec(), vec![corners[0], corners[2], corners[3]]]
    };
    let world = MeshWorld::new(soup(&(0..200).flat_map(halves).collect::<Vec<_>>()));
    assert_straight(&world, [3.0, 0.1], [5.0, 49.9]);
    assert_straight(&world, [199.0, 1.0], [1.0, 48.0]);
}

#[test]
fn ends_in_one_polygon_on_a_shared_edge_or_on_a_vertex_give_two_points() {
    let squares = [[0.0, 0.0], [4.0, 0.0], [0.0, 4.0], [4.0, 4.0]];
    let world = MeshWorld::new(soup(&squares.map(|[x, z]| slab([x, z], [x + 4.0, z + 4.0], 0.0))));
    let points = [
        [1.0, 1.0],
        [3.0, 2.0],
        [4.0, 1.0],
        [4.0, 3.0],
        [4.0, 4.0],
        [0.0, 0.0],
        [8.0, 4.0],
        [8.0, 8.0],
    ];
    for (from, to) in points.iter().flat_map(|from| points.iter().map(move |to| (*from, *to))) {
        if from != to {
            assert_straight(&world, from, to);
        }
    }
}

#[test]
fn neighbours_that_repeat_vertices_differ_by_rounding_or_meet_in_a_t_are_joined_far_from_the_origin()
 {
    let far = |[x, z]: [f32; 2]| [x + 5000.0, z + 5000.0];
    let parts = [
        ([0.0, 0.0], [4.0, 4.0]),
        ([4.0, 0.0], [8.0, 4.0]),
        ([8.001, 0.0005], [12.0, 3.999]),
        ([12.0005, 1.0], [16.0, 3.0]),
        ([16.0, -5.0], [20.0, 9.0]),
    ];
    let world = MeshWorld::new(soup(&parts.map(|(a, b)| slab(far(a), far(b), 0.0))));
    assert_straight(&world, far([1.0, 1.5]), far([19.0, 2.5]));
}

#[test]
fn no_way_leads_through_a_gap_that_is_narrower_than_the_body() {
    let holes = [rect([9.0, -1.0], [11.0, 4.5]), rect([9.0, 5.5], [11.0, 11.0])];
    let across = MeshQuery::new([2.0, 5.0], [18.0, 5.0]);
    assert!(field([20.0, 10.0], &holes, 0.45).can_reach(&across).unwrap());
    assert!(!field([20.0, 10.0], &holes, 0.55).can_reach(&across).unwrap());
}

#[test]
fn no_way_leads_between_two_obstacles_that_touch_in_one_point() {
    let holes = [rect([5.0, 0.0], [10.0, 5.0]), rect([0.0, 5.0], [5.0, 10.0])];
    let squares = MeshWorld::new(soup(&[
        slab([0.0, 0.0], [5.0, 5.0], 0.0),
        slab([5.0, 5.0], [10.0, 10.0], 0.0),
    ]));
    let mut crates = field([10.0, 10.0], &[], 0.0);
    for hole in &holes {
        crates
            .add_obstacle(&MeshDoorDef::new(Volume::shape(hole.clone())).state(GateState::Closed))
            .unwrap();
    }
    for world in [field([10.0, 10.0], &holes, 0.0), squares, crates] {
        for plan in in_both_modes(&world, &MeshQuery::new([1.0, 1.0], [9.0, 9.0])) {
            assert_eq!(plan.reason(), Some(Reason::NoWay), "{plan:?}");
        }
    }
}

#[test]
fn a_click_in_the_margin_beside_a_wall_snaps_to_the_same_side() {
    let world = field([20.0, 10.0], &[rect([9.9, 0.0], [10.1, 8.0])], 0.6);
    for (click, edge) in [(9.85, 9.3), (10.15, 10.7)] {
        let near = world.nearest_point([click, 3.0]).unwrap().unwrap();
        assert_near(near.x, edge, 0.01);
        assert_near(near.z, 3.0, 0.01);
        assert_eq!(world.path([2.0, 3.0], [click, 3.0]).unwrap().points().last(), Some(&near));
    }
}

#[test]
fn a_point_far_off_the_mesh_gets_a_reason() {
    let (world, on, off) = (field([20.0, 10.0], &[], 0.0), [2.0, 3.0], [500.0, 3.0]);
    assert_eq!(world.path(off, on).unwrap().reason(), Some(Reason::StartOffMesh));
    assert_eq!(world.path(on, off).unwrap().reason(), Some(Reason::GoalOffMesh));
    let plan = world.plan(&MeshQuery::new(on, off).partial(true)).unwrap();
    assert_eq!(plan.status(), PlanStatus::Partial);
    assert_near(cost(&plan), 18.0, 0.01);
}

#[test]
fn a_point_in_the_air_above_a_low_platform_snaps_to_it_though_the_ground_beside_is_nearer() {
    let world = MeshWorld::new(soup(&[
        slab([0.0, 0.0], [4.0, 4.0], 0.5),
        slab([4.2, 0.0], [9.0, 4.0], 0.8),
    ]));
    let near = world.nearest_point([3.9, 1.3, 2.0]).unwrap().unwrap();
    assert_near(near.x, 3.9, 1e-3);
    assert_near(near.y, 0.5, 1e-3);
}

/// Two floors of 20 × 10, and along their south side a ramp that rises eastwards.
fn house(has_ramp: bool) -> Vec<Polygon> {
    let mut parts = vec![slab([0.0, 0.0], [20.0, 10.0], 0.0), slab([0.0, 0.0], [20.0, 10.0], 3.0)];
    parts.extend([slab([0.0, 10.0], [2.0, 13.0], 0.0), slab([18.0, 10.0], [20.0, 13.0], 3.0)]);
    parts.extend(has_ramp.then(|| slope([2.0, 11.0], [18.0, 13.0], [0.0, 3.0])));
    parts
}

#[test]
fn a_goal_on_the_floor_above_is_reached_by_the_way_up() {
    let (mut world, goal) = (MeshWorld::new(soup(&house(true))), Point3::from([10.0, 3.0, 4.0]));
    let query = MeshQuery::new([10.0, 0.0, 4.0], goal);
    for plan in in_both_modes(&world, &query) {
        assert_near(cost(&plan), 38.0, 0.01);
        assert_eq!(plan.points().last(), Some(&goal));
    }
    for through_walls in [false, true] {
        let plan = world.plan(&query.clone().within(4.0).through_walls(through_walls)).unwrap();
        assert_near(plan.points().last().unwrap().y, 3.0, 1e-3);
    }
    let guard = world.add_agent(&MeshAgentDef::new([9.0, 0.0, 4.0])).unwrap();
    world.order(guard, &MeshOrder::go_to(goal)).unwrap();
    (0..45).for_each(|_| world.step());
    let info = world.agent(guard).unwrap();
    assert_eq!((info.status, info.at), (Status::Arrived, goal));
}

#[test]
fn a_goal_on_a_floor_with_no_way_up_ends_the_search() {
    let world = MeshWorld::new(soup(&house(false)));
    for plan in in_both_modes(&world, &MeshQuery::new([10.0, 0.0, 4.0], [10.0, 3.0, 4.0])) {
        assert_eq!((plan.status(), plan.reason()), (PlanStatus::Unreachable, Some(Reason::NoWay)));
    }
}

#[test]
fn a_spiral_stair_is_climbed_turn_by_turn() {
    let at = |step: i32, radius: f32| {
        let angle = (step % 12) as f32 * std::f32::consts::TAU / 12.0;
        [radius * angle.cos(), step as f32 / 4.0, radius * angle.sin()]
    };
    let steps: Vec<_> = (0..48)
        .map(|it| vec![at(it, 1.0), at(it, 4.0), at(it + 1, 4.0), at(it + 1, 1.0)])
        .collect();
    let world = MeshWorld::new(soup(&steps));
    for plan in in_both_modes(&world, &MeshQuery::new(at(1, 1.0), at(37, 1.0))) {
        assert_near(cost(&plan), 36.0 * 2.0 * (std::f64::consts::PI / 12.0).sin(), 0.02);
        assert!(plan.points().windows(2).all(|leg| leg[1].y > leg[0].y), "{plan:?}");
        assert_near(plan.points().last().unwrap().y, 9.25, 0.01);
    }
}

/// Whether a guard spots a thief. The level's triangles are those of `solids`, if there are any.
fn spots(floors: &[Polygon], solids: &[Polygon], guard: [f32; 3], thief: [f32; 3]) -> bool {
    let mut mesh = soup(floors);
    if !solids.is_empty() {
        let corners: Vec<Point3> = solids.concat().into_iter().map(Point3::from).collect();
        let triangles =
            (0..solids.len() as u32).flat_map(|nth| [0, 1, 2, 0, 2, 3].map(|it| 4 * nth + it));
        mesh.set_occluders(&corners, &triangles.collect::<Vec<_>>()).unwrap();
    }
    let mut world = MeshWorld::new(mesh);
    let guard = world.add_agent(&MeshAgentDef::new(guard).sight(30.0)).unwrap();
    world.add_agent(&MeshAgentDef::new(thief).watched(true)).unwrap();
    world.step();
    world.drain_events().any(|event| event.kind == EventKind::Spotted && event.agent == guard)
}

#[test]
fn a_quarry_on_the_floor_above_is_not_seen_through_the_ceiling() {
    let floors = house(true);
    for solids in [&[][..], &floors] {
        assert!(spots(&floors, solids, [10.0, 0.0, 4.0], [13.0, 0.0, 4.0]));
        assert!(!spots(&floors, solids, [10.0, 0.0, 4.0], [13.0, 3.0, 4.0]));
        assert!(!spots(&floors, solids, [10.0, 3.0, 4.0], [10.0, 0.0, 4.0]));
    }
}

#[test]
fn a_quarry_is_seen_across_a_pit_or_from_a_balcony_if_the_levels_geometry_was_given() {
    let floors = [
        slab([0.0, 0.0], [8.0, 8.0], 0.0),
        slab([12.0, 0.0], [20.0, 8.0], 0.0),
        slab([0.0, 0.0], [2.0, 8.0], 3.0),
    ];
    for (guard, thief) in [([6.0, 0.0, 4.0], [14.0, 0.0, 4.0]), ([1.5, 3.0, 4.0], [7.0, 0.0, 4.0])]
    {
        assert!(spots(&floors, &floors, guard, thief));
        assert!(!spots(&floors, &[], guard, thief));
    }
}

#[test]
fn two_links_above_each_other_each_join_their_own_floor() {
    let floors =
        [0.0, 3.0].map(|y| [slab([0.0, 0.0], [8.0, 8.0], y), slab([12.0, 0.0], [20.0, 8.0], y)]);
    let mut world = MeshWorld::new(soup(floors.as_flattened()));
    for (y, cost) in [(0.0, 1.0), (3.0, 5.0)] {
        world.add_link(&MeshLinkDef::new([7.0, y, 4.0], [13.0, y, 4.0]).cost(cost)).unwrap();
    }
    for (y, whole) in [(0.0, 13.0), (3.0, 17.0)] {
        let plan = world.path([1.0, y, 4.0], [19.0, y, 4.0]).unwrap();
        assert_near(cost(&plan), whole, 1e-3);
        assert!(plan.points().iter().all(|it| it.y == y), "{plan:?}");
        assert!(!world.can_reach(&MeshQuery::new([1.0, y, 4.0], [19.0, 3.0 - y, 4.0])).unwrap());
    }
}

#[test]
fn those_who_know_of_a_crate_in_a_large_polygon_go_closely_round_it() {
    let mut world = MeshWorld::new(soup(&[slab([0.0, 0.0], [100.0, 100.0], 0.0)]));
    let def = MeshDoorDef::new(Volume::rect([49.0, 49.0], [51.0, 51.0])).state(GateState::Closed);
    let dropped = world.add_obstacle(&def).unwrap();
    let [saw_it, missed_it] = [(); 2].map(|()| world.add_beliefs().unwrap());
    world.observe(saw_it, dropped).unwrap();

    let across = MeshQuery::new([46.0, 50.0], [54.0, 50.0]);
    for plan in in_both_modes(&world, &across.clone().beliefs(saw_it)) {
        assert_eq!(plan.points().len(), 4);
        assert_near(cost(&plan), 2.0 + 2.0 * 10f64.sqrt(), 0.01);
    }
    assert_near(cost(&world.plan(&across.beliefs(missed_it)).unwrap()), 8.0, 1e-3);
    let past = MeshQuery::new([1.0, 48.9], [99.0, 48.9]).beliefs(saw_it);
    assert_eq!(world.plan(&past).unwrap().points().len(), 2);
}

#[test]
fn a_path_bends_at_the_edges_of_a_strip_of_mud() {
    let mut painted = field([30.0, 30.0], &[], 0.0);
    painted.add_area(&AreaDef::new(Volume::rect([10.0, -1.0], [20.0, 31.0])).price(3.0)).unwrap();
    // By symmetry, the way rises as much before the mud as after it.
    let way = |rise: f64| 2.0 * rise.hypot(9.0) + 3.0 * (28.0 - 2.0 * rise).hypot(10.0);
    let least = (0..1400).map(|nth| way(f64::from(nth) / 100.0)).fold(f64::MAX, f64::min);
    for plan in in_both_modes(&painted, &MeshQuery::new([1.0, 1.0], [29.0, 29.0])) {
        assert!((0.9999..1.01).contains(&(cost(&plan) / least)), "{plan:?} for {least}");
        assert_eq!(plan.points().len(), 4, "{plan:?}");
        assert_near(plan.points()[1].x, 10.0, 0.01);
        assert_near(plan.points()[2].x, 20.0, 0.01);
    }
}

#[test]
fn a_guard_that_missed_the_door_shutting_runs_up_to_it_and_goes_round() {
    let mut world = field([20.0, 10.0], &[rect([4.0, 2.0], [16.0, 8.0])], 0.0);
    world
        .add_door(
            &MeshDoorDef::new(Volume::rect([10.0, 0.0], [11.0, 2.0])).state(GateState::Closed),
        )
        .unwrap();
    let guard = world.add_agent(&MeshAgentDef::new([1.0, 1.0]).sight(3.0)).unwrap();
    world.order(guard, &MeshOrder::go_to([19.0, 1.0])).unwrap();
    let mut plans = Vec::new();
    for _ in 0..40 {
        world.step();
        let planned: Vec<_> =
            world.drain_events().filter(|it| it.kind == EventKind::Planned).collect();
        plans.extend(planned.iter().map(|it| (it.at, cost(&world.last_plan(guard).unwrap()))));
    }
    let [(_, first), (seen_from, second)] = plans[..] else { panic!("{plans:?}") };
    assert_near(first, 18.0, 1e-3);
    assert_near(seen_from.x, 7.0, 1e-3);
    assert_near(second, 28.778, 2e-3);
    assert_near(world.agent(guard).unwrap().walked.to_f64(), 34.778, 2e-3);
}

#[test]
fn a_character_under_a_dropped_crate_gets_out() {
    let mut world = field([20.0, 10.0], &[], 0.0);
    let guard = world.add_agent(&MeshAgentDef::new([5.0, 5.0])).unwrap();
    world
        .add_obstacle(
            &MeshDoorDef::new(Volume::rect([4.0, 4.0], [6.0, 6.0])).state(GateState::Closed),
        )
        .unwrap();
    world.order(guard, &MeshOrder::go_to([15.0, 5.0])).unwrap();
    (0..15).for_each(|_| world.step());
    assert_eq!(world.agent(guard).unwrap().status, Status::Arrived);
}

#[test]
fn twelve_keys_are_fetched_where_each_lies_behind_the_last_door() {
    let mut world = field([130.0, 4.0], &[], 0.0);
    for key in 0..12 {
        let x = 10.0 * (key + 1) as f32;
        let door = MeshDoorDef::new(Volume::rect([x, 0.0], [x + 1.0, 4.0]));
        world.add_door(&door.state(GateState::Closed).key(Key(key))).unwrap();
        world.place_key(Key(key), [x - 5.0, 3.5]).unwrap();
    }
    for plan in in_both_modes(&world, &MeshQuery::new([1.0, 1.0], [129.0, 1.0])) {
        assert_near(cost(&plan), 4f64.hypot(2.5) + 110.0 + 14f64.hypot(2.5), 0.01);
    }
}
