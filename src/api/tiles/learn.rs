//! LRTA* for the host: moves and trials.

use super::World;
use crate::base::cost::Cost;
use crate::base::error::{Result, ensure};
use crate::base::limits;
use crate::ground::grid::learned::{Lesson, Subject, Table};
use crate::ground::grid::search::{Ask, Quest, Scratch, Sighted, Values, View};
use crate::ground::grid::terrain::Cell;
use crate::mind::ChangeCounts;
use crate::rules::{Disposition, LearnedMove, PlanStatus, Query, Status, Tile, Trial};
use crate::search::Depth;

/// After this many updates the gate graph is asked again whether there is a way. Rising values
/// alone would take millions of moves to prove that there is none.
const DOUBT: u32 = 1024;

impl World {
    /// Chooses one move from `query.from` by real-time search, expanding at most `lookahead`
    /// tiles: LRTA* with 1, and LSS-LRTA* with more. What it learns is kept, and serves every
    /// query with the same goals, knowledge, class, profile and keys.
    ///
    /// It uses the keys that the query holds and fetches none, and ignores `mode` and `partial`.
    /// For a new goal, and after every 1,024 updates, it also asks the gate graph whether there
    /// is a way at all.
    ///
    /// ```
    /// # use beliefpath::{Query, Status, Terrain, World};
    /// let mut world = World::new(Terrain::from_rows(".....\n.###.\n.....")?);
    /// let mut query = Query::new((2, 0), (2, 2));
    /// while query.from != query.to {
    ///     let next = world.learn_move(&query, 1)?;
    ///     assert_ne!(next.status, Status::Unreachable);
    ///     query.from = next.to;
    /// }
    /// # Ok::<(), beliefpath::Error>(())
    /// ```
    pub fn learn_move(&mut self, query: &Query, lookahead: u32) -> Result<LearnedMove> {
        let (from, mut table) = self.begin_lesson(query, lookahead)?;
        let next =
            self.sim.scratch.with(|it| self.learn_at(query, from, lookahead, &mut table, it));
        self.keep(table)?;
        next
    }

    /// Repeats [`Self::learn_move`] from the query's start until it arrives or finds no way.
    /// Repeated trials converge on a cheapest path.
    pub fn learn_trial(&mut self, query: &Query, lookahead: u32) -> Result<Trial> {
        let (from, mut table) = self.begin_lesson(query, lookahead)?;
        let trial = self.sim.scratch.with(|scratch| {
            let (mut at, mut trial) = (from, Trial { status: Status::Moving, ..Trial::default() });
            while trial.status == Status::Moving {
                let next = self.learn_at(query, at, lookahead, &mut table, scratch)?;
                let to = self.cell("", next.to)?;
                trial.moves += u64::from(std::mem::replace(&mut at, to) != to);
                trial.cost += next.cost;
                trial.updates += u64::from(next.updates);
                trial.max_expansions = trial.max_expansions.max(next.expansions);
                // Behind a dear enough door, values would have to rise for hours.
                let (values, tiles) = (table.values.len(), self.terrain().bounds().area() as u64);
                let most = tiles + limits::TRIAL_MOVES * values as u64;
                let weary = next.status == Status::Moving && trial.moves > most;
                let full = values > limits::LEARNED_VALUES;
                trial.status = if full || weary { Status::GaveUp } else { next.status };
            }
            Ok(trial)
        });
        self.keep(table)?;
        trial
    }

    /// Tells real-time search that the goal of `query` has moved to `to`, so that what was learned
    /// serves the new goal. With `or_to` or `within`, learning starts afresh.
    pub fn move_learned_goal(&mut self, query: &Query, to: impl Into<Tile>) -> Result<()> {
        let goal = self.cell("the new goal", to.into())?;
        let (_, mut table) = self.begin_lesson(query, 1)?;
        let outlook = self.outlook_of(query)?;
        let is_one_cell = |goal| outlook.graph.class.size == 1 || outlook.fits(goal);
        if matches!(table.subject.goals[..], [old] if is_one_cell(old) && is_one_cell(goal))
            && table.subject.within == 0
        {
            let gap = Lesson::new(&table, outlook).estimate(goal);
            table.values.lower(gap);
            table.subject.goals[0] = goal;
            self.keep(table)?;
        }
        Ok(())
    }

