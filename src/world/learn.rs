//! LRTA* for the host: moves, trials, and the learned values that they share.
//!
//! Values are kept for each goal and kind of walker, and are state: saved, hashed, and dropped by
//! any change that could make a way cheaper.

use super::World;
use super::minds::ChangeCounts;
use super::query::Walker;
use crate::base::codec::persist;
use crate::base::cost::Cost;
use crate::base::error::{Result, ensure};
use crate::base::limits;
use crate::rules::{
    Disposition, Key, Knowledge, LearnedMove, Moves, PlanStatus, Query, Status, Tile, Trial,
};
use crate::search::{Arrival, Depth, Outlook, Quest, Scratch, Sighted, Values, View};
use crate::terrain::{Cell, Rect};

/// After this many updates the gate graph is asked again whether there is a way. Rising values
/// alone would take millions of moves to prove that there is none.
const DOUBT: u32 = 1024;

/// All that values depend on. Those who agree on it share them.
#[derive(Clone, PartialEq)]
struct Subject {
    /// Sorted, as the keys are.
    goals: Vec<Cell>,
    within: u32,
    through_walls: bool,
    knowledge: Knowledge,
    walker: Walker,
    keys: Vec<Key>,
}
persist!(enum Knowledge { 0 => Truth, 1 => Nothing, 2 => Beliefs(beliefs) });
persist!(struct Subject { goals, within, knowledge, walker, keys } since 2 { through_walls });

#[derive(Clone)]
struct Table {
    subject: Subject,
    /// The changes to its knowledge and its profile that it has seen.
    ground: (ChangeCounts, u64),
    values: Values,
    /// The updates left until the way is checked.
    trust: u32,
}
persist!(struct Table { subject, ground, values, trust });

/// The tables, the most recently used last.
#[derive(Clone, Default)]
pub(super) struct Learning(Vec<Table>);
persist!(struct Learning { 0 } where |it| it.0.len() <= limits::LEARNED_GOALS);

impl Learning {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Drops the values that depend on smart objects.
    pub fn clear_influenced(&mut self) {
        self.0.retain(|table| table.subject.walker.profile.is_none());
    }

    fn count(&self) -> usize {
        self.0.iter().map(|table| table.values.len()).sum()
    }

    /// Keeps `table`, dropping the least recently used until all fit.
    fn keep(&mut self, table: Table) {
        self.0.push(table);
        while self.0.len() > limits::LEARNED_GOALS || self.count() > limits::LEARNED_VALUES {
            self.0.remove(0);
        }
    }
}

/// The goals of a table, with its values as the estimates.
struct Lesson<'a> {
    table: &'a Table,
    outlook: Outlook<'a>,
    rate: u64,
}

impl<'a> Lesson<'a> {
    fn new(table: &'a Table, outlook: Outlook<'a>) -> Self {
        Self { table, outlook, rate: outlook.distance_rate() }
    }
}

