//! Positions in the host's coordinates and in an engine's space, and orders to them.

use beliefpath::{
    AgentDef, AgentId, ClassDef, DoorDef, ErrorKind, Key, Order, Query, Reason, Space, Terrain,
    Tile, World, WorldDef,
};

const FLAT: [[f32; 3]; 3] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0; 3]];

/// An agent of `size` on (0, 0), in a room of 6 × 3 tiles that are 10 units wide.
fn room(size: u32) -> (World, AgentId) {
    let terrain = Terrain::from_rows(".....#\n.....#\n.....#").unwrap();
    let mut world = World::with(terrain, &WorldDef::default().cell_size([10.0; 2])).unwrap();
    let class = world.add_class(&ClassDef::default().size(size)).unwrap();
    let agent = world.add_agent(&AgentDef::new((0, 0)).class(class)).unwrap();
    (world, agent)
}

#[test]
fn a_large_agent_is_centred_on_a_position_or_else_covers_it() {
    let (world, ogre) = room(3);
    assert_eq!(world.goal_at(ogre, [35.0, 15.0]), Ok(Tile::new(2, 0)));
    assert_eq!(world.goal_at(ogre, [45.0, 15.0]), Ok(Tile::new(4, 1)));
    assert_eq!(world.goal_at(ogre, [-95.0, 15.0]), Ok(Tile::new(-10, 1)));
    assert_eq!(world.goal_at(ogre, [f32::MAX, 15.0]), Ok(Tile::new(i32::MAX, 1)));
    assert_eq!(world.goal_at(ogre, [f32::NAN, 0.0]).unwrap_err().kind(), ErrorKind::Invalid);
}

#[test]
fn arriving_beside_a_goal_counts_only_for_the_order_that_allowed_it() {
    let (mut world, guard) = room(1);
    let near = Order::go_to((4, 0)).within(2);
    world.order(guard, &near).unwrap();
    assert_eq!(world.has_arrived(guard, &near), Ok(false));
    (0..5).for_each(|_| world.step());
    let here = Order::go_to(world.agent(guard).unwrap().at);
    let walled = near.clone().through_walls(true);
    for (order, arrived) in
        [(near, true), (here, true), (walled, false), (Order::go_to((4, 0)), false)]
    {
        assert_eq!(world.has_arrived(guard, &order), Ok(arrived), "{order:?}");
    }
}

#[test]
fn a_skewed_space_gives_back_the_position() {
    let space = Space::new([3.0, 1.0, 0.0], [0.5, 0.25, 0.0], [-0.5, 0.25, 0.0]).unwrap();
    assert_eq!(space.to_engine([4.0, 2.0, 7.0]), [4.0, 2.5, 7.0]);
    assert_eq!(space.to_map([4.0, 2.5, 7.0]), [4.0, 2.0, 7.0]);
}

#[test]
fn a_turned_door_leaves_no_gap() {
    let space = Space::new([0.0; 3], FLAT[0], FLAT[1]).unwrap();
    for degrees in (0..180_u8).step_by(7) {
        let (sin, cos) = f32::from(degrees).to_radians().sin_cos();
        let sides = [[7.0 * cos, 7.0 * sin, 0.0], [-0.02 * sin, 0.02 * cos, 0.0], [0.0, 0.0, 2.0]];
        let tiles = space.footprint([0.3, 0.4, 0.0], sides).unwrap();
        for along in (-30..=30_i8).map(|tenths| f32::from(tenths) / 10.0) {
            let [x, y] = [0.3 + along * cos, 0.4 + along * sin].map(|it| it.floor() as i32);
            assert!(tiles.contains(&Tile::new(x, y)), "{degrees} degrees leave ({x}, {y}) open");
        }
    }
}

#[test]
fn a_space_or_a_box_that_makes_no_sense_is_refused() {
    assert!(Space::new([0.0; 3], FLAT[0], FLAT[0]).is_err());
    assert!(Space::new([f32::NAN; 3], FLAT[0], FLAT[1]).is_err());
    let space = Space::new([0.0; 3], FLAT[0], FLAT[1]).unwrap();
    let huge = FLAT.map(|side| side.map(|part| part * 1e6));
    assert_eq!(space.footprint([0.0; 3], huge).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(space.footprint([f32::NAN; 3], FLAT).unwrap_err().kind(), ErrorKind::Invalid);
    assert!(space.footprint([f32::MAX; 3], FLAT).unwrap().len() <= 1);
}

#[test]
fn a_body_wedged_between_the_maps_edge_and_a_locked_door_is_walled_in() {
    let mut world = World::new(Terrain::from_rows("..\n..\n..\n..\n.#").unwrap());
    let class = world.add_class(&ClassDef::default().body(0.8)).unwrap();
    world.add_door(&DoorDef::closed([(1, 2)]).key(Key(2))).unwrap();
    let mut query = Query::new((0, 2), (0, 1)).class(class);
    query.from_position = Some([0.0, 2.5]);
    assert_eq!(world.plan(&query).unwrap().reason(), Some(Reason::WalledIn));
}
