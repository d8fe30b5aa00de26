//! Planning that goes on over several ticks.
//!
//! A plan is a series of searches. It is resumed by running it again from the start, with the
//! searches that have ended played back and the last one carried on. So this is only a cache: the
//! state holds how much work the plan has been granted, and a loaded world does that work anew.

use crate::base::limits::KEYS_PER_PLAN;
use crate::ground::{Ground, Outlook, Scratch, Searcher};
use crate::rules::Key;
use crate::search::{Answer, Ask, Leg};

/// How a search has gone, its path aside.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    pub answer: Answer,
    pub is_done: bool,
    /// The keys that it counted on or missed.
    pub keys: [Option<Key>; KEYS_PER_PLAN],
}

impl Outcome {
    pub fn of<G: Ground>((answer, is_done): (Answer, bool), scratch: &Scratch<G>) -> Self {
        let state = G::Engine::key_state(&scratch.view_memory);
        let mut keys = state.wanted.iter().chain(&state.missed).copied();
        Self { answer, is_done, keys: std::array::from_fn(|_| keys.next()) }
    }
}

/// All that tells one search of a plan from another.
#[derive(PartialEq)]
struct Question<P> {
    ask: Ask<P>,
    targets: Vec<P>,
    /// A digest of what the agent knows, less what it has forgotten.
    knowledge: u64,
}

struct Played<P> {
    question: Question<P>,
    /// The work that it was last allowed.
    limit: u64,
    outcome: Outcome,
    path: Vec<Leg<P>>,
}

pub(crate) struct Replay<G: Ground> {
    /// All but the last have ended.
    searches: Vec<Played<G::Place>>,
    scratch: Scratch<G>,
}

impl<G: Ground> Default for Replay<G> {
    fn default() -> Self {
        Self { searches: Vec::new(), scratch: Scratch::default() }
    }
}

impl<G: Ground> Replay<G> {
    /// Does what [`Scratch::search`] would for the `nth` search of the plan.
    pub(super) fn search(
        &mut self,
        nth: usize,
        knowledge: u64,
        outlook: Outlook<'_, G>,
        scratch: &mut Scratch<G>,
        ask: Ask<G::Place>,
        limit: u64,
    ) -> Outcome {
        let question = Question { ask, targets: scratch.engine.targets().clone(), knowledge };
        let known =
            self.searches.get(nth).filter(|it| it.question == question && it.limit <= limit);
        let gone = match known.map(|it| it.outcome.is_done) {
            Some(true) => None,
            Some(false) => Some(self.scratch.go_on(outlook, limit)),
            None => {
                self.scratch.aim_at(question.targets.iter().copied());
                Some(self.scratch.search(outlook, ask, limit))
            }
        };
        if let Some(gone) = gone {
            let (outcome, path) =
                (Outcome::of(gone, &self.scratch), self.scratch.engine.path().to_vec());
            self.searches.truncate(nth);
            self.searches.push(Played { question, limit, outcome, path });
        }
        scratch.restore(&self.searches[nth].path);
        self.searches[nth].outcome
    }
}
