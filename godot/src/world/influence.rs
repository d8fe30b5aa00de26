//! Smart objects and profiles.

use beliefpath::{Area, Layer, ObjectDef, ProfileDef, Result};
use godot::prelude::*;

use super::BeliefWorld;
use crate::convert::{
    Entries, Handle, attempt, command, id, invalid, numbers, optional, tile, whole,
};
use crate::declared::{Settings, ToScript};
use crate::options::{Options, Reader};

#[godot_api(secondary)]
impl BeliefWorld {
    /// Adds a smart object at `cell`, and gives its handle. It matters to the profiles that list it.
    ///
    /// Its area, in cells, is one of: `radius` (a disc); `radius`, `facing` and `angle` in degrees
    /// (a cone); `extents` (a rectangle, to each side); `weights` and `width` (your own cover, row
    /// by row). Other options: `falloff`, `stopped_by_walls`, `hidden` (it counts only once seen),
    /// `attached_to` (an agent) and `user_data`.
    #[func]
    fn add_object(&mut self, cell: Vector2i, options: Options) -> i64 {
        attempt("BeliefWorld.add_object", || {
            let def = options.read(|options| object_def(cell, options))?;
            self.world.add_object(&def).map(Handle::number)
        })
    }

    /// Describes an object anew, in all but whether it is hidden.
    #[func]
    fn set_object(&mut self, object: i64, cell: Vector2i, options: Options) -> bool {
        command("BeliefWorld.set_object", || {
            self.world.set_object(id(object), &options.read(|options| object_def(cell, options))?)
        })
    }

    /// Moves an object. It no longer follows an agent.
    #[func]
    fn move_object(&mut self, object: i64, cell: Vector2i) -> bool {
        command("BeliefWorld.move_object", || self.world.move_object(id(object), tile(cell)))
    }

    /// Turns an object whose area is a cone.
    #[func]
    fn turn_object(&mut self, object: i64, facing: Vector2) -> bool {
        command("BeliefWorld.turn_object", || {
            self.world.turn_object(id(object), [facing.x, facing.y])
        })
    }

    /// Makes an object move with `agent`, or with 0 stay where it is.
    #[func]
    fn attach_object(&mut self, object: i64, agent: i64) -> bool {
        command("BeliefWorld.attach_object", || {
            self.world.attach_object(id(object), optional(agent))
        })
    }

    /// Removes an object. A hidden one is believed in until its place is seen.
    #[func]
    fn remove_object(&mut self, object: i64) -> bool {
        command("BeliefWorld.remove_object", || self.world.remove_object(id(object)))
    }

    /// An object's `cell`, `hidden`, `attached_to` and `user_data`.
    #[func]
    fn get_object(&self, object: i64) -> VarDictionary {
        attempt("BeliefWorld.get_object", || Ok(self.world.object(id(object))?.to_script()))
    }

    /// Every smart object.
    #[func]
    fn get_objects(&self) -> PackedInt64Array {
        numbers(self.world.objects())
    }

    /// Adds a profile, which any number of characters can share, and gives its handle.
    ///
    /// Options: `alpha` (how much influence counts; default 1) and `layers`, each a Dictionary with
    /// a `weight` (positive repels) and `members`, a Dictionary from object to beta.
    #[func]
    fn add_profile(&mut self, #[opt(default = Options::none())] options: Options) -> i64 {
        attempt("BeliefWorld.add_profile", || {
            self.world.add_profile(&options.read(profile_def)?).map(Handle::number)
        })
    }

    /// Replaces a profile's alpha and all of its layers.
    #[func]
    fn set_profile(&mut self, profile: i64, options: Options) -> bool {
        command("BeliefWorld.set_profile", || {
            self.world.set_profile(id(profile), &options.read(profile_def)?)
        })
    }

    /// Removes a profile. The agents that had it go on without one.
    #[func]
    fn remove_profile(&mut self, profile: i64) -> bool {
        command("BeliefWorld.remove_profile", || self.world.remove_profile(id(profile)))
    }

    /// Sets how much influence counts against distance.
    #[func]
    fn set_alpha(&mut self, profile: i64, alpha: f32) -> bool {
        command("BeliefWorld.set_alpha", || self.world.set_alpha(id(profile), alpha))
    }

    /// Adds an empty layer to a profile, and gives its place in the list, or -1.
    #[func]
    fn add_layer(&mut self, profile: i64, weight: f32) -> i64 {
        let layer = attempt("BeliefWorld.add_layer", || {
            self.world.add_layer(id(profile), weight).map(Some)
        });
        layer.map_or(-1, |layer| layer as i64)
    }

    /// Sets the weight of the layer at this place in the profile's list.
    #[func]
    fn set_layer_weight(&mut self, profile: i64, layer: i64, weight: f32) -> bool {
        command("BeliefWorld.set_layer_weight", || {
            self.world.set_layer_weight(id(profile), whole("layer", layer)?, weight)
        })
    }

    /// Puts an object into a layer. A beta of 0 takes it out.
    #[func]
    fn set_beta(&mut self, profile: i64, layer: i64, object: i64, beta: f32) -> bool {
        command("BeliefWorld.set_beta", || {
            self.world.set_beta(id(profile), whole("layer", layer)?, id(object), beta)
        })
    }
}

fn object_def(cell: Vector2i, options: &mut Reader) -> Result<ObjectDef> {
    let mut def = ObjectDef::new(tile(cell), area(options)?);
    def.take(options)?;
    Ok(def)
}

fn area(options: &mut Reader) -> Result<Area> {
    let cone = (options.get("facing")?, options.get("angle")?);
    let grid = (options.get::<Vec<f32>>("weights")?, options.get::<u32>("width")?);
    match (options.get("radius")?, cone, options.get::<[f32; 2]>("extents")?, grid) {
        (Some(radius), (None, None), None, (None, None)) => Ok(Area::Disc { radius }),
        (Some(radius), (Some(facing), Some(angle)), None, (None, None)) => {
            Ok(Area::Cone { radius, facing, angle })
        }
        (None, (None, None), Some([half_width, half_height]), (None, None)) => {
            Ok(Area::Rectangle { half_width, half_height })
        }
        (None, (None, None), None, (Some(weights), Some(width))) => {
            let height = whole("the height", weights.len().div_ceil(width.max(1) as usize) as i64)?;
            Ok(Area::Weights { width, height, weights })
        }
        _ => Err(invalid(
            "give one area: radius; radius, facing and angle; extents; or weights and width",
        )),
    }
}

fn profile_def(options: &mut Reader) -> Result<ProfileDef> {
    let mut def = ProfileDef::default();
    def.take(options)?;
    for layer in options.get::<Vec<Options>>("layers")?.unwrap_or_default() {
        def.layers.push(layer.read(|options| {
            let mut layer = Layer::new(options.get("weight")?.unwrap_or(1.0));
            layer.members = options.get::<Entries<_, _>>("members")?.unwrap_or_default().0;
            Ok(layer)
        })?);
    }
    Ok(def)
}
