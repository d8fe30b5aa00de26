//! Small helpers for every module.

use beliefpath::Result;
use std::path::PathBuf;

/// Where a file or folder under `meshes/` in `BELIEFPATH_DATA` is.
pub fn data_path(name: &str) -> PathBuf {
    let data = std::env::var_os("BELIEFPATH_DATA").expect("set BELIEFPATH_DATA");
    PathBuf::from(data).join("meshes").join(name)
}

/// The bytes of such a file.
pub fn data(name: &str) -> Vec<u8> {
    let file = data_path(name);
    std::fs::read(&file).unwrap_or_else(|cause| panic!("{}: {cause}", file.display()))
}

/// The outline of the rectangle with these opposite corners.
pub fn rect([left, top]: [f32; 2], [right, bottom]: [f32; 2]) -> Vec<[f32; 2]> {
    vec![[left, top], [right, top], [right, bottom], [left, bottom]]
}

#[track_caller]
pub fn assert_near(found: impl Into<f64>, expected: f64, tolerance: f64) {
    let found = found.into();
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected} ± {tolerance}");
}

/// Asserts that a call is refused, with `words` in its message.
#[track_caller]
pub fn assert_refused<T>(result: Result<T>, words: &str) {
    let Err(error) = result else { panic!("it should be refused with \"{words}\"") };
    assert!(error.to_string().contains(words), "\"{error}\" does not say \"{words}\"");
}
