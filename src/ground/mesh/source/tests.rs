//! What only the surface shows: which edges are joined, and which polygons keep their numbers.

use super::Mesh;
use super::regions::double_area;
use crate::base::rng::Rng;
use crate::ground::mesh::point::{Extent, Flat, NO_POLYGON, UNIT, Vertex};
use crate::ground::mesh::prism::{Prism, sides};
use crate::ground::mesh::surface::is_convex;
use crate::rules::{MeshDef, Volume};

type Face = Vec<[f32; 3]>;

fn seeds(count: u64) -> impl Iterator<Item = (u64, Rng)> {
    let effort = std::env::var("BELIEFPATH_EFFORT").map_or(1, |it| it.parse().unwrap());
    (0..count * effort).map(|seed| (seed, Rng::new(seed)))
}

fn between(rng: &mut Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * rng.below(1 << 20) as f32 / (1 << 20) as f32
}

/// Each face has vertices of its own.
fn soup(faces: &[Face]) -> MeshDef {
    let (counts, vertices) = (faces.iter().map(|it| it.len() as u32), faces.concat());
    let corners = (0..vertices.len() as u32).collect();
    MeshDef::default().vertices(vertices).corners(corners).counts(counts.collect())
}

/// Checks that the surface is sound, and measures the edges without a neighbour.
fn border(mesh: &Mesh) -> f64 {
    let (surface, mut length) = (&mesh.surface, 0);
    for id in surface.ids() {
        assert!(is_convex(surface.corners(id).map(|it| it.at).collect::<Vec<_>>().into_iter()));
        for edge in surface.edges_of(id) {
            let (a, b) = surface.ends(edge);
            match surface.whole().across(edge) {
                Some(twin) => {
                    assert_eq!((surface.ends(twin), surface.neighbour(twin)), ((b, a), id))
                }
                None => length += (b - a).span(),
            }
        }
    }
    length as f64 / f64::from(UNIT)
}

#[track_caller]
fn assert_measures(mesh: &Mesh, area: f64, length: f64, within: f64, seed: u64) {
    let found = (mesh.area(), border(mesh));
    let is_near = (found.0 - area).abs() <= 20.0 * within && (found.1 - length).abs() <= within;
    assert!(is_near, "seed {seed}: {found:?} is not ({area}, {length})");
}

/// A rectangle cut at random into rectangles, which meet in Ts, and some of those into triangles.
fn shatter(rng: &mut Rng, [x0, y0, x1, y1]: [f32; 4], faces: &mut Vec<Vec<[f32; 2]>>) {
    let (width, depth) = (x1 - x0, y1 - y0);
    let cut = [0.25, 0.5, between(rng, 0.2, 0.8)][rng.below(3)];
    let (x, y) = (x0 + cut * width, y0 + cut * depth);
    if width.max(depth) > between(rng, 1.0, 9.0) {
        let halves = if width > depth {
            [[x0, y0, x, y1], [x, y0, x1, y1]]
        } else {
            [[x0, y0, x1, y], [x0, y, x1, y1]]
        };
        return halves.into_iter().for_each(|half| shatter(rng, half, faces));
    }
    let [a, b, c, d] = [[x0, y0], [x1, y0], [x1, y1], [x0, y1]];
    faces.extend(match rng.below(5) {
        0 => vec![vec![a, b, c], vec![a, c, d]],
        1 => vec![vec![a, [x, y0], b, c, d]],
        2 => vec![vec![a, b, c, d], vec![a, [x, y0], b]],
        3 => vec![vec![a, b, c, [x, y]], vec![a, [x, y], c, d]],
        _ => vec![vec![a, b, c, d]],
    });
}

/// Sloping floors of 20 by 20 above each other, turned and moved, and in no order or winding.
struct Storeys {
    count: usize,
    turn: (f32, f32),
    middle: f32,
    slope: f32,
}

impl Storeys {
    fn new(rng: &mut Rng) -> Self {
        let turn = [0.0, between(rng, 0.0, 6.0)][rng.below(2)].sin_cos();
        let (middle, slope) = ([0.0, 5000.0][rng.below(2)], [0.0, 0.05][rng.below(2)]);
        Self { count: 1 + rng.below(3), turn, middle, slope }
    }

    fn point(&self, [x, y]: [f32; 2], storey: usize) -> [f32; 3] {
        let ((sin, cos), height) = (self.turn, 3.0 * storey as f32 + self.slope * x);
        [self.middle + (x * cos - y * sin), height, self.middle + (x * sin + y * cos)]
    }

