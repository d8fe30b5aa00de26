//! How a run on a mesh is drawn: trails that follow the corners and change floor, and each
//! character's floor and wrong beliefs.

use super::drawing::{Drawn, Figure, keep_right};
use super::record::Life;
use crate::ground::{triangles, xyz};
use crate::picture::{Chart, MeshChart, Picture, Point, Stroke, overlay};
use crate::scene::{MeshEdit, Stage};
use anyhow::Result;
use beliefpath::{AgentId, GateId, GateShape, MeshWorld, ObjectId, Point3, Tag};

/// Pixels between the arrows on a trail.
const ARROWS: f64 = 170.0;
/// A character with more wrong beliefs gets only rings for them.
const MOST_TAGS: usize = 4;

impl Drawn for MeshWorld {
    // Paths run along the walls, which a wider spread would push them into.
    const SPREAD: f64 = 0.4;

    fn chart(stage: &Stage<Self>, earlier: Option<MeshChart>) -> Result<MeshChart> {
        let parts = stage.edits().flat_map(|(_, edit)| match edit {
            MeshEdit::Replace(_, part) => triangles(part),
            _ => Vec::new(),
        });
        match earlier {
            Some(chart) => MeshChart::on(chart.floors, &stage.world, &[]),
            None => MeshChart::with_room(&stage.world, parts.collect()),
        }
    }

    fn walked(stage: &Stage<Self>, role: usize, life: &Life<Point3>) -> Vec<Vec<Point3>> {
        let mut stretches = vec![vec![life.trail[0]]];
        for step in 1..life.trail.len() {
            let walk = walk(stage, role, life, step);
            match stretches.last_mut().filter(|it| it.last() == walk.first()) {
                Some(stretch) => stretch.extend(&walk[1..]),
                None => stretches.push(walk),
            }
        }
        stretches
    }

    fn rest(path: &[Point3], at: Point3) -> Vec<Point3> {
        let later = leg_of(path, at).map_or(&[][..], |(leg, _)| &path[leg + 1..]);
        [&[at], later].concat()
    }

    fn last_steps(figure: &Figure<Self>) -> Vec<Point> {
        let mut steps = last_tick(figure).1;
        steps.reverse();
        steps
    }

    fn keep_clear(picture: &mut Picture, line: &[Point]) {
        along(line, 0.0, 0.8)
            .iter()
            .map(|it| it[0])
            .chain(line.first().copied())
            .for_each(|at| picture.keep_clear(at));
    }

    fn trail(figure: &Figure<Self>, picture: &mut Picture) {
        let Figure { stage, role, life, colour, .. } = *figure;
        let mut stretches = Self::walked(stage, role, life);
        let last = walk(stage, role, life, life.trail.len() - 1).len();
        stretches.last_mut().into_iter().for_each(|it| it.truncate(it.len() + 1 - last));
        let mut lines: Vec<_> = stretches.iter().flat_map(|it| figure.lines(it)).collect();
        let mut latest = last_tick(figure).0.into_iter();
        lines.last_mut().zip(latest.next()).into_iter().for_each(|(line, more)| line.extend(more));
        picture.disc(figure.point(life.trail[0]), 0.2, colour);
        for mut line in lines.into_iter().chain(latest) {
            line.dedup_by(|a, b| a.distance(*b) < 1e-3);
            let (line, spacing) = (keep_right(&line), ARROWS / f64::from(picture.scale()));
            along(&line, 1.6, spacing)
                .into_iter()
                .for_each(|[at, from]| picture.arrow(from, at, colour));
            picture.line(line, 0.15, colour, Stroke::Solid);
        }
    }

    fn annotate(figure: &Figure<Self>, picture: &mut Picture) -> Result<()> {
        let (stage, floors, now) = (figure.stage, &figure.chart.floors, figure.now());
        for floor in (0..floors.count()).filter(|&floor| floor != floors.floor_at(now)) {
            picture.disc(floors.moved_to(floor, now), 0.7, figure.colour.faded(0.25));
        }
        let (beliefs, name) = (wrong_beliefs(figure)?, &stage.scene.agent[figure.role].name);
        for (at, belief) in &beliefs {
            picture.ring(*at, 0.55 + 0.12 * (figure.role % 4) as f32, figure.colour);
            if beliefs.len() <= MOST_TAGS {
                picture.tag(*at, &format!("{name} {belief}"), figure.colour.faded(0.9));
            }
        }
        Ok(())
    }

    fn whereabouts(figure: &Figure<Self>) -> String {
        match &figure.chart.floors {
            floors if floors.count() > 1 => {
                format!("floor {} · ", floors.floor_at(figure.now()) + 1)
            }
            _ => String::new(),
        }
    }
}

