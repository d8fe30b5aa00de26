//! Every map under every configuration, in order, and all that a viewer shows of it.

use super::trial::Trial;
use super::{Config, Map, Run, summary_csv};
use super::{GateView, Step};
use crate::{AgentId, GateState, Result, Tile, World};
use std::collections::BTreeSet;

/// In the picture of the gate graph, a gate is joined to at most this many later ones of a region.
const MOST_EDGES: usize = 32;

/// The experiment: every map under every configuration, map by map.
pub struct Testbed {
    maps: Vec<Map>,
    configs: Vec<Config>,
    /// The number of the run that `trial` is, or was.
    current: usize,
    trial: Trial,
    runs: Vec<Run>,
    /// In lower case, as some file systems compare them.
    file_names: BTreeSet<String>,
}

/// How far the experiment has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The requests of this run that have ended.
    pub request: u32,
    /// The requests in this run.
    pub requests: u32,
    /// The runs that have ended.
    pub run: u32,
    /// The runs in the batch.
    pub runs: u32,
}

impl Progress {
    /// The share of this run that is done, from 0 to 1.
    pub fn of_run(self) -> f32 {
        self.request as f32 / self.requests as f32
    }

    /// The share of the batch that is done, from 0 to 1.
    pub fn of_batch(self) -> f32 {
        let unfinished = if self.request < self.requests { self.of_run() } else { 0.0 };
        (self.run as f32 + unfinished) / self.runs as f32
    }
}

impl Testbed {
    /// The experiment, with its first request made. No maps means [`Map::builtin`], and no
    /// configurations [`Config::paper`]. Of two alike names, the second gets a number.
    pub fn new(maps: Vec<Map>, configs: Vec<Config>) -> Result<Self> {
        let mut maps = if maps.is_empty() { Map::builtin() } else { maps };
        let mut configs = if configs.is_empty() { Config::paper() } else { configs };
        let (mut map_names, mut config_names) = Default::default();
        for config in &mut configs {
            config.check().map_err(|e| e.within(format_args!("configuration {}", config.name)))?;
            config.name = unique(&config.name, &mut config_names);
        }
        maps.iter_mut().for_each(|map| map.name = unique(&map.name, &mut map_names));
        let trial = Trial::new(&maps[0], &configs[0])?;
        Ok(Self { maps, configs, current: 0, trial, runs: Vec::new(), file_names: BTreeSet::new() })
    }

    /// One tick of the character: it perceives, plans if it must, and takes at most one step.
    pub fn step(&mut self) -> Result<Step> {
        if self.runs.len() > self.current {
            let next = self.runs.len();
            let Some(map) = self.maps.get(next / self.configs.len()) else { return Ok(Step::Done) };
            self.trial = Trial::new(map, &self.configs[next % self.configs.len()])?;
            self.current = next;
        }
        if self.trial.tick(&self.maps[self.current / self.configs.len()])? {
            return Ok(Step::Walking);
        }
        if self.trial.finished.len() < self.config().iterations as usize {
            return Ok(Step::RequestEnded);
        }
        self.end_run()?;
        Ok(Step::RunEnded)
    }

    /// Steps until a request ends.
    pub fn finish_request(&mut self) -> Result<Step> {
        self.step_while(|step| step == Step::Walking)
    }

    /// Steps until a run ends.
    pub fn finish_run(&mut self) -> Result<Step> {
        self.step_while(|step| matches!(step, Step::Walking | Step::RequestEnded))
    }

    /// The runs that have ended, in order.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// A line of CSV for each run that has ended.
    pub fn summary_csv(&self) -> String {
        summary_csv(&self.runs)
    }

    /// All the maps.
    pub fn maps(&self) -> &[Map] {
        &self.maps
    }

    /// All the configurations.
    pub fn configs(&self) -> &[Config] {
        &self.configs
    }

    /// The map of this run.
    pub fn map(&self) -> &Map {
        &self.maps[self.current / self.configs.len()]
    }

    /// The configuration of this run.
    pub fn config(&self) -> &Config {
        &self.configs[self.current % self.configs.len()]
    }

