//! Time: steps, the clock and events.

use godot::prelude::*;

use super::BeliefWorld;
use crate::convert::{attempt, command, whole};
use crate::declared::ToScript;

#[godot_api(secondary)]
impl BeliefWorld {
    /// Runs one tick: every agent perceives, plans if it must, and takes at most one step.
    #[func]
    fn step(&mut self) {
        self.world.step();
    }

    /// Begins a tick that is split into at most `tasks` tasks at a time, and gives how many there
    /// are now. Run each with [method run_task], on any threads, then call [method continue_step],
    /// and repeat until that gives 0. The result is that of [method step].
    #[func]
    fn begin_step(&mut self, tasks: i64) -> i64 {
        attempt("BeliefWorld.begin_step", || {
            Ok(self.world.begin_step(whole("tasks", tasks)?)? as i64)
        })
    }

    /// Runs one task. It suits [method WorkerThreadPool.add_group_task].
    #[func]
    fn run_task(&self, task: i64) -> bool {
        command("BeliefWorld.run_task", || self.world.run_task(whole("task", task)?))
    }

    /// Commits the tasks' results, and gives how many tasks come next: 0 if the tick is over.
    #[func]
    fn continue_step(&mut self) -> i64 {
        attempt("BeliefWorld.continue_step", || Ok(self.world.continue_step()? as i64))
    }

    /// How many ticks have been run.
    #[func]
    fn get_tick(&self) -> i64 {
        self.world.tick() as i64
    }

    /// The time that beliefs are stamped with: the tick, unless you have set a clock.
    #[func]
    fn get_clock(&self) -> i64 {
        self.world.clock() as i64
    }

    /// Sets the time that stamps beliefs, in your own unit. With -1 it is the tick again.
    #[func]
    fn set_clock(&mut self, time: i64) -> bool {
        command("BeliefWorld.set_clock", || {
            self.world.set_clock((time != -1).then(|| whole("time", time)).transpose()?)
        })
    }

    /// Sets how many search nodes agents may expand in one tick. Those that do not fit wait their
    /// turn. 0 is no limit.
    #[func]
    fn set_plan_budget(&mut self, budget: i64) -> bool {
        command("BeliefWorld.set_plan_budget", || {
            self.world.set_plan_budget(Some(whole("budget", budget)?).filter(|&budget| budget != 0))
        })
    }

    /// Sets how many threads of its own the world may use for steps, batches and repairs. With 1,
    /// the default, it starts none.
    #[func]
    fn set_threads(&mut self, threads: i64) -> bool {
        command("BeliefWorld.set_threads", || self.world.set_threads(whole("threads", threads)?))
    }

    /// Sets how much memory the tables for obstacles and profiles may take. A loaded world has the
    /// default, 32 MiB. It changes no path.
    #[func]
    fn set_cache_bytes(&mut self, bytes: i64) -> bool {
        command("BeliefWorld.set_cache_bytes", || {
            self.world.set_cache_bytes(whole("bytes", bytes)?);
            Ok(())
        })
    }

    /// Takes the events that wait, oldest first.
    ///
    /// Each has a `kind` ("planned", "surprised", "forgot", "arrived", "unreachable", "gave_up",
    /// "partial", "blocked", "cornered", "lost", "opened", "waiting", "picked_up" or "spotted"),
    /// `tick`, `agent`, `agent_data`, `cell`, `gate` (or 0), `gate_data`, `key` (or -1) and the
    /// `other` agent (or 0).
    #[func]
    fn poll_events(&mut self) -> Array<VarDictionary> {
        self.world.drain_events().map(|event| event.to_script()).collect()
    }

    /// Drops the events that wait, which is quicker than reading them.
    #[func]
    fn clear_events(&mut self) {
        self.world.drain_events().for_each(drop);
    }
}
