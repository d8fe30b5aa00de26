//! Time slicing, batches, threads and the cache change when an answer comes, and never what it is.

use super::for_seeds;
use super::judge::Judge;
use super::stage::Stage;
use super::{Plan, Query};

#[test]
fn a_sliced_search_gives_the_plan_of_a_whole_one() {
    for_seeds(100, |dice| {
        let stage = Stage::new(dice, 100);
        for _ in 0..5 {
            let (query, budget) = (stage.query(dice), dice.pick(&[1, 7, 300]));
            let (mut search, mut slices) = (stage.world.start_search(&query).unwrap(), 1);
            while !stage.world.advance_search(&mut search, budget).unwrap() {
                slices += 1;
            }
            let whole = stage.world.plan(&query).unwrap();
            assert!(slices * budget >= whole.expansions(), "a slice keeps to its budget");
            assert_eq!(stage.world.end_search(search), Some(whole), "{query:?}");
        }
    });
}

#[test]
fn a_sliced_search_ends_and_is_right_while_the_world_changes() {
    for_seeds(150, |dice| {
        let mut stage = Stage::new(dice, 70);
        for _ in 0..3 {
            let (query, odds) = (stage.query(dice), dice.pick(&[1, 3, 10]));
            let mut search = stage.world.start_search(&query).unwrap();
            let ends = (0..20_000).any(|_| {
                if dice.one_in(odds) {
                    stage.change(dice);
                }
                stage.world.advance_search(&mut search, 20).unwrap()
            });
            assert!(ends, "{query:?}");
            Judge::new(&stage, &query).check(&query, search.plan().unwrap());
        }
    });
}

#[test]
fn what_the_cache_holds_changes_no_result() {
    for_seeds(60, |dice| {
        let mut warm = Stage::new(dice, 70);
        let mut cramped = warm.clone();
        cramped.world.set_cache_bytes(dice.pick(&[0, 20_000, 100_000]));
        for _ in 0..20 {
            cramped.change(&mut dice.clone());
            warm.change(dice);
            let query = warm.query(dice);
            let cold = warm.world.clone().plan(&query).unwrap();
            assert_eq!(warm.world.plan(&query).unwrap(), cold, "{query:?}");
            assert_eq!(cramped.world.plan(&query).unwrap(), cold, "{query:?}");
        }
        assert_eq!(warm.world.state_hash(), cramped.world.state_hash());
    });
}

#[test]
fn queries_in_a_batch_or_from_many_threads_give_the_same_plans() {
    for_seeds(12, |dice| {
        let mut stage = Stage::new(dice, 70);
        let queries: Vec<Query> = (0..70).map(|_| stage.query(dice)).collect();
        stage.world.set_cache_bytes(200_000);
        stage.world.set_threads(if cfg!(feature = "threads") { 4 } else { 1 }).unwrap();
        let each =
            || -> Vec<Plan> { queries.iter().map(|it| stage.world.plan(it).unwrap()).collect() };
        let answers = std::thread::scope(|scope| {
            [(); 3].map(|()| scope.spawn(each)).map(|thread| thread.join().unwrap())
        });
        let mut batch = vec![Plan::default(); queries.len()];
        stage.world.plan_batch(&queries, &mut batch).unwrap();
        assert!(answers.iter().chain([&each()]).all(|plans| *plans == batch));
    });
}
