//! Belief sets: reading them, planting in them, forgetting, and passing beliefs on.

use super::args::{Buffer, Out, array};
use super::convert::FromC;
use super::declared::*;
use super::error::Outcome;
use super::types::{bp_topic, bp_world, limited};
use super::world::{read, write};
use crate::{AgentId, Belief, BeliefsId, GateId, GateState, Source, Topic};

/// Adds a belief set that knows nothing yet: for queries, or for a team to share.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_beliefs_add(world: bp_world, beliefs: *mut bp_beliefs) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { Out::new("beliefs", beliefs) }?.set(world.add_beliefs()?.to_bits())
    })
}

/// Removes a belief set that no agent uses.
#[unsafe(no_mangle)]
pub extern "C" fn bp_beliefs_remove(world: bp_world, beliefs: bp_beliefs) -> bp_result {
    write(world, |world| Ok(world.remove_beliefs(BeliefsId::from_bits(beliefs))?))
}

/// The agent that passed a belief on, or null.
pub(super) fn teller(source: Source) -> bp_agent {
    if let Source::Told(teller) = source { teller.to_bits() } else { 0 }
}

impl bp_belief {
    fn new(gate: GateId, belief: Option<Belief>) -> Self {
        let gate = gate.to_bits();
        match belief {
            Some(belief) => Self { gate, teller: teller(belief.source), ..belief.into() },
            None => Self { gate, state: BP_STATE_UNKNOWN, ..Self::default() },
        }
    }
}

/// What a set believes about a gate.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_beliefs_get(
    world: bp_world,
    beliefs: bp_beliefs,
    gate: bp_gate,
    belief: *mut bp_belief,
) -> bp_result {
    read(world, |world| {
        let gate = GateId::from_bits(gate);
        let held = world.belief(BeliefsId::from_bits(beliefs), gate)?;
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { Out::new("belief", belief) }?.set(bp_belief::new(gate, held))
    })
}

/// All that a set believes about gates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_beliefs_get_all(
    world: bp_world,
    beliefs: bp_beliefs,
    all: *mut bp_belief,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    read(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let all = unsafe { Buffer::new("all", all, capacity, count) }?;
        let held = world.beliefs(BeliefsId::from_bits(beliefs))?;
        all.fill(held.map(|(gate, belief)| bp_belief::new(gate, Some(belief))))
    })
}

/// Where and when a set last saw a watched agent, or a hidden object that it still believes in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_beliefs_last_seen(
    world: bp_world,
    beliefs: bp_beliefs,
    topic: bp_topic,
    sighting: *mut bp_sighting,
) -> bp_result {
    read(world, |world| {
        let last = world.last_seen(BeliefsId::from_bits(beliefs), Topic::from_bits(topic))?;
        let last = last.map(|it| bp_sighting { seen: 1, teller: teller(it.source), ..it.into() });
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { Out::new("sighting", sighting) }?.set(last.unwrap_or_default())
    })
}

/// The memory that a belief set takes, times included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_beliefs_get_bytes(
    world: bp_world,
    beliefs: bp_beliefs,
    bytes: *mut u64,
) -> bp_result {
    read(world, |world| {
        let taken = world.belief_bytes(BeliefsId::from_bits(beliefs))?;
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { Out::new("bytes", bytes) }?.set(taken as u64)
    })
}

/// Lets a set perceive the truth about one thing now: for a host with senses of its own. For an
/// agent, `bp_agent_perceive` also lets it be surprised.
#[unsafe(no_mangle)]
pub extern "C" fn bp_beliefs_observe(
    world: bp_world,
    beliefs: bp_beliefs,
    topic: bp_topic,
) -> bp_result {
    write(world, |world| Ok(world.observe(BeliefsId::from_bits(beliefs), Topic::from_bits(topic))?))
}

/// Plants a belief about a gate, true or false, as of now.
#[unsafe(no_mangle)]
pub extern "C" fn bp_beliefs_believe(
    world: bp_world,
    beliefs: bp_beliefs,
    gate: bp_gate,
    state: bp_state,
) -> bp_result {
    let (beliefs, gate) = (BeliefsId::from_bits(beliefs), GateId::from_bits(gate));
    write(world, |world| Ok(world.believe(beliefs, gate, GateState::from_c("state", state)?)?))
}

/// Plants a belief about a gate as of `time`, in place of whatever the set believed.
#[unsafe(no_mangle)]
pub extern "C" fn bp_beliefs_believe_as_of(
    world: bp_world,
    beliefs: bp_beliefs,
    gate: bp_gate,
    state: bp_state,
    time: u64,
) -> bp_result {
    let (beliefs, gate) = (BeliefsId::from_bits(beliefs), GateId::from_bits(gate));
    write(world, |world| {
        Ok(world.believe_as_of(beliefs, gate, GateState::from_c("state", state)?, time)?)
    })
}

