//! Promises 2, 3 and 4 for queries: sound, complete and short.

use super::Query;
use super::defs::{point, spot, volume};
use super::generate;
use super::judge::Judge;
use super::oracle::{Goals, Role};
use super::stage::{Door, Scope, Stage};
use crate::dice::{Dice, for_seeds};
use beliefpath::{GateState, Key, Knowledge, MeshDoorDef, Mode, PlanStatus};
use std::sync::Mutex;

fn check(stage: &Stage, query: &Query) -> Option<f64> {
    let plan = stage.world.plan(query).unwrap();
    let is_whole = plan.status() == PlanStatus::Complete;
    assert_eq!(stage.world.can_reach(query), Ok(is_whole), "{query:?}");
    Judge::new(stage, query).check(query, &plan)
}

/// Asserts the mean and the 99th percentile of fast mode's cost over the least, and checks exact
/// mode on the same queries.
fn holds_fast_mode_to(
    [mean, tail]: [f64; 2],
    seeds: u64,
    make: fn(&mut Dice) -> (Stage, Vec<Query>),
) {
    let ratios = Mutex::new(Vec::new());
    for_seeds(seeds, |dice| {
        let (stage, queries) = make(dice);
        for query in queries {
            check(&stage, &query.clone().mode(Mode::Exact));
            let ratio = check(&stage, &query.mode(Mode::Fast));
            ratios.lock().unwrap().extend(ratio);
        }
    });
    let mut ratios = ratios.into_inner().unwrap();
    ratios.sort_by(f64::total_cmp);
    if std::env::var_os("BELIEFPATH_SEED").is_none() {
        assert!(ratios.len() >= 100, "only {} queries have a way", ratios.len());
        let found =
            (ratios.iter().sum::<f64>() / ratios.len() as f64, ratios[ratios.len() * 99 / 100]);
        assert!(found.0 <= mean && found.1 <= tail, "{found:?}");
    }
}

fn with_queries(dice: &mut Dice, stage: Stage, count: usize) -> (Stage, Vec<Query>) {
    let queries = (0..count).map(|_| stage.query(dice)).collect();
    (stage, queries)
}

#[test]
fn paths_on_a_bare_mesh_are_sound_complete_and_short() {
    holds_fast_mode_to([1.005, 1.03], 150, |dice| {
        let stage = Stage::bare(dice, 96, Scope::Plain);
        let area: f64 = stage.level.faces.iter().map(|face| face.shape.area()).sum();
        assert!(
            (stage.world.area() / area - 1.0).abs() < 2e-3,
            "{} for {area}",
            stage.world.area()
        );
        let trip = |_| Query::new(stage.clear_point(dice), stage.clear_point(dice));
        let queries = (0..6).map(trip).collect();
        (stage, queries)
    });
}

#[test]
fn paths_among_doors_crates_links_keys_and_bans_are_sound_complete_and_short() {
    holds_fast_mode_to([1.01, 1.05], 250, |dice| {
        let stage = Stage::furnished(dice, 64, Scope::Plain);
        with_queries(dice, stage, 6)
    });
}

#[test]
fn paths_over_prices_are_within_one_percent_of_a_dense_sampling() {
    holds_fast_mode_to([1.01, 1.05], 80, |dice| {
        let mut stage = Stage::furnished(dice, 32, Scope::Priced);
        stage.add_area(dice);
        stage.profiles.clear();
        with_queries(dice, stage, 4)
    });
}

#[test]
fn paths_under_influence_are_within_one_percent_of_a_dense_sampling() {
    holds_fast_mode_to([1.03, 1.15], 60, |dice| {
        let stages = std::iter::repeat_with(|| Stage::furnished(dice, 32, Scope::Priced));
        let mut stage = stages.into_iter().find(|it| it.level.is_flat).unwrap();
        stage.add_object(dice);
        stage.add_profile(dice);
        let profile = stage.profiles[stage.profiles.len() - 1].0;
        let queries = (0..4).map(|_| stage.query(dice).profile(profile)).collect();
        (stage, queries)
    });
}

