//! What calls take, each with its defaults and a chained setter for each field.

use super::enums::*;
use super::location::{Location, debug_as};
use super::{Area, Edge, Key, Kind, Knowledge, Layer, Moves, Partition, Perception};
use super::{Point3, Tile, Volume};
use crate::base::handle::{AgentId, BeliefsId, ClassId, ProfileId};
use crate::base::limits;

// <generated rust.defs>
/// An agent, for [`World::add_agent`](crate::World::add_agent).
pub type AgentDef = AgentDefOn<Tile>;

/// An agent, for [`MeshWorld::add_agent`](crate::MeshWorld::add_agent).
pub type MeshAgentDef = AgentDefOn<Point3>;

debug_as!(AgentDefOn, "AgentDef" {
    at, drive, perception, view_angle, facing, beliefs, class, profile, memory, min_memory,
    user_data, forgets_early, max_plans, mode, disposition, surcharge, watched, waits_at_gates,
    pace, speed, arrival_radius, stray_distance, solid, holds, patience, keys, eye_height:on_meshes,
    seen_height:on_meshes, acceleration, turn_rate, priority, avoidance_layers, avoidance_mask,
    position:on_tiles, pace_by_cost, fog:on_tiles, unseen_price:on_tiles, side, hearing, near_sight,
    visibility, gaze_rate,
});

/// [`AgentDef`] and [`MeshAgentDef`], for code that serves both grounds.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub struct AgentDefOn<P: Location> {
    /// Its tile: the top left one, if it is large.
    ///
    /// On a mesh: Where it stands.
    pub at: P,
    /// Who moves it. Default stepped.
    pub drive: Drive,
    /// How it perceives. By default it sees 8 tiles.
    ///
    /// On a mesh: How it perceives. By default it sees as far as 8.
    pub perception: Perception,
    /// The width of its cone of sight. In degrees. Default 360.
    pub view_angle: f32,
    /// Where it looks, with y growing downwards. Moving turns it, unless the host reports its
    /// position. Default (1, 0).
    ///
    /// On a mesh: Where it looks, as x and z. Moving turns it, unless the host reports its
    /// position. Default (1, 0).
    pub facing: [f32; 2],
    /// The belief set that it shares with its team. Without one, it gets one of its own.
    pub beliefs: Option<BeliefsId>,
    /// How it moves. Without a class it has size 1, and pays every tile's own price.
    ///
    /// On a mesh: How it moves. Without a class it pays the ground's own price.
    pub class: Option<ClassId>,
    /// Its tastes.
    pub profile: Option<ProfileId>,
    /// How long it trusts that a gate is shut. When a plan fails, older beliefs are dropped, and
    /// with no way left it waits this long before it goes to look again. If set, it is by the
    /// world's clock, and [`AgentDef::UNLIMITED`](crate::AgentDef::UNLIMITED) never forgets.
    /// Otherwise it is 600 ticks, whatever the clock.
    pub memory: Option<u64>,
    /// If plans still fail, the window shrinks down to this. Without it, it stays at `memory`.
    pub min_memory: Option<u64>,
    /// The host's own 64 bits, which events return and saves keep.
    pub user_data: u64,
    /// Whether old beliefs are dropped before every plan, not only after one fails.
    pub forgets_early: bool,
    /// If above 0, it gives up for good rather than make more plans than this for one order,
    /// counting the first and those that a gate forced. With 0 it gives up once gates that had
    /// stopped it before have done so 30 times, and tries again later.
    pub max_plans: u32,
    /// Fast or exact plans. Default fast.
    pub mode: Mode,
    /// How it feels about gates that it knows nothing of. An optimist assumes that they are open.
    /// The cautious prefers gates that it knows, and the explorer those that it does not. Default
    /// optimist.
    pub disposition: Disposition,
    /// What the disposition adds for a gate. In tiles. Default 10.
    ///
    /// On a mesh: What the disposition adds for a gate. In the mesh's units. Default 10.
    pub surcharge: f32,
    /// Whether others remember where they saw it. Being chased or fled from sets this.
    pub watched: bool,
    /// Whether it waits to be resumed before it opens or tries a door or takes a link, so that the
    /// host can play an animation.
    pub waits_at_gates: bool,
    /// For a stepped agent: steps a tick, from 0, which holds it still, to 1, or for a body any
    /// distance on plain floor. Default 1.
    ///
    /// On a mesh: For a stepped agent: how far it walks on plain ground in a tick. Default 1.
    pub pace: f32,
    /// For [`World::advance`](crate::World::advance): tiles for each unit of time. Default 4.
    ///
    /// On a mesh: For [`MeshWorld::advance`](crate::MeshWorld::advance): the distance for each unit
    /// of time. Default 4.
    pub speed: f32,
    /// For an agent that the host moves: how near it must come to a waypoint. In tiles. Default
    /// 0.25.
    ///
    /// On a mesh: For an agent that the host moves: how near it must come to a waypoint. In the
    /// mesh's units. Default 0.25.
    pub arrival_radius: f32,
    /// For an agent that the host moves: how far off its path it plans again. In tiles. Default 2.
    ///
    /// On a mesh: For an agent that the host moves: how far off its path it plans again. In the
    /// mesh's units. Default 2.
    pub stray_distance: f32,
    /// Whether it takes up its tiles or its body's room, so that other solid agents must go round
    /// or wait.
    ///
    /// On a mesh: Whether it avoids other solid agents. Its class must have a body.
    pub solid: bool,
    /// For a solid agent: whether it stands its ground while idle, rather than giving way.
    pub holds: bool,
    /// For a solid agent: for how long it may be held up before it says so. In ticks. Default 100.
    pub patience: u32,
    /// The keys that it holds.
    pub keys: Vec<Key>,
    /// On meshes only. How far above its feet it sees from. Without it, 0.8 of the height that the
    /// mesh was baked for, or 1.6.
    pub eye_height: P::OnMesh<Option<f32>>,
    /// On meshes only. How far above its feet others must have a clear view to see it. It has the
    /// same default.
    pub seen_height: P::OnMesh<Option<f32>>,
    /// For a body: by how much its velocity may change in a tick. Without it, there is no limit.
    pub acceleration: Option<f32>,
    /// For a body: how far it may turn in a tick. Without it, there is no limit. In degrees.
    pub turn_rate: Option<f32>,
    /// For a solid body: those with a lower priority keep out of its way.
    pub priority: u32,
    /// For a solid body: the layers that it is on, one bit for each. Default 1.
    pub avoidance_layers: u32,
    /// For a solid body: the layers whose bodies it avoids. Default 1.
    pub avoidance_mask: u32,
    /// On tiles only. Where its centre is, in the host's coordinates. It takes the place of `at`,
    /// and a body stands on that very point.
    pub position: P::OnTiles<Option<[f32; 2]>>,
    /// For a stepped agent on tiles that has no body: whether a step takes as long as its length
    /// times its price, so that diagonals and mud are slow. It still takes at most one step a tick.
    pub pace_by_cost: bool,
    /// On tiles only. Whether it puts its belief set under fog, so that it knows only the terrain
    /// that it has seen. One that joins a set with fog has it anyway.
    pub fog: P::OnTiles<bool>,
    /// On tiles only. What the set then takes an unseen tile to cost. Above 1, it prefers ground
    /// that it knows. Default 1.
    pub unseen_price: P::OnTiles<f32>,
    /// Its side. Solid agents give way only to their own, and those of one side other than 0 do not
    /// spot each other.
    pub side: u32,
    /// How keen its ears are, up to 16: it hears a noise from so many times its reach. 0 is deaf.
    /// Default 1.
    pub hearing: f32,
    /// How far it sees all round, beside its cone. It never sees farther than its sight. In tiles.
    ///
    /// On a mesh: How far it sees all round, beside its cone. It never sees farther than its sight.
    /// In the mesh's units.
    pub near_sight: f32,
    /// The share of their ranges within which others see it, from 0 to 1. Lower it for crouching or
    /// darkness. Default 1.
    pub visibility: f32,
    /// How far its eyes may turn in a tick. Without it, there is no limit. In degrees.
    pub gaze_rate: Option<f32>,
}

