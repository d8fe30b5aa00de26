//! What changes and clutter cost in a city of 1024 × 1024 tiles.

use crate::Bench;
use crate::ground::{any_floor, scatter_crates};
use crate::support::{Map, median, query_times};
use crate::trips::Trips;
use beliefpath::{Edit, LinkDef, Result, Rng, World};
use std::hint::black_box;

fn city() -> World {
    World::new(Map::load("bench/Berlin_0_1024", 1).terrain)
}

pub fn teleporters(bench: &mut Bench) -> Result<()> {
    let (before, rng) = (city(), &mut Rng::new(bench.seed));
    let Trips { queries, .. } = Trips::new(before.terrain(), 100, None, rng);
    let (mut after, mut links) = (before.clone(), Vec::new());
    for _ in 0..10 {
        let [from, to] = [(); 2].map(|()| any_floor(before.terrain(), rng));
        links.push(after.add_link(&LinkDef::new(from, to))?);
    }
    links.into_iter().try_for_each(|link| after.remove_gate(link))?;
    let [before, after] = query_times([(&before, &queries), (&after, &queries)]);
    let name = "A query after ten teleporters came and went, over one before";
    bench.targets.at_most(name, after / before, 1.3);
    Ok(())
}

pub fn hash(bench: &mut Bench) -> Result<()> {
    let (mut world, rng, mut times) = (city(), &mut Rng::new(bench.seed), Vec::new());
    for _ in 0..21 {
        world.edit(Edit::Wall(any_floor(world.terrain(), rng)))?;
        times.push(bench.time(|| {
            black_box(world.state_hash());
            Ok(())
        })?);
    }
    bench.targets.at_most("`state_hash` after an edit", median(times), 0.3);
    Ok(())
}

pub fn crates(bench: &mut Bench) -> Result<()> {
    let (mut world, rng) = (city(), &mut Rng::new(bench.seed));
    let free = scatter_crates(&mut world, 8000, rng)?;
    let speed = Trips::new(&free, 100, None, rng).speed(&world);
    bench.targets.at_least("Among 8,000 known crates: against the baseline", speed, 15.0);
    Ok(())
}
