//! Whole paths on every map: fast, exact, and under beliefs.

use crate::baseline::Baseline;
use crate::support::{
    MAPS, Map, Targets, geometric_mean, mean, median, micros, percentile, query_time, query_times,
};
use crate::{baseline_time, megabytes};
use beliefpath::{BeliefsId, GateState, PlanStatus, Query, Rng, World, WorldDef};

/// A belief set that holds a fifth of the borders closed.
fn doubts(world: &mut World, rng: &mut Rng) -> BeliefsId {
    let beliefs = world.add_beliefs().unwrap();
    for gate in world.borders().filter(|_| rng.below(5) == 0).collect::<Vec<_>>() {
        world.believe(beliefs, gate, GateState::Closed).unwrap();
    }
    beliefs
}

pub fn run(targets: &mut Targets) {
    println!(
        "| map | baseline µs | fast µs | × | length | p99 | exact µs | × | closed µs | no way | own beliefs µs | short µs | build ms | MB |"
    );
    println!("|---|{}", "--:|".repeat(13));
    let [mut fast, mut exact, mut closed, mut own, mut means, mut tails] =
        [const { Vec::new() }; 6];
    for path in MAPS {
        let map = Map::load(path, 400);
        let (queries, base) = (map.queries(), baseline_time(Baseline::new(&map.terrain), &map));
        let (size, world) = megabytes(|| World::new(map.terrain.clone()));
        let build = median((0..3).map(|_| micros(|| World::new(map.terrain.clone())).0).collect());
        let plans: Vec<_> = queries.iter().map(|query| world.plan(query).unwrap()).collect();
        let ratios = plans.iter().zip(&map.trips).filter_map(|(plan, trip)| {
            Some(plan.cost()?.to_f64() / trip.length.filter(|&length| length > 0.0)?)
        });
        let ratios: Vec<f64> = ratios.collect();
        let exactly: Vec<Query> = queries.iter().map(|query| query.clone().exact()).collect();
        let exact_time = query_time(&world, &exactly);
        let short = plans
            .iter()
            .filter_map(|it| Some(Query::new(*it.tiles().first()?, *it.tiles().get(20)?)));
        let short_time = query_time(&world, &short.collect::<Vec<_>>());

        let def = WorldDef::default().closable_borders(true);
        let plain = world;
        let (mut world, mut rng) = (World::with(map.terrain.clone(), &def).unwrap(), Rng::new(2));
        let shared = doubts(&mut world, &mut rng);
        let shared: Vec<Query> =
            queries.iter().map(|query| query.clone().beliefs(shared)).collect();
        let apart = queries.iter().map(|query| query.clone().beliefs(doubts(&mut world, &mut rng)));
        let apart: Vec<Query> = apart.collect();
        let [time, closed_time, own_time] =
            query_times([(&plain, &queries), (&world, &shared), (&world, &apart)]);
        let failed =
            shared.iter().filter(|it| world.plan(it).unwrap().status() != PlanStatus::Complete);

        means.push(mean(&ratios));
        tails.push(percentile(ratios.clone(), 99));
        println!(
            "| {} | {base:.0} | {time:.1} | {:.0} | {:.4} | {:.3} | {exact_time:.0} | {:.1} | {closed_time:.1} | {}% | {own_time:.1} | {short_time:.2} | {:.1} | {size:.1} |",
            map.name,
            base / time,
            mean(&ratios),
            percentile(ratios, 99),
            base / exact_time,
            failed.count() * 100 / shared.len(),
            build / 1e3,
        );
        fast.push(base / time);
        exact.push(base / exact_time);
        closed.push(time / closed_time);
        own.push(time / own_time);
        if map.name == "maze512-8-0" {
            targets.at_least("Fast mode against the baseline in the maze", base / time, 375.0);
        }
        if map.name == "Berlin_0_1024" {
            targets.at_most("Berlin's build, in baseline queries", build / base, 50.0);
            targets.at_most("Berlin's memory, MB", size, 32.0);
        }
    }
    let (least, most) = (
        |it: &[f64]| percentile(it.to_vec(), 0),
        |it: &[f64]| it.iter().copied().fold(0.0, f64::max),
    );
    targets.at_least("Fast mode against the baseline, geometric mean", geometric_mean(&fast), 60.0);
    targets.at_least("The same on the worst map", least(&fast), 20.0);
    targets.at_least(
        "Exact mode against the baseline, geometric mean",
        geometric_mean(&exact),
        4.0,
    );
    targets.at_least("The same on the worst map", least(&exact), 1.5);
    targets.at_least(
        "Speed kept with 20% of the gates believed closed",
        geometric_mean(&closed),
        0.5,
    );
    targets.at_least("The same, each query under other beliefs", geometric_mean(&own), 0.5);
    targets.at_most("Mean length over optimal, worst map", most(&means), 1.01);
    targets.at_most("99th percentile of that, worst map", most(&tails), 1.05);
}
