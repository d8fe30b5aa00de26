//! Levels as worlds, and those worlds baked.

use crate::objects::{door, properties, room};
use crate::saved::{refused, shared};
use crate::{options, read};
use beliefpath::formats::Level;
use beliefpath::{AgentDef, DoorDef, GateState, Key, Moves, Order, Query, Rng, Status};
use beliefpath::{Tile, World, WorldDef};

fn keep() -> Level {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/levels/keep.tmx");
    Level::open(path, &options("walls=Walls; doors=Door; keys=Key; regions=Rooms")).unwrap()
}

fn assert_baked_is_the_same(level: &Level) {
    for moves in [Moves::Four, Moves::Eight] {
        let source = level.clone().build(&WorldDef::default().moves(moves)).unwrap();
        let baked = World::load(&source.save()).unwrap();
        assert_eq!(baked.terrain(), &level.terrain);
        assert_eq!(baked.state_hash(), source.state_hash());
        let doors = baked.doors().map(|door| baked.gate(door).unwrap().tiles);
        assert!(doors.eq(level.doors.iter().map(|door| door.tiles.clone())));

        let terrain = &level.terrain;
        let floor: Vec<_> = terrain.bounds().tiles().filter(|&it| !terrain.is_wall(it)).collect();
        let mut rng = Rng::new(11);
        let mut found = 0;
        for _ in 0..200 {
            let query = Query::new(floor[rng.below(floor.len())], floor[rng.below(floor.len())]);
            for query in [query.clone(), query.exact()] {
                let [one, other] = [&source, &baked].map(|world| world.plan(&query).unwrap());
                assert_eq!((one.tiles(), one.cost()), (other.tiles(), other.cost()));
                found += usize::from(one.cost().is_some());
            }
        }
        assert!(found > 40, "only {found} paths were compared");
    }
}

#[test]
fn a_baked_level_gives_the_paths_of_its_source() {
    assert_baked_is_the_same(&keep());
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn so_do_levels_that_the_editors_saved() {
    for (name, flags) in [
        ("tiled/tiled_base64_zlib_infinite.tmx", "floor=Background; walls=Ground"),
        ("tiled/tiled_csv.tmx", "walls=Tile Layer 1"),
        ("ldtk/Typical_TopDown_example.ldtk", "level=World_Level_0; doors=Door; keys=Item"),
    ] {
        let path = shared(&format!("levels/{name}"));
        assert_baked_is_the_same(&Level::open(path, &options(flags)).unwrap());
    }
}

#[test]
fn a_baked_world_keeps_the_designers_regions_and_keys() {
    let mut world = World::load(&keep().build(&WorldDef::default()).unwrap().save()).unwrap();
    assert_eq!(world.region_count(), 4);
    assert_eq!(world.region_of((1, 7)), world.region_of((22, 12)));
    assert_ne!(world.region_of((1, 1)), world.region_of((10, 1)));

    // The vault is locked, and its key lies in the far corner of the barracks.
    let thief = world.add_agent(&AgentDef::new((15, 4))).unwrap();
    world.order(thief, &Order::go_to((20, 4))).unwrap();
    let mut fetched = false;
    for _ in 0..100 {
        world.step();
        fetched |= world.agent(thief).unwrap().at == Tile::new(1, 1);
    }
    assert_eq!((fetched, world.agent(thief).unwrap().status), (true, Status::Arrived));
}

#[test]
fn a_doors_rules_and_number_reach_the_world() {
    let objects = [
        door("x='0' y='0'", &properties(&[("key", "iron"), ("user_data", "70")])),
        door("x='16' y='0'", &properties(&[("key", "brass")])),
        door("x='32' y='0'", &properties(&[("assumed", "closed")])),
    ];
    let level = read(room("", &objects.concat()), "walls=Walls; doors=Door").unwrap();
    assert_eq!(level.key_names(), ["brass", "iron"]);
    let world = level.build(&WorldDef::default().doors(vec![DoorDef::new([(5, 5)])])).unwrap();
    let gates = world.doors().map(|door| world.gate(door).unwrap());
    let facts: Vec<_> =
        gates.map(|it| (it.tiles[0].x, it.state, it.assumed, it.key, it.user_data)).collect();
    let (open, closed) = (GateState::Open, GateState::Closed);
    let expected = [
        (0, closed, open, Some(Key(1)), 70),
        (1, closed, open, Some(Key(0)), 0),
        (2, open, closed, None, 0),
        (5, open, open, None, 0),
    ];
    assert_eq!(facts, expected);
    refused(read(world.save(), ""), &["baked world"]);
}
