//! Solid chasers with view cones, and quarries that are not solid.

use super::*;
use Status::*;

const PLACES: [(Moves, usize); 2] = [(Moves::Four, 4), (Moves::Eight, 8)];

#[test]
fn chasers_with_view_cones_turn_to_their_quarry_and_arrive() {
    for (moves, places) in PLACES {
        for (count, angle) in [1, 3, 10].into_iter().flat_map(|n| [(n, 60.0), (n, 120.0)]) {
            let mut yard = Yard::open(24, 15, moves);
            let quarry = yard.add(AgentDef::new((17, 7)));
            for y in 0..count {
                let chaser = yard.add(AgentDef::new((0, y)).sight(40.0).view_angle(angle));
                yard.world.order(chaser, &Order::chase(quarry)).unwrap();
            }
            yard.moves_in(100);
            let (arrived, picture) = (yard.with_status(Arrived), yard.picture());
            assert_eq!(arrived.len(), places.min(count as usize), "\n{picture}");
            assert_eq!(yard.count(EventKind::Arrived), arrived.len(), "\n{picture}");
            assert_eq!(yard.state(quarry), ((17, 7), Idle));
            assert!(yard.units[1..].iter().all(|&it| yard.world.sees(it, (17, 7)).unwrap()));
            yard.assert_still(50);
        }
    }
}

#[test]
fn a_chaser_turns_by_what_it_believes() {
    let mut yard = Yard::open(12, 7, Moves::Eight);
    let quarry = yard.add(AgentDef::new((7, 3)));
    let chaser = yard.add(AgentDef::new((0, 3)).sight(20.0).view_angle(60.0));
    yard.world.order(chaser, &Order::chase(quarry)).unwrap();
    yard.moves_in(20);
    assert_eq!(yard.state(chaser), ((6, 3), Arrived));
    yard.world.warp(quarry, (5, 3)).unwrap();
    yard.moves_in(20);
    assert_eq!((yard.info(chaser).status, yard.info(chaser).facing), (Lost, [1.0, 0.0]));
}

/// A field with a quarry at (10, 10) that is not solid, and chasers that see it.
fn haunt(moves: Moves, count: i32, within: u32) -> (Yard, AgentId) {
    let mut yard = Yard::open(21, 21, moves);
    let quarry = yard.world.add_agent(&AgentDef::new((10, 10))).unwrap();
    (0..count).for_each(|x| _ = yard.add(AgentDef::new((x, 0)).sight(40.0)));
    yard.world.order_all(&yard.units, &Order::chase(quarry).within(within)).unwrap();
    yard.moves_in(100);
    (yard, quarry)
}

#[test]
fn chasers_with_a_range_keep_off_a_quarry_that_is_not_solid() {
    for (moves, beside) in PLACES {
        for (count, within, places) in [(10, 1, beside), (20, 1, beside), (20, 2, 3 * beside)] {
            let (mut yard, _) = haunt(moves, count, within);
            let (arrived, picture) = (yard.with_status(Arrived).len(), yard.picture());
            assert_eq!(arrived, places.min(count as usize), "\n{picture}");
            assert_eq!(arrived + yard.with_status(Partial).len(), count as usize, "\n{picture}");
            assert_eq!(yard.world.occupant((10, 10)).unwrap(), None, "\n{picture}");
            yard.assert_still(100);
        }
    }
}

#[test]
fn a_chaser_steps_off_a_quarry_that_has_come_onto_its_tile() {
    for (moves, count) in BOTH.into_iter().flat_map(|it| [(it, 1), (it, 3)]) {
        let (mut yard, quarry) = haunt(moves, count, 1);
        let tile = yard.tiles()[0];
        yard.world.order(quarry, &Order::go_to(tile)).unwrap();
        yard.moves_in(60);
        assert_eq!(yard.world.occupant(tile).unwrap(), None, "\n{}", yard.picture());
        assert_eq!(yard.with_status(Arrived).len(), count as usize, "\n{}", yard.picture());
        yard.assert_still(50);
    }
}

#[test]
fn with_no_range_one_chaser_stands_on_a_quarry_that_is_not_solid() {
    for moves in BOTH {
        let (mut yard, _) = haunt(moves, 5, 0);
        assert_eq!(
            Vec::from_iter(yard.world.occupant((10, 10)).unwrap()),
            yard.with_status(Arrived)
        );
        assert_eq!(yard.with_status(Partial).len(), 4, "\n{}", yard.picture());
        yard.assert_still(50);
    }
}

#[test]
fn a_chaser_gives_up_the_tile_that_its_quarry_was_sent_to() {
    for (moves, within) in BOTH.into_iter().flat_map(|it| [(it, 1), (it, 3), (it, 8)]) {
        let mut yard = Yard::open(12, 3, moves);
        let quarry = yard.send((8 - within as i32, 1), (8, 1));
        let chaser = yard.add(AgentDef::new((8, 1)).sight(20.0));
        yard.world.order(chaser, &Order::chase(quarry).within(within)).unwrap();
        yard.moves_in(40);
        assert_eq!(yard.state(quarry), ((8, 1), Arrived), "\n{}", yard.picture());
        assert_eq!(yard.info(chaser).status, Arrived);
        yard.assert_still(50);
    }
}
