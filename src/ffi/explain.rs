//! Why a character's path differs from the true one, as data and as a sentence.

use super::args::{Buffer, Out, array, c_text};
use super::beliefs::{bp_source, from_source};
use super::error::{Outcome, bp_result};
use super::queries::{ask, bp_query_def};
use super::types::{bp_agent, bp_tile, bp_topic, bp_world, cost_or_infinity};
use super::world::read;
use crate::{AgentId, Cause, Cost, Explanation, Mistake, Tile, Topic, World};
use std::collections::BTreeMap;
use std::ffi::c_char;

/// What a character has wrong, or what rightly leaves it no way: one of `BP_MISTAKE_*`.
pub type bp_mistake = u32;
/// It takes a gate on its path to be open, and it is shut.
pub const BP_MISTAKE_THINKS_OPEN: bp_mistake = 0;
/// It takes a gate on the true path to be shut, and it is open or gone.
pub const BP_MISTAKE_THINKS_CLOSED: bp_mistake = 1;
/// It takes a hidden object or its quarry to be on the tile `at`, and it is not.
pub const BP_MISTAKE_THINKS_AT: bp_mistake = 2;
/// It does not know of a hidden object.
pub const BP_MISTAKE_UNAWARE: bp_mistake = 3;
/// No mistake: it has no way because of this gate, which is truly shut.
pub const BP_MISTAKE_KNOWS_SHUT: bp_mistake = 4;

/// One belief, or want of one, that bends a path.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_cause {
    /// The gate or the object that it is about.
    pub topic: bp_topic,
    /// One of `BP_MISTAKE_*`.
    pub mistake: bp_mistake,
    /// Whether it was learned. If it is only an assumption, `time`, `teller` and `source` are 0.
    pub learned: u32,
    /// When it was seen, by the world's clock.
    pub time: u64,
    /// For `BP_SOURCE_TOLD`: who told it.
    pub teller: bp_agent,
    /// For `BP_MISTAKE_THINKS_AT`: the tile.
    pub at: bp_tile,
    /// One of `BP_SOURCE_*`.
    pub source: bp_source,
    /// 0 in this version.
    pub reserved: u32,
}

fn from_topic(topic: Topic) -> bp_topic {
    match topic {
        Topic::Gate(gate) => gate.to_bits(),
        Topic::Object(object) => object.to_bits(),
        Topic::Agent(agent) => agent.to_bits(),
    }
}

impl From<Cause> for bp_cause {
    fn from(cause: Cause) -> Self {
        let (mistake, at) = match cause.mistake {
            Mistake::ThinksOpen => (BP_MISTAKE_THINKS_OPEN, Tile::default()),
            Mistake::ThinksClosed => (BP_MISTAKE_THINKS_CLOSED, Tile::default()),
            Mistake::ThinksAt(at) => (BP_MISTAKE_THINKS_AT, at),
            Mistake::Unaware => (BP_MISTAKE_UNAWARE, Tile::default()),
            Mistake::KnowsShut => (BP_MISTAKE_KNOWS_SHUT, Tile::default()),
        };
        let (time, source) = cause.learned.unwrap_or_default();
        let (source, teller) = from_source(source);
        let (topic, learned) = (from_topic(cause.topic), cause.learned.is_some().into());
        Self { topic, mistake, learned, time, teller, at: at.into(), source, reserved: 0 }
    }
}

/// What a character expects, beside the truth.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_explanation {
    /// What it expects its path to cost: infinity if it has none.
    pub believed_cost: f64,
    /// What the path under the truth costs: infinity if there is none.
    pub true_cost: f64,
    /// 0 in this version.
    pub reserved: [u32; 4],
}

/// The host's own name for a gate, an object or an agent.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct bp_topic_name {
    /// What is named.
    pub topic: bp_topic,
    /// UTF-8 that ends in a zero byte, such as "the north door".
    pub name: *const c_char,
}

