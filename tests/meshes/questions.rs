//! The calls of a `MeshWorld`, as a host uses them: one small level for each rule.

use crate::support::{assert_near, assert_refused, rect};
use beliefpath::*;

/// A room of 20 × 10, and a pillar in it for each of `holes`.
fn room(holes: &[Vec<[f32; 2]>]) -> MeshWorld {
    MeshWorld::new(Mesh::from_outlines(&[rect([0.0, 0.0], [20.0, 10.0])], holes, 0.0).unwrap())
}

/// A hall of 10 × 10, a ramp up from its east side, and a floor 4 above the hall.
fn storeys() -> MeshWorld {
    let quad = |[west, east]: [[f32; 2]; 2], [north, south]: [f32; 2]| {
        [(west, north), (east, north), (east, south), (west, south)].map(|([x, y], z)| [x, y, z])
    };
    let quads = [
        quad([[0.0, 0.0], [10.0, 0.0]], [0.0, 10.0]),
        quad([[10.0, 0.0], [14.0, 2.0]], [0.0, 2.0]),
        quad([[14.0, 2.0], [16.0, 2.0]], [0.0, 10.0]),
        quad([[10.0, 4.0], [14.0, 2.0]], [8.0, 10.0]),
        quad([[0.0, 4.0], [10.0, 4.0]], [0.0, 10.0]),
    ];
    let polygons: Vec<_> = (0..5).map(|it| [0, 1, 2, 3].map(|corner| 4 * it + corner)).collect();
    MeshWorld::new(Mesh::from_polygons(quads.as_flattened(), &polygons).unwrap())
}

fn wall_at(x: f32) -> Volume {
    Volume::rect([x, 0.0], [x + 1.0, 10.0])
}

fn from(point: impl Into<Point3> + Copy) -> MeshQuery {
    MeshQuery::new(point, point)
}

fn area_of(triangles: impl Iterator<Item = [Point3; 3]>) -> f32 {
    triangles
        .map(|[a, b, c]| ((b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x)).abs() / 2.0)
        .sum()
}

fn area_drawn(shapes: &[MeshShape], tag: Tag) -> f32 {
    let triangles = shapes.iter().filter(|it| it.tag == tag && it.figure == Figure::Triangle);
    area_of(triangles.map(|it| [it.from, it.to, it.third]))
}

#[track_caller]
fn assert_at(found: Point3, expected: impl Into<Point3>) {
    let expected = expected.into();
    let gaps = [found.x - expected.x, found.y - expected.y, found.z - expected.z];
    assert!(gaps.iter().all(|it| it.abs() < 0.01), "{found} is not {expected}");
}

#[test]
fn a_point_stands_for_the_nearest_floor_or_for_none() -> Result<()> {
    let world = storeys();
    assert_eq!(world.nearest_point((5.0, 1.5, 5.0))?, Some(Point3::new(5.0, 0.0, 5.0)));
    assert_eq!(world.nearest_point((-1.0, 4.2, 5.0))?, Some(Point3::new(0.0, 4.0, 5.0)));
    assert_eq!(world.nearest_point((-3.0, 0.0, 5.0))?, None);
    assert_eq!(world.height_at((12.0, 1.0))?, Some(1.0));
    assert_eq!(world.height_at((5.0, 500.0, 5.0))?, Some(4.0));
    assert_eq!(world.height_at((50.0, 5.0))?, None);
    for far in [(30.0, 0.0, 5.0), (5.0, -9.0, 5.0), (1e30, 0.0, 0.0), (5.0, f32::MIN, 5.0)] {
        assert_eq!(world.path((1.0, 1.0), far)?.reason(), Some(Reason::GoalOffMesh));
        assert_eq!(world.path(far, (1.0, 1.0))?.reason(), Some(Reason::StartOffMesh));
        let partial = world.plan(&MeshQuery::new((1.0, 1.0), far).partial(true))?;
        assert_eq!(partial.status(), PlanStatus::Partial);
        assert_eq!(world.random_point(&from(far), 5.0, 1)?, None);
        assert_eq!(world.range(&from(far), 5.0)?.triangles().count(), 0);
        assert!(!world.raycast(&MeshQuery::new(far, (1.0, 1.0)))?.reached);
        assert!(world.route(&MeshQuery::new(far, (1.0, 1.0)))?.end.is_none());
        assert!(world.explain(&MeshQuery::new(far, far))?.causes.is_empty());
        assert!(world.explain(&MeshQuery::new((1.0, 1.0), far))?.causes.is_empty());
    }
    Ok(())
}

