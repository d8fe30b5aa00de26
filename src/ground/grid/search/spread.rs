//! Dijkstra's algorithm from one cell up to a cost: movement ranges, and the ground that a
//! fleeing character weighs.

use super::tiles::{self, TileSpace};
use super::{Engine, Frontier, Leg, View};
use crate::ground::grid::terrain::Cell;
use crate::search::Reached;
use crate::search::frontier::{NONE, Space};

struct Spread<'s, 'a, F> {
    tiles: TileSpace<'s, 'a>,
    passes: &'s mut F,
    list: &'s mut Vec<Reached<Cell>>,
}

impl<F: FnMut(Cell, u64, u32) -> bool> Space<Cell> for Spread<'_, '_, F> {
    fn expand(&mut self, frontier: &mut Frontier, node: u32) -> bool {
        let (slot, (cell, _)) = (frontier.slot(node), tiles::place(frontier, node));
        let parent = (slot.parent != NONE).then(|| frontier.slot(slot.parent).via);
        if parent.is_some_and(|parent| !(self.passes)(cell, slot.cost, parent)) {
            return false;
        }
        frontier.set_via(node, self.list.len() as u32);
        let leg =
            if slot.via == NONE { Leg::walk(cell) } else { Leg::by_link(cell, slot.via as usize) };
        self.list.push(Reached { leg, cost: slot.cost, parent });
        self.tiles.expand(frontier, node)
    }
}

impl Engine {
    /// Fills `list`, cheapest first, with all that lies within `limit` of `from` through cells that
    /// `passes` accepts, given their cost and parent.
    /// A cell comes again for each other set of keys that reaches it.
    pub fn spread(
        &mut self,
        view: &mut View<'_>,
        from: Cell,
        limit: u64,
        mut passes: impl FnMut(Cell, u64, u32) -> bool,
        list: &mut Vec<Reached<Cell>>,
    ) {
        self.goals.set(view, &[], Default::default());
        view.view_memory.key_state.found.extend(view.outlook.level.keys_at(from));
        loop {
            list.clear();
            let mut tiles = TileSpace::new(view, &self.goals, limit.saturating_add(1));
            tiles.start(&mut self.frontier, from);
            self.frontier.run(&mut Spread { tiles, passes: &mut passes, list }, &mut { u64::MAX });
            if !view.view_memory.key_state.want_missed() {
                return;
            }
        }
    }
}
