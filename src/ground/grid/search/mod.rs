//! Searches on tiles. Each is handed an [`Outlook`], and can know nothing else of the world.

mod any_angle;
mod arrival;
mod backflow;
pub(crate) mod body;
mod bounds;
mod dodge;
mod engine;
mod escape;
mod flee;
mod goals;
mod jumps;
mod keys;
mod line;
mod nearest;
mod outlook;
mod own_tables;
mod patch;
mod realtime;
mod refine;
mod relax;
mod route;
mod smooth;
mod spread;
mod stages;
mod sweep;
mod tiles;
mod tolls;
mod view;

pub(crate) use any_angle::{any_angle, line_tolls};
pub(crate) use engine::Engine;
pub(crate) use goals::Goals;
pub(crate) use line::two_runs;
pub(crate) use patch::PatchCache;
pub(crate) use realtime::{Quest, Sighted, Values};
pub(crate) use view::{View, ViewMemory};

use crate::ground::grid::graph::Tiles;
use crate::ground::grid::terrain::Cell;

pub(crate) type Ask = crate::search::Ask<Cell>;
pub(crate) type Leg = crate::search::Leg<Cell>;
pub(crate) type Outlook<'a> = crate::ground::Outlook<'a, Tiles>;
pub(crate) type Scratch = crate::ground::Scratch<Tiles>;
type Block = crate::search::frontier::Block<Cell>;
type Frontier = crate::search::frontier::Frontier<Cell>;
