//! Agents on meshes: those that the library steps, those that the host moves, chases and flights.

mod hosted;
mod pursuit;
mod stepped;

use crate::support::rect;
use beliefpath::{
    AgentId, EventKind, GateId, GateState, Mesh, MeshAgentDef, MeshDoorDef, MeshOrder, MeshWorld,
    Point3, Status, Volume,
};

fn world_of(outlines: &[Vec<[f32; 2]>], holes: &[Vec<[f32; 2]>]) -> MeshWorld {
    MeshWorld::new(Mesh::from_outlines(outlines, holes, 0.0).unwrap())
}

fn field(width: f32, depth: f32) -> MeshWorld {
    world_of(&[rect([0.0, 0.0], [width, depth])], &[])
}

/// A passage 2 wide round a block.
fn ring() -> MeshWorld {
    world_of(&[rect([0.0, 0.0], [20.0, 10.0])], &[rect([4.0, 2.0], [16.0, 8.0])])
}

/// Two floors of 20 by 4, one 3 above the other. A ramp beside them joins their ends.
fn two_floors() -> MeshWorld {
    let slab = |[left, right]: [f32; 2], [near, far]: [f32; 2], [from, to]: [f32; 2]| {
        [[left, from, near], [right, to, near], [right, to, far], [left, from, far]]
    };
    let slabs = [
        slab([0.0, 20.0], [0.0, 4.0], [0.0, 0.0]),
        slab([0.0, 20.0], [0.0, 4.0], [3.0, 3.0]),
        slab([0.0, 2.0], [4.0, 6.0], [0.0, 0.0]),
        slab([0.0, 2.0], [6.0, 8.0], [0.0, 0.0]),
        slab([2.0, 18.0], [6.0, 8.0], [0.0, 3.0]),
        slab([18.0, 20.0], [6.0, 8.0], [3.0, 3.0]),
        slab([18.0, 20.0], [4.0, 6.0], [3.0, 3.0]),
    ];
    let faces: Vec<[u32; 4]> = (0..7).map(|it| [0, 1, 2, 3].map(|nth| 4 * it + nth)).collect();
    MeshWorld::new(Mesh::from_polygons(slabs.as_flattened(), &faces).unwrap())
}

/// A shut door from x = 10 to 11 across a passage 2 wide.
fn door() -> MeshDoorDef {
    shut(Volume::rect([10.0, 0.0], [11.0, 2.0]))
}

fn shut(volume: Volume) -> MeshDoorDef {
    MeshDoorDef::new(volume).state(GateState::Closed)
}

fn passage_with(door: &MeshDoorDef) -> (MeshWorld, GateId) {
    let mut world = field(20.0, 2.0);
    let gate = world.add_door(door).unwrap();
    (world, gate)
}

fn send(world: &mut MeshWorld, def: &MeshAgentDef, goal: impl Into<Point3>) -> AgentId {
    let agent = world.add_agent(def).unwrap();
    world.order(agent, &MeshOrder::go_to(goal)).unwrap();
    agent
}

fn at(world: &MeshWorld, agent: AgentId) -> Point3 {
    world.agent(agent).unwrap().position
}

fn status(world: &MeshWorld, agent: AgentId) -> Status {
    world.agent(agent).unwrap().status
}

fn walked(world: &MeshWorld, agent: AgentId) -> f64 {
    world.agent(agent).unwrap().walked.to_f64()
}

fn gap(a: Point3, b: impl Into<Point3>) -> f32 {
    let b = b.into();
    ((a.x - b.x).powi(2) + (a.y - b.y).powi(2) + (a.z - b.z).powi(2)).sqrt()
}

/// Steps until an agent stops, and returns where it was after each tick.
#[track_caller]
fn run(world: &mut MeshWorld, agent: AgentId) -> Vec<Point3> {
    let mut trail = Vec::new();
    while status(world, agent).is_under_way() {
        assert!(trail.len() < 5000, "it is still under way at {}", at(world, agent));
        world.step();
        trail.push(at(world, agent));
    }
    world.validate().unwrap();
    trail
}

fn kinds(world: &mut MeshWorld) -> Vec<EventKind> {
    world.drain_events().map(|event| event.kind).collect()
}

/// Where each event of a kind has happened.
fn places_of(world: &mut MeshWorld, kind: EventKind) -> Vec<Point3> {
    world.drain_events().filter(|event| event.kind == kind).map(|event| event.at).collect()
}
