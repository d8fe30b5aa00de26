//! The saves of version 1.

use beliefpath::{GateState, Key, Query, Status, Tile, World};

/// The busy scenario at tick 49, and its team's beliefs.
const WORLD: &[u8] = include_bytes!("1/busy.world");
const BELIEFS: &[u8] = include_bytes!("1/team.beliefs");

#[test]
fn a_world_of_version_1_opens_whole_and_goes_on() {
    let mut world = World::load(WORLD).unwrap();
    assert_eq!(World::load(&world.save()).unwrap().state_hash(), world.state_hash());
    let counts = [world.agents().count(), world.doors().count(), world.objects().count()];
    assert_eq!((world.tick(), counts), (49, [20, 5, 3]));
    assert_eq!(world.keys().collect::<Vec<_>>(), [(Key(7), Tile::new(18, 0))]);
    assert!(world.terrain().is_wall((10, 3)) && !world.terrain().is_wall((8, 0)));
    let hall = world.gate(world.doors().next().unwrap()).unwrap();
    assert_eq!((hall.state, hall.user_data), (GateState::Closed, 11));

    (0..100).for_each(|_| world.step());
    let guard = world.agent(world.agents().next().unwrap()).unwrap();
    assert_eq!((guard.status, guard.at), (Status::Arrived, Tile::new(28, 1)));
}

#[test]
fn the_defaults_of_version_1_become_settings_that_are_not_set() {
    let world = World::load(WORLD).unwrap();
    let defs: Vec<_> = world.agents().map(|agent| world.agent_def(agent).unwrap()).collect();
    assert!(defs.iter().all(|def| def.max_plans == 0));
    assert_eq!(defs.iter().filter_map(|def| def.memory).collect::<Vec<_>>(), [10]);
}

#[test]
fn beliefs_of_version_1_open_whole() {
    let mut world = World::load(WORLD).unwrap();
    let team = world.agent(world.agents().next().unwrap()).unwrap().beliefs;
    let loaded = world.load_beliefs(BELIEFS).unwrap();
    let [team, loaded] = [team, loaded].map(|set| world.beliefs(set).unwrap().collect::<Vec<_>>());
    assert!(team.len() > 2);
    assert_eq!(loaded, team);
}

/// Random prices of 1 to 9 and one new wall. Its landmarks belong to ports that are no longer cut.
#[test]
fn an_edited_world_of_version_1_with_noisy_prices_opens_whole() {
    let world = World::load(include_bytes!("1/rough.world")).unwrap();
    assert_eq!(World::load(&world.save()).unwrap().state_hash(), world.state_hash());
    assert!(world.terrain().is_wall((5, 5)));
    let across = Query::new((0, 0), (39, 15));
    for query in [across.clone().exact(), across] {
        assert_eq!(world.plan(&query).unwrap().cost().unwrap().to_bits(), 8_776_040);
    }
}
