//! Promises 2, 5 and 8 for agents: each plan and each move is sound, every order ends in the status
//! that it should, whoever does the moving, and then all is quiet.

use super::checked::Checked;
use super::defs::{spot, spots};
use super::judge::Judge;
use super::stage::{Scope, Stage};
use super::{AgentDef, Order, Point, Query, World};
use crate::dice::{Dice, for_seeds};
use beliefpath::{
    AgentId, Disposition, Drive, EventKind, GateState, Knowledge, MeshTarget, Mode, Perception,
    PlanStatus, Status, Topic,
};

/// No order in these worlds needs nearly so many ticks.
const PATIENCE: usize = 20_000;

/// An agent's order as a query from where it stands, if its goals are fixed.
fn query_of(world: &World, agent: AgentId, order: &Order) -> Option<Query> {
    let goals = match &order.target {
        MeshTarget::Point(goal) => vec![*goal],
        MeshTarget::AnyOf(goals) => goals.clone(),
        _ => return None,
    };
    let query = world.query_for(agent, goals[0]).unwrap().or_to(goals[1..].to_vec());
    Some(query.within(order.within).through_walls(order.through_walls).partial(order.partial))
}

struct Trip {
    stage: Stage,
    agent: AgentId,
    order: Order,
}

impl Trip {
    fn new(dice: &mut Dice, adjust: impl Fn(AgentDef) -> AgentDef) -> Self {
        let mut stage = Stage::new(dice, 48);
        let (def, order) = (adjust(stage.agent_def(dice).max_plans(1000)), stage.errand(dice));
        let agent = stage.world.add_agent(&def).unwrap();
        stage.world.order(agent, &order).unwrap();
        Self { stage, agent, order }
    }

    fn query(&self, stage: &Stage) -> Query {
        query_of(&stage.world, self.agent, &self.order).unwrap()
    }

    fn status(&self) -> Status {
        self.stage.world.agent(self.agent).unwrap().status
    }

    fn tick(&mut self) {
        self.stage.world.resume(self.agent).unwrap();
        self.stage.world.step();
    }

    /// One tick, whose plan is held against the beliefs and whose move against the truth.
    fn checked_tick(&mut self) {
        self.stage.world.resume(self.agent).unwrap();
        self.stage.world.begin_step(1).unwrap();
        // The last stage of a step plans and moves.
        let mut before = self.stage.clone();
        while self.stage.world.continue_step().unwrap() > 0 {
            before = self.stage.clone();
        }
        self.stage.world.validate().unwrap();
        let events: Vec<_> = self.stage.world.drain_events().map(|event| event.kind).collect();
        let (query, plan) = (self.query(&before), self.stage.world.last_plan(self.agent).unwrap());
        if events.contains(&EventKind::Planned) && !events.contains(&EventKind::Forgot) {
            let judge = Judge::new(&before, &query);
            let ends_on_key = |end| before.keys.iter().any(|it| judge.board.is_at(it.1, end));
            if plan.status() == PlanStatus::Partial
                && spots(plan.points()).pop().is_some_and(ends_on_key)
            {
                assert!(!judge.has_way(), "it needs no key first: {query:?} {plan:?}");
                judge.check_walk(plan.points(), plan.cost().map(|it| it.to_f64()), &query);
            } else {
                judge.check(&query, &plan);
            }
        }
        let [old, new] = [&before, &self.stage].map(|it| it.world.agent(self.agent).unwrap().at);
        if old != new {
            let truth = query.knowledge(Knowledge::Truth).keys(self.query(&self.stage).keys);
            self.check_move(&Judge::new(&before, &truth), plan.points(), [old, new]);
        }
    }

    /// Asserts that the move follows some stretch of the path, and that the truth allows that.
    fn check_move(&self, judge: &Judge, path: &[Point], [old, new]: [Point; 2]) {
        let (path, margin) = (spots(path), self.stage.level.margin());
        let legs_under = |at: Point| {
            let legs = path.windows(2).enumerate();
            legs.filter(move |it| spot(at).at.gap([it.1[0].at, it.1[1].at]) <= margin)
                .map(|it| it.0)
        };
        let mut faults = Vec::new();
        for (first, last) in
            legs_under(old).flat_map(|first| legs_under(new).map(move |it| (first, it)))
        {
            let Some(corners) = path.get(first + 1..=last) else { continue };
            match judge.board.walk(&[&[spot(old)], corners, &[spot(new)]].concat()) {
                Ok(_) => return,
                Err(fault) => faults.push(fault),
            }
        }
        let is_excused = judge.starts_on_barred_ground(spot(old));
        assert!(
            is_excused,
            "the truth forbids the move from {old:?} to {new:?}: {faults:?} {path:?}"
        );
    }

