//! A world's save, and after it maybe a belief set's. Each is tried as it is, and then with its
//! checksum repaired. A world that loads is played with, through the C ABI, and saved again.

#![no_main]

#[path = "../../tests/promises/seal.rs"]
mod seal;

use beliefpath::{MeshWorld, Rng, World};
use beliefpath_fuzz::{Player, accepted, split, try_out};
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

fn sealed(bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    seal::reseal(&mut bytes);
    bytes
}

/// Looks at every agent and belief set. Any call may be refused.
fn inspect(world: &World) {
    for agent in world.agents() {
        _ = (world.agent(agent), world.agent_def(agent), world.last_plan(agent));
        _ = world.remaining_route(agent);
    }
    world.belief_sets().for_each(|beliefs| _ = world.save_beliefs(beliefs));
    world.gates().for_each(|gate| _ = world.gate(gate));
}

fuzz_target!(|bytes: &[u8]| {
    let (world, beliefs) = split(bytes, b"BLFPMIND");
    let Some((_, checksum)) = world.split_last_chunk() else { return };
    // The checksum is free to change, so it chooses the calls.
    let mut rng = Rng::new(u64::from_le_bytes(*checksum));
    let script: Vec<u8> = (0..300).map(|_| rng.next_u64() as u8).collect();
    accepted(World::load(world));
    let world = sealed(world);
    if let Some(loaded) = accepted(World::load(&world)) {
        inspect(&loaded);
        try_out(&loaded);
    } else if accepted(MeshWorld::load(&world)).is_none() {
        return;
    }
    let mut player = Player::load(&world, &script).expect("C loads what Rust does");
    player.check_save();
    player.load_beliefs(beliefs);
    player.load_beliefs(&sealed(beliefs));
    player.play();
});

// Half of the time, this puts another number in the place of one. Numbers vary in length, so
// changing bytes alone would seldom make a small one large and leave the rest readable.
fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let mut rng = Rng::new(seed.into());
    if size < 20 || rng.below(2) == 0 {
        return fuzzer_mutate(bytes, size, most);
    }
    let place = 12 + rng.below(size - 12);
    let is_last = |at: &usize| bytes[*at] < 0x80;
    let start = (0..place).rev().find(is_last).map_or(0, |at| at + 1);
    let end = (place..size).find(is_last).map_or(size, |at| at + 1);
    let mut number = match rng.below(3) {
        0 => rng.below(9) as u64,
        1 => u64::MAX >> rng.below(64),
        _ => [u16::MAX.into(), u32::MAX.into(), u64::MAX][rng.below(3)] - rng.below(2) as u64,
    };
    let mut changed = bytes[..start].to_vec();
    while number >= 0x80 {
        changed.push(number as u8 | 0x80);
        number >>= 7;
    }
    changed.push(number as u8);
    changed.extend(&bytes[end..size]);
    changed.truncate(most.min(bytes.len()));
    bytes[..changed.len()].copy_from_slice(&changed);
    changed.len()
});
