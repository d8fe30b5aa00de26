//! `--save`, `--resume` and `--threads` change nothing about a run.

use crate::{Desk, RING, fate, list};

#[test]
fn resuming_at_any_tick_gives_the_uninterrupted_run() {
    let events = [
        "tick = 2\nblock = { name = \"box\", tiles = [[2, 2]] }",
        "tick = 7\nremove = \"box\"",
        "tick = 8\nblock = { name = \"box\", tiles = [[3, 0]] }",
        "tick = 9\ndig = [[2, 1]]",
        "tick = 11\nopen = \"box\"",
    ];
    let events = events.map(|event| format!("[[event]]\n{event}\n")).concat();
    let desk = Desk::with("ring.toml", format!("{RING}{events}"));
    for (scene, agent) in [("ring.toml", "guard"), ("scenes/rumour.toml", "recruit")] {
        let whole = desk.json(&format!("run {scene}"));
        for tick in 0..=whole["ticks"].as_u64().unwrap() as usize {
            desk.text(&format!("run {scene} --ticks {tick} --save half"));
            let rest = desk.json(&format!("run {scene} --resume half"));
            assert_eq!(rest["state_hash"], whole["state_hash"], "{scene} at {tick}");
            let (rest_of, whole_of) = (&rest["agents"][agent], &whole["agents"][agent]);
            assert_eq!(list(&rest_of["trail"]), &list(&whole_of["trail"])[tick..]);
            assert_eq!(rest_of["cost"], whole_of["cost"]);
            let later = |event: &&serde_json::Value| event["tick"].as_u64() >= Some(tick as u64);
            assert!(list(&whole["events"]).iter().filter(later).eq(list(&rest["events"])));
        }
    }
}

#[test]
fn a_save_of_version_1_resumes_with_the_defaults_of_today() {
    let desk = Desk::with("a.toml", include_str!("version1.toml"));
    desk.write("old", include_bytes!("version1.world"));
    let rest = desk.json("run a.toml --resume old");
    assert_eq!(fate(&rest, "guard"), ("arrived".into(), 13.0));
}

#[test]
fn threads_change_no_result() {
    let desk = Desk::new();
    assert_eq!(desk.json("run scenes/chase.toml --threads 3"), desk.json("run scenes/chase.toml"));
}

#[test]
fn a_damaged_or_foreign_save_is_refused_and_the_old_file_is_kept() {
    let desk = Desk::with("ring.toml", RING);
    desk.text("run ring.toml --ticks 2 --save good");
    let good = desk.read("good");
    let mut flipped = good.clone();
    flipped[good.len() / 2] ^= 1;
    for bad in [&flipped, &good[..good.len() - 1], b"hello"] {
        desk.write("bad", bad);
        desk.refuses("run ring.toml --resume bad --save good", &["bad"]);
    }
    desk.refuses("run scenes/chase.toml --resume good --save good", &["another scene"]);
    desk.write("other.toml", RING.replace(".###.", ".#.#."));
    desk.refuses("run other.toml --resume good", &["another scene", "tiles"]);
    assert_eq!(desk.read("good"), good);
}
