//! The seam between the simulation and what characters walk on, and the grounds behind it.
//!
//! It is cut at whole paths, so no inner loop of a search crosses it. The traits are private to the
//! crate, and all that uses them is compiled once for each ground.

mod barrier;
pub(crate) mod grid;
mod outlook;
mod seam;
mod searching;
mod shapes;
mod sight;

pub(crate) use barrier::{Barrier, find_barrier};
pub(crate) use outlook::{Gates, Outlook, Taste, doors_in, doors_under};
pub(crate) use seam::Ground;
pub(crate) use searching::{Dodge, Pricing, Scratch, Searcher, Threat};
pub(crate) use shapes::{Area, AuraShape, DoorRule, DoorShape, Position};
pub(crate) use sight::{Eye, Looker};
