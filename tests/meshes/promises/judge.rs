//! The oracle's verdict on the answer to one query.

use super::defs::{spot, spots};
use super::oracle::{Bill, Board, Convex, Goals, Place, Role, Spot, Xy};
use super::stage::Stage;
use super::{Plan, Point, Query};
use beliefpath::{Mode, PlanStatus};
use std::fmt::Debug;

pub struct Judge<'a> {
    pub board: Board<'a>,
    /// Unless it lies in something shut or barred, from which there is no one right way out.
    pub start: Option<Place>,
    pub goals: Goals,
}

fn goals_of(query: &Query) -> impl Iterator<Item = Spot> {
    [&query.to].into_iter().chain(&query.or_to).copied().map(spot)
}

impl<'a> Judge<'a> {
    pub fn new(stage: &'a Stage, query: &Query) -> Self {
        let (board, level) = (stage.board(query), &stage.level);
        if std::env::var_os("BELIEFPATH_SEED").is_some() {
            println!("{board}");
        }
        let start = level.place(spot(query.from)).filter(|it| board.is_free(it));
        let places = goals_of(query).filter_map(|it| level.place(it));
        // On the edge of barred ground, a point may be rounded to either side.
        let places =
            places.filter(|it| it.faces.iter().all(|&face| !board.is_barred(face))).collect();
        Self { board, start, goals: Goals { places, within: query.within.into() } }
    }

    pub fn has_way(&self) -> bool {
        self.start
            .as_ref()
            .is_some_and(|start| self.board.cheapest(start, &self.goals, None).is_some())
    }

    /// Replacing a part may have taken the ground from under a goal, which then snaps.
    pub fn has_all_goals(&self, query: &Query) -> bool {
        goals_of(query).all(|it| !self.board.level.faces_at(it).is_empty())
    }

    /// How far rounding and clearances can move the cost of a path.
    pub fn slack(&self, path: &[Point], cost: f64) -> f64 {
        let length: f64 = spots(path).windows(2).map(|leg| leg[0].at.distance(leg[1].at)).sum();
        let price =
            if self.board.is_priced() { 8.0 * (cost / length).clamp(1.0, 1e3) } else { 1.0 };
        1e-4 * cost + 2.0 * self.board.level.margin() * path.len() as f64 * price.max(1.0)
    }

    pub fn starts_on_barred_ground(&self, from: Spot) -> bool {
        let faces = self.board.level.faces_at(from);
        let mut areas = self.board.zones.iter().filter(|it| matches!(it.role, Role::Area { .. }));
        faces.iter().any(|&it| self.board.is_barred(it))
            || areas.any(|it| {
                self.board.is_wall(it) && it.holds(&faces, from.at, self.board.level.margin())
            })
    }

    /// Asserts that `path` can be walked, and for `cost`, unless it starts on barred ground.
    pub fn check_walk(&self, path: &[Point], cost: Option<f64>, about: &dyn Debug) -> Option<Bill> {
        if self.starts_on_barred_ground(spot(path[0])) {
            return None;
        }
        let bill = self.board.walk(&spots(path));
        let bill =
            bill.unwrap_or_else(|fault| panic!("the path cannot be walked {fault}: {about:?}"));
        // The library may price a round object by a polygon.
        let share = if self.board.discs.is_empty() { 0.0 } else { 0.01 };
        let slack = self.slack(path, bill.least) + share * bill.least;
        let is_right =
            cost.is_none_or(|cost| (bill.least - slack..=bill.most + slack).contains(&cost));
        assert!(is_right, "the reported cost is {cost:?}, but the legs cost {bill:?}: {about:?}");
        Some(bill)
    }

    /// Whether a path that ends at `end` has reached a goal, by the lenient reading.
    pub fn has_reached(&self, query: &Query, end: Spot) -> bool {
        let (board, level) = (&self.board, self.board.level);
        let (margin, faces) = (level.margin(), level.faces_at(end));
        goals_of(query).any(|goal| {
            let through = level.trace(&faces, [end.at, goal.at], margin, |_| true);
            let leg = board.leg(&through, [end.at, goal.at], margin);
            let walls =
                board.zones.iter().filter(|it| board.is_wall(it) && it.prism.heights.is_none());
            let mut screens = walls.filter(|it| matches!(it.role, Role::Door { hides: true, .. }));
            let is_in_sight = through.iter().any(|&face| level.holds(face, goal))
                && screens.all(|it| {
                    it.spans(&leg, -margin).is_empty()
                        || it.prism.depth(goal.at).min(it.prism.depth(end.at)) < margin
                });
            let reach = f64::from(query.within) + 2.0 * margin;
            let is_level = (end.height - goal.height).abs() <= reach + 0.02 * level.unit;
            end.at.distance(goal.at) <= reach && (is_in_sight || (query.through_walls && is_level))
        })
    }

