//! Agents: adding, changing and reading them, singly and in bulk.

use beliefpath::{AgentDef, AgentId, AgentInfo, Perception, Result, Tile};
use godot::prelude::*;

use super::{BeliefWorld, queries};
use crate::convert::{
    self, Handle, Memory, attempt, cell, cells, command, id, invalid, number, numbers, optional,
    point, read, tile,
};
use crate::declared::{Settings, ToScript};
use crate::options::{Options, Reader};

#[godot_api(secondary)]
impl BeliefWorld {
    /// Adds an agent at `cell`, with no order, and gives its handle.
    ///
    /// Perception: `sight` (in cells; default 8), `radius` (in regions), `omniscient`, or `blind`
    /// (only what [method perceive] shows it); `view_angle` and `facing`.
    ///
    /// Mind: `beliefs` (a set shared with its team), `exact`, `agent_class`, `profile`,
    /// `disposition`, `surcharge`, `keys`, `watched` (others remember where they saw it) and
    /// `user_data`.
    ///
    /// Trying again: `memory` (how long it trusts that a gate is shut: a time by the clock, `null`
    /// or "unlimited" for ever, or "default" for 600 ticks), `min_memory`, `forgets_early`, and
    /// `max_plans` (past which it gives up for good; by default 0, and it never does).
    ///
    /// Moved by [method step]: `pace` (steps a tick, at most 1), `solid`, `holds`, `patience`. With
    /// `hosted`, you move it: `speed` (for [method advance]), `arrival_radius`, `stray_distance`.
    /// For both: `waits_at_gates`.
    #[func]
    fn add_agent(
        &mut self,
        cell: Vector2i,
        #[opt(default = Options::none())] options: Options,
    ) -> i64 {
        attempt("BeliefWorld.add_agent", || {
            let def = options.read(|options| agent_def(options, AgentDef::new(tile(cell))))?;
            self.world.add_agent(&def).map(Handle::number)
        })
    }

    /// Adds an agent on each of `cells`, or if one is refused, none.
    #[func]
    fn add_agents(
        &mut self,
        cells: AnyArray,
        #[opt(default = Options::none())] options: Options,
    ) -> PackedInt64Array {
        attempt("BeliefWorld.add_agents", || {
            let def = options.read(|options| agent_def(options, AgentDef::new((0, 0))))?;
            let tiles: Vec<Tile> = read("cells", &cells.to_variant())?;
            self.world.add_agents(&def, &tiles).map(numbers)
        })
    }

    /// Changes those of an agent's options that are given, and keeps its order.
    #[func]
    fn set_agent(&mut self, agent: i64, options: Options) -> bool {
        command("BeliefWorld.set_agent", || {
            let def = self.world.agent_def(id(agent))?;
            self.world.set_agent(id(agent), &options.read(|options| agent_def(options, def))?)
        })
    }

    /// Removes an agent.
    #[func]
    fn remove_agent(&mut self, agent: i64) -> bool {
        command("BeliefWorld.remove_agent", || self.world.remove_agent(id(agent)))
    }

    /// Every agent.
    #[func]
    fn get_agents(&self) -> PackedInt64Array {
        numbers(self.world.agents())
    }

