//! Debug drawing, as tagged shapes that any engine can draw.

use super::args::Buffer;
use super::declared::*;
use super::def::{self};
use super::error::Outcome;
use super::queries::to_knowledge;
use super::types::bp_world;
use super::world::read;
use crate::DrawOptions;

impl bp_draw_def {
    /// # Safety
    /// Its pointers keep the rules.
    unsafe fn convert(&self) -> Outcome<DrawOptions> {
        let knowledge = to_knowledge("def.knowledge", self.knowledge, self.beliefs)?;
        let mut def = DrawOptions::default().knowledge(knowledge);
        // SAFETY: the caller vouches for the pointers.
        unsafe { self.copy_to(&mut def) }.map(|()| def)
    }
}

/// A picture of the world, back to front. `def` may be null, for the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_world_draw(
    world: bp_world,
    def: *const bp_draw_def,
    shapes: *mut bp_shape,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    read(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let (def, shapes) = unsafe {
            (
                def::read_or_default("def", def)?.convert()?,
                Buffer::new("shapes", shapes, capacity, count)?,
            )
        };
        let mut drawn = Vec::new();
        world.draw(&def, &mut drawn)?;
        shapes.fill(drawn)
    })
}