#[test]
fn the_snap_distance_is_the_hosts_to_choose() -> Result<()> {
    let world = MeshWorld::with(room(&[]).mesh().clone(), &MeshWorldDef::default().snap(0.125))?;
    assert_eq!(world.snap_distance(), 0.125);
    assert_eq!(world.path((1.0, 1.0), (20.1, 1.0))?.points()[1], Point3::new(20.0, 0.0, 1.0));
    for off in [(20.2, 0.0, 1.0), (5.0, 0.9, 5.0)] {
        assert_eq!(world.path((1.0, 1.0), off)?.reason(), Some(Reason::GoalOffMesh));
    }
    Ok(())
}

#[test]
fn a_draped_path_follows_the_ground_and_a_plan_names_its_links() -> Result<()> {
    let mut world = storeys();
    let plan = world.path((1.0, 0.0, 1.0), (15.0, 2.0, 1.0))?;
    assert_eq!(plan.points().len(), 2);
    let heights: Vec<_> = world.drape(&plan)?.iter().map(|it| (it.x, it.y)).collect();
    assert_eq!(heights, [(1.0, 0.0), (10.0, 0.0), (14.0, 2.0), (15.0, 2.0)]);
    assert_refused(room(&[]).drape(&plan), "another mesh");

    let ladder = world.add_link(&MeshLinkDef::new((2.0, 0.0, 5.0), (2.0, 4.0, 5.0)))?;
    let query = MeshQuery::new((1.0, 0.0, 1.0), (1.0, 4.0, 1.0));
    assert_eq!(Vec::from_iter(world.plan(&query)?.links()), [1]);
    assert_eq!(world.route(&query)?.crossings[0].gate, ladder);
    assert_eq!(world.gate(ladder)?.points, world.plan(&query)?.points()[1..3]);
    world.remove_gate(ladder)?;
    assert_eq!(world.plan(&query)?.links().count(), 0);
    world.validate()
}

#[test]
fn a_route_lists_its_doors_in_order_with_the_points_on_both_sides() -> Result<()> {
    let mut world = room(&[]);
    let far = world.add_door(&MeshDoorDef::new(wall_at(15.0)))?;
    let near = world.add_door(&MeshDoorDef::new(wall_at(5.0)))?;
    let route = world.route(&MeshQuery::new((1.0, 5.0), (19.0, 5.0)))?;
    assert_eq!(Vec::from_iter(route.crossings.iter().map(|it| it.gate)), [near, far]);
    assert_at(route.crossings[0].from, (5.0, 5.0));
    assert_at(route.crossings[0].to, (6.0, 5.0));
    assert_eq!(world.gate(near)?.volume, Some(wall_at(5.0)));
    Ok(())
}

