//! Paths over priced terrain, against the baseline over the same prices.

use crate::baseline::Baseline;
use crate::megabytes;
use crate::support::{Targets, each, mean, median, micros, percentile, query_time};
use beliefpath::{Query, Rng, Terrain, Tile, World};

const SIDE: i32 = 512;

/// Prices of 1 to 5 that rise and fall over a few dozen tiles.
fn hills(tile: Tile) -> f32 {
    let (x, y) = (tile.x as f32, tile.y as f32);
    let swell = (x / 13.0 + (y / 17.0).sin()).sin() + 0.6 * (y / 9.0 + (x / 23.0).sin()).sin();
    3.0 + swell + 0.4 * ((x + y) / 4.0).sin()
}

/// Grass with patches of swamp and forest, and a net of roads.
fn country(tile: Tile) -> f32 {
    let is_road = |along: i32, across: i32| (across + along / 3) % 75 < 2;
    match hills(tile) {
        _ if is_road(tile.x, tile.y) || is_road(tile.y, tile.x) => 1.0,
        ..2.2 => 4.0,
        3.9.. => 8.0,
        _ => 2.0,
    }
}

fn trips(count: usize, reach: i32, rng: &mut Rng) -> Vec<Query> {
    let mut around = |at: i32, reach: i32| {
        let (low, high) = ((at - reach).max(0), (at + reach).min(SIDE - 1));
        low + rng.below((high - low + 1) as usize) as i32
    };
    let trips = std::iter::repeat_with(|| {
        let from = Tile::new(around(0, SIDE), around(0, SIDE));
        Query::new(from, (around(from.x, reach), around(from.y, reach)))
    });
    trips.filter(|it| it.from != it.to).take(count).collect()
}

pub fn run(targets: &mut Targets) {
    println!(
        "| ground | goals within | baseline µs | fast µs | × | cost | p99 | exact µs | × | build ms | MB |\n|---|{}",
        "--:|".repeat(10)
    );
    let (mut rng, flat) = (Rng::new(7), Terrain::new(SIDE as u32, SIDE as u32).unwrap());
    let tiles = || flat.bounds().tiles();
    let grounds: [(&str, Vec<f32>); 3] = [
        ("hills", tiles().map(hills).collect()),
        ("country", tiles().map(country).collect()),
        ("random", tiles().map(|_| 1.0 + rng.below(9) as f32).collect()),
    ];
    let (mut means, mut tails, mut exact) = (0.0_f64, 0.0_f64, f64::MAX);
    for (name, prices) in grounds {
        let terrain = Terrain::from_prices(SIDE as u32, SIDE as u32, &prices).unwrap();
        let (size, (build, world)) = megabytes(|| micros(|| World::new(terrain.clone())));
        let (mut baseline, mut path) = (Baseline::with_prices(&terrain, &prices), Vec::new());
        for (reach, count) in [(16, 400), (32, 400), (64, 400), (SIDE, 100)] {
            let queries = trips(count, reach, &mut rng);
            let mut find = |query: &Query| baseline.find(query.from, query.to, &mut path).unwrap();
            let cost = |query: &Query| world.plan(query).unwrap().cost().unwrap().to_f64();
            let ratios: Vec<f64> = queries.iter().map(|query| cost(query) / find(query)).collect();
            let passes = if reach < SIDE { 3 } else { 1 };
            let base = median((0..passes).map(|_| each(&queries, |it| _ = find(it))).collect());
            let time = query_time(&world, &queries);
            let exactly: Vec<Query> = queries.iter().map(|query| query.clone().exact()).collect();
            let exact_time = each(&exactly, |query| _ = cost(query));
            let (ratio, tail) = (mean(&ratios), percentile(ratios, 99));
            println!(
                "| {name} | {reach} | {base:.0} | {time:.1} | {:.1} | {ratio:.4} | {tail:.3} | {exact_time:.0} | {:.1} | {:.0} | {size:.1} |",
                base / time,
                base / exact_time,
                build / 1e3,
            );
            (means, tails) = (means.max(ratio), tails.max(tail));
            let gain = base / time;
            match (name, reach) {
                ("hills", ..SIDE) => {
                    let what = format!("Hills, goals within {reach}, against the baseline");
                    targets.at_least(&what, gain, f64::from(reach / 16));
                }
                (_, SIDE) => {
                    targets.at_least(
                        &format!("Long trips, {name}, against the baseline"),
                        gain,
                        10.0,
                    );
                    exact = exact.min(base / exact_time);
                }
                _ => {}
            }
        }
    }
    targets.at_most("Mean cost over the least, worst row", means, 1.01);
    targets.at_most("99th percentile of that, worst row", tails, 1.05);
    targets.at_least("Exact mode on long trips, worst ground", exact, 1.0);
}
