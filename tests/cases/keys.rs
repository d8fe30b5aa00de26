//! Ways that need more keys than one search can weigh, or keys that are awkward to get.

use crate::maps::{cost, field, play, state};
use beliefpath::{
    AgentDef, ClassDef, DoorDef, EventKind, Key, Moves, Order, Perception, Query, Rng, Status,
    Terrain, World, WorldDef,
};

#[test]
fn a_corridor_of_locked_doors_is_passed_with_any_number_of_keys() {
    for count in [8, 9, 40] {
        let mut world = field(2 * count + 2, 1, Moves::Eight);
        for nth in 0..count {
            world.place_key(Key(nth), (2 * nth as i32 + 1, 0)).unwrap();
            world.add_door(&DoorDef::closed([(2 * nth as i32 + 2, 0)]).key(Key(nth))).unwrap();
        }
        let goal = (2 * count as i32 + 1, 0);
        let query = Query::new((0, 0), goal);
        assert_eq!(cost(&world.plan(&query).unwrap()), Some(f64::from(goal.0)));
        assert!(world.can_reach(&query).unwrap());

        let agent = world.add_agent(&AgentDef::new((0, 0))).unwrap();
        let beliefs = world.agent(agent).unwrap().beliefs;
        let doors: Vec<_> = world.doors().collect();
        doors.iter().for_each(|&door| world.observe(beliefs, door).unwrap());
        world.order(agent, &Order::go_to(goal)).unwrap();
        play(&mut world, 100, agent);
        assert_eq!(state(&world, agent), (Status::Arrived, goal));
    }
}

#[test]
fn an_agent_fetches_a_key_from_a_cell_whose_door_opens_only_from_outside() {
    for (closes_behind, end) in
        [(false, (Status::Arrived, (8, 0))), (true, (Status::Unreachable, (4, 0)))]
    {
        let mut world = field(9, 1, Moves::Eight);
        world.place_key(Key(1), (0, 0)).unwrap();
        let cell = DoorDef::closed([(2, 0)]).opens_from([(3, 0)]).closes_behind(closes_behind);
        world.add_door(&cell).unwrap();
        world.add_door(&DoorDef::closed([(6, 0)]).key(Key(1))).unwrap();
        let agent = world.add_agent(&AgentDef::new((4, 0))).unwrap();
        world.order(agent, &Order::go_to((8, 0))).unwrap();
        let events = play(&mut world, 30, agent);
        assert_eq!(state(&world, agent), end);
        assert!(events.iter().all(|event| event.kind != EventKind::Partial));
    }
}

#[test]
fn a_large_agent_fetches_keys_from_corners_and_doorsteps_where_its_position_cannot_be() {
    for (solid, first, second) in
        [(false, (0, 3), (3, 3)), (true, (0, 3), (3, 3)), (false, (4, 0), (7, 1))]
    {
        let terrain = Terrain::from_rows(&["............"; 4].join("\n")).unwrap();
        let mut world = World::new(terrain);
        for (key, door, lies) in [(Key(1), 5, first), (Key(2), 8, second)] {
            world.add_door(&DoorDef::closed((0..4).map(|y| (door, y))).key(key)).unwrap();
            world.place_key(key, lies).unwrap();
        }
        let ogre = world.add_class(&ClassDef::default().size(2)).unwrap();
        let agent = world.add_agent(&AgentDef::new((0, 0)).class(ogre).solid(solid)).unwrap();
        world.order(agent, &Order::go_to((10, 0))).unwrap();
        play(&mut world, 40, agent);
        assert_eq!(state(&world, agent), (Status::Arrived, (10, 0)));
    }
}

const CELLS: i32 = 12;

/// A maze without loops, with doors on the way to the returned goal. Each key lies somewhere before
/// its door, but for that of `lost`, which lies behind it.
fn maze(rng: &mut Rng, keys: usize, lost: Option<usize>) -> (World, (i32, i32)) {
    let side = 2 * CELLS - 1;
    let mut rows = vec![vec!['#'; side as usize]; side as usize];
    // Each tile of floor, with the way to it.
    let mut ways: Vec<Vec<(i32, i32)>> = vec![vec![(0, 0)]];
    let mut stack = ways.clone();
    rows[0][0] = '.';
    while let Some(way) = stack.last().cloned() {
        let (x, y) = way[way.len() - 1];
        let mut steps = [(1, 0), (0, 1), (-1, 0), (0, -1)];
        rng.shuffle(&mut steps);
        let mut onward = steps.iter().map(|(dx, dy)| [1, 2].map(|n| (x + n * dx, y + n * dy)));
        let is_new = |(x, y): (i32, i32)| {
            (0..side).contains(&x) && (0..side).contains(&y) && rows[y as usize][x as usize] == '#'
        };
        let Some(dug) = onward.find(|it| is_new(it[1])) else {
            stack.pop();
            continue;
        };
        dug.iter().for_each(|&(x, y)| rows[y as usize][x as usize] = '.');
        ways.push([&way[..], &dug].concat());
        stack.push(ways[ways.len() - 1].clone());
    }
    let text: Vec<String> = rows.into_iter().map(String::from_iter).collect();
    let terrain = Terrain::from_rows(&text.join("\n")).unwrap();
    let mut world = World::with(terrain, &WorldDef::default()).unwrap();
    let longest = ways.iter().max_by_key(|way| way.len()).unwrap();
    for nth in 0..keys {
        let door = longest[((nth + 1) * longest.len() / (keys + 1)) | 1];
        world.add_door(&DoorDef::closed([door]).key(Key(nth as u32))).unwrap();
        let places: Vec<_> =
            ways.iter().filter(|way| way.contains(&door) == (lost == Some(nth))).collect();
        world.place_key(Key(nth as u32), *places[rng.below(places.len())].last().unwrap()).unwrap();
    }
    (world, longest[longest.len() - 1])
}

#[test]
fn every_maze_of_twelve_keys_is_solved_whatever_the_agent_knows_at_first() {
    for seed in 0..40 {
        let (mut world, goal) = maze(&mut Rng::new(seed), 12, None);
        assert!(world.can_reach(&Query::new((0, 0), goal)).unwrap(), "seed {seed}");
        let perception =
            if seed % 2 == 0 { Perception::Omniscient } else { Perception::Sight(3.0) };
        let agent = world.add_agent(&AgentDef::new((0, 0)).perception(perception)).unwrap();
        world.order(agent, &Order::go_to(goal)).unwrap();
        play(&mut world, 4000, agent);
        assert_eq!(state(&world, agent), (Status::Arrived, goal), "seed {seed}");
    }
}

#[test]
fn a_key_behind_its_own_door_leaves_no_way() {
    for seed in 0..12 {
        let (world, goal) = maze(&mut Rng::new(seed), 12, Some(seed as usize));
        assert_eq!(cost(&world.plan(&Query::new((0, 0), goal)).unwrap()), None, "seed {seed}");
    }
}
