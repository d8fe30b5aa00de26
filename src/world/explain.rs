//! Why a character's path is not the one that the truth would give.

use super::query::Mindset;
use super::{Plan, World};
use crate::base::cost::Cost;
use crate::base::error::Result;
use crate::base::handle::{AgentId, GateId};
use crate::rules::{
    Cause, Explanation, GateState, Knowledge, Mistake, PlanStatus, Query, Source, Topic,
};
use crate::search::{Barrier, Depth, Leg, Scratch, legs};
use crate::terrain::Cell;
use std::fmt::Write;

/// The most gates that an explanation names for leaving no way.
const BARRIERS: usize = 4;

impl Explanation {
    /// The explanation in words, about `who`. `name` gives the host's own name for a gate, an
    /// object or an agent, such as "the north door". Later versions may word it differently.
    pub fn sentence(&self, who: &str, name: impl Fn(Topic) -> String) -> String {
        let is_obstacle =
            |it| matches!(it, Topic::Gate(it) if it.shape() == crate::rules::GateShape::Obstacle);
        let mut text = who.to_owned();
        let is_right = self.causes.iter().all(|cause| cause.mistake == Mistake::KnowsShut);
        if self.causes.is_empty() {
            return text
                + match self.believed_cost {
                    Some(_) => " believes nothing false that bears on the way.",
                    None => " has no way, and no gate that it knows of would give one.",
                };
        }
        for (nth, cause) in self.causes.iter().enumerate() {
            let (what, and) = (name(cause.topic), if nth == 0 { "" } else { ", and" });
            let verb = if cause.learned.is_some() { "believes" } else { "assumes" };
            _ = match cause.mistake {
                Mistake::ThinksOpen if cause.learned.is_none() => {
                    write!(text, "{and} has not seen that {what} is shut")
                }
                Mistake::ThinksOpen => write!(text, "{and} wrongly {verb} that {what} is open"),
                Mistake::ThinksClosed if is_obstacle(cause.topic) => {
                    write!(text, "{and} wrongly {verb} that {what} is still in the way")
                }
                Mistake::ThinksClosed => write!(text, "{and} wrongly {verb} that {what} is shut"),
                Mistake::ThinksAt(tile) => {
                    write!(text, "{and} wrongly {verb} that {what} is at {tile}")
                }
                Mistake::Unaware => write!(text, "{and} has not seen {what}"),
                Mistake::KnowsShut if is_obstacle(cause.topic) => {
                    write!(text, "{and} knows that {what} is in the way")
                }
                Mistake::KnowsShut => write!(text, "{and} knows that {what} is shut"),
            };
            _ = match cause.learned {
                None => Ok(()),
                Some((time, Source::Seen)) => write!(text, " (seen at {time})"),
                Some((time, Source::Planted)) => write!(text, " (a rumour, as of {time})"),
                Some((time, Source::Told(by))) => {
                    write!(text, " (told by {}, as of {time})", name(Topic::Agent(by)))
                }
            };
        }
        let way =
            |cost: Option<Cost>| cost.map_or("no way".to_owned(), |it| format!("a way of {it:.1}"));
        text + &match (self.believed_cost, self.true_cost) {
            (None, None) => ", so it has no way.".to_owned(),
            _ if is_right => ", so it stops short.".to_owned(),
            (believed, real) => {
                format!(", so it expects {} where there is {}.", way(believed), way(real))
            }
        }
    }
}

