//! Counters that wrap, and clocks at the end of their range, change nothing that a game sees.
//! No test could wait for that, so these set the private counters by hand.

use super::faults::spoil;
use crate::mind::ChangeCounts;
use crate::rules::{
    AgentDef, DoorDef, Layer, ObjectDef, Order, Perception, ProfileDef, Status, Tile, Topic,
};
use crate::sim::{Cast, Reality};
use crate::*;

/// A guard who is surprised at a door, a chaser, and two solid agents who meet head on.
fn cast() -> Result<(World, GateId, ProfileId)> {
    let mut world = World::new(Terrain::from_rows(".......\n.#####.\n.......\n.......")?);
    let door = world.add_door(&DoorDef::new([(4, 0)]))?;
    let trap = world.add_object(&ObjectDef::disc((3, 2), 0.0).hidden(true))?;
    let timid =
        world.add_profile(&ProfileDef::default().layer(Layer::new(9.0).member(trap, 1.0)))?;
    world.add_agent(&AgentDef::new((0, 0)).sight(1.5).profile(timid))?;
    world.add_agent(&AgentDef::new((0, 1)).perception(Perception::Omniscient).pace(0.5))?;
    world.add_agent(&AgentDef::new((0, 3)).solid(true))?;
    world.add_agent(&AgentDef::new((6, 3)).solid(true))?;
    Ok((world, door, timid))
}

/// Plays the cast from what `age` makes of it, through a save. Returns how each agent's order ends,
/// and the first two's tiles in every tick.
fn play(age: impl Fn(&mut Reality<Tiles>, &mut Cast<Tiles>)) -> Result<(Vec<Status>, Vec<Tile>)> {
    let (mut world, door, timid) = cast()?;
    spoil(&mut world, &age);
    let agents: Vec<AgentId> = world.agents().collect();
    let goals = [Order::go_to((6, 0)), Order::chase(agents[0]), Order::go_to((6, 3))];
    let mut trail = Vec::new();
    for (&agent, order) in agents.iter().zip(goals.into_iter().chain([Order::go_to((0, 3))])) {
        world.order(agent, &order)?;
    }
    for tick in 0..60 {
        match tick {
            1 | 3 => world.close(door)?,
            2 => world.open(door)?,
            4..9 => world.set_alpha(timid, tick as f32)?,
            9 => world = World::load(&world.save())?,
            _ => {}
        }
        world.step();
        trail.extend([world.agent(agents[0])?.at, world.agent(agents[1])?.at]);
    }
    let ends = agents.iter().map(|&agent| world.agent(agent).map(|it| it.status));
    Ok((ends.collect::<Result<_>>()?, trail))
}

#[test]
fn counts_of_changes_wrap_unnoticed() {
    let young = play(|_, _| {}).unwrap();
    assert_eq!(young.0, [Status::Arrived; 4]);
    for left in 0..4 {
        let last = u32::MAX - left;
        let changes = ChangeCounts {
            gates: last,
            opened: last,
            objects: last,
            discoveries: last,
            doubted: last,
            any: last,
        };
        let old = play(|reality, cast| {
            reality.truth.changes.counts = changes;
            cast.minds.all_mut().for_each(|mind| mind.changes.counts = changes);
            let (timid, _) = reality.profiles.at(0).unwrap();
            reality.profiles.weights_mut(timid).unwrap().revision = u64::MAX - u64::from(left);
        });
        assert_eq!(old.unwrap(), young);
    }
}

#[test]
fn the_tick_and_the_hosts_clock_may_be_anywhere_in_their_range() {
    let young = play(|_, _| {}).unwrap();
    for time in [u64::from(u32::MAX) - 5, (1 << 40) - 1, u64::MAX - 5, u64::MAX] {
        assert_eq!(play(|_, cast| cast.clock.tick = time).unwrap(), young, "tick {time}");
        assert_eq!(play(|_, cast| cast.clock.setting = Some(time)).unwrap(), young, "clock {time}");
    }
}

#[test]
fn beliefs_go_on_ageing_when_the_hosts_clock_wraps() -> Result<()> {
    for last in [u32::MAX.into(), u64::MAX] {
        let (mut world, door, _) = cast()?;
        let barrel = world.add_obstacle(&DoorDef::closed([(2, 2)]))?;
        let (old, new) = (world.add_beliefs()?, world.add_beliefs()?);
        let (thief, trap) = (world.agents().next().unwrap(), world.objects().next().unwrap());
        let topics =
            [Topic::Gate(door), Topic::Gate(barrel), Topic::Agent(thief), Topic::Object(trap)];
        world.set_clock(Some(last))?;
        topics.iter().try_for_each(|&topic| world.observe(old, topic))?;
        world.set_clock(Some(3))?;
        assert_eq!(world.belief(old, door)?.map(|it| it.time), Some(3));

        world.set_clock(Some(7))?;
        topics.iter().try_for_each(|&topic| world.observe(new, topic))?;
        assert_eq!([world.share(old, new)?, world.share(new, old)?], [0, 4]);
        assert_eq!(world.belief(old, door)?.map(|it| it.time), Some(7));
    }
    Ok(())
}

#[test]
fn a_world_works_under_the_first_tag_and_the_last() -> Result<()> {
    let (mut world, door, _) = cast()?;
    let hash = world.state_hash();
    for tag in [0, u16::MAX] {
        world.sim.tag = tag;
        let mut loaded = World::load(&world.save())?;
        assert_eq!((loaded.tag(), loaded.state_hash()), (tag, hash));
        assert_eq!(loaded.close(door).map_err(|it| it.kind()), Err(ErrorKind::Handle));
        let own = loaded.doors().next().unwrap();
        assert_ne!(own.to_bits(), 0);
        loaded.close(own)?;
    }
    Ok(())
}
