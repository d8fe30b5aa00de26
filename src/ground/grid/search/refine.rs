//! Turns a route through ports into a path, by walking each port's field downhill.

use super::own_tables::OwnTables;
use super::route::STAY;
use super::smooth::{Run, Smoother};
use super::{Frontier, Leg, View};
use crate::ground::grid::graph::{Exit, cell_at};
use crate::ground::grid::terrain::{Cell, Dir};
use crate::search::frontier::GOAL;

/// A route's way out of one piece.
#[derive(Clone, Copy)]
pub(crate) struct Hop {
    sector: u32,
    port: usize,
    keys: u8,
    /// The port's cell.
    pub from: Cell,
    /// Where the route is next. It is `from` if it only fetches a key or turns round there.
    pub to: Cell,
    pub link: Option<usize>,
}

/// Lists the hops of the route whose nodes, the goal last, are `chain`.
pub(crate) fn hops(view: &mut View<'_>, frontier: &Frontier, chain: &[u32], hops: &mut Vec<Hop>) {
    let outlook = view.outlook;
    hops.clear();
    for pair in chain.windows(2) {
        let ((block, port), via) = (frontier.locate(pair[0]), frontier.slot(pair[1]).via);
        let exit = OwnTables::new(&outlook, view, block.zone).tables().ports[port];
        let from = cell_at(block.corner, exit.at.into());
        let link = outlook.level.links.at(via as usize);
        let to = match exit.exit {
            _ if pair[1] == GOAL && via == STAY => from,
            Exit::Inner(dir, _) | Exit::Outer(dir, _) => from.step(dir),
            Exit::Hub => link.map_or(from, |(_, link)| link.other(from)),
        };
        let link = link.map(|_| via as usize);
        hops.push(Hop { sector: block.zone, port, keys: block.keys, from, to, link });
    }
}

/// Appends the smoothed path from `start` through `hops` to `goal`.
pub(crate) fn refine(
    view: &mut View<'_>,
    smoother: &mut Smoother,
    start: Cell,
    hops: &[Hop],
    goal: Cell,
    legs: &mut Vec<Leg>,
) {
    let outlook = view.outlook;
    let mut at = start;
    smoother.begin(start);
    for hop in hops {
        view.view_memory.key_state.fetched = hop.keys;
        let own_tables = OwnTables::new(&outlook, view, hop.sector);
        own_tables
            .tables()
            .walk(hop.port, at)
            .for_each(|(dir, len)| smoother.push(Run { dir, len }));
        at = hop.to;
        let keys = view.keys_on(hop.from) & !hop.keys;
        if let Some(slot) = hop.link {
            smoother.finish(view, legs);
            legs.push(Leg::by_link(hop.to, slot));
            smoother.begin(hop.to);
        } else if hop.from != hop.to {
            smoother.push(Run { dir: Dir::between(hop.from, hop.to), len: 1 });
        } else if keys != 0 {
            smoother.finish(view, legs);
            legs.last_mut().into_iter().for_each(Leg::pin);
            view.view_memory.key_state.fetched |= keys;
        }
    }
    // The last piece is walked backwards, along the field of a port on the cell of arrival.
    let own_tables = OwnTables::new(&outlook, view, outlook.level.sectors.of(goal));
    let tables = own_tables.tables();
    let is_entry =
        |&port: &usize| usize::from(tables.ports[port].at) == crate::ground::grid::graph::local(at);
    let entry = tables.piece(tables.piece_at(goal)).ports().find(is_entry);
    let runs = entry.into_iter().flat_map(|port| tables.walk(port, goal));
    smoother.push_reversed(runs.map(|(dir, len)| Run { dir: dir.opposite(), len }));
    smoother.finish(view, legs);
}
