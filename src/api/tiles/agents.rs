//! Adding agents, changing them, and reading where they are.

use super::{Plan, World};
use crate::base::cost::{Cost, ONE, fixed, float};
use crate::base::error::{Error, ErrorKind, Result, ensure};
use crate::base::handle::AgentId;
use crate::ground::grid::frame::Point;
use crate::ground::grid::graph::Tiles;
use crate::ground::grid::terrain::Rect;
use crate::motion::Unit;
use crate::rules::{AgentDef, AgentInfo, Drive, PlanStatus, Query, Route, Tile, Walker};
use crate::search::legs;
use crate::sim::{Agent, perceives};
use std::collections::BTreeSet;

/// Fills `list` with what `read` says of each of `agents`, or leaves it as it was.
fn read_each<T>(
    agents: &[AgentId],
    list: &mut Vec<T>,
    read: impl Fn(AgentId) -> Result<T>,
) -> Result<()> {
    let old = list.len();
    for (nth, &agent) in agents.iter().enumerate() {
        match read(agent) {
            Ok(value) => list.push(value),
            Err(error) => {
                list.truncate(old);
                return Err(error.within(format_args!("agent {nth}")));
            }
        }
    }
    list.drain(..old);
    Ok(())
}

impl World {
    /// Adds an agent, with no order.
    pub fn add_agent(&mut self, def: &AgentDef) -> Result<AgentId> {
        let at = self.cell("the agent's tile", def.at)?;
        self.sim.change(|reality, cast| cast.add_agent(reality, def, at))
    }

    /// Adds an agent like `def` on each of `tiles`. If one is refused, none is added.
    pub fn add_agents(&mut self, def: &AgentDef, tiles: &[Tile]) -> Result<Vec<AgentId>> {
        self.sim.check_idle()?;
        let (cast, mut taken) = (self.cast(), BTreeSet::new());
        let (.., body) = cast.check_def(self.reality(), def)?;
        cast.agents.units.check_room(tiles.len())?;
        cast.minds.check_room(if def.beliefs.is_none() { tiles.len() } else { 0 })?;
        for (nth, &tile) in tiles.iter().enumerate() {
            let mut check = || {
                let cell = self.cell("the agent's tile", tile)?;
                cast.check_vacant(self.level(), None, cell, body)?;
                let mut cells = Rect::square(cell, body.size).cells();
                let is_clear = !body.is_crowded() || cells.all(|it| taken.insert(it));
                let text = "two solid agents cannot share a tile";
                ensure!(is_clear, Invalid, "the tile {tile} is taken: {text}");
                Ok(())
            };
            check().map_err(|error: Error| error.within(format_args!("agent {nth}")))?;
        }
        tiles.iter().map(|&at| self.add_agent(&AgentDef { at, ..def.clone() })).collect()
    }

    /// Changes an agent to match `def`, keeping its order. Start from [`Self::agent_def`]. Another
    /// tile warps it, and another belief set, or none, is as [`Self::set_beliefs`].
    pub fn set_agent(&mut self, agent: AgentId, def: &AgentDef) -> Result<()> {
        let at = self.cell("the agent's tile", def.at)?;
        self.sim.change(|reality, cast| cast.set_agent(reality, agent, def, at))
    }

    /// An agent as it is now, in the form that [`Self::set_agent`] takes.
    pub fn agent_def(&self, agent: AgentId) -> Result<AgentDef> {
        let Unit { at, facing, .. } = self.cast().unit(agent)?;
        let Agent { beliefs, walker, keys, traits, .. } = &self.cast().agents[agent];
        let mut def = AgentDef {
            facing: [facing.0, facing.1].map(|part| float(part.into())),
            beliefs: Some(*beliefs),
            class: walker.class,
            profile: walker.profile,
            disposition: walker.disposition,
            surcharge: float(walker.surcharge as i64),
            keys: keys.clone(),
            ..AgentDef::new(self.tile(*at))
        };
        traits.copy_to(&mut def);
        Ok(def)
    }

    /// Where an agent is, and how its order stands.
    pub fn agent(&self, agent: AgentId) -> Result<AgentInfo> {
        let (unit, agent) = (self.cast().unit(agent)?, &self.cast().agents[agent]);
        Ok(AgentInfo {
            at: self.tile(unit.at),
            position: self.position_in_tick(unit, ONE),
            previous: self.tile(unit.previous),
            progress: float(u64::from(unit.progress).min(ONE) as i64),
            facing: [unit.facing.0, unit.facing.1].map(|part| float(part.into())),
            status: unit.status,
            walked: Cost(unit.walked),
            remaining: Cost(unit.course.remaining()),
            beliefs: agent.beliefs,
            waiting_at: unit.waiting_at,
            effort: agent.errand.effort,
            user_data: agent.traits.user_data,
        })
    }

    /// Fills `infos` with what [`Self::agent`] says of each of `agents`.
    pub fn agent_infos(&self, agents: &[AgentId], infos: &mut Vec<AgentInfo>) -> Result<()> {
        read_each(agents, infos, |agent| self.agent(agent))
    }

    /// Fills `positions` with the [`AgentInfo::position`] of each of `agents`.
    pub fn positions(&self, agents: &[AgentId], positions: &mut Vec<[f32; 2]>) -> Result<()> {
        self.interpolated_positions(agents, 1.0, positions)
    }

    /// Where to draw an agent between two ticks: at a `phase` of 0 where it was before the last
    /// tick, and at 1 its [`AgentInfo::position`]. One that the host moves is at its position,
    /// and so is one that has been warped or loaded since that tick.
    pub fn interpolated_position(&self, agent: AgentId, phase: f32) -> Result<[f32; 2]> {
        let phase = fixed("the phase", phase, 0.0, 1.0)? as u64;
        Ok(self.position_in_tick(self.cast().unit(agent)?, phase))
    }