impl<P: Location> AgentDefOn<P> {
    /// One with this `at`, and every default.
    #[inline]
    pub fn new(at: impl Into<P>) -> Self {
        Self {
            at: at.into(),
            drive: Drive::Stepped,
            perception: Perception::Sight(8.0),
            view_angle: 360.0,
            facing: [1.0, 0.0],
            beliefs: None,
            class: None,
            profile: None,
            memory: None,
            min_memory: None,
            user_data: 0,
            forgets_early: false,
            max_plans: 0,
            mode: Mode::Fast,
            disposition: Disposition::Optimist,
            surcharge: 10.0,
            watched: false,
            waits_at_gates: false,
            pace: 1.0,
            speed: 4.0,
            arrival_radius: 0.25,
            stray_distance: 2.0,
            solid: false,
            holds: false,
            patience: 100,
            keys: Vec::new(),
            eye_height: P::on_mesh(None),
            seen_height: P::on_mesh(None),
            acceleration: None,
            turn_rate: None,
            priority: 0,
            avoidance_layers: 1,
            avoidance_mask: 1,
            position: P::on_tiles(None),
            pace_by_cost: false,
            fog: P::on_tiles(false),
            unseen_price: P::on_tiles(1.0),
            side: 0,
            hearing: 1.0,
            near_sight: 0.0,
            visibility: 1.0,
            gaze_rate: None,
        }
    }

    /// The same, with [`drive`](field@Self::drive) set.
    #[must_use]
    pub fn drive(mut self, drive: Drive) -> Self {
        self.drive = drive;
        self
    }

    /// The same, with [`perception`](field@Self::perception) set.
    #[must_use]
    pub fn perception(mut self, perception: Perception) -> Self {
        self.perception = perception;
        self
    }

    /// The same, with [`view_angle`](field@Self::view_angle) set.
    #[must_use]
    pub fn view_angle(mut self, view_angle: f32) -> Self {
        self.view_angle = view_angle;
        self
    }

    /// The same, with [`facing`](field@Self::facing) set.
    #[must_use]
    pub fn facing(mut self, facing: [f32; 2]) -> Self {
        self.facing = facing;
        self
    }

    /// The same, with [`beliefs`](field@Self::beliefs) set.
    #[must_use]
    pub fn beliefs(mut self, beliefs: BeliefsId) -> Self {
        self.beliefs = Some(beliefs);
        self
    }

    /// The same, with [`class`](field@Self::class) set.
    #[must_use]
    pub fn class(mut self, class: ClassId) -> Self {
        self.class = Some(class);
        self
    }

    /// The same, with [`profile`](field@Self::profile) set.
    #[must_use]
    pub fn profile(mut self, profile: ProfileId) -> Self {
        self.profile = Some(profile);
        self
    }

    /// The same, with [`memory`](field@Self::memory) set.
    #[must_use]
    pub fn memory(mut self, memory: u64) -> Self {
        self.memory = Some(memory);
        self
    }

    /// The same, with [`min_memory`](field@Self::min_memory) set.
    #[must_use]
    pub fn min_memory(mut self, min_memory: u64) -> Self {
        self.min_memory = Some(min_memory);
        self
    }

    /// The same, with [`user_data`](field@Self::user_data) set.
    #[must_use]
    pub fn user_data(mut self, user_data: u64) -> Self {
        self.user_data = user_data;
        self
    }

    /// The same, with [`forgets_early`](field@Self::forgets_early) set.
    #[must_use]
    pub fn forgets_early(mut self, forgets_early: bool) -> Self {
        self.forgets_early = forgets_early;
        self
    }

    /// The same, with [`max_plans`](field@Self::max_plans) set.
    #[must_use]
    pub fn max_plans(mut self, max_plans: u32) -> Self {
        self.max_plans = max_plans;
        self
    }

    /// The same, with [`mode`](field@Self::mode) set.
    #[must_use]
    pub fn mode(mut self, mode: Mode) -> Self {
        self.mode = mode;
        self
    }

    /// The same, with [`disposition`](field@Self::disposition) set.
    #[must_use]
    pub fn disposition(mut self, disposition: Disposition) -> Self {
        self.disposition = disposition;
        self
    }

    /// The same, with [`surcharge`](field@Self::surcharge) set.
    #[must_use]
    pub fn surcharge(mut self, surcharge: f32) -> Self {
        self.surcharge = surcharge;
        self
    }

    /// The same, with [`watched`](field@Self::watched) set.
    #[must_use]
    pub fn watched(mut self, watched: bool) -> Self {
        self.watched = watched;
        self
    }

    /// The same, with [`waits_at_gates`](field@Self::waits_at_gates) set.
    #[must_use]
    pub fn waits_at_gates(mut self, waits_at_gates: bool) -> Self {
        self.waits_at_gates = waits_at_gates;
        self
    }

    /// The same, with [`pace`](field@Self::pace) set.
    #[must_use]
    pub fn pace(mut self, pace: f32) -> Self {
        self.pace = pace;
        self
    }

    /// The same, with [`speed`](field@Self::speed) set.
    #[must_use]
    pub fn speed(mut self, speed: f32) -> Self {
        self.speed = speed;
        self
    }

    /// The same, with [`arrival_radius`](field@Self::arrival_radius) set.
    #[must_use]
    pub fn arrival_radius(mut self, arrival_radius: f32) -> Self {
        self.arrival_radius = arrival_radius;
        self
    }

    /// The same, with [`stray_distance`](field@Self::stray_distance) set.
    #[must_use]
    pub fn stray_distance(mut self, stray_distance: f32) -> Self {
        self.stray_distance = stray_distance;
        self
    }

    /// The same, with [`solid`](field@Self::solid) set.
    #[must_use]
    pub fn solid(mut self, solid: bool) -> Self {
        self.solid = solid;
        self
    }

    /// The same, with [`holds`](field@Self::holds) set.
    #[must_use]
    pub fn holds(mut self, holds: bool) -> Self {
        self.holds = holds;
        self
    }