#[test]
fn a_ray_ends_at_the_first_thing_that_stops_its_character() -> Result<()> {
    let mut world = room(&[rect([16.0, 4.0], [18.0, 6.0])]);
    let ray = MeshQuery::new((1.0, 5.0), (19.0, 5.0));
    let hit = world.raycast(&ray)?;
    assert_eq!((hit.reached, hit.normal, hit.gate), (false, [-1.0, 0.0], None));
    assert_at(hit.end, (16.0, 5.0));
    let out = world.raycast(&MeshQuery::new((1.0, 5.0), (1.0, 10.5)))?;
    assert_eq!((out.reached, out.normal), (false, [0.0, -1.0]));
    assert!(world.raycast(&MeshQuery::new((1.0, 5.0), (1.0, 10.0)))?.reached);
    assert_at(world.raycast(&MeshQuery::new((1.0, 5.0), (1.0, 1e9)))?.end, (1.0, 10.0));

    let dropped =
        world.add_obstacle(&MeshDoorDef::closed(Volume::rect([10.0, 4.0], [11.0, 6.0])))?;
    let hit = world.raycast(&ray)?;
    assert_eq!((hit.normal, hit.gate), ([-1.0, 0.0], Some(dropped)));
    assert_at(hit.end, (10.0, 5.0));
    assert!(world.can_reach(&MeshQuery::new((1.0, 5.0), hit.end))?);
    assert_at(world.raycast(&ray.clone().knowledge(Knowledge::Nothing))?.end, (16.0, 5.0));

    let water = Kind::new(1)?;
    world.add_area(&AreaDef::new(wall_at(5.0)).kind(water))?;
    let cat = world.add_class(&ClassDef::default().barred(water))?;
    assert_at(world.raycast(&ray)?.end, (10.0, 5.0));
    let hit = world.raycast(&ray.class(cat))?;
    assert_eq!((hit.reached, hit.normal, hit.gate), (false, [-1.0, 0.0], None));
    assert_at(hit.end, (5.0, 5.0));
    assert!(world.can_reach(&MeshQuery::new((1.0, 5.0), hit.end).class(cat))?);
    Ok(())
}

#[test]
fn a_ray_climbs_a_ramp_and_reaches_no_other_floor() -> Result<()> {
    let world = storeys();
    let up = world.raycast(&MeshQuery::new((1.0, 0.0, 1.0), (15.0, 2.0, 1.0)))?;
    assert_eq!((up.reached, up.end), (true, Point3::new(15.0, 2.0, 1.0)));
    let under = world.raycast(&MeshQuery::new((1.0, 0.0, 1.0), (5.0, 4.0, 5.0)))?;
    assert_eq!((under.reached, under.end), (false, Point3::new(5.0, 0.0, 5.0)));
    Ok(())
}

#[test]
fn a_range_agrees_with_plans_and_outlives_changes() -> Result<()> {
    let mut world = room(&[rect([4.0, 2.0], [6.0, 8.0])]);
    world.add_obstacle(&MeshDoorDef::closed(Volume::rect([8.0, 1.0], [9.0, 4.0])))?;
    let door = world.add_door(&MeshDoorDef::closed(Volume::rect([5.0, 8.0], [5.5, 10.0])))?;
    let range = world.range(&from((1.0, 5.0)), 12.0)?;
    let points = (0..200).map(|it| ((it % 20) as f32 + 0.25, (it / 20) as f32 + 0.3));
    let plans = points.map(|it| Ok((it, world.plan(&MeshQuery::new((1.0, 5.0), it).exact())?)));
    let plans: Vec<_> = plans.collect::<Result<_>>()?;
    world.open(door)?;
    world.add_area(&AreaDef::new(wall_at(2.0)).price(9.0))?;
    for (point, plan) in plans {
        let cost = plan.cost().filter(|it| it.to_f64() <= 12.0);
        assert_eq!(range.cost(point), cost, "{point:?}");
        assert_eq!(range.path_to(point).map(|it| it.len()), cost.map(|_| plan.points().len()));
    }
    Ok(())
}

#[test]
fn the_triangles_of_a_range_cover_it() -> Result<()> {
    let mut world = room(&[]);
    let covered =
        |world: &MeshWorld, cost| Ok(area_of(world.range(&from((10.0, 5.0)), cost)?.triangles()));
    assert_near(covered(&world, 4.0)?, 16.0 * std::f64::consts::PI, 0.3);
    world.add_door(&MeshDoorDef::closed(wall_at(13.0)))?;
    assert_near(covered(&world, f32::INFINITY)?, 130.0, 0.3);
    Ok(())
}

