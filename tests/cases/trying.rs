//! Characters that go and look again, and that give up only when they get nowhere.

use crate::maps::{Map, field, play, state, ticks_of};
use beliefpath::{
    AgentDef, AgentId, DoorDef, Drive, EventKind, GateState, Mistake, Moves, Order, Status, Topic,
    World,
};

/// A guard that has seen the door of a corridor shut, and has walked to the far end by tick 7.
fn away_from_the_door(adjust: impl FnOnce(AgentDef) -> AgentDef) -> (Map, AgentId) {
    let mut map = Map::new("......D.G");
    let guard = map.world.add_agent(&adjust(AgentDef::new((5, 0)).sight(1.0))).unwrap();
    map.world.order(guard, &Order::go_to((0, 0))).unwrap();
    play(&mut map.world, 7, guard);
    (map, guard)
}

#[test]
fn an_old_belief_does_not_stop_a_new_order() {
    let (mut map, guard) = away_from_the_door(|def| def);
    play(&mut map.world, 13, guard);
    map.world.open(map.doors[0]).unwrap();
    play(&mut map.world, 830, guard);
    map.world.order(guard, &Order::go_to(map.goal)).unwrap();
    let run = map.run(guard);
    assert_eq!((run.status, run.walked), (Status::Arrived, 13.0));
}

#[test]
fn one_that_knows_no_way_waits_as_long_as_its_memory_and_then_goes_to_look() {
    for (memory, wait) in [(Some(10), 10), (None, 600)] {
        let (mut map, guard) = away_from_the_door(|mut def| {
            def.memory = memory;
            def
        });
        map.world.order(guard, &Order::go_to(map.goal)).unwrap();
        let stop = ticks_of(&play(&mut map.world, 1, guard), EventKind::Unreachable)[0];
        map.world.open(map.doors[0]).unwrap();
        let events = play(&mut map.world, wait + 20, guard);
        assert_eq!(ticks_of(&events, EventKind::Planned), [stop + wait]);
        assert_eq!(state(&map.world, guard), (Status::Arrived, (8, 0)));
    }
}

#[test]
fn the_default_window_narrows_down_to_a_min_memory() {
    let (mut map, guard) = away_from_the_door(|def| def.min_memory(3));
    map.world.open(map.doors[0]).unwrap();
    map.world.order(guard, &Order::go_to(map.goal)).unwrap();
    assert_eq!(map.run(guard).status, Status::Arrived);
}

#[test]
fn an_unlimited_memory_never_doubts() {
    let (mut map, guard) = away_from_the_door(|def| def.memory(AgentDef::UNLIMITED));
    map.world.open(map.doors[0]).unwrap();
    play(&mut map.world, 2000, guard);
    map.world.order(guard, &Order::go_to(map.goal)).unwrap();
    assert_eq!(play(&mut map.world, 5000, guard).len(), 1);
    assert_eq!(state(&map.world, guard), (Status::Unreachable, (0, 0)));
}

#[test]
fn each_wait_before_ways_that_stay_shut_is_twice_the_last() {
    let mut map = Map::new("..D../S###G/..D..");
    let guard = map.agent(|def| def.memory(10));
    let events = play(&mut map.world, 3000, guard);
    let stops = ticks_of(&events, EventKind::Unreachable);
    let plans = ticks_of(&events, EventKind::Planned);
    let wait = |&stop: &u64| Some(plans.iter().find(|&&plan| plan > stop)? - stop);
    let waits: Vec<u64> = stops.iter().filter_map(wait).collect();
    assert_eq!(waits, [10, 20, 40, 80, 160, 320, 640, 1280]);
}

#[test]
fn one_that_stands_before_the_shut_door_has_nothing_to_say() {
    let mut map = Map::new("S..D.G");
    let guard = map.agent(|def| def.memory(10));
    assert_eq!(map.run(guard).status, Status::Unreachable);
    assert_eq!(play(&mut map.world, 1000, guard), []);
}

#[test]
fn a_crate_that_nobody_has_seen_makes_nobody_try_again() {
    let effort = |drops_crate: bool| {
        let mut map = Map::new("S.#.G.");
        if drops_crate {
            map.world.add_obstacle(&DoorDef::closed([(5, 0)])).unwrap();
        }
        let guard = map.agent(|def| def.memory(10));
        play(&mut map.world, 100, guard);
        map.world.agent(guard).unwrap().effort
    };
    assert_eq!(effort(true), effort(false));
}

#[test]
fn the_default_memory_is_in_ticks_whatever_the_hosts_clock_does() {
    for per_tick in [0, 1, 16_667] {
        let mut map = Map::new("......D.G");
        let (world, door) = (&mut map.world, map.doors[0]);
        let guard = world.add_agent(&AgentDef::new((5, 0)).sight(1.0)).unwrap();
        let until = |world: &mut World, tick| {
            while world.tick() < tick {
                world.set_clock(Some(1_000_000 + world.tick() * per_tick)).unwrap();
                world.step();
            }
            state(world, guard)
        };
        world.order(guard, &Order::go_to((0, 0))).unwrap();
        until(world, 20);
        world.open(door).unwrap();
        until(world, 300);
        world.order(guard, &Order::go_to((8, 0))).unwrap();
        assert_eq!(until(world, 890), (Status::Unreachable, (0, 0)), "{per_tick} a tick");
        assert_eq!(until(world, 920), (Status::Arrived, (8, 0)), "{per_tick} a tick");
    }
}