    /// The same, with [`patience`](field@Self::patience) set.
    #[must_use]
    pub fn patience(mut self, patience: u32) -> Self {
        self.patience = patience;
        self
    }

    /// The same, with [`keys`](field@Self::keys) set.
    #[must_use]
    pub fn keys(mut self, keys: Vec<Key>) -> Self {
        self.keys = keys;
        self
    }

    /// The same, with [`acceleration`](field@Self::acceleration) set.
    #[must_use]
    pub fn acceleration(mut self, acceleration: f32) -> Self {
        self.acceleration = Some(acceleration);
        self
    }

    /// The same, with [`turn_rate`](field@Self::turn_rate) set.
    #[must_use]
    pub fn turn_rate(mut self, turn_rate: f32) -> Self {
        self.turn_rate = Some(turn_rate);
        self
    }

    /// The same, with [`priority`](field@Self::priority) set.
    #[must_use]
    pub fn priority(mut self, priority: u32) -> Self {
        self.priority = priority;
        self
    }

    /// The same, with [`avoidance_layers`](field@Self::avoidance_layers) set.
    #[must_use]
    pub fn avoidance_layers(mut self, avoidance_layers: u32) -> Self {
        self.avoidance_layers = avoidance_layers;
        self
    }

    /// The same, with [`avoidance_mask`](field@Self::avoidance_mask) set.
    #[must_use]
    pub fn avoidance_mask(mut self, avoidance_mask: u32) -> Self {
        self.avoidance_mask = avoidance_mask;
        self
    }

    /// The same, with [`pace_by_cost`](field@Self::pace_by_cost) set.
    #[must_use]
    pub fn pace_by_cost(mut self, pace_by_cost: bool) -> Self {
        self.pace_by_cost = pace_by_cost;
        self
    }

    /// The same, with [`side`](field@Self::side) set.
    #[must_use]
    pub fn side(mut self, side: u32) -> Self {
        self.side = side;
        self
    }

    /// The same, with [`hearing`](field@Self::hearing) set.
    #[must_use]
    pub fn hearing(mut self, hearing: f32) -> Self {
        self.hearing = hearing;
        self
    }

    /// The same, with [`near_sight`](field@Self::near_sight) set.
    #[must_use]
    pub fn near_sight(mut self, near_sight: f32) -> Self {
        self.near_sight = near_sight;
        self
    }

    /// The same, with [`visibility`](field@Self::visibility) set.
    #[must_use]
    pub fn visibility(mut self, visibility: f32) -> Self {
        self.visibility = visibility;
        self
    }

    /// The same, with [`gaze_rate`](field@Self::gaze_rate) set.
    #[must_use]
    pub fn gaze_rate(mut self, gaze_rate: f32) -> Self {
        self.gaze_rate = Some(gaze_rate);
        self
    }
}

impl AgentDef {
    /// The same, with [`position`](field@Self::position) set.
    #[must_use]
    pub fn position(mut self, position: [f32; 2]) -> Self {
        self.position = Some(position);
        self
    }

    /// The same, with [`fog`](field@Self::fog) set.
    #[must_use]
    pub fn fog(mut self, fog: bool) -> Self {
        self.fog = fog;
        self
    }

    /// The same, with [`unseen_price`](field@Self::unseen_price) set.
    #[must_use]
    pub fn unseen_price(mut self, unseen_price: f32) -> Self {
        self.unseen_price = unseen_price;
        self
    }
}

impl MeshAgentDef {
    /// The same, with [`eye_height`](field@Self::eye_height) set.
    #[must_use]
    pub fn eye_height(mut self, eye_height: f32) -> Self {
        self.eye_height = Some(eye_height);
        self
    }

    /// The same, with [`seen_height`](field@Self::seen_height) set.
    #[must_use]
    pub fn seen_height(mut self, seen_height: f32) -> Self {
        self.seen_height = Some(seen_height);
        self
    }
}

/// What an agent is told to do, with [`World::order`](crate::World::order).
pub type Order = OrderOn<Tile>;

/// What an agent is told to do, with [`MeshWorld::order`](crate::MeshWorld::order).
pub type MeshOrder = OrderOn<Point3>;

debug_as!(OrderOn, "Order" {
    target, within, partial, through_walls, position:on_tiles, search, quarry_pace, pause,
    to_and_fro,
});

/// [`Order`] and [`MeshOrder`], for code that serves both grounds.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub struct OrderOn<P: Location> {
    /// What it is about.
    pub target: P::Target,
    /// Any tile within this many steps of the goal or the quarry will do, if that is in line of
    /// sight from there. For fleeing, how far the hunter must have to walk for the agent to be
    /// safe. Unless it is set, it is 0, and 24 for fleeing.
    ///
    /// On a mesh: Any point within this distance of the goal or the quarry will do, if that is in
    /// line of sight from there. For fleeing, how far the hunter must have to walk for the agent to
    /// be safe. Unless it is set, it is 0, and 24 for fleeing.
    pub within: P::Distance,
    /// With no way to the goal, whether to go as near as there is one.
    pub partial: bool,
    /// Whether `within` ignores walls and shut doors. A chaser must still perceive its quarry.
    pub through_walls: bool,
    /// On tiles only. The goal in the host's coordinates. It takes the place of the one tile to go
    /// to, and a body stops on that very point.
    pub position: P::OnTiles<Option<[f32; 2]>>,
    /// For a chase: for how long it searches once the trail is lost. In ticks.
    pub search: u32,
    /// For a search: how far the quarry is taken to walk in a tick. Without it, as far as the
    /// searcher. In tiles.
    ///
    /// On a mesh: For a search: how far the quarry is taken to walk in a tick. Without it, as far
    /// as the searcher. In the mesh's units.
    pub quarry_pace: Option<f32>,
    /// For a patrol: for how long it stands at each stop. In ticks.
    pub pause: u32,
    /// For a patrol: whether it turns back at the last stop, rather than go on to the first.
    pub to_and_fro: bool,
}

impl<P: Location> OrderOn<P> {
    /// One with this `target`, and every default.
    #[inline]
    pub(crate) fn plain(target: P::Target) -> Self {
        Self {
            target,
            within: Default::default(),
            partial: false,
            through_walls: false,
            position: P::on_tiles(None),
            search: 0,
            quarry_pace: None,
            pause: 0,
            to_and_fro: false,
        }
    }

    /// The same, with [`within`](field@Self::within) set.
    #[must_use]
    pub fn within(mut self, within: P::Distance) -> Self {
        self.within = within;
        self
    }

    /// The same, with [`partial`](field@Self::partial) set.
    #[must_use]
    pub fn partial(mut self, partial: bool) -> Self {
        self.partial = partial;
        self
    }

    /// The same, with [`through_walls`](field@Self::through_walls) set.
    #[must_use]
    pub fn through_walls(mut self, through_walls: bool) -> Self {
        self.through_walls = through_walls;
        self
    }

    /// The same, with [`search`](field@Self::search) set.
    #[must_use]
    pub fn search(mut self, search: u32) -> Self {
        self.search = search;
        self
    }

