//! Saves with a good checksum, of states that no calls lead to. Each is made by spoiling a private
//! field, and must be refused.

use super::frame::Point;
use crate::rules::{AgentDef, DoorDef, Order};
use crate::terrain::Cell;
use crate::*;

#[test]
fn a_state_that_no_calls_lead_to_is_refused() -> Result<()> {
    let mut whole = World::new(Terrain::new(9, 9)?);
    let barrel = whole.add_obstacle(&DoorDef::closed([(4, 4)]))?;
    let guard = whole.add_agent(&AgentDef::new((0, 0)))?;
    whole.order(guard, &Order::go_to((8, 0)))?;
    whole.step();
    World::load(&whole.save())?;
    let refuses = |what: &str, spoil: &dyn Fn(&mut World)| {
        let mut world = whole.clone();
        spoil(&mut world);
        let error = World::load(&world.save()).expect_err(what);
        assert!(error.kind() == ErrorKind::Corrupt && error.to_string().contains(what), "{error}");
    };
    refuses("Agent", &|world| world.agents[guard].at = Cell::new(3, 8));
    refuses("Course", &|world| world.agents[guard].course.reprice(1 << 63));
    refuses("Point", &|world| world.agents[guard].point = Point { x: 1 - (1 << 31), y: 0 });
    refuses("Facts", &|world| world.truth.facts_mut(barrel).removed = true);
    Ok(())
}