#[test]
fn random_points_are_even_by_area_and_reachable() -> Result<()> {
    let mut world = room(&[rect([1.0, 1.0], [2.0, 2.0]), rect([3.0, 1.0], [4.0, 2.0])]);
    world.add_door(&MeshDoorDef::closed(wall_at(10.0)))?;
    let draw =
        |query: &MeshQuery, cost, seed| world.random_point(query, cost, seed).unwrap().unwrap();
    let (start, mut quarters) = (from((7.0, 7.0)), [0; 4]);
    for point in (0..2000).map(|seed| draw(&start, f32::INFINITY, seed)) {
        assert!(world.can_reach(&MeshQuery::new(start.from, point))?);
        quarters[usize::from(point.x > 5.0) + 2 * usize::from(point.z > 5.0)] += 1;
    }
    for (count, area) in quarters.into_iter().zip([23.0, 25.0, 25.0, 25.0]) {
        assert_near(count, 2000.0 * area / 98.0, 70.0);
    }
    assert_eq!(draw(&start, 2.0, 7), draw(&start, 2.0, 7));
    assert_eq!(draw(&start, 0.0, 7), start.from);
    let gaps =
        (0..400).map(|seed| draw(&start, 2.0, seed)).map(|it| (it.x - 7.0).hypot(it.z - 7.0));
    assert!(gaps.clone().all(|gap| gap <= 2.001));
    assert_near(gaps.filter(|&gap| gap < 1.0).count() as f64, 100.0, 30.0);
    let unaware = start.knowledge(Knowledge::Nothing);
    assert!((0..20).any(|seed| draw(&unaware, 99.0, seed).x > 11.0));
    Ok(())
}

#[test]
fn a_random_point_is_found_in_a_small_cell_of_a_large_hall() -> Result<()> {
    let mut world = MeshWorld::new(Mesh::from_outlines(&[rect([0.0; 2], [900.0; 2])], &[], 0.0)?);
    for (a, b) in [([2.0, 0.0], [3.0, 3.0]), ([0.0, 2.0], [3.0, 3.0])] {
        world.add_door(&MeshDoorDef::closed(Volume::rect(a, b)))?;
    }
    for seed in 0..10 {
        let point = world.random_point(&from((1.0, 1.0)), f32::INFINITY, seed)?.unwrap();
        assert!(point.x < 2.0 && point.z < 2.0 && point.x != 1.0, "{point}");
    }
    Ok(())
}

#[test]
fn the_nearest_walkable_point_is_beside_what_the_character_knows_of() -> Result<()> {
    let mut world = room(&[]);
    world.add_obstacle(&MeshDoorDef::closed(Volume::rect([4.0, 0.0], [8.0, 6.0])))?;
    let query = from((0.0, 0.0));
    assert_at(world.nearest_walkable(&query, (5.0, 0.5), 3.0)?.unwrap(), (4.0, 0.5));
    assert_eq!(world.nearest_walkable(&query, (5.0, 0.5), 0.5)?, None);
    assert_at(world.nearest_walkable(&query, (40.0, 3.0), 25.0)?.unwrap(), (20.0, 3.0));
    let unaware = query.knowledge(Knowledge::Nothing);
    assert_at(world.nearest_walkable(&unaware, (5.0, 0.5), 3.0)?.unwrap(), (5.0, 0.5));
    Ok(())
}

