//! What a body's whole path costs.

use super::{Care, Sweep};
use crate::base::flat::Flat;
use crate::ground::grid::search::{Leg, View};
use crate::ground::grid::terrain::Rect;
use crate::search::Blocked;

impl<'a> View<'a> {
    pub(super) fn sweep(&self) -> Sweep<'_, 'a> {
        Sweep { outlook: &self.outlook, found: &self.view_memory.key_state.found }
    }

    /// Counts the keys under a body as found.
    pub(super) fn take_keys(&mut self, centre: Flat) {
        let level = self.outlook.level;
        if !level.keys.is_empty() {
            let under = Rect::under_body(centre, self.outlook.graph.class.radius);
            let cells = under.clipped(level.terrain.bounds().rect()).cells();
            self.view_memory.key_state.found.extend(cells.flat_map(|cell| level.keys_at(cell)));
        }
    }

    /// The cost of one leg of a body that is at `from`.
    pub fn body_leg(&mut self, from: Flat, leg: Leg) -> Result<u64, Blocked> {
        let size = self.outlook.size();
        let Some(slot) = leg.link() else {
            let care = if leg.is_way_out() { Care::WayOut } else { Care::Path };
            return self
                .sweep()
                .line(from, leg.end(size), care)
                .map(|it| it.cost)
                .map_err(|it| it.gate);
        };
        // It has come to the link's near end as closely as it had to.
        let (far, link) = (leg.to.anchor(size), self.outlook.level.links.at(slot));
        let (gate, link) = link.filter(|it| it.1.from == far || it.1.to == far).ok_or(None)?;
        self.link(gate, link, link.other(far))
    }

    /// The cost of a body's path, with the keys that it passes.
    pub fn walk_body(&mut self, mut from: Flat, path: &[Leg]) -> Result<u64, Blocked> {
        let found = self.view_memory.key_state.found.len();
        self.view_memory.key_state.fetched = 0;
        self.take_keys(from);
        let cost = path.iter().try_fold(0, |cost, &leg| {
            let cost = cost + self.body_leg(from, leg)?;
            from = leg.end(self.outlook.size());
            if leg.is_pinned() {
                self.take_keys(from);
            }
            Ok(cost)
        });
        self.view_memory.key_state.found.truncate(found);
        cost
    }
}
