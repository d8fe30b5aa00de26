//! The queries that keep their memory, come in batches, or have two answers.

use super::args::{Buffer, Out};
use super::declared::*;
use super::def;
use super::error::Outcome;
use super::ground::read;
use super::pad::{Form, ask, blank_query};
use super::types::{bp_tile, bp_world};
use crate::{Plan, World};
use std::ptr;

/// Every tile of the path between two tiles, under the truth. The count is 0 if there is none.
/// For a character's own view, see `bp_query_plan`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_path(
    world: bp_world,
    from_x: i32,
    from_y: i32,
    to_x: i32,
    to_y: i32,
    tiles: *mut bp_tile,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    let query = bp_query_def {
        struct_size: size_of::<bp_query_def>() as u32,
        from: bp_tile { x: from_x, y: from_y },
        to: bp_tile { x: to_x, y: to_y },
        ..bp_query_def::default()
    };
    // SAFETY: the query is whole, and the caller keeps the rules for the other pointers.
    unsafe {
        answer("bp_world_path", world, &raw const query, ptr::null_mut(), tiles, capacity, count)
    }
}

// <twin queries>
/// Finds the path that `query` asks for. `plan` may be null, and is filled even if `tiles` is too
/// small. The count is 0 if there is no path.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_query_plan(
    world: bp_world,
    query: *const bp_query_def,
    plan: *mut bp_plan,
    tiles: *mut bp_tile,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe { answer("bp_query_plan", world, query, plan, tiles, capacity, count) }
}

/// # Safety
/// The pointers keep the rules.
#[inline]
unsafe fn answer(
    call: &str,
    world: bp_world,
    query: *const bp_query_def,
    plan: *mut bp_plan,
    tiles: *mut bp_tile,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        ask(call, world, query, |world, pad| {
            let plan = Out::optional("plan", plan)?;
            let tiles = Buffer::new("tiles", tiles, capacity, count)?;
            world.plan_into(&pad.query, &mut pad.plan)?;
            plan.set(pad.form.trace(world, &pad.query, &pad.plan, &mut pad.tiles)?)?;
            tiles.fill(pad.tiles.iter().copied())
        })
    }
}

/// Answers `query_count` queries, on the world's threads if it has any. `plans` has one entry for
/// each, and is filled even if `tiles` is too small. The paths follow each other in `tiles`, each
/// as long as its plan's `tile_count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_query_plan_batch(
    world: bp_world,
    queries: *const bp_query_def,
    query_count: u32,
    plans: *mut bp_plan,
    tiles: *mut bp_tile,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    read::<World>("bp_query_plan_batch", world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let (defs, plans, tiles) = unsafe {
            (
                def::read_all("queries", queries, query_count)?,
                Buffer::exactly("plans", plans, query_count)?,
                Buffer::new("tiles", tiles, capacity, count)?,
            )
        };
        let mut queries = vec![blank_query(); defs.len()];
        // SAFETY: the caller keeps the rules for the pointers in its queries too.
        let forms =
            defs.iter().zip(&mut queries).map(|(def, to)| unsafe { def.convert_into(world, to) });
        let forms: Vec<Form> = forms.collect::<Outcome<_>>()?;
        let mut found = vec![Plan::default(); defs.len()];
        world.plan_batch(&queries, &mut found)?;

        let mut all = Vec::new();
        let answers = forms.iter().zip(queries.iter().zip(&found));
        let answers = answers.map(|(form, (query, plan))| form.trace(world, query, plan, &mut all));
        plans.fill(answers.collect::<Outcome<Vec<_>>>()?)?;
        tiles.fill(all)
    })
}
// </twin>

/// The tile nearest to (x, y), in a straight line and within `radius` columns and rows, on which
/// the character of `query` could stand. (x, y) may lie off the map, and is the answer if none is
/// `found`. The query's start and goal are not used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_query_nearest_walkable(
    world: bp_world,
    query: *const bp_query_def,
    x: i32,
    y: i32,
    radius: u32,
    tile: *mut bp_tile,
    found: *mut u32,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe {
        ask("bp_query_nearest_walkable", world, query, |world, pad| {
            let (tile, found) = (Out::new("tile", tile)?, Out::new("found", found)?);
            let nearest = world.nearest_walkable(&pad.query, (x, y), radius)?;
            found.set(nearest.is_some())?;
            tile.set(nearest.map_or(bp_tile { x, y }, Into::into))
        })
    }
}

// <twin queries>
/// Splits the influence on the query's path by layer and object, before prices are held within
/// their limits. The rest of the path's cost is the terrain's and the gates'.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_query_split_cost(
    world: bp_world,
    query: *const bp_query_def,
    shares: *mut bp_cost_share,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe {
        ask("bp_query_split_cost", world, query, |world, pad| {
            let shares = Buffer::new("shares", shares, capacity, count)?;
            world.plan_into(&pad.query, &mut pad.plan)?;
            shares.fill(world.split_cost(&pad.query, &pad.plan)?)
        })
    }
}
// </twin>
