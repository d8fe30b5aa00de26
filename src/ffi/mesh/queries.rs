//! The queries on a mesh that keep their memory, or come in batches.

use super::pad::{Form, ask, blank_query};
use crate::ffi::args::{Buffer, Out};
use crate::ffi::declared::*;
use crate::ffi::def;
use crate::ffi::error::Outcome;
use crate::ffi::ground::read;
use crate::ffi::types::{bp_point3, bp_world};
use crate::{MeshPlan, MeshWorld};
use std::ptr;

/// The corners of the path between two points, under the truth, with its start and its end. The
/// count is 0 if there is none. For a character's own view, see `bp_mesh_query_plan`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_mesh_world_path(
    world: bp_world,
    from_x: f32,
    from_y: f32,
    from_z: f32,
    to_x: f32,
    to_y: f32,
    to_z: f32,
    points: *mut bp_point3,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    let query = bp_mesh_query_def {
        struct_size: size_of::<bp_mesh_query_def>() as u32,
        from: [from_x, from_y, from_z].into(),
        to: [to_x, to_y, to_z].into(),
        ..bp_mesh_query_def::default()
    };
    // SAFETY: the query is whole, and the caller keeps the rules for the other pointers.
    unsafe {
        answer(
            "bp_mesh_world_path",
            world,
            &raw const query,
            ptr::null_mut(),
            points,
            capacity,
            count,
        )
    }
}

// <generated mirror.of queries>
/// Finds the path that `query` asks for. `plan` may be null, and is filled even if `points` is too
/// small. The count is 0 if there is no path.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_mesh_query_plan(
    world: bp_world,
    query: *const bp_mesh_query_def,
    plan: *mut bp_mesh_plan,
    points: *mut bp_point3,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe { answer("bp_mesh_query_plan", world, query, plan, points, capacity, count) }
}

/// # Safety
/// The pointers keep the rules.
#[inline]
unsafe fn answer(
    call: &str,
    world: bp_world,
    query: *const bp_mesh_query_def,
    plan: *mut bp_mesh_plan,
    points: *mut bp_point3,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        ask(call, world, query, |world, pad| {
            let plan = Out::optional("plan", plan)?;
            let points = Buffer::new("points", points, capacity, count)?;
            world.plan_into(&pad.query, &mut pad.plan)?;
            plan.set(pad.form.trace(world, &pad.query, &pad.plan, &mut pad.points)?)?;
            points.fill(pad.points.iter().copied())
        })
    }
}

/// Answers `query_count` queries, on the world's threads if it has any. `plans` has one entry for
/// each, and is filled even if `points` is too small. The paths follow each other in `points`, each
/// as long as its plan's `point_count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_mesh_query_plan_batch(
    world: bp_world,
    queries: *const bp_mesh_query_def,
    query_count: u32,
    plans: *mut bp_mesh_plan,
    points: *mut bp_point3,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    read::<MeshWorld>("bp_mesh_query_plan_batch", world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let (defs, plans, points) = unsafe {
            (
                def::read_all("queries", queries, query_count)?,
                Buffer::exactly("plans", plans, query_count)?,
                Buffer::new("points", points, capacity, count)?,
            )
        };
        let mut queries = vec![blank_query(); defs.len()];
        // SAFETY: the caller keeps the rules for the pointers in its queries too.
        let forms =
            defs.iter().zip(&mut queries).map(|(def, to)| unsafe { def.convert_into(world, to) });
        let forms: Vec<Form> = forms.collect::<Outcome<_>>()?;
        let mut found = vec![MeshPlan::default(); defs.len()];
        world.plan_batch(&queries, &mut found)?;

        let mut all = Vec::new();
        let answers = forms.iter().zip(queries.iter().zip(&found));
        let answers = answers.map(|(form, (query, plan))| form.trace(world, query, plan, &mut all));
        plans.fill(answers.collect::<Outcome<Vec<_>>>()?)?;
        points.fill(all)
    })
}

/// Splits the influence on the query's path by layer and object, before prices are held within
/// their limits. The rest of the path's cost is the terrain's and the gates'.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_mesh_query_split_cost(
    world: bp_world,
    query: *const bp_mesh_query_def,
    shares: *mut bp_cost_share,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe {
        ask("bp_mesh_query_split_cost", world, query, |world, pad| {
            let shares = Buffer::new("shares", shares, capacity, count)?;
            world.plan_into(&pad.query, &mut pad.plan)?;
            shares.fill(world.split_cost(&pad.query, &pad.plan)?)
        })
    }
}
// </generated>
