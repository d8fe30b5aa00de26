//! Which beliefs an agent drops, when they leave it no way.
//!
//! A gate that it has found shut during its order is spared, so it cannot shuttle between two. Only
//! a new order or a retry, which comes ever more seldom, lets it doubt those again.

use super::{Layout, Memory, Mind};
use crate::base::handle::GateId;
use crate::rules::Topic;

#[derive(Clone, Copy)]
pub(crate) struct Forgetting {
    pub before: u64,
    /// The paper's rule, which a memory that the host has set follows: all old beliefs go, whether
    /// or not that helps. Otherwise only those in shut gates do, and only if it helps.
    pub wholesale: bool,
    /// Whether what teammates have found shut is spared too. A fresh start heeds none of that.
    pub heeds_team: bool,
}

impl Forgetting {
    /// What an agent that `forgets_early` drops before every plan.
    pub fn early(before: u64) -> Self {
        Self { before, wholesale: true, heeds_team: true }
    }

    /// Whether it takes `memory` from an agent that has itself found the gates `found_shut` so.
    pub fn takes<G: Layout>(self, mind: &Mind<G>, found_shut: &[GateId], memory: Memory) -> bool {
        let Topic::Gate(gate) = memory.topic else { return false };
        let spared = || match self.heeds_team {
            true => mind.spared.contains_key(&gate),
            false => found_shut.binary_search(&gate).is_ok(),
        };
        memory.time < self.before && if memory.holds { !spared() } else { self.wholesale }
    }
}
