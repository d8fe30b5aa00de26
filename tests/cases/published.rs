//! The Moving AI maps against their published lengths. Searches in exact mode take a sample.

use crate::maps::cost;
use beliefpath::formats::{Trip, read_map, read_scenario};
use beliefpath::{GateState, Layer, ObjectDef, ProfileDef, Query, Rng, Terrain, World, WorldDef};
use std::path::Path;

/// The maps in some folders of the shared data, with their names and scenarios.
fn maps(folders: &[&str]) -> Vec<(String, Terrain, Vec<Trip>)> {
    let root = std::env::var_os("BELIEFPATH_DATA").expect("set BELIEFPATH_DATA");
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(root).join("maps");
    let files = folders.iter().flat_map(|folder| std::fs::read_dir(root.join(folder)).unwrap());
    let files = files.map(|file| file.unwrap().path());
    let read = |scenario: std::path::PathBuf| {
        let map = scenario.with_extension("");
        let name = map.file_stem().unwrap().to_string_lossy().into_owned();
        let terrain = read_map(&std::fs::read(map).unwrap()).unwrap();
        (name, terrain, read_scenario(&std::fs::read(scenario).unwrap()).unwrap())
    };
    let maps: Vec<_> =
        files.filter(|it| it.extension() == Some("scen".as_ref())).map(read).collect();
    assert!(maps.len() >= 2, "{} lacks the maps", root.display());
    maps
}

/// About `count` trips of every length.
fn sample(trips: &[Trip], count: usize) -> impl Iterator<Item = &Trip> {
    trips.iter().step_by(trips.len().div_ceil(count)).filter(|trip| trip.from != trip.to)
}

fn assert_short(name: &str, mut ratios: Vec<f64>, most: (f64, f64)) {
    ratios.sort_by(f64::total_cmp);
    let mean = ratios.iter().sum::<f64>() / ratios.len() as f64;
    let p99 = ratios[(ratios.len() - 1) * 99 / 100];
    assert!(ratios[0] > 0.9999, "{name}: a path is shorter than the shortest");
    assert!(
        mean <= most.0 && p99 <= most.1,
        "{name}: a mean of {mean}, a 99th percentile of {p99}"
    );
}

/// Fast mode's cost against exact mode's, where there is a path.
fn fast_against_exact(world: &World, query: Query) -> Option<f64> {
    let [fast, exact] = [query.clone(), query.exact()].map(|it| cost(&world.plan(&it).unwrap()));
    assert_eq!(fast.is_some(), exact.is_some());
    Some(fast? / exact?)
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn exact_paths_have_the_published_lengths_and_fast_ones_come_close() {
    for (name, terrain, trips) in maps(&["paper", "bench"]) {
        let world = World::new(terrain);
        let ratio = |trip: &Trip, query: Query| {
            let found = cost(&world.plan(&query).unwrap());
            assert_eq!(found.is_some(), trip.length.is_some(), "{name}: {trip:?}");
            Some(found? / trip.length?)
        };
        for trip in sample(&trips, 50) {
            let exact = ratio(trip, Query::new(trip.from, trip.to).exact());
            assert!(exact.is_none_or(|it| (it - 1.0).abs() <= 1e-4), "{name}: {trip:?}");
        }
        let fast = sample(&trips, 1000).filter_map(|it| ratio(it, Query::new(it.from, it.to)));
        assert_short(&name, fast.collect(), (1.01, 1.05));
    }
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn fast_paths_stay_short_with_a_fifth_of_the_borders_believed_closed() {
    for (name, terrain, trips) in maps(&["paper"]) {
        let mut world = World::with(terrain, &WorldDef::default().closable_borders(true)).unwrap();
        let (beliefs, mut borders) =
            (world.add_beliefs().unwrap(), Vec::from_iter(world.borders()));
        Rng::new(1).shuffle(&mut borders);
        for &border in &borders[..borders.len() / 5] {
            world.believe(beliefs, border, GateState::Closed).unwrap();
        }
        let ratio =
            |it: &Trip| fast_against_exact(&world, Query::new(it.from, it.to).beliefs(beliefs));
        assert_short(&name, sample(&trips, 300).filter_map(ratio).collect(), (1.01, 1.05));
    }
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn fast_paths_stay_short_under_influence() {
    for (name, terrain, trips) in maps(&["paper"]) {
        let (mut world, mut rng, mut fear) = (World::new(terrain), Rng::new(1), Layer::new(10.0));
        for _ in 0..1 + world.terrain().free_tiles() / 800 {
            let object = world.add_object(&ObjectDef::disc(trips[rng.below(trips.len())].to, 8.0));
            fear = fear.member(object.unwrap(), 1.0);
        }
        let profile = world.add_profile(&ProfileDef::default().layer(fear)).unwrap();
        let ratio =
            |it: &Trip| fast_against_exact(&world, Query::new(it.from, it.to).profile(profile));
        assert_short(&name, sample(&trips, 150).filter_map(ratio).collect(), (1.03, 1.15));
    }
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn in_an_old_scenario_goals_on_walls_have_no_path_and_starts_on_walls_step_off() {
    for (name, terrain, trips) in maps(&["odd"]) {
        let (world, mut on_walls) = (World::new(terrain), (0, 0));
        for trip in &trips {
            let walled = [trip.from, trip.to].map(|tile| world.terrain().is_wall(tile));
            let reached = world.can_reach(&Query::new(trip.from, trip.to)).unwrap();
            assert_eq!(reached, !walled[1], "{name}: {trip:?}");
            on_walls.0 += usize::from(walled[0] && reached);
            on_walls.1 += usize::from(walled[1]);
        }
        assert_eq!(on_walls, if name == "battleground" { (2, 13) } else { (0, 0) });
    }
}