/// Plants the belief, true or false, that an agent or a hidden object is at a tile now.
#[unsafe(no_mangle)]
pub extern "C" fn bp_beliefs_believe_at(
    world: bp_world,
    beliefs: bp_beliefs,
    topic: bp_topic,
    x: i32,
    y: i32,
) -> bp_result {
    let beliefs = BeliefsId::from_bits(beliefs);
    write(world, |world| Ok(world.believe_at(beliefs, Topic::from_bits(topic), (x, y))?))
}

/// Drops one belief.
#[unsafe(no_mangle)]
pub extern "C" fn bp_beliefs_forget(
    world: bp_world,
    beliefs: bp_beliefs,
    topic: bp_topic,
) -> bp_result {
    write(world, |world| Ok(world.forget(BeliefsId::from_bits(beliefs), Topic::from_bits(topic))?))
}

/// Drops the beliefs from before `time`.
#[unsafe(no_mangle)]
pub extern "C" fn bp_beliefs_forget_before(
    world: bp_world,
    beliefs: bp_beliefs,
    time: u64,
) -> bp_result {
    write(world, |world| Ok(world.forget_before(BeliefsId::from_bits(beliefs), time)?))
}

/// Drops every belief.
#[unsafe(no_mangle)]
pub extern "C" fn bp_beliefs_forget_all(world: bp_world, beliefs: bp_beliefs) -> bp_result {
    write(world, |world| Ok(world.forget_all(BeliefsId::from_bits(beliefs))?))
}

/// Makes a set's beliefs expire once they are older than `lifetime`, by the world's clock, or with
/// `BP_UNLIMITED` never. Gates that one of its agents has found shut during its order are spared.
#[unsafe(no_mangle)]
pub extern "C" fn bp_beliefs_set_lifetime(
    world: bp_world,
    beliefs: bp_beliefs,
    lifetime: u64,
) -> bp_result {
    write(world, |world| Ok(world.set_lifetime(BeliefsId::from_bits(beliefs), limited(lifetime))?))
}

/// # Safety
/// As for [`array`].
unsafe fn chosen(topics: *const bp_topic, count: u32) -> Outcome<Vec<Topic>> {
    // SAFETY: the caller vouches for the pointer.
    Ok(unsafe { array("topics", topics, count) }?.iter().copied().map(Topic::from_bits).collect())
}

/// One agent tells another all that it believes. Each belief keeps its time, and the newer wins.
/// `taken`, which may be null, gets how many were taken on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_tell(
    world: bp_world,
    from: bp_agent,
    to: bp_agent,
    taken: *mut u32,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let taken = unsafe { Out::optional("taken", taken) }?;
        taken.set(world.tell(AgentId::from_bits(from), AgentId::from_bits(to))? as u32)
    })
}

/// As `bp_agent_tell`, but only about `topics`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_agent_tell_about(
    world: bp_world,
    from: bp_agent,
    to: bp_agent,
    topics: *const bp_topic,
    topic_count: u32,
    taken: *mut u32,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let (topics, taken) =
            unsafe { (chosen(topics, topic_count)?, Out::optional("taken", taken)?) };
        let (from, to) = (AgentId::from_bits(from), AgentId::from_bits(to));
        taken.set(world.tell_about(from, to, &topics)? as u32)
    })
}

/// Passes all beliefs from one set to another, as `bp_agent_tell` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_beliefs_share(
    world: bp_world,
    from: bp_beliefs,
    to: bp_beliefs,
    taken: *mut u32,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let taken = unsafe { Out::optional("taken", taken) }?;
        taken.set(world.share(BeliefsId::from_bits(from), BeliefsId::from_bits(to))? as u32)
    })
}

/// As `bp_beliefs_share`, but only about `topics`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_beliefs_share_about(
    world: bp_world,
    from: bp_beliefs,
    to: bp_beliefs,
    topics: *const bp_topic,
    topic_count: u32,
    taken: *mut u32,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let (topics, taken) =
            unsafe { (chosen(topics, topic_count)?, Out::optional("taken", taken)?) };
        let (from, to) = (BeliefsId::from_bits(from), BeliefsId::from_bits(to));
        taken.set(world.share_about(from, to, &topics)? as u32)
    })
}

/// Writes one belief set as bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_beliefs_save(
    world: bp_world,
    beliefs: bp_beliefs,
    bytes: *mut u8,
    capacity: u64,
    count: *mut u64,
) -> bp_result {
    read(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let bytes = unsafe { Buffer::new("bytes", bytes, capacity, count) }?;
        bytes.fill(world.save_beliefs(BeliefsId::from_bits(beliefs))?)
    })
}

/// Adds the belief set that `bp_beliefs_save` wrote, in this world or another on the same level.
/// Beliefs about gates, objects and agents that this world does not have are left out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_beliefs_load(
    world: bp_world,
    bytes: *const u8,
    size: u64,
    beliefs: *mut bp_beliefs,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let (bytes, out) = unsafe { (array("bytes", bytes, size)?, Out::new("beliefs", beliefs)?) };
        out.set(world.load_beliefs(bytes)?.to_bits())
    })
}
