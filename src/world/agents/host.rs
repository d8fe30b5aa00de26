//! Agents that the host moves, in its own coordinates. The library keeps a cursor on the path that
//! follows the reported position, so gates, keys and costs work as for a stepped agent.

use super::{Agent, Need};
use crate::base::cost::{ONE, fixed};
use crate::base::error::{Result, ensure};
use crate::base::handle::AgentId;
use crate::rules::{Drive, PlanStatus, Status, Tile};
use crate::search::{Leg, Outlook, View, ViewMemory, legs, line_tolls};
use crate::terrain::{Cell, Dir, Rect};
use crate::world::World;
use crate::world::frame::Point;

impl Agent {
    /// Whether its position counts as having made the next move of its path.
    fn has_made(&self, next: Leg) -> bool {
        let (course, traits) = (&self.course, &self.traits);
        let gap = self.point.distance(Point::of(next.to));
        let is_corner = course.rest().first().is_some_and(|leg| leg.to == next.to);
        if gap <= traits.arrival_radius.into() {
            return true;
        }
        if next.link().is_some() || (is_corner && course.rest().len() == 1) {
            return next.link().is_some() && self.at == next.to && course.rest().len() > 1;
        }
        // A corner must be passed, and any other tile half reached.
        let (from, dir) = (Point::of(course.cursor()), Dir::between(course.cursor(), next.to));
        let ahead = (self.point.x - from.x) * i64::from(dir.dx())
            + (self.point.y - from.y) * i64::from(dir.dy());
        let whole = (ONE as i64) << u32::from(dir.is_diagonal());
        let aside = (self.point.x - from.x) * i64::from(dir.dy())
            - (self.point.y - from.y) * i64::from(dir.dx());
        ahead >= if is_corner { whole } else { whole / 2 }
            && aside.unsigned_abs() <= traits.stray_distance.into()
    }

    fn has_strayed(&self) -> bool {
        let limit = u64::from(self.traits.stray_distance.max(self.traits.arrival_radius)) + ONE / 2;
        // The host may carry it along a link by any way that it likes.
        let on_link = self.course.next_move().is_some_and(|leg| leg.link().is_some());
        !on_link && self.point.distance(Point::of(self.course.cursor())) > limit
    }
}

impl World {
    /// Reports where the centre of an agent that the host moves is. Its waypoint advances, and if
    /// it has strayed from its path, or a wall lies between the two, it plans again in the next
    /// [`Self::step`]. No wall or shut door refuses a position: collisions are the host's.
    pub fn set_position(&mut self, agent: AgentId, position: [f32; 2]) -> Result<()> {
        let (point, cell) = self.point_at(position, self.size_of(self.hosted(agent)?))?;
        let before = self.agents[agent].at;
        self.stand_at(agent, point);
        let mut scratch = self.scratch.take();
        let view_memory = &mut scratch.view_memory;
        while let Some(leg) = self.agents[agent].course.next_move()
            && self.agents[agent].has_made(leg)
            && !self.is_cut_off(&self.agents[agent], view_memory)
            && let Some(cost) =
                self.approach(agent, self.agents[agent].course.cursor(), leg, view_memory)
        {
            self.follow(agent, leg, cost);
        }
        let moved = &self.agents[agent];
        if moved.course.rest().is_empty() {
            // One that had no way from there may have one from here.
            let is_stuck =
                moved.course.status() != PlanStatus::Complete && moved.status != Status::Idle;
            if is_stuck
                && before != cell
                && self.line_tolls(moved, before, cell, view_memory) != Some(0)
            {
                self.agents[agent].noted.changed = true;
                self.stepping.request_review();
            }
            self.agents[agent].course.leave_for(cell);
        } else if moved.has_strayed()
            || self.is_cut_off(moved, view_memory)
            || self.is_out_of_line(moved, view_memory)
        {
            self.request_plan(agent, Need::Path);
        }
        self.scratch.give(scratch);
        self.pick_up_keys(agent, cell);
        Ok(())
    }

    /// The tolls on the straight line between two cells, if an agent takes it to be walkable.
    fn line_tolls(
        &self,
        agent: &Agent,
        from: Cell,
        to: Cell,
        view_memory: &mut ViewMemory,
    ) -> Option<u64> {
        let outlook = Outlook { disposition: Default::default(), ..self.agent_outlook(agent) };
        line_tolls(&mut View::new(outlook, view_memory), from, to)
    }

    /// The corner that an agent heads for, if the host has put it beside its path. One that only
    /// grazes a wall is not: the host's own physics will bring it back.
    fn missed_corner(&self, agent: &Agent) -> Option<Cell> {
        let (course, at) = (&agent.course, agent.at);
        let leg = course.rest().first().filter(|leg| leg.link().is_none())?;
        let in_step =
            Rect::at(course.cursor()).joined(Rect::at(leg.first_move(course.cursor()).to));
        let mut ahead = legs::cells(course.cursor(), &course.rest()[..1]);
        let is_beside = !in_step.contains(at) && !ahead.any(|cell| cell == at);
        (is_beside && self.agent_outlook(agent).can_stand(at)).then_some(leg.to)
    }

