//! Reads a scene's events, and checks them as a whole before the first tick.

use super::Stage;
use super::action::{Action, Deed, Subject};
use super::def;
use super::gates::door_def;
use super::ground::on_map;
use super::orders::Errand;
use super::source::Place;
use anyhow::Result;
use beliefpath::{Edit, FenceState, GateState, Tile};

#[derive(Clone)]
pub struct Cue<'a> {
    pub tick: u64,
    pub action: Action<'a>,
    pub place: Place<'a>,
}

/// What an event's table says to do, each under its key.
type Found<'a> = Vec<(&'static str, Action<'a>)>;

/// The events by tick, and within a tick in the file's order.
pub fn read<'a>(stage: &Stage<'a>, top: Place<'a>) -> Result<Vec<Cue<'a>>> {
    let mut cues = Vec::new();
    for (event, place) in top.each("event", &stage.scene.event) {
        let mut found = on_the_world(stage, event, place)?;
        found.extend(on_a_body(stage, event, place)?);
        found.extend(on_a_mind(stage, event, place)?);
        if let [(first, _), (second, _), ..] = found[..] {
            let cause = format!("an event does one thing, but this has `{first}` and `{second}`");
            return Err(place.error(cause));
        }
        let lack = "it needs one of the keys that say what happens, such as `open`, `close`, \
                    `block`, `send` or `believe`";
        let (key, action) = place.blame(found.pop().ok_or(lack))?;
        cues.push(Cue { tick: event.tick, action, place: place.key(key) });
    }
    cues.sort_by_key(|cue| cue.tick);
    rehearse(stage, &cues)?;
    Ok(cues)
}

/// Plays the events on a copy in which no time passes. That finds what the library would refuse,
/// and a gate's name outside its time, which is from its `block` to its `remove`.
fn rehearse(stage: &Stage, cues: &[Cue]) -> Result<()> {
    let mut copy = None;
    // Whether a warp finds its tile free depends on where the others have walked by then.
    let mut certain =
        cues.iter().filter(|it| !matches!(it.action, Action::Agent(_, Deed::Warp(_))));
    certain.try_for_each(|it| it.action.play(copy.get_or_insert_with(|| stage.clone()), it.place))
}

fn on_the_world<'a>(stage: &Stage, event: &'a def::Event, place: Place) -> Result<Found<'a>> {
    let tiles = |list: &[def::At], key| on_map(&stage.world, list, place.key(key));
    let mut found = Vec::new();
    found.extend(event.open.iter().map(|name| ("open", Action::Set(name, GateState::Open))));
    found.extend(event.close.iter().map(|name| ("close", Action::Set(name, GateState::Closed))));
    found.extend(event.remove.iter().map(|name| ("remove", Action::Remove(name))));
    found.extend(event.clock.map(|time| ("clock", Action::Clock(time))));
    found.extend(event.note.iter().map(|text| ("note", Action::Note(text))));
    if let Some(block) = &event.block {
        let place = place.key("block");
        let def = door_def(block, GateState::Closed, &stage.world, &stage.keys, place)?;
        found.push(("block", Action::Block(&block.name, def)));
    }
    let edits = [
        ("dig", &event.dig, Edit::Dig as fn(Tile) -> Edit),
        ("wall", &event.wall, Edit::Wall),
        ("opaque", &event.opaque, Edit::Opaque),
        ("transparent", &event.transparent, Edit::Transparent),
    ];
    for (key, list, edit) in edits {
        if let Some(list) = list {
            found.push((key, Action::Edit(tiles(list, key)?.into_iter().map(edit).collect())));
        }
    }
    let fences = [
        ("fence", &event.fence, FenceState::Opaque),
        ("transparent_fence", &event.transparent_fence, FenceState::Transparent),
        ("unfence", &event.unfence, FenceState::Absent),
    ];
    for (key, edges, state) in fences {
        if let Some(edges) = edges {
            tiles(&def::beside(edges), key)?;
            found.push((key, Action::Edit(def::fences(edges, state).map(Edit::Fence).collect())));
        }
    }
    if let Some(price) = &event.price {
        let edits = tiles(&price.tiles, "price")?.into_iter().map(|it| Edit::Price(it, price.to));
        found.push(("price", Action::Edit(edits.collect())));
    }
    if let Some(def::Kind { tiles: list, to }) = &event.kind {
        let kind = stage.kinds.optional(to.as_ref(), place.key("kind"))?.unwrap_or_default();
        let edits = tiles(list, "kind")?.into_iter().map(|it| Edit::Kind(it, kind));
        found.push(("kind", Action::Edit(edits.collect())));
    }
    if let Some(def::Move { object, to }) = &event.r#move {
        found.push(("move", Action::Move(object, tiles(&[*to], "move")?[0])));
    }
    Ok(found)
}

