//! What games do to the library in a frame, with default settings. `docs/performance.md` gives the
//! method.
//!
//! `cargo bench --bench frames -- colony hash` runs some parts, and `seed=N` plays other games.

#[path = "../baseline/mod.rs"]
mod baseline;
mod city;
mod game;
mod ground;
#[allow(dead_code, reason = "each benchmark uses its own part of this module")]
#[path = "../support/mod.rs"]
mod support;
mod ticks;
mod trips;

use beliefpath::{Result, Rng, Tile};
use std::process::ExitCode;
use support::{Targets, micros};

/// How often the same work is done. Each piece of it counts at its least time.
const REPLAYS: usize = 3;

/// What the parts share.
struct Bench {
    seed: u64,
    /// The microseconds of one unit of time.
    unit: f64,
    targets: Targets,
    /// The rows of the table of games.
    games: Vec<String>,
}

impl Bench {
    /// The time of `work`, in units.
    fn time(&self, work: impl FnOnce() -> Result<()>) -> Result<f64> {
        let (time, result) = micros(work);
        result.map(|()| time / self.unit)
    }
}

/// The least time of the baseline from corner to corner of a small, fixed map of hills.
fn unit_of_time() -> Result<f64> {
    const SIDE: i32 = 118;
    let mut baseline = trips::baseline_on(&ground::hills(SIDE as u32, &mut Rng::new(0))?);
    let (from, to, mut path) = (Tile::new(0, 0), Tile::new(SIDE - 1, SIDE - 1), Vec::new());
    let times = (0..200).map(|_| micros(|| baseline.find(from, to, &mut path)).0);
    Ok(times.fold(f64::INFINITY, f64::min))
}

fn main() -> Result<ExitCode> {
    let words: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let seed = words.iter().find_map(|word| word.strip_prefix("seed="));
    let seed = seed.map_or(1, |text| text.parse().expect("a seed is a number"));
    let parts = [
        ("colony", ticks::colony as fn(&mut Bench) -> Result<()>),
        ("guards", ticks::guards),
        ("rubble", ticks::rubble),
        ("fears", ticks::fears),
        ("click", ticks::click),
        ("watched", ticks::watched),
        ("slices", trips::slices),
        ("hills", trips::hills),
        ("prices", trips::random_prices),
        ("teleporters", city::teleporters),
        ("hash", city::hash),
        ("crates", city::crates),
    ];
    let chosen: Vec<&str> =
        words.iter().map(String::as_str).filter(|word| !word.starts_with("seed=")).collect();
    for word in &chosen {
        assert!(parts.iter().any(|(name, _)| name == word), "there is no part {word}");
    }
    let unit = unit_of_time()?;
    let mut bench = Bench { seed, unit, targets: Targets::default(), games: Vec::new() };
    for (name, run) in parts {
        if chosen.is_empty() || chosen.contains(&name) {
            run(&mut bench)?;
        }
    }
    println!("One unit is {:.2} ms.", unit / 1e3);
    if !bench.games.is_empty() {
        println!("\n| game | mean tick | worst tick | cost walked a tick |\n|---|--:|--:|--:|");
        println!("{}", bench.games.join("\n"));
    }
    Ok(bench.targets.finish())
}