    /// The same, with [`quarry_pace`](field@Self::quarry_pace) set.
    #[must_use]
    pub fn quarry_pace(mut self, quarry_pace: f32) -> Self {
        self.quarry_pace = Some(quarry_pace);
        self
    }

    /// The same, with [`pause`](field@Self::pause) set.
    #[must_use]
    pub fn pause(mut self, pause: u32) -> Self {
        self.pause = pause;
        self
    }

    /// The same, with [`to_and_fro`](field@Self::to_and_fro) set.
    #[must_use]
    pub fn to_and_fro(mut self, to_and_fro: bool) -> Self {
        self.to_and_fro = to_and_fro;
        self
    }
}

impl Order {
    /// The same, with [`position`](field@Self::position) set.
    #[must_use]
    pub fn position(mut self, position: [f32; 2]) -> Self {
        self.position = Some(position);
        self
    }
}

/// What [`World::draw`](crate::World::draw) includes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DrawOptions {
    /// Walls, fences, prices and kinds, as the knowledge below has them. Default yes.
    pub terrain: bool,
    /// Regions.
    pub regions: bool,
    /// The borders between them.
    pub borders: bool,
    /// The gate graph.
    pub graph: bool,
    /// Doors, obstacles, links and keys. Default yes.
    pub gates: bool,
    /// Smart objects. Default yes.
    pub objects: bool,
    /// Agents and their paths. Default yes.
    pub agents: bool,
    /// Agents' routes of gates.
    pub routes: bool,
    /// The knowledge that gates are shown against. Default truth.
    pub knowledge: Knowledge,
    /// The profile whose heat map is shown.
    pub profile: Option<ProfileId>,
    /// The agent whose beliefs and profile are shown, in place of those above. Only its own path is
    /// then drawn.
    pub agent: Option<AgentId>,
    /// The tiles that `agent` has in sight.
    pub sight: bool,
}

#[allow(clippy::derivable_impls)]
impl Default for DrawOptions {
    fn default() -> Self {
        Self {
            terrain: true,
            regions: false,
            borders: false,
            graph: false,
            gates: true,
            objects: true,
            agents: true,
            routes: false,
            knowledge: Knowledge::Truth,
            profile: None,
            agent: None,
            sight: false,
        }
    }
}

impl DrawOptions {
    /// The same, with [`terrain`](field@Self::terrain) set.
    #[must_use]
    pub fn terrain(mut self, terrain: bool) -> Self {
        self.terrain = terrain;
        self
    }

    /// The same, with [`regions`](field@Self::regions) set.
    #[must_use]
    pub fn regions(mut self, regions: bool) -> Self {
        self.regions = regions;
        self
    }

    /// The same, with [`borders`](field@Self::borders) set.
    #[must_use]
    pub fn borders(mut self, borders: bool) -> Self {
        self.borders = borders;
        self
    }

    /// The same, with [`graph`](field@Self::graph) set.
    #[must_use]
    pub fn graph(mut self, graph: bool) -> Self {
        self.graph = graph;
        self
    }

    /// The same, with [`gates`](field@Self::gates) set.
    #[must_use]
    pub fn gates(mut self, gates: bool) -> Self {
        self.gates = gates;
        self
    }

    /// The same, with [`objects`](field@Self::objects) set.
    #[must_use]
    pub fn objects(mut self, objects: bool) -> Self {
        self.objects = objects;
        self
    }

    /// The same, with [`agents`](field@Self::agents) set.
    #[must_use]
    pub fn agents(mut self, agents: bool) -> Self {
        self.agents = agents;
        self
    }

    /// The same, with [`routes`](field@Self::routes) set.
    #[must_use]
    pub fn routes(mut self, routes: bool) -> Self {
        self.routes = routes;
        self
    }

    /// The same, with [`knowledge`](field@Self::knowledge) set.
    #[must_use]
    pub fn knowledge(mut self, knowledge: Knowledge) -> Self {
        self.knowledge = knowledge;
        self
    }

    /// The same, with [`profile`](field@Self::profile) set.
    #[must_use]
    pub fn profile(mut self, profile: ProfileId) -> Self {
        self.profile = Some(profile);
        self
    }

    /// The same, with [`agent`](field@Self::agent) set.
    #[must_use]
    pub fn agent(mut self, agent: AgentId) -> Self {
        self.agent = Some(agent);
        self
    }

    /// The same, with [`sight`](field@Self::sight) set.
    #[must_use]
    pub fn sight(mut self, sight: bool) -> Self {
        self.sight = sight;
        self
    }
}

/// A door or an obstacle. A closed one stops everyone, unless it has an `open_cost`, a `key` or
/// `opens_from`. Then a character opens it by stepping in.
pub type DoorDef = DoorDefOn<Tile>;

/// A door or an obstacle. A closed one stops everyone, unless it has an `open_cost`, a `key` or
/// `opens_from`. Then a character opens it by stepping in.
pub type MeshDoorDef = DoorDefOn<Point3>;

debug_as!(DoorDefOn, "DoorDef" {
    tiles:on_tiles, volume:on_meshes, state, assumed, open_cost, key, opens_from, closes_behind,
    transparent, user_data, between:on_tiles,
});

/// [`DoorDef`] and [`MeshDoorDef`], for code that serves both grounds.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub struct DoorDefOn<P: Location> {
    /// On tiles only. The tiles that it covers, anywhere on the map. It needs these or `between`.
    pub tiles: P::OnTiles<Vec<Tile>>,
    /// On meshes only. The space that it fills.
    pub volume: P::OnMesh<Volume>,
    /// The truth at first. Default open.
    pub state: GateState,
    /// What those who have not seen it assume. Closed makes a secret passage. Default open.
    pub assumed: GateState,
    /// What opening it costs, in tiles.
    ///
    /// On a mesh: What opening it costs, as a length of plain ground.
    pub open_cost: Option<f32>,
    /// The key without which it does not open.
    pub key: Option<Key>,
    /// The only tiles from which it opens. Empty for any.
    ///
    /// On a mesh: A point on each side from which it opens. Empty for any.
    pub opens_from: Vec<P>,
    /// Whether it closes when a character has passed through.
    pub closes_behind: bool,
    /// Whether sight passes through it while it is closed, as through a portcullis.
    pub transparent: bool,
    /// The host's own 64 bits, which events return and saves keep.
    pub user_data: u64,
    /// On tiles only. The edges on which it lies, in place of `tiles`. While shut it is a fence
    /// there, and a character opens it by stepping across. A door takes down a fence on these
    /// edges.
    pub between: P::OnTiles<Vec<Edge>>,
}

#[allow(clippy::derivable_impls)]
impl<P: Location> Default for DoorDefOn<P> {
    fn default() -> Self {
        Self {
            tiles: P::on_tiles(Vec::new()),
            volume: P::on_mesh(Default::default()),
            state: GateState::Open,
            assumed: GateState::Open,
            open_cost: None,
            key: None,
            opens_from: Vec::new(),
            closes_behind: false,
            transparent: false,
            user_data: 0,
            between: P::on_tiles(Vec::new()),
        }
    }
}

