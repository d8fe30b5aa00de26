//! The busy scenario on a mesh: one scripted run that uses every feature, and reaches the hash in
//! `busy.hash` on every platform. After a change that is meant to move it, run with `BLESS=1`.
//! With `FREEZE=DIR`, it writes the saves that `tests/frozen` keeps for a release.

use crate::support::rect;
use beliefpath::*;

const TICKS: u64 = 160;

/// Two halls above each other, each with a block in its middle, and a ramp along their south side.
fn keep() -> Result<Mesh> {
    let mut def = MeshDef::default();
    let mut add = |[left, top, right, bottom]: [f32; 4], [west, east]: [f32; 2], price: f32| {
        let corners =
            [[left, west, top], [right, east, top], [right, east, bottom], [left, west, bottom]];
        def.vertices.extend(corners.map(Point3::from));
        def.counts.push(4);
        def.prices.push(price);
    };
    for height in [0.0, 3.0] {
        add([0.0, 0.0, 10.0, 20.0], [height; 2], 1.0);
        add([10.0, 0.0, 30.0, 4.0], [height; 2], 1.0);
        add([10.0, 14.0, 30.0, 20.0], [height; 2], 1.0);
        add([30.0, 0.0, 40.0, 20.0], [height; 2], 1.0);
    }
    add([0.0, 20.0, 4.0, 24.0], [0.0; 2], 1.0);
    add([4.0, 21.0, 36.0, 24.0], [0.0, 3.0], 1.5);
    add([36.0, 20.0, 40.0, 24.0], [3.0; 2], 1.0);
    def.corners = (0..def.vertices.len() as u32).collect();
    let triangles = def.corners.chunks(4).flat_map(|it| [0, 1, 2, 0, 2, 3].map(|nth| it[nth]));
    let mut mesh = Mesh::new(&def)?;
    mesh.set_occluders(&def.vertices, &triangles.collect::<Vec<_>>())?;
    Ok(mesh)
}

fn door(a: [f32; 2], b: [f32; 2], floor: f32) -> MeshDoorDef {
    MeshDoorDef::new(Volume::rect(a, b).heights(floor - 0.5, floor + 2.5)).state(GateState::Closed)
}