    fn mesh(&self, rng: &mut Rng, bounds: [f32; 4]) -> Mesh {
        let (mut faces, noise) = (Vec::new(), [0.0, 0.0003][rng.below(2)]);
        for storey in 0..self.count {
            let mut flat = Vec::new();
            shatter(rng, bounds, &mut flat);
            for mut face in flat {
                let lift = [0.0, 0.0, 0.0, 0.2][rng.below(4)];
                if rng.below(2) == 0 {
                    face.reverse();
                }
                let points = face.iter().map(|&it| self.point(it, storey));
                let shaken = points.map(|it| it.map(|it| it + between(rng, -noise, noise)));
                faces.push(shaken.map(|[x, y, z]| [x, y + lift, z]).collect());
            }
        }
        rng.shuffle(&mut faces);
        Mesh::new(&soup(&faces)).unwrap()
    }
}

const FLOOR: [f32; 4] = [-10.0, -10.0, 10.0, 10.0];

#[test]
fn a_shattered_floor_has_no_crack() {
    for (seed, mut rng) in seeds(60) {
        let storeys = Storeys::new(&mut rng);
        let (mesh, count) = (storeys.mesh(&mut rng, FLOOR), storeys.count as f64);
        assert_measures(&mesh, 400.0 * count, 80.0 * count, 0.02, seed);
    }
}

fn flats(mesh: &Mesh, points: impl IntoIterator<Item = [f32; 3]>) -> Vec<Flat> {
    points.into_iter().map(|it| mesh.origin.vertex("", it).unwrap().at).collect()
}

/// The prism with these corners, which are seen from above.
fn prism(mesh: &Mesh, outline: &[Flat], heights: Option<[f32; 2]>) -> Prism {
    let corners = outline.iter().map(|&at| mesh.point(Vertex { at, height: 0 }));
    let mut volume = Volume::shape(corners.map(|it| [it.x, it.z]));
    volume.heights = heights;
    Prism::new(&volume, mesh.origin, UNIT).unwrap()
}

fn replace(
    mesh: &mut Mesh,
    outline: &[Flat],
    heights: Option<[f32; 2]>,
    new: &Mesh,
) -> Option<Extent> {
    let before = mesh.surface.clone();
    let changed = mesh.replace(&prism(mesh, outline, heights), new).unwrap();
    for id in 0..before.polygon_span().max(mesh.surface.polygon_span()) as u32 {
        if !before.corners(id).eq(mesh.surface.corners(id)) {
            let mut corners = before.corners(id).chain(mesh.surface.corners(id));
            assert!(corners.all(|it| changed.unwrap().holds(it.at)));
        }
    }
    changed
}

/// A star or a rectangle, well within the floor.
fn some_outline(rng: &mut Rng) -> Vec<[f32; 2]> {
    let [x, y] = [(); 2].map(|()| rng.below(9) as f32 - 4.0);
    if rng.below(2) == 0 {
        return vec![
            [x - 1.0, y - 5.0],
            [x + 4.0, y - 5.0],
            [x + 4.0, y + 1.0],
            [x - 1.0, y + 1.0],
        ];
    }
    let count = 4 + rng.below(6);
    let corner = |nth| {
        let (sin, cos) = (nth as f32 * std::f32::consts::TAU / count as f32).sin_cos();
        let far = between(rng, 1.0, 5.0);
        [x + far * cos, y + far * sin]
    };
    (0..count).map(corner).collect()
}

#[test]
fn a_hole_is_dug_in_one_floor_and_filled_without_a_crack() {
    for (seed, mut rng) in seeds(25) {
        let storeys = Storeys::new(&mut rng);
        let (mut mesh, count) = (storeys.mesh(&mut rng, FLOOR), storeys.count as f64);
        for _ in 0..4 {
            let outline =
                flats(&mesh, some_outline(&mut rng).iter().map(|&it| storeys.point(it, 0)));
            let level = 3.0 * rng.below(storeys.count) as f32;
            let heights = Some([level - 1.0, level + 1.0]);
            if rng.below(2) == 0 {
                replace(&mut mesh, &outline, heights, &Mesh::default());
                let unit = f64::from(UNIT);
                let area = double_area(outline.iter().copied()) as f64 / (2.0 * unit * unit);
                let rim = sides(&outline).map(|(a, b)| (b - a).span()).sum::<i64>() as f64 / unit;
                assert_measures(&mesh, 400.0 * count - area, 80.0 * count + rim, 0.05, seed);
            }
            let new = storeys.mesh(&mut rng, [-9.5, -9.5, 30.0, 9.5]);
            replace(&mut mesh, &outline, heights, &new);
            assert_measures(&mesh, 400.0 * count, 80.0 * count, 0.05, seed);
        }
    }
}

