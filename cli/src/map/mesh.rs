//! The options for meshes and 3D levels, and the world that they make.

use super::{Map, MapFile};
use crate::ground::Notation;
use anyhow::{Context, Result, bail};
use beliefpath::BakeDef;
use beliefpath::formats::mesh::{MeshFormat, read_gltf, read_obj, read_polyanya};
use beliefpath::formats::{Level, LevelOptions};
use beliefpath::{Mesh, MeshDef, MeshWorld, MeshWorldDef, World};
use std::path::Path;
use std::time::Instant;

/// How a mesh is read, or baked from a level.
#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Mesh options")]
pub struct MeshOptions {
    /// The faces of an OBJ or glTF file are a finished navigation mesh, not a level to bake
    #[arg(long)]
    pub walkable: bool,
    /// The radius that a level is baked for [default: 0.6]. With path, scen and crowd, the
    /// character is a body of this radius on any map
    #[arg(long, value_name = "R", allow_negative_numbers = true)]
    pub body: Option<f32>,
    /// Its height [default: 2]
    #[arg(long, value_name = "H", allow_negative_numbers = true)]
    pub height: Option<f32>,
    /// The highest step that it takes [default: 0.9]
    #[arg(long, value_name = "C", allow_negative_numbers = true)]
    pub climb: Option<f32>,
    /// The steepest slope that it walks [default: 45]
    #[arg(long, value_name = "DEGREES", allow_negative_numbers = true)]
    pub slope: Option<f32>,
    /// The width of the cells in which a level is baked [default: to suit the body; 0.3 for 0.6]
    #[arg(long, value_name = "SIZE", allow_negative_numbers = true)]
    pub cell: Option<f32>,
    /// Their height [default: to suit the body; 0.2 for 0.6]
    #[arg(long, value_name = "SIZE", allow_negative_numbers = true)]
    pub cell_height: Option<f32>,
    /// The widest crack between the faces of a finished mesh that is closed [default: 1/256]
    #[arg(long, value_name = "DISTANCE", allow_negative_numbers = true)]
    pub weld: Option<f32>,
    /// How far off the mesh a point may be, and still be taken for the nearest one on it
    #[arg(long, value_name = "DISTANCE", allow_negative_numbers = true)]
    pub snap: Option<f32>,
    /// Messages then name keys, not flags.
    #[arg(skip)]
    pub in_scene: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    File(MeshFormat),
    Baked,
}

impl Format {
    /// The content decides. The name only chooses who complains of a file that nobody can read.
    pub fn of(path: &Path, bytes: &[u8]) -> Option<Self> {
        if MeshWorld::is_save(bytes) || World::is_save(bytes) {
            return MeshWorld::is_save(bytes).then_some(Self::Baked);
        }
        let is_tiles =
            || Level::read(bytes, &LevelOptions::default(), |name| std::fs::read(name)).is_ok();
        MeshFormat::of(bytes).or_else(|| by_name(path).filter(|_| !is_tiles())).map(Self::File)
    }

    /// Whether it is a 3D file, whose mesh is made for the options' body.
    pub fn has_faces(self) -> bool {
        !matches!(self, Self::Baked | Self::File(MeshFormat::Polyanya))
    }
}

fn by_name(path: &Path) -> Option<MeshFormat> {
    match path.extension()?.to_string_lossy().to_lowercase().as_str() {
        "mesh" => Some(MeshFormat::Polyanya),
        "obj" => Some(MeshFormat::Obj),
        "gltf" | "glb" => Some(MeshFormat::Gltf),
        _ => None,
    }
}

/// The notation for a mesh whose source has three numbers to a point.
pub fn notation_of(mesh: &Mesh) -> Notation {
    let is_flat = mesh.bounds().iter().all(|corner| corner.y == 0.0);
    if is_flat { Notation::Either { three: true } } else { Notation::Three }
}

