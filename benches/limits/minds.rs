//! The limits on what characters perceive, remember and search.

use crate::ground::{rooms, terrain};
use crate::{HEAP, out_of_range, root};
use beliefpath::{AgentDef, Edit, Order, Result, Status, Terrain, World, limits};

/// The largest map under fog: entered with the longest sight, edited in secret, and then revealed.
pub fn fog(share: usize) -> Result<usize> {
    let side = 8192 / root(share);
    let mut world = World::new(rooms(side, side)?);
    let last = world.terrain().bounds().last();
    let scout = world.add_agent(&AgentDef::new((0, 0)).fog(true).sight(limits::RANGE as f32))?;
    let beliefs = world.agent(scout)?.beliefs;
    world.order(scout, &Order::go_to(last))?;
    (0..50).for_each(|_| world.step());
    assert!(world.agent(scout)?.walked.to_f64() > 40.0);
    assert!(world.explored_tiles(beliefs)? > side as usize);
    world.edit_secretly(&[Edit::Wall((1, 1).into())])?;
    world.reveal_all(beliefs)?;
    world.step();
    assert!(world.can_reach(&world.query_for(scout, last)?)?);
    assert!(world.save_beliefs(beliefs)?.len() > side as usize);
    Ok(HEAP.allocated())
}

/// The loudest noise, which the keenest ears hear at the end of a winding passage.
pub fn hearing(share: usize) -> Result<usize> {
    let (side, loudest) = (1024 / root(share), limits::RANGE as f32);
    let winding = terrain(side, side, |x, y| y % 2 == 1 && x != y / 2 % 2 * (side - 1))?;
    let mut world = World::new(winding);
    let ears = |row: u32, hearing| AgentDef::new((1, row as i32)).hearing(hearing);
    out_of_range(world.add_agent(&ears(0, limits::HEARING + 0.1)));
    out_of_range(world.noise((1, 0), loudest + 1.0, None));
    world.add_agent(&ears(side - 6, limits::HEARING))?;
    world.add_agent(&ears(side - 6, limits::HEARING - 1.0))?;
    assert_eq!(world.noise((1, 0), loudest / share as f32, None)?, 1);
    Ok(HEAP.allocated())
}

/// A search for a thief who cannot be seen, until it keeps the most places.
pub fn places(share: usize) -> Result<usize> {
    let (mut world, most) = (World::new(Terrain::new(1024, 1024)?), limits::SEARCH_PLACES / share);
    let guard = world.add_agent(&AgentDef::new((512, 512)).sight(5.0))?;
    let thief = world.add_agent(&AgentDef::new((0, 0)).visibility(0.0))?;
    let beliefs = world.agent(guard)?.beliefs;
    world.believe_at(beliefs, thief, (512, 513))?;
    world.order(guard, &Order::chase(thief).search(u32::MAX))?;
    for _ in 0..most {
        world.step();
        assert!(world.agent(guard)?.status != Status::Lost);
    }
    let places = world.likely_places(beliefs, thief)?.len();
    assert!((most / 2..=limits::SEARCH_PLACES).contains(&places), "{places}");
    assert_eq!(World::load(&world.save())?.state_hash(), world.state_hash());
    Ok(HEAP.allocated())
}
