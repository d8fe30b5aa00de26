//! Queries: who asks, what it knows, and where it wants to go.

use super::args::{array, choice};
use super::def::{self, Def};
use super::error::{Outcome, bp_result};
use super::pad::{Pad, blank_query};
use super::plans::{BP_FORM_TILES, Form, bp_form};
use super::types::{bp_agent, bp_beliefs, bp_class, bp_key, bp_profile, bp_tile, bp_world};
use super::types::{nullable, to_tiles};
use super::world::read;
use crate::{AgentId, BeliefsId, ClassId, Disposition, Key, Knowledge, Mode, ProfileId};
use crate::{Query, World};
use std::mem::offset_of;
use std::ops::Deref;
use std::ptr;

/// What a query without a belief set takes the gates to be: one of `BP_KNOWLEDGE_*`.
pub type bp_knowledge = u32;
/// What they are, as any other pathfinder would.
pub const BP_KNOWLEDGE_TRUTH: bp_knowledge = 0;
/// What a character that has seen nothing assumes.
pub const BP_KNOWLEDGE_NOTHING: bp_knowledge = 1;

pub(super) fn to_knowledge(
    name: &str,
    knowledge: bp_knowledge,
    beliefs: bp_beliefs,
) -> Outcome<Knowledge> {
    let common = choice(name, knowledge, "BP_KNOWLEDGE", &[Knowledge::Truth, Knowledge::Nothing])?;
    Ok(nullable(beliefs, BeliefsId::from_bits).map_or(common, Knowledge::Beliefs))
}

/// How hard a search tries: one of `BP_MODE_*`.
pub type bp_mode = u32;
/// Within about 1% of the cheapest path, and much faster.
pub const BP_MODE_FAST: bp_mode = 0;
/// A cheapest path.
pub const BP_MODE_EXACT: bp_mode = 1;

pub(super) fn to_mode(name: &str, mode: bp_mode) -> Outcome<Mode> {
    choice(name, mode, "BP_MODE", &[Mode::Fast, Mode::Exact])
}

pub(super) fn from_mode(mode: Mode) -> bp_mode {
    match mode {
        Mode::Fast => BP_MODE_FAST,
        Mode::Exact => BP_MODE_EXACT,
    }
}

/// How a character feels about gates that it knows nothing of: one of `BP_DISPOSITION_*`.
pub type bp_disposition = u32;
/// It assumes that they are open.
pub const BP_DISPOSITION_OPTIMIST: bp_disposition = 0;
/// It pays a surcharge for each, so it keeps to gates that it has seen open.
pub const BP_DISPOSITION_CAUTIOUS: bp_disposition = 1;
/// It pays a surcharge for each gate that it knows, so it tries the others.
pub const BP_DISPOSITION_EXPLORER: bp_disposition = 2;

pub(super) fn to_disposition(name: &str, disposition: bp_disposition) -> Outcome<Disposition> {
    let all = [Disposition::Optimist, Disposition::Cautious, Disposition::Explorer];
    choice(name, disposition, "BP_DISPOSITION", &all)
}

pub(super) fn from_disposition(disposition: Disposition) -> bp_disposition {
    match disposition {
        Disposition::Optimist => BP_DISPOSITION_OPTIMIST,
        Disposition::Cautious => BP_DISPOSITION_CAUTIOUS,
        Disposition::Explorer => BP_DISPOSITION_EXPLORER,
    }
}

