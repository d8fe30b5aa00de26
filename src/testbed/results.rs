//! What a run leaves behind: a record of each request, their summary, and both as CSV.

use super::{Believability, Config, Summary};
use crate::{Cost, Tile};
use std::fmt::Write;
use std::time::Duration;

/// The original testbed's columns, spelled as it spells them, and then ours.
const REQUEST_COLUMNS: &str = "#A,Explored,MaxMem,Lenght,PathTicks,UpdateTicks,PathFound,RealPath,\
    RealEffort,Request,Shuffles,StartX,StartY,TargetX,TargetY,Steps,RealLength";
const SUMMARY_COLUMNS: &str = "map,config,gates,requests,precision,success_when_solvable,\
    plans_per_request,effort_per_plan_ratio,belief_bytes,solvable,effort_per_request,\
    effort_per_plan,omniscient_effort,seed";
const BELIEVABILITY_COLUMNS: &str =
    "map,config,character,requests,clairvoyance,amnesia,rethinks_per_request,distance_ratio";

/// One request: how the character fared, and how the omniscient planner would have.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Request {
    /// Where the character stood.
    pub start: Tile,
    /// Where it was sent.
    pub target: Tile,
    /// The clock: how many shuffles there had been.
    pub shuffles: u32,
    /// Whether it got there.
    pub arrived: bool,
    /// How often it planned. A plan that fails, forgets and searches again counts once.
    pub plans: u32,
    /// The nodes that all its searches expanded, in the gate graph and over tiles.
    pub effort: u64,
    /// The most entries that an open list held.
    pub peak_open: u32,
    /// The steps that it took.
    pub steps: u32,
    /// What they cost.
    pub walked: Cost,
    /// The time of the ticks in which it planned.
    pub planning_time: Duration,
    /// The time of the other ticks, in which it only perceived and moved.
    pub update_time: Duration,
    /// The cost of the omniscient planner's path, if there is one.
    pub omniscient_cost: Option<Cost>,
    /// The same for the omniscient planner.
    pub omniscient_effort: u64,
}

/// One map under one configuration.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Run {
    /// The map's name.
    pub map: String,
    /// The configuration's name.
    pub config: String,
    /// A name for its CSV file that is safe on every system and unique in its batch.
    pub file_name: String,
    /// The configuration itself.
    pub parameters: Config,
    /// The number of gates on the map.
    pub gates: u32,
    /// The memory that the character's beliefs took at the end, times included.
    pub belief_bytes: u64,
    /// Every request, in order.
    pub requests: Vec<Request>,
}

impl Run {
    /// The measures over all its requests.
    pub fn summary(&self) -> Summary {
        let sum = |of: fn(&Request) -> u64| self.requests.iter().map(of).sum::<u64>() as f64;
        let requests = self.requests.len() as f64;
        let solvable = sum(|request| request.omniscient_cost.is_some().into());
        let agreed = sum(|request| (request.arrived == request.omniscient_cost.is_some()).into());
        let (plans, effort) = (sum(|request| request.plans.into()), sum(|request| request.effort));
        let omniscient_effort = ratio(sum(|request| request.omniscient_effort), requests);
        Summary {
            gates: self.gates,
            requests: self.requests.len() as u32,
            precision: ratio(agreed, requests),
            success_when_solvable: ratio(sum(|request| request.arrived.into()), solvable),
            solvable: ratio(solvable, requests),
            plans_per_request: ratio(plans, requests),
            effort_per_request: ratio(effort, requests),
            effort_per_plan: ratio(effort, plans),
            omniscient_effort,
            effort_per_plan_ratio: ratio(ratio(effort, plans), omniscient_effort),
            belief_bytes: self.belief_bytes,
        }
    }

    /// A line for each request. The original testbed's nine columns come first.
    pub fn csv(&self) -> String {
        // As .NET writes them, and so as the original's users' scripts read them.
        let truth = |holds| if holds { "True" } else { "False" };
        let ticks = |time: Duration| time.as_nanos() / 100;
        let lines = (1..).zip(&self.requests).map(|(number, request)| {
            let Request { start, target, plans, effort, peak_open, walked, .. } = request;
            let original = format!(
                "{plans},{effort},{peak_open},{walked:.2},{},{},{},{},{}",
                ticks(request.planning_time),
                ticks(request.update_time),
                truth(request.arrived),
                truth(request.omniscient_cost.is_some()),
                request.omniscient_effort
            );
            let shortest = request.omniscient_cost.map_or(String::new(), |c| format!("{c:.2}"));
            format!(
                "{original},{number},{},{},{},{},{},{},{shortest}",
                request.shuffles, start.x, start.y, target.x, target.y, request.steps
            )
        });
        table(REQUEST_COLUMNS, lines)
    }
}

/// A line for each run, with its [`Summary`].
pub fn summary_csv<'a>(runs: impl IntoIterator<Item = &'a Run>) -> String {
    let lines = runs.into_iter().map(|run| {
        let summary = run.summary();
        format!(
            "{},{},{},{:.4},{:.4},{:.3},{:.3},{},{:.4},{:.2},{:.2},{:.2},{}",
            names(run),
            summary.gates,
            summary.requests,
            summary.precision,
            summary.success_when_solvable,
            summary.plans_per_request,
            summary.effort_per_plan_ratio,
            summary.belief_bytes,
            summary.solvable,
            summary.effort_per_request,
            summary.effort_per_plan,
            summary.omniscient_effort,
            run.parameters.seed
        )
    });
    table(SUMMARY_COLUMNS, lines)
}

/// A line for each character of each run.
pub fn believability_csv<'a>(
    runs: impl IntoIterator<Item = (&'a Run, &'a Believability)>,
) -> String {
    let lines = runs.into_iter().flat_map(|(run, believability)| {
        believability.characters().map(|(character, measures)| {
            format!(
                "{},{character},{},{},{},{:.3},{:.3}",
                names(run),
                run.requests.len(),
                measures.clairvoyance,
                measures.amnesia,
                measures.rethinks_per_request,
                measures.distance_ratio
            )
        })
    });
    table(BELIEVABILITY_COLUMNS, lines)
}

/// `part` over `whole`. With nothing to compare, there is no shortfall: 1.
pub(super) fn ratio(part: f64, whole: f64) -> f64 {
    if whole == 0.0 { 1.0 } else { part / whole }
}

fn table(columns: &str, lines: impl Iterator<Item = String>) -> String {
    lines.fold(format!("{columns}\n"), |mut text, line| {
        let _ = writeln!(text, "{line}");
        text
    })
}

fn names(run: &Run) -> String {
    format!("{},{}", field(&run.map), field(&run.config))
}

/// A name as one field, which no spreadsheet takes for a formula.
fn field(name: &str) -> String {
    let guard = if name.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    if name.contains([',', ';', '"', '\t', '\r', '\n']) {
        format!("\"{guard}{}\"", name.replace('"', "\"\""))
    } else {
        format!("{guard}{name}")
    }
}