#[test]
fn prices_and_shares_count_areas_and_objects() -> Result<()> {
    let mut world =
        MeshWorld::new(Mesh::from_outlines(&[rect([0.0; 2], [2000.0, 10.0])], &[], 0.0)?);
    let mud = world.add_area(&AreaDef::new(wall_at(5.0)).price(3.0))?;
    let spider = world.add_object(&MeshObjectDef::disc((1000.0, 5.0), 400.0))?;
    let fear = world.add_profile(&ProfileDef::default())?;
    let layer = world.add_layer(fear, 0.5)?;
    world.set_beta(fear, layer, spider, 1.0)?;
    let query = MeshQuery::new((1.0, 5.0), (1999.0, 5.0)).profile(fear);
    let prices = [5.5, 700.0, 1500.0, 3000.0].map(|x| world.price(&query, (x, 5.0)).unwrap());
    assert_eq!(prices.map(|it| it.map(Cost::to_f64)), [Some(3.0), Some(1.5), Some(1.0), None]);
    let plan = world.plan(&query)?;
    assert_near(plan.cost().unwrap().to_f64(), 1998.0 + 2.0 + 400.0, 1.0);
    assert_near(world.split_cost(&query, &plan)?[0].cost, 400.0, 1.0);
    assert_eq!(MeshWorld::load(&world.save())?.state_hash(), world.state_hash());

    assert_eq!(world.area_def(mud)?, AreaDef::new(wall_at(5.0)).price(3.0));
    world.remove_area(mud)?;
    assert_eq!(world.price(&query, (5.5, 5.0))?, Some(Cost::STRAIGHT));
    assert_eq!(world.areas().count(), 0);
    assert_refused(world.remove_area(mud), "stale");
    world.validate()
}

#[test]
fn sight_stops_at_walls_floors_and_the_doors_that_are_held_shut() -> Result<()> {
    let mut world = room(&[rect([4.0, 2.0], [6.0, 8.0])]);
    world.add_door(&MeshDoorDef::closed(wall_at(10.0)))?;
    world.add_door(&MeshDoorDef::closed(wall_at(15.0)).transparent(true))?;
    let sees = |a, b, knowledge| world.line_of_sight((a, 5.0), (b, 5.0), knowledge).unwrap();
    assert!(!sees(1.0, 8.0, Knowledge::Nothing) && !sees(8.0, 12.0, Knowledge::Truth));
    assert!(sees(8.0, 12.0, Knowledge::Nothing) && sees(12.0, 19.0, Knowledge::Truth));
    let sees = |y| storeys().line_of_sight((1.0, 1.6, 1.0), (5.0, y, 5.0), Knowledge::Truth);
    assert!(sees(1.6)? && !sees(5.6)?);
    Ok(())
}

#[test]
fn an_explanation_names_the_wrong_beliefs() -> Result<()> {
    let mut world = room(&[rect([4.0, 2.0], [16.0, 8.0])]);
    let north = world.add_door(&MeshDoorDef::closed(Volume::rect([10.0, 0.0], [11.0, 2.0])))?;
    let guard = world.add_agent(&MeshAgentDef::new((1.0, 1.0)).sight(3.0))?;
    world.order(guard, &MeshOrder::go_to((19.0, 1.0)))?;
    let causes = |world: &MeshWorld| {
        let causes = world.explain_agent(guard).unwrap().unwrap().causes;
        Vec::from_iter(causes.iter().map(|it| (it.topic, it.mistake)))
    };
    assert_eq!(causes(&world), [(north.into(), MeshMistake::ThinksOpen)]);
    let south = world.add_door(&MeshDoorDef::closed(Volume::rect([10.0, 8.0], [11.0, 10.0])))?;
    world.perceive(guard, north)?;
    world.perceive(guard, south)?;
    assert_eq!(causes(&world), [north, south].map(|it| (it.into(), MeshMistake::KnowsShut)));
    world.open(north)?;
    assert_eq!(causes(&world), [(north.into(), MeshMistake::ThinksClosed)]);
    Ok(())
}

