//! Changes to the terrain and the classes, and the local repair that follows them.

use super::World;
use crate::base::error::Result;
use crate::base::handle::ClassId;
use crate::graph::{Graph, Recut};
use crate::rules::ClassDef;

use crate::terrain::{Class, Edit, Rect};

impl World {
    /// Changes one tile. Everyone knows of it at once, and every gate keeps its handle, except a
    /// border that loses its last portal.
    pub fn edit(&mut self, edit: Edit) -> Result<()> {
        self.terrain().check(edit)?;
        self.edit_all(&[edit])
    }

    /// Makes many edits, in order, with one repair. If one is refused, none is made.
    pub fn edit_all(&mut self, edits: &[Edit]) -> Result<()> {
        self.check_idle()?;
        for (nth, &edit) in edits.iter().enumerate() {
            self.terrain().check(edit).map_err(|error| error.within(format_args!("edit {nth}")))?;
        }
        // Each of a tile's four sides may make a border.
        let level = self.level();
        let room = level.borders.list.check_room(level.regions.most_portals().min(4 * edits.len()));
        room.map_err(|error| error.within("so many edits at once might make too many borders"))?;
        let mut changed = Vec::new();
        for &edit in edits {
            let cell = self.cell("", edit.tile())?;
            let (level, mut recut) = (&mut self.common_mut().level, Recut::default());
            let before = level.terrain.floor(cell);
            level.edit(edit, cell, &mut recut);
            if level.terrain.floor(cell) != before {
                changed.push(Rect::at(cell));
            } else if self.profiles.len() > 0 {
                // Opacity shapes the areas that walls stop.
                self.schedule.news.tell(Rect::at(cell), None);
            }
            let map = self.level().sectors;
            for (old, new) in recut.halved {
                let facts = self.truth.facts(old);
                self.truth.begin(new, facts.state, facts.user_data, map);
                self.inherit_beliefs(old, new);
            }
            for &gate in &recut.removed {
                *self.truth.facts_mut(gate) = Default::default();
            }
            // The next edit may reuse a border's index, which beliefs must not carry over to.
            if self.level().closable_borders && !recut.removed.is_empty() {
                self.purge(&recut.removed);
            }
        }
        self.repair(&changed);
        Ok(())
    }

    /// Adds a way of moving. It gets a graph of its own, so it costs as much as building the world.
    pub fn add_class(&mut self, def: &ClassDef) -> Result<ClassId> {
        self.check_idle()?;
        let class = Class::new(def)?;
        self.common.graphs.check_room(1)?;
        let graph = Graph::new(self.level(), class, &self.pool);
        Ok(self.common_mut().graphs.insert(graph))
    }

    /// The classes that were added, in order.
    pub fn classes(&self) -> impl Iterator<Item = ClassId> {
        self.common.graphs.iter().skip(1).map(|(class, _)| class)
    }

    /// Brings every class's graph up to date with the level's `changed` cells.
    pub(super) fn repair(&mut self, changed: &[Rect]) {
        if changed.is_empty() {
            return;
        }
        let pool = self.pool.clone();
        let common = self.common_mut();
        common.graphs.values_mut().for_each(|graph| graph.repair(&common.level, changed, &pool));
        changed.iter().for_each(|&rect| self.schedule.news.tell(rect, None));
    }
}