impl<P: Location> DoorDefOn<P> {
    /// The same, with [`state`](field@Self::state) set.
    #[must_use]
    pub fn state(mut self, state: GateState) -> Self {
        self.state = state;
        self
    }

    /// The same, with [`assumed`](field@Self::assumed) set.
    #[must_use]
    pub fn assumed(mut self, assumed: GateState) -> Self {
        self.assumed = assumed;
        self
    }

    /// The same, with [`open_cost`](field@Self::open_cost) set.
    #[must_use]
    pub fn open_cost(mut self, open_cost: f32) -> Self {
        self.open_cost = Some(open_cost);
        self
    }

    /// The same, with [`key`](field@Self::key) set.
    #[must_use]
    pub fn key(mut self, key: Key) -> Self {
        self.key = Some(key);
        self
    }

    /// The same, with [`opens_from`](field@Self::opens_from) set.
    #[must_use]
    pub fn opens_from(mut self, opens_from: impl IntoIterator<Item = impl Into<P>>) -> Self {
        self.opens_from = opens_from.into_iter().map(Into::into).collect();
        self
    }

    /// The same, with [`closes_behind`](field@Self::closes_behind) set.
    #[must_use]
    pub fn closes_behind(mut self, closes_behind: bool) -> Self {
        self.closes_behind = closes_behind;
        self
    }

    /// The same, with [`transparent`](field@Self::transparent) set.
    #[must_use]
    pub fn transparent(mut self, transparent: bool) -> Self {
        self.transparent = transparent;
        self
    }

    /// The same, with [`user_data`](field@Self::user_data) set.
    #[must_use]
    pub fn user_data(mut self, user_data: u64) -> Self {
        self.user_data = user_data;
        self
    }
}

impl DoorDef {
    /// One with this `tiles`, and every default.
    #[inline]
    pub fn new(tiles: impl IntoIterator<Item = impl Into<Tile>>) -> Self {
        Self { tiles: tiles.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// The same, with [`between`](field@Self::between) set.
    #[must_use]
    pub fn between(mut self, between: impl IntoIterator<Item = impl Into<Edge>>) -> Self {
        self.between = between.into_iter().map(Into::into).collect();
        self
    }
}

impl MeshDoorDef {
    /// One with this `volume`, and every default.
    #[inline]
    pub fn new(volume: Volume) -> Self {
        Self { volume, ..Self::default() }
    }
}

/// A ladder, a teleporter or a ledge.
pub type LinkDef = LinkDefOn<Tile>;

/// A ladder, a teleporter or a ledge.
pub type MeshLinkDef = LinkDefOn<Point3>;

debug_as!(LinkDefOn, "LinkDef" {
    from, to, cost, one_way, kind, state, assumed, user_data,
});

/// [`LinkDef`] and [`MeshLinkDef`], for code that serves both grounds.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub struct LinkDefOn<P: Location> {
    /// One end.
    pub from: P,
    /// The other end.
    pub to: P,
    /// The whole cost of taking it, before a class's factor. In tiles. Default 1.
    ///
    /// On a mesh: The whole cost of taking it, before a class's factor. In the mesh's units.
    /// Default 1.
    pub cost: f32,
    /// Whether it leads only from `from` to `to`.
    pub one_way: bool,
    /// Its kind, from 0 to 31, for classes.
    pub kind: Kind,
    /// The truth at first. Default open.
    pub state: GateState,
    /// What those who have not seen it assume. Default open.
    pub assumed: GateState,
    /// The host's own 64 bits, which events return and saves keep.
    pub user_data: u64,
}

impl<P: Location> LinkDefOn<P> {
    /// One with this `from` and `to`, and every default.
    #[inline]
    pub fn new(from: impl Into<P>, to: impl Into<P>) -> Self {
        Self {
            from: from.into(),
            to: to.into(),
            cost: 1.0,
            one_way: false,
            kind: Default::default(),
            state: GateState::Open,
            assumed: GateState::Open,
            user_data: 0,
        }
    }

    /// The same, with [`cost`](field@Self::cost) set.
    #[must_use]
    pub fn cost(mut self, cost: f32) -> Self {
        self.cost = cost;
        self
    }

    /// The same, with [`one_way`](field@Self::one_way) set.
    #[must_use]
    pub fn one_way(mut self, one_way: bool) -> Self {
        self.one_way = one_way;
        self
    }

    /// The same, with [`kind`](field@Self::kind) set.
    #[must_use]
    pub fn kind(mut self, kind: Kind) -> Self {
        self.kind = kind;
        self
    }

    /// The same, with [`state`](field@Self::state) set.
    #[must_use]
    pub fn state(mut self, state: GateState) -> Self {
        self.state = state;
        self
    }

    /// The same, with [`assumed`](field@Self::assumed) set.
    #[must_use]
    pub fn assumed(mut self, assumed: GateState) -> Self {
        self.assumed = assumed;
        self
    }

    /// The same, with [`user_data`](field@Self::user_data) set.
    #[must_use]
    pub fn user_data(mut self, user_data: u64) -> Self {
        self.user_data = user_data;
        self
    }
}

/// A smart object, for [`World::add_object`](crate::World::add_object). Sizes are in tiles, and
/// inclusive.
pub type ObjectDef = ObjectDefOn<Tile>;

/// A smart object, for [`MeshWorld::add_object`](crate::MeshWorld::add_object). Sizes are in the
/// mesh's units, and inclusive.
pub type MeshObjectDef = ObjectDefOn<Point3>;

debug_as!(ObjectDefOn, "ObjectDef" {
    at, area, falloff, stopped_by_walls, hidden, attached_to, user_data,
});

/// [`ObjectDef`] and [`MeshObjectDef`], for code that serves both grounds.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub struct ObjectDefOn<P: Location> {
    /// Its tile.
    ///
    /// On a mesh: Where it is.
    pub at: P,
    /// What it covers.
    pub area: Area,
    /// How its cover fades. Default none.
    pub falloff: Falloff,
    /// Whether it covers only tiles that it has in sight, past opaque terrain.
    ///
    /// On a mesh: Whether it covers only what it has in sight.
    pub stopped_by_walls: bool,
    /// Whether it counts for a character only once seen, and where it was last seen.
    pub hidden: bool,
    /// The agent that it moves with. A cone turns with the agent's facing.
    pub attached_to: Option<AgentId>,
    /// The host's own 64 bits, which saves keep.
    pub user_data: u64,
}

impl<P: Location> ObjectDefOn<P> {
    /// One with this `at` and `area`, and every default.
    #[inline]
    pub fn new(at: impl Into<P>, area: Area) -> Self {
        Self {
            at: at.into(),
            area,
            falloff: Falloff::None,
            stopped_by_walls: false,
            hidden: false,
            attached_to: None,
            user_data: 0,
        }
    }

    /// The same, with [`falloff`](field@Self::falloff) set.
    #[must_use]
    pub fn falloff(mut self, falloff: Falloff) -> Self {
        self.falloff = falloff;
        self
    }

    /// The same, with [`stopped_by_walls`](field@Self::stopped_by_walls) set.
    #[must_use]
    pub fn stopped_by_walls(mut self, stopped_by_walls: bool) -> Self {
        self.stopped_by_walls = stopped_by_walls;
        self
    }

