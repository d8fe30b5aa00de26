//! Calls on many agents at once.

use crate::base::error::Result;
use crate::base::handle::AgentId;
use crate::rules::{AgentInfo, Order};
use crate::world::World;

impl World {
    /// Gives every one of `agents` the same order. If one is refused, none is given. Solid agents
    /// that are sent to one tile settle round it.
    pub fn order_all(&mut self, agents: &[AgentId], order: &Order) -> Result<()> {
        self.order_each(&agents.iter().map(|&agent| (agent, order.clone())).collect::<Vec<_>>())
    }

    /// Fills `positions` with the [`AgentInfo::position`] of each of `agents`.
    pub fn positions(&self, agents: &[AgentId], positions: &mut Vec<[f32; 2]>) -> Result<()> {
        self.read_each(agents, positions, |info| info.position)
    }

    /// Fills `infos` with what [`Self::agent`] says of each of `agents`.
    pub fn agent_infos(&self, agents: &[AgentId], infos: &mut Vec<AgentInfo>) -> Result<()> {
        self.read_each(agents, infos, |info| info)
    }

    fn read_each<T>(
        &self,
        agents: &[AgentId],
        list: &mut Vec<T>,
        part: impl Fn(AgentInfo) -> T,
    ) -> Result<()> {
        let old = list.len();
        for (nth, &agent) in agents.iter().enumerate() {
            match self.agent(agent) {
                Ok(info) => list.push(part(info)),
                Err(error) => {
                    list.truncate(old);
                    return Err(error.within(format_args!("agent {nth}")));
                }
            }
        }
        list.drain(..old);
        Ok(())
    }
}
