//! Unexplored ground, secret edits and scouts.

use crate::maps::{Map, cost, field, state, water};
use beliefpath::*;

/// The short way is along the top, and looks as good as the dead end below.
const LAKE: &str = "........./.######../S.....#.G/.######../.........";

fn fogged(def: AgentDef) -> AgentDef {
    def.fog(true)
}

#[test]
fn a_unit_in_the_dark_walks_into_the_dead_end_that_a_local_avoids() {
    let [local, stranger] = [false, true].map(|fog| {
        let mut map = Map::new(LAKE);
        let agent = map.agent(|def| def.fog(fog));
        map.run(agent)
    });
    assert_eq!((local.status, local.walked), (Status::Arrived, 12.0));
    assert_eq!((stranger.status, stranger.plans[0], stranger.walked), (Status::Arrived, 8.0, 22.0));
    assert!(stranger.trail.contains(&(5, 2)));
}

#[test]
fn a_goal_in_the_dark_is_found_to_be_a_wall_only_by_looking() {
    let mut map = Map::new("S.......#");
    map.goal = (8, 0).into();
    let agent = map.agent(fogged);
    let query = map.query().beliefs(map.beliefs(agent));
    assert_eq!(map.world.can_reach(&query), Ok(true));
    let run = map.run(agent);
    assert_eq!((run.status, run.trail.last()), (Status::Unreachable, Some(&(7, 0))));
    assert_eq!(map.plan(&query).reason(), Some(Reason::GoalBlocked));
}

#[test]
fn a_blind_unit_learns_walls_by_bumping() {
    let mut map = Map::new(LAKE);
    let agent = map.agent(|def| def.fog(true).perception(Perception::Host));
    assert_eq!(map.run(agent).status, Status::Arrived);
    let known = |tile| map.world.known_tile(map.beliefs(agent), tile).unwrap();
    assert_eq!((known((6, 2)).fog, known((6, 2)).price), (Fog::Explored, f32::INFINITY));
}

#[test]
fn a_dear_dark_keeps_a_unit_on_the_ground_that_it_knows() {
    let mut world = field(9, 3, Moves::Four);
    let [bold, wary] = [1.0, 3.0].map(|price| {
        let set = world.add_beliefs_with_fog(price).unwrap();
        for (from, to) in [((0, 0), (8, 0)), ((0, 0), (0, 2)), ((8, 0), (8, 2))] {
            world.reveal(set, from, to).unwrap();
        }
        cost(&world.plan(&Query::new((0, 2), (8, 2)).beliefs(set).exact()).unwrap())
    });
    assert_eq!((bold, wary), (Some(8.0), Some(12.0)));
}

#[test]
fn a_boat_hopes_for_water_in_the_dark() {
    let mut map = Map::new("~~~~~~~~/......~~/~~~~~~~~");
    let boat = map.world.add_class(&ClassDef::default().barred(Kind::default())).unwrap();
    (map.start, map.goal) = ((0, 0).into(), (0, 2).into());
    let agent = map.agent(|def| def.fog(true).class(boat));
    assert_eq!(map.run(agent).status, Status::Arrived);
    assert_eq!(map.world.known_tile(map.beliefs(agent), (6, 1)).unwrap().kind, water());
}

#[test]
fn a_unit_at_a_locked_door_looks_for_the_key_in_the_dark() {
    let mut map = Map::with_doors("........S.D.G", |door| door.key(Key(1)));
    map.world.place_key(Key(1), (0, 0)).unwrap();
    let agent = map.agent(fogged);
    let run = map.run(agent);
    assert_eq!((run.status, run.plans[0]), (Status::Arrived, 4.0));
}

#[test]
fn a_unit_that_is_sent_to_an_island_stays_at_the_shore_if_it_may_stop_short() {
    let mut map = Map::new("..............###/.............S#G#/..............###");
    let agent = map.idler(map.start, |def| def.fog(true).sight(2.0));
    map.world.order(agent, &Order::go_to(map.goal).partial(true)).unwrap();
    (0..3000).for_each(|_| map.world.step());
    assert_eq!(state(&map.world, agent), (Status::Partial, (13, 1)));
}

const WALL: &str = "S#G/.#./.#./.#./.#./...";