    /// The same, with [`hidden`](field@Self::hidden) set.
    #[must_use]
    pub fn hidden(mut self, hidden: bool) -> Self {
        self.hidden = hidden;
        self
    }

    /// The same, with [`attached_to`](field@Self::attached_to) set.
    #[must_use]
    pub fn attached_to(mut self, attached_to: AgentId) -> Self {
        self.attached_to = Some(attached_to);
        self
    }

    /// The same, with [`user_data`](field@Self::user_data) set.
    #[must_use]
    pub fn user_data(mut self, user_data: u64) -> Self {
        self.user_data = user_data;
        self
    }
}

/// A character's tastes. Where an object covers a tile, the tile's price rises by `alpha * weight *
/// beta * cover` for each layer that the object is in.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ProfileDef {
    /// How much influence counts against distance. Default 1.
    pub alpha: f32,
    /// Its layers, which are named by their place in this list.
    pub layers: Vec<Layer>,
}

#[allow(clippy::derivable_impls)]
impl Default for ProfileDef {
    fn default() -> Self {
        Self { alpha: 1.0, layers: Vec::new() }
    }
}

impl ProfileDef {
    /// The same, with [`alpha`](field@Self::alpha) set.
    #[must_use]
    pub fn alpha(mut self, alpha: f32) -> Self {
        self.alpha = alpha;
        self
    }

    /// The same, with [`layers`](field@Self::layers) set.
    #[must_use]
    pub fn layers(mut self, layers: Vec<Layer>) -> Self {
        self.layers = layers;
        self
    }
}

/// Finished polygons, as a baker gives them: convex, and in either winding. y is up.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MeshDef {
    /// The vertices. They may repeat.
    pub vertices: Vec<Point3>,
    /// Each polygon's corners in turn, as places in `vertices`.
    pub corners: Vec<u32>,
    /// How many corners each polygon has. Without it, all are triangles.
    pub counts: Vec<u32>,
    /// What a unit of length costs on each polygon. Without it, all cost 1.
    pub prices: Vec<f32>,
    /// Each polygon's kind, from 0 to 31, for classes. Without it, all are 0.
    pub kinds: Vec<Kind>,
    /// The widest crack between two polygons that is closed, seen from above. Without it, 1/256:
    /// less on a tiny mesh, and more far from the origin, where six digits are coarser than that.
    pub weld: Option<f32>,
    /// How much the heights of two polygons may differ where they are joined. Without it, a fifth
    /// of `height`, or 0.4.
    pub climb: Option<f32>,
    /// The height of the character that it was baked for.
    pub height: Option<f32>,
    /// The radius of the character that it was baked for. It only sets the default snap distance.
    pub radius: Option<f32>,
}

#[allow(clippy::derivable_impls)]
impl Default for MeshDef {
    fn default() -> Self {
        Self {
            vertices: Vec::new(),
            corners: Vec::new(),
            counts: Vec::new(),
            prices: Vec::new(),
            kinds: Vec::new(),
            weld: None,
            climb: None,
            height: None,
            radius: None,
        }
    }
}

impl MeshDef {
    /// The same, with [`vertices`](field@Self::vertices) set.
    #[must_use]
    pub fn vertices(mut self, vertices: impl IntoIterator<Item = impl Into<Point3>>) -> Self {
        self.vertices = vertices.into_iter().map(Into::into).collect();
        self
    }

    /// The same, with [`corners`](field@Self::corners) set.
    #[must_use]
    pub fn corners(mut self, corners: Vec<u32>) -> Self {
        self.corners = corners;
        self
    }

    /// The same, with [`counts`](field@Self::counts) set.
    #[must_use]
    pub fn counts(mut self, counts: Vec<u32>) -> Self {
        self.counts = counts;
        self
    }

    /// The same, with [`prices`](field@Self::prices) set.
    #[must_use]
    pub fn prices(mut self, prices: Vec<f32>) -> Self {
        self.prices = prices;
        self
    }

    /// The same, with [`kinds`](field@Self::kinds) set.
    #[must_use]
    pub fn kinds(mut self, kinds: Vec<Kind>) -> Self {
        self.kinds = kinds;
        self
    }

    /// The same, with [`weld`](field@Self::weld) set.
    #[must_use]
    pub fn weld(mut self, weld: f32) -> Self {
        self.weld = Some(weld);
        self
    }

    /// The same, with [`climb`](field@Self::climb) set.
    #[must_use]
    pub fn climb(mut self, climb: f32) -> Self {
        self.climb = Some(climb);
        self
    }

    /// The same, with [`height`](field@Self::height) set.
    #[must_use]
    pub fn height(mut self, height: f32) -> Self {
        self.height = Some(height);
        self
    }

    /// The same, with [`radius`](field@Self::radius) set.
    #[must_use]
    pub fn radius(mut self, radius: f32) -> Self {
        self.radius = Some(radius);
        self
    }
}

/// The character that a level is baked for, in the level's own units. The defaults suit metres.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BakeDef {
    /// How far its middle keeps from walls and ledges. Default 0.6.
    pub radius: f32,
    /// The headroom that it needs. Default 2.
    pub height: f32,
    /// The highest step that it takes. It is rounded down to whole voxels. Default 0.9.
    pub climb: f32,
    /// It walks on faces that are less steep than this. In degrees. Default 45.
    pub slope: f32,
    /// The width of a voxel. Without it, half of the radius, or a smaller share of one that is
    /// large beside the height or the climb.
    pub cell: Option<f32>,
    /// The height of a voxel. Without it, a tenth of the height, or a quarter of a smaller climb.
    pub cell_height: Option<f32>,
}

#[allow(clippy::derivable_impls)]
impl Default for BakeDef {
    fn default() -> Self {
        Self { radius: 0.6, height: 2.0, climb: 0.9, slope: 45.0, cell: None, cell_height: None }
    }
}

impl BakeDef {
    /// The same, with [`radius`](field@Self::radius) set.
    #[must_use]
    pub fn radius(mut self, radius: f32) -> Self {
        self.radius = radius;
        self
    }

    /// The same, with [`height`](field@Self::height) set.
    #[must_use]
    pub fn height(mut self, height: f32) -> Self {
        self.height = height;
        self
    }

    /// The same, with [`climb`](field@Self::climb) set.
    #[must_use]
    pub fn climb(mut self, climb: f32) -> Self {
        self.climb = climb;
        self
    }

    /// The same, with [`slope`](field@Self::slope) set.
    #[must_use]
    pub fn slope(mut self, slope: f32) -> Self {
        self.slope = slope;
        self
    }

    /// The same, with [`cell`](field@Self::cell) set.
    #[must_use]
    pub fn cell(mut self, cell: f32) -> Self {
        self.cell = Some(cell);
        self
    }

    /// The same, with [`cell_height`](field@Self::cell_height) set.
    #[must_use]
    pub fn cell_height(mut self, cell_height: f32) -> Self {
        self.cell_height = Some(cell_height);
        self
    }
}

