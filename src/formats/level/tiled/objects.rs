//! What Tiled's objects inherit from templates, tiles and classes.

use super::file;
use super::sets::{Library, Sets};
use crate::Result;
use crate::formats::level::cells::Flips;
use crate::formats::level::drawing::Object;
use crate::formats::level::shape::Outline;
use std::rc::Rc;

pub(super) fn convert(own: file::Object, sets: &Sets, library: &mut Library) -> Result<Object> {
    let template = own.template.as_ref().map(|path| library.template(path)).transpose()?;
    let blank = file::Object::default();
    let base = template.as_ref().map_or(&blank, |template| &template.object);
    let tile = match (own.gid, base.gid, &template) {
        (Some(gid), ..) => Some((sets.find(gid)?, Flips::of(gid))),
        (None, Some(gid), Some(template)) => Some((template.sets.find(gid)?, Flips::of(gid))),
        _ => None,
    };
    let entry = tile.and_then(|((set, id), _)| set.entries.get(&id));
    let (outline, shapes) = match tile {
        Some(((set, id), flips)) => {
            let frame = library.view.frame(&own, base);
            let (shape, picture) = set.as_object(id, flips, own.size(base));
            let shapes = entry.map(|it| it.shapes.clone()).filter(|it| !it.is_empty());
            (Outline { frame, shape }, shapes.map(|shapes| (shapes, picture.then(frame))))
        }
        None => (library.view.outline(&own, base), None),
    };

    let classes = [&own.sort, &own.class, &base.sort, &base.class].into_iter().flatten();
    let mut classes = classes.chain(entry.iter().flat_map(|entry| &entry.names));
    let class = classes.find(|class| !class.is_empty()).cloned().unwrap_or_default();
    let inherited = [&base.properties.0].into_iter().chain(entry.map(|entry| &entry.properties));
    let inherited = inherited.chain(library.classes.get(&*class));
    Ok(Object {
        id: own.id.to_string(),
        name: own.name.or_else(|| base.name.clone()).unwrap_or_default(),
        outline,
        shapes,
        is_label: own.text.or(base.text).is_some(),
        properties: [own.properties.0].into_iter().chain(inherited.map(Rc::clone)).collect(),
        class,
    })
}
