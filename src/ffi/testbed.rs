//! The paper's experiment, a step at a time, with all that an engine needs to show it.

use super::args::{Buffer, Out, choice};
use super::convert::ToC;
use super::declared::*;
use super::def;
use super::error::{Outcome, guard, refuse};
use super::ground::{AnyWorld, WORLDS};
use super::registry::Registry;
use super::types::{TESTBED_KIND, bp_tile, bp_world};
use crate::testbed::{Believability, Run, Screen, Testbed};
use std::ffi::c_char;

/// The experiment of Aversa and Vassos.
pub type bp_testbed = u64;

static TESTBEDS: Registry<Testbed> = Registry::new("testbed", TESTBED_KIND);

fn look(testbed: bp_testbed, body: impl FnOnce(&Testbed) -> Outcome) -> bp_result {
    guard(|| TESTBEDS.read(testbed, body))
}

fn nth<'a, T>(name: &str, items: &'a [T], index: u32) -> Outcome<&'a T> {
    match items.get(index as usize) {
        Some(item) => Ok(item),
        None => refuse!(BP_ERROR_INVALID, "{name} is {index}, but there are only {}", items.len()),
    }
}

/// Sets up the experiment, with its first request made. `def` may be null, for the built-in maps
/// and the paper's configurations.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_testbed_create(
    def: *const bp_testbed_def,
    testbed: *mut bp_testbed,
) -> bp_result {
    // SAFETY: the caller keeps the rules for pointers.
    guard(|| unsafe {
        let testbed = Out::new("testbed", testbed)?;
        testbed.set(TESTBEDS.insert(def::read_or_default("def", def)?.build()?)?)
    })
}

/// Frees a testbed. Null is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn bp_testbed_destroy(testbed: bp_testbed) -> bp_result {
    guard(|| TESTBEDS.remove(testbed).map(drop))
}

/// Advances the experiment. Whatever has ended stays in view until the next call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_testbed_step(
    testbed: bp_testbed,
    until: bp_testbed_until,
    step: *mut bp_testbed_outcome,
) -> bp_result {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let step = unsafe { Out::new("step", step) }?;
        let ways = [Testbed::step, Testbed::finish_request, Testbed::finish_run];
        let advance = choice("until", until, "BP_TESTBED_UNTIL", &ways)?;
        step.set(TESTBEDS.write(testbed, |testbed| Ok(advance(testbed)?))?.to_c())
    })
}

/// Reads the experiment's progress.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_testbed_get(
    testbed: bp_testbed,
    info: *mut bp_testbed_info,
) -> bp_result {
    look(testbed, |testbed| {
        let progress = testbed.progress();
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { Out::new("info", info) }?.set(bp_testbed_info {
            request: progress.request,
            requests: progress.requests,
            run: progress.run,
            runs: progress.runs,
            of_run: progress.of_run(),
            of_batch: progress.of_batch(),
            position: testbed.position().into(),
            target: testbed.target().into(),
            agent: testbed.agent().to_bits(),
            maps: testbed.maps().len() as u32,
            configs: testbed.configs().len() as u32,
            reserved: [0; 2],
        })
    })
}

/// Makes a copy of this run's world as it is now, for its regions and anything else. Destroy it
/// with `bp_world_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_testbed_clone_world(
    testbed: bp_testbed,
    world: *mut bp_world,
) -> bp_result {
    look(testbed, |testbed| {
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { Out::new("world", world) }?
            .set(WORLDS.insert(AnyWorld::Tiles(testbed.world().clone()))?)
    })
}

/// The character's path or route, which is empty if it has no plan, or the gate graph.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_testbed_get_tiles(
    testbed: bp_testbed,
    trace: bp_testbed_trace,
    tiles: *mut bp_tile,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    look(testbed, |testbed| {
        // SAFETY: the caller keeps the rules for pointers.
        let tiles = unsafe { Buffer::new("tiles", tiles, capacity, count) }?;
        tiles.fill(match trace {
            BP_TESTBED_TRACE_PATH => testbed.path(),
            BP_TESTBED_TRACE_ROUTE => testbed.route(),
            BP_TESTBED_TRACE_GRAPH => testbed.graph().into_flattened(),
            _ => refuse!(BP_ERROR_INVALID, "trace is {trace}, which is none of BP_TESTBED_TRACE_*"),
        })
    })
}

