//! Chases and flights.

use super::hosted::{hosted, steer};
use super::*;
use crate::dice::for_seeds;
use crate::support::assert_near;

fn seer(at: impl Into<Point3>) -> MeshAgentDef {
    MeshAgentDef::new(at).sight(100.0)
}

fn knower(at: impl Into<Point3>) -> MeshAgentDef {
    MeshAgentDef::new(at).perception(beliefpath::Perception::Omniscient)
}

/// A fleer and its hunter.
fn hunt(world: &mut MeshWorld, defs: [MeshAgentDef; 2]) -> [AgentId; 2] {
    let [fleer, hunter] = defs.map(|def| world.add_agent(&def).unwrap());
    world.order(fleer, &MeshOrder::flee(hunter)).unwrap();
    world.order(hunter, &MeshOrder::chase(fleer)).unwrap();
    [fleer, hunter]
}

/// How near the two come in so many ticks.
fn least_gap(world: &mut MeshWorld, [a, b]: [AgentId; 2], ticks: usize) -> f32 {
    let gaps = (0..ticks).map(|_| {
        world.step();
        gap(at(world, a), at(world, b))
    });
    gaps.fold(f32::MAX, f32::min)
}

#[test]
fn a_faster_chaser_catches_a_walking_quarry_and_an_equal_one_does_not() {
    for (pace, within, catches) in
        [(1.0, 0.0, true), (0.6, 0.0, true), (1.0, 1.5, true), (0.5, 0.0, false)]
    {
        let mut world = field(100.0, 10.0);
        let quarry = send(&mut world, &MeshAgentDef::new([6.0, 2.0]).pace(0.5), [99.0, 7.0]);
        let chaser = world.add_agent(&seer([1.0, 5.0]).pace(pace)).unwrap();
        world.order(chaser, &MeshOrder::chase(quarry).within(within)).unwrap();
        run(&mut world, chaser);
        assert_eq!(status(&world, chaser), Status::Arrived);
        assert_eq!(status(&world, quarry) == Status::Moving, catches, "{pace} {within}");
        assert_near(gap(at(&world, chaser), at(&world, quarry)), within.into(), 0.01);
    }
}

#[test]
fn a_chaser_that_the_host_moves_catches_a_walking_quarry() {
    for within in [0.0, 1.5] {
        let mut world = field(100.0, 10.0);
        let quarry = send(&mut world, &MeshAgentDef::new([6.0, 2.0]).pace(0.05), [99.0, 7.0]);
        let chaser = world.add_agent(&hosted([1.0, 5.0])).unwrap();
        world.order(chaser, &MeshOrder::chase(quarry).within(within)).unwrap();
        let has_caught = |_| {
            world.step();
            let body = steer(&world, chaser, at(&world, chaser), 0.08);
            world.set_position(chaser, body).unwrap();
            status(&world, chaser) == Status::Arrived
        };
        assert!((0..300).any(has_caught), "{within}");
        assert!(gap(at(&world, chaser), at(&world, quarry)) < within.max(0.25) + 0.06);
    }
}

#[test]
fn a_chaser_follows_its_quarry_round_a_corner() {
    let mut crated = field(20.0, 10.0);
    crated.add_obstacle(&shut(Volume::rect([-1.0, 2.0], [16.0, 8.0]))).unwrap();
    for (world, x) in [ring(), crated].iter().flat_map(|it| [5.3, 5.6, 6.8].map(|x| (it, x))) {
        let mut world = MeshWorld::load(&world.save()).unwrap();
        let quarry = send(&mut world, &knower([x, 1.0]), [18.0, 9.0]);
        let chaser = world.add_agent(&seer([1.0, 1.0])).unwrap();
        world.order(chaser, &MeshOrder::chase(quarry).within(1.0)).unwrap();
        run(&mut world, chaser);
        assert_eq!(status(&world, chaser), Status::Arrived, "{x}: {}", at(&world, chaser));
    }
}

#[test]
fn a_chaser_that_the_host_advances_goes_right_up_to_the_corner() {
    let mut world = ring();
    let quarry = send(&mut world, &knower([5.1, 1.0]), [18.0, 9.0]);
    let chaser = world.add_agent(&hosted([1.0, 1.0]).sight(100.0).speed(1.0)).unwrap();
    world.order(chaser, &MeshOrder::chase(quarry).within(1.0)).unwrap();
    for _ in 0..30 {
        world.step();
        world.advance(chaser, 1.0).unwrap();
    }
    assert_eq!(status(&world, chaser), Status::Arrived, "{}", at(&world, chaser));
}

