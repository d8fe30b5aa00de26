//! Promise 6: the same calls give the same `state_hash` and the same events, however the ticks are
//! run and whatever is asked in between.

use super::checked::Checked;
use super::for_seeds;
use super::stage::Stage;
use super::{Point, World};
use crate::dice::Dice;
use beliefpath::{DrawOptions, EventKind};

type Record = (u64, Vec<(EventKind, u64, Point, u64)>);

/// The hash and the events after each tick of a busy game, whose ticks `step` runs. It has dice of
/// its own.
fn history(dice: &Dice, step: impl Fn(&mut Stage, &mut Dice)) -> Vec<Record> {
    let (dice, own) = (&mut dice.clone(), &mut Dice::new(1));
    let mut stage = Stage::busy(dice, 50);
    let tick = |_| {
        stage.meddle(dice);
        step(&mut stage, own);
        let events =
            stage.world.drain_events().map(|it| (it.kind, it.agent_data, it.at, it.gate_data));
        let events = events.collect();
        (stage.world.state_hash(), events)
    };
    (0..50).map(tick).collect()
}

fn changes_nothing(seeds: u64, step: fn(&mut Stage, &mut Dice)) {
    for_seeds(seeds, |dice| {
        let plain = history(dice, |stage, _| stage.world.checked_step());
        assert!(plain.windows(2).all(|pair| pair[0].0 != pair[1].0));
        for (tick, (plain, other)) in plain.iter().zip(history(dice, step)).enumerate() {
            assert_eq!(*plain, other, "in tick {tick}");
        }
    });
}

#[test]
fn saving_and_loading_at_any_tick_changes_nothing() {
    changes_nothing(40, |stage, dice| {
        let mut reload = |world: &mut World| {
            if dice.one_in(3) {
                let bytes = world.save();
                *world = World::load(&bytes).unwrap();
                assert!(world.save() == bytes, "a loaded world saves as it was saved");
            }
        };
        reload(&mut stage.world);
        stage.world.checked_step();
        reload(&mut stage.world);
    });
}

#[cfg(feature = "threads")]
#[test]
fn two_or_eight_threads_change_nothing() {
    changes_nothing(12, |stage, dice| {
        if stage.world.tick() % 10 == 0 {
            stage.world.set_threads(dice.pick(&[2, 8])).unwrap();
        }
        stage.world.checked_step();
    });
}

#[test]
fn tasks_in_a_shuffled_order_or_on_the_hosts_threads_change_nothing() {
    changes_nothing(25, |stage, dice| {
        let world = &mut stage.world;
        let mut count = world.begin_step(dice.pick(&[2, 3, 8])).unwrap();
        while count > 0 {
            let mut tasks: Vec<usize> = (0..count).collect();
            dice.shuffle(&mut tasks);
            let (shared, (theirs, ours)) = (&*world, tasks.split_at(count / 2));
            let run = |tasks: &[usize]| tasks.iter().for_each(|&it| shared.run_task(it).unwrap());
            if dice.one_in(8) {
                std::thread::scope(|scope| {
                    scope.spawn(|| run(theirs));
                    run(ours);
                });
            } else {
                run(&tasks);
            }
            count = world.continue_step().unwrap();
        }
        world.validate().unwrap();
    });
}

#[test]
fn questions_and_an_emptied_cache_change_nothing() {
    changes_nothing(25, |stage, dice| {
        let (query, world) = (stage.query(dice), &mut stage.world);
        world.plan(&query).unwrap();
        world.range(&query, 5.0).unwrap();
        let agent = dice.pick(&world.agents().collect::<Vec<_>>());
        world.explain_agent(agent).unwrap();
        if dice.one_in(10) {
            world.draw(&DrawOptions::default().agent(agent), &mut Vec::new()).unwrap();
            world.set_cache_bytes(dice.pick(&[50_000, 1 << 20]));
        }
        world.checked_step();
    });
}
