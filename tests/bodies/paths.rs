//! The paths of bodies on tiles. In the host's coordinates, tile (x, y) reaches from there to
//! (x + 1, y + 1).

mod geometry;
mod walks;

use beliefpath::{
    AgentDef, ClassDef, ClassId, DoorDef, ErrorKind, Fence, Key, Layer, LinkDef, Mistake,
    ObjectDef, Order, Plan, PlanStatus, ProfileDef, Query, Reason, Terrain, Topic, World,
};
use geometry::{Point, clearance, distance, length};

fn world(rows: &str, radius: f32) -> (World, ClassId) {
    let mut world = World::new(Terrain::from_rows(&rows.replace('/', "\n")).unwrap());
    let class = world.add_class(&ClassDef::default().body(radius)).unwrap();
    (world, class)
}

fn field(width: usize, height: usize) -> String {
    vec![".".repeat(width); height].join("/")
}

fn query(class: ClassId, from: Point, to: Point) -> Query {
    Query::new((0, 0), (0, 0)).class(class).from_position(from).to_position(to)
}

fn cost(plan: &Plan) -> f64 {
    plan.cost().unwrap().to_f64()
}

fn end(plan: &Plan) -> Point {
    *plan.points().last().unwrap()
}

/// A wall with a gap of one tile in row 1, and one of two in rows 5 and 6.
const GAPS: &str =
    ".....#...../.........../.....#...../.....#...../.....#...../.........../...........";

#[test]
fn open_floor_is_crossed_in_one_line_between_the_very_points() {
    for radius in [0.1, 0.5, 0.6, 1.2] {
        let (world, class) = world(&field(40, 20), radius);
        let (from, to) = ([3.3, 4.7], [35.9, 17.2]);
        let plan = world.plan(&query(class, from, to)).unwrap();
        assert_eq!(plan.points().len(), 2);
        assert!(distance(plan.points()[0], from) < 1e-4 && distance(end(&plan), to) < 1e-4);
        assert!((cost(&plan) - distance(from, to)).abs() < 1e-3);
        assert_eq!(plan.tiles().len(), 1 + 32 + 13);
        let by_tiles = world.plan(&Query::new((3, 4), (35, 17)).class(class)).unwrap();
        assert_eq!(by_tiles.points(), [[3.5, 4.5], [35.5, 17.5]]);
    }
}

#[test]
fn a_body_takes_only_a_gap_that_it_fits() {
    for (radius, takes_it) in [(0.45, true), (0.5, true), (0.6, false), (1.0, false)] {
        let (world, class) = world(GAPS, radius);
        let plan = world.plan(&query(class, [1.5, 3.0], [9.5, 1.2])).unwrap();
        assert_eq!(plan.status(), PlanStatus::Complete);
        assert_eq!(plan.tiles().contains(&(5, 1).into()), takes_it);
        assert!(clearance(&world, plan.points()) > f64::from(radius) - 1e-3);
    }
    let (world, class) = world(GAPS, 1.01);
    assert!(!world.can_reach(&query(class, [1.5, 3.0], [9.5, 3.0])).unwrap());
}

#[test]
fn a_goal_by_a_wall_ends_as_near_as_the_body_fits() {
    for radius in [0.3, 0.8] {
        let (world, class) = world(GAPS, radius);
        let ends = |to| end(&world.plan(&query(class, [2.0, 2.0], to).partial(true)).unwrap());
        assert!(distance(ends([4.9, 3.3]), [5.0 - radius, 3.3]) < 1e-3);
        assert!(distance(ends([0.1, 0.05]), [radius, radius]) < 1e-3);
        let in_wall = world.plan(&query(class, [2.0, 2.0], [5.2, 3.3])).unwrap();
        assert_eq!(in_wall.reason(), Some(Reason::GoalBlocked));
        assert!((ends([5.2, 3.3])[0] - (5.0 - radius)).abs() < 1e-3);
    }
}

