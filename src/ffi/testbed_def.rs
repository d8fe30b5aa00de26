//! What the paper's experiment is run on: maps and configurations.

use super::args::{array, bytes, c_text};
use super::declared::*;
use super::def;
use super::error::{Outcome, guard, refuse};
use super::options::to_partition;
use super::types::bp_testbed_map;
use crate::formats::read_map;
use crate::testbed::{Config, Map, Testbed};
use crate::{Error, WorldDef};
use std::ffi::c_char;
use std::ptr;

/// # Safety
/// As for [`c_text`].
unsafe fn lossy(name: &str, text: *const c_char) -> Outcome<String> {
    // SAFETY: the caller vouches for the pointer.
    Ok(String::from_utf8_lossy(unsafe { c_text(name, text) }?).into_owned())
}

impl bp_testbed_config {
    fn new(config: &Config, name: *const c_char) -> Self {
        Self { name, ..config.into() }
    }

    /// # Safety
    /// Its pointer keeps the rules.
    unsafe fn convert(&self) -> Outcome<Config> {
        let mut config = Config::default();
        // SAFETY: the caller vouches for the pointers.
        unsafe { self.copy_to(&mut config) }?;
        let name = match self.name.is_null() {
            true => config.label(),
            // SAFETY: the caller vouches for the pointer.
            false => unsafe { lossy("a config's name", self.name) }?,
        };
        Ok(Config { name, ..config })
    }
}

/// How many configurations the paper has.
pub const BP_TESTBED_PAPER_CONFIGS: u32 = 7;

/// Fills `def` with one of the paper's configurations. `index` is below `BP_TESTBED_PAPER_CONFIGS`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_testbed_config_from_paper(
    index: u32,
    def: *mut bp_testbed_config,
    struct_size: u32,
) -> bp_result {
    guard(|| match Config::paper().get(index as usize) {
        // SAFETY: the caller keeps the rules for pointers.
        Some(it) => unsafe {
            def::store(bp_testbed_config::new(it, ptr::null()), def, struct_size)
        },
        None => refuse!(
            BP_ERROR_INVALID,
            "index is {index}, but the paper has {BP_TESTBED_PAPER_CONFIGS}"
        ),
    })
}

/// Fills `def` from `size` bytes in the original testbed's file format. `def->name` then points to
/// `name`, so keep that for as long as the def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_testbed_config_from_text(
    name: *const c_char,
    text: *const c_char,
    size: u64,
    def: *mut bp_testbed_config,
    struct_size: u32,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    guard(|| unsafe {
        let config = Config::read(&lossy("name", name)?, bytes("text", text, size)?)?;
        def::store(bp_testbed_config::new(&config, name), def, struct_size)
    })
}

impl bp_testbed_def {
    /// # Safety
    /// Its pointers keep the rules, and so do those in its maps and configurations.
    pub(super) unsafe fn build(&self) -> Outcome<Testbed> {
        let def = WorldDef {
            partition: to_partition(self.partition, self.partition_seed, &[])?,
            max_gate_size: self.max_gate_size,
            ..Map::world_def()
        };
        let build_map = |map: &bp_testbed_map| {
            // SAFETY: the caller vouches for the pointers.
            let (name, text) = unsafe {
                (lossy("a map's name", map.name)?, bytes("a map's text", map.text, map.text_size)?)
            };
            let built = read_map(text).and_then(|terrain| Map::with(&name, terrain, &def));
            Ok(built.map_err(|error: Error| error.within(&name))?)
        };
        // SAFETY: the caller vouches for the pointers.
        let (maps, configs) = unsafe {
            let configs = def::read_all("def.configs", self.configs, self.config_count)?;
            let configs: Outcome<Vec<_>> = configs.iter().map(|config| config.convert()).collect();
            (array("def.maps", self.maps, self.map_count)?, configs?)
        };
        let maps = match maps {
            [] => Map::builtin_with(&def)?,
            _ => maps.iter().map(build_map).collect::<Outcome<_>>()?,
        };
        Ok(Testbed::new(maps, configs)?)
    }
}
