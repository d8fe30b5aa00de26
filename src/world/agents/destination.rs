//! Orders to a position in the host's coordinates, which a game may give again in every frame.

use super::Aim;
use crate::base::error::Result;
use crate::base::handle::AgentId;
use crate::rules::{Order, Status, Target, Tile};
use crate::world::World;

impl World {
    /// The goal that brings an agent's centre to a position in the host's coordinates. Where a
    /// large agent does not fit round the position, it is enough that its square covers it. The
    /// goal may lie off the map.
    pub fn goal_at(&self, agent: AgentId, position: [f32; 2]) -> Result<Tile> {
        let size = self.size_of(self.agents.get(agent)?);
        let (corner, under) = (self.corner_at(position, size)?, self.corner_at(position, 1)?);
        if corner == under {
            return Ok(under);
        }
        let query = self.query_for(agent, self.agent(agent)?.at)?;
        Ok(self.nearest_walkable(&query, corner, 0)?.unwrap_or(under))
    }

    /// Whether an agent has arrived where an order to a tile would send it. To give that order
    /// again would only make it arrive once more.
    pub fn has_arrived(&self, agent: AgentId, order: &Order) -> Result<bool> {
        let agent = self.agents.get(agent)?;
        let (Target::Tile(goal), Status::Arrived) = (&order.target, agent.status) else {
            return Ok(false);
        };
        let (errand, at) = (&agent.errand, self.tile(agent.at));
        let is_its_own = matches!(errand.aim, Aim::Cell(cell) if self.tile(cell) == *goal)
            && (errand.within, errand.through_walls) == (order.within, order.through_walls);
        // It may have arrived beside its own goal, by `within` or by its size.
        let slack = if is_its_own { order.within + self.size_of(agent) as u32 - 1 } else { 0 };
        Ok(at.x.abs_diff(goal.x).max(at.y.abs_diff(goal.y)) <= slack)
    }
}
