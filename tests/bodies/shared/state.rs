//! Bodies in saves, and on several threads.

use super::{World, Yard, door, go_to};
use beliefpath::{ClassDef, Rng};

#[test]
fn a_crowd_goes_on_alike_after_a_save_and_in_several_tasks() {
    let (mut yard, mut rng) = (Yard::with_passage(2, 0.4, 0.5), Rng::new(7));
    yard.world.add_door(&door([20, 10, 21, 11]).open_cost(1.0).closes_behind(true)).unwrap();
    yard.world.add_obstacle(&door([16, 9, 17, 10])).unwrap();
    let small = yard.world.add_class(&ClassDef::default().body(0.15)).unwrap();
    for nth in 0..48 {
        let [near, far] = if nth % 2 == 0 { [12.5, 28.5] } else { [28.5, 12.5] };
        let def = yard.def([near + (nth / 16) as f32, 6.5 + (nth / 2 % 8) as f32]);
        let def = match rng.below(6) {
            0 => def.class(small).pace(0.13),
            1 => def.acceleration(0.05).turn_rate(30.0),
            2 => def.priority(1),
            _ => def,
        };
        yard.add(&def, Some([far, 8.5 + rng.below(4) as f32]));
    }
    let mut twin = World::load(&yard.world.save()).unwrap();
    for tick in 0..300 {
        if tick % 50 == 49 {
            let order = go_to([18.5, 10.5]);
            yard.world.order(yard.agents[tick / 10], &order).unwrap();
            let agent = twin.agents().nth(tick / 10).unwrap();
            twin.order(agent, &order).unwrap();
        }
        yard.world.step();
        let mut tasks = twin.begin_step(3).unwrap();
        while tasks > 0 {
            (0..tasks).rev().for_each(|task| twin.run_task(task).unwrap());
            tasks = twin.continue_step().unwrap();
        }
        assert_eq!(twin.state_hash(), yard.world.state_hash(), "tick {tick}");
        if tick % 7 == 0 {
            twin.validate().unwrap();
            twin = World::load(&twin.save()).unwrap();
        }
    }
}
