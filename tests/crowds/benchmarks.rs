//! The crowd sets of Stern et al., from the folder that BELIEFPATH_DATA names.

use super::*;
use std::collections::VecDeque;
use std::path::Path;

/// The count of 4-way steps from `from` to `to`.
fn distance(terrain: &Terrain, from: Tile, to: Tile) -> u64 {
    let bounds = terrain.bounds();
    let (mut seen, mut queue) = (vec![false; bounds.area()], VecDeque::from([(from, 0)]));
    loop {
        let (at, steps) = queue.pop_front().expect("the goal can be reached");
        if at == to {
            return steps;
        }
        for (x, y) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            let next = Tile::new(at.x + x, at.y + y);
            let index = bounds.index_of(next).filter(|_| !terrain.is_wall(next));
            if index.is_some_and(|index| !std::mem::replace(&mut seen[index], true)) {
                queue.push_back((next, steps + 1));
            }
        }
    }
}

fn check(name: &str, units: usize, most_ticks: u64, most_delay: f64) {
    let data = std::env::var_os("BELIEFPATH_DATA").expect("set BELIEFPATH_DATA");
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(data).join("maps/crowd");
    let read = |end: &str| std::fs::read(folder.join(format!("{name}{end}"))).unwrap();
    let terrain = formats::read_map(&read(".map")).unwrap();
    let trips = &formats::read_scenario(&read("-random-1.scen")).unwrap()[..units];
    let shortest: u64 = trips.iter().map(|trip| distance(&terrain, trip.from, trip.to)).sum();
    let mut worst = (0, 0.0);
    for (moves, budget) in BOTH.into_iter().flat_map(|it| [(it, None), (it, Some(4000))]) {
        let mut def = WorldDef::default().moves(moves);
        def.plan_budget = budget;
        let mut yard = Yard::on(terrain.clone(), &def);
        trips.iter().for_each(|trip| _ = yard.send(trip.from, trip.to));
        let (mut firsts, goals) = (vec![None; units], Vec::from_iter(trips.iter().map(|it| it.to)));
        while firsts.contains(&None) || yard.tiles() != goals {
            yard.step();
            for ((first, at), goal) in firsts.iter_mut().zip(yard.tiles()).zip(&goals) {
                *first = first.or((at == *goal).then(|| yard.world.tick()));
            }
            assert!(yard.world.tick() < 2 * most_ticks, "{moves:?}:\n{}", yard.picture());
        }
        let delay = firsts.iter().flatten().sum::<u64>() as f64 / shortest as f64;
        println!("{name}, {moves:?}, {budget:?}: {} ticks, delay {delay:.3}", yard.world.tick());
        worst = (yard.world.tick().max(worst.0), delay.max(worst.1));
    }
    assert!(worst.0 <= most_ticks && worst.1 <= most_delay, "ticks and delay are {worst:?}");
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn a_thousand_cross_a_game_level() {
    check("den520d", 1000, 500, 1.2);
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn a_thousand_cross_a_warehouse() {
    check("warehouse-20-40-10-2-2", 1000, 550, 1.2);
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn a_thousand_cross_a_small_cluttered_map() {
    check("random-64-64-10", 1000, 160, 1.55);
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn three_hundred_cross_rooms_with_narrow_doors() {
    check("room-64-64-8", 300, 280, 1.85);
}
