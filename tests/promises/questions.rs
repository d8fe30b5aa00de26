//! The other questions that a game asks, against the oracle.

use crate::dice::for_seeds;
use crate::generate;
use crate::judge::{Judge, path_of};
use crate::oracle::{At, Board, Edge, Gate, Ground, ONE, sees};
use crate::stage::{self, Stage, at};
use beliefpath::{
    Cost, Disposition, GateShape, GateState, Knowledge, Layer, Mode, ProfileDef, Query, Tile,
};
use std::collections::BTreeSet;

#[test]
fn a_movement_range_equals_a_dijkstras() {
    for_seeds(200, |dice| {
        let stage = Stage::new(dice, 70);
        let query = stage.query(dice);
        let judge = Judge::new(&stage, &query.clone().disposition(Disposition::Optimist));
        let limit = dice.pick(&[0, 1, 6, 25, 100_000]);
        let range = stage.world.range(&query, limit as f32).unwrap();
        let slack = judge.slack(400);
        for tile in stage.level.tiles() {
            match (range.cost(tile).map(Cost::to_bits), judge.cost(tile)) {
                (None, least) => assert!(least.is_none_or(|it| it + slack > limit * ONE)),
                (Some(cost), least) => {
                    assert!(cost <= limit * ONE && cost.abs_diff(least.unwrap()) <= slack);
                }
            }
        }
        for (tile, cost) in range.tiles().step_by(1 + range.tiles().len() / 10) {
            let path = path_of(&range.path_to(tile).unwrap());
            assert_eq!((path[0], path[path.len() - 1]), (at(query.from), at(tile)));
            judge.check_walk(&path, cost.to_bits(), &query);
        }
    });
}

#[test]
fn a_route_ends_where_a_plan_may_and_crosses_only_what_can_be_crossed() {
    for_seeds(200, |dice| {
        let stage = Stage::new(dice, 100);
        let mut query = stage.query(dice).disposition(Disposition::Optimist);
        let judge = Judge::new(&stage, &query);
        let passed = judge.board.costs_in_passing(at(query.from));
        for _ in 0..8 {
            stage.aim(dice, &mut query);
            let (route, verdict) = (stage.world.route(&query).unwrap(), judge.verdict(&query));
            let about = format!("{query:?} {route:?}");
            assert_eq!(route.status, verdict.status, "{about}");
            assert_eq!(
                route.end.is_some_and(|it| verdict.ends.contains(&at(it))),
                route.cost.is_some()
            );
            // A route's cost is summed from tables, which are rounded.
            assert!(
                route.cost.map(|it| it.to_bits() * 101 / 100 + judge.slack(400)) >= verdict.cost,
                "{about}"
            );
            for crossing in &route.crossings {
                let mut moves = judge.board.moves(at(crossing.from), u32::MAX);
                assert!(moves.any(|(to, _)| to == at(crossing.to)), "{about}");
                let place = stage.level.index(at(crossing.from)).unwrap();
                assert!(passed[place].is_some(), "{about}");
            }
            let borders = route.crossings.iter().filter(|it| it.gate.shape() != GateShape::Door);
            let regions = [route.end, Some(query.from)].map(|it| stage.world.region_of(it?));
            // A large character can squeeze over a wall that parts two regions.
            let squeezes = query.class.is_some() && !judge.board.can_stand(at(query.from));
            let stays = squeezes || regions.contains(&None) || regions[0] == regions[1];
            assert!(stays || borders.count() > 0, "another region lies behind a gate: {about}");
        }
    });
}

/// The tiles whose insides the line between two centres passes through, in order.
fn touched(from: At, to: At) -> Vec<At> {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let samples = 4 * dx.abs().max(1) * dy.abs().max(1);
    let point = |nth: i32| {
        let along =
            |gap: i32| (f64::from(gap) * (f64::from(nth) + 0.5) / f64::from(samples)).round();
        (from.0 + along(dx) as i32, from.1 + along(dy) as i32)
    };
    let mut tiles: Vec<At> = (0..samples).map(point).collect();
    tiles.dedup();
    tiles
}

#[test]
fn corners_and_any_angle_waypoints_follow_the_path_through_nothing_solid() {
    for_seeds(200, |dice| {
        let mut level = generate::level(dice, 70);
        // A line at any angle can pass a corner diagonally, whatever the moves.
        level.diagonals = true;
        let def = stage::world_def(dice, &level);
        let stage = Stage::furnished(dice, level, &def);
        let mut query = stage.query(dice);
        let board = stage.board(&query);
        for _ in 0..8 {
            stage.aim(dice, &mut query);
            let plan = stage.world.plan(&query).unwrap();
            let (corners, path) = (plan.corners().collect::<Vec<_>>(), plan.tiles());
            for points in [corners, stage.world.any_angle(&query, &plan).unwrap()] {
                assert_eq!((points.first(), points.last()), (path.first(), path.last()));
                let mut rest = path.iter();
                assert!(points.iter().all(|point| rest.any(|tile| tile == point)), "{points:?}");
                // The path's own runs may take a link, or squeeze out of a wall.
                let corners = || plan.corners().zip(plan.corners().skip(1));
                let is_own = |pair: &[Tile]| {
                    path.windows(2).any(|it| it == pair)
                        || corners().any(|it| it == (pair[0], pair[1]))
                };
                for pair in points.windows(2).filter(|pair| !is_own(pair)) {
                    let tiles = touched(at(pair[0]), at(pair[1]));
                    let clear = |it: &[At]| board.step(it[0], it[1], u32::MAX).is_some();
                    assert!(tiles.windows(2).all(clear), "{pair:?} in {query:?}");
                }
            }
        }
    });
}

