//! What the readers' tests share: files as people save them, and the shared data.

use beliefpath::{Error, Terrain};
use std::path::{Path, PathBuf};

/// The same text as several editors would save it. XML and JSON allow nothing looser.
pub fn ways_to_save(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    vec![
        ("UTF-16 from Notepad", utf16(&marked, u16::to_le_bytes)),
        ("big-endian UTF-16", utf16(&marked, u16::to_be_bytes)),
        ("a byte order mark", marked.into()),
        ("CRLF", windows.into()),
        ("CR", text.replace('\n', "\r").into()),
        ("CRLF converted twice", text.replace('\n', "\r\r\n").into()),
        ("trailing spaces", text.replace('\n', " \t \n").into()),
        ("blank lines", text.replace('\n', "\n\n").into()),
        ("no last newline", text.trim_end().into()),
    ]
}

/// A file or folder of the shared data.
pub fn shared(path: &str) -> PathBuf {
    let root = std::env::var_os("BELIEFPATH_DATA").expect("set BELIEFPATH_DATA");
    Path::new(env!("CARGO_MANIFEST_DIR")).join(root).join(path)
}

/// Rows between slashes: `#` for a wall, `.` for plain floor, and other floor by its price.
pub fn picture(terrain: &Terrain) -> String {
    let letter = |tile| match terrain.price(tile) {
        None => "#".into(),
        Some(1.0) => ".".into(),
        Some(price) => price.to_string(),
    };
    let letters: Vec<String> = terrain.bounds().tiles().map(letter).collect();
    let rows: Vec<_> =
        letters.chunks(terrain.bounds().width() as usize).map(<[_]>::concat).collect();
    rows.join("/")
}

/// Asserts a refusal whose message holds all of `words`.
#[track_caller]
pub fn refused<T: std::fmt::Debug>(outcome: Result<T, Error>, words: &[&str]) -> Error {
    let error = outcome.expect_err("it should be refused");
    for word in words {
        assert!(error.to_string().contains(word), "{word:?} is not in: {error}");
    }
    error
}
