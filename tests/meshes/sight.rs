//! What characters on a mesh see: past the level's triangles, over cover, and of doors and links.

use crate::support::{assert_near, rect};
use beliefpath::{
    AgentId, GateId, GateState, Knowledge, Mesh, MeshAgentDef, MeshDoorDef, MeshLinkDef, MeshOrder,
    MeshWorld, Point3, Rng, Volume,
};

type Quad = [[f32; 3]; 4];

fn floor([x, z]: [f32; 2], [u, w]: [f32; 2], y: f32) -> Quad {
    [[x, y, z], [x, y, w], [u, y, w], [u, y, z]]
}

fn wall([x, z]: [f32; 2], [u, w]: [f32; 2], [low, high]: [f32; 2]) -> Quad {
    [[x, low, z], [u, low, w], [u, high, w], [x, high, z]]
}

/// A mesh of `floors` without occluders.
fn bare(floors: &[Quad]) -> Mesh {
    let polygons: Vec<_> =
        (0..floors.len() as u32).map(|it| [0, 1, 2, 3].map(|nth| 4 * it + nth)).collect();
    Mesh::from_polygons(floors.as_flattened(), &polygons).unwrap()
}

/// The same, with the floors and `walls` as its occluders.
fn level(floors: &[Quad], walls: &[Quad]) -> Mesh {
    let all = [floors, walls].concat();
    let vertices: Vec<Point3> = all.as_flattened().iter().map(|&it| it.into()).collect();
    let triangles: Vec<_> =
        (0..all.len() as u32).flat_map(|it| [0, 1, 2, 0, 2, 3].map(|nth| 4 * it + nth)).collect();
    let mut mesh = bare(floors);
    mesh.set_occluders(&vertices, &triangles).unwrap();
    mesh
}

fn yard(walls: &[Quad]) -> MeshWorld {
    MeshWorld::new(level(&[floor([0.0, 0.0], [20.0, 20.0], 0.0)], walls))
}

fn outlined(holes: &[Vec<[f32; 2]>]) -> MeshWorld {
    MeshWorld::new(Mesh::from_outlines(&[rect([0.0, 0.0], [20.0, 10.0])], holes, 0.0).unwrap())
}

fn at(point: impl Into<Point3>) -> MeshAgentDef {
    MeshAgentDef::new(point).sight(50.0)
}

fn shut(volume: Volume) -> MeshDoorDef {
    MeshDoorDef::new(volume).state(GateState::Closed)
}

fn knows(world: &MeshWorld, agent: AgentId, gate: GateId) -> bool {
    world.belief(world.agent(agent).unwrap().beliefs, gate).unwrap().is_some()
}

/// Whether a character who is put into the world notices a gate.
fn notices(world: &MeshWorld, def: MeshAgentDef, gate: GateId) -> bool {
    let mut world = world.clone();
    let agent = world.add_agent(&def).unwrap();
    world.step();
    knows(&world, agent, gate)
}

/// Whether a hunter who is put into the world spots its quarry.
fn spots(world: &MeshWorld, hunter: MeshAgentDef, quarry: MeshAgentDef) -> bool {
    let mut world = world.clone();
    let [hunter, quarry] = [hunter, quarry].map(|it| world.add_agent(&it).unwrap());
    world.order(hunter, &MeshOrder::chase(quarry)).unwrap();
    world.step();
    world.last_seen(world.agent(hunter).unwrap().beliefs, quarry).unwrap().is_some()
}

fn is_clear(world: &MeshWorld, a: impl Into<Point3>, b: impl Into<Point3>) -> bool {
    let (a, b) = (a.into(), b.into());
    let [there, back] =
        [(a, b), (b, a)].map(|(a, b)| world.line_of_sight(a, b, Knowledge::Truth).unwrap());
    assert_eq!(there, back, "between {a} and {b}");
    there
}

#[test]
fn a_guard_sees_a_door_as_soon_as_its_nearest_point_is_in_range() {
    let mut world = outlined(&[rect([4.0, 2.0], [16.0, 8.0])]);
    let door = world.add_door(&shut(Volume::rect([10.0, 0.0], [11.0, 2.0]))).unwrap();
    assert!(notices(&world, at([7.0, 1.0]).sight(3.0), door));
    assert!(!notices(&world, at([6.99, 1.0]).sight(3.0), door));
    assert!(!notices(&world, at([10.5, 9.0]), door));
}

