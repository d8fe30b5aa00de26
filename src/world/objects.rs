//! Smart objects and profiles in a world.

use super::{Plan, World};
use crate::base::codec::{Reader, Writer, persist};
use crate::base::cost::Cost;
use crate::base::error::{Result, ensure};
use crate::base::handle::{AgentId, Arena, HandleKind, ObjectId, ProfileId};
use crate::graph::{Buckets, Sectors};
use crate::influence::{Aura, Form, Profile, influence};
use crate::rules::{CostShare, ObjectDef, ObjectInfo, ProfileDef, Query, Tile};
use crate::search::legs;
use crate::terrain::{Cell, Cone, Dir};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(super) struct Object {
    pub aura: Arc<Aura>,
    pub hidden: bool,
    attached_to: Option<AgentId>,
    /// A hidden object that is removed stays for as long as anyone believes in it.
    pub removed: bool,
    user_data: u64,
}
persist!(struct Object { aura, hidden, attached_to, removed, user_data });

#[derive(Clone)]
pub(super) struct Objects {
    list: Arena<ObjectId, Object>,
    /// How many belief sets hold each hidden object present.
    holders: BTreeMap<ObjectId, u32>,
    pub public: Buckets<ObjectId, Arc<Aura>>,
    attached: BTreeSet<ObjectId>,
    /// Counts changes to the objects that are not hidden.
    pub revision: u64,
}

impl Objects {
    pub fn is_filed_as(&self, other: &Self) -> bool {
        (&self.holders, &self.attached) == (&other.holders, &other.attached)
            && self.public.is_filed_as(&other.public)
    }

    pub fn new(tag: u16) -> Self {
        Self {
            list: Arena::new(HandleKind::Object, tag),
            holders: BTreeMap::new(),
            public: Buckets::default(),
            attached: BTreeSet::new(),
            revision: 0,
        }
    }

    pub fn exists(&self, object: ObjectId) -> bool {
        self.list.find(object).is_some()
    }

    /// Refuses an object that nobody can believe in any more.
    pub fn check_known(&self, object: ObjectId) -> Result<()> {
        self.list.get(object).map(drop)
    }

    pub fn get(&self, object: ObjectId) -> Result<&Object> {
        let found = self.list.get(object)?;
        ensure!(
            !found.removed,
            Handle,
            "the object handle is stale: what it named has been removed"
        );
        Ok(found)
    }

    /// For a hidden object, what one who looks at it now sees.
    pub fn as_seen(&self, object: ObjectId) -> Option<Option<Arc<Aura>>> {
        let object = self.list.find(object).filter(|object| object.hidden)?;
        Some((!object.removed).then(|| Arc::clone(&object.aura)))
    }

    pub fn any_hidden_believed(&self) -> bool {
        !self.holders.is_empty()
    }

    pub fn put(&self, out: &mut Writer) {
        self.list.put(out);
    }
}

impl World {
    /// Adds a smart object. It matters to the characters whose profiles list it.
    pub fn add_object(&mut self, def: &ObjectDef) -> Result<ObjectId> {
        let object = self.make_object(def)?;
        self.objects.list.check_room(1)?;
        let id = self.objects.list.insert(object);
        self.show_object(id, true);
        Ok(id)
    }

    /// Changes everything about an object but whether it is hidden.
    pub fn set_object(&mut self, object: ObjectId, def: &ObjectDef) -> Result<()> {
        let new = self.make_object(def)?;
        let same = self.objects.get(object)?.hidden == def.hidden;
        ensure!(same, Invalid, "whether an object is hidden cannot change: add a new one");
        self.show_object(object, false);
        self.objects.list[object] = new;
        self.show_object(object, true);
        Ok(())
    }

    /// Moves an object. It no longer follows an agent that it was attached to.
    pub fn move_object(&mut self, object: ObjectId, to: impl Into<Tile>) -> Result<()> {
        let cell = self.cell("the object's tile", to.into())?;
        self.attach_object(object, None)?;
        self.place_object(object, Some(cell), None);
        Ok(())
    }

