//! Questions about the way, which change nothing.

use beliefpath::{Knowledge, Plan, Query, Result, Route, Tile};
use godot::prelude::*;

use super::BeliefWorld;
use crate::convert::{Detail, attempt, cell, cells, id, invalid, read, tile, whole};
use crate::declared::{Settings, ToScript};
use crate::options::{Options, Reader};
use crate::plan::{self, BeliefPlan, BeliefRange, BeliefSearch};

#[godot_api(secondary)]
impl BeliefWorld {
    /// The path from `from` to `to`, with its status and cost. Having no path is not an error.
    ///
    /// It is made under the truth, unless an option says who asks: `agent` (all of that agent's
    /// beliefs, class, profile, disposition and keys), `beliefs` (a belief set), or `knows_nothing`.
    ///
    /// Other options: `exact` (a cheapest path), `partial` (with no way, go as near as there is
    /// one), `within` (any cell this near the goal will do, if the goal is in sight from there),
    /// `through_walls` (it need not be), `or_to` (more goals; the cheapest is taken),
    /// `agent_class`, `profile`, `keys`, `disposition` ("optimist", "cautious" or "explorer") with
    /// its `surcharge`, and `detail` ("cells", "corners" or "any_angle").
    #[func]
    fn find_path(
        &self,
        from: Vector2i,
        to: Vector2i,
        #[opt(default = Options::none())] options: Options,
    ) -> Option<Gd<BeliefPlan>> {
        attempt("BeliefWorld.find_path", || {
            let (query, detail) = self.query(from, to, &options)?;
            BeliefPlan::new(&self.world, &query, &self.world.plan(&query)?, detail).map(Some)
        })
    }

    /// The cells of [method find_path]'s path, or nothing if there is none.
    #[func]
    fn get_cell_path(
        &self,
        from: Vector2i,
        to: Vector2i,
        #[opt(default = Options::none())] options: Options,
    ) -> Array<Vector2i> {
        attempt("BeliefWorld.get_cell_path", || {
            self.with_path(from, to, &options, |tiles| cells(tiles.iter().copied()))
        })
    }

    /// The positions of those cells' middles. This is the quickest form of a path.
    #[func]
    fn get_point_path(
        &self,
        from: Vector2i,
        to: Vector2i,
        #[opt(default = Options::none())] options: Options,
    ) -> PackedVector2Array {
        attempt("BeliefWorld.get_point_path", || {
            self.with_path(from, to, &options, |tiles| plan::points(&self.world, tiles))
        })
    }

    /// The plan from each of the cells `from` to the cell at the same place in `to`, on the world's
    /// own threads if it has any.
    #[func]
    fn find_paths(
        &self,
        from: AnyArray,
        to: AnyArray,
        #[opt(default = Options::none())] options: Options,
    ) -> Array<Gd<BeliefPlan>> {
        attempt("BeliefWorld.find_paths", || {
            let from: Vec<Tile> = read("from", &from.to_variant())?;
            let to: Vec<Tile> = read("to", &to.to_variant())?;
            if from.len() != to.len() {
                return Err(invalid("from and to must be equally long"));
            }
            let (query, detail) = self.query(Vector2i::ZERO, Vector2i::ZERO, &options)?;
            let mut queries = vec![query; from.len()];
            for (query, ends) in queries.iter_mut().zip(from.into_iter().zip(to)) {
                (query.from, query.to) = ends;
            }
            let mut plans = vec![Plan::default(); queries.len()];
            self.world.plan_batch(&queries, &mut plans)?;
            let wrap = |(query, plan)| BeliefPlan::new(&self.world, query, plan, detail);
            queries.iter().zip(&plans).map(wrap).collect()
        })
    }

    /// Prepares a search that gives what [method find_path] does, a little in each frame.
    #[func(gd_self)]
    fn start_search(
        this: Gd<Self>,
        from: Vector2i,
        to: Vector2i,
        #[opt(default = Options::none())] options: Options,
    ) -> Option<Gd<BeliefSearch>> {
        attempt("BeliefWorld.start_search", || {
            let (query, detail) = this.bind().query(from, to, &options)?;
            let search = this.bind().world.start_search(&query)?;
            Ok(Some(Gd::from_object(BeliefSearch { world: this, search, query, detail })))
        })
    }

    /// Whether [method find_path] would reach the goal. It is quicker, since it makes no path.
    #[func]
    fn can_reach(
        &self,
        from: Vector2i,
        to: Vector2i,
        #[opt(default = Options::none())] options: Options,
    ) -> bool {
        attempt("BeliefWorld.can_reach", || {
            self.world.can_reach(&self.query(from, to, &options)?.0)
        })
    }

