//! LRTA* and LSS-LRTA*.

use super::*;

const CUP: &str = "
    .........
    ..####...
    .....#...
    .....#...
    ..####...
    .........";

fn cup() -> (World, Query) {
    (World::new(Terrain::from_rows(CUP).unwrap()), Query::new((3, 2), (8, 2)))
}

/// Runs trials until one changes no value, and returns that one.
fn converge(world: &mut World, query: &Query, lookahead: u32) -> Trial {
    let mut trials = (0..5000).map(|_| world.learn_trial(query, lookahead).unwrap());
    let last = trials.find(|trial| {
        assert!(trial.max_expansions <= lookahead);
        trial.updates == 0
    });
    last.expect("the trials converge")
}

fn cheapest(world: &World, query: &Query) -> Option<Cost> {
    world.plan(&query.clone().exact()).unwrap().cost()
}

#[test]
fn trials_converge_on_the_cheapest_cost_within_their_bound() {
    let mut solved = 0;
    for seed in 0..80 {
        let rng = &mut Rng::new(seed);
        let def = WorldDef::default().moves(BOTH[rng.below(2)]);
        let mut world = World::with(random_terrain(rng, (36, 10), 4, seed % 2 == 0), &def).unwrap();
        let mut tiles = floor_tiles(world.terrain());
        rng.shuffle(&mut tiles);
        let beliefs = world.add_beliefs().unwrap();
        let mut query = Query::new(tiles[0], tiles[1]).beliefs(beliefs).within(seed as u32 % 5 / 3);
        for &tile in &tiles[2..8] {
            let door = world.add_door(&DoorDef::new([tile])).unwrap();
            world.believe(beliefs, door, GateState::Closed).unwrap();
        }
        if seed % 3 == 0 {
            world.add_link(&LinkDef::new(tiles[8], tiles[9])).unwrap();
            let fire = world.add_object(&ObjectDef::disc(tiles[10], 4.0)).unwrap();
            let layer = Layer::new([3.0, -0.5][rng.below(2)]).member(fire, 1.0);
            query = query.profile(world.add_profile(&ProfileDef::default().layer(layer)).unwrap());
        }
        let trial = converge(&mut world, &query, [1, 2, 9, 64][rng.below(4)]);
        let cost = (trial.status == Status::Arrived).then_some(trial.cost);
        assert_eq!(cost, cheapest(&world, &query), "seed {seed}");
        solved += usize::from(cost.is_some());
    }
    assert!((40..80).contains(&solved), "{solved} had a way");
}

#[test]
fn a_lookahead_of_one_raises_the_value_of_the_tile_that_it_leaves() {
    let (mut world, query) = cup();
    let first = world.learn_move(&query, 1).unwrap();
    assert_eq!((first.to, first.expansions, first.updates), (Tile::new(4, 2), 1, 0));
    let second = world.learn_move(&Query::new(first.to, query.to), 1).unwrap();
    assert_eq!((second.to, second.updates, world.learned_count()), (Tile::new(4, 3), 1, 1));
}

#[test]
fn values_are_shared_by_the_same_knowledge_alone_and_survive_a_save() {
    let (mut world, query) = cup();
    converge(&mut world, &query, 1);
    let mut loaded = World::load(&world.save()).unwrap();
    assert_eq!(loaded.state_hash(), world.state_hash());
    assert_eq!(loaded.learn_trial(&query, 1).unwrap().updates, 0);
    assert!(loaded.learn_trial(&query.knowledge(Knowledge::Nothing), 1).unwrap().updates > 0);
    world.clear_learned().unwrap();
    assert_eq!(world.state_hash(), cup().0.state_hash());
}

#[test]
fn values_go_when_a_way_gets_cheaper_and_stay_when_one_shuts() {
    let (mut world, query) = cup();
    converge(&mut world, &query, 1);
    world.edit(Edit::Dig((5, 2).into())).unwrap();
    assert_eq!(world.learn_trial(&query, 1).unwrap().cost.to_f64(), 5.0);
    let doors = [(5, 2), (8, 5)].map(|at| world.add_door(&DoorDef::new([at])).unwrap());
    world.close(doors[0]).unwrap();
    converge(&mut world, &query, 1);
    world.close(doors[1]).unwrap();
    assert_eq!(world.learn_trial(&query, 1).unwrap().updates, 0);
    world.open(doors[0]).unwrap();
    assert_eq!(world.learn_trial(&query, 1).unwrap().cost.to_f64(), 5.0);
}

#[test]
fn what_was_learned_follows_a_moving_target() {
    let (mut world, mut query) = cup();
    converge(&mut world, &query, 1);
    for goal in [(8, 3), (7, 3), (7, 4), (7, 5), (0, 0)].map(Tile::from) {
        world.move_learned_goal(&query, goal).unwrap();
        query.to = goal;
        if goal.y == 3 {
            let fresh = cup().0.learn_trial(&query, 1).unwrap();
            assert!(world.learn_trial(&query, 1).unwrap().cost < fresh.cost);
        }
        assert_eq!(Some(converge(&mut world, &query, 1).cost), cheapest(&world, &query));
    }
}

#[test]
fn a_trial_ends_in_a_trap_and_before_a_locked_door() {
    let mut world = World::new(Terrain::from_rows("....\n.##.\n.#..\n.###\n....").unwrap());
    world.add_door(&DoorDef::closed([(0, 3)]).key(Key(1))).unwrap();
    world.place_key(Key(1), (0, 0)).unwrap();
    let query = Query::new((2, 2), (3, 4));
    assert_eq!(world.learn_trial(&query, 1).unwrap().status, Status::Unreachable);
    assert_eq!(world.learn_trial(&query.keys(vec![Key(1)]), 1).unwrap().status, Status::Arrived);

    let mut world = World::new(Terrain::from_rows(".#..#.\n.####.\n......").unwrap());
    world.add_link(&LinkDef::new((0, 0), (3, 0)).cost(3.0).one_way(true)).unwrap();
    let trial = world.learn_trial(&Query::new((0, 0), (5, 0)), 1).unwrap();
    assert_eq!(trial.status, Status::Unreachable);
}

#[test]
fn the_goals_longest_unused_are_dropped_at_the_limit() {
    let (mut world, query) = cup();
    converge(&mut world, &query, 1);
    for within in 0..limits::LEARNED_GOALS as u32 {
        assert!(world.learned_count() > 0);
        world.learn_move(&query.clone().within(10 + within).through_walls(true), 1).unwrap();
    }
    assert_eq!(world.learned_count(), 0);
    assert!(world.learn_move(&query, 0).unwrap_err().to_string().contains("lookahead"));
}
