//! Groups that share a goal, a list of goals or a quarry.

use super::*;
use Status::*;

pub fn block((left, top): (i32, i32), (width, height): (i32, i32)) -> Vec<(i32, i32)> {
    (0..width * height).map(|n| (left + n % width, top + n / width)).collect()
}

impl Yard {
    pub fn with_status(&self, status: Status) -> Vec<AgentId> {
        self.units.iter().copied().filter(|&unit| self.info(unit).status == status).collect()
    }

    #[track_caller]
    pub fn assert_still(&mut self, ticks: u32) {
        self.events.clear();
        assert_eq!((self.moves_in(ticks), self.events.len()), (0, 0), "\n{}", self.picture());
    }
}

/// A field with a quarry at (14, 10), and chasers that see it.
fn hunt(moves: Moves, quarry: AgentDef, count: i32, def: impl Fn(i32) -> AgentDef) -> Yard {
    let mut yard = Yard::open(30, 21, moves);
    let quarry = yard.add(quarry);
    for n in 0..count {
        let chaser = yard.add(def(n).sight(40.0));
        yard.world.order(chaser, &Order::chase(quarry)).unwrap();
    }
    yard
}

#[test]
fn chasers_fill_the_places_round_a_still_quarry_and_the_rest_wait_near() {
    let quarry = || AgentDef::new((14, 10));
    for (moves, places) in [(Moves::Four, 4), (Moves::Eight, 8)] {
        for (count, kind) in
            [3, 8, 10, 17, 40].into_iter().flat_map(|n| (0..4).map(move |k| (n, k)))
        {
            let quarry = [quarry(), quarry().holds(true), quarry().drive(Drive::Host), quarry()];
            let mut yard = hunt(moves, quarry[kind].clone(), count, |n| match kind {
                0 => AgentDef::new((n / 10, 5 + n % 10)),
                1 => AgentDef::new((n % 2 * 29, n / 2)).holds(true),
                2 => AgentDef::new((n % 20, n / 20)).pace([1.0, 0.5, 0.3][n as usize % 3]),
                _ => AgentDef::new((n % 10, 10 + n / 10)),
            });
            yard.moves_in(250);
            let (arrived, waiting) = (yard.with_status(Arrived), yard.with_status(Partial));
            let (picture, count) = (yard.picture(), count as usize);
            assert_eq!(arrived.len(), count.min(places), "\n{picture}");
            assert_eq!(arrived.len() + waiting.len(), count, "\n{picture}");
            assert_eq!(yard.count(EventKind::Arrived), arrived.len(), "\n{picture}");
            assert_eq!(yard.state(yard.units[0]), ((14, 10), Idle));
            let gap = |at: Tile| at.x.abs_diff(14).max(at.y.abs_diff(10)) as usize;
            assert!(yard.tiles().into_iter().all(|at| gap(at) <= 1 + count.isqrt()), "\n{picture}");
            yard.assert_still(100);
        }
    }
}

#[test]
fn waiting_chasers_take_a_freed_place_and_follow_the_quarry() {
    for (moves, places) in [(Moves::Four, 4), (Moves::Eight, 8)] {
        let mut yard = hunt(moves, AgentDef::new((14, 10)), 10, |n| AgentDef::new((0, n)));
        yard.moves_in(80);
        let leaver = yard.with_status(Arrived)[0];
        yard.world.stop(leaver).unwrap();
        yard.world.warp(leaver, (0, 0)).unwrap();
        yard.moves_in(40);
        assert_eq!(yard.with_status(Arrived).len(), places, "\n{}", yard.picture());
        yard.assert_still(40);
        yard.world.order(yard.units[0], &Order::go_to((25, 4))).unwrap();
        yard.moves_in(120);
        assert_eq!(yard.state(yard.units[0]), ((25, 4), Arrived), "\n{}", yard.picture());
        assert_eq!(yard.with_status(Arrived).len(), 1 + places, "\n{}", yard.picture());
        yard.assert_still(40);
    }
}

