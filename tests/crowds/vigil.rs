//! Whoever has settled short takes its goal once that is free.

use super::places::block;
use super::*;
use Status::*;

#[test]
fn one_of_a_settled_group_takes_the_goal_when_the_first_leaves() {
    for (moves, side) in BOTH.into_iter().flat_map(|it| [(it, 1), (it, 3), (it, 7)]) {
        for (size, pace, holds) in [(1, 1.0, false), (1, 0.3, true), (2, 1.0, false)] {
            let mut yard = Yard::open(44, 30, moves);
            for (x, y) in block((0, 1), (side + 1, side)) {
                let def = AgentDef::new((2 * x, 2 * y)).pace(pace).holds(holds);
                yard.send_as(def, size, Some((28, 14)));
            }
            yard.finish(900);
            yard.moves_in(60);
            yard.assert_still(100);
            let first = yard.with_status(Arrived)[0];
            yard.world.stop(first).unwrap();
            yard.world.warp(first, (0, 26)).unwrap();
            yard.moves_in(60);
            let [heir] = yard.with_status(Arrived)[..] else { panic!("\n{}", yard.picture()) };
            assert_eq!(yard.state(heir).0, (28, 14));
            assert!(yard.events.iter().all(|it| it.agent == heir), "{:?}", yard.events);
            yard.assert_still(100);
        }
    }
}

#[test]
fn a_guard_that_a_chase_pushes_off_its_post_goes_back() {
    for (moves, height) in BOTH.into_iter().flat_map(|it| [(it, 2), (it, 3), (it, 5)]) {
        for (pace, within) in [0.2, 0.3, 0.5].into_iter().flat_map(|it| [(it, 1), (it, 2)]) {
            let mut yard = Yard::open(14, height, moves);
            let guard = yard.send((6, 1), (6, 1));
            let quarry = yard.send_as(AgentDef::new((2, 1)).pace(pace), 1, Some((13, 1)));
            let chaser = yard.add(AgentDef::new((0, 1)));
            yard.world.order(chaser, &Order::chase(quarry).within(within)).unwrap();
            yard.moves_in(150);
            assert_eq!(yard.state(guard), ((6, 1), Arrived), "\n{}", yard.picture());
            yard.assert_still(50);
        }
    }
}

#[test]
fn a_freed_goal_is_taken_though_another_has_arrived_in_the_way() {
    for order in [Order::go_to((8, 0)), Order::go_to_any([(8, 0)])] {
        let mut yard = Yard::new(".........\n.......##", Moves::Four);
        let first = yard.send((8, 0), (8, 0));
        let second = yard.add(AgentDef::new((0, 0)));
        yard.world.order(second, &order).unwrap();
        yard.finish(40);
        assert_eq!(yard.state(second), ((7, 0), Partial));
        yard.world.stop(first).unwrap();
        yard.world.warp(first, (0, 1)).unwrap();
        yard.world.warp(second, (4, 0)).unwrap();
        let third = yard.send((6, 0), (6, 0));
        yard.moves_in(80);
        assert_eq!(yard.state(second), ((8, 0), Arrived), "\n{}", yard.picture());
        assert_eq!(yard.state(third), ((6, 0), Arrived));
        yard.assert_still(50);
    }
}

#[test]
fn a_goal_is_not_taken_from_one_that_only_gives_way() {
    for delay in 0..8 {
        let mut yard = Yard::new("#####.#####\n...........\n#####.#####", Moves::Four);
        let [first, second] = [(5, 1), (5, 0)].map(|from| yard.send(from, (5, 1)));
        yard.moves_in(20 + delay);
        let passer = yard.send((0, 1), (10, 1));
        yard.moves_in(60);
        let statuses = [first, second, passer].map(|unit| yard.info(unit).status);
        assert_eq!(statuses, [Arrived, Partial, Arrived], "\n{}", yard.picture());
    }
}
