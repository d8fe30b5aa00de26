//! The oracle's verdict on the answers to one character's queries from one start.

use crate::oracle::{At, Board};
use crate::stage::{Stage, at};
use beliefpath::{Disposition, Key, Mode, Plan, PlanStatus, Query, Reason, Tile};

pub struct Judge<'a> {
    /// With the disposition's surcharges, which steer the choice.
    pub board: Board<'a>,
    /// Without them, as costs are reported.
    pub paid: Board<'a>,
    /// By tile.
    pub costs: Vec<Option<u64>>,
}

/// Where a plan must end.
pub struct Verdict {
    pub status: PlanStatus,
    /// Any of these will do.
    pub ends: Vec<At>,
    /// The cost of the cheapest.
    pub cost: Option<u64>,
}

pub fn path_of(tiles: &[Tile]) -> Vec<At> {
    tiles.iter().copied().map(at).collect()
}

impl<'a> Judge<'a> {
    pub fn new(stage: &'a Stage, query: &Query) -> Self {
        let board = stage.board(query);
        let paid = stage.board(&query.clone().disposition(Disposition::Optimist));
        Self { costs: board.costs(at(query.from)), board, paid }
    }

    pub fn cost(&self, tile: At) -> Option<u64> {
        self.costs[self.board.level.index(tile)?]
    }

    pub fn verdict(&self, query: &Query) -> Verdict {
        let level = self.board.level;
        let goals = path_of(&[&[query.to], &query.or_to[..]].concat());
        let reached = || level.tiles().zip(&self.costs).filter(|it| it.1.is_some()).map(|it| it.0);
        let will_do = |&tile: &At| {
            goals
                .iter()
                .any(|&it| self.board.has_reached(tile, it, query.within, query.through_walls))
        };
        let gap = |&tile: &At| goals.iter().map(|&goal| level.distance(tile, goal)).min();
        let (status, ends): (_, Vec<At>) = if reached().any(|tile| will_do(&tile)) {
            (PlanStatus::Complete, reached().filter(will_do).collect())
        } else if query.partial {
            let least = reached().filter_map(|tile| gap(&tile)).min();
            (PlanStatus::Partial, reached().filter(|tile| gap(tile) == least).collect())
        } else {
            (PlanStatus::Unreachable, Vec::new())
        };
        Verdict { status, cost: ends.iter().filter_map(|&end| self.cost(end)).min(), ends }
    }

    /// Whether an agent has a whole plan where a query has none, as one may that is large or
    /// inside a wall.
    pub fn is_beyond_the_strict_rules(&self, query: &Query, plan: &Plan) -> bool {
        let may = self.board.size() > 1 || !self.board.can_stand(at(query.from));
        may && plan.status() == PlanStatus::Complete
            && self.verdict(query).status != PlanStatus::Complete
    }

    /// Whether a character on `tile` covers one that is within the range of a goal.
    pub fn body_is_in_range(&self, query: &Query, tile: At) -> bool {
        let goals = path_of(&[&[query.to], &query.or_to[..]].concat());
        goals.iter().any(|&goal| self.board.gap(tile, goal) <= query.within)
    }

    /// Whether there is no way to the goal, and an agent's plan ends over a key that it lacks.
    pub fn fetches_key(&self, query: &Query, plan: &Plan) -> bool {
        let keys = self.board.level.keys.iter().filter(|it| !query.keys.contains(&Key(it.0)));
        let ends_over =
            |tile: At| plan.tiles().last().is_some_and(|&end| self.board.gap(at(end), tile) == 0);
        plan.status() == PlanStatus::Partial
            && self.verdict(query).status != PlanStatus::Complete
            && keys.map(|it| it.1).any(ends_over)
    }

    /// Why there is no way to the one tile that `query` asks for.
    fn obstruction(&self, query: &Query) -> Reason {
        let (board, goal) = (&self.board, at(query.to));
        let places = || board.level.tiles().filter(|&tile| board.can_stand(tile));
        if places().all(|tile| self.cost(tile).is_none()) {
            Reason::WalledIn
        } else if places().any(|tile| board.has_reached(tile, goal, 0, false)) {
            Reason::NoWay
        } else {
            Reason::GoalBlocked
        }
    }

    /// How far the rounding of fading objects can move the cost of a path of so many tiles.
    pub fn slack(&self, tiles: usize) -> u64 {
        self.board.rounding * 4 * (tiles as u64 + 8)
    }

    /// Asserts that `path` can be walked, and for `cost`.
    pub fn check_walk(&self, path: &[At], cost: u64, about: &dyn std::fmt::Debug) {
        let (least, most) = self.paid.walk(path).unwrap_or_else(|(from, to)| {
            panic!("the move from {from:?} to {to:?} cannot be made: {about:?}")
        });
        let slack = self.slack(path.len());
        assert!(
            (least.saturating_sub(slack)..=most + slack).contains(&cost),
            "the reported cost is {cost}, but the steps cost {least}: {about:?}"
        );
    }

    /// Asserts that a plan is sound and complete, and in exact mode a cheapest one. Returns its
    /// cost with surcharges, and the least that there is.
    pub fn check(&self, query: &Query, plan: &Plan) -> Option<(u64, u64)> {
        let (verdict, path, about) = (self.verdict(query), path_of(plan.tiles()), (query, plan));
        assert_eq!(plan.status(), verdict.status, "{about:?}");
        assert_eq!(plan.reason().is_none(), verdict.status == PlanStatus::Complete, "{about:?}");
        if plan.reason().is_some() && query.within == 0 && query.or_to.is_empty() {
            assert_eq!(plan.reason(), Some(self.obstruction(query)), "{about:?}");
        }
        let Some(least) = verdict.cost else {
            assert!(plan.cost().is_none() && path.is_empty(), "{about:?}");
            return None;
        };
        assert_eq!(path[0], at(query.from), "{about:?}");
        let ends = &verdict.ends;
        assert!(ends.contains(&path[path.len() - 1]), "it should end in {ends:?}: {about:?}");
        self.check_walk(&path, plan.cost().unwrap().to_bits(), &about);
        let (cost, _) = self.board.walk(&path).unwrap();
        let short = query.mode == Mode::Fast || cost <= least + self.slack(path.len());
        assert!(short, "it costs {cost}, but there is a way for {least}: {about:?}");
        Some((cost, least))
    }
}