#[test]
fn a_path_goes_round_mud_fences_and_fears() {
    let mut prices = [1.0; 15 * 9];
    (0..6).for_each(|y| prices[y * 15 + 7] = 30.0);
    let mut muddy = World::new(Terrain::from_prices(15, 9, &prices).unwrap());
    let class = muddy.add_class(&ClassDef::default().body(0.3)).unwrap();
    let (from, to) = ([1.5, 1.5], [13.5, 1.5]);
    let round = length(&[from, [7.0, 6.0], [8.0, 6.0], to]);
    assert!((round..round + 0.1).contains(&cost(&muddy.plan(&query(class, from, to)).unwrap())));

    let (mut world, class) = world(&field(15, 9), 0.3);
    let spider = world.add_object(&ObjectDef::disc((7, 1), 3.0)).unwrap();
    let fear = ProfileDef::default().layer(Layer::new(50.0).member(spider, 1.0));
    let fear = world.add_profile(&fear).unwrap();
    let plan = world.plan(&query(class, from, to).profile(fear)).unwrap();
    assert!(plan.points().iter().any(|it| it[1] > 3.9) && cost(&plan) < 16.0);

    world.set_fences(&(0..6).map(|y| Fence::opaque((6, y), (7, y))).collect::<Vec<_>>()).unwrap();
    let plan = world.plan(&query(class, from, to)).unwrap();
    assert!(plan.points().iter().any(|it| it[1] > 6.29));
    assert!(clearance(&world, plan.points()) > 0.299 && cost(&plan) < 15.6);
}

#[test]
fn a_door_costs_its_toll_once_and_keeps_its_rules() {
    for (radius, on_edges) in [(0.3, false), (0.3, true), (0.9, false), (0.9, true)] {
        let door = match on_edges {
            true => DoorDef::on_edges((0..4).map(|y| ((5, y), (6, y)))),
            false => DoorDef::new((0..4).map(|y| (5, y))),
        };
        let door = door.state(beliefpath::GateState::Closed).open_cost(3.0);
        let plans = |door: &DoorDef, key: Option<(i32, i32)>| {
            let (mut world, class) = world(&field(12, 4), radius);
            let gate = world.add_door(door).unwrap();
            key.into_iter().for_each(|at| world.place_key(Key(1), at).unwrap());
            let there = query(class, [2.5, 1.2], [10.0, 2.8]);
            let gates: Vec<_> =
                world.route(&there).unwrap().crossings.iter().map(|it| it.gate).collect();
            assert!(gates.is_empty() || gates == [gate]);
            let back = query(class, [10.0, 2.8], [2.5, 1.2]);
            [there, back].map(|it| world.plan(&it).unwrap().cost().map(|cost| cost.to_f64()))
        };
        let straight =
            |it: Option<f64>| it.is_some_and(|it| (it - 3.0 - 7.5f64.hypot(1.6)).abs() < 1e-3);
        assert!(plans(&door, None).into_iter().all(straight));
        let [there, back] =
            plans(&door.clone().opens_from((0..4).map(|y| (4 + i32::from(on_edges), y))), None);
        assert!(straight(there) && back.is_none());
        assert_eq!(plans(&door.clone().key(Key(1)), None), [None, None]);
        let [there, back] = plans(&door.key(Key(1)), Some((0, 0)));
        assert!(there > Some(13.0) && back.is_none());
    }
}

#[test]
fn a_link_is_taken_from_end_to_end() {
    for (radius, middle) in [(0.3, 0.5), (0.7, 1.0), (1.2, 1.5)] {
        let (mut world, class) = world(&["......#......"; 5].join("/"), radius);
        world.add_link(&LinkDef::new((2, 1), (8, 1)).cost(2.0)).unwrap();
        let plan = world.plan(&query(class, [1.5, 3.5], [11.5, 3.5])).unwrap();
        let ends = [[2.0 + middle, 1.0 + middle], [8.0 + middle, 1.0 + middle]];
        assert_eq!(plan.points()[1..3], ends);
        assert!((cost(&plan) - (length(plan.points()) - 4.0)).abs() < 1e-3);
    }
}

