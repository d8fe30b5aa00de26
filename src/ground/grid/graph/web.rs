//! A class's ports as one graph whose edges are all two-way, on which landmarks are measured.

use super::ports::Exit;
use super::shortcuts::{Shortcut, Shortcuts};
use super::tables::widen;
use super::{Tables, Tiles, cell_at};
use crate::ground::grid::terrain::{Cell, Class};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A class's tables, read as one undirected graph.
#[derive(Clone, Copy)]
pub(crate) struct Web<'a> {
    pub level: &'a Tiles,
    pub class: &'a Class,
    pub tables: &'a [Tables],
    pub shortcuts: &'a Shortcuts,
}

/// A port, among those of all sectors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Node {
    pub sector: u32,
    pub port: usize,
}

impl Node {
    /// A number that no other port has.
    #[inline]
    pub fn key(self) -> u64 {
        u64::from(self.sector) << 32 | self.port as u64
    }
}

impl Web<'_> {
    pub(super) fn nodes(self) -> impl Iterator<Item = Node> {
        let sectors = self.tables.iter().zip(0..);
        sectors.flat_map(|(it, sector)| (0..it.ports.len()).map(move |port| Node { sector, port }))
    }

    /// The port at a link's end, if the class can stand there.
    pub(super) fn hub(self, end: Cell) -> Option<Node> {
        self.class.price(&self.level.terrain, end)?;
        let sector = self.level.sectors.of(end);
        Some(Node { sector, port: self.tables[sector as usize].hub_at(end)? })
    }

    #[inline]
    pub(super) fn neighbours(self, node: Node, mut visit: impl FnMut(Node, u64)) {
        let Node { sector, port: number } = node;
        let tables = &self.tables[sector as usize];
        let port = tables.ports[number];
        let piece = tables.piece(port.piece);
        let column = number - piece.ports().start;
        for (other, &cost) in piece.ports().zip(tables.edges(piece, number)) {
            let back = tables.edges(piece, other)[column];
            visit(Node { sector, port: other }, widen(cost.min(back)));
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
        let back = self.tables[next as usize].ports[twin].step;
        visit(Node { sector: next, port: twin }, widen(port.step.min(back)));
    }
}

/// The graph with its ports numbered in one row, for measuring whole landmarks.
pub(super) struct Survey<'a> {
    web: Web<'a>,
    starts: Vec<usize>,
    pub nodes: Vec<Node>,
    /// Each port's component, numbered from 0 in the order of their first ports.
    pub components: Vec<u32>,
    pub firsts: Vec<usize>,
}

impl<'a> Survey<'a> {
    pub fn new(web: Web<'a>) -> Self {
        let (mut starts, mut nodes) = (Vec::new(), Vec::new());
        for (tables, sector) in web.tables.iter().zip(0..) {
            starts.push(nodes.len());
            nodes.extend((0..tables.ports.len()).map(|port| Node { sector, port }));
        }
        let mut components = vec![u32::MAX; nodes.len()];
        let (mut firsts, mut stack) = (Vec::new(), Vec::new());
        for first in 0..nodes.len() {
            if components[first] == u32::MAX {
                components[first] = firsts.len() as u32;
                stack.push(first);
                while let Some(node) = stack.pop() {
                    web.neighbours(nodes[node], |Node { sector, port }, _| {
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
    pub fn distances(&self, sources: &[usize]) -> Vec<u64> {
        let mut distance = vec![u64::MAX; self.nodes.len()];
        let mut open: BinaryHeap<_> = sources.iter().map(|&node| Reverse((0, node))).collect();
        sources.iter().for_each(|&node| distance[node] = 0);
        while let Some(Reverse((cost, node))) = open.pop() {
            if cost == distance[node] {
                self.web.neighbours(self.nodes[node], |Node { sector, port }, step| {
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
    pub fn remotest(&self, remoteness: impl Fn(usize) -> u64) -> Vec<usize> {
        let mut best: Vec<_> = self.firsts.iter().map(|&node| (0, node)).collect();
        for (node, &component) in self.components.iter().enumerate() {
            let best = &mut best[component as usize];
            *best = (*best).max((remoteness(node), node));
        }
        best.into_iter().map(|(_, node)| node).collect()
    }
}
