//! Giving agents orders.

use super::World;
use crate::base::error::Result;
use crate::base::handle::AgentId;
use crate::ground::grid::terrain::Cell;
use crate::motion::Aim;
use crate::rules::{Order, Status, Target, Tile};
use crate::sim::NewOrder;

impl World {
    /// Gives an agent an order, in place of its last. It plans in the next [`Self::step`]. The
    /// order that it is already carrying out changes nothing, so it can be given in every frame.
    pub fn order(&mut self, agent: AgentId, order: &Order) -> Result<()> {
        let order = self.check_order(agent, order)?;
        self.give_orders([(agent, order)])
    }

    /// Gives each agent its order. If one is refused, none is given.
    pub fn order_each(&mut self, orders: &[(AgentId, Order)]) -> Result<()> {
        self.check_and_give(orders.iter().map(|(agent, order)| (*agent, order)))
    }

    /// Gives every one of `agents` the same order. If one is refused, none is given. Solid agents
    /// that are sent to one tile settle round it.
    pub fn order_all(&mut self, agents: &[AgentId], order: &Order) -> Result<()> {
        self.check_and_give(agents.iter().map(|&agent| (agent, order)))
    }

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

    /// Whether an agent has arrived where an order to a tile would send it. To give that order
    /// again would only make it arrive once more.
    pub fn has_arrived(&self, agent: AgentId, order: &Order) -> Result<bool> {
        let unit = self.cast().unit(agent)?;
        let (Target::Tile(goal), Status::Arrived) = (&order.target, unit.status) else {
            return Ok(false);
        };
        let (arrival, at) = (unit.wish.arrival, self.tile(unit.at));
        let is_its_own = matches!(unit.wish.aim, Aim::Place(cell) if self.tile(cell) == *goal)
            && (arrival.within, arrival.through_walls) == (order.within, order.through_walls);
        // It may have arrived beside its own goal, by `within` or by its size.
        let slack = if is_its_own { order.within + unit.body.size as u32 - 1 } else { 0 };
        Ok(at.x.abs_diff(goal.x).max(at.y.abs_diff(goal.y)) <= slack)
    }

    fn check_order(&self, agent: AgentId, order: &Order) -> Result<NewOrder<Cell>> {
        let goal = |&tile: &Tile| self.cell("the goal", tile);
        let aim = match order.target {
            Target::Tile(tile) => Aim::Place(goal(&tile)?),
            Target::AnyOf(ref tiles) => Aim::AnyOf(tiles.iter().map(goal).collect::<Result<_>>()?),
            Target::Chase(quarry) => Aim::Chase(quarry),
            Target::Flee(hunter) => Aim::Flee(hunter),
        };
        self.cast().check_order(agent, order, aim)
    }

    fn check_and_give<'a>(
        &mut self,
        orders: impl Iterator<Item = (AgentId, &'a Order)>,
    ) -> Result<()> {
        let checked = orders.enumerate().map(|(nth, (agent, order))| {
            let order = self.check_order(agent, order);
            Ok((agent, order.map_err(|error| error.within(format_args!("order {nth}")))?))
        });
        self.give_orders(checked.collect::<Result<Vec<_>>>()?)
    }

    fn give_orders(
        &mut self,
        orders: impl IntoIterator<Item = (AgentId, NewOrder<Cell>)>,
    ) -> Result<()> {
        self.sim.change(|reality, cast| {
            orders.into_iter().for_each(|(agent, order)| cast.give_order(reality, agent, order));
            Ok(())
        })
    }
}
