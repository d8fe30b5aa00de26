//! What a release has saved opens, whole, in every later one.

mod first;
mod second;
