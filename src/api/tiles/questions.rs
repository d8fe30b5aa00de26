//! Questions that change nothing: paths, routes, ranges and sight, under the truth or any beliefs.

use super::{Plan, Range, World};
use crate::base::cost::{Cost, fixed};
use crate::base::error::{Result, ensure};
use crate::ground::Ground;
use crate::ground::grid::search::{Engine, Leg, Outlook, View, any_angle};
use crate::ground::grid::terrain::{Cell, Rect, visible};
use crate::rules::{
    Crossing, GateState, Knowledge, Moves, PlanStatus, Query, Route, Tile, check_range,
};
use crate::search::{Depth, legs};
use parking_lot::Mutex;

impl World {
    /// The path from `from` to `to` under the truth. For a character's own view, see [`Self::plan`].
    pub fn path(&self, from: impl Into<Tile>, to: impl Into<Tile>) -> Result<Plan> {
        self.plan(&Query::new(from, to))
    }

    /// The path that `query` asks for. Having none is a status, not an error.
    pub fn plan(&self, query: &Query) -> Result<Plan> {
        let mut plan = Plan::default();
        self.plan_into(query, &mut plan).map(|()| plan)
    }

    /// As [`Self::plan`], reusing the memory of an earlier plan.
    pub fn plan_into(&self, query: &Query, plan: &mut Plan) -> Result<()> {
        self.solve(query, query.mode.into(), |engine, _| plan.take(engine, self.terrain().bounds()))
    }

