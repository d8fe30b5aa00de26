//! The traits that a ground implements, and the outlook that they are handed. They name each other.

mod atlas;
mod common;
pub(crate) mod fixtures;

pub(crate) use atlas::{Atlas, Teller};
pub(crate) use common::{Common, PLAIN, new_version};

use super::gates::Link;
use super::{Area, AuraShape, DoorShape, Eye, Looker, Position};
use crate::base::arena::Arena;
use crate::base::codec::{Persist, Reader, Writer};
use crate::base::error::Result;
use crate::base::handle::GateId;
use crate::base::place::Place;
use crate::base::pool::Pool;
use crate::base::squares::Shift;
use crate::mind::{Auras, BeliefSet, Doors, Layout, Profile};
use crate::rules::{Disposition, GateState, Key, Knowledge};
use crate::search::{Answer, Arrival, Ask, Blocked, KeyState, Leg};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The grounds that there are. A save names its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Family {
    Grid,
    Mesh,
}

/// A level: all that is common knowledge, whatever a character's class. It holds no truth and no
/// obstacle. Lengths and costs have 16 fractional bits.
pub(crate) trait Ground:
    Layout<Door: DoorShape<Self, <Self as Ground>::Area>, Aura: AuraShape<Self>>
{
    type Area: Area<Self::Place>;
    type Position: Position<Self::Place>;
    /// A place as the host names it.
    type Spot: Copy + Persist;
    /// How the host's coordinates lie on the map.
    type Frame: Clone + Persist + Send + Sync;
    /// What the searches of one class run on.
    type Graph: Clone + Send + Sync;
    /// What searches keep of characters' personal ground. No result depends on it.
    type Cache: Clone + Send + Sync;
    /// What real-time search has learned.
    type Learned: Clone + Default + Persist + Send + Sync;
    type View<'a>: Pricing<'a, Self>;
    type ViewMemory: Default + Send;
    type Engine: Searcher<Self>;
    /// The doors and obstacles as they truly are, laid out for looking.
    type Scenery: Clone + Default + PartialEq + Send + Sync;
    type Eye<'a>: Eye<Self, Self::Area>;
    type EyeMemory: Default + Send;
    type Atlas: Atlas<Self>;

    const FAMILY: Family;

    /// The level as a body of this radius has it. It has the same things under the same handles.
    #[inline]
    fn for_radius(&self, _radius: i32) -> &Self {
        self
    }

    // Places.

    /// Where such a body comes to stand that is put on `place`.
    #[inline]
    fn room_for(&self, place: Self::Place, _radius: i32) -> Self::Place {
        place
    }

    fn spot(&self, place: Self::Place) -> Self::Spot;

    /// The place of a spot that the host passed in as `name`.
    fn place(&self, name: &str, spot: Self::Spot) -> Result<Self::Place>;

    fn place_under(&self, position: Self::Position) -> Self::Place;

    fn zone_of(&self, place: Self::Place) -> u32;

    fn zones_meeting(&self, area: Self::Area) -> impl Iterator<Item = u32>;

    /// The cost from `a` to `b` over plain ground, were nothing in the way.
    fn distance(&self, a: Self::Place, b: Self::Place) -> u64;

    /// How many whole units long that way is.
    fn steps(&self, a: Self::Place, b: Self::Place) -> u32 {
        a.length_to(b)
    }

    // Gates and keys.

    /// Removed ones too.
    fn doors(&self) -> &Arena<GateId, Arc<Self::Door>>;

    fn link_arena(&self) -> &Arena<GateId, Link<Self::Place>>;

    fn doors_by_zone(&self) -> &Doors<Self>;

    /// At least the level's doors that bear on a move to or from `place`, by a character of `size`.
    fn doors_near(&self, place: Self::Place, size: i32) -> &[(GateId, Arc<Self::Door>)];

    /// Whether a door can be in the way on the floor of `place`. An area holds every floor.
    fn shares_floor(&self, _door: &Self::Door, _place: Self::Place) -> bool {
        true
    }

    /// The doors and `obstacles` that one move of a character of `size` leads into or through.
    fn doors_entered<'a>(
        &'a self,
        obstacles: Option<&'a Doors<Self>>,
        from: Self::Place,
        leg: Leg<Self::Place>,
        size: i32,
    ) -> impl Iterator<Item = (GateId, &'a Self::Door)>;

    fn borders(&self) -> impl Iterator<Item = GateId>;

    fn links(&self) -> impl Iterator<Item = GateId> {
        self.link_arena().iter().map(|(gate, _)| gate)
    }

    /// The link that a leg takes, if it takes one.
    #[inline]
    fn link_of(&self, leg: Leg<Self::Place>) -> Option<GateId> {
        Some(self.link_arena().at(leg.link()?)?.0)
    }

    /// Both ends of each link that has one at `place`.
    fn link_ends(&self, place: Self::Place) -> impl Iterator<Item = Self::Place>;

    /// Whether any of its gates can close.
    fn has_gates(&self) -> bool;

    /// Refuses a handle that names none of its borders, doors and links.
    fn check_gate(&self, gate: GateId) -> Result<()>;

    /// The places that define one of those.
    fn places_of(&self, gate: GateId) -> Vec<Self::Place>;

    /// The gates that one move of a character of `size` passes, in order, `obstacles` included.
    fn gates_of_move<'a>(
        &'a self,
        obstacles: Option<&'a Doors<Self>>,
        from: Self::Place,
        leg: Leg<Self::Place>,
        size: i32,
    ) -> impl Iterator<Item = GateId>;

    /// Where each key lies.
    fn keys(&self) -> &BTreeMap<Key, Vec<Self::Place>>;

    fn keys_at(&self, place: Self::Place) -> &[Key];

    /// The places of the keys within `reach` of a run, each after the run's place nearest to it.
    /// With whole steps there are none: a key is taken by stepping on it.
    fn keys_passed(
        &self,
        _from: Self::Place,
        _to: Self::Place,
        _reach: u64,
    ) -> impl Iterator<Item = [Self::Place; 2]> {
        std::iter::empty()
    }

    // What a character makes of it.

    /// The size of the class's characters.
    fn size(graph: &Self::Graph) -> i32;

    /// The radius of their bodies in the lattice's units, or 0.
    fn radius(graph: &Self::Graph) -> i32;

    fn can_stand(outlook: &Outlook<'_, Self>, place: Self::Place) -> bool;

    /// Whether a character at `place` has come as near to `goal` as `arrival` asks.
    fn has_reached(
        outlook: &Outlook<'_, Self>,
        arrival: Arrival,
        place: Self::Place,
        goal: Self::Place,
    ) -> bool;

    /// Whether the paths between `area` and each of `ends` could together cost less than `limit`,
    /// whichever gates are open. It goes by lower bounds.
    fn may_cost_less(
        outlook: &Outlook<'_, Self>,
        area: Self::Area,
        ends: &[Self::Place],
        limit: u64,
    ) -> bool;

    /// Whether the level alone, with every door open, lets `a` and `b` see each other.
    fn is_in_sight(&self, a: Self::Place, b: Self::Place) -> bool;

    /// Enters a door or an obstacle in `state`, or with `None` takes it out.
    fn show_door(
        &self,
        scenery: &mut Self::Scenery,
        gate: GateId,
        door: &Self::Door,
        state: Option<GateState>,
    );

    /// What `looker` perceives past these gates and this scenery. `None` if it has no senses.
    fn eye<'a>(
        &'a self,
        looker: Looker<Self::Place>,
        gates: &'a dyn Gates,
        scenery: &'a Self::Scenery,
        memory: &'a mut Self::EyeMemory,
    ) -> Option<Self::Eye<'a>>;

    /// A cache that takes at most `bytes`.
    fn new_cache(bytes: usize) -> Self::Cache;

    /// Drops what was learned under the influence of smart objects.
    fn forget_influenced(learned: &mut Self::Learned);

    /// Drops what was learned under any knowledge for which `goes` holds.
    fn forget_learned(_learned: &mut Self::Learned, _goes: impl Fn(Knowledge) -> bool) {}

    // Saves.

    fn put(&self, out: &mut Writer);

    fn read(input: &mut Reader<'_>) -> Result<Self>;

    fn put_graph(graph: &Self::Graph, out: &mut Writer);

    fn read_graph(&self, input: &mut Reader<'_>, pool: &Pool) -> Result<Self::Graph>;

    /// A digest of all that [`Self::put`] writes.
    fn digest(&self) -> u64;

    /// The same for a graph.
    fn graph_digest(graph: &Self::Graph) -> u64;

    /// Whether a fresh build gives `graph`.
    fn is_fresh(&self, graph: &Self::Graph) -> bool;

    /// What [`Reader::size`] is for this level.
    fn extent(&self) -> (i32, i32);

    /// Two spots of the map, which tell it from most others.
    fn identifying_spots(&self) -> (Self::Spot, Self::Spot);
}

/// Which of the level's gates somebody takes to be open or closed.
pub(crate) trait Gates: Sync {
    fn state(&self, gate: GateId) -> Option<GateState>;

    /// Whether a door or an obstacle that is shut is taken to be locked too.
    fn is_locked(&self, _gate: GateId) -> bool {
        false
    }
}

impl<G: Layout> Gates for BeliefSet<G> {
    fn state(&self, gate: GateId) -> Option<GateState> {
        BeliefSet::state(self, gate)
    }

    fn is_locked(&self, gate: GateId) -> bool {
        BeliefSet::is_locked(self, gate)
    }
}

/// A profile, with the objects that everyone knows and the hidden ones that its holder does.
#[derive(Clone)]
pub(crate) struct Taste<'a, G: Ground> {
    pub profile: &'a Profile,
    pub public: &'a Auras<G>,
    pub hidden: Option<&'a Auras<G>>,
    /// No price is lowered by more than this.
    pub attraction: u64,
}
impl<G: Ground> Copy for Taste<'_, G> {}

