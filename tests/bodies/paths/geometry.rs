//! Seeded maps, on which paths are held against plain geometry.

use super::{cost, end, query};
use beliefpath::{ClassDef, Fence, Mode, PlanStatus, Query, Rng, Terrain, World};

pub type Point = [f32; 2];
/// A wall or a fence, by its least and its greatest corner.
type Block = [Point; 2];

pub fn distance(a: Point, b: Point) -> f64 {
    f64::from(a[0] - b[0]).hypot(f64::from(a[1] - b[1]))
}

pub fn length(points: &[Point]) -> f64 {
    points.windows(2).map(|it| distance(it[0], it[1])).sum()
}

fn between(a: Point, b: Point, share: f32) -> Point {
    [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * share)
}

/// Its walls and fences, and the four sides of the map.
fn blocks(world: &World) -> Vec<Block> {
    let (terrain, bounds) = (world.terrain(), world.terrain().bounds());
    let (width, height) = (bounds.width() as i32, bounds.height() as i32);
    let tiles = (0..width * height).map(|nth| (nth % width, nth / width));
    let walls = tiles.filter(|&it| terrain.is_wall(it)).map(|(x, y)| [[x, y], [x + 1, y + 1]]);
    let fences = terrain.fences().map(|Fence { a, b, .. }| {
        [[a.x.max(b.x), a.y.max(b.y)], [a.x.min(b.x) + 1, a.y.min(b.y) + 1]]
    });
    let (first, last) = ([0, 0], [width, height]);
    let sides =
        [[first, [width, 0]], [first, [0, height]], [[width, 0], last], [[0, height], last]];
    walls.chain(fences).chain(sides).map(|it| it.map(|at| at.map(|along| along as f32))).collect()
}

/// The distance between a line and a block, if it is below `most`.
fn gap(a: Point, b: Point, [low, high]: Block, most: f32) -> f64 {
    let is_apart = |axis: usize| {
        a[axis].min(b[axis]) > high[axis] + most || a[axis].max(b[axis]) < low[axis] - most
    };
    if is_apart(0) || is_apart(1) {
        return most.into();
    }
    let at = |share| {
        let point = between(a, b, share);
        distance(point, [0, 1].map(|axis| point[axis].clamp(low[axis], high[axis])))
    };
    // The distance from a convex shape has one minimum along a line.
    let (mut near, mut far) = (0.0, 1.0);
    for _ in 0..30 {
        let (one, other) = (near + (far - near) / 3.0, far - (far - near) / 3.0);
        if at(one) < at(other) { far = other } else { near = one }
    }
    at(near)
}

/// How near a path comes to a wall, a fence or the map's edge, up to 2.
pub fn clearance(world: &World, points: &[Point]) -> f64 {
    let blocks = blocks(world);
    let gaps =
        points.windows(2).flat_map(|it| blocks.iter().map(|&block| gap(it[0], it[1], block, 2.0)));
    gaps.fold(2.0, f64::min)
}

/// The length of the shortest path, by A* over points just outside the circle round each corner.
fn shortest(world: &World, radius: f32, from: Point, to: Point) -> f64 {
    let blocks = blocks(world);
    let sees = |a, b| blocks.iter().all(|&it| gap(a, b, it, radius) > f64::from(radius) - 2e-3);
    let mut points = vec![from, to];
    for [low, high] in &blocks {
        for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
            let corner =
                [if x < 0.0 { low[0] } else { high[0] }, if y < 0.0 { low[1] } else { high[1] }];
            let round = [[1.0, 0.4143], [0.4143, 1.0]];
            points.extend(
                round.map(|it| [corner[0] + x * radius * it[0], corner[1] + y * radius * it[1]]),
            );
        }
    }
    points.retain(|&it| sees(it, it));
    // Each entry is a bound on the whole length, the length so far, a point and the one before it.
    let (mut open, mut done) = (vec![(0.0, 0.0, 0, 0)], vec![false; points.len()]);
    while let Some((_, so_far, nth, before)) = open.pop() {
        if done[nth] || !sees(points[before], points[nth]) {
            continue;
        } else if nth == 1 {
            return so_far;
        }
        done[nth] = true;
        for next in (0..points.len()).filter(|&it| !done[it]) {
            let length = so_far + distance(points[nth], points[next]);
            open.push((length + distance(points[next], to), length, next, nth));
        }
        open.sort_by(|a: &(f64, f64, usize, usize), b| b.0.total_cmp(&a.0));
    }
    f64::INFINITY
}

pub const SIDE: i32 = 20;

pub fn tile(rng: &mut Rng) -> (i32, i32) {
    (rng.below(SIDE as _) as i32, rng.below(SIDE as _) as i32)
}

