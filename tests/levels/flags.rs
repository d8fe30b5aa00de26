//! A level's options in one line, for the tests and the fuzzer.

use beliefpath::Kind;
use beliefpath::formats::LevelOptions;

/// Options from `flag=value` pairs between semicolons.
pub fn parse(flags: &str) -> Option<LevelOptions> {
    let mut options = LevelOptions::default();
    for pair in flags.split_terminator(';') {
        let (flag, value) = pair.trim().split_once('=')?;
        let (what, number) = value.split_once('=').unwrap_or_default();
        match flag {
            "walls" => options.walls.push(value.into()),
            "floor" => options.floor.push(value.into()),
            "doors" => options.doors.push(value.into()),
            "keys" => options.keys.push(value.into()),
            "opaque" => options.opaque.push(value.into()),
            "transparent" => options.transparent.push(value.into()),
            "level" => options.level = Some(value.into()),
            "project" => options.project = Some(value.into()),
            "regions" => options.regions = Some(value.into()),
            "price-property" => options.price_property = Some(value.into()),
            "key-property" => options.key_property = Some(value.into()),
            "price" => options.prices.push((what.into(), number.parse().ok()?)),
            "kind" => options.kinds.push((what.into(), Kind::new(number.parse().ok()?).ok()?)),
            _ => return None,
        }
    }
    Some(options)
}
