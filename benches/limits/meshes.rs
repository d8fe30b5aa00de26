//! The limits on a mesh, and on what is built into it.

use crate::{HEAP, out_of_range, past_the_limit, root, shuffled};
use beliefpath::{
    AreaDef, ClassDef, GateState, Knowledge, Mesh, MeshAgentDef, MeshDef, MeshDoorDef, MeshLinkDef,
    MeshOrder, MeshQuery, MeshWorld, MeshWorldDef, PlanStatus, Point3, Result, Status, Volume,
    limits,
};

fn square([x, z]: [f32; 2], side: f32) -> Vec<[f32; 2]> {
    vec![[x, z], [x + side, z], [x + side, z + side], [x, z + side]]
}

fn circle([x, z]: [f32; 2], radius: f32, corners: usize) -> Vec<[f32; 2]> {
    let angles = (0..corners).map(|nth| nth as f32 / corners as f32 * std::f32::consts::TAU);
    angles.map(|it| [x + radius * it.cos(), z + radius * it.sin()]).collect()
}

/// `side` × `side` points that lie `apart`, round the origin.
fn lattice(side: u32, apart: f32) -> impl Iterator<Item = [f32; 2]> + Clone {
    let along = move |nth: u32| (nth as f32 - side as f32 / 2.0) * apart;
    (0..side * side).map(move |nth| [along(nth % side), along(nth / side)])
}

fn of_polygons(polygons: impl Iterator<Item = Vec<[f32; 2]>>) -> Result<Mesh> {
    let mut def = MeshDef::default();
    for polygon in polygons {
        def.counts.push(polygon.len() as u32);
        def.vertices.extend(polygon.into_iter().map(Point3::from));
    }
    def.corners = (0..def.vertices.len() as u32).collect();
    Mesh::new(&def)
}

/// Squares of this size, 4 apart, and the corner of each: as many as there may be things of one sort.
fn squares(share: usize, size: f32) -> Result<(Mesh, Vec<[f32; 2]>)> {
    let corners: Vec<_> = lattice((limits::HANDLES / share).isqrt() as u32, 4.0).collect();
    Ok((of_polygons(corners.iter().map(|&it| square(it, size)))?, corners))
}

#[track_caller]
pub fn crosses(world: &MeshWorld, query: &MeshQuery) -> Result<f64> {
    let plan = world.plan(query)?;
    assert_eq!(plan.status(), PlanStatus::Complete);
    Ok(plan.cost().unwrap_or_default().to_f64())
}

fn reloaded(world: MeshWorld) -> Result<MeshWorld> {
    let (hash, save) = (world.state_hash(), world.save());
    drop(world);
    MeshWorld::load(&save).inspect(|loaded| assert_eq!(loaded.state_hash(), hash))
}

/// Rooms of squares that share no vertex, out to the farthest points that a mesh may have.
pub fn polygons(share: usize) -> Result<usize> {
    let (reach, side) = (limits::MESH_REACH as f32, 2176 / root(share));
    let cell = 2.0 * reach / side as f32;
    let is_wall = |x: u32, z: u32| x % 32 == 16 && !(8..12).contains(&((z + x / 32 * 7) % 32));
    let floor = lattice(side, cell).zip(0..);
    let floor = floor.filter(|(_, nth)| !is_wall(nth % side, nth / side));
    let floor = floor.filter(|(_, nth)| !is_wall(nth / side, nth % side));
    let within_reach = |it: [f32; 2]| it.map(|it| it.clamp(-reach, reach));
    let squares = floor.map(|(at, _)| square(at, cell).into_iter().map(within_reach).collect());
    let most = limits::MESH_POLYGONS / share;
    past_the_limit(share, || of_polygons(squares.clone().take(most + 1)));
    past_the_limit(share, || of_polygons([square([0.0; 2], 2.0 * reach + 4.0)].into_iter()));
    let mut world = MeshWorld::new(of_polygons(squares.take(most))?);
    assert_eq!(world.polygon_count(), most);
    let bytes = HEAP.allocated();

    let (from, to) = ([-reach; 2], [reach, -reach + 1792.0 / root(share) as f32 * cell]);
    assert!(crosses(&world, &MeshQuery::new(from, to))? > 2.5 * f64::from(reach));
    let far = limits::RANGE as f32;
    let runner = world.add_agent(&MeshAgentDef::new(from).sight(far).pace(far))?;
    world.order(runner, &MeshOrder::go_to(to))?;
    (0..20).for_each(|_| world.step());
    assert_eq!(world.agent(runner)?.status, Status::Arrived);
    world.replace_mesh(&Volume::rect([0.0; 2], [cell; 2]), &Mesh::default())?;
    reloaded(world)?;
    Ok(bytes)
}