pub fn point(rng: &mut Rng) -> Point {
    [0, 1].map(|_| rng.below((1000 * SIDE) as _) as f32 / 1000.0)
}

/// A map with some blocks of wall and of `prices`, and some fences.
pub fn terrain(rng: &mut Rng, prices: &[f32]) -> (Terrain, Vec<Fence>) {
    let mut tiles = vec![1.0; (SIDE * SIDE) as usize];
    for price in prices.iter().chain(&[f32::INFINITY; 9]) {
        let ((x, y), most) = (tile(rng), if price.is_finite() { 8 } else { 4 });
        let (width, height) = (1 + rng.below(most) as i32, 1 + rng.below(most) as i32);
        for (x, y) in (0..width * height).map(|nth| (x + nth % width, y + nth / width)) {
            tiles[(y.min(SIDE - 1) * SIDE + x.min(SIDE - 1)) as usize] = *price;
        }
    }
    let fence = |nth: i32| {
        let (x, y) = tile(rng);
        Fence::opaque((x.max(1) - nth % 2, y.max(1) - 1 + nth % 2), (x.max(1), y.max(1)))
    };
    (Terrain::from_prices(SIDE as u32, SIDE as u32, &tiles).unwrap(), (0..6).map(fence).collect())
}

/// Runs `check` on complete plans between points at which the body fits.
fn each_plan(
    maps: u64,
    prices: &[f32],
    mut check: impl FnMut(&World, f32, &Query, &beliefpath::Plan),
) {
    for seed in 0..maps {
        let (rng, radius) =
            (&mut Rng::new(seed), [0.45, 0.2, 0.5, 0.6, 1.0, 0.35, 1.3][seed as usize % 7]);
        let (terrain, fences) = terrain(rng, prices);
        let mut world = World::new(terrain);
        world.set_fences(&fences).unwrap();
        let class = world.add_class(&ClassDef::default().body(radius)).unwrap();
        for nth in 0..8 {
            let (from, to) = (point(rng), point(rng));
            let asked = query(class, from, to).mode([Mode::Fast, Mode::Exact][nth % 2]);
            let plan = world.plan(&asked).unwrap();
            let is_complete = plan.status() == PlanStatus::Complete;
            assert_eq!(world.can_reach(&asked).unwrap(), is_complete, "seed {seed}");
            let fits = |it| clearance(&world, &[it, it]) >= f64::from(radius);
            if is_complete && fits(from) {
                let gap = clearance(&world, plan.points());
                assert!(
                    gap > f64::from(radius) - 1e-3,
                    "seed {seed}: {gap} on {:?}",
                    plan.points()
                );
                assert!(distance(plan.points()[0], from) < 1e-4, "seed {seed}");
                assert!(
                    !fits(to) || distance(end(&plan), to) < 1e-4,
                    "seed {seed}: {to:?} {plan:?}"
                );
                check(&world, radius, &asked, &plan);
            }
        }
    }
}

#[test]
fn paths_keep_clear_and_are_nearly_the_shortest() {
    let (mut found, mut best, mut worst) = (0.0, 0.0, 1.0_f64);
    each_plan(21, &[], |world, radius, _, plan| {
        assert!((cost(plan) - length(plan.points())).abs() < 1e-3);
        // A wider body could slip between two corners where its square cannot.
        if radius <= 0.5 {
            let least = shortest(world, radius, plan.points()[0], end(plan));
            (found, best, worst) =
                (found + cost(plan), best + least, worst.max(cost(plan) / least));
        }
    });
    assert!(best > 500.0 && found < 1.005 * best && worst < 1.08, "{found} {best} {worst}");
}

#[test]
fn a_path_costs_its_length_times_the_prices_and_no_more_than_steps_would() {
    let (mut found, mut by_steps) = (0.0, 0.0);
    each_plan(28, &[4.0, 0.5, 2.0, 9.0, 0.25], |world, radius, asked, plan| {
        let price = |at| f64::from(world.terrain().price(world.tile_at(at).unwrap()).unwrap());
        let leg = |ends: &[Point]| {
            let prices =
                (0..1000).map(|nth| price(between(ends[0], ends[1], (nth as f32 + 0.5) / 1000.0)));
            prices.sum::<f64>() / 1000.0 * distance(ends[0], ends[1])
        };
        let sum: f64 = plan.points().windows(2).map(leg).sum();
        assert!((cost(plan) - sum).abs() < 0.02 + sum / 200.0, "{} is not {sum}", cost(plan));
        if radius <= 0.5 {
            let ends = [plan.tiles()[0], *plan.tiles().last().unwrap()];
            by_steps += cost(&world.plan(&Query::new(ends[0], ends[1]).mode(asked.mode)).unwrap());
            found += cost(plan);
        }
    });
    assert!(found > 500.0 && found < 0.97 * by_steps, "{found} against {by_steps}");
}
