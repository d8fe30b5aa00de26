//! Options under which a level that was refused is read.

use super::budget::Budget;
use super::drawing::{Drawing, Layer};
use super::files::Files;
use super::guess::Guesser;
use super::options::Role;
use super::{Level, LevelOptions, doors, drawing_of, ldtk, paint, tiled};
use crate::formats::decode;

/// The nearest to `given` that are known to work, if any are.
pub(super) fn options(
    bytes: &[u8],
    given: &LevelOptions,
    files: &mut Files,
) -> Option<LevelOptions> {
    let mut options = given.clone();
    options.floor.retain(|what| !given.walls.contains(what));
    let text = decode(bytes).unwrap_or_default();
    if !text.trim_start().starts_with(['<', '{']) {
        // Text and images have no layers or objects.
        let LevelOptions { walls, floor, prices, transparent, opaque, .. } = options;
        let some = LevelOptions { walls, floor, prices, transparent, opaque, ..Default::default() };
        return [some, LevelOptions::default()]
            .into_iter()
            .find(|it| Level::parse(bytes, it, files).is_ok());
    }
    let mut drawing = drawing_of(&text, &options, files);
    if drawing.is_err() {
        let names = ldtk::level_names(&text);
        options.level = match &given.level {
            Some(level) => nearest(level, &names).or_else(|| names.first().cloned()),
            None => names.first().cloned(),
        };
        options.project = None;
        drawing = drawing_of(&text, &options, files);
    }
    let mut drawing = drawing.ok()?;
    if drawing.classes.is_err() {
        let paths = tiled::projects_of(files).into_iter().chain([String::new()]);
        (drawing, options) = paths.into_iter().find_map(|path| {
            let options = LevelOptions { project: Some(path), ..options.clone() };
            Some((drawing_of(&text, &options, files).ok()?, options))
        })?;
    }
    mend_names(&drawing, &mut options);
    if paint::strokes(&drawing, &options, &mut Budget::default(), &mut Vec::new()).is_err() {
        for guess in Guesser::new(&drawing, &[], &mut Budget::default()).likeliest().ok()? {
            let list =
                if guess.role == Role::Floor { &mut options.floor } else { &mut options.walls };
            list.push(guess.name);
        }
    }
    // What the file's content refuses is left out: as little as will do.
    let cuts: [fn(&mut LevelOptions); 7] = [
        |_| (),
        |it| it.price_property = None,
        |it| it.key_property = None,
        |it| it.price_property = Some(String::new()),
        |it| it.keys.clear(),
        |it| (it.doors, it.keys) = Default::default(),
        |it| {
            (it.doors, it.keys, it.prices, it.price_property) =
                (vec![], vec![], vec![], Some(String::new()))
        },
    ];
    let cut = |cut: fn(&mut LevelOptions)| {
        let mut options = options.clone();
        cut(&mut options);
        options
    };
    cuts.into_iter().map(cut).find(|it| it.check().is_ok() && paint::level(&drawing, it).is_ok())
}

/// Puts the nearest name that the level knows in place of each that it does not, or drops that.
fn mend_names(drawing: &Drawing, options: &mut LevelOptions) {
    let mut names: Vec<_> = drawing.layers.iter().map(Layer::name).collect();
    for layer in &drawing.layers {
        names.extend(layer.path.iter().map(|name| name.to_string()));
        for value in layer.values().into_iter().take(100) {
            names.extend([format!("{}:{value}", layer.name()), value]);
        }
    }
    let mend = |name: &mut String, fits: &dyn Fn(&String) -> bool| {
        if !fits(name) {
            // A name that several layers have stands for the first of them.
            let whole = names.iter().find(|it| it.ends_with(&format!("/{name}"))).cloned();
            *name = whole.or_else(|| nearest(name, &names)).unwrap_or_default();
        }
        !name.is_empty() && fits(name)
    };
    let is_part = |name: &String| drawing.pick(name).is_ok();
    let is_type = |name: &String| doors::chosen(drawing, "", std::slice::from_ref(name)).is_ok();
    for parts in
        [&mut options.walls, &mut options.floor, &mut options.transparent, &mut options.opaque]
    {
        parts.retain_mut(|name| mend(name, &is_part));
    }
    options.prices.retain_mut(|(name, _)| mend(name, &is_part));
    options.kinds.retain_mut(|(name, _)| mend(name, &is_part));
    options.regions.take_if(|name| !mend(name, &is_part));
    for types in [&mut options.doors, &mut options.keys] {
        types.retain_mut(|name| mend(name, &is_type));
    }
}

/// The one of `names` that `typed` is a slip for.
fn nearest(typed: &str, names: &[String]) -> Option<String> {
    let likeness =
        |name: &String| strsim::jaro_winkler(&typed.to_lowercase(), &name.to_lowercase());
    let short = names.iter().rev().filter(|name| name.len() < 200);
    let best = short.max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    best.filter(|name| likeness(name) > 0.8).cloned()
}