    /// Turns an object whose area is a cone.
    pub fn turn_object(&mut self, object: ObjectId, facing: [f32; 2]) -> Result<()> {
        self.check_idle()?;
        self.objects.get(object)?;
        self.place_object(object, None, Some(Cone::facing(facing)?));
        Ok(())
    }

    /// Makes an object move with an agent, or with `None` stay where it is.
    pub fn attach_object(&mut self, object: ObjectId, agent: Option<AgentId>) -> Result<()> {
        self.check_idle()?;
        self.objects.get(object)?;
        let place =
            agent.map(|agent| self.agents.get(agent)).transpose()?.map(|it| (it.at, it.facing));
        self.objects.list[object].attached_to = agent;
        self.objects.attached.remove(&object);
        if let Some((cell, facing)) = place {
            self.objects.attached.insert(object);
            self.place_object(object, Some(cell), Some(facing));
        }
        Ok(())
    }

    /// Removes an object. A hidden one is believed in until its place is seen.
    pub fn remove_object(&mut self, object: ObjectId) -> Result<()> {
        self.attach_object(object, None)?;
        self.show_object(object, false);
        self.objects.list[object].removed = true;
        self.hold_object(object, 0);
        Ok(())
    }

    /// The truth about an object.
    pub fn object(&self, object: ObjectId) -> Result<ObjectInfo> {
        let &Object { ref aura, hidden, attached_to, user_data, .. } = self.objects.get(object)?;
        Ok(ObjectInfo { at: self.tile(aura.at), hidden, attached_to, user_data })
    }

    /// Every object.
    pub fn objects(&self) -> impl Iterator<Item = ObjectId> {
        self.objects.list.iter().filter(|(_, object)| !object.removed).map(|(id, _)| id)
    }

    /// Adds a profile. Any number of characters can share it.
    pub fn add_profile(&mut self, def: &ProfileDef) -> Result<ProfileId> {
        let profile = self.make_profile(def)?;
        self.profiles.check_room(1)?;
        let id = self.profiles.insert(profile);
        self.index_profile(id, true);
        Ok(id)
    }

    /// Replaces a profile's alpha and all of its layers.
    pub fn set_profile(&mut self, profile: ProfileId, def: &ProfileDef) -> Result<()> {
        let new = self.make_profile(def)?;
        let new = new.after(self.profiles.get(profile)?);
        self.index_profile(profile, false);
        self.profiles[profile] = new;
        self.index_profile(profile, true);
        Ok(())
    }

    /// A profile's alpha and layers.
    pub fn profile_def(&self, profile: ProfileId) -> Result<ProfileDef> {
        self.profiles.get(profile).map(Profile::def)
    }

    /// Every profile.
    pub fn profiles(&self) -> impl Iterator<Item = ProfileId> {
        self.profiles.iter().map(|(profile, _)| profile)
    }

    /// Removes a profile. The agents that had it go on without one.
    pub fn remove_profile(&mut self, profile: ProfileId) -> Result<()> {
        self.profile_mut(profile)?;
        self.index_profile(profile, false);
        self.profiles.remove(profile);
        while let Some(user) = self.referrers.users.pop(profile) {
            let agent = &mut self.agents[user];
            (agent.walker.profile, agent.noted.changed) = (None, true);
            self.stepping.request_review();
        }
        Ok(())
    }

    /// Sets how much influence counts against distance.
    pub fn set_alpha(&mut self, profile: ProfileId, alpha: f32) -> Result<()> {
        self.profile_mut(profile)?.set_alpha(alpha)
    }

    /// Adds an empty layer to a profile, and returns its place in the list.
    pub fn add_layer(&mut self, profile: ProfileId, weight: f32) -> Result<usize> {
        self.profile_mut(profile)?.add_layer(weight)
    }

