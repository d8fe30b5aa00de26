//! Random agents and orders, and a busy game in which everything happens at once.

use crate::dice::Dice;
use crate::generate;
use crate::stage::Stage;
use beliefpath::{AgentDef, AgentId, Drive, Knowledge, Order, Perception, Result, Topic};

/// The outcome of a call that may be refused only because a solid agent is in the way.
fn unless_taken<T>(result: Result<T>) -> Option<T> {
    result.inspect_err(|error| assert!(error.to_string().contains("is taken"), "{error}")).ok()
}

impl Stage {
    /// A stepped agent that is not solid, with any other options.
    pub fn agent_def(&self, dice: &mut Dice) -> AgentDef {
        let query = self.query(dice);
        let perceptions = [
            Perception::Sight(0.0),
            Perception::Sight(1.5),
            Perception::Sight(4.0),
            Perception::Sight(9.0),
            Perception::Regions(1),
            Perception::Regions(2),
            Perception::Host,
            Perception::Omniscient,
        ];
        let mut def = AgentDef::new(query.from)
            .perception(dice.pick(&perceptions))
            .view_angle(dice.pick(&[360.0, 360.0, 90.0]))
            .mode(query.mode)
            .disposition(query.disposition)
            .surcharge(query.surcharge)
            .keys(query.keys)
            .pace(dice.pick(&[1.0, 1.0, 1.0, 0.4]))
            .waits_at_gates(dice.one_in(5))
            .user_data(dice.bits());
        (def.class, def.profile) = (query.class, query.profile);
        if let Knowledge::Beliefs(team) = query.knowledge {
            def.beliefs = Some(team);
        }
        if dice.one_in(3) {
            def =
                def.memory(dice.pick(&[2, 20, AgentDef::UNLIMITED])).forgets_early(dice.one_in(3));
            def.min_memory = dice.one_in(2).then_some(0);
        }
        def
    }

    /// An order to one or more fixed goals.
    pub fn errand(&self, dice: &mut Dice) -> Order {
        let query = self.query(dice);
        let order = match query.or_to.is_empty() {
            true => Order::go_to(query.to),
            false => Order::go_to_any([query.to].into_iter().chain(query.or_to)),
        };
        order.within(query.within).through_walls(query.through_walls).partial(query.partial)
    }

    /// A stage with agents of every sort under way.
    pub fn busy(dice: &mut Dice, longest: i32) -> Self {
        let mut stage = Self::new(dice, longest);
        stage.world.set_plan_budget(dice.one_in(4).then(|| dice.pick(&[30, 600]))).unwrap();
        (0..dice.among(2..=10)).for_each(|_| stage.enlist(dice));
        stage
    }

    fn enlist(&mut self, dice: &mut Dice) {
        let drive = if dice.one_in(4) { Drive::Host } else { Drive::Stepped };
        let def = self.agent_def(dice).drive(drive).solid(dice.one_in(3)).holds(dice.one_in(4));
        let agent = unless_taken(self.world.add_agent(&def.clone().watched(dice.one_in(4))));
        let agent = agent.unwrap_or_else(|| self.world.add_agent(&def.solid(false)).unwrap());
        self.command(dice, agent);
    }

    fn command(&mut self, dice: &mut Dice, agent: AgentId) {
        let others: Vec<_> = self.world.agents().filter(|&other| other != agent).collect();
        let order = match (dice.below(5), dice.pick_any(&others)) {
            (0, Some(quarry)) => Order::chase(quarry).within(dice.pick(&[0, 1])),
            (1, Some(hunter)) => Order::flee(hunter).within(dice.pick(&[4, 12])),
            _ => self.errand(dice),
        };
        self.world.order(agent, &order).unwrap();
    }

    /// All that a host might do between two ticks.
    pub fn meddle(&mut self, dice: &mut Dice) {
        let agents: Vec<_> = self.world.agents().collect();
        for &agent in &agents {
            if self.world.agent_def(agent).unwrap().drive == Drive::Host {
                match dice.one_in(5) {
                    true => _ = self.world.step_agent(agent).unwrap(),
                    false => _ = self.world.advance(agent, 0.3).unwrap(),
                }
            }
            if dice.one_in(3) {
                self.world.resume(agent).unwrap();
                self.world.plan_now(agent).unwrap();
            }
        }
        let [agent, other] = [(); 2].map(|()| dice.pick(&agents));
        let (tile, set) = (generate::floor(dice, &self.level), dice.pick(&self.belief_sets));
        match dice.below(24) {
            0 => self.enlist(dice),
            1 if agents.len() > 2 => self.world.remove_agent(agent).unwrap(),
            2 => {
                self.command(dice, agent);
                self.world.plan_now(agent).unwrap();
            }
            3..6 => self.command(dice, agent),
            6 | 7 => _ = self.world.tell(agent, other).unwrap(),
            8 => _ = unless_taken(self.world.warp(agent, tile)),
            9 => self.world.set_beliefs(agent, dice.one_in(2).then_some(set)).unwrap(),
            10 => self.world.set_lifetime(set, Some(dice.pick(&[1, 9]))).unwrap(),
            11 => self.world.set_agent(agent, &self.agent_def(dice)).unwrap(),
            12 => self.world.perceive(agent, Topic::Agent(other)).unwrap(),
            13 => self.world.believe_at(set, agent, tile).unwrap(),
            14 => {
                let hidden = dice.one_in(2);
                let object = self.any_object(dice, hidden);
                object.inspect(|&it| self.world.attach_object(it, Some(agent)).unwrap());
            }
            15 if dice.one_in(4) => self.world.set_clock(Some(self.world.clock() + 100)).unwrap(),
            _ => self.change(dice),
        }
    }
}