#[test]
fn every_way_of_asking_gives_the_same_path() {
    let (world, class) = world(GAPS, 0.6);
    let asked = query(class, [1.2, 1.3], [9.4, 0.9]).or_to([(10, 0)]);
    let plan = world.plan(&asked).unwrap();
    let mut search = world.start_search(&asked).unwrap();
    while !world.advance_search(&mut search, 1).unwrap() {}
    assert!(world.advance_search(&mut search, 1).unwrap());
    assert_eq!(search.plan(), Some(&plan));
    let mut plans = [Plan::default()];
    world.plan_batch(std::slice::from_ref(&asked), &mut plans).unwrap();
    assert_eq!(plans[0], plan);
    assert_eq!(world.route(&asked).unwrap().cost, plan.cost());
    let near = world.plan(&asked.within(2)).unwrap();
    assert!(near.status() == PlanStatus::Complete && cost(&near) < cost(&plan) - 1.0);
}

#[test]
fn a_plan_knows_nothing_of_an_unseen_crate_and_explain_names_it() {
    for radius in [0.4, 0.7] {
        let (mut world, class) =
            world(&["...........", "...........", ".....#....."].join("/"), radius);
        let tiles = if radius < 0.5 { vec![(5, 0), (5, 1)] } else { vec![(5, 1)] };
        let blind = query(class, [1.5, 0.8], [9.5, 0.8]).knowledge(beliefpath::Knowledge::Nothing);
        let before = world.plan(&blind).unwrap();
        let block = world.add_obstacle(&DoorDef::closed(tiles)).unwrap();
        assert_eq!(world.plan(&blind).unwrap(), before);
        let cause = world.explain(&blind).unwrap().causes[0];
        assert_eq!((cause.topic, cause.mistake), (Topic::Gate(block), Mistake::ThinksOpen));
        let cause = world.explain(&query(class, [1.5, 0.8], [9.5, 0.8])).unwrap().causes[0];
        assert_eq!((cause.topic, cause.mistake), (Topic::Gate(block), Mistake::KnowsShut));
    }
}

#[test]
fn a_bad_radius_pace_or_position_is_refused_by_name() {
    let (mut world, class) = world(GAPS, 0.4);
    let agent = world.add_agent(&AgentDef::new((0, 0)).class(class).pace(7.0)).unwrap();
    let hash = world.state_hash();
    for radius in [-0.1, f32::NAN, 0.001, 4.01, f32::INFINITY] {
        let error = world.add_class(&ClassDef::default().body(radius)).unwrap_err();
        assert!(error.to_string().contains("radius"), "{error}");
    }
    let error = world.add_class(&ClassDef::default().body(0.4).size(2)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Invalid);
    for pace in [-1.0, f32::NAN, 1e6] {
        let error = world.add_agent(&AgentDef::new((0, 0)).class(class).pace(pace)).unwrap_err();
        assert!(error.to_string().contains("pace"), "{error}");
    }
    for position in [[f32::NAN, 1.0], [-0.1, 1.0], [1.0, 1e30]] {
        let errors = [
            world.plan(&query(class, position, [1.0, 1.0])).unwrap_err(),
            world.order(agent, &Order::go_to_position(position)).unwrap_err(),
            world.add_agent(&AgentDef::new((0, 0)).class(class).position(position)).unwrap_err(),
        ];
        assert!(errors.iter().all(|it| it.to_string().contains("position")), "{errors:?}");
    }
    assert!(world.order(agent, &Order::go_to_any([(1, 1)]).position([1.0, 1.0])).is_err());
    assert_eq!(world.state_hash(), hash);
}