    /// An agent's `cell`, `position`, `status`, `previous` cell and `progress` from there, the costs
    /// `walked` and `remaining`, its `beliefs`, `keys`, `facing`, the gate it is `waiting_at`, the
    /// `plans`, `searches` and `expansions` of its order, and its `user_data`.
    #[func]
    fn get_agent(&self, agent: i64) -> VarDictionary {
        attempt("BeliefWorld.get_agent", || {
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
        attempt("BeliefWorld.get_status", || Ok(self.world.agent(id(agent))?.status.to_script()))
    }

    /// The position of an agent's middle. For a slow agent it lies between two cells.
    #[func]
    fn get_position(&self, agent: i64) -> Vector2 {
        attempt("BeliefWorld.get_position", || Ok(point(self.world.agent(id(agent))?.position)))
    }

    /// Where to draw an agent between two ticks: at a `phase` of 0 where it was before the last
    /// [method step], and at 1 where it is. A hosted agent is always where it is.
    #[func]
    fn get_interpolated_position(&self, agent: i64, phase: f32) -> Vector2 {
        attempt("BeliefWorld.get_interpolated_position", || {
            self.world.interpolated_position(id(agent), phase).map(point)
        })
    }

    /// An agent's belief set.
    #[func]
    fn get_beliefs(&self, agent: i64) -> i64 {
        attempt("BeliefWorld.get_beliefs", || Ok(self.world.agent(id(agent))?.beliefs.number()))
    }

    /// Makes an agent join the team that shares `beliefs`, bringing what it knows. With 0 it leaves
    /// its team, and keeps a copy of the team's beliefs.
    #[func]
    fn set_beliefs(&mut self, agent: i64, beliefs: i64) -> bool {
        command("BeliefWorld.set_beliefs", || self.world.set_beliefs(id(agent), optional(beliefs)))
    }

    /// Turns an agent.
    #[func]
    fn set_facing(&mut self, agent: i64, facing: Vector2) -> bool {
        command("BeliefWorld.set_facing", || self.world.set_facing(id(agent), [facing.x, facing.y]))
    }

    /// Shows an agent the truth about a gate, a hidden object or another agent, wherever it is.
    #[func]
    fn perceive(&mut self, agent: i64, subject: i64) -> bool {
        command("BeliefWorld.perceive", || {
            self.world.perceive(id(agent), super::beliefs::topic(subject))
        })
    }

    /// Whether an agent perceives `cell` from where it stands: within its range and its cone, with
    /// nothing in between.
    #[func]
    fn sees(&self, agent: i64, cell: Vector2i) -> bool {
        attempt("BeliefWorld.sees", || self.world.sees(id(agent), tile(cell)))
    }

    /// The cells that an agent still means to enter.
    #[func]
    fn get_remaining_path(&self, agent: i64) -> Array<Vector2i> {
        attempt("BeliefWorld.get_remaining_path", || {
            let mut tiles = Vec::new();
            self.world.remaining_path(id(agent), &mut tiles)?;
            Ok(cells(tiles))
        })
    }

    /// The gates that an agent still means to pass, as [method get_route] gives them.
    #[func]
    fn get_remaining_route(&self, agent: i64) -> VarDictionary {
        attempt("BeliefWorld.get_remaining_route", || {
            Ok(queries::describe_route(&self.world.remaining_route(id(agent))?))
        })
    }

    /// The solid agent that takes up `cell`, or 0.
    #[func]
    fn get_occupant(&self, cell: Vector2i) -> i64 {
        attempt("BeliefWorld.get_occupant", || self.world.occupant(tile(cell)).map(number))
    }

    /// The cell of each of `agents`.
    #[func]
    fn get_cells(&self, agents: PackedInt64Array) -> Array<Vector2i> {
        attempt("BeliefWorld.get_cells", || {
            self.infos(&agents).map(|it| Ok(cell(it?.at))).collect()
        })
    }

    /// The position of each of `agents`.
    #[func]
    fn get_positions(&self, agents: PackedInt64Array) -> PackedVector2Array {
        attempt("BeliefWorld.get_positions", || {
            self.infos(&agents).map(|info| Ok(point(info?.position))).collect()
        })
    }

    /// What [method get_interpolated_position] gives for each of `agents`.
    #[func]
    fn get_interpolated_positions(
        &self,
        agents: PackedInt64Array,
        phase: f32,
    ) -> PackedVector2Array {
        attempt("BeliefWorld.get_interpolated_positions", || self.positions(&agents, phase))
    }

    /// The status of each of `agents`.
    #[func]
    fn get_statuses(&self, agents: PackedInt64Array) -> PackedInt32Array {
        attempt("BeliefWorld.get_statuses", || {
            self.infos(&agents).map(|info| Ok(info?.status.to_script())).collect()
        })
    }

    /// Moves the first instances of a [MultiMesh] to the positions of `agents`. Their colours,
    /// sizes and rotations stay.
    ///
    /// `transform` takes our positions to the mesh's space: a [Transform2D] for a 2D mesh, and for a
    /// 3D mesh a [Transform3D], which is given the point (x, 0, y). `phase` is that of
    /// [method get_interpolated_position].
    #[func]
    fn fill_multimesh(
        &self,
        multimesh: Option<Gd<Resource>>,
        agents: PackedInt64Array,
        transform: Variant,
        #[opt(default = 1.0)] phase: f32,
    ) -> bool {
        command("BeliefWorld.fill_multimesh", || {
            let mesh = multimesh.ok_or_else(|| invalid("multimesh is null"))?.upcast();
            convert::require_class(&mesh, "MultiMesh")?;
            crate::multimesh::fill(&mesh, self.positions(&agents, phase)?.as_slice(), &transform)
        })
    }
}

impl BeliefWorld {
    fn infos(&self, agents: &PackedInt64Array) -> impl Iterator<Item = Result<AgentInfo>> {
        agents.as_slice().iter().map(|&agent| self.world.agent(id::<AgentId>(agent)))
    }

    fn positions(&self, agents: &PackedInt64Array, phase: f32) -> Result<PackedVector2Array> {
        let agents: Vec<AgentId> = agents.as_slice().iter().map(|&agent| id(agent)).collect();
        let mut positions = Vec::with_capacity(agents.len());
        self.world.interpolated_positions(&agents, phase, &mut positions)?;
        Ok(positions.into_iter().map(point).collect())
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
