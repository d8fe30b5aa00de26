//! A check of a world's invariants, for the property tests.
//!
//! Loading checks each record, and derives all that is not state. So the heart of the check is to
//! load the state into a twin, and to compare what was derived there with what was kept up here.

use super::{Common, World};
use crate::base::codec::{Persist, Reader, VERSION, Writer};
use crate::base::error::{Result, ensure};
use crate::graph::Graph;
use std::sync::Arc;

macro_rules! check {
    ($holds:expr, $($fault:tt)+) => { ensure!($holds, Corrupt, $($fault)+) };
}

impl Common {
    /// Whether every class's graph is the one that a fresh build of the level gives.
    fn has_fresh_graphs(&self) -> bool {
        let is_fresh = |graph: &Graph| graph.is_fresh(&self.level);
        *self.fresh_graphs.get_or_init(|| self.graphs.iter().all(|(_, graph)| is_fresh(graph)))
    }
}

impl World {
    /// Checks every internal invariant, between two ticks. An error names a fault of the library.
    #[doc(hidden)]
    pub fn validate(&self) -> Result<()> {
        self.check_idle()?;
        check!(self.common.has_fresh_graphs(), "a graph is not that of its level");
        let (mut bytes, bounds) = (Writer::new(), self.terrain().bounds());
        self.put_state(&mut bytes);
        self.events.put(&mut bytes);
        let size = (bounds.width() as i32, bounds.height() as i32);
        let input = &mut Reader { bytes: &bytes, version: VERSION, tag: self.tag, size };
        self.check_derived(&Self::read_state(Arc::clone(&self.common), input)?)?;
        self.check_agents()
    }

    fn check_derived(&self, twin: &Self) -> Result<()> {
        let nothing = Default::default();
        for ((id, ours), (_, theirs)) in self.minds.iter().zip(twin.minds.iter()) {
            check!(ours.users == theirs.users, "{id:?} miscounts its users");
            check!(ours.spared == theirs.spared, "{id:?} spares the wrong gates");
            let [filed, refiled] = [ours, theirs].map(|it| it.set.things().unwrap_or(&nothing));
            check!(filed.is_filed_as(refiled), "{id:?} files its things wrongly");
            let is_listed = self.schedule.expiring.contains(&id);
            check!(is_listed == ours.lifetime.is_some(), "{id:?} is wrongly listed as expiring");
        }
        check!(self.truth.is_filed_as(&twin.truth), "obstacles are filed or counted wrongly");
        check!(self.objects.is_filed_as(&twin.objects), "objects are filed or counted wrongly");
        check!(self.referrers == twin.referrers, "the index of who refers to what is wrong");
        check!(self.crowd.stands_as(&twin.crowd), "the floor does not show where the units are");
        Ok(())
    }

    fn check_agents(&self) -> Result<()> {
        let schedule = &self.schedule;
        for (id, agent) in self.agents.iter() {
            let is_queued = agent.need.is_none() || schedule.queue.contains(&id);
            check!(is_queued, "{id:?} needs a plan, and is not in the queue");
            let is_watched = schedule.watched.contains(&id);
            check!(is_watched == agent.traits.watched, "{id:?} is wrongly listed as watched");
            check!(agent.other().is_none() || schedule.any_pursuit, "{id:?} pursues unnoticed");
            let is_sorted = is_strictly_sorted(&agent.keys)
                && is_strictly_sorted(&agent.shocks)
                && is_strictly_sorted(&agent.in_view)
                && is_strictly_sorted(&agent.errand.found_shut)
                && is_strictly_sorted(&agent.errand.taken);
            check!(is_sorted, "a list of {id:?} is out of order");
        }
        Ok(())
    }
}

fn is_strictly_sorted<T: PartialOrd>(list: &[T]) -> bool {
    list.is_sorted_by(|a, b| a < b)
}

#[cfg(test)]
mod tests {
    use super::super::agents::Need;
    use crate::{AgentDef, DoorDef, Order, Terrain, World};

    #[test]
    fn it_names_each_kind_of_fault() {
        let mut world = World::new(Terrain::new(9, 9).unwrap());
        let obstacle = world.add_obstacle(&DoorDef::closed([(4, 4)])).unwrap();
        let [guard, thief] =
            [(0, 0), (8, 0)].map(|at| world.add_agent(&AgentDef::new(at).solid(true)).unwrap());
        world.order(guard, &Order::chase(thief)).unwrap();
        world.step();
        assert_eq!(world.validate(), Ok(()));

        let (beliefs, sectors) = (world.agents[guard].beliefs, world.level().sectors);
        let finds = |words: &str, spoil: &dyn Fn(&mut World)| {
            let mut spoilt = world.clone();
            spoil(&mut spoilt);
            let fault = spoilt.validate().unwrap_err().to_string();
            assert!(fault.contains(words), "{fault}");
        };
        finds("users", &|world| world.minds[beliefs].users += 1);
        finds("obstacles", &|world| world.truth.hold(obstacle, 1, sectors));
        finds("refers", &|world| world.referrers.pursuers.set(thief, guard, false));
        finds("floor", &|world| world.agents[thief].traits.solid = false);
        finds("queue", &|world| world.agents[thief].need = Some(Need::Hope));
        finds("graph", &|world| {
            let graphs = &mut world.common_mut().graphs;
            graphs.values_mut().for_each(|graph| graph.tables[0] = Default::default());
        });
    }
}
