//! `crowd`: solid units cross a map, each to a goal of its own.

mod film;
mod mesh;
mod scatter;
mod tiles;
mod trips;

use crate::files;
use crate::ground::{Ground, Plan, Position};
use crate::map::{AnyMap, AnyOptions, Map};
use crate::output::{Output, count, hash, note, progress};
use crate::picture::Format;
use anyhow::{Result, ensure};
use beliefpath::BakeDef;
use beliefpath::{AgentId, ClassId, Status, WorldDef, limits};
use serde::Serialize;
use std::path::PathBuf;
use std::time::Instant;
use trips::Field;

/// The default budget is this many expansions for each unit, and no less than `LEAST_BUDGET`.
const BUDGET: u64 = 2;
const LEAST_BUDGET: u64 = 20_000;
/// A body that is this near to its goal stands on it.
const ON_GOAL: f64 = 0.05;

#[derive(clap::Args)]
pub struct Args {
    /// A map of tiles (text, Tiled, LDtk, PNG), a mesh or 3D level (.mesh, OBJ, glTF) or a baked world
    map: PathBuf,
    /// How many units
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    agents: u32,
    /// How far a body walks in a tick, or without --body the steps of a unit, up to 1
    #[arg(long, value_name = "P", default_value_t = 1.0, allow_negative_numbers = true)]
    pace: f32,
    /// Take starts and goals from the first lines of this Moving AI scenario or .queries file
    #[arg(long, value_name = "FILE")]
    scen: Option<PathBuf>,
    /// Draws the starts and goals, without --scen
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Stop after this many ticks
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    ticks: u64,
    /// How many threads to use. No result depends on it
    #[arg(long, value_name = "N", default_value_t = 1)]
    threads: u32,
    /// Expansions of planning in one tick [default: 2 for each unit, and at least 20000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    budget: Option<u64>,
    /// Also measure the delay: the units' first arrival times over those of their cheapest paths
    #[arg(long)]
    delay: bool,
    /// Write each unit's tile, or each body's point, in every tick into this JSON file
    #[arg(long, value_name = "FILE")]
    trails: Option<PathBuf>,
    /// Film the crowd into a .gif file, or draw its trails into a .png or .svg file
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    #[command(flatten)]
    options: AnyOptions,
}

#[derive(Serialize)]
struct Report {
    agents: usize,
    arrived: usize,
    ticks: u64,
    tick_us: Times,
    state_hash: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    delay: Option<f64>,
}

#[derive(Default, Serialize)]
struct Times {
    mean: f64,
    max: f64,
}

struct Unit {
    id: AgentId,
    /// Its radius.
    body: Option<f32>,
    start: Position,
    goal: Position,
    first_arrival: Option<u64>,
    /// Where it is at the start of each tick, if a file needs that.
    trail: Vec<Position>,
}

impl Unit {
    fn is_on_goal(&self, at: Position) -> bool {
        let Some(radius) = self.body else { return at == self.goal };
        // Another floor may lie over or under its goal.
        let gap = (at.height() - self.goal.height()).abs();
        at.distance(self.goal) <= ON_GOAL && gap <= ON_GOAL.max(radius.into())
    }
}

pub fn run(args: &Args, out: Output) -> Result<()> {
    check_files(args)?;
    let (body, def) = (args.options.body(), WorldDef::default().threads(args.threads));
    match args.options.load_for_character(&args.map, def)? {
        AnyMap::Tiles(map) => send(*map, body, args, out),
        AnyMap::Mesh(map) => {
            let radius = body.unwrap_or_else(|| {
                let radius = BakeDef::default().radius;
                note(&format!("a crowd on a mesh is of bodies: their radius is {radius} unless --body gives one"));
                radius
            });
            send(*map, Some(radius), args, out)
        }
    }
}

fn send<W: Field>(mut map: Map<W>, body: Option<f32>, args: &Args, out: Output) -> Result<()> {
    let (class, pace) = (map.add_body(body)?, args.pace);
    let (most, whose) = if body.is_some() { (limits::RANGE, "") } else { (1, " without --body") };
    ensure!(
        pace > 0.0 && pace <= most as f32,
        "--pace: it must be above 0 and at most {most}{whose}, but it is {pace}"
    );
    let budget = args.budget.unwrap_or(LEAST_BUDGET.max(BUDGET * u64::from(args.agents)));
    map.world.set_threads(args.threads)?;
    map.world.set_plan_budget(Some(budget))?;
    let trips = trips::choose(&map, class.zip(body), args)?;
    let (mut world, mut units) = (map.world, Vec::new());
    for [start, goal] in trips {
        let mut def = world.def_at(start).solid(true).pace(pace);
        def.class = class;
        let id = world.add_agent(&def)?;
        world.order(id, &world.order_to(goal))?;
        units.push(Unit { id, body, start, goal, first_arrival: None, trail: Vec::new() });
    }
    let shortest = args.delay.then(|| least_ticks(&world, &units, class, pace)).transpose()?;

    let mut report = play(&mut world, &mut units, args)?;
    let times = units.iter().map(|unit| unit.first_arrival.unwrap_or(report.ticks));
    report.delay = shortest.filter(|&it| it > 0.0).map(|it| times.sum::<u64>() as f64 / it);
    if let Some(path) = &args.trails {
        let trails: Vec<_> = units.iter().map(|unit| map.notation.write_all(&unit.trail)).collect();
        files::write(path, &serde_json::to_vec(&trails)?)?;
    }
    if let Some(path) = &args.picture {
        film::save(&world, &units, &map.name, path)?;
    }
    out.answer(&report, || text(&report, &world, &units))
}

