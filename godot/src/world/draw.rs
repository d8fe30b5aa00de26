//! Debug drawing and explanations, both of which read the truth.

use beliefpath::{
    Cause, DrawOptions, Explanation, Figure, Knowledge, Mistake, Result, Shape, Tag, Topic,
};
use godot::prelude::*;

use super::{BeliefWorld, beliefs};
use crate::convert::{Handle, attempt, cell, id};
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
    /// `terrain`, `gates`, `objects`, `agents` (default true), `regions`, `borders`, `graph`, `routes`.
    #[func]
    fn draw(&self, #[opt(default = Options::none())] options: Options) -> Array<VarDictionary> {
        attempt("BeliefWorld.draw", || {
            let mut shapes = Vec::new();
            self.world.draw(&options.read(draw_options)?, &mut shapes)?;
            Ok(shapes.iter().map(describe_shape).collect())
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
    options.handle("agent", &mut draw.agent)?;
    draw.knowledge = options.get("beliefs")?.map_or(draw.knowledge, Knowledge::Beliefs);
    options.handle("profile", &mut draw.profile)?;
    options.set("terrain", &mut draw.terrain)?;
    options.set("gates", &mut draw.gates)?;
    options.set("objects", &mut draw.objects)?;
    options.set("agents", &mut draw.agents)?;
    options.set("regions", &mut draw.regions)?;
    options.set("borders", &mut draw.borders)?;
    options.set("graph", &mut draw.graph)?;
    options.set("routes", &mut draw.routes)?;
    Ok(draw)
}

fn describe_shape(shape: &Shape) -> VarDictionary {
    let tag = match shape.tag {
        Tag::Region => "region",
        Tag::Wall => "wall",
        Tag::Ground => "ground",
        Tag::Influence => "influence",
        Tag::Graph => "graph",
        Tag::Open => "open",
        Tag::Closed => "closed",
        Tag::ThinksOpen => "thinks_open",
        Tag::ThinksClosed => "thinks_closed",
        Tag::Key => "key",
        Tag::Object => "object",
        Tag::LastSeen => "last_seen",
        Tag::Route => "route",
        Tag::Path => "path",
        Tag::Agent => "agent",
        _ => "other",
    };
    let figure = match shape.figure {
        Figure::Tiles => "cells",
        Figure::Line => "line",
        Figure::Edge => "edge",
        _ => "dot",
    };
    vdict! {
        "tag" => tag,
        "figure" => figure,
        "from" => cell(shape.from),
        "to" => cell(shape.to),
        "id" => shape.id as i64,
        "value" => shape.value,
    }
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
    let mistake = match cause.mistake {
        Mistake::ThinksOpen => "thinks_open",
        Mistake::ThinksClosed => "thinks_closed",
        Mistake::ThinksAt(_) => "thinks_at",
        Mistake::KnowsShut => "knows_shut",
        _ => "unaware",
    };
    let learned = cause.learned.map(|(time, source)| beliefs::describe_source(time, source));
    let mut described = learned.unwrap_or_default();
    described.set("subject", subject(cause.topic).0);
    described.set("mistake", mistake);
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
