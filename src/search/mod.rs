//! Searches. Each is handed an [`Outlook`], and can know nothing else of the world.

mod any_angle;
mod arrival;
mod backflow;
mod barrier;
mod dodge;
mod engine;
mod escape;
mod frontier;
mod goals;
mod keys;
pub(crate) mod legs;
mod line;
mod outlook;
mod patch;
mod realtime;
mod refine;
mod route;
mod smooth;
mod spread;
mod tiles;
mod view;

pub(crate) use any_angle::{any_angle, line_tolls};
pub(crate) use arrival::Arrival;
pub(crate) use barrier::Barrier;
pub(crate) use dodge::{Threat, dodge};
pub(crate) use engine::{Ask, Depth, Engine};
pub(crate) use goals::Goals;
pub(crate) use legs::Leg;
pub(crate) use line::two_runs;
pub(crate) use outlook::{Gates, Outlook, Taste};
pub(crate) use patch::{PatchCache, influenced};
pub(crate) use realtime::{Quest, Sighted, Values};
pub(crate) use view::{Blocked, View, ViewMemory};

use parking_lot::Mutex;

/// The working memory of one search.
#[derive(Default)]
pub(crate) struct Scratch {
    pub view_memory: ViewMemory,
    pub engine: Engine,
}

/// Scratch that is not in use. It grows to one for each thread that searches at the same time.
#[derive(Default)]
pub(crate) struct ScratchPool {
    #[expect(clippy::vec_box, reason = "scratch is large, and moves in and out on every query")]
    idle: Mutex<Vec<Box<Scratch>>>,
}

impl ScratchPool {
    #[inline]
    pub fn take(&self) -> Box<Scratch> {
        self.idle.lock().pop().unwrap_or_default()
    }

    #[inline]
    pub fn give(&self, scratch: Box<Scratch>) {
        self.idle.lock().push(scratch);
    }

    #[inline]
    pub fn with<T>(&self, work: impl FnOnce(&mut Scratch) -> T) -> T {
        let mut scratch = self.take();
        let result = work(&mut scratch);
        self.give(scratch);
        result
    }
}

impl Clone for ScratchPool {
    fn clone(&self) -> Self {
        Self::default()
    }
}
