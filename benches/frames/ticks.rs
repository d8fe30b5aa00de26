//! Games in which agents live, each judged by its mean and its worst tick.

use crate::Bench;
use crate::game::{Errands, Figures, Game, Length, play};
use crate::ground::{House, any_floor, floor_near, scatter_crates};
use beliefpath::{
    AgentDef, DoorDef, Edit, Falloff, GateState, Key, Layer, LinkDef, ObjectDef, Order, Perception,
    ProfileDef, Result, Rng, Terrain, Tile, World, WorldDef,
};

const COLONY: House = House { floors: 6, plot: 96, rooms: 8, pitch: 10 };
/// It has 1,984 doorways.
const MANSION: House = House { floors: 1, plot: 513, rooms: 32, pitch: 16 };

/// A tile in eight ticks, which is a walk at 30 ticks a second.
const PACE: f32 = 0.125;
/// A tick must not be made cheap by leaving agents to wait.
const LEAST_WALKED: f64 = 0.11;
const USUAL: Length = Length { warm_up: 20, timed: 100 };

#[derive(Clone, Copy)]
enum Beliefs {
    Own,
    Shared,
}

fn walker(world: &mut World, beliefs: Beliefs) -> Result<AgentDef> {
    let def = AgentDef::new((0, 0)).pace(PACE);
    Ok(match beliefs {
        Beliefs::Own => def,
        Beliefs::Shared => def.beliefs(world.add_beliefs()?),
    })
}

fn no_change(_: &mut Game, _: usize) -> Result<()> {
    Ok(())
}

fn below(rng: &mut Rng, bound: i32) -> i32 {
    rng.below(bound as usize) as i32
}

impl Figures {
    fn judge_times(&self, bench: &mut Bench, name: &str, [mean, worst]: [f64; 2]) {
        bench.targets.at_most(&format!("{name}: mean tick"), self.mean, mean);
        bench.targets.at_most(&format!("{name}: worst tick"), self.worst, worst);
    }

    /// Holds a game of walkers to a mean and a worst tick.
    fn judge(&self, bench: &mut Bench, name: &str, most: [f64; 2]) {
        self.judge_times(bench, name, most);
        bench.targets.at_least(&format!("{name}: cost walked a tick"), self.walked, LEAST_WALKED);
    }
}

fn colony_game(mut rng: Rng, beliefs: Beliefs) -> Result<Game> {
    let (terrain, doorways) = COLONY.build(&mut rng)?;
    let door = |tile| DoorDef::closed([tile]).open_cost(1.0).closes_behind(true);
    let stair = |nth: i32| {
        let [column, row] = [(); 2].map(|()| below(&mut rng, COLONY.rooms));
        let Tile { x, y } = COLONY.corner(nth % (COLONY.floors - 1), column, row);
        LinkDef::new((x + 5, y + 5), (x + 5 + COLONY.plot, y + 5)).cost(2.0)
    };
    let def = WorldDef::default()
        .doors(doorways.into_iter().map(door).collect::<Vec<_>>())
        .links((0..30).map(stair).collect::<Vec<_>>());
    let mut game = Game::new(World::with(terrain, &def)?, Errands::Anywhere, rng);
    let worker = walker(&mut game.world, beliefs)?;
    game.populate(150, &worker)?;
    Ok(game)
}

/// Every 30 ticks, by turns, breaks through a wall between two rooms or puts a pillar into one.
fn build(game: &mut Game, tick: usize) -> Result<()> {
    if tick % 30 != 15 {
        return Ok(());
    }
    let [floor, column, row] =
        [COLONY.floors, COLONY.rooms - 1, COLONY.rooms].map(|bound| below(&mut game.rng, bound));
    let Tile { x, y } = COLONY.corner(floor, column + 1, row);
    let edit = match tick / 30 % 2 {
        0 => Edit::Dig(Tile::new(x, y + 3)),
        _ => Edit::Wall(Tile::new(x + 3, y + 3)),
    };
    game.places.edit(edit)?;
    game.world.edit(edit)
}

pub fn colony(bench: &mut Bench) -> Result<()> {
    for (name, beliefs, most) in [
        ("A colony", Beliefs::Own, [0.15, 2.0]),
        ("A colony that is one team", Beliefs::Shared, [0.2, 2.0]),
    ] {
        let length = Length { warm_up: 10, timed: 590 };
        let set_up = |rng| Ok((colony_game(rng, beliefs)?, build));
        play(bench, name, length, set_up)?.judge(bench, name, most);
    }
    Ok(())
}

/// The game, and a change that sets one door in each tick. A fifth of them are shut at any time.
fn guard_game(
    mut rng: Rng,
    errands: Errands,
    beliefs: Beliefs,
) -> Result<(Game, impl FnMut(&mut Game, usize) -> Result<()>)> {
    let state = |rng: &mut Rng| if rng.below(5) == 0 { GateState::Closed } else { GateState::Open };
    let (terrain, doorways) = MANSION.build(&mut rng)?;
    let doors = doorways.into_iter().map(|tile| DoorDef::new([tile]).state(state(&mut rng)));
    let world = World::with(terrain, &WorldDef::default().doors(doors.collect::<Vec<_>>()))?;
    let doors: Vec<_> = world.doors().collect();
    let mut game = Game::new(world, errands, rng);
    let guard = walker(&mut game.world, beliefs)?.sight(32.0);
    game.populate(1000, &guard)?;
    Ok((game, move |Game { world, rng, .. }: &mut Game, _| {
        world.set_gate_state(doors[rng.below(doors.len())], state(rng))
    }))
}