impl Quest for Lesson<'_> {
    fn is_goal(&self, cell: Cell) -> bool {
        let Subject { ref goals, within, through_walls, .. } = self.table.subject;
        goals.iter().any(|&goal| {
            Arrival { within, through_walls, body: 0 }.holds(&self.outlook, cell, goal)
        })
    }

    fn estimate(&self, cell: Cell) -> u64 {
        let (Subject { goals, within, .. }, outlook) = (&self.table.subject, &self.outlook);
        let (moves, size) = (outlook.level.moves, outlook.graph.class.size);
        let longest_step = if moves == Moves::Four { Cost::STRAIGHT } else { Cost::DIAGONAL };
        let nearest = goals.iter().map(|&goal| {
            let covers = size > 1 && !outlook.can_stand(goal);
            moves
                .distance(cell, Rect::at(goal).anchors(if covers { size } else { 1 }).nearest(cell))
        });
        let gap = nearest.min().unwrap_or(0).saturating_sub(u64::from(*within) * longest_step.0);
        self.table.values.get(cell, (gap * self.rate) >> 16)
    }
}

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
        let next = self.scratch.with(|it| self.learn_at(query, (from, lookahead), &mut table, it));
        self.learning.keep(table);
        next
    }

    /// Repeats [`Self::learn_move`] from the query's start until it arrives or finds no way.
    /// Repeated trials converge on a cheapest path.
    pub fn learn_trial(&mut self, query: &Query, lookahead: u32) -> Result<Trial> {
        let (from, mut table) = self.begin_lesson(query, lookahead)?;
        let trial = self.scratch.with(|scratch| {
            let (mut at, mut trial) = (from, Trial { status: Status::Moving, ..Trial::default() });
            while trial.status == Status::Moving {
                let next = self.learn_at(query, (at, lookahead), &mut table, scratch)?;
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
        self.learning.keep(table);
        trial
    }

    /// Tells real-time search that the goal of `query` has moved to `to`, so that what was learned
    /// serves the new goal. With `or_to` or `within`, learning starts afresh.
    pub fn move_learned_goal(&mut self, query: &Query, to: impl Into<Tile>) -> Result<()> {
        let goal = self.cell("the new goal", to.into())?;
        let (_, mut table) = self.begin_lesson(query, 1)?;
        let outlook = self.outlook_of(query)?;
        let is_one_cell = |goal| outlook.graph.class.size == 1 || outlook.can_stand(goal);
        if matches!(table.subject.goals[..], [old] if is_one_cell(old) && is_one_cell(goal))
            && table.subject.within == 0
        {
            let gap = Lesson::new(&table, outlook).estimate(goal);
            table.values.lower(gap);
            table.subject.goals[0] = goal;
            self.learning.0.retain(|other| other.subject != table.subject);
            self.learning.keep(table);
        }
        Ok(())
    }

    /// How many values real-time search holds, for all goals together.
    pub fn learned_count(&self) -> usize {
        self.learning.count()
    }

    /// Drops all that real-time search has learned.
    pub fn clear_learned(&mut self) -> Result<()> {
        self.check_idle()?;
        self.learning.clear();
        Ok(())
    }

    /// Checks a call, and takes out its table.
    fn begin_lesson(&mut self, query: &Query, lookahead: u32) -> Result<(Cell, Table)> {
        self.check_idle()?;
        ensure!(lookahead > 0, Invalid, "the lookahead must be at least 1");
        let outlook = self.outlook_of(query)?;
        let (mut goals, mut keys) = (Vec::new(), query.keys.clone());
        let from = self.ask(query, Depth::Reach, &mut goals)?.from;
        goals.sort_unstable();
        keys.sort_unstable();
        let walker =
            self.walker((query.class, query.profile), (query.disposition, query.surcharge))?;
        let changes = match query.knowledge {
            Knowledge::Truth => self.truth.changes,
            Knowledge::Nothing => ChangeCounts::default(),
            Knowledge::Beliefs(beliefs) => self.minds[beliefs].changes,
        };
        // A gate that shuts only makes ways dearer, and so leaves every value a lower bound,
        // unless it leaves a large character no room on its goal.
        let crowded =
            outlook.graph.class.size > 1 && goals.iter().any(|&it| !outlook.can_stand(it));
        let changes = ChangeCounts {
            gates: if crowded { changes.gates } else { 0 },
            opened: changes.opened,
            objects: if outlook.taste.is_some() { changes.objects } else { 0 },
            any: if outlook.disposition == Disposition::Optimist { 0 } else { changes.any },
            ..ChangeCounts::default()
        };
        let ground = (changes, outlook.taste.map_or(0, |taste| taste.profile.revision));
        let Query { within, through_walls, knowledge, .. } = *query;
        let subject = Subject { goals, within, through_walls, knowledge, walker, keys };
        let place = self.learning.0.iter().rposition(|table| table.subject == subject);
        let old = place.map(|place| self.learning.0.remove(place));
        let new = Table { subject, ground, values: Values::default(), trust: 0 };
        Ok((from, old.filter(|table| table.ground == ground).unwrap_or(new)))
    }

    fn learn_at(
        &self,
        query: &Query,
        (from, lookahead): (Cell, u32),
        table: &mut Table,
        Scratch { view_memory, engine }: &mut Scratch,
    ) -> Result<LearnedMove> {
        let outlook = self.outlook_of(query)?;
        let (status, to) = (Status::Unreachable, self.tile(from));
        let mut next = LearnedMove { status, to, cost: Cost::ZERO, expansions: 0, updates: 0 };
        if table.trust == 0 {
            let ask = self.ask(query, Depth::Reach, &mut engine.targets)?;
            let view = &mut View::new(outlook, view_memory);
            engine.start(view, crate::search::Ask { from, partial: false, ..ask });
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
        let sighted = engine.look_ahead(view, &lesson, (from, lookahead));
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