impl World {
    /// Which beliefs make the path for `query` differ from the one that the truth would give. This
    /// reads the truth, so it is for debugging and for the player's eyes, not for decisions.
    pub fn explain(&self, query: &Query) -> Result<Explanation> {
        let real = query.clone().knowledge(Knowledge::Truth);
        let plans = [self.plan(query)?, self.plan(&real)?];
        let mut causes = Vec::new();
        let none = Default::default();
        let set = match self.mindset(query.knowledge)? {
            Mindset::Truth => None,
            Mindset::Nothing => Some(&none),
            Mindset::Beliefs(set) => Some(set),
        };
        let differ = plans[0].tiles() != plans[1].tiles() || plans[0].cost() != plans[1].cost();
        let mut note = |cause: Cause| causes.extend((!causes.contains(&cause)).then_some(cause));
        if let Some(set) = set.filter(|_| differ) {
            let outlooks = [self.outlook_of(query)?, self.outlook_of(&real)?];
            let wrong = [
                (GateState::Closed, Mistake::ThinksOpen),
                (GateState::Open, Mistake::ThinksClosed),
            ];
            for (plan, (state, mistake)) in plans.iter().zip(wrong) {
                for (from, leg) in self.steps_of(plan)? {
                    for gate in self.gates_needed(from, leg, outlooks[0].graph.class.size) {
                        if self.truth.facts(gate).state == state
                            && self.believed(set, gate) != state
                        {
                            let learned = set.belief(gate).map(|it| (it.time, it.source));
                            note(Cause { topic: Topic::Gate(gate), mistake, learned });
                        }
                    }
                    let objects =
                        outlooks.iter().flat_map(|it| it.objects(self.level().sectors.of(leg.to)));
                    for (object, ..) in objects.filter(|it| it.1.cover(self.terrain(), leg.to) > 0)
                    {
                        let believed = set
                            .object(object)
                            .and_then(|(aura, time)| Some((aura.as_ref()?, *time)));
                        if self
                            .objects
                            .as_seen(object)
                            .is_some_and(|real| real.as_ref() != believed.map(|it| it.0))
                        {
                            let mistake = believed.map_or(Mistake::Unaware, |it| {
                                Mistake::ThinksAt(self.tile(it.0.at))
                            });
                            let learned = believed.map(|(_, learned)| learned);
                            note(Cause { topic: Topic::Object(object), mistake, learned });
                        }
                    }
                }
            }
        }
        if plans.iter().all(|plan| plan.status() != PlanStatus::Complete) {
            for gate in self.barriers(query)? {
                let is_shut = self.truth.facts(gate).state == GateState::Closed;
                let mistake = if is_shut { Mistake::KnowsShut } else { Mistake::ThinksClosed };
                let learned = set.and_then(|set| set.belief(gate)).map(|it| (it.time, it.source));
                note(Cause { topic: Topic::Gate(gate), mistake, learned });
            }
        }
        Ok(Explanation { believed_cost: plans[0].cost(), true_cost: plans[1].cost(), causes })
    }

    /// The gates that shut the character of `query` off from its goal, one for each way there.
    fn barriers(&self, query: &Query) -> Result<Vec<GateId>> {
        let (outlook, mut barriers) = (self.outlook_of(query)?, Vec::<Barrier>::new());
        self.scratch.with(|Scratch { view_memory, engine }| {
            while barriers.len() < BARRIERS {
                let ask = self.ask(query, Depth::Fast, &mut engine.targets)?;
                let found =
                    engine.barrier((outlook, view_memory), ask, &barriers, |engine, view, ask| {
                        engine.start(view, ask);
                        engine.advance(view, u64::MAX)
                    });
                let is_new = |it: &Barrier| {
                    it.gate.is_some() && barriers.iter().all(|old| old.gate != it.gate)
                };
                let Some(barrier) = found.filter(is_new) else { break };
                barriers.push(barrier);
            }
            Ok(barriers.iter().filter_map(|barrier| barrier.gate).collect())
        })
    }

    /// As [`Self::explain`], for an agent's current order from where it stands. `None` if it has
    /// nowhere to go.
    pub fn explain_agent(&self, agent: AgentId) -> Result<Option<Explanation>> {
        let found = self.agents.get(agent)?;
        let mut goals = self.goals_of(found).map(|cell| self.tile(cell));
        let Some(goal) = goals.next() else { return Ok(None) };
        let query = self.query_for(agent, goal)?.or_to(goals);
        let query = query
            .within(found.errand.within)
            .through_walls(found.errand.through_walls)
            .partial(found.errand.partial);
        let mut explanation = self.explain(&query)?;
        let quarry = found.other().and_then(|id| Some((id, self.tile(self.agents.find(id)?.at))));
        if let Some((id, really)) = quarry.filter(|&(_, really)| really != goal) {
            let learned = self.minds[found.beliefs].set.sighting(id).map(|it| (it.time, it.source));
            let (topic, mistake) = (Topic::Agent(id), Mistake::ThinksAt(goal));
            explanation.causes.insert(0, Cause { topic, mistake, learned });
            let real = Query { to: really, knowledge: Knowledge::Truth, ..query };
            explanation.true_cost = self.plan(&real)?.cost();
        }
        Ok(Some(explanation))
    }

    fn steps_of<'a>(&self, plan: &'a Plan) -> Result<impl Iterator<Item = (Cell, Leg)> + use<'a>> {
        Ok(legs::steps(self.start_of(plan)?.unwrap_or_default(), &plan.legs))
    }

    /// The gates that one move needs: those that it passes, and those at a diagonal's corners.
    fn gates_needed(&self, from: Cell, leg: Leg, size: i32) -> Vec<GateId> {
        let mut gates: Vec<GateId> = self.gates_of_move(from, leg, size).collect();
        for corner in [Cell::new(leg.to.x, from.y), Cell::new(from.x, leg.to.y)] {
            if leg.link().is_none() && corner != from && corner != leg.to {
                gates.extend(self.gates_of_move(from, Leg::walk(corner), size));
                gates.extend(self.gates_of_move(corner, leg, size));
            }
        }
        gates
    }
}
