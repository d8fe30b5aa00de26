//! What has changed on the map since the agents last looked at their paths, and who is due for what.

mod rota;

pub(crate) use rota::{Alarm, Figure, Rota};

use crate::base::codec::{Persist, Reader, Writer};
use crate::base::error::Result;
use crate::base::handle::ObjectId;
use crate::ground::{Area, Ground};
use std::collections::BTreeMap;

/// With more edits of one kind than this in a tick, they are summed up by the area round them.
const MOST: usize = 64;

/// What an edit can do to paths.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    /// It may make a way cheaper, or do anything else.
    Eases,
    /// It only blocks the ways through it, or makes them dearer.
    Hinders,
}

/// It has bounded lists of edits and at most two entries for each object that exists, so a host that never
/// steps piles nothing up. The rota is not state.
#[derive(Clone)]
pub(crate) struct Journal<G: Ground> {
    /// Where the level was edited with each effect, latest first.
    pub eased: Vec<G::Area>,
    pub hindered: Vec<G::Area>,
    /// Where each object that has changed was and is. One that has jumped has a second area, marked
    /// `true`, so that what lies between the two is not concerned.
    pub objects: BTreeMap<(ObjectId, bool), G::Area>,
    pub rota: Rota<G::Place>,
}

impl<G: Ground> Default for Journal<G> {
    fn default() -> Self {
        let (eased, hindered, objects, rota) = Default::default();
        Self { eased, hindered, objects, rota }
    }
}

impl<G: Ground> Journal<G> {
    #[inline]
    pub fn has_edits(&self) -> bool {
        !(self.eased.is_empty() && self.hindered.is_empty())
    }

    pub fn note_edit(&mut self, area: G::Area, effect: Effect) {
        let edits = if effect == Effect::Eases { &mut self.eased } else { &mut self.hindered };
        match edits.first().filter(|_| edits.len() >= MOST) {
            Some(&latest) => edits[0] = latest.joined(area),
            None => edits.insert(0, area),
        }
    }

    pub fn note_object(&mut self, object: ObjectId, area: G::Area) {
        let has_jumped =
            self.objects.get(&(object, false)).is_some_and(|old| !old.grown(1).meets(area));
        self.objects
            .entry((object, has_jumped))
            .and_modify(|old| *old = old.joined(area))
            .or_insert(area);
    }

    pub fn drop_object(&mut self, object: ObjectId) {
        for has_jumped in [false, true] {
            self.objects.remove(&(object, has_jumped));
        }
    }

    /// Notes that everyone has read it.
    pub fn clear(&mut self) {
        self.eased.clear();
        self.hindered.clear();
        self.objects.clear();
    }
}

/// One list of the edits that ease and then the objects, and one of the edits that hinder.
impl<G: Ground> Persist for Journal<G> {
    fn put(&self, out: &mut Writer) {
        let edits = self.eased.iter().map(|&area| (area, None));
        let objects = self.objects.iter().map(|(&(object, _), &area)| (area, Some(object)));
        edits.chain(objects).collect::<Vec<_>>().put(out);
        self.hindered.put(out);
    }

    fn get(input: &mut Reader<'_>) -> Result<Self> {
        let mut journal = Self::default();
        for (area, object) in Vec::get(input)? {
            match object {
                Some(object) => {
                    let has_jumped = journal.objects.contains_key(&(object, false));
                    journal.objects.insert((object, has_jumped), area);
                }
                None => journal.eased.push(area),
            }
        }
        Ok(Self { hindered: input.since(2)?, ..journal })
    }
}
