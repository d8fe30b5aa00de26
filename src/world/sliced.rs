//! Searches that the host advances a little at a time.

use super::minds::ChangeCounts;
use super::{Plan, World};
use crate::base::error::{Result, ensure};
use crate::rules::{Knowledge, Query};
use crate::search::{Depth, Scratch, View};
use std::sync::atomic::{AtomicUsize, Ordering};

/// After this many restarts, each further one doubles the budgets that are given.
const PATIENCE: u32 = 2;

/// Tells a world from its clones and loaded copies, whose counts of changes can coincide with its own.
pub(super) struct Instance(usize);

impl Default for Instance {
    fn default() -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        Self(MADE.fetch_add(1, Ordering::Relaxed))
    }
}

impl Clone for Instance {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// All that a search under way relies on.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Ground {
    instance: usize,
    level: u64,
    changes: u32,
    /// The revisions of the profile, and of the objects that everyone knows.
    taste: Option<(u64, u64)>,
}

/// A search that is advanced by a budget at a time: see [`World::start_search`]. It belongs to the
/// host, and is not part of the world's state. Dropping it cancels it.
pub struct Search {
    query: Query,
    tag: u16,
    /// `None` until it has started.
    ground: Option<Ground>,
    restarts: u32,
    scratch: Box<Scratch>,
    plan: Option<Plan>,
}

impl Search {
    /// The answer, once [`World::advance_search`] has returned true.
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }
}

impl std::fmt::Debug for Search {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Search").field("query", &self.query).finish_non_exhaustive()
    }
}

impl World {
    /// Prepares a search that gives what [`Self::plan`] does, a little at a time.
    pub fn start_search(&self, query: &Query) -> Result<Search> {
        self.outlook_of(query)?;
        self.ask(query, Depth::Fast, &mut Vec::new())?;
        let (query, scratch) = (query.clone(), self.scratch.take());
        Ok(Search { query, tag: self.tag, ground: None, restarts: 0, scratch, plan: None })
    }

    /// Goes on for at most `budget` expansions, and returns whether the answer is ready.
    ///
    /// If what the search knows has changed meanwhile, it starts again, so its answer is always
    /// right for the world as it is then. So that it still ends, each restart after the second
    /// doubles the budgets.
    pub fn advance_search(&self, search: &mut Search, budget: u64) -> Result<bool> {
        ensure!(search.tag == self.tag, Handle, "the search belongs to another world");
        let Search { query, scratch, .. } = search;
        let outlook = self.outlook_of(query)?;
        let changes = match query.knowledge {
            Knowledge::Truth => self.truth.changes,
            Knowledge::Nothing => ChangeCounts::default(),
            Knowledge::Beliefs(beliefs) => self.minds[beliefs].changes,
        };
        let taste = outlook.taste.map(|taste| (taste.profile.revision, self.objects.revision));
        let ground = Ground {
            instance: self.instance.0,
            level: self.common.revision,
            changes: changes.any,
            taste,
        };
        let Scratch { view_memory, engine } = &mut **scratch;
        let mut view = View::resume(outlook, view_memory);
        if search.ground != Some(ground) {
            let ask = self.ask(query, query.mode.depth(), &mut engine.targets)?;
            search.restarts += u32::from(search.ground.is_some() && search.plan.is_none());
            (search.ground, search.plan) = (Some(ground), None);
            view.view_memory.reset();
            engine.start(&mut view, ask);
        }
        let haste = 1 << search.restarts.saturating_sub(PATIENCE).min(63);
        if search.plan.is_none() && engine.advance(&mut view, budget.saturating_mul(haste)) {
            search.plan.insert(Plan::default()).take(engine, self.terrain().bounds());
        }
        Ok(search.plan.is_some())
    }

    /// Ends a search, finished or not, and keeps its memory for the next.
    pub fn end_search(&self, search: Search) -> Option<Plan> {
        self.scratch.give(search.scratch);
        search.plan
    }
}
