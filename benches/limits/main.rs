//! Each limit of `docs/limits.md` that takes a large world, tried at it and past it.
//!
//! A trial runs in a process of its own, under caps on memory and time: first at a sixteenth of the
//! limit, and then at the limit. The run fails if a trial does, or grows much faster than its job.
//! Arguments pick trials by name.

mod baking;
mod ground;
mod meshes;
mod minds;
mod things;

use beliefpath::{ErrorKind, Result, Rng};
use cpu_time::ProcessTime;
use std::alloc::System;
use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;

#[global_allocator]
static HEAP: cap::Cap<System> = cap::Cap::new(System, usize::MAX);

const MEMORY_CAP: usize = 6 << 30;
/// Of the processor's time, so that a busy machine fails nothing.
const TIME_CAP: Duration = Duration::from_secs(300);
const SHARE: usize = 16;
/// How much faster than the job each may grow. Time is given room for logarithms, and for a large
/// world's missing the processor's caches. A square would be 16.
const MOST_GROWTH: [f64; 2] = [4.0, 1.25];

/// Does the job divided by the number given. Returns the bytes in use when the world was fullest.
type Trial = fn(usize) -> Result<usize>;

const TRIALS: [(&str, Trial); 31] = [
    ("tiles", ground::tiles),
    ("side", ground::side),
    ("borders", ground::borders),
    ("doors", ground::doors),
    ("links", ground::links),
    ("classes", ground::classes),
    ("learning", ground::learning),
    ("obstacles", things::obstacles),
    ("agents", things::agents),
    ("objects", things::objects),
    ("reach", things::reach),
    ("events", things::events),
    ("threads", things::threads),
    ("tags", things::tags),
    ("searches", things::searches),
    ("fog", minds::fog),
    ("hearing", minds::hearing),
    ("places", minds::places),
    ("polygons", meshes::polygons),
    ("corners", meshes::corners),
    ("outlines", meshes::outlines),
    ("bodies", meshes::bodies),
    ("occluders", meshes::occluders),
    ("islands", meshes::islands),
    ("plain", meshes::plain),
    ("crates", meshes::crates),
    ("crowd", meshes::crowd),
    ("triangles", baking::triangles),
    ("columns", baking::columns),
    ("cover", baking::cover),
    ("floors", baking::floors),
];

/// At the full size, checks that `call` is refused for a limit, and keeps no memory.
#[track_caller]
fn past_the_limit<T>(share: usize, call: impl FnOnce() -> Result<T>) {
    if share == 1 {
        let before = HEAP.allocated();
        assert_eq!(call().err().map(|error| error.kind()), Some(ErrorKind::Limit));
        assert!(HEAP.allocated() <= before);
    }
}

/// Checks that a setting is refused for being outside its range.
#[track_caller]
fn out_of_range<T>(result: Result<T>) {
    assert_eq!(result.err().map(|error| error.kind()), Some(ErrorKind::Invalid));
}

/// The factor on each side of a map that divides its area by `share`.
fn root(share: usize) -> u32 {
    share.isqrt() as u32
}

fn shuffled<T>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    Rng::new(1).shuffle(&mut items);
    items
}

/// Seconds of processor time and bytes, unless the trial's process fails or is too slow.
fn measure(name: &str, share: usize) -> Option<[f64; 2]> {
    let mut command = Command::new(std::env::current_exe().ok()?);
    command.args(["--alone", name, &share.to_string()]).stderr(Stdio::inherit());
    let output = command.output().ok().filter(|output| output.status.success())?;
    let (seconds, bytes) = str::from_utf8(&output.stdout).ok()?.trim().split_once(' ')?;
    Some([seconds.parse().ok()?, bytes.parse().ok()?])
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let trial = |name: &str| {
        let found = TRIALS.iter().find(|trial| trial.0 == name);
        *found.unwrap_or_else(|| panic!("no trial is called {name}"))
    };
    if let [flag, name, share] = &arguments[..]
        && flag == "--alone"
    {
        HEAP.set_limit(MEMORY_CAP).expect("little is in use yet");
        let start = ProcessTime::now();
        std::thread::spawn(move || {
            while start.elapsed() < TIME_CAP {
                std::thread::sleep(Duration::from_secs(1));
            }
            eprintln!("the trial took longer than {TIME_CAP:?}");
            std::process::exit(1);
        });
        let bytes = trial(name).1(share.parse().expect("a number")).expect("valid calls");
        println!("{} {bytes}", start.elapsed().as_secs_f64());
        return ExitCode::SUCCESS;
    }
    let chosen: Vec<_> = arguments.iter().map(|name| trial(name)).collect();
    let mut failed = false;
    println!("| trial | seconds | MB | growth of time | growth of memory |\n|---|--:|--:|--:|--:|");
    for (name, _) in if chosen.is_empty() { &TRIALS[..] } else { &chosen } {
        let small = measure(name, SHARE);
        let Some((small, full)) = small.and_then(|small| Some((small, measure(name, 1)?))) else {
            println!("| {name} | **failed** | | | |");
            failed = true;
            continue;
        };
        let [time, memory] = [0, 1].map(|nth| {
            let growth = full[nth] / small[nth] / SHARE as f64;
            failed |= growth > MOST_GROWTH[nth];
            format!("{growth:.2}{}", if growth > MOST_GROWTH[nth] { " **missed**" } else { "" })
        });
        println!("| {name} | {:.1} | {:.0} | {time} | {memory} |", full[0], full[1] / 1e6);
    }
    u8::from(failed).into()
}
