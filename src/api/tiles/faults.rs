//! States that no calls lead to, each made by spoiling a private field. A save of one must be
//! refused though its checksum is good, and validation must name the fault.

use crate::ground::grid::frame::Point;
use crate::ground::grid::terrain::Cell;
use crate::motion::Need;
use crate::sim::{Cast, Reality};
use crate::*;

type Spoil<'a> = &'a dyn Fn(&mut Reality<Tiles>, &mut Cast<Tiles>);

pub(super) fn spoil(world: &mut World, spoil: Spoil<'_>) {
    let spoilt = world.sim.change(|reality, cast| {
        spoil(reality, cast);
        Ok(())
    });
    spoilt.unwrap();
}

#[test]
fn a_save_of_one_is_refused() -> Result<()> {
    let mut whole = World::new(Terrain::new(9, 9)?);
    let barrel = whole.add_obstacle(&DoorDef::closed([(4, 4)]))?;
    let guard = whole.add_agent(&AgentDef::new((0, 0)))?;
    whole.order(guard, &Order::go_to((8, 0)))?;
    whole.step();
    World::load(&whole.save())?;
    let refuses = |what: &str, how: Spoil<'_>| {
        let mut world = whole.clone();
        spoil(&mut world, how);
        let error = World::load(&world.save()).expect_err(what);
        assert!(error.kind() == ErrorKind::Corrupt && error.to_string().contains(what), "{error}");
    };
    refuses("Agent", &|_, cast| cast.agents.units[guard].at = Cell::new(3, 8));
    refuses("Course", &|_, cast| cast.agents.units[guard].course.reprice(1 << 63));
    refuses("Point", &|_, cast| cast.agents[guard].position = Point { x: 1 - (1 << 31), y: 0 });
    refuses("Facts", &|reality, _| reality.truth.facts_mut(barrel).removed = true);
    Ok(())
}

#[test]
fn validation_names_each_kind() -> Result<()> {
    let mut world = World::new(Terrain::new(9, 9)?);
    let barrel = world.add_obstacle(&DoorDef::new([(4, 4)]))?;
    let [guard, thief] =
        [(0, 0), (8, 0)].map(|at| world.add_agent(&AgentDef::new(at).solid(true)).unwrap());
    world.order(guard, &Order::chase(thief))?;
    world.step();
    world.validate()?;

    let beliefs = Some(world.agent(guard)?.beliefs);
    let finds = |words: &str, how: Spoil<'_>| {
        let mut spoilt = world.clone();
        spoil(&mut spoilt, how);
        let fault = spoilt.validate().unwrap_err().to_string();
        assert!(fault.contains(words), "{fault}");
    };
    finds("users", &|_, cast| _ = cast.minds.join(beliefs));
    finds("not freed", &|reality, _| reality.truth.facts_mut(barrel).removed = true);
    finds("obstacles", &|reality, _| reality.truth.obstacles_by_zone = Default::default());
    finds("refers", &|_, cast| cast.agents.pursuers.set(thief, guard, false));
    finds("floor", &|_, cast| cast.agents[thief].traits.solid = false);
    finds("body", &|_, cast| cast.agents[thief].traits.pace = 1);
    finds("queue", &|_, cast| cast.agents.units[thief].need = Some(Need::Hope));
    finds("graph", &|reality, _| {
        let graphs = &mut reality.common_mut().graphs;
        graphs.values_mut().for_each(|graph| graph.tables[0] = Default::default());
    });
    Ok(())
}
