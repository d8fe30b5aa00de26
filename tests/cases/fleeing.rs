//! A fleer that is faster than its hunter, on ground with nowhere to hide.

use crate::maps::field;
use beliefpath::{AgentDef, Layer, Moves, ObjectDef, Order, ProfileDef, Rng, Status, World};

/// In how many of 400 ticks a hunter is beside its prey, or on it. Each has a place and a pace.
fn ticks_within_reach(mut world: World, pair: [((i32, i32), f32); 2]) -> usize {
    let [fleer, hunter] =
        pair.map(|(at, pace)| world.add_agent(&AgentDef::new(at).sight(60.0).pace(pace)).unwrap());
    world.order(fleer, &Order::flee(hunter)).unwrap();
    world.order(hunter, &Order::chase(fleer)).unwrap();
    let is_near = |_: &u32| {
        world.step();
        let [a, b] = [fleer, hunter].map(|it| world.agent(it).unwrap().at);
        let (dx, dy) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
        (if world.moves() == Moves::Four { dx + dy } else { dx.max(dy) }) <= 1
    };
    (0..400).filter(is_near).count()
}

#[test]
fn a_fleer_slips_out_of_the_corners_of_a_field_in_time() {
    for moves in [Moves::Eight, Moves::Four] {
        assert_eq!(ticks_within_reach(field(15, 15, moves), [((7, 7), 1.0), ((3, 7), 0.5)]), 0);
    }
}

#[test]
fn a_fleer_that_starts_in_a_corner_leaves_it_in_time() {
    let pair = [((14, 14), 1.0), ((9, 9), 0.25)];
    assert_eq!(ticks_within_reach(field(15, 15, Moves::Eight), pair), 0);
}

#[test]
fn a_fleer_that_has_been_caught_in_a_corner_breaks_out() {
    let mut world = field(15, 15, Moves::Eight);
    let [fleer, hunter] = [((14, 14), 1.0), ((11, 11), 0.5)].map(|(at, pace)| {
        world.add_agent(&AgentDef::new(at).sight(30.0).pace(pace).solid(true)).unwrap()
    });
    world.order(fleer, &Order::flee(hunter)).unwrap();
    world.order(hunter, &Order::chase(fleer)).unwrap();
    (0..30).for_each(|_| world.step());
    let [a, b] = [fleer, hunter].map(|it| world.agent(it).unwrap().at);
    assert!(a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)) > 1, "{a} and {b}");
}

#[test]
fn a_fleer_keeps_clear_in_any_field_from_a_hunter_of_half_its_pace_or_less() {
    let (mut rng, mut caught) = (Rng::new(1), Vec::new());
    for _ in 0..300 {
        let [width, height] = [(); 2].map(|()| 12 + rng.below(20));
        let moves = [Moves::Eight, Moves::Eight, Moves::Four][rng.below(3)];
        let fleer = [width, height].map(|side| 4 + rng.below(side - 8) as i32);
        let (dx, dy) = [(4, 0), (-4, 1), (2, 4), (-4, -4), (0, -4)][rng.below(5)];
        let pace = [1.0, 1.0, 0.5, 0.125][rng.below(4)];
        let share = [0.5, 0.5, 0.4, 0.25][rng.below(4)];
        let pair = [((fleer[0], fleer[1]), pace), ((fleer[0] + dx, fleer[1] + dy), pace * share)];
        let ticks = ticks_within_reach(field(width as u32, height as u32, moves), pair);
        caught.extend((ticks > 0).then_some((width, height, moves, pair, ticks)));
    }
    assert_eq!(caught, []);
}

#[test]
fn a_fleer_goes_round_what_it_fears_unless_that_is_the_only_way_out() {
    for (height, fear, braves_it) in [(21, 500.0, false), (21, 2.0, false), (1, 500.0, true)] {
        let (mut world, y) = (field(41, height, Moves::Eight), height as i32 / 2);
        let fire = world.add_object(&ObjectDef::disc((26, y), 3.0)).unwrap();
        let timid = ProfileDef::default().layer(Layer::new(fear).member(fire, 1.0));
        let timid = world.add_profile(&timid).unwrap();
        let hunter = world.add_agent(&AgentDef::new((17, y))).unwrap();
        let fleer = world.add_agent(&AgentDef::new((20, y)).profile(timid)).unwrap();
        world.order(fleer, &Order::flee(hunter).within(16)).unwrap();
        (0..30).for_each(|_| world.step());
        let fleer = world.agent(fleer).unwrap();
        assert_eq!((fleer.status, fleer.walked.to_f64() > 19.0), (Status::Arrived, braves_it));
    }
}
