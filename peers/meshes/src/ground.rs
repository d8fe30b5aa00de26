//! The meshes and their queries, as plain numbers that each library is given alike.

use beliefpath::{Mesh, MeshQuery, MeshWorld};
use polyanya::PolyanyaFile;
use std::collections::HashMap;

/// With y up.
pub type Point = [f32; 3];

pub const FLAT: [&str; 6] =
    ["arena-merged", "arena", "den312d", "brc202d", "aurora-merged", "aurora"];
pub const BAKED: [&str; 8] =
    ["ramps", "nav_test", "undulating", "dutility", "tower", "proto-level", "institute", "zdm2"];

pub struct Trip {
    pub from: Point,
    pub to: Point,
    /// The shortest length on a flat mesh, and that of Detour's path on a baked one.
    pub length: f64,
}

#[derive(Default)]
pub struct Ground {
    pub name: &'static str,
    pub vertices: Vec<Point>,
    pub polygons: Vec<Vec<u32>>,
    pub trips: Vec<Trip>,
}

pub fn read(file: &str) -> String {
    let data = std::env::var("BELIEFPATH_DATA");
    let file =
        data.expect("set BELIEFPATH_DATA to the folder that holds meshes/") + "/meshes/" + file;
    std::fs::read_to_string(&file).unwrap_or_else(|cause| panic!("{file}: {cause}"))
}

fn numbers<T: std::str::FromStr<Err: std::fmt::Debug>>(line: &str) -> Vec<T> {
    line.split_whitespace().map(|word| word.parse().expect("a number")).collect()
}

pub fn edges(polygon: &[u32]) -> impl Iterator<Item = (u32, u32)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

/// The distance seen from above.
pub fn distance(a: Point, b: Point) -> f64 {
    f64::from(a[0] - b[0]).hypot(f64::from(a[2] - b[2]))
}

pub fn length(path: &[Point]) -> f64 {
    path.windows(2).map(|leg| distance(leg[0], leg[1])).sum()
}

impl Ground {
    pub fn load(name: &'static str) -> Self {
        let mut ground = Self { name, ..Self::default() };
        let folder = if ground.is_flat() { "flat" } else { "baked" };
        if ground.is_flat() {
            let file = ground.polyanya_file();
            ground.vertices =
                file.vertices.iter().map(|it| [it.coords.x, 0.0, it.coords.y]).collect();
            ground.polygons = file.polygons.into_iter().map(|it| it.vertices).collect();
        } else {
            for line in read(&format!("baked/{name}.obj")).lines() {
                if let Some(vertex) = line.strip_prefix("v ") {
                    ground.vertices.push(numbers(vertex).try_into().expect("three numbers"));
                } else if let Some(face) = line.strip_prefix("f ") {
                    ground.polygons.push(numbers(face).iter().map(|nth: &u32| nth - 1).collect());
                }
            }
        }
        for line in read(&format!("{folder}/{name}.queries")).lines() {
            let (from, to, length) = match numbers::<f64>(line)[..] {
                [x1, z1, x2, z2, length] => ([x1, 0.0, z1], [x2, 0.0, z2], length),
                [x1, y1, z1, x2, y2, z2, length] => ([x1, y1, z1], [x2, y2, z2], length),
                _ => panic!("{name}: \"{line}\" is no query"),
            };
            let [from, to] = [from, to].map(|point| point.map(|it| it as f32));
            ground.trips.push(Trip { from, to, length });
        }
        ground
    }

    pub fn polyanya_file(&self) -> PolyanyaFile {
        PolyanyaFile::from_bytes(read(&format!("flat/{}.mesh", self.name)).as_bytes())
    }

    pub fn is_flat(&self) -> bool {
        FLAT.contains(&self.name)
    }

    pub fn is_large(&self) -> bool {
        self.polygons.len() > 1000
    }

    pub fn mesh(&self) -> Mesh {
        Mesh::from_polygons(&self.vertices, &self.polygons).expect("a valid mesh")
    }

    pub fn world(&self) -> MeshWorld {
        MeshWorld::new(self.mesh())
    }

    pub fn queries(&self) -> Vec<MeshQuery> {
        self.trips.iter().map(|trip| MeshQuery::new(trip.from, trip.to)).collect()
    }

    /// The signed area in (x, z).
    pub fn area(&self, polygon: &[u32]) -> f64 {
        let at = |vertex: u32| self.vertices[vertex as usize].map(f64::from);
        edges(polygon).map(|(a, b)| at(a)[0] * at(b)[2] - at(b)[0] * at(a)[2]).sum::<f64>() / 2.0
    }

    /// The side of a square as large as the mean polygon: the scale of doors and crates.
    pub fn grain(&self) -> f64 {
        let area: f64 = self.polygons.iter().map(|it| self.area(it).abs()).sum();
        (area / self.polygons.len() as f64).sqrt()
    }

    /// The polygon of each directed edge.
    pub fn owners(&self) -> HashMap<(u32, u32), usize> {
        let all = self.polygons.iter().enumerate();
        all.flat_map(|(nth, polygon)| edges(polygon).map(move |edge| (edge, nth))).collect()
    }
}