#[test]
fn chasers_in_a_corridor_move_up_until_all_in_range_have_a_place() {
    let mut yard = Yard::open(20, 1, Moves::Four);
    let quarry = yard.add(AgentDef::new((19, 0)));
    let chasers: Vec<_> = (0..5).map(|x| yard.add(AgentDef::new((x, 0)).sight(30.0))).collect();
    yard.world.order_all(&chasers, &Order::chase(quarry).within(3)).unwrap();
    yard.moves_in(40);
    let states: Vec<_> = chasers.iter().map(|&it| yard.info(it).status).collect();
    assert_eq!(states, [Partial, Partial, Arrived, Arrived, Arrived]);
    yard.assert_still(40);
}

#[test]
fn a_settled_group_that_is_sent_there_again_stays_and_says_so() {
    let orders = [
        Order::go_to((20, 10)),
        Order::go_to((20, 10)).within(1),
        Order::go_to_any([(20, 10), (21, 10), (20, 12)]),
    ];
    for (moves, order) in BOTH.into_iter().flat_map(|it| orders.iter().map(move |o| (it, o))) {
        for (side, budget, holds) in [(4, None, false), (7, Some(300), false), (5, None, true)] {
            let mut def = WorldDef::default().moves(moves);
            def.plan_budget = budget;
            let mut yard = Yard::on(Terrain::new(32, 21).unwrap(), &def);
            for at in block((0, 6), (side, side)) {
                yard.add(AgentDef::new(at).holds(holds));
            }
            yard.world.order_all(&yard.units, order).unwrap();
            yard.moves_in(200);
            let before: Vec<_> = yard.units.iter().map(|&unit| yard.state(unit)).collect();
            yard.events.clear();
            yard.world.order_all(&yard.units, order).unwrap();
            assert_eq!(yard.moves_in(80), 0, "{order:?}\n{}", yard.picture());
            assert!(yard.units.iter().map(|&unit| yard.state(unit)).eq(before));
            let told = yard.count(EventKind::Arrived) + yard.count(EventKind::Partial);
            assert_eq!(told, yard.units.len());
        }
    }
}

#[test]
fn a_group_that_is_sent_again_takes_the_goal_if_that_has_come_free() {
    let mut yard = Yard::open(20, 11, Moves::Eight);
    block((0, 3), (3, 3)).into_iter().for_each(|at| _ = yard.send(at, (12, 5)));
    yard.finish(60);
    let (first, rest) = (yard.with_status(Arrived)[0], yard.with_status(Partial));
    yard.world.order_all(&rest, &Order::go_to((12, 5))).unwrap();
    yard.world.order(first, &Order::go_to((19, 0))).unwrap();
    yard.finish(60);
    assert!(yard.world.occupant((12, 5)).unwrap().is_some(), "\n{}", yard.picture());
}

#[test]
fn a_unit_that_goes_round_another_stops_when_it_comes_to_its_goal() {
    for (moves, width) in BOTH.into_iter().flat_map(|it| [(it, 25), (it, 14), (it, 40)]) {
        for (short, within) in [(3, 0), (1, 0), (5, 1)] {
            let ring = format!("{0}\n.{1}.\n{0}", ".".repeat(width), "#".repeat(width - 2));
            let (mut yard, goal) = (Yard::new(&ring, moves), width as i32 - short);
            yard.add(AgentDef::new((width as i32 / 3, 0)).pace(0.0));
            let unit = yard.add(AgentDef::new((0, 0)));
            yard.world.order(unit, &Order::go_to((goal, 0)).within(within)).unwrap();
            let is_there = |at: Tile| at.y == 0 && at.x.abs_diff(goal) <= within;
            while !is_there(yard.info(unit).at) && yard.is_busy() {
                yard.step();
                assert!(yard.world.tick() < 200);
            }
            assert_eq!((yard.info(unit).status, yard.count(EventKind::Arrived)), (Arrived, 1));
        }
    }
}

#[test]
fn a_block_of_goals_is_filled() {
    for (moves, shape) in
        BOTH.into_iter().flat_map(|it| [(10, 10), (3, 14), (16, 5)].map(|s| (it, s)))
    {
        for (corner, extra, kind) in
            [((25, 2), 0, 0), ((22, 17), 0, 1), ((25, 6), 2, 0), ((20, 0), 0, 2)]
        {
            let (mut yard, goals) = (Yard::open(45, 34, moves), block(corner, shape));
            for (at, n) in block((0, 2), (shape.0, shape.1 + extra)).into_iter().zip(0..) {
                let pace = if kind == 2 { [1.0, 0.5, 0.7][n % 3] } else { 1.0 };
                yard.add(AgentDef::new(at).holds(kind == 1).pace(pace));
            }
            yard.world.order_all(&yard.units, &Order::go_to_any(goals.clone())).unwrap();
            yard.finish(400);
            let told = [EventKind::Arrived, EventKind::Blocked].map(|kind| yard.count(kind));
            assert_eq!(told, [goals.len(), 0], "\n{}", yard.picture());
            assert!(goals.iter().all(|&goal| yard.world.occupant(goal).unwrap().is_some()));
            yard.assert_still(30);
        }
    }
}

