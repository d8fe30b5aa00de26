//! Smart objects: where they are, who carries them, and the lists by zone that searches read.

use super::Reality;
use crate::base::arena::Arena;
use crate::base::codec::{Reader, Writer, persist};
use crate::base::error::{Result, ensure};
use crate::base::handle::{AgentId, HandleKind, ObjectId};
use crate::base::place::Facing;
use crate::ground::{Area, AuraShape, Ground};
use crate::mind::{Auras, Change, Minds, Turned};
use crate::rules::{Form, Location, ObjectDefOn};
use std::collections::BTreeSet;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(crate) struct Object<G: Ground> {
    pub aura: Arc<G::Aura>,
    pub hidden: bool,
    pub attached_to: Option<AgentId>,
    /// A hidden object that is removed stays for as long as anyone believes in it.
    pub removed: bool,
    pub user_data: u64,
}
persist!(struct Object<G: Ground> { aura, hidden, attached_to, removed, user_data });

impl<G: Ground> Object<G> {
    fn new(def: &ObjectDefOn<impl Location>, at: G::Place, form: Form) -> Self {
        let &ObjectDefOn { hidden, attached_to, user_data, .. } = def;
        let aura = Arc::new(AuraShape::new(at, form));
        Self { aura, hidden, attached_to, removed: false, user_data }
    }
}

#[derive(Clone)]
pub(crate) struct Objects<G: Ground> {
    list: Arena<ObjectId, Object<G>>,
    pub public: Auras<G>,
    attached: BTreeSet<ObjectId>,
    /// Counts changes to the objects that are not hidden.
    pub revision: u64,
}

impl<G: Ground> Objects<G> {
    pub fn new(tag: u16) -> Self {
        let (public, attached, revision) = Default::default();
        Self { list: Arena::new(HandleKind::Object, tag), public, attached, revision }
    }

    /// Those that have not been removed.
    pub fn all(&self) -> impl Iterator<Item = ObjectId> {
        self.list.iter().filter(|(_, object)| !object.removed).map(|(id, _)| id)
    }

    /// Also those that are only believed in.
    pub fn known(&self) -> impl Iterator<Item = ObjectId> {
        self.list.iter().map(|(id, _)| id)
    }

    /// Also one that is only believed in.
    pub fn find(&self, id: ObjectId) -> Option<&Object<G>> {
        self.list.find(id)
    }

    pub fn is_removed(&self, id: ObjectId) -> bool {
        self.find(id).is_none_or(|object| object.removed)
    }

    /// Refuses an object that nobody can believe in any more.
    pub fn check_known(&self, id: ObjectId) -> Result<()> {
        self.list.get(id).map(drop)
    }

    pub fn get(&self, id: ObjectId) -> Result<&Object<G>> {
        let (object, text) = (self.list.get(id)?, "what it named has been removed");
        ensure!(!object.removed, Handle, "the object handle is stale: {text}");
        Ok(object)
    }

    /// For a hidden object, what one who looks at it now sees.
    pub fn as_seen(&self, id: ObjectId) -> Option<Option<Arc<G::Aura>>> {
        let object = self.find(id).filter(|object| object.hidden)?;
        Some((!object.removed).then(|| Arc::clone(&object.aura)))
    }

    pub fn is_filed_as(&self, other: &Self) -> bool {
        self.attached == other.attached && self.public.is_filed_as(&other.public)
    }

    pub fn put(&self, out: &mut Writer) {
        self.list.put(out);
    }
}

impl<G: Ground> Reality<G> {
    /// Adds an object as `def` says, but for its place and its form.
    pub fn add_object(
        &mut self,
        def: &ObjectDefOn<impl Location>,
        at: G::Place,
        form: Form,
    ) -> Result<ObjectId> {
        self.objects.list.check_room(1)?;
        let id = self.objects.list.insert(Object::new(def, at, form));
        self.show_object(id, true);
        Ok(id)
    }

