//! Baking levels: where the mesh lies, what is refused, and the shared levels against Recast.

use crate::support::{assert_near, assert_refused, data};
use beliefpath::BakeDef;
use beliefpath::formats::mesh::{Faces, read_gltf, read_obj, read_queries};
use beliefpath::{ErrorKind, Mesh, MeshWorld, Point3, Rng};

fn add_face(level: &mut Faces, corners: &[[f32; 3]]) {
    let first = level.vertices.len() as u32;
    level.vertices.extend(corners.iter().map(|&it| Point3::from(it)));
    level.corners.extend(first..level.vertices.len() as u32);
    level.counts.push(corners.len() as u32);
}

/// A floor that rises along x from the height of `a` to that of `b`.
fn add_floor(level: &mut Faces, [x, y, z]: [f32; 3], [u, v, w]: [f32; 3]) {
    add_face(level, &[[x, y, z], [x, y, w], [u, v, w], [u, v, z]]);
}

fn add_box(level: &mut Faces, [x, y, z]: [f32; 3], [u, v, w]: [f32; 3]) {
    add_floor(level, [x, v, z], [u, v, w]);
    for ([a, b], [c, d]) in [([x, z], [x, w]), ([x, w], [u, w]), ([u, w], [u, z]), ([u, z], [x, z])]
    {
        add_face(level, &[[a, y, b], [c, y, d], [c, v, d], [a, v, b]]);
    }
}

fn yard(side: f32) -> Faces {
    let mut level = Faces::default();
    add_floor(&mut level, [0.0; 3], [side, 0.0, side]);
    level
}

/// The heights of all floors at a point, from the lowest.
fn heights(mesh: &Mesh, x: f32, z: f32) -> Vec<f32> {
    let within = |a: Point3, b: Point3, c: Point3| {
        let weight = |p: Point3, q: Point3| (p.x - x) * (q.z - z) - (p.z - z) * (q.x - x);
        let [u, v, w] = [weight(b, c), weight(c, a), weight(a, b)];
        (u.min(v).min(w) >= 0.0 && u + v + w > 0.0)
            .then(|| a.y + (v * (b.y - a.y) + w * (c.y - a.y)) / (u + v + w))
    };
    let on = |it: Vec<Point3>| it[1..].windows(2).find_map(|pair| within(it[0], pair[0], pair[1]));
    let mut all: Vec<_> = mesh.polygons().filter_map(on).collect();
    all.sort_by(f32::total_cmp);
    all
}

#[test]
fn a_mesh_lies_on_the_floor_and_keeps_a_radius_from_a_pillar() {
    let mut level = yard(30.0);
    add_box(&mut level, [14.0, 0.0, 14.0], [15.0, 5.0, 15.0]);
    let mesh = level.bake(&BakeDef::default()).unwrap();
    assert_eq!((mesh.height(), mesh.bounds().map(|it| it.y)), (Some(2.0), [0.0; 2]));
    assert_eq!(heights(&mesh, 12.9, 14.51), [0.0]);
    assert!(heights(&mesh, 13.6, 14.51).is_empty());
    assert_near(mesh.area(), 28.2 * 28.2 - 2.4 * 2.4, 3.0);
}

#[test]
fn the_height_the_climb_and_the_slope_decide_what_is_walked_on() {
    let mut level = yard(30.0);
    add_floor(&mut level, [2.0, 1.5, 2.0], [10.0, 1.5, 10.0]);
    add_box(&mut level, [15.0, 0.0, 2.0], [25.0, 0.5, 10.0]);
    add_floor(&mut level, [10.0, 5.0, 15.0], [20.0, 11.0, 25.0]);
    let at = |def: BakeDef, x, z| heights(&level.bake(&def).unwrap(), x, z);
    let usual = BakeDef::default();
    assert_eq!((at(usual, 6.1, 6.2), at(usual.height(1.0), 6.1, 6.2)), (vec![1.5], vec![0.0, 1.5]));
    assert_eq!((at(usual, 15.1, 6.2).len(), at(usual.climb(0.3), 15.1, 6.2).len()), (1, 0));
    assert_near(at(usual, 15.0, 20.2)[1], 8.0, 0.01);
    assert_eq!(at(usual.slope(25.0), 15.0, 20.2), [0.0]);
}