#[test]
fn batches_and_slices_give_the_plain_plans() -> Result<()> {
    let mut world = storeys();
    let queries = [1.0, 5.0, 50.0].map(|x| MeshQuery::new((1.0, 0.0, 9.0), (x, 4.0, 1.0)));
    let mut plans = vec![MeshPlan::default(); 3];
    world.plan_batch(&queries, &mut plans)?;
    for (query, plan) in queries.iter().zip(&plans) {
        let mut search = world.start_search(query)?;
        while !world.advance_search(&mut search, 1)? {}
        assert_eq!((&world.plan(query)?, search.plan()), (plan, Some(plan)));
    }
    let mut search = world.start_search(&queries[0])?;
    assert!(!world.advance_search(&mut search, 1)?);
    world.add_obstacle(&MeshDoorDef::closed(wall_at(13.5)))?;
    while !world.advance_search(&mut search, 1)? {}
    assert_eq!(world.end_search(search).map(|it| it.status()), Some(PlanStatus::Unreachable));
    Ok(())
}

#[test]
fn both_drives_arrive_upstairs_and_know_it() -> Result<()> {
    let mut world = storeys();
    let def = MeshAgentDef::new((1.0, 0.0, 1.0)).eye_height(1.0);
    let stepped = world.add_agent(&def)?;
    let [carried, steered] =
        [0; 2].map(|_| world.add_agent(&def.clone().drive(Drive::Host)).unwrap());
    let (all, order) = ([stepped, carried, steered], MeshOrder::go_to((1.0, 4.5, 1.0)));
    world.order_all(&all, &order)?;
    let mut body = def.at;
    for _ in 0..200 {
        world.set_position(steered, Point3 { y: body.y + 0.9, ..body })?;
        world.step();
        world.advance(carried, 0.1)?;
        if let Some(next) = world.next_waypoint(steered)? {
            let share = (0.3 / (next.x - body.x).hypot(next.z - body.z)).min(1.0);
            let [x, z] = [body.x + (next.x - body.x) * share, body.z + (next.z - body.z) * share];
            body = Point3::new(x, world.height_at((x, body.y, z))?.unwrap(), z);
        }
    }
    for agent in all {
        assert!(world.has_arrived(agent, &order)?);
        assert!(!world.has_arrived(agent, &MeshOrder::go_to(def.at))?);
        assert_eq!(world.agent(agent)?.at.y, 4.0);
        assert_eq!(world.agent_def(agent)?.eye_height, Some(1.0));
    }
    assert_eq!(world.drain_events().filter(|it| it.kind == EventKind::Arrived).count(), 3);
    world.validate()
}

#[test]
fn a_replaced_part_turns_those_on_their_way() -> Result<()> {
    let mut world = room(&[]);
    let whole = world.mesh().clone();
    let guard = world.add_agent(&MeshAgentDef::new((1.0, 5.0)))?;
    world.order(guard, &MeshOrder::go_to((19.0, 5.0)))?;
    world.step();
    world.replace_mesh(&wall_at(10.0), &Mesh::default())?;
    world.step();
    assert_eq!((world.area(), world.agent(guard)?.status), (190.0, Status::Unreachable));
    world.replace_mesh(&wall_at(10.0), &whole)?;
    (0..20).for_each(|_| world.step());
    assert_eq!((world.area(), world.agent(guard)?.status), (200.0, Status::Arrived));
    world.validate()
}

