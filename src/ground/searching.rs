//! Planning's side of the seam: pricing a path, and finding one.

use super::{Ground, Outlook};
use crate::search::{Answer, Ask, Blocked, KeyState, Leg, Reached};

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

/// The rules of movement under one outlook.
pub(crate) trait Pricing<'a, G: Ground> {
    fn new(outlook: Outlook<'a, G>, memory: &'a mut G::ViewMemory) -> Self;

    /// The view of a paused search.
    fn resume(outlook: Outlook<'a, G>, memory: &'a mut G::ViewMemory) -> Self;

    /// The cost of one run or link.
    fn leg(&mut self, from: G::Place, leg: Leg<G::Place>) -> Result<u64, Blocked>;

    /// The cost of a path, with the keys that it passes.
    fn walk(&mut self, start: G::Place, path: &[Leg<G::Place>]) -> Result<u64, Blocked>;

    /// What the gates cost on the straight line between two places, if that can be walked.
    fn line_tolls(&mut self, from: G::Place, to: G::Place) -> Option<u64>;

    /// Whether a character at `from` gets out only through what blocks it.
    fn must_tunnel(&mut self, from: G::Place) -> bool;
}

/// A hunter, as a fleer takes it to be.
pub(crate) struct Threat<P, F> {
    pub at: P,
    /// The steps that it takes for one of the fleer's, with 16 fractional bits.
    pub rate: u64,
    /// The cost of its walk to a place.
    pub walk: F,
}

pub(crate) struct Dodge<P> {
    /// Empty if it is best to stay.
    pub path: Vec<Leg<P>>,
    pub expansions: usize,
}

/// Finds paths, one at a time. It keeps the last.
pub(crate) trait Searcher<G: Ground>: Default + Send {
    /// The goals of the next search.
    fn targets(&mut self) -> &mut Vec<G::Place>;

    fn start(&mut self, view: &mut G::View<'_>, ask: Ask<G::Place>);

    /// See [`Scratch::go_on`]. How the work is sliced changes nothing.
    fn work_until(&mut self, view: &mut G::View<'_>, limit: u64) -> (Answer, bool);

    fn path(&self) -> &[Leg<G::Place>];

    fn path_mut(&mut self) -> &mut Vec<Leg<G::Place>>;

    /// Puts `front`, which leads from `start`, before its path and pulls the joint taut. Returns
    /// the cost of the whole.
    fn prepend(
        &mut self,
        view: &mut G::View<'_>,
        start: G::Place,
        front: &[Leg<G::Place>],
    ) -> Result<u64, Blocked>;

    /// Fills `list`, cheapest first, with all that lies within `limit` of `from` through places that
    /// `passes` accepts, given their cost and parent.
    fn spread(
        &mut self,
        view: &mut G::View<'_>,
        from: G::Place,
        limit: u64,
        passes: impl FnMut(G::Place, u64, u32) -> bool,
        list: &mut Vec<Reached<G::Place>>,
    );

    /// The short walk on which a slower hunter comes least near.
    fn dodge(
        view: &mut G::View<'_>,
        from: G::Place,
        threat: &Threat<G::Place, impl Fn(G::Place) -> u64>,
    ) -> Dodge<G::Place>;

    /// The keys that the last search with this memory counted on, or missed.
    fn key_state(memory: &G::ViewMemory) -> &KeyState;
}
