//! Crowds among fences, where the next tile may be a long way off.

use super::*;

fn random_fence(rng: &mut Rng, side: usize, state: FenceState) -> Fence {
    let (along, across) = (rng.below(side) as i32, rng.below(side - 1) as i32);
    match rng.below(2) {
        0 => Fence::new((along, across), (along, across + 1), state),
        _ => Fence::new((across, along), (across + 1, along), state),
    }
}

/// A square of 16 with a fence on a quarter of its edges, and `count` units sent across it.
fn maze(seed: u64, count: usize) -> Yard {
    let (rng, mut yard) = (&mut Rng::new(seed), Yard::open(16, 16, BOTH[seed as usize % 2]));
    let fences: Vec<_> = (0..140).map(|_| random_fence(rng, 16, FenceState::Opaque)).collect();
    yard.world.set_fences(&fences).unwrap();
    let range = yard.world.range(&Query::new((8, 8), (8, 8)), 1e6).unwrap();
    let mut tiles: Vec<Tile> = range.tiles().map(|it| it.0).collect();
    rng.shuffle(&mut tiles);
    tiles.chunks_exact(2).take(count).for_each(|trip| _ = yard.send(trip[0], trip[1]));
    yard
}

#[test]
fn a_crowd_finds_its_places_in_a_maze_of_fences() {
    let (mut sent, mut arrived) = (0, 0);
    for seed in 0..20 {
        let mut yard = maze(seed, 40);
        (0..400).for_each(|_| yard.step());
        sent += yard.units.len();
        arrived += yard.units.iter().filter(|&&it| yard.info(it).status == Status::Arrived).count();
    }
    assert_eq!((sent, arrived), (800, 800));
}

#[test]
fn nobody_is_pushed_over_a_fence_or_past_its_end_while_fences_change() {
    let mut moves = 0;
    for seed in 0..10 {
        let (mut yard, rng) = (maze(seed, 110), &mut Rng::new(seed + 100));
        for _ in 0..100 {
            let states = [FenceState::Transparent, FenceState::Absent, FenceState::Absent];
            yard.world.set_fences(&states.map(|state| random_fence(rng, 16, state))).unwrap();
            let before = yard.tiles();
            yard.step();
            for (from, to) in before.into_iter().zip(yard.tiles()).filter(|(a, b)| a != b) {
                let is_free = |a, b| yard.world.terrain().fence(a, b) == FenceState::Absent;
                for corner in [Tile::new(from.x, to.y), Tile::new(to.x, from.y)] {
                    assert!(is_free(from, corner) && is_free(corner, to), "{from} to {to}");
                }
                moves += 1;
            }
        }
    }
    assert!(moves > 10_000, "the crowds made only {moves} moves");
}
