//! A query and its answer in memory that is kept from call to call, so that a warm frame allocates
//! nothing.

use super::args::choice;
use super::convert::ToC;
use super::declared::*;
use super::def;
use super::error::Outcome;
use super::ground::read;
use super::options::to_knowledge;
use super::types::{bp_world, cost_or_infinity, nullable};
use crate::{AgentId, Plan, Query, Tile, World};
use parking_lot::Mutex;
use std::ops::Deref;

#[derive(Clone, Copy, Default)]
pub(super) enum Form {
    #[default]
    Tiles,
    Corners,
    AnyAngle,
    None,
}

impl Form {
    pub fn new(name: &str, form: bp_form) -> Outcome<Self> {
        choice(name, form, "BP_FORM", &[Self::Tiles, Self::Corners, Self::AnyAngle, Self::None])
    }

    fn of(query: &bp_query_def) -> Outcome<Self> {
        Self::new("query.form", query.form)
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

// <twin pad>
pub(super) struct Pad {
    pub query: Query,
    pub form: Form,
    pub plan: Plan,
    pub tiles: Vec<Tile>,
    pub positions: Vec<(AgentId, [f32; 2])>,
}

/// Pads that are not in use: one for each thread that has called at the same time as others.
static IDLE: Mutex<Vec<Pad>> = Mutex::new(Vec::new());

pub(super) fn blank_query() -> Query {
    Query::new(Tile::default(), Tile::default())
}

impl Pad {
    /// Lends `body` a pad whose lists are empty.
    #[inline]
    pub fn lend<R>(body: impl FnOnce(&mut Self) -> R) -> R {
        let idle = IDLE.lock().pop();
        let mut pad = idle.unwrap_or_else(|| Self {
            query: blank_query(),
            form: Form::default(),
            plan: Plan::default(),
            tiles: Vec::new(),
            positions: Vec::new(),
        });
        let result = body(&mut pad);
        pad.tiles.clear();
        pad.positions.clear();
        IDLE.lock().push(pad);
        result
    }

    /// Frees the idle pads, so that an editor that reloads the library loses none of them.
    pub fn free_all() {
        *IDLE.lock() = Vec::new();
    }
}

impl bp_query_def {
    /// Makes `query` ask this question, in the memory that it already has.
    ///
    /// # Safety
    /// Its pointers keep the rules.
    pub(super) unsafe fn convert_into(&self, world: &World, query: &mut Query) -> Outcome<Form> {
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
pub(super) unsafe fn with_pad<W: Deref<Target = World>, R>(
    world: W,
    query: *const bp_query_def,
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
    query: *const bp_query_def,
    body: impl FnOnce(&World, &mut Pad) -> Outcome,
) -> bp_result {
    // SAFETY: the caller vouches for the pointer.
    read::<World>(call, world, |world| unsafe { with_pad(world, query, body) })
}
// </twin>
