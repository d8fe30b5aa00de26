//! Writes the C# binding's raw declarations from the Rust source of the C ABI.
//!
//! Usage: `beliefpath-csharp-generate ROOT OUTPUT`, where `ROOT` is the checkout.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// iOS and WebGL players link the library statically.
const STATIC_PLAYERS: &str = "(UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR";

/// csbindgen reads constants as `i64`. The binding declares these itself, and a test compares them.
const TOO_LARGE: [&str; 2] = ["BP_UNLIMITED", "BP_DEFAULT_MEMORY"];

fn sources(folder: &Path, found: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            sources(&path, found)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            found.push(path);
        }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [root, output] = &arguments[..] else {
        return Err("usage: beliefpath-csharp-generate ROOT OUTPUT".into());
    };
    let mut files = Vec::new();
    sources(&root.join("src/ffi"), &mut files)?;
    files.sort();
    files
        .iter()
        .fold(csbindgen::Builder::new(), |builder, file| builder.input_extern_file(file))
        .csharp_namespace("Beliefpath.Interop")
        .csharp_class_name("Native")
        .csharp_dll_name("beliefpath")
        .csharp_dll_name_if(STATIC_PLAYERS, "__Internal")
        .csharp_generate_const_filter(|name| name.starts_with("BP_") && !TOO_LARGE.contains(&name))
        .generate_csharp_file(output)?;

    // The header is the C ABI's manual. Without its copy here, a reworded comment changes nothing.
    let generated = fs::read_to_string(output)?;
    let code: String = generated
        .lines()
        .filter(|line| !line.trim().is_empty() && !line.trim_start().starts_with("///"))
        .flat_map(|line| [line.trim_end(), "\n"])
        .collect();
    Ok(fs::write(output, code)?)
}
