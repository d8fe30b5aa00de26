//! Debug drawing: the world as a list of tagged shapes, which any engine can draw its own way.

use super::World;
use crate::base::cost::float;
use crate::base::error::Result;
use crate::base::handle::{AgentId, GateId};
use crate::ground::grid::graph::{Exit, Tiles, cell_at};
use crate::ground::grid::terrain::{Cell, Rect};
use crate::rules::{
    DrawOptions, FenceState, Figure, GateShape, GateState, Perception, Query, Shape, Tag,
};
use crate::search::legs;
use crate::sim::{Mindset, perceives};

/// What a shape stands for.
#[derive(Clone, Copy, PartialEq)]
struct Label {
    tag: Tag,
    id: u64,
    value: f32,
}

impl Label {
    fn new(tag: Tag, id: u64) -> Self {
        Self { tag, id, value: 0.0 }
    }
}

struct Sketch<'a> {
    world: &'a World,
    shapes: &'a mut Vec<Shape>,
}

impl Sketch<'_> {
    fn add(&mut self, Label { tag, id, value }: Label, figure: Figure, from: Cell, to: Cell) {
        let (from, to) = (self.world.tile(from), self.world.tile(to));
        self.shapes.push(Shape { tag, figure, from, to, id, value });
    }

    fn fill(&mut self, label: impl Fn(Cell) -> Option<Label>) {
        self.fill_within(self.world.terrain().bounds().rect(), label);
    }

    /// Adds a rectangle for each run of cells in a row that have the same label.
    fn fill_within(&mut self, rect: Rect, label: impl Fn(Cell) -> Option<Label>) {
        let mut run: Option<(Label, Cell, Cell)> = None;
        for cell in rect.cells() {
            match (&mut run, label(cell)) {
                (Some((old, _, last)), Some(new)) if *old == new && cell.y == last.y => {
                    *last = cell
                }
                (_, new) => {
                    let ended = std::mem::replace(&mut run, new.map(|new| (new, cell, cell)));
                    if let Some((label, from, to)) = ended {
                        self.add(label, Figure::Tiles, from, to);
                    }
                }
            }
        }
        run.into_iter().for_each(|(label, from, to)| self.add(label, Figure::Tiles, from, to));
    }

    fn sight(&mut self, agent: AgentId) -> Result<()> {
        let world = self.world;
        let Perception::Sight(range) = world.agent_def(agent)?.perception else { return Ok(()) };
        let unit = world.cast().unit(agent)?;
        let reach = Rect::square(unit.at, unit.body.size).grown(range.ceil() as i32);
        self.fill_within(reach.clipped(world.terrain().bounds().rect()), |cell| {
            let is_seen = perceives(world.reality(), &world.cast().agents, agent, cell);
            is_seen.then(|| Label::new(Tag::Sight, agent.to_bits()))
        });
        Ok(())
    }

    fn graph(&mut self) {
        for (tables, sector) in self.world.reality().graph(None).tables.iter().zip(0..) {
            let cell = |port: usize| {
                cell_at(self.world.level().sectors.corner(sector), tables.ports[port].at.into())
            };
            for (number, port) in tables.ports.iter().enumerate() {
                let others = (number + 1..tables.piece(port.piece).ports().end).map(cell);
                let across = match port.exit {
                    Exit::Inner(dir, _) | Exit::Outer(dir, _) if dir.0 < 4 => {
                        Some(cell(number).step(dir))
                    }
                    _ => None,
                };
                others.chain(across).for_each(|to| {
                    self.add(Label::new(Tag::Graph, 0), Figure::Line, cell(number), to)
                });
            }
        }
    }

    fn gate(&mut self, gate: GateId, mindset: Mindset<'_, Tiles>) {
        let (world, facts) = (self.world, self.world.reality().truth.facts(gate));
        let believed = world.reality().state_in(mindset, gate);
        let known = match mindset {
            Mindset::Beliefs(set) => set.belief(gate).is_some(),
            _ => matches!(mindset, Mindset::Truth),
        };
        let tag = match (facts.state, believed) {
            (GateState::Open, GateState::Open) if facts.removed => return,
            (GateState::Open, GateState::Open) => Tag::Open,
            (GateState::Closed, GateState::Closed) => Tag::Closed,
            (GateState::Closed, GateState::Open) => Tag::ThinksOpen,
            (GateState::Open, GateState::Closed) => Tag::ThinksClosed,
        };
        let (figure, each) = match gate.shape() {
            _ if world.is_on_edges(gate) => (Figure::Edge, 2),
            GateShape::Link => (Figure::Line, 2),
            _ => (Figure::Tiles, 1),
        };
        let label = Label { tag, id: gate.to_bits(), value: u8::from(known).into() };
        for cells in world.reality().places_of(gate).chunks(each) {
            self.add(label, figure, cells[0], cells[each - 1]);
        }
    }

    fn dot(&mut self, tag: Tag, id: u64, cell: Cell) {
        self.add(Label::new(tag, id), Figure::Dot, cell, cell);
    }

    fn agents(&mut self, options: &DrawOptions) -> Result<()> {
        let world = self.world;
        let units = &world.cast().agents.units;
        for (id, unit) in units.iter().filter(|(id, _)| options.agent.is_none_or(|it| it == *id)) {
            if options.routes {
                let (route, mut from) = (world.remaining_route(id)?, unit.course.cursor());
                for tile in route.crossings.iter().map(|crossing| crossing.to).chain(route.end) {
                    let to = world.cell("", tile)?;
                    self.add(Label::new(Tag::Route, id.to_bits()), Figure::Line, from, to);
                    from = to;
                }
            }
            for (from, leg) in
                legs::spans(unit.course.cursor(), unit.course.rest()).filter(|_| options.agents)
            {
                self.add(Label::new(Tag::Path, id.to_bits()), Figure::Line, from, leg.to);
            }
        }
        for (id, unit) in units.iter().filter(|_| options.agents) {
            let Rect { min, max } = Rect::square(unit.at, unit.body.size);
            self.add(Label::new(Tag::Agent, id.to_bits()), Figure::Tiles, min, max);
        }
        Ok(())
    }
}

