//! What the agents of one belief set have in view.

use super::{BeliefSet, Clock, Layout};
use crate::rules::Topic;

/// Topics, each with how many agents have it in view. Sorted.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct InView(Vec<(Topic, u32)>);

impl InView {
    fn find(&self, topic: Topic) -> Result<usize, usize> {
        self.0.binary_search_by_key(&topic, |entry| entry.0)
    }

    pub fn has(&self, topic: Topic) -> bool {
        self.find(topic).is_ok()
    }

    pub fn add(&mut self, topic: Topic) {
        match self.find(topic) {
            Ok(nth) => self.0[nth].1 += 1,
            Err(nth) => self.0.insert(nth, (topic, 1)),
        }
    }

    /// Returns whether that was the last.
    pub fn remove(&mut self, topic: Topic) -> bool {
        let Ok(nth) = self.find(topic) else { return false };
        self.0[nth].1 -= 1;
        self.0[nth].1 == 0 && self.0.remove(nth).1 == 0
    }

    /// Stamps all of it in `set`.
    pub fn restamp<G: Layout>(&self, level: &G, set: &mut BeliefSet<G>, clock: &Clock) {
        self.0.iter().for_each(|&(topic, _)| set.restamp(level, topic, clock.perceived_at));
    }
}