#[test]
fn replacing_one_part_again_and_again_does_not_shred_the_rest() {
    for (seed, mut rng) in seeds(4) {
        let storeys = Storeys { count: 1, ..Storeys::new(&mut rng) };
        let mut mesh = storeys.mesh(&mut rng, FLOOR);
        let (is_upright, mut edges) = (seed % 2 == 0, Vec::new());
        let outline = match is_upright {
            true => around(&mesh, [-4.3, -3.1, 4.2, 5.0].map(|it| it + storeys.middle)),
            false => flats(&mesh, some_outline(&mut rng).iter().map(|&it| storeys.point(it, 0))),
        };
        for turn in 0..30 {
            // A slanted cut is rounded, so each new corner on it may split a polygon for good.
            let new = storeys.mesh(&mut Rng::new(if is_upright { turn } else { turn % 2 }), FLOOR);
            replace(&mut mesh, &outline, None, &new);
            edges.push(mesh.polygons().flatten().count());
        }
        assert_measures(&mesh, 400.0, 80.0, 0.05, seed);
        assert!(2 * edges[29] < 3 * edges[3], "seed {seed}: {edges:?}");
    }
}

fn square(x: f32, z: f32, [left, right]: [f32; 2]) -> Face {
    vec![[x, left, z], [x + 1.0, right, z], [x + 1.0, right, z + 1.0], [x, left, z + 1.0]]
}

fn around(mesh: &Mesh, [x0, z0, x1, z1]: [f32; 4]) -> Vec<Flat> {
    flats(mesh, [[x0, z0], [x1, z0], [x1, z1], [x0, z1]].map(|[x, z]| [x, 0.0, z]))
}

#[test]
fn a_replacement_touches_only_the_polygons_beside_it() {
    let squares: Vec<_> =
        (0..900).map(|it| square((it % 30) as f32, (it / 30) as f32, [0.0; 2])).collect();
    let mut mesh = Mesh::new(&soup(&squares)).unwrap();
    let (outline, new) = (around(&mesh, [10.5, 10.5, 12.5, 12.5]), mesh.clone());
    let changed = replace(&mut mesh, &outline, None, &new).unwrap();
    let beside = Extent::around(around(&mesh, [9.0, 9.0, 14.0, 14.0])).unwrap();
    assert_eq!(beside.joined(changed), beside);
    assert_measures(&mesh, 900.0, 120.0, 0.0, 0);
    assert_eq!(replace(&mut mesh, &outline, Some([1.0, 2.0]), &new), None);
}

#[test]
fn a_ramp_is_cut_where_it_leaves_the_volume() {
    let ramp = Mesh::new(&soup(&[square(0.0, 0.0, [0.0, 1.0])])).unwrap();
    let (mut mesh, outline) = (ramp.clone(), around(&ramp, [-1.0, -1.0, 2.0, 2.0]));
    replace(&mut mesh, &outline, Some([0.25, 0.5]), &Mesh::default());
    assert_measures(&mesh, 0.75, 5.5, 0.0, 0);
    replace(&mut mesh, &outline, Some([0.25, 0.5]), &ramp);
    assert_measures(&mesh, 1.0, 4.0, 0.0, 0);
}

#[test]
fn a_refused_replacement_changes_nothing() {
    let mut mesh = Mesh::new(&soup(&[square(0.0, 0.0, [0.0; 2])])).unwrap();
    let (outline, before) = (around(&mesh, [-1.0, -1.0, 2.0, 2.0]), mesh.surface.digest());
    let too_high = Mesh::new(&soup(&[square(0.0, 0.0, [70_000.0; 2])])).unwrap();
    for (new, words) in [(Mesh::default(), "no walkable polygon"), (too_high, "past the limit")] {
        let error = mesh.replace(&prism(&mesh, &outline, None), &new).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(mesh.surface.digest(), before);
    }
}

#[test]
fn a_wall_without_width_stays_when_the_ground_round_it_is_replaced() {
    let def = soup(&[square(0.0, 0.0, [0.0; 2]), square(1.0, 0.0, [0.0; 2])]);
    let walled = Mesh::with_walls(&def, &[false, true]).unwrap();
    assert!(walled.surface.edges_of(1).all(|it| walled.surface.neighbour(it) == NO_POLYGON));
    let (mut mesh, outline) = (walled.clone(), around(&walled, [0.5, 0.25, 1.5, 0.75]));
    replace(&mut mesh, &outline, None, &walled);
    assert_measures(&mesh, 2.0, 8.0, 0.0, 0);
    replace(&mut mesh, &outline, None, &Mesh::new(&def).unwrap());
    assert_measures(&mesh, 2.0, 7.0, 0.0, 0);
}

