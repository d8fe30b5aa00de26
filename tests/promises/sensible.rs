//! Promise 8: with default settings, whoever can reach its goal does, and then all is quiet.

use crate::checked::Checked;
use crate::dice::{Dice, for_seeds};
use crate::generate;
use crate::judge::Judge;
use crate::stage::{Stage, at};
use beliefpath::{
    AgentDef, AgentId, GateState, Knowledge, Order, Perception, PlanStatus, Status, Target, Tile,
    World,
};

/// Four waits, each twice the last, and time for the walks between them.
const SETTLING: u64 = 20 * AgentDef::DEFAULT_MEMORY;
/// By then the waits are so long that there must be a lull of this length.
const LULL: u64 = 2 * AgentDef::DEFAULT_MEMORY;

struct Game {
    stage: Stage,
    /// Each agent, with its last order.
    cast: Vec<(AgentId, Order)>,
}

impl Game {
    fn new(dice: &mut Dice) -> Self {
        let mut game = Self { stage: Stage::new(dice, 36), cast: Vec::new() };
        (0..4).for_each(|_| game.stage.add_door(dice));
        (0..dice.among(3..=8)).for_each(|_| game.enlist(dice));
        game
    }

    fn enlist(&mut self, dice: &mut Dice) {
        let query = self.stage.query(dice);
        let sights = [0.0, 1.0, 4.0, 8.0].map(Perception::Sight);
        let mut def = AgentDef::new(query.from)
            .perception(dice.pick(&[&sights[..], &[Perception::Regions(1)]].concat()))
            .view_angle(dice.pick(&[360.0, 360.0, 90.0]))
            .pace(dice.pick(&[1.0, 1.0, 0.4]))
            .keys(query.keys);
        def.class = query.class;
        def.beliefs = dice.one_in(2).then(|| dice.pick(&self.stage.belief_sets));
        let world = &mut self.stage.world;
        let agent = world.add_agent(&def.clone().solid(dice.one_in(2)));
        let agent = agent.unwrap_or_else(|_| world.add_agent(&def).unwrap());
        self.cast.push((agent, Order::go_to(query.to)));
        self.command(dice, self.cast.len() - 1);
    }

    /// Each chases or flees only one who came before it, or two could run round a pillar for ever.
    fn command(&mut self, dice: &mut Dice, nth: usize) {
        let order = match (dice.below(6), dice.pick_any(&self.cast[..nth])) {
            (0 | 1, Some((quarry, _))) => Order::chase(quarry).within(dice.pick(&[0, 1, 3])),
            (2, Some((hunter, _))) => Order::flee(hunter).within(dice.pick(&[4, 24])),
            _ => self.stage.errand(dice),
        };
        self.stage.world.order(self.cast[nth].0, &order).unwrap();
        self.cast[nth].1 = order;
    }

    fn meddle(&mut self, dice: &mut Dice) {
        let (nth, set) = (dice.below(self.cast.len()), dice.pick(&self.stage.belief_sets));
        let (agent, other) = (self.cast[nth].0, dice.pick(&self.cast).0);
        match dice.below(10) {
            0 => self.command(dice, nth),
            1 => _ = self.stage.world.tell(agent, other).unwrap(),
            2 => {
                let tile = generate::tile(dice, &self.stage.level);
                self.stage.world.believe_at(set, agent, tile).unwrap();
            }
            3..6 => self.stage.flip_gate(dice),
            _ => self.stage.change(dice),
        }
    }

    /// Whether the truth gives an agent a way to its fixed goal, with every secret passage shut.
    fn has_way(&self, agent: AgentId, order: &Order) -> bool {
        let goals = match &order.target {
            Target::Tile(goal) => vec![*goal],
            Target::AnyOf(goals) => goals.clone(),
            _ => return false,
        };
        let mut stage = self.stage.clone();
        let class = stage.class(stage.world.agent_def(agent).unwrap().class);
        let place = at(stage.world.agent(agent).unwrap().at);
        // What keeps a large agent's position off a goal that it covers may be out of its sight.
        if class.size > 1 && class.footprint(place).any(|tile| goals.contains(&tile.into())) {
            return false;
        }
        for (gate, ..) in self.stage.gates.iter().filter(|it| it.2 == GateState::Closed) {
            // One that has been removed is as secret as before.
            if stage.world.close(*gate).is_err() {
                return false;
            }
        }
        let query = stage.world.query_for(agent, goals[0]).unwrap().or_to(goals[1..].to_vec());
        let query = query.within(order.within).through_walls(order.through_walls);
        let query = query.knowledge(Knowledge::Truth);
        let judge = Judge::new(&stage, &query);
        judge.board.can_stand(at(query.from))
            && judge.verdict(&query).status == PlanStatus::Complete
    }

    /// Whether an agent has a way to its one goal, with no other solid agent in range of it.
    fn has_free_goal(&self, agent: AgentId, order: &Order) -> bool {
        let world = &self.stage.world;
        let reach =
            order.within as i32 + self.stage.class(world.agent_def(agent).unwrap().class).size - 1;
        let is_free = |goal: Tile| {
            let mut near = world
                .terrain()
                .bounds()
                .tiles()
                .filter(|it| (it.x - goal.x).abs().max((it.y - goal.y).abs()) <= reach);
            near.all(|tile| world.occupant(tile).unwrap().is_none_or(|it| it == agent))
        };
        let Target::Tile(goal) = order.target else { return false };
        is_free(goal) && self.has_way(agent, order)
    }
}

/// The most ticks in a row, of the next `ticks`, in which nobody moves and nothing is said.
fn longest_lull(world: &mut World, ticks: u64) -> u64 {
    let places = |world: &World| -> Vec<Tile> {
        world.agents().map(|agent| world.agent(agent).unwrap().at).collect()
    };
    let (mut before, mut lull, mut longest) = (places(world), 0, 0);
    for _ in 0..ticks {
        world.checked_step();
        let now = places(world);
        lull = if world.drain_events().count() == 0 && now == before { lull + 1 } else { 0 };
        (before, longest) = (now, longest.max(lull));
        if longest >= LULL {
            break;
        }
    }
    longest
}

#[test]
fn after_the_last_change_whoever_can_arrive_does_and_everyone_comes_to_rest() {
    for_seeds(120, |dice| {
        let mut game = Game::new(dice);
        for _ in 0..dice.among(20..=120) {
            game.stage.world.checked_step();
            game.meddle(dice);
        }
        let world = &mut game.stage.world;
        // Most of these ticks are idle, and checking them all would take minutes.
        (0..SETTLING)
            .for_each(|tick| if tick % 600 < 30 { world.checked_step() } else { world.step() });
        let last = world.drain_events().collect::<Vec<_>>();
        let lull = longest_lull(world, SETTLING);
        assert!(lull >= LULL, "the longest lull is {lull}: {:?}", last.rchunks(6).next());

        for (agent, order) in &game.cast {
            let world = &game.stage.world;
            let (def, info) = (world.agent_def(*agent).unwrap(), world.agent(*agent).unwrap());
            let is_solid = |other| other != *agent && world.agent_def(other).unwrap().solid;
            let is_stuck = match info.status {
                Status::Arrived => false,
                _ if !def.solid || !world.agents().any(is_solid) => game.has_way(*agent, order),
                // Others may leave it no room to pass.
                Status::Moving | Status::Blocked => false,
                _ => game.has_free_goal(*agent, order),
            };
            assert!(!is_stuck, "{order:?} {def:?} {info:?}");
        }
    });
}
