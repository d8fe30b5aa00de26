//! Promises 2 and 5 for agents: each plan and each move is sound, and every order ends in the
//! status that it should, whoever does the moving.

use crate::checked::Checked;
use crate::dice::{Dice, for_seeds};
use crate::generate;
use crate::judge::{Judge, path_of};
use crate::stage::{Stage, at};
use beliefpath::{
    AgentDef, AgentId, Disposition, Drive, EventKind, GateShape, GateState, Knowledge, Order,
    Perception, PlanStatus, Query, Status, Target, Topic,
};

/// No order in these worlds needs nearly so many ticks.
const PATIENCE: usize = 20_000;

struct Trip {
    stage: Stage,
    agent: AgentId,
    order: Order,
    /// Whether a large agent may have come to count its range from its square.
    is_lenient: bool,
    /// Whether it has been let out of a wall by any exit. That holds until it is out.
    takes_any_exit: bool,
}

impl Trip {
    fn new(dice: &mut Dice, longest: i32, adjust: impl Fn(AgentDef) -> AgentDef) -> Self {
        let mut stage = Stage::new(dice, longest);
        let (def, order) = (adjust(stage.agent_def(dice).max_plans(1000)), stage.errand(dice));
        let agent = stage.world.add_agent(&def).unwrap();
        stage.world.order(agent, &order).unwrap();
        Self { stage, agent, order, is_lenient: false, takes_any_exit: false }
    }

    /// The agent's order as a query, from where it stands.
    fn query(&self, stage: &Stage) -> Query {
        let goals = match &self.order.target {
            Target::Tile(goal) => vec![*goal],
            Target::AnyOf(goals) => goals.clone(),
            other => panic!("{other:?} is no fixed goal"),
        };
        let query = stage.world.query_for(self.agent, goals[0]).unwrap().or_to(goals[1..].to_vec());
        let query = query.within(self.order.within).through_walls(self.order.through_walls);
        query.partial(self.order.partial)
    }

    fn status(&self) -> Status {
        self.stage.world.agent(self.agent).unwrap().status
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
        let query = self.query(&before);
        if events.contains(&EventKind::Planned) && !events.contains(&EventKind::Forgot) {
            let plan = self.stage.world.last_plan(self.agent).unwrap();
            let judge = Judge::new(&before, &query);
            let is_beyond = judge.is_beyond_the_strict_rules(&query, &plan);
            let ends_strictly = || {
                plan.tiles().last().is_none_or(|&end| judge.verdict(&query).ends.contains(&at(end)))
            };
            self.is_lenient |= is_beyond && before.board(&query).size() > 1;
            let is_inside = !judge.board.can_stand(at(query.from));
            self.takes_any_exit = is_inside && (self.takes_any_exit || is_beyond);
            let is_loose = || self.takes_any_exit || (self.is_lenient && !ends_strictly());
            if is_beyond || (plan.status() == PlanStatus::Complete && is_loose()) {
                let end = at(*plan.tiles().last().unwrap());
                assert!(judge.body_is_in_range(&query, end), "{plan:?} {query:?}");
            } else if judge.fetches_key(&query, &plan) {
                judge.check_walk(&path_of(plan.tiles()), plan.cost().unwrap().to_bits(), &query);
            } else {
                judge.check(&query, &plan);
            }
        }
        let [old, new] = [&before, &self.stage].map(|it| it.world.agent(self.agent).unwrap());
        if old.at != new.at {
            let query = query.knowledge(Knowledge::Truth);
            let board = before.board(&query);
            let costs = board.walk(&path_of(&[old.at, new.at]));
            if costs.is_err() && !board.can_stand(at(old.at)) && !board.can_stand(at(new.at)) {
                // Which way leads out of a wall goes by what the agent knows, and by its goal.
                return;
            }
            self.takes_any_exit &= !board.can_stand(at(new.at));
            let (least, most) = costs.unwrap_or_else(|it| panic!("the truth forbids {it:?}"));
            let paid = new.walked.to_bits() - old.walked.to_bits();
            assert!(query.profile.is_some() || (least..=most).contains(&paid), "it paid {paid}");
        }
    }

    /// Repeats `tick` until the agent is at rest, and asserts that it stopped for a good reason.
    fn finish(&mut self, mut tick: impl FnMut(&mut Self)) {
        let mut resting = 0;
        let ended = (0..PATIENCE).any(|_| {
            tick(self);
            resting = if self.status() == Status::Moving { 0 } else { resting + 1 };
            resting > 2
        });
        let (query, info) = (self.query(&self.stage), self.stage.world.agent(self.agent).unwrap());
        assert!(ended, "{info:?} is still under way: {query:?}");
        let judge = Judge::new(&self.stage, &query);
        // What hid the goal may have come after the arrival.
        if info.status == Status::Arrived && judge.body_is_in_range(&query, at(info.at)) {
            return;
        }
        let verdict = judge.verdict(&query);
        let status = match verdict.status {
            PlanStatus::Complete => Status::Arrived,
            PlanStatus::Partial => Status::Partial,
            _ => Status::Unreachable,
        };
        assert_eq!(info.status, status, "{info:?} {query:?}");
        assert!(
            verdict.ends.is_empty() || verdict.ends.contains(&at(info.at)),
            "{info:?} {query:?}"
        );
    }