#[test]
fn a_memory_that_is_set_is_in_the_units_of_the_hosts_clock() {
    let (mut map, guard) = away_from_the_door(|def| def.memory(5000));
    map.world.open(map.doors[0]).unwrap();
    map.world.set_clock(Some(100)).unwrap();
    map.world.order(guard, &Order::go_to(map.goal)).unwrap();
    play(&mut map.world, 6000, guard);
    assert_eq!(state(&map.world, guard), (Status::Unreachable, (0, 0)));
    map.world.set_clock(Some(5100)).unwrap();
    play(&mut map.world, 10, guard);
    assert_eq!(state(&map.world, guard), (Status::Arrived, (8, 0)));
}

#[test]
fn an_agent_that_the_host_moves_goes_to_look_too() {
    let mut map = Map::new("S.....D.G");
    let guard = map.agent(|def| def.drive(Drive::Host));
    map.world.believe(map.beliefs(guard), map.doors[0], GateState::Closed).unwrap();
    map.world.open(map.doors[0]).unwrap();
    for _ in 0..620 {
        map.world.step();
        map.world.advance(guard, 1.0).unwrap();
    }
    assert_eq!(state(&map.world, guard), (Status::Arrived, (8, 0)));
}

fn along_a_row_of_crates(adjust: impl FnOnce(AgentDef) -> AgentDef) -> (Status, (i32, i32)) {
    let mut world = field(9, 42, Moves::Four);
    (0..41).for_each(|y| _ = world.add_obstacle(&DoorDef::closed([(4, y)])).unwrap());
    let agent = world.add_agent(&adjust(AgentDef::new((0, 0)).sight(1.0))).unwrap();
    world.order(agent, &Order::go_to((8, 0))).unwrap();
    play(&mut world, 300, agent);
    state(&world, agent)
}

#[test]
fn one_that_makes_progress_does_not_give_up_unless_the_host_set_a_limit() {
    assert_eq!(along_a_row_of_crates(|def| def), (Status::Arrived, (8, 0)));
    assert_eq!(along_a_row_of_crates(|def| def.max_plans(30)), (Status::GaveUp, (3, 29)));
}

#[test]
fn one_that_is_teased_between_two_doors_gives_up_and_later_tries_again() {
    for (max_plans, at_last) in [(0, Status::Arrived), (5, Status::GaveUp)] {
        let mut map = Map::new("...D./S###G/...D.");
        let guard = map.agent(|def| def.sight(9.0).max_plans(max_plans));
        let (beliefs, doors) = (map.beliefs(guard), map.doors.clone());
        let mut open = 0;
        let run = map.run_with(guard, |world| {
            open = 1 - open;
            world.open(doors[open]).unwrap();
            world.close(doors[1 - open]).unwrap();
            doors.iter().for_each(|&door| world.observe(beliefs, door).unwrap());
        });
        assert_eq!(run.status, Status::GaveUp);
        assert_eq!(play(&mut map.world, 590, guard), []);
        play(&mut map.world, 30, guard);
        assert_eq!(state(&map.world, guard).0, at_last);
    }
}

#[test]
fn a_door_that_it_can_open_is_no_surprise_unless_its_way_changes() {
    let surprises = |rows, open_cost| {
        let mut map = Map::with_doors(rows, |door| door.open_cost(open_cost));
        let agent = map.agent(|def| def);
        let run = map.run(agent);
        assert_eq!(run.status, Status::Arrived);
        ticks_of(&run.events, EventKind::Surprised).len()
    };
    assert_eq!(surprises("S...D.G", 1.0), 0);
    assert_eq!(surprises("S...D.G/...###./.......", 1.0), 0);
    assert_eq!(surprises("S...D.G/...###./.......", 50.0), 1);
}

#[test]
fn nobody_spots_a_teammate() {
    let mut world = field(9, 1, Moves::Eight);
    let team = world.add_beliefs().unwrap();
    let def = AgentDef::new((0, 0)).beliefs(team);
    let [_, watched, stranger] = [def.clone(), def.watched(true), AgentDef::new((3, 0))]
        .map(|def| world.add_agent(&def).unwrap());
    (0..3).for_each(|_| world.step());
    let spotted: Vec<_> = world.drain_events().map(|it| (it.agent, it.kind, it.other)).collect();
    assert_eq!(spotted, [(stranger, EventKind::Spotted, Some(watched))]);
}

#[test]
fn explain_names_the_shut_gates_that_rightly_leave_no_way() {
    let mut map = Map::new("..D../S###G/..D..");
    let guard = map.agent(|def| def);
    map.run(guard);
    let why = map.world.explain_agent(guard).unwrap().unwrap();
    let mut causes: Vec<_> = why.causes.iter().map(|it| (it.topic, it.mistake)).collect();
    causes.sort_by_key(|it| it.0 != Topic::Gate(map.doors[0]));
    let doors = map.doors.iter().map(|&door| (Topic::Gate(door), Mistake::KnowsShut));
    assert_eq!(causes, doors.collect::<Vec<_>>());

    let mut map = Map::new("S.D.G");
    let guard = map.agent(|def| def);
    map.run(guard);
    let why = map.world.explain_agent(guard).unwrap().unwrap();
    assert_eq!(
        why.sentence("The guard", |_| "the gate".into()),
        "The guard knows that the gate is shut (seen at 1), so it has no way."
    );
}
