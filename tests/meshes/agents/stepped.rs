//! Agents that the library steps.

use super::*;
use crate::support::{assert_near, assert_refused};
use EventKind::{Arrived, Opened, PickedUp, Planned, Surprised, Waiting};
use beliefpath::{AreaDef, Key, MeshLinkDef, Perception, Terrain, World};

fn blind(at: impl Into<Point3>) -> MeshAgentDef {
    MeshAgentDef::new(at).perception(Perception::Host)
}

#[test]
fn a_guard_turns_back_where_it_first_sees_a_shut_door() {
    let mut world = ring();
    world.add_door(&door()).unwrap();
    let guard = send(&mut world, &MeshAgentDef::new([1.0, 1.0]).sight(3.0), [19.0, 1.0]);
    world.step();
    assert_near(world.last_plan(guard).unwrap().cost().unwrap().to_f64(), 18.0, 1e-4);
    run(&mut world, guard);
    assert_near(world.last_plan(guard).unwrap().cost().unwrap().to_f64(), 28.778, 1e-3);
    assert_near(walked(&world, guard), 34.778, 1e-3);
    assert_eq!(places_of(&mut world, Surprised), [Point3::from([7.0, 1.0])]);
}

#[test]
fn every_tick_is_a_pace_long_round_corners_too() {
    for pace in [0.013, 0.3, 1.0, 7.0, 100.0] {
        let mut world = ring();
        let agent = send(&mut world, &MeshAgentDef::new([7.0, 1.0]).pace(pace), [7.5, 9.0]);
        let cost = world.path([7.0, 1.0], [7.5, 9.0]).unwrap().cost().unwrap().to_f64();
        let ticks = run(&mut world, agent).len() as f64;
        assert_near(ticks, (cost / f64::from(pace)).ceil(), (ticks / 300.0).floor());
        assert_near(walked(&world, agent), cost, cost / 2000.0);
        assert_eq!(kinds(&mut world), [Planned, Arrived]);
        assert_eq!(at(&world, agent), [7.5, 9.0].into());
    }
}

#[test]
fn dear_ground_is_slower() {
    let mut world = field(20.0, 2.0);
    world.add_area(&AreaDef::new(Volume::rect([2.5, 0.0], [4.0, 2.0])).price(4.0)).unwrap();
    let agent = send(&mut world, &MeshAgentDef::new([1.0, 1.0]), [6.0, 1.0]);
    let expected = [2.0, 2.625, 2.875, 3.125, 3.375, 3.625, 3.875, 4.5, 5.5, 6.0];
    let trail = run(&mut world, agent);
    assert_eq!(trail.len(), expected.len());
    trail.iter().zip(expected).for_each(|(found, x)| assert_near(found.x, x, 0.01));
}

#[test]
fn an_agent_is_drawn_round_a_corner_and_not_through_it() {
    let mut world = ring();
    let agent = send(&mut world, &MeshAgentDef::new([6.0, 2.0]).pace(10.0), [6.0, 8.0]);
    world.step();
    for (phase, point) in
        [(0.0, [6.0, 2.0]), (0.2, [4.0, 2.0]), (0.5, [4.0, 5.0]), (1.0, [6.0, 8.0])]
    {
        assert!(gap(world.interpolated_position(agent, phase).unwrap(), point) < 0.01, "{phase}");
    }
    world.step();
    assert_eq!(world.interpolated_position(agent, 0.5).unwrap(), [6.0, 8.0].into());
}

#[test]
fn a_door_is_opened_on_coming_to_it_and_paid_for_once() {
    for pace in [0.1, 1.0, 50.0] {
        let (mut world, gate) = passage_with(&door().open_cost(2.0).closes_behind(true));
        let agent = send(&mut world, &MeshAgentDef::new([1.0, 0.5]).pace(pace), [19.0, 1.5]);
        while status(&world, agent).is_under_way() {
            world.step();
            let (x, state) = (at(&world, agent).x, world.gate_state(gate).unwrap());
            assert!(state == GateState::Closed || (9.99..11.01).contains(&x), "open at {x}");
            assert!(state == GateState::Open || !(10.01..10.99).contains(&x), "shut at {x}");
        }
        assert_near(walked(&world, agent), 325_f64.sqrt() + 2.0, 0.01);
        let [opened] = places_of(&mut world, Opened)[..] else { panic!("not opened once") };
        assert_near(opened.x, 10.0, 0.01);
    }
}

