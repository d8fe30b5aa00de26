//! Landmarks: lower bounds on distances in the port graph (Goldberg and Harrelson's ALT).
//!
//! Every port keeps its distance to 16 far-flung ports of its component, measured with every gate
//! open and every edge two-way at its cheaper cost. Beliefs only remove edges or add tolls, so the
//! bounds hold for every character.
//!
//! The links that shorten ways the most are left out, and `bearings` follows them for each search.
//! So they lower no value that would have to be won back when they go.
//!
//! The bounds need only that neighbours' values differ by no more than the edge between them. So
//! an edit is repaired by lowering values alone, and one landmark is measured afresh now and then
//! to win back what new walls have made loose. The values depend on history, so saves keep them.

use super::ports::Exit;
use super::shortcuts::{Shortcut, Shortcuts};
use super::tables::widen;
use super::{Tables, Tiles, cell_at};
use crate::base::codec::{Persist, Reader, Writer};
use crate::base::error::Result;
use crate::ground::grid::terrain::{Cell, Class};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

pub(crate) const COUNT: usize = 16;
pub(crate) type Row = [i16; COUNT];
/// With more, a search's estimates could overflow.
const MAX_SHIFT: u32 = 39;

#[derive(Clone, Debug, Default)]
pub(crate) struct SectorRows {
    /// By port.
    pub rows: Box<[Row]>,
    /// By port. Ports with different labels have no way between them, but for the links that are
    /// left out.
    pub labels: Box<[u32]>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Landmarks {
    /// By sector.
    pub by_sector: Vec<SectorRows>,
    /// A row's values are costs shifted right by this much.
    pub shift: u32,
    next_label: u32,
    /// Sectors rebuilt since the last landmark was measured.
    stale: u32,
    /// Which landmark is measured next.
    turn: u32,
}

/// A class's tables, read as one undirected graph.
#[derive(Clone, Copy)]
pub(crate) struct Web<'a> {
    pub level: &'a Tiles,
    pub class: &'a Class,
    pub tables: &'a [Tables],
    pub shortcuts: &'a Shortcuts,
}

type Node = (u32, usize);

impl Web<'_> {
    /// The port at a link's end, if the class can stand there.
    fn hub(self, end: Cell) -> Option<Node> {
        self.class.price(&self.level.terrain, end)?;
        let sector = self.level.sectors.of(end);
        Some((sector, self.tables[sector as usize].hub_at(end)?))
    }

    #[inline]
    fn neighbours(self, (sector, number): Node, mut visit: impl FnMut(Node, u64)) {
        let tables = &self.tables[sector as usize];
        let port = tables.ports[number];
        let piece = tables.piece(port.piece);
        let column = number - piece.ports().start;
        for (other, &cost) in piece.ports().zip(tables.edges(piece, number)) {
            visit((sector, other), widen(cost.min(tables.edges(piece, other)[column])));
        }
        let (next, twin) = match port.exit {
            Exit::Inner(_, twin) => (sector, twin.into()),
            Exit::Outer(dir, nth) => {
                let next = self.level.sectors.beside(sector, dir);
                (next, self.tables[next as usize].entry(dir, nth))
            }
            Exit::Hub => {
                let cell = cell_at(self.level.sectors.corner(sector), port.at.into());
                let Some(first) = self.shortcuts.first_measured() else { return };
                for (_, link) in self.level.links_at(cell) {
                    if let Some(shortcut) = Shortcut::new(self.level, self.class, link)
                        && shortcut >= *first
                        && let Some(hub) = self.hub(link.other(cell))
                    {
                        visit(hub, shortcut.cost);
                    }
                }
                return;
            }
        };
        visit((next, twin), widen(port.step.min(self.tables[next as usize].ports[twin].step)));
    }
}

/// The graph with its ports numbered in one row, for measuring whole landmarks.
struct Survey<'a> {
    web: Web<'a>,
    starts: Vec<usize>,
    nodes: Vec<Node>,
    /// Each port's component, numbered from 0 in the order of their first ports.
    components: Vec<u32>,
    firsts: Vec<usize>,
}

