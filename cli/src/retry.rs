//! The whole command to try after a level has been refused.

use beliefpath::formats::{Level, LevelOptions};
use std::path::Path;

/// A line with a command that reads the level at `path`, if one does: the user's own with other
/// options, or `info` if the level is a scene's.
pub fn advice(path: &Path, given: &LevelOptions) -> Option<String> {
    let options = Level::suggest(path, given)?;
    let flags = flags(path, &options);
    let mut typed = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let mut words = vec!["beliefpath".to_owned()];
    while let Some(word) = typed.next() {
        let (name, value) = word.split_once('=').map_or((&*word, None), |it| (it.0, Some(it.1)));
        if !flags.iter().any(|flag| flag.0 == name) {
            words.push(word);
        } else if value.is_none() {
            typed.next();
        }
    }
    let mut lead = "try";
    if !words.iter().skip(1).any(|word| Path::new(word) == path) {
        words = ["beliefpath", "info", &path.to_string_lossy()].map(Into::into).into();
        lead = "a scene's [map] takes the same options as keys; try";
    }
    let spelled = |flag: &str, value: String| match value.starts_with('-') {
        true => vec![format!("{flag}={value}")],
        false => vec![flag.into(), value],
    };
    let end = words.iter().position(|word| word == "--").unwrap_or(words.len());
    let added = flags.into_iter().flat_map(|(flag, all)| all.into_iter().map(move |it| (flag, it)));
    words.splice(end..end, added.flat_map(|(flag, value)| spelled(flag, value)));
    let quoted: Vec<_> = words.iter().map(|word| quote(word)).collect::<Option<_>>()?;
    Some(format!("{lead}:\n    {}", quoted.join(" ")))
}

/// Each flag of a level, with its values.
pub fn flags(path: &Path, options: &LevelOptions) -> [(&'static str, Vec<String>); 12] {
    let one = |value: &Option<String>| value.iter().cloned().collect();
    let prices = options.prices.iter().map(|(what, price)| format!("{what}={price}"));
    let project = options.project.iter().map(|name| match name.as_str() {
        "" => String::new(),
        name => path.with_file_name(name).to_string_lossy().into_owned(),
    });
    [
        ("--level", one(&options.level)),
        ("--project", project.collect()),
        ("--walls", options.walls.clone()),
        ("--floor", options.floor.clone()),
        ("--price", prices.collect()),
        ("--transparent", options.transparent.clone()),
        ("--opaque", options.opaque.clone()),
        ("--price-property", one(&options.price_property)),
        ("--doors", options.doors.clone()),
        ("--keys", options.keys.clone()),
        ("--key-property", one(&options.key_property)),
        ("--regions", one(&options.regions)),
    ]
}

/// A word as the user's shell takes it.
fn quote(word: &str) -> Option<String> {
    // A name from a file must not steer the terminal.
    if word.contains(char::is_control) {
        return None;
    }
    if !cfg!(windows) {
        return shlex::try_quote(word).ok().map(Into::into);
    }
    let is_plain = |it: char| it.is_alphanumeric() || "_-+.:/\\".contains(it);
    // Between double quotes, cmd and PowerShell give these a meaning, and escape them differently.
    let is_safe = !word.contains(['"', '%', '$', '`', '!']);
    is_safe.then(|| {
        if !word.is_empty() && word.chars().all(is_plain) {
            word.into()
        } else {
            format!("\"{word}\"")
        }
    })
}