#[test]
fn goals_that_lie_apart_or_behind_a_doorway_are_filled() {
    let row = |y| format!("{0}{1}{0}\n", ".".repeat(30), if y == 4 { '.' } else { '#' });
    let room = [vec![(30, 4)], block((31, 2), (4, 5))].concat();
    let apart = [block((12, 0), (2, 4)), block((55, 3), (3, 3))].concat();
    let spaced = block((0, 0), (5, 4)).iter().map(|&(x, y)| (14 + 2 * x, 2 * y)).collect();
    for (moves, goals) in BOTH.into_iter().flat_map(|it| [&room, &apart, &spaced].map(|g| (it, g)))
    {
        let mut yard = Yard::new(&(0..9).map(row).collect::<String>(), moves);
        (0..goals.len() as i32).for_each(|n| _ = yard.add(AgentDef::new((n / 6, n % 6))));
        yard.world.order_all(&yard.units, &Order::go_to_any(goals.clone())).unwrap();
        yard.finish(200);
        assert_eq!(yard.with_status(Arrived).len(), goals.len(), "\n{}", yard.picture());
    }
}

#[test]
fn a_block_of_units_finds_its_own_tiles_in_another_block() {
    for (moves, seed) in BOTH.into_iter().flat_map(|it| (0..4).map(move |seed| (it, seed))) {
        let (mut yard, mut goals) = (Yard::open(40, 16, moves), block((25, 3), (10, 10)));
        if seed > 0 {
            Rng::new(seed).shuffle(&mut goals);
        }
        block((0, 3), (10, 10)).into_iter().zip(&goals).for_each(|(a, &b)| _ = yard.send(a, b));
        yard.finish(900);
        assert_eq!(yard.with_status(Arrived).len(), 100, "\n{}", yard.picture());
    }
}

/// A square for each of `sizes`, on floor and clear of the others.
fn squares(terrain: &Terrain, sizes: &[i32], rng: &mut Rng) -> Vec<(i32, i32)> {
    let tiles = floor_tiles(terrain);
    let mut free: BTreeSet<_> = tiles.iter().map(|tile| (tile.x, tile.y)).collect();
    let mut square = |&size: &i32| loop {
        let Tile { x, y } = tiles[rng.below(tiles.len())];
        let covered = block((x, y), (size, size));
        if covered.iter().all(|it| free.contains(it)) {
            covered.iter().for_each(|it| _ = free.remove(it));
            return (x, y);
        }
    };
    sizes.iter().map(&mut square).collect()
}

#[test]
fn large_units_in_a_crowd_all_come_to_goals_that_are_free() {
    for (moves, seed) in BOTH.into_iter().flat_map(|it| (0..12).map(move |seed| (it, seed))) {
        let (mut yard, rng) = (Yard::open(32, 32, moves), &mut Rng::new(seed));
        let sizes = [vec![2; 80], [vec![2; 40], vec![1; 160]].concat(), [3, 2, 1, 1].repeat(22)];
        let sizes = &sizes[seed as usize % 3];
        let [starts, goals] = [(); 2].map(|()| squares(yard.world.terrain(), sizes, rng));
        for ((from, to), &size) in starts.into_iter().zip(goals).zip(sizes) {
            yard.send_as(AgentDef::new(from), size as u32, Some(to));
        }
        yard.finish(900);
        assert_eq!(yard.with_status(Arrived).len(), sizes.len(), "{seed}\n{}", yard.picture());
    }
}

