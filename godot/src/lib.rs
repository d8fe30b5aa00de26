//! The native half of the Godot addon: the library's calls, in Godot's types.
//!
//! The nodes are GDScript, in `addons/beliefpath`. Nothing here emits a signal or calls a script,
//! so a handler can never find a world borrowed.

mod build;
mod convert;
mod declared;
mod multimesh;
mod options;
mod plan;
mod space;
mod terrain;
mod testbed;
mod world;

#[allow(unsafe_code)]
mod entry {
    use godot::prelude::*;

    struct Beliefpath;

    // SAFETY: the crate makes no raw call to the engine.
    #[gdextension(entry_symbol = beliefpath_init)]
    unsafe impl ExtensionLibrary for Beliefpath {}
}
