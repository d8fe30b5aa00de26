//! The library against a tuned flat A*, in one run. `docs/performance.md` gives the method.
//!
//! `cargo bench --bench speed -- influence` runs one part.

#[path = "../baseline/mod.rs"]
mod baseline;
mod changes;
mod influence;
mod links;
mod minds;
mod paths;
mod prices;
mod scale;
#[path = "../support/mod.rs"]
mod support;

use baseline::Baseline;
use support::{Map, Targets};

#[global_allocator]
static HEAP: cap::Cap<std::alloc::System> = cap::Cap::new(std::alloc::System, usize::MAX);

/// What `work` returns, and the megabytes that it leaves allocated.
fn megabytes<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let before = HEAP.allocated() as f64;
    let result = work();
    ((HEAP.allocated() as f64 - before) / 1e6, result)
}

/// The mean time of a baseline query on the map's trips.
fn baseline_time(mut baseline: Baseline, map: &Map) -> f64 {
    let mut path = Vec::new();
    let mut find = |trip: &beliefpath::formats::Trip| {
        std::hint::black_box(baseline.find(trip.from, trip.to, &mut path));
    };
    map.trips.iter().take(10).for_each(&mut find);
    support::each(&map.trips, find)
}

fn main() -> std::process::ExitCode {
    let chosen: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let mut targets = Targets::default();
    let parts = [
        ("paths", paths::run as fn(&mut Targets)),
        ("prices", prices::run),
        ("links", links::run),
        ("scale", scale::run),
        ("changes", changes::run),
        ("influence", influence::run),
        ("minds", minds::run),
    ];
    for (name, run) in parts {
        if chosen.is_empty() || chosen.iter().any(|it| it == name) {
            run(&mut targets);
        }
    }
    targets.finish()
}
