//! Checking a [`MeshDef`], and rounding its polygons to the lattice.

use super::draft::{Draft, Piece, Side, Tolerance};
use super::mend::check_count;
use super::regions::Region;
use super::{Mesh, Scale, length};
use crate::base::cost::Price;
use crate::base::error::{Result, ensure};
use crate::base::limits;
use crate::ground::mesh::point::{Origin, UNIT, Vertex};
use crate::ground::mesh::prism::sides;
use crate::ground::mesh::surface::{Surface, is_convex};
use crate::rules::{MeshDef, Point3};

impl Mesh {
    /// A mesh of finished polygons, as Recast, Godot and Unity give them.
    ///
    /// Each may run either way round, and need not be planar. Polygons that lie side by side are
    /// joined, also where they repeat their vertices, differ by up to [`weld`](field@MeshDef::weld)
    /// and [`climb`](field@MeshDef::climb), or meet in a T. Slivers and upright faces are dropped, and
    /// concave polygons are split.
    pub fn new(def: &MeshDef) -> Result<Self> {
        Self::with_walls(def, &[])
    }

    /// As [`new`](Self::new), for polygons that list their corners as places in `vertices`.
    pub fn from_polygons(
        vertices: &[impl Into<Point3> + Copy],
        polygons: &[impl AsRef<[u32]>],
    ) -> Result<Self> {
        let count = |it: &[u32]| u32::try_from(it.len()).unwrap_or(u32::MAX);
        Self::new(&MeshDef {
            vertices: vertices.iter().map(|&it| it.into()).collect(),
            corners: polygons.iter().flat_map(AsRef::as_ref).copied().collect(),
            counts: polygons.iter().map(|it| count(it.as_ref())).collect(),
            ..MeshDef::default()
        })
    }

    /// As [`new`](Self::new), but an edge is joined to nothing if `walls` says so of the entry of
    /// `def.corners` at which it begins.
    pub(crate) fn with_walls(def: &MeshDef, walls: &[bool]) -> Result<Self> {
        let counts = counts(def)?;
        check_indices("corners", &def.corners, def.vertices.len())?;
        check_finite(&def.vertices)?;
        let scale = Scale::around(def.corners.iter().map(|&it| def.vertices[it as usize]));
        let given = |name, it: Option<f32>| it.map(|it| length(name, it)).transpose();
        let (height, radius) = (given("height", def.height)?, given("radius", def.radius)?);
        ensure!(height != Some(0), Invalid, "height must be more than 0");
        let usual = scale.tolerance(height);
        let weld = given("weld", def.weld)?.map_or(usual.weld.max(scale.misprint), i64::from);
        let climb = given("climb", def.climb)?.map_or(usual.climb, i64::from);
        let mut draft = Draft::new(Tolerance { weld, climb, ..usual });

        let (mut rounded, mut first) = (vec![None; def.vertices.len()], 0);
        for (nth, count) in counts.enumerate() {
            let mut corners = Vec::with_capacity(count);
            for place in first..first + count {
                let index = def.corners[place] as usize;
                let mut corner = match rounded[index] {
                    Some(corner) => corner,
                    None => {
                        draft.joints.corner(round(scale.origin, &def.vertices, index)?, Side::Open)
                    }
                };
                rounded[index] = Some(corner);
                if walls.get(place) == Some(&true) {
                    corner.side = Side::Wall;
                }
                corners.push(corner);
            }
            first += count;
            let price = def.prices.get(nth).map_or(Ok(Price::PLAIN), |&it| Price::new("price", it));
            let price = price.map_err(|it| it.within(format_args!("polygon {nth}")))?;
            let kind = def.kinds.get(nth).copied().unwrap_or_default();
            let piece = Piece { corners, price, kind, source: None, is_finished: false };
            ensure!(!crosses_itself(&piece, weld), Invalid, "polygon {nth} crosses itself");
            draft.pieces.push(piece);
        }

        let polygons = draft.mend()?;
        ensure!(
            !polygons.is_empty(),
            Invalid,
            "the mesh has no walkable polygon: none has an area seen from above, with y up"
        );
        let (surface, tolerance) = (Surface::new(polygons), draft.tolerance);
        Ok(Self { tolerance, ..Self::of(scale.origin, surface, height, radius) })
    }

