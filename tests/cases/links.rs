//! Links leave the estimates tight, which shows in the work of a search.

use beliefpath::{LinkDef, Mode, Query, Rng, Terrain, World, WorldDef};

fn expansions(world: &World, queries: &[Query]) -> u64 {
    queries.iter().map(|query| world.plan(query).unwrap().expansions()).sum()
}

#[test]
fn teleporters_that_have_gone_leave_no_more_work_behind() {
    // One corridor that winds to and fro, in which only the landmarks know the way.
    let is_wall = |x: i32, y: i32| y % 16 == 15 && if y % 32 < 16 { x < 248 } else { x >= 8 };
    let walls: Vec<u8> = (0..256 * 256).map(|nth| is_wall(nth % 256, nth / 256).into()).collect();
    let rng = &mut Rng::new(1);
    let mut spot = || (rng.below(256) as i32, 16 * rng.below(16) as i32 + 7);
    let queries: Vec<Query> = (0..50).map(|_| Query::new(spot(), spot())).collect();
    let terrain = Terrain::from_walls(256, 256, &walls).unwrap();
    let built_in = WorldDef::default().links(vec![LinkDef::new((3, 3), (3, 250))]);
    let mut world = World::with(terrain.clone(), &built_in).unwrap();
    world.add_link(&LinkDef::new(spot(), spot())).unwrap();
    world.add_link(&LinkDef::new(spot(), spot())).unwrap();
    world.links().collect::<Vec<_>>().into_iter().for_each(|it| world.remove_gate(it).unwrap());
    let (before, after) =
        (expansions(&World::new(terrain), &queries), expansions(&world, &queries));
    assert!(after * 10 <= before * 11, "{before} expansions before, and {after} after");
}

#[test]
fn a_cheap_stair_does_not_slow_a_search_over_tiles() {
    let rng = &mut Rng::new(2);
    let is_wall =
        |nth: usize| nth % 200 == 100 || (!(nth / 200).is_multiple_of(10) && rng.below(8) == 0);
    let walls: Vec<u8> = (0..200 * 100).map(is_wall).map(u8::from).collect();
    let mut world = World::new(Terrain::from_walls(200, 100, &walls).unwrap());
    let exact = |from, to| Query::new(from, to).mode(Mode::Exact);
    let halves = [exact((30, 30), (60, 50)), exact((160, 50), (130, 70))];
    let apart = expansions(&world, &halves);
    world.add_link(&LinkDef::new((60, 50), (160, 50)).cost(2.0)).unwrap();
    let joined = expansions(&world, &[exact((30, 30), (130, 70))]);
    assert!(joined <= 3 * apart, "{apart} expansions for the halves, and {joined} for the whole");
}
