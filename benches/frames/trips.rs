//! Queries over priced terrain, against the baseline with the same prices.

use crate::baseline::Baseline;
use crate::ground::{self, any_floor, floor_near, scatter_crates};
use crate::support::{mean, micros, percentile, query_time};
use crate::{Bench, REPLAYS};
use beliefpath::{Query, Result, Rng, Terrain, Tile, World};

const SIDE: u32 = 512;

pub fn baseline_on(terrain: &Terrain) -> Baseline {
    let prices: Vec<f32> =
        terrain.bounds().tiles().map(|tile| terrain.price(tile).unwrap_or(1.0)).collect();
    match prices.iter().all(|&price| price == 1.0) {
        true => Baseline::new(terrain),
        false => Baseline::with_prices(terrain, &prices),
    }
}

/// Random trips that have a way, with what the baseline made of them.
pub struct Trips {
    pub queries: Vec<Query>,
    least_costs: Vec<f64>,
    /// The mean, in microseconds.
    baseline_time: f64,
}

impl Trips {
    /// Each goal is within `reach` of its start along both axes, if that is given.
    pub fn new(terrain: &Terrain, count: usize, reach: Option<i32>, rng: &mut Rng) -> Self {
        let (mut baseline, mut path) = (baseline_on(terrain), Vec::new());
        let (mut queries, mut least_costs, mut times) = (Vec::new(), Vec::new(), Vec::new());
        while queries.len() < count {
            let from = any_floor(terrain, rng);
            let to = match reach {
                Some(reach) => floor_near(terrain, from, reach, rng),
                None => any_floor(terrain, rng),
            };
            let (time, cost) = micros(|| baseline.find(from, to, &mut path));
            if let Some(cost) = cost.filter(|_| from != to) {
                queries.push(Query::new(from, to));
                least_costs.push(cost);
                times.push(time);
            }
        }
        Self { queries, least_costs, baseline_time: mean(&times) }
    }

    /// How many times as fast as the baseline `world` answers them.
    pub fn speed(&self, world: &World) -> f64 {
        self.baseline_time / query_time(world, &self.queries)
    }

    /// The cost of each of the world's paths, over the least.
    fn costs(&self, world: &World) -> Result<Vec<f64>> {
        let ratio = |(query, least): (&Query, &f64)| {
            Ok(world.plan(query)?.cost().expect("the trip has a way").to_f64() / least)
        };
        self.queries.iter().zip(&self.least_costs).map(ratio).collect()
    }
}

pub fn hills(bench: &mut Bench) -> Result<()> {
    let (rng, targets) = (&mut Rng::new(bench.seed), &mut bench.targets);
    let world = World::new(ground::hills(SIDE, rng)?);
    for (reach, speed) in [(16, 1.0), (32, 2.0), (64, 4.0)] {
        let trips = Trips::new(world.terrain(), 300, Some(reach), rng);
        let name = format!("Hills, goals within {reach} tiles");
        targets.at_least(&format!("{name}: against the baseline"), trips.speed(&world), speed);
        let cost = mean(&trips.costs(&world)?);
        targets.at_most(&format!("{name}: mean cost over the least"), cost, 1.01);
    }
    Ok(())
}

pub fn random_prices(bench: &mut Bench) -> Result<()> {
    let (rng, targets) = (&mut Rng::new(bench.seed), &mut bench.targets);
    let prices: Vec<f32> = (0..SIDE * SIDE).map(|_| (1 + rng.below(9)) as f32).collect();
    let world = World::new(Terrain::from_prices(SIDE, SIDE, &prices)?);
    let trips = Trips::new(world.terrain(), 100, None, rng);
    targets.at_least("Random prices: against the baseline", trips.speed(&world), 10.0);
    let costs = trips.costs(&world)?;
    targets.at_most("Random prices: mean cost over the least", mean(&costs), 1.01);
    targets.at_most("Random prices: 99th percentile of that", percentile(costs, 99), 1.05);
    Ok(())
}

/// The first search of a world, across hills with crates on them, ten expansions at a time.
pub fn slices(bench: &mut Bench) -> Result<()> {
    let mut worst = f64::INFINITY;
    for _ in 0..REPLAYS {
        let rng = &mut Rng::new(bench.seed);
        let mut world = World::new(ground::hills(SIDE, rng)?);
        let free = scatter_crates(&mut world, 500, rng)?;
        let [from, to] =
            [20, SIDE as i32 - 20].map(|it| floor_near(&free, Tile::new(it, it), 9, rng));
        let (start, search) = micros(|| world.start_search(&Query::new(from, to)));
        // Starting counts as part of the first slice.
        let (mut search, mut start) = (search?, start / bench.unit);
        let (mut most, mut done) = (0.0, false);
        while !done {
            let time = bench.time(|| world.advance_search(&mut search, 10).map(|it| done = it))?;
            most = f64::max(most, time + std::mem::take(&mut start));
        }
        worst = worst.min(most);
    }
    bench.targets.at_most("The worst slice of 10 expansions", worst, 0.5);
    Ok(())
}