    /// Sets a layer's weight.
    pub fn set_layer_weight(
        &mut self,
        profile: ProfileId,
        layer: usize,
        weight: f32,
    ) -> Result<()> {
        self.profile_mut(profile)?.set_weight(layer, weight)
    }

    /// Puts an object into a layer with this beta. A beta of 0 takes it out.
    pub fn set_beta(
        &mut self,
        profile: ProfileId,
        layer: usize,
        object: ObjectId,
        beta: f32,
    ) -> Result<()> {
        self.objects.check_known(object)?;
        self.profile_mut(profile)?.set_beta(layer, object, beta)?;
        let listed = self.profiles[profile].parts(object).next().is_some();
        self.referrers.listers.set(object, profile, listed);
        Ok(())
    }

    /// What the character of `query` pays for a straight step onto `tile`, with its class, its
    /// profile and the objects that it knows. `None` where it does not fit.
    pub fn price(&self, query: &Query, tile: impl Into<Tile>) -> Result<Option<Cost>> {
        let (cell, outlook) = (self.cell("the tile", tile.into())?, self.outlook_of(query)?);
        let objects = outlook.objects(self.level().sectors.of(cell));
        let sum =
            objects.map(|(_, aura, weight)| influence(weight, aura.cover(self.terrain(), cell)));
        let price = crate::search::influenced(outlook.graph.grid.price(cell), sum.sum());
        Ok(outlook.graph.grid.is_open(cell).then_some(Cost(price.step(false))))
    }

    /// How much each object adds to the cost of `plan`, through each layer, before prices are
    /// held within their limits. The rest of the cost is the terrain's and the gates'.
    pub fn split_cost(&self, query: &Query, plan: &Plan) -> Result<Vec<CostShare>> {
        let outlook = self.outlook_of(query)?;
        let Some((taste, start)) = outlook.taste.zip(self.start_of(plan)?) else {
            return Ok(Vec::new());
        };
        let mut exposures = BTreeMap::<ObjectId, f64>::new();
        for (from, leg) in legs::spans(start, &plan.legs).filter(|(_, leg)| leg.link().is_none()) {
            let length = Cost(Dir::between(from, leg.to).length()).to_f64();
            for cell in legs::cells(from, &[leg]) {
                for (object, aura, _) in outlook.objects(self.level().sectors.of(cell)) {
                    *exposures.entry(object).or_default() +=
                        length * aura.cover(self.terrain(), cell) as f64;
                }
            }
        }
        let mut shares = Vec::new();
        for (object, exposure) in exposures.into_iter().filter(|(_, exposure)| *exposure > 0.0) {
            shares.extend(taste.profile.parts(object).map(|(layer, weight)| CostShare {
                layer,
                object,
                cost: weight as f64 * exposure / (1_u64 << 40) as f64,
            }));
        }
        shares.sort_by_key(|share| (share.layer, share.object));
        Ok(shares)
    }

    fn profile_mut(&mut self, profile: ProfileId) -> Result<&mut Profile> {
        self.check_idle()?;
        self.profiles.get_mut(profile)
    }

    fn make_profile(&self, def: &ProfileDef) -> Result<Profile> {
        self.check_idle()?;
        let mut members = def.layers.iter().flat_map(|layer| &layer.members);
        members.try_for_each(|&(object, _)| self.objects.check_known(object))?;
        Profile::new(def)
    }

    fn make_object(&self, def: &ObjectDef) -> Result<Object> {
        self.check_idle()?;
        let form = Form::new(def)?;
        let aura = match def.attached_to.map(|agent| self.agents.get(agent)).transpose()? {
            Some(agent) => Aura::new(agent.at, form.facing(agent.facing)),
            None => Aura::new(self.cell("the object's tile", def.at)?, form),
        };
        let &ObjectDef { hidden, attached_to, user_data, .. } = def;
        Ok(Object { aura: Arc::new(aura), hidden, attached_to, removed: false, user_data })
    }