    /// Asserts that nothing can be reached which is nearer to a goal than `end`.
    fn check_nearest(&self, start: &Place, query: &Query, end: Spot, about: &dyn Debug) {
        let (board, level) = (&self.board, self.board.level);
        let gap = goals_of(query).map(|it| it.at.distance(end.at)).fold(f64::MAX, f64::min);
        let mut nearer = Goals::default();
        for goal in goals_of(query) {
            let walls =
                level.faces.iter().flat_map(|face| face.shape.edges()).map(|it| goal.at.onto(it));
            let parts = board.zones.iter().flat_map(|zone| &zone.prism.parts);
            let outlines =
                parts.map(|part| Convex::new(part.grown(2.0 * level.margin()).collect()));
            let feet = outlines
                .flat_map(|it| it.edges().map(|edge| goal.at.onto(edge)).collect::<Vec<_>>());
            let is_nearer = |it: &Xy| it.distance(goal.at) < gap * 0.99 - 8.0 * level.margin();
            nearer
                .places
                .extend(walls.chain(feet).filter(is_nearer).flat_map(|it| board.places_over(it)));
        }
        nearer.places.retain(|it| board.is_free(it));
        let has_way = |place: &&Place| {
            board
                .cheapest(start, &Goals { places: vec![(*place).clone()], within: 0.0 }, None)
                .is_some()
        };
        if !nearer.places.is_empty() && board.cheapest(start, &nearer, None).is_some() {
            panic!("{:?} is nearer than {end:?}: {about:?}", nearer.places.iter().find(has_way));
        }
    }

    /// Asserts that a plan is sound and complete, and in exact mode a cheapest one. For a whole path,
    /// returns its cost with surcharges over the least that there is.
    pub fn check(&self, query: &Query, plan: &Plan) -> Option<f64> {
        let (path, about, is_whole) =
            (plan.points(), (query, plan), plan.status() == PlanStatus::Complete);
        assert_eq!(plan.reason().is_none(), is_whole, "{about:?}");
        assert!(is_whole || !self.has_way(), "there is a way: {about:?}");
        if plan.status() == PlanStatus::Unreachable {
            assert!(plan.cost().is_none() && path.is_empty(), "{about:?}");
            assert!(!query.partial || self.start.is_none(), "it could stay where it is: {about:?}");
            return None;
        }
        let (end, level) = (spot(path[path.len() - 1]), self.board.level);
        let from = spot(query.from);
        assert!(
            level.faces_at(from).is_empty() || self.board.is_at(spot(path[0]), from),
            "it starts elsewhere: {about:?}"
        );
        let bill = self.check_walk(path, Some(plan.cost().unwrap().to_f64()), &about);
        self.has_all_goals(query).then_some(())?;
        assert!(
            if is_whole { self.has_reached(query, end) } else { query.partial },
            "it ends short: {about:?}"
        );
        let (start, cost) = (self.start.as_ref()?, bill?.steered);
        if !is_whole {
            if level.is_flat {
                self.check_nearest(start, query, end, &about);
            }
            return None;
        }
        let (slack, share) =
            (self.slack(path, cost), if self.board.is_priced() { 1.01 } else { 1.0 });
        let lines = self.goals.places.iter().filter_map(|goal| self.board.straight(start, goal));
        for line in lines.filter(|_| query.or_to.is_empty() && query.within == 0.0) {
            let share = if self.board.discs.is_empty() { 1.0 } else { 1.01 };
            assert!(
                cost <= line * share + slack,
                "it costs {cost}, but the line {line}: {about:?}"
            );
        }
        let Some(least) = self.board.cheapest(start, &self.goals, Some(cost - slack)) else {
            return Some(1.0);
        };
        let is_short = query.mode == Mode::Fast || cost <= least * share + slack;
        assert!(is_short, "it costs {cost}, but there is a way for {least}: {about:?}");
        Some(cost / least.max(slack))
    }
}