impl<'a> Survey<'a> {
    fn new(web: Web<'a>) -> Self {
        let (mut starts, mut nodes) = (Vec::new(), Vec::new());
        for (tables, sector) in web.tables.iter().zip(0..) {
            starts.push(nodes.len());
            nodes.extend((0..tables.ports.len()).map(|port| (sector, port)));
        }
        let mut components = vec![u32::MAX; nodes.len()];
        let (mut firsts, mut stack) = (Vec::new(), Vec::new());
        for first in 0..nodes.len() {
            if components[first] == u32::MAX {
                components[first] = firsts.len() as u32;
                stack.push(first);
                while let Some(node) = stack.pop() {
                    web.neighbours(nodes[node], |(sector, port), _| {
                        let next = starts[sector as usize] + port;
                        if std::mem::replace(&mut components[next], firsts.len() as u32) == u32::MAX
                        {
                            stack.push(next);
                        }
                    });
                }
                firsts.push(first);
            }
        }
        Self { web, starts, nodes, components, firsts }
    }

    /// Dijkstra's algorithm from one source in each component.
    fn distances(&self, sources: &[usize]) -> Vec<u64> {
        let mut distance = vec![u64::MAX; self.nodes.len()];
        let mut open: BinaryHeap<_> = sources.iter().map(|&node| Reverse((0, node))).collect();
        sources.iter().for_each(|&node| distance[node] = 0);
        while let Some(Reverse((cost, node))) = open.pop() {
            if cost == distance[node] {
                self.web.neighbours(self.nodes[node], |(sector, port), step| {
                    let (next, cost) = (self.starts[sector as usize] + port, cost + step);
                    if cost < distance[next] {
                        distance[next] = cost;
                        open.push(Reverse((cost, next)));
                    }
                });
            }
        }
        distance
    }

    /// The port of each component for which `remoteness` is greatest.
    fn remotest(&self, remoteness: impl Fn(usize) -> u64) -> Vec<usize> {
        let mut best: Vec<_> = self.firsts.iter().map(|&node| (0, node)).collect();
        for (node, &component) in self.components.iter().enumerate() {
            let best = &mut best[component as usize];
            *best = (*best).max((remoteness(node), node));
        }
        best.into_iter().map(|(_, node)| node).collect()
    }
}

fn blank(ports: usize, label: impl Fn(usize) -> u32) -> SectorRows {
    SectorRows {
        rows: vec![[i16::MAX; COUNT]; ports].into(),
        labels: (0..ports).map(label).collect(),
    }
}

impl Landmarks {
    pub fn new(web: Web<'_>) -> Self {
        let survey = Survey::new(web);
        let from_first = survey.distances(&survey.firsts);
        // No two ports are farther apart than twice the way to the farthest from any one.
        let longest = 2 * from_first.iter().copied().max().unwrap_or(0);
        let mut landmarks = Self {
            by_sector: web.tables.iter().map(|tables| blank(tables.ports.len(), |_| 0)).collect(),
            shift: longest.max(1).ilog2().saturating_sub(14).clamp(12, MAX_SHIFT),
            ..Self::default()
        };
        landmarks.measure(&survey, 0, &survey.remotest(|node| from_first[node]));
        (1..COUNT).for_each(|lane| landmarks.replace(&survey, lane));
        landmarks
    }

    /// Puts landmark `lane` as far as can be from the others, and measures it.
    fn replace(&mut self, survey: &Survey<'_>, lane: usize) {
        let sources = survey.remotest(|node| {
            let (sector, port) = survey.nodes[node];
            let mut row = self.by_sector[sector as usize].rows[port];
            row[lane] = i16::MAX;
            row.into_iter().min().unwrap_or(0) as u64
        });
        self.measure(survey, lane, &sources);
    }

    fn measure(&mut self, survey: &Survey<'_>, lane: usize, sources: &[usize]) {
        for (node, distance) in survey.distances(sources).into_iter().enumerate() {
            let (sector, port) = survey.nodes[node];
            let own = &mut self.by_sector[sector as usize];
            own.rows[port][lane] = (distance >> self.shift).min(i16::MAX as u64) as i16;
            own.labels[port] = survey.components[node];
        }
        self.next_label = survey.firsts.len() as u32;
    }