#[test]
fn a_secret_tunnel_serves_only_those_who_have_seen_it_or_are_told() {
    let mut map = Map::new(WALL);
    let [witness, stranger] = [(0, 0), (0, 5)].map(|at| map.idler(at, |def| def));
    map.world.edit_secretly(&[Edit::Dig((1, 0).into())]).unwrap();
    map.world.step();
    let way = |map: &Map, knowledge| cost(&map.plan(&map.query().knowledge(knowledge)));
    let [seen, missed] = [witness, stranger].map(|it| Knowledge::Beliefs(map.beliefs(it)));
    let all = [Knowledge::Truth, seen, missed, Knowledge::Nothing];
    assert_eq!(all.map(|it| way(&map, it)), [2.0, 2.0, 12.0, 12.0].map(Some));

    let why = map.world.explain(&map.query().knowledge(missed)).unwrap();
    assert_eq!(why.causes[0].mistake, Mistake::Outdated((1, 0).into()));
    assert!(
        why.sentence("Ann", |_| String::new()).starts_with("Ann has not seen the change at (1, 0)")
    );
    assert_eq!(map.world.tell(stranger, witness), Ok(0));
    assert_eq!(map.world.tell(witness, stranger), Ok(1));
    assert_eq!(way(&map, missed), Some(2.0));
}

#[test]
fn a_secret_wall_is_walked_up_to_and_a_public_one_is_not() {
    let [secret, public] = [World::edit_secretly, World::edit_all].map(|edit| {
        let mut map = Map::new("S.......G/.#######./.........");
        let agent = map.agent(|def| def);
        edit(&mut map.world, &[Edit::Wall((6, 0).into())]).unwrap();
        map.run(agent).walked
    });
    assert_eq!((secret, public), (22.0, 12.0));
}

#[test]
fn the_newer_sighting_of_a_tile_wins_whoever_tells_whom() {
    let mut map = Map::new(WALL);
    let [early, late] = [(); 2].map(|()| map.world.add_beliefs_with_fog(1.0).unwrap());
    map.world.reveal_all(early).unwrap();
    map.world.edit(Edit::Dig((1, 0).into())).unwrap();
    map.world.reveal(late, (0, 0), (2, 0)).unwrap();
    let way = |map: &Map, set| cost(&map.plan(&map.query().beliefs(set)));
    assert_eq!(way(&map, early), Some(12.0));
    map.world.share(early, late).unwrap();
    map.world.share(late, early).unwrap();
    assert_eq!([way(&map, early), way(&map, late)], [Some(2.0); 2]);
    assert_eq!(map.world.explored_tiles(late), Ok(14));
}

#[test]
fn a_local_who_tells_passes_on_the_level_and_one_who_only_joins_does_not() {
    let mut map = Map::new(WALL);
    let (stranger, local) = (map.idler((0, 0), fogged), map.idler((0, 0), |def| def));
    let (team, recruit) = (map.beliefs(stranger), map.idler((0, 0), |def| def));
    map.world.set_beliefs(recruit, Some(team)).unwrap();
    assert_eq!(map.world.explored_tiles(team), Ok(0));
    map.world.tell(local, stranger).unwrap();
    assert_eq!(map.world.explored_tiles(team), Ok(13));
    map.world.set_beliefs(recruit, None).unwrap();
    map.world.forget(team, Topic::Terrain).unwrap();
    assert_eq!(map.world.has_fog(map.beliefs(recruit)), Ok(true));
    assert_eq!(
        [team, map.beliefs(recruit)].map(|it| map.world.explored_tiles(it)),
        [Ok(0), Ok(13)]
    );
}

#[test]
fn a_map_that_was_saved_by_itself_is_put_right_in_a_world_that_has_changed() {
    let mut old = Map::new(WALL);
    let set = old.world.add_beliefs_with_fog(1.0).unwrap();
    old.world.reveal_all(set).unwrap();
    let mut new = Map::new(&WALL.replacen('#', ".", 1));
    let set = new.world.load_beliefs(&old.world.save_beliefs(set).unwrap()).unwrap();
    assert_eq!(cost(&new.plan(&new.query().beliefs(set))), Some(12.0));
    let agent = new.agent(|def| def.beliefs(set));
    assert_eq!(new.run(agent).walked, 2.0);
}

#[test]
fn what_cannot_have_fog_is_refused_by_name() {
    let says = |result: Result<()>, words| assert!(result.unwrap_err().to_string().contains(words));
    let mut map = Map::new(WALL);
    let local = map.idler((0, 0), |def| def);
    says(map.world.order(local, &Order::explore()), "only an agent with fog");
    let def = AgentDef::new((0, 0)).fog(true);
    says(map.world.add_agent(&def.clone().beliefs(map.beliefs(local))).map(drop), "must agree");
    says(map.world.add_agent(&def.unseen_price(0.0)).map(drop), "the price of unseen tiles");

    let def = WorldDef::default().closable_borders(true);
    let mut world = World::with(Terrain::new(4, 4).unwrap(), &def).unwrap();
    says(world.add_beliefs_with_fog(1.0).map(drop), "closable_borders");
    says(world.edit_secretly(&[Edit::Wall((0, 0).into())]), "closable_borders");
}

