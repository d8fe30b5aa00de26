//! Agents that the host moves.

use super::*;
use crate::support::assert_near;
use EventKind::{Arrived, Opened, Planned, Surprised, Waiting};
use beliefpath::{Drive, MeshLinkDef, Perception};

pub(super) fn hosted(at: impl Into<Point3>) -> MeshAgentDef {
    MeshAgentDef::new(at).drive(Drive::Host)
}

/// Where a host that steers straight at the waypoint puts a body, after a frame.
pub(super) fn steer(world: &MeshWorld, agent: AgentId, body: Point3, speed: f32) -> Point3 {
    let Some(to) = world.next_waypoint(agent).unwrap() else { return body };
    let part = (speed / gap(body, to)).min(1.0);
    [(body.x, to.x), (body.y, to.y), (body.z, to.z)].map(|(a, b)| a + (b - a) * part).into()
}

/// Steers an agent until it stops. `collide` says where its body ends up.
#[track_caller]
fn drive(world: &mut MeshWorld, agent: AgentId, collide: impl Fn(&MeshWorld, Point3) -> Point3) {
    let mut body = at(world, agent);
    for _ in 0..2000 {
        world.step();
        body = collide(world, steer(world, agent, body, 0.07));
        world.set_position(agent, body).unwrap();
        if !status(world, agent).is_under_way() {
            return world.validate().unwrap();
        }
    }
    panic!("it is still under way at {body}");
}

#[test]
fn steering_at_waypoints_takes_one_plan_on_any_floor() {
    let trips = [
        (ring(), [7.0, 0.0, 1.0], [7.5, 0.0, 9.0]),
        (two_floors(), [10.0, 0.0, 2.0], [10.0, 3.0, 2.0]),
    ];
    for (mut world, from, to) in trips {
        let agent = send(&mut world, &hosted(from), to);
        drive(&mut world, agent, |_, body| body);
        assert_eq!(kinds(&mut world), [Planned, Arrived]);
        assert_near(
            walked(&world, agent),
            world.path(from, to).unwrap().cost().unwrap().to_f64(),
            0.01,
        );
        assert!(gap(at(&world, agent), to) <= 0.25);
    }
}

#[test]
fn a_door_opens_for_a_body_that_cannot_touch_it_and_closes_behind_it() {
    let (mut world, gate) = passage_with(&door().open_cost(2.0).closes_behind(true));
    let agent = send(&mut world, &hosted([1.0, 1.0]), [19.0, 1.0]);
    drive(&mut world, agent, |world, body| {
        let is_shut = world.gate_state(gate).unwrap() == GateState::Closed;
        assert!(is_shut || (8.9..11.4).contains(&body.x), "open at {body}");
        Point3 { x: if is_shut && body.x < 11.0 { body.x.min(9.5) } else { body.x }, ..body }
    });
    assert_eq!(kinds(&mut world), [Planned, Opened, Arrived]);
    assert_near(walked(&world, agent), 20.0, 0.01);
    assert_eq!(world.gate_state(gate).unwrap(), GateState::Closed);
}

#[test]
fn an_agent_that_drifts_while_it_waits_says_so_once() {
    let (mut world, gate) = passage_with(&door().open_cost(0.0));
    let agent = send(&mut world, &hosted([9.2, 1.0]).waits_at_gates(true), [19.0, 1.0]);
    for x in [9.25, 9.3, 9.35] {
        world.step();
        world.set_position(agent, [x, 1.0].into()).unwrap();
        assert_eq!(world.agent(agent).unwrap().waiting_at, Some(gate));
    }
    world.resume(agent).unwrap();
    world.set_position(agent, [9.4, 1.0].into()).unwrap();
    drive(&mut world, agent, |_, body| body);
    assert_eq!(kinds(&mut world), [Planned, Waiting, Opened, Arrived]);
}

#[test]
fn an_agent_plans_again_once_it_has_strayed_or_is_behind_a_wall() {
    let shoves = [([8.0, 4.0], 0), ([8.0, 2.5], 1), ([8.0, 5.3], 1), ([8.0, 4.95], 0)];
    for (shove, plans) in shoves {
        let mut world =
            world_of(&[rect([0.0, 0.0], [20.0, 10.0])], &[rect([2.0, 5.1], [18.0, 5.2])]);
        let agent = send(&mut world, &hosted([7.0, 5.0]), [15.0, 5.0]);
        world.step();
        kinds(&mut world);
        world.set_position(agent, shove.into()).unwrap();
        world.step();
        assert_eq!(kinds(&mut world).len(), plans, "{shove:?}");
    }
}

#[test]
fn a_fall_to_the_floor_below_is_not_taken_for_arriving() {
    let mut world = two_floors();
    let agent = send(&mut world, &hosted([5.0, 3.0, 2.0]).stray_distance(5.0), [6.0, 3.0, 2.0]);
    world.step();
    world.set_position(agent, [6.0, 0.0, 2.0].into()).unwrap();
    world.step();
    assert_eq!(kinds(&mut world), [Planned, Planned]);
    assert!(world.agent(agent).unwrap().remaining.to_f64() > 30.0);
}

#[test]
fn a_link_may_be_flown_over_by_any_way() {
    let mut world = world_of(&[rect([0.0, 0.0], [4.0, 2.0]), rect([16.0, 0.0], [20.0, 2.0])], &[]);
    world.add_link(&MeshLinkDef::new([3.0, 1.0], [17.0, 1.0])).unwrap();
    let agent = send(&mut world, &hosted([1.0, 1.0]), [19.0, 1.0]);
    let arc = |x: f32| ((x - 3.0) * (17.0 - x) / 10.0).max(0.0);
    drive(&mut world, agent, |_, body| Point3 { y: arc(body.x), ..body });
    assert_eq!(kinds(&mut world), [Planned, Arrived]);
}

#[test]
fn advancing_goes_at_the_speed_and_stops_before_an_unseen_door() {
    let mut world = ring();
    world.add_door(&door()).unwrap();
    let agent = send(&mut world, &hosted([1.0, 1.0]).perception(Perception::Host), [19.0, 1.0]);
    world.step();
    assert!(gap(world.advance(agent, 0.5).unwrap(), [3.0, 1.0]) < 0.001);
    assert!(gap(world.advance(agent, 100.0).unwrap(), [10.0, 1.0]) < 0.01);
    world.step();
    let (cost, mut frames) = (world.agent(agent).unwrap().remaining.to_f64(), 0);
    while status(&world, agent).is_under_way() && frames < 1000 {
        world.advance(agent, 1.0 / 60.0).unwrap();
        world.step();
        frames += 1;
    }
    assert_near(frames, cost * 15.0, 2.0);
    assert_eq!(kinds(&mut world), [Planned, Surprised, Planned, Arrived]);
}

#[test]
fn a_warped_agent_goes_on_from_there() {
    let mut world = ring();
    let agent = send(&mut world, &MeshAgentDef::new([1.0, 1.0]), [19.0, 1.0]);
    world.step();
    world.warp(agent, [19.0, 9.0]).unwrap();
    assert_eq!(world.interpolated_position(agent, 0.5).unwrap(), [19.0, 9.0].into());
    assert_eq!(run(&mut world, agent).len(), 8);
}
