//! Building a world, at once or as tasks for the host's job system.

use super::{Common, World, frame, gates, objects, step, truth};
use crate::base::error::{Result, ensure};
use crate::base::handle::{Arena, HandleKind};
use crate::base::pool::Pool;
use crate::graph::{BATCH, Graph, Level, Tables};
use crate::rules::WorldDef;
use crate::search::PatchCache;
use crate::terrain::{Class, Terrain};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};

/// A world that is being built, from [`World::begin_build`].
pub struct Build {
    /// It has no graph yet.
    world: World,
    graph: Graph,
    /// By task: the tables of its sectors.
    batches: Vec<OnceLock<Vec<Tables>>>,
}

impl World {
    /// A world on `terrain`, with 8-way moves and every other default.
    pub fn new(terrain: Terrain) -> Self {
        Self::with(terrain, &WorldDef::default()).expect("the defaults suit every terrain")
    }

    /// A world on `terrain`, built as `def` says.
    pub fn with(terrain: Terrain, def: &WorldDef) -> Result<Self> {
        Self::begin_build(terrain, def).map(Build::finish)
    }

    /// Begins what [`Self::with`] does, and leaves most of the work as tasks for the host's own job
    /// system. The world comes out the same.
    pub fn begin_build(terrain: Terrain, def: &WorldDef) -> Result<Build> {
        static TAGS: AtomicU32 = AtomicU32::new(1);
        let tag = TAGS.fetch_add(1, Ordering::Relaxed) as u16;
        ensure!(def.max_gate_size > 0, Invalid, "max_gate_size must be at least 1");
        let (frame, schedule) = (frame::Frame::new(def)?, step::Schedule::new(def.plan_budget)?);
        let pool = Pool::new(def.threads)?;
        let (size, closable) = (def.max_gate_size, def.closable_borders);
        let mut level = Level::new(terrain, def.moves, &def.partition, size, closable, tag)?;
        let mut truth = truth::Truth::new(tag);
        gates::furnish(&mut level, &mut truth, def)?;
        let (graph, graphs) =
            (Graph::blank(&level, Class::PLAIN), Arena::new(HandleKind::Class, tag));
        let batches = vec![OnceLock::new(); graph.tables.len().div_ceil(BATCH)];
        let world = Self {
            tag,
            common: Common::new(level, graphs),
            frame,
            truth,
            objects: objects::Objects::new(tag),
            profiles: Arena::new(HandleKind::Profile, tag),
            minds: Arena::new(HandleKind::Beliefs, tag),
            agents: Arena::new(HandleKind::Agent, tag),
            schedule,
            learning: Default::default(),
            events: Default::default(),
            crowd: Default::default(),
            referrers: Default::default(),
            cache: PatchCache::new(def.cache_bytes),
            scratch: Default::default(),
            pool,
            stepping: Default::default(),
            instance: Default::default(),
        };
        Ok(Build { world, graph, batches })
    }
}

impl Build {
    /// How many tasks there are. Each takes a few milliseconds.
    pub fn tasks(&self) -> usize {
        self.batches.len()
    }

    /// Runs one task. Tasks can run in any order, and on any threads.
    pub fn run_task(&self, task: usize) -> Result<()> {
        let count = self.tasks();
        ensure!(task < count, Invalid, "there is no task {task}: this build has {count}");
        self.perform(task);
        Ok(())
    }

    /// Gives the world, first running any tasks that were left out.
    pub fn finish(self) -> World {
        self.world.pool.run(self.tasks(), &|task| self.perform(task));
        let Self { mut world, mut graph, batches } = self;
        let tables = batches.into_iter().filter_map(OnceLock::into_inner).flatten();
        graph.tables.iter_mut().zip(tables).for_each(|(place, tables)| *place = tables);
        graph.survey(world.level());
        Arc::make_mut(&mut world.common).graphs.insert(graph);
        world
    }

    fn perform(&self, task: usize) {
        let sectors = (task * BATCH..self.graph.tables.len()).take(BATCH).map(|it| it as u32);
        self.batches[task].get_or_init(|| self.graph.solve(self.world.level(), sectors));
    }
}

impl std::fmt::Debug for Build {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Build").field("tasks", &self.tasks()).finish_non_exhaustive()
    }
}