    fn tick(&mut self) {
        self.stage.world.resume(self.agent).unwrap();
        self.stage.world.checked_step();
    }

    /// A tick in which the host walks `stride` tiles towards the next waypoint.
    fn steer(&mut self, stride: f32) {
        self.tick();
        let world = &mut self.stage.world;
        let Some([x, y]) = world.next_waypoint(self.agent).unwrap() else { return };
        let [from_x, from_y] = world.agent(self.agent).unwrap().position;
        let share = (stride / (x - from_x).hypot(y - from_y)).min(1.0);
        let position = [from_x + (x - from_x) * share, from_y + (y - from_y) * share];
        world.set_position(self.agent, position).unwrap();
    }
}

#[test]
fn each_plan_fits_the_beliefs_and_each_move_the_truth_while_the_world_changes() {
    for_seeds(200, |dice| {
        let mut trip = Trip::new(dice, 40, |def| def);
        for _ in 0..30 {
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
    for_seeds(400, |dice| {
        let mut trip = Trip::new(dice, 70, |def| def);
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
    for_seeds(150, |dice| {
        let mut stage = Stage::new(dice, 50);
        (0..10).for_each(|_| stage.add_obstacle(dice));
        for _ in 0..4 {
            let def = stage.agent_def(dice).waits_at_gates(false);
            let agent = stage.world.add_agent(&def).unwrap();
            let beliefs = stage.world.agent(agent).unwrap().beliefs;
            stage.world.set_lifetime(beliefs, Some(dice.pick(&[0, 3, 30]))).unwrap();
            stage.world.order(agent, &stage.errand(dice)).unwrap();
        }
        let (world, mut resting) = (&mut stage.world, 0);
        let ended = (0..PATIENCE).any(|_| {
            world.checked_step();
            let moving = world.agents().any(|it| world.agent(it).unwrap().status == Status::Moving);
            resting = if moving || world.drain_events().count() > 0 { 0 } else { resting + 1 };
            resting > 40
        });
        assert!(ended, "{:#?}", world.drain_events().collect::<Vec<_>>().rchunks(8).next());
    });
}

#[test]
fn an_agent_that_the_host_advances_ends_as_it_should() {
    for_seeds(200, |dice| {
        let mut trip = Trip::new(dice, 50, |def| def.drive(Drive::Host));
        let dt = dice.pick(&[0.05, 0.25, 1.0, 100.0]);
        trip.finish(|trip| {
            trip.tick();
            trip.stage.world.advance(trip.agent, dt).unwrap();
        });
    });
}

#[test]
fn an_agent_that_the_host_steers_and_shoves_ends_as_it_should() {
    for_seeds(200, |dice| {
        let mut trip = Trip::new(dice, 50, |def| def.drive(Drive::Host));
        // Floats cannot tell tiles apart so far from zero.
        if trip.stage.level.origin.0 > 1 << 20 {
            return;
        }
        let stride = dice.pick(&[0.2, 0.45, 1.0]);
        (0..10).for_each(|_| trip.steer(stride));
        if trip.status() == Status::Moving && dice.one_in(2) {
            let position = trip.stage.world.position_of(generate::floor(dice, &trip.stage.level));
            trip.stage.world.set_position(trip.agent, position).unwrap();
        }
        trip.finish(|trip| trip.steer(stride));
    });
}

#[test]
fn an_omniscient_exact_agent_walks_no_more_than_the_cheapest_way() {
    for_seeds(150, |dice| {
        let mut trip = Trip::new(dice, 50, |def| {
            let def = def.perception(Perception::Omniscient).disposition(Disposition::Optimist);
            def.mode(beliefpath::Mode::Exact)
        });
        let (start, query) = (trip.stage.clone(), trip.query(&trip.stage));
        let judge = Judge::new(&start, &query);
        let verdict = judge.verdict(&query);
        let least = verdict.cost.unwrap_or(0);
        let (mut closed_a_door, mut opened_a_door) = (false, false);
        trip.finish(|trip| {
            let open = |it: &Trip| {
                it.stage
                    .world
                    .gates()
                    .filter(|&door| it.stage.world.gate_state(door) == Ok(GateState::Open))
                    .collect::<Vec<_>>()
            };
            let before = open(trip);
            trip.tick();
            let mut doors = before.iter().filter(|gate| gate.shape() == GateShape::Door);
            closed_a_door |= doors.any(|door| !open(trip).contains(door));
            opened_a_door |= open(trip).iter().any(|door| !before.contains(door));
        });
        let info = trip.stage.world.agent(trip.agent).unwrap();
        // A door that it has opened from its one side may let it further than it could plan.
        let got_further = opened_a_door
            && verdict.status == PlanStatus::Partial
            && !verdict.ends.contains(&at(info.at));
        let walked = info.walked.to_bits();
        let short = walked <= least + judge.slack(400);
        let was_loose = verdict.status != PlanStatus::Complete && info.status == Status::Arrived;
        assert!(closed_a_door || got_further || was_loose || short, "{walked} > {least}");
    });
}
