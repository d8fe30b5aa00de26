//! Agents: adding, changing and reading them, singly and in bulk.

use beliefpath::{AgentId, Perception, Result};
use godot::prelude::*;

use super::names::{AgentDef, AgentInfo, At, Places, Position, Positions, Spot, World};
use super::names::{attempt, command, lift, places, position, spot};
use super::questions;
use crate::convert::{self, Handle, Memory, id, invalid, numbers, read};
use crate::declared::{Settings, ToScript};
use crate::options::{Options, Reader};

#[godot_api(secondary)]
impl World {
    /// Adds an agent at `place`, with no order, and gives its handle. One with `fog` is refused if
    /// it has teammates without.
    ///
    /// It perceives by one of `sight` (a distance; default 8), `radius` (in regions of cells), `omniscient`,
    /// or `blind` (only what [method perceive] shows it).
    ///
    /// `memory`: How long it trusts that a gate is shut: a time by the clock, `null` or
    /// "unlimited" for ever, or "default" for 600 ticks.
    ///
    /// On a mesh, lengths are in its own units, and `eye_height` and `seen_height` say how far above
    /// it the agent looks from and is seen at.
    // <generated engines.godot_option_docs AgentDef>
    ///
    /// `hosted`: Who moves it. True for "host".
    ///
    /// `view_angle`: The width of its cone of sight. In degrees. Default 360.
    ///
    /// `facing`: Where it looks, with y growing downwards. Moving turns it, unless the host reports
    /// its position. Default (1, 0).
    ///
    /// `beliefs`: The belief set that it shares with its team. Without one, it gets one of its own.
    ///
    /// `agent_class`: How it moves. Without a class it has size 1, and pays every cell's own price.
    ///
    /// `profile`: Its tastes.
    ///
    /// `min_memory`: If plans still fail, the window shrinks down to this. Without it, it stays at
    /// `memory`.
    ///
    /// `user_data`: The host's own 64 bits, which events return and saves keep.
    ///
    /// `forgets_early`: Whether old beliefs are dropped before every plan, not only after one
    /// fails.
    ///
    /// `max_plans`: If above 0, it gives up for good rather than make more plans than this for one
    /// order, counting the first and those that a gate forced. With 0 it gives up once gates that
    /// had stopped it before have done so 30 times, and tries again later.
    ///
    /// `exact`: Fast or exact plans. True for "exact".
    ///
    /// `disposition`: How it feels about gates that it knows nothing of. An optimist assumes that
    /// they are open. The cautious prefers gates that it knows, and the explorer those that it does
    /// not. Default optimist.
    ///
    /// `surcharge`: What the disposition adds for a gate. In cells. Default 10.
    ///
    /// `watched`: Whether others remember where they saw it. Being chased or fled from sets this.
    ///
    /// `waits_at_gates`: Whether it waits to be resumed before it opens or tries a door or takes a
    /// link, so that the host can play an animation.
    ///
    /// `pace`: For a stepped agent: steps a tick, from 0, which holds it still, to 1, or for a body
    /// any distance on plain floor. Default 1.
    ///
    /// `speed`: For [method advance]: cells for each unit of time. Default 4.
    ///
    /// `arrival_radius`: For an agent that the host moves: how near it must come to a waypoint. In
    /// cells. Default 0.25.
    ///
    /// `stray_distance`: For an agent that the host moves: how far off its path it plans again. In
    /// cells. Default 2.
    ///
    /// `solid`: Whether it takes up its cells or its body's room, so that other solid agents must
    /// go round or wait.
    ///
    /// `holds`: For a solid agent: whether it stands its ground while idle, rather than giving way.
    ///
    /// `patience`: For a solid agent: for how long it may be held up before it says so. In ticks.
    /// Default 100.
    ///
    /// `keys`: The keys that it holds.
    ///
    /// `acceleration`: For a body: by how much its velocity may change in a tick. Without it, there
    /// is no limit.
    ///
    /// `turn_rate`: For a body: how far it may turn in a tick. Without it, there is no limit. In
    /// degrees.
    ///
    /// `priority`: For a solid body: those with a lower priority keep out of its way.
    ///
    /// `avoidance_layers`: For a solid body: the layers that it is on, one bit for each. Default 1.
    ///
    /// `avoidance_mask`: For a solid body: the layers whose bodies it avoids. Default 1.
    ///
    /// `position`: Where its centre is, in the host's coordinates. It takes the place of `at`, and
    /// a body stands on that very point.
    ///
    /// `pace_by_cost`: For a stepped agent on cells that has no body: whether a step takes as long
    /// as its length times its price, so that diagonals and mud are slow. It still takes at most
    /// one step a tick.
    ///
    /// `fog`: Whether it puts its belief set under fog, so that it knows only the terrain that it
    /// has seen. One that joins a set with fog has it anyway.
    ///
    /// `unseen_price`: What the set then takes an unseen cell to cost. Above 1, it prefers ground
    /// that it knows. Default 1.
    ///
    /// `side`: Its side. Solid agents give way only to their own, and those of one side other than
    /// 0 do not spot each other.
    ///
    /// `hearing`: How keen its ears are, up to 16: it hears a noise from so many times its reach. 0
    /// is deaf. Default 1.
    ///
    /// `near_sight`: How far it sees all round, beside its cone. It never sees farther than its
    /// sight. In cells.
    ///
    /// `visibility`: The share of their ranges within which others see it, from 0 to 1. Lower it
    /// for crouching or darkness. Default 1.
    ///
    /// `gaze_rate`: How far its eyes may turn in a tick. Without it, there is no limit. In degrees.
    // </generated>
    #[func]
    fn add_agent(&mut self, place: At, #[opt(default = Options::none())] options: Options) -> i64 {
        attempt("add_agent", || {
            let def = options.read(|options| agent_def(options, AgentDef::new(spot(place))))?;
            self.world.add_agent(&def).map(Handle::number)
        })
    }

