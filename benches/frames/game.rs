//! Plays a game several times over, and times its ticks.

use crate::ground::{any_floor, floor_near};
use crate::support::mean;
use crate::{Bench, REPLAYS};
use beliefpath::{AgentDef, AgentId, EventKind, Order, Result, Rng, Terrain, World};

/// Where an agent is sent at the start, and whenever it stops.
#[derive(Clone, Copy)]
pub enum Errands {
    None,
    Anywhere,
    Within(i32),
}

/// A game before its first tick.
pub struct Game {
    pub world: World,
    /// Its floor is where agents start, and where they are sent.
    pub places: Terrain,
    pub errands: Errands,
    pub rng: Rng,
}

/// How many ticks are played before the timing begins, and how many after.
pub struct Length {
    pub warm_up: usize,
    pub timed: usize,
}

/// A game's ticks in units, and the cost that an agent walked in a mean one.
pub struct Figures {
    pub mean: f64,
    pub worst: f64,
    pub walked: f64,
}

impl Game {
    pub fn new(world: World, errands: Errands, rng: Rng) -> Self {
        Self { places: world.terrain().clone(), world, errands, rng }
    }

    /// Adds agents like `def` at random places.
    pub fn populate(&mut self, count: usize, def: &AgentDef) -> Result<Vec<AgentId>> {
        let tiles: Vec<_> = (0..count).map(|_| any_floor(&self.places, &mut self.rng)).collect();
        self.world.add_agents(def, &tiles)
    }

    fn send(&mut self, agent: AgentId) -> Result<()> {
        let Self { world, places, rng, .. } = self;
        let goal = match self.errands {
            Errands::None => return Ok(()),
            Errands::Anywhere => any_floor(places, rng),
            Errands::Within(reach) => floor_near(places, world.agent(agent)?.at, reach, rng),
        };
        world.order(agent, &Order::go_to(goal))
    }
}

/// Plays the game that `set_up` makes, and adds its row to the table. `change` is what the host does
/// before the step of each tick, and is timed with it.
pub fn play<Change: FnMut(&mut Game, usize) -> Result<()>>(
    bench: &mut Bench,
    name: &str,
    Length { warm_up, timed }: Length,
    set_up: impl Fn(Rng) -> Result<(Game, Change)>,
) -> Result<Figures> {
    let (mut times, mut walked) = (vec![f64::INFINITY; warm_up + timed], Vec::new());
    for _ in 0..REPLAYS {
        let (mut game, mut change) = set_up(Rng::new(bench.seed))?;
        let mut idle: Vec<AgentId> = game.world.agents().collect();
        for (tick, least) in times.iter_mut().enumerate() {
            idle.drain(..).try_for_each(|agent| game.send(agent))?;
            let time = bench.time(|| change(&mut game, tick).map(|()| game.world.step()))?;
            *least = least.min(time);
            let ends = [EventKind::Arrived, EventKind::Unreachable, EventKind::Partial];
            let events = game.world.drain_events();
            idle.extend(events.filter(|it| ends.contains(&it.kind)).map(|it| it.agent));
        }
        for agent in game.world.agents() {
            walked.push(game.world.agent(agent)?.walked.to_f64() / times.len() as f64);
        }
    }
    let worst = times[warm_up..].iter().copied().fold(0.0, f64::max);
    let (mean, walked) = (mean(&times[warm_up..]), mean(&walked));
    bench.games.push(format!("| {name} | {mean:.3} | {worst:.2} | {walked:.3} |"));
    Ok(Figures { mean, worst, walked })
}
