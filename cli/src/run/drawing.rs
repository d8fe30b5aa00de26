//! A run as a picture: the trails so far, the plans in mind, and what was said.

use super::record::{Life, Record};
use crate::output::number;
use crate::picture::{Colour, Picture, Point, Stroke, overlay};
use crate::scene::{Stage, suggestion};
use anyhow::{Context, Result};
use beliefpath::{AgentId, Moves, Tile};

/// With more agents than this, a key to their colours would be longer than it is useful.
const MOST_IN_KEY: usize = 12;
const MOST_CAPTIONS: usize = 24;
/// Trails run side by side in this many lanes, so that one does not hide another.
const LANES: usize = 4;

pub struct Artist {
    /// The agent whose beliefs and heat map are shown, by its place in the scene.
    view: Option<usize>,
}

impl Artist {
    pub fn new(stage: &Stage, view: Option<&str>) -> Result<Self> {
        let role = |name| {
            stage.role(name).with_context(|| {
                let names = stage.scene.agent.iter().map(|agent| agent.name.as_str());
                format!("--view: no agent is named {name:?}{}", suggestion(name, names))
            })
        };
        Ok(Self { view: view.map(role).transpose()? })
    }

    /// The whole run so far.
    pub fn still(&self, stage: &Stage, record: &Record) -> Result<Picture> {
        self.frame(stage, record, 1.0)
    }

    /// The moment at which `share` of the last tick's steps have been taken.
    pub fn frame(&self, stage: &Stage, record: &Record, share: f64) -> Result<Picture> {
        let mut picture = self.backdrop(stage)?;
        let cast = record.lives.iter().enumerate();
        let cast = cast.map(|(role, life)| Figure::new(stage, role, life, share));
        let cast: Vec<_> = cast.collect();
        cast.iter().try_for_each(|figure| figure.plans(&mut picture, stage))?;
        cast.iter().for_each(|figure| figure.trail(&mut picture, stage.world.moves()));
        overlay::draw(&mut picture, &stage.world, &self.things(stage))?;
        for life in record.lives.iter().take(MOST_IN_KEY) {
            // Only what was known at the time counts, so that labels stay put during a film.
            let spoke = life.said.map_or(0, |(tick, _)| tick);
            let plans =
                life.plans.iter().enumerate().filter(|(nth, it)| *nth == 0 || it.tick <= spoke);
            let tiles = plans.flat_map(|(_, made)| made.plan.tiles()).chain(life.trail.first());
            tiles.for_each(|&tile| picture.keep_clear(tile));
        }
        captions(&mut picture, stage)?;
        for figure in &cast {
            picture.token(figure.now(), figure.size as f32 * 0.5 - 0.06, figure.colour);
        }
        for (figure, who) in cast.iter().zip(&stage.scene.agent) {
            if let Some(((_, at), line)) = figure.life.said.zip(who.says.as_ref()) {
                picture.label(figure.point(at), line, figure.colour);
            }
            if cast.len() <= MOST_IN_KEY {
                let info = stage.world.agent(figure.agent)?;
                let fate =
                    format!("{}, walked {}", info.status.name(), number(info.walked.to_f64()));
                picture.key(figure.colour, &who.name, who.about.as_ref().unwrap_or(&fate));
            }
        }
        Ok(picture)
    }

    /// The terrain under a heat map: the viewer's, or else that of the first agent with a profile.
    fn backdrop(&self, stage: &Stage) -> Result<Picture> {
        let mut picture = Picture::new(stage.world.terrain());
        picture.title = stage.scene.title.clone().unwrap_or_else(|| "beliefpath run".into());
        picture.corner = format!("tick {}", stage.world.tick());
        let mut heat = overlay::nothing();
        match self.view {
            Some(role) => heat.agent = Some(stage.agents[role]),
            None => {
                let profile = |&agent| stage.world.agent_def(agent).ok()?.profile;
                heat.profile = stage.agents.iter().find_map(profile);
            }
        }
        overlay::draw(&mut picture, &stage.world, &heat)?;
        Ok(picture)
    }

    fn things(&self, stage: &Stage) -> beliefpath::DrawOptions {
        let mut options = overlay::nothing().gates(true).objects(true);
        options.agent = self.view.map(|role| stage.agents[role]);
        options
    }
}

/// Names the doors, links, keys and objects, if there is room to.
fn captions(picture: &mut Picture, stage: &Stage) -> Result<()> {
    let (world, mut things) = (&stage.world, Vec::new());
    for gate in world.doors().chain(world.obstacles()).chain(world.links()) {
        let first = world.gate(gate)?.tiles.first().copied().unwrap_or_default();
        things.push((first, stage.name_of(gate).to_owned()));
    }
    for object in world.objects() {
        things.push((world.object(object)?.at, stage.name_of(object).to_owned()));
    }
    things.extend(world.keys().map(|(key, at)| (at, stage.key_name(key))));
    if things.len() <= MOST_CAPTIONS && picture.scale() >= 12.0 {
        things.iter().for_each(|(at, _)| picture.keep_clear(*at));
        things.iter().for_each(|(at, name)| picture.caption(*at, name));
    }
    Ok(())
}

