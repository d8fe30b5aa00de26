//! `path`: one path on a map, under the truth.

use crate::map::{MapOptions, point};
use crate::output::{Output, PlanJson, count, number};
use crate::picture::{Colour, Format, Picture, Stroke, overlay};
use crate::screen::Screen;
use anyhow::{Context, Result};
use beliefpath::{Mode, Plan, PlanStatus, Query, Tile, World};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A Moving AI map, rows of text, a Tiled or LDtk level, a PNG or a baked world
    map: PathBuf,
    /// The start
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    from: Tile,
    /// The goal
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    to: Tile,
    /// Find a cheapest path, not a nearly cheapest one
    #[arg(long)]
    exact: bool,
    /// Stop at any tile this many steps from the goal that has it in sight
    #[arg(long, value_name = "N", default_value_t = 0)]
    within: u32,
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
    options: MapOptions,
}

pub fn mode(exact: bool) -> Mode {
    if exact { Mode::Exact } else { Mode::Fast }
}

pub fn run(args: &Args, out: Output) -> Result<()> {
    Format::check(args.picture.as_deref(), &args.map)?;
    let map = args.options.load(&args.map)?;
    let query = Query::new(args.from, args.to).within(args.within).partial(args.partial);
    let plan = map.world.plan(&query.through_walls(args.through_walls).mode(mode(args.exact)));
    let plan = plan.with_context(|| args.map.display().to_string())?;
    if let Some(path) = &args.picture {
        let mut picture = Picture::new(map.world.terrain());
        overlay::gates(&mut picture, &map.world)?;
        let colour = Colour::character(0);
        picture.line(plan.tiles().iter().copied(), 0.2, colour, Stroke::Solid);
        picture.ring(args.to, 0.34, colour);
        picture.token(args.from, 0.38, colour);
        picture.title = map.name;
        picture.key(colour, &format!("{} to {}", args.from, args.to), &verdict(&plan));
        picture.save(path)?;
    }
    out.answer(&PlanJson::from(&plan), || {
        let corners: Vec<_> = plan.corners().map(|tile| tile.to_string()).collect();
        let drawn = screen(&map.world, args, &plan).unwrap_or_default();
        format!("{drawn}{}\n{}", verdict(&plan), corners.join(" → "))
    })
}

fn verdict(plan: &Plan) -> String {
    let reason = plan.reason().map_or_else(String::new, |reason| reason.to_string());
    let Some(cost) = plan.cost() else { return format!("Unreachable: {reason}.") };
    let size = format!("cost {}, {}", number(cost.to_f64()), count(plan.tiles().len() - 1, "step"));
    match plan.status() {
        PlanStatus::Complete => format!("Complete: {size}."),
        _ => format!("Partial, since {reason}: {size}."),
    }
}

fn screen(world: &World, args: &Args, plan: &Plan) -> Option<String> {
    let (mut screen, colour) = (Screen::fitting(world.terrain())?, Colour::character(0));
    screen.gates(world);
    for &tile in plan.tiles() {
        screen.tint(tile, colour.faded(0.3));
        screen.write(tile, "*", colour);
    }
    screen.badge(args.to, "G ", colour);
    screen.badge(args.from, "S ", colour);
    Some(screen.text())
}
