//! Debug drawing and explanations, both of which read the truth.

use beliefpath::{Cause, DrawOptions, Explanation, Knowledge, Result, Topic};
use godot::prelude::*;

use super::{BeliefWorld, beliefs};
use crate::convert::{Handle, attempt, id};
use crate::declared::{Settings, ToScript};
use crate::options::{Options, Reader};
use crate::plan::cost;

#[godot_api(secondary)]
impl BeliefWorld {
    /// A picture of the world as shapes, back to front.
    ///
    /// Each has a `tag` (such as "region", "influence", "open", "closed", "thinks_open",
    /// "thinks_closed" or "path"), a `figure` ("cells", "line", "edge" or "dot") between the cells
    /// `from` and `to`, an `id` and a `value`.
    ///
    /// Options: whose view, as an `agent`, or as `beliefs` and a `profile`; and what to include:
    /// `terrain`, `gates`, `objects`, `agents` (default true), `regions`, `borders`, `graph`, `routes`,
    /// and the agent's `sight`.
    #[func]
    fn draw(&self, #[opt(default = Options::none())] options: Options) -> Array<VarDictionary> {
        attempt("BeliefWorld.draw", || {
            let mut shapes = Vec::new();
            self.world.draw(&options.read(draw_options)?, &mut shapes)?;
            Ok(shapes.iter().map(ToScript::to_script).collect())
        })
    }

    /// Which beliefs make an agent's path differ from the one that the truth would give. It is
    /// empty if the agent has nowhere to go.
    ///
    /// It has a `sentence`, the `believed_cost`, the `true_cost`, and the `causes`, each with a
    /// `subject`, a `mistake`, and unless it is an assumption, the `time`, `source` and `teller`.
    /// A mistake is "thinks_open", "thinks_closed", "thinks_at" or "unaware", or else "knows_shut"
    /// for a gate that is truly shut and leaves no way.
    /// `names` gives the sentence your names for agents, gates and objects, by handle.
    #[func]
    fn explain_agent(
        &self,
        agent: i64,
        #[opt(default = Options::none())] names: Options,
    ) -> VarDictionary {
        attempt("BeliefWorld.explain_agent", || {
            let who = names.text_at(agent).unwrap_or_else(|| "It".into());
            let explanation = self.world.explain_agent(id(agent))?;
            Ok(explanation.map(|it| describe(&it, &who, &names)).unwrap_or_default())
        })
    }

    /// As [method explain_agent], for the path that [method find_path] gives.
    #[func]
    fn explain_path(
        &self,
        from: Vector2i,
        to: Vector2i,
        options: Options,
        #[opt(default = Options::none())] names: Options,
    ) -> VarDictionary {
        attempt("BeliefWorld.explain_path", || {
            Ok(describe(&self.world.explain(&self.query(from, to, &options)?.0)?, "It", &names))
        })
    }
}

fn draw_options(options: &mut Reader) -> Result<DrawOptions> {
    let mut draw = DrawOptions::default();
    draw.knowledge = options.get("beliefs")?.map_or(draw.knowledge, Knowledge::Beliefs);
    draw.take(options)?;
    Ok(draw)
}

fn describe(explanation: &Explanation, who: &str, names: &Options) -> VarDictionary {
    let name = |topic| {
        let (handle, usual) = subject(topic);
        names.text_at(handle).unwrap_or_else(|| usual.into())
    };
    let causes: Array<VarDictionary> = explanation.causes.iter().map(describe_cause).collect();
    vdict! {
        "sentence" => explanation.sentence(who, name),
        "believed_cost" => cost(explanation.believed_cost),
        "true_cost" => cost(explanation.true_cost),
        "causes" => &causes,
    }
}

fn describe_cause(cause: &Cause) -> VarDictionary {
    let learned = cause.learned.map(|(time, source)| beliefs::describe_source(time, source));
    let mut described = learned.unwrap_or_default();
    described.set("subject", subject(cause.topic).0);
    described.set("mistake", cause.mistake.to_script());
    described
}

/// A topic's handle, and what to call it for want of a name.
fn subject(topic: Topic) -> (i64, &'static str) {
    match topic {
        Topic::Gate(gate) => (gate.number(), "a gate"),
        Topic::Object(object) => (object.number(), "an object"),
        Topic::Agent(agent) => (agent.number(), "another agent"),
        _ => (0, "something"),
    }
}