#[test]
fn a_drawing_has_floors_volumes_sight_and_beliefs() -> Result<()> {
    let mut world = storeys();
    let corner = [[1.0, 1.0], [4.0, 1.0], [4.0, 2.0], [2.0, 2.0], [2.0, 4.0], [1.0, 4.0]];
    world.add_area(&AreaDef::new(Volume::shape(corner).heights(0.0, 1.0)).price(2.0))?;
    world.add_door(&MeshDoorDef::closed(Volume::cuboid((8.0, 4.0, 2.0), (9.0, 6.0, 5.0))))?;
    let spider = world.add_object(&MeshObjectDef::disc((6.0, 0.0, 6.0), 2.0))?;
    let fear = world.add_profile(&ProfileDef::default())?;
    let layer = world.add_layer(fear, 3.0)?;
    world.set_beta(fear, layer, spider, 1.0)?;
    let def = MeshAgentDef::new((5.0, 0.0, 5.0)).sight(4.0).view_angle(90.0).profile(fear);
    let (guard, mut shapes) = (world.add_agent(&def)?, Vec::new());
    world.draw(&DrawOptions::default().agent(guard).sight(true).graph(true), &mut shapes)?;

    assert_near(area_drawn(&shapes, Tag::Floor), world.area(), 0.01);
    assert_near(area_drawn(&shapes, Tag::Ground), 5.0, 0.01);
    assert_near(area_drawn(&shapes, Tag::ThinksOpen), 3.0, 0.01);
    assert_near(area_drawn(&shapes, Tag::Influence), 4.0 * std::f64::consts::PI, 0.2);
    assert_near(area_drawn(&shapes, Tag::Sight), 4.0 * std::f64::consts::PI, 0.3);
    let of = |tag| shapes.iter().filter(move |it| it.tag == tag);
    assert!(of(Tag::Floor).take(2).all(|it| it.from.y == 0.0));
    assert!(of(Tag::ThinksOpen).all(|it| it.from.y >= 4.0));
    assert_eq!(of(Tag::ThinksOpen).filter(|it| it.figure == Figure::Edge).count(), 12);
    assert!(of(Tag::Influence).all(|it| it.value == 3.0) && of(Tag::Graph).count() > 0);
    assert_eq!(Vec::from_iter(of(Tag::Agent).map(|it| it.from)), [def.at]);
    Ok(())
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() -> Result<()> {
    let mut world = room(&[]);
    let guard = world.add_agent(&MeshAgentDef::new((1.0, 1.0)).drive(Drive::Host))?;
    world.order(guard, &MeshOrder::go_to((9.0, 9.0)))?;
    world.step();
    let (before, off, nan) = (world.save(), (50.0, 5.0), (f32::NAN, 1.0));
    let crossed = Volume::shape([[0.0, 0.0], [2.0, 2.0], [2.0, 0.0], [0.0, 2.0]]);
    assert_refused(world.add_class(&ClassDef::default().size(2)), "size must be 1");
    assert_refused(
        world.add_agent(&MeshAgentDef::new(off)),
        "the agent at (50, 5) is off the mesh",
    );
    assert_refused(world.add_agent(&MeshAgentDef::new((2.0, 2.0)).solid(true)), "solid");
    let spots = [(2.0, 2.0), off].map(Point3::from);
    assert_refused(world.add_agents(&MeshAgentDef::new(spots[0]), &spots), "agent 1");
    assert_refused(world.warp(guard, off), "off the mesh");
    assert_refused(world.set_position(guard, nan.into()), "finite");
    assert_refused(world.place_key(Key(1), off), "the key");
    assert_refused(world.add_link(&MeshLinkDef::new((1.0, 1.0), off)), "the link's end");
    assert_refused(world.add_door(&MeshDoorDef::new(crossed.clone())), "cross");
    assert_refused(world.replace_mesh(&crossed, &Mesh::default()), "cross");
    assert_refused(world.add_area(&AreaDef::new(wall_at(1.0))), "a price, a kind or both");
    assert_refused(world.order(guard, &MeshOrder::go_to(nan)), "finite");
    assert_refused(world.order(guard, &MeshOrder::go_to(off).within(-1.0)), "within");
    assert_refused(world.plan(&from(off).within(1e9)), "limit");
    assert_refused(world.range(&from(off), f32::NAN), "cost");
    assert_refused(world.random_point(&from(off), -1.0, 0), "cost");
    assert_refused(world.height_at(nan), "finite");
    assert_refused(MeshWorld::with(Mesh::default(), &MeshWorldDef::default().snap(-1.0)), "snap");
    assert_refused(World::load(&before), "mesh");
    assert_refused(World::new(Terrain::new(2, 2)?).agent(guard), "another world");
    assert_eq!(world.save(), before);
    Ok(())
}

#[test]
fn a_world_without_ground_answers_and_can_be_given_some() -> Result<()> {
    let mut world = MeshWorld::new(Mesh::default());
    assert_eq!(world.path((1.0, 1.0), (2.0, 2.0))?.reason(), Some(Reason::StartOffMesh));
    world.draw(&DrawOptions::default(), &mut Vec::new())?;
    world = MeshWorld::load(&world.save())?;
    world.replace_mesh(&Volume::rect([-1.0; 2], [30.0; 2]), room(&[]).mesh())?;
    assert_eq!(world.path((1.0, 1.0), (19.0, 1.0))?.cost().map(Cost::to_f64), Some(18.0));
    world.validate()
}

#[test]
fn crouching_far_from_the_origin_neither_moves_an_agent_nor_makes_it_plan() -> Result<()> {
    let mesh = Mesh::from_outlines(&[rect([9000.0; 2], [9040.0; 2])], &[], 0.0)?;
    let mut world = MeshWorld::new(mesh);
    let thief = world.add_agent(&MeshAgentDef::new((9001.0, 9001.0)))?;
    world.order(thief, &MeshOrder::go_to((9039.0, 9017.0)))?;
    for height in [0.5, 1.6].repeat(5) {
        world.step();
        world.set_agent(thief, &world.agent_def(thief)?.seen_height(height))?;
    }
    assert_eq!(world.agent(thief)?.effort.plans, 1);
    Ok(())
}

#[test]
fn among_slanted_walls_and_crates_the_answers_agree_with_each_other() -> Result<()> {
    for seed in 0..12 {
        let mut rng = Rng::new(seed);
        let mut roll = |most: f32| rng.below(10_000) as f32 * most / 10_000.0;
        let mut slab = || {
            let ([x, z], [a, b]) = ([roll(20.0), roll(10.0)], [0.3 + roll(2.0), roll(2.0)]);
            vec![[x, z], [x + a, z + b], [x + a - b, z + b + a], [x - b, z + a]]
        };
        let mut world = room(&[(); 5].map(|()| slab()));
        let water = Kind::new(1)?;
        world.add_door(&MeshDoorDef::closed(Volume::shape(slab())))?;
        world.add_obstacle(&MeshDoorDef::closed(Volume::shape(slab())))?;
        world.add_area(&AreaDef::new(Volume::shape(slab())).kind(water))?;
        let cat = world.add_class(&ClassDef::default().barred(water))?;
        for trip in 0..12 {
            let query = from((roll(20.0), roll(10.0))).class(cat).exact();
            let start = world.nearest_walkable(&query, query.from, 9.0)?.unwrap();
            let cost_to = |goal| {
                let mut query = query.clone();
                (query.from, query.to) = (start, goal);
                let hit = world.raycast(&query).unwrap();
                (world.plan(&query).unwrap().cost().map_or(f64::INFINITY, Cost::to_f64), hit)
            };
            let hit = cost_to(Point3::new(roll(30.0) - 5.0, 0.0, roll(20.0) - 5.0)).1;
            let length = f64::from((hit.end.x - start.x).hypot(hit.end.z - start.z));
            assert!((cost_to(hit.end).0 - length).abs() < 0.01, "{seed}: {start} {hit:?}");
            assert_near(
                hit.normal[0].hypot(hit.normal[1]),
                f64::from(u8::from(!hit.reached)),
                1e-3,
            );
            let stroll = world.random_point(&from(start).class(cat), 6.0, trip)?.unwrap();
            assert!(cost_to(stroll).0 < 6.01, "{seed}: {start} {stroll}");
        }
    }
    Ok(())
}
