//! Searches on a mesh that are advanced by a budget at a time.

use super::pad::{Form, ask};
use crate::ffi::args::{Buffer, Out};
use crate::ffi::declared::*;
use crate::ffi::error::{Outcome, guard, refuse};
use crate::ffi::ground::{OneWorld, WORLDS};
use crate::ffi::registry::Registry;
use crate::ffi::types::{MESH_SEARCH_KIND, bp_point3, bp_world};
use crate::{MeshQuery, MeshSearch, MeshWorld};

const NOUN: &str = "mesh_search";

// <generated mirror.of searches>
/// A search that can be paused. It belongs to the host, and is not part of its world's state.
pub type bp_mesh_search = u64;

struct Sliced {
    world: bp_world,
    query: MeshQuery,
    form: Form,
    search: MeshSearch,
}

static SEARCHES: Registry<Sliced> = Registry::new(NOUN, MESH_SEARCH_KIND);

fn in_world<R>(world: bp_world, body: impl FnOnce(&MeshWorld) -> Outcome<R>) -> Outcome<R> {
    WORLDS.read(world, |world| body(MeshWorld::of("bp_mesh_search_start", world)?))
}

/// Prepares a search that gives what `bp_mesh_query_plan` does, a little at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_mesh_search_start(
    world: bp_world,
    query: *const bp_mesh_query_def,
    search: *mut bp_mesh_search,
) -> bp_result {
    let handle = world;
    // SAFETY: the caller keeps the rules for pointers.
    unsafe {
        ask("bp_mesh_search_start", world, query, |world, pad| {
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
pub unsafe extern "C" fn bp_mesh_search_advance(
    search: bp_mesh_search,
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

/// The answer of a search that is done, as `bp_mesh_query_plan` gives it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_mesh_search_get_plan(
    search: bp_mesh_search,
    plan: *mut bp_mesh_plan,
    points: *mut bp_point3,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let (plan, points) = unsafe {
            (Out::optional("plan", plan)?, Buffer::new("points", points, capacity, count)?)
        };
        SEARCHES.read(search, |Sliced { world, query, form, search }| {
            let Some(found) = search.plan() else {
                refuse!(BP_ERROR_STATE, "the search is not done: call bp_mesh_search_advance");
            };
            let mut path = Vec::new();
            plan.set(in_world(*world, |world| form.trace(world, query, found, &mut path))?)?;
            points.fill(path)
        })
    })
}

/// Frees a search, done or not, before or after its world. Null is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn bp_mesh_search_destroy(search: bp_mesh_search) -> bp_result {
    guard(|| {
        if let Some(Sliced { world, search, .. }) = SEARCHES.remove(search)? {
            // A world that is still there keeps the memory for its next search.
            in_world(world, |world| Ok(world.end_search(search))).ok();
        }
        Ok(())
    })
}
// </generated>
