//! The other things that a query can be asked: reach, routes, ranges, prices and sight.

use super::args::{Buffer, Out};
use super::declared::*;
use super::queries::ask;
use super::types::{bp_tile, bp_world, cost_or_infinity};
use crate::{Route, Tile};

/// Whether `bp_query_plan` would reach the goal. It is quicker, since it makes no path.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_query_can_reach(
    world: bp_world,
    query: *const bp_query_def,
    reachable: *mut u32,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe {
        ask(world, query, |world, pad| {
            Out::new("reachable", reachable)?.set(world.can_reach(&pad.query)?)
        })
    }
}

impl bp_route {
    pub(super) fn new(route: &Route, start: Tile) -> Self {
        Self { end: route.end.unwrap_or(start).into(), ..route.into() }
    }
}

/// The gates on the way, without the tiles in between: for a host that walks each leg itself.
/// `route` may be null, and is filled even if `crossings` is too small.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_query_route(
    world: bp_world,
    query: *const bp_query_def,
    route: *mut bp_route,
    crossings: *mut bp_crossing,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe {
        ask(world, query, |world, pad| {
            let route = Out::optional("route", route)?;
            let crossings = Buffer::new("crossings", crossings, capacity, count)?;
            let found = world.route(&pad.query)?;
            route.set(bp_route::new(&found, pad.query.from))?;
            crossings.fill(found.crossings)
        })
    }
}

/// All tiles that the character of `query` can reach from its start for at most `cost`: a turn's
/// movement range, with the start. The query's goal and disposition are not used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_query_range(
    world: bp_world,
    query: *const bp_query_def,
    cost: f32,
    tiles: *mut bp_reached,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe {
        ask(world, query, |world, pad| {
            let tiles = Buffer::new("tiles", tiles, capacity, count)?;
            let range = world.range(&pad.query, cost)?;
            let reached = range.tiles().map(|(tile, cost)| (tile.into(), cost.to_f64()));
            tiles.fill(reached.map(|(tile, cost)| bp_reached {
                tile,
                cost,
                reserved: Default::default(),
            }))
        })
    }
}

/// Every tile of the way that `bp_query_range` takes to the query's goal. The count is 0 if the
/// goal is out of range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_query_range_path(
    world: bp_world,
    query: *const bp_query_def,
    cost: f32,
    tiles: *mut bp_tile,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe {
        ask(world, query, |world, pad| {
            let tiles = Buffer::new("tiles", tiles, capacity, count)?;
            tiles.fill(world.range(&pad.query, cost)?.path_to(pad.query.to).unwrap_or_default())
        })
    }
}

/// The tile nearest to (x, y), in a straight line and within `radius` columns and rows, on which
/// the character of `query` could stand. (x, y) may lie off the map, and is the answer if none is
/// `found`. The query's start and goal are not used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_query_nearest_walkable(
    world: bp_world,
    query: *const bp_query_def,
    x: i32,
    y: i32,
    radius: u32,
    tile: *mut bp_tile,
    found: *mut u32,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe {
        ask(world, query, |world, pad| {
            let (tile, found) = (Out::new("tile", tile)?, Out::new("found", found)?);
            let nearest = world.nearest_walkable(&pad.query, (x, y), radius)?;
            found.set(nearest.is_some())?;
            tile.set(nearest.map_or(bp_tile { x, y }, Into::into))
        })
    }
}

/// Whether the query's start and goal can see each other, past the terrain and the doors that its
/// character holds shut. The two tiles themselves may be opaque.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_query_line_of_sight(
    world: bp_world,
    query: *const bp_query_def,
    visible: *mut u32,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe {
        ask(world, query, |world, pad| {
            let query = &pad.query;
            let clear = world.line_of_sight(query.from, query.to, query.knowledge)?;
            Out::new("visible", visible)?.set(clear)
        })
    }
}

/// What the character of `query` pays for a straight step onto (x, y), with its class, its profile
/// and the objects that it knows. Infinity where it does not fit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_query_price(
    world: bp_world,
    query: *const bp_query_def,
    x: i32,
    y: i32,
    price: *mut f64,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe {
        ask(world, query, |world, pad| {
            Out::new("price", price)?.set(cost_or_infinity(world.price(&pad.query, (x, y))?))
        })
    }
}

/// Splits the influence on the query's path by layer and object, before prices are held within
/// their limits. The rest of the path's cost is the terrain's and the gates'.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_query_split_cost(
    world: bp_world,
    query: *const bp_query_def,
    shares: *mut bp_cost_share,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe {
        ask(world, query, |world, pad| {
            let shares = Buffer::new("shares", shares, capacity, count)?;
            world.plan_into(&pad.query, &mut pad.plan)?;
            shares.fill(world.split_cost(&pad.query, &pad.plan)?)
        })
    }
}
