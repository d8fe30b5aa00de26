//! The host's calls on agents: adding, changing and reading them.

use super::{Agent, Errand, Need, Traits};
use crate::base::cost::{Cost, ONE, float};
use crate::base::error::{Error, Result, ensure};
use crate::base::handle::{AgentId, BeliefsId};
use crate::rules::{
    AgentDef, AgentInfo, Drive, Key, Knowledge, Perception, PlanStatus, Query, Route, Status, Tile,
};
use crate::search::legs;
use crate::terrain::{Cell, Cone, Rect};
use crate::world::frame::Point;
use crate::world::minds::Mind;
use crate::world::query::Walker;
use crate::world::{Plan, World};
use std::collections::BTreeSet;

fn sorted(keys: &[Key]) -> Vec<Key> {
    let mut keys = keys.to_vec();
    keys.sort_unstable();
    keys.dedup();
    keys
}

impl World {
    /// Adds an agent, with no order.
    pub fn add_agent(&mut self, def: &AgentDef) -> Result<AgentId> {
        let (traits, walker) = self.check_def(def)?;
        let (at, facing) = (self.cell("the agent's tile", def.at)?, Cone::facing(def.facing)?);
        self.agents.check_room(1)?;
        self.check_vacant(None, (at, self.graph(def.class).class.size), (def.solid, def.drive))?;
        let beliefs = self.take_mind(def.beliefs);
        let id = self.agents.insert(Agent {
            at,
            previous: at,
            point: Point::of(at),
            progress: ONE as u32,
            facing,
            beliefs,
            walker,
            keys: sorted(&def.keys),
            traits,
            status: Status::Idle,
            errand: Errand::default(),
            course: super::Course::new(at),
            need: None,
            allowance: 0,
            noted: Default::default(),
            shocks: Vec::new(),
            sees_other: false,
            in_view: Vec::new(),
            waiting_at: None,
            resumed: false,
            walked: 0,
            crowd_state: Default::default(),
        });
        self.set_down(id, true);
        self.index_agent(id, true);
        if def.watched {
            self.watch(id);
        }
        self.pick_up_keys(id, at);
        Ok(id)
    }

    /// Adds an agent like `def` on each of `tiles`. If one is refused, none is added.
    pub fn add_agents(&mut self, def: &AgentDef, tiles: &[Tile]) -> Result<Vec<AgentId>> {
        self.check_def(def)?;
        self.agents.check_room(tiles.len())?;
        self.minds.check_room(if def.beliefs.is_none() { tiles.len() } else { 0 })?;
        let (size, mut taken) = (self.graph(def.class).class.size, BTreeSet::new());
        for (nth, &tile) in tiles.iter().enumerate() {
            let mut check = || {
                let cell = self.cell("the agent's tile", tile)?;
                self.check_vacant(None, (cell, size), (def.solid, def.drive))?;
                let crowded = def.solid && def.drive == Drive::Stepped;
                let clear = !crowded || Rect::square(cell, size).cells().all(|it| taken.insert(it));
                ensure!(
                    clear,
                    Invalid,
                    "the tile {tile} is taken: two solid agents cannot share a tile"
                );
                Ok(())
            };
            check().map_err(|error: Error| error.within(format_args!("agent {nth}")))?;
        }
        tiles.iter().map(|&at| self.add_agent(&AgentDef { at, ..def.clone() })).collect()
    }

    /// Changes an agent to match `def`, keeping its order. Start from [`Self::agent_def`]. Another
    /// tile warps it, and another belief set, or none, is as [`Self::set_beliefs`].
    pub fn set_agent(&mut self, agent: AgentId, def: &AgentDef) -> Result<()> {
        let (traits, walker) = self.check_def(def)?;
        let (at, facing) = (self.cell("the agent's tile", def.at)?, Cone::facing(def.facing)?);
        self.agents.get(agent)?;
        let place = (at, self.graph(def.class).class.size);
        self.check_vacant(Some(agent), place, (def.solid, def.drive))?;
        self.stepping.request_review();
        self.set_down(agent, false);
        self.index_agent(agent, false);
        let (keys, old) = (sorted(&def.keys), self.agents.get_mut(agent)?);
        let omniscient = def.perception == Perception::Omniscient;
        old.noted.changed |=
            old.walker != walker || old.keys != keys || old.is_omniscient() != omniscient;
        if !(traits.solid && traits.drive == Drive::Stepped) {
            old.leave_crowd();
        }
        let moved = at != old.at || traits.drive != old.traits.drive;
        (old.traits, old.walker, old.keys, old.facing) = (traits, walker, keys, facing);
        self.index_agent(agent, true);
        self.schedule.watched.remove(&agent);
        if def.watched || self.referrers.pursuers.first(agent).is_some() {
            self.watch(agent);
        }
        self.set_beliefs(agent, def.beliefs)?;
        if moved {
            self.relocate(agent, at, Point::of(at));
        }
        self.set_down(agent, true);
        Ok(())
    }

