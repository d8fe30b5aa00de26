//! The limits on what comes and goes during play. Things are changed and removed in a random order,
//! which shows up a list that is searched or shifted for each.

use crate::{HEAP, past_the_limit, shuffled};
use beliefpath::{
    AgentDef, Area, DoorDef, Drive, GateState, Layer, ObjectDef, Order, Plan, ProfileDef, Query,
    Result, Terrain, Tile, World, WorldDef, limits,
};

/// Open ground, and as many of its tiles as there may be things of one sort: every other tile of
/// every other row.
fn field(share: usize) -> Result<(World, Vec<Tile>)> {
    let side = 2 * (limits::HANDLES / share).isqrt() as u32;
    let terrain = Terrain::new(side, side)?;
    let spots = terrain.bounds().tiles().filter(|tile| (tile.x | tile.y) % 2 == 0).collect();
    Ok((World::new(terrain), spots))
}

fn reloaded(world: World) -> Result<World> {
    let (hash, save) = (world.state_hash(), world.save());
    drop(world);
    World::load(&save).inspect(|loaded| assert_eq!(loaded.state_hash(), hash))
}

/// Crates, all believed in, and removed before that is known.
pub fn obstacles(share: usize) -> Result<usize> {
    let (mut world, spots) = field(share)?;
    let beliefs = world.add_beliefs()?;
    for spot in shuffled(spots) {
        let gate = world.add_obstacle(&DoorDef::closed([spot]))?;
        world.believe(beliefs, gate, GateState::Closed)?;
    }
    past_the_limit(share, || world.add_obstacle(&DoorDef::closed([(1, 1)])));
    let bytes = HEAP.allocated();
    let mut world = reloaded(world)?;
    shuffled(world.obstacles()).into_iter().try_for_each(|gate| world.remove_gate(gate))?;
    let query = Query::new((1, 2), (41, 2));
    assert!(world.plan(&query.clone().beliefs(beliefs))?.cost() > world.plan(&query)?.cost());
    world.forget_all(beliefs)?;
    Ok(bytes)
}

/// Agents with a belief set and a profile each: solid walkers, chasers and those that the host moves.
pub fn agents(share: usize) -> Result<usize> {
    let (mut world, spots) = field(share)?;
    let mut last = None;
    for (nth, &spot) in spots.iter().enumerate() {
        let def = AgentDef::new(spot).sight(2.0).solid(nth % 4 == 0);
        let def = def.profile(world.add_profile(&ProfileDef::default())?);
        let agent = world.add_agent(&if nth % 4 == 3 { def.drive(Drive::Host) } else { def })?;
        world.set_lifetime(world.agent(agent)?.beliefs, Some(2))?;
        let walk = Order::go_to((spot.x ^ 5, spot.y ^ 1));
        let order = last.replace(agent).filter(|_| nth % 4 == 2).map_or(walk, Order::chase);
        world.order(agent, &order)?;
    }
    past_the_limit(share, || world.add_agent(&AgentDef::new((1, 1))));
    past_the_limit(share, || world.add_profile(&ProfileDef::default()));
    (spots.len()..limits::BELIEF_SETS / share).try_for_each(|_| world.add_beliefs().map(drop))?;
    past_the_limit(share, || world.add_beliefs());
    (0..3).for_each(|_| world.step());
    let bytes = HEAP.allocated();

    let mut world = reloaded(world)?;
    let (agents, mut walked) = (shuffled(world.agents()), 0);
    for &agent in &agents {
        walked += usize::from(world.agent(agent)?.walked.to_f64() > 0.0);
        world.set_agent(agent, &world.agent_def(agent)?.patience(5))?;
    }
    assert!(walked > agents.len() / 2);
    shuffled(world.profiles()).into_iter().try_for_each(|it| world.remove_profile(it))?;
    agents.into_iter().try_for_each(|agent| world.remove_agent(agent))?;
    world.step();
    Ok(bytes)
}

/// Objects, some hidden and some carried, that one profile lists all of and many list one of.
pub fn objects(share: usize) -> Result<usize> {
    let (mut world, spots) = field(share)?;
    let mut fear = Layer::new(2.0);
    for (nth, &spot) in spots.iter().enumerate() {
        let object = world.add_object(&ObjectDef::disc(spot, 1.0).hidden(nth % 4 == 1))?;
        fear = fear.member(object, 1.0);
        if nth % 16 == 0 {
            let own = ProfileDef::default().layer(Layer::new(-0.5).member(object, 1.0));
            let profile = world.add_profile(&own)?;
            let carrier = world.add_agent(&AgentDef::new(spot).sight(2.0))?;
            world.attach_object(object, Some(carrier))?;
            world.order(carrier, &Order::go_to((spot.x ^ 7, spot.y)))?;
            world.set_alpha(profile, 2.0)?;
        }
    }
    past_the_limit(share, || world.add_object(&ObjectDef::disc((1, 1), 1.0)));
    let timid = world.add_profile(&ProfileDef::default().layer(fear))?;
    let query = Query::new((1, 1), (100, 60));
    assert!(world.plan(&query.clone().profile(timid))?.cost() > world.plan(&query)?.cost());
    (0..2).for_each(|_| world.step());
    let bytes = HEAP.allocated();

    let mut world = reloaded(world)?;
    let objects = shuffled(world.objects());
    objects.iter().zip(spots).try_for_each(|(&object, to)| world.move_object(object, to))?;
    world.step();
    objects.into_iter().try_for_each(|object| world.remove_object(object))?;
    Ok(bytes)
}

