//! Smart objects: things that raise or lower the price of tiles for the profiles that list them.

use super::args::{Out, array};
use super::declared::*;
use super::def::{self};
use super::error::{Outcome, refuse};
use super::types::{bp_world, nullable};
use super::world::{read, write};
use crate::{AgentId, Area, ObjectDef, ObjectId};

impl bp_object_def {
    /// # Safety
    /// Its pointer keeps the rules.
    unsafe fn convert(&self) -> Outcome<ObjectDef> {
        let Self { radius, angle, half_size, .. } = *self;
        let area = match self.area {
            BP_AREA_DISC => Area::Disc { radius },
            BP_AREA_RECTANGLE => {
                Area::Rectangle { half_width: half_size.x, half_height: half_size.y }
            }
            BP_AREA_CONE => Area::Cone { radius, facing: self.facing.into(), angle },
            BP_AREA_WEIGHTS => {
                let (width, height) = (self.weights_width, self.weights_height);
                let widest = 2 * crate::limits::AREA_REACH + 1;
                if width.max(height) > widest {
                    refuse!(
                        BP_ERROR_LIMIT,
                        "def.weights is {width} × {height}, past {widest} a side"
                    );
                }
                // SAFETY: the caller vouches for the pointer.
                let weights = unsafe { array("def.weights", self.weights, width * height) }?;
                Area::Weights { width, height, weights: weights.to_vec() }
            }
            other => refuse!(BP_ERROR_INVALID, "def.area is {other}, which is none of BP_AREA_*"),
        };
        let mut def = ObjectDef::new(self.at, area);
        // SAFETY: the caller vouches for the pointers.
        unsafe { self.copy_to(&mut def) }.map(|()| def)
    }
}

/// Adds a smart object. It matters to the characters whose profiles list it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_object_add(
    world: bp_world,
    def: *const bp_object_def,
    object: *mut bp_object,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let (def, out) =
            unsafe { (def::read("def", def)?.convert()?, Out::new("object", object)?) };
        out.set(world.add_object(&def)?.to_bits())
    })
}

/// Changes everything about an object but whether it is hidden.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_object_set(
    world: bp_world,
    object: bp_object,
    def: *const bp_object_def,
) -> bp_result {
    write(world, |world| {
        // SAFETY: the caller keeps the rules for pointers.
        let def = unsafe { def::read("def", def)?.convert() }?;
        Ok(world.set_object(ObjectId::from_bits(object), &def)?)
    })
}

/// Moves an object. It no longer follows an agent that it was attached to.
#[unsafe(no_mangle)]
pub extern "C" fn bp_object_move(world: bp_world, object: bp_object, x: i32, y: i32) -> bp_result {
    write(world, |world| Ok(world.move_object(ObjectId::from_bits(object), (x, y))?))
}

/// Turns an object whose area is a cone to face along (x, y).
#[unsafe(no_mangle)]
pub extern "C" fn bp_object_turn(world: bp_world, object: bp_object, x: f32, y: f32) -> bp_result {
    write(world, |world| Ok(world.turn_object(ObjectId::from_bits(object), [x, y])?))
}

/// Makes an object move with an agent, or with null stay where it is.
#[unsafe(no_mangle)]
pub extern "C" fn bp_object_attach(
    world: bp_world,
    object: bp_object,
    agent: bp_agent,
) -> bp_result {
    let agent = nullable(agent, AgentId::from_bits);
    write(world, |world| Ok(world.attach_object(ObjectId::from_bits(object), agent)?))
}

/// Removes an object. A hidden one is believed in until its place is seen.
#[unsafe(no_mangle)]
pub extern "C" fn bp_object_remove(world: bp_world, object: bp_object) -> bp_result {
    write(world, |world| Ok(world.remove_object(ObjectId::from_bits(object))?))
}

/// Reads the truth about an object.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_object_get(
    world: bp_world,
    object: bp_object,
    info: *mut bp_object_info,
) -> bp_result {
    read(world, |world| {
        let object = world.object(ObjectId::from_bits(object))?;
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { Out::new("info", info) }?.set(object)
    })
}
