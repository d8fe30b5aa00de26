//! The calls that are the same on every ground, but for the types that they take and give.
//!
//! Each ground mounts this folder as a module of its own, and says in its `names` what a `Spot`, a
//! `Query` and so on are there. So these calls are written once, and yet programs and the reference
//! see plain types. Where grounds differ, they call a private method that each world has.

mod agents;
mod beliefs;
pub(super) mod draw;
mod events;
mod explain;
mod gates;
mod graphs;
mod hosted;
mod objects;
mod orders;
mod query;
mod questions;
pub(super) mod sliced;
mod velocities;

use super::names;