    /// Gives it the level's own triangles, which hide what is behind them, in place of any that it had.
    /// `triangles` holds three places in `vertices` for each. Without any, sight follows the surface.
    pub fn set_occluders(&mut self, vertices: &[Point3], triangles: &[u32]) -> Result<()> {
        let (count, most) = (triangles.len(), limits::OCCLUDERS);
        ensure!(count % 3 == 0, Invalid, "triangles has {count} entries, but each takes 3");
        ensure!(count / 3 <= most, Limit, "{} occluders are past the limit of {most}", count / 3);
        check_indices("triangles", triangles, vertices.len())?;
        check_finite(vertices)?;
        let origin = match self.polygon_count() {
            0 => Scale::around(triangles.iter().map(|&it| vertices[it as usize])).origin,
            _ => self.origin,
        };
        let corner = |index: u32| round(origin, vertices, index as usize);
        let triangle = |it: &[u32]| Ok([corner(it[0])?, corner(it[1])?, corner(it[2])?]);
        self.occluders = triangles.chunks(3).map(triangle).collect::<Result<_>>()?;
        self.origin = origin;
        Ok(())
    }
}

/// How many corners each polygon has, if the def's lists fit each other.
fn counts(def: &MeshDef) -> Result<impl Iterator<Item = usize>> {
    let (corners, most) = (def.corners.len(), limits::POLYGON_CORNERS);
    let polygons = if def.counts.is_empty() { corners / 3 } else { def.counts.len() };
    check_count(polygons)?;
    for (nth, &count) in def.counts.iter().enumerate() {
        ensure!(count >= 3, Invalid, "polygon {nth} has {count} corners, but needs at least 3");
        ensure!(
            count as usize <= most,
            Limit,
            "polygon {nth} has {count} corners, which is past the limit of {most}"
        );
    }
    let counts = (0..polygons).map(|nth| def.counts.get(nth).map_or(3, |&it| it as usize));
    let sum: usize = counts.clone().sum();
    ensure!(
        sum == corners || !def.counts.is_empty(),
        Invalid,
        "corners has {corners} entries, but without counts each polygon takes 3"
    );
    ensure!(sum == corners, Invalid, "counts add up to {sum}, but corners has {corners} entries");
    ensure!(polygons > 0, Invalid, "the mesh has no walkable polygon: corners is empty");
    for (name, len) in [("prices", def.prices.len()), ("kinds", def.kinds.len())] {
        ensure!(
            len == 0 || len == polygons,
            Invalid,
            "{name} has {len} entries, but there are {polygons} polygons"
        );
    }
    Ok(counts)
}

fn check_indices(name: &str, indices: &[u32], vertices: usize) -> Result<()> {
    for (place, &index) in indices.iter().enumerate() {
        ensure!(
            (index as usize) < vertices,
            Invalid,
            "{name}[{place}] names vertex {index}, but there are only {vertices} vertices"
        );
    }
    Ok(())
}

fn check_finite(vertices: &[Point3]) -> Result<()> {
    for (nth, &Point3 { x, y, z }) in vertices.iter().enumerate() {
        let is_finite = x.is_finite() && y.is_finite() && z.is_finite();
        ensure!(is_finite, Invalid, "vertex {nth} must be finite, but it is ({x}, {y}, {z})");
    }
    Ok(())
}

fn round(origin: Origin, vertices: &[Point3], index: usize) -> Result<Vertex> {
    let Point3 { x, y, z } = vertices[index];
    // The name is only put together for an error.
    origin.vertex("", [x, y, z]).or_else(|_| origin.vertex(&format!("vertex {index}"), [x, y, z]))
}

/// Whether it does so by more than rounding explains.
fn crosses_itself(piece: &Piece, weld: i64) -> bool {
    let forwards = piece.corners.iter().map(|it| it.at);
    if piece.corners.len() == 3 || is_convex(forwards.clone()) || is_convex(forwards.clone().rev())
    {
        return false;
    }
    let ring: Vec<_> = forwards.collect();
    let perimeter: i64 = sides(&ring).map(|(a, b)| (b - a).span()).sum();
    let folded = Region::within(&ring).double_area().abs_diff(piece.double_area().abs());
    folded > perimeter as u128 * weld.max((UNIT / 256).into()) as u128
}
