//! Paths where the geometry is degenerate or a search is pressed: edges, forks, thin things, repairs.

use crate::support::{assert_near, rect};
use beliefpath::*;

fn room(holes: &[Vec<[f32; 2]>]) -> MeshWorld {
    MeshWorld::new(Mesh::from_outlines(&[rect([0.0, 0.0], [20.0, 10.0])], holes, 0.0).unwrap())
}

/// Slabs that are each given by x, z, and the heights of their west and east ends.
fn slabs(all: &[[[f32; 2]; 3]]) -> MeshDef {
    let corners = |&[[west, east], [north, south], [from, to]]: &[[f32; 2]; 3]| {
        [[west, from, north], [east, to, north], [east, to, south], [west, from, south]]
    };
    let mut def = MeshDef::default();
    def.vertices = all.iter().flat_map(corners).map(Point3::from).collect();
    (def.corners, def.counts) = ((0..4 * all.len() as u32).collect(), vec![4; all.len()]);
    def
}

/// A block of small pillars, which gives a mesh many posts.
fn pillars([x, z]: [f32; 2], [columns, rows]: [u8; 2]) -> Vec<Vec<[f32; 2]>> {
    let places = (0..columns).flat_map(|column| (0..rows).map(move |row| [column, row]));
    let corners = places.map(|[column, row]| [x + f32::from(column), z + f32::from(row)]);
    corners.map(|[x, z]| rect([x, z], [x + 0.5, z + 0.5])).collect()
}

fn wall(west: f32, east: f32) -> MeshDoorDef {
    MeshDoorDef::closed(Volume::rect([west, 0.0], [east, 10.0]))
}

fn truly(from: impl Into<Point3>, to: impl Into<Point3>) -> MeshQuery {
    MeshQuery::new(from, to).knowledge(Knowledge::Truth).exact()
}

fn cost(world: &MeshWorld, query: &MeshQuery) -> Option<f64> {
    world.plan(query).unwrap().cost().map(Cost::to_f64)
}

#[track_caller]
fn assert_walks(world: &mut MeshWorld, def: &MeshAgentDef, goal: [f32; 3], length: f64) {
    let agent = world.add_agent(def).unwrap();
    world.order(agent, &MeshOrder::go_to(goal)).unwrap();
    (0..60).for_each(|_| world.step());
    let agent = world.agent(agent).unwrap();
    assert_eq!((agent.status, agent.position), (Status::Arrived, goal.into()));
    assert_near(agent.walked.to_f64(), length, 0.01);
}

#[test]
fn one_who_stands_on_the_edge_of_a_shut_door_is_outside_it() -> Result<()> {
    for x in [10.0, 9.9999, 9.99975] {
        let (on, back) = (truly((x, 5.0), (19.0, 5.0)), truly((x, 5.0), (1.0, 5.0)));
        for door in [wall(10.0, 10.1), wall(10.0, 11.0).key(Key(1))] {
            let mut world = room(&[]);
            world.add_door(&door)?;
            assert_eq!(cost(&world, &on), None, "{x}");
            assert_near(cost(&world, &back).unwrap(), 9.0, 0.01);
        }
        let mut world = room(&[]);
        world.add_door(&wall(10.0, 11.0).open_cost(5.0))?;
        assert_near(cost(&world, &on).unwrap(), 14.0, 0.01);
        assert_eq!(cost(&world, &truly((x, 5.0), (x, 5.0))), Some(0.0));
    }
    Ok(())
}

#[test]
fn a_door_as_thin_as_a_line_opens_from_its_own_side_only() -> Result<()> {
    let mut world = room(&[]);
    let line = Volume::shape([[10.0, 0.0], [10.0, 5.0], [10.0, 10.0]]);
    let mut door = MeshDoorDef::closed(line);
    door.opens_from = vec![(5.0, 5.0).into()];
    world.add_door(&door)?;
    assert!(world.raycast(&truly((1.0, 5.0), (19.0, 5.0)))?.reached);
    assert!(!world.raycast(&truly((19.0, 5.0), (1.0, 5.0)))?.reached);
    Ok(())
}