    /// How far the run and the batch have come.
    pub fn progress(&self) -> Progress {
        let requests = self.config().iterations;
        let ended = self.runs.len() > self.current;
        Progress {
            request: if ended { requests } else { self.trial.finished.len() as u32 },
            requests,
            run: self.runs.len() as u32,
            runs: (self.maps.len() * self.configs.len()) as u32,
        }
    }

    /// A line of text for the screen: the map, the configuration and the progress.
    pub fn caption(&self) -> String {
        let Progress { request, requests, runs, .. } = self.progress();
        let (map, config, run) = (self.map().name(), &self.config().name, self.current + 1);
        format!("{map}, {config}: {request} of {requests} requests, run {run} of {runs}")
    }

    /// The world of this run, for its regions and anything else.
    pub fn world(&self) -> &World {
        &self.trial.character.world
    }

    /// The character, in [`world`](Self::world).
    pub fn agent(&self) -> AgentId {
        self.trial.character.agent
    }

    /// Where the character stands.
    pub fn position(&self) -> Tile {
        self.trial.character.position()
    }

    /// Where it has been sent.
    pub fn target(&self) -> Tile {
        self.trial.request.target
    }

    /// Its gate route: where it stands, where it means to cross each gate ahead, and its target.
    /// Empty if it has no plan.
    pub fn route(&self) -> Vec<Tile> {
        self.trial.character.route()
    }

    /// Every tile that it means to walk, from where it stands. Empty if it has no plan.
    pub fn path(&self) -> Vec<Tile> {
        self.trial.character.path()
    }

    /// Every gate, in the same order throughout a map's runs.
    pub fn gates(&self) -> impl Iterator<Item = GateView> {
        let (ids, places) = (self.map().gates(), &self.map().layout().gates);
        (ids.iter().zip(places).zip(&self.trial.schedule.open)).map(|((&id, place), &open)| {
            let belief = self.trial.character.believed(id);
            let (believed_open, seen) = (belief != Some(GateState::Closed), belief.is_some());
            GateView { id, centre: place.centre, open, believed_open, seen }
        })
    }

    /// The gate graph, for drawing: the centres of each two gates that share a region. In a region
    /// of more than 33 gates, only some of the pairs are given.
    pub fn graph(&self) -> Vec<[Tile; 2]> {
        let layout = self.map().layout();
        let mut edges = Vec::new();
        for exits in layout.exits() {
            for (index, &(gate, _)) in exits.iter().enumerate() {
                let later = exits[index + 1..].iter().take(MOST_EDGES);
                edges.extend(later.map(|&(other, _)| [gate, other]));
            }
        }
        edges.sort_unstable();
        edges.dedup();
        edges.into_iter().map(|edge| edge.map(|gate| layout.gates[gate].centre)).collect()
    }

    fn step_while(&mut self, goes_on: impl Fn(Step) -> bool) -> Result<Step> {
        loop {
            let step = self.step()?;
            if !goes_on(step) {
                return Ok(step);
            }
        }
    }

    fn end_run(&mut self) -> Result<()> {
        let (map, parameters) = (self.map().name().to_owned(), self.config().clone());
        let stem = format!("{}-{}", portable(&map), portable(&parameters.name));
        self.runs.push(Run {
            file_name: unique(&stem, &mut self.file_names) + ".csv",
            gates: self.map().gates().len() as u32,
            belief_bytes: self.trial.character.belief_bytes()?,
            requests: std::mem::take(&mut self.trial.finished),
            config: parameters.name.clone(),
            map,
            parameters,
        });
        Ok(())
    }
}

/// `name`, or else the first of `name-2`, `name-3` and so on that is not taken.
fn unique(name: &str, taken: &mut BTreeSet<String>) -> String {
    let numbered = (2..).map(|number| format!("{name}-{number}"));
    let mut candidates = std::iter::once(name.to_owned()).chain(numbered);
    candidates.find(|candidate| taken.insert(candidate.to_lowercase())).unwrap_or_default()
}

/// As much of `name` as every file system takes.
fn portable(name: &str) -> String {
    let letters = name.char_indices().take_while(|&(byte, _)| byte < 100);
    let is_safe = |byte, letter: char| letter.is_alphanumeric() || letter == '-' && byte > 0;
    letters.map(|(byte, letter)| if is_safe(byte, letter) { letter } else { '_' }).collect()
}
