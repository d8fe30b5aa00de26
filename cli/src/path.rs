//! `path`: one path on a map, under the truth.

use crate::ground::{Coords, Ground, Plan, Spot, point};
use crate::map::{AnyMap, AnyOptions, Map};
use crate::output::{Output, PlanJson, count, number};
use crate::picture::{Chart, Colour, Format, Stroke, overlay};
use crate::screen::Board;
use anyhow::{Context, Result};
use beliefpath::{Mode, PlanStatus, QueryOn};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A map of tiles (text, Tiled, LDtk, PNG), a mesh or 3D level (.mesh, OBJ, glTF) or a baked world
    map: PathBuf,
    /// The start
    #[arg(long, value_name = "X,Y[,Z]", value_parser = point, allow_hyphen_values = true)]
    from: Coords,
    /// The goal
    #[arg(long, value_name = "X,Y[,Z]", value_parser = point, allow_hyphen_values = true)]
    to: Coords,
    /// Another goal that would do as well (may be repeated)
    #[arg(long, value_name = "X,Y[,Z]", value_parser = point, allow_hyphen_values = true)]
    or_to: Vec<Coords>,
    /// Find a cheapest path, not a nearly cheapest one
    #[arg(long)]
    exact: bool,
    /// Stop this near to the goal, with it in sight: in steps, or on a mesh in its units
    #[arg(long, value_name = "N", default_value_t = 0.0, allow_negative_numbers = true)]
    within: f64,
    /// Let --within ignore walls and shut doors
    #[arg(long)]
    through_walls: bool,
    /// With no way to the goal, go as near as there is one
    #[arg(long)]
    partial: bool,
    /// Draw the path into a .png or .svg file
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    #[command(flatten)]
    options: AnyOptions,
}

pub fn mode(exact: bool) -> Mode {
    if exact { Mode::Exact } else { Mode::Fast }
}

pub fn run(args: &Args, out: Output) -> Result<()> {
    Format::check(args.picture.as_deref(), &args.map)?;
    match args.options.load(&args.map)? {
        AnyMap::Tiles(map) => answer(*map, args, out),
        AnyMap::Mesh(map) => answer(*map, args, out),
    }
}

fn answer<W: Ground>(map: Map<W>, args: &Args, out: Output) -> Result<()> {
    let (world, notation) = (&map.world, map.notation.like(args.from));
    let read = |coords, flag| notation.read::<W::Spot>(coords).context(flag);
    let (from, to) = (read(args.from, "--from")?, read(args.to, "--to")?);
    W::Spot::check_distance(args.within).context("--within")?;
    let mut query = QueryOn::<W::Spot>::new(from, to)
        .within(W::Spot::distance(args.within))
        .partial(args.partial);
    query.or_to = args.or_to.iter().map(|&goal| read(goal, "--or-to")).collect::<Result<_>>()?;
    let (query, mut found) =
        (query.through_walls(args.through_walls).mode(mode(args.exact)), W::Plan::default());
    world.plan_into(&query, &mut found).with_context(|| args.map.display().to_string())?;
    let plan = Plan::of::<W>(&found);
    let verdict = verdict(&plan, W::LEG);
    if let Some(path) = &args.picture {
        let chart = W::Chart::new(world)?;
        let (mut picture, colour) = (chart.picture(), Colour::character(0));
        chart.draw(&mut picture, world, &overlay::nothing().gates(true))?;
        chart
            .lines(&plan.path)
            .into_iter()
            .for_each(|line| picture.line(line, 0.2, colour, Stroke::Solid));
        [to].iter()
            .chain(&query.or_to)
            .for_each(|&goal| picture.ring(chart.point(goal), 0.34, colour));
        picture.token(chart.point(from), 0.38, colour);
        picture.title.clone_from(&map.name);
        picture.key(colour, &format!("{} to {}", args.from, args.to), &verdict);
        picture.save(path)?;
    }
    out.answer(&PlanJson::new(&plan, notation), || {
        let corners = notation.write_all(&W::corners(&found));
        let corners: Vec<_> = corners.iter().map(Coords::to_string).collect();
        let drawn = screen(world, &query, &plan).unwrap_or_default();
        format!("{drawn}{verdict}\n{}", corners.join(" → "))
    })
}

fn verdict<P>(plan: &Plan<P>, leg: &str) -> String {
    let reason = plan.reason.map_or_else(String::new, |reason| reason.to_string());
    let Some(cost) = plan.cost else { return format!("Unreachable: {reason}.") };
    let size = format!("cost {}, {}", number(cost), count(plan.path.len().saturating_sub(1), leg));
    match plan.status {
        PlanStatus::Complete => format!("Complete: {size}."),
        _ => format!("Partial, since {reason}: {size}."),
    }
}

fn screen<W: Ground>(world: &W, query: &QueryOn<W::Spot>, plan: &Plan<W::Spot>) -> Option<String> {
    let (mut board, colour) = (W::Board::fitting(world)?, Colour::character(0));
    board.gates(world);
    let (from, to, tiles) = (board.tile(query.from), board.tile(query.to), board.tiles(&plan.path));
    let screen = board.screen();
    for tile in tiles {
        screen.tint(tile, colour.faded(0.3));
        screen.write(tile, "*", colour);
    }
    screen.badge(to, "G ", colour);
    screen.badge(from, "S ", colour);
    Some(screen.text())
}