pub fn guards(bench: &mut Bench) -> Result<()> {
    let (name, length) = ("Guards who stand", Length { warm_up: 10, timed: 50 });
    let set_up = |rng| guard_game(rng, Errands::None, Beliefs::Own);
    play(bench, name, length, set_up)?.judge_times(bench, name, [0.1, 0.5]);
    for (name, beliefs) in
        [("Guards on patrol", Beliefs::Own), ("Guards on patrol as one team", Beliefs::Shared)]
    {
        let set_up = |rng| guard_game(rng, Errands::Within(64), beliefs);
        play(bench, name, USUAL, set_up)?.judge(bench, name, [1.5, 4.0]);
    }
    Ok(())
}

pub fn rubble(bench: &mut Bench) -> Result<()> {
    let set_up = |rng| {
        let mut game = Game::new(World::new(Terrain::new(64, 64)?), Errands::Anywhere, rng);
        game.places = scatter_crates(&mut game.world, 650, &mut game.rng)?;
        let member = walker(&mut game.world, Beliefs::Shared)?;
        game.populate(200, &member)?;
        Ok((game, no_change))
    };
    play(bench, "Rubble", USUAL, set_up)?.judge(bench, "Rubble", [0.5, 2.0]);
    Ok(())
}

pub fn fears(bench: &mut Bench) -> Result<()> {
    let set_up = |mut rng| {
        let mut game = Game::new(World::new(MANSION.build(&mut rng)?.0), Errands::Anywhere, rng);
        let (mut monsters, mut layer) = (Vec::new(), Layer::new(10.0));
        for _ in 0..50 {
            let at = any_floor(&game.places, &mut game.rng);
            let id = game.world.add_object(&ObjectDef::disc(at, 8.0).falloff(Falloff::Linear))?;
            monsters.push((id, at));
            layer = layer.member(id, 1.0);
        }
        let fear = game.world.add_profile(&ProfileDef::default().layer(layer))?;
        let timid = walker(&mut game.world, Beliefs::Own)?.profile(fear);
        game.populate(100, &timid)?;
        Ok((game, move |game: &mut Game, tick: usize| {
            monsters.iter_mut().skip(tick % 8).step_by(8).try_for_each(|(id, at)| {
                *at = floor_near(&game.places, *at, 1, &mut game.rng);
                game.world.move_object(*id, *at)
            })
        }))
    };
    play(bench, "Moving fears", USUAL, set_up)?.judge(bench, "Moving fears", [1.0, 3.0]);
    Ok(())
}

/// One agent is sent onto a wall. The other, sent on a trip soon after, must not wait behind it.
pub fn click(bench: &mut Bench) -> Result<()> {
    const KEYS: usize = 8;
    let set_up = |mut rng| {
        let (terrain, doorways) = MANSION.build(&mut rng)?;
        let mut doors: Vec<_> = doorways.into_iter().map(|tile| DoorDef::new([tile])).collect();
        for (key, share) in doors.chunks_exact_mut(1984 / KEYS).enumerate() {
            let door = &mut share[rng.below(share.len())];
            (door.state, door.key) = (GateState::Closed, Some(Key(key as u32)));
        }
        let world = World::with(terrain, &WorldDef::default().doors(doors).plan_budget(1000))?;
        let mut game = Game::new(world, Errands::None, rng);
        for key in 0..KEYS as u32 {
            game.world.place_key(Key(key), any_floor(&game.places, &mut game.rng))?;
        }
        let agents = game.populate(2, &AgentDef::new((0, 0)).perception(Perception::Omniscient))?;
        Ok((game, move |game: &mut Game, tick: usize| {
            let (agent, goal) = match tick {
                0 => (agents[0], MANSION.corner(0, 16, 16)),
                4 => (agents[1], any_floor(&game.places, &mut game.rng)),
                _ => return Ok(()),
            };
            game.world.order(agent, &Order::go_to(goal).partial(true))
        }))
    };
    let figures = play(bench, "A click on a wall", Length { warm_up: 0, timed: 40 }, set_up)?;
    bench.targets.at_most("A click on a wall: worst tick", figures.worst, 1.0);
    bench.targets.at_least("A click on a wall: cost walked a tick", figures.walked, 0.7);
    Ok(())
}

pub fn watched(bench: &mut Bench) -> Result<()> {
    let set_up = |rng| {
        let mut game = Game::new(World::new(Terrain::new(128, 128)?), Errands::Anywhere, rng);
        let watcher = walker(&mut game.world, Beliefs::Own)?.watched(true).sight(16.0);
        game.populate(1000, &watcher)?;
        Ok((game, no_change))
    };
    play(bench, "Watched agents who see each other", USUAL, set_up).map(drop)
}
