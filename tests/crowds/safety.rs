//! Seeded properties of crowds in worlds that keep changing.

use super::*;

const SIZE: (usize, usize) = (36, 14);

/// A yard with units of every kind, and its doors.
fn busy_yard(seed: u64) -> (Yard, Vec<GateId>) {
    let rng = &mut Rng::new(seed);
    let mut def = WorldDef::default().moves(BOTH[seed as usize % 2]);
    def.plan_budget = seed.is_multiple_of(3).then_some(400);
    let mut yard = Yard::on(random_terrain(rng, SIZE, 8, seed % 4 < 2), &def);
    let mut tiles = floor_tiles(yard.world.terrain());
    rng.shuffle(&mut tiles);
    let world = &mut yard.world;
    let door = |(nth, &tile)| match nth % 3 {
        0 => DoorDef::new([tile]),
        1 => DoorDef::closed([tile]).open_cost(2.0).closes_behind(true),
        _ => DoorDef::closed([tile]).key(Key(1)),
    };
    let doors =
        tiles[..12].iter().enumerate().map(|it| world.add_door(&door(it)).unwrap()).collect();
    world.place_key(Key(1), tiles[12]).unwrap();
    world.add_link(&LinkDef::new(tiles[13], tiles[14])).unwrap();
    world.add_link(&LinkDef::new(tiles[15], tiles[16]).one_way(true)).unwrap();
    let cart = world.add_class(&ClassDef::default().size(2)).unwrap();
    for &tile in &tiles[17..][..60 + rng.below(200)] {
        let def =
            AgentDef::new(tile).holds(rng.below(8) == 0).patience(10).sight(rng.below(4) as f32);
        let def = def.pace([1.0, 1.0, 0.5, 0.3][rng.below(4)]);
        // A tile under a cart is refused.
        _ = if rng.below(12) == 0 {
            yard.try_add(def.class(cart), 2)
        } else {
            yard.try_add(def, 1)
        };
    }
    (yard, doors)
}

/// Makes one tick's random changes.
fn meddle(yard: &mut Yard, doors: &[GateId], rng: &mut Rng) {
    for _ in 0..6 {
        let tile = Tile::new(rng.below(SIZE.0) as i32, rng.below(SIZE.1) as i32);
        let [unit, other] = [0; 2].map(|_| yard.units[rng.below(yard.units.len())]);
        let (world, door) = (&mut yard.world, doors[rng.below(doors.len())]);
        // Some are refused, such as a warp onto a taken tile.
        _ = match rng.below(40) {
            0..3 => world.close(door),
            3..5 => world.open(door),
            5 => world.edit(Edit::Wall(tile)),
            6 => world.edit(Edit::Dig(tile)),
            7 => world.add_obstacle(&DoorDef::closed([tile])).map(drop),
            8 => world.warp(unit, tile),
            9 => world.stop(unit),
            10 => world.order(unit, &Order::chase(other)),
            11 => world.order(unit, &Order::flee(other).within(6)),
            12 => world.order(unit, &Order::go_to_any([tile, Tile::new(3, 3)])),
            13..22 => world.order(unit, &Order::go_to((18, 7)).partial(true)),
            _ => world.order(unit, &Order::go_to(tile).within(rng.below(5) as u32 / 3)),
        };
    }
}

#[test]
fn nobody_collides_or_walks_into_a_wall_while_doors_and_terrain_change() {
    let mut moves = 0;
    for seed in 0..12 {
        let ((mut yard, doors), rng) = (busy_yard(seed), &mut Rng::new(seed));
        for _ in 0..120 {
            meddle(&mut yard, &doors, rng);
            let before = yard.tiles();
            yard.step();
            let units = yard.units.iter().zip(&yard.sizes);
            for ((from, to), (&unit, &size)) in before.into_iter().zip(yard.tiles()).zip(units) {
                // A unit may cross walls to get out of one that was built on it.
                let is_wall = |tile| yard.world.terrain().is_wall(tile);
                let under = |n| Tile::new(from.x + n % size, from.y + n / size);
                assert!(!is_wall(to) || (0..size * size).map(under).any(is_wall), "seed {seed}");
                assert_eq!(yard.world.occupant(to).unwrap(), Some(unit), "seed {seed}");
                moves += usize::from(from != to);
            }
        }
    }
    assert!(moves > 10_000, "the crowds made only {moves} moves");
}

#[test]
fn saves_and_threads_change_nothing() {
    for seed in 0..6 {
        let [(mut plain, doors), (mut saved, saved_doors)] = [seed; 2].map(busy_yard);
        let [mut rng, mut same] = [seed; 2].map(Rng::new);
        for tick in 0..90 {
            meddle(&mut plain, &doors, &mut rng);
            meddle(&mut saved, &saved_doors, &mut same);
            if tick % 6 == seed {
                saved.world = World::load(&saved.world.save()).unwrap();
                #[cfg(feature = "threads")]
                saved.world.set_threads(3).unwrap();
            }
            plain.step();
            saved.step();
            assert_eq!(plain.world.state_hash(), saved.world.state_hash(), "{seed}, tick {tick}");
        }
    }
}

#[test]
fn every_order_to_a_fixed_goal_ends_in_a_status() {
    for seed in 0..12 {
        let ((mut yard, _), rng) = (busy_yard(seed), &mut Rng::new(seed));
        let tiles = floor_tiles(yard.world.terrain());
        for &unit in &yard.units {
            yard.world.order(unit, &Order::go_to(tiles[rng.below(tiles.len())])).unwrap();
        }
        let mut open = yard.units.clone();
        while !open.is_empty() {
            yard.step();
            open.retain(|&unit| yard.info(unit).status == Status::Moving);
            assert!(yard.world.tick() < 1500, "seed {seed}: {:?}", yard.info(open[0]));
        }
    }
}