#[test]
fn a_volume_reaches_through_no_floor_while_that_is_there() -> Result<()> {
    let floors = [0.0, 1.0].map(|height| [[0.0, 10.0], [0.0, 8.0], [height; 2]]);
    let mut world = MeshWorld::new(Mesh::new(&slabs(&floors))?);
    world.add_door(&MeshDoorDef::closed(Volume::cuboid((5.0, 0.9, 0.0), (6.0, 1.5, 8.0))))?;
    let [below, above] = [0.0, 1.0].map(|y| truly((2.0, y, 2.0), (8.0, y, 2.0)));
    assert_eq!([&below, &above].map(|it| cost(&world, it)), [Some(6.0), None]);
    world.replace_mesh(&Volume::cuboid((-1.0, 0.5, -1.0), (11.0, 2.0, 9.0)), &Mesh::default())?;
    assert_eq!(cost(&world, &below), None);
    world.validate()
}

#[test]
fn the_shore_of_barred_polygons_can_be_stood_on_walked_along_and_jumped_from() -> Result<()> {
    let water = Kind::new(1)?;
    let [lake, west, east] =
        [[8.0, 12.0], [0.0, 8.0], [12.0, 20.0]].map(|x| [x, [0.0, 10.0], [0.0; 2]]);
    let mut def = slabs(&[lake, west, east]);
    def.kinds = vec![water, Kind::default(), Kind::default()];
    let mut world = MeshWorld::new(Mesh::new(&def)?);
    let cat = world.add_class(&ClassDef::default().barred(water))?;
    assert_eq!(cost(&world, &truly((8.0, 5.0), (1.0, 5.0)).class(cat)), Some(7.0));
    assert_eq!(cost(&world, &truly((1.0, 5.0), (8.0, 5.0)).class(cat)), Some(7.0));
    assert_walks(&mut world, &MeshAgentDef::new((8.0, 0.0)).class(cat), [8.0, 0.0, 9.0], 9.0);
    world.add_link(&MeshLinkDef::new((8.0, 5.0), (12.0, 5.0)).cost(1.0))?;
    assert_eq!(cost(&world, &truly((1.0, 5.0), (19.0, 5.0)).class(cat)), Some(15.0));
    world.validate()
}

#[test]
fn a_walk_along_the_side_of_a_ramp_ends_on_the_floor_of_its_goal() -> Result<()> {
    let hall = [[0.0, 4.0], [0.0, 4.0], [0.0; 2]];
    let (floor, ramp) =
        ([[4.0, 12.0], [0.0, 2.0], [0.0; 2]], [[4.0, 12.0], [2.0, 4.0], [0.0, 4.0]]);
    let mut world = MeshWorld::new(Mesh::new(&slabs(&[hall, floor, ramp]))?);
    for (x, height) in [(1.0, 0.0), (1.0, 4.0), (4.0, 0.0), (4.0, 4.0)] {
        let length = 12.0 - f64::from(x);
        assert_walks(&mut world, &MeshAgentDef::new((x, 2.0)), [12.0, height, 2.0], length);
    }
    Ok(())
}

#[test]
fn a_walk_along_an_edge_turns_off_onto_a_ramp_at_a_straight_corner() -> Result<()> {
    let (floor, hall) = ([[0.0, 12.0], [0.0, 2.0], [0.0; 2]], [[0.0, 4.0], [2.0, 4.0], [0.0; 2]]);
    let ramp = [[4.0, 12.0], [2.0, 4.0], [0.0, 4.0]];
    let mut world = MeshWorld::new(Mesh::new(&slabs(&[floor, hall, ramp]))?);
    assert_walks(&mut world, &MeshAgentDef::new((1.0, 2.0)), [12.0, 4.0, 2.0], 11.0);
    Ok(())
}