/// Runs the scenario, and returns the world and the kinds of event that it had.
fn busy(threads: u32, save_at: u64) -> Result<(MeshWorld, Vec<EventKind>)> {
    let def = MeshWorldDef::default().plan_budget(4000).threads(threads);
    let (mut world, water) = (MeshWorld::with(keep()?, &def)?, Kind::new(1)?);
    let north = world.add_door(&door([20.0, 0.0], [21.0, 4.0], 0.0).state(GateState::Open))?;
    let south = world
        .add_door(&door([12.0, 14.0], [13.0, 20.0], 0.0).open_cost(2.0).closes_behind(true))?;
    world.add_door(&door([20.0, 0.0], [21.0, 4.0], 3.0).key(Key(7)))?;
    world.add_door(&door([20.0, 14.0], [21.0, 20.0], 3.0).opens_from([[19.0, 3.0, 17.0]]))?;
    let vault = world.add_door(&door([36.0, 0.0], [40.0, 4.0], 0.0))?;
    world.add_link(&MeshLinkDef::new([2.0, 3.0, 2.0], [3.0, 0.0, 3.0]).cost(2.5).one_way(true))?;
    world.place_key(Key(7), [38.0, 3.0, 6.0])?;
    let pond = Volume::rect([3.0, 8.0], [8.0, 12.0]).heights(-1.0, 1.0);
    let pond = world.add_area(&AreaDef::new(pond).price(3.0).kind(water))?;
    let cart = world.add_class(&ClassDef::default().barred(water))?;

    let fire =
        world.add_object(&MeshObjectDef::disc([34.0, 0.0, 10.0], 3.0).falloff(Falloff::Linear))?;
    let trap = world.add_object(&MeshObjectDef::disc([24.0, 0.0, 16.0], 1.5).hidden(true))?;
    let fear = Layer::new(4.0).member(fire, 1.0).member(trap, 2.0);
    let timid = world.add_profile(&ProfileDef::default().layer(fear))?;

    let (team, at) = (world.add_beliefs()?, |x: f32, y: f32, z: f32| MeshAgentDef::new([x, y, z]));
    let guard = world.add_agent(&at(1.0, 0.0, 2.0).sight(3.0).beliefs(team))?;
    let scout = world.add_agent(&at(1.0, 0.0, 18.0).profile(timid).mode(Mode::Exact))?;
    let carter = world.add_agent(&at(5.0, 0.0, 5.0).class(cart).pace(0.5))?;
    let climber =
        world.add_agent(&at(2.0, 0.0, 19.0).pace(2.5).disposition(Disposition::Cautious))?;
    let player = world.add_agent(&at(6.0, 3.0, 8.0).drive(Drive::Host).waits_at_gates(true))?;
    let hunter = world.add_agent(&at(8.0, 3.0, 12.0).view_angle(300.0).pace(0.25).beliefs(team))?;
    let deer = world.add_agent(&at(7.0, 0.0, 16.0).seen_height(0.5))?;
    let thief = world.add_agent(&at(33.0, 0.0, 6.0).memory(30))?;
    world.order(guard, &MeshOrder::go_to([34.0, 0.0, 2.0]))?;
    world.order(scout, &MeshOrder::go_to_any([[35.0, 0.0, 6.0], [39.0, 0.0, 7.0]]))?;
    world.order(carter, &MeshOrder::go_to([5.0, 0.0, 11.0]).partial(true))?;
    world.order(climber, &MeshOrder::go_to([12.0, 3.0, 2.0]).within(1.5))?;
    world.order(player, &MeshOrder::go_to([15.0, 0.0, 17.0]))?;
    world.order(hunter, &MeshOrder::chase(player).within(1.0))?;
    world.order(deer, &MeshOrder::flee(scout).within(12.0))?;
    world.order(thief, &MeshOrder::go_to([38.0, 0.0, 2.0]))?;

    // Two rows of bodies, which meet at the south door. The host moves the last by its safe velocity.
    let person = world.add_class(&ClassDef::default().body(0.5))?;
    let body = |x: f32, z: f32| at(x, 0.0, z).class(person).solid(true).pace(0.25);
    for z in [15.5, 17.0, 18.5] {
        for (from, to) in [(6.0, 19.0), (18.0, 5.0)] {
            let agent = world.add_agent(&body(from, z).acceleration(0.0625))?;
            world.order(agent, &MeshOrder::go_to([to, 0.0, z]))?;
        }
    }
    let porter = world.add_agent(&body(2.0, 16.0).drive(Drive::Host))?;
    world.set_wished_velocity(porter, [0.125, 0.0])?;

    // A warden, who finds the south door locked on its patrol, hears a prowler, and searches for it.
    let eyes = at(15.0, 0.0, 19.0).sight(6.0).view_angle(100.0).near_sight(1.5).gaze_rate(45.0);
    let warden = world.add_agent(&eyes.hearing(1.5).side(1))?;
    let prowler = world.add_agent(&at(39.0, 3.0, 1.0).side(2))?;
    let stops = [[22.0, 0.0, 19.0], [8.0, 0.0, 19.0], [26.0, 0.0, 15.0]];
    world.order(warden, &MeshOrder::patrol(stops).pause(2).to_and_fro(true))?;

    let (mut barrel, mut kinds) = (None, Vec::new());
    for tick in 0..TICKS {
        match tick {
            1 => world.lock(south)?,
            2 => world.close(north)?,
            6 => barrel = Some(world.add_obstacle(&door([9.0, 13.0], [11.0, 15.0], 0.0))?),
            20 => _ = world.tell(guard, scout)?,
            22 => world.set_visibility(prowler, 0.5)?,
            30 => {
                let (a, b) = ([10.0, 8.0], [30.0, 10.0]);
                let tunnel =
                    Mesh::from_outlines(&[rect(a, b)], &[rect([18.0, 8.5], [19.0, 9.5])], 0.0)?;
                world.replace_mesh(&Volume::rect(a, b).heights(-1.0, 1.0), &tunnel)?;
            }
            32 => _ = world.noise([28.0, 0.0, 17.0], 12.0, Some(prowler))?,
            36 => world.order(warden, &MeshOrder::chase(prowler).search(40))?,
            40 => world.remove_gate(barrel.take().expect("it was dropped at tick 6"))?,
            44 => world.unlock(south)?,
            50 => world.remove_area(pond)?,
            60 => world.set_position(player, Point3::from([35.0, 0.0, 18.0]))?,
            70 => world.set_lifetime(team, Some(25))?,
            80 => world.remove_agent(deer)?,
            100 => world.open(vault)?,
            105 => world.resume_patrol(warden)?,
            _ => {}
        }
        if tick == save_at {
            world = MeshWorld::load(&world.save())?;
        }
        if let Some(folder) = std::env::var_os("FREEZE").filter(|_| tick == 39) {
            let folder = std::path::Path::new(&folder);
            std::fs::write(folder.join("mesh.world"), world.save()).unwrap();
            std::fs::write(folder.join("mesh.beliefs"), world.save_beliefs(team)?).unwrap();
        }
        world.move_object(fire, [34.0, 0.0, (8 + tick / 8 % 4) as f32])?;
        world.advance(player, 0.125)?;
        world.step();
        let (Point3 { x, y, z }, [dx, dz]) =
            (world.agent(porter)?.position, world.safe_velocity(porter)?);
        world.set_position(porter, Point3::new(x + dx, y, z + dz))?;
        while let Some(event) = world.poll_event() {
            if event.kind == EventKind::Waiting {
                world.resume(event.agent)?;
            }
            kinds.push(event.kind);
        }
    }

    // Queries change nothing, so their answers reach the hash through a gate's user data.
    let query = MeshQuery::new([1.0, 0.0, 1.0], [39.0, 0.0, 15.0]).beliefs(team).profile(timid);
    let bits = |cost: Option<Cost>| cost.map_or(0, Cost::to_bits);
    let answers = [
        kinds.len() as u64,
        bits(world.plan(&query)?.cost()),
        bits(world.range(&query, 30.0)?.cost([12.0, 0.0, 18.0])),
        world.route(&query)?.crossings.len() as u64,
        world.raycast(&query)?.stop.x.to_bits().into(),
        world.random_point(&query, 20.0, 1)?.map_or(0, |it| it.x.to_bits().into()),
    ];
    world
        .set_gate_data(north, answers.iter().fold(0, |all: u64, &one| all.rotate_left(11) ^ one))?;
    world.validate()?;
    Ok((world, kinds))
}