/// Every gate, in the same order throughout a map's runs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_testbed_get_gates(
    testbed: bp_testbed,
    gates: *mut bp_testbed_gate,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    look(testbed, |testbed| {
        // SAFETY: the caller keeps the rules for pointers.
        let gates = unsafe { Buffer::new("gates", gates, capacity, count) }?;
        gates.fill(testbed.gates())
    })
}

/// Paints all of the original's screen but its text: regions, believed gates, the route, the path,
/// both progress bars, and if asked the `graph`. `pixels` has `size` bytes, which must be
/// `width * height * 4`: RGBA, top row first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_testbed_paint(
    testbed: bp_testbed,
    width: u32,
    height: u32,
    graph: u32,
    pixels: *mut u8,
    size: u64,
) -> bp_result {
    look(testbed, |testbed| {
        let needed = u128::from(width) * u128::from(height) * 4;
        if needed != size.into() {
            refuse!(
                BP_ERROR_INVALID,
                "size is {size}, but {width} × {height} pixels need {needed}"
            );
        }
        // SAFETY: the caller keeps the rules for pointers.
        let pixels = unsafe { Buffer::exactly("pixels", pixels, size) }?;
        Ok(testbed.paint(&Screen { width, height, graph: graph != 0 }, pixels.zeroed())?)
    })
}

/// One of the experiment's texts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_testbed_get_text(
    testbed: bp_testbed,
    which: bp_testbed_text,
    index: u32,
    text: *mut c_char,
    capacity: u32,
    count: *mut u32,
) -> bp_result {
    look(testbed, |testbed| {
        // SAFETY: the caller keeps the rules for pointers.
        let text = unsafe { Buffer::new("text", text.cast::<u8>(), capacity, count) }?;
        let run = || nth::<Run>("index", testbed.runs(), index);
        match which {
            BP_TESTBED_TEXT_CAPTION => text.text(&testbed.caption()),
            BP_TESTBED_TEXT_SUMMARY_CSV => text.text(&testbed.summary_csv()),
            BP_TESTBED_TEXT_MAP => text.text(nth("index", testbed.maps(), index)?.name()),
            BP_TESTBED_TEXT_CONFIG => text.text(&nth("index", testbed.configs(), index)?.name),
            BP_TESTBED_TEXT_RUN_MAP => text.text(&run()?.map),
            BP_TESTBED_TEXT_RUN_CONFIG => text.text(&run()?.config),
            BP_TESTBED_TEXT_RUN_FILE_NAME => text.text(&run()?.file_name),
            BP_TESTBED_TEXT_RUN_CSV => text.text(&run()?.csv()),
            _ => refuse!(BP_ERROR_INVALID, "which is {which}, which is none of BP_TESTBED_TEXT_*"),
        }
    })
}

/// The measures of a run that has ended. Runs count from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_testbed_get_summary(
    testbed: bp_testbed,
    run: u32,
    summary: *mut bp_testbed_summary,
) -> bp_result {
    look(testbed, |testbed| {
        let found = nth("run", testbed.runs(), run)?.summary();
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { Out::new("summary", summary) }?.set(found)
    })
}

/// Measures believability on one map under one configuration, each by its number. It takes several
/// times as long as a run, and leaves the experiment where it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bp_testbed_measure(
    testbed: bp_testbed,
    map: u32,
    config: u32,
    believability: *mut bp_testbed_believability,
) -> bp_result {
    look(testbed, |testbed| {
        // SAFETY: the caller keeps the rules for pointers.
        let believability = unsafe { Out::new("believability", believability) }?;
        let map = nth("map", testbed.maps(), map)?;
        let found = Believability::measure(map, nth("config", testbed.configs(), config)?)?;
        believability.set(found)
    })
}