/// All that a search may know. It is the only way in: nothing in a ground can name the truth, which
/// is what keeps characters from cheating.
#[derive(Clone)]
pub(crate) struct Outlook<'a, G: Ground> {
    pub level: &'a G,
    /// Tells the level from all others, and from itself before a change.
    pub level_revision: u64,
    pub class: usize,
    pub graph: &'a G::Graph,
    pub gates: &'a dyn Gates,
    /// The obstacles that are taken to be shut.
    pub obstacles: Option<&'a Doors<G>>,
    pub taste: Option<Taste<'a, G>>,
    pub disposition: Disposition,
    pub surcharge: u64,
    pub keys: &'a [Key],
    /// Whether a character inside a wall may leave by other ways than the shortest.
    pub takes_any_exit: bool,
    pub cache: &'a G::Cache,
}
impl<G: Ground> Copy for Outlook<'_, G> {}

/// The rules of movement under one outlook.
pub(crate) trait Pricing<'a, G: Ground> {
    fn new(outlook: Outlook<'a, G>, memory: &'a mut G::ViewMemory) -> Self;

    /// The view of a paused search.
    fn resume(outlook: Outlook<'a, G>, memory: &'a mut G::ViewMemory) -> Self;

    /// The cost of one run or link.
    fn leg(&mut self, from: G::Place, leg: Leg<G::Place>) -> Result<u64, Blocked>;

    /// The next move of a character at `from` on `leg`, which began at `origin`. Where moves can be
    /// cut short, it is at most `length` long, and meets a shut gate only if it begins right there.
    fn next_move(
        &mut self,
        origin: G::Place,
        from: G::Place,
        leg: Leg<G::Place>,
        length: u64,
    ) -> Leg<G::Place>;

    /// The cost of a path, with the keys that it passes.
    fn walk(&mut self, start: G::Place, path: &[Leg<G::Place>]) -> Result<u64, Blocked>;

    /// The same from a start that may be a point within its place.
    #[inline]
    fn walk_from(&mut self, start: Leg<G::Place>, path: &[Leg<G::Place>]) -> Result<u64, Blocked> {
        self.walk(start.to, path)
    }

    /// What the gates cost on the straight line between two places, if that can be walked.
    fn line_tolls(&mut self, from: G::Place, to: G::Place) -> Option<u64>;

    /// Whether a character at `from` gets out only through what blocks it.
    fn must_tunnel(&mut self, from: G::Place) -> bool;
}