    /// A tick in which the host walks `stride` towards the next waypoint, and keeps to the floor.
    fn steer(&mut self, stride: f32) {
        self.tick();
        let world = &mut self.stage.world;
        let Some(to) = world.next_waypoint(self.agent).unwrap() else { return };
        let from = world.agent(self.agent).unwrap().position;
        let share = stride / (to.x - from.x).hypot(to.z - from.z);
        let towards = |from: f32, to: f32| from + (to - from) * share;
        let mut next =
            Point::from([towards(from.x, to.x), towards(from.y, to.y), towards(from.z, to.z)]);
        match world.height_at(next) {
            Ok(Some(height)) if share < 1.0 && (height - from.y).abs() < 2.0 * stride => {
                next.y = height
            }
            // It takes a link at once.
            _ => next = to,
        }
        world.set_position(self.agent, next).unwrap();
    }

    /// Repeats `tick` until the agent is at rest, and asserts that it stopped for a good reason.
    fn finish(&mut self, mut tick: impl FnMut(&mut Self)) {
        let mut resting = 0;
        let ended = (0..PATIENCE).any(|_| {
            tick(self);
            resting = if self.status() == Status::Moving { 0 } else { resting + 1 };
            resting > 2
        });
        self.stage.world.validate().unwrap();
        let (query, info) = (self.query(&self.stage), self.stage.world.agent(self.agent).unwrap());
        assert!(ended, "{info:?} is still under way: {query:?}");
        let judge = Judge::new(&self.stage, &query);
        let is_right = match info.status {
            // What hides the goal may have come after the arrival.
            Status::Arrived => {
                let def = self.stage.world.agent_def(self.agent).unwrap();
                let radius = if def.drive == Drive::Host { def.arrival_radius } else { 0.0 };
                let near = query.clone().through_walls(true).within(query.within + radius);
                judge.has_reached(&near, spot(info.at)) || !judge.has_all_goals(&query)
            }
            Status::Partial => query.partial && !judge.has_way(),
            Status::Unreachable => !judge.has_way(),
            _ => false,
        };
        assert!(is_right, "{info:?} {query:?}");
    }
}

#[test]
fn each_plan_fits_the_beliefs_and_each_move_the_truth_while_the_world_changes() {
    for_seeds(120, |dice| {
        let mut trip = Trip::new(dice, |def| def);
        for _ in 0..20 {
            trip.checked_tick();
            if dice.one_in(2) {
                trip.stage.change(dice);
            }
        }
        trip.finish(Trip::tick);
    });
}

#[test]
fn every_order_ends_and_one_that_found_no_way_goes_on_when_gates_are_seen_open() {
    for_seeds(200, |dice| {
        let mut trip = Trip::new(dice, |def| def);
        trip.stage.world.set_plan_budget(dice.one_in(4).then_some(50)).unwrap();
        // A budget can put off the plan of an agent at rest.
        trip.finish(|trip| (0..100).for_each(|_| trip.tick()));
        let world = &mut trip.stage.world;
        world.set_plan_budget(None).unwrap();
        for gate in world.gates().collect::<Vec<_>>() {
            world.open(gate).unwrap();
            world.perceive(trip.agent, Topic::Gate(gate)).unwrap();
        }
        trip.finish(Trip::tick);
    });
}

#[test]
fn every_order_ends_though_beliefs_expire_and_a_team_shares_them() {
    for_seeds(60, |dice| {
        let mut stage = Stage::furnished(dice, 48, Scope::Wild);
        (0..6).for_each(|_| stage.add_obstacle(dice));
        for _ in 0..4 {
            let def = stage.agent_def(dice).waits_at_gates(false);
            let agent = stage.world.add_agent(&def).unwrap();
            let beliefs = stage.world.agent(agent).unwrap().beliefs;
            stage.world.set_lifetime(beliefs, Some(dice.pick(&[0, 3, 30]))).unwrap();
            stage.world.order(agent, &stage.errand(dice)).unwrap();
        }
        let (world, mut resting) = (&mut stage.world, 0);
        let ended = (0..PATIENCE).any(|_| {
            world.step();
            let moving = world.agents().any(|it| world.agent(it).unwrap().status == Status::Moving);
            resting = if moving || world.drain_events().count() > 0 { 0 } else { resting + 1 };
            resting > 40
        });
        assert!(ended, "{:?}", world.drain_events().collect::<Vec<_>>().rchunks(8).next());
        world.validate().unwrap();
    });
}

#[test]
fn an_agent_that_the_host_advances_ends_as_it_should() {
    for_seeds(120, |dice| {
        let mut trip = Trip::new(dice, |def| def.drive(Drive::Host));
        let dt = dice.pick(&[0.05, 0.25, 1.0, 100.0]);
        trip.finish(|trip| {
            trip.tick();
            trip.stage.world.advance(trip.agent, dt).unwrap();
        });
    });
}

#[test]
fn an_agent_that_the_host_steers_and_shoves_ends_as_it_should() {
    for_seeds(120, |dice| {
        let mut trip = Trip::new(dice, |def| def.drive(Drive::Host));
        let stride = trip.stage.length(dice, &[0.2, 0.45]);
        (0..10).for_each(|_| trip.steer(stride));
        if trip.status() == Status::Moving && dice.one_in(2) {
            let position = trip.stage.clear_point(dice);
            trip.stage.world.set_position(trip.agent, position).unwrap();
        }
        trip.finish(|trip| trip.steer(stride));
    });
}

