//! From wishes to moves. Motion knows units: a body, a wish and a course each. It does not know why
//! a unit wishes anything, what it believes, or what a gate will do when it gets there. For those
//! it asks, and reports, through [`Walkers`].

pub(crate) mod bodies;
mod course;
mod mesh;
mod seam;
mod tiles;
mod unit;
mod wish;

pub(crate) use course::Course;
pub(crate) use seam::{Activity, Crowd, LULL, Moment, Motion, Put, Report, Walkers};
pub(crate) use unit::{Body, Other, Standing, Unit, UnitGround, Units};
pub(crate) use wish::{Aim, Need, UnitId, Wish};