/// A hunter, as a fleer takes it to be.
#[derive(Clone, Copy)]
pub(crate) struct Threat<P> {
    pub at: P,
    /// How far it must have to walk for the fleer to be safe.
    pub safe: u64,
    /// How far it walks while the fleer walks 1, if it is coming and has been seen to be slower.
    pub rate: Option<u64>,
    /// The length that the fleer counts as one step.
    pub step: u64,
    /// Where the fleer has been making for.
    pub refuge: Option<P>,
    /// Where in its place the fleer is.
    pub shift: Shift,
}

/// What a search says of the path of a flight.
#[derive(Clone, Copy, Default)]
pub(crate) struct Escape {
    /// Whether it leads to safety or round a loop, and not into a dead end.
    pub is_open: bool,
    /// Whether it only leads past the hunter.
    pub is_dodge: bool,
    /// How far the hunter has to walk to its end.
    pub distance: u64,
    pub cost: u64,
    pub expansions: u64,
    /// What a budget counts.
    pub work: u64,
}

/// Finds paths, one at a time. It keeps the last.
pub(crate) trait Searcher<G: Ground>: Default + Send {
    /// The goals of the next search.
    fn targets(&mut self) -> &mut Vec<G::Place>;

    fn start(&mut self, view: &mut G::View<'_>, ask: Ask<G::Place>);

    /// See [`Scratch::go_on`](super::Scratch::go_on). How the work is sliced changes nothing.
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

    /// Finds the path to the place that a hunter would take longest to reach, of those that a fleer
    /// at `from` can get to first. If none is safe, one on a way round beats any dead end, and with
    /// a slower hunter so does slipping past it. The outlook's tastes hold up the fleer alone.
    fn flee(
        &mut self,
        outlook: Outlook<'_, G>,
        memory: &mut G::ViewMemory,
        from: G::Place,
        threat: Threat<G::Place>,
    ) -> Escape;

    /// The keys that the last search with this memory counted on, or missed.
    fn key_state(memory: &G::ViewMemory) -> &KeyState;
}