    /// Whether a wall or a shut door lies between an agent and the next step of its path.
    fn is_cut_off(&self, agent: &Agent, view_memory: &mut ViewMemory) -> bool {
        let next = agent.course.next_move().map(|leg| leg.to);
        let mut ends = next.into_iter().chain([agent.course.cursor()]);
        self.missed_corner(agent).is_some()
            && ends.all(|end| self.line_tolls(agent, agent.at, end, view_memory) != Some(0))
    }

    /// Whether heading straight for its waypoint would take an agent into a wall.
    fn is_out_of_line(&self, agent: &Agent, view_memory: &mut ViewMemory) -> bool {
        self.missed_corner(agent)
            .is_some_and(|corner| self.line_tolls(agent, agent.at, corner, view_memory).is_none())
    }

    /// Reports many positions. If one is refused, none is taken.
    pub fn set_positions(&mut self, positions: &[(AgentId, [f32; 2])]) -> Result<()> {
        for (nth, &(agent, position)) in positions.iter().enumerate() {
            let checked = self.hosted(agent).and_then(|_| self.tile_at(position));
            checked.map_err(|error| error.within(format_args!("position {nth}")))?;
        }
        positions.iter().try_for_each(|&(agent, position)| self.set_position(agent, position))
    }

    /// Where an agent should head now, in the host's coordinates: the next corner of its path.
    /// `None` while it has no path to walk, or waits at a gate.
    pub fn next_waypoint(&self, agent: AgentId) -> Result<Option<[f32; 2]>> {
        let agent = self.agents.get(agent)?;
        let leg = agent.course.rest().first().filter(|_| agent.waiting_at.is_none());
        Ok(leg.map(|leg| self.host_position(Point::of(leg.to), self.size_of(agent))))
    }

    /// Carries an agent that the host moves along its path for `dt` at its speed, and returns its
    /// position. It stops short of a gate that turns out shut, and takes a link at once.
    pub fn advance(&mut self, agent: AgentId, dt: f32) -> Result<[f32; 2]> {
        let speed = self.hosted(agent)?.traits.speed;
        fixed("dt", dt, 0.0, 1e6)?;
        let mut way = (f64::from(dt) * f64::from(speed)).round() as u64;
        let mut scratch = self.scratch.take();
        while way > 0 && self.agents[agent].status == Status::Moving {
            let Agent { point, ref course, .. } = self.agents[agent];
            let (from, Some(leg)) = (course.cursor(), course.next_move()) else { break };
            let Some(cost) = self.approach(agent, from, leg, &mut scratch.view_memory) else {
                break;
            };
            let target = Point::of(leg.to);
            let gap = if leg.link().is_some() { 0 } else { point.distance(target) };
            if gap > 0 {
                self.agents[agent].face(from, leg);
            }
            self.stand_at(agent, if gap <= way { target } else { point.towards(target, way, gap) });
            if gap <= way {
                self.follow(agent, leg, cost);
            }
            way = way.saturating_sub(gap);
        }
        self.scratch.give(scratch);
        self.agent(agent).map(|info| info.position)
    }

    /// Carries an agent that the host moves over one step or link of its path, and returns its
    /// tile: a turn, in a game that has them. It opens a door that it can, and stays where it is
    /// if the way turns out shut or it has no path. [`Self::step`] lets it perceive and plan.
    pub fn step_agent(&mut self, agent: AgentId) -> Result<Tile> {
        let course = &self.hosted(agent)?.course;
        let (from, next, mut scratch) = (course.cursor(), course.next_move(), self.scratch.take());
        if let Some(leg) = next
            && let Some(cost) = self.approach(agent, from, leg, &mut scratch.view_memory)
        {
            self.agents[agent].face(from, leg);
            self.stand_at(agent, Point::of(leg.to));
            self.follow(agent, leg, cost);
        }
        self.scratch.give(scratch);
        Ok(self.tile(self.agents[agent].at))
    }

    /// Lets an agent that waits at a gate go through.
    pub fn resume(&mut self, agent: AgentId) -> Result<()> {
        self.check_idle()?;
        let agent = self.agents.get_mut(agent)?;
        agent.resumed |= agent.waiting_at.take().is_some();
        Ok(())
    }

    fn hosted(&self, agent: AgentId) -> Result<&Agent> {
        self.check_idle()?;
        let agent = self.agents.get(agent)?;
        let text = "the library steps this agent: give it the host's drive, or warp it";
        ensure!(agent.traits.drive == Drive::Host, State, "{text}");
        Ok(agent)
    }

    fn stand_at(&mut self, id: AgentId, point: Point) {
        let (cell, agent) = (self.cell_under(point), &mut self.agents[id]);
        if cell != agent.at {
            agent.previous = agent.at;
        }
        (agent.point, agent.at) = (point, cell);
    }
}
