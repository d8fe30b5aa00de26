//! What a chaser makes of sightings, and of a way that is shut.

use crate::maps::{Map, field, play, state, ticks_of};
use beliefpath::{
    AgentDef, AgentId, EventKind, GateState, Moves, Order, Source, Status, Tile, Topic, World,
};

fn add(world: &mut World, at: (i32, i32), sight: f32) -> AgentId {
    world.add_agent(&AgentDef::new(at).sight(sight)).unwrap()
}

#[test]
fn a_chaser_runs_up_to_the_door_that_has_shut_and_goes_on_when_it_opens() {
    let mut map = Map::with_doors("............D...", |door| door.state(GateState::Open));
    let (world, door) = (&mut map.world, map.doors[0]);
    let [chaser, quarry] = [(0, 0), (15, 0)].map(|at| add(world, at, 20.0));
    world.order(chaser, &Order::chase(quarry)).unwrap();
    play(world, 2, chaser);
    world.close(door).unwrap();
    let events = play(world, 30, chaser);
    let stops: Vec<_> = events.iter().filter(|it| it.kind == EventKind::Unreachable).collect();
    assert_eq!(stops.iter().map(|it| it.at).collect::<Vec<_>>(), [Tile::new(11, 0)]);
    assert_eq!(state(world, chaser), (Status::Unreachable, (11, 0)));
    world.open(door).unwrap();
    play(world, 6, chaser);
    assert_eq!(state(world, chaser), (Status::Arrived, (15, 0)));
}

#[test]
fn a_chaser_runs_to_the_door_and_not_to_the_wall_that_is_nearest_to_its_quarry() {
    let mut map = Map::new("......#./......#./......#./......D.");
    let [chaser, quarry] = [(0, 0), (7, 0)].map(|at| add(&mut map.world, at, 20.0));
    map.world.believe_at(map.beliefs(chaser), quarry, (7, 0)).unwrap();
    map.world.order(chaser, &Order::chase(quarry)).unwrap();
    play(&mut map.world, 20, chaser);
    assert_eq!(state(&map.world, chaser), (Status::Unreachable, (5, 3)));
}

#[test]
fn a_sighting_on_a_wall_sends_a_chaser_to_the_nearest_floor() {
    for (wall, floor) in [((6, 0), (5, 0)), ((7, 0), (5, 0))] {
        let mut map = Map::new("......####.");
        let [chaser, quarry] = [(0, 0), (10, 0)].map(|at| add(&mut map.world, at, 1.0));
        map.world.order(chaser, &Order::chase(quarry)).unwrap();
        play(&mut map.world, 2, chaser);
        map.world.believe_at(map.beliefs(chaser), quarry, wall).unwrap();
        let events = play(&mut map.world, 20, chaser);
        assert_eq!(state(&map.world, chaser), (Status::Lost, floor));
        assert_eq!(ticks_of(&events, EventKind::Lost).len(), 1);
    }
}

#[test]
fn a_chaser_that_found_the_place_empty_passes_on_that_the_quarry_has_gone() {
    for shares in [false, true] {
        let mut world = field(30, 1, Moves::Eight);
        let [first, second, quarry] = [(5, 0), (0, 0), (29, 0)].map(|at| add(&mut world, at, 1.0));
        let [from, to] = [first, second].map(|it| world.agent(it).unwrap().beliefs);
        world.believe_at(from, quarry, (12, 0)).unwrap();
        [first, second].iter().for_each(|&it| world.order(it, &Order::chase(quarry)).unwrap());
        play(&mut world, 10, first);
        assert_eq!(state(&world, first), (Status::Lost, (12, 0)));
        if shares { world.share(from, to) } else { world.tell(first, second) }.unwrap();
        play(&mut world, 20, second);
        assert_eq!(state(&world, second), (Status::Lost, (0, 0)));
        assert!(world.last_seen(to, quarry).unwrap().unwrap().gone);

        world.believe_at(to, quarry, (12, 0)).unwrap();
        play(&mut world, 20, second);
        assert_eq!(state(&world, second), (Status::Lost, (12, 0)), "a new sighting counts");
    }
}

#[test]
fn a_chaser_on_its_way_stops_when_told_that_the_quarry_has_gone() {
    let mut world = field(40, 1, Moves::Eight);
    let [first, second, quarry] = [(28, 0), (0, 0), (39, 0)].map(|at| add(&mut world, at, 1.0));
    for chaser in [first, second] {
        world.believe_at(world.agent(chaser).unwrap().beliefs, quarry, (30, 0)).unwrap();
        world.order(chaser, &Order::chase(quarry)).unwrap();
    }
    play(&mut world, 5, first);
    world.tell(first, second).unwrap();
    play(&mut world, 5, second);
    assert_eq!(state(&world, second), (Status::Lost, (5, 0)));
}

#[test]
fn explain_says_how_a_sighting_was_learned() {
    let mut world = field(30, 1, Moves::Eight);
    let [first, second, quarry] = [(5, 0), (0, 0), (29, 0)].map(|at| add(&mut world, at, 1.0));
    world.believe_at(world.agent(first).unwrap().beliefs, quarry, (12, 0)).unwrap();
    world.tell(first, second).unwrap();
    for (chaser, source, words) in
        [(first, Source::Planted, "(a rumour"), (second, Source::Told(first), "(told by Ann")]
    {
        world.order(chaser, &Order::chase(quarry)).unwrap();
        let why = world.explain_agent(chaser).unwrap().unwrap();
        assert_eq!(why.causes[0].learned, Some((0, source)));
        let name = |topic| String::from(if topic == Topic::Agent(first) { "Ann" } else { "Bo" });
        let sentence = why.sentence("The guard", name);
        assert!(sentence.contains(words), "{sentence}");
    }
}

#[test]
fn a_chaser_does_not_arrive_by_a_teammates_sight() {
    for through_walls in [false, true] {
        let mut map = Map::new("..S../.###./..G..");
        let world = &mut map.world;
        let team = world.add_beliefs().unwrap();
        let [chaser, _] =
            [(2, 0), (1, 2)].map(|at| world.add_agent(&AgentDef::new(at).beliefs(team)).unwrap());
        let quarry = add(world, (2, 2), 1.0);
        world.order(chaser, &Order::chase(quarry).within(2).through_walls(through_walls)).unwrap();
        let events = play(world, 10, chaser);
        let arrival = events.iter().find(|it| it.kind == EventKind::Arrived).unwrap();
        assert_eq!(arrival.at.y, 2, "it went round");
    }
}