/// Refuses, before the run, an output that would overwrite another file of this command.
fn check_files(args: &Args) -> Result<()> {
    Format::check(args.picture.as_deref(), &args.map)?;
    for output in args.trails.iter().chain(&args.picture) {
        files::refuse_same(&args.map, output)?;
        args.scen.iter().try_for_each(|scen| files::refuse_same(scen, output))?;
    }
    let same = args.trails.is_some() && args.trails == args.picture;
    ensure!(!same, "--trails and --picture name the same file");
    Ok(())
}

/// The sum of the ticks that each unit would need for its cheapest path, if it were alone.
fn least_ticks<W: Ground>(
    world: &W,
    units: &[Unit],
    class: Option<ClassId>,
    pace: f32,
) -> Result<f64> {
    let ticks = |unit: &Unit| {
        let plan =
            Plan::of(world, &world.answer(&world.query(unit.start, unit.goal, class).exact())?);
        let length = match unit.body {
            Some(_) => (plan.cost.unwrap_or_default() - ON_GOAL).max(0.0),
            None => plan.path.len().saturating_sub(1) as f64,
        };
        Ok(f64::from((length as f32 / pace).ceil()))
    };
    units.iter().map(ticks).sum()
}

/// Steps until all are on their goals, nobody is under way, or the ticks run out.
fn play(world: &mut impl Ground, units: &mut [Unit], args: &Args) -> Result<Report> {
    let recorded = args.trails.is_some() || args.picture.is_some();
    let (bar, mut times, mut ticks) =
        (progress("arrived", units.len() as u64), Times::default(), 0);
    loop {
        let (mut arrived, mut under_way) = (0, false);
        for unit in units.iter_mut() {
            let info = world.agent(unit.id)?;
            let at = world.position(&info, unit.body.is_some());
            unit.trail.extend(recorded.then_some(at));
            under_way |= matches!(info.status, Status::Moving | Status::Blocked);
            if unit.is_on_goal(at) {
                arrived += 1;
                unit.first_arrival.get_or_insert(ticks);
            }
        }
        bar.set_position(arrived as u64);
        if arrived == units.len() || !under_way || ticks == args.ticks {
            let (agents, state_hash) = (units.len(), hash(world.state_hash()));
            let tick_us = Times { mean: times.mean / ticks.max(1) as f64, ..times };
            return Ok(Report { agents, arrived, ticks, tick_us, state_hash, delay: None });
        }
        let start = Instant::now();
        world.step();
        let micros = start.elapsed().as_secs_f64() * 1e6;
        (times.mean, times.max, ticks) = (times.mean + micros, times.max.max(micros), ticks + 1);
        while world.poll_event().is_some() {}
    }
}

fn text(report: &Report, world: &impl Ground, units: &[Unit]) -> String {
    let (agents, ticks) = (count(report.agents, "unit"), count(report.ticks as usize, "tick"));
    let mut lines = vec![format!("{} of {agents} on their goals after {ticks}.", report.arrived)];
    let mut others = std::collections::BTreeMap::<&str, usize>::new();
    for unit in units {
        let Ok(info) = world.agent(unit.id) else { continue };
        if !unit.is_on_goal(world.position(&info, unit.body.is_some())) {
            let is_beside = unit.body.is_some() && info.status == Status::Arrived;
            let status = if is_beside { "as near as they fit" } else { info.status.name() };
            *others.entry(status).or_default() += 1;
        }
    }
    let others: Vec<_> = others.iter().map(|(status, count)| format!("{count} {status}")).collect();
    lines.extend((!others.is_empty()).then(|| format!("The others: {}.", others.join(", "))));
    lines.extend(report.delay.map(|delay| format!("The delay is {delay:.3}.")));
    let Times { mean, max } = report.tick_us;
    lines.push(format!("A tick took {mean:.0} µs on average, and {max:.0} µs at most."));
    lines.push(format!("State hash {}.", report.state_hash));
    lines.join("\n")
}