#[test]
fn a_chaser_in_a_doorway_moves_on_to_let_the_others_in() {
    for (moves, places) in [(Moves::Four, 4), (Moves::Eight, 8)] {
        let row = |y| format!("......{}......\n", if y == 3 { "..." } else { "###" });
        let mut yard = Yard::new(&(0..7).map(row).collect::<String>(), moves);
        let quarry = yard.add(AgentDef::new((10, 3)));
        for at in block((0, 0), (2, 6)) {
            let chaser = yard.add(AgentDef::new(at).perception(Perception::Omniscient));
            yard.world.order(chaser, &Order::chase(quarry)).unwrap();
        }
        yard.moves_in(80);
        assert_eq!(yard.with_status(Arrived).len(), places, "\n{}", yard.picture());
        yard.assert_still(40);
    }
}

#[test]
fn a_group_whose_goal_plugs_a_passage_rests_before_it_or_fills_its_range() {
    for (moves, within) in BOTH.into_iter().flat_map(|it| [(it, 0), (it, 2)]) {
        let row = |y| format!("......{}......\n", if y == 3 { "......." } else { "#######" });
        let mut yard = Yard::new(&(0..7).map(row).collect::<String>(), moves);
        block((0, 0), (3, 6)).into_iter().for_each(|at| _ = yard.add(AgentDef::new(at)));
        yard.world.order_all(&yard.units, &Order::go_to((9, 3)).within(within)).unwrap();
        yard.finish(100);
        assert_eq!(yard.with_status(Arrived).len() as u32, 1 + 2 * within, "\n{}", yard.picture());
        assert_eq!(yard.count(EventKind::Blocked), 0);
        yard.assert_still(40);
    }
}

#[test]
fn large_units_fill_a_block_of_goals_and_settle_round_a_quarry() {
    for moves in BOTH {
        let mut yard = Yard::open(30, 14, moves);
        for (x, y) in block((0, 1), (4, 4)) {
            yard.send_as(AgentDef::new((2 * x, 2 * y)).sight(40.0), 2, None);
        }
        let goals = block((8, 1), (4, 4)).into_iter().map(|(x, y)| (2 * x, 2 * y));
        yard.world.order_all(&yard.units, &Order::go_to_any(goals)).unwrap();
        yard.finish(300);
        assert_eq!(yard.with_status(Arrived).len(), 16, "\n{}", yard.picture());
        let quarry = yard.add(AgentDef::new((5, 6)));
        yard.world.order_all(&yard.units[..16], &Order::chase(quarry)).unwrap();
        yard.moves_in(150);
        assert!(!yard.is_busy() && yard.with_status(Arrived).len() >= 4, "\n{}", yard.picture());
        yard.assert_still(40);
    }
}

#[test]
fn a_settled_unit_that_was_warped_away_comes_back_when_it_is_sent_again() {
    let mut yard = Yard::open(30, 11, Moves::Eight);
    block((0, 3), (3, 3)).into_iter().for_each(|at| _ = yard.send(at, (22, 5)));
    yard.finish(60);
    let stray = yard.with_status(Partial)[0];
    yard.world.warp(stray, (0, 0)).unwrap();
    yard.world.order_all(&yard.units, &Order::go_to((22, 5))).unwrap();
    yard.finish(60);
    assert!(yard.info(stray).at.x > 17, "\n{}", yard.picture());
}

#[test]
fn chasers_that_are_ordered_in_every_tick_rest_and_follow_as_others_do() {
    for (moves, places) in [(Moves::Four, 4), (Moves::Eight, 8)] {
        let mut yard = hunt(moves, AgentDef::new((14, 10)), 12, |n| AgentDef::new((0, n)));
        let quarry = yard.units[0];
        let run = |yard: &mut Yard, ticks| {
            let tick = |_| {
                yard.world.order_all(&yard.units[1..], &Order::chase(quarry)).unwrap();
                yard.moves_in(1)
            };
            (0..ticks).map(tick).sum::<usize>()
        };
        for at in [(14, 10), (25, 3), (4, 16)] {
            yard.world.warp(quarry, at).unwrap();
            run(&mut yard, 70);
            assert_eq!(run(&mut yard, 30), 0, "\n{}", yard.picture());
            assert_eq!(yard.with_status(Arrived).len(), places, "\n{}", yard.picture());
            let is_near = |tile: &Tile| tile.x.abs_diff(at.0).max(tile.y.abs_diff(at.1)) <= 4;
            assert!(yard.tiles().iter().all(is_near), "\n{}", yard.picture());
        }
    }
}
