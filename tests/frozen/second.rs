//! The saves of version 2: the busy scenario on tiles at tick 49, and that on a mesh at tick 39.

use beliefpath::{Fog, Key, Knowledge, MeshQuery, MeshWorld, Point3, Source, Status, Tile, World};

fn tiles() -> World {
    World::load(include_bytes!("2/busy.world")).unwrap()
}

fn mesh() -> MeshWorld {
    MeshWorld::load(include_bytes!("2/mesh.world")).unwrap()
}

#[test]
fn a_world_of_tiles_opens_whole_and_goes_on() {
    let mut world = tiles();
    assert_eq!(World::load(&world.save()).unwrap().state_hash(), world.state_hash());
    let agents: Vec<_> = world.agents().collect();
    let counts = [agents.len(), world.doors().count(), world.objects().count()];
    assert_eq!((world.tick(), counts), (49, [36, 7, 3]));
    assert_eq!(world.keys().collect::<Vec<_>>(), [(Key(7), Tile::new(18, 0))]);
    assert_eq!(world.terrain().fences().count(), 7);
    assert!(world.terrain().is_wall((11, 1)) && !world.terrain().is_wall((20, 7)));

    let [.., pioneer, _, pilgrim, warden, prowler] = agents[..] else { unreachable!() };
    let [strangers, watch] = [pioneer, warden].map(|it| world.agent(it).unwrap().beliefs);
    assert_eq!(world.explored_tiles(strangers).unwrap(), 222);
    assert_eq!(world.known_tile(strangers, (0, 11)).unwrap().fog, Fog::Unexplored);
    assert_eq!(world.last_seen(watch, prowler).unwrap().unwrap().source, Source::Heard);
    assert_eq!(world.likely_places(watch, prowler).unwrap().len(), 141);
    let def = world.agent_def(warden).unwrap();
    assert_eq!((def.side, def.hearing, def.near_sight, def.gaze_rate), (1, 1.5, 1.5, Some(45.0)));

    (0..200).for_each(|_| world.step());
    for (agent, goal) in [(agents[0], (28, 1)), (pilgrim, (18, 11))] {
        let agent = world.agent(agent).unwrap();
        assert_eq!((agent.status, agent.at), (Status::Arrived, goal.into()));
    }
    assert_eq!(world.agent(pioneer).unwrap().status, Status::Arrived);
    world.resume_patrol(warden).unwrap();
}

#[test]
fn beliefs_on_tiles_open_whole() {
    let mut world = tiles();
    let sets: Vec<_> = world.agents().map(|it| world.agent(it).unwrap().beliefs).collect();
    let (team, strangers) = (sets[0], sets[sets.len() - 5]);
    let loaded = world.load_beliefs(include_bytes!("2/team.beliefs")).unwrap();
    let [team, loaded] = [team, loaded].map(|set| world.beliefs(set).unwrap().collect::<Vec<_>>());
    assert!(team.len() > 2);
    assert_eq!(loaded, team);

    let loaded = world.load_beliefs(include_bytes!("2/fog.beliefs")).unwrap();
    assert!(world.has_fog(loaded).unwrap());
    for tile in world.terrain().bounds().tiles() {
        let [kept, loaded] = [strangers, loaded].map(|set| world.known_tile(set, tile).unwrap());
        assert_eq!(kept.fog == Fog::Unexplored, loaded.fog == Fog::Unexplored, "{tile:?}");
        assert_eq!(kept.price, loaded.price, "{tile:?}");
    }
}

#[test]
fn a_world_on_a_mesh_opens_whole_and_goes_on() {
    let mut world = mesh();
    assert_eq!(MeshWorld::load(&world.save()).unwrap().state_hash(), world.state_hash());
    let (agents, doors): (Vec<_>, Vec<_>) = (world.agents().collect(), world.doors().collect());
    let counts = [agents.len(), doors.len(), world.obstacles().count(), world.areas().count()];
    assert_eq!((world.tick(), counts), (39, [17, 5, 1, 1]));
    assert_eq!(world.keys().collect::<Vec<_>>(), [(Key(7), Point3::new(38.0, 3.0, 6.0))]);
    assert!(world.gate(doors[1]).unwrap().locked);
    let tunnel = world.plan(&MeshQuery::new((11.0, 0.0, 8.25), (29.0, 0.0, 8.25))).unwrap();
    assert_eq!(tunnel.cost().unwrap().to_f64(), 18.0);
    let sees = |height| {
        world.line_of_sight((1.0, 1.0, 1.0), (5.0, height, 1.0), Knowledge::Truth).unwrap()
    };
    assert_eq!([sees(2.0), sees(4.0)], [true, false]);

    let [.., warden, prowler] = agents[..] else { unreachable!() };
    let watch = world.agent(warden).unwrap().beliefs;
    assert!(world.believes_locked(watch, doors[1]).unwrap());
    assert_eq!(world.last_seen(watch, prowler).unwrap().unwrap().source, Source::Heard);

    world.unlock(doors[1]).unwrap();
    (0..1000).for_each(|_| world.step());
    // The guard, and the six bodies.
    for &agent in [&agents[..1], &agents[8..14]].concat().iter() {
        assert_eq!(world.agent(agent).unwrap().status, Status::Arrived);
    }
    world.resume_patrol(warden).unwrap();
}

#[test]
fn beliefs_on_a_mesh_open_whole() {
    let mut world = mesh();
    let team = world.agent(world.agents().next().unwrap()).unwrap().beliefs;
    let loaded = world.load_beliefs(include_bytes!("2/mesh.beliefs")).unwrap();
    let [team, loaded] = [team, loaded].map(|set| world.beliefs(set).unwrap().collect::<Vec<_>>());
    assert!(team.len() > 1);
    assert_eq!(loaded, team);
}