#[test]
fn a_sets_memory_grows_with_what_it_has_explored() {
    let mut world = field(1024, 1024, Moves::Eight);
    let set = world.add_beliefs_with_fog(1.0).unwrap();
    let bytes = [0, 100, 400].map(|side| {
        world.reveal(set, (-1, -1), (side - 1, side - 1)).unwrap();
        world.belief_bytes(set).unwrap()
    });
    assert!(bytes[0] < 20_000 && bytes[1] < 60_000 && bytes[2] < 400_000, "{bytes:?}");
}

/// Rooms with doorways, or open ground with lakes.
fn land(seed: u64, has_rooms: bool) -> Terrain {
    let (mut terrain, mut rng) = (Terrain::new(96, 96).unwrap(), Rng::new(seed));
    let lakes: Vec<_> = (0..25).map(|_| [96, 96, 30].map(|it| rng.below(it) as i32)).collect();
    let doorways: Vec<i32> = (0..200).map(|_| rng.below(11) as i32).collect();
    for tile @ Tile { x, y } in terrain.bounds().tiles() {
        let room = (2 * (y / 12 * 8 + x / 12)) as usize;
        let is_wall = match has_rooms {
            true => {
                (x % 12 == 11 && y % 12 != doorways[room])
                    || (y % 12 == 11 && x % 12 != doorways[room + 1])
            }
            false => lakes.iter().any(|it| (x - it[0]).pow(2) + (y - it[1]).pow(2) <= it[2]),
        };
        if is_wall && (x, y) != (0, 0) {
            terrain.edit(Edit::Wall(tile)).unwrap();
        }
    }
    terrain
}

/// For how many ticks scouts who set out together explore.
fn ticks_to_explore(terrain: &Terrain, count: usize) -> u64 {
    let mut world = World::new(terrain.clone());
    let team = world.add_beliefs_with_fog(1.0).unwrap();
    let start = world.nearest_walkable(&Query::new((0, 0), (0, 0)), (40, 40), 20).unwrap().unwrap();
    let scouts =
        world.add_agents(&AgentDef::new(start).beliefs(team), &vec![start; count]).unwrap();
    world.order_all(&scouts, &Order::explore()).unwrap();
    while scouts.iter().any(|&it| world.agent(it).unwrap().status != Status::Arrived) {
        world.step();
    }
    let reached = world.range(&Query::new(start, start), 1e6).unwrap().tiles().len();
    assert!(world.explored_tiles(team).unwrap() >= reached);
    world.tick()
}

#[test]
fn four_scouts_take_at_most_half_as_long_as_one() {
    for (seed, has_rooms) in [(1, true), (2, true), (3, false), (4, false)] {
        let [one, four] = [1, 4].map(|count| ticks_to_explore(&land(seed, has_rooms), count));
        println!("{seed}: {one} {four}");
        assert!(2 * four <= one, "one takes {one} ticks, and four take {four}");
    }
}

#[test]
fn a_scout_keeps_off_the_edge_of_the_map() {
    let mut world = field(60, 24, Moves::Eight);
    let scout = world.add_agent(&AgentDef::new((5, 5)).fog(true).sight(6.0)).unwrap();
    world.order(scout, &Order::explore()).unwrap();
    let mut on_the_edge = 0;
    while world.agent(scout).unwrap().status.is_under_way() {
        world.step();
        let Tile { x, y } = world.agent(scout).unwrap().at;
        on_the_edge += u64::from(!((1..59).contains(&x) && (1..23).contains(&y)));
    }
    assert!(on_the_edge * 8 < world.tick(), "{on_the_edge} of {} ticks", world.tick());
    assert_eq!(world.explored_tiles(world.agent(scout).unwrap().beliefs), Ok(60 * 24));
}

#[test]
fn an_explanation_names_the_unseen_wall_before_the_price_of_the_dark() {
    let mut map = Map::new("..S../.###./..G..");
    let agent = map.agent(|def| def.fog(true).unseen_price(2.0).perception(Perception::Host));
    let explanation = map.world.explain(&map.query().beliefs(map.beliefs(agent))).unwrap();
    assert_eq!(explanation.causes[0].mistake, Mistake::Unexplored((2, 1).into()));
}