    /// Makes the bounds hold again after the tables of the `rebuilt` sectors were replaced.
    pub fn repair(&mut self, web: Web<'_>, rebuilt: &[u32]) {
        let period = (web.tables.len() as u32 / 4).max(16);
        if rebuilt.len() as u32 > period.min(web.tables.len() as u32 / 2) {
            *self = Self::new(web);
            return;
        }
        let mut queue = VecDeque::new();
        for &sector in rebuilt {
            let ports = web.tables[sector as usize].ports.len();
            self.by_sector[sector as usize] = blank(ports, |port| self.next_label + port as u32);
            self.next_label += ports as u32;
            queue.extend((0..ports).map(|port| (sector, port)));
        }
        let ends = web.shortcuts.displaced().iter().flat_map(|link| link.ends);
        queue.extend(ends.filter_map(|end| web.hub(end)));
        for &node in &queue {
            web.neighbours(node, |next, cost| _ = self.lower(next, node, cost));
        }
        let mut queued: crate::base::rng::Lookup<u64, ()> = Default::default();
        let key = |(sector, port): Node| u64::from(sector) << 32 | port as u64;
        queued.extend(queue.iter().map(|&node| (key(node), ())));
        while let Some(node) = queue.pop_front() {
            queued.remove(&key(node));
            web.neighbours(node, |next, cost| {
                if self.lower(node, next, cost) && queued.insert(key(next), ()).is_none() {
                    queue.push_back(next);
                }
            });
        }
        self.stale += rebuilt.len() as u32;
        if self.stale >= period {
            self.refresh(web);
        }
    }

    /// Measures one landmark afresh, or all of them if the map has outgrown their scale.
    fn refresh(&mut self, web: Web<'_>) {
        let lane = self.turn as usize % COUNT;
        self.replace(&Survey::new(web), lane);
        (self.stale, self.turn) = (0, lane as u32 + 1);
        if self.by_sector.iter().flat_map(|own| &own.rows).any(|row| row[lane] == i16::MAX) {
            *self = Self::new(web);
        }
    }

    /// Lowers `to`'s values to those of `from` plus `cost`. Returns whether any fell.
    #[inline]
    fn lower(&mut self, from: Node, to: Node, cost: u64) -> bool {
        let step = cost.div_ceil(1 << self.shift).min(i16::MAX as u64) as i16;
        let source = &self.by_sector[from.0 as usize];
        let (row, label) = (source.rows[from.1], source.labels[from.1]);
        let target = &mut self.by_sector[to.0 as usize];
        let old = (target.rows[to.1], target.labels[to.1]);
        let new = std::array::from_fn(|lane| old.0[lane].min(row[lane].saturating_add(step)));
        (target.rows[to.1], target.labels[to.1]) = (new, old.1.min(label));
        new != old.0 || label < old.1
    }

    /// Writes the values, unless they are what building afresh gives.
    pub fn put(&self, out: &mut Writer) {
        let mut bytes = Writer::new();
        if self.stale > 0 || self.turn > 0 {
            [self.shift, self.next_label, self.stale, self.turn].put(&mut bytes);
            for own in &self.by_sector {
                own.rows.len().put(&mut bytes);
                own.rows.iter().zip(&own.labels).for_each(|(&a, &b)| (a, b).put(&mut bytes));
            }
        }
        bytes.len().put(out);
        out.append(&mut bytes);
    }

    pub fn read(web: Web<'_>, input: &mut Reader<'_>) -> Result<Self> {
        let len = input.count()?;
        // Version 1 cut other ports where prices are noisy, so its values may belong to none of these.
        if len == 0 || (input.version < 2 && web.tables.iter().any(Tables::is_priced)) {
            input.bytes = &input.bytes[len..];
            return Ok(Self::new(web));
        }
        let [shift, next_label, stale, turn] = Persist::get(input)?;
        input.check(
            shift <= MAX_SHIFT && next_label < 1 << 31 && stale < 1 << 31,
            "bad landmarks",
        )?;
        let mut by_sector = Vec::new();
        for tables in web.tables {
            let ports = Vec::<(Row, u32)>::get(input)?;
            let fits = ports.len() == tables.ports.len()
                && ports.iter().all(|(row, _)| row.iter().all(|&value| value >= 0));
            input.check(fits, "landmarks that do not fit the map")?;
            let (rows, labels): (Vec<_>, Vec<_>) = ports.into_iter().unzip();
            by_sector.push(SectorRows { rows: rows.into(), labels: labels.into() });
        }
        Ok(Self { by_sector, shift, next_label, stale, turn })
    }
}