#[test]
fn cells_suit_the_radius() {
    for radius in [0.0, 0.1, 0.35, 2.0] {
        let [least, _] = yard(12.0).bake(&BakeDef::default().radius(radius)).unwrap().bounds();
        assert!((radius..=radius + 0.31).contains(&least.x), "{radius}: {least:?}");
    }
}

#[test]
fn the_mesh_follows_rolling_ground_far_from_the_origin() {
    let ground = |x: f32, z: f32| 2.0 * (x / 5.0).sin() * (z / 7.0).cos();
    let mut level = Faces::default();
    for (x, z) in (0..40_u8).flat_map(|x| (0..40_u8).map(move |z| (f32::from(x), f32::from(z)))) {
        let corners = [(x, z), (x, z + 1.0), (x + 1.0, z + 1.0), (x + 1.0, z)];
        add_face(&mut level, &corners.map(|(x, z)| [x + 5000.0, ground(x, z), z - 5000.0]));
    }
    let (mesh, mut rng) = (level.bake(&BakeDef::default()).unwrap(), Rng::new(1));
    assert!(mesh.polygon_count() < 200, "{mesh:?}");
    for _ in 0..200 {
        let [x, z] = [(); 2].map(|()| 2.0 + rng.below(3600) as f32 / 100.0);
        assert_near(heights(&mesh, x + 5000.0, z - 5000.0)[0], ground(x, z).into(), 0.45);
    }
}

#[test]
fn a_concave_face_keeps_its_notch() {
    let mut level = Faces::default();
    let outline = [[20.0, 0.0], [0.0, 0.0], [0.0, 20.0], [8.0, 20.0], [8.0, 8.0], [20.0, 8.0]];
    add_face(&mut level, &outline.map(|[x, z]| [x, 0.0, z]));
    let mesh = level.bake(&BakeDef::default()).unwrap();
    assert_eq!((heights(&mesh, 9.0, 9.5).len(), heights(&mesh, 4.1, 15.0).len()), (0, 1));
}

/// Whole numbers put corners and edges exactly on the voxels' grid.
#[test]
fn a_heap_of_random_faces_bakes_into_floors_that_do_not_overlap() {
    let effort = std::env::var("BELIEFPATH_EFFORT").map_or(1, |it| it.parse().unwrap());
    for seed in 0..40 * effort {
        let (mut rng, mut level) = (Rng::new(seed), yard(24.0));
        let grain = [1, 2, 97][seed as usize % 3];
        let mut number = |most: usize| rng.below(most * grain) as f32 / grain as f32;
        for _ in 0..25 {
            let [x, y, z] = [number(22), number(4) * number(2), number(22)];
            let far = [x + 1.0 + number(7), y + number(3), z + 1.0 + number(7)];
            match number(3) as u32 {
                0 => add_box(&mut level, [x, y, z], far),
                1 => add_floor(&mut level, [x, y, z], far),
                _ => add_face(&mut level, &[[x, y, z], [number(24), number(4), number(24)], far]),
            }
        }
        let def = BakeDef::default().radius([0.0, 0.25, 0.5, 0.6][seed as usize % 4]).cell(0.25);
        let mesh = level.bake(&def).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        for _ in 0..30 {
            let all = heights(&mesh, number(24) + 0.0137, number(24) + 0.0291);
            assert!(all.windows(2).all(|it| it[1] - it[0] > 0.5), "seed {seed}: {all:?}");
        }
    }
}

