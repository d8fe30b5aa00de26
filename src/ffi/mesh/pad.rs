//! A query on a mesh and its answer, in memory that is kept from call to call.

use crate::ffi::convert::ToC;
use crate::ffi::declared::*;
use crate::ffi::def;
use crate::ffi::error::Outcome;
use crate::ffi::ground::read;
use crate::ffi::options::to_knowledge;
use crate::ffi::types::{bp_world, cost_or_infinity, nullable};
use crate::{AgentId, MeshPlan, MeshQuery, MeshWorld, Point3};
use parking_lot::Mutex;
use std::ops::Deref;

/// A path on a mesh has one form: its corners.
#[derive(Clone, Copy, Default)]
pub(super) struct Form {}

impl Form {
    fn of(_: &bp_mesh_query_def) -> Outcome<Self> {
        Ok(Self {})
    }

    /// Adds the corners of `plan` to `points`, and sums the plan up.
    pub fn trace(
        self,
        _: &MeshWorld,
        _: &MeshQuery,
        plan: &MeshPlan,
        points: &mut Vec<Point3>,
    ) -> Outcome<bp_mesh_plan> {
        points.extend(plan.points());
        Ok(bp_mesh_plan::new(plan))
    }
}

impl bp_mesh_plan {
    pub(super) fn new(plan: &MeshPlan) -> Self {
        Self {
            status: plan.status().to_c(),
            reason: plan.reason().map_or(BP_REASON_NONE, |reason| reason.to_c()),
            cost: cost_or_infinity(plan.cost()),
            expansions: plan.expansions(),
            point_count: plan.points().len() as u32,
            peak_open: plan.peak_open() as u32,
            reserved: Default::default(),
        }
    }
}

// <generated mirror.of pad>
pub(super) struct Pad {
    pub query: MeshQuery,
    pub form: Form,
    pub plan: MeshPlan,
    pub points: Vec<Point3>,
    pub positions: Vec<(AgentId, Point3)>,
}

/// Pads that are not in use: one for each thread that has called at the same time as others.
static IDLE: Mutex<Vec<Pad>> = Mutex::new(Vec::new());

pub(super) fn blank_query() -> MeshQuery {
    MeshQuery::new(Point3::default(), Point3::default())
}

impl Pad {
    /// Lends `body` a pad whose lists are empty.
    #[inline]
    pub fn lend<R>(body: impl FnOnce(&mut Self) -> R) -> R {
        let idle = IDLE.lock().pop();
        let mut pad = idle.unwrap_or_else(|| Self {
            query: blank_query(),
            form: Form::default(),
            plan: MeshPlan::default(),
            points: Vec::new(),
            positions: Vec::new(),
        });
        let result = body(&mut pad);
        pad.points.clear();
        pad.positions.clear();
        IDLE.lock().push(pad);
        result
    }

    /// Frees the idle pads, so that an editor that reloads the library loses none of them.
    pub fn free_all() {
        *IDLE.lock() = Vec::new();
    }
}

impl bp_mesh_query_def {
    /// Makes `query` ask this question, in the memory that it already has.
    ///
    /// # Safety
    /// Its pointers keep the rules.
    pub(super) unsafe fn convert_into(
        &self,
        world: &MeshWorld,
        query: &mut MeshQuery,
    ) -> Outcome<Form> {
        // SAFETY: the caller vouches for the pointers.
        unsafe { self.copy_to(query) }?;
        query.knowledge = to_knowledge("query.knowledge", self.knowledge, self.beliefs)?;
        if let Some(agent) = nullable(self.agent, AgentId::from_bits) {
            let own = world.query_for(agent, self.to)?;
            (query.from, query.knowledge, query.keys) = (own.from, own.knowledge, own.keys);
            query.from_position = own.from_position;
            (query.mode, query.class, query.profile) = (own.mode, own.class, own.profile);
            (query.disposition, query.surcharge) = (own.disposition, own.surcharge);
        }
        Form::of(self)
    }
}

/// Lends `body` a pad that holds `query`. The world may be shared or exclusive.
///
/// # Safety
/// `query` keeps the rules for pointers.
#[inline]
pub(super) unsafe fn with_pad<W: Deref<Target = MeshWorld>, R>(
    world: W,
    query: *const bp_mesh_query_def,
    body: impl FnOnce(W, &mut Pad) -> Outcome<R>,
) -> Outcome<R> {
    Pad::lend(|pad| {
        // SAFETY: the caller vouches for the pointer.
        pad.form = unsafe { def::read("query", query)?.convert_into(&world, &mut pad.query) }?;
        body(world, pad)
    })
}

/// Runs the C function `call`, which puts `query` to its world.
///
/// # Safety
/// `query` keeps the rules for pointers.
#[inline]
pub(super) unsafe fn ask(
    call: &str,
    world: bp_world,
    query: *const bp_mesh_query_def,
    body: impl FnOnce(&MeshWorld, &mut Pad) -> Outcome,
) -> bp_result {
    // SAFETY: the caller vouches for the pointer.
    read::<MeshWorld>(call, world, |world| unsafe { with_pad(world, query, body) })
}
// </generated>
