//! When nothing changes any more, everyone comes to rest.

use super::*;

/// Rooms of 6 × 6 in three columns and two rows, joined by passages 1 to 3 wide and 3 long.
fn rooms(rng: &mut Rng) -> String {
    let is_room = |x: usize, y: usize| x % 9 < 6 && y % 9 < 6;
    let row = |y| (0..24).map(|x| if is_room(x, y) { '.' } else { '#' }).collect::<Vec<_>>();
    let mut rows: Vec<_> = (0..15).map(row).collect();
    for (left, top, east) in [(6, 0, true), (15, 0, true), (6, 9, true), (15, 9, true)]
        .into_iter()
        .chain([0, 9, 18].map(|left| (left, 6, false)))
    {
        let (width, offset) = ([0, 1, 1, 2, 2, 2, 3][rng.below(7)], rng.below(4));
        for (along, across) in (0..3 * width).map(|n| (n % 3, offset + n / 3)) {
            let (x, y) = if east { (along, across) } else { (across, along) };
            rows[top + y][left + x] = '.';
        }
    }
    (0..rng.below(8)).for_each(|_| rows[rng.below(15)][rng.below(24)] = '#');
    rows.into_iter().flat_map(|row| row.into_iter().chain(['\n'])).collect()
}

/// Units of mixed sizes and paces, under orders of every kind but flight.
fn busy_rooms(seed: u64) -> Yard {
    let rng = &mut Rng::new(seed);
    let mut yard = Yard::new(&rooms(rng), BOTH[seed as usize % 2]);
    let tiles = floor_tiles(yard.world.terrain());
    let class = |size| ClassDef::default().size(size);
    let classes = [1, 2, 3].map(|size| yard.world.add_class(&class(size)).unwrap());
    for _ in 0..6 + rng.below(34) {
        let size = [1, 1, 1, 1, 1, 2, 2, 3][rng.below(8)];
        let def = AgentDef::new(tiles[rng.below(tiles.len())]).class(classes[size - 1]);
        let def = def.pace([1.0, 1.0, 0.5, 0.3][rng.below(4)]).holds(rng.below(12) == 0);
        // A tile that is taken is refused.
        let side = size as i32;
        let mut square =
            (0..side * side).map(|n| Tile::new(def.at.x + n % side, def.at.y + n / side));
        if square.all(|tile| tiles.contains(&tile)) {
            _ = yard.try_add(def.sight([3.0, 30.0][rng.below(2)]), side);
        }
    }
    let mut tile = || tiles[rng.below(tiles.len())];
    let (rally, list) = (tile(), [(); 5].map(|()| tile()));
    for (nth, &unit) in yard.units.iter().enumerate() {
        let order = match rng.below(10) {
            0 => continue,
            1..4 if nth > 0 => Order::chase(yard.units[rng.below(nth.min(3))]),
            4 => Order::go_to(rally).within(rng.below(2) as u32),
            5 => Order::go_to_any(list),
            _ => Order::go_to(tiles[rng.below(tiles.len())]),
        };
        yard.world.order(unit, &order).unwrap();
    }
    yard
}

/// In how many of the next `ticks` a unit moves or an event is sent.
fn stirring(yard: &mut Yard, ticks: u32) -> usize {
    let mut before = yard.tiles();
    let tick = |_: &u32| {
        yard.world.step();
        let has_moved = std::mem::replace(&mut before, yard.tiles()) != before;
        yard.world.drain_events().count() > 0 || has_moved
    };
    (0..ticks).filter(tick).count()
}

#[test]
fn solid_units_come_to_rest_but_for_rare_attempts_by_those_who_are_blocked() {
    let mut with_blocked = 0;
    for seed in 0..60 {
        let mut yard = busy_rooms(seed);
        stirring(&mut yard, 1000);
        let mut most = 0;
        if yard.is_busy() {
            stirring(&mut yard, 5000);
            (most, with_blocked) = (100, with_blocked + usize::from(yard.is_busy()));
        }
        let count = stirring(&mut yard, 200 + 18 * most as u32);
        assert!(count <= most, "seed {seed}: {count} ticks\n{}", yard.picture());
    }
    assert!(with_blocked <= 12, "{with_blocked} worlds have units that stay blocked");
}
