//! Running a search on any ground.

use super::{Ground, Outlook, Pricing, Searcher};
use crate::search::{Answer, Ask, Leg};

/// The working memory of one search.
pub(crate) struct Scratch<G: Ground> {
    pub view_memory: G::ViewMemory,
    pub engine: G::Engine,
}

impl<G: Ground> Default for Scratch<G> {
    fn default() -> Self {
        Self { view_memory: Default::default(), engine: Default::default() }
    }
}

impl<G: Ground> Scratch<G> {
    /// Sets the goals of the next search.
    pub fn aim_at(&mut self, goals: impl IntoIterator<Item = G::Place>) {
        self.engine.targets().clear();
        self.engine.targets().extend(goals);
    }

    /// Searches until its work reaches `limit`. Returns how it has gone, and whether it has ended.
    pub fn search(
        &mut self,
        outlook: Outlook<'_, G>,
        ask: Ask<G::Place>,
        limit: u64,
    ) -> (Answer, bool) {
        self.engine.start(&mut outlook.view(&mut self.view_memory), ask);
        self.go_on(outlook, limit)
    }

    /// The same for the last search, whose outlook has not changed. All its work so far counts.
    pub fn go_on(&mut self, outlook: Outlook<'_, G>, limit: u64) -> (Answer, bool) {
        self.engine.work_until(&mut Pricing::resume(outlook, &mut self.view_memory), limit)
    }

    /// Puts `path` in place of the one that was last found.
    pub fn restore(&mut self, path: &[Leg<G::Place>]) {
        path.clone_into(self.engine.path_mut());
    }
}