#[test]
fn a_path_along_a_slanted_wall_ends_as_soon_as_it_is_in_range() -> Result<()> {
    let outline = vec![[0.0, 0.0], [17.0, 3.0], [5.0, 9.0]];
    let world = MeshWorld::new(Mesh::from_outlines(&[outline], &[], 0.0)?);
    for within in (1..9_u8).map(f32::from) {
        let found = cost(&world, &truly((0.0, 0.0), (17.0, 3.0)).within(within)).unwrap();
        assert_near(found, 17_f64.hypot(3.0) - f64::from(within), 0.01);
    }
    Ok(())
}

#[test]
fn a_barred_area_as_thin_as_a_line_is_gone_round() -> Result<()> {
    let fence = Kind::new(1)?;
    for slant in 0..8_u8 {
        let (mut world, x) = (room(&[]), 10.0 + f32::from(slant) * 0.37);
        world.add_area(
            &AreaDef::new(Volume::shape([[10.0, -1.0], [x, 8.0], [x, 8.0]])).kind(fence),
        )?;
        let cow = world.add_class(&ClassDef::default().barred(fence))?;
        let length = f64::from((x - 1.0).hypot(7.0) + (19.0 - x).hypot(7.0));
        assert_near(
            cost(&world, &truly((1.0, 1.0), (19.0, 1.0)).class(cow)).unwrap(),
            length,
            0.01,
        );
    }
    Ok(())
}

#[test]
fn a_short_trip_in_a_long_ditch_takes_to_the_bank() -> Result<()> {
    let mut world = room(&[]);
    world.add_area(&AreaDef::new(Volume::rect([-500.0, 4.0], [530.0, 6.0])).price(2.0))?;
    let least = 4.0 + 3_f64.sqrt();
    assert_near(cost(&world, &truly((8.0, 4.5), (12.0, 4.5))).unwrap(), least, least / 100.0);
    Ok(())
}

#[test]
fn a_goal_that_is_hidden_at_the_range_asked_for_is_come_nearer_to() -> Result<()> {
    let mut mesh = Mesh::new(&slabs(&[[[0.0, 40.0], [0.0, 40.0], [0.0; 2]]]))?;
    let curtain = [[28.0, 0.0, -50.0], [28.0, 0.0, 90.0], [28.0, 90.0, 20.0]].map(Point3::from);
    mesh.set_occluders(&curtain, &[0, 1, 2])?;
    let plan = MeshWorld::new(mesh).plan(&truly((1.0, 20.0), (30.0, 20.0)).within(5.0))?;
    assert_eq!(plan.status(), PlanStatus::Complete);
    assert!((28.0..30.0).contains(&plan.points()[1].x), "{plan:?}");
    Ok(())
}

#[test]
fn a_partial_path_to_a_goal_off_the_mesh_fetches_many_keys() -> Result<()> {
    let mut world = room(&[]);
    for nth in 0..4_u8 {
        let (x, key) = (4.0 * f32::from(nth + 1), Key(nth.into()));
        world.add_door(&wall(x, x + 1.0).key(key))?;
        world.place_key(key, (x - 1.0, 9.0))?;
    }
    let plan = world.plan(&truly((1.0, 5.0), (40.0, 5.0)).partial(true))?;
    assert_eq!(plan.points().last(), Some(&Point3::new(20.0, 0.0, 5.0)));
    Ok(())
}

