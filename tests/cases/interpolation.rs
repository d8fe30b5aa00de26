//! Where to draw an agent between two ticks.

use crate::maps::{field, state};
use beliefpath::{
    AgentDef, AgentId, ClassDef, Drive, ErrorKind, Moves, Order, Status, Terrain, World, WorldDef,
};

const PACES: [f32; 4] = [1.0, 1.0 / 3.0, 0.7, 0.0];

fn drawn(world: &World, agents: &[AgentId], phase: f32) -> Vec<[f32; 2]> {
    let mut positions = vec![[-1.0; 2]];
    world.interpolated_positions(agents, phase, &mut positions).unwrap();
    let singly = agents.iter().map(|&agent| world.interpolated_position(agent, phase).unwrap());
    assert_eq!(positions, singly.collect::<Vec<_>>());
    positions
}

fn positions(world: &World, agents: &[AgentId]) -> Vec<[f32; 2]> {
    agents.iter().map(|&agent| world.agent(agent).unwrap().position).collect()
}

/// Steps the world, and checks that each tick's phases lead evenly from the old position to the new.
#[track_caller]
fn watch(world: &mut World, agents: &[AgentId], ticks: u32) {
    for _ in 0..ticks {
        let before = positions(world, agents);
        world.step();
        let (after, tick) = (positions(world, agents), world.tick());
        assert_eq!(drawn(world, agents, 0.0), before, "tick {tick}");
        assert_eq!(drawn(world, agents, 1.0), after, "tick {tick}");
        let ends = before.as_flattened().iter().zip(after.as_flattened());
        for (found, (from, to)) in drawn(world, agents, 0.25).as_flattened().iter().zip(ends) {
            assert!((found - (from + (to - from) / 4.0)).abs() < 0.01, "tick {tick}");
        }
    }
}

#[track_caller]
fn assert_still(world: &World, agent: AgentId) {
    for phase in [0.0, 0.5, 1.0] {
        assert_eq!(drawn(world, &[agent], phase), positions(world, &[agent]), "phase {phase}");
    }
}

/// Runs `test` on an agent of each pace, solidity and size, just sent from (0, 0) to (9, 3).
fn for_each_walker(test: impl Fn(&mut World, AgentId)) {
    for pace in PACES {
        for (solid, size) in [(false, 1), (true, 1), (false, 2), (true, 3)] {
            println!("pace {pace}, solid {solid}, size {size}");
            let def = WorldDef::default().origin([-40.0, 8.0]).cell_size([16.0, 8.0]);
            let mut world = World::with(Terrain::new(12, 8).unwrap(), &def).unwrap();
            let class = world.add_class(&ClassDef::default().size(size)).unwrap();
            let def = AgentDef::new((0, 0)).pace(pace).solid(solid).class(class);
            let agent = world.add_agent(&def).unwrap();
            world.order(agent, &Order::go_to((9, 3))).unwrap();
            test(&mut world, agent);
        }
    }
}

#[test]
fn a_tick_is_drawn_from_the_old_position_to_the_new_until_the_agent_rests() {
    for_each_walker(|world, agent| {
        assert_still(world, agent);
        watch(world, &[agent], 32);
        let moves = world.agent_def(agent).unwrap().pace > 0.0;
        assert_eq!(state(world, agent) == (Status::Arrived, (9, 3)), moves);
        assert_still(world, agent);
    });
}

#[test]
fn a_new_order_or_a_stop_makes_no_jump() {
    for_each_walker(|world, agent| {
        watch(world, &[agent], 5);
        world.order(agent, &Order::go_to((0, 5))).unwrap();
        watch(world, &[agent], 3);
        world.stop(agent).unwrap();
        watch(world, &[agent], 4);
        assert_still(world, agent);
    });
}

#[test]
fn a_warped_agent_is_not_drawn_on_the_way() {
    for_each_walker(|world, agent| {
        watch(world, &[agent], 2);
        world.warp(agent, (1, 5)).unwrap();
        assert_still(world, agent);
        watch(world, &[agent], 5);
    });
}

#[test]
fn a_change_of_pace_leaves_the_last_tick_as_it_was() {
    for_each_walker(|world, agent| {
        for pace in PACES.into_iter().chain(PACES.into_iter().rev()) {
            watch(world, &[agent], 1);
            let halfway = drawn(world, &[agent], 0.5);
            world.set_agent(agent, &world.agent_def(agent).unwrap().pace(pace)).unwrap();
            assert_eq!(drawn(world, &[agent], 0.5), halfway);
        }
        watch(world, &[agent], 3);
    });
}

#[test]
fn a_loaded_agent_stands_until_the_next_tick_and_is_then_drawn_alike() {
    for_each_walker(|world, agent| {
        watch(world, &[agent], 2);
        let mut loaded = World::load(&world.save()).unwrap();
        assert_eq!(positions(&loaded, &[agent]), positions(world, &[agent]));
        assert_still(&loaded, agent);
        for _ in 0..5 {
            world.step();
            watch(&mut loaded, &[agent], 1);
            assert_eq!(drawn(&loaded, &[agent], 0.5), drawn(world, &[agent], 0.5));
        }
    });
}

#[test]
fn units_that_push_past_each_other_make_no_jump() {
    let rows = "....#....\n....#....\n.........\n....#....\n....#....";
    let mut world = World::new(Terrain::from_rows(rows).unwrap());
    let mut units = Vec::new();
    for (nth, x) in [0, 1, 7, 8].into_iter().enumerate() {
        for y in 0..5 {
            let def = AgentDef::new((x, y)).solid(true).pace(PACES[(nth + y as usize) % 3]);
            let unit = world.add_agent(&def).unwrap();
            world.order(unit, &Order::go_to((8 - x, y))).unwrap();
            units.push(unit);
        }
    }
    watch(&mut world, &units, 300);
}

#[test]
fn an_agent_that_the_host_moves_is_drawn_where_it_is() {
    let mut world = field(8, 1, Moves::Four);
    let agent = world.add_agent(&AgentDef::new((0, 0)).drive(Drive::Host)).unwrap();
    world.order(agent, &Order::go_to((7, 0))).unwrap();
    world.step();
    world.set_position(agent, [1.25, 0.5]).unwrap();
    assert_eq!(world.interpolated_position(agent, 0.0), Ok([1.25, 0.5]));
    world.step();
    world.advance(agent, 0.5).unwrap();
    assert_still(&world, agent);
    world.step_agent(agent).unwrap();
    assert_still(&world, agent);

    world.set_agent(agent, &world.agent_def(agent).unwrap().drive(Drive::Stepped)).unwrap();
    assert_still(&world, agent);
    watch(&mut world, &[agent], 3);
}

#[test]
fn a_bad_phase_or_agent_is_refused_by_name() {
    let mut world = field(2, 1, Moves::Four);
    let [agent, gone] = [0, 1].map(|x| world.add_agent(&AgentDef::new((x, 0))).unwrap());
    world.remove_agent(gone).unwrap();
    let mut kept = vec![[7.0; 2]];
    for phase in [-0.01, 1.01, f32::NAN, f32::INFINITY] {
        let error = world.interpolated_position(agent, phase).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Invalid);
        assert!(error.to_string().starts_with("the phase must be a number from 0 to 1"), "{error}");
        assert_eq!(world.interpolated_positions(&[], phase, &mut kept), Err(error));
    }
    let error = world.interpolated_positions(&[agent, gone], 0.5, &mut kept).unwrap_err();
    assert!(error.to_string().starts_with("agent 1"), "{error}");
    assert_eq!(kept, [[7.0; 2]]);
}
