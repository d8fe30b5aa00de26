//! The files that a level refers to: tile sets, templates, projects and separate levels.

use crate::Result;
use crate::formats::{bad, decode};
use std::io;
use std::path::Path;

/// Gives the text of files, by their paths from the map's folder.
pub(super) struct Files<'a> {
    read: &'a mut dyn FnMut(&str) -> io::Result<Vec<u8>>,
    /// The map's folder, if it has one that can be listed.
    pub folder: Option<&'a Path>,
}

impl<'a> Files<'a> {
    pub fn new(
        read: &'a mut dyn FnMut(&str) -> io::Result<Vec<u8>>,
        folder: Option<&'a Path>,
    ) -> Self {
        Self { read, folder }
    }

    /// The text at a path that [`resolve`] gave.
    pub fn text(&mut self, path: &str) -> Result<String> {
        decode(&(self.read)(path).map_err(|error| bad(error.to_string()))?)
    }
}

/// The path from the map's folder of a file that `holder` calls `name`. The map itself is "".
pub(super) fn resolve(holder: &str, name: &str) -> String {
    let name = name.replace('\\', "/");
    match holder.rsplit_once('/') {
        Some((folder, _)) if !Path::new(&name).is_absolute() => format!("{folder}/{name}"),
        _ => name,
    }
}

/// Reads a file, unless it is a device or a pipe, which might never end.
pub(super) fn read_regular(path: &Path) -> io::Result<Vec<u8>> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    std::fs::read(path)
}