#[test]
fn nobody_sees_through_a_ceiling_but_all_see_from_a_balcony_and_across_a_pit() {
    let floors = [
        floor([0.0, 0.0], [20.0, 10.0], 0.0),
        floor([0.0, 0.0], [8.0, 10.0], 4.0),
        floor([24.0, 0.0], [30.0, 10.0], 0.0),
    ];
    for (mesh, has_occluders) in [(level(&floors, &[]), true), (bare(&floors), false)] {
        let world = MeshWorld::new(mesh);
        let sees = |from: [f32; 3], to: [f32; 3]| spots(&world, at(from), at(to));
        assert!(sees([2.0, 0.0, 5.0], [18.0, 0.0, 5.0]));
        assert!(!sees([2.0, 0.0, 5.0], [2.0, 4.0, 5.0]) && !sees([4.0, 4.0, 5.0], [2.0, 0.0, 3.0]));
        assert_eq!(sees([7.0, 4.0, 5.0], [18.0, 0.0, 5.0]), has_occluders);
        assert_eq!(sees([18.0, 0.0, 5.0], [28.0, 0.0, 5.0]), has_occluders);
    }
}

#[test]
fn the_range_is_one_in_space_and_the_cone_one_seen_from_above() {
    let floors = [floor([0.0, 0.0], [20.0, 10.0], 0.0), floor([0.0, 0.0], [8.0, 10.0], 3.0)];
    let world = MeshWorld::new(level(&floors, &[]));
    let sees = |def: MeshAgentDef| spots(&world, def, at([12.0, 0.0, 5.0]));
    let above = || at([8.0, 3.0, 5.0]);
    assert!(sees(above().sight(5.0)) && !sees(above().sight(4.99)));
    assert!(sees(above().view_angle(2.0).facing([1.0, 0.0])));
    assert!(!sees(above().view_angle(80.0).facing([1.0, 1.0])));
}

#[test]
fn one_who_crouches_behind_low_cover_is_hidden_but_not_from_above() {
    let walled = yard(&[wall([10.0, 0.0], [10.0, 20.0], [0.0, 1.2])]);
    let mut crated = MeshWorld::new(bare(&[floor([0.0, 0.0], [20.0, 20.0], 0.0)]));
    let mut both = yard(&[]);
    for world in [&mut crated, &mut both] {
        let low = Volume::cuboid([9.5, 0.0, 3.0], [10.0, 1.2, 7.0]);
        world.add_obstacle(&shut(low)).unwrap();
    }
    for world in [walled, crated, both] {
        let (guard, thief) = (|| at([2.0, 0.0, 5.0]), || at([11.0, 0.0, 5.0]));
        assert!(spots(&world, guard(), thief()));
        assert!(!spots(&world, guard(), thief().seen_height(0.7)));
        assert!(spots(&world, guard().eye_height(9.0), thief().seen_height(0.7)));
        assert!(spots(&world, thief().seen_height(0.7), guard()));
    }
}

#[test]
fn a_shut_door_hides_what_is_behind_it_unless_it_is_transparent() {
    let corridor = [floor([0.0, 0.0], [20.0, 10.0], 0.0)];
    for empty in [outlined(&[]), MeshWorld::new(bare(&corridor))] {
        for transparent in [false, true] {
            let mut world = empty.clone();
            let def = shut(Volume::rect([10.0, 0.0], [11.0, 10.0])).transparent(transparent);
            let door = world.add_door(&def).unwrap();
            let behind = world.add_obstacle(&shut(Volume::rect([11.0, 1.0], [12.0, 2.0]))).unwrap();
            let guard = || at([2.0, 5.0]);
            assert!(notices(&world, guard(), door));
            assert_eq!(notices(&world, guard(), behind), transparent);
            assert_eq!(spots(&world, guard(), at([15.0, 5.0])), transparent);
            world.open(door).unwrap();
            assert!(notices(&world, guard(), behind) && spots(&world, guard(), at([15.0, 5.0])));
        }
    }
}

#[test]
fn any_part_of_a_crate_shows_it() {
    let crate_at = |world: &mut MeshWorld, top: f32| {
        world.add_obstacle(&shut(Volume::cuboid([12.0, 0.0, 2.0], [13.0, top, 10.0]))).unwrap()
    };
    let guard = || at([2.0, 0.0, 3.0]);
    let slit =
        [wall([10.0, 0.0], [10.0, 6.0], [0.0, 4.0]), wall([10.0, 6.4], [10.0, 20.0], [0.0, 4.0])];
    let mut world = yard(&slit);
    let gate = crate_at(&mut world, 1.0);
    assert!(notices(&world, guard(), gate));
    assert!(!notices(&world, guard().sight(10.2), gate));
    assert!(!notices(&world, guard().view_angle(20.0).facing([1.0, 0.0]), gate));

    for (heights, top, is_seen) in
        [([0.0, 2.5], 2.0, false), ([0.0, 2.5], 4.0, true), ([1.0, 9.0], 2.0, true)]
    {
        let mut world = yard(&[wall([10.0, 0.0], [10.0, 20.0], heights)]);
        let gate = crate_at(&mut world, top);
        assert_eq!(notices(&world, guard(), gate), is_seen, "{heights:?}, {top}");
    }
}

