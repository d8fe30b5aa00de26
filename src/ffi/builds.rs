//! Building a world as tasks for the host's job system.

use super::args::Out;
use super::declared::*;
use super::def;
use super::error::{guard, refuse};
use super::ground::{AnyWorld, WORLDS};
use super::registry::Registry;
use super::types::{BUILD_KIND, bp_world};
use crate::{Build, World};

/// A world that is being built.
pub type bp_build = u64;

/// A build is empty once it has given its world.
static BUILDS: Registry<Option<Build>> = Registry::new("build", BUILD_KIND);
const FINISHED: &str = "the build has already given its world";

/// Begins what `bp_world_create` does, and leaves most of the work as so many `tasks` for the host's
/// own job system. The world comes out the same. `def` may be null, for the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_build_begin(
    terrain: *const bp_terrain_def,
    def: *const bp_world_def,
    build: *mut bp_build,
    tasks: *mut u32,
) -> bp_result {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let (build, tasks, terrain, def) = unsafe {
            let (build, tasks) = (Out::new("build", build)?, Out::new("tasks", tasks)?);
            let terrain = def::read("terrain", terrain)?.build()?;
            (build, tasks, terrain, def::read_or_default("def", def)?.convert()?)
        };
        let begun = World::begin_build(terrain, &def)?;
        let count = begun.tasks() as u32;
        build.set(BUILDS.insert(Some(begun))?)?;
        tasks.set(count)
    })
}

/// Runs one task. Tasks count from 0, and can run in any order and on any threads.
#[unsafe(no_mangle)]
pub extern "C" fn bp_build_run_task(build: bp_build, task: u32) -> bp_result {
    guard(|| {
        BUILDS.read(build, |build| {
            let Some(build) = build else { refuse!(BP_ERROR_STATE, "{FINISHED}") };
            Ok(build.run_task(task as usize)?)
        })
    })
}

/// Gives the world, first running any tasks that were left out. The build must still be destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_build_finish(build: bp_build, world: *mut bp_world) -> bp_result {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let world = unsafe { Out::new("world", world) }?;
        BUILDS.write(build, |build| {
            let Some(build) = build.take() else { refuse!(BP_ERROR_STATE, "{FINISHED}") };
            world.set(WORLDS.insert(AnyWorld::Tiles(build.finish()))?)
        })
    })
}

/// Frees a build, finished or not. Null is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn bp_build_destroy(build: bp_build) -> bp_result {
    guard(|| BUILDS.remove(build).map(drop))
}
