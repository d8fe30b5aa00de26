//! What the shared calls take and give on tiles.

pub(super) use super::{Plan, Search, World};
pub(super) use crate::ground::grid::graph::{Graph, Tiles as Level};
pub(super) use crate::ground::grid::terrain::Cell as Place;
pub(super) use crate::rules::{
    AgentDef, AgentInfo, Cause, DoorDef, Event, Explanation, LinkDef, Mistake, ObjectDef,
    ObjectInfo, Order, Query, Route, Shape, Sighting, Tile as Spot,
};

/// A position in the host's coordinates.
pub(super) type Coordinates = [f32; 2];

// What errors call the spots that the host passes in.
pub(super) const AGENT_AT: &str = "the agent's tile";
pub(super) const OBJECT_AT: &str = "the object's tile";
pub(super) const SIGHTING_AT: &str = "the sighting's tile";
pub(super) const LOOKED_AT: &str = "the tile";
pub(super) const KEY_AT: &str = "the key's tile";
