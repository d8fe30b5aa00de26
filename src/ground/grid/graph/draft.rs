//! One landmark, measured afresh a little at each edit, so that no edit pays for the whole graph.
//!
//! It is Dijkstra's algorithm on a graph that changes under it. What holds throughout is that a
//! port either waits in the queue, or has offered its distance and label to all its neighbours. So
//! once nothing waits, the values are bounds for the graph as it is then.

use super::web::{Node, Web};
use crate::base::codec::{Persist, Reader, Writer, persist};
use crate::base::error::Result;
use crate::ground::grid::terrain::DigestSum;
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Mark {
    pub distance: u64,
    pub label: u32,
    waits: bool,
}
persist!(struct Mark { distance, label, waits });

impl Mark {
    const UNREACHED: Self = Self { distance: u64::MAX, label: u32::MAX, waits: false };
}

#[derive(Clone, Debug)]
pub(super) struct Draft {
    /// By sector, then port.
    pub marks: Vec<Vec<Mark>>,
    pub next_label: u32,
    /// The ports that wait, each after its distance.
    queue: BTreeSet<(u64, Node)>,
    /// Of the marks that are not [`Mark::UNREACHED`].
    digest: DigestSum,
}

impl Draft {
    /// Sets out from `sources`, no two of which have a way between them.
    pub fn new(web: Web<'_>, sources: impl Iterator<Item = Node>) -> Self {
        let marks = web.tables.iter().map(|it| vec![Mark::UNREACHED; it.ports.len()]).collect();
        let (queue, digest) = Default::default();
        let mut draft = Self { marks, next_label: 0, queue, digest };
        sources.for_each(|source| draft.add_source(source));
        draft
    }

    fn add_source(&mut self, node: Node) {
        self.set(node, Mark { distance: 0, label: self.next_label, waits: true });
        self.next_label += 1;
    }

    #[inline]
    fn mark(&self, node: Node) -> Mark {
        self.marks[node.sector as usize][node.port]
    }

    fn set(&mut self, node: Node, new: Mark) {
        let old = std::mem::replace(&mut self.marks[node.sector as usize][node.port], new);
        if old.waits {
            self.queue.remove(&(old.distance, node));
        }
        if new.waits {
            self.queue.insert((new.distance, node));
        }
        for (mark, times) in [(old, -1), (new, 1)] {
            let rest = u64::from(mark.label) << 1 | u64::from(mark.waits);
            let times = if mark == Mark::UNREACHED { 0 } else { times };
            self.digest.add_times([node.key(), mark.distance, rest], times);
        }
    }

    /// Forgets the ports of a sector whose tables were replaced.
    pub fn forget(&mut self, web: Web<'_>, sector: u32) {
        for port in 0..self.marks[sector as usize].len() {
            self.set(Node { sector, port }, Mark::UNREACHED);
        }
        self.marks[sector as usize]
            .resize(web.tables[sector as usize].ports.len(), Mark::UNREACHED);
    }

    /// Has the neighbours of a port whose edges are new offer it their values.
    pub fn rejoin(&mut self, web: Web<'_>, node: Node) {
        web.neighbours(node, |next, _| {
            let mark = self.mark(next);
            if mark != Mark::UNREACHED && !mark.waits {
                self.set(next, Mark { waits: true, ..mark });
            }
        });
    }

    /// Expands at most `budget` ports. Returns whether every port has its values.
    pub fn advance(&mut self, web: Web<'_>, budget: usize) -> bool {
        let mut all = web.nodes();
        for _ in 0..budget {
            let Some(&(_, node)) = self.queue.first() else {
                // What no source has reached is a component that new walls have cut off.
                match all.find(|&node| self.mark(node) == Mark::UNREACHED) {
                    Some(source) => self.add_source(source),
                    None => return true,
                }
                continue;
            };
            let here = self.mark(node);
            self.set(node, Mark { waits: false, ..here });
            web.neighbours(node, |next, cost| {
                let old = self.mark(next);
                let distance = old.distance.min(here.distance.saturating_add(cost));
                if distance < old.distance || here.label < old.label {
                    self.set(
                        next,
                        Mark { distance, label: old.label.min(here.label), waits: true },
                    );
                }
            });
        }
        false
    }

    pub fn put(&self, out: &mut Writer) {
        self.next_label.put(out);
        self.marks.iter().for_each(|marks| marks.put(out));
    }

    /// Writes what [`Self::put`] does, with a digest in place of the marks.
    pub fn put_digest(&self, out: &mut Writer) {
        (self.next_label, self.digest).put(out);
    }

    pub fn read(web: Web<'_>, input: &mut Reader<'_>) -> Result<Self> {
        let mut draft = Self { next_label: u32::get(input)?, ..Self::new(web, std::iter::empty()) };
        input.check(draft.next_label < 1 << 30, "bad landmarks")?;
        for (tables, sector) in web.tables.iter().zip(0..) {
            let marks = Vec::<Mark>::get(input)?;
            input.check(marks.len() == tables.ports.len(), "landmarks that do not fit the map")?;
            for (port, mark) in marks.into_iter().enumerate() {
                draft.set(Node { sector, port }, mark);
            }
        }
        Ok(draft)
    }
}
