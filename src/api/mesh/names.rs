//! What the shared calls take and give on a mesh.

pub(super) use super::{MeshPlan as Plan, MeshSearch as Search, MeshWorld as World};
pub(super) use crate::ground::mesh::graph::Graph;
pub(super) use crate::ground::mesh::level::Navmesh as Level;
pub(super) use crate::ground::mesh::point::Site as Place;
pub(super) use crate::rules::{
    MeshAgentDef as AgentDef, MeshAgentInfo as AgentInfo, MeshCause as Cause,
    MeshDoorDef as DoorDef, MeshEvent as Event, MeshExplanation as Explanation,
    MeshLinkDef as LinkDef, MeshMistake as Mistake, MeshObjectDef as ObjectDef,
    MeshObjectInfo as ObjectInfo, MeshOrder as Order, MeshQuery as Query, MeshRoute as Route,
    MeshShape as Shape, MeshSighting as Sighting, Point3 as Coordinates, Point3 as Spot,
};

// What errors call the spots that the host passes in.
pub(super) const AGENT_AT: &str = "the agent";
pub(super) const OBJECT_AT: &str = "the object";
pub(super) const SIGHTING_AT: &str = "the sighting";
pub(super) const LOOKED_AT: &str = "the point";
pub(super) const KEY_AT: &str = "the key";
