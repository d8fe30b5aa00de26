//! How believable a character is, judged from outside: by its trails, and by a log of what it could
//! observe from them. The paper asks for such measures and defines none; `docs/testbed.md` does.

use super::character::{Character, Mind};
use super::observer::{Log, Observer, length};
use super::results::ratio;
use super::schedule::Schedule;
use super::{Believability, Config, Map, Measures};
use crate::{Result, Rng, Tile};

impl Believability {
    /// Runs `config` on `map` with each character, and replays every request twice.
    pub fn measure(map: &Map, config: &Config) -> Result<Self> {
        config.check()?;
        let mut schedule = Schedule::new(map.gates().len(), config);
        let mut start = schedule.start(map.layout());
        let subject = |mind| Subject::new(map, config, mind, start);
        let mut subjects =
            [subject(Mind::Omniscient)?, subject(Mind::Memoryless)?, subject(Mind::Believing)?];
        let mut walked = [0; 3];
        for _ in 0..config.iterations {
            let target = schedule.next_request(map.layout(), start);
            let trails = subjects.iter_mut().map(|it| it.request(&schedule, start, target));
            let trails = trails.collect::<Result<Vec<_>>>()?;
            if trails.iter().all(|trail| trail.ends_with(&[target])) {
                walked.iter_mut().zip(&trails).for_each(|(sum, trail)| *sum += length(trail));
            }
            start = subjects[2].character.position();
        }
        let [omniscient, memoryless, belief_driven] = std::array::from_fn(|who| Measures {
            clairvoyance: subjects[who].clairvoyance,
            amnesia: subjects[who].amnesia,
            rethinks_per_request: subjects[who].rethinks as f64 / f64::from(config.iterations),
            distance_ratio: ratio(walked[who] as f64, walked[0] as f64),
        });
        Ok(Self { omniscient, memoryless, belief_driven })
    }

    /// Each character's measures, under the name of its field.
    pub fn characters(&self) -> [(&'static str, Measures); 3] {
        [
            ("omniscient", self.omniscient),
            ("memoryless", self.memoryless),
            ("belief_driven", self.belief_driven),
        ]
    }
}

/// A character under observation.
struct Subject<'a> {
    character: Character,
    observer: Observer<'a>,
    rng: Rng,
    clairvoyance: u32,
    amnesia: u32,
    rethinks: u64,
}

impl<'a> Subject<'a> {
    fn new(map: &'a Map, config: &Config, mind: Mind, start: Tile) -> Result<Self> {
        Ok(Self {
            character: Character::new(map, config, mind, start)?,
            observer: Observer::new(map.layout(), config.update_radius),
            rng: Rng::new(config.seed),
            clairvoyance: 0,
            amnesia: 0,
            rethinks: 0,
        })
    }

    /// Carries out a request, judges it, and returns the trail.
    fn request(&mut self, schedule: &Schedule, start: Tile, target: Tile) -> Result<Vec<Tile>> {
        self.character.prepare(start)?;
        let before = self.character.clone();
        self.character.set_gates(&schedule.open, schedule.shuffles)?;
        let trail = self.character.walk(target, usize::MAX)?;
        let log = self.observer.watch(&trail, &schedule.open);
        let rethinks = log.rethinks(target);
        self.rethinks += rethinks.len() as u64;
        self.amnesia += rethinks.into_iter().filter(|&step| log.is_amnesia(step)).count() as u32;

        // Changing all that it could not see from the start tests the way that it sets off. Changing
        // all that it never saw tests the whole trail.
        for steps in [1, trail.len()] {
            let other = reshuffled(&log, steps, &schedule.open, &mut self.rng);
            let shared = log.shared_with(&other).unwrap_or(usize::MAX);
            let mut twin = before.clone();
            twin.set_gates(&other, schedule.shuffles)?;
            if twin.walk(target, shared)? != trail[..shared.min(trail.len())] {
                self.clairvoyance += 1;
                break;
            }
        }
        Ok(trail)
    }
}

/// The gates' states, dealt out afresh among those not observed from the first `steps` tiles.
fn reshuffled(log: &Log, steps: usize, open: &[bool], rng: &mut Rng) -> Vec<bool> {
    let hidden = log.unobserved(steps);
    let mut states: Vec<_> = hidden.iter().map(|&gate| open[gate]).collect();
    rng.shuffle(&mut states);
    let mut other = open.to_vec();
    hidden.into_iter().zip(states).for_each(|(gate, state)| other[gate] = state);
    other
}
