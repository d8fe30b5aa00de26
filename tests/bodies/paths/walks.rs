//! Bodies that walk their paths on tiles, stepped or moved by the host.

use super::geometry::{self, Point, clearance, distance, point, tile};
use super::{GAPS, field, world};
use beliefpath::{
    AgentDef, AgentId, ClassDef, ClassId, DoorDef, Drive, EventKind, GateState, Key, LinkDef,
    Order, Perception, Rng, Status, World,
};

/// Who moves a body.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Mover {
    Library,
    Advance,
    Waypoints,
}
const MOVERS: [Mover; 3] = [Mover::Library, Mover::Advance, Mover::Waypoints];
const PACE: f32 = 0.3;

fn body(mover: Mover, class: ClassId, at: Point) -> AgentDef {
    let drive = if mover == Mover::Library { Drive::Stepped } else { Drive::Host };
    AgentDef::new((0, 0))
        .class(class)
        .position(at)
        .drive(drive)
        .pace(PACE)
        .speed(PACE)
        .arrival_radius(0.02)
}

fn position(world: &World, agent: AgentId) -> Point {
    world.agent(agent).unwrap().position
}

fn tick(world: &mut World, agent: AgentId, mover: Mover) {
    world.step();
    if mover == Mover::Advance {
        world.advance(agent, 1.0).unwrap();
    } else if let Some(to) =
        world.next_waypoint(agent).unwrap().filter(|_| mover == Mover::Waypoints)
    {
        let from = position(world, agent);
        let share = (PACE / distance(from, to) as f32).min(1.0);
        world.set_position(agent, [0, 1].map(|it| from[it] + (to[it] - from[it]) * share)).unwrap();
    }
}

/// Carries out an order, and returns the body's trail and its events.
fn run(
    world: &mut World,
    agent: AgentId,
    mover: Mover,
    order: &Order,
) -> (Vec<Point>, Vec<EventKind>) {
    world.order(agent, order).unwrap();
    let mut trail = vec![position(world, agent)];
    while world.agent(agent).unwrap().status == Status::Moving {
        assert!(trail.len() < 1500, "{mover:?} is stuck at {:?}", &trail[1490..]);
        tick(world, agent, mover);
        trail.push(position(world, agent));
        if trail.len() % 32 == 9 {
            world.validate().unwrap();
        }
    }
    (trail, world.drain_events().map(|it| it.kind).collect())
}

#[test]
fn a_body_stops_on_the_very_point_without_scraping() {
    for (mover, radius) in MOVERS.into_iter().flat_map(|it| [(it, 0.45), (it, 0.5), (it, 0.6)]) {
        let (mut world, class) = world(GAPS, radius);
        let agent = world.add_agent(&body(mover, class, [9.1, 0.9])).unwrap();
        let order = Order::go_to_position([3.3, 4.7]);
        let (trail, events) = run(&mut world, agent, mover, &order);
        assert_eq!(events, [EventKind::Planned, EventKind::Arrived], "{mover:?} {radius}");
        assert!(distance(position(&world, agent), [3.3, 4.7]) < 0.021);
        assert!(trail.iter().all(|&it| clearance(&world, &[it, it]) > f64::from(radius) - 1e-3));
        let (plan, info) = (world.last_plan(agent).unwrap(), world.agent(agent).unwrap());
        assert!(distance(plan.points()[0], [9.1, 0.9]) < 1e-4);
        assert!((info.walked.to_f64() - super::cost(&plan)).abs() < 0.05, "{mover:?}");
        assert_eq!(info.at, (3, 4).into());
        assert!(world.has_arrived(agent, &order).unwrap());
        assert!(!world.has_arrived(agent, &Order::go_to_position([3.6, 4.2])).unwrap());
        // Its own def changes nothing, and another tile warps it.
        let def = world.agent_def(agent).unwrap();
        world.set_agent(agent, &def).unwrap();
        assert_eq!(position(&world, agent), info.position);
        let mut def = def;
        def.at = (2, 2).into();
        world.set_agent(agent, &def).unwrap();
        assert_eq!(position(&world, agent), [2.5, 2.5]);
    }
}

#[test]
fn a_body_that_starts_in_a_wall_gets_out() {
    for (radius, start) in [
        (0.4, [4.9, 3.5]),
        (0.4, [5.1, 3.5]),
        (0.8, [4.9, 3.5]),
        (0.8, [5.3, 3.5]),
        (0.8, [0.1, 0.1]),
    ] {
        for mover in MOVERS {
            let (mut world, class) = world(GAPS, radius);
            let agent = world.add_agent(&body(mover, class, start)).unwrap();
            let (trail, _) = run(&mut world, agent, mover, &Order::go_to((2, 3)));
            assert!(distance(position(&world, agent), [2.5, 3.5]) < 0.021, "{trail:?}");
            assert!(geometry::length(&trail) < distance(start, [2.5, 3.5]) + 0.5, "{trail:?}");
        }
    }
}

#[test]
fn a_body_is_surprised_by_a_shut_door_and_goes_round() {
    for (mover, sight) in
        MOVERS.into_iter().flat_map(|it| [(it, Perception::Sight(3.0)), (it, Perception::Host)])
    {
        let (mut world, class) = world(GAPS, 0.4);
        world.add_door(&DoorDef::closed([(5, 1)])).unwrap();
        let agent = world.add_agent(&body(mover, class, [0.6, 1.2]).perception(sight)).unwrap();
        let (trail, events) = run(&mut world, agent, mover, &Order::go_to((9, 1)));
        assert!(events.contains(&EventKind::Surprised), "{mover:?} {events:?}");
        assert_eq!(events.last(), Some(&EventKind::Arrived));
        assert!(trail.iter().all(|it| it[1] > 5.0 || (it[0] - 5.5).abs() > 0.89), "{trail:?}");
    }
}