#[test]
fn an_explanation_words_a_point_as_the_mesh_has_them() {
    let places = [(ring(), [3.0, 0.0, 1.0], "(3, 1)"), (two_floors(), [3.0; 3], "(3, 3, 3)")];
    for (mut world, place, words) in places {
        let quarry = send(&mut world, &MeshAgentDef::new(place), [15.0, place[1], 1.0]);
        let chaser = world.add_agent(&seer([1.0, place[1], 1.0])).unwrap();
        world.order(chaser, &MeshOrder::chase(quarry)).unwrap();
        world.step();
        let why = world.explain_agent(chaser).unwrap().unwrap();
        let sentence = why.sentence("It", |_| "the thief".into());
        assert!(sentence.contains(&format!("the thief is at {words}")), "{sentence}");
    }
}

#[test]
fn a_chaser_goes_up_to_the_door_that_bars_its_way() {
    let (mut world, _) = passage_with(&door().transparent(true));
    let [quarry, chaser] = [19.0, 1.0].map(|x| world.add_agent(&seer([x, 1.0])).unwrap());
    world.order(chaser, &MeshOrder::chase(quarry)).unwrap();
    run(&mut world, chaser);
    assert_eq!(status(&world, chaser), Status::Unreachable);
    assert!(gap(at(&world, chaser), [10.0, 1.0]) < 0.01, "{}", at(&world, chaser));
}

#[test]
fn a_chaser_is_not_in_range_through_a_floor() {
    let mut world = two_floors();
    let [quarry, chaser] = [3.0, 0.0].map(|y| world.add_agent(&knower([10.0, y, 2.0])).unwrap());
    world.order(chaser, &MeshOrder::chase(quarry).within(4.0)).unwrap();
    run(&mut world, chaser);
    assert_eq!((status(&world, chaser), at(&world, chaser).y), (Status::Arrived, 3.0));
}

#[test]
fn a_fleer_in_the_open_runs_straight_away_until_it_is_safe() {
    let mut world = field(100.0, 100.0);
    let [fleer, _] = hunt(&mut world, [seer([53.0, 54.0]), seer([50.0, 50.0]).pace(0.0)]);
    run(&mut world, fleer);
    assert_eq!(status(&world, fleer), Status::Arrived);
    assert!(gap(at(&world, fleer), [64.4, 69.2]) < 0.5, "{}", at(&world, fleer));
}

#[test]
fn a_fleer_takes_the_way_out_and_not_the_corner_behind_it() {
    let rooms = [rect([0.0, 0.0], [12.0, 12.0]), rect([8.0, 12.0], [9.0, 60.0])];
    let mut world = world_of(&rooms, &[]);
    let pair = hunt(&mut world, [knower([7.0, 7.0]), knower([2.0, 8.0])]);
    assert!(least_gap(&mut world, pair, 30) > 2.0);
    assert!(at(&world, pair[0]).z > 30.0);
}

#[test]
fn a_fleer_keeps_going_round_a_block_and_stays_out_of_a_dead_end() {
    for pace in [1.0, 0.2] {
        let outlines = [rect([0.0, 0.0], [20.0, 10.0]), rect([20.0, 4.0], [26.0, 5.0])];
        let mut world = world_of(&outlines, &[rect([4.0, 2.0], [16.0, 8.0])]);
        let pair = hunt(&mut world, [[12.0, 1.0], [7.0, 1.0]].map(|at| knower(at).pace(pace)));
        assert!(least_gap(&mut world, pair, (150.0 / pace) as usize) > 2.5, "{pace}");
    }
}

#[test]
fn a_fleer_in_a_dead_end_goes_to_its_end_and_stays_there() {
    let mut world = field(15.0, 2.0);
    let [fleer, _] = hunt(&mut world, [seer([8.0, 1.0]), seer([2.0, 1.0]).pace(0.0)]);
    let trail = run(&mut world, fleer);
    assert!(trail.is_sorted_by(|a, b| a.x <= b.x));
    (0..20).for_each(|_| world.step());
    assert_eq!((status(&world, fleer), at(&world, fleer).x), (Status::Cornered, 15.0));
}

