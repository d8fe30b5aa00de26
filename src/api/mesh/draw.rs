//! What the parts of a world on a mesh look like. All that lies on the ground has its heights.

use super::cut::{ears, fan, ring_of, within_ring};
use super::paint::paint;
use super::points::lattice;
use super::shared::draw::{Label, Sketch};
use crate::base::cost::{ONE, Price, float};
use crate::base::error::Result;
use crate::base::handle::{AgentId, GateId};
use crate::ground::mesh::level::Navmesh;
use crate::ground::mesh::point::{Extent, Flat, NO_POLYGON, Site};
use crate::ground::mesh::prism::{Margin, Prism, sides};
use crate::ground::mesh::search::{Leg, Outlook};
use crate::ground::mesh::surface::Surface;
use crate::motion::Unit;
use crate::rules::{DrawOptions, Figure, Kind, MeshQuery, MeshShape, Perception, Tag};
use crate::sim::perceives;

fn ground_label(price: Price, kind: Kind) -> Label {
    Label { tag: Tag::Ground, id: kind.number().into(), value: price.to_f32() }
}

impl<'a> Sketch<'a> {
    fn surface(&self) -> &'a Surface {
        self.world.level().surface()
    }

    pub(super) fn add(&mut self, label: Label, figure: Figure, from: Site, to: Site) {
        self.push(label, figure, [from, to, to]);
    }

    fn push(&mut self, Label { tag, id, value }: Label, figure: Figure, corners: [Site; 3]) {
        let [from, to, third] = corners.map(|site| self.world.spot(site));
        self.shapes.push(MeshShape { tag, figure, from, to, third, id, value });
    }

    /// Adds a convex part of a polygon.
    fn fill(&mut self, label: Label, polygon: u32, ring: &[Flat]) {
        for triangle in fan(ring) {
            let corners = triangle.map(|at| self.surface().nearest_in(polygon, at));
            self.push(label, Figure::Triangle, corners);
        }
    }

    /// All that lies under the gates.
    pub(super) fn ground(
        &mut self,
        options: &DrawOptions,
        _: &MeshQuery,
        outlook: &Outlook<'_>,
    ) -> Result<()> {
        if options.terrain {
            self.floors();
            self.areas();
        }
        self.influence(outlook);
        if let Some(agent) = options.agent.filter(|_| options.sight) {
            self.sight(agent)?;
        }
        let graph = outlook.graph;
        for id in graph.ids().take_while(|_| options.graph) {
            for hop in graph.nodes[id as usize].hops.iter().filter(|hop| hop.to > id) {
                let [from, to] = [id, hop.to].map(|it| graph.posts[it as usize].site);
                self.add(Label::new(Tag::Graph, 0), Figure::Line, from, to);
            }
        }
        Ok(())
    }

    /// The polygons from the lowest up, and then the edges at which the mesh ends.
    fn floors(&mut self) {
        let surface = self.surface();
        let mut polygons: Vec<u32> = surface.ids().collect();
        polygons.sort_by_cached_key(|&it| surface.corners(it).map(|corner| corner.height).max());
        for &polygon in &polygons {
            let (face, ring) = (surface.face(polygon), ring_of(surface, polygon));
            self.fill(Label::new(Tag::Floor, polygon.into()), polygon, &ring);
            if face.price != Price::PLAIN || face.kind.number() != 0 {
                self.fill(ground_label(face.price, face.kind), polygon, &ring);
            }
        }
        for polygon in polygons {
            for edge in surface.edges_of(polygon).filter(|&it| surface.neighbour(it) == NO_POLYGON)
            {
                let [from, to] = [edge, surface.edge(edge).next].map(|it| surface.corner(it));
                self.add(Label::new(Tag::Rim, polygon.into()), Figure::Line, from, to);
            }
        }
    }

    fn areas(&mut self) {
        let (surface, mut areas) =
            (self.surface(), Vec::from_iter(self.world.level().areas.iter()));
        areas.sort_by_key(|(_, area)| area.number);
        for (id, area) in areas {
            let ground = |polygon| {
                let face = surface.face(polygon);
                ground_label(area.price.unwrap_or(face.price), area.kind.unwrap_or(face.kind))
            };
            self.footprint(&area.prism, ground, Label::new(Tag::Area, id.to_bits()));
        }
    }

    /// The ground on which a prism stands, and its outline there.
    fn footprint(&mut self, prism: &Prism, inside: impl Fn(u32) -> Label, outline: Label) {
        let (surface, triangles) = (self.surface(), ears(&prism.outline));
        for polygon in surface.meeting(prism.extent) {
            if prism.stands_on(surface, polygon) {
                let ring = ring_of(surface, polygon);
                for triangle in &triangles {
                    self.fill(inside(polygon), polygon, &within_ring(triangle, &ring));
                }
                for (a, b) in sides(&prism.outline) {
                    let part = within_ring(&[a, b], &ring);
                    let ends = part.iter().min().zip(part.iter().max()).filter(|it| it.0 != it.1);
                    if let Some((&a, &b)) = ends {
                        let [from, to] = [a, b].map(|at| surface.nearest_in(polygon, at));
                        self.add(outline, Figure::Line, from, to);
                    }
                }
            }
        }
    }

    fn influence(&mut self, outlook: &Outlook<'_>) {
        let (level, surface) = (self.world.level(), self.surface());
        let mut objects: Vec<_> = outlook.objects(Extent::ALL).collect();
        objects.sort_by_key(|it| it.0);
        for (id, aura, _) in objects {
            let added = |site: Site| {
                // Where areas overlap, the first draws the sum of all.
                let near = outlook.objects(Extent::at(site.at));
                let first = near.filter(|it| level.cover(it.1, site) > 0).map(|it| it.0).min();
                first.filter(|&it| it == id)?;
                let plain = outlook.graph.tariff.price_at(level, site, Margin::Walk)?;
                Some(i64::from(outlook.price(site)?.0) - i64::from(plain.0)).filter(|&it| it != 0)
            };
            for (corners, added) in
                paint(surface, &surface.meeting(aura.extent), aura.extent, added)
            {
                let label = Label { tag: Tag::Influence, id: 0, value: float(added) };
                self.push(label, Figure::Triangle, corners);
            }
        }
    }

    fn sight(&mut self, agent: AgentId) -> Result<()> {
        let (world, surface) = (self.world, self.surface());
        let Perception::Sight(range) = world.agent_def(agent)?.perception else { return Ok(()) };
        let extent = Extent::at(world.cast().unit(agent)?.at.at).grown(lattice("", range)?.into());
        let is_seen =
            |site| perceives(world.reality(), &world.cast().agents, agent, site).then_some(0);
        for (corners, _) in paint(surface, &surface.meeting(extent), extent, is_seen) {
            self.push(Label::new(Tag::Sight, agent.to_bits()), Figure::Triangle, corners);
        }
        Ok(())
    }

    /// A link's line, or a door's footprint and the edges of its volume.
    pub(super) fn gate_body(&mut self, label: Label, gate: GateId) {
        let world = self.world;
        if let Some(link) = world.level().links.find(gate) {
            return self.add(label, Figure::Line, link.from, link.to);
        }
        let Some(prism) = world.reality().door(gate).map(|door| &door.prism) else { return };
        self.footprint(prism, |_| label, label);
        let Some((low, high)) = prism.heights else { return };
        for (a, b) in sides(&prism.outline) {
            for ends in [[(a, low), (b, low)], [(a, high), (b, high)], [(a, low), (a, high)]] {
                let [from, to] = ends.map(|(at, height)| Site { at, height, polygon: NO_POLYGON });
                self.add(label, Figure::Edge, from, to);
            }
        }
    }

    pub(super) fn leg(&mut self, label: Label, mut from: Site, leg: Leg) {
        for to in self.world.draped(from, leg) {
            self.add(label, Figure::Line, std::mem::replace(&mut from, to), to);
        }
    }

    pub(super) fn body(&mut self, label: Label, unit: &Unit<Navmesh>) {
        let (Label { tag, id, value }, at) = (label, self.world.position_in_tick(unit, ONE));
        self.shapes.push(MeshShape {
            tag,
            figure: Figure::Dot,
            from: at,
            to: at,
            third: at,
            id,
            value,
        });
    }
}
