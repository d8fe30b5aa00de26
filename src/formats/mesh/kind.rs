//! Telling what a file is from its content.

use crate::Result;
use crate::base::error::ensure;
use crate::formats::{bad, decode, lines};
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// A kind of file that holds a mesh or a 3D level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MeshFormat {
    /// For [`read_polyanya`](super::read_polyanya).
    Polyanya,
    /// For [`read_obj`](super::read_obj).
    Obj,
    /// For [`read_gltf`](super::read_gltf), binary or text.
    Gltf,
}

impl MeshFormat {
    /// The format of a file, or `None` if it has none of these, or is too damaged to tell.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        if bytes.starts_with(b"glTF") {
            return Some(Self::Gltf);
        }
        Self::of_text(&decode(bytes).ok()?)
    }

    fn of_text(text: &str) -> Option<Self> {
        if text.trim_start().starts_with('{') {
            let keys: BTreeMap<String, &RawValue> = serde_json::from_str(text).ok()?;
            return keys.contains_key("asset").then_some(Self::Gltf);
        }
        if text.split_whitespace().next()?.eq_ignore_ascii_case("mesh") {
            return Some(Self::Polyanya);
        }
        let is_vertex = |line: &str| {
            let mut words = line.split_whitespace();
            words.next() == Some("v")
                && words.take(3).filter(|it| it.parse::<f64>().is_ok()).count() == 3
        };
        lines(text).any(|line| is_vertex(line.text)).then_some(Self::Obj)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Polyanya => "a Polyanya mesh",
            Self::Obj => "an OBJ file",
            Self::Gltf => "a glTF file",
        }
    }

    /// The error for a `text` that has not this format, for `reason` unless it has another.
    pub(super) fn mismatch(self, text: &str, reason: &str) -> crate::Error {
        match Self::of_text(text).filter(|&it| it != self) {
            Some(other) => bad(format!("this is {}, not {}", other.name(), self.name())),
            None => bad(reason),
        }
    }
}

/// Refuses an archive, or anything else that often stands where a mesh's file should.
pub(super) fn check_is_plain(bytes: &[u8]) -> Result<()> {
    const PACKED: [(&[u8], &str); 5] = [
        (b"\x1f\x8b", "gzip"),
        (b"PK\x03\x04", "zip"),
        (b"\x28\xb5\x2f\xfd", "Zstandard"),
        (b"\xfd7zXZ\0", "xz"),
        (b"7z\xbc\xaf\x27\x1c", "7-Zip"),
    ];
    for (start, name) in PACKED {
        ensure!(
            !bytes.starts_with(start),
            Format,
            "the file is compressed with {name}; unpack it first"
        );
    }
    for (start, name) in [(&b"Kaydara FBX"[..], "an FBX"), (b"BLENDER", "a Blender")] {
        ensure!(!bytes.starts_with(start), Format, "this is {name} file; export it as glTF or OBJ");
    }
    ensure!(
        !bytes.starts_with(b"version https://git-lfs."),
        Format,
        "this is a Git LFS pointer, not the file itself; run `git lfs pull`"
    );
    Ok(())
}

/// The text of a file that must hold some.
pub(super) fn text_of(bytes: &[u8]) -> Result<String> {
    check_is_plain(bytes)?;
    ensure!(!bytes.starts_with(b"glTF"), Format, "this is a binary glTF file, not a text");
    let text = decode(bytes)?;
    ensure!(lines(&text).next().is_some(), Format, "the file is empty");
    Ok(text)
}