#[test]
fn a_hunter_on_the_floor_below_is_as_far_as_its_walk() {
    let mut world = two_floors();
    let [fleer, _] =
        hunt(&mut world, [knower([10.0, 3.0, 2.0]), knower([10.0, 0.0, 2.0]).pace(0.0)]);
    run(&mut world, fleer);
    assert_eq!((status(&world, fleer), walked(&world, fleer)), (Status::Arrived, 0.0));
}

#[test]
fn a_fleer_keeps_clear_in_any_field_from_a_hunter_of_half_its_pace() {
    for_seeds(4, |rng| {
        let [width, depth] = [(); 2].map(|()| 12 + rng.below(20));
        let [x, z] = [width, depth].map(|side| (4 + rng.below(side - 8)) as f32);
        let (dx, dz) = [(4.0, 0.0), (-4.0, 1.0), (2.0, 4.0), (-4.0, -4.0)][rng.below(4)];
        let (pace, share) = ([1.0, 0.5, 0.125][rng.below(3)], [0.5, 0.4, 0.25][rng.below(3)]);
        let mut world = field(width as f32, depth as f32);
        let pair =
            hunt(&mut world, [seer([x, z]).pace(pace), seer([x + dx, z + dz]).pace(pace * share)]);
        let least = least_gap(&mut world, pair, 200);
        assert!(least > 1.0, "{least} in {width} by {depth}, at paces of {pace} and {share} of it");
    });
}

#[test]
fn among_slanted_blocks_a_fleer_runs_on_without_turning_to_and_fro() {
    for_seeds(3, |dice| {
        let mut slab = || {
            let [x, z] = [(); 2].map(|()| dice.among(0..=400) as f32 / 10.0);
            let (a, b) = (dice.among(5..=60) as f32 / 10.0, dice.among(-60..=60) as f32 / 10.0);
            [(0.0, 0.0), (1.0, 0.0), (1.0, 0.3), (0.0, 0.3)]
                .map(|(u, v)| [x + u * a - v * b, z + u * b + v * a])
                .to_vec()
        };
        let holes: Vec<_> = (0..14).map(|_| slab()).collect();
        let mut world = world_of(&[rect([0.0, 0.0], [40.0, 40.0])], &holes);
        (0..3).for_each(|_| _ = world.add_obstacle(&shut(Volume::shape(slab()))).unwrap());
        let near =
            |point: [f32; 2]| world.nearest_point(point).unwrap().map(|it| knower(it).pace(0.5));
        let (Some(fleer), Some(hunter)) = (near([22.0, 21.0]), near([17.0, 19.0])) else { return };
        let [fleer, hunter] = hunt(&mut world, [fleer, hunter]);
        let (mut last, mut turns) = ([0.0; 2], 0);
        for _ in 0..100 {
            let before = at(&world, fleer);
            world.step();
            let now = at(&world, fleer);
            let way = [now.x - before.x, now.z - before.z];
            turns += u32::from(way[0] * last[0] + way[1] * last[1] < -0.1);
            last = way;
            if gap(now, at(&world, hunter)) < 1.0 {
                break;
            }
        }
        world.validate().unwrap();
        assert!(turns <= 4, "it turned back {turns} times");
    });
}

#[test]
fn a_fleer_goes_round_what_it_fears_unless_that_is_the_only_way_out() {
    use beliefpath::{Layer, MeshObjectDef, ProfileDef};
    for (depth, fear, braves_it) in [(21.0, 500.0, false), (21.0, 2.0, false), (1.0, 500.0, true)] {
        let (mut world, z) = (field(61.0, depth), depth / 2.0);
        let fire = world.add_object(&MeshObjectDef::disc([26.0, z], 3.0)).unwrap();
        let timid = ProfileDef::default().layer(Layer::new(fear).member(fire, 1.0));
        let timid = world.add_profile(&timid).unwrap();
        let hunter = world.add_agent(&MeshAgentDef::new([17.0, z])).unwrap();
        let fleer = world.add_agent(&seer([20.0, z]).profile(timid)).unwrap();
        world.order(fleer, &MeshOrder::flee(hunter).within(16.0)).unwrap();
        (0..30).for_each(|_| world.step());
        let fleer = world.agent(fleer).unwrap();
        assert_eq!((fleer.status, fleer.walked.to_f64() > 19.0), (Status::Arrived, braves_it));
    }
}
