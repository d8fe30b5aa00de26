//! The limits on the map, and on what is built into it.

use crate::{HEAP, past_the_limit, root};
use beliefpath::{
    AgentDef, ClassDef, DoorDef, Edit, GateState, Kind, LinkDef, Order, Partition, Perception,
    PlanStatus, Query, Result, Status, Terrain, Tile, World, WorldDef, limits,
};

pub fn terrain(width: u32, height: u32, is_wall: impl Fn(u32, u32) -> bool) -> Result<Terrain> {
    let rows = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let walls: Vec<u8> = rows.map(|(x, y)| is_wall(x, y).into()).collect();
    Terrain::from_walls(width, height, &walls)
}

/// Rooms with a gap in each wall.
pub fn rooms(width: u32, height: u32) -> Result<Terrain> {
    terrain(width, height, |x, y| (x % 24 == 12 && y % 24 > 3) || (y % 24 == 12 && x % 24 > 3))
}

#[track_caller]
fn crosses(world: &World, query: &Query) -> Result<f64> {
    let plan = world.plan(query)?;
    assert_eq!(plan.status(), PlanStatus::Complete);
    Ok(plan.cost().unwrap_or_default().to_f64())
}

/// The largest square map: built, crossed, edited, seen whole, saved and loaded.
pub fn tiles(share: usize) -> Result<usize> {
    past_the_limit(share, || Terrain::new(8192, 8193));
    let side = 8192 / root(share);
    let mut world = World::new(rooms(side, side)?);
    let (bytes, last) = (HEAP.allocated(), world.terrain().bounds().last());
    assert!(crosses(&world, &Query::new((0, 0), last))? > f64::from(side));
    let in_range = Query::new((0, 0), last).within(limits::RANGE);
    assert!(crosses(&world, &in_range)? > 0.0);
    assert_eq!(crosses(&world, &in_range.through_walls(true))?, 0.0);
    world.edit(Edit::Wall((1, 1).into()))?;

    let door = world.add_door(&DoorDef::closed([(last.x, 0)]))?;
    for sense in [Perception::Sight(limits::RANGE as f32), Perception::Regions(u32::MAX)] {
        let agent = world.add_agent(&AgentDef::new((0, 0)).perception(sense).solid(true))?;
        world.order(agent, &Order::go_to(last))?;
        world.step();
        assert!(world.belief(world.agent(agent)?.beliefs, door)?.is_some(), "{sense:?}");
        world.remove_agent(agent)?;
    }
    let (hash, save) = (world.state_hash(), world.save());
    drop(world);
    assert_eq!(World::load(&save)?.state_hash(), hash);
    Ok(bytes)
}

/// The longest map, as far out as it may lie, with every tile at the highest price.
pub fn side(share: usize) -> Result<usize> {
    past_the_limit(share, || Terrain::new(limits::SIDE + 1, 1));
    let (width, height) = (limits::SIDE / root(share), 4096 / root(share));
    let prices = vec![limits::MAX_PRICE; (width * height) as usize];
    let origin = Tile::new(limits::ORIGIN, -limits::ORIGIN);
    let world = World::new(Terrain::from_prices(width, height, &prices)?.with_origin(origin)?);
    let cost = crosses(&world, &Query::new(origin, world.terrain().bounds().last()))?;
    let least = f64::from(width - height) + f64::from(height - 1) * 2_f64.sqrt();
    assert!((0.999..1.02).contains(&(cost / least / f64::from(limits::MAX_PRICE))));
    Ok(HEAP.allocated())
}

/// A chessboard of regions, so that every side of every tile is a border.
pub fn borders(share: usize) -> Result<usize> {
    let board = |width: u32, height: u32| {
        let labels = (0..width * height).map(|tile| (tile % width + tile / width) % 2).collect();
        let def = WorldDef::default().partition(Partition::Labels(labels)).closable_borders(true);
        World::with(Terrain::new(width, height)?, &def)
    };
    past_the_limit(share, || board(1025, 1025));
    let world = board(1024 / root(share), 1024 / root(share) + 1)?;
    assert!(share > 1 || world.borders().count() == limits::BORDERS - 1);
    crosses(&world, &Query::new((0, 0), world.terrain().bounds().last()))?;
    Ok(HEAP.allocated())
}

/// Rooms of 3 × 3 tiles, half as many as there may be gates: the map's size, and their corners.
fn cells(share: usize) -> (u32, u32, impl Iterator<Item = (i32, i32)>) {
    let (across, down) = (1024 / root(share), 512 / root(share));
    let corners =
        (0..down as i32).flat_map(move |y| (0..across as i32).map(move |x| (4 * x, 4 * y)));
    (4 * across + 1, 4 * down + 1, corners)
}