#[test]
fn a_crowd_does_not_react_to_a_door_that_nobody_has_seen_shut() {
    let rows: String = (0..9)
        .map(|y| format!("{0}{1}....\n", ".".repeat(24), if y % 8 == 0 { '.' } else { '#' }))
        .collect();
    let trails = [false, true].map(|shut| {
        let mut yard = Yard::new(&rows, Moves::Eight);
        let door = yard.world.add_door(&DoorDef::new([(24, 0)])).unwrap();
        (0..20).for_each(|n| _ = yard.send((n % 4, n / 4), (25 + n % 4, n / 4)));
        if shut {
            yard.world.close(door).unwrap();
        }
        let mut step = |_| {
            yard.step();
            yard.tiles()
        };
        (0..40).map(&mut step).collect::<Vec<_>>()
    });
    assert_eq!(trails[0][..13], trails[1][..13]);
    assert_ne!(trails[0], trails[1]);
}

/// With nothing to perceive, most ticks review nobody. A loaded world does not know that it may.
#[test]
fn a_world_with_no_gates_goes_on_as_its_save_would() {
    for seed in 0..60 {
        let rng = &mut Rng::new(seed);
        let def = WorldDef::default().moves(BOTH[seed as usize % 2]).plan_budget(100);
        let mut yard = Yard::on(random_terrain(rng, (14, 7), 5, false), &def);
        let mut tiles = floor_tiles(yard.world.terrain());
        rng.shuffle(&mut tiles);
        tiles[..14].iter().for_each(|&it| _ = yard.add(AgentDef::new(it).holds(rng.below(3) == 0)));
        for tick in 0..200 {
            let (tile, unit) = (tiles[rng.below(tiles.len())], yard.units[rng.below(14)]);
            let world = &mut yard.world;
            let mut def = world.agent_def(unit).unwrap();
            def.keys = vec![Key(tick)];
            // Some are refused, such as a warp onto a taken tile.
            _ = match rng.below(16) {
                0 => world.edit(if tick % 3 == 0 { Edit::Wall(tile) } else { Edit::Dig(tile) }),
                1 => world.warp(unit, tile),
                2..6 => world.set_agent(unit, &def),
                6..8 => world.order(unit, &Order::go_to(tiles[0]).partial(true)),
                8..10 => world.order(unit, &Order::go_to(tile)),
                _ => Ok(()),
            };
            let mut copy = world.clone();
            [&mut copy, world].into_iter().for_each(World::step);
            assert_eq!(copy.state_hash(), yard.world.state_hash(), "seed {seed}, tick {tick}");
        }
    }
}

#[test]
fn a_change_to_a_unit_that_gives_way_is_noticed_once_its_plan_comes() {
    let def = WorldDef::default().plan_budget(1);
    let mut yard = Yard::on(Terrain::from_rows("......#.\n......##").unwrap(), &def);
    let stuck = yard.add(AgentDef::new((2, 0)).pace(0.01));
    yard.world.order(stuck, &Order::go_to((7, 0))).unwrap();
    yard.finish(20);
    let pusher = yard.send((0, 0), (5, 0));
    yard.world.edit(Edit::Wall(Tile::new(2, 1))).unwrap();
    // A queue of plans keeps the unit's own waiting until it has been pushed.
    for _ in 0..10 {
        let ghost = yard.world.add_agent(&AgentDef::new((0, 1))).unwrap();
        yard.world.order(ghost, &Order::go_to((5, 1))).unwrap();
    }
    (0..3).for_each(|_| yard.step());
    assert_eq!((yard.info(stuck).status, yard.info(pusher).at.x), (Status::Moving, 2));
    let mut def = yard.world.agent_def(stuck).unwrap();
    def.keys = vec![Key(1)];
    yard.world.set_agent(stuck, &def).unwrap();
    for _ in 0..400 {
        let mut copy = yard.world.clone();
        copy.step();
        yard.step();
        assert_eq!(copy.state_hash(), yard.world.state_hash());
    }
    assert_eq!(yard.info(stuck).status, Status::Unreachable);
}

/// Units that cross its way make it step aside, so that it arrives with moves of its detour left.
#[test]
fn a_unit_that_arrives_before_its_detour_ends_stays_there() {
    for seed in 0..40 {
        let (mut yard, rng) = (Yard::open(9, 9, Moves::Eight), &mut Rng::new(seed));
        let fence: Vec<_> = (0..8).map(|y| yard.add(AgentDef::new((4, y)).holds(true))).collect();
        for x in 5..9 {
            let slow = yard.add(AgentDef::new((x, 2 + rng.below(5) as i32)).pace(0.1));
            yard.world.order(slow, &Order::go_to((13 - x, 7))).unwrap();
        }
        let unit = yard.send((0, 1), (6, 1));
        yard.finish(300);
        let (rest, plans) = (yard.state(unit), yard.info(unit).effort.plans);
        assert_eq!(rest, ((6, 1), Status::Arrived));
        fence.iter().for_each(|&post| yard.world.remove_agent(post).unwrap());
        (0..3).for_each(|_| yard.world.step());
        assert_eq!((yard.state(unit), yard.info(unit).effort.plans), (rest, plans), "seed {seed}");
    }
}