/// Gives the ground within a volume a price, a kind or both.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AreaDef {
    /// The space that it fills.
    pub volume: Volume,
    /// What a unit of length costs there, from 1/16 to 1024.
    pub price: Option<f32>,
    /// The kind of its ground, from 0 to 31, for classes.
    pub kind: Option<Kind>,
}

impl AreaDef {
    /// One with this `volume`, and every default.
    #[inline]
    pub fn new(volume: Volume) -> Self {
        Self { volume, price: None, kind: None }
    }

    /// The same, with [`price`](field@Self::price) set.
    #[must_use]
    pub fn price(mut self, price: f32) -> Self {
        self.price = Some(price);
        self
    }

    /// The same, with [`kind`](field@Self::kind) set.
    #[must_use]
    pub fn kind(mut self, kind: Kind) -> Self {
        self.kind = Some(kind);
        self
    }
}

/// A question about the way from one tile to another.
pub type Query = QueryOn<Tile>;

/// A question about the way from one point to another.
pub type MeshQuery = QueryOn<Point3>;

debug_as!(QueryOn, "Query" {
    from, to, class, profile, mode, knowledge, within, partial, disposition, surcharge, or_to, keys,
    through_walls, from_position:on_tiles, to_position:on_tiles,
});

/// [`Query`] and [`MeshQuery`], for code that serves both grounds.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub struct QueryOn<P: Location> {
    /// The start. A character can step off a wall or out of a shut door.
    ///
    /// On a mesh: The start. A character can step out of a shut door.
    pub from: P,
    /// The goal.
    pub to: P,
    /// How the character moves. Without it, it has size 1 and pays every tile's own price.
    ///
    /// On a mesh: How the character moves. Without it, it pays the ground's own price.
    pub class: Option<ClassId>,
    /// Its tastes.
    pub profile: Option<ProfileId>,
    /// Fast or exact. Default fast.
    pub mode: Mode,
    /// What is known. Default truth.
    pub knowledge: Knowledge,
    /// Any tile within this many steps of a goal will do, if the goal is in line of sight from
    /// there, as far as the character knows. A goal that is a wall need not be.
    ///
    /// On a mesh: Any point within this distance of a goal will do, if the goal is in line of sight
    /// from there, as far as the character knows.
    pub within: P::Distance,
    /// With no way to a goal, whether to go as near as there is one.
    pub partial: bool,
    /// How it feels about gates that it knows nothing of. It has no effect under the truth. Default
    /// optimist.
    pub disposition: Disposition,
    /// What the disposition adds for a gate. It steers the choice of path, and is not part of the
    /// reported cost. In tiles. Default 10.
    ///
    /// On a mesh: What the disposition adds for a gate. It steers the choice of path, and is not
    /// part of the reported cost. In the mesh's units. Default 10.
    pub surcharge: f32,
    /// More goals that would do as well. The cheapest of all is taken.
    pub or_to: Vec<P>,
    /// The keys that it holds.
    pub keys: Vec<Key>,
    /// Whether `within` ignores walls and shut doors.
    pub through_walls: bool,
    /// On tiles only. The start in the host's coordinates. It takes the place of `from`, and a
    /// body's path begins on that very point.
    pub from_position: P::OnTiles<Option<[f32; 2]>>,
    /// On tiles only. The same for the goal `to`. A body's path ends on it, or as near as the body
    /// fits.
    pub to_position: P::OnTiles<Option<[f32; 2]>>,
}

impl<P: Location> QueryOn<P> {
    /// One with this `from` and `to`, and every default.
    #[inline]
    pub fn new(from: impl Into<P>, to: impl Into<P>) -> Self {
        Self {
            from: from.into(),
            to: to.into(),
            class: None,
            profile: None,
            mode: Mode::Fast,
            knowledge: Knowledge::Truth,
            within: Default::default(),
            partial: false,
            disposition: Disposition::Optimist,
            surcharge: 10.0,
            or_to: Vec::new(),
            keys: Vec::new(),
            through_walls: false,
            from_position: P::on_tiles(None),
            to_position: P::on_tiles(None),
        }
    }

    /// The same, with [`class`](field@Self::class) set.
    #[must_use]
    pub fn class(mut self, class: ClassId) -> Self {
        self.class = Some(class);
        self
    }

    /// The same, with [`profile`](field@Self::profile) set.
    #[must_use]
    pub fn profile(mut self, profile: ProfileId) -> Self {
        self.profile = Some(profile);
        self
    }

    /// The same, with [`mode`](field@Self::mode) set.
    #[must_use]
    pub fn mode(mut self, mode: Mode) -> Self {
        self.mode = mode;
        self
    }

    /// The same, with [`knowledge`](field@Self::knowledge) set.
    #[must_use]
    pub fn knowledge(mut self, knowledge: Knowledge) -> Self {
        self.knowledge = knowledge;
        self
    }

    /// The same, with [`within`](field@Self::within) set.
    #[must_use]
    pub fn within(mut self, within: P::Distance) -> Self {
        self.within = within;
        self
    }

    /// The same, with [`partial`](field@Self::partial) set.
    #[must_use]
    pub fn partial(mut self, partial: bool) -> Self {
        self.partial = partial;
        self
    }

    /// The same, with [`disposition`](field@Self::disposition) set.
    #[must_use]
    pub fn disposition(mut self, disposition: Disposition) -> Self {
        self.disposition = disposition;
        self
    }

    /// The same, with [`surcharge`](field@Self::surcharge) set.
    #[must_use]
    pub fn surcharge(mut self, surcharge: f32) -> Self {
        self.surcharge = surcharge;
        self
    }

    /// The same, with [`or_to`](field@Self::or_to) set.
    #[must_use]
    pub fn or_to(mut self, or_to: impl IntoIterator<Item = impl Into<P>>) -> Self {
        self.or_to = or_to.into_iter().map(Into::into).collect();
        self
    }

    /// The same, with [`keys`](field@Self::keys) set.
    #[must_use]
    pub fn keys(mut self, keys: Vec<Key>) -> Self {
        self.keys = keys;
        self
    }

    /// The same, with [`through_walls`](field@Self::through_walls) set.
    #[must_use]
    pub fn through_walls(mut self, through_walls: bool) -> Self {
        self.through_walls = through_walls;
        self
    }
}

impl Query {
    /// The same, with [`from_position`](field@Self::from_position) set.
    #[must_use]
    pub fn from_position(mut self, from_position: [f32; 2]) -> Self {
        self.from_position = Some(from_position);
        self
    }

    /// The same, with [`to_position`](field@Self::to_position) set.
    #[must_use]
    pub fn to_position(mut self, to_position: [f32; 2]) -> Self {
        self.to_position = Some(to_position);
        self
    }
}

/// The options of a new world.
pub type WorldDef = WorldDefOn<Tile>;

/// The options of a new world.
pub type MeshWorldDef = WorldDefOn<Point3>;

debug_as!(WorldDefOn, "WorldDef" {
    moves:on_tiles, origin:on_tiles, cell_size:on_tiles, partition:on_tiles, max_gate_size:on_tiles,
    closable_borders:on_tiles, threads, plan_budget, cache_bytes:on_tiles, doors, links,
    snap:on_meshes, areas:on_meshes,
});

