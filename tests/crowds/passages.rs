//! Narrow places, where pushing alone gets nobody past.

use super::*;
use Status::*;

const PASSAGE: &str = "..######..\n..........\n..######..";
const WIDE_PASSAGE: &str = "
    ......######......
    ......######......
    ..................
    ..................
    ......######......
    ......######......";
const PACES: [f32; 5] = [1.0, 0.7, 0.5, 0.3, 0.1];

fn pairs<T: Copy>(items: &[T]) -> impl Iterator<Item = (T, T)> {
    items.iter().flat_map(|&a| items.iter().map(move |&b| (a, b)))
}

#[test]
fn two_with_goals_in_one_passage_arrive_whichever_way_round() {
    for moves in BOTH {
        for (a, b) in pairs(&[1, 2, 3, 4, 5, 6, 7, 8]).filter(|(a, b)| a != b) {
            for other_start in [(9, 0), (0, 2)] {
                let mut yard = Yard::new(PASSAGE, moves);
                let units = [yard.send((0, 0), (a, 1)), yard.send(other_start, (b, 1))];
                yard.finish(40);
                assert_eq!(units.map(|it| yard.state(it)), [((a, 1), Arrived), ((b, 1), Arrived)]);
            }
        }
    }
}

#[test]
fn an_idle_unit_lets_another_by_to_a_goal_in_its_passage_at_any_paces() {
    for moves in BOTH {
        for (a, b) in pairs(&PACES) {
            let mut yard = Yard::new(PASSAGE, moves);
            let walker = yard.send_as(AgentDef::new((0, 0)).pace(a), 1, Some((6, 1)));
            let idle = yard.add(AgentDef::new((4, 1)).pace(b));
            yard.finish((25.0 / a.min(b)) as u64);
            assert_eq!([yard.state(walker), yard.state(idle)], [((6, 1), Arrived), ((4, 1), Idle)]);
        }
    }
}

#[test]
fn units_of_any_paces_use_a_side_bay() {
    for (moves, bay) in BOTH.into_iter().flat_map(|moves| (1..10).map(move |bay| (moves, bay))) {
        let top: String = (0..11).map(|x| if x == bay { '.' } else { '#' }).collect();
        for (a, b) in pairs(&PACES) {
            for (from, to) in [(10, Some((0, 1))), (6, None)] {
                let mut yard = Yard::new(&format!("{top}\n..........."), moves);
                yard.send_as(AgentDef::new((0, 1)).pace(a), 1, Some((10, 1)));
                yard.send_as(AgentDef::new((from, 1)).pace(b), 1, to);
                yard.finish((45.0 / a.min(b)) as u64);
                assert_eq!(yard.tiles(), [(10, 1), to.unwrap_or((from, 1))].map(Tile::from));
            }
        }
    }
}

#[test]
fn a_crowd_finds_its_places_in_aisles_one_tile_wide() {
    let letter = |x: usize, y: usize| {
        if !y.is_multiple_of(3) && (6..49).contains(&x) && (x - 6) % 11 < 10 { '#' } else { '.' }
    };
    let row = |y| (0..55).map(|x| letter(x, y)).chain(['\n']).collect::<String>();
    let rows: String = (0..22).map(row).collect();
    for (moves, seed) in BOTH.into_iter().flat_map(|moves| (0..4).map(move |seed| (moves, seed))) {
        let (mut yard, mut rng) = (Yard::new(&rows, moves), Rng::new(seed));
        let [mut starts, mut goals] = [(); 2].map(|()| floor_tiles(yard.world.terrain()));
        rng.shuffle(&mut starts);
        rng.shuffle(&mut goals);
        (0..80).for_each(|nth| _ = yard.send(starts[nth], goals[nth]));
        yard.finish(600);
        assert_eq!(yard.tiles(), goals[..80]);
    }
}