fn hash(threads: u32, save_at: u64) -> String {
    format!("{:016x}", busy(threads, save_at).unwrap().0.state_hash())
}

#[test]
fn the_busy_scenario_reaches_its_golden_hash() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/meshes/busy.hash");
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(file, hash(1, 45) + "\n").unwrap();
    }
    assert_eq!(hash(1, 45), std::fs::read_to_string(file).unwrap().trim());
}

#[test]
fn saving_at_any_tick_changes_nothing() {
    let unbroken = hash(1, TICKS);
    for tick in (0..TICKS).step_by(5) {
        assert_eq!(hash(1, tick), unbroken, "saved at tick {tick}");
    }
}

#[test]
#[cfg(feature = "threads")]
fn threads_change_nothing() {
    assert_eq!([hash(2, TICKS), hash(8, TICKS)], [hash(1, TICKS), hash(1, TICKS)]);
}

#[test]
fn the_scenario_is_busy() {
    use EventKind::*;
    let (_, kinds) = busy(1, TICKS).unwrap();
    let endings = [Arrived, Unreachable, Partial, Lost];
    for kind in [Planned, Surprised, Opened, Waiting, PickedUp, Spotted].iter().chain(&endings) {
        assert!(kinds.contains(kind), "nobody had the event {kind:?}");
    }
    for kind in [Visited, FoundLocked, Heard, Searching, LostSight] {
        assert!(kinds.contains(&kind), "nobody had the event {kind:?}");
    }
}
