//! Queries: who asks, what it knows, and where it wants to go.

use super::args::choice;
use super::declared::*;
use super::def::{self};
use super::error::Outcome;
use super::pad::Pad;
use super::plans::Form;
use super::types::bp_world;
use super::types::nullable;
use super::world::read;
use crate::{AgentId, BeliefsId, Knowledge};
use crate::{Query, World};
use std::ops::Deref;

pub(super) fn to_knowledge(
    name: &str,
    knowledge: bp_knowledge,
    beliefs: bp_beliefs,
) -> Outcome<Knowledge> {
    let common = choice(name, knowledge, "BP_KNOWLEDGE", &[Knowledge::Truth, Knowledge::Nothing])?;
    Ok(nullable(beliefs, BeliefsId::from_bits).map_or(common, Knowledge::Beliefs))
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
            (query.mode, query.class, query.profile) = (own.mode, own.class, own.profile);
            (query.disposition, query.surcharge) = (own.disposition, own.surcharge);
        }
        Form::new("query.form", self.form)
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
