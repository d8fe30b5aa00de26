//! Giving agents orders, and taking them away.

use super::{Agent, Aim, Errand, Need};
use crate::base::error::{Result, ensure};
use crate::base::handle::AgentId;
use crate::rules::{Order, Status, Target, Tile};
use crate::world::World;
use crate::world::query::check_range;

impl World {
    /// Gives an agent an order, in place of its last. It plans in the next [`Self::step`]. The
    /// order that it is already carrying out changes nothing, so it can be given in every frame.
    pub fn order(&mut self, agent: AgentId, order: &Order) -> Result<()> {
        let errand = self.check_order(agent, order)?;
        self.begin_errand(agent, errand);
        Ok(())
    }

    /// Gives each agent its order. If one is refused, none is given.
    pub fn order_each(&mut self, orders: &[(AgentId, Order)]) -> Result<()> {
        let check = |(nth, (agent, order)): (usize, &(AgentId, Order))| {
            self.check_order(*agent, order)
                .map_err(|error| error.within(format_args!("order {nth}")))
        };
        let errands = orders.iter().enumerate().map(check).collect::<Result<Vec<_>>>()?;
        orders
            .iter()
            .zip(errands)
            .for_each(|((agent, _), errand)| self.begin_errand(*agent, errand));
        Ok(())
    }

    /// Takes an agent's order away. It is then idle.
    pub fn stop(&mut self, agent: AgentId) -> Result<()> {
        self.check_idle()?;
        self.agents.get(agent)?;
        self.begin_errand(agent, Errand::default());
        Ok(())
    }

    fn check_order(&self, agent: AgentId, order: &Order) -> Result<Errand> {
        self.check_idle()?;
        self.agents.get(agent)?;
        check_range(order.within)?;
        let other = |other: AgentId, role: &str, verb: &str| -> Result<AgentId> {
            ensure!(other != agent, Invalid, "an agent cannot {verb} itself");
            self.agents.get(other).map(|_| other).map_err(|error| error.within(role))
        };
        let goal = |&tile: &Tile| self.cell("the goal", tile);
        let aim = match &order.target {
            Target::Tile(tile) => Aim::Cell(goal(tile)?),
            Target::AnyOf(tiles) => {
                ensure!(!tiles.is_empty(), Invalid, "an order needs at least one goal");
                Aim::AnyOf(tiles.iter().map(goal).collect::<Result<_>>()?)
            }
            Target::Chase(quarry) => Aim::Chase(other(*quarry, "the quarry", "chase")?),
            Target::Flee(hunter) => Aim::Flee(other(*hunter, "the hunter", "flee from")?),
        };
        let (mut within, mut body) = (order.within, 0);
        if let Aim::Chase(quarry) = aim {
            let (chaser, quarry) = (&self.agents[agent], &self.agents[quarry]);
            // A solid chaser cannot stand on a solid quarry, so beside it will do.
            within = within.max((chaser.is_crowded() && quarry.traits.solid).into());
            body = if within > 0 { self.size_of(quarry) as u8 } else { 0 };
        }
        let Order { through_walls, partial, .. } = *order;
        Ok(Errand { aim, within, through_walls, partial, body, ..Errand::default() })
    }

    fn begin_errand(&mut self, id: AgentId, errand: Errand) {
        let Agent { errand: old, status, .. } = &self.agents[id];
        let terms = |it: &Errand| (it.within, it.through_walls, it.partial);
        let same = old.aim == errand.aim && terms(old) == terms(&errand);
        if same && status.is_under_way() && self.agents[id].order_status() == Status::Moving {
            return;
        }
        let has_settled = self.agents[id].has_settled_short()
            || (same && *status == Status::Arrived && self.agents[id].is_crowded());
        let stays = old.aim == errand.aim && has_settled && !self.agents[id].noted.changed;
        self.schedule.scripts.release(id);
        self.spare(id, -1);
        let agent = &mut self.agents[id];
        agent.other().inspect(|&other| self.referrers.pursuers.set(other, id, false));
        agent.reset_crowd_state(self.schedule.tick);
        if stays {
            agent.keep_place();
        }
        let mut found_shut = std::mem::replace(&mut agent.errand, errand).found_shut;
        found_shut.clear();
        (agent.errand.found_shut, agent.allowance, agent.sees_other) = (found_shut, 0, false);
        if let Aim::None = agent.errand.aim {
            return self.stop_in(id, Status::Idle);
        }
        agent.status = Status::Moving;
        if let Some(other) = agent.other() {
            self.schedule.any_pursuit = true;
            self.referrers.pursuers.set(other, id, true);
            self.watch(other);
            self.stepping.request_review();
        }
        // Its new plan will take in all that it knows.
        self.agents[id].noted = self.noted_now(&self.agents[id]);
        self.request_plan(id, Need::Path);
    }
}
