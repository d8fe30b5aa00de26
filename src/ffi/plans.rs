//! The paths that answer queries, singly and in batches.

use super::args::{Buffer, Out, choice};
use super::convert::ToC;
use super::declared::*;
use super::def;
use super::error::Outcome;
use super::pad::blank_query;
use super::queries::ask;
use super::types::{bp_tile, bp_world, cost_or_infinity};
use super::world::read;
use crate::{Plan, Query, Tile, World};
use std::ptr;

#[derive(Clone, Copy)]
pub(super) enum Form {
    Tiles,
    Corners,
    AnyAngle,
    None,
}

impl Form {
    pub fn new(name: &str, form: bp_form) -> Outcome<Self> {
        choice(name, form, "BP_FORM", &[Self::Tiles, Self::Corners, Self::AnyAngle, Self::None])
    }

    /// Adds this form of `plan`, which `query` gave, to `tiles`, and sums the plan up.
    pub fn trace(
        self,
        world: &World,
        query: &Query,
        plan: &Plan,
        tiles: &mut Vec<Tile>,
    ) -> Outcome<bp_plan> {
        let before = tiles.len();
        match self {
            Self::Tiles => tiles.extend(plan.tiles()),
            Self::Corners => tiles.extend(plan.corners()),
            Self::AnyAngle => tiles.extend(world.any_angle(query, plan)?),
            Self::None => {}
        }
        Ok(bp_plan::new(plan, tiles.len() - before))
    }
}

impl bp_plan {
    pub(super) fn new(plan: &Plan, tile_count: usize) -> Self {
        Self {
            status: plan.status().to_c(),
            reason: plan.reason().map_or(BP_REASON_NONE, |reason| reason.to_c()),
            cost: cost_or_infinity(plan.cost()),
            expansions: plan.expansions(),
            gate_expansions: plan.gate_expansions(),
            tile_count: tile_count as u32,
            peak_open: plan.peak_open() as u32,
            reserved: Default::default(),
        }
    }
}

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
    unsafe { bp_query_plan(world, &raw const query, ptr::null_mut(), tiles, capacity, count) }
}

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
    unsafe {
        ask(world, query, |world, pad| {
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
    read(world, |world| {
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