/// Round islands, each with a round obstacle.
pub fn corners(share: usize) -> Result<usize> {
    let (most, middles) = (limits::POLYGON_CORNERS, || lattice(8 / root(share), 256.0));
    past_the_limit(share, || of_polygons([circle([0.0; 2], 100.0, most + 1)].into_iter()));
    let mut world = MeshWorld::new(of_polygons(middles().map(|it| circle(it, 100.0, most)))?);
    let rock = |at, corners| MeshDoorDef::closed(Volume::shape(circle(at, 50.0, corners)));
    past_the_limit(share, || world.add_obstacle(&rock([0.0; 2], most + 1)));
    for [x, z] in middles() {
        world.add_obstacle(&rock([x, z], most))?;
        let round = crosses(&world, &MeshQuery::new([x - 60.0, z], [x + 60.0, z]))?;
        assert!((164.0..166.0).contains(&round));
    }
    Ok(HEAP.allocated())
}

/// A plain with square holes.
pub fn outlines(share: usize) -> Result<usize> {
    let side = 512 / root(share);
    let (half, count) = (side as f32 * 4.0, limits::OUTLINE_POINTS / share / 4 - 1);
    let plain = [square([-half - 4096.0; 2], 2.0 * half + 8192.0)];
    let holes: Vec<_> = lattice(side, 8.0).map(|it| square(it, 2.0)).collect();
    past_the_limit(share, || Mesh::from_outlines(&plain, &holes, 0.0));
    let world = MeshWorld::new(Mesh::from_outlines(&plain, &holes[..count], 0.5)?);
    let across = MeshQuery::new([-half - 2.0, -half + 1.0], [half + 2.0, half - 3.0]);
    assert!(crosses(&world, &across)? < 3.0 * f64::from(half));
    Ok(HEAP.allocated())
}

/// The largest bodies and the smallest, which walk through each other's rows.
pub fn bodies(share: usize) -> Result<usize> {
    let mut bytes = 0;
    for radius in [limits::LEAST_BODY_RADIUS, limits::BODY_RADIUS as f32] {
        let yard = [square([-60.0 * radius; 2], 120.0 * radius)];
        let mut world = MeshWorld::new(Mesh::from_outlines(&yard, &[], 0.0)?);
        let body = |radius| ClassDef::default().body(radius);
        past_the_limit(share, || world.add_class(&body(limits::LEAST_BODY_RADIUS * 0.99)));
        out_of_range(world.add_class(&body(limits::BODY_RADIUS as f32 + 1.0)));
        let class = world.add_class(&body(radius))?;
        for [x, z] in lattice(16 / root(share), 6.0 * radius) {
            let def = MeshAgentDef::new([x, z]).class(class).solid(true).pace(radius / 2.0);
            let body = world.add_agent(&def)?;
            world.order(body, &MeshOrder::go_to([-x - 3.0 * radius, -z]))?;
        }
        (0..1000).for_each(|_| world.step());
        for body in world.agents() {
            assert_eq!(world.agent(body)?.status, Status::Arrived, "at a radius of {radius}");
        }
        bytes = HEAP.allocated();
    }
    Ok(bytes)
}

/// Short fences all over a plain, among which one long look is taken.
pub fn occluders(share: usize) -> Result<usize> {
    let side = (limits::OCCLUDERS / share).isqrt() as u32;
    let half = side as f32;
    let mut mesh = of_polygons([square([-half; 2], 2.0 * half)].into_iter())?;
    let fence = |[x, z]: [f32; 2]| [(x, 0.0, z), (x + 1.0, 0.0, z), (x, 3.0, z)].map(Point3::from);
    let vertices: Vec<_> = lattice(side, 2.0).flat_map(fence).collect();
    let mut triangles: Vec<_> = (0..vertices.len() as u32).chain([0, 1, 2]).collect();
    past_the_limit(share, || mesh.set_occluders(&vertices, &triangles));
    triangles.truncate(vertices.len());
    mesh.set_occluders(&vertices, &triangles)?;
    drop((vertices, triangles));
    let world = MeshWorld::new(mesh);
    let sees = |world: &MeshWorld, x| {
        world.line_of_sight((x, 1.0, -half), (x, 1.0, half), Knowledge::Truth)
    };
    assert_eq!([sees(&world, 0.25)?, sees(&world, 1.5)?], [false, true]);
    let bytes = HEAP.allocated();
    assert!(!sees(&reloaded(world)?, 0.25)?);
    Ok(bytes)
}

