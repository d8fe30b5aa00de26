//! The questions other than paths agree with the oracle.

use super::Query;
use super::defs::{point, spot};
use super::generate::{self, between};
use super::judge::Judge;
use super::oracle::{Spot, Xy};
use super::stage::{Scope, Stage};
use crate::dice::for_seeds;
use beliefpath::{Disposition, Knowledge, PlanStatus};

/// A query for one goal, with no surcharges.
fn plain(mut query: Query) -> Query {
    query.or_to.clear();
    query.within(0.0).partial(false).disposition(Disposition::Optimist)
}

#[test]
fn a_point_just_above_a_floor_has_that_floors_height_and_one_beside_the_mesh_snaps() {
    for_seeds(100, |dice| {
        let Stage { world, level, .. } = Stage::bare(dice, 56, Scope::Plain);
        for _ in 0..10 {
            let ground = generate::inner_spot(dice, &level);
            let above = point(Spot { height: ground.height + 0.1 * level.unit, ..ground });
            let height = world.height_at(above).unwrap().map(f64::from);
            assert!(
                height.is_some_and(|it| (it - ground.height).abs() < 8.0 * level.margin()),
                "{height:?} {ground:?}"
            );

            let shift = Xy::heading(between(dice, 0.0, 7.0)) * (0.2 * level.unit);
            let edge = generate::spot(dice, &level);
            let beside = Spot { at: edge.at + shift, ..edge };
            let found =
                spot(world.nearest_point(point(beside)).unwrap().expect("it is near the mesh"));
            assert!(!level.faces_at(found).is_empty(), "{found:?} is off the mesh");
            let gaps = level.faces.iter().map(|it| it.shape.nearest(beside.at).distance(beside.at));
            let least = gaps.fold(f64::MAX, f64::min) + 2.0 * level.margin();
            assert!(
                !level.is_flat || found.at.distance(beside.at) <= least,
                "{found:?} {beside:?}"
            );
        }
    });
}

#[test]
fn a_ray_reaches_what_lies_in_a_clear_line_and_passes_nothing() {
    for_seeds(150, |dice| {
        let stage = Stage::furnished(dice, 40, Scope::Plain);
        for _ in 0..8 {
            let query = plain(stage.query(dice));
            let (mut judge, hit) =
                (Judge::new(&stage, &query), stage.world.raycast(&query).unwrap());
            let (Some(start), [goal]) = (judge.start.clone(), &judge.goals.places.clone()[..])
            else {
                continue;
            };
            judge.board.jumps.clear();
            judge.check_walk(&[query.from, hit.stop], None, &(&query, hit));
            assert!(!hit.reached || judge.has_reached(&query, spot(hit.end)), "{query:?} {hit:?}");
            let leg = judge.board.leg(
                &(0..stage.level.faces.len()).collect::<Vec<_>>(),
                [start.at, goal.at],
                0.0,
            );
            let meets_nothing =
                judge.board.zones.iter().all(|it| it.spans(&leg, stage.level.margin()).is_empty());
            // Rounding may put a corner that the line only grazes across it.
            let grazes =
                stage.level.vertices.iter().any(|it| it.at.gap(leg.ends) < stage.level.margin());
            let is_clear = meets_nothing && !grazes && judge.board.straight(&start, goal).is_some();
            assert!(hit.reached || !is_clear, "{query:?} {hit:?}");
        }
    });
}

#[test]
fn a_range_holds_what_a_path_reaches_for_its_cost() {
    for_seeds(80, |dice| {
        let stage = Stage::new(dice, 48);
        let (query, limit) = (plain(stage.query(dice)), stage.length(dice, &[3.0, 10.0, 40.0]));
        let (range, limit) = (stage.world.range(&query, limit).unwrap(), f64::from(limit));
        for _ in 0..5 {
            let mut query = query.clone();
            query.to = stage.clear_point(dice);
            let (judge, cost) =
                (Judge::new(&stage, &query), range.cost(query.to).map(|it| it.to_f64()));
            let Some(start) = &judge.start else { return };
            let path = range.path_to(query.to).unwrap_or_default();
            assert_eq!(path.is_empty(), cost.is_none());
            if let Some(cost) = cost {
                judge.check_walk(&path, Some(cost), &(&query, &path));
                assert!(
                    cost <= limit + 1e-3 && judge.has_reached(&query, spot(path[path.len() - 1]))
                );
            }
            // Over prices, a range is as good as fast mode.
            let bound = cost.unwrap_or(limit) / if judge.board.is_priced() { 1.15 } else { 1.001 };
            let bound = bound - judge.slack(&path, bound) - 20.0 * stage.level.margin();
            let cheaper = judge.board.cheapest(start, &judge.goals, Some(bound));
            assert_eq!(cheaper, None, "it has {cost:?} within {limit}: {query:?}");
        }
    });
}

#[test]
fn a_random_point_can_be_reached_for_its_cost() {
    for_seeds(100, |dice| {
        let stage = Stage::furnished(dice, 48, Scope::Plain);
        let (mut query, limit) =
            (plain(stage.query(dice)).exact(), stage.length(dice, &[3.0, 40.0]));
        if Judge::new(&stage, &query).start.is_none() {
            return;
        }
        for _ in 0..4 {
            query.to = stage
                .world
                .random_point(&query, limit, dice.bits())
                .unwrap()
                .expect("its own place");
            let plan = stage.world.plan(&query).unwrap();
            Judge::new(&stage, &query).check(&query, &plan);
            let cost = plan.cost().map(|it| it.to_f64());
            assert!(
                cost.is_some_and(|it| it <= f64::from(limit) + 8.0 * stage.level.margin()),
                "{plan:?} {limit}"
            );
        }
    });
}

#[test]
fn a_route_has_the_status_of_the_plan_and_only_gates_that_can_be_passed() {
    for_seeds(100, |dice| {
        let stage = Stage::new(dice, 56);
        for _ in 0..5 {
            let query = stage.query(dice).knowledge(Knowledge::Truth);
            let (plan, route) =
                (stage.world.plan(&query).unwrap(), stage.world.route(&query).unwrap());
            assert_eq!(route.status, plan.status(), "{query:?}");
            assert_eq!(route.end.is_none(), plan.status() == PlanStatus::Unreachable);
            for crossing in &route.crossings {
                let Some(door) = stage.doors.iter().find(|it| it.id == crossing.gate) else {
                    continue;
                };
                let opens = door.def.open_cost.is_some()
                    || door.def.key.is_some()
                    || !door.def.opens_from.is_empty();
                let is_open = stage.world.gate_state(door.id) != Ok(beliefpath::GateState::Closed);
                assert!(
                    opens || is_open || Judge::new(&stage, &query).start.is_none(),
                    "{route:?} {query:?}"
                );
            }
        }
    });
}
