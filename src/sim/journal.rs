//! What has changed since the agents last looked at their paths, and so who must look.
//!
//! Nobody has to wake an agent. The agents note which of them were written to, the truth, the
//! belief sets and the profiles count their own changes, and a review begins by gathering all that.

use crate::base::codec::{Persist, Reader, Writer};
use crate::base::error::Result;
use crate::base::handle::ObjectId;
use crate::ground::{Area, Ground};
use crate::mind::ChangeCounts;
use bitvec::{slice::BitSlice, vec::BitVec};
use std::collections::BTreeMap;
use std::ops::Range;

/// With more entries than this in one tick, edits are summed up by the area round them.
const MOST: usize = 64;

/// The counts of changes that may concern any agent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Revisions {
    pub truth: ChangeCounts,
    pub minds: u64,
    pub profiles: u64,
}

/// It has a bounded list of edits and one entry for each object that exists, so a host that never
/// steps piles nothing up. Only those two are state.
#[derive(Clone)]
pub(crate) struct Journal<G: Ground> {
    /// Where the level was edited, latest first.
    pub edits: Vec<G::Area>,
    /// Where each object that has changed was and is.
    pub objects: BTreeMap<ObjectId, G::Area>,
    /// As of the last review.
    revisions: Option<Revisions>,
    /// By slot: the agents that this tick's review looks at.
    due: BitVec,
}

impl<G: Ground> Default for Journal<G> {
    fn default() -> Self {
        Self { edits: Vec::new(), objects: BTreeMap::new(), revisions: None, due: BitVec::new() }
    }
}

impl<G: Ground> Journal<G> {
    /// Whether anything on the map has changed.
    #[inline]
    pub fn has_news(&self) -> bool {
        !(self.edits.is_empty() && self.objects.is_empty())
    }

    pub fn note_edit(&mut self, area: G::Area) {
        let is_full = self.edits.len() + self.objects.len() >= MOST;
        match self.edits.first_mut() {
            Some(latest) if is_full => *latest = latest.joined(area),
            _ => self.edits.insert(0, area),
        }
    }

    pub fn note_object(&mut self, object: ObjectId, area: G::Area) {
        self.objects.entry(object).and_modify(|old| *old = old.joined(area)).or_insert(area);
    }

    /// Works out who is due for a review, and empties `changed_agents`.
    pub fn gather(&mut self, revisions: Revisions, changed_agents: &mut BitSlice) {
        self.due.resize(changed_agents.len(), false);
        if self.revisions.replace(revisions) != Some(revisions) || self.has_news() {
            self.due.fill(true);
        }
        self.due |= &*changed_agents;
        changed_agents.fill(false);
    }

    pub fn is_due(&self, slot: usize) -> bool {
        self.due[slot]
    }

    /// Those of `slots` that are due.
    pub fn due(&self, slots: Range<usize>) -> impl Iterator<Item = usize> {
        self.due[slots.clone()].iter_ones().map(move |nth| slots.start + nth)
    }

    /// Notes that everyone has read it.
    pub fn clear(&mut self) {
        self.edits.clear();
        self.objects.clear();
        self.due.fill(false);
    }
}

/// One list, of the edits and then the objects.
impl<G: Ground> Persist for Journal<G> {
    fn put(&self, out: &mut Writer) {
        let edits = self.edits.iter().map(|&area| (area, None));
        let objects = self.objects.iter().map(|(&object, &area)| (area, Some(object)));
        edits.chain(objects).collect::<Vec<_>>().put(out);
    }

    fn get(input: &mut Reader<'_>) -> Result<Self> {
        let mut journal = Self::default();
        for (area, object) in Vec::get(input)? {
            match object {
                Some(object) => journal.note_object(object, area),
                None => journal.edits.push(area),
            }
        }
        Ok(journal)
    }
}
