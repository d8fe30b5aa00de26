//! Saves and `state_hash`. `docs/saves.md` gives the format.
//!
//! A save holds state alone. Graphs are built again on loading, and come out the same.

use super::minds::Mind;
use super::{Common, World, objects::Objects, truth::Truth};
use crate::base::codec::{Persist, Reader, VERSION, Writer, corrupt, digest};
use crate::base::error::{Result, ensure};
use crate::base::handle::{Arena, BeliefsId, ClassId, GateId, Handle, HandleKind};
use crate::base::limits;
use crate::base::pool::Pool;
use crate::belief::BeliefSet;
use crate::graph::{Graph, Level};
use crate::rules::{GateState, Topic};
use crate::search::PatchCache;
use std::sync::Arc;

const WORLD: &[u8; 8] = b"BLFPWRLD";
const BELIEFS: &[u8; 8] = b"BLFPMIND";
/// The magic, the version and the tag.
const HEADER: usize = 12;

fn seal(magic: &[u8; 8], tag: u16, put: impl FnOnce(&mut Writer)) -> Vec<u8> {
    let mut out = [&magic[..], &VERSION.to_le_bytes(), &tag.to_le_bytes()].concat();
    put(&mut out);
    out.extend(digest(&out).to_le_bytes());
    out
}

fn unseal<'a>(magic: &[u8; 8], what: &str, bytes: &'a [u8]) -> Result<Reader<'a>> {
    ensure!(bytes.starts_with(magic), Corrupt, "these bytes are not a saved {what}");
    let parts = bytes.split_last_chunk::<8>().filter(|(body, _)| body.len() >= HEADER);
    let (body, checksum) = parts.ok_or_else(|| corrupt("too few bytes"))?;
    let [version, tag] = [8, 10].map(|at| u16::from_le_bytes([body[at], body[at + 1]]));
    ensure!(
        version <= VERSION,
        Version,
        "the save is of version {version}, and this library reads up to {VERSION}"
    );
    let whole = version > 0 && digest(body) == u64::from_le_bytes(*checksum);
    ensure!(whole, Corrupt, "the save is damaged or cut short: its checksum does not match");
    Ok(Reader { bytes: &body[HEADER..], version, tag, size: (0, 0) })
}

impl Common {
    fn put(&self, out: &mut Writer) {
        self.level.put(out);
        self.graphs.put_with(out, Graph::put);
    }
}

impl World {
    /// The whole world as bytes, the same on every platform. Handles stay valid in the loaded world.
    pub fn save(&self) -> Vec<u8> {
        seal(WORLD, self.tag, |out| {
            self.common.put(out);
            self.put_state(out);
            self.events.put(out);
        })
    }

    /// Whether `bytes` begin as a saved world does.
    pub fn is_save(bytes: &[u8]) -> bool {
        bytes.starts_with(WORLD)
    }

    /// The world that [`Self::save`] wrote. It has one thread and a cache of the default size.
    pub fn load(bytes: &[u8]) -> Result<Self> {
        let (input, pool) = (&mut unseal(WORLD, "world", bytes)?, Pool::default());
        let level = Level::read(input)?;
        let graphs = Arena::get_with(HandleKind::Class, input, |class: ClassId, input| {
            input.check(class.slot() < limits::CLASSES, "too many classes")?;
            Graph::read(&level, input, &pool)
        })?;
        input.check(graphs.at(0).is_some(), "no default class")?;
        Self::read_state(Common::new(level, graphs), input)
    }

    /// Reads all that follows the common knowledge in a save.
    pub(super) fn read_state(common: Arc<Common>, input: &mut Reader<'_>) -> Result<Self> {
        let (tag, map) = (input.tag, common.level.sectors);
        let mut world = Self {
            tag,
            common,
            frame: Persist::get(input)?,
            truth: Truth::read(input, map)?,
            profiles: Arena::read(HandleKind::Profile, input)?,
            agents: Arena::read(HandleKind::Agent, input)?,
            schedule: Persist::get(input)?,
            learning: Persist::get(input)?,
            crowd: Default::default(),
            referrers: Default::default(),
            objects: Objects::new(tag),
            minds: Arena::new(HandleKind::Beliefs, tag),
            events: Default::default(),
            cache: PatchCache::new(crate::rules::WorldDef::default().cache_bytes),
            scratch: Default::default(),
            pool: Pool::default(),
            stepping: Default::default(),
            instance: Default::default(),
        };
        world.read_objects(input)?;
        world.minds = Arena::get_with(HandleKind::Beliefs, input, |_, input| {
            let (changes, (lifetime, automatic)) = Persist::get(input)?;
            Ok(Mind {
                set: world.read_set(input)?,
                changes,
                lifetime,
                automatic,
                ..Mind::default()
            })
        })?;
        world.events = Persist::get(input)?;
        input.check(input.bytes.is_empty(), "bytes past its end")?;
        world.connect().map_err(|_| corrupt("a handle that names nothing"))?;
        world.lay_floor()?;
        if input.version < 2 {
            world.begin_waits_from_1();
        }
        Ok(world)
    }