/// Islands, each with a price, a shut door and a link to the next.
pub fn islands(share: usize) -> Result<usize> {
    let (mesh, corners) = squares(share, 3.0)?;
    let rect = |[x, z]: [f32; 2], left: f32, right: f32| {
        Volume::rect([x + left, z - 0.25], [x + right, z + 3.25])
    };
    let mud = |at| AreaDef::new(rect(at, -0.25, 3.25)).price(2.0);
    let door = |at| MeshDoorDef::closed(rect(at, 1.0, 2.0));
    let link = |[x, z]: [f32; 2]| {
        let next = if x < -corners[0][0] - 4.0 { x + 4.0 } else { corners[0][0] };
        MeshLinkDef::new([x + 2.5, z + 1.0], [next + 0.5, z + 1.0]).cost(1.0)
    };
    let mut def = MeshWorldDef::default();
    def.areas.extend(corners.iter().map(|&it| mud(it)));
    def.doors.extend(corners.iter().map(|&it| door(it)));
    def.links.extend(corners.iter().map(|&it| link(it)));
    let mut world = MeshWorld::with(mesh, &def)?;
    drop(def);
    past_the_limit(share, || world.add_area(&mud([0.0; 2])));
    past_the_limit(share, || world.add_door(&door([0.0; 2])));
    past_the_limit(share, || world.add_link(&link([0.0; 2])));
    let (bytes, across) = (HEAP.allocated(), MeshQuery::new([0.5, 1.0], [40.5, 1.0]));
    assert!(!world.can_reach(&across)?);
    shuffled(world.doors()).into_iter().try_for_each(|door| world.open(door))?;
    shuffled(world.areas()).into_iter().take(4).try_for_each(|it| world.remove_area(it))?;
    assert_eq!(crosses(&reloaded(world)?, &across)?, 50.0);
    Ok(bytes)
}

/// Doors all over a plain, in sight of each other, so that the world keeps no graph.
pub fn plain(share: usize) -> Result<usize> {
    let mesh = of_polygons([square([-512.0; 2], 1024.0)].into_iter())?;
    let post = |[x, z]: [f32; 2]| Volume::shape(square([x + 1.0, z + 1.0], 0.5));
    let mut def = MeshWorldDef::default();
    def.doors.extend(lattice(256 / root(share), 4.0).map(|it| MeshDoorDef::closed(post(it))));
    let world = MeshWorld::with(mesh, &def)?;
    assert_eq!(crosses(&world, &MeshQuery::new([0.0, 3.0], [20.0, 3.0]))?, 20.0);
    Ok(HEAP.allocated())
}

/// Crates, which are all believed in.
pub fn crates(share: usize) -> Result<usize> {
    let (mesh, corners) = squares(share, 4.0)?;
    let mut world = MeshWorld::new(mesh);
    let beliefs = world.add_beliefs()?;
    let dropped = |at| MeshDoorDef::closed(Volume::shape(square(at, 1.0)));
    for corner in shuffled(corners) {
        let gate = world.add_obstacle(&dropped(corner))?;
        world.believe(beliefs, gate, GateState::Closed)?;
    }
    past_the_limit(share, || world.add_obstacle(&dropped([2.0; 2])));
    let bytes = HEAP.allocated();
    let mut world = reloaded(world)?;
    assert!(crosses(&world, &MeshQuery::new([2.0, 0.5], [42.0, 0.5]).beliefs(beliefs))? > 40.0);
    shuffled(world.obstacles()).into_iter().try_for_each(|gate| world.remove_gate(gate))?;
    Ok(bytes)
}

/// Bodies, which all set out at once.
pub fn crowd(share: usize) -> Result<usize> {
    let (mesh, corners) = squares(share, 4.0)?;
    let mut world = MeshWorld::new(mesh);
    let class = world.add_class(&ClassDef::default().body(0.4))?;
    let body = |at| MeshAgentDef::new(at).class(class).solid(true).pace(0.25);
    for [x, z] in shuffled(corners) {
        let agent = world.add_agent(&body([x + 1.0, z + 1.0]))?;
        world.order(agent, &MeshOrder::go_to([x + 3.0, z + 3.0]))?;
    }
    past_the_limit(share, || world.add_agent(&body([0.0; 2])));
    (0..2).for_each(|_| world.step());
    let bytes = HEAP.allocated();
    let mut world = reloaded(world)?;
    for agent in shuffled(world.agents()) {
        assert!(world.agent(agent)?.walked.to_f64() > 0.0);
        world.remove_agent(agent)?;
    }
    Ok(bytes)
}