    /// How many values real-time search holds, for all goals together.
    pub fn learned_count(&self) -> usize {
        self.reality().learned.count()
    }

    /// Drops all that real-time search has learned.
    pub fn clear_learned(&mut self) -> Result<()> {
        self.sim.change(|reality, _| {
            reality.learned = Default::default();
            Ok(())
        })
    }

    /// Checks a call, and takes out its table.
    fn begin_lesson(&mut self, query: &Query, lookahead: u32) -> Result<(Cell, Table)> {
        self.sim.check_idle()?;
        ensure!(lookahead > 0, Invalid, "the lookahead must be at least 1");
        let outlook = self.outlook_of(query)?;
        let (mut goals, mut keys) = (Vec::new(), query.keys.clone());
        let from = self.ask(query, Depth::Reach, &mut goals)?.from;
        goals.sort_unstable();
        keys.sort_unstable();
        let (walker, changes) =
            (self.walker_of(query)?, self.cast().change_counts(self.reality(), query.knowledge));
        // A gate that shuts only makes ways dearer, and so leaves every value a lower bound,
        // unless it leaves a large character no room on its goal.
        let crowded = outlook.graph.class.size > 1 && goals.iter().any(|&it| !outlook.fits(it));
        let changes = ChangeCounts {
            gates: if crowded { changes.gates } else { 0 },
            opened: changes.opened,
            objects: if outlook.taste.is_some() { changes.objects } else { 0 },
            any: if outlook.disposition == Disposition::Optimist { 0 } else { changes.any },
            ..ChangeCounts::default()
        };
        let basis = (changes, outlook.taste.map_or(0, |taste| taste.profile.revision));
        let Query { within, through_walls, knowledge, .. } = *query;
        let subject = Subject { goals, within, through_walls, knowledge, walker, keys };
        let old = self.sim.change(|reality, _| Ok(reality.learned.take(&subject)))?;
        let new = Table { subject, basis, values: Values::default(), trust: 0 };
        Ok((from, old.filter(|table| table.basis == basis).unwrap_or(new)))
    }

    fn keep(&mut self, table: Table) -> Result<()> {
        self.sim.change(|reality, _| {
            reality.learned.keep(table);
            Ok(())
        })
    }

    fn learn_at(
        &self,
        query: &Query,
        from: Cell,
        lookahead: u32,
        table: &mut Table,
        Scratch { view_memory, engine }: &mut Scratch,
    ) -> Result<LearnedMove> {
        let outlook = self.outlook_of(query)?;
        let (status, to) = (Status::Unreachable, self.tile(from));
        let mut next = LearnedMove { status, to, cost: Cost::ZERO, expansions: 0, updates: 0 };
        if table.trust == 0 {
            let ask = self.ask(query, Depth::Reach, &mut engine.targets)?;
            let view = &mut View::new(outlook, view_memory);
            engine.start(view, Ask { from, partial: false, ..ask });
            engine.advance(view, u64::MAX);
            if engine.status != PlanStatus::Complete
                || engine.toured
                || !view_memory.key_state.wanted.is_empty()
            {
                return Ok(next);
            }
            table.trust = DOUBT;
        }
        let (lesson, view) = (Lesson::new(table, outlook), &mut View::new(outlook, view_memory));
        let sighted = engine.look_ahead(view, &lesson, from, lookahead);
        next.expansions = engine.lookahead.expansions();
        if sighted == Sighted::Nothing {
            return Ok(next);
        }
        let leg = engine.legs.first().map(|leg| leg.first_move(from));
        let to = leg.map_or(from, |leg| leg.to);
        view.outlook.disposition = Disposition::Optimist;
        next.cost = Cost(leg.and_then(|leg| view.leg(from, leg).ok()).unwrap_or(0));
        next.status = if lesson.is_goal(to) { Status::Arrived } else { Status::Moving };
        next.to = self.tile(to);
        engine.lookahead.learn(&lesson);
        let rate = lesson.rate;
        for (cell, value) in engine.lookahead.learned() {
            if value > (Lesson { table, outlook, rate }).estimate(cell) {
                table.values.set(cell, value);
                next.updates += 1;
            }
        }
        table.trust = table.trust.saturating_sub(next.updates);
        Ok(next)
    }
}
