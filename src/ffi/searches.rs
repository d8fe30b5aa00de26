//! Searches that are advanced by a budget at a time. A search is locked before its world.

use super::args::{Buffer, Out};
use super::declared::*;
use super::error::{Outcome, guard, refuse};
use super::ground::{OneWorld, WORLDS};
use super::pad::{Form, ask};
use super::registry::Registry;
use super::types::{SEARCH_KIND, bp_tile, bp_world};
use crate::{Query, Search, World};

const NOUN: &str = "search";

// <twin searches>
/// A search that can be paused. It belongs to the host, and is not part of its world's state.
pub type bp_search = u64;

struct Sliced {
    world: bp_world,
    query: Query,
    form: Form,
    search: Search,
}

static SEARCHES: Registry<Sliced> = Registry::new(NOUN, SEARCH_KIND);

fn in_world<R>(world: bp_world, body: impl FnOnce(&World) -> Outcome<R>) -> Outcome<R> {
    WORLDS.read(world, |world| body(World::of("bp_search_start", world)?))
}

/// Prepares a search that gives what `bp_query_plan` does, a little at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_search_start(
    world: bp_world,
    query: *const bp_query_def,
    search: *mut bp_search,
) -> bp_result {
    let handle = world;
    // SAFETY: the caller keeps the rules for pointers.
    unsafe {
        ask("bp_search_start", world, query, |world, pad| {
            let out = Out::new("search", search)?;
            let (query, search) = (pad.query.clone(), world.start_search(&pad.query)?);
            out.set(SEARCHES.insert(Sliced { world: handle, query, form: pad.form, search })?)
        })
    }
}

/// Goes on for at most `budget` expansions, and says whether the answer is ready. If what the
/// search knows has changed meanwhile, it starts again, so its answer is right for the world as it
/// is then. So that it still ends, each restart after the second doubles the budgets.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_search_advance(
    search: bp_search,
    budget: u64,
    done: *mut u32,
) -> bp_result {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let done = unsafe { Out::new("done", done) }?;
        SEARCHES.write(search, |Sliced { world, search, .. }| {
            in_world(*world, |world| done.set(world.advance_search(search, budget)?))
        })
    })
}

/// The answer of a search that is done, as `bp_query_plan` gives it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_search_get_plan(
    search: bp_search,
    plan: *mut bp_plan,
    tiles: *mut bp_tile,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let (plan, tiles) = unsafe {
            (Out::optional("plan", plan)?, Buffer::new("tiles", tiles, capacity, count)?)
        };
        SEARCHES.read(search, |Sliced { world, query, form, search }| {
            let Some(found) = search.plan() else {
                refuse!(BP_ERROR_STATE, "the search is not done: call bp_search_advance");
            };
            let mut path = Vec::new();
            plan.set(in_world(*world, |world| form.trace(world, query, found, &mut path))?)?;
            tiles.fill(path)
        })
    })
}

/// Frees a search, done or not, before or after its world. Null is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn bp_search_destroy(search: bp_search) -> bp_result {
    guard(|| {
        if let Some(Sliced { world, search, .. }) = SEARCHES.remove(search)? {
            // A world that is still there keeps the memory for its next search.
            in_world(world, |world| Ok(world.end_search(search))).ok();
        }
        Ok(())
    })
}
// </twin>
