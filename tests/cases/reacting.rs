//! A plan that is put off or skipped never makes a character look stupid.

use crate::maps::{field, play, state, ticks_of};
use beliefpath::{
    AgentDef, AgentId, DoorDef, Drive, Edit, EventKind, GateState, Layer, LinkDef, Moves,
    ObjectDef, ObjectId, Order, Perception, ProfileDef, ProfileId, Status, World,
};

/// An agent that has made its first plan.
fn send(world: &mut World, def: AgentDef, to: (i32, i32)) -> AgentId {
    let agent = world.add_agent(&def).unwrap();
    world.order(agent, &Order::go_to(to)).unwrap();
    world.step();
    agent
}

fn feared(world: &mut World, def: &ObjectDef) -> (ObjectId, ProfileId) {
    let object = world.add_object(def).unwrap();
    let fear = ProfileDef::default().layer(Layer::new(50.0).member(object, 1.0));
    (object, world.add_profile(&fear).unwrap())
}

fn build(world: &mut World, walls: impl Iterator<Item = (i32, i32)>) {
    world.edit_all(&walls.map(|it| Edit::Wall(it.into())).collect::<Vec<_>>()).unwrap();
}

/// Plays on, and checks that the agent arrives for less than `most`.
#[track_caller]
fn assert_arrives(world: &mut World, agent: AgentId, most: f64) {
    play(world, 600, agent);
    let info = world.agent(agent).unwrap();
    assert_eq!(info.status, Status::Arrived);
    assert!(info.walked.to_f64() < most, "it has paid {}", info.walked.to_f64());
}

#[test]
fn a_feared_thing_at_the_top_of_the_stairs_is_near() {
    let mut world = field(300, 21, Moves::Eight);
    world.add_link(&LinkDef::new((19, 10), (280, 10))).unwrap();
    let (spider, fear) = feared(&mut world, &ObjectDef::disc((290, 0), 3.0));
    let agent = send(&mut world, AgentDef::new((15, 10)).profile(fear), (298, 10));
    world.move_object(spider, (288, 10)).unwrap();
    assert_arrives(&mut world, agent, 35.0);
}

#[test]
fn stairs_that_appear_or_open_beside_an_agent_are_taken_at_once_from_either_end() {
    for (a, b) in [((8, 7), (794, 5)), ((794, 5), (8, 7))] {
        for is_new in [true, false] {
            let (mut world, def) = (field(800, 12, Moves::Eight), LinkDef::new(a, b));
            let old = (!is_new).then(|| world.add_link(&def).unwrap());
            old.inspect(|&link| world.close(link).unwrap());
            let agent = send(&mut world, AgentDef::new((5, 5)), (795, 5));
            match old {
                Some(link) => world.set_gate_state(link, GateState::Open).unwrap(),
                None => _ = world.add_link(&def).unwrap(),
            }
            assert_arrives(&mut world, agent, 7.0);
        }
    }
}

#[test]
fn an_agent_that_the_host_moves_far_in_a_tick_does_not_outrun_its_plan() {
    let mut world = field(100, 21, Moves::Eight);
    let (spider, fear) = feared(&mut world, &ObjectDef::disc((60, 0), 3.0));
    let agent = send(&mut world, AgentDef::new((0, 10)).drive(Drive::Host).profile(fear), (99, 10));
    world.move_object(spider, (60, 10)).unwrap();
    for _ in 0..20 {
        world.step();
        (0..8).for_each(|_| _ = world.step_agent(agent).unwrap());
    }
    assert_arrives(&mut world, agent, 110.0);
}

#[test]
fn mud_that_spreads_a_tile_at_a_time_is_walked_round() {
    let mut world = field(120, 21, Moves::Eight);
    let agent = send(&mut world, AgentDef::new((0, 10)).pace(0.25), (119, 10));
    for x in 60..100 {
        world.edit(Edit::Price((x, 10).into(), 3.0)).unwrap();
        world.step();
    }
    assert_arrives(&mut world, agent, 125.0);
}

#[test]
fn a_dig_that_lets_a_feared_thing_see_the_path_is_heeded() {
    for hidden in [false, true] {
        let mut world = field(100, 30, Moves::Eight);
        build(&mut world, (0..100).map(|x| (x, 2)));
        let tower = ObjectDef::disc((30, 1), 20.0).stopped_by_walls(true).hidden(hidden);
        let (_, fear) = feared(&mut world, &tower);
        let def = AgentDef::new((0, 19)).perception(Perception::Omniscient).profile(fear);
        let agent = send(&mut world, def, (60, 19));
        world.edit(Edit::Dig((30, 2).into())).unwrap();
        assert_arrives(&mut world, agent, 70.0);
    }
}

#[test]
fn a_feared_thing_is_heeded_among_more_changes_than_are_remembered() {
    let mut world = field(400, 30, Moves::Eight);
    let (spider, fear) = feared(&mut world, &ObjectDef::disc((12, 20), 2.0).hidden(true));
    let fly = |x| world.add_object(&ObjectDef::disc((x, 29), 0.0).hidden(true)).unwrap();
    let flies: Vec<_> = (0..300).map(fly).collect();
    let def = AgentDef::new((0, 10)).perception(Perception::Omniscient).profile(fear);
    let agent = send(&mut world, def, (399, 10));
    world.move_object(spider, (12, 10)).unwrap();
    flies.into_iter().for_each(|fly| world.move_object(fly, (0, 28)).unwrap());
    assert_arrives(&mut world, agent, 410.0);
}

#[test]
fn a_door_that_was_not_worth_a_plan_is_no_surprise_later() {
    let mut world = field(200, 21, Moves::Eight);
    build(&mut world, (0..21).filter(|&y| y != 10).map(|y| (20, y)));
    let door = world.add_door(&DoorDef::new([(20, 10)]).open_cost(1.0)).unwrap();
    let agent = send(&mut world, AgentDef::new((0, 10)).sight(5.0), (199, 10));
    world.close(door).unwrap();
    assert_eq!(ticks_of(&play(&mut world, 40, agent), EventKind::Opened).len(), 1);
    build(&mut world, (5..15).map(|y| (100, y)));
    assert!(ticks_of(&play(&mut world, 200, agent), EventKind::Surprised).is_empty());
    assert_eq!(state(&world, agent), (Status::Arrived, (199, 10)));
}
