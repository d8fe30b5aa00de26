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
    /// but not whether it is open.
    ///
    /// Options: `open` (default true), `secret` (taken for closed until seen), `transparent`,
    /// `user_data`, and for a door that characters can open: `open_cost`, `key`, `opens_from`
    /// (cells) and `closes_behind`.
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

    /// Adds a ladder, a teleporter or a ledge, and gives its handle.
    ///
    /// Options: `cost` (default 1), `one_way`, `kind`, `open`, `secret` and `user_data`.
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

    /// Removes a gate. A door or an obstacle is believed in until its place is seen.
    #[func]
    fn remove_gate(&mut self, gate: i64) -> bool {
        command("BeliefWorld.remove_gate", || self.world.remove_gate(id(gate)))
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

    /// Sets the int of your own that events return for this gate.
    #[func]
    fn set_gate_data(&mut self, gate: i64, user_data: i64) -> bool {
        command("BeliefWorld.set_gate_data", || {
            self.world.set_gate_data(id(gate), user_data as u64)
        })
    }

    /// A gate's `shape` ("border", "door", "obstacle" or "link"), `cells`, `open`, `secret`,
    /// `removed`, `key` (or -1) and `user_data`.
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

    /// Lays a key on `cell`, where everyone knows it to be. Whoever enters the cell holds the key,
    /// and it stays there for others.
    #[func]
    fn place_key(&mut self, key: i64, cell: Vector2i) -> bool {
        command("BeliefWorld.place_key", || self.world.place_key(convert::key(key)?, tile(cell)))
    }

    /// Takes a key off every cell on which it lies. Those who hold it keep it.
    #[func]
    fn remove_key(&mut self, key: i64) -> bool {
        command("BeliefWorld.remove_key", || self.world.remove_key(convert::key(key)?))
    }

    /// The cells on which a key lies.
    #[func]
    fn get_key_cells(&self, key: i64) -> Array<Vector2i> {
        let lying = self.world.keys().filter(|&(other, _)| convert::key_number(Some(other)) == key);
        cells(lying.map(|(_, tile)| tile))
    }
}