#[test]
fn a_large_unit_clears_a_passage_of_its_own_width() {
    for moves in BOTH {
        for sizes in [(2, 2), (2, 1), (1, 2)] {
            for (from, to) in [((16, 2), Some((0, 2))), ((8, 2), None)] {
                let mut yard = Yard::new(WIDE_PASSAGE, moves);
                yard.send_as(AgentDef::new((0, 2)), sizes.0, Some((16, 2)));
                yard.send_as(AgentDef::new(from), sizes.1, to);
                yard.finish(50);
                assert_eq!(yard.tiles(), [(16, 2), to.unwrap_or(from)].map(Tile::from));
            }
        }
    }
}

#[test]
fn of_two_that_cannot_change_places_one_arrives_and_the_other_stands_blocked() {
    let mut yard = Yard::new("........", Moves::Four);
    let units = [yard.send((0, 0), (5, 0)), yard.send((7, 0), (2, 0))];
    yard.moves_in(120);
    assert_eq!(units.map(|unit| yard.state(unit)), [((5, 0), Arrived), ((6, 0), Blocked)]);
    assert_eq!((yard.moves_in(500), yard.count(EventKind::Blocked)), (0, 1));
}

#[test]
fn large_units_that_keep_taking_each_others_places_end_blocked() {
    let mut yard = Yard::new("..........\n..........", Moves::Four);
    let units =
        [(0, 5), (8, 3)].map(|(x, to)| yard.send_as(AgentDef::new((x, 0)), 2, Some((to, 0))));
    yard.moves_in(3000);
    let mut statuses = units.map(|unit| yard.info(unit).status.name());
    statuses.sort_unstable();
    assert_eq!(statuses, [Arrived.name(), Blocked.name()]);
    assert!(yard.moves_in(1000) < 40);
}

#[test]
fn of_equally_old_orders_the_much_longer_one_goes_first() {
    let mut yard = Yard::new("#.######\n........\n#.######", Moves::Four);
    let units = [yard.send((1, 0), (1, 2)), yard.send((0, 1), (7, 1))];
    yard.step();
    assert_eq!(units.map(|unit| yard.state(unit).0), [(1, 0), (1, 1)]);
}

#[test]
fn blocked_units_stand_between_their_attempts() {
    for moves in BOTH {
        let mut yard = Yard::open(10, 2, moves);
        yard.send_as(AgentDef::new((0, 0)).patience(10), 2, Some((8, 0)));
        yard.send_as(AgentDef::new((9, 0)).patience(10), 1, Some((0, 0)));
        yard.moves_in(40);
        assert_eq!(yard.count(EventKind::Blocked), 2);
        let count = yard.moves_in(400);
        assert!(count < 100, "{count} moves");
    }
}

#[test]
fn a_long_queue_of_idle_units_is_pushed_round_a_corner_and_past_a_full_dead_end() {
    let rows = "
        ............
        ########.###
        ########.###
        ............
        ............
        ............";
    for (moves, last_holds) in BOTH.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let mut yard = Yard::new(rows, moves);
        let idle = (1..11).map(|x| (x, 0)).chain([(8, 1), (8, 2)]);
        idle.for_each(|at| _ = yard.add(AgentDef::new(at)));
        yard.add(AgentDef::new((11, 0)).holds(last_holds));
        let unit = yard.send((0, 0), (0, 5));
        yard.step();
        assert_eq!(yard.state(unit).0, (1, 0), "{}", yard.picture());
        (0..60).for_each(|_| yard.step());
        assert_eq!(yard.state(unit), ((0, 5), Arrived), "{}", yard.picture());
    }
}

#[test]
fn thousands_wedged_before_a_gap_all_get_through() {
    let row = |y| ".".repeat(56) + if (26..34).contains(&y) { "." } else { "#" } + &".".repeat(56);
    let mut yard = Yard::new(&(0..60).map(row).collect::<Vec<_>>().join("\n"), Moves::Eight);
    for (x, y) in (16..56).flat_map(|x| (0..60).map(move |y| (x, y))) {
        yard.send((x, y), (x + 57, y));
    }
    let is_through = |tile: &Tile| tile.x > 56;
    while !yard.tiles().iter().all(is_through) {
        assert!(yard.world.tick() < 600, "{}", yard.picture());
        (0..10).for_each(|_| yard.world.step());
        yard.step();
    }
}