    /// Adds an agent on each of `places`, or if one is refused, none.
    #[func]
    fn add_agents(
        &mut self,
        places: Variant,
        #[opt(default = Options::none())] options: Options,
    ) -> PackedInt64Array {
        attempt("add_agents", || {
            let def = options.read(|options| agent_def(options, AgentDef::new(Spot::default())))?;
            let spots: Vec<Spot> = read("places", &places)?;
            self.world.add_agents(&def, &spots).map(numbers)
        })
    }

    /// Changes those of an agent's options that are given, and keeps its order.
    #[func]
    fn set_agent(&mut self, agent: i64, options: Options) -> bool {
        command("set_agent", || {
            let def = self.world.agent_def(id(agent))?;
            self.world.set_agent(id(agent), &options.read(|options| agent_def(options, def))?)
        })
    }

    /// Every agent.
    #[func]
    fn get_agents(&self) -> PackedInt64Array {
        numbers(self.world.agents())
    }

    /// An agent's `cell` (on a mesh, `point`), `position`, `velocity`, `status`, `previous` place and `progress` from there, the costs
    /// `walked` and `remaining`, its `beliefs`, `keys`, `facing`, the gate it is `waiting_at`, the
    /// `plans`, `searches` and `expansions` of its order, and its `user_data`.
    #[func]
    fn get_agent(&self, agent: i64) -> VarDictionary {
        attempt("get_agent", || {
            let (info, def) = (self.world.agent(id(agent))?, self.world.agent_def(id(agent))?);
            let keys: PackedInt64Array = def.keys.iter().map(|key| i64::from(key.0)).collect();
            let mut made = info.to_script();
            made.set("keys", &keys);
            Ok(made)
        })
    }

    /// How an agent's order stands: one of the `STATUS_` constants.
    #[func]
    fn get_status(&self, agent: i64) -> i32 {
        attempt("get_status", || Ok(self.world.agent(id(agent))?.status.to_script()))
    }

    /// The position of an agent's middle. For a slow agent it lies between two cells.
    #[func]
    fn get_position(&self, agent: i64) -> Position {
        attempt("get_position", || Ok(position(self.world.agent(id(agent))?.position)))
    }

    /// Whether an agent perceives another now. On a mesh, that is at the other's `seen_height`.
    #[func]
    fn sees_agent(&self, agent: i64, other: i64) -> bool {
        attempt("sees_agent", || self.world.sees_agent(id(agent), id(other)))
    }

