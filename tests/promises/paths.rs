//! Promises 2 to 4: plans are sound, complete and short, also after any run of changes.

use crate::dice::{Dice, for_seeds};
use crate::generate;
use crate::judge::{Judge, path_of};
use crate::oracle::{At, Gate, Ground, Level, ONE};
use crate::stage::{self, Stage, at};
use beliefpath::{GateShape, Key, Knowledge, Mode, Plan, PlanStatus, Query, WorldDef};
use std::panic::RefUnwindSafe;
use std::sync::Mutex;

/// Holds some queries of one character against the oracle.
pub fn check_queries(stage: &Stage, dice: &mut Dice) {
    let mut query = stage.query(dice);
    let (judge, mut plan) = (Judge::new(stage, &query), Plan::default());
    for _ in 0..8 {
        stage.aim(dice, &mut query);
        stage.world.plan_into(&query, &mut plan).unwrap();
        judge.check(&query, &plan);
        let reached = plan.status() == PlanStatus::Complete;
        assert_eq!(stage.world.can_reach(&query).unwrap(), reached, "{query:?}");
    }
}

#[test]
fn plans_are_sound_and_complete_and_exact_ones_are_cheapest() {
    for_seeds(400, |dice| {
        let stage = Stage::new(dice, 100);
        (0..4).for_each(|_| check_queries(&stage, dice));
    });
}

#[test]
fn plans_stay_right_through_any_run_of_changes() {
    for_seeds(150, |dice| {
        let mut stage = Stage::new(dice, 70);
        for _ in 0..10 {
            (0..dice.among(1..=6)).for_each(|_| stage.change(dice));
            check_queries(&stage, dice);
        }
    });
}

/// Estimates treat the first few links, the next few hundred and the rest each in their own way.
#[test]
fn plans_stay_right_among_many_links() {
    for_seeds(24, |dice| {
        let mut stage = Stage::new(dice, 70);
        for _ in 0..3 {
            (0..dice.pick(&[8, 20, 200])).for_each(|_| stage.add_link(dice));
            check_queries(&stage, dice);
            (0..6).for_each(|_| stage.change(dice));
            check_queries(&stage, dice);
        }
    });
}

#[test]
fn an_edited_world_answers_as_one_built_fresh() {
    for_seeds(60, |dice| {
        let level = generate::level(dice, 100);
        let def = stage::world_def(dice, &level).closable_borders(false);
        let mut stage = Stage::furnished(dice, level, &def);
        let gates = |stage: &Stage| -> Vec<_> {
            let kept = stage.world.gates().filter(|gate| gate.shape() != GateShape::Border);
            let belief = |gate| stage.world.belief(stage.belief_sets[0], gate).unwrap();
            kept.map(|gate| (gate, stage.world.gate(gate).unwrap(), belief(gate))).collect()
        };
        let before = gates(&stage);
        (0..30)
            .for_each(|nth| if nth % 3 == 0 { stage.edit_fences(dice) } else { stage.edit(dice) });
        assert_eq!(gates(&stage), before, "gates keep their handles and the beliefs about them");

        let (mut doors, mut obstacles, mut links) = (Vec::new(), Vec::new(), Vec::new());
        for (id, gate, _) in &stage.gates {
            let state = stage.world.gate_state(*id).unwrap();
            match gate {
                Gate::Door(door) if door.dropped => {
                    obstacles.push(stage::door_def(door).state(state))
                }
                Gate::Door(door) => doors.push(stage::door_def(door).state(state)),
                Gate::Link(link) => links.push(stage::link_def(link).state(state)),
                Gate::Border(_) => {}
            }
        }
        let mut fresh = Stage::bare(stage.level.clone(), &def.doors(doors).links(links)).world;
        // Some fences were put up over doors.
        fresh.set_fences(&stage.world.terrain().fences().collect::<Vec<_>>()).unwrap();
        obstacles.iter().for_each(|def| _ = fresh.add_obstacle(def).unwrap());
        stage.level.keys.iter().for_each(|&(key, tile)| fresh.place_key(Key(key), tile).unwrap());
        assert_eq!(fresh.terrain(), stage.world.terrain());
        for _ in 0..30 {
            let mut query = stage.query(dice).knowledge(Knowledge::Truth).exact();
            (query.class, query.profile) = (None, None);
            let [edited, built] = [&stage.world, &fresh].map(|world| world.plan(&query).unwrap());
            assert_eq!((edited.status(), edited.cost()), (built.status(), built.cost()));
        }
    });
}

/// The tiles nearest to the straight line, a step apart.
fn line(level: &Level, from: At, to: At, lean: f64) -> Vec<At> {
    let (dx, dy, steps) = (to.0 - from.0, to.1 - from.1, level.steps(from, to) as i32);
    let point = |nth: i32| {
        let along = |gap: i32| (f64::from(gap * nth) / f64::from(steps) + lean).round() as i32;
        let x = along(dx);
        let y = if level.diagonals { along(dy) } else { (nth - x.abs()) * dy.signum() };
        (from.0 + x, from.1 + y)
    };
    [from].into_iter().chain((1..=steps).map(point)).collect()
}

