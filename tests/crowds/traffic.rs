//! Crowds that are large enough for lanes, and for taking turns by district.

use super::*;

fn terrain((width, height): (i32, i32), letter: impl Fn(i32, i32) -> char) -> Terrain {
    let row = |y| (0..width).map(|x| letter(x, y)).collect::<String>();
    let mut legend = formats::Legend::new();
    legend.price(',', 3.0).unwrap();
    Terrain::from_rows_with(&(0..height).map(row).collect::<Vec<_>>().join("\n"), &legend).unwrap()
}

/// Sends a block of units each way round the tip of a wall, which ends at (150, 60).
fn round_a_tip(letter: impl Fn(i32, i32) -> char) -> Yard {
    let wall = |x, y| if x == 150 && y >= 60 { '#' } else { letter(x, y) };
    let mut yard = Yard::on(terrain((301, 140), wall), &WorldDef::default());
    for nth in 0..700 {
        let (x, y) = (nth % 28 * 2, 80 + nth / 28 * 2);
        yard.send((x, y), (245 + x, y + 1));
        yard.send((245 + x, y), (x, y + 1));
    }
    yard
}

/// The mean rows in which the units that go east and those that go west pass the tip.
fn rows_at_the_tip(yard: &mut Yard, ticks: u64) -> [i32; 2] {
    let mut rows = vec![0; yard.units.len()];
    while yard.is_busy() {
        yard.step();
        let passing = yard.tiles().into_iter().zip(&mut rows).filter(|it| it.0.x == 150);
        passing.for_each(|(tile, row)| *row = tile.y);
        assert!(yard.world.tick() < ticks, "still busy:\n{}", yard.picture());
    }
    [0, 1].map(|first| rows.iter().skip(first).step_by(2).sum::<i32>() * 2 / rows.len() as i32)
}

#[test]
fn two_crowds_round_a_corner_side_by_side_and_each_keeps_right() {
    let [east, west] = rows_at_the_tip(&mut round_a_tip(|_, _| '.'), 420);
    assert!(east > west + 7, "those going east pass in row {east}, the others in {west}");
}

#[test]
fn lanes_keep_off_dear_ground() {
    let mut yard = round_a_tip(|_, y| if y < 50 { ',' } else { '.' });
    let mut muddy = BTreeSet::new();
    for _ in 0..250 {
        yard.step();
        muddy.extend(yard.tiles().into_iter().zip(0..).filter(|it| it.0.y < 42).map(|it| it.1));
    }
    assert!(muddy.is_empty(), "{} units went deep into the mud", muddy.len());
}

#[test]
fn a_crowd_that_meets_nobody_on_open_ground_walks_straight() {
    for moves in BOTH {
        let mut yard = Yard::open(200, 120, moves);
        let starts: Vec<_> = (0..1200).map(|nth| (nth % 30, 40 + nth / 30)).collect();
        starts.iter().for_each(|&(x, y)| _ = yard.send((x, y), (x + 160, y)));
        yard.finish(200);
        let walked = yard.units.iter().map(|&unit| yard.info(unit).walked.to_f64());
        let mean = walked.sum::<f64>() / 1200.0;
        assert!(mean < 161.0, "they walked {mean} tiles each");
    }
}

#[test]
fn an_army_at_rest_is_no_traffic() {
    let mut yard =
        Yard::new(&("#".repeat(160) + &format!("\n{}", ".".repeat(160)).repeat(60)), Moves::Eight);
    (0..600).for_each(|nth| _ = yard.add(AgentDef::new((60 + nth % 40, 4 + nth / 40))));
    let walker = yard.send((0, 2), (159, 2));
    yard.finish(160);
    assert_eq!(yard.info(walker).walked.to_f64(), 159.0);
}

/// Two worlds get the same calls, and one is saved and loaded now and then. Traffic runs along the
/// map's edges, and in half of the worlds there are no doors, so that most ticks review nobody.
#[test]
fn in_heavy_traffic_nobody_collides_and_saves_change_nothing() {
    for seed in 0..4 {
        let mut yards = [seed; 2].map(|seed| {
            let rng = &mut Rng::new(seed);
            let def = WorldDef::default().moves(BOTH[seed as usize % 2]).plan_budget(40_000);
            let mut yard = Yard::on(random_terrain(rng, (150, 50), 400, seed == 3), &def);
            let mut tiles = floor_tiles(yard.world.terrain());
            rng.shuffle(&mut tiles);
            for &tile in &tiles[..if seed < 2 { 0 } else { 20 }] {
                yard.world.add_door(&DoorDef::closed([tile])).unwrap();
            }
            let lair = yard.world.add_object(&ObjectDef::disc((75, 10), 9.0)).unwrap();
            let fear = ProfileDef::default().layer(Layer::new(4.0).member(lair, 1.0));
            let fear = (seed >= 2).then(|| yard.world.add_profile(&fear).unwrap());
            if seed >= 2 {
                yard.world.add_link(&LinkDef::new((70, 45), (90, 45))).unwrap();
            }
            let cart = yard.world.add_class(&ClassDef::default().size(2)).unwrap();
            for &tile in &tiles[20..1500] {
                let (def, size) =
                    (AgentDef::new(tile).sight(3.0), 1 + i32::from(rng.below(50) == 0));
                let mut def = if size == 2 { def.class(cart) } else { def };
                def.profile = fear.filter(|_| rng.below(4) == 0);
                if let Ok(unit) = yard.try_add(def, size) {
                    let goal = (if tile.x < 75 { 148 } else { 0 }, rng.below(49) as i32);
                    yard.world.order(unit, &Order::go_to(goal).partial(true)).unwrap();
                }
            }
            yard
        });
        let rng = &mut Rng::new(seed);
        for tick in 0..60 {
            let tile = Tile::new(rng.below(150) as i32, rng.below(50) as i32);
            let (nth, change) = (rng.below(yards[0].units.len()), rng.below(12));
            for yard in &mut yards {
                let (world, unit) = (&mut yard.world, yard.units[nth]);
                // A warp onto a taken tile is refused.
                _ = match change {
                    0 => world.edit(Edit::Wall(tile)),
                    1 => world.warp(unit, tile),
                    2 => world.stop(unit),
                    _ => world.order(unit, &Order::go_to(tile)),
                };
                let before = yard.tiles();
                yard.step();
                let moves = before.into_iter().zip(yard.tiles()).zip(&yard.sizes);
                for ((from, to), _) in moves.filter(|&((from, to), &size)| from != to && size == 1)
                {
                    assert!(!yard.world.terrain().is_wall(to), "seed {seed}: {from} to {to}");
                }
            }
            if tick % 8 == seed {
                yards[1].world = World::load(&yards[1].world.save()).unwrap();
                assert_eq!(
                    yards[0].world.state_hash(),
                    yards[1].world.state_hash(),
                    "{seed}, {tick}"
                );
            }
        }
    }
}

