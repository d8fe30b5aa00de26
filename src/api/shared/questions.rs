//! Asking for paths, under the truth or any beliefs.

use super::names::{Level, Place, Plan, Query, Route, Spot, World};
use crate::base::cost::Cost;
use crate::base::error::{Result, ensure};
use crate::ground::{Ground, Outlook, Searcher};
use crate::rules::PlanStatus;
use crate::search::{Answer, Depth, Leg};
use parking_lot::Mutex;

impl World {
    /// The path from `from` to `to` under the truth. For a character's own view, see [`Self::plan`].
    pub fn path(&self, from: impl Into<Spot>, to: impl Into<Spot>) -> Result<Plan> {
        self.plan(&Query::new(from, to))
    }

    /// The path that `query` asks for. Having none is a status, not an error.
    pub fn plan(&self, query: &Query) -> Result<Plan> {
        let mut plan = Plan::default();
        self.plan_into(query, &mut plan).map(|()| plan)
    }

    /// As [`Self::plan`], reusing the memory of an earlier plan.
    pub fn plan_into(&self, query: &Query, plan: &mut Plan) -> Result<()> {
        self.solve(query, query.mode.into(), |engine, outlook, from, answer| {
            self.fill_plan(plan, from, engine.path(), outlook.size(), answer)
        })
    }

    /// Answers each query into the plan at its place, on the world's threads. If one is refused,
    /// no plan is changed.
    pub fn plan_batch(&self, queries: &[Query], plans: &mut [Plan]) -> Result<()> {
        const CHUNK: usize = 32;
        let (asked, room) = (queries.len(), plans.len());
        ensure!(asked == room, Invalid, "there are {asked} queries, but {room} plans");
        self.sim.scratch.with(|scratch| {
            queries.iter().enumerate().try_for_each(|(nth, query)| {
                let ask = self.ask(query, Depth::Fast, scratch.engine.targets());
                let checked = ask.and_then(|_| self.outlook_of(query).map(drop));
                checked.map_err(|error| error.within(format_args!("query {nth}")))
            })
        })?;
        let chunks = Mutex::new(queries.chunks(CHUNK).zip(plans.chunks_mut(CHUNK)));
        self.sim.pool.run(asked.div_ceil(CHUNK), &|_| {
            let Some((queries, plans)) = chunks.lock().next() else { return };
            queries.iter().zip(plans).for_each(|(query, plan)| _ = self.plan_into(query, plan));
        });
        Ok(())
    }

    /// Whether [`Self::plan`] would reach the goal. It is quicker, since it makes no path.
    pub fn can_reach(&self, query: &Query) -> Result<bool> {
        self.solve(query, Depth::Reach, |_, _, _, answer| {
            answer.found.status == PlanStatus::Complete
        })
    }

    /// The gates on the way, with their crossing points. On tiles it is quicker than a plan, since
    /// the tiles in between are not refined.
    pub fn route(&self, query: &Query) -> Result<Route> {
        self.solve(query, Depth::Route, |engine, outlook, from, Answer { found, .. }| {
            let (mut crossings, mut end) = (Vec::new(), None);
            if found.status != PlanStatus::Unreachable {
                end = Some(self.spot(self.list_route(engine, outlook, from, &mut crossings)));
            }
            Route { status: found.status, cost: end.map(|_| Cost(found.cost)), crossings, end }
        })
    }

    /// Runs a search, and hands `read` its engine, its outlook, its start and its answer.
    #[inline]
    fn solve<T>(
        &self,
        query: &Query,
        depth: Depth,
        read: impl FnOnce(&<Level as Ground>::Engine, &Outlook<'_, Level>, Leg<Place>, Answer) -> T,
    ) -> Result<T> {
        let outlook = self.outlook_of(query)?;
        self.sim.scratch.with(|scratch| {
            let mut ask = self.ask(query, depth, scratch.engine.targets())?;
            ask.partial &= depth != Depth::Reach;
            let mut view = outlook.view(&mut scratch.view_memory);
            // A step off a wall or out of a shut door is no port's, yet it can cross a gate.
            if depth == Depth::Route && !outlook.can_stand(ask.from) {
                ask.depth = Depth::Fast;
            }
            Searcher::start(&mut scratch.engine, &mut view, ask);
            let (answer, _) = scratch.engine.work_until(&mut view, u64::MAX);
            Ok(read(&scratch.engine, &outlook, outlook.start_of(ask), answer))
        })
    }
}
