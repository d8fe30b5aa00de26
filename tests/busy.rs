//! The busy scenario: one scripted run that uses every feature. Each language has a port of it, and
//! all reach the hash in `busy.hash`. After a change that is meant to move it, run with `BLESS=1`.
//! With `FREEZE=DIR`, it writes the saves that `tests/frozen` keeps for a release.

use beliefpath::*;

/// `~` is water, and `,` is mud. The map is wider than a sector, so that it has borders.
const ROWS: &str = "
    ........#...........#.........#.........
    ........#...........#...................
    ....................#.........#.........
    ........#...~~~~..............#.........
    ........#...~~~~....#.........#.........
    ####.####...~~~~....#####..#######.#####
    ........#...~~~~....#...................
    ........#...........#......,,,,.........
    ........#..................,,,,.........
    ...........................,,,,.........
    ........#...........#......,,,,.........
    ........#...........#...................";

/// The script is over by this tick.
const SCRIPT: u64 = 120;
/// After it, there is time for a default memory to run out.
const TICKS: u64 = SCRIPT + AgentDef::DEFAULT_MEMORY;

/// Runs the scenario, and returns the world and the kinds of event that it had.
fn busy(threads: u32, save_at: u64) -> Result<(World, Vec<EventKind>)> {
    let water = Kind::new(1)?;
    let mut legend = formats::Legend::new();
    legend.price('~', 2.0)?.kind('~', water)?.price(',', 3.0)?;
    let def = WorldDef::default().cell_size([2.0, 2.0]).plan_budget(4000).threads(threads);
    let mut terrain = Terrain::from_rows_with(ROWS, &legend)?;
    for y in [6, 7, 8, 10, 11] {
        let state = if y == 8 { FenceState::Transparent } else { FenceState::Opaque };
        terrain.edit(Edit::Fence(Fence::new((24, y), (25, y), state)))?;
    }
    let build = World::begin_build(terrain, &def)?;
    build.run_task(0)?;
    let mut world = build.finish();

    let hall = world.add_door(&DoorDef::new([(8, 2)]).user_data(11))?;
    world.add_door(&DoorDef::closed([(20, 3)]).key(Key(7)).closes_behind(true))?;
    let south = world.add_door(&DoorDef::closed([(20, 8), (20, 9)]).open_cost(30.0))?;
    let secret = world.add_door(&DoorDef::new([(34, 5)]).assumed(GateState::Closed))?;
    world.add_door(&DoorDef::closed([(30, 1)]).opens_from([(31, 1)]))?;
    let wicket = DoorDef::on_edges([((24, 9), (25, 9))]).state(GateState::Closed);
    let wicket = world.add_door(&wicket.open_cost(1.0).closes_behind(true))?;
    let vault = world.add_door(&DoorDef::closed([(22, 0), (22, 1), (21, 1)]))?;
    world.add_link(&LinkDef::new((38, 1), (38, 10)).cost(2.5).one_way(true))?;
    world.place_key(Key(7), (18, 0))?;
    let cart = world.add_class(&ClassDef::default().size(2).barred(water))?;

    let fire = world.add_object(&ObjectDef::disc((17, 7), 2.5).falloff(Falloff::Linear))?;
    let trap = world.add_object(&ObjectDef::disc((24, 8), 1.0).hidden(true))?;
    let cone = Area::Cone { radius: 3.0, facing: [1.0, 0.0], angle: 90.0 };
    let lamp = world.add_object(&ObjectDef::new((0, 0), cone).stopped_by_walls(true))?;
    let fear = Layer::new(4.0).member(fire, 1.0).member(trap, 2.0);
    let like = Layer::new(-0.5).member(lamp, 1.0);
    let timid = world.add_profile(&ProfileDef::default().layer(fear).layer(like))?;

    let team = world.add_beliefs()?;
    let guard = world.add_agent(&AgentDef::new((0, 2)).sight(3.0).beliefs(team).user_data(1))?;
    let def = AgentDef::new((0, 9)).profile(timid).disposition(Disposition::Cautious).memory(10);
    let scout = world.add_agent(&def.mode(Mode::Exact))?;
    let def = AgentDef::new((10, 0)).class(cart).perception(Perception::Regions(1)).pace(0.5);
    let carter = world.add_agent(&def)?;
    let player =
        world.add_agent(&AgentDef::new((39, 0)).drive(Drive::Host).waits_at_gates(true))?;
    let hunter = world.add_agent(&AgentDef::new((33, 2)).view_angle(180.0).beliefs(team))?;
    let deer = world.add_agent(&AgentDef::new((35, 9)))?;
    world.attach_object(lamp, Some(guard))?;
    world.order(guard, &Order::go_to((28, 1)))?;
    world.order(scout, &Order::go_to_any([(39, 7), (32, 11)]))?;
    world.order(carter, &Order::go_to((36, 3)).partial(true))?;
    world.order(player, &Order::go_to((22, 11)))?;
    world.order(hunter, &Order::chase(player).within(1))?;
    world.order(deer, &Order::flee(player))?;

    // Nobody of these sees the vault open. The thief tries again, and the miser never does.
    let blind = |at| AgentDef::new(at).perception(Perception::Host);
    let thief = world.add_agent(&blind((24, 0)))?;
    let miser = world.add_agent(&blind((24, 1)).memory(AgentDef::UNLIMITED).max_plans(3))?;
    let mage = world.add_agent(&blind((15, 0)))?;
    let hound = world.add_agent(&blind((25, 3)))?;
    world.order(thief, &Order::go_to((21, 0)))?;
    world.order(miser, &Order::go_to((21, 0)))?;
    world.order(mage, &Order::go_to((21, 0)).within(2).through_walls(true))?;
    world.order(hound, &Order::chase(player))?;

    // Two files of solid units, which meet in the gap at (8, 9).
    let mut orders = Vec::new();
    for y in 6..12 {
        orders.push((world.add_agent(&AgentDef::new((2, y)).solid(true))?, Order::go_to((11, y))));
        orders.push((world.add_agent(&AgentDef::new((10, y)).solid(true))?, Order::go_to((1, y))));
    }
    world.order_each(&orders)?;
    world.add_agents(
        &AgentDef::new((0, 0)).solid(true).holds(true),
        &[(6, 9).into(), (5, 7).into()],
    )?;

    // Two rows of bodies, which meet in the gap at (4, 5), and one whose steps take as long as they cost.
    let person = world.add_class(&ClassDef::default().body(0.375))?;
    for x in 3..6 {
        for (from, to) in [(0, 11), (11, 0)] {
            let def = AgentDef::new((x, from)).class(person).solid(true).pace(0.25);
            let body = world.add_agent(&def.turn_rate(45.0))?;
            world.order(body, &Order::go_to((x, to)))?;
        }
    }
    let wader = world.add_agent(&AgentDef::new((26, 7)).pace_by_cost(true))?;
    world.order(wader, &Order::go_to((29, 10)))?;

    // Strangers, who know only what they see: one explores, and a solid one and a body have goals.
    let strangers = world.add_beliefs_with_fog(1.5)?;
    let stranger = |at| AgentDef::new(at).beliefs(strangers).sight(2.5);
    let pioneer = world.add_agent(&stranger((38, 4)))?;
    let settler = world.add_agent(&stranger((33, 10)).solid(true).pace(0.5))?;
    let pilgrim = world.add_agent(&AgentDef::new((0, 0)).class(person).fog(true).pace(0.5))?;
    world.order(pioneer, &Order::explore())?;
    world.order(settler, &Order::go_to((14, 10)))?;
    world.order(pilgrim, &Order::go_to((18, 11)))?;

    // A warden, who finds the wicket locked on its patrol, hears a prowler, and searches for it.
    let eyes = AgentDef::new((21, 9)).sight(4.0).view_angle(100.0).near_sight(1.5).gaze_rate(45.0);
    let warden = world.add_agent(&eyes.hearing(1.5).side(1))?;
    let prowler = world.add_agent(&AgentDef::new((39, 11)).side(2))?;
    world.order(warden, &Order::patrol([(26, 9), (22, 6), (21, 9)]).pause(2).to_and_fro(true))?;

    let (mut barrel, mut kinds) = (None, Vec::new());
    for tick in 0..TICKS {
        match tick {
            1 => world.lock(wicket)?,
            2 => world.close(hall)?,
            6 => barrel = Some(world.add_obstacle(&DoorDef::closed([(4, 5)]))?),
            12 => {
                world.edit_all(&[Edit::Wall((10, 3).into()), Edit::Price((22, 8).into(), 5.0)])?
            }
            16 => world
                .set_fences(&[Fence::opaque((17, 1), (17, 2)), Fence::opaque((31, 3), (32, 3))])?,
            18 => world.edit_secretly(&[Edit::Dig((20, 7).into()), Edit::Wall((11, 1).into())])?,
            20 => _ = world.tell(guard, scout)?,
            22 => world.set_visibility(prowler, 0.5)?,
            24 => world.believe(team, secret, GateState::Open)?,
            26 => world.reveal(strangers, (18, 5), (23, 11))?,
            28 => _ = world.tell(pioneer, pilgrim)?,
            30 => world.remove_gate(barrel.take().expect("it was dropped at tick 6"))?,
            32 => _ = world.noise((28, 9), 12.0, Some(prowler))?,
            34 => world.edit(Edit::Dig((8, 0).into()))?,
            36 => world.order(warden, &Order::chase(prowler).search(40))?,
            40 => world.set_alpha(timid, 2.0)?,
            44 => world.unlock(wicket)?,
            48 => _ = world.learn_trial(&Query::new((0, 0), (12, 1)), 4)?,
            50 => world.open(south)?,
            56 => world.set_fences(&[Fence::absent((24, 6), (25, 6))])?,
            60 => world.set_position(player, [5.0, 21.0])?,
            64 => _ = world.step_agent(player)?,
            70 => world.set_lifetime(team, Some(25))?,
            80 => world.remove_agent(deer)?,
            90 => world.believe_at(world.agent(hound)?.beliefs, player, (25, 5))?,
            100 => world.open(vault)?,
            105 => world.resume_patrol(warden)?,
            110 => _ = world.tell(hound, mage)?,
            _ => {}
        }
        if tick == save_at {
            world = World::load(&world.save())?;
        }
        if let Some(folder) = std::env::var_os("FREEZE").filter(|_| tick == 49) {
            let folder = std::path::Path::new(&folder);
            std::fs::write(folder.join("busy.world"), world.save()).unwrap();
            std::fs::write(folder.join("team.beliefs"), world.save_beliefs(team)?).unwrap();
            std::fs::write(folder.join("fog.beliefs"), world.save_beliefs(strangers)?).unwrap();
        }
        world.move_object(fire, (17, 5 + tick as i32 / 8 % 4))?;
        world.advance(player, 0.125)?;
        world.step();
        while let Some(event) = world.poll_event() {
            if event.kind == EventKind::Waiting {
                world.resume(event.agent)?;
            }
            kinds.push(event.kind);
        }
    }

    // Queries change nothing, so their answers reach the hash through a gate's user data.
    let query = Query::new((0, 0), (39, 11)).beliefs(team).profile(timid);
    let plan = world.plan(&query)?;
    let (mut search, mut slices) = (world.start_search(&query)?, 1);
    while !world.advance_search(&mut search, 4)? {
        slices += 1;
    }
    let answers = [
        kinds.len() + slices + usize::from(world.sees(guard, (28, 2))?),
        plan.tiles().len(),
        world.any_angle(&query, &plan)?.len(),
        world.route(&query)?.crossings.len(),
        world.range(&query, 6.0)?.tiles().len(),
        world.explain(&query)?.causes.len(),
    ];
    world.set_gate_data(hall, digits(&answers))?;

    let near = Query::new((15, 0), (21, 0)).within(2);
    let rumour = world.last_seen(world.agent(mage)?.beliefs, player)?.expect("it was told");
    let answers = [
        world.plan(&near)?.tiles().len(),
        world.plan(&near.through_walls(true))?.tiles().len(),
        usize::from(rumour.gone),
        usize::from(rumour.source == Source::Told(hound)),
    ];
    world.set_gate_data(vault, digits(&answers))?;

    let mut changes = Vec::new();
    world.take_fog_changes(strangers, &mut changes)?;
    let in_view = changes.iter().filter(|it| it.fog == Fog::InView).count();
    world.set_gate_data(
        south,
        digits(&[world.explored_tiles(strangers)?, changes.len(), in_view]),
    )?;
    Ok((world, kinds))
}