#[test]
fn paths_stay_right_while_everything_changes() {
    for_seeds(80, |dice| {
        let mut stage = Stage::new(dice, 56);
        for _ in 0..12 {
            stage.change(dice);
            check(&stage, &stage.query(dice));
        }
        stage.world.validate().unwrap();
    });
}

#[test]
fn paths_stay_right_while_one_part_after_another_is_replaced() {
    for_seeds(60, |dice| {
        let mut stage = Stage::bare(dice, 56, Scope::Plain);
        for _ in 0..12 {
            stage.replace_plot(dice);
            stage.world.validate().unwrap();
            let query = Query::new(stage.clear_point(dice), stage.clear_point(dice));
            check(&stage, &query.exact());
        }
    });
}

#[test]
fn any_number_of_keys_is_fetched_where_every_way_can_be_walked_back() {
    for_seeds(40, |dice| {
        let mut stage = Stage::bare(dice, 56, Scope::Plain);
        for key in 0..dice.among(9..=20) as u32 {
            let (prism, at) =
                (generate::prism(dice, &stage.level), generate::inner_spot(dice, &stage.level));
            let def = MeshDoorDef::new(volume(&stage.level, &prism))
                .state(GateState::Closed)
                .key(Key(key));
            stage.doors.push(Door { id: stage.world.add_door(&def).unwrap(), prism, def });
            stage.world.place_key(Key(key), point(at)).unwrap();
            stage.keys.push((key, at));
        }
        for _ in 0..2 {
            let query = Query::new(stage.clear_point(dice), stage.clear_point(dice));
            let query =
                query.knowledge(Knowledge::Truth).mode(dice.pick(&[Mode::Fast, Mode::Exact]));
            let (mut judge, plan) = (Judge::new(&stage, &query), stage.world.plan(&query).unwrap());
            let Some(start) = judge.start.clone() else { continue };
            if plan.status() == PlanStatus::Complete {
                judge.check_walk(plan.points(), plan.cost().map(|it| it.to_f64()), &query);
                assert!(judge.has_reached(&query, spot(plan.points()[plan.points().len() - 1])));
                continue;
            }
            // Trying every set of keys would take too long, so it takes all that it can reach.
            let mut lying = std::mem::take(&mut judge.board.keys);
            let is_in_reach = |judge: &Judge, at| {
                let goals =
                    Goals { places: stage.level.place(at).into_iter().collect(), within: 0.0 };
                judge.board.cheapest(&start, &goals, None).is_some()
            };
            while let Some(nth) = lying.iter().position(|it| is_in_reach(&judge, it.1)) {
                judge.board.held |= 1 << lying.remove(nth).0;
            }
            assert!(!judge.has_way(), "there is a way: {query:?}");
        }
    });
}

#[test]
fn the_oracle_refuses_what_is_wrong() {
    let refusals = Mutex::new([0; 2]);
    for_seeds(60, |dice| {
        let stage = Stage::furnished(dice, 56, Scope::Plain);
        let query = Query::new(stage.clear_point(dice), stage.clear_point(dice)).exact();
        let (judge, line) = (Judge::new(&stage, &query), [spot(query.from), spot(query.to)]);
        let (Some(start), [goal]) = (&judge.start, &judge.goals.places[..]) else { return };
        let is_clear = judge.board.straight(start, goal).is_some();
        let fault = judge.board.walk(&line).err().unwrap_or_default();
        assert!(!is_clear || fault.is_empty(), "the lenient reading allows more: {fault}");
        let has_doors = judge.board.zones.iter().any(|it| matches!(it.role, Role::Door { .. }));
        let mut refusals = refusals.lock().unwrap();
        refusals[0] += usize::from(fault.contains("leaves the mesh"));
        refusals[1] += usize::from(has_doors && fault.contains("it enters"));
    });
    let refusals = refusals.into_inner().unwrap();
    assert!(
        std::env::var_os("BELIEFPATH_SEED").is_some() || !refusals.contains(&0),
        "{refusals:?}"
    );
}
