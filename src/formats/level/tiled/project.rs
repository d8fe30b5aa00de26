//! Tiled's project file, which alone holds the defaults of custom classes.

use super::file::Properties;
use super::sets::unread;
use crate::Result;
use crate::formats::decode;
use crate::formats::level::drawing::list;
use crate::formats::level::files::{Files, read_regular, resolve};
use crate::formats::level::options::misfit;
use crate::formats::level::property::Classes;
use crate::formats::level::{LevelOptions, from_json};
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Project {
    folders: Vec<String>,
    property_types: Vec<CustomType>,
}

/// A class, or an enum, which has no members.
#[derive(Deserialize)]
struct CustomType {
    name: String,
    members: Option<Value>,
}

/// The classes of the project that the options name, or else of those that the map belongs to.
pub(super) fn classes(options: &LevelOptions, files: &mut Files) -> Result<Rc<Classes>> {
    let paths =
        options.project.as_ref().map_or_else(|| projects_of(files), |it| vec![resolve("", it)]);
    let mut classes = BTreeMap::new();
    for path in paths.iter().filter(|path| !path.is_empty()) {
        let project = files.text(path).and_then(|text| from_json::<Project>(&text));
        for it in project.map_err(|error| unread("project", path, &error))?.property_types {
            let Some(members) = it.members else { continue };
            if classes.insert(it.name, members.clone()).is_some_and(|other| other != members) {
                let paths = list(&paths);
                return Err(misfit(format!(
                    "the projects {paths} differ; name one with --project"
                )));
            }
        }
    }
    Ok(Rc::new(classes.into_iter().map(|(name, it)| (name, Properties::from(it).0)).collect()))
}

/// The projects in the map's folder, or else the nearest above it that list a folder which holds the
/// map. Their paths lead from the map's folder.
pub(in crate::formats::level) fn projects_of(files: &Files) -> Vec<String> {
    let folder = files.folder.and_then(|it| Path::new(".").join(it).canonicalize().ok());
    let Some(folder) = folder else { return Vec::new() };
    let holds_map = |path: &Path| {
        let text = read_regular(path).ok().and_then(|bytes| decode(&bytes).ok());
        let project = text.and_then(|text| from_json::<Project>(&text).ok());
        let mut folders = project.unwrap_or_default().folders.into_iter();
        let home = path.parent().unwrap_or(path);
        folders.any(|it| home.join(it).canonicalize().is_ok_and(|it| folder.starts_with(it)))
    };
    for (up, above) in folder.ancestors().enumerate() {
        let mut names: Vec<_> = (above.read_dir().into_iter().flatten())
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
            .filter(|name| name.ends_with(".tiled-project") && !name.starts_with("._"))
            .filter(|name| up == 0 || holds_map(&above.join(name)))
            .map(|name| "../".repeat(up) + &name)
            .collect();
        names.sort();
        if !names.is_empty() {
            return names;
        }
    }
    Vec::new()
}