#[test]
fn an_island_with_a_link_can_sink_and_rise_again() -> Result<()> {
    let outlines = [rect([0.0, 0.0], [20.0, 10.0]), rect([100.0, 0.0], [110.0, 10.0])];
    let mesh = Mesh::from_outlines(&outlines, &pillars([2.0, 2.0], [2, 2]), 0.0)?;
    let (mut world, island) =
        (MeshWorld::new(mesh.clone()), Volume::rect([90.0, -5.0], [120.0, 15.0]));
    world.add_link(&MeshLinkDef::new((101.0, 2.0), (109.0, 2.0)).cost(1.0))?;
    world.replace_mesh(&island, &Mesh::default())?;
    world.replace_mesh(&island, &mesh)?;
    assert_eq!(cost(&world, &truly((101.0, 2.0), (109.0, 2.0))), Some(1.0));
    world.validate()
}

#[test]
fn an_area_over_the_sharp_tip_of_another_leaves_a_graph_that_loads() -> Result<()> {
    let outlines = [rect([0.0, 0.0], [20.0, 10.0]), rect([100.0, 0.0], [120.0, 10.0])];
    let mut world =
        MeshWorld::new(Mesh::from_outlines(&outlines, &pillars([102.0, 2.0], [6, 5]), 0.0)?);
    world
        .add_area(&AreaDef::new(Volume::shape([[2.0, 4.5], [15.0, 5.0], [2.0, 5.5]])).price(3.0))?;
    world.add_area(&AreaDef::new(Volume::rect([12.0, 3.0], [15.0, 7.0])).price(1.0))?;
    assert_eq!(MeshWorld::load(&world.save())?.state_hash(), world.state_hash());
    world.validate()
}

#[test]
fn a_mesh_too_open_to_keep_its_hops_gives_the_same_paths() -> Result<()> {
    let outlines = [rect([0.0, 0.0], [20.0, 10.0]), rect([100.0, 0.0], [160.0, 60.0])];
    let mesh = Mesh::from_outlines(&outlines, &pillars([3.0, 2.0], [4, 3]), 0.0)?;
    // The ends of these links all see each other.
    let mut def = MeshWorldDef::default();
    for (x, z) in (1..60_u8).flat_map(|x| (1..30_u8).map(move |z| (f32::from(x), f32::from(z)))) {
        def.links.push(MeshLinkDef::new((100.0 + x, z), (100.0 + x, 30.0 + z)));
    }
    let mut worlds = [MeshWorld::with(mesh.clone(), &def)?, MeshWorld::new(mesh)];
    for world in &mut worlds {
        world.add_door(&wall(10.0, 11.0).key(Key(1)))?;
        world.place_key(Key(1), (4.75, 2.75))?;
        world.add_link(&MeshLinkDef::new((12.0, 9.0), (19.0, 9.0)).cost(0.0))?;
        world.add_obstacle(&MeshDoorDef::closed(Volume::rect([8.0, 1.0], [9.0, 7.0])))?;
        world.replace_mesh(&Volume::rect([14.0, 0.0], [15.0, 8.0]), &Mesh::default())?;
        world.validate()?;
        *world = MeshWorld::load(&world.save())?;
    }
    let has_hops = |world: &MeshWorld| {
        let mut shapes = Vec::new();
        world.draw(&DrawOptions::default().graph(true), &mut shapes).unwrap();
        shapes.iter().any(|it| it.tag == Tag::Graph)
    };
    assert_eq!(worlds.each_ref().map(has_hops), [false, true]);
    let points = [(1.0, 1.0), (5.75, 3.75), (9.5, 4.0), (13.0, 1.0), (19.0, 2.0)];
    for (from, to) in points.iter().flat_map(|&from| points.map(|to| (from, to))) {
        let [bare, whole] = worlds.each_ref().map(|it| cost(it, &truly(from, to)));
        assert_eq!(bare.is_some(), from.0 < 10.0 || to.0 > 10.0);
        assert_near(bare.unwrap_or(0.0), whole.unwrap_or(0.0), 0.001);
    }
    let beyond = truly((1.0, 1.0), (130.0, 5.0)).partial(true);
    assert_eq!(worlds[0].plan(&beyond)?.points().last(), Some(&Point3::new(20.0, 0.0, 5.0)));
    Ok(())
}