/// One agent in one frame.
struct Figure<'a> {
    agent: AgentId,
    life: &'a Life,
    colour: Colour,
    size: u32,
    /// From its tile's centre to the line on which it is drawn, along both axes.
    offset: (f64, f64),
    share: f64,
}

impl<'a> Figure<'a> {
    fn new(stage: &Stage, role: usize, life: &'a Life, share: f64) -> Self {
        let size = stage.scene.size_of(&stage.scene.agent[role]);
        let lanes = stage.agents.len().min(LANES);
        let lane = ((role % lanes) as f64 - (lanes - 1) as f64 / 2.0) * 0.17;
        let centre = f64::from(size - 1) / 2.0;
        let (agent, colour) = (stage.agents[role], Colour::character(role));
        Self { agent, life, colour, size, offset: (centre + lane * 0.45, centre + lane), share }
    }

    fn point(&self, tile: Tile) -> Point {
        Point::from(tile).shifted(self.offset.0, self.offset.1)
    }

    fn now(&self) -> Point {
        let trail = &self.life.trail;
        let (from, to) = (trail[trail.len().saturating_sub(2)], trail[trail.len() - 1]);
        self.point(from).towards(self.point(to), self.share)
    }

    /// Dotted: what it still means to walk, and faintly what it gave up when it said its line.
    fn plans(&self, picture: &mut Picture, stage: &Stage) -> Result<()> {
        if let Some((tick, at)) = self.life.said {
            let dropped = self.life.plans.iter().rfind(|made| made.tick < tick);
            let tiles = dropped.iter().flat_map(|made| made.plan.tiles());
            let points = tiles.skip_while(|&&tile| tile != at).map(|&tile| self.point(tile));
            picture.line(points, 0.13, self.colour.faded(0.4), Stroke::Dotted);
            picture.disc(self.point(at), 0.22, self.colour);
        }
        let mut ahead = Vec::new();
        stage.world.remaining_path(self.agent, &mut ahead)?;
        // Dots are counted from the goal, so that they stand still as the agent walks over them.
        let points = ahead.iter().rev().chain(self.life.trail.last()).map(|&tile| self.point(tile));
        picture.line(points.chain([self.now()]), 0.13, self.colour.faded(0.8), Stroke::Dotted);
        if let Some(&goal) = ahead.last() {
            picture.ring(self.point(goal), 0.3, self.colour.faded(0.8));
        }
        Ok(())
    }

    fn trail(&self, picture: &mut Picture, moves: Moves) {
        let mut tiles = self.life.trail.clone();
        tiles.dedup();
        let reach = if moves == Moves::Four { 1 } else { 2 };
        let walked = |a: &Tile, b: &Tile| {
            let (x, y) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
            x.max(y) <= 1 && x + y <= reach
        };
        let mut points: Vec<Point> = tiles.iter().map(|&tile| self.point(tile)).collect();
        points.pop();
        if points.last() == Some(&self.now()) {
            tiles.pop();
        } else {
            points.push(self.now());
        }
        picture.disc(points[0], 0.2, self.colour);
        // A jump along a link is left out: the link's own line shows it.
        let mut rest = &points[..];
        for stretch in tiles.chunk_by(walked) {
            let (line, later) = rest.split_at(stretch.len());
            picture.line(keep_right(line), 0.15, self.colour, Stroke::Solid);
            rest = later;
        }
        let spacing = (150.0 / picture.scale()) as usize + 2;
        let steps = tiles.windows(2).zip(points.windows(2)).take(tiles.len().saturating_sub(2));
        for (_, step) in steps.skip(2).step_by(spacing).filter(|(it, _)| walked(&it[0], &it[1])) {
            let step = keep_right(step);
            picture.arrow(step[0], step[0].towards(step[1], 0.5), self.colour);
        }
    }
}

/// The line moved a little to its right, so that a way out and the same way back both show.
fn keep_right(line: &[Point]) -> Vec<Point> {
    const ASIDE: f64 = 0.13;
    let normals: Vec<(f64, f64)> = (line.windows(2))
        .map(|step| (step[1].1 - step[0].1).atan2(step[1].0 - step[0].0).sin_cos())
        .map(|(sin, cos)| (-sin, cos))
        .collect();
    let mut moved = Vec::new();
    for (index, point) in line.iter().enumerate() {
        let Some(&before) = normals.get(index.saturating_sub(1)) else { break };
        let after = normals.get(index).copied().unwrap_or(before);
        let bend = 1.0 + before.0 * after.0 + before.1 * after.1;
        let mitre = ((before.0 + after.0) / bend, (before.1 + after.1) / bend);
        let shifts = if bend > 0.5 { &[mitre][..] } else { &[before, after] };
        moved.extend(shifts.iter().map(|(x, y)| point.shifted(x * ASIDE, y * ASIDE)));
    }
    moved
}