    /// The gates on the way, for a game that walks each leg itself: a `status` of [BeliefPlan], the
    /// `cost`, the `end` cell (or `null`), and the `crossings`, each a `gate` with the cells `from`
    /// before it and `to` after it.
    #[func]
    fn get_route(
        &self,
        from: Vector2i,
        to: Vector2i,
        #[opt(default = Options::none())] options: Options,
    ) -> VarDictionary {
        attempt("BeliefWorld.get_route", || {
            Ok(describe_route(&self.world.route(&self.query(from, to, &options)?.0)?))
        })
    }

    /// All cells that can be reached from `from` for at most `cost`: a turn's movement range.
    #[func]
    fn get_range(
        &self,
        from: Vector2i,
        cost: f32,
        #[opt(default = Options::none())] options: Options,
    ) -> Option<Gd<BeliefRange>> {
        attempt("BeliefWorld.get_range", || {
            let range = self.world.range(&self.query(from, from, &options)?.0, cost)?;
            Ok(Some(Gd::from_object(BeliefRange { range })))
        })
    }

    /// The nearest cell within `radius` on which the character could stand, or `null`. `cell` may
    /// lie off the map.
    #[func]
    fn get_nearest_walkable(
        &self,
        cell: Vector2i,
        #[opt(default = 32)] radius: i64,
        #[opt(default = Options::none())] options: Options,
    ) -> Variant {
        attempt("BeliefWorld.get_nearest_walkable", || {
            let query = self.placeless_query(&options)?;
            let found =
                self.world.nearest_walkable(&query, tile(cell), whole("radius", radius)?)?;
            Ok(found.map(|tile| crate::convert::cell(tile).to_variant()).unwrap_or_default())
        })
    }

    /// Whether two cells can see each other, past the terrain and the doors that are taken to be shut.
    #[func]
    fn has_line_of_sight(
        &self,
        from: Vector2i,
        to: Vector2i,
        #[opt(default = Options::none())] options: Options,
    ) -> bool {
        attempt("BeliefWorld.has_line_of_sight", || {
            self.world.line_of_sight(
                tile(from),
                tile(to),
                self.placeless_query(&options)?.knowledge,
            )
        })
    }

    /// What a straight step onto `cell` costs the character, with its class and profile: `INF`
    /// where it does not fit.
    #[func]
    fn get_price(&self, cell: Vector2i, #[opt(default = Options::none())] options: Options) -> f64 {
        attempt("BeliefWorld.get_price", || {
            self.world.price(&self.placeless_query(&options)?, tile(cell)).map(plan::cost)
        })
    }

    /// What influence adds to the path's cost: a `cost` for each `object` and `layer`.
    #[func]
    fn split_cost(&self, from: Vector2i, to: Vector2i, options: Options) -> Array<VarDictionary> {
        attempt("BeliefWorld.split_cost", || {
            let query = self.query(from, to, &options)?.0;
            let shares = self.world.split_cost(&query, &self.world.plan(&query)?)?;
            Ok(shares.iter().map(ToScript::to_script).collect())
        })
    }
}

impl BeliefWorld {
    pub fn query(
        &self,
        from: Vector2i,
        to: Vector2i,
        options: &Options,
    ) -> Result<(Query, Detail)> {
        options.read(|options| {
            let mut query = match options.get("agent")? {
                Some(agent) => self.world.query_for(id(agent), tile(to))?,
                None => Query::new(tile(from), tile(to)),
            };
            query.from = tile(from);
            read_query(options, &mut query)?;
            Ok((query, options.get("detail")?.unwrap_or_default()))
        })
    }

    /// A query that says who asks, and not where to.
    fn placeless_query(&self, options: &Options) -> Result<Query> {
        let origin = cell(self.world.terrain().bounds().origin());
        Ok(self.query(origin, origin, options)?.0)
    }

    fn with_path<T>(
        &self,
        from: Vector2i,
        to: Vector2i,
        options: &Options,
        take: impl FnOnce(&[Tile]) -> T,
    ) -> Result<T> {
        let (query, detail) = self.query(from, to, options)?;
        // Another thread may be using the spare.
        let (mut spare, mut own) = (self.spare.try_lock(), Plan::default());
        let plan = spare.as_deref_mut().unwrap_or(&mut own);
        self.world.plan_into(&query, plan)?;
        plan::with_tiles(&self.world, &query, plan, detail, take)
    }
}

fn read_query(options: &mut Reader, query: &mut Query) -> Result<()> {
    if let Some(beliefs) = options.get("beliefs")? {
        query.knowledge = Knowledge::Beliefs(beliefs);
    }
    if options.get("knows_nothing")? == Some(true) {
        query.knowledge = Knowledge::Nothing;
    }
    query.take(options)
}

pub fn describe_route(route: &Route) -> VarDictionary {
    let crossings: Array<VarDictionary> = route.crossings.iter().map(ToScript::to_script).collect();
    vdict! {
        "status" => route.status.to_script(),
        "cost" => plan::cost(route.cost),
        "end" => &route.end.map(|end| cell(end).to_variant()).unwrap_or_default(),
        "crossings" => &crossings,
    }
}
