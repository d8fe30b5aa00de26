//! What beliefs cost: doors that are believed shut, and a crate that has just been seen.

use crate::ground::{Ground, Point, distance, edges};
use crate::paths::{corners, pass, race};
use crate::support::{Targets, geometric_mean, mean, micros};
use beliefpath::{GateState, MeshDoorDef, MeshPlan, MeshQuery, MeshWorld, PlanStatus, Rng, Volume};
use std::collections::HashSet;

const DOORS: usize = 200;
const CRATES: usize = 100;

fn middle([a, b]: [Point; 2]) -> Point {
    [0, 1, 2].map(|axis| (a[axis] + b[axis]) / 2.0)
}

fn cross([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    let side = |a: Point, b: Point, c: Point| {
        (b[0] - a[0]) * (c[2] - a[2]) - (b[2] - a[2]) * (c[0] - a[0])
    };
    side(a, b, c) * side(a, b, d) <= 0.0 && side(c, d, a) * side(c, d, b) < 0.0
}

/// The edges that lead from a wall to a wall, and are shorter than the other edges to their ends.
fn passages(ground: &Ground) -> Vec<[Point; 2]> {
    let (owners, at) = (ground.owners(), |vertex: u32| ground.vertices[vertex as usize]);
    let all = ground.polygons.iter().flat_map(|polygon| edges(polygon));
    let (inner, walls): (Vec<_>, Vec<_>) = all.partition(|&(a, b)| owners.contains_key(&(b, a)));
    let on_walls: HashSet<u32> = walls.iter().map(|wall| wall.0).collect();
    let (mut shortest, least) = (vec![f64::INFINITY; ground.vertices.len()], ground.grain() / 2.0);
    for &(a, b) in &inner {
        shortest[a as usize] = shortest[a as usize].min(distance(at(a), at(b)));
    }
    let is_passage = |&(a, b): &(u32, u32)| {
        let width = distance(at(a), at(b));
        // A narrower one only cuts off a notch in the wall.
        let is_neck = width <= shortest[a as usize].min(shortest[b as usize]) && width >= least;
        a < b && on_walls.contains(&a) && on_walls.contains(&b) && is_neck
    };
    inner.into_iter().filter(is_passage).map(|(a, b)| [at(a), at(b)]).collect()
}

/// A thin box over an edge, which reaches a little into both walls.
fn door([a, b]: [Point; 2], thickness: f64) -> MeshDoorDef {
    let [x, z] = [0, 2].map(|axis| (b[axis] - a[axis]) * (thickness / 2.0 / distance(a, b)) as f32);
    let corners = [(a, -1.0, -1.0), (b, 1.0, -1.0), (b, 1.0, 1.0), (a, -1.0, 1.0)];
    let outline =
        corners.map(|(end, on, off)| [end[0] + on * x - off * z, end[2] + on * z + off * x]);
    MeshDoorDef::new(Volume::shape(outline))
}

/// The speed that is kept with doors in some of `passages`, and the cells of the table for it.
fn with_doors(ground: &Ground, plain: &MeshWorld, mut passages: Vec<[Point; 2]>) -> (f64, String) {
    let (mut world, grain, mut chosen) = (plain.clone(), ground.grain(), Vec::new());
    Rng::new(1).shuffle(&mut passages);
    for passage in passages {
        let is_apart = |&other: &[Point; 2]| distance(middle(other), middle(passage)) > grain;
        if chosen.len() < DOORS && chosen.iter().all(is_apart) {
            chosen.push(passage);
        }
    }
    let beliefs = world.add_beliefs().expect("room for a set");
    for (nth, &passage) in chosen.iter().enumerate() {
        let gate = world.add_door(&door(passage, grain / 20.0)).expect("a valid door");
        if nth % 5 == 0 {
            world.believe(beliefs, gate, GateState::Closed).expect("a door");
        }
    }
    let open = ground.queries();
    let shut: Vec<MeshQuery> = open.iter().map(|query| query.clone().beliefs(beliefs)).collect();
    let [before, after] = race([pass(plain, &open), pass(&world, &shut)]);
    let cost =
        |world: &MeshWorld, query| world.plan(query).expect("a query").cost().map(|it| it.to_f64());
    let costs: Vec<_> =
        open.iter().zip(&shut).map(|it| (cost(plain, it.0), cost(&world, it.1))).collect();
    let share = |which: fn(&&(Option<f64>, Option<f64>)) -> bool| {
        100 * costs.iter().filter(which).count() / costs.len()
    };
    let longer = share(|it| it.0.zip(it.1).is_some_and(|(open, shut)| shut > open * 1.02));
    let (count, no_way, kept) = (chosen.len(), share(|it| it.1.is_none()), before / after);
    (kept, format!("{count} | {before:.1} | {after:.1} | {kept:.2} | {longer}% | {no_way}%"))
}

pub fn doors(grounds: &[Ground], targets: &mut Targets) {
    println!(
        "| mesh | doors lie | doors | plain µs | a fifth shut µs | speed kept | longer way | no way |"
    );
    println!("|---|---|{}", "--:|".repeat(6));
    let mut kept = [("in any passage", Vec::new()), ("on the paths", Vec::new())];
    for ground in grounds.iter().filter(|it| it.is_large()) {
        let (world, all) = (ground.world(), passages(ground));
        let paths: Vec<_> =
            ground.queries().iter().map(|it| corners(&world.plan(it).expect("a query"))).collect();
        let legs = || paths.iter().flat_map(|path| path.windows(2));
        let used = all
            .iter()
            .copied()
            .filter(|&it| legs().any(|leg| cross([leg[0], leg[1]], it)))
            .collect();
        for ((name, kept), passages) in kept.iter_mut().zip([all, used]) {
            let (share, cells) = with_doors(ground, &world, passages);
            println!("| {} | {name} | {cells} |", ground.name);
            kept.push(share);
        }
    }
    for (name, kept) in kept.iter().filter(|it| !it.1.is_empty()) {
        let what =
            format!("Speed kept with a fifth of the doors {name} believed shut, geometric mean");
        targets.at_least(&what, geometric_mean(kept), 0.5);
    }
}

/// Drops a crate on the longest leg of each path. The time is for adding it, seeing it and planning.
pub fn crates(grounds: &[Ground], targets: &mut Targets) {
    println!(
        "| mesh | plain µs | a crate µs | in plain queries | no way |\n|---|{}",
        "--:|".repeat(4)
    );
    let mut worst = 0.0;
    for ground in grounds {
        let (mut world, queries) = (ground.world(), &ground.queries()[..CRATES]);
        let [plain] = race([pass(&world, queries)]);
        let (beliefs, half) =
            (world.add_beliefs().expect("room for a set"), ground.grain() as f32 / 8.0);
        let (mut plan, mut times, mut no_way) = (MeshPlan::default(), Vec::new(), 0);
        for query in queries {
            let path = corners(&world.plan(query).expect("a query"));
            let legs = path.windows(2).map(|leg| [leg[0], leg[1]]);
            let leg = legs.max_by(|a, b| distance(a[0], a[1]).total_cmp(&distance(b[0], b[1])));
            let [x, _, z] = middle(leg.expect("a path"));
            let def = MeshDoorDef::new(Volume::rect([x - half, z - half], [x + half, z + half]));
            let (def, query) = (def.state(GateState::Closed), query.clone().beliefs(beliefs));
            let (time, gate) = micros(|| {
                let gate = world.add_obstacle(&def).expect("a valid crate");
                world.observe(beliefs, gate).expect("a crate");
                world.plan_into(&query, &mut plan).expect("a query");
                gate
            });
            assert_ne!(corners(&plan), path, "the crate is in the way");
            times.push(time);
            no_way += usize::from(plan.status() != PlanStatus::Complete);
            world.remove_gate(gate).and_then(|()| world.forget_all(beliefs)).expect("a crate");
        }
        let (time, no_way) = (mean(&times), 100 * no_way / CRATES);
        println!("| {} | {plain:.1} | {time:.1} | {:.1} | {no_way}% |", ground.name, time / plain);
        worst = f64::max(worst, time / plain);
    }
    targets.at_most(
        "Learning of a crate and planning round it, in plain queries, worst mesh",
        worst,
        20.0,
    );
}