fn on_a_body<'a>(stage: &Stage, event: &'a def::Event, place: Place) -> Result<Found<'a>> {
    let mut deeds = Vec::new();
    if let Some(send) = &event.send {
        let place = place.key("send");
        let own = &stage.scene.agent[stage.roles.get(&send.agent, place)?];
        deeds.push(("send", &send.agent, Deed::Send(Errand::sent(stage, send, own, place)?)));
    }
    deeds.extend(event.stop.iter().map(|agent| ("stop", agent, Deed::Stop)));
    deeds.extend(event.resume.iter().map(|agent| ("resume", agent, Deed::Resume)));
    if let Some(def::Warp { agent, to }) = &event.warp {
        let to = on_map(&stage.world, &[*to], place.key("warp"))?[0];
        deeds.push(("warp", agent, Deed::Warp(to)));
    }
    if let Some(def::SetPosition { agent, to }) = &event.set_position {
        deeds.push(("set_position", agent, Deed::SetPosition(to.0)));
    }
    deeds.extend(event.face.iter().map(|face| ("face", &face.agent, Deed::Face(face.facing.0))));
    actions(stage, deeds, place)
}

fn on_a_mind<'a>(stage: &Stage, event: &'a def::Event, place: Place) -> Result<Found<'a>> {
    let mut deeds = Vec::new();
    if let Some(def::Tell { from, to, gate, other, object }) = &event.tell {
        let place = place.key("tell");
        place.ensure(from != to, "an agent cannot tell itself")?;
        let about = subject(stage, [gate, other, object], place)?;
        deeds.push(("tell", from, Deed::Tell { to: stage.roles.get(to, place)?, about }));
    }
    if let Some(believe) = &event.believe {
        deeds.push(("believe", &believe.agent, belief(stage, believe, place.key("believe"))?));
    }
    if let Some(def::About { agent, gate, other, object }) = &event.perceive {
        let place = place.key("perceive");
        let about = subject(stage, [gate, other, object], place)?;
        let about = place.blame(about.ok_or("it needs one of `gate`, `other` and `object`"))?;
        deeds.push(("perceive", agent, Deed::Perceive(about)));
    }
    if let Some(def::About { agent, gate, other, object }) = &event.forget {
        let about = subject(stage, [gate, other, object], place.key("forget"))?;
        deeds.push(("forget", agent, Deed::Forget(about)));
    }
    if let Some(def::Lifetime { agent, to }) = &event.lifetime {
        deeds.push(("lifetime", agent, Deed::Lifetime(to.number())));
    }
    actions(stage, deeds, place)
}

/// Finds the agent that each deed names.
fn actions<'a>(
    stage: &Stage,
    deeds: Vec<(&'static str, &String, Deed<'a>)>,
    place: Place,
) -> Result<Found<'a>> {
    let action = |(key, agent, deed): (_, &String, _)| {
        Ok((key, Action::Agent(stage.roles.get(agent, place.key(key))?, deed)))
    };
    deeds.into_iter().map(action).collect()
}

fn subject<'a>(
    stage: &Stage,
    keys: [&'a Option<String>; 3],
    place: Place,
) -> Result<Option<Subject<'a>>> {
    Ok(match keys {
        [None, None, None] => None,
        [Some(gate), None, None] => Some(Subject::Gate(gate)),
        [None, Some(other), None] => Some(Subject::Agent(stage.roles.get(other, place)?)),
        [None, None, Some(object)] => Some(Subject::Object(object)),
        _ => return Err(place.error("it takes only one of `gate`, `other` and `object`")),
    })
}

fn belief<'a>(stage: &Stage, believe: &'a def::Believe, place: Place) -> Result<Deed<'a>> {
    let def::Believe { agent, gate, other, object, at, state, as_of } = believe;
    place.ensure(other.as_ref() != Some(agent), "an agent knows where it is itself")?;
    match (subject(stage, [gate, other, object], place)?, at, state, as_of) {
        (Some(Subject::Gate(gate)), None, Some(state), _) => {
            Ok(Deed::BelieveGate { gate, state: (*state).into(), as_of: *as_of })
        }
        (Some(about @ (Subject::Agent(_) | Subject::Object(_))), Some(at), None, None) => {
            Ok(Deed::BelieveAt(about, at.0))
        }
        _ => Err(place.error(
            "it takes `other` or `object` with `at`, or else `gate` with `state` and maybe `as_of`",
        )),
    }
}
