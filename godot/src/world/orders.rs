//! Orders, and agents that a script moves.

use beliefpath::{Order, Result, Target, Tile};
use godot::prelude::*;

use super::BeliefWorld;
use crate::convert::{attempt, command, handles, id, invalid, point, read, tile};
use crate::declared::Settings;
use crate::options::Options;

#[godot_api(secondary)]
impl BeliefWorld {
    /// Sends an agent to `goal`. It plans in the next [method step].
    ///
    /// Options: `within` (any cell this near the goal will do, if the goal is in sight from there),
    /// `through_walls` (it need not be) and `partial` (with no way, go as near as there is one).
    #[func]
    fn order(
        &mut self,
        agent: i64,
        goal: Vector2i,
        #[opt(default = Options::none())] options: Options,
    ) -> bool {
        self.give("BeliefWorld.order", agent, Ok(Order::go_to(tile(goal))), &options)
    }

    /// Sends an agent to whichever of the cells `goals` is cheapest to reach.
    #[func]
    fn order_to_any(
        &mut self,
        agent: i64,
        goals: AnyArray,
        #[opt(default = Options::none())] options: Options,
    ) -> bool {
        let order = read::<Vec<Tile>>("goals", &goals.to_variant()).map(Order::go_to_any);
        self.give("BeliefWorld.order_to_any", agent, order, &options)
    }

    /// Sends an agent to where it last saw `quarry`, and again whenever it sees it elsewhere.
    #[func]
    fn chase(
        &mut self,
        agent: i64,
        quarry: i64,
        #[opt(default = Options::none())] options: Options,
    ) -> bool {
        self.give("BeliefWorld.chase", agent, Ok(Order::chase(id(quarry))), &options)
    }

    /// Sends an agent away from where it last saw `hunter`, until the hunter would have to walk
    /// `within` cells (default 24) to reach it.
    #[func]
    fn flee(
        &mut self,
        agent: i64,
        hunter: i64,
        #[opt(default = Options::none())] options: Options,
    ) -> bool {
        self.give("BeliefWorld.flee", agent, Ok(Order::flee(id(hunter))), &options)
    }

    /// Sends all of `agents` to `goal`. Solid ones settle around it.
    #[func]
    fn order_all(
        &mut self,
        agents: PackedInt64Array,
        goal: Vector2i,
        #[opt(default = Options::none())] options: Options,
    ) -> bool {
        command("BeliefWorld.order_all", || {
            let order = qualify(Order::go_to(tile(goal)), &options)?;
            self.world.order_all(&handles(&agents), &order)
        })
    }

    /// Sends each of `agents` to the cell at the same place in `goals`.
    #[func]
    fn order_each(
        &mut self,
        agents: PackedInt64Array,
        goals: AnyArray,
        #[opt(default = Options::none())] options: Options,
    ) -> bool {
        command("BeliefWorld.order_each", || {
            let goals: Vec<Tile> = read("goals", &goals.to_variant())?;
            if agents.len() != goals.len() {
                return Err(invalid("agents and goals must be equally long"));
            }
            let terms = qualify(Order::go_to((0, 0)), &options)?;
            let order = |goal| {
                let mut order = terms.clone();
                order.target = Target::Tile(goal);
                order
            };
            let orders = handles(&agents).into_iter().zip(goals.into_iter().map(order));
            self.world.order_each(&orders.collect::<Vec<_>>())
        })
    }

    /// Whether an agent has arrived where [method order] would send it, so that the order need not
    /// be given again.
    #[func]
    fn has_arrived(
        &self,
        agent: i64,
        goal: Vector2i,
        #[opt(default = Options::none())] options: Options,
    ) -> bool {
        attempt("BeliefWorld.has_arrived", || {
            self.world.has_arrived(id(agent), &qualify(Order::go_to(tile(goal)), &options)?)
        })
    }

    /// Reports where each of the hosted `agents` is.
    #[func]
    fn set_positions(&mut self, agents: PackedInt64Array, positions: PackedVector2Array) -> bool {
        command("BeliefWorld.set_positions", || {
            if agents.len() != positions.len() {
                return Err(invalid("agents and positions must be equally long"));
            }
            let pairs = agents.as_slice().iter().zip(positions.as_slice());
            let pairs: Vec<_> = pairs.map(|(&agent, at)| (id(agent), [at.x, at.y])).collect();
            self.world.set_positions(&pairs)
        })
    }

    /// Where an agent should head now: the next corner of its path. While it has none, or waits at
    /// a gate, this is its own position.
    #[func]
    fn get_waypoint(&self, agent: i64) -> Vector2 {
        attempt("BeliefWorld.get_waypoint", || match self.world.next_waypoint(id(agent))? {
            Some(waypoint) => Ok(point(waypoint)),
            None => Ok(point(self.world.agent(id(agent))?.position)),
        })
    }
}

impl BeliefWorld {
    fn give(&mut self, call: &str, agent: i64, order: Result<Order>, options: &Options) -> bool {
        command(call, || self.world.order(id(agent), &qualify(order?, options)?))
    }
}

fn qualify(mut order: Order, options: &Options) -> Result<Order> {
    options.read(|options| order.take(options)).map(|()| order)
}