#[test]
fn the_nearest_walkable_tile_and_prices_are_the_oracles() {
    for_seeds(150, |dice| {
        let stage = Stage::new(dice, 70);
        let query = stage.query(dice);
        let board = stage.board(&query);
        for _ in 0..10 {
            let (x, y) = generate::tile(dice, &stage.level);
            let price = stage.world.price(&query, (x, y)).unwrap().map(Cost::to_bits);
            assert_eq!(price.is_some(), board.price((x, y)).is_some());
            let gap = price.unwrap_or(0).abs_diff(board.price((x, y)).unwrap_or(0));
            assert!(gap <= board.rounding, "{price:?} at ({x}, {y}): {query:?}");

            let (x, y, radius) =
                (x + dice.among(-5..=5), y + dice.among(-5..=5), dice.among(0..=9));
            let square = |tile: At| (tile.0 - x).pow(2) + (tile.1 - y).pow(2);
            let near = |tile: At| (tile.0 - x).abs().max((tile.1 - y).abs()) <= radius;
            let free = stage.level.tiles().filter(|&tile| near(tile) && board.can_stand(tile));
            let found =
                stage.world.nearest_walkable(&query, (x, y), radius as u32).unwrap().map(at);
            assert!(found.is_none_or(|tile| near(tile) && board.can_stand(tile)));
            assert_eq!(found.map(square), free.map(square).min());
        }
    });
}

/// Whether two tiles see each other, as far as `knowledge` goes.
pub fn sight(stage: &Stage, knowledge: Knowledge) -> impl Fn(At, At) -> bool + use<> {
    let fences = stage.level.fences.keys().copied();
    let mut edges: BTreeSet<Edge> = fences.filter(|&it| stage.level.screens(it)).collect();
    let mut tiles: BTreeSet<At> =
        stage.level.tiles().filter(|&it| stage.level.at(it).opaque).collect();
    for (id, gate, assumed) in &stage.gates {
        let shut = stage.known(knowledge, *id).unwrap_or(*assumed) == GateState::Closed;
        match gate {
            Gate::Door(door) if shut && !door.transparent => {
                tiles.extend(&door.tiles);
                edges.extend(&door.edges);
            }
            _ => {}
        }
    }
    move |a, b| sees(a, b, |it| tiles.contains(&it), |it| edges.contains(&it))
}

#[test]
fn sight_is_symmetric_and_stopped_by_what_is_believed_shut() {
    for_seeds(100, |dice| {
        let stage = Stage::new(dice, 50);
        let knowledge = stage.query(dice).knowledge;
        let sees = sight(&stage, knowledge);
        for _ in 0..100 {
            let a = generate::tile(dice, &stage.level);
            let b = generate::near(dice, &stage.level, a, 12);
            let seen = [(a, b), (b, a)].map(|(a, b)| stage.world.line_of_sight(a, b, knowledge));
            assert_eq!(seen.map(Result::unwrap), [sees(a, b); 2], "{a:?} and {b:?}");
        }
    });
}

#[test]
fn exposure_never_rises_with_alpha_and_the_split_adds_up_to_it() {
    for_seeds(60, |dice| {
        let mut level = generate::level(dice, 60);
        level.ground.iter_mut().for_each(|it| *it = Ground { price: it.price.min(5 * ONE), ..*it });
        let def = stage::world_def(dice, &level);
        let mut stage = Stage::bare(level, &def);
        (0..8).for_each(|_| stage.add_object(dice));
        let layer = |layer: Layer, object| layer.member(object, dice.pick(&[0.5, 1.0, 2.0]));
        let def = ProfileDef::default().layer(stage.world.objects().fold(Layer::new(1.0), layer));
        let profile = stage.world.add_profile(&def).unwrap();
        stage.profiles.push((profile, def));
        let [from, to] = [(); 2].map(|()| generate::floor(dice, &stage.level));
        let query = Query::new(from, to).mode(Mode::Exact).partial(true).profile(profile);
        let (with, without) = (stage.board(&query), stage.board(&Query::new(from, to)));
        let cost = |board: &Board, tiles: &[Tile]| board.walk(&path_of(tiles)).unwrap().0 as f64;

        let (mut world, mut before) = (stage.world.clone(), f64::INFINITY);
        for alpha in [0.0, 0.25, 1.0, 4.0, 16.0] {
            world.set_alpha(profile, alpha).unwrap();
            let plan = world.plan(&query).unwrap();
            let exposure = (cost(&with, plan.tiles()) - cost(&without, plan.tiles())) / ONE as f64;
            assert!(exposure <= before + 0.05, "{exposure} after {before}, at alpha {alpha}");
            before = exposure;
            let split: f64 =
                world.split_cost(&query, &plan).unwrap().iter().map(|it| it.cost).sum();
            assert!(
                (split - exposure * f64::from(alpha)).abs() <= 0.02 * f64::from(alpha),
                "{split} of {exposure} at alpha {alpha}, {}",
                plan.tiles().len()
            );
        }
    });
}