/// Where a figure is wrong about a gate, an agent or an object, and how.
fn wrong_beliefs(
    figure @ Figure { stage, chart, .. }: &Figure<MeshWorld>,
) -> Result<Vec<(Point, String)>> {
    let (world, mut shapes, mut beliefs) = (&stage.world, Vec::new(), Vec::new());
    let knowledge = world.query_for(figure.agent, figure.life.trail[0])?.knowledge;
    world.draw(&overlay::nothing().gates(true).knowledge(knowledge), &mut shapes)?;
    shapes.dedup_by_key(|shape| (shape.tag, shape.id));
    for shape in shapes {
        if matches!(shape.tag, Tag::ThinksOpen | Tag::ThinksClosed) {
            let gate = GateId::from_bits(shape.id);
            let words = match (shape.tag, gate.shape()) {
                (Tag::ThinksOpen, GateShape::Obstacle) => "has not seen it",
                (_, GateShape::Obstacle) => "thinks it is still there",
                (Tag::ThinksOpen, _) => "thinks it is open",
                _ => "thinks it is shut",
            };
            beliefs
                .extend(chart.middles(&world.gate(gate)?).into_iter().map(|at| (at, words.into())));
        } else if shape.tag == Tag::LastSeen {
            let (other, object) = (AgentId::from_bits(shape.id), ObjectId::from_bits(shape.id));
            let (name, truth) = match (world.agent(other), world.object(object)) {
                (Ok(it), _) => (stage.name_of(other), [it.previous, it.at]),
                (_, Ok(it)) => (stage.name_of(object), [it.at; 2]),
                _ => continue,
            };
            let at = chart.point(shape.from);
            if truth.iter().all(|&it| chart.point(it).distance(at) >= 1.0) {
                beliefs.push((at, format!("last knew {name} here")));
            }
        }
    }
    Ok(beliefs)
}

/// The way to the trail's point number `step` from the one before, round the corners of the plan
/// that was followed. After a jump, it is that point alone.
fn walk(stage: &Stage<MeshWorld>, role: usize, life: &Life<Point3>, step: usize) -> Vec<Point3> {
    let (from, to) = (life.trail[step.saturating_sub(1)], life.trail[step]);
    if from == to {
        return vec![to];
    }
    let tick = stage.world.tick() - (life.trail.len() - step) as u64;
    let made = life.plans[..life.plans.partition_point(|made| made.tick <= tick)].last();
    let (path, stride) =
        (made.map_or(&[][..], |made| &made.plan.path), f64::from(stage.stride(role)));
    let on_path = |at| leg_of(path, at).filter(|(_, off)| *off < stride / 20.0).map(|(leg, _)| leg);
    let corners =
        on_path(from).zip(on_path(to)).and_then(|(first, last)| path.get(first + 1..=last));
    let walk = [&[from], corners.unwrap_or_default(), &[to]].concat();
    let length: f64 = walk.windows(2).map(|leg| distance(leg[0], leg[1])).sum();
    if length <= stride * 1.5 { walk } else { vec![to] }
}

/// Seen from above.
fn distance(a: Point3, b: Point3) -> f64 {
    f64::from(a.x - b.x).hypot((a.z - b.z).into())
}

/// The leg of a path that a point is on, and how far it is beside it.
fn leg_of(path: &[Point3], at: Point3) -> Option<(usize, f64)> {
    let [x, y, z] = xyz(at);
    let gaps = path.windows(2).map(|leg| {
        let (a, b) = (xyz(leg[0]), xyz(leg[1]));
        let (across, down) = (b[0] - a[0], b[2] - a[2]);
        let share = ((x - a[0]) * across + (z - a[2]) * down) / (across * across + down * down);
        let share = if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) };
        let beside = (a[0] + across * share - x).hypot(a[2] + down * share - z);
        // Heights only choose between legs that lie above each other.
        (beside, beside + (a[1] + (b[1] - a[1]) * share - y).abs() / 100.0)
    });
    gaps.enumerate().min_by(|a, b| a.1.1.total_cmp(&b.1.1)).map(|(leg, (beside, _))| (leg, beside))
}

/// The lines that a figure has walked of the last tick, and the rest of the one that it is on.
fn last_tick(figure: &Figure<MeshWorld>) -> (Vec<Vec<Point>>, Vec<Point>) {
    let Figure { stage, role, life, share, .. } = *figure;
    let lines = figure.lines(&walk(stage, role, life, life.trail.len() - 1));
    let length = |line: &Vec<Point>| line.windows(2).map(|it| it[0].distance(it[1])).sum::<f64>();
    let (mut left, mut walked) = (lines.iter().map(length).sum::<f64>() * share, Vec::new());
    for line in lines {
        for corner in 1..line.len() {
            let length = line[corner - 1].distance(line[corner]);
            if left < length && share < 1.0 {
                let now = [line[corner - 1].towards(line[corner], left / length)];
                walked.push([&line[..corner], &now].concat());
                return (walked, [&now, &line[corner..]].concat());
            }
            left -= length;
        }
        walked.push(line);
    }
    let end = walked.last().and_then(|line| line.last()).copied();
    (walked, end.into_iter().collect())
}

/// Points at even distances along a line, the first after `start`, each with one behind it.
fn along(line: &[Point], start: f64, spacing: f64) -> Vec<[Point; 2]> {
    let (mut points, mut next) = (Vec::new(), start);
    for leg in line.windows(2) {
        let length = leg[0].distance(leg[1]);
        while next < length {
            points.push([leg[0].towards(leg[1], next / length), leg[0].towards(leg[1], -1.0)]);
            next += spacing;
        }
        next -= length;
    }
    points
}
