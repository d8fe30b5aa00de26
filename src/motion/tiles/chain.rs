//! A chain of turns, after PIBT: Okumura, Machida, Défago and Tamura, *Priority Inheritance with
//! Backtracking for Iterative Multi-agent Path Finding*.
//!
//! A unit tries its moves in order. Whoever is in the way inherits its priority, and takes a turn
//! at once in which it must move. If that fails, the unit backtracks to its next choice.
//!
//! The turns that wait are kept in a list, so a jam takes no more of the host's stack than one unit.

use super::Traffic;
use super::corridor::ANY_LOSS;
use super::moves::{Choice, Choices, Force, Opening, Options, Outcome};
use super::push::{DEPTH, Push};
use crate::ground::grid::graph::Tiles;
use crate::ground::grid::search::{Leg, Scratch, ViewMemory};
use crate::motion::{UnitId, Walkers};

/// The turns that are under way, each waiting for the one after it. An attempt is large, so those
/// that have ended stay in the list to be filled in again.
#[derive(Clone, Default)]
pub(super) struct Chain(Vec<Attempt>);

impl Chain {
    #[inline]
    fn at(&mut self, depth: usize) -> &mut Attempt {
        if depth == self.0.len() {
            self.grow();
        }
        &mut self.0[depth]
    }

    /// The first makes room for the longest chain, so that no jam allocates.
    #[cold]
    fn grow(&mut self) {
        self.0.reserve_exact((DEPTH as usize + 1).saturating_sub(self.0.len()));
        self.0.push(Attempt {
            id: UnitId::from_bits(0),
            options: Options::Best { extra: 0 },
            force: Force::Nudge,
            pushed: None,
            push: None,
            choices: Choices::new(),
            failed: 0,
            ahead: None,
            failure: Outcome::Held,
        });
    }
}

/// A turn in which a unit tries moves.
#[derive(Clone)]
struct Attempt {
    id: UnitId,
    options: Options,
    force: Force,
    /// What it was told by the unit before it in the chain.
    pushed: Option<Push>,
    /// What it tells those in the way of the move that it is trying, if there are any.
    push: Option<Push>,
    /// Its moves, and how many of them have failed.
    choices: Choices,
    failed: usize,
    /// The move of its path, if a dead end there should make it back out.
    ahead: Option<Leg>,
    /// What comes of the turn if all its moves fail.
    failure: Outcome,
}

/// Why an attempt stops.
enum Stop {
    Pushes(UnitId, Push),
    Ends(Outcome),
}

impl<W: Walkers<Tiles>> Traffic<'_, W> {
    /// The turn of a unit that nobody pushes, with those of all whom it pushes.
    pub(super) fn take_turn(&mut self, id: UnitId, scratch: &mut Scratch) {
        let mut chain = std::mem::take(&mut self.crowd.chain);
        let mut answer = self.begin_turn(chain.at(0), id, None, scratch);
        let mut len = usize::from(answer.is_none());
        while len > 0 {
            let attempt = chain.at(len - 1);
            match self.go_on(attempt, answer, &mut scratch.view_memory) {
                Stop::Pushes(other, push) => {
                    answer = self.begin_turn(chain.at(len), other, Some(&push), scratch);
                    len += usize::from(answer.is_none());
                }
                Stop::Ends(outcome) => {
                    if let Options::Back(retreat) = attempt.options {
                        self.end_retreat(attempt.id, retreat, outcome, &mut scratch.view_memory);
                    }
                    self.close_turn(attempt.id, outcome);
                    (answer, len) = (Some(outcome), len - 1);
                }
            }
        }
        self.crowd.chain = chain;
    }

    /// Returns what came of a turn that is over at once. Any other is left in `attempt`.
    fn begin_turn(
        &mut self,
        attempt: &mut Attempt,
        id: UnitId,
        pushed: Option<&Push>,
        scratch: &mut Scratch,
    ) -> Option<Outcome> {
        match self.open_turn(id, pushed, scratch) {
            Opening::Over(outcome) => {
                self.close_turn(id, outcome);
                Some(outcome)
            }
            Opening::Try(options, force) => {
                (attempt.id, attempt.options, attempt.force) = (id, options, force);
                attempt.pushed = pushed.copied();
                self.list_moves(attempt, &mut scratch.view_memory);
                None
            }
        }
    }

    /// Gives an attempt the moves of its options.
    #[inline(always)]
    fn list_moves(&mut self, attempt: &mut Attempt, view_memory: &mut ViewMemory) {
        let Attempt { id, choices, pushed, .. } = attempt;
        let (unit, leads) = (&self.units[*id], pushed.is_none());
        choices.clear();
        (attempt.failed, attempt.ahead, attempt.failure) = (0, None, Outcome::Held);
        match attempt.options {
            Options::Next(leg) => choices.add(Choice::plain(leg)),
            Options::Best { .. } if leads && (unit.is_at_rest() || unit.stands()) => {}
            Options::Best { extra } => {
                let (at, next) = (unit.at, unit.course.next_move());
                self.choices(*id, pushed.as_ref(), extra, view_memory, choices);
                attempt.failure = Outcome::of_no_move(choices);
                if leads {
                    attempt.ahead = next;
                    // A step from which the way leads straight back overtakes nobody.
                    choices
                        .retain(|it| it.rejoin.is_none_or(|way| way.first_cell(it.leg.to) != at));
                }
            }
            Options::Back(retreat) => {
                self.choices(*id, pushed.as_ref(), ANY_LOSS, view_memory, choices);
                attempt.failure = Outcome::of_no_move(choices);
                choices.retain(|it| it.leg.to != retreat.ahead);
                *pushed = pushed.as_ref().map(Push::deeper);
            }
        }
    }

    /// Tries an attempt's moves until it must wait for another unit, or is over. `answer` is what
    /// came of the turn for which it has waited, if it has.
    #[inline]
    fn go_on(
        &mut self,
        attempt: &mut Attempt,
        mut answer: Option<Outcome>,
        view_memory: &mut ViewMemory,
    ) -> Stop {
        let (id, force) = (attempt.id, attempt.force);
        while let Some(choice) = attempt.choices.all().get(attempt.failed) {
            let mut outcome = answer.take().unwrap_or_else(|| {
                self.prepare_push(id, choice, attempt.pushed.as_ref(), force, &mut attempt.push)
            });
            if outcome == Outcome::Done {
                if let Some(push) = &attempt.push
                    && let Some((other, push)) = self.next_pushed(id, choice.leg, push)
                {
                    return Stop::Pushes(other, push);
                }
                if self.is_clear(id, choice.leg) {
                    return Stop::Ends(self.make_move(id, *choice, view_memory));
                }
                outcome = Outcome::Held;
            }
            attempt.failed += 1;
            if let Options::Next(_) = attempt.options {
                attempt.options = Options::Best { extra: 0 };
                self.list_moves(attempt, view_memory);
            } else if outcome == Outcome::Held {
                attempt.failure = Outcome::Held;
            } else if attempt.ahead == Some(choice.leg) {
                self.meet_dead_end(id, choice.leg, view_memory);
            }
        }
        Stop::Ends(attempt.failure)
    }
}
