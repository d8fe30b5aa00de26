//! A glTF's buffers: inside the `.glb`, in a data URI, or in a file of its folder. Each is read when
//! it is first needed.

use super::document::{Document, entry};
use crate::Result;
use crate::base::error::ensure;
use crate::formats::mesh::kind::check_is_plain;
use crate::formats::{bad, quote};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use gltf_json::{Buffer, Index, buffer::View};
use std::borrow::Cow;
use std::cell::OnceCell;
use std::io::Read;
use std::path::{Component, Path};

pub(super) struct Buffers<'a> {
    document: &'a Document<'a>,
    folder: Option<&'a Path>,
    loaded: Vec<OnceCell<Result<Cow<'a, [u8]>>>>,
}

impl<'a> Buffers<'a> {
    pub fn new(document: &'a Document, folder: Option<&'a Path>) -> Self {
        Self { document, folder, loaded: vec![OnceCell::new(); document.root.buffers.len()] }
    }

    /// The bytes of a buffer view, and its stride if it has one.
    pub fn view(&self, index: Index<View>) -> Result<(&[u8], Option<usize>)> {
        let root = &self.document.root;
        let view = entry("buffer view", &root.buffer_views, index)?;
        let (buffer, nth) = (entry("buffer", &root.buffers, view.buffer)?, view.buffer.value());
        let loaded = self.loaded[nth].get_or_init(|| self.load(buffer)).as_ref();
        let bytes = loaded.map_err(|it| it.clone().within(format_args!("buffer {nth}")))?;
        let start = view.byte_offset.map_or(0, |it| it.0);
        let end = start.saturating_add(view.byte_length.0);
        ensure!(
            end <= bytes.len() as u64,
            Format,
            "buffer view {index} ends at byte {end}, but its buffer has {}",
            bytes.len()
        );
        Ok((&bytes[start as usize..end as usize], view.byte_stride.map(|it| it.0)))
    }

    fn load(&self, buffer: &Buffer) -> Result<Cow<'a, [u8]>> {
        let wanted = buffer.byte_length.0;
        let bytes: Cow<_> = match buffer.uri.as_deref() {
            None => self
                .document
                .binary
                .ok_or_else(|| bad("it has no `uri`, and the file has no binary chunk"))?
                .into(),
            Some(uri) if uri.starts_with("data:") => embedded(uri)?.into(),
            Some(uri) => self.beside(uri, wanted).map_err(|it| it.within(quote(uri)))?.into(),
        };
        let found = bytes.len() as u64;
        if found < wanted {
            check_is_plain(&bytes)?;
            return Err(bad(format!("it is cut short: it has {found} of its {wanted} bytes")));
        }
        Ok(bytes)
    }

    /// The first `most` bytes of the file at `uri`.
    fn beside(&self, uri: &str, most: u64) -> Result<Vec<u8>> {
        const OUTSIDE: &str = "only files in the glTF's own folder, or below it, are read";
        let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/");
        let descends = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        ensure!(
            !name.contains(':') && Path::new(&name).components().all(descends),
            Format,
            "{OUTSIDE}"
        );
        let folder =
            self.folder.ok_or_else(|| bad("it is another file, but no folder was given"))?;
        let failed = |error: std::io::Error| bad(error.to_string());
        // The parent of a bare file name is empty.
        let folder = Path::new(".").join(folder).canonicalize().map_err(failed)?;
        let path = folder.join(&name).canonicalize().map_err(failed)?;
        ensure!(path.starts_with(&folder), Format, "it links to another folder, but {OUTSIDE}");
        ensure!(path.is_file(), Format, "it is not a regular file");
        let mut bytes = Vec::new();
        std::fs::File::open(path)
            .and_then(|it| it.take(most).read_to_end(&mut bytes))
            .map_err(failed)?;
        Ok(bytes)
    }
}

fn embedded(uri: &str) -> Result<Vec<u8>> {
    let (_, text) =
        uri.split_once(";base64,").ok_or_else(|| bad("its data URI is not in base64"))?;
    let bytes = STANDARD_NO_PAD.decode(text.trim_end_matches('='));
    bytes.map_err(|error| bad(format!("its base64 is broken: {error}")))
}
