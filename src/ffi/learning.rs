//! Real-time search: LRTA* and LSS-LRTA*, whose learned values last from move to move.

use super::args::Out;
use super::declared::*;
use super::queries::with_pad;
use super::types::bp_world;
use super::world::write;

/// Chooses one move from the query's start, in bounded time, and learns from it. A `lookahead` of 1
/// is LRTA*, and more is LSS-LRTA*. Queries with the same goal and knowledge share what is learned.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_learn_move(
    world: bp_world,
    query: *const bp_query_def,
    lookahead: u32,
    learned: *mut bp_learned_move,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    write(world, |world| unsafe {
        let learned = Out::new("learned", learned)?;
        let made =
            with_pad(world, query, |world, pad| Ok(world.learn_move(&pad.query, lookahead)?))?;
        learned.set(made)
    })
}

/// Makes `bp_learn_move`'s moves until the goal is reached, or found to be unreachable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_learn_trial(
    world: bp_world,
    query: *const bp_query_def,
    lookahead: u32,
    trial: *mut bp_learned_trial,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    write(world, |world| unsafe {
        let trial = Out::new("trial", trial)?;
        let made =
            with_pad(world, query, |world, pad| Ok(world.learn_trial(&pad.query, lookahead)?))?;
        trial.set(made)
    })
}

/// For a moving target: carries what was learned for the query's goal over to the goal (x, y).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_move_learned_goal(
    world: bp_world,
    query: *const bp_query_def,
    x: i32,
    y: i32,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    write(world, |world| unsafe {
        with_pad(world, query, |world, pad| Ok(world.move_learned_goal(&pad.query, (x, y))?))
    })
}

/// Drops all learned values. `bp_world_get` counts them.
#[unsafe(no_mangle)]
pub extern "C" fn bp_world_clear_learned(world: bp_world) -> bp_result {
    write(world, |world| Ok(world.clear_learned()?))
}
