//! Orders, from the keys of an `[[agent]]` or of a `send`.

use super::Stage;
use super::def::{self, At};
use super::source::Place;
use anyhow::Result;
use beliefpath::{Order, Target, Tile};

/// An order that names agents by their place in the scene, so that it outlasts a resume.
#[derive(Clone)]
pub struct Errand {
    aim: Aim,
    within: Option<u32>,
    partial: bool,
    through_walls: bool,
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
        let def::Agent { goal, goals, chase, flee, within, partial, through_walls, .. } = agent;
        let (goals, chase, flee) = (goals.as_ref(), chase.as_ref(), flee.as_ref());
        let aim = AimKeys { goal: *goal, goals, chase, flee }.read(stage, place)?;
        let (within, partial, through_walls) = (*within, *partial, *through_walls);
        Ok(aim.map(|aim| Self { aim, within, partial, through_walls }))
    }

    /// The order of a `send`. What that leaves out is as in the agent's own table.
    pub fn sent(stage: &Stage, send: &def::Send, own: &def::Agent, place: Place) -> Result<Self> {
        let (goals, chase, flee) = (send.goals.as_ref(), send.chase.as_ref(), send.flee.as_ref());
        let aim = AimKeys { goal: send.goal, goals, chase, flee }.read(stage, place)?;
        let aim = aim.or(Self::first(stage, own, place)?.map(|first| first.aim));
        let lack = "it needs one of `goal`, `goals`, `chase` and `flee`, since the agent has none";
        let aim = place.blame(aim.ok_or(lack))?;
        // How near to come says nothing of how far to flee.
        let inherits = own.flee.is_some() || !matches!(aim, Aim::Flee(_));
        Ok(Self {
            aim,
            within: send.within.or(own.within.filter(|_| inherits)),
            partial: send.partial.unwrap_or(own.partial),
            through_walls: send.through_walls.unwrap_or(own.through_walls),
        })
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
        let order = Order::new(match self.aim {
            Aim::Goal(goal) => Target::Tile(goal),
            Aim::Goals(ref goals) => Target::AnyOf(goals.clone()),
            Aim::Chase(role) => Target::Chase(stage.agents[role]),
            Aim::Flee(role) => Target::Flee(stage.agents[role]),
        });
        let within = self.within.unwrap_or(order.within);
        order.within(within).partial(self.partial).through_walls(self.through_walls)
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