#[test]
fn a_goal_in_a_clear_line_never_gets_a_dearer_path() {
    for_seeds(250, |dice| {
        let stage = Stage::new(dice, 100);
        let mut query =
            stage.query(dice).mode(Mode::Fast).within(0).or_to(Vec::<beliefpath::Tile>::new());
        let judge = Judge::new(&stage, &query);
        let keys = query.keys.iter().fold(0, |keys, key| keys | 1 << key.0);
        for _ in 0..100 {
            let [from, to] = [(); 2].map(|()| generate::floor(dice, &stage.level));
            let line = line(&stage.level, from, to, dice.pick(&[1e-7, -1e-7]));
            let steps = line.windows(2).map(|pair| judge.board.step(pair[0], pair[1], keys));
            let bound = steps.sum::<Option<u64>>().filter(|_| judge.board.can_stand(to));
            let Some(bound) = bound else { continue };
            (query.from, query.to) = (from.into(), to.into());
            let path = path_of(stage.world.plan(&query).unwrap().tiles());
            let (cost, _) = judge.board.walk(&path).unwrap();
            assert_eq!(path.last(), Some(&to));
            assert!(cost <= bound + judge.slack(line.len()), "{cost} > {bound}: {query:?}");
        }
    });
}

/// The mean and the 99th percentile of fast mode's cost against the least, on large maps with
/// walls, and the prices that `paint` gives.
fn fast_ratios(
    paint: impl Fn(&mut Level, &mut Dice) + RefUnwindSafe,
    furnish: fn(&mut Stage, &mut Dice, &mut Query),
) -> (f64, f64) {
    let ratios = Mutex::new(Vec::new());
    for_seeds(40, |dice| {
        let mut levels = std::iter::repeat_with(|| generate::level(dice, 130));
        let mut level = levels.find(|level| level.width.min(level.height) > 60).unwrap();
        level.ground.iter_mut().for_each(|it| *it = Ground { price: ONE, ..*it });
        paint(&mut level, dice);
        let def = WorldDef::default().moves(stage::world_def(dice, &level).moves);
        let mut stage = Stage::bare(level, &def);
        let from = generate::floor(dice, &stage.level);
        let mut query = Query::new(from, from);
        furnish(&mut stage, dice, &mut query);
        let judge = Judge::new(&stage, &query);
        for _ in 0..30 {
            query.to = generate::floor(dice, &stage.level).into();
            let costs = judge.check(&query, &stage.world.plan(&query).unwrap());
            let costs = costs.filter(|_| at(query.to) != from);
            ratios.lock().unwrap().extend(costs.map(|(cost, least)| cost as f64 / least as f64));
        }
    });
    let mut ratios = ratios.into_inner().unwrap();
    ratios.sort_by(f64::total_cmp);
    (ratios.iter().sum::<f64>() / ratios.len() as f64, ratios[ratios.len() * 99 / 100])
}

#[test]
fn fast_paths_are_within_one_percent_on_average() {
    let (mean, p99) = fast_ratios(|_, _| {}, |_, _, _| {});
    assert!(mean <= 1.01 && p99 <= 1.05, "the mean is {mean}, and the 99th percentile {p99}");
}

#[test]
fn fast_paths_over_rough_prices_are_within_one_percent_on_average() {
    // Squares of one random price each, from single tiles up. Without a side, smooth hills.
    for side in [Some(1), Some(3), Some(8), Some(20), None] {
        let paint = |level: &mut Level, dice: &mut Dice| {
            let (seed, width) = (dice.bits() >> 1, level.width as u64);
            for (ground, nth) in level.ground.iter_mut().zip(0..) {
                let (x, y) = (nth % width, nth / width);
                let wave = |along: u64, period: u64| {
                    (along % period).abs_diff(period / 2) * 4 * ONE / period
                };
                ground.price = match side {
                    Some(side) => {
                        ONE * Dice::new(seed + ((y / side) << 16) + x / side).among(1..=9) as u64
                    }
                    None => ONE + wave(seed + x + y / 3, 70) + wave(seed + y + x / 4, 46),
                };
            }
        };
        let (mean, p99) = fast_ratios(paint, |_, _, _| {});
        assert!(
            mean <= 1.01 && p99 <= 1.05,
            "{side:?}: the mean is {mean}, and the 99th percentile {p99}"
        );
    }
}

#[test]
fn fast_paths_under_influence_are_within_three_percent_on_average() {
    let (mean, p99) = fast_ratios(
        |_, _| {},
        |stage, dice, query| {
            (0..10).for_each(|_| stage.add_object(dice));
            stage.add_profile(dice);
            query.profile = Some(stage.profiles[0].0);
        },
    );
    assert!(mean <= 1.03 && p99 <= 1.15, "the mean is {mean}, and the 99th percentile {p99}");
}
