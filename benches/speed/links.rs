//! Paths among links: floors that are joined by stairs, and teleporters that come and go.

use crate::support::{Map, Targets, mean, micros, query_time, query_times};
use beliefpath::{LinkDef, Query, Rng, Terrain, Tile, World, WorldDef};

const FLOORS: usize = 6;
/// A floor has 8 × 8 rooms of 9 × 9 tiles, and the next begins this far to the east.
const PITCH: usize = 96;

fn room_tile(floor: usize, rng: &mut Rng) -> Tile {
    let mut along = || 1 + 10 * rng.below(8) + rng.below(9);
    Tile::new((floor * PITCH + along()) as i32, along() as i32)
}

/// Floors that lie side by side, with so many `stairs` from each to the next.
fn tower(stairs: usize, rng: &mut Rng) -> World {
    let width = FLOORS * PITCH;
    let mut walls = vec![1; width * PITCH];
    for room in 0..FLOORS * 64 {
        let (column, row) = (room % 8, room / 8 % 8);
        let corner = (1 + 10 * row) * width + room / 64 * PITCH + 1 + 10 * column;
        (0..81).for_each(|nth| walls[corner + nth / 9 * width + nth % 9] = 0);
        walls[corner + rng.below(9) * width + 9] = u8::from(column == 7);
        walls[corner + 9 * width + rng.below(9)] = u8::from(row == 7);
    }
    let links = (0..stairs * (FLOORS - 1)).map(|nth| {
        let from = room_tile(nth / stairs, rng);
        LinkDef::new(from, (from.x + PITCH as i32, from.y)).cost(2.0)
    });
    let def = WorldDef::default().links(links.collect::<Vec<_>>());
    World::with(Terrain::from_walls(width as u32, PITCH as u32, &walls).unwrap(), &def).unwrap()
}

fn floors() {
    println!("\n| stairs | fast µs | expansions | exact µs | expansions |\n|--:|--:|--:|--:|--:|");
    for stairs in [1, 6, 30] {
        let rng = &mut Rng::new(8);
        let world = tower(stairs, rng);
        let mut anywhere = || room_tile(rng.below(FLOORS), rng);
        let fast: Vec<Query> = (0..400).map(|_| Query::new(anywhere(), anywhere())).collect();
        let exact: Vec<Query> = fast.iter().map(|query| query.clone().exact()).collect();
        print!("| {} |", stairs * (FLOORS - 1));
        for queries in [fast, exact] {
            let work = queries.iter().map(|query| world.plan(query).unwrap().expansions() as f64);
            let work = mean(&work.collect::<Vec<_>>());
            print!(" {:.1} | {work:.0} |", query_time(&world, &queries));
        }
        println!();
    }
}

pub fn run(targets: &mut Targets) {
    floors();
    let map = Map::load("bench/Berlin_0_1024", 400);
    let (plain, queries) = (World::new(map.terrain.clone()), map.queries());
    let mut linked = plain.clone();
    let links = map.trips[..10].iter().map(|trip| LinkDef::new(trip.from, trip.to));
    let links: Vec<_> = links.map(|link| linked.add_link(&link).unwrap()).collect();
    let mut cleared = linked.clone();
    // The first change parts the copy from the original.
    cleared.remove_gate(links[0]).unwrap();
    let removals = links[1..].iter().map(|&link| micros(|| cleared.remove_gate(link).unwrap()).0);
    let worst = removals.fold(0.0, f64::max);
    let [before, with, after] =
        query_times([(&plain, &queries), (&linked, &queries), (&cleared, &queries)]);
    println!("\nThe slowest removal of a teleporter from Berlin: {worst:.0} µs.");
    targets.at_most("A query on Berlin among ten teleporters, over none", with / before, 1.5);
    targets.at_most("The same after they have gone", after / before, 1.3);
}
