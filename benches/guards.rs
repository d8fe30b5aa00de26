//! For how much of their time guards among doors that open and shut stand still, though a way to
//! their goal is truly open. It counts ticks, so its figures are the same on every machine.
//!
//! Guards that never forget and give up after 30 plans are the baseline for the default ones.

#[allow(dead_code, reason = "each benchmark uses its own part of this module")]
mod support;

use beliefpath::{
    AgentDef, DoorDef, Edit, GateState, Knowledge, Order, Query, Result, Rng, Status, Terrain,
    Tile, World, WorldDef,
};
use std::collections::HashMap;
use std::process::ExitCode;

const ROOMS: i32 = 8;
/// A room's side, with one of its walls.
const PITCH: i32 = 10;
const GUARDS: usize = 100;
const TICKS: u64 = 36_000;
const SEEDS: u64 = 5;

fn house() -> Result<World> {
    let side = (ROOMS * PITCH - 1) as u32;
    let (mut terrain, mut doors) = (Terrain::new(side, side)?, Vec::new());
    for tile in terrain.bounds().tiles() {
        match [tile.x, tile.y].map(|it| it % PITCH) {
            [9, 4] | [4, 9] => doors.push(DoorDef::new([tile])),
            [9, _] | [_, 9] => terrain.edit(Edit::Wall(tile))?,
            _ => {}
        }
    }
    World::with(terrain, &WorldDef::default().doors(doors))
}

/// The share of the guards' time, in percent.
fn needless_standing(seed: u64, adjust: impl Fn(AgentDef) -> AgentDef) -> Result<f64> {
    let (mut world, mut rng) = (house()?, Rng::new(seed));
    let doors: Vec<_> = world.doors().collect();
    let mut guards = Vec::new();
    for _ in 0..GUARDS {
        let mut along = || PITCH * rng.below(ROOMS as usize) as i32 + rng.below(9) as i32;
        let [from, to] = [(); 2].map(|()| Tile::new(along(), along()));
        let guard = world.add_agent(&adjust(AgentDef::new(from).pace(0.125)))?;
        world.order(guard, &Order::go_to(to))?;
        guards.push((guard, [from, to]));
    }
    let (mut standing, mut has_way) = (0, HashMap::new());
    for tick in 0..TICKS {
        if tick % 30 == 0 {
            let door = doors[rng.below(doors.len())];
            let state = if rng.below(100) < 35 { GateState::Closed } else { GateState::Open };
            world.set_gate_state(door, state)?;
            has_way.clear();
        }
        world.step();
        world.drain_events().for_each(drop);
        for (guard, places) in &mut guards {
            let info = world.agent(*guard)?;
            if info.status == Status::Arrived {
                places.reverse();
                world.order(*guard, &Order::go_to(places[1]))?;
            } else if info.status != Status::Moving {
                let truly = Query::new(info.at, places[1]).knowledge(Knowledge::Truth);
                standing += u64::from(
                    *has_way
                        .entry((truly.from, truly.to))
                        .or_insert_with(|| world.can_reach(&truly) == Ok(true)),
                );
            }
        }
    }
    Ok(100.0 * standing as f64 / (TICKS * GUARDS as u64) as f64)
}

fn main() -> Result<ExitCode> {
    println!("| seed | never forgetting, % | default, % |\n|--:|--:|--:|");
    let mut sums = [0.0; 2];
    for seed in 0..SEEDS {
        let stubborn =
            needless_standing(seed, |def| def.memory(AgentDef::UNLIMITED).max_plans(30))?;
        let default = needless_standing(seed, |def| def)?;
        println!("| {seed} | {stubborn:.1} | {default:.1} |");
        sums = [sums[0] + stubborn, sums[1] + default];
    }
    let mut targets = support::Targets::default();
    targets.at_most("default guards' needless standing, over the others'", sums[1] / sums[0], 0.2);
    Ok(targets.finish())
}