    pub fn set_object(
        &mut self,
        id: ObjectId,
        def: &ObjectDefOn<impl Location>,
        at: G::Place,
        form: Form,
    ) -> Result<()> {
        let same = self.objects.get(id)?.hidden == def.hidden;
        ensure!(same, Invalid, "whether an object is hidden cannot change: add a new one");
        self.show_object(id, false);
        self.objects.list[id] = Object::new(def, at, form);
        self.show_object(id, true);
        Ok(())
    }

    /// Makes an object move with an agent, or with `None` stay where it is.
    pub fn attach_object(&mut self, id: ObjectId, agent: Option<AgentId>) {
        let Objects { list, attached, .. } = &mut self.objects;
        list[id].attached_to = agent;
        _ = if agent.is_some() { attached.insert(id) } else { attached.remove(&id) };
    }

    pub fn place_object(&mut self, id: ObjectId, at: Option<G::Place>, facing: Option<Facing>) {
        let old = &self.objects.list[id].aura;
        let form = facing.map_or_else(|| old.form().clone(), |facing| old.form().facing(facing));
        if at.is_some_and(|at| at != old.at()) || form != *old.form() {
            let aura = Arc::new(AuraShape::new(at.unwrap_or(old.at()), form));
            self.show_object(id, false);
            self.objects.list[id].aura = aura;
            self.show_object(id, true);
        }
    }

    pub fn remove_object(&mut self, id: ObjectId, minds: &Minds<G>) {
        self.journal.rota.has_lost_objects |= minds.is_believed_in(id.into());
        self.attach_object(id, None);
        self.show_object(id, false);
        self.objects.list[id].removed = true;
        self.free(id.into(), minds);
    }

    pub(super) fn free_object(&mut self, id: ObjectId) {
        if let Some(object) = self.objects.list.remove(id) {
            self.journal.drop_object(id);
            self.profiles.drop_object(id, object.hidden);
        }
    }

    /// Brings the attached objects to where `pose` says that their agents are. Those of a removed
    /// agent stay behind.
    pub fn carry_objects(&mut self, pose: impl Fn(AgentId) -> Option<(G::Place, Facing)>) {
        let mut id = ObjectId::from_bits(u64::MAX);
        while let Some(&next) = self.objects.attached.range(..id).next_back() {
            id = next;
            match self.objects.list[id].attached_to.and_then(&pose) {
                Some((at, facing)) => self.place_object(id, Some(at), Some(facing)),
                None => self.attach_object(id, None),
            }
        }
    }

    /// Puts an object's area into the lists by zone, or takes it out, and notes the change.
    fn show_object(&mut self, id: ObjectId, shown: bool) {
        let object = &self.objects.list[id];
        let corners = self.common.level.aura_corners(&object.aura);
        if object.hidden {
            self.truth.changes.note(Change { turned: Turned::Object(id), corners });
            self.journal.rota.note_sight([object.aura.at(); 2]);
        } else {
            self.objects.revision += 1;
            G::forget_influenced(&mut self.learned);
            self.journal.note_object(id, Area::from_corners(corners));
        }
        self.index_object(id, shown);
    }

    fn index_object(&mut self, id: ObjectId, shown: bool) {
        let (Objects { list, public, .. }, level) = (&mut self.objects, &self.common.level);
        let &Object { ref aura, hidden, attached_to, .. } = &list[id];
        let buckets = if hidden { &mut self.truth.things.objects } else { public };
        if shown {
            buckets.insert(level.aura_zones(aura), id, aura);
        } else {
            buckets.remove(level.aura_zones(aura), id);
        }
        self.attach_object(id, attached_to);
    }

    pub fn read_objects(&mut self, input: &mut Reader<'_>) -> Result<()> {
        self.objects.list = Arena::read(HandleKind::Object, input)?;
        let all: Vec<ObjectId> = self.objects.all().collect();
        all.into_iter().for_each(|id| self.index_object(id, true));
        Ok(())
    }
}