/// A question about the way from one tile to another.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_query_def {
    /// Set by `bp_query_def_init`.
    pub struct_size: u32,
    /// The start. A character can step off a wall or out of a shut door.
    pub from: bp_tile,
    /// The goal.
    pub to: bp_tile,
    /// One of `BP_MODE_*`. Default fast.
    pub mode: bp_mode,
    /// What the character believes. Default null: `knowledge` decides.
    pub beliefs: bp_beliefs,
    /// How it moves. Default null: size 1, paying every tile's own price.
    pub class_id: bp_class,
    /// Its tastes. Default null: it has none.
    pub profile: bp_profile,
    /// Asks as this agent would, for a path preview. Its tile, beliefs, mode, class, profile,
    /// disposition and keys then take the place of those here. Default null.
    pub agent: bp_agent,
    /// If `beliefs` is null, one of `BP_KNOWLEDGE_*`. Default the truth.
    pub knowledge: bp_knowledge,
    /// Which tiles of the path are given: one of `BP_FORM_*`. Default every tile.
    pub form: bp_form,
    /// Any tile within this many steps of a goal will do, if the goal is in line of sight from
    /// there, as far as the character knows. A goal that is a wall need not be. Default 0.
    pub within: u32,
    /// With no way to a goal, whether to go as near as there is one. Default no.
    pub partial: u32,
    /// One of `BP_DISPOSITION_*`. It has no effect under the truth. Default optimist.
    pub disposition: bp_disposition,
    /// What the disposition adds for a gate, in tiles. It steers the choice of path, and is not
    /// part of the reported cost. Default 10.
    pub surcharge: f32,
    /// More goals that would do as well. The cheapest of all is taken.
    pub or_to: *const bp_tile,
    /// The keys that the character holds.
    pub keys: *const bp_key,
    /// The number of tiles in `or_to`.
    pub or_to_count: u32,
    /// The number of `keys`.
    pub key_count: u32,
    /// Whether `within` ignores walls and shut doors. Default no.
    pub through_walls: u32,
    /// Leave it 0.
    pub reserved: u32,
}

impl Default for bp_query_def {
    fn default() -> Self {
        Self {
            struct_size: 0,
            from: bp_tile::default(),
            to: bp_tile::default(),
            mode: BP_MODE_FAST,
            beliefs: 0,
            class_id: 0,
            profile: 0,
            agent: 0,
            knowledge: BP_KNOWLEDGE_TRUTH,
            form: BP_FORM_TILES,
            within: 0,
            partial: 0,
            disposition: BP_DISPOSITION_OPTIMIST,
            surcharge: blank_query().surcharge,
            or_to: ptr::null(),
            keys: ptr::null(),
            or_to_count: 0,
            key_count: 0,
            through_walls: 0,
            reserved: 0,
        }
    }
}

// SAFETY: it has only numbers and the pointers listed here.
unsafe impl Def for bp_query_def {
    const NAME: &str = "bp_query_def";
    const POINTERS: &[usize] = &[offset_of!(Self, or_to), offset_of!(Self, keys)];
}

impl bp_query_def {
    /// Makes `query` ask this question, in the memory that it already has.
    ///
    /// # Safety
    /// Its pointers keep the rules.
    pub(super) unsafe fn convert_into(&self, world: &World, query: &mut Query) -> Outcome<Form> {
        // SAFETY: the caller vouches for the pointers.
        let (or_to, keys) = unsafe {
            (
                array("query.or_to", self.or_to, self.or_to_count)?,
                array("query.keys", self.keys, self.key_count)?,
            )
        };
        if let Some(agent) = nullable(self.agent, AgentId::from_bits) {
            *query = world.query_for(agent, self.to)?;
        } else {
            (query.from, query.to) = (self.from.into(), self.to.into());
            query.knowledge = to_knowledge("query.knowledge", self.knowledge, self.beliefs)?;
            query.mode = to_mode("query.mode", self.mode)?;
            query.class = nullable(self.class_id, ClassId::from_bits);
            query.profile = nullable(self.profile, ProfileId::from_bits);
            query.disposition = to_disposition("query.disposition", self.disposition)?;
            query.surcharge = self.surcharge;
            query.keys.clear();
            query.keys.extend(keys.iter().map(|&key| Key(key)));
        }
        (query.within, query.partial) = (self.within, self.partial != 0);
        query.through_walls = self.through_walls != 0;
        query.or_to.clear();
        query.or_to.extend(to_tiles(or_to));
        Form::new("query.form", self.form)
    }
}

/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_query_def_init(def: *mut bp_query_def, struct_size: u32) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe { def::init(def, struct_size) }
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

/// Runs a C call that puts `query` to its world.
///
/// # Safety
/// `query` keeps the rules for pointers.
#[inline]
pub(super) unsafe fn ask(
    world: bp_world,
    query: *const bp_query_def,
    body: impl FnOnce(&World, &mut Pad) -> Outcome,
) -> bp_result {
    // SAFETY: the caller vouches for the pointer.
    read(world, |world| unsafe { with_pad(world, query, body) })
}