impl World {
    /// Fills `shapes` with a picture of the world, back to front.
    pub fn draw(&self, options: &DrawOptions, shapes: &mut Vec<Shape>) -> Result<()> {
        let (level, anywhere) = (self.level(), self.terrain().bounds().origin());
        let query = match options.agent {
            Some(agent) => self.query_for(agent, anywhere)?,
            None => Query {
                profile: options.profile,
                ..Query::new(anywhere, anywhere).knowledge(options.knowledge)
            },
        };
        let (outlook, mindset) = (self.outlook_of(&query)?, self.cast().mindset(query.knowledge)?);
        shapes.clear();
        let mut sketch = Sketch { world: self, shapes };
        if options.regions {
            sketch.fill(|cell| Some(Label::new(Tag::Region, level.regions.at(cell)?.into())));
        }
        if options.terrain {
            sketch.fill(|cell| {
                let Some((kind, price)) = level.terrain.floor(cell) else {
                    return Some(Label::new(Tag::Wall, 0));
                };
                let (id, value) = (kind.number().into(), price.to_f32());
                (id != 0 || value != 1.0).then_some(Label { tag: Tag::Ground, id, value })
            });
        }
        if outlook.taste.is_some() {
            sketch.fill(|cell| {
                let own = self.price(&query, self.tile(cell)).ok()??.to_bits() as i64;
                let added = own - i64::from(outlook.graph.grid.price(cell).0);
                (added != 0).then(|| Label { tag: Tag::Influence, id: 0, value: float(added) })
            });
        }
        for (side, state) in level.terrain.fenced_sides().take_while(|_| options.terrain) {
            let value = u8::from(state == FenceState::Transparent).into();
            sketch.add(
                Label { tag: Tag::Fence, id: 0, value },
                Figure::Edge,
                side.near,
                side.far(),
            );
        }
        if let Some(agent) = options.agent.filter(|_| options.sight) {
            sketch.sight(agent)?;
        }
        if options.graph {
            sketch.graph();
        }
        self.borders().filter(|_| options.borders).for_each(|gate| sketch.gate(gate, mindset));
        if options.gates {
            let gates = self.reality().all_doors().chain(self.links());
            gates.for_each(|gate| sketch.gate(gate, mindset));
            for (key, cells) in &level.keys {
                cells.iter().for_each(|&cell| sketch.dot(Tag::Key, key.0.into(), cell));
            }
        }
        for object in self.objects().filter(|_| options.objects) {
            sketch.dot(Tag::Object, object.to_bits(), self.reality().objects.get(object)?.aura.at);
        }
        if let Mindset::Beliefs(set) = mindset {
            let objects =
                set.objects().filter_map(|(id, it)| Some((id.to_bits(), it.aura.as_ref()?.at)));
            let agents = set.sightings().filter(|(_, seen)| seen.gone.is_none());
            let agents = agents.map(|(id, seen)| (id.to_bits(), seen.at));
            objects.chain(agents).for_each(|(id, cell)| sketch.dot(Tag::LastSeen, id, cell));
        }
        sketch.agents(options)
    }
}