#[test]
fn word_of_a_public_edit_does_not_undo_a_secret_that_was_seen() {
    let mut world = World::new(Terrain::from_rows("..#..").unwrap());
    let (witness, local) = (world.add_beliefs_with_fog(1.0).unwrap(), world.add_beliefs().unwrap());
    world.edit_secretly(&[Edit::Dig((2, 0).into())]).unwrap();
    world.reveal_all(witness).unwrap();
    world.edit(Edit::Transparent((2, 0).into())).unwrap();
    world.share(local, witness).unwrap();
    assert_eq!(world.known_tile(witness, (2, 0)).unwrap().price, 1.0);
}

#[test]
fn a_scout_takes_a_ledge_only_when_it_has_seen_all_else() {
    let mut world = World::new(Terrain::from_rows("..#..................").unwrap());
    world.add_link(&LinkDef::new((4, 0), (0, 0)).one_way(true)).unwrap();
    let scout = world.add_agent(&AgentDef::new((3, 0)).fog(true).sight(2.0)).unwrap();
    world.order(scout, &Order::explore()).unwrap();
    (0..60).for_each(|_| world.step());
    let info = world.agent(scout).unwrap();
    assert_eq!((info.status, world.explored_tiles(info.beliefs)), (Status::Arrived, Ok(20)));
}

#[test]
fn a_link_or_an_open_door_sends_nobody_into_the_dark_for_a_goal_that_is_walled_in() {
    let mut world = World::new(Terrain::from_rows(".#.....................").unwrap());
    world.add_link(&LinkDef::new((2, 0), (4, 0))).unwrap();
    world.add_door(&DoorDef::new([(3, 0)]).key(Key(1))).unwrap();
    let unit = world.add_agent(&AgentDef::new((2, 0)).fog(true).sight(3.0)).unwrap();
    world.order(unit, &Order::go_to((0, 0))).unwrap();
    (0..5).for_each(|_| world.step());
    let info = world.agent(unit).unwrap();
    assert_eq!((info.status, info.at.x), (Status::Unreachable, 2));
}

#[test]
fn an_omniscient_teller_does_not_lift_the_fog_of_its_own_side() {
    let mut world = field(20, 1, Moves::Four);
    let [ours, theirs] = [(); 2].map(|()| world.add_beliefs_with_fog(1.0).unwrap());
    let oracle = AgentDef::new((0, 0)).beliefs(ours).perception(Perception::Omniscient);
    let oracle = world.add_agent(&oracle).unwrap();
    let hearer = world.add_agent(&AgentDef::new((1, 0)).beliefs(theirs)).unwrap();
    world.tell(oracle, hearer).unwrap();
    assert_eq!([ours, theirs].map(|it| world.explored_tiles(it).unwrap() == 20), [false, true]);
}

#[test]
fn an_unseen_wall_that_shades_an_object_does_not_change_what_a_walk_costs() {
    let walked = |has_wall: bool, radius: f32| {
        let mut world = field(12, 7, Moves::Eight);
        world.edit_all(&[Edit::Wall((5, 1).into())][..has_wall.into()]).unwrap();
        let fire = world.add_object(&ObjectDef::disc((5, 0), 8.0).stopped_by_walls(true)).unwrap();
        let fear = ProfileDef::default().layer(Layer::new(1.0).member(fire, 2.0));
        let profile = world.add_profile(&fear).unwrap();
        let class = world.add_class(&ClassDef::default().body(radius)).unwrap();
        let def = AgentDef::new((0, 6)).fog(true).sight(2.0).profile(profile).class(class);
        let unit = world.add_agent(&def).unwrap();
        world.order(unit, &Order::go_to((11, 6))).unwrap();
        (0..15).for_each(|_| world.step());
        world.agent(unit).unwrap().walked
    };
    for radius in [0.0, 0.4] {
        assert_eq!(walked(true, radius), walked(false, radius), "{radius}");
    }
}

#[test]
fn a_blind_agent_feels_the_first_secret_edit_under_its_feet() {
    let mut world = field(5, 1, Moves::Eight);
    world.add_door(&DoorDef::new([(4, 0)])).unwrap();
    let agent = world.add_agent(&AgentDef::new((1, 0)).perception(Perception::Host)).unwrap();
    world.step();
    world.edit_secretly(&[Edit::Wall((1, 0).into())]).unwrap();
    world.step();
    let across = Query::new((0, 0), (2, 0)).beliefs(world.agent(agent).unwrap().beliefs);
    assert!(!world.can_reach(&across).unwrap());
}