/// Up to 7 corners round a point. On whole numbers, they often touch other outlines.
fn blob(rng: &mut Rng, size: f32, step: f32) -> Vec<[f32; 2]> {
    let ([x, y], count) = ([(); 2].map(|()| between(rng, 0.0, 20.0)), 3 + rng.below(5));
    let corner = |nth| {
        let (sin, cos) = (nth as f32 * std::f32::consts::TAU / count as f32).sin_cos();
        let far = between(rng, size / 2.0, size);
        [x + far * cos, y + far * sin].map(|it| (it / step).round() * step)
    };
    (0..count).map(corner).collect()
}

#[test]
fn outlines_leave_just_the_ground_on_which_the_body_fits() {
    let winds = |ring: &Vec<[f32; 2]>, [x, y]: [f32; 2]| {
        let passes = |&([ax, ay], [bx, by]): &([f32; 2], [f32; 2])| {
            (ay > y) != (by > y) && x < ax + (y - ay) / (by - ay) * (bx - ax)
        };
        sides(ring).filter(passes).count() % 2 == 1
    };
    for (seed, mut rng) in seeds(60) {
        let (step, radius) = ([1.0, 0.7, 0.001][rng.below(3)], [0.0, 0.05, 0.6][rng.below(3)]);
        let outlines: Vec<_> = (0..3).map(|_| blob(&mut rng, 16.0, step)).collect();
        let holes: Vec<_> = (0..rng.below(14)).map(|_| blob(&mut rng, 4.0, step)).collect();
        let mesh = Mesh::from_outlines(&outlines, &holes, radius).unwrap();
        let walls: Vec<_> = mesh
            .occluders
            .iter()
            .filter(|it| it[1].height < 0)
            .map(|it| (it[0].at, it[1].at))
            .collect();
        let clearance = |at: Flat| {
            let gaps = walls.iter().map(|&(a, b)| (at.nearest_on(a, b) - at).span());
            gaps.min().unwrap() as f32 / UNIT as f32
        };
        border(&mesh);
        let surface = &mesh.surface;
        for edge in surface.ids().flat_map(|id| surface.edges_of(id)) {
            let (a, b) = surface.ends(edge);
            let gap = clearance(Extent::between(a, b).middle());
            let most = surface.whole().across(edge).map_or(1.04 * radius + 0.001, |_| f32::MAX);
            assert!(gap.min(clearance(a)) >= radius - 0.0003 && gap <= most, "seed {seed}: {gap}");
        }
        for _ in 0..200 {
            let point @ [x, y] = [(); 2].map(|()| between(&mut rng, -5.0, 25.0));
            let at = flats(&mesh, [[x, 0.0, y]])[0];
            let is_in = |rings: &[Vec<[f32; 2]>]| rings.iter().any(|it| winds(it, point));
            if clearance(at) > 1.04 * radius + 0.001 {
                let is_floor = is_in(&outlines) && !is_in(&holes);
                assert_eq!(surface.under(at).next().is_some(), is_floor, "seed {seed}");
            }
        }
    }
}

#[test]
fn any_heap_of_faces_gives_a_sound_surface_or_an_error() {
    for (_, mut rng) in seeds(300) {
        let step = [1.0, 0.002, 1.0 / UNIT as f32, 21_600.0][rng.below(4)];
        let heap = |rng: &mut Rng| {
            let mut faces = Vec::new();
            for _ in 0..1 + rng.below(25) {
                let count =
                    [3, 3, 3, 3, 3, 3, 3, 3, 4, 6][rng.below(if step < 1.0 { 10 } else { 8 })];
                let mut point = || [7, 2, 7].map(|most| rng.below(most) as f32 * step);
                faces.push((0..count).map(|_| point()).collect());
            }
            let weld = [None, Some(0.0), Some(step.min(9000.0) * 1.5)][rng.below(3)];
            Mesh::new(&MeshDef { weld, ..soup(&faces) }).unwrap_or_default()
        };
        let (mut mesh, new) = (heap(&mut rng), heap(&mut rng));
        border(&mesh);
        if mesh.polygon_count() > 0 {
            let corner = |[x, y]: [f32; 2]| [x, y].map(|it| (it * step * UNIT as f32) as i32);
            let outline =
                [[-2.0, -1.0], [2.0, -2.0], [0.5, 2.0]].map(corner).map(|[x, y]| Flat::new(x, y));
            let heights = [None, Some([0.2 * step, 0.6 * step])][rng.below(2)];
            _ = mesh.replace(&prism(&mesh, &outline, heights), &new);
            border(&mesh);
        }
    }
}