#[test]
fn a_body_fetches_a_key_waits_opens_and_takes_a_link() {
    for (mover, radius) in MOVERS.into_iter().flat_map(|it| [(it, 0.3), (it, 0.8)]) {
        let (mut world, class) = world(&["..........#....."; 4].join("/"), radius);
        let door = DoorDef::closed((0..4).map(|y| (5, y))).key(Key(1)).closes_behind(true);
        let door = world.add_door(&door).unwrap();
        world.place_key(Key(1), (0, 3)).unwrap();
        world.add_link(&LinkDef::new((8, 0), (11, 0))).unwrap();
        let def = body(mover, class, [3.0, 1.0]).waits_at_gates(true);
        let agent = world.add_agent(&def).unwrap();
        world.order(agent, &Order::go_to((14, 2))).unwrap();
        for nth in 0..200 {
            tick(&mut world, agent, mover);
            if nth % 5 == 0 && world.agent(agent).unwrap().waiting_at.is_some() {
                world.resume(agent).unwrap();
            }
        }
        let events = world.drain_events().map(|it| it.kind);
        let events: Vec<_> =
            events.filter(|it| !matches!(it, EventKind::Planned | EventKind::Surprised)).collect();
        use EventKind::{Arrived, Opened, PickedUp, Waiting};
        assert_eq!(events, [PickedUp, Waiting, Opened, Waiting, Arrived], "{mover:?} {radius}");
        assert_eq!(world.gate_state(door).unwrap(), GateState::Closed);
    }
}

#[test]
fn bodies_chase_and_flee() {
    for radius in [0.3, 0.8] {
        let (mut world, class) = world(&field(40, 8), radius);
        let def = |at| body(Mover::Library, class, at).sight(50.0);
        let hunter = world.add_agent(&def([1.2, 1.3]).pace(0.4)).unwrap();
        let prey = world.add_agent(&def([6.2, 4.4]).pace(0.2)).unwrap();
        world.order(prey, &Order::flee(hunter).within(10)).unwrap();
        (0..60).for_each(|_| world.step());
        assert!(distance(position(&world, prey), position(&world, hunter)) > 8.0);
        assert_eq!(world.agent(prey).unwrap().status, Status::Arrived);
        world.order(prey, &Order::go_to_position([39.9, 7.9])).unwrap();
        for within in [3, 0] {
            let (_, events) =
                run(&mut world, hunter, Mover::Library, &Order::chase(prey).within(within));
            assert_eq!(events.last(), Some(&EventKind::Arrived));
            assert!(
                distance(position(&world, prey), position(&world, hunter))
                    < f64::from(within) + 3.0
            );
        }
    }
}

#[test]
fn among_doors_and_crates_a_body_gets_wherever_there_is_a_way() {
    let mut arrivals = 0;
    for seed in 0..60 {
        let (rng, radius) = (&mut Rng::new(seed), [0.45, 0.2, 0.5, 0.6, 1.1][seed as usize % 5]);
        let (terrain, fences) = geometry::terrain(rng, &[3.0, 0.5][..seed as usize % 4 / 2 * 2]);
        let (mut world, mover) = (World::new(terrain), MOVERS[seed as usize % 3]);
        world.set_fences(&fences).unwrap();
        let class = world.add_class(&ClassDef::default().body(radius)).unwrap();
        for nth in 0..16 {
            let (x, y) = tile(rng);
            let edge =
                DoorDef::on_edges([((x.max(1) - 1, y), (x.max(1), y))]).state(GateState::Closed);
            let door = if nth % 3 == 0 { edge } else { DoorDef::closed([(x, y)]) };
            let door =
                if nth % 2 == 0 { door.open_cost(1.0).closes_behind(nth % 4 == 0) } else { door };
            // One that lies on a wall may be refused.
            _ = if nth < 10 { world.add_door(&door) } else { world.add_obstacle(&door) };
        }
        let agent = world.add_agent(&body(mover, class, point(rng)).sight(3.0)).unwrap();
        for _ in 0..3 {
            let (from, to) = (position(&world, agent), point(rng));
            let has_way = world.can_reach(&super::query(class, from, to)).unwrap();
            let (trail, events) = run(&mut world, agent, mover, &Order::go_to_position(to));
            let has_arrived = events.last() == Some(&EventKind::Arrived);
            assert!(has_arrived || !has_way, "seed {seed}: {events:?} {from:?} {to:?}");
            assert!(
                !has_arrived
                    || distance(position(&world, agent), to) < 1.5 * f64::from(radius) + 0.03
            );
            let is_clear = |&it: &Point| clearance(&world, &[it, it]) > f64::from(radius) - 0.025;
            assert!(!is_clear(&from) || trail.iter().step_by(3).all(is_clear), "seed {seed}");
            arrivals += u32::from(has_arrived);
        }
        let mut twin = World::load(&world.save()).unwrap();
        for world in [&mut world, &mut twin] {
            let agent = world.agents().next().unwrap();
            world.order(agent, &Order::go_to((10, 10)).partial(true)).unwrap();
            (0..10).for_each(|_| tick(world, agent, mover));
        }
        assert_eq!(world.state_hash(), twin.state_hash(), "seed {seed}");
    }
    assert!(arrivals > 100, "{arrivals}");
}
