//! The testbed's options and results, from `schema/`.

use crate::base::codec::persist;
use crate::{GateId, Tile};

// <generated rust.enums testbed>
/// What a step of the testbed came to. Whatever has ended stays in view until the next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// The request goes on.
    Walking,
    /// The character arrived or gave up, and the run has more requests.
    RequestEnded,
    /// The run's last request ended, and its results can be read.
    RunEnded,
    /// Every run had already ended, so nothing happened.
    Done,
}
persist!(enum Step {
    0 => Walking,
    1 => RequestEnded,
    2 => RunEnded,
    3 => Done,
});

impl Step {
    /// Its name in scenes and their output, such as `done`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Walking => "walking",
            Self::RequestEnded => "request_ended",
            Self::RunEnded => "run_ended",
            Self::Done => "done",
        }
    }
}
// </generated>

// <generated rust.defs testbed>
/// Seven of the paper's eight parameters. The eighth, the size of gates, belongs to the whole
/// experiment. The defaults are the paper's W4R1.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Config {
    /// What results call it. By default, the paper's name for its window and radius.
    pub name: String,
    /// The number of requests. Default 500.
    pub iterations: u32,
    /// The share of gates that are closed, from 0 to 1. Default 0.2.
    pub initial_closed: f64,
    /// The share of gates that a shuffle changes, from 0 to 1: half open, and half close. Default
    /// 0.1.
    pub shuffle_amount: f64,
    /// The number of requests from one shuffle to the next. Default 1.
    pub shuffle_rate: u32,
    /// The most plans for one request, counting the first and those that a closed gate forces.
    /// Default 30.
    pub max_repaths: u32,
    /// How far the character perceives: 1 is its own region, and 2 adds those behind open gates.
    /// Default 1.
    pub update_radius: u32,
    /// When a plan fails, beliefs older than this many shuffles are dropped. Default 4.
    pub belief_window: u32,
    /// While plans still fail, the window narrows by one, down to this. Default 4.
    pub min_window: u32,
    /// Whether old beliefs are kept until a plan fails, not dropped before every plan. Default yes.
    pub cache: bool,
    /// Decides the gates' states and the targets. Default 150.
    pub seed: u64,
}

#[allow(clippy::derivable_impls)]
impl Default for Config {
    fn default() -> Self {
        Self {
            name: "W4R1".into(),
            iterations: 500,
            initial_closed: 0.2,
            shuffle_amount: 0.1,
            shuffle_rate: 1,
            max_repaths: 30,
            update_radius: 1,
            belief_window: 4,
            min_window: 4,
            cache: true,
            seed: 150,
        }
    }
}

impl Config {
    /// The same, with [`name`](field@Self::name) set.
    #[must_use]
    pub fn name(mut self, name: String) -> Self {
        self.name = name;
        self
    }

    /// The same, with [`iterations`](field@Self::iterations) set.
    #[must_use]
    pub fn iterations(mut self, iterations: u32) -> Self {
        self.iterations = iterations;
        self
    }

    /// The same, with [`initial_closed`](field@Self::initial_closed) set.
    #[must_use]
    pub fn initial_closed(mut self, initial_closed: f64) -> Self {
        self.initial_closed = initial_closed;
        self
    }

    /// The same, with [`shuffle_amount`](field@Self::shuffle_amount) set.
    #[must_use]
    pub fn shuffle_amount(mut self, shuffle_amount: f64) -> Self {
        self.shuffle_amount = shuffle_amount;
        self
    }

    /// The same, with [`shuffle_rate`](field@Self::shuffle_rate) set.
    #[must_use]
    pub fn shuffle_rate(mut self, shuffle_rate: u32) -> Self {
        self.shuffle_rate = shuffle_rate;
        self
    }

    /// The same, with [`max_repaths`](field@Self::max_repaths) set.
    #[must_use]
    pub fn max_repaths(mut self, max_repaths: u32) -> Self {
        self.max_repaths = max_repaths;
        self
    }

    /// The same, with [`update_radius`](field@Self::update_radius) set.
    #[must_use]
    pub fn update_radius(mut self, update_radius: u32) -> Self {
        self.update_radius = update_radius;
        self
    }

    /// The same, with [`belief_window`](field@Self::belief_window) set.
    #[must_use]
    pub fn belief_window(mut self, belief_window: u32) -> Self {
        self.belief_window = belief_window;
        self
    }

    /// The same, with [`min_window`](field@Self::min_window) set.
    #[must_use]
    pub fn min_window(mut self, min_window: u32) -> Self {
        self.min_window = min_window;
        self
    }

    /// The same, with [`cache`](field@Self::cache) set.
    #[must_use]
    pub fn cache(mut self, cache: bool) -> Self {
        self.cache = cache;
        self
    }

    /// The same, with [`seed`](field@Self::seed) set.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }
}
// </generated>

// <generated rust.infos testbed>
/// A gate as it is, and as the character takes it to be.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub struct GateView {
    /// Its handle in this run's world.
    pub id: GateId,
    /// A tile of its centre portal.
    pub centre: Tile,
    /// The truth.
    pub open: bool,
    /// Whether the character would plan through it.
    pub believed_open: bool,
    /// Whether the character remembers seeing it. If not, it assumes that it is open.
    pub seen: bool,
}

/// The paper's measures of one run.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// The number of gates on the map.
    pub gates: u32,
    /// The number of requests.
    pub requests: u32,
    /// The share of requests on which the character and the omniscient planner agree about success.
    pub precision: f64,
    /// The share of the solvable requests on which the character arrived, or 1 if there were none.
    pub success_when_solvable: f64,
    /// The share of requests that had a path.
    pub solvable: f64,
    /// Plans for the mean request.
    pub plans_per_request: f64,
    /// Nodes expanded for the mean request: the paper's total effort.
    pub effort_per_request: f64,
    /// Nodes expanded for the mean plan.
    pub effort_per_plan: f64,
    /// Nodes that the omniscient planner expanded for the mean request, which is one plan.
    pub omniscient_effort: f64,
    /// `effort_per_plan` over `omniscient_effort`, or 1 if the latter is 0.
    pub effort_per_plan_ratio: f64,
    /// The memory that the character's beliefs took at the end, times included.
    pub belief_bytes: u64,
}

/// What an onlooker makes of one character over a run.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Measures {
    /// The requests on which its trail changed when only gates that it had not observed did.
    pub clairvoyance: u32,
    /// Its walks up to a gate that it had last seen closed, and that still was.
    pub amnesia: u32,
    /// How often in the mean request it saw gates and then turned sharply, or stopped short.
    pub rethinks_per_request: f64,
    /// How far it walked against the omniscient character, on the requests where all three arrived.
    pub distance_ratio: f64,
}

/// Three characters on the same requests: those of the belief-driven one's run.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Believability {
    /// A character that plans under the truth.
    pub omniscient: Measures,
    /// A character whose beliefs are cleared at each request.
    pub memoryless: Measures,
    /// The paper's character.
    pub belief_driven: Measures,
}
// </generated>