#[test]
fn an_agent_walks_up_to_what_it_has_not_seen_and_bumps_there() {
    for pace in [0.4, 1.0, 50.0] {
        let mut world = field(20.0, 10.0);
        world.add_obstacle(&shut(Volume::rect([10.0, 4.0], [11.0, 6.0]))).unwrap();
        let agent = send(&mut world, &blind([1.0, 5.0]).pace(pace), [19.0, 5.0]);
        run(&mut world, agent);
        let [bump] = places_of(&mut world, Surprised)[..] else { panic!("not one bump") };
        assert!((9.99..10.0).contains(&bump.x), "{bump}");
        assert_near(walked(&world, agent), 11.0 + 65_f64.sqrt(), 0.01);
    }
}

#[test]
fn an_agent_waits_at_each_of_two_doors_that_one_stride_would_pass() {
    let (mut world, first) = passage_with(&door().open_cost(0.0));
    let next = shut(Volume::rect([11.0, 0.0], [12.0, 2.0])).open_cost(0.0);
    let second = world.add_door(&next).unwrap();
    let def = MeshAgentDef::new([1.0, 1.0]).pace(30.0).waits_at_gates(true);
    let agent = send(&mut world, &def, [19.0, 1.0]);
    for (gate, x) in [(first, 10.0), (second, 11.0)] {
        (0..3).for_each(|_| world.step());
        assert_eq!(world.agent(agent).unwrap().waiting_at, Some(gate));
        assert_near(at(&world, agent).x, x, 0.01);
        world.resume(agent).unwrap();
    }
    run(&mut world, agent);
    assert_eq!(kinds(&mut world), [Planned, Waiting, Opened, Waiting, Opened, Arrived]);
}

#[test]
fn a_link_takes_as_long_as_walking_it_would() {
    let mut world = world_of(&[rect([0.0, 0.0], [4.0, 2.0]), rect([6.0, 0.0], [10.0, 2.0])], &[]);
    world.add_link(&MeshLinkDef::new([3.0, 1.0], [7.0, 1.0]).cost(40.0)).unwrap();
    let agent = send(&mut world, &MeshAgentDef::new([1.0, 1.0]), [9.0, 1.0]);
    (0..3).for_each(|_| world.step());
    let mut twin = MeshWorld::load(&world.save()).unwrap();
    let trail: Vec<f32> = run(&mut world, agent).iter().map(|it| it.x).collect();
    assert_eq!(trail, [5.0, 6.0, 7.0, 8.0, 9.0]);
    assert_near(walked(&world, agent), 44.0, 1e-3);
    run(&mut twin, agent);
    assert_eq!(twin.state_hash(), world.state_hash());
}

#[test]
fn a_key_is_taken_in_passing_but_not_from_afar_through_a_wall_or_from_another_floor() {
    let mut world = world_of(&[rect([0.0, 0.0], [20.0, 4.0])], &[rect([8.0, 1.05], [12.0, 1.1])]);
    for (key, place) in [(1, [5.3, 1.2]), (2, [6.0, 1.4]), (3, [10.0, 1.2])] {
        world.place_key(Key(key), place).unwrap();
    }
    let agent = send(&mut world, &MeshAgentDef::new([1.0, 1.0]).pace(7.0), [19.0, 1.0]);
    run(&mut world, agent);
    assert_eq!(world.agent_def(agent).unwrap().keys, [Key(1)]);

    let mut world = two_floors();
    world.place_key(Key(1), [5.0, 3.0, 1.0]).unwrap();
    let agent = send(&mut world, &MeshAgentDef::new([1.0, 0.0, 1.0]), [19.0, 0.0, 1.0]);
    run(&mut world, agent);
    assert!(!kinds(&mut world).contains(&PickedUp));
}