    fn place_object(&mut self, id: ObjectId, at: Option<Cell>, facing: Option<(i32, i32)>) {
        let old = &self.objects.list[id].aura;
        let form = facing.map_or_else(|| old.form.clone(), |facing| old.form.facing(facing));
        if at.is_some_and(|at| at != old.at) || form != old.form {
            let aura = Arc::new(Aura::new(at.unwrap_or(old.at), form));
            self.show_object(id, false);
            self.objects.list[id].aura = aura;
            self.show_object(id, true);
        }
    }

    /// Puts an object's area into the lists by sector, or takes it out.
    fn show_object(&mut self, id: ObjectId, shown: bool) {
        let (object, map) = (&self.objects.list[id], self.common.level.sectors);
        if object.hidden {
            self.truth.changes.note_object(false);
        } else {
            self.objects.revision += 1;
            self.learning.clear_influenced();
            self.schedule.news.tell(
                object.aura.rect.clipped(self.common.level.terrain.bounds().rect()),
                Some(id),
            );
        }
        self.index_object(id, shown, map);
    }

    fn index_object(&mut self, id: ObjectId, shown: bool, map: Sectors) {
        let Objects { list, public, attached, .. } = &mut self.objects;
        let Object { aura, hidden, attached_to, .. } = &list[id];
        let buckets = if *hidden { &mut self.truth.things.objects } else { public };
        if shown {
            buckets.insert(aura.sectors(map), id, aura);
        } else {
            buckets.remove(aura.sectors(map), id);
        }
        _ = if attached_to.is_some() { attached.insert(id) } else { attached.remove(&id) };
    }

    /// Notes that one belief set more or fewer holds an object present, and frees a removed one
    /// that none does.
    pub(super) fn hold_object(&mut self, id: ObjectId, change: i32) {
        let holders =
            self.objects.holders.get(&id).copied().unwrap_or(0).saturating_add_signed(change);
        if holders > 0 {
            self.objects.holders.insert(id, holders);
            return;
        }
        self.objects.holders.remove(&id);
        if self.objects.list.find(id).is_some_and(|object| object.removed) {
            // When a hidden object goes, nobody believes in it, so nobody may notice.
            let known = self.objects.list.remove(id).is_some_and(|object| !object.hidden);
            self.schedule.news.objects.remove(&id);
            while let Some(profile) = self.referrers.listers.pop(id) {
                let profile = &mut self.profiles[profile];
                profile.drop_object(id);
                profile.revision = profile.revision.wrapping_add(known.into());
            }
        }
    }

    /// Brings the attached objects to their agents. Those of a removed agent stay behind.
    pub(super) fn carry_objects(&mut self) {
        let mut id = ObjectId::from_bits(u64::MAX);
        while let Some(&next) = self.objects.attached.range(..id).next_back() {
            id = next;
            match self.objects.list[id].attached_to.and_then(|agent| self.agents.find(agent)) {
                Some(agent) => self.place_object(id, Some(agent.at), Some(agent.facing)),
                None => {
                    self.objects.list[id].attached_to = None;
                    self.objects.attached.remove(&id);
                }
            }
        }
    }

    pub(super) fn read_objects(&mut self, input: &mut Reader<'_>) -> Result<()> {
        self.objects.list = Arena::read(HandleKind::Object, input)?;
        for id in self.objects().collect::<Vec<_>>() {
            self.index_object(id, true, self.level().sectors);
        }
        Ok(())
    }

    /// The most that attraction lowers any price for one who knows the `hidden` objects.
    pub(super) fn attraction(
        &self,
        profile: &Profile,
        known: impl Fn(ObjectId, &Object) -> Option<u32>,
    ) -> u64 {
        let pulls = profile.attractors.iter().filter_map(|(&id, &weight)| {
            let object = self.objects.list.find(id)?;
            let peak = if object.hidden { known(id, object)? } else { object.aura.peak };
            Some(-influence(weight, peak.into()))
        });
        let pull: i128 = pulls.sum();
        if pull == 0 { 0 } else { ((pull >> 24) + 1).min(1 << 32) as u64 }
    }
}