impl MeshOptions {
    /// The names of the options that are set.
    pub fn given(&self) -> Vec<&'static str> {
        let numbers = [
            ("body", self.body),
            ("height", self.height),
            ("climb", self.climb),
            ("slope", self.slope),
            ("cell", self.cell),
            ("cell_height", self.cell_height),
            ("weld", self.weld),
            ("snap", self.snap),
        ];
        let numbers = numbers.into_iter().filter_map(|(name, value)| value.map(|_| name));
        self.walkable.then_some("walkable").into_iter().chain(numbers).collect()
    }

    pub fn spell(&self, name: &str) -> String {
        if self.in_scene { format!("`{name}`") } else { format!("--{}", name.replace('_', "-")) }
    }

    /// Refuses every option but those that `apply` to `what` the source is.
    pub fn allow(&self, apply: &[&str], what: &str) -> Result<()> {
        match self.given().into_iter().find(|name| !apply.contains(name)) {
            Some(name) => bail!("this is {what}, so {} does not apply", self.spell(name)),
            None => Ok(()),
        }
    }

    pub fn open(&self, file: &MapFile, def: &MeshWorldDef) -> Result<Map<MeshWorld>> {
        let start = Instant::now();
        let map = if file.format == Some(Format::Baked) {
            self.load(file, start)
        } else {
            self.mesh(file).and_then(|(mesh, notation)| self.build(mesh, notation, def, start))
        };
        Ok(Map { name: file.name(), ..map.with_context(|| file.place())? })
    }

    fn load(&self, file: &MapFile, start: Instant) -> Result<Map<MeshWorld>> {
        self.allow(&[], "a baked world")
            .map_err(|it| anyhow::anyhow!("{it}: give it to `bake`"))?;
        let world = MeshWorld::load(&file.bytes)?;
        let (doors, time) = (world.doors().count(), start.elapsed());
        let notation = match notation_of(world.mesh()) {
            Notation::Either { .. } => Notation::Either { three: false },
            fixed => fixed,
        };
        Ok(Map::unnamed(world, doors, notation, time))
    }

    /// The world on a mesh whose making began at `start`.
    pub fn build(
        &self,
        mesh: Mesh,
        notation: Notation,
        def: &MeshWorldDef,
        start: Instant,
    ) -> Result<Map<MeshWorld>> {
        let mut def = def.clone();
        def.snap = self.snap.or(def.snap);
        Ok(Map::unnamed(MeshWorld::with(mesh, &def)?, 0, notation, start.elapsed()))
    }

    /// The mesh in a file.
    pub fn mesh(&self, file: &MapFile) -> Result<(Mesh, Notation)> {
        let faces = match file.format {
            None => bail!("this is no mesh: it must be a Polyanya, OBJ or glTF file"),
            Some(Format::Baked) => {
                let map = self.load(file, Instant::now())?;
                return Ok((map.world.mesh().clone(), map.notation));
            }
            Some(Format::File(MeshFormat::Polyanya)) => {
                self.allow(&["walkable", "snap"], "a Polyanya mesh")?;
                return Ok((read_polyanya(&file.bytes)?, Notation::Two));
            }
            Some(Format::File(MeshFormat::Obj)) => read_obj(&file.bytes)?,
            Some(Format::File(_)) => read_gltf(&file.bytes, file.path.parent())?,
        };
        let mesh = if self.walkable {
            self.finished(faces.into())?
        } else {
            self.allow(
                &["body", "height", "climb", "slope", "cell", "cell_height", "snap"],
                "a level to bake",
            )?;
            faces.bake(&self.bake_def())?
        };
        let notation = notation_of(&mesh);
        Ok((mesh, notation))
    }

    /// The mesh of finished polygons, with what the options say it was made for.
    pub fn finished(&self, mut def: MeshDef) -> Result<Mesh> {
        self.allow(&["walkable", "body", "height", "climb", "weld", "snap"], "a finished mesh")?;
        (def.radius, def.height, def.climb, def.weld) =
            (self.body, self.height, self.climb, self.weld);
        Ok(Mesh::new(&def)?)
    }

    fn bake_def(&self) -> BakeDef {
        let mut def = BakeDef::default();
        def.radius = self.body.unwrap_or(def.radius);
        def.height = self.height.unwrap_or(def.height);
        def.climb = self.climb.unwrap_or(def.climb);
        def.slope = self.slope.unwrap_or(def.slope);
        (def.cell, def.cell_height) = (self.cell, self.cell_height);
        def
    }
}
