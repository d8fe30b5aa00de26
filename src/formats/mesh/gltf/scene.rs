//! From a glTF's tree of nodes to one list of triangles.

use super::accessors::read;
use super::buffers::Buffers;
use super::document::{Document, entry};
use super::transform::Transform;
use crate::Result;
use crate::base::error::ensure;
use crate::formats::bad;
use crate::formats::mesh::faces::{Faces, check_size};
use gltf_json::mesh::{Mode, Primitive, Semantic};
use gltf_json::validation::Checked::Valid;
use gltf_json::{Accessor, Index, Node, Root};

/// A node of the scene that has a mesh.
struct Shown {
    node: usize,
    mesh: Index<gltf_json::Mesh>,
    place: Transform,
}

pub(super) fn faces(document: &Document, buffers: &Buffers) -> Result<Faces> {
    let root = &document.root;
    let mut by_mesh = shown(root)?;
    check_total(document, &by_mesh)?;
    by_mesh.sort_by_key(|it| it.mesh.value());
    let mut faces = Faces::default();
    for nodes in by_mesh.chunk_by(|a, b| a.mesh == b.mesh) {
        let mesh = nodes[0].mesh;
        let shape =
            Shape::of(root, buffers, mesh).map_err(|it| it.within(format_args!("mesh {mesh}")))?;
        for shown in nodes.iter().filter(|_| !shape.triangles.is_empty()) {
            let put = |copy| shape.put(shown.place.after(copy), &mut faces);
            copies(document, buffers, shown.node)
                .and_then(|copies| copies.into_iter().try_for_each(put))
                .map_err(|it| it.within(format_args!("node {}", shown.node)))?;
        }
    }
    ensure!(!faces.corners.is_empty(), Format, "the glTF's scene has no triangles");
    Ok(faces)
}

/// The nodes at the top of the file's own scene, or else of its first that has any.
fn tops(root: &Root) -> Result<Vec<Index<Node>>> {
    if let Some(scene) = root.scene {
        return Ok(entry("scene", &root.scenes, scene)?.nodes.clone());
    }
    if let Some(scene) = root.scenes.iter().find(|it| !it.nodes.is_empty()) {
        return Ok(scene.nodes.clone());
    }
    let mut is_top = vec![true; root.nodes.len()];
    for &child in root.nodes.iter().flat_map(|it| it.children.iter().flatten()) {
        entry("node", &root.nodes, child)?;
        is_top[child.value()] = false;
    }
    Ok((0..).zip(is_top).filter(|it| it.1).map(|it| Index::new(it.0)).collect())
}

fn shown(root: &Root) -> Result<Vec<Shown>> {
    let mut waiting: Vec<_> =
        tops(root)?.into_iter().rev().map(|it| (it, Transform::NONE)).collect();
    let (mut all, mut is_met) = (Vec::new(), vec![false; root.nodes.len()]);
    while let Some((index, parent)) = waiting.pop() {
        let node = entry("node", &root.nodes, index)?;
        let was_met = std::mem::replace(&mut is_met[index.value()], true);
        ensure!(!was_met, Format, "node {index} has two parents, or is its own ancestor");
        let place = parent.after(Transform::of(node));
        all.extend(node.mesh.map(|mesh| Shown { node: index.value(), mesh, place }));
        waiting.extend(node.children.iter().flatten().rev().map(|&it| (it, place)));
    }
    Ok(all)
}

/// A small file can show one mesh any number of times, so the sum is checked before any is read.
fn check_total(document: &Document, shown: &[Shown]) -> Result<()> {
    let root = &document.root;
    let count =
        |index: Index<Accessor>| root.accessors.get(index.value()).map_or(0, |it| it.count.0);
    let add = |a: [u64; 2], b: [u64; 2]| [0, 1].map(|it| a[it].saturating_add(b[it]));
    let size = |primitive: &Primitive| {
        let vertices = positions(primitive).map_or(0, count);
        let corners = primitive.indices.filter(|_| vertices > 0).map_or(vertices, count);
        [if primitive.mode == Valid(Mode::Triangles) { corners / 3 } else { corners }, vertices]
    };
    let sizes: Vec<_> =
        root.meshes.iter().map(|it| it.primitives.iter().map(size).fold([0; 2], add)).collect();
    let mut total = [0; 2];
    for shown in shown {
        entry("mesh", &root.meshes, shown.mesh)?;
        let times = document.copies[shown.node].into_iter().flatten().map(count).max().unwrap_or(1);
        total = add(total, sizes[shown.mesh.value()].map(|it| it.saturating_mul(times.max(1))));
    }
    check_size(total[0], total[1])
}

