//! Tastes.

use crate::maps::{Map, cost, tiles};
use beliefpath::{Layer, Mode, ObjectDef, ObjectId, ProfileDef, ProfileId, Status, limits};

/// Two ways of the same length round a block.
const RING: &str = "...................../.###################./S###################G/.###################./.....................";

fn feeling(map: &mut Map, object: ObjectId, weight: f32) -> ProfileId {
    map.world
        .add_profile(&ProfileDef::default().layer(Layer::new(weight).member(object, 1.0)))
        .unwrap()
}

#[test]
fn the_only_way_is_taken_however_much_it_is_feared() {
    let mut map = Map::new(&format!("S{}G", ".".repeat(99)));
    let dragon = map.world.add_object(&ObjectDef::disc((50, 0), 200.0)).unwrap();
    let dread =
        ProfileDef::default().alpha(f32::MAX).layer(Layer::new(f32::MAX).member(dragon, f32::MAX));
    let dread = map.world.add_profile(&dread).unwrap();
    for mode in [Mode::Fast, Mode::Exact] {
        let agent = map.agent(|def| def.profile(dread).mode(mode));
        let run = map.run(agent);
        assert_eq!(
            (run.status, run.walked),
            (Status::Arrived, 100.0 * f64::from(limits::MAX_PRICE))
        );
    }
}

#[test]
fn a_character_keeps_to_one_route_while_a_feared_object_steps_to_and_fro() {
    for (weight, period) in [(1.0, 1), (5.0, 1), (5.0, 3), (500.0, 1), (500.0, 2), (500.0, 7)] {
        let mut map = Map::new(RING);
        let spider = map.world.add_object(&ObjectDef::disc((15, 1), 2.0)).unwrap();
        let fear = feeling(&mut map, spider, weight);
        let agent = map.agent(|def| def.profile(fear));
        let run = map.run_with(agent, |world| {
            let row = if (world.tick() / period).is_multiple_of(2) { 1 } else { 3 };
            world.move_object(spider, (15, row)).unwrap();
        });
        assert_eq!(run.status, Status::Arrived);
        assert!(
            run.plans.len() <= 2,
            "it changes its mind once at most: {weight}, {period}, {run:?}"
        );
    }
}

#[test]
fn the_same_spider_repels_one_character_and_attracts_another() {
    let mut map = Map::new(RING);
    let spider = map.world.add_object(&ObjectDef::disc((10, 0), 1.0)).unwrap();
    for (weight, row, paid) in [(4.0, 4, 24.0), (-0.5, 0, 22.5)] {
        let profile = feeling(&mut map, spider, weight);
        for mode in [Mode::Fast, Mode::Exact] {
            let plan = map.plan(&map.query().profile(profile).mode(mode));
            assert!(tiles(&plan).contains(&(10, row)));
            assert_eq!(cost(&plan), Some(paid));
        }
    }
}

#[test]
fn the_split_of_a_cost_leaves_out_the_way_out_of_a_wall() {
    let mut map = Map::new("###..G");
    let spider = map.world.add_object(&ObjectDef::disc((0, 0), 9.0)).unwrap();
    let fear = feeling(&mut map, spider, 10.0);
    let query = map.query().profile(fear);
    let plan = map.plan(&query);
    let split: f64 = map.world.split_cost(&query, &plan).unwrap().iter().map(|it| it.cost).sum();
    assert_eq!((cost(&plan), split), (Some(35.0), 30.0));
}

#[test]
fn a_hidden_object_counts_once_seen_and_where_it_was_last_seen() {
    let mut map = Map::new("S.......G");
    let spider = map.world.add_object(&ObjectDef::disc((4, 0), 0.0).hidden(true)).unwrap();
    let fear = feeling(&mut map, spider, 10.0);
    let agent = map.idler(map.start, |def| def.profile(fear));
    let preview = map.world.query_for(agent, (5, 0)).unwrap();
    map.world.step();
    assert_eq!(cost(&map.plan(&preview)), Some(5.0));
    map.world.warp(agent, (3, 0)).unwrap();
    map.world.step();
    map.world.move_object(spider, (8, 0)).unwrap();
    map.world.step();
    assert_eq!(cost(&map.plan(&preview)), Some(15.0));
}
