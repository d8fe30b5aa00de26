//! The goals of orders, as tiles.

use super::World;
use crate::base::error::Result;
use crate::base::handle::AgentId;
use crate::ground::grid::terrain::Cell;
use crate::motion::Aim;
use crate::rules::{Order, Target, Tile};

impl World {
    /// The goal that brings an agent's centre to a position in the host's coordinates. Where a
    /// large agent does not fit round the position, it is enough that its square covers it. The
    /// goal may lie off the map.
    pub fn goal_at(&self, agent: AgentId, position: [f32; 2]) -> Result<Tile> {
        let (unit, frame) = (self.cast().unit(agent)?, &self.reality().frame);
        let (corner, under) =
            (frame.corner_at(position, unit.body.size)?, frame.corner_at(position, 1)?);
        if corner == under {
            return Ok(under);
        }
        let query = self.query_for(agent, self.tile(unit.at))?;
        Ok(self.nearest_walkable(&query, corner, 0)?.unwrap_or(under))
    }

    pub(super) fn aim_of(&self, order: &Order) -> Result<Aim<Cell>> {
        let goal = |&tile: &Tile| self.cell("the goal", tile);
        Ok(match order.target {
            Target::Tile(tile) => Aim::Place(goal(&tile)?),
            Target::AnyOf(ref tiles) => Aim::AnyOf(tiles.iter().map(goal).collect::<Result<_>>()?),
            Target::Chase(quarry) => Aim::Chase(quarry),
            Target::Flee(hunter) => Aim::Flee(hunter),
        })
    }
}
