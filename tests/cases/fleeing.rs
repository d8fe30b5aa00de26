//! A fleer that is faster than its hunter, on ground with nowhere to hide.

use crate::maps::field;
use beliefpath::{AgentDef, Moves, Order};

/// In how many of 400 ticks a hunter is beside its prey, or on it.
fn ticks_within_reach(side: (u32, u32), moves: Moves, pace: f32, hunter_pace: f32) -> usize {
    let mut world = field(side.0, side.1, moves);
    let (x, y) = (side.0 as i32 / 2, side.1 as i32 / 2);
    let [fleer, hunter] = [((x, y), pace), ((x - 4, y), hunter_pace)]
        .map(|(at, pace)| world.add_agent(&AgentDef::new(at).sight(60.0).pace(pace)).unwrap());
    world.order(fleer, &Order::flee(hunter)).unwrap();
    world.order(hunter, &Order::chase(fleer)).unwrap();
    let is_near = |_: &u32| {
        world.step();
        let [a, b] = [fleer, hunter].map(|it| world.agent(it).unwrap().at);
        let (dx, dy) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
        (if moves == Moves::Four { dx + dy } else { dx.max(dy) }) <= 1
    };
    (0..400).filter(is_near).count()
}

#[test]
fn a_faster_fleer_slips_out_of_corners_in_time() {
    let mut caught = Vec::new();
    for side in [(15, 15), (12, 12), (11, 25), (20, 14), (24, 24), (40, 40)] {
        for moves in [Moves::Eight, Moves::Four] {
            for (pace, hunter) in [(1.0, 0.5), (1.0, 0.25), (1.0, 0.4), (0.5, 0.25), (1.0, 0.6)] {
                let ticks = ticks_within_reach(side, moves, pace, hunter);
                caught.extend((ticks > 0).then_some((side, moves, pace, hunter, ticks)));
            }
        }
    }
    assert_eq!(caught, []);
}