#[test]
fn an_omniscient_exact_agent_walks_no_more_than_it_planned() {
    for_seeds(100, |dice| {
        let mut trip = Trip::new(dice, |def| {
            def.perception(Perception::Omniscient)
                .disposition(Disposition::Optimist)
                .mode(Mode::Exact)
        });
        let (start, query) = (trip.stage.clone(), trip.query(&trip.stage));
        let (judge, plan) = (Judge::new(&start, &query), start.world.plan(&query).unwrap());
        trip.finish(Trip::tick);
        let closes = start.doors.iter().any(|door| door.def.closes_behind);
        if judge.check(&query, &plan).is_some() && !closes {
            let (walked, cost) = (
                trip.stage.world.agent(trip.agent).unwrap().walked.to_f64(),
                plan.cost().unwrap().to_f64(),
            );
            let share = if judge.board.is_priced() { 1.01 } else { 1.001 };
            assert!(walked <= cost * share + judge.slack(plan.points(), cost), "{walked} > {cost}");
        }
    });
}

/// Four waits, each twice the last, and time for the walks between them.
const SETTLING: u64 = 20 * AgentDef::DEFAULT_MEMORY;
/// By then the waits are so long that there must be a lull of this length.
const LULL: u64 = 2 * AgentDef::DEFAULT_MEMORY;

/// Whether, within `ticks`, there is a lull in which nobody moves and nothing is said.
fn has_lull(world: &mut World, ticks: u64) -> bool {
    let places = |world: &World| -> Vec<Point> {
        world.agents().map(|it| world.agent(it).unwrap().at).collect()
    };
    let (mut before, mut lull) = (places(world), 0);
    (0..ticks).any(|_| {
        world.step();
        let now = places(world);
        lull = if world.drain_events().count() == 0 && now == before { lull + 1 } else { 0 };
        before = now;
        lull >= LULL
    })
}

#[test]
fn after_the_last_change_whoever_can_arrive_does_and_everyone_comes_to_rest() {
    for_seeds(16, |dice| {
        let (mut stage, mut cast) = (Stage::new(dice, 40), Vec::<(AgentId, Order)>::new());
        (0..3).for_each(|_| stage.add_door(dice));
        for _ in 0..dice.among(3..=6) {
            let query = stage.query(dice);
            let def = AgentDef::new(query.from).sight(stage.length(dice, &[0.0, 1.0, 4.0, 8.0]));
            let def = def
                .view_angle(dice.pick(&[360.0, 90.0]))
                .pace(stage.length(dice, &[1.0, 0.4, 3.0]));
            let mut def = def.keys(query.keys);
            (def.class, def.beliefs) =
                (query.class, dice.one_in(2).then(|| dice.pick(&stage.belief_sets)));
            // Each chases or flees only one who came before it, or two could run round a pillar for ever.
            let order = match (dice.below(6), dice.pick_any(&cast)) {
                (0 | 1, Some((quarry, _))) => {
                    Order::chase(quarry).within(stage.length(dice, &[0.0, 1.0, 3.0]))
                }
                (2, Some((hunter, _))) => {
                    Order::flee(hunter).within(stage.length(dice, &[4.0, 24.0]))
                }
                _ => stage.errand(dice),
            };
            let agent = stage.world.add_agent(&def).unwrap();
            stage.world.order(agent, &order).unwrap();
            cast.push((agent, order));
        }
        for _ in 0..dice.among(10..=40) {
            stage.world.checked_step();
            match dice.below(8) {
                0 => _ = stage.world.tell(dice.pick(&cast).0, dice.pick(&cast).0).unwrap(),
                1..4 => stage.flip_gate(dice),
                _ => stage.change(dice),
            }
        }
        (0..SETTLING).for_each(|_| stage.world.step());
        let last = stage.world.drain_events().collect::<Vec<_>>();
        assert!(has_lull(&mut stage.world, SETTLING), "no lull: {:?}", last.rchunks(6).next());
        stage.world.validate().unwrap();

        let doors = stage.doors.iter().map(|it| (it.id, it.def.assumed));
        let gates = doors.chain(stage.links.iter().map(|it| (it.0, it.1.assumed)));
        let secrets: Vec<_> = gates.filter(|it| it.1 == GateState::Closed).collect();
        // One that has been removed is as secret as before.
        if secrets.iter().any(|it| stage.world.close(it.0).is_err()) {
            return;
        }
        for (agent, order) in &cast {
            let info = stage.world.agent(*agent).unwrap();
            let query =
                query_of(&stage.world, *agent, order).filter(|_| info.status != Status::Arrived);
            let has_way = query
                .is_some_and(|it| Judge::new(&stage, &it.knowledge(Knowledge::Truth)).has_way());
            assert!(!has_way, "{order:?} {info:?}");
        }
    });
}
