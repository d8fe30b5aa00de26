//! Level files: Tiled, LDtk and PNG.

mod baked;
mod classes;
mod fences;
mod flags;
mod guards;
mod image;
mod ldtk;
mod names;
mod objects;
mod real;
#[path = "../formats/saved.rs"]
mod saved;
mod shapes;
mod tiled;

use beliefpath::Result;
use beliefpath::formats::{Level, LevelOptions};

fn options(flags: &str) -> LevelOptions {
    flags::parse(flags).unwrap()
}

/// For `scripts/fuzz`: keeps a level in the folder `FUZZ_SEEDS`, as fuzz/targets/levels.rs takes it.
fn keep_as_seed(bytes: &[u8], flags: &str, files: &[(&str, &str)]) {
    use std::hash::{BuildHasher, RandomState};
    let Some(folder) = std::env::var_os("FUZZ_SEEDS") else { return };
    let files: String = files.iter().map(|(name, text)| format!("\n=== {name}\n{text}")).collect();
    let seed = [flags.as_bytes(), b"\n", bytes, files.as_bytes()].concat();
    let name = RandomState::new().hash_one(&seed).to_string();
    std::fs::write(std::path::Path::new(&folder).join(name), seed).unwrap();
}

/// Reads a level that has these `files` beside it.
fn read_with(bytes: impl AsRef<[u8]>, flags: &str, files: &[(&str, &str)]) -> Result<Level> {
    keep_as_seed(bytes.as_ref(), flags, files);
    Level::read(bytes.as_ref(), &options(flags), |name| {
        let file = files.iter().find(|file| file.0 == name);
        file.map(|file| file.1.into()).ok_or(std::io::ErrorKind::NotFound.into())
    })
}

fn read(bytes: impl AsRef<[u8]>, flags: &str) -> Result<Level> {
    read_with(bytes, flags, &[])
}

/// The picture of a level's terrain.
#[track_caller]
fn drawn(bytes: impl AsRef<[u8]>, flags: &str) -> String {
    saved::picture(&read(bytes, flags).unwrap().terrain)
}

/// Each fence as `x,y|` on the right of that tile, or `x,y_` below it.
fn fences(level: &Level) -> String {
    let word = |it: beliefpath::Fence| {
        format!("{},{}{}", it.a.x, it.a.y, if it.a.y == it.b.y { '|' } else { '_' })
    };
    let mut words: Vec<_> = level.terrain.fences().map(word).collect();
    words.sort();
    words.join(" ")
}

fn objects(name: &str, objects: &str) -> String {
    format!("<objectgroup name='{name}'>{objects}</objectgroup>")
}

fn footprints(level: &Level) -> Vec<Vec<(i32, i32)>> {
    level.doors.iter().map(|door| door.tiles.iter().map(|it| (it.x, it.y)).collect()).collect()
}

/// A Tiled map with tiles of 16 pixels.
fn tmx(width: u32, height: u32, body: &str) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map orientation=\"orthogonal\" infinite=\"0\" \
         width=\"{width}\" height=\"{height}\" tilewidth=\"16\" tileheight=\"16\">\n{body}\n</map>\n"
    )
}

fn layer(name: &str, csv: &str) -> String {
    format!("<layer name=\"{name}\"><data encoding=\"csv\">\n{csv}\n</data></layer>\n")
}

/// Bytes as Tiled would store them with this compression.
fn packed(bytes: &[u8], compression: &str) -> String {
    use base64::Engine;
    use flate2::read::{GzEncoder, ZlibEncoder};
    use std::io::Read;
    let level = flate2::Compression::fast();
    let mut out = Vec::new();
    match compression {
        "zlib" => _ = ZlibEncoder::new(bytes, level).read_to_end(&mut out).unwrap(),
        "gzip" => _ = GzEncoder::new(bytes, level).read_to_end(&mut out).unwrap(),
        "zstd" => {
            ruzstd::encoding::compress(bytes, &mut out, ruzstd::encoding::CompressionLevel::Fastest)
        }
        _ => out.extend(bytes),
    }
    base64::engine::general_purpose::STANDARD.encode(out)
}

fn packed_layer(name: &str, compression: &str, data: &str) -> String {
    format!(
        "<layer name=\"{name}\"><data encoding=\"base64\" compression=\"{compression}\">\n  \
         {data}\n</data></layer>\n"
    )
}
