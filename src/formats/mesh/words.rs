//! Numbers in text files.

use crate::Result;
use crate::formats::{bad, quote};

/// The finite number `name`, which fits an `f32`.
pub(super) fn number(name: &str, word: &str) -> Result<f64> {
    word.parse().ok().filter(|&it: &f64| (it as f32).is_finite()).ok_or_else(|| {
        bad(format!("{name} must be a finite number such as 12.5, but it is {}", quote(word)))
    })
}

/// The whole number `name`.
pub(super) fn whole(name: &str, word: &str) -> Result<i64> {
    word.parse()
        .map_err(|_| bad(format!("{name} must be a whole number, but it is {}", quote(word))))
}

/// A line up to its comment.
pub(super) fn without_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |it| it.0)
}