    /// Fills `positions` with the [`Self::interpolated_position`] of each of `agents`.
    pub fn interpolated_positions(
        &self,
        agents: &[AgentId],
        phase: f32,
        positions: &mut Vec<[f32; 2]>,
    ) -> Result<()> {
        let phase = fixed("the phase", phase, 0.0, 1.0)? as u64;
        read_each(agents, positions, |it| Ok(self.position_in_tick(self.cast().unit(it)?, phase)))
    }

    /// Puts an agent on a tile at once. It plans again from there.
    pub fn warp(&mut self, agent: AgentId, to: impl Into<Tile>) -> Result<()> {
        let to = self.cell("the agent's tile", to.into())?;
        self.sim.change(|reality, cast| cast.warp(reality, agent, to))
    }

    /// The nearest tile to `tile`, by walking, on which an agent would meet no other solid one. To
    /// spawn a solid agent in a crowd, add it as not solid, warp it there, and make it solid.
    pub fn free_tile_near(&self, agent: AgentId, tile: impl Into<Tile>) -> Result<Tile> {
        let (tile, agents, size) =
            (tile.into(), &self.cast().agents, self.cast().unit(agent)?.body.size);
        let is_free = |at: Tile| {
            let square = self.cell("", at).map(|cell| Rect::square(cell, size));
            let rect = square.map(|it| it.clipped(self.terrain().bounds().rect()));
            rect.is_ok_and(|it| {
                agents.crowd.solid_within(self.level(), &agents.units, it, Some(agent)).is_none()
            })
        };
        let class = self.cast().agents[agent].walker.class;
        let (query, mut reach) = (Query { class, ..Query::new(tile, tile) }, 0.0);
        while reach < 1e10 {
            let range = self.range(&query, reach)?;
            let free = range.tiles().filter(|&(at, _)| is_free(at));
            if let Some((at, _)) = free.min_by_key(|&(_, cost)| cost) {
                return Ok(at);
            }
            reach = 2.0 * reach + 2.0;
        }
        Err(Error::new(
            ErrorKind::Invalid,
            format!("every tile that can be reached from {tile} is taken"),
        ))
    }

    /// The solid agent that takes up `tile`, if any does.
    pub fn occupant(&self, tile: impl Into<Tile>) -> Result<Option<AgentId>> {
        let (rect, agents) = (Rect::at(self.cell("the tile", tile.into())?), &self.cast().agents);
        Ok(agents.crowd.solid_within(self.level(), &agents.units, rect, None))
    }

    /// Whether an agent perceives `tile` from where it stands now: within its range and its cone,
    /// with no wall or shut door in between.
    pub fn sees(&self, agent: AgentId, tile: impl Into<Tile>) -> Result<bool> {
        self.cast().unit(agent)?;
        Ok(perceives(
            self.reality(),
            &self.cast().agents,
            agent,
            self.cell("the tile", tile.into())?,
        ))
    }

    /// The query that an agent would make for `to`, from where it stands: for path previews.
    pub fn query_for(&self, agent: AgentId, to: impl Into<Tile>) -> Result<Query> {
        let (unit, agent) = (self.cast().unit(agent)?, &self.cast().agents[agent]);
        let Walker { class, profile, disposition, surcharge } = agent.walker;
        Ok(Query {
            knowledge: agent.knowledge(),
            mode: agent.traits.mode,
            class,
            profile,
            disposition,
            surcharge: float(surcharge as i64),
            keys: agent.keys.clone(),
            ..Query::new(self.tile(unit.at), to)
        })
    }

    /// An agent's last plan, whole, as it was made. For a solid agent that has since stepped
    /// aside or taken a lane, it is the path from there on.
    pub fn last_plan(&self, agent: AgentId) -> Result<Plan> {
        let (course, mut plan) = (&self.cast().unit(agent)?.course, Plan::default());
        (plan.status, plan.reason, plan.cost) = (course.status(), course.reason(), course.cost());
        plan.trace(course.start(), course.legs(), self.terrain().bounds());
        Ok(plan)
    }

    /// Fills `tiles` with those that an agent still means to enter.
    pub fn remaining_path(&self, agent: AgentId, tiles: &mut Vec<Tile>) -> Result<()> {
        let course = &self.cast().unit(agent)?.course;
        tiles.clear();
        tiles.extend(legs::places(course.cursor(), course.rest()).map(|cell| self.tile(cell)));
        Ok(())
    }

    /// The gates that an agent still means to pass.
    pub fn remaining_route(&self, agent: AgentId) -> Result<Route> {
        let (course, mut crossings) = (&self.cast().unit(agent)?.course, Vec::new());
        self.list_crossings(
            &self.cast().outlook(self.reality(), agent),
            course.cursor(),
            course.rest(),
            &mut crossings,
        );
        let found = course.status() != PlanStatus::Unreachable;
        let (cost, end) =
            found.then(|| (Cost(course.remaining()), self.tile(course.end()))).unzip();
        Ok(Route { status: course.status(), cost, crossings, end })
    }

    fn position_in_tick(&self, unit: &Unit<Tiles>, phase: u64) -> [f32; 2] {
        match unit.body.drive {
            Drive::Host => self.centre(unit, self.cast().agents[unit.id].position),
            Drive::Stepped => self.centre(unit, unit.position(phase)),
        }
    }

    /// The centre, in the host's coordinates, of a unit that is at `point`.
    pub(super) fn centre(&self, unit: &Unit<Tiles>, point: Point) -> [f32; 2] {
        self.reality().frame.centre(self.terrain().bounds(), point, unit.body.size)
    }
}