#[test]
fn an_agent_fetches_the_key_of_a_locked_door() {
    let (mut world, _) =
        passage_with(&door().open_cost(0.0).key(Key(1)).assumed(GateState::Closed));
    world.place_key(Key(1), [1.0, 1.0]).unwrap();
    let agent = send(&mut world, &MeshAgentDef::new([5.0, 1.0]).pace(3.0), [19.0, 1.0]);
    run(&mut world, agent);
    assert_eq!(kinds(&mut world), [Planned, PickedUp, Opened, Arrived]);
    assert_near(walked(&world, agent), 22.0, 0.01);
}

#[test]
fn somebody_on_the_floor_above_does_not_hold_a_door_open() {
    let mut world = two_floors();
    let volume = Volume::cuboid([10.0, 0.0, 0.0], [11.0, 2.0, 4.0]);
    let def = shut(volume).open_cost(0.0).closes_behind(true);
    let gate = world.add_door(&def).unwrap();
    world.add_agent(&MeshAgentDef::new([10.5, 3.0, 1.0])).unwrap();
    let agent = send(&mut world, &MeshAgentDef::new([1.0, 0.0, 1.0]), [19.0, 0.0, 1.0]);
    run(&mut world, agent);
    assert!(kinds(&mut world).contains(&Opened));
    assert_eq!(world.gate_state(gate).unwrap(), GateState::Closed);
}

#[test]
fn an_agent_keeps_to_a_ramp_and_arrives_on_the_floor_above() {
    let mut world = two_floors();
    let agent = send(&mut world, &MeshAgentDef::new([10.0, 0.0, 2.0]), [10.0, 3.0, 2.0]);
    let trail = run(&mut world, agent);
    let on_ramp = trail.iter().filter(|it| it.z >= 6.0 && (2.0..18.0).contains(&it.x));
    assert!(
        on_ramp.inspect(|it| assert_near(it.y, f64::from(it.x - 2.0) * 3.0 / 16.0, 0.01)).count()
            > 10
    );
    assert_eq!(trail.last(), Some(&[10.0, 3.0, 2.0].into()));
}

#[test]
fn an_agent_gets_out_of_a_crate_that_was_dropped_on_it() {
    for def in [MeshAgentDef::new([10.2, 5.0]), blind([10.2, 5.0])] {
        let mut world = field(20.0, 10.0);
        let agent = send(&mut world, &def.pace(0.3), [19.0, 5.0]);
        world.add_obstacle(&shut(Volume::rect([9.0, 3.0], [13.0, 7.0]))).unwrap();
        run(&mut world, agent);
        assert_eq!(status(&world, agent), Status::Arrived);
    }
}

#[test]
fn a_range_may_be_a_fraction() {
    let mut world = field(20.0, 2.0);
    let agent = world.add_agent(&MeshAgentDef::new([1.0, 1.0])).unwrap();
    world.order(agent, &MeshOrder::go_to([9.0, 1.0]).within(0.75)).unwrap();
    run(&mut world, agent);
    assert_eq!(kinds(&mut world), [Planned, Arrived]);
    assert_near(at(&world, agent).x, 8.25, 0.01);
}

#[test]
fn a_crouching_agent_is_hidden_by_low_cover_and_seen_once_it_stands() {
    let mut mesh = Mesh::from_outlines(&[rect([0.0, 0.0], [10.0, 4.0])], &[], 0.0).unwrap();
    let wall = [[7.0, 0.0, 0.0], [7.0, 0.0, 4.0], [7.0, 1.2, 4.0], [7.0, 1.2, 0.0]];
    mesh.set_occluders(&wall.map(Point3::from), &[0, 1, 2, 0, 2, 3]).unwrap();
    let mut world = MeshWorld::new(mesh);
    world.add_agent(&MeshAgentDef::new([1.0, 2.0])).unwrap();
    let thief =
        world.add_agent(&MeshAgentDef::new([8.0, 2.0]).watched(true).seen_height(0.75)).unwrap();
    (0..3).for_each(|_| world.step());
    assert_eq!(kinds(&mut world), []);
    let mut def = world.agent_def(thief).unwrap();
    assert_eq!((def.eye_height, def.seen_height), (None, Some(0.75)));
    def.seen_height = None;
    world.set_agent(thief, &def).unwrap();
    world.step();
    assert_eq!(kinds(&mut world), [EventKind::Spotted]);
}