    /// An agent's belief set.
    #[func]
    fn get_beliefs(&self, agent: i64) -> i64 {
        attempt("get_beliefs", || Ok(self.world.agent(id(agent))?.beliefs.number()))
    }

    /// The cells that an agent still means to enter, or on a mesh the corners that it means to pass.
    #[func]
    fn get_remaining_path(&self, agent: i64) -> Places {
        attempt("get_remaining_path", || {
            let mut spots = Vec::new();
            self.world.remaining_path(id(agent), &mut spots)?;
            Ok(places(spots))
        })
    }

    /// The gates that an agent still means to pass, as [method get_route] gives them.
    #[func]
    fn get_remaining_route(&self, agent: i64) -> VarDictionary {
        attempt("get_remaining_route", || {
            Ok(questions::describe_route(&self.world.remaining_route(id(agent))?))
        })
    }

    /// The position of each of `agents`.
    #[func]
    fn get_positions(&self, agents: PackedInt64Array) -> Positions {
        attempt("get_positions", || {
            self.infos(&agents).map(|info| Ok(position(info?.position))).collect()
        })
    }

    /// What [method get_interpolated_position] gives for each of `agents`.
    #[func]
    fn get_interpolated_positions(&self, agents: PackedInt64Array, phase: f32) -> Positions {
        attempt("get_interpolated_positions", || self.positions(&agents, phase))
    }

    /// The status of each of `agents`.
    #[func]
    fn get_statuses(&self, agents: PackedInt64Array) -> PackedInt32Array {
        attempt("get_statuses", || {
            self.infos(&agents).map(|info| Ok(info?.status.to_script())).collect()
        })
    }

    /// Moves the first instances of a [MultiMesh] to the positions of `agents`. Their colours,
    /// sizes and rotations stay.
    ///
    /// `transform` takes our positions to the mesh's space: a [Transform2D] for a 2D mesh, and for a
    /// 3D mesh a [Transform3D], which is given a position on cells as (x, 0, y). `phase` is that of
    /// [method get_interpolated_position].
    #[func]
    fn fill_multimesh(
        &self,
        multimesh: Option<Gd<Resource>>,
        agents: PackedInt64Array,
        transform: Variant,
        #[opt(default = 1.0)] phase: f32,
    ) -> bool {
        command("fill_multimesh", || {
            let mesh = multimesh.ok_or_else(|| invalid("multimesh is null"))?.upcast();
            convert::require_class(&mesh, "MultiMesh")?;
            let positions = self.positions(&agents, phase)?;
            let points: Vec<_> = positions.as_slice().iter().copied().map(lift).collect();
            crate::multimesh::fill(&mesh, &points, &transform)
        })
    }
}

impl World {
    pub fn infos(&self, agents: &PackedInt64Array) -> impl Iterator<Item = Result<AgentInfo>> {
        agents.as_slice().iter().map(|&agent| self.world.agent(id::<AgentId>(agent)))
    }

    fn positions(&self, agents: &PackedInt64Array, phase: f32) -> Result<Positions> {
        let agents: Vec<AgentId> = agents.as_slice().iter().map(|&agent| id(agent)).collect();
        let mut positions = Vec::with_capacity(agents.len());
        self.world.interpolated_positions(&agents, phase, &mut positions)?;
        Ok(positions.into_iter().map(position).collect())
    }
}

fn agent_def(options: &mut Reader, mut def: AgentDef) -> Result<AgentDef> {
    let senses = [
        options.get("sight")?.map(Perception::Sight),
        options.get("radius")?.map(Perception::Regions),
        (options.get("omniscient")? == Some(true)).then_some(Perception::Omniscient),
        (options.get("blind")? == Some(true)).then_some(Perception::Host),
    ];
    let mut senses = senses.into_iter().flatten();
    def.perception = senses.next().unwrap_or(def.perception);
    if senses.next().is_some() {
        return Err(invalid("give only one of sight, radius, omniscient and blind"));
    }
    def.memory = options.get("memory")?.map_or(def.memory, |Memory(memory)| memory);
    def.take(options)?;
    Ok(def)
}