    /// An agent as it is now, in the form that [`Self::set_agent`] takes.
    pub fn agent_def(&self, agent: AgentId) -> Result<AgentDef> {
        let Agent { at, facing, beliefs, walker, keys, traits, .. } = self.agents.get(agent)?;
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

    /// Removes an agent, and its belief set if that was made for it and nobody else uses it.
    /// Those who chase it go on to where they last saw it.
    pub fn remove_agent(&mut self, agent: AgentId) -> Result<()> {
        self.stop(agent)?;
        self.set_down(agent, false);
        self.index_agent(agent, false);
        self.schedule.watched.remove(&agent);
        if let Some(gone) = self.agents.remove(agent) {
            self.release_mind(gone.beliefs);
            self.forget_agent(agent);
        }
        Ok(())
    }

    /// Every agent.
    pub fn agents(&self) -> impl Iterator<Item = AgentId> {
        self.agents.iter().map(|(agent, _)| agent)
    }

    /// Where an agent is, and how its order stands.
    pub fn agent(&self, agent: AgentId) -> Result<AgentInfo> {
        let agent = self.agents.get(agent)?;
        let progress = u64::from(agent.progress).min(ONE);
        let point = match agent.traits.drive {
            Drive::Host => agent.point,
            Drive::Stepped => Point::of(agent.previous).towards(Point::of(agent.at), progress, ONE),
        };
        Ok(AgentInfo {
            at: self.tile(agent.at),
            position: self.host_position(point, self.size_of(agent)),
            previous: self.tile(agent.previous),
            progress: float(progress as i64),
            facing: [agent.facing.0, agent.facing.1].map(|part| float(part.into())),
            status: agent.status,
            walked: Cost(agent.walked),
            remaining: Cost(agent.course.remaining()),
            beliefs: agent.beliefs,
            waiting_at: agent.waiting_at,
            effort: agent.errand.effort,
            user_data: agent.traits.user_data,
        })
    }

    /// Puts an agent on a tile at once. It plans again from there.
    pub fn warp(&mut self, agent: AgentId, to: impl Into<Tile>) -> Result<()> {
        self.check_idle()?;
        self.agents.get(agent)?;
        let cell = self.cell("the agent's tile", to.into())?;
        let warped = &self.agents[agent];
        let body = (warped.traits.solid, warped.traits.drive);
        self.check_vacant(Some(agent), (cell, self.size_of(warped)), body)?;
        self.set_down(agent, false);
        self.relocate(agent, cell, Point::of(cell));
        self.set_down(agent, true);
        Ok(())
    }

    /// Turns an agent, with y growing downwards.
    pub fn set_facing(&mut self, agent: AgentId, facing: [f32; 2]) -> Result<()> {
        self.check_idle()?;
        self.agents.get_mut(agent)?.facing = Cone::facing(facing)?;
        Ok(())
    }

    /// Makes an agent join the team that shares `beliefs`, bringing along what it knows. With
    /// `None` it leaves its team, and keeps a copy of the team's beliefs.
    pub fn set_beliefs(&mut self, agent: AgentId, beliefs: Option<BeliefsId>) -> Result<()> {
        self.check_idle()?;
        self.check_mind(beliefs)?;
        let old = self.agents.get(agent)?.beliefs;
        let alone = self.minds[old].automatic && self.minds[old].users == 1;
        if beliefs == Some(old) || (beliefs.is_none() && alone) {
            return Ok(());
        }
        let new = self.take_mind(beliefs);
        self.merge(old, new, None, None);
        self.spare(agent, -1);
        (self.agents[agent].beliefs, self.agents[agent].noted.changed) = (new, true);
        self.spare(agent, 1);
        self.stepping.request_review();
        self.release_mind(old);
        Ok(())
    }

    /// The query that an agent would make for `to`, from where it stands: for path previews.
    pub fn query_for(&self, agent: AgentId, to: impl Into<Tile>) -> Result<Query> {
        let agent = self.agents.get(agent)?;
        let Walker { class, profile, disposition, surcharge } = agent.walker;
        let own = Knowledge::Beliefs(agent.beliefs);
        Ok(Query {
            knowledge: if agent.is_omniscient() { Knowledge::Truth } else { own },
            mode: agent.traits.mode,
            class,
            profile,
            disposition,
            surcharge: float(surcharge as i64),
            keys: agent.keys.clone(),
            ..Query::new(self.tile(agent.at), to)
        })
    }

    /// An agent's last plan, whole, as it was made. For a solid agent that has since stepped
    /// aside or taken a lane, it is the path from there on.
    pub fn last_plan(&self, agent: AgentId) -> Result<Plan> {
        let (course, mut plan) = (&self.agents.get(agent)?.course, Plan::default());
        (plan.status, plan.reason, plan.cost) = (course.status(), course.reason(), course.cost());
        plan.trace(course.start(), course.legs(), self.terrain().bounds());
        Ok(plan)
    }

    /// Fills `tiles` with those that an agent still means to enter.
    pub fn remaining_path(&self, agent: AgentId, tiles: &mut Vec<Tile>) -> Result<()> {
        let course = &self.agents.get(agent)?.course;
        tiles.clear();
        tiles.extend(legs::cells(course.cursor(), course.rest()).map(|cell| self.tile(cell)));
        Ok(())
    }

    /// The gates that an agent still means to pass.
    pub fn remaining_route(&self, agent: AgentId) -> Result<Route> {
        let agent = self.agents.get(agent)?;
        let (course, mut crossings) = (&agent.course, Vec::new());
        self.list_crossings(
            &self.agent_outlook(agent),
            course.cursor(),
            course.rest(),
            &mut crossings,
        );
        let found = course.status() != PlanStatus::Unreachable;
        let (cost, end) =
            found.then(|| (Cost(course.remaining()), self.tile(course.end()))).unzip();
        Ok(Route { status: course.status(), cost, crossings, end })
    }

    fn check_def(&self, def: &AgentDef) -> Result<(Traits, Walker)> {
        self.check_idle()?;
        self.check_mind(def.beliefs)?;
        let walker = self.walker((def.class, def.profile), (def.disposition, def.surcharge))?;
        Ok((Traits::new(def)?, walker))
    }

    fn check_mind(&self, beliefs: Option<BeliefsId>) -> Result<()> {
        beliefs.map_or_else(|| self.minds.check_room(1), |it| self.minds.get(it).map(drop))
    }

    /// Puts an agent somewhere off its path.
    pub(super) fn relocate(&mut self, id: AgentId, cell: Cell, point: Point) {
        let agent = &mut self.agents[id];
        (agent.at, agent.previous, agent.point, agent.progress) = (cell, cell, point, ONE as u32);
        agent.course.abandon();
        agent.course.leave_for(cell);
        agent.stay_here();
        if agent.order_status() == Status::Moving {
            self.request_plan(id, Need::Path);
        } else {
            agent.noted.changed = true;
            self.stepping.request_review();
        }
        self.pick_up_keys(id, cell);
    }

    pub(in crate::world) fn watch(&mut self, agent: AgentId) {
        self.agents[agent].traits.watched = true;
        self.schedule.watched.insert(agent);
    }

    fn take_mind(&mut self, beliefs: Option<BeliefsId>) -> BeliefsId {
        let beliefs = beliefs
            .unwrap_or_else(|| self.minds.insert(Mind { automatic: true, ..Mind::default() }));
        self.minds[beliefs].users += 1;
        beliefs
    }

    fn release_mind(&mut self, beliefs: BeliefsId) {
        let mind = &mut self.minds[beliefs];
        mind.users -= 1;
        if mind.automatic && mind.users == 0 {
            self.drop_mind(beliefs);
        }
    }
}