#[test]
fn the_longest_sight_and_a_cone_work_across_the_largest_mesh() {
    let mut world = world_of(&[rect([-30_000.0; 2], [30_000.0; 2])], &[]);
    let def = MeshAgentDef::new([0.0, 0.0]).sight(32_768.0).view_angle(90.0).pace(32_768.0);
    let agent = world.add_agent(&def).unwrap();
    let [ahead, _] = [25_000.0, -25_000.0]
        .map(|x| world.add_agent(&MeshAgentDef::new([x, 20_000.0]).watched(true)).unwrap());
    world.step();
    assert!(world.drain_events().map(|it| it.other).eq([Some(ahead)]));
    world.order(agent, &MeshOrder::go_to([-29_000.0, -29_000.0])).unwrap();
    assert_eq!(run(&mut world, agent).len(), 2);
}

#[test]
fn an_agent_stays_on_a_part_of_the_mesh_that_is_replaced_under_it() {
    let mut world = field(20.0, 10.0);
    let agent = send(&mut world, &MeshAgentDef::new([6.0, 5.0]), [19.0, 5.0]);
    let idler = world.add_agent(&MeshAgentDef::new([10.9, 3.0])).unwrap();
    (0..4).for_each(|_| world.step());
    world.replace_mesh(&Volume::rect([9.8, 2.0], [11.0, 8.0]), &Mesh::default()).unwrap();
    assert!(gap(at(&world, idler), [11.0, 3.0]) < 0.01, "{}", at(&world, idler));
    let mut twin = MeshWorld::load(&world.save()).unwrap();
    let trail = run(&mut world, agent);
    assert_eq!(status(&world, agent), Status::Arrived);
    assert!(trail.iter().all(|it| it.x < 9.81 || it.x > 10.99 || (it.z - 5.0).abs() > 2.99));
    run(&mut twin, agent);
    assert_eq!(twin.state_hash(), world.state_hash());
}

#[test]
fn what_a_mesh_does_not_have_is_refused_by_name() {
    let (mut world, def) = (ring(), MeshAgentDef::new([1.0, 1.0]));
    let hash = world.state_hash();
    assert_refused(world.add_agent(&def.clone().solid(true)), "solid");
    assert_refused(world.add_agent(&def.clone().perception(Perception::Regions(1))), "regions");
    assert_refused(world.add_agent(&def.clone().eye_height(f32::NAN)), "eye");
    assert_refused(world.add_agent(&def.pace(-1.0)), "pace");
    assert_eq!(world.state_hash(), hash);
}

#[test]
fn a_save_of_the_other_ground_is_refused_by_name() {
    let (mut mesh, mut tiles) = (ring(), World::new(Terrain::new(4, 4).unwrap()));
    assert_refused(World::load(&mesh.save()), "saved on a mesh");
    assert_refused(MeshWorld::load(&tiles.save()), "saved on tiles");
    assert!(MeshWorld::is_save(&mesh.save()) && !World::is_save(&mesh.save()));
    let (ours, theirs) = (mesh.add_beliefs().unwrap(), tiles.add_beliefs().unwrap());
    let (ours, theirs) = (mesh.save_beliefs(ours).unwrap(), tiles.save_beliefs(theirs).unwrap());
    assert_refused(tiles.load_beliefs(&ours), "saved on a mesh");
    assert_refused(mesh.load_beliefs(&theirs), "saved on tiles");
    assert_refused(field(30.0, 4.0).load_beliefs(&ours), "another map");
    mesh.load_beliefs(&ours).unwrap();
}