    /// A digest of the whole state, events that wait to be polled aside. The same calls give the
    /// same hash on every platform, with any number of threads, and across a save.
    pub fn state_hash(&self) -> u64 {
        let mut out = Writer::new();
        let common = self.common.digest.get_or_init(|| {
            self.common.put(&mut out);
            digest(&std::mem::take(&mut out))
        });
        common.put(&mut out);
        self.put_state(&mut out);
        digest(&out)
    }

    /// One belief set as bytes, to be loaded into this world or another on the same level.
    pub fn save_beliefs(&self, beliefs: BeliefsId) -> Result<Vec<u8>> {
        let set = &self.minds.get(beliefs)?.set;
        Ok(seal(BELIEFS, 0, |out| {
            self.outline().put(out);
            self.gate_digests(set).put(out);
            set.put(out);
        }))
    }

    /// Adds the belief set that [`Self::save_beliefs`] wrote. Beliefs about gates, objects and
    /// agents that this world does not have are left out.
    pub fn load_beliefs(&mut self, bytes: &[u8]) -> Result<BeliefsId> {
        let bounds = self.terrain().bounds();
        let size = (bounds.width() as i32, bounds.height() as i32);
        let input = &mut Reader { tag: self.tag, size, ..unseal(BELIEFS, "belief set", bytes)? };
        ensure!(
            u64::get(input)? == self.outline(),
            Corrupt,
            "the belief set was saved on another map"
        );
        let mut places = Vec::<u64>::get(input)?;
        places.sort_unstable();
        let mut set = self.read_set(input)?;
        input.check(input.bytes.is_empty(), "bytes past its end")?;
        set.forget(self.level(), |topic, _, _| {
            let moved = matches!(topic, Topic::Gate(it) if places.binary_search(&self.gate_digest(it)).is_err());
            let public = matches!(topic, Topic::Object(it) if self.objects.as_seen(it).is_none());
            moved || public || self.check_topic(topic).is_err()
        });
        let beliefs = self.add_beliefs()?;
        self.minds[beliefs].set = set;
        self.count_holdings(beliefs)?;
        Ok(beliefs)
    }

    fn outline(&self) -> u64 {
        let (bounds, mut out) = (self.terrain().bounds(), Writer::new());
        (bounds.origin(), bounds.last()).put(&mut out);
        digest(&out)
    }

    /// Tells a gate from another that has its handle in another world.
    fn gate_digest(&self, gate: GateId) -> u64 {
        let mut out = Writer::new();
        (gate, self.cells_of(gate)).put(&mut out);
        digest(&out)
    }

    fn gate_digests(&self, set: &BeliefSet) -> Vec<u64> {
        set.gates(self.level()).map(|(gate, _)| self.gate_digest(gate)).collect()
    }

    pub(super) fn put_state(&self, out: &mut Writer) {
        self.frame.put(out);
        self.truth.put(out);
        self.profiles.put(out);
        self.agents.put(out);
        self.schedule.put(out);
        self.learning.put(out);
        self.objects.put(out);
        self.minds.put_with(out, |mind, out| {
            (mind.changes, (mind.lifetime, mind.automatic)).put(out);
            mind.set.put(out);
        });
    }

    fn read_set(&self, input: &mut Reader<'_>) -> Result<BeliefSet> {
        BeliefSet::read(input, self.level().sectors, |gate| {
            Some(&self.truth.obstacles.find(gate)?.door)
        })
    }

    /// Checks the handles that loaded parts keep, and counts who holds what.
    fn connect(&mut self) -> Result<()> {
        for beliefs in self.belief_sets().collect::<Vec<_>>() {
            self.count_holdings(beliefs)?;
        }
        for id in self.agents().collect::<Vec<_>>() {
            let agent = &self.agents[id];
            self.walker((agent.walker.class, agent.walker.profile), Default::default())?;
            self.minds.get_mut(agent.beliefs)?.users += 1;
            self.spare(id, 1);
            self.index_agent(id, true);
        }
        self.profiles().collect::<Vec<_>>().into_iter().for_each(|id| self.index_profile(id, true));
        let schedule = &self.schedule;
        schedule.watched.iter().try_for_each(|&agent| self.agents.get(agent).map(drop))?;
        schedule.expiring.iter().try_for_each(|&beliefs| self.minds.get(beliefs).map(drop))
    }

    fn count_holdings(&mut self, beliefs: BeliefsId) -> Result<()> {
        let set = &self.minds[beliefs].set;
        for (gate, _) in set.obstacles().filter(|(_, belief)| belief.state == GateState::Closed) {
            self.truth.hold(gate, 1, self.common.level.sectors);
        }
        set.sightings().for_each(|(agent, _)| self.referrers.witnesses.set(agent, beliefs, true));
        let held = set.objects().filter(|(_, (aura, _))| aura.is_some());
        for object in held.map(|(object, _)| *object).collect::<Vec<_>>() {
            self.objects.check_known(object)?;
            self.hold_object(object, 1);
        }
        Ok(())
    }
}