/// Plans from the first room to the last under a belief about every gate, and saves that.
fn believe_every_gate(world: &mut World) -> Result<()> {
    let (beliefs, last) = (world.add_beliefs()?, world.terrain().bounds().last());
    let gates: Vec<_> = world.doors().chain(world.links()).collect();
    gates.iter().try_for_each(|&gate| world.believe(beliefs, gate, GateState::Open))?;
    crosses(world, &Query::new((0, 0), (last.x - 2, last.y - 2)).beliefs(beliefs))?;
    let copy = world.load_beliefs(&world.save_beliefs(beliefs)?)?;
    assert_eq!(world.beliefs(copy)?.count(), gates.len());
    gates.iter().try_for_each(|&gate| world.close(gate))?;
    assert!(!world.can_reach(&Query::new((0, 0), (4, 0)))?);
    Ok(())
}

/// A door east and south of each room. The last of them are added one by one.
pub fn doors(share: usize) -> Result<usize> {
    let (width, height, corners) = cells(share);
    let places = corners.flat_map(|(x, y)| [(x + 3, y + 1), (x + 1, y + 3)]);
    let mut doors: Vec<_> = places.map(|tile| DoorDef::new([tile])).collect();
    let later = doors.split_off(doors.len() - doors.len() / 512);
    let ground = terrain(width, height, |x, y| (x % 4).max(y % 4) == 3 && (x % 4).min(y % 4) != 1)?;
    let mut world = World::with(ground, &WorldDef::default().doors(doors))?;
    later.iter().try_for_each(|door| world.add_door(door).map(drop))?;
    past_the_limit(share, || world.add_door(&later[0]));
    let bytes = HEAP.allocated();
    believe_every_gate(&mut world)?;
    world.doors().collect::<Vec<_>>().into_iter().try_for_each(|door| world.remove_gate(door))?;
    Ok(bytes)
}

/// A link of the highest cost east and south of each sealed room.
pub fn links(share: usize) -> Result<usize> {
    let (width, height, corners) = cells(share);
    let ends = corners.flat_map(|(x, y)| [((x + 2, y), (x + 4, y)), ((x, y + 2), (x, y + 4))]);
    let mut links: Vec<_> = ends.map(|(a, b)| LinkDef::new(a, b).cost(limits::MAX_TOLL)).collect();
    let later = links.split_off(links.len() - links.len() / 1024);
    let ground = terrain(width, height, |x, y| x % 4 == 3 || y % 4 == 3)?;
    let mut world = World::with(ground, &WorldDef::default().links(links))?;
    let added = later.iter().map(|link| world.add_link(link)).collect::<Result<Vec<_>>>()?;
    past_the_limit(share, || world.add_link(&later[0]));
    let bytes = HEAP.allocated();
    added.into_iter().try_for_each(|link| world.remove_gate(link))?;
    believe_every_gate(&mut world)?;
    Ok(bytes)
}

/// Every class, of every size, each with a factor on a kind.
pub fn classes(share: usize) -> Result<usize> {
    let mut world = World::new(Terrain::new(512, 512)?);
    for nth in 1..(limits::CLASSES / share) as u32 {
        let def = ClassDef::default().size(nth % limits::CLASS_SIZE + 1);
        let class = world.add_class(&def.factor(Kind::new(nth % 31 + 1)?, limits::MAX_PRICE))?;
        assert_eq!(crosses(&world, &Query::new((0, 0), (500, 0)).class(class))?, 500.0);
    }
    past_the_limit(share, || world.add_class(&ClassDef::default()));
    world.edit(Edit::Wall((100, 100).into()))?;
    Ok(HEAP.allocated())
}

/// Dear ground, on which real-time search raises every value that it looks at.
pub fn learning(share: usize) -> Result<usize> {
    let (side, most) = (1200 / root(share), limits::LEARNED_VALUES / share);
    let mut world =
        World::new(Terrain::from_prices(side, side, &vec![50.0; side.pow(2) as usize])?);
    let last = world.terrain().bounds().last();
    let query = |nth: i32| Query::new((0, 0), (last.x - nth, last.y));
    for goal in 0..5 {
        world.learn_move(&query(goal), most as u32 / 4)?;
    }
    let bytes = HEAP.allocated();
    if share == 1 {
        assert_eq!(world.learned_count(), most, "the first goal's values are dropped");
        assert_eq!(world.learn_trial(&query(5), most as u32 + 1)?.status, Status::GaveUp);
        assert!(world.learned_count() <= most);
    } else {
        world.learn_move(&query(5), most as u32 + 1)?;
    }
    Ok(bytes)
}