/// Where a node shows its mesh, from its own place.
fn copies(document: &Document, buffers: &Buffers, node: usize) -> Result<Vec<Transform>> {
    let (root, [shifts, turns, scales]) = (&document.root, document.copies[node]);
    let shifts = shifts.map_or(Ok(Vec::new()), |it| read(root, buffers, it))?;
    let turns = turns.map_or(Ok(Vec::new()), |it| read(root, buffers, it))?;
    let scales = scales.map_or(Ok(Vec::new()), |it| read(root, buffers, it))?;
    let copy = |nth: usize| {
        Transform::from_parts(
            shifts.get(nth).copied(),
            turns.get(nth).copied(),
            scales.get(nth).copied(),
        )
    };
    Ok((0..shifts.len().max(turns.len()).max(scales.len()).max(1)).map(copy).collect())
}

/// The accessor of a primitive's vertices, unless it is one of points or lines.
fn positions(primitive: &Primitive) -> Option<Index<Accessor>> {
    let is_solid = !matches!(
        primitive.mode,
        Valid(Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip)
    );
    primitive.attributes.get(&Valid(Semantic::Positions)).copied().filter(|_| is_solid)
}

/// A mesh's triangles, in its own space.
#[derive(Default)]
struct Shape {
    vertices: Vec<[f64; 3]>,
    triangles: Vec<[u32; 3]>,
}

impl Shape {
    fn of(root: &Root, buffers: &Buffers, mesh: Index<gltf_json::Mesh>) -> Result<Self> {
        let mut shape = Self::default();
        for primitive in &entry("mesh", &root.meshes, mesh)?.primitives {
            let Some(positions) = positions(primitive) else { continue };
            let vertices = read(root, buffers, positions)?;
            let (first, count) = (shape.vertices.len() as u32, vertices.len() as u32);
            let corner = |[index]: [f64; 1]| {
                ensure!(
                    (0.0..count.into()).contains(&index) && index.fract() == 0.0,
                    Format,
                    "a triangle names vertex {index}, but there are {count}, counted from 0"
                );
                Ok(first + index as u32)
            };
            let corners: Vec<_> = match primitive.indices {
                Some(it) => {
                    read(root, buffers, it)?.into_iter().map(corner).collect::<Result<_>>()?
                }
                None => (first..first + count).collect(),
            };
            shape.vertices.extend(vertices);
            shape.add_triangles(primitive, &corners)?;
        }
        Ok(shape)
    }

    fn add_triangles(&mut self, primitive: &Primitive, corners: &[u32]) -> Result<()> {
        let threes = corners.windows(3);
        match primitive.mode {
            Valid(Mode::Triangles) => {
                let ((triangles, rest), count) = (corners.as_chunks(), corners.len());
                ensure!(
                    rest.is_empty(),
                    Format,
                    "its {count} corners are no whole number of triangles"
                );
                self.triangles.extend(triangles);
            }
            Valid(Mode::TriangleStrip) => {
                let turned = |(nth, it): (usize, &[u32])| [it[0], it[1 + nth % 2], it[2 - nth % 2]];
                self.triangles.extend(threes.enumerate().map(turned));
            }
            Valid(Mode::TriangleFan) => {
                self.triangles.extend(threes.map(|it| [corners[0], it[1], it[2]]))
            }
            _ => return Err(bad("the mode of a primitive is unknown")),
        }
        Ok(())
    }

    fn put(&self, place: Transform, faces: &mut Faces) -> Result<()> {
        let (first, mirrors) = (faces.vertices.len() as u32, place.mirrors());
        for &vertex in &self.vertices {
            let point = place.point(vertex).map(|it| it as f32);
            ensure!(
                point.iter().all(|it| it.is_finite()),
                Format,
                "its transform puts a vertex at {point:?}, which is not finite"
            );
            faces.vertices.push(point.into());
        }
        let turned = self
            .triangles
            .iter()
            .flat_map(|&[a, b, c]| if mirrors { [a, c, b] } else { [a, b, c] });
        faces.corners.extend(turned.map(|it| first + it));
        Ok(())
    }
}
