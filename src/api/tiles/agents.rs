//! Where agents are on tiles.

use super::World;
use crate::base::cost::ONE;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::handle::AgentId;
use crate::ground::grid::frame::Point;
use crate::ground::grid::graph::Tiles;
use crate::ground::grid::terrain::Rect;
use crate::motion::Unit;
use crate::rules::{Drive, Query, Tile};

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

    pub(super) fn position_in_tick(&self, unit: &Unit<Tiles>, phase: u64) -> [f32; 2] {
        match unit.body.drive {
            Drive::Host => self.centre(unit, self.cast().agents[unit.id].position),
            Drive::Stepped => self.centre(unit, unit.position(self.level(), phase)),
        }
    }

    /// How long a tile is along each of the host's axes.
    pub(super) fn unit_size(&self) -> [f64; 2] {
        self.reality().frame.cell_size.map(f64::from)
    }

    pub(super) fn last_move(&self, unit: &Unit<Tiles>) -> [f32; 2] {
        let [from, to] = [0, ONE].map(|phase| self.position_in_tick(unit, phase));
        [to[0] - from[0], to[1] - from[1]]
    }

    /// The centre, in the host's coordinates, of a unit that is at `point`.
    pub(super) fn centre(&self, unit: &Unit<Tiles>, point: Point) -> [f32; 2] {
        self.reality().frame.centre(self.terrain().bounds(), point, unit.body.size)
    }

    /// The point of a unit whose centre is at `position`.
    pub(super) fn point_of(&self, unit: &Unit<Tiles>, position: [f32; 2]) -> Result<Point> {
        self.tile_at(position)?;
        Ok(self.reality().frame.point_at(self.terrain().bounds(), position, unit.body.size))
    }
}
