//! Orders, from the keys of an `[[agent]]` or of a `send`.

use super::Stage;
use super::def::{self, At, Keys};
use super::source::Place;
use anyhow::Result;
use beliefpath::{Order, Target, Tile};

/// An order that names agents by their place in the scene, so that it outlasts a resume.
#[derive(Clone)]
pub struct Errand {
    aim: Aim,
    /// All but its target.
    terms: Order,
}

#[derive(Clone)]
enum Aim {
    Goal(Tile),
    Goals(Vec<Tile>),
    Chase(usize),
    Flee(usize),
}

/// The keys that say what an order is about. At most one may be given.
struct AimKeys<'a> {
    goal: Option<At>,
    goals: Option<&'a Vec<At>>,
    chase: Option<&'a String>,
    flee: Option<&'a String>,
}

impl AimKeys<'_> {
    fn read(&self, stage: &Stage, place: Place) -> Result<Option<Aim>> {
        let role = |name, key| stage.roles.optional(name, place.key(key));
        let aims = [
            ("goal", self.goal.map(|goal| Aim::Goal(goal.0))),
            ("goals", self.goals.map(|goals| Aim::Goals(def::tiles(goals)))),
            ("chase", role(self.chase, "chase")?.map(Aim::Chase)),
            ("flee", role(self.flee, "flee")?.map(Aim::Flee)),
        ];
        let mut aims = aims.into_iter().filter_map(|(key, aim)| Some((key, aim?)));
        match (aims.next(), aims.next()) {
            (Some((first, _)), Some((second, _))) => Err(place
                .key(second)
                .error(format_args!("an agent takes one order, and this one also has `{first}`"))),
            (aim, _) => Ok(aim.map(|(_, aim)| aim)),
        }
    }
}

impl Errand {
    /// The order that an agent begins with, if it has one.
    pub fn first(stage: &Stage, agent: &def::Agent, place: Place) -> Result<Option<Self>> {
        let def::Agent { goal, goals, chase, flee, .. } = agent;
        let (goals, chase, flee) = (goals.as_ref(), chase.as_ref(), flee.as_ref());
        let aim = AimKeys { goal: *goal, goals, chase, flee }.read(stage, place)?;
        Ok(aim.map(|aim| Self::new(aim, agent)))
    }

    fn new(aim: Aim, own: &def::Agent) -> Self {
        let flees = matches!(aim, Aim::Flee(_));
        let mut terms = Order::go_to((0, 0));
        own.copy_to(&mut terms);
        // How near to come says nothing of how far to flee.
        if flees && (own.flee.is_none() || own.within.is_none()) {
            terms.within = Order::SAFE_DISTANCE;
        }
        Self { aim, terms }
    }

    /// The order of a `send`. What that leaves out is as in the agent's own table.
    pub fn sent(stage: &Stage, send: &def::Send, own: &def::Agent, place: Place) -> Result<Self> {
        let (goals, chase, flee) = (send.goals.as_ref(), send.chase.as_ref(), send.flee.as_ref());
        let aim = AimKeys { goal: send.goal, goals, chase, flee }.read(stage, place)?;
        let aim = aim.or(Self::first(stage, own, place)?.map(|first| first.aim));
        let lack = "it needs one of `goal`, `goals`, `chase` and `flee`, since the agent has none";
        let mut errand = Self::new(place.blame(aim.ok_or(lack))?, own);
        send.copy_to(&mut errand.terms);
        Ok(errand)
    }

    /// The key that says what it is about.
    pub fn key(&self) -> &'static str {
        match self.aim {
            Aim::Goal(_) => "goal",
            Aim::Goals(_) => "goals",
            Aim::Chase(_) => "chase",
            Aim::Flee(_) => "flee",
        }
    }

    pub fn order(&self, stage: &Stage) -> Order {
        let mut order = self.terms.clone();
        order.target = match self.aim {
            Aim::Goal(goal) => Target::Tile(goal),
            Aim::Goals(ref goals) => Target::AnyOf(goals.clone()),
            Aim::Chase(role) => Target::Chase(stage.agents[role]),
            Aim::Flee(role) => Target::Flee(stage.agents[role]),
        };
        order
    }

    /// What follows "is sent".
    pub fn words(&self, agents: &[def::Agent]) -> String {
        match &self.aim {
            Aim::Goal(goal) => format!("to {goal}"),
            Aim::Goals(goals) => format!("to any of {}", crate::output::count(goals.len(), "tile")),
            Aim::Chase(role) => format!("after {}", agents[*role].name),
            Aim::Flee(role) => format!("away from {}", agents[*role].name),
        }
    }
}
