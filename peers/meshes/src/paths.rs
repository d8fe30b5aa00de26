//! The time and the length of plain paths, in each library.

use crate::detour::{Detour, MOST_POLYGONS};
use crate::ground::{Ground, Point, length};
use crate::support::{Targets, each, geometric_mean, mean, median, percentile};
use beliefpath::{MeshPlan, MeshQuery, MeshWorld, PlanStatus};
use glam::Vec2;
use std::hint::black_box;

/// One pass over the queries, which gives the mean time of one.
pub type Pass<'a> = Box<dyn FnMut() -> f64 + 'a>;

pub fn pass<'a>(world: &'a MeshWorld, queries: &'a [MeshQuery]) -> Pass<'a> {
    let mut plan = MeshPlan::default();
    Box::new(move || {
        each(queries, |query| {
            world.plan_into(query, &mut plan).expect("a valid query");
            black_box(plan.points());
        })
    })
}

/// The passes take turns, so that all meet the same noise. Each time is the median of five, every
/// one of which follows a pass that warms the search's memory.
pub fn race<const N: usize>(mut passes: [Pass; N]) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..5 {
        for (pass, times) in passes.iter_mut().zip(&mut times) {
            pass();
            times.push(pass());
        }
    }
    times.map(median)
}

pub fn corners(plan: &MeshPlan) -> Vec<Point> {
    plan.points().iter().map(|it| [it.x, it.y, it.z]).collect()
}

/// Infinite for a query that finds no way.
fn lengths(world: &MeshWorld, queries: &[MeshQuery]) -> Vec<f64> {
    let plans = queries.iter().map(|query| world.plan(query).expect("a valid query"));
    let is_whole = |plan: &MeshPlan| plan.status() == PlanStatus::Complete;
    plans.map(|it| if is_whole(&it) { length(&corners(&it)) } else { f64::INFINITY }).collect()
}

fn ratios(found: &[f64], least: &[f64]) -> Vec<f64> {
    found.iter().zip(least).map(|(found, least)| found / least).collect()
}

fn most(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::MIN, f64::max)
}

struct Row<'a> {
    ground: &'a Ground,
    /// How many times as fast as Detour fast mode is.
    gain: f64,
    /// Fast mode's length over the shortest: the mean, and the 99th percentile.
    fast: [f64; 2],
    /// On a flat mesh, how far exact mode is from a reference at worst, in percent.
    error: f64,
    /// How many exact paths are longer than Detour's.
    longer: usize,
}

fn measure(ground: &Ground) -> Row<'_> {
    let (world, fast, mut detour) = (ground.world(), ground.queries(), Detour::new(ground));
    let exact: Vec<_> = fast.iter().cloned().map(MeshQuery::exact).collect();
    let references: Vec<f64> = ground.trips.iter().map(|trip| trip.length).collect();
    let theirs: Vec<f64> =
        ground.trips.iter().map(|it| length(detour.path(it.from, it.to))).collect();
    assert!(theirs.iter().all(|&it| it > 0.0), "Detour misses a path on {}", ground.name);
    let ours = lengths(&world, &exact);
    let shortest = if ground.is_flat() { &references } else { &ours };
    // Detour works in 32-bit floats.
    let noise = 0.001 + 2e-6 * most(ground.vertices.iter().flatten().map(|it| it.abs().into()));
    let is_longer = |nth: &usize| ours[*nth] > theirs[*nth].min(references[*nth]) * 1.00001 + noise;

    let polyanya = ground.is_flat().then(|| polyanya::Mesh::try_from(ground.polyanya_file()));
    let polyanya = polyanya.transpose().expect("a mesh that polyanya takes");
    let flat = |[x, _, z]: Point| Vec2::new(x, z);
    let [fast_time, exact_time, detour_time, polyanya_time] = race([
        pass(&world, &fast),
        pass(&world, &exact),
        Box::new(|| each(&ground.trips, |it| _ = black_box(detour.path(it.from, it.to)))),
        Box::new(|| {
            let Some(mesh) = &polyanya else { return 0.0 };
            each(&ground.trips, |it| _ = black_box(mesh.path(flat(it.from), flat(it.to))))
        }),
    ]);

    let spread =
        |found: &[f64]| [mean(&ratios(found, shortest)), percentile(ratios(found, shortest), 99)];
    let row = Row {
        ground,
        gain: detour_time / fast_time,
        fast: spread(&lengths(&world, &fast)),
        error: most(ratios(&ours, shortest).iter().map(|ratio| 100.0 * (ratio - 1.0).abs())),
        longer: (0..ours.len()).filter(is_longer).count(),
    };
    let ([length, tail], [their_length, their_tail]) = (row.fast, spread(&theirs));
    let polyanya_time = polyanya.map_or(String::new(), |_| format!("{polyanya_time:.1}"));
    println!(
        "| {} | {} | {detour_time:.1} | {their_length:.4} | {their_tail:.3} | {fast_time:.1} | {:.1} \
         | {length:.4} | {tail:.3} | {exact_time:.1} | {polyanya_time} |",
        ground.name,
        ground.polygons.len(),
        row.gain,
    );
    row
}

pub fn run(grounds: &[Ground], targets: &mut Targets) {
    println!(
        "| mesh | polygons | Detour µs | length | p99 | fast µs | × | length | p99 | exact µs | polyanya µs |"
    );
    println!("|---|{}", "--:|".repeat(10));
    let fitting = grounds.iter().filter(|it| it.polygons.len() <= MOST_POLYGONS);
    let rows: Vec<Row> = fitting.map(measure).collect();
    let over = |which: fn(&Ground) -> bool, figure: fn(&Row) -> f64| {
        let figures: Vec<f64> = rows.iter().filter(|row| which(row.ground)).map(figure).collect();
        (!figures.is_empty()).then_some(figures)
    };
    if let Some(gains) = over(Ground::is_large, |row| row.gain) {
        let what = "Fast mode against Detour above 1,000 polygons, geometric mean";
        targets.at_least(what, geometric_mean(&gains), 4.0);
    }
    if let Some(gains) = over(|it| !it.is_flat(), |row| row.gain) {
        targets.at_least(
            "Against Detour on baked meshes, geometric mean",
            geometric_mean(&gains),
            1.5,
        );
    }
    let worst = |figure: fn(&Row) -> f64| most(rows.iter().map(figure));
    targets.at_least("Against Detour on the worst mesh", -worst(|row| -row.gain), 1.0);
    targets.at_most(
        "Fast mode's mean length over the shortest, worst mesh",
        worst(|row| row.fast[0]),
        1.005,
    );
    targets.at_most("99th percentile of that, worst mesh", worst(|row| row.fast[1]), 1.03);
    if let Some(errors) = over(Ground::is_flat, |row| row.error) {
        targets.at_most("Exact mode's worst error on flat meshes, in percent", most(errors), 0.1);
    }
    let longer = rows.iter().map(|row| row.longer as f64).sum();
    targets.at_most("Exact paths that are longer than Detour's", longer, 0.0);
}