#[test]
fn a_door_is_not_seen_through_the_wall_or_the_floor_that_it_is_flush_with() {
    let floors = [floor([0.0, 0.0], [20.0, 20.0], 0.0), floor([0.0, 0.0], [20.0, 20.0], 3.0)];
    for mesh in [level(&floors, &[wall([0.0, 10.0], [20.0, 10.0], [0.0, 3.0])]), bare(&floors)] {
        let mut world = MeshWorld::new(mesh.clone());
        let door =
            world.add_door(&shut(Volume::cuboid([9.0, 0.0, 10.0], [10.0, 3.0, 12.0]))).unwrap();
        assert!(notices(&world, at([3.0, 0.0, 15.0]), door));
        assert!(
            !notices(&world, at([3.0, 3.0, 15.0]), door)
                && !notices(&world, at([9.5, 3.0, 11.0]), door)
        );
        let is_walled = !is_clear(&world, [1.0, 1.0, 5.0], [1.0, 1.0, 15.0]);
        assert_eq!(notices(&world, at([9.5, 0.0, 5.0]), door), !is_walled);
    }
}

#[test]
fn a_link_is_seen_by_either_end() {
    let mut world = outlined(&[rect([4.0, 2.0], [16.0, 8.0])]);
    let link = world.add_link(&MeshLinkDef::new([10.0, 1.0], [10.0, 9.0])).unwrap();
    world.close(link).unwrap();
    assert!(notices(&world, at([1.0, 1.0]), link) && notices(&world, at([19.0, 9.0]), link));
    assert!(!notices(&world, at([1.0, 5.0]), link));
}

#[test]
fn sight_runs_along_a_wall_but_not_through_one_that_it_touches() {
    let world = outlined(&[rect([4.0, 2.0], [8.0, 6.0]), rect([8.0, 6.0], [12.0, 8.0])]);
    assert!(is_clear(&world, [1.0, 2.0], [19.0, 2.0]) && is_clear(&world, [4.0, 2.0], [8.0, 2.0]));
    assert!(is_clear(&world, [2.0, 4.0], [6.0, 0.0]) && is_clear(&world, [0.0, 0.0], [20.0, 0.0]));
    assert!(!is_clear(&world, [6.0, 2.0], [6.0, 6.0]) && !is_clear(&world, [6.0, 2.0], [8.0, 4.0]));
    assert!(!is_clear(&world, [4.0, 2.0], [8.0, 6.0]) && !is_clear(&world, [7.0, 7.0], [9.0, 5.0]));
}

#[test]
fn no_line_slips_between_the_triangles_of_a_wall() {
    let corner = |y: u8, z: u8| [10.0, f32::from(y), f32::from(z)];
    let square = |(y, z)| [corner(y, z), corner(y, z + 1), corner(y + 1, z + 1), corner(y + 1, z)];
    let squares: Vec<_> = (0..5).flat_map(|y| (0..20).map(move |z| (y, z))).map(square).collect();
    let (world, mut rng) = (yard(&squares), Rng::new(1));
    for _ in 0..2000 {
        let [a, b] = [5.0, 15.0].map(|x| [x, rng.below(5) as f32, 1.0 + rng.below(19) as f32]);
        assert!(!is_clear(&world, a, b), "from {a:?} to {b:?}");
    }
}

#[test]
fn a_point_beside_a_wall_snaps_to_its_own_side() {
    let floors = [floor([0.0, 0.0], [8.5, 10.0], 0.0), floor([10.2, 0.0], [20.0, 10.0], 0.0)];
    let nearest = |mesh| MeshWorld::new(mesh).nearest_point([9.9, 0.0, 5.0]).unwrap().unwrap().x;
    assert_near(nearest(level(&floors, &[wall([10.0, 0.0], [10.0, 10.0], [0.0, 3.0])])), 8.5, 0.01);
    assert_near(nearest(level(&floors, &[])), 10.2, 0.01);
}

#[test]
fn a_breach_in_a_wall_is_seen_through_and_saved() {
    let mut world = yard(&[wall([10.0, 0.0], [10.0, 20.0], [0.0, 3.0])]);
    let breach = Volume::cuboid([9.0, -1.0, 4.0], [11.0, 2.0, 6.0]);
    world.replace_mesh(&breach, yard(&[]).mesh()).unwrap();
    let loaded = MeshWorld::load(&world.save()).unwrap();
    assert_eq!(loaded.state_hash(), world.state_hash());
    for world in [world, loaded] {
        let is_open = |y, z| is_clear(&world, [2.0, y, z], [18.0, y, z]);
        assert!(is_open(1.0, 5.0) && !is_open(2.5, 5.0) && !is_open(1.0, 7.0));
    }
}
