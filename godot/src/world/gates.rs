//! Doors, obstacles, links and keys.

use beliefpath::{DoorDef, GateState, LinkDef, Tile};
use godot::prelude::*;

use super::BeliefWorld;
use crate::convert::{self, Handle, attempt, cells, command, gate_state, id, numbers, read, tile};
use crate::declared::{Settings, ToScript};
use crate::options::Options;

#[godot_api(secondary)]
impl BeliefWorld {
    /// Adds a door of the level on `cells`, and gives its handle. Everyone knows that it is there,
    /// but not whether it is open. It is open by default. For one on edges, leave `cells` empty and
    /// give `between`: an Array of pairs of cells.
    // <generated engines.godot_option_docs DoorDef>
    ///
    /// `open`: The truth at first. True for "open".
    ///
    /// `secret`: What those who have not seen it assume. Closed makes a secret passage. True for
    /// "closed".
    ///
    /// `open_cost`: What opening it costs, in cells.
    ///
    /// `key`: The key without which it does not open.
    ///
    /// `opens_from`: The only cells from which it opens. Empty for any.
    ///
    /// `closes_behind`: Whether it closes when a character has passed through.
    ///
    /// `transparent`: Whether sight passes through it while it is closed, as through a portcullis.
    ///
    /// `user_data`: The host's own 64 bits, which events return and saves keep.
    ///
    /// `between`: The edges on which it lies, in place of `cells`. While shut it is a fence there,
    /// and a character opens it by stepping across. A door takes down a fence on these edges.
    // </generated>
    #[func]
    fn add_door(
        &mut self,
        cells: AnyArray,
        #[opt(default = Options::none())] options: Options,
    ) -> i64 {
        attempt("BeliefWorld.add_door", || {
            let mut def = DoorDef::new(read::<Vec<Tile>>("cells", &cells.to_variant())?);
            options.read(|options| def.take(options))?;
            self.world.add_door(&def).map(Handle::number)
        })
    }

    /// Drops something in the way, such as a crate, and gives its handle. For a character that has
    /// not seen it, it changes nothing. The options are those of [method add_door], but it is closed
    /// by default.
    #[func]
    fn add_obstacle(
        &mut self,
        cells: AnyArray,
        #[opt(default = Options::none())] options: Options,
    ) -> i64 {
        attempt("BeliefWorld.add_obstacle", || {
            let mut def = DoorDef::closed(read::<Vec<Tile>>("cells", &cells.to_variant())?);
            options.read(|options| def.take(options))?;
            self.world.add_obstacle(&def).map(Handle::number)
        })
    }

    /// Adds a ladder, a teleporter or a ledge, and gives its handle. It is open by default.
    // <generated engines.godot_option_docs LinkDef>
    ///
    /// `cost`: The whole cost of taking it, before a class's factor. In cells. Default 1.
    ///
    /// `one_way`: Whether it leads only from `from` to `to`.
    ///
    /// `kind`: Its kind, from 0 to 31, for classes.
    ///
    /// `open`: The truth at first. True for "open".
    ///
    /// `secret`: What those who have not seen it assume. True for "closed".
    ///
    /// `user_data`: The host's own 64 bits, which events return and saves keep.
    // </generated>
    #[func]
    fn add_link(
        &mut self,
        from: Vector2i,
        to: Vector2i,
        #[opt(default = Options::none())] options: Options,
    ) -> i64 {
        attempt("BeliefWorld.add_link", || {
            let mut def = LinkDef::new(tile(from), tile(to));
            options.read(|options| def.take(options))?;
            self.world.add_link(&def).map(Handle::number)
        })
    }

    /// Opens or closes a gate. Only those who perceive it find out.
    #[func]
    fn set_gate_open(&mut self, gate: i64, open: bool) -> bool {
        command("BeliefWorld.set_gate_open", || {
            self.world.set_gate_state(id(gate), gate_state(open))
        })
    }

    /// The truth about a gate.
    #[func]
    fn is_gate_open(&self, gate: i64) -> bool {
        attempt("BeliefWorld.is_gate_open", || {
            Ok(self.world.gate_state(id(gate))? == GateState::Open)
        })
    }

    /// A gate's `shape` ("border", "door", "obstacle" or "link"), `cells`, `on_edges`, `open`,
    /// `secret`, `removed`, `key` (or -1) and `user_data`.
    #[func]
    fn get_gate(&self, gate: i64) -> VarDictionary {
        attempt("BeliefWorld.get_gate", || Ok(self.world.gate(id(gate))?.to_script()))
    }

    /// Every gate, or those of one `shape`, as [method get_gate] names it.
    #[func]
    fn get_gates(&self, #[opt(default = "")] shape: GString) -> PackedInt64Array {
        attempt("BeliefWorld.get_gates", || {
            Ok(match shape.to_string().as_str() {
                "" => numbers(self.world.gates()),
                "border" => numbers(self.world.borders()),
                "door" => numbers(self.world.doors()),
                "obstacle" => numbers(self.world.obstacles()),
                "link" => numbers(self.world.links()),
                _ => return Err(convert::invalid("shape must be border, door, obstacle or link")),
            })
        })
    }

    /// The cells on which a key lies.
    #[func]
    fn get_key_cells(&self, key: i64) -> Array<Vector2i> {
        let lying = self.world.keys().filter(|&(other, _)| convert::key_number(Some(other)) == key);
        cells(lying.map(|(_, tile)| tile))
    }
}