#[test]
fn the_longest_chain_of_pushes_fits_the_stack_that_the_manual_asks_for() {
    let shunt = |queue: i32| {
        let mut yard = Yard::open(400, 1, Moves::Four);
        let pusher = yard.send((0, 0), (399, 0));
        (1..=queue).for_each(|x| _ = yard.add(AgentDef::new((x, 0))));
        yard.step();
        yard.info(pusher).at.x
    };
    let thread = std::thread::Builder::new().stack_size(512 << 10);
    assert_eq!(thread.spawn(move || [224, 225].map(shunt)).unwrap().join().unwrap(), [1, 0]);
}

/// A walker meets a crowd on open ground. At the same place lies nothing, a door, or its key.
#[test]
fn a_lane_leads_round_no_door_and_past_no_key() {
    let rows = [None, Some("door"), Some("key")].map(|thing| {
        let ground = terrain((240, 60), |x, y| if x == 200 && y != 20 { '#' } else { '.' });
        let mut yard = Yard::on(ground, &WorldDef::default());
        let world = &mut yard.world;
        if thing == Some("door") {
            world.add_door(&DoorDef::new((18..23).map(|y| (66, y)))).unwrap();
        } else if thing == Some("key") {
            world.add_door(&DoorDef::closed([(200, 20)]).open_cost(1.0).key(Key(1))).unwrap();
            world.place_key(Key(1), (66, 20)).unwrap();
        }
        for nth in 0..1000 {
            let (x, y) = (85 + nth % 50, nth / 50 + if nth < 500 { 8 } else { 13 });
            yard.send((x, y), (x - 85, y));
        }
        let walker = yard.add(AgentDef::new((1, 20)).perception(Perception::Omniscient));
        yard.world.order(walker, &Order::go_to((239, 20))).unwrap();
        (0..45).for_each(|_| yard.step());
        let mut path = Vec::new();
        yard.world.remaining_path(walker, &mut path).unwrap();
        path.iter().find(|tile| tile.x == 66).unwrap().y
    });
    assert!(rows[0] > 22 && rows[1..] == [20, 20], "it will pass in the rows {rows:?}");
}

/// How many loads so many haulers bring into a room with one door, in 1,000 ticks.
fn loads_delivered(haulers: i32) -> u32 {
    let is_floor = |x, y| y > 5 || x == 19 || (y < 5 && (17..22).contains(&x));
    let mut world = World::new(terrain((40, 8), |x, y| if is_floor(x, y) { '.' } else { '#' }));
    let stock = Order::go_to_any((18..21).flat_map(|x| (1..4).map(move |y| (x, y))));
    let mut loads = 0;
    let mut hire = |nth: i32| {
        let (x, end) = if nth % 2 == 0 { (nth / 4, 0) } else { (39 - nth / 4, 39) };
        let hauler = world.add_agent(&AgentDef::new((x, 6 + nth / 2 % 2)).solid(true)).unwrap();
        world.order(hauler, &stock).unwrap();
        (hauler, Order::go_to((end, 6)).within(3), true)
    };
    let mut haulers: Vec<_> = (0..haulers).map(&mut hire).collect();
    for _ in 0..1000 {
        world.step();
        for (hauler, fetch, is_loaded) in &mut haulers {
            if world.agent(*hauler).unwrap().status == Status::Arrived {
                loads += u32::from(*is_loaded);
                *is_loaded = !*is_loaded;
                world.order(*hauler, if *is_loaded { &stock } else { fetch }).unwrap();
            }
        }
    }
    loads
}

#[test]
fn a_stockroom_with_too_many_haulers_keeps_its_door_busy() {
    let [few, many] = [20, 60].map(loads_delivered);
    assert!(few > 200 && 4 * many > 3 * few, "{few} and {many}");
}
