//! Changes to the terrain and the classes, and the local repair that follows them.

use super::World;
use crate::base::error::Result;
use crate::ground::grid::graph::{Recut, Tiles};
use crate::ground::grid::terrain::{Edit, Rect};
use crate::ground::{Area, Ground};
use crate::mind::Minds;
use crate::rules::{Fence, FenceState};
use crate::sim::{Effect, Reality};

/// What an edit has done to the level.
struct Change {
    rect: Rect,
    /// What it means for moving. `None` if it bears only on sight.
    effect: Option<Effect>,
}

fn edit_tile(reality: &mut Reality<Tiles>, edit: Edit, recut: &mut Recut) -> Option<Change> {
    let cell = reality.level().place("", edit.tile()).ok()?;
    let level = &mut reality.common_mut().level;
    let before = level.terrain.floor(cell);
    level.edit(edit, cell, recut);
    let after = level.terrain.floor(cell);
    let is_dearer = |(kind, price)| before.is_some_and(|old| old.0 == kind && old.1 < price);
    let effect = if after.is_none_or(is_dearer) { Effect::Hinders } else { Effect::Eases };
    Some(Change { rect: Rect::at(cell), effect: (after != before).then_some(effect) })
}

fn edit_fence(reality: &mut Reality<Tiles>, fence: Fence, recut: &mut Recut) -> Option<Change> {
    let terrain = &reality.level().terrain;
    let side = terrain.bounds().side("", fence.a, fence.b).ok()?;
    let effect = match (terrain.fence_on(side), fence.state) {
        (before, after) if before == after => return None,
        (FenceState::Absent, _) => Some(Effect::Hinders),
        (_, FenceState::Absent) => Some(Effect::Eases),
        _ => None,
    };
    reality.common_mut().level.set_fence(side, fence.state, recut);
    Some(Change { rect: side.rect(), effect })
}

/// Makes an edit that has been checked, and returns its cells if the graphs need repair there.
fn apply(reality: &mut Reality<Tiles>, minds: &mut Minds<Tiles>, edit: Edit) -> Option<Rect> {
    let (mut recut, are_closable) = (Recut::default(), reality.level().closable_borders);
    let Change { rect, effect } = match edit {
        Edit::Fence(fence) => edit_fence(reality, fence, &mut recut),
        _ => edit_tile(reality, edit, &mut recut),
    }?;
    // Opacity opens no way. It bears on where a goal is in sight, and on the areas that walls stop.
    reality.journal.note_edit(rect, effect.unwrap_or(Effect::Hinders));
    // It may have cut or joined the borders beside it, which are seen from all along them.
    let level = &reality.common.level;
    let borders =
        level.sectors.meeting(rect.grown(1)).flat_map(|it| level.borders.by_sector.of(it));
    let beside = borders
        .map(|(_, border)| border.rect())
        .filter(|it| are_closable && it.meets(rect.grown(1)));
    reality.journal.rota.note_sight(beside.fold(rect.grown(1), Rect::joined).corners());
    for (old, new) in recut.halved {
        let facts = reality.truth.facts(old);
        reality.begin_gate(new, facts.state, facts.user_data);
        if are_closable {
            minds.inherit(old, new);
        }
    }
    recut.removed.iter().for_each(|&gate| *reality.truth.facts_mut(gate) = Default::default());
    // The next edit may reuse a border's index, which beliefs must not carry over to.
    if are_closable && !recut.removed.is_empty() {
        minds.forget_gates(&recut.removed);
    }
    effect.map(|_| rect)
}

impl World {
    /// Changes one tile or fence. Everyone knows of it at once, and every gate keeps its handle, except a
    /// border that loses its last portal.
    pub fn edit(&mut self, edit: Edit) -> Result<()> {
        self.terrain().check(edit)?;
        self.edit_all(&[edit])
    }

    /// Makes many edits, in order, with one repair. If one is refused, none is made.
    pub fn edit_all(&mut self, edits: &[Edit]) -> Result<()> {
        for (nth, &edit) in edits.iter().enumerate() {
            self.terrain().check(edit).map_err(|error| error.within(format_args!("edit {nth}")))?;
        }
        // Each of a tile's four sides may make a border. So may a fence, and each of its ends.
        let level = self.level();
        let room = level.borders.list.check_room(level.regions.most_portals().min(4 * edits.len()));
        room.map_err(|error| error.within("so many edits at once might make too many borders"))?;
        let pool = self.sim.pool.clone();
        self.sim.change(|reality, cast| {
            let changed = edits.iter().filter_map(|&edit| apply(reality, &mut cast.minds, edit));
            let changed: Vec<Rect> = changed.collect();
            Self::repair(reality, &changed, &pool);
            Ok(())
        })
    }

    /// Puts up, changes or takes down fences, as [`Self::edit_all`] does.
    pub fn set_fences(&mut self, fences: &[Fence]) -> Result<()> {
        self.edit_all(&fences.iter().copied().map(Edit::Fence).collect::<Vec<_>>())
    }
}
