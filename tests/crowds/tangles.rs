//! Units that pushing cannot get past each other.

use super::*;
use Status::*;

/// Two rooms of 8 × 9, and a passage between them whose top row is 3.
fn rooms(width: usize, length: usize) -> String {
    let middle = |y| if (3..3 + width).contains(&y) { "." } else { "#" }.repeat(length);
    (0..9).map(|y| format!("{0}{1}{0}\n", ".".repeat(8), middle(y))).collect()
}

/// A maze one tile wide, with no loops.
fn maze(rng: &mut Rng, side: usize) -> String {
    let mut rows = vec![vec!['#'; 2 * side - 1]; 2 * side - 1];
    let mut trail = vec![(0usize, 0usize)];
    rows[0][0] = '.';
    while !trail.is_empty() {
        let nth = if rng.below(3) == 0 { rng.below(trail.len()) } else { trail.len() - 1 };
        let (x, y) = trail[nth];
        let mut next = [(x + 2, y), (x, y + 2), (x.wrapping_sub(2), y), (x, y.wrapping_sub(2))];
        rng.shuffle(&mut next);
        match next.into_iter().find(|&(a, b)| a.max(b) < rows.len() && rows[b][a] == '#') {
            Some((a, b)) => {
                (rows[b][a], rows[(b + y) / 2][(a + x) / 2]) = ('.', '.');
                trail.push((a, b));
            }
            None => _ = trail.remove(nth),
        }
    }
    rows.into_iter().flat_map(|row| row.into_iter().chain(['\n'])).collect()
}

impl Yard {
    #[track_caller]
    fn assert_all_arrive(&mut self, ticks: u64) {
        self.finish(ticks);
        let arrived = |&unit| self.info(unit).status == Arrived;
        assert!(self.units.iter().all(arrived), "\n{}", self.picture());
    }
}

#[test]
fn a_large_unit_and_small_ones_that_meet_in_a_passage_all_arrive() {
    for (moves, size) in BOTH.into_iter().flat_map(|it| [(it, 2), (it, 3)]) {
        for (length, count) in [(10, 6), (4, 3), (25, 12), (10, 1), (40, 20)] {
            for (pace, large_first) in [(1.0, true), (1.0, false), (0.4, true), (0.4, false)] {
                let mut yard = Yard::new(&rooms(size as usize, length as usize), moves);
                let large = |yard: &mut Yard| {
                    yard.send_as(AgentDef::new((4, 3)).pace(pace), size, Some((length + 13, 3)))
                };
                large_first.then(|| large(&mut yard));
                for (x, y) in (0..count).map(|n| (n / 6, 1 + n % 6)) {
                    yard.send((length + 9 + x, y), (x, y));
                }
                (!large_first).then(|| large(&mut yard));
                yard.assert_all_arrive((100.0 + 6.0 * length as f32 / pace) as u64);
            }
        }
    }
}

#[test]
fn large_units_change_places_in_a_passage() {
    for (moves, sizes) in
        BOTH.into_iter().flat_map(|it| [(2, 2), (2, 1), (3, 3), (3, 2)].map(|s| (it, s)))
    {
        for (a, b) in [(16, 9), (13, 10), (24, 11), (14, 2)] {
            let mut yard = Yard::new(&rooms(sizes.0 as usize, 12), moves);
            yard.send_as(AgentDef::new((0, 3)), sizes.0, Some((a, 3)));
            yard.send_as(AgentDef::new((25, 3)), sizes.1, Some((b, 3)));
            yard.assert_all_arrive(200);
        }
    }
}

#[test]
fn columns_of_large_units_pass_each_other_through_a_passage() {
    for (moves, count) in BOTH.into_iter().flat_map(|it| [(it, 2), (it, 4), (it, 6)]) {
        let mut yard = Yard::new(&rooms(2, 10), moves);
        for (x, y) in (0..count).map(|n| (n / 3 * 3, n % 3 * 3)) {
            yard.send_as(AgentDef::new((x, y)), 2, Some((24 - x, y)));
            yard.send_as(AgentDef::new((24 - x, y)), 2, Some((x, y)));
        }
        yard.assert_all_arrive(600);
    }
}

#[test]
fn two_change_places_however_far_the_junction_is() {
    for moves in BOTH {
        let mut yard = Yard::new(&format!("..{}\n{}", "#".repeat(400), ".".repeat(402)), moves);
        yard.send((380, 1), (400, 1));
        yard.send((401, 1), (390, 1));
        yard.assert_all_arrive(1500);
    }
}

#[test]
fn a_crowd_finds_its_places_in_a_maze() {
    for (seed, count) in (0..16).map(|seed| (seed, 24 + seed as usize / 8 * 12)) {
        let rng = &mut Rng::new(seed);
        let mut yard = Yard::new(&maze(rng, 8), BOTH[seed as usize % 2]);
        let [mut starts, mut goals] = [(); 2].map(|()| floor_tiles(yard.world.terrain()));
        rng.shuffle(&mut starts);
        rng.shuffle(&mut goals);
        (0..count).for_each(|nth| _ = yard.send(starts[nth], goals[nth]));
        yard.assert_all_arrive(1000);
    }
}

#[test]
fn a_unit_goes_round_a_large_one_that_cannot_get_off_its_path() {
    let rows = "
        ..........
        .###..###.
        .########.
        ..........";
    for moves in BOTH {
        let mut yard = Yard::new(rows, moves);
        let cart = yard.send_as(AgentDef::new((4, 0)), 2, None);
        let unit = yard.send((1, 0), (8, 0));
        yard.finish(80);
        assert_eq!([yard.state(cart), yard.state(unit)], [((4, 0), Idle), ((8, 0), Arrived)]);
    }
}

#[test]
fn a_script_survives_a_save_and_ends_with_a_new_order() {
    for tick in (10..50).step_by(3) {
        let mut yard = Yard::new(&rooms(2, 10), Moves::Four);
        let large = yard.send_as(AgentDef::new((4, 3)), 2, Some((23, 3)));
        (1..7).for_each(|y| _ = yard.send((19, y), (0, y)));
        yard.moves_in(tick);
        let mut loaded = World::load(&yard.world.save()).unwrap();
        for _ in 0..4 {
            yard.step();
            loaded.step();
            assert_eq!(loaded.state_hash(), yard.world.state_hash());
        }
        yard.world.order(large, &Order::go_to((3, 7))).unwrap();
        yard.assert_all_arrive(200);
    }
}
