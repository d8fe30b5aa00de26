//! Worlds from a line of text. Rows are separated by `/`. `S` is the start, `G` the goal, `#` a
//! wall, `D` a closed door, `~` water and `%` mud priced 5. Moves are 4-way and exact unless said.

use beliefpath::{
    AgentDef, AgentId, BeliefsId, Cost, DoorDef, Edit, Event, EventKind, GateId, Kind, Mode, Moves,
    Order, Plan, Query, Status, Terrain, Tile, World, WorldDef,
};

pub fn water() -> Kind {
    Kind::new(1).unwrap()
}

pub fn cost(plan: &Plan) -> Option<f64> {
    plan.cost().map(Cost::to_f64)
}

pub fn tiles(plan: &Plan) -> Vec<(i32, i32)> {
    plan.tiles().iter().map(|tile| (tile.x, tile.y)).collect()
}

/// An open field, with the default settings.
pub fn field(width: u32, height: u32, moves: Moves) -> World {
    World::with(Terrain::new(width, height).unwrap(), &WorldDef::default().moves(moves)).unwrap()
}

/// Steps the world, and returns what happened to `agent`.
pub fn play(world: &mut World, ticks: u64, agent: AgentId) -> Vec<Event> {
    (0..ticks).for_each(|_| world.step());
    world.drain_events().filter(|event| event.agent == agent).collect()
}

/// The ticks of the events of one kind.
pub fn ticks_of(events: &[Event], kind: EventKind) -> Vec<u64> {
    events.iter().filter(|event| event.kind == kind).map(|event| event.tick).collect()
}

pub fn state(world: &World, agent: AgentId) -> (Status, (i32, i32)) {
    world.agent(agent).map(|info| (info.status, (info.at.x, info.at.y))).unwrap()
}

pub struct Map {
    pub world: World,
    pub start: Tile,
    pub goal: Tile,
    /// Row by row.
    pub doors: Vec<GateId>,
}

/// What an agent did until it stopped.
#[derive(Debug, Default)]
pub struct Run {
    pub status: Status,
    /// Where it was at first, and after each tick.
    pub trail: Vec<(i32, i32)>,
    /// The cost of each of its plans.
    pub plans: Vec<f64>,
    pub events: Vec<Event>,
    pub walked: f64,
}

impl Run {
    pub fn kinds(&self) -> Vec<EventKind> {
        self.events.iter().map(|event| event.kind).collect()
    }
}

impl Map {
    pub fn new(rows: &str) -> Self {
        Self::with(rows, Moves::Four, |door| door)
    }

    pub fn with_doors(rows: &str, door: impl Fn(DoorDef) -> DoorDef) -> Self {
        Self::with(rows, Moves::Four, door)
    }

    pub fn with(rows: &str, moves: Moves, door: impl Fn(DoorDef) -> DoorDef) -> Self {
        let rows: Vec<&str> = rows.split('/').collect();
        let mut terrain = Terrain::new(rows[0].len() as u32, rows.len() as u32).unwrap();
        let (mut start, mut goal, mut doors) = (Tile::default(), Tile::default(), Vec::new());
        for (tile, letter) in terrain.bounds().tiles().zip(rows.concat().chars()) {
            match letter {
                'S' => start = tile,
                'G' => goal = tile,
                'D' => doors.push(door(DoorDef::closed([tile]))),
                '#' => terrain.edit(Edit::Wall(tile)).unwrap(),
                '~' => terrain.edit(Edit::Kind(tile, water())).unwrap(),
                '%' => terrain.edit(Edit::Price(tile, 5.0)).unwrap(),
                _ => assert_eq!(letter, '.'),
            }
        }
        let world = World::with(terrain, &WorldDef::default().moves(moves).doors(doors)).unwrap();
        Self { doors: world.doors().collect(), world, start, goal }
    }

    /// From the start to the goal.
    pub fn query(&self) -> Query {
        Query::new(self.start, self.goal).exact()
    }

    pub fn plan(&self, query: &Query) -> Plan {
        self.world.plan(query).unwrap()
    }

    /// An agent with no order and a sight of 1.
    pub fn idler(
        &mut self,
        at: impl Into<Tile>,
        adjust: impl FnOnce(AgentDef) -> AgentDef,
    ) -> AgentId {
        self.world.add_agent(&adjust(AgentDef::new(at).sight(1.0).mode(Mode::Exact))).unwrap()
    }

    /// An agent on its way from the start to the goal, with a sight of 1.
    pub fn agent(&mut self, adjust: impl FnOnce(AgentDef) -> AgentDef) -> AgentId {
        let agent = self.idler(self.start, adjust);
        self.world.order(agent, &Order::go_to(self.goal)).unwrap();
        agent
    }

    pub fn beliefs(&self, agent: AgentId) -> BeliefsId {
        self.world.agent(agent).unwrap().beliefs
    }

    pub fn run(&mut self, agent: AgentId) -> Run {
        self.run_with(agent, |_| {})
    }

    /// Steps until the agent stops, calling `between` after each tick.
    pub fn run_with(&mut self, agent: AgentId, mut between: impl FnMut(&mut World)) -> Run {
        let (world, mut run) = (&mut self.world, Run::default());
        let at = |world: &World| world.agent(agent).map(|info| (info.at.x, info.at.y)).unwrap();
        run.trail.push(at(world));
        for _ in 0..1000 {
            world.step();
            between(world);
            run.trail.push(at(world));
            let events: Vec<_> = world.drain_events().filter(|it| it.agent == agent).collect();
            if events.iter().any(|event| event.kind == EventKind::Planned) {
                run.plans.extend(cost(&world.last_plan(agent).unwrap()));
            }
            run.events.extend(events);
            let info = world.agent(agent).unwrap();
            (run.status, run.walked) = (info.status, info.walked.to_f64());
            if run.status != Status::Moving {
                return run;
            }
        }
        panic!("the agent never stops: {run:?}");
    }
}