#[test]
fn a_face_that_misses_the_grid_by_a_rounding_error_is_baked() {
    let mut level = yard(12.0);
    add_face(
        &mut level,
        &[[1.0000001, 0.0, 1.9999999], [0.99999994, 2.0000002, 2.9999998], [4.0; 3]],
    );
    assert!(level.bake(&BakeDef::default().cell(1.0).cell_height(1.0)).unwrap().area() > 30.0);
}

#[test]
fn what_cannot_be_baked_is_refused_with_the_cause() {
    let usual = BakeDef::default();
    for (def, words) in [
        (usual.radius(f32::NAN), "the radius must be 0 or more"),
        (usual.height(0.0), "the height must be a positive number"),
        (usual.cell(-1.0), "the cell must be a positive number"),
        (usual.slope(91.0), "from 0 to 90"),
        (usual.cell(0.001), "127 cells"),
        (usual.cell_height(0.001), "255 cells"),
        (usual.radius(11.0), "no ground of the level has room"),
    ] {
        assert_refused(yard(20.0).bake(&def), words);
    }
    assert_eq!(yard(1e4).bake(&usual).unwrap_err().kind(), ErrorKind::Limit);
    assert_refused(yard(3e38).bake(&usual), "past the limit");
    assert_refused(Faces::default().bake(&usual), "no faces");

    let with = |edit: fn(&mut Faces)| {
        let mut level = yard(20.0);
        edit(&mut level);
        level.bake(&usual)
    };
    assert_refused(with(|it| it.corners.reverse()), "counter-clockwise");
    assert_refused(with(|it| it.corners[0] = 4), "names vertex 4");
    assert_refused(with(|it| it.counts[0] = 5), "add up to 5");
    assert_refused(with(|it| it.vertices[1].y = f32::NAN), "vertex 1 must be finite");
    assert_refused(with(|it| it.vertices[1].y = 1e5), "high, past the limit");
    assert_refused(
        with(|it| (0..9).for_each(|_| add_floor(it, [0.0; 3], [1e3, 0.0, 1e3]))),
        "between them",
    );
    let storeys = |it: &mut Faces| {
        (1..300_u16)
            .map(f32::from)
            .for_each(|y| add_floor(it, [0.0, 3.0 * y, 0.0], [2.0, 3.0 * y, 2.0]));
    };
    assert_refused(with(storeys), "more than 62 floors");
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn every_shared_level_bakes_to_within_15_percent_of_recasts_area() {
    let usual = BakeDef::default();
    let small = usual.radius(0.1).height(0.5).climb(0.2);
    let large = usual.radius(4.8).height(16.0).climb(7.2);
    for (file, def) in [
        ("ramps.obj", small.slope(60.0)),
        ("nav_test.obj", usual),
        ("undulating.obj", usual),
        ("dutility.obj", large),
        ("tower.glb", small),
        ("proto-level.glb", usual),
        ("institute.obj", large),
        ("zdm2.glb", usual),
    ] {
        let (bytes, (name, kind)) =
            (data(&format!("levels/{file}")), file.split_once('.').unwrap());
        let level = if kind == "obj" { read_obj(&bytes) } else { read_gltf(&bytes, None) };
        let mesh = level.unwrap().bake(&def).unwrap();
        let recast = read_obj(&data(&format!("baked/{name}.obj"))).unwrap().walkable().unwrap();
        let share = mesh.area() / recast.area();
        println!("{name}: {share:.3} of Recast's area, {} polygons", mesh.polygon_count());
        assert_near(share, 1.0, 0.15);

        let world = MeshWorld::new(mesh);
        let trips = read_queries(&data(&format!("baked/{name}.queries"))).unwrap();
        let joined = trips.iter().filter(|it| world.path(it.from, it.to).unwrap().cost().is_some());
        let joined = joined.count();
        println!("{name}: {joined} of {} of Recast's trips can be walked", trips.len());
        assert!(joined >= trips.len() * 9 / 10);
    }
}