fn digits(answers: &[usize]) -> u64 {
    answers.iter().fold(0, |all, &one| all * 1000 + one as u64)
}

fn hash(threads: u32, save_at: u64) -> String {
    format!("{:016x}", busy(threads, save_at).unwrap().0.state_hash())
}

#[test]
fn the_busy_scenario_reaches_its_golden_hash() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/busy.hash");
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(file, hash(1, 45) + "\n").unwrap();
    }
    assert_eq!(hash(1, 45), std::fs::read_to_string(file).unwrap().trim());
}

#[test]
fn saving_at_any_tick_changes_nothing() {
    let unbroken = hash(1, TICKS);
    for tick in (0..SCRIPT).chain((SCRIPT..TICKS).step_by(50)) {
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

#[test]
fn those_at_the_vault_end_as_their_settings_say() {
    let (world, _) = busy(1, TICKS).unwrap();
    let blind = |&it: &AgentId| world.agent_def(it).unwrap().perception == Perception::Host;
    let ends = world.agents().filter(blind).map(|it| world.agent(it).unwrap());
    let ends: Vec<_> = ends.map(|it| (it.status, it.at.x)).take(3).collect();
    assert_eq!(ends, [(Status::Arrived, 21), (Status::Unreachable, 23), (Status::Arrived, 19)]);
    let vault = world.gate(world.doors().last().unwrap()).unwrap();
    assert_eq!(vault.user_data % 1_000_000_000, digits(&[5, 1, 1]));
}