    /// Answers each query into the plan at its place, on the world's threads. If one is refused,
    /// no plan is changed.
    pub fn plan_batch(&self, queries: &[Query], plans: &mut [Plan]) -> Result<()> {
        const CHUNK: usize = 32;
        let (asked, room) = (queries.len(), plans.len());
        ensure!(asked == room, Invalid, "there are {asked} queries, but {room} plans");
        self.sim.scratch.with(|scratch| {
            queries.iter().enumerate().try_for_each(|(nth, query)| {
                let ask = self.ask(query, Depth::Fast, &mut scratch.engine.targets);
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
        self.solve(query, Depth::Reach, |engine, _| engine.status == PlanStatus::Complete)
    }

    /// The gates on the way, with their crossing points, without refining the tiles in between.
    pub fn route(&self, query: &Query) -> Result<Route> {
        self.solve(query, Depth::Route, |engine, outlook| {
            let found = engine.status != PlanStatus::Unreachable;
            let mut crossings = Vec::new();
            if engine.legs.is_empty() {
                for hop in engine.hops.iter().filter(|hop| found && hop.from != hop.to) {
                    let leg = hop.link.map_or(Leg::walk(hop.to), |slot| Leg::by_link(hop.to, slot));
                    self.list_crossings(outlook, hop.from, &[leg], &mut crossings);
                }
            }
            self.list_crossings(outlook, engine.ask.from, &engine.legs, &mut crossings);
            let (cost, end) = found.then(|| (Cost(engine.cost), self.tile(engine.end))).unzip();
            Route { status: engine.status, cost, crossings, end }
        })
    }

    /// Waypoints at any angle along `plan`, which `query` gave, for a character that moves freely.
    /// The line from each tile's centre to the next touches no wall or shut gate, and never costs
    /// more than the steps that it replaces. A link's two ends follow each other.
    pub fn any_angle(&self, query: &Query, plan: &Plan) -> Result<Vec<Tile>> {
        let (outlook, mut points) = (self.outlook_of(query)?, Vec::new());
        if let Some(start) = self.start_of(plan)? {
            self.sim.scratch.with(|scratch| {
                let mut view = View::new(outlook, &mut scratch.view_memory);
                view.view_memory.key_state.found.extend(outlook.level.keys_at(start));
                any_angle(&mut view, start, &plan.legs, &mut points);
            });
        }
        Ok(points.into_iter().map(|cell| self.tile(cell)).collect())
    }

    /// All tiles that the character of `query` can reach from its start for at most `cost`: a
    /// turn's movement range. The query's goal and disposition are not used.
    pub fn range(&self, query: &Query, cost: f32) -> Result<Range> {
        let limit = fixed("the range's cost", cost, 0.0, 1e12)? as u64;
        let from = self.cell("the start", query.from)?;
        let outlook = self.outlook_of(query)?.at_face_value();
        let mut list = Vec::new();
        let mut best: Vec<u32> = self.sim.scratch.with(|scratch| {
            let mut view = View::new(outlook, &mut scratch.view_memory);
            scratch.engine.spread(&mut view, from, limit, |_, _, _| true, &mut list);
            let stands = |&way: &u32| way == 0 || outlook.can_stand(list[way as usize].leg.to);
            (0..list.len() as u32).filter(stands).collect()
        });
        let ways: Vec<_> =
            list.iter().map(|it| (self.tile(it.leg.to), Cost(it.cost), it.parent)).collect();
        best.sort_by_key(|&way| ways[way as usize].0);
        best.dedup_by_key(|way| ways[*way as usize].0);
        Ok(Range { ways, best })
    }

    /// The tile nearest to `tile`, in a straight line and within `radius` columns and rows, on
    /// which the character of `query` could stand. `tile` may lie off the map. The query's start
    /// and goal are not used.
    pub fn nearest_walkable(
        &self,
        query: &Query,
        tile: impl Into<Tile>,
        radius: u32,
    ) -> Result<Option<Tile>> {
        check_range(radius)?;
        let (outlook, tile, bounds) =
            (self.outlook_of(query)?, tile.into(), self.terrain().bounds());
        let offset = |along: i32, first: i32| {
            (i64::from(along) - i64::from(first)).clamp(-1 << 20, 1 << 20) as i32
        };
        let centre =
            Cell::new(offset(tile.x, bounds.origin().x), offset(tile.y, bounds.origin().y));
        let mut best = None;
        for ring in Moves::Eight.steps(centre, bounds.rect().nearest(centre))..=radius {
            if best.is_some_and(|(square, _)| square < u64::from(ring).pow(2)) {
                break;
            }
            let Rect { min, max } = Rect::at(centre).grown(ring as i32);
            let corners = [min, Cell::new(max.x, min.y), max, Cell::new(min.x, max.y), min];
            for side in corners.windows(2).map(|ends| Rect::at(ends[0]).joined(Rect::at(ends[1]))) {
                let free = side.clipped(bounds.rect()).cells().filter(|&it| outlook.can_stand(it));
                best = free.map(|cell| (cell.square_distance(centre), cell)).chain(best).min();
            }
        }
        Ok(best.map(|(_, cell)| self.tile(cell)))
    }

    /// Whether `a` and `b` can see each other, past the terrain and the doors that `knowledge`
    /// holds shut. The two tiles themselves may be opaque.
    pub fn line_of_sight(
        &self,
        a: impl Into<Tile>,
        b: impl Into<Tile>,
        knowledge: Knowledge,
    ) -> Result<bool> {
        let (a, b) =
            (self.cell("the first tile", a.into())?, self.cell("the second tile", b.into())?);
        let mindset = self.cast().mindset(knowledge)?;
        let state = |gate| self.reality().state_in(mindset, gate);
        let (obstacles, rect) =
            (&self.reality().truth.obstacles_by_zone, Rect::at(a).joined(Rect::at(b)));
        let screened =
            self.level().screens(Some(obstacles), rect, |gate, _| state(gate) == GateState::Closed);
        let opaque = |cell| {
            let mut doors =
                self.reality().doors_under(cell, 1).filter(|(_, door)| !door.transparent);
            self.terrain().blocks_sight(cell)
                || doors.any(|(gate, _)| state(gate) == GateState::Closed)
        };
        Ok(visible(a, b, opaque, screened))
    }

    #[inline]
    fn solve<T>(
        &self,
        query: &Query,
        depth: Depth,
        read: impl FnOnce(&Engine, &Outlook<'_>) -> T,
    ) -> Result<T> {
        let outlook = self.outlook_of(query)?;
        self.sim.scratch.with(|scratch| {
            let mut ask = self.ask(query, depth, &mut scratch.engine.targets)?;
            ask.partial &= depth != Depth::Reach;
            let mut view = View::new(outlook, &mut scratch.view_memory);
            // A step off a wall or out of a shut door is no port's, yet it can cross a gate.
            if depth == Depth::Route && !outlook.can_stand(ask.from) {
                ask.depth = Depth::Fast;
            }
            scratch.engine.start(&mut view, ask);
            scratch.engine.advance(&mut view, u64::MAX);
            Ok(read(&scratch.engine, &outlook))
        })
    }

    /// The first cell of a plan that has a path, once it is known to lie on this map.
    pub(super) fn start_of(&self, plan: &Plan) -> Result<Option<Cell>> {
        let bounds = self.terrain().bounds();
        let mut ends = plan.legs.iter().zip(plan.corners().skip(1));
        let fits = ends.all(|(leg, tile)| bounds.holds(leg.to) && bounds.tile(leg.to) == tile);
        ensure!(fits, Invalid, "the plan was made on another map");
        plan.tiles().first().map(|&tile| self.cell("the plan's start", tile)).transpose()
    }

    /// Appends the gates that a path passes, of the obstacles only those that `outlook` knows.
    pub(super) fn list_crossings(
        &self,
        outlook: &Outlook<'_>,
        start: Cell,
        path: &[Leg],
        crossings: &mut Vec<Crossing>,
    ) {
        for (from, leg) in legs::steps(start, path) {
            let gates = self.level().gates_of_move(outlook.obstacles, from, leg, outlook.size());
            crossings.extend(gates.map(|gate| Crossing {
                gate,
                from: self.tile(from),
                to: self.tile(leg.to),
            }));
        }
    }
}