/// The widest areas, with walls to stop them.
pub fn reach(share: usize) -> Result<usize> {
    let (reach, mut fear) = (limits::AREA_REACH, Layer::new(1.0));
    let side = 2 * reach + 1;
    let mut world = World::new(Terrain::new(side + 1, side)?);
    let weights = |width: u32| {
        let weights = vec![1.0; (width * side) as usize];
        ObjectDef::new((256, 256), Area::Weights { width, height: side, weights })
    };
    past_the_limit(share, || world.add_object(&ObjectDef::disc((0, 0), reach as f32 + 0.1)));
    past_the_limit(share, || world.add_object(&weights(side + 1)));
    let count = 16 / share;
    for _ in 0..count {
        let disc = ObjectDef::disc((256, 256), reach as f32).stopped_by_walls(true);
        fear = fear.member(world.add_object(&disc)?, 1.0);
        fear = fear.member(world.add_object(&weights(side))?, 1.0);
    }
    let timid = world.add_profile(&ProfileDef::default().layer(fear))?;
    let query = Query::new((0, 256), (512, 256)).profile(timid);
    assert!(world.can_reach(&query)?);
    let price = |x| world.price(&query, (x, 256)).map(|it| it.unwrap_or_default().to_f64());
    assert_eq!([price(512)?, price(513)?], [1.0 + 2.0 * count as f64, 1.0]);
    Ok(HEAP.allocated())
}

/// A host that never polls.
pub fn events(share: usize) -> Result<usize> {
    let (mut world, most) = (World::new(Terrain::new(2, 1)?), limits::EVENTS / share);
    let agent = world.add_agent(&AgentDef::new((0, 0)))?;
    // Each tick tells of a plan and of an arrival.
    for tick in 0..most / 2 + 10 {
        world.order(agent, &Order::go_to((1 - tick as i32 % 2, 0)))?;
        world.step();
    }
    let mut world = reloaded(world)?;
    if share == 1 {
        assert_eq!(world.event_count(), most);
        assert_eq!(world.poll_event().map(|event| event.tick), Some(10));
    }
    Ok(HEAP.allocated())
}

/// The most threads, which give what one does.
pub fn threads(share: usize) -> Result<usize> {
    let def = WorldDef::default().threads(limits::THREADS / share as u32);
    let mut world = World::with(Terrain::new(256, 256)?, &def)?;
    past_the_limit(share, || world.set_threads(limits::THREADS + 1));
    let tiles = shuffled(world.terrain().bounds().tiles());
    let trips = tiles.chunks(2).take(16_384 / share);
    let queries: Vec<Query> = trips.map(|ends| Query::new(ends[0], ends[1])).collect();
    for query in &queries {
        let agent = world.add_agent(&AgentDef::new(query.from))?;
        world.order(agent, &Order::go_to(query.to))?;
    }
    let mut alone = world.clone();
    alone.set_threads(1)?;
    let [many, one] = [&mut world, &mut alone].map(|world| {
        let mut plans = vec![Plan::default(); queries.len()];
        (0..10).for_each(|_| world.step());
        world.plan_batch(&queries, &mut plans).map(|()| (world.state_hash(), plans))
    });
    assert!(many? == one?);
    Ok(HEAP.allocated())
}

/// So many worlds that their tags come round. Only the one whose tag is the first's own takes the
/// first's handle, and for one of its own agents.
pub fn tags(share: usize) -> Result<usize> {
    let make = || {
        let mut world = World::new(Terrain::from_rows("#")?);
        world.add_agent(&AgentDef::new((0, 0))).map(|agent| (world, agent))
    };
    let (_, first) = make()?;
    for nth in 1..=(1 << 16) / share + 1 {
        let (world, own) = make()?;
        assert!(world.agent(own).is_ok());
        assert_eq!(world.agent(first).is_ok(), nth == 1 << 16);
    }
    Ok(HEAP.allocated())
}

/// The C ABI's table of handles, which is the same for worlds, searches and testbeds.
#[allow(unsafe_code, reason = "the table is reached only through the C ABI")]
pub fn searches(share: usize) -> Result<usize> {
    use beliefpath::ffi::{declared::*, error::*, searches::*, world::*};
    let struct_size = size_of::<bp_query_def>() as u32;
    let (mut world, query) = (0, bp_query_def { struct_size, ..Default::default() });
    // SAFETY: the text ends in a zero, the def may be null, and the last pointer is to a local.
    assert_eq!(unsafe { bp_world_from_text(c"..".as_ptr(), std::ptr::null(), &mut world) }, BP_OK);
    let start = || {
        let mut search = 0;
        // SAFETY: both pointers are to locals.
        (unsafe { bp_search_start(world, &query, &mut search) }, search)
    };
    let searches = shuffled((0..limits::HANDLES / share).map(|_| start()));
    assert!(share > 1 || start().0 == BP_ERROR_LIMIT);
    let bytes = HEAP.allocated();
    assert!(searches.into_iter().all(|(code, it)| [code, bp_search_destroy(it)] == [BP_OK; 2]));
    Ok(bytes)
}