/// [`WorldDef`] and [`MeshWorldDef`], for code that serves both grounds.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub struct WorldDefOn<P: Location> {
    /// On tiles only. The neighbours that a step can reach: 4 or 8.
    pub moves: P::OnTiles<Moves>,
    /// On tiles only. Where the top left corner of tile (0, 0) lies, in the host's coordinates.
    pub origin: P::OnTiles<[f32; 2]>,
    /// On tiles only. A tile's width and height in the host's coordinates. A negative height suits
    /// a host whose y points up. Default (1, 1).
    pub cell_size: P::OnTiles<[f32; 2]>,
    /// On tiles only. How the map is divided into regions. Default sectors.
    pub partition: P::OnTiles<Partition>,
    /// On tiles only. The most portals in one border. Default 11.
    pub max_gate_size: P::OnTiles<u32>,
    /// On tiles only. Whether borders can be closed, as in the paper's experiment.
    pub closable_borders: P::OnTiles<bool>,
    /// How many threads the build, steps and batches may use. With 1 the library starts none.
    /// Default 1.
    pub threads: u32,
    /// How many expansions agents may spend on planning in one tick, if there is a limit.
    pub plan_budget: Option<u64>,
    /// On tiles only. The most memory that personal tables may take. In bytes. Default 33554432.
    pub cache_bytes: P::OnTiles<usize>,
    /// The level's doors, which the world then lists in this order. For many doors this is quicker
    /// than adding them one by one.
    pub doors: Vec<DoorDefOn<P>>,
    /// The level's links, which the world then lists in this order.
    pub links: Vec<LinkDefOn<P>>,
    /// On meshes only. How far off the mesh a point may lie, and still stand for the nearest point
    /// on it. Without it, the distance follows from the mesh. In the mesh's units.
    pub snap: P::OnMesh<Option<f32>>,
    /// On meshes only. The priced areas, which the world then lists in this order.
    pub areas: P::OnMesh<Vec<AreaDef>>,
}

#[allow(clippy::derivable_impls)]
impl<P: Location> Default for WorldDefOn<P> {
    fn default() -> Self {
        Self {
            moves: P::on_tiles(Moves::Eight),
            origin: P::on_tiles(Default::default()),
            cell_size: P::on_tiles([1.0, 1.0]),
            partition: P::on_tiles(Partition::Sectors),
            max_gate_size: P::on_tiles(11),
            closable_borders: P::on_tiles(false),
            threads: 1,
            plan_budget: None,
            cache_bytes: P::on_tiles(33554432),
            doors: Vec::new(),
            links: Vec::new(),
            snap: P::on_mesh(None),
            areas: P::on_mesh(Vec::new()),
        }
    }
}

impl<P: Location> WorldDefOn<P> {
    /// The same, with [`threads`](field@Self::threads) set.
    #[must_use]
    pub fn threads(mut self, threads: u32) -> Self {
        self.threads = threads;
        self
    }

    /// The same, with [`plan_budget`](field@Self::plan_budget) set.
    #[must_use]
    pub fn plan_budget(mut self, plan_budget: u64) -> Self {
        self.plan_budget = Some(plan_budget);
        self
    }

    /// The same, with [`doors`](field@Self::doors) set.
    #[must_use]
    pub fn doors(mut self, doors: Vec<DoorDefOn<P>>) -> Self {
        self.doors = doors;
        self
    }

    /// The same, with [`links`](field@Self::links) set.
    #[must_use]
    pub fn links(mut self, links: Vec<LinkDefOn<P>>) -> Self {
        self.links = links;
        self
    }
}

impl WorldDef {
    /// The same, with [`moves`](field@Self::moves) set.
    #[must_use]
    pub fn moves(mut self, moves: Moves) -> Self {
        self.moves = moves;
        self
    }

    /// The same, with [`origin`](field@Self::origin) set.
    #[must_use]
    pub fn origin(mut self, origin: [f32; 2]) -> Self {
        self.origin = origin;
        self
    }

    /// The same, with [`cell_size`](field@Self::cell_size) set.
    #[must_use]
    pub fn cell_size(mut self, cell_size: [f32; 2]) -> Self {
        self.cell_size = cell_size;
        self
    }

    /// The same, with [`partition`](field@Self::partition) set.
    #[must_use]
    pub fn partition(mut self, partition: Partition) -> Self {
        self.partition = partition;
        self
    }

    /// The same, with [`max_gate_size`](field@Self::max_gate_size) set.
    #[must_use]
    pub fn max_gate_size(mut self, max_gate_size: u32) -> Self {
        self.max_gate_size = max_gate_size;
        self
    }

    /// The same, with [`closable_borders`](field@Self::closable_borders) set.
    #[must_use]
    pub fn closable_borders(mut self, closable_borders: bool) -> Self {
        self.closable_borders = closable_borders;
        self
    }

    /// The same, with [`cache_bytes`](field@Self::cache_bytes) set.
    #[must_use]
    pub fn cache_bytes(mut self, cache_bytes: usize) -> Self {
        self.cache_bytes = cache_bytes;
        self
    }
}

impl MeshWorldDef {
    /// The same, with [`snap`](field@Self::snap) set.
    #[must_use]
    pub fn snap(mut self, snap: f32) -> Self {
        self.snap = Some(snap);
        self
    }

    /// The same, with [`areas`](field@Self::areas) set.
    #[must_use]
    pub fn areas(mut self, areas: Vec<AreaDef>) -> Self {
        self.areas = areas;
        self
    }
}

/// A way of moving, for [`World::add_class`](crate::World::add_class).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ClassDef {
    /// The side of the square that the character covers, from 1 to 8. Its position is the square's
    /// top left tile, and it pays for the dearest tile under it. In tiles. Default 1.
    pub size: u32,
    /// For each kind, a factor on the price of its tiles and the cost of its links. Infinity is a
    /// ban. Default 1.
    pub factors: [f32; limits::KINDS],
    /// The radius of its characters' bodies, or 0 for none. A body walks at any angle, keeps that
    /// far from walls and shut doors, and if it is solid avoids others. A mesh that was not made
    /// from outlines is taken to have that margin from its walls.
    pub body: f32,
}

#[allow(clippy::derivable_impls)]
impl Default for ClassDef {
    fn default() -> Self {
        Self { size: 1, factors: [1.0; limits::KINDS], body: 0.0 }
    }
}

impl ClassDef {
    /// The same, with [`size`](field@Self::size) set.
    #[must_use]
    pub fn size(mut self, size: u32) -> Self {
        self.size = size;
        self
    }

    /// The same, with [`factors`](field@Self::factors) set.
    #[must_use]
    pub fn factors(mut self, factors: [f32; limits::KINDS]) -> Self {
        self.factors = factors;
        self
    }

    /// The same, with [`body`](field@Self::body) set.
    #[must_use]
    pub fn body(mut self, body: f32) -> Self {
        self.body = body;
        self
    }
}
// </generated>
