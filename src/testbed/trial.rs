//! One character on one map under one configuration, a tick at a time.

use super::character::{Character, Mind};
use super::schedule::Schedule;
use super::{Config, Map, Request};
use crate::{Cost, Plan, Result, Status};
use std::time::{Duration, Instant};

pub(super) struct Trial {
    pub character: Character,
    pub schedule: Schedule,
    /// The request under way, or the one that has just ended.
    pub request: Request,
    /// Those that have ended.
    pub finished: Vec<Request>,
    under_way: bool,
}

impl Trial {
    /// A trial whose first request has been made.
    pub fn new(map: &Map, config: &Config) -> Result<Self> {
        let mut schedule = Schedule::new(map.gates().len(), config);
        let character = Character::new(map, config, Mind::Believing, schedule.start(map.layout()))?;
        let (request, finished) = Default::default();
        let mut trial = Self { character, schedule, request, finished, under_way: false };
        trial.begin_request(map)?;
        Ok(trial)
    }

    /// Takes one tick, of the next request if the last has ended. Returns whether it goes on.
    pub fn tick(&mut self, map: &Map) -> Result<bool> {
        if !self.under_way {
            self.begin_request(map)?;
        }
        let before = self.character.info();
        let (now, time) = timed(|| self.character.tick());
        let request = &mut self.request;
        request.steps += u32::from(now.at != before.at);
        request.walked += Cost::from_bits(now.walked.to_bits() - before.walked.to_bits());
        if now.effort.plans > before.effort.plans {
            request.effort += tiles_laid(&self.character.world.last_plan(self.character.agent)?);
            request.planning_time += time;
        } else {
            request.update_time += time;
        }
        self.under_way = now.status == Status::Moving;
        if !self.under_way {
            request.arrived = now.status == Status::Arrived;
            request.plans = now.effort.plans as u32;
            request.effort += now.effort.expansions;
            request.peak_open = now.effort.peak_open as u32;
            self.finished.push(request.clone());
        }
        Ok(self.under_way)
    }

    fn begin_request(&mut self, map: &Map) -> Result<()> {
        let start = self.character.position();
        let target = self.schedule.next_request(map.layout(), start);
        let shuffles = self.schedule.shuffles;
        self.character.set_gates(&self.schedule.open, shuffles)?;
        let omniscient = self.character.plan_under_truth(target)?;
        self.character.send(target)?;
        self.request = Request {
            start,
            target,
            shuffles,
            omniscient_cost: omniscient.cost(),
            omniscient_effort: omniscient.expansions() + tiles_laid(&omniscient),
            ..Request::default()
        };
        self.under_way = true;
        Ok(())
    }
}

/// The original joins a route's gates with A* over tiles, and counts those expansions. We walk down
/// a table or along a clear line instead, which expands each tile of the path but the last.
fn tiles_laid(plan: &Plan) -> u64 {
    plan.tiles().len().saturating_sub(1) as u64
}

/// The time is only ever reported. Bare WebAssembly has no clock, and reports 0.
fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = cfg!(not(all(target_family = "wasm", target_os = "unknown"))).then(Instant::now);
    (work(), started.map_or(Duration::ZERO, |started| started.elapsed()))
}
