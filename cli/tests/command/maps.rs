//! `info`, `path`, `scen` and `bake`.

use crate::{Desk, list, root};
use serde_json::json;

const ROWS: &str = ".....\n.###.\n.....\n";

#[test]
fn info_counts_what_the_map_holds() {
    let info = Desk::with("a.map", "..#..\n..#..\n").json("info a.map");
    let expected = json!({
        "width": 5, "height": 2, "origin": [0, 0], "free_tiles": 8, "fences": 0,
        "regions": 2, "gates": 0, "doors": 0, "door_list": [],
    });
    assert_eq!(info, expected);
}

#[test]
fn the_partition_and_the_gate_size_decide_the_gates() {
    let desk = Desk::with("a.map", format!("{}\n", ".".repeat(64)).repeat(8));
    assert_eq!(desk.json("info a.map --max-gate-size 8")["gates"], 1);
    assert_eq!(desk.json("info a.map --max-gate-size 2")["gates"], 4);
    assert_eq!(desk.json("info a.map --partition flood-fill")["regions"], 1);
}

#[test]
fn a_plan_lists_every_tile() {
    let plan = Desk::with("a.map", ROWS).json("path a.map --from 0,1 --to 2,0 --moves 4 --exact");
    let path = [[0, 1], [0, 0], [1, 0], [2, 0]];
    assert_eq!(plan, json!({ "status": "complete", "cost": 3.0, "path": path }));
}

#[test]
fn a_goal_on_a_wall_is_an_answer_and_a_start_on_one_is_stepped_off() {
    let desk = Desk::with("a.map", ROWS);
    let reason = "the goal is blocked";
    let expected = json!({ "status": "unreachable", "cost": null, "path": [], "reason": reason });
    assert_eq!(desk.json("path a.map --from 0,0 --to 2,1"), expected);
    assert_eq!(desk.json("path a.map --from 0,0 --to 2,1 --partial")["status"], "partial");
    assert_eq!(desk.json("path a.map --from 0,0 --to 2,1 --within 1 --moves 4")["cost"], 2.0);
    assert_eq!(desk.json("path a.map --from 2,1 --to 2,0")["cost"], 1.0);
}

#[test]
fn a_priced_letter_is_gone_round() {
    let desk = Desk::with("a.map", ".~~~.\n.....\n");
    assert_eq!(desk.json("path a.map --from 0,0 --to 4,0 --moves 4 --price ~=5")["cost"], 6.0);
}

#[test]
fn scen_leaves_lines_without_a_path_out_of_its_ratios() {
    let desk = Desk::with("a.map", "....#.\n");
    let lines = ["0 0 3 0 3", "0 0 5 0 0", "1 0 1 0 0", "0 0 2 0 1"];
    let lines = lines.map(|line| format!("0 elsewhere.map 6 1 {line}\n")).concat();
    desk.write("a.scen", format!("version 1\n{lines}"));
    let report = desk.json("scen a.map a.scen");
    assert_eq!(report["queries"], 4);
    assert_eq!(report["costs"], json!([3.0, null, 0.0, 2.0]));
    assert_eq!(report["ratio"], json!({ "mean": 1.5, "p99": 2.0, "max": 2.0, "min": 1.0 }));
    assert!(report["us_per_query"].is_f64() && report["build_ms"].is_f64());
}

#[test]
fn closed_gates_are_believed() {
    let desk = Desk::with("a.map", ".".repeat(40));
    desk.write("a.scen", "version 1\n0 a.map 40 1 0 0 39 0 39\n");
    assert_eq!(desk.json("scen a.map a.scen --closed 0")["costs"], json!([39.0]));
    assert_eq!(desk.json("scen a.map a.scen --closed 1")["costs"], json!([null]));
}

#[test]
fn a_baked_world_is_a_map() {
    let desk = Desk::with("a.map", "...\n...\n");
    assert_eq!(desk.json("bake a.map --moves 4 --out a.bin"), desk.json("info a.bin"));
    assert_eq!(desk.json("path a.bin --from 0,0 --to 1,1")["cost"], 2.0);
    assert_eq!(list(&desk.json("path a.bin --from 0,0 --to 1,1 --moves 8")["path"]).len(), 2);
}

#[test]
fn points_may_be_negative() {
    let desk = Desk::with("a.toml", "[map]\nrows = \"....\"\norigin = [-40, -40]");
    desk.text("run a.toml --save a.bin");
    assert_eq!(desk.json("info a.bin")["origin"], json!([-40, -40]));
    assert_eq!(desk.json("path a.bin --from -40,-40 --to=-37,-40")["cost"], 3.0);
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn scenarios_in_the_older_format_run() {
    let data = std::env::var_os("BELIEFPATH_DATA").expect("set BELIEFPATH_DATA");
    let desk = Desk::new();
    for (name, without_path) in [("AR0011SR", 0), ("battleground", 13)] {
        let read = |end| std::fs::read(root().join(&data).join(format!("maps/odd/{name}.{end}")));
        desk.write("a.map", read("map").unwrap());
        desk.write("a.scen", read("map.scen").unwrap());
        let report = desk.json("scen a.map a.scen --exact");
        let costs = list(&report["costs"]);
        assert_eq!(costs.iter().filter(|cost| cost.is_null()).count(), without_path, "{name}");

        // Lengths have two decimals, and some of battleground's differ by up to 0.5%.
        let scenario = String::from_utf8(desk.read("a.scen")).unwrap();
        let lengths = scenario.lines().skip(1).filter_map(|line| line.split_whitespace().last());
        let off = lengths.zip(costs).filter(|(length, cost)| {
            let length: f64 = length.parse().unwrap();
            cost.as_f64().is_some_and(|cost| (cost - length).abs() > 0.01 + 0.0051 * length)
        });
        let from_walls = if name == "battleground" { 2 } else { 0 };
        assert!(off.count() <= from_walls, "{name}");
    }
}
