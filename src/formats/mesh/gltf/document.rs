//! From a file's bytes to the parts of its document that bear on shapes.

use crate::Result;
use crate::base::error::ensure;
use crate::formats::mesh::kind::{MeshFormat, text_of};
use crate::formats::{bad, decode, quote};
use gltf_json::{Index, Root};
use serde_json::{Map, Value};

const INSTANCING: &str = "EXT_mesh_gpu_instancing";

pub(super) struct Document<'a> {
    pub root: Root,
    /// The buffer inside a `.glb`.
    pub binary: Option<&'a [u8]>,
    /// For each node that shows its mesh many times, the accessors of the copies' translations,
    /// rotations and scales.
    pub copies: Vec<[Option<Index<gltf_json::Accessor>>; 3]>,
}

impl<'a> Document<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self> {
        let (text, binary) = match bytes.starts_with(b"glTF") {
            true => chunks(bytes)?,
            false => (text_of(bytes)?, None),
        };
        let mut json: Map<String, Value> = serde_json::from_str(&text).map_err(|error| {
            let hint = if error.is_eof() { "; is the file cut short?" } else { "" };
            MeshFormat::Gltf.mismatch(&text, &format!("the glTF's JSON is broken: {error}{hint}"))
        })?;
        check_head(&json)?;
        let nodes = json.get("nodes").and_then(Value::as_array).into_iter().flatten();
        let copies = nodes.map(|node| {
            ["TRANSLATION", "ROTATION", "SCALE"].map(|name| {
                let index = node["extensions"][INSTANCING]["attributes"][name].as_u64()?;
                Some(Index::new(index.try_into().unwrap_or(u32::MAX)))
            })
        });
        let copies = copies.collect();
        // A material or an animation that the crate cannot read must not cost anybody their level.
        let shapes =
            ["asset", "scene", "scenes", "nodes", "meshes", "accessors", "bufferViews", "buffers"];
        json.retain(|key, _| shapes.contains(&key.as_str()));
        // The crate wants a list of nodes even in an empty scene.
        for scene in json.get_mut("scenes").and_then(Value::as_array_mut).into_iter().flatten() {
            scene.as_object_mut().map(|it| it.entry("nodes").or_insert(Value::Array(Vec::new())));
        }
        let root = Root::from_str(&Value::Object(json).to_string()).map_err(|error| {
            // Its place is one in the shortened text.
            let error = error.to_string();
            bad(format!(
                "this is not valid glTF: {}",
                error.rsplit_once(" at line").map_or(&*error, |it| it.0)
            ))
        })?;
        Ok(Self { root, binary, copies })
    }
}

/// The entry of a `list` of things called `name`.
pub(super) fn entry<'a, T>(name: &str, list: &'a [T], index: Index<T>) -> Result<&'a T> {
    let (nth, count) = (index.value(), list.len());
    list.get(nth).ok_or_else(|| {
        bad(format!("there is no {name} {nth}: the file has {count}, counted from 0"))
    })
}

/// The JSON and the buffer of a `.glb`.
fn chunks(bytes: &[u8]) -> Result<(String, Option<&[u8]>)> {
    let word = |bytes: &[u8], at: usize| {
        Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
    };
    let (Some(version), Some(length)) = (word(bytes, 4), word(bytes, 8)) else {
        return Err(bad("the file is cut short: it ends inside its header"));
    };
    ensure!(version == 2, Format, "only glTF 2 is known, but this is version {version}");
    let found = bytes.len();
    ensure!(length <= found, Format, "the file is cut short: it has {found} of its {length} bytes");
    let mut rest = bytes.get(12..length).unwrap_or_default();
    let (mut json, mut binary) = (None, None);
    while !rest.is_empty() {
        let parts = word(rest, 0).and_then(|length| rest.get(8..)?.split_at_checked(length));
        let (chunk, after) =
            parts.ok_or_else(|| bad("a chunk is longer than the rest of the file"))?;
        match &rest[4..8] {
            b"JSON" => json = json.or(Some(chunk)),
            b"BIN\0" => binary = binary.or(Some(chunk)),
            _ => {}
        }
        rest = after;
    }
    let json = json.ok_or_else(|| bad("the file has no JSON chunk"))?;
    // Some exporters pad it with zeros, in place of spaces.
    let end = json.iter().rposition(|&it| it != 0).map_or(0, |it| it + 1);
    Ok((decode(&json[..end])?, binary))
}

/// Refuses another version, and a file whose shapes need an extension that is not known here.
fn check_head(json: &Map<String, Value>) -> Result<()> {
    let version = json.get("asset").and_then(|it| it["version"].as_str());
    let version = version.ok_or_else(|| bad("this JSON is no glTF: it has no `asset.version`"))?;
    ensure!(
        version.starts_with("2."),
        Format,
        "only glTF 2 is known, but this is version {}",
        quote(version)
    );
    let required = json.get("extensionsRequired").and_then(Value::as_array).into_iter().flatten();
    for name in required.filter_map(Value::as_str) {
        for (part, codec) in [("draco", "Draco"), ("meshopt", "meshopt")] {
            ensure!(
                !name.contains(part),
                Format,
                "the meshes are compressed with {codec}, which cannot be read; export the file \
                 without compression"
            );
        }
        let is_of_looks =
            ["material", "texture", "light", "technique"].iter().any(|it| name.contains(it));
        ensure!(
            is_of_looks || [INSTANCING, "KHR_mesh_quantization"].contains(&name),
            Format,
            "the file needs the extension {}, which cannot be read; export it without",
            quote(name)
        );
    }
    Ok(())
}