/// # Safety
/// The pointers keep the rules.
unsafe fn give_causes(
    found: Explanation,
    explanation: *mut bp_explanation,
    (causes, capacity, count): (*mut bp_cause, u32, *mut u32),
) -> Outcome {
    // SAFETY: the caller vouches for the pointers.
    let (explanation, causes) = unsafe {
        (
            Out::optional("explanation", explanation)?,
            Buffer::new("causes", causes, capacity, count)?,
        )
    };
    explanation.set(bp_explanation {
        believed_cost: cost_or_infinity(found.believed_cost),
        true_cost: cost_or_infinity(found.true_cost),
        reserved: Default::default(),
    })?;
    causes.fill(found.causes)
}

/// # Safety
/// The pointers keep the rules, and so do those in `names`.
unsafe fn give_sentence(
    world: &World,
    found: Option<Explanation>,
    (who, names, name_count): (*const c_char, *const bp_topic_name, u32),
    (text, capacity, count): (*mut c_char, u32, *mut u32),
) -> Outcome {
    // SAFETY: the caller vouches for the pointers.
    let (who, names, text) = unsafe {
        let named =
            |entry: &bp_topic_name| Ok((entry.topic, c_text("a name in names", entry.name)?));
        let names = array("names", names, name_count)?.iter().map(named);
        (
            String::from_utf8_lossy(c_text("who", who)?),
            names.collect::<Outcome<BTreeMap<_, _>>>()?,
            Buffer::new("text", text.cast::<u8>(), capacity, count)?,
        )
    };
    let name = |topic| match names.get(&from_topic(topic)) {
        Some(name) => String::from_utf8_lossy(name).into_owned(),
        None => describe(world, topic),
    };
    text.text(&found.map_or(format!("{who} has nowhere to go."), |it| it.sentence(&who, name)))
}

/// What to call something that the host has not named.
fn describe(world: &World, topic: Topic) -> String {
    match topic {
        Topic::Gate(gate) => match world.gate(gate).ok().and_then(|it| it.tiles.first().copied()) {
            Some(tile) => format!("the gate at {tile}"),
            None => "a gate".into(),
        },
        Topic::Object(_) => "an object".into(),
        Topic::Agent(_) => "another agent".into(),
    }
}

/// Which beliefs make the query's path differ from the one that the truth would give. This reads
/// the truth, so it is for debugging and for the player's eyes, not for decisions. `explanation`
/// may be null, and is filled even if `causes` is too small.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_query_explain(
    world: bp_world,
    query: *const bp_query_def,
    explanation: *mut bp_explanation,
    causes: *mut bp_cause,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe {
        ask(world, query, |world, pad| {
            give_causes(world.explain(&pad.query)?, explanation, (causes, capacity, count))
        })
    }
}

/// As `bp_query_explain`, for an agent's current order from where it stands. If it has nowhere to
/// go, both costs are 0 and there are no causes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_explain(
    world: bp_world,
    agent: bp_agent,
    explanation: *mut bp_explanation,
    causes: *mut bp_cause,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    read(world, |world| {
        let found = world.explain_agent(AgentId::from_bits(agent))?.unwrap_or(Explanation {
            believed_cost: Some(Cost::ZERO),
            true_cost: Some(Cost::ZERO),
            causes: Vec::new(),
        });
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { give_causes(found, explanation, (causes, capacity, count)) }
    })
}

/// `bp_query_explain` in words, about `who`. What is not among the `names` gets a plain one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_query_explain_text(
    world: bp_world,
    query: *const bp_query_def,
    who: *const c_char,
    names: *const bp_topic_name,
    name_count: u32,
    text: *mut c_char,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe {
        ask(world, query, |world, pad| {
            let found = Some(world.explain(&pad.query)?);
            give_sentence(world, found, (who, names, name_count), (text, capacity, count))
        })
    }
}

/// `bp_agent_explain` in words, about `who`. What is not among the `names` gets a plain one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_explain_text(
    world: bp_world,
    agent: bp_agent,
    who: *const c_char,
    names: *const bp_topic_name,
    name_count: u32,
    text: *mut c_char,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    read(world, |world| {
        let found = world.explain_agent(AgentId::from_bits(agent))?;
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { give_sentence(world, found, (who, names, name_count), (text, capacity, count)) }
    })
}
